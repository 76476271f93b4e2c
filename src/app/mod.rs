//! The handheld as a state machine: events in, effects and a screen out.

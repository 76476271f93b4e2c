//! Journeys through the application, on boards with one, two, four and six keys.
//!
//! Every screen that a journey passes is drawn at both panel sizes and in large print, and no text may be cut off or drawn
//! over; with one button, in every language too. To look at them, name a folder in `SUDOKAM_SCREENS`.

mod aiming;
mod asking;
mod battery;
mod checkup;
mod correction;
mod device;
mod entering;
mod files;
mod glyphs;
mod golden;
mod kinds;
mod kiosk;
mod languages;
mod large_print;
mod layout;
mod learning;
mod lessons;
mod marks;
mod mending_marks;
mod play;
mod questions;
mod rig;
mod scans;
mod sharing;
mod teaching;
mod verdicts;

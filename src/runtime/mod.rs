//! The threads and clock that connect the application to its hardware.

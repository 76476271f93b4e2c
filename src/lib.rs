//! Reads a Sudoku from a picture and solves it, or says which cells it doubts.

mod app;
mod cli;
mod config;
mod hal;
mod reader;
mod render;
mod runtime;
mod scan;
mod sudoku;
mod ui;
mod vision;

pub use scan::{Reading, Scan, ScanError, Scanner, Verdict};
pub use sudoku::{Cell, Digit, Grid, ParseGridError, Solutions, solve};
pub use vision::{Frame, FrameError};

/// What the binary, the tests and the training tools share. Not part of the API: anything here
/// may change in any release.
#[doc(hidden)]
pub mod internal {
    pub mod app {
        pub use crate::app::*;
    }
    pub mod cli {
        pub use crate::cli::*;
    }
    pub mod config {
        pub use crate::config::*;
    }
    pub mod hal {
        pub use crate::hal::*;
    }
    pub mod reader {
        pub use crate::reader::*;
    }
    pub mod render {
        pub use crate::render::*;
    }
    pub mod runtime {
        pub use crate::runtime::*;
    }
    pub mod scan {
        pub use crate::scan::*;
    }
    pub mod sudoku {
        pub use crate::sudoku::*;
    }
    pub mod ui {
        pub use crate::ui::*;
    }
    pub mod vision {
        pub use crate::vision::*;
    }
}

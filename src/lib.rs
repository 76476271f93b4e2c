//! Reads a Sudoku from a picture and solves it, or says which cells it doubts.
//!
//! A [`Scanner`] turns a [`Frame`] into a [`Scan`]: a [`Verdict`] with the [`Reading`] behind it.
//!
//! ```
//! use sudokam::{Frame, Scanner, Verdict};
//!
//! # let jpeg = sudokam::internal::sample::SAMPLE_JPEG;
//! let scan = Scanner::new()?.scan(&Frame::decode(jpeg)?)?;
//! match scan.verdict() {
//!     Verdict::Solved(solution) => println!("{solution}"),
//!     _ => println!("{}", scan.message()),
//! }
//! # assert!(matches!(scan.verdict(), Verdict::Solved(_)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A puzzle that is typed already needs only [`solve`]:
//!
//! ```
//! use sudokam::{Grid, Solutions, solve};
//!
//! let puzzle: Grid = "3.....2.1......5..1..45.87.5...436.....5.1.....367...5.17.89..4..2......9.8.....7".parse()?;
//! assert!(matches!(solve(&puzzle), Solutions::One(_)));
//! # Ok::<(), sudokam::ParseGridError>(())
//! ```

mod ablation;
mod app;
mod cli;
mod config;
mod eval;
mod hal;
mod ocr;
mod runtime;
mod sample;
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
    pub mod ablation {
        pub use crate::ablation::{PASSES, on, switch_off};
    }
    pub mod eval {
        pub use crate::eval::{Folder, Label, Medium, Score, Split, Tally};
    }
    pub mod ocr {
        pub use crate::ocr::*;
    }
    pub mod sample {
        pub use crate::sample::{SAMPLE_JPEG, puzzle};
    }
    pub mod runtime {
        pub use crate::runtime::*;
    }
    pub mod scan {
        pub use crate::scan::cells::{Observation, Readers, Sheet};
        pub use crate::scan::evidence::{
            FEATURES, Features, PARAMETERS, RANKS, ROLES, ROUNDS, Role, WIDTHS, after_rounds, forward, softmax,
        };
        pub use crate::scan::layout::*;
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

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
//!
//! # Other sizes and rules
//!
//! A [`Grid`] of any size holds a [`Digit`] or nothing in each [`Cell`]. A [`Puzzle`] is [`Rules`] with clues. It parses
//! from any typed form, and [`Scan::puzzle`] gives the one in a picture.
//!
//! ```
//! use sudokam::{Solutions, Puzzle};
//!
//! let puzzle: Puzzle = "...4....2..34.12".parse()?;
//! let Solutions::One(solution) = puzzle.solve() else { panic!("it has one solution") };
//! assert_eq!(solution.to_string(), "1234342121434312");
//! # Ok::<(), sudokam::ParseError>(())
//! ```
//!
//! Rules can also be built, and then serve any number of sets of clues:
//!
//! ```
//! use sudokam::{Solutions, Cage, Cell, Rules, Symbols, Grid};
//!
//! let places = Cell::all(6).take(2).collect();
//! let rules = Rules::plain(6)?.with_diagonals(true).with_cages(vec![Cage { sum: 3, places }])?;
//! assert!(matches!(rules.solve(&Grid::empty(6, Symbols::FromOne)), Solutions::Many(..)));
//! # Ok::<(), sudokam::RulesError>(())
//! ```
//!
//! # Teaching
//!
//! [`Puzzle::hints`] solves as a person does, a [`Hint`] at a time, and [`Puzzle::rating`] says how hard that is.
//! [`generate()`] and [`Puzzle::generate`] make new puzzles of a [`Level`].
//!
//! # Cargo features
//!
//! | Feature | Adds |
//! |---|---|
//! | None | Typed puzzles, the solver, hints and the generator |
//! | `scan` | Pictures and the scanner, with tract and image |
//! | `cli` (the default) | The `sudokam` program, with clap and the hardware crates |

// Much of what the modules share is there for the program alone. The default build finds what is truly unused.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[cfg(feature = "cli")]
mod app;
#[cfg(feature = "cli")]
mod booklet;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod config;
#[cfg(feature = "cli")]
mod eval;
#[cfg(feature = "cli")]
mod hal;
mod language;
#[cfg(feature = "scan")]
mod ocr;
#[cfg(feature = "cli")]
mod runtime;
#[cfg(feature = "scan")]
mod sample;
#[cfg(feature = "scan")]
mod scan;
#[cfg(feature = "cli")]
mod spreadsheet;
mod sudoku;
#[cfg(feature = "cli")]
mod terminal;
#[cfg(feature = "cli")]
mod ui;
#[cfg(feature = "scan")]
mod vision;

#[cfg(feature = "scan")]
pub use scan::{Reading, Scan, ScanError, Scanner, Verdict};
pub use sudoku::hint::{UnknownLevel, Unsolvable};
pub use sudoku::parse::{ParseError, Typed, puzzles as read_puzzles};
pub use sudoku::{Alphabet, AlphabetError, Mark, MarkFault, Shape};
pub use sudoku::{Cage, Cell, Digit, Grid, ParseGridError, Puzzle, Rules, RulesError, Solutions, Symbols, solve};
pub use sudoku::{GenerateError, Hint, Level, generate};
#[cfg(feature = "scan")]
pub use vision::{Frame, FrameError};

/// What the binary, the tests and the training tools share. Not part of the API: anything here
/// may change in any release.
#[doc(hidden)]
pub mod internal {
    #[cfg(feature = "cli")]
    pub mod app {
        pub use crate::app::{Part, Stored};
    }
    #[cfg(feature = "cli")]
    pub mod cli {
        pub use crate::cli::main;
    }
    #[cfg(feature = "cli")]
    pub mod config {
        pub use crate::config::{Config, Preset, SYSTEM_FILES, TEMPLATE};
    }
    #[cfg(feature = "cli")]
    pub mod eval {
        pub use crate::eval::{Alteration, Folder, Label, Medium, Split, Tally, Variant};
    }
    #[cfg(feature = "cli")]
    pub mod hal {
        pub use crate::hal::{
            Board, Bus, ButtonEvent, ButtonSpec, Buttons, CameraSpec, Controller, Focus, HalError, Keeping, Output,
            Panel, PanelSpec, Rotation, Source, battery, camera, detect, mock, pi,
        };
    }
    pub mod language {
        pub use crate::language::Language;
    }
    #[cfg(feature = "scan")]
    pub mod ocr {
        pub use crate::ocr::{
            CellScores, Class, Content, GlyphScores, HAND_SIDE, HandModel, Layer, MARK_SIDE, MarkModel, MarkScores,
            Model, ModelError, Name, PRINT_SIDE, PrintModel, SUM_EXTENT, Sign, edge_patch, mark_patch, normalise,
            sum_patch, tesseract,
        };
    }
    #[cfg(feature = "cli")]
    pub mod runtime {
        pub use crate::runtime::{MakeScanner, Options, Scanning, Simulator, Step, Store, Timing, Until, standstill};
    }
    #[cfg(feature = "scan")]
    pub mod sample {
        pub use crate::sample::{SAMPLE_JPEG, puzzle};
    }
    #[cfg(feature = "scan")]
    pub mod scan {
        pub use crate::scan::{Glyphs, Measured, Sheet, layout, mesh_of};
    }
    pub mod sudoku {
        pub use crate::sudoku::{
            Arrangement, CellSet, Drawing, Edge, Figure, Glyph, Kind, Recipe, Rule, RuleSet, game, generate_kind, hint,
            parse, trace,
        };
    }
    #[cfg(feature = "cli")]
    pub mod ui {
        pub use crate::ui::{Battery, Board, Body, Canvas, Caption, Gesture, Key, Mark, draw};
    }
    #[cfg(feature = "scan")]
    pub mod vision {
        pub use crate::vision::{
            Frame, LocatedGrid, Mesh, Orientation, Patch, Point, Pyramid, locate, rgb_at, smoothed,
        };
    }
}

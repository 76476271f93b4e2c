//! From a frame to a verdict: reading the cells, and deciding whether to trust the reading.

mod advice;
mod conditions;
mod decode;
mod entries;
mod evidence;
mod finding;
mod fusion;
mod hand;
mod ink;
mod judge;
mod message;
mod oblong;
mod other_games;
mod readers;
mod reading;
mod scanner;
mod shadow;
mod sheet;
mod slips;
mod small_print;
mod stages;
mod style;
mod twins;
mod verdict;
mod visibility;

pub use advice::{Advice, Aim};
pub use reading::{Entry, Reading, Standing};
pub use scanner::{ScanError, Scanner};
pub use verdict::{Scan, Verdict, mesh_of};

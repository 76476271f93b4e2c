//! From a frame to a verdict: reading the cells, and deciding whether to trust the reading.

mod advice;
mod reading;
mod scanner;
mod verdict;

pub use advice::{Advice, Aim};
pub use reading::{Entry, Reading, Standing};
pub use scanner::{ScanError, Scanner};
pub use verdict::{Scan, Verdict};

//! From a frame to a verdict. The stages are `layout`, `cells`, `evidence`, `decide` and `report`, in that order.

pub mod cells;
mod choice;
pub mod decide;
pub mod dev; //DEV
pub mod evidence;
mod finding;
pub mod layout;
mod report;
mod scanner;

pub use report::{Advice, Aim, Cause, Entry, Reading, Scan, Standing, Verdict, mesh_of};
pub use scanner::{ScanError, Scanner};

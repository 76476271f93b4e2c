//! From a frame to a verdict. A located grid goes through the stages in this order: `layout` measures its rules,
//! `cells` cuts and reads it, `evidence` weighs each cell against the page, `decide` judges, and `report` tells.

mod cells;
mod decide;
mod error;
mod evidence;
mod finding;
pub mod layout;
mod page;
mod report;
mod scanner;
mod selection;

pub use error::ScanError;
pub(crate) use page::MOST_GRIDS_ON_A_PAGE;
pub use report::{
    Advice, Aim, Cause, Correction, Entry, Glyphs, Question, Reading, Rivals, Scan, Standing, Verdict, mesh_of,
};
pub use scanner::Scanner;

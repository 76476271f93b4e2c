//! From a frame to a verdict. A located grid goes through the stages in this order: `layout` measures its rules,
//! `cells` cuts and reads it, `roles` says what each mark is, `glyphs` groups and names the print, `evidence` puts
//! those together, `decide` judges, and `report` tells. `overlap` does that for grids that share cells.

mod cells;
mod decide;
mod error;
mod evidence;
mod finding;
mod glyphs;
pub mod layout;
mod marks;
mod measured;
mod overlap;
mod page;
mod perceptron;
mod report;
mod roles;
mod scanner;
mod selection;
mod sighting;

pub use cells::Sheet;
pub use error::ScanError;
pub use marks::Spot;
pub use measured::Measured;
pub(crate) use page::MOST_GRIDS_ON_A_PAGE;
pub use report::{
    Advice, Aim, Cause, Correction, Entry, Glyphs, Question, Reading, Rivals, Scan, Standing, Verdict, mesh_of,
};
pub use scanner::Scanner;

//! What pictures really show, and how scans of them score.

mod alter;
mod cipher;
mod label;
mod lines;
mod score;
mod split;
mod tally;
mod variant;

pub use alter::Alteration;
pub use label::{Folder, Label, Medium};
pub use score::Score;
pub use split::{Split, set_aside};
pub use tally::Tally;
pub use variant::Variant;

//! What a scan hands out: the verdict, the reading, words for a person and pictures of each stage.

mod advice;
mod cause;
pub(super) mod conditions;
mod correct;
mod glyphs;
mod message;
mod reading;
mod rivals;
pub(super) mod stages;
mod standing;
mod verdict;

pub use advice::{Advice, Aim};
pub use cause::Cause;
pub use glyphs::Glyphs;
pub use reading::{Correction, Entry, Question, Reading};
pub use rivals::Rivals;
pub use standing::Standing;
pub use verdict::{Scan, Verdict, mesh_of};

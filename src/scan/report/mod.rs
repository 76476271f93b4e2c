//! What a scan hands out: the verdict, the reading, words for a person and pictures of each stage.

mod advice;
mod cause;
pub(super) mod conditions;
mod message;
mod reading;
pub(super) mod stages;
mod verdict;

pub use advice::{Advice, Aim};
pub use cause::Cause;
pub use reading::{Entry, Reading, Standing};
pub use verdict::{Scan, Verdict, mesh_of};

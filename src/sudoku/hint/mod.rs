//! Solving as a person does, one explained step at a time.

mod find;
mod position;
mod step;
mod technique;

pub use position::{Position, Unsolvable};
pub use step::{Candidate, Look, Step};
pub use technique::{Level, Technique, UnknownLevel};

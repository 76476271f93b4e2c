//! Solving as a person does, one explained step at a time.

mod branch;
mod candidate;
mod explain;
mod find;
mod level;
mod plan;
mod position;
mod progress;
mod step;
mod sum;
mod technique;
mod trail;
mod words;

pub use branch::{Branch, Choice, Claim, Group, Link, Loss};
pub use candidate::{Block, Candidate};
pub use explain::Explanation;
pub use level::{Level, Rating, UnknownLevel};
pub use position::{Position, Unsolvable};
pub use step::{Look, Step};
pub use sum::Sum;
pub use technique::Technique;

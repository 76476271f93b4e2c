//! From a located grid to what can be measured in each of its cells. Nothing here decides what a mark is for.

mod cuts;
mod ink;
mod observation;
mod orientation;
mod readers;
mod shape;
mod sheet;

pub use ink::Ink;
pub use observation::{Ground, Observation, Opinion, Sighting};
pub use readers::Readers;
pub use sheet::{SIDE, Sheet, neighbours};

//! What the evidence allows us to say. Nothing here looks at the picture.

mod answers;
mod blame;
mod cages;
mod decode;
mod doubts;
mod judge;
mod misfits;
pub mod other_games;
mod rivals;

pub use judge::judge;

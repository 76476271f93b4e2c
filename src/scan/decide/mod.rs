//! What the evidence allows us to say. Nothing here looks at the picture.

mod answers;
mod blame;
mod decode;
mod doubts;
mod judge;
mod misfits;
pub mod other_games;
mod readings;
mod rivals;

pub use judge::judge;

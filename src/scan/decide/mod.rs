//! From evidence to a verdict.

mod answers;
mod decode;
mod doubts;
mod impostors;
mod judge;

pub use impostors::impostor;
pub use judge::judge;

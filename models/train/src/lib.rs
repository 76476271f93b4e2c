//! What training and the tests need and the product does not: pages that the project draws, and public data.

pub mod ambiguous;
pub mod data;
pub mod editions;
pub mod faults;
pub mod marked;
pub mod overlaps;
mod parallel;
pub mod puzzles;
pub mod render;
pub mod variants;

pub use parallel::in_parallel;

//! What training and the tests need and the product does not: pages that the project draws, and public data.

pub mod data;
mod parallel;
pub mod render;
pub mod scenes;

pub use parallel::in_parallel;

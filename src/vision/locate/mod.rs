//! Finding grids: strokes give quads, quads start lattices of crossings, and a lattice holds a grid.

mod binarise;
mod boxes;
mod crossing;
mod flat;
mod lattice;
mod outlines;
mod quads;
mod search;
mod window;

pub use flat::smoothed;
pub use search::{Search, follow, locate};
pub use window::LocatedGrid;

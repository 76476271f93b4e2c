//! Finding grids: strokes give quads, quads start lattices of crossings, a window of a lattice is the
//! grid, and its crossings, with any outliers mended, are the mesh. Where grids overlap, a spread of the
//! same lattice holds them all.

mod arms;
mod binarise;
mod boxes;
mod closer;
mod crossing;
mod fit;
mod grid;
mod lattice;
mod outliers;
mod outlines;
mod plane;
mod quads;
mod search;
mod slips;
mod spread;
mod straighten;
mod window;

pub use grid::LocatedGrid;
pub use plane::smoothed;
pub use search::{Search, follow, locate};
pub use slips::unslipped;
pub use spread::{Boxes, Spread};

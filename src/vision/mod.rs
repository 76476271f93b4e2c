//! From pixels to a located grid and its 81 cell patches. Knows nothing of digits or rules.
//!
//! Coordinates are pixels of the full frame, x to the right and y down, with the top left pixel
//! covering (0, 0) to (1, 1).

mod binarise;
mod boxes;
mod cells;
mod crossing;
mod flat;
mod frame;
mod ground;
mod lattice;
mod locate;
mod mesh;
mod outlines;
pub mod picture;
mod point;
mod pyramid;
mod quads;
mod statistics;
mod tone;
mod window;

pub use cells::{PATCH_SPAN, Patch};
pub use flat::smoothed;
pub use frame::{Frame, FrameError, rgb_at};
pub use locate::{Search, follow, locate};
pub use mesh::{Mesh, Turn};
pub use point::Point;
pub use pyramid::Pyramid;
pub use statistics::{median, quantile};
pub use tone::Tone;
pub use window::LocatedGrid;

//! From pixels to a located grid and its cell patches. Knows nothing of digits or rules.
//!
//! Coordinates are pixels of the full frame, x to the right and y down, with the top left pixel
//! covering (0, 0) to (1, 1).

mod frame;
mod locate;
mod mesh;
mod orientation;
mod patch;
pub mod picture;
mod point;
mod pyramid;
mod statistics;

pub use frame::{Frame, FrameError, rgb_at};
pub use locate::{Boxes, LocatedGrid, Search, Spread, follow, locate, smoothed, unslipped};
pub use mesh::Mesh;
pub use orientation::Orientation;
pub use patch::{PATCH_SPAN, Patch, Tone};
pub use point::Point;
pub use pyramid::Pyramid;
pub use statistics::{median, quantile, sort_by};

//! The picture that the simulator and `doctor` scan when they are given none.

#[cfg(all(test, feature = "cli"))]
pub mod picture_puzzle;

use crate::sudoku::Grid;

/// A drawn 640x480 photo of [`puzzle`]. To redraw it:
/// `cargo run --release -p sudokam-train --example export -- sample src/sample/photo.jpg`.
pub const SAMPLE_JPEG: &[u8] = include_bytes!("photo.jpg");

/// The clues in [`SAMPLE_JPEG`].
pub fn puzzle() -> Grid {
    let text = "3.....2.1......5..1..45.87.5...436.....5.1.....367...5.17.89..4..2......9.8.....7";
    text.parse().expect("81 digits and dots")
}

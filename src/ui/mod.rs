//! What the handheld shows: screens as plain data, and how they are drawn.

mod canvas;
mod draw;
mod keys;
mod screen;

pub use canvas::Canvas;
pub use draw::{draw, draw_test_card};
pub use keys::{Gesture, HOLD, Key, Keys, UnknownKey};
pub use screen::{Screen, TestCard};

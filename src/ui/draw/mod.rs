//! From a screen to pixels.

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;

use super::{Canvas, Screen, TestCard};

/// Draws a screen over the whole canvas.
pub fn draw(_screen: &Screen, canvas: &mut Canvas) {
    let Ok(()) = canvas.clear(Rgb565::BLUE);
}

/// Draws the test card over the whole canvas.
pub fn draw_test_card(_card: &TestCard, canvas: &mut Canvas) {
    let Ok(()) = canvas.clear(Rgb565::GREEN);
}

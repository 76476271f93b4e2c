//! From the controller's memory to what a person sees, given how the glass is mounted.

use embedded_graphics::pixelcolor::raw::RawU16;

use super::Emulator;
use crate::hal::{PanelSpec, Rotation};
use crate::ui::Canvas;

pub fn view(emulator: &Emulator, glass: &PanelSpec, lit: bool) -> Canvas {
    let size = glass.view();
    let mut canvas = Canvas::new(size.width, size.height);
    if !lit || !emulator.showing() {
        return canvas;
    }
    let (right, bottom) = (PanelSpec::WIDTH - 1, glass.height - 1);
    for (down, row) in (0..).zip(canvas.pixels_mut().chunks_exact_mut(size.width as usize)) {
        for (across, pixel) in (0..).zip(row) {
            let (x, y) = match glass.rotation {
                Rotation::Deg0 => (across, down),
                Rotation::Deg90 => (right - down, across),
                Rotation::Deg180 => (right - across, bottom - down),
                Rotation::Deg270 => (down, bottom - across),
            };
            let x = if glass.mirrored { right - x } else { x };
            *pixel = RawU16::new(emulator.colour(x, y + glass.offset, glass)).into();
        }
    }
    canvas
}

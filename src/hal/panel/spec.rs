//! A panel and its wiring, as plain data.

use std::path::PathBuf;

use embedded_graphics::geometry::Size;
pub use mipidsi::options::Rotation;

use crate::ui::Canvas;

/// The chip behind the glass. Both have a memory of 240x320 pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    St7789,
    Ili9341,
}

/// A panel and its wiring. Pins are BCM numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PanelSpec {
    pub controller: Controller,
    /// The glass's rows before rotation, 240 to 320.
    pub height: u16,
    /// The row of the controller's memory at which the glass starts, before rotation.
    pub offset: u16,
    pub rotation: Rotation,
    pub mirrored: bool,
    pub inverted: bool,
    pub bgr: bool,
    pub spi_device: PathBuf,
    pub spi_hz: u32,
    pub spi_mode: u8,
    /// The line that tells data (high) from commands.
    pub dc: u8,
    pub reset: Option<u8>,
    pub backlight: Option<u8>,
    pub backlight_active_low: bool,
    /// The pins of a lamp on the board, which glows unless they are driven high.
    pub lamp: Vec<u8>,
}

impl PanelSpec {
    /// The columns of every glass, before rotation.
    pub const WIDTH: u16 = 240;
    /// The rows of the controller's memory.
    pub const MEMORY_ROWS: u16 = 320;

    /// The size of the glass as the person sees it.
    pub fn view(&self) -> Size {
        let (across, down) = (Self::WIDTH.into(), self.height.into());
        if self.rotation.is_vertical() { Size::new(down, across) } else { Size::new(across, down) }
    }

    /// A canvas for the larger of the two layouts that fits the glass.
    pub fn canvas(&self) -> Canvas {
        Canvas::new(if self.view().width >= 320 { 320 } else { 240 }, 240)
    }
}

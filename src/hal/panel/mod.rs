//! SPI panels, driven by mipidsi.

mod changes;
mod link;
mod spec;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use mipidsi::models::{ILI9341Rgb565, Model, ST7789};
use mipidsi::options::{ColorInversion, ColorOrder, Orientation};
use mipidsi::{Builder, Display, InitError};

pub use link::SPI_WRITE_LIMIT;
use link::{Delay, Link, ResetPin};
pub use spec::{Controller, PanelSpec, Rotation};

use super::{Board, HalError, Output};
use crate::ui::Canvas;

/// An initialised panel. After an error its state is unknown: drop it and open another.
pub struct Panel {
    driver: Box<dyn Driver>,
    /// The pin, and the level that lights it.
    backlight: Option<(Output, bool)>,
    /// Held, since a pin that is released may float.
    _lamp: Vec<Output>,
    /// Where the canvas goes on a glass that is larger.
    origin: Point,
    /// What the glass holds.
    shown: Vec<Rgb565>,
}

impl Panel {
    /// Resets the controller and clears the glass, with the backlight off. Takes about 0.3 s.
    pub fn open(board: &dyn Board, spec: &PanelSpec) -> Result<Self, HalError> {
        let bus = board.spi(spec)?;
        // A lamp that an overlay has claimed is the owner's business.
        let _lamp = spec.lamp.iter().filter_map(|&pin| board.output(pin, true).ok()).collect();
        let lit = !spec.backlight_active_low;
        let backlight = spec.backlight.map(|pin| board.output(pin, !lit)).transpose()?;
        let link = Link::new(bus, board.output(spec.dc, false)?);
        let mut driver = match spec.controller {
            Controller::St7789 => initialise(ST7789, link, board, spec)?,
            Controller::Ili9341 => initialise(ILI9341Rgb565, link, board, spec)?,
        };
        driver.blank()?;
        let canvas = spec.canvas();
        let margin = (spec.view() - canvas.size()) / 2;
        let shown = vec![Rgb565::BLACK; canvas.pixels().len()];
        Ok(Self { driver, backlight: backlight.map(|pin| (pin, lit)), _lamp, origin: Point::zero() + margin, shown })
    }

    /// Sends the parts of a canvas from [`PanelSpec::canvas`] that differ from what is on the glass.
    pub fn show(&mut self, canvas: &Canvas) -> Result<(), HalError> {
        for area in changes::between(&self.shown, canvas.pixels(), canvas.width() as usize) {
            self.driver.send(canvas, area, self.origin)?;
        }
        self.shown.copy_from_slice(canvas.pixels());
        Ok(())
    }

    /// Switches the backlight, if it has a pin.
    pub fn light(&mut self, on: bool) -> Result<(), HalError> {
        self.backlight.as_mut().map_or(Ok(()), |(pin, lit)| pin.set_state((on == *lit).into()))
    }
}

/// Hides the controller and the reset pin, which are part of a mipidsi display's type.
trait Driver: Send {
    fn blank(&mut self) -> Result<(), HalError>;
    fn send(&mut self, canvas: &Canvas, area: Rectangle, origin: Point) -> Result<(), HalError>;
}

impl<M, R> Driver for Display<Link, M, R>
where
    M: Model<ColorFormat = Rgb565> + Send,
    R: embedded_hal::digital::OutputPin + Send,
{
    fn blank(&mut self) -> Result<(), HalError> {
        self.clear(Rgb565::BLACK)
    }

    fn send(&mut self, canvas: &Canvas, area: Rectangle, origin: Point) -> Result<(), HalError> {
        let rows = canvas.pixels().chunks_exact(canvas.width() as usize);
        let rows = rows.skip(area.top_left.y as usize).take(area.size.height as usize);
        let pixels = rows.flat_map(|row| &row[area.top_left.x as usize..][..area.size.width as usize]);
        self.fill_contiguous(&area.translate(origin), pixels.copied())
    }
}

fn initialise<M>(model: M, link: Link, board: &dyn Board, spec: &PanelSpec) -> Result<Box<dyn Driver>, HalError>
where
    M: Model<ColorFormat = Rgb565> + Send + 'static,
{
    let builder = Builder::new(model, link)
        .display_size(PanelSpec::WIDTH, spec.height)
        .display_offset(0, spec.offset)
        .orientation(Orientation { rotation: spec.rotation, mirrored: spec.mirrored })
        .invert_colors(if spec.inverted { ColorInversion::Inverted } else { ColorInversion::Normal })
        .color_order(if spec.bgr { ColorOrder::Bgr } else { ColorOrder::Rgb });
    let delay = &mut Delay(board);
    Ok(match spec.reset {
        Some(pin) => Box::new(builder.reset_pin(ResetPin(board.output(pin, true)?)).init(delay).map_err(cause)?),
        None => Box::new(builder.init(delay).map_err(cause)?),
    })
}

fn cause<P: std::fmt::Display>(error: InitError<HalError, P>) -> HalError {
    match error {
        InitError::Interface(error) => error,
        InitError::ResetPin(error) => HalError::Spi(error.to_string()),
        InitError::InvalidConfiguration(error) => HalError::Spi(format!("{error:?}")),
    }
}

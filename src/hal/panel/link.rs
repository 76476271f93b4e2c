//! Fits a board's bus, pins and clock to what mipidsi asks for.

use std::time::Duration;

use embedded_hal::delay::DelayNs;
use embedded_hal::digital::{ErrorType, OutputPin};
use mipidsi::interface::{Interface, InterfaceKind, SpiError, SpiInterface};

use crate::hal::{Board, Bus, HalError, Output};

/// The most bytes that spidev takes in one write, unless the kernel is told otherwise.
pub const SPI_WRITE_LIMIT: usize = 4096;

/// mipidsi's SPI interface with a buffer of its own. The original borrows one, which would have to
/// be leaked each time a panel is reopened.
pub struct Link {
    bus: Bus,
    dc: Output,
    buffer: Vec<u8>,
}

impl Link {
    pub fn new(bus: Bus, dc: Output) -> Self {
        Self { bus, dc, buffer: vec![0; SPI_WRITE_LIMIT] }
    }

    fn borrowed(&mut self) -> impl Interface<Word = u8, Error = SpiError<HalError, HalError>> {
        SpiInterface::new(&mut *self.bus, &mut *self.dc, &mut self.buffer)
    }
}

fn cause((SpiError::Spi(error) | SpiError::Dc(error)): SpiError<HalError, HalError>) -> HalError {
    error
}

impl Interface for Link {
    type Word = u8;
    type Error = HalError;
    const KIND: InterfaceKind = InterfaceKind::Serial4Line;

    fn send_command(&mut self, command: u8, arguments: &[u8]) -> Result<(), HalError> {
        self.borrowed().send_command(command, arguments).map_err(cause)
    }

    fn send_pixels<const N: usize>(&mut self, pixels: impl IntoIterator<Item = [u8; N]>) -> Result<(), HalError> {
        self.borrowed().send_pixels(pixels).map_err(cause)
    }

    fn send_repeated_pixel<const N: usize>(&mut self, pixel: [u8; N], count: u32) -> Result<(), HalError> {
        self.borrowed().send_repeated_pixel(pixel, count).map_err(cause)
    }
}

pub struct ResetPin(pub Output);

impl ErrorType for ResetPin {
    type Error = HalError;
}

impl OutputPin for ResetPin {
    fn set_low(&mut self) -> Result<(), HalError> {
        self.0.set_low()
    }

    fn set_high(&mut self) -> Result<(), HalError> {
        self.0.set_high()
    }
}

pub struct Delay<'a>(pub &'a dyn Board);

impl DelayNs for Delay<'_> {
    fn delay_ns(&mut self, nanoseconds: u32) {
        self.0.delay(Duration::from_nanos(nanoseconds.into()));
    }
}

//! The kernel's spidev, which also drives the chip select.

use std::io;

use embedded_hal::spi::{ErrorType, Operation, SpiDevice};
use linux_embedded_hal::SpidevDevice;
use linux_embedded_hal::spidev::{SpiModeFlags, SpidevOptions};

use crate::hal::{Bus, HalError, PanelSpec};

/// Opens and configures the panel's spidev node.
pub fn open_spi(panel: &PanelSpec) -> Result<Bus, HalError> {
    let path = &panel.spi_device;
    let mut device = SpidevDevice::open(path).map_err(|error| match error.inner() {
        error if error.kind() == io::ErrorKind::NotFound => HalError::NoSpi(path.clone()),
        error => HalError::denied(error, path, "spi").unwrap_or_else(|| failed(error)),
    })?;
    let mode = SpiModeFlags::from_bits_truncate(panel.spi_mode.into());
    let options = SpidevOptions::new().bits_per_word(8).max_speed_hz(panel.spi_hz).mode(mode).build();
    device.configure(&options).map_err(|error| failed(&error))?;
    Ok(Box::new(Spidev(device)))
}

struct Spidev(SpidevDevice);

impl ErrorType for Spidev {
    type Error = HalError;
}

impl SpiDevice for Spidev {
    fn transaction(&mut self, operations: &mut [Operation<'_, u8>]) -> Result<(), HalError> {
        self.0.transaction(operations).map_err(|error| failed(error.inner()))
    }
}

fn failed(error: &io::Error) -> HalError {
    HalError::Spi(error.to_string())
}

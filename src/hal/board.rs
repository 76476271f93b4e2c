//! What a machine must provide to be a handheld.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use embedded_hal::digital::{InputPin, OutputPin};
use embedded_hal::spi::SpiDevice;

use super::{Camera, CameraSpec, HalError, PanelSpec, camera};
use crate::ui::Battery;

/// An SPI bus with its chip select.
pub type Bus = Box<dyn SpiDevice<Error = HalError> + Send>;
/// A GPIO line that is read.
pub type Input = Box<dyn InputPin<Error = HalError> + Send>;
/// A GPIO line that is driven.
pub type Output = Box<dyn OutputPin<Error = HalError> + Send>;

/// What becomes of the files in a folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeping {
    Lasting,
    /// They are gone at the next boot, as under the overlay that `raspi-config` offers.
    InMemory,
    ReadOnly,
}

/// A source of buses and pins. Each is claimed until it is dropped, and may then be claimed again,
/// which is how a failed part is recovered. Pins are BCM numbers.
pub trait Board: Send + Sync {
    /// Its name, for logs.
    fn name(&self) -> String;

    /// The bus that the panel is on, at its speed and in its mode.
    fn spi(&self, panel: &PanelSpec) -> Result<Bus, HalError>;

    /// An output that starts at this level.
    fn output(&self, pin: u8, high: bool) -> Result<Output, HalError>;

    /// An input with its pull-up on.
    fn input(&self, pin: u8) -> Result<Input, HalError>;

    /// Waits for a panel's controller.
    fn delay(&self, time: Duration) {
        std::thread::sleep(time);
    }

    /// Starts a camera. Call it on the thread that will read the frames.
    fn camera(&self, spec: &CameraSpec) -> Result<Box<dyn Camera>, HalError> {
        camera::open(spec)
    }

    /// Whether the supply voltage has lately been too low.
    fn undervoltage(&self) -> bool;

    /// The battery, if the kernel knows of one.
    fn battery(&self) -> Option<Battery>;

    /// What becomes of files that are saved in this folder, which need not exist yet.
    fn keeping(&self, _folder: &Path) -> Keeping {
        Keeping::Lasting
    }

    /// Starts an orderly shutdown of the machine.
    fn power_off(&self) -> Result<(), HalError>;
}

/// The Raspberry Pi that this program runs on.
pub fn detect() -> Result<Arc<dyn Board>, HalError> {
    #[cfg(target_os = "linux")]
    if let Some(pi) = super::pi::Pi::detect() {
        return Ok(Arc::new(pi));
    }
    Err(HalError::NotAPi)
}

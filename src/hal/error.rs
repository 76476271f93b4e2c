//! What can go wrong with a part, and how to mend it.

use std::io;
use std::path::{Path, PathBuf};

use crate::ui::Key;

/// A failed part. It displays as the problem; [`HalError::remedy`] says what to do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HalError {
    #[error("this machine is not a Raspberry Pi")]
    NotAPi,
    #[error("no permission to use {}", path.display())]
    Denied { path: PathBuf, group: &'static str },

    #[error("no camera was found")]
    NoCamera,
    #[error("rpicam-vid is not installed")]
    NoCameraProgram,
    #[error("no ribbon camera was found")]
    NoRibbonCamera,
    #[error("no USB camera was found")]
    NoUsbCamera,
    #[error("this build cannot use USB cameras")]
    UsbNotBuilt,
    #[error("/dev/video{0} offers no usable video")]
    UsbFormat(u32),
    #[error("another program is using the camera")]
    CameraBusy,
    #[error("the camera stopped: {0}")]
    CameraStopped(String),
    #[error("the camera was unplugged")]
    CameraUnplugged,
    #[error("the camera sends no pictures")]
    CameraSilent,
    #[error("{}: {cause}", path.display())]
    Pictures { path: PathBuf, cause: String },

    #[error("{} does not exist", .0.display())]
    NoSpi(PathBuf),
    #[error("the panel cannot be written to: {0}")]
    Spi(String),
    #[error("the GPIO pins cannot be used: {0}")]
    Gpio(String),
    #[error("GPIO {0} is already in use")]
    PinBusy(u8),
    #[error("the {key} button is stuck down")]
    Stuck { key: Key, pin: u8 },
    #[error("the {key} button is chattering")]
    Chatter { key: Key, pin: u8 },

    #[error("the system refused to power off: {0}")]
    PowerOff(String),
    #[error("no window can be opened: {0}")]
    Window(String),
}

impl HalError {
    /// What the owner should do, in words short enough for the panel.
    pub fn remedy(&self) -> String {
        match self {
            Self::NotAPi => "Run `sudokam sim`, which is the same handheld on simulated parts.".into(),
            Self::Denied { group, .. } => format!("Run `sudo usermod -aG {group} $USER` and log in again."),
            Self::NoCamera => "Plug in a USB camera, or power off and reseat the ribbon cable.".into(),
            Self::NoCameraProgram => "Run `sudo apt install rpicam-apps-lite`.".into(),
            Self::NoRibbonCamera => {
                "Power off and reseat the ribbon cable. config.txt needs camera_auto_detect=1.".into()
            }
            Self::NoUsbCamera | Self::CameraUnplugged => "Plug it in, or try another port or cable.".into(),
            Self::UsbNotBuilt => "On Linux, install libclang-dev and build with `--features usb`.".into(),
            Self::UsbFormat(_) => "It needs YUYV, NV12 or MJPEG. A ribbon camera is csi, not usb.".into(),
            Self::CameraBusy => "Stop that program.".into(),
            Self::CameraStopped(_) | Self::CameraSilent => "Check its cable. It restarts by itself.".into(),
            Self::Pictures { .. } => "A camera is csi, usb, usb:N, a picture or a folder of pictures.".into(),
            Self::NoSpi(_) => {
                "Add dtparam=spi=on to /boot/firmware/config.txt, remove any display overlay, and reboot.".into()
            }
            Self::Spi(_) => "Check that the panel is seated, and try a lower spi_mhz.".into(),
            Self::Gpio(_) => "Use Raspberry Pi OS, Bookworm or later, with its own kernel.".into(),
            // The Display HAT Mini has its DC line on the pin that SPI would use for input.
            Self::PinBusy(9) => "Add dtoverlay=spi0-2cs,no_miso to /boot/firmware/config.txt and reboot.".into(),
            Self::PinBusy(_) => "Stop the program or remove the overlay that holds it; `gpioinfo` names it.".into(),
            Self::Stuck { pin, .. } => format!("Free it, or look for a short from GPIO {pin} to ground."),
            Self::Chatter { pin, .. } => format!("Look for a loose wire on GPIO {pin}."),
            Self::PowerOff(_) => "Install the sudokam package, whose polkit rule allows it.".into(),
            Self::Window(_) => "Run it on a desktop, or leave out --window.".into(),
        }
    }

    /// The error for a device node that would not open, if the cause is a missing group.
    pub fn denied(error: &io::Error, path: &Path, group: &'static str) -> Option<Self> {
        (error.kind() == io::ErrorKind::PermissionDenied).then(|| Self::Denied { path: path.to_owned(), group })
    }

    /// The problem for the panel, without the words of the system or another program.
    pub fn summary(&self) -> String {
        match self {
            Self::CameraStopped(_) => "The camera stopped.".into(),
            Self::Pictures { .. } => "The camera's pictures cannot be read.".into(),
            Self::Spi(_) => "The panel cannot be written to.".into(),
            Self::Gpio(_) => "The GPIO pins cannot be used.".into(),
            Self::PowerOff(_) => "The system refused to power off.".into(),
            _ => self.problem(),
        }
    }

    /// The problem as a sentence, with its cause.
    pub fn problem(&self) -> String {
        let mut text = self.to_string();
        let starts_with_a_name = matches!(self, Self::NoCameraProgram | Self::Pictures { .. });
        if let Some(first) = text.get_mut(..1).filter(|_| !starts_with_a_name) {
            first.make_ascii_uppercase();
        }
        format!("{}.", text.trim_end_matches('.'))
    }
}

impl embedded_hal::spi::Error for HalError {
    fn kind(&self) -> embedded_hal::spi::ErrorKind {
        embedded_hal::spi::ErrorKind::Other
    }
}

impl embedded_hal::digital::Error for HalError {
    fn kind(&self) -> embedded_hal::digital::ErrorKind {
        embedded_hal::digital::ErrorKind::Other
    }
}

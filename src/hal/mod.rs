//! The edge of the program: cameras, panels, buttons and the operating system.
//!
//! A [`Board`] hands out bare buses and pins, and the drivers sit above it. So the same panel
//! driver and debouncer run on a Raspberry Pi and on the [`mock`].

pub mod battery;
mod board;
mod buttons;
pub mod calendar;
pub mod camera;
mod error;
pub mod mock;
mod panel;
#[cfg(target_os = "linux")]
pub mod pi;
pub mod service;
#[cfg(feature = "window")]
mod window;

pub use board::{Board, Bus, Input, Keeping, Output, detect};
pub use buttons::{ButtonEvent, ButtonSpec, Buttons, SAMPLE_PERIOD};
pub use camera::{Camera, CameraSpec, Capture, Focus, Source};
pub use error::HalError;
pub use panel::{Controller, Panel, PanelSpec, Rotation, SPI_WRITE_LIMIT};
#[cfg(feature = "window")]
pub use window::Window;

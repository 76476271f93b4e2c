//! The hardware layer, the configuration, the runtime, and the commands that run them.

mod battery;
mod buttons;
mod cameras;
mod cancel;
mod checkup;
#[cfg(target_os = "linux")]
mod commands;
mod config;
mod faults;
#[cfg(target_os = "linux")]
mod kiosk;
mod panel;
#[cfg(target_os = "linux")]
mod rpicam;
mod standstill;
mod storage;
mod support;
mod webcams;
mod wiring;

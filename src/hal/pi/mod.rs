//! A Raspberry Pi: spidev, the GPIO header, the supply and the power switch.

mod gpio;
mod spi;

use std::path::Path;
use std::process::{Command, Stdio};

use rustix::fs::{StatVfsMountFlags, statfs, statvfs};
pub use spi::open_spi;

use super::{Board, Bus, HalError, Input, Keeping, Output, PanelSpec, battery};
use crate::ui::Battery;

/// The board that this program runs on. It claims nothing until it is asked.
pub struct Pi {
    model: String,
}

impl Pi {
    /// The board, if the device tree says that it is a Pi. rppal's own list ends at the Pi 5.
    pub fn detect() -> Option<Self> {
        let model = std::fs::read_to_string("/sys/firmware/devicetree/base/model").ok()?;
        model.starts_with("Raspberry Pi").then(|| Self { model: model.trim_end_matches('\0').to_owned() })
    }
}

impl Board for Pi {
    fn name(&self) -> String {
        match gpio::Header::open() {
            Ok(header) => format!("{}, GPIO through {header}", self.model),
            Err(_) => self.model.clone(),
        }
    }

    fn spi(&self, panel: &PanelSpec) -> Result<Bus, HalError> {
        open_spi(panel)
    }

    fn output(&self, pin: u8, high: bool) -> Result<Output, HalError> {
        gpio::Header::open()?.output(pin, high)
    }

    fn input(&self, pin: u8) -> Result<Input, HalError> {
        gpio::Header::open()?.input(pin)
    }

    fn undervoltage(&self) -> bool {
        voltage_alarm(Path::new("/sys"))
    }

    fn battery(&self) -> Option<Battery> {
        battery::read(Path::new("/sys"))
    }

    fn keeping(&self, folder: &Path) -> Keeping {
        keeping(folder)
    }

    fn power_off(&self) -> Result<(), HalError> {
        // This asks logind, which polkit lets the service's user do.
        let output = Command::new("systemctl").args(["--no-ask-password", "poweroff"]).stdin(Stdio::null()).output();
        let output = output.map_err(|error| HalError::PowerOff(format!("systemctl: {error}")))?;
        if output.status.success() {
            return Ok(());
        }
        let complaint = String::from_utf8_lossy(&output.stderr);
        Err(HalError::PowerOff(complaint.lines().last().unwrap_or("systemctl failed").to_owned()))
    }
}

/// Whether the firmware's voltage sensor, under this sysfs root, is raising its alarm.
pub fn voltage_alarm(sysfs: &Path) -> bool {
    let reads = |file: &Path, value: &str| std::fs::read_to_string(file).is_ok_and(|text| text.trim() == value);
    let mut sensors = sysfs.join("class/hwmon").read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    sensors.any(|sensor| reads(&sensor.join("name"), "rpi_volt") && reads(&sensor.join("in0_lcrit_alarm"), "1"))
}

/// What becomes of files in this folder, by the file system that it is on or would be made on.
pub fn keeping(folder: &Path) -> Keeping {
    let folder = folder.ancestors().find(|folder| folder.exists()).unwrap_or(Path::new("."));
    if statvfs(folder).is_ok_and(|system| system.f_flag.contains(StatVfsMountFlags::RDONLY)) {
        Keeping::ReadOnly
    } else if statfs(folder)
        .is_ok_and(|system| [libc::TMPFS_MAGIC, libc::OVERLAYFS_SUPER_MAGIC].contains(&system.f_type))
    {
        Keeping::InMemory
    } else {
        Keeping::Lasting
    }
}

//! The battery, as the kernel's `power_supply` class reports it.

use std::path::{Path, PathBuf};

use crate::ui::Battery;

/// The battery that powers this machine, under this sysfs root.
pub fn read(sysfs: &Path) -> Option<Battery> {
    let entries = sysfs.join("class/power_supply").read_dir().ok()?.flatten();
    // A wireless mouse has a battery too, and says so with its scope.
    let mut supplies: Vec<_> =
        entries.map(|entry| Supply(entry.path())).filter(|it| !it.is("scope", "Device")).collect();
    supplies.sort();
    let (batteries, chargers): (Vec<_>, Vec<_>) =
        supplies.iter().partition(|supply| supply.is("type", "Battery") || supply.is("type", "UPS"));
    let present = batteries.into_iter().filter(|battery| !battery.is("present", "0"));
    let (battery, percent) = present.filter_map(|battery| Some((battery, battery.percent()?))).max_by_key(|it| it.1)?;
    let online: Vec<_> = chargers.iter().filter_map(|charger| charger.number("online")).collect();
    let is_plugged_in = online.iter().any(|&online| online > 0);
    let charging = match battery.text("status").as_deref() {
        Some("Charging" | "Full" | "Not charging") => Some(true),
        // A PiSugar 3 says this on mains while its charging is paused, but so does a battery whose charger is too weak.
        Some("Discharging") if is_plugged_in => None,
        Some("Discharging") => Some(false),
        // A bare fuel gauge does not know, and may have no charger beside it to ask.
        _ => (!online.is_empty()).then_some(is_plugged_in),
    };
    Some(Battery { percent, charging })
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Supply(PathBuf);

impl Supply {
    fn text(&self, attribute: &str) -> Option<String> {
        std::fs::read_to_string(self.0.join(attribute)).ok().map(|text| text.trim().to_owned())
    }

    fn is(&self, attribute: &str, value: &str) -> bool {
        self.text(attribute).as_deref() == Some(value)
    }

    fn number(&self, attribute: &str) -> Option<u64> {
        self.text(attribute)?.parse().ok()
    }

    fn percent(&self) -> Option<u8> {
        let share = |now, full| self.number(now)?.saturating_mul(100).checked_div(self.number(full)?);
        let percent = self.number("capacity").or_else(|| share("charge_now", "charge_full"));
        percent.or_else(|| share("energy_now", "energy_full")).map(|percent| percent.min(100) as u8)
    }
}

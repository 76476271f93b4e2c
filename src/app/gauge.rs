//! When the battery calls for a warning, and for a shutdown.

use std::time::Duration;

use crate::ui::Battery;

/// A level dips under load, so it must stay at the limit for this long.
const GRACE: Duration = Duration::from_secs(10);
/// A shutdown that did not come is asked for again after this long.
const RETRY: Duration = Duration::from_secs(60);
/// After a warning, the level must rise to this many percent before there is another.
const RECOVERED: u8 = 20;

#[derive(Default)]
pub struct Gauge {
    pub battery: Option<Battery>,
    /// A level below this, in percent, shows that the battery is draining. It is the first level read, or one less
    /// than the level after the latest rise, since a level that is charging wavers by one.
    floor: Option<u8>,
    warned: bool,
    /// When to power off.
    pub deadline: Option<Duration>,
}

impl Gauge {
    /// Takes a reading, and returns whether to warn. A `limit` of 0 never powers off.
    pub fn read(&mut self, battery: Option<Battery>, limit: u8, now: Duration) -> bool {
        let before = std::mem::replace(&mut self.battery, battery);
        self.floor = battery.map(|battery| match before.zip(self.floor) {
            Some((before, _)) if battery.percent > before.percent => battery.percent - 1,
            Some((_, floor)) => floor,
            None => battery.percent,
        });
        let is_empty = limit > 0 && self.is_draining_at(limit);
        self.deadline = is_empty.then(|| self.deadline.unwrap_or(now + GRACE));
        let warn = !self.warned && (is_empty || battery.is_some_and(Battery::is_low));
        let is_still_low = battery.is_some_and(|it| it.charging != Some(true) && it.percent < RECOVERED.max(limit + 1));
        self.warned = warn || (self.warned && is_still_low);
        warn
    }

    /// Whether the battery is down to this level, and is known or seen to be draining.
    fn is_draining_at(&self, limit: u8) -> bool {
        self.battery.zip(self.floor).is_some_and(|(battery, floor)| match battery.charging {
            Some(charging) => !charging && battery.percent <= limit,
            // The fall to the limit proves nothing, for a charger may have been plugged in since. A further one does.
            None => battery.percent < floor.min(limit),
        })
    }

    /// Whether to power off now.
    pub fn is_due(&mut self, now: Duration) -> bool {
        self.deadline.as_mut().filter(|deadline| now >= **deadline).map(|deadline| *deadline = now + RETRY).is_some()
    }
}

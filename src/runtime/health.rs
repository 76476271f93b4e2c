//! Which parts have failed, and keeping the journal and systemd informed.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Timing;
use crate::app::{Event, Part};
use crate::hal::service::{self, Notice};
use crate::hal::{Board, HalError, calendar};

pub struct Health {
    board: Arc<dyn Board>,
    faults: Vec<(Part, HalError)>,
    supply_poll: Duration,
    next_supply_poll: Instant,
    undervoltage: bool,
    watchdog: Option<Duration>,
    last_beat: Option<Instant>,
}

impl Health {
    pub fn new(board: Arc<dyn Board>, timing: Timing) -> Self {
        Self {
            board,
            faults: Vec::new(),
            supply_poll: timing.supply_poll,
            next_supply_poll: Instant::now(),
            undervoltage: false,
            watchdog: service::watchdog(),
            last_beat: None,
        }
    }

    pub fn faults(&self) -> &[(Part, HalError)] {
        &self.faults
    }

    /// Notes how a part stands, and returns whether that is news. Only news is logged: a camera may
    /// be missing for weeks.
    pub fn record(&mut self, part: Part, fault: Option<&HalError>) -> bool {
        if self.faults.iter().find(|known| known.0 == part).map(|known| &known.1) == fault {
            return false;
        }
        self.faults.retain(|known| known.0 != part);
        self.faults.extend(fault.map(|error| (part, error.clone())));
        match fault {
            Some(error) => log::warn!("{} {}", error.problem(), error.remedy()),
            None => log::info!("{part:?}: working again"),
        }
        let status = self.faults.first().map_or("Running".into(), |(_, error)| error.problem());
        service::notify(Notice::Status(&status));
        true
    }

    /// Whether it is time for [`Health::readings`].
    pub fn readings_due(&self) -> bool {
        Instant::now() >= self.next_supply_poll
    }

    /// How the supply, the battery and the date stand.
    pub fn readings(&mut self) -> impl Iterator<Item = Event> + use<> {
        self.next_supply_poll = Instant::now() + self.supply_poll;
        let low = self.board.undervoltage();
        if !std::mem::replace(&mut self.undervoltage, low) && low {
            log::warn!("The supply voltage is too low. Use a stronger power supply or a shorter cable.");
        }
        [Event::Undervoltage(low), Event::Battery(self.board.battery()), Event::Date(calendar::today())].into_iter()
    }

    /// Called by the loop after it has drawn, so that a frozen screen trips the watchdog.
    pub fn beat(&mut self) {
        match (self.last_beat, self.watchdog) {
            // Ready even if the panel failed: systemd would hold up the boot, or the package's
            // installation, for a fault that a restart cannot mend. The status line names it.
            // The watchdog may be running already, since the screen that named a mistake in the settings.
            (None, _) => [Notice::Ready, Notice::Alive].into_iter().for_each(service::notify),
            (Some(last), Some(limit)) if last.elapsed() >= limit / 4 => service::notify(Notice::Alive),
            _ => return,
        }
        self.last_beat = Some(Instant::now());
    }

    pub fn stopping(&self) {
        log::info!("stopping");
        service::notify(Notice::Stopping);
    }
}

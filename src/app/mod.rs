//! The handheld as a state machine. It does no I/O and reads no clock.
//!
//! The runtime's loop: make an [`App`], send [`Event::Loaded`] for each stored file, then pass every event to
//! [`App::update`], carry out the effects, and redraw whenever [`App::screen`] differs from the last one drawn.
//! It waits for the next event no longer than until [`App::next_tick`].

mod event;
mod settings;

use std::sync::Arc;
use std::time::Duration;

pub use event::{Effect, Event, Job, JobId, Outcome, Part, Stored};
pub use settings::Settings;

use crate::sudoku::Grid;
use crate::ui::{Gesture, Key, Keys, Screen};
use crate::vision::Frame;

/// Which puzzle to generate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {}

impl Recipe {
    /// Generates the puzzle.
    pub fn make(self) -> Grid {
        Grid::EMPTY
    }
}

/// Everything that the handheld knows.
pub struct App {
    settings: Settings,
    pressed: Option<Duration>,
    scanning: Option<Arc<Frame>>,
    result: bool,
}

impl App {
    /// A handheld at its viewfinder, at time zero. `seed` decides the puzzles that it generates.
    pub fn new(settings: Settings, _keys: Keys, _seed: u64) -> Self {
        Self { settings, pressed: None, scanning: None, result: false }
    }

    /// The settings in force. A command-line flag that must win over the stored settings is set here after loading.
    pub fn settings_mut(&mut self) -> &mut Settings {
        &mut self.settings
    }

    /// Takes in one event. `now` is the time since the start, and never goes back.
    pub fn update(&mut self, event: Event, now: Duration) -> Vec<Effect> {
        match event {
            Event::Key(Key::Ok, Gesture::Press) if self.result => self.result = false,
            Event::Key(Key::Ok, Gesture::Press) => self.pressed = Some(now),
            Event::Frame { frame, taken } if self.scanning.is_none() && self.pressed.is_some_and(|at| taken >= at) => {
                self.scanning = Some(frame.clone());
                return vec![Effect::Start(JobId(0), Job::Scan(frame))];
            }
            Event::Done(_, outcome) => {
                self.result = true;
                if let (Some(at), Some(frame), Outcome::Scan(scan)) =
                    (self.pressed.take(), self.scanning.take(), outcome)
                {
                    return vec![Effect::Report { scan, frame, elapsed: now - at }];
                }
            }
            _ => {}
        }
        Vec::new()
    }

    /// What the panel should show. Cheap to make and to compare.
    pub fn screen(&self) -> Screen {
        Screen { name: if self.result { "board" } else { "viewfinder" } }
    }

    /// When an [`Event::Tick`] is next wanted, if ever.
    pub fn next_tick(&self) -> Option<Duration> {
        None
    }

    /// Whether something that the person asked for is still pending: a button scan (from the press on, and with a
    /// time limit if no frame comes) or a new puzzle. The viewfinder's own work and animations do not count.
    pub fn busy(&self) -> bool {
        self.pressed.is_some()
    }
}

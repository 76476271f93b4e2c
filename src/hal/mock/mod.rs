//! A simulated board, beneath the real drivers: an SPI bus into an emulated controller, buttons
//! that bounce, and parts that can be made to fail.

mod board;
mod camera;
mod contact;
mod controller;
mod glass;
mod wires;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub use camera::CameraFault;
use contact::Contact;
pub use contact::ContactFault;
use controller::Emulator;

use super::{ButtonSpec, PanelSpec, SAMPLE_PERIOD};
use crate::ui::{Battery, Canvas, Gesture};

/// What is wrong with a simulated board. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Faults {
    pub camera: Option<CameraFault>,
    /// Every SPI write fails once this many more have succeeded.
    pub spi_fails_after: Option<u32>,
    /// Inputs can be neither claimed nor read.
    pub inputs_fail: bool,
    pub undervoltage: bool,
    pub power_off_refused: bool,
}

/// A board with a panel, and a button on every other pin. Clones are handles on the same board.
#[derive(Clone)]
pub struct MockBoard(Arc<Mutex<State>>);

struct State {
    /// The panel as it is built and wired, whatever its driver is told.
    panel: PanelSpec,
    emulator: Emulator,
    claimed: BTreeSet<u8>,
    /// The outputs that are high.
    high: BTreeSet<u8>,
    contacts: BTreeMap<u8, Contact>,
    faults: Faults,
    battery: Option<Battery>,
    bytes_sent: u64,
    cameras_running: usize,
    powered_off: bool,
}

impl MockBoard {
    /// A board that carries this panel.
    pub fn new(panel: &PanelSpec) -> Self {
        Self(Arc::new(Mutex::new(State {
            panel: panel.clone(),
            emulator: Emulator::new(panel.controller),
            claimed: BTreeSet::new(),
            high: BTreeSet::new(),
            contacts: BTreeMap::new(),
            faults: Faults::default(),
            battery: None,
            bytes_sent: 0,
            cameras_running: 0,
            powered_off: false,
        })))
    }

    /// What a person sees on the glass: black while the backlight or the controller is off.
    pub fn glass(&self) -> Canvas {
        let state = self.state();
        glass::view(&state.emulator, &state.panel, state.lit())
    }

    /// Whether the backlight is on.
    pub fn lit(&self) -> bool {
        self.state().lit()
    }

    /// Whether a pin is driven high.
    pub fn is_high(&self, pin: u8) -> bool {
        self.state().high.contains(&pin)
    }

    /// How many bytes have crossed the SPI bus.
    pub fn bytes_sent(&self) -> u64 {
        self.state().bytes_sent
    }

    /// Whether a camera is running.
    pub fn camera_running(&self) -> bool {
        self.state().cameras_running > 0
    }

    /// Whether the board has been told to power off.
    pub fn powered_off(&self) -> bool {
        self.state().powered_off
    }

    /// Breaks or mends parts.
    pub fn inject(&self, change: impl FnOnce(&mut Faults)) {
        change(&mut self.state().faults);
    }

    /// Fits a battery, changes its level, or takes it out.
    pub fn set_battery(&self, battery: Option<Battery>) {
        self.state().battery = battery;
    }

    /// Breaks or mends the button on a pin.
    pub fn inject_contact(&self, pin: u8, fault: Option<ContactFault>) {
        self.state().contacts.entry(pin).or_default().fault = fault;
    }

    /// Starts a whole press or hold, with bounces, as long as buttons set up by `spec` need.
    pub fn operate(&self, pin: u8, gesture: Gesture, spec: &ButtonSpec) {
        self.press_for(pin, if gesture == Gesture::Hold { spec.hold + SAMPLE_PERIOD } else { Duration::ZERO }, spec);
    }

    /// Starts a press that the debouncer takes to last this long.
    pub fn press_for(&self, pin: u8, time: Duration, spec: &ButtonSpec) {
        self.state().contacts.entry(pin).or_default().press_for(time, spec);
    }

    /// Puts a finger on a button, or lifts it.
    pub fn touch(&self, pin: u8, down: bool, spec: &ButtonSpec) {
        self.state().contacts.entry(pin).or_default().touch(down, spec);
    }

    /// Whether a button is still moving, and its pin is being read.
    pub fn moving(&self, pin: u8) -> bool {
        let state = self.state();
        state.claimed.contains(&pin) && state.contacts.get(&pin).is_some_and(Contact::moving)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn lit(&self) -> bool {
        self.panel.backlight.is_none_or(|pin| self.high.contains(&pin) != self.panel.backlight_active_low)
    }
}

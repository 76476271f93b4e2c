//! The simulated board as the drivers see it.

use std::time::Duration;

use super::wires::{MockBus, MockPin};
use super::{MockBoard, camera};
use crate::hal::{Board, Bus, Camera, CameraSpec, HalError, Input, Output, PanelSpec};
use crate::ui::Battery;

impl Board for MockBoard {
    fn name(&self) -> String {
        "a simulated board".into()
    }

    fn spi(&self, panel: &PanelSpec) -> Result<Bus, HalError> {
        Ok(Box::new(MockBus::new(self, panel)))
    }

    fn output(&self, pin: u8, high: bool) -> Result<Output, HalError> {
        let mut output: Output = Box::new(MockPin::claim(self, pin)?);
        output.set_state(high.into())?;
        Ok(output)
    }

    fn input(&self, pin: u8) -> Result<Input, HalError> {
        self.state().check_inputs()?;
        Ok(Box::new(MockPin::claim(self, pin)?))
    }

    /// Passes on the emulator's own clock, so it checks the driver's pauses without anyone waiting.
    fn delay(&self, time: Duration) {
        self.state().emulator.pass(time);
    }

    fn camera(&self, spec: &CameraSpec) -> Result<Box<dyn Camera>, HalError> {
        Ok(Box::new(camera::Fallible::open(self, spec)?))
    }

    fn undervoltage(&self) -> bool {
        self.state().faults.undervoltage
    }

    fn battery(&self) -> Option<Battery> {
        self.state().battery
    }

    fn power_off(&self) -> Result<(), HalError> {
        let mut state = self.state();
        state.powered_off = !state.faults.power_off_refused;
        if state.powered_off { Ok(()) } else { Err(HalError::PowerOff("access denied".into())) }
    }
}

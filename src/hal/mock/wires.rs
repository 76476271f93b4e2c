//! The simulated bus and pins, at the embedded-hal traits.

use embedded_hal::digital::{self, InputPin, OutputPin};
use embedded_hal::spi::{self, Operation, SpiDevice};

use super::{MockBoard, State};
use crate::hal::{HalError, PanelSpec, SPI_WRITE_LIMIT};

pub struct MockBus {
    board: MockBoard,
    /// On another chip select, writes succeed and reach nothing.
    selects_panel: bool,
    mode: u8,
}

impl MockBus {
    pub fn new(board: &MockBoard, spec: &PanelSpec) -> Self {
        Self {
            board: board.clone(),
            selects_panel: board.state().panel.spi_device == spec.spi_device,
            mode: spec.spi_mode,
        }
    }

    fn deliver(&self, state: &mut State, bytes: &[u8]) -> Result<(), String> {
        if let Some(left) = &mut state.faults.spi_fails_after {
            *left = left.checked_sub(1).ok_or("Input/output error")?;
        }
        if matches!(self.mode, 1 | 2) {
            return Err(format!("the controller reads on the rising edge, which SPI mode {} does not", self.mode));
        }
        state.bytes_sent += bytes.len() as u64;
        match (self.selects_panel, state.high.contains(&state.panel.dc)) {
            (false, _) => Ok(()),
            (true, false) => bytes.iter().try_for_each(|&command| state.emulator.command(command)),
            (true, true) => state.emulator.data(bytes),
        }
    }
}

impl spi::ErrorType for MockBus {
    type Error = HalError;
}

impl SpiDevice for MockBus {
    fn transaction(&mut self, operations: &mut [Operation<'_, u8>]) -> Result<(), HalError> {
        let mut state = self.board.state();
        let mut length = 0;
        for operation in operations {
            let Operation::Write(bytes) = operation else {
                return Err(HalError::Spi("the panel has no line to answer on".into()));
            };
            length += bytes.len();
            if length > SPI_WRITE_LIMIT {
                return Err(HalError::Spi("Message too long".into()));
            }
            self.deliver(&mut state, bytes).map_err(HalError::Spi)?;
        }
        Ok(())
    }
}

pub struct MockPin {
    board: MockBoard,
    pin: u8,
}

impl MockPin {
    pub fn claim(board: &MockBoard, pin: u8) -> Result<Self, HalError> {
        let free = board.state().claimed.insert(pin);
        if free { Ok(Self { board: board.clone(), pin }) } else { Err(HalError::PinBusy(pin)) }
    }

    fn drive(&self, high: bool) -> Result<(), HalError> {
        let mut state = self.board.state();
        if high {
            state.high.insert(self.pin);
        } else {
            state.high.remove(&self.pin);
        }
        if state.panel.reset == Some(self.pin) {
            state.emulator.hold_in_reset(!high);
        }
        Ok(())
    }
}

impl Drop for MockPin {
    fn drop(&mut self) {
        self.board.state().claimed.remove(&self.pin);
    }
}

impl digital::ErrorType for MockPin {
    type Error = HalError;
}

impl OutputPin for MockPin {
    fn set_low(&mut self) -> Result<(), HalError> {
        self.drive(false)
    }

    fn set_high(&mut self) -> Result<(), HalError> {
        self.drive(true)
    }
}

impl InputPin for MockPin {
    fn is_high(&mut self) -> Result<bool, HalError> {
        self.is_low().map(|low| !low)
    }

    fn is_low(&mut self) -> Result<bool, HalError> {
        let mut state = self.board.state();
        state.check_inputs()?;
        Ok(state.contacts.entry(self.pin).or_default().closed())
    }
}

impl State {
    pub(super) fn check_inputs(&self) -> Result<(), HalError> {
        if self.faults.inputs_fail { Err(HalError::Gpio("Input/output error".into())) } else { Ok(()) }
    }
}

//! The GPIO header: through rppal, or through the kernel's character device where rppal fails.
//!
//! rppal is retired. It knows no board after the Pi 5, and it gives up at the first gap in the
//! numbers of the GPIO chips, which on some Pi 5 kernels start at 11.

use std::fmt;
use std::path::{Path, PathBuf};

use embedded_hal::digital::{ErrorType, InputPin, OutputPin};
use gpiocdev::line::{Bias, Value};
use gpiocdev::{Chip, Request};
use rppal::gpio::{self, Gpio};

use crate::hal::{HalError, Input, Output};

/// The label of the header's chip on a Pi 3 or Zero 2 W, a Pi 4, and a Pi 5.
const HEADER_LABELS: [&str; 3] = ["pinctrl-bcm2835", "pinctrl-bcm2711", "pinctrl-rp1"];
const SPI_MISO: u8 = 9;

pub enum Header {
    Rppal(Gpio),
    Chip(PathBuf),
}

impl Header {
    pub fn open() -> Result<Self, HalError> {
        Gpio::new().map(Self::Rppal).or_else(|error| find_chip().map(Self::Chip).ok_or_else(|| from_rppal(error)))
    }

    pub fn output(&self, number: u8, high: bool) -> Result<Output, HalError> {
        match self {
            Self::Rppal(gpio) => {
                let pin = gpio.get(number).map_err(from_rppal)?;
                let mut pin = if high { pin.into_output_high() } else { pin.into_output_low() };
                // A backlight must stay off once released; a pin borrowed from SPI goes back to it.
                pin.set_reset_on_drop(number == SPI_MISO);
                Ok(Box::new(Rppal(pin)))
            }
            Self::Chip(chip) => Ok(Box::new(Line::claim(chip, number, |line| line.as_output(value(high)))?)),
        }
    }

    pub fn input(&self, number: u8) -> Result<Input, HalError> {
        match self {
            Self::Rppal(gpio) => Ok(Box::new(Rppal(gpio.get(number).map_err(from_rppal)?.into_input_pullup()))),
            Self::Chip(chip) => {
                Ok(Box::new(Line::claim(chip, number, |line| line.as_input().with_bias(Bias::PullUp))?))
            }
        }
    }
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rppal(_) => f.write_str("rppal"),
            Self::Chip(path) => path.display().fmt(f),
        }
    }
}

fn find_chip() -> Option<PathBuf> {
    let label = |path: &PathBuf| Chip::from_path(path).and_then(|chip| chip.info()).map(|info| info.label);
    gpiocdev::chip::chips()
        .ok()?
        .into_iter()
        .find(|path| label(path).is_ok_and(|label| HEADER_LABELS.contains(&&*label)))
}

fn from_rppal(error: gpio::Error) -> HalError {
    match error {
        gpio::Error::PermissionDenied(path) => HalError::Denied { path: path.into(), group: "gpio" },
        gpio::Error::PinUsed(pin) => HalError::PinBusy(pin),
        other => failed(other),
    }
}

fn failed(error: impl ToString) -> HalError {
    HalError::Gpio(error.to_string())
}

fn value(high: bool) -> Value {
    if high { Value::Active } else { Value::Inactive }
}

/// A pin of rppal's, which keeps its mode and pull-up only while it lives.
struct Rppal<P>(P);

impl<P> ErrorType for Rppal<P> {
    type Error = HalError;
}

impl OutputPin for Rppal<gpio::OutputPin> {
    fn set_low(&mut self) -> Result<(), HalError> {
        self.0.set_low();
        Ok(())
    }

    fn set_high(&mut self) -> Result<(), HalError> {
        self.0.set_high();
        Ok(())
    }
}

impl InputPin for Rppal<gpio::InputPin> {
    fn is_high(&mut self) -> Result<bool, HalError> {
        Ok(self.0.is_high())
    }

    fn is_low(&mut self) -> Result<bool, HalError> {
        Ok(self.0.is_low())
    }
}

/// A line of the character device.
struct Line(Request);

type Builder = gpiocdev::request::Builder;

impl Line {
    fn claim(chip: &Path, pin: u8, set_up: impl FnOnce(&mut Builder) -> &mut Builder) -> Result<Self, HalError> {
        let request = set_up(Request::builder().on_chip(chip).with_consumer("sudokam").with_line(pin.into())).request();
        request.map(Self).map_err(|error| {
            let used = Chip::from_path(chip).and_then(|chip| chip.line_info(pin.into())).is_ok_and(|line| line.used);
            // A pin that SPI holds is refused without always being marked as used.
            if used || pin == SPI_MISO { HalError::PinBusy(pin) } else { failed(error) }
        })
    }
}

impl ErrorType for Line {
    type Error = HalError;
}

impl OutputPin for Line {
    fn set_low(&mut self) -> Result<(), HalError> {
        self.0.set_lone_value(value(false)).map_err(failed)
    }

    fn set_high(&mut self) -> Result<(), HalError> {
        self.0.set_lone_value(value(true)).map_err(failed)
    }
}

impl InputPin for Line {
    fn is_high(&mut self) -> Result<bool, HalError> {
        Ok(self.0.lone_value().map_err(failed)? == value(true))
    }

    fn is_low(&mut self) -> Result<bool, HalError> {
        self.is_high().map(|high| !high)
    }
}

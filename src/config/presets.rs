//! The panels that work by name.

use std::str::FromStr;
use std::time::Duration;

use crate::hal::{ButtonSpec, Controller, PanelSpec, Rotation};
use crate::ui::{HOLD, Key};

/// A display board, or a bare module wired as the build guide shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Preset {
    /// Waveshare 1.3" LCD HAT.
    #[default]
    Waveshare13,
    /// Pimoroni Display HAT Mini.
    DisplayHatMini,
    /// Adafruit Mini PiTFT 1.3".
    MiniPitft,
    /// Adafruit PiTFT 2.8".
    Pitft28,
    /// A bare 240x240 module and one button.
    St7789,
    /// A bare 320x240 module and one button.
    Ili9341,
}

impl Preset {
    pub const ALL: [Self; 6] =
        [Self::Waveshare13, Self::DisplayHatMini, Self::MiniPitft, Self::Pitft28, Self::St7789, Self::Ili9341];

    /// Its name in the configuration and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Waveshare13 => "waveshare-1.3",
            Self::DisplayHatMini => "display-hat-mini",
            Self::MiniPitft => "mini-pitft",
            Self::Pitft28 => "pitft-2.8",
            Self::St7789 => "st7789",
            Self::Ili9341 => "ili9341",
        }
    }

    /// No preset has an offset: mipidsi itself shifts a short glass that is rotated.
    pub fn panel(self) -> PanelSpec {
        let st7789 = PanelSpec {
            controller: Controller::St7789,
            height: 240,
            offset: 0,
            rotation: Rotation::Deg0,
            mirrored: false,
            inverted: true,
            bgr: false,
            spi_device: "/dev/spidev0.0".into(),
            spi_hz: 32_000_000,
            spi_mode: 0,
            dc: 25,
            reset: Some(27),
            backlight: Some(24),
            backlight_active_low: false,
            lamp: Vec::new(),
        };
        let ili9341 = PanelSpec {
            controller: Controller::Ili9341,
            height: 320,
            rotation: Rotation::Deg90,
            mirrored: true,
            inverted: false,
            bgr: true,
            ..st7789.clone()
        };
        match self {
            Self::Waveshare13 => PanelSpec { rotation: Rotation::Deg90, spi_hz: 40_000_000, ..st7789 },
            Self::DisplayHatMini => PanelSpec {
                height: 320,
                rotation: Rotation::Deg270,
                spi_device: "/dev/spidev0.1".into(),
                spi_hz: 60_000_000,
                dc: 9,
                reset: None,
                backlight: Some(13),
                lamp: vec![17, 27, 22],
                ..st7789
            },
            Self::MiniPitft => PanelSpec { spi_hz: 40_000_000, reset: None, backlight: Some(22), ..st7789 },
            Self::Pitft28 => PanelSpec { reset: None, backlight: Some(18), ..ili9341 },
            Self::St7789 => st7789,
            Self::Ili9341 => ili9341,
        }
    }

    pub fn buttons(self) -> ButtonSpec {
        use Key::{Back, Down, Left, Ok, Right, Up};
        let pins = match self {
            Self::Waveshare13 => {
                vec![(Ok, 21), (Ok, 13), (Back, 20), (Back, 16), (Up, 6), (Down, 19), (Left, 5), (Right, 26)]
            }
            Self::DisplayHatMini => vec![(Ok, 5), (Back, 6), (Up, 16), (Down, 24)],
            Self::MiniPitft => vec![(Ok, 23), (Back, 24)],
            Self::Pitft28 => vec![(Ok, 17), (Back, 27), (Up, 22), (Down, 23)],
            Self::St7789 | Self::Ili9341 => vec![(Ok, 21)],
        };
        ButtonSpec { pins, debounce: Duration::from_millis(20), hold: HOLD }
    }
}

/// A word that names no preset.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the panels are {}", Preset::ALL.map(Preset::name).join(", "))]
pub struct UnknownPreset;

impl FromStr for Preset {
    type Err = UnknownPreset;

    fn from_str(name: &str) -> Result<Self, UnknownPreset> {
        Self::ALL.into_iter().find(|preset| preset.name().eq_ignore_ascii_case(name)).ok_or(UnknownPreset)
    }
}

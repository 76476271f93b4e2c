//! The `[panel]` and `[buttons]` sections, which share out the pins.

use std::time::Duration;

use super::Config;
use super::table::{Mistake, Section, Value};
use crate::hal::{Controller, PanelSpec, Rotation};
use crate::ui::Key;

pub fn read(mut panel: Section<'_>, mut buttons: Section<'_>, config: &mut Config) -> Result<(), Mistake> {
    let mut pins = Pins::default();
    let spec = &mut config.panel;
    read_glass(&mut panel, spec)?;
    let device = panel.get("spi_device");
    if let Some(device) = device {
        spec.spi_device = device.text()?.into();
    }
    pins.reserve_spi(spec, device);
    panel.set("spi_mhz", &mut spec.spi_hz, |value| value.number(1..=100).map(|mhz: u32| mhz * 1_000_000))?;
    panel.set("spi_mode", &mut spec.spi_mode, |value| match value.number(0..=3) {
        Ok(mode @ (0 | 3)) => Ok(mode),
        _ => Err(value.must_be("0 or 3")),
    })?;
    spec.dc = pins.assign(&mut panel, "dc", vec![spec.dc], |value| Ok(vec![pin(value)?]))?[0];
    for (key, setting) in [("reset", &mut spec.reset), ("backlight", &mut spec.backlight)] {
        let read = |value: Value<'_>| if value.is("none") { Ok(Vec::new()) } else { Ok(vec![pin(value)?]) };
        *setting = pins.assign(&mut panel, key, Vec::from_iter(*setting), read)?.pop();
    }
    panel.set("backlight_active_low", &mut spec.backlight_active_low, Value::flag)?;
    panel.finish()?;

    let spec = &mut config.buttons;
    let preset = std::mem::take(&mut spec.pins);
    for key in Key::ALL {
        let default = preset.iter().filter(|wired| wired.0 == key).map(|wired| wired.1).collect();
        let assigned = pins.assign(&mut buttons, key.name(), default, |value| button_pins(key, value))?;
        spec.pins.extend(assigned.into_iter().map(|pin| (key, pin)));
    }
    buttons.set("debounce_ms", &mut spec.debounce, |value| value.number(10..=100).map(Duration::from_millis))?;
    buttons.set("hold_ms", &mut spec.hold, |value| value.number(250..=5000).map(Duration::from_millis))?;
    buttons.finish()?;
    // The owner may have given one of its pins another job.
    config.panel.lamp.retain(|&pin| pins.0.iter().all(|used| used.pin != pin));
    pins.check(config.preset.name())
}

fn read_glass(panel: &mut Section<'_>, spec: &mut PanelSpec) -> Result<(), Mistake> {
    let controllers = [("st7789", Controller::St7789), ("ili9341", Controller::Ili9341)];
    panel.set("controller", &mut spec.controller, |value| value.choice(&controllers))?;
    panel.set("height", &mut spec.height, |value| value.number(240..=PanelSpec::MEMORY_ROWS))?;
    panel.set("offset", &mut spec.offset, |value| value.number(0..=PanelSpec::MEMORY_ROWS - spec.height))?;
    panel.set("rotation", &mut spec.rotation, |value| {
        let rotation = value.number(0..=270).ok().and_then(|degrees| Rotation::try_from_degree(degrees).ok());
        rotation.ok_or_else(|| value.must_be("0, 90, 180 or 270"))
    })?;
    panel.set("mirrored", &mut spec.mirrored, Value::flag)?;
    panel.set("inverted", &mut spec.inverted, Value::flag)?;
    panel.set("colour_order", &mut spec.bgr, |value| value.choice(&[("rgb", false), ("bgr", true)]))
}

fn pin(value: Value<'_>) -> Result<u8, Mistake> {
    value.number(0..=27).map_err(|_| value.must_be("a BCM GPIO number from 0 to 27, not a place on the header"))
}

fn button_pins(key: Key, value: Value<'_>) -> Result<Vec<u8>, Mistake> {
    let items = if value.is("none") { Vec::new() } else { value.items() };
    if key == Key::Ok && items.is_empty() {
        return Err(value.must_be("a pin: every device needs this button"));
    }
    items.into_iter().map(pin).collect()
}

/// A pin and what it is for.
struct Use {
    pin: u8,
    user: String,
    /// Where the file says so; `None` if the preset does.
    at: Option<usize>,
}

#[derive(Default)]
struct Pins(Vec<Use>);

impl Pins {
    /// The pins of a key: the file's if it has any, or else the preset's.
    fn assign<'a>(
        &mut self,
        section: &mut Section<'a>,
        key: &'static str,
        preset: Vec<u8>,
        read: impl FnOnce(Value<'a>) -> Result<Vec<u8>, Mistake>,
    ) -> Result<Vec<u8>, Mistake> {
        let value = section.get(key);
        let pins = value.map_or(Ok(preset), read)?;
        self.0.extend(pins.iter().map(|&pin| Use { pin, user: format!("`{key}`"), at: value.map(Value::at) }));
        Ok(pins)
    }

    /// The kernel drives these. A panel never answers, so the bus's input pin is free.
    fn reserve_spi(&mut self, spec: &PanelSpec, device: Option<Value<'_>>) {
        let pins = match spec.spi_device.to_str() {
            Some("/dev/spidev0.0") => [10, 11, 8],
            Some("/dev/spidev0.1") => [10, 11, 7],
            Some("/dev/spidev1.0") => [20, 21, 18],
            Some("/dev/spidev1.1") => [20, 21, 17],
            Some("/dev/spidev1.2") => [20, 21, 16],
            _ => return,
        };
        let lines = pins.into_iter().zip(["data", "clock", "chip select"]);
        self.0.extend(lines.map(|(pin, line)| Use {
            pin,
            user: format!("the SPI {line} line"),
            at: device.map(Value::at),
        }));
    }

    /// Blames the later of two uses of a pin. The preset's come before the file's, and never clash.
    fn check(mut self, preset: &str) -> Result<(), Mistake> {
        self.0.sort_by_key(|used| used.at);
        for (place, second) in self.0.iter().enumerate() {
            if let Some(first) = self.0[..place].iter().find(|first| first.pin == second.pin) {
                let origin = if first.at.is_none() { format!(" in the {preset} preset") } else { String::new() };
                let problem =
                    format!("GPIO {} is used twice: for {}, and for {}{origin}", first.pin, second.user, first.user);
                return Err(Mistake { at: second.at.unwrap_or(0), problem });
            }
        }
        Ok(())
    }
}

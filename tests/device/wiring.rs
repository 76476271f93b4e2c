//! The build guide's picture and tables, made from the presets. `SUDOKAM_BLESS=1` redraws the picture.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use sudokam::internal::config::Preset;
use sudokam::internal::hal::PanelSpec;
use sudokam::internal::ui::Key;

/// What each pin of the header is, from pin 1 on. A number is a GPIO.
const HEADER: &str = "3.3V 5V 2 5V 3 GND 4 14 GND 15 17 18 27 GND 22 23 3.3V 24 10 GND \
                      9 25 11 8 GND 7 0 1 5 GND 6 12 13 GND 19 16 26 20 GND 21";
/// In pixels: the middle of the picture, the first row of pins, and the distance between two rows.
const MIDDLE: i32 = 380;
const TOP: i32 = 84;
const PITCH: i32 = 26;

/// A part's name, and the colour of its wires.
type Part = (&'static str, &'static str);
const DISPLAY: Part = ("Display", "#1558b0");
const BUTTON: Part = ("Button", "#7b2fa8");
const GAUGE: Part = ("Gauge", "#17703a");
const CHARGER: Part = ("PowerBoost", "#b3261e");

struct Wire {
    part: Part,
    /// What the part calls its end.
    label: &'static str,
    /// The place on the header, from 1 to 40.
    pin: usize,
}

fn signal(pin: usize) -> String {
    let name = HEADER.split(' ').nth(pin - 1).unwrap();
    if name.parse::<u8>().is_ok() { format!("GPIO {name}") } else { name.to_owned() }
}

fn chip_select(panel: &PanelSpec) -> u8 {
    match panel.spi_device.to_str().unwrap() {
        "/dev/spidev0.0" => 8,
        "/dev/spidev0.1" => 7,
        other => panic!("the guide knows no {other}"),
    }
}

/// Every wire of the handheld that the guide builds.
fn wires() -> Vec<Wire> {
    let gpio = |number: u8| (1..=40).find(|&pin| signal(pin) == format!("GPIO {number}")).unwrap();
    let (panel, buttons) = (Preset::St7789.panel(), Preset::St7789.buttons());
    let [(Key::Ok, button)] = buttons.pins[..] else { panic!("the guide wires one button") };
    let wires = [
        (DISPLAY, "VCC", 17),
        (DISPLAY, "GND", 20),
        (DISPLAY, "SDA, DIN or MOSI", gpio(10)),
        (DISPLAY, "SCL, CLK or SCK", gpio(11)),
        (DISPLAY, "CS", gpio(chip_select(&panel))),
        (DISPLAY, "DC", gpio(panel.dc)),
        (DISPLAY, "RES or RST", gpio(panel.reset.unwrap())),
        (DISPLAY, "BLK or BL", gpio(panel.backlight.unwrap())),
        (BUTTON, "one leg", gpio(button)),
        (BUTTON, "the other leg", 39),
        (GAUGE, "VIN", 1),
        (GAUGE, "GND", 9),
        (GAUGE, "SDA", gpio(2)),
        (GAUGE, "SCL", gpio(3)),
        (CHARGER, "5V", 4),
        (CHARGER, "GND", 6),
    ];
    wires.into_iter().map(|(part, label, pin)| Wire { part, label, pin }).collect()
}

struct Drawing(String);

impl Drawing {
    fn text(&mut self, (x, y): (i32, i32), anchor: &str, colour: &str, text: &str) {
        writeln!(self.0, r#"<text x="{x}" y="{}" text-anchor="{anchor}" fill="{colour}">{text}</text>"#, y + 5)
            .unwrap();
    }

    fn line(&mut self, (from, to): (i32, i32), y: i32, colour: &str) {
        writeln!(self.0, r#"<path d="M{from} {y}H{to}" stroke="{colour}" stroke-width="3"/>"#).unwrap();
    }

    /// A box of this width around its middle, with white text.
    fn label(&mut self, (x, y): (i32, i32), width: i32, colour: &str, text: &str) {
        let (left, top) = (x - width / 2, y - 11);
        writeln!(self.0, r#"<rect x="{left}" y="{top}" width="{width}" height="22" rx="6" fill="{colour}"/>"#).unwrap();
        self.text((x, y), "middle", "#fff", text);
    }

    /// A pin with its number and its signal, and the wire that leaves it, if any.
    fn pin(&mut self, pin: usize, wire: Option<&Wire>) {
        let (side, y) = (if pin % 2 == 1 { -1 } else { 1 }, TOP + PITCH * ((pin as i32 - 1) / 2));
        let x = |distance: i32| MIDDLE + side * distance;
        let colour = wire.map_or("#767676", |wire| wire.part.1);
        self.label((x(15), y), 26, colour, &pin.to_string());
        self.text((x(34), y), if side < 0 { "end" } else { "start" }, colour, &signal(pin));
        if let Some(wire) = wire {
            self.line((x(100), x(150)), y, colour);
            self.label((x(255), y), 210, colour, &format!("{}: {}", wire.part.0, wire.label));
        }
    }

    /// The connections that do not reach the header.
    fn battery(&mut self, y: i32) {
        self.text((MIDDLE, y), "middle", "#222", "Off the header");
        let y = y + 44;
        for (span, words) in [((140, 230), "JST plug"), ((320, 420), "JST cable"), ((530, 640), "EN, GND")] {
            self.line(span, y, "#222");
            self.text(((span.0 + span.1) / 2, y - 14), "middle", "#222", words);
        }
        self.label((80, y), 120, "#222", "3.7 V cell");
        self.label((275, y), 90, GAUGE.1, GAUGE.0);
        self.label((475, y), 110, CHARGER.1, CHARGER.0);
        self.label((690, y), 100, "#222", "Switch");
    }
}

fn picture(wires: &[Wire]) -> String {
    let (width, height) = (2 * MIDDLE, TOP + 20 * PITCH + 90);
    let mut drawing = Drawing(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"sans-serif\" font-size=\"14\">\n<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n"
    ));
    drawing.text(
        (MIDDLE, 24),
        "middle",
        "#222",
        &format!("The Pi's header from above, for the preset {}", Preset::St7789.name()),
    );
    drawing.text(
        (MIDDLE, 46),
        "middle",
        "#222",
        "Pin 1 is at the SD card's end, and the even pins run along the board's edge",
    );
    (1..=40).for_each(|pin| drawing.pin(pin, wires.iter().find(|wire| wire.pin == pin)));
    drawing.battery(TOP + 20 * PITCH + 14);
    drawing.0 + "</svg>\n"
}

fn doc(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(name)
}

#[test]
fn no_two_wires_share_a_pin_and_power_goes_where_it_should() {
    let wires = wires();
    assert_eq!(wires.iter().map(|wire| wire.pin).collect::<BTreeSet<_>>().len(), wires.len());
    for Wire { label, pin, .. } in wires {
        let expected = match label {
            "VCC" | "VIN" => "3.3V",
            "the other leg" => "GND",
            "GND" | "5V" => label,
            _ => "GPIO",
        };
        assert!(signal(pin).starts_with(expected), "{label} is on {}", signal(pin));
    }
}

#[test]
fn the_guides_picture_is_the_presets() {
    let (file, picture) = (doc("images/wiring.svg"), picture(&wires()));
    if std::env::var_os("SUDOKAM_BLESS").is_some() {
        fs::write(&file, &picture).unwrap();
    }
    assert!(fs::read_to_string(file).unwrap().lines().eq(picture.lines()), "redraw it with SUDOKAM_BLESS=1");
}

#[test]
fn the_guides_table_has_each_presets_pins() {
    let guide = fs::read_to_string(doc("build-guide.md")).unwrap().replace(' ', "");
    for preset in Preset::ALL {
        let (panel, buttons) = (preset.panel(), preset.buttons());
        let lines = [Some(chip_select(&panel)), Some(panel.dc), panel.reset, panel.backlight].map(Vec::from_iter);
        let keys = [Key::Ok, Key::Back, Key::Up, Key::Down, Key::Left, Key::Right]
            .map(|key| buttons.pins.iter().filter(|wired| wired.0 == key).map(|wired| wired.1).collect());
        let cell = |pins: &Vec<u8>| pins.iter().map(u8::to_string).collect::<Vec<_>>().join(",") + "|";
        let row = format!("|`{}`|{}", preset.name(), lines.iter().chain(&keys).map(cell).collect::<String>());
        assert!(guide.contains(&row), "the guide lacks {row}");
    }
}

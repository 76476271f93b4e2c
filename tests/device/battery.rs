//! The battery, from made-up `power_supply` folders to the mock board's shutdown.

use sudokam::internal::config::Preset;
use sudokam::internal::hal::battery;
use sudokam::internal::ui::Battery;

use crate::support::{config, simulator};

/// Each supply is its attributes, as `name=value` separated by commas.
fn read(supplies: &[&str]) -> Option<(u8, Option<bool>)> {
    let sysfs = tempfile::tempdir().unwrap();
    for (number, supply) in supplies.iter().enumerate() {
        let folder = sysfs.path().join(format!("class/power_supply/{number}"));
        std::fs::create_dir_all(&folder).unwrap();
        for (name, value) in supply.split(',').filter_map(|attribute| attribute.split_once('=')) {
            std::fs::write(folder.join(name), format!("{value}\n")).unwrap();
        }
    }
    battery::read(sysfs.path()).map(|Battery { percent, charging }| (percent, charging))
}

#[test]
fn only_a_battery_that_powers_the_machine_counts() {
    let (mouse, mains) = ("type=Battery,scope=Device,capacity=2,status=Discharging", "type=Mains,online=1");
    assert_eq!(read(&[]), None);
    assert_eq!(read(&[mouse, mains, "type=Battery,present=0,capacity=0", "type=Battery,capacity=?"]), None);
    assert_eq!(read(&[mouse, "type=Battery,capacity=41,status=Discharging"]), Some((41, Some(false))));
    assert_eq!(read(&["type=Battery,capacity=103,status=Full"]), Some((100, Some(true))));
    assert_eq!(read(&["type=Battery,charge_now=500,charge_full=2000,status=Unknown"]), Some((25, None)));
    assert_eq!(read(&[mains, "type=Battery,energy_now=1,energy_full=50"]), Some((2, Some(true))));
}

#[test]
fn the_boards_battery_reaches_the_panel() {
    let sim = simulator(&config(Preset::St7789));
    sim.run("battery 12").unwrap();
    let words = sim.words().unwrap();
    assert!(["12%", "Battery low"].iter().all(|text| words.iter().any(|word| word == text)), "{words:?}");
}

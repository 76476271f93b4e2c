//! A battery that runs down.

use super::rig::Rig;
use super::scans;
use crate::app::{Effect, Event, Stored};
use crate::hal::battery;
use crate::ui::{Battery, Keys};

fn level(rig: &mut Rig, percent: u8, charging: bool) {
    rig.send(Event::Battery(Some(Battery { percent, charging: Some(charging) })));
}

fn shutdowns(rig: &Rig) -> usize {
    rig.count(|effect| matches!(effect, Effect::PowerOff))
}

#[test]
fn the_level_shows_and_a_low_one_warns_once() {
    let mut rig = Rig::new(Keys::ONE);
    rig.film(scans::clean(), 1);
    level(&mut rig, 100, true);
    rig.see("battery-full");
    level(&mut rig, 16, false);
    assert_eq!(rig.app.screen().banner, None);
    level(&mut rig, 15, false);
    assert_eq!(rig.app.screen().banner.unwrap().title, "Battery low");
    rig.see("battery-low");
    rig.scan(scans::clean());
    [16, 14].into_iter().for_each(|percent| level(&mut rig, percent, false));
    assert_eq!(rig.app.screen().banner, None);
    rig.see("battery-low-solved");
}

#[test]
fn an_empty_battery_saves_the_game_and_then_powers_off() {
    let mut rig = Rig::new(Keys::ONE);
    rig.scan(scans::clean());
    rig.act("More");
    rig.choose("Play it here");
    level(&mut rig, 5, false);
    rig.effects.clear();
    rig.wait(10_000);
    assert!(matches!(rig.effects[..], [Effect::Save(Stored::Game, _), Effect::PowerOff]));
    assert_eq!(rig.words().title, "Battery empty");
    rig.see("battery-empty");
    rig.wait(60_000);
    assert_eq!(shutdowns(&rig), 2);
}

#[test]
fn it_powers_off_while_asleep_but_not_for_a_dip_on_a_charger_or_when_told_never_to() {
    let mut rig = Rig::new(Keys::ONE);
    for (percent, charging) in [(6, false), (0, true)] {
        level(&mut rig, 4, false);
        rig.wait(9000);
        level(&mut rig, percent, charging);
        rig.wait(200_000);
    }
    rig.app.settings_mut().battery_off_percent = 0;
    level(&mut rig, 0, false);
    rig.wait(200_000);
    assert_eq!((shutdowns(&rig), rig.name()), (0, "blank"));
    rig.app.settings_mut().battery_off_percent = 5;
    level(&mut rig, 3, false);
    rig.wait(10_000);
    assert_eq!(shutdowns(&rig), 1);
}

/// Gives a made-up `power_supply` folder each level for a minute, and returns the level at which the device powers off.
fn powers_off_at(status: &str, charger_online: Option<u8>, levels: &[u8]) -> Option<u8> {
    let (sysfs, mut rig) = (tempfile::tempdir().unwrap(), Rig::new(Keys::ONE));
    let set = |supply: &str, attribute: &str, value: &dyn ToString| {
        let folder = sysfs.path().join("class/power_supply").join(supply);
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::write(folder.join(attribute), value.to_string() + "\n").unwrap();
    };
    set("battery", "type", &"Battery");
    set("battery", "status", &status);
    if let Some(online) = charger_online {
        set("AC0", "type", &"Mains");
        set("AC0", "online", &online);
    }
    levels.iter().copied().find(|level| {
        set("battery", "capacity", level);
        rig.send(Event::Battery(battery::read(sysfs.path())));
        rig.wait(60_000);
        shutdowns(&rig) > 0
    })
}

#[test]
fn a_gauge_that_does_not_know_powers_off_only_when_its_level_is_seen_to_fall() {
    let cases: [(&str, &[u8], Option<u8>); 7] = [
        ("switched on while charging from empty", &[0, 0, 1, 2, 3, 4, 5, 6], None),
        ("wavering as it charges", &[3, 4, 3, 4, 5, 4, 5, 6, 5, 6], None),
        ("plugged in at the limit", &[7, 6, 5, 5, 5, 6], None),
        ("running down", &[7, 6, 5, 4, 3], Some(4)),
        ("dropping at once", &[30, 2], Some(2)),
        ("switched on nearly empty", &[3, 3, 2, 1], Some(2)),
        ("unplugged after a little charge", &[1, 2, 3, 4, 3, 2, 1], Some(2)),
    ];
    for (case, levels, expected) in cases {
        assert_eq!(powers_off_at("Unknown", None, levels), expected, "{case}");
    }
}

#[test]
fn a_status_or_a_charger_settles_it_unless_they_disagree() {
    assert_eq!(powers_off_at("Discharging", None, &[6, 5, 4]), Some(5));
    assert_eq!(powers_off_at("Unknown", Some(0), &[6, 5, 4]), Some(5));
    assert_eq!(powers_off_at("Charging", None, &[4, 4, 3]), None);
    assert_eq!(powers_off_at("Unknown", Some(1), &[4, 4, 3]), None);
    assert_eq!(powers_off_at("Discharging", Some(1), &[4, 4, 4]), None);
    assert_eq!(powers_off_at("Discharging", Some(1), &[4, 4, 3]), Some(3));
}

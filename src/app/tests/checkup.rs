//! The check of the device, in the menu.

use super::rig::{Rig, on_every_board};
use crate::app::{Event, Kiosk, Part, Stored};
use crate::config::{Config, Preset};
use crate::hal::HalError;
use crate::hal::mock::MockBoard;
use crate::language::Phrase;
use crate::runtime::checkup::Checkup;
use crate::ui::{Battery, Keys};
use crate::vision::Frame;

/// What the runtime tells the application of a sound device, or of one where everything but the camera has failed.
fn findings(is_sound: bool) -> Event {
    let mut config = Config::new(Preset::DisplayHatMini);
    config.storage.state_dir = Some("state".into());
    let mut checkup = Checkup::new(&MockBoard::new(&config.panel), &config);
    let frame = Frame::from_luma(64, 48, vec![0; 64 * 48]).unwrap().into();
    checkup.observe(&Event::Frame { frame, taken: Default::default() });
    if is_sound {
        checkup.observe(&Event::Battery(Some(Battery { percent: 50, charging: None })));
        return Event::Findings(checkup.news(&[]).unwrap().0);
    }
    checkup.observe(&Event::Undervoltage(true));
    checkup.observe(&Event::SaveFailed(Stored::Game, Phrase::new("file-unwritable")));
    checkup.scanner_broke("it hung");
    let faults = [(Part::Panel, HalError::PinBusy(9)), (Part::Buttons, HalError::PinBusy(5))];
    Event::Findings(checkup.news(&faults).unwrap().0)
}

#[test]
fn failed_parts_come_first_and_each_finding_can_be_read() {
    for (is_sound, first) in [(true, "Camera"), (false, "Display")] {
        on_every_board(|mut rig| {
            rig.send(findings(is_sound));
            rig.act("Menu");
            rig.choose("Check the device");
            rig.see(&format!("checkup-{is_sound}"));
            assert_eq!(rig.items()[0], first);
            // The board's name is the same in every language.
            for part in rig.items().into_iter().filter(|item| item != "Back" && item != "Board") {
                rig.choose(&part);
                assert_eq!(rig.words().title, part);
                rig.see(&format!("checkup-{is_sound}-{part}"));
                rig.act("Back");
                assert_eq!(rig.menu().items[rig.menu().selected].label, part);
            }
            rig.choose("Back");
            assert_eq!(rig.menu().title, "sudokam");
        });
    }
}

#[test]
fn in_a_kiosk_only_the_operator_sees_it() {
    let mut rig = Rig::new(Keys::ONE);
    rig.app.settings_mut().kiosk = Kiosk { enabled: true, code: Some("1234".into()), ..Kiosk::default() };
    rig.send(findings(true));
    rig.act("Menu");
    assert!(!rig.items().contains(&"Check the device".to_owned()));
    ["Operator", "1", "2", "3", "4", "Check the device", "Camera"].into_iter().for_each(|label| rig.choose(label));
    rig.act("Back");
    rig.choose("Back");
    assert_eq!(rig.menu().title, "Operator");
}

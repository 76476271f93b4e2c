//! The settings that can be changed on the device.

use super::{Input, Mode, Route, Session};
use crate::app::controls::{Choice, Chooser};
use crate::app::{Settings, Stored};
use crate::ui::{Body, Icon, Item, Menu, Screen};

#[derive(Default)]
pub struct Switches(Chooser);

fn items(settings: Settings) -> [Item; 3] {
    [
        Item {
            switch: Some(settings.auto_capture),
            ..Item::new(Icon::Camera, "Auto capture").explained("Scans without a press, as soon as it is sure.")
        },
        Item {
            switch: Some(settings.no_spoilers),
            ..Item::new(Icon::Eye, "No spoilers").explained("Opens a scan on hints and checking, not on the answer.")
        },
        Item::new(Icon::Back, "Back"),
    ]
}

impl Mode for Switches {
    fn input(&mut self, input: Input, session: &mut Session) -> Option<Route> {
        let settings = session.settings;
        match self.0.input(input, items(settings).len(), session.controls)? {
            Choice::Made(0) => session.change(|changes| changes.auto_capture = Some(!settings.auto_capture)),
            Choice::Made(1) => session.change(|changes| changes.no_spoilers = Some(!settings.no_spoilers)),
            Choice::Made(_) | Choice::Cancelled => return Some(Route::MainMenu),
        }
        None
    }

    fn screen(&self, session: &Session) -> Screen {
        session.controls.choosing(Body::Menu(Menu {
            title: "Settings".to_owned(),
            note: session.saving_note(Stored::Settings).to_owned(),
            items: items(session.settings).into(),
            selected: self.0.selected,
        }))
    }
}

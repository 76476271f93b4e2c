//! How each part of the device stands, for someone who has no shell.

use super::list::List;
use super::{Route, Session};
use crate::app::controls::Chooser;
use crate::ui::{Icon, Item, Message};

/// The parts that have failed come first. Choosing a part shows its finding, and then comes back to it.
pub fn parts(selected: usize, session: &Session) -> List {
    let mut findings: Vec<_> = session.device.findings.iter().collect();
    findings.sort_by_key(|finding| finding.is_sound);
    let chooser = Chooser { selected: selected.min(findings.len()) };
    let list = List { chooser, ..List::new("checkup-title", session.home(), session) };
    let list = findings.into_iter().enumerate().fold(list, |list, (place, finding)| {
        let icon = if finding.is_sound { Icon::Tick } else { Icon::Warning };
        let part = session.say(&format!("checkup-{}", finding.part));
        let message = Message::new(icon, part.clone(), session.phrase(finding.text.clone()));
        list.with_item(Item::new(icon, part), Route::Read(message, Box::new(Route::Checkup(place))))
    });
    list.with_back("label-back")
}

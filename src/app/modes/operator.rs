//! The menus behind a kiosk's code.

use super::list::List;
use super::{Route, Session};
use crate::app::{Count, Stored};
use crate::sudoku::Level;
use crate::ui::{Icon, Item};

const BARS: Icon = Icon::Level(Level::Expert);

pub fn menu(session: &Session) -> List {
    List::new("kiosk-operator", Route::MainMenu, session)
        .with(BARS, "counts-title", Route::Days)
        .with(Icon::Sliders, "menu-settings", Route::Settings)
        .with_languages()
        .with(Icon::Tick, "checkup-title", Route::Checkup(0))
        .with_some(Icon::Power, "menu-power-off", session.settings.power_off.then_some(Route::ConfirmPowerOff))
        .with_back("kiosk-leave")
}

/// The total, and then each day from the latest back.
fn lines(session: &Session) -> impl Iterator<Item = (String, [u32; Count::ALL.len()])> {
    let counts = &session.device.counts;
    let days = counts.days().rev().map(|(day, tally)| (day.to_owned(), tally));
    [(session.say("counts-all"), counts.total())].into_iter().chain(days)
}

/// The way back comes first, since with one button the end of a year's list is far away.
pub fn days(session: &Session) -> List {
    let note = session.say("counts-scans");
    let list = List { note, saves: Some(Stored::Counts), ..List::new("counts-title", Route::Operator, session) };
    lines(session).enumerate().fold(list.with_back("label-back"), |list, (line, (day, tally))| {
        let value = tally[Count::Scans as usize].to_string();
        list.with_item(Item { value, ..Item::new(BARS, day) }, Route::Counts(line))
    })
}

pub fn counts(line: usize, session: &Session) -> List {
    let (title, tally) = lines(session).nth(line).unwrap_or_default();
    let list = List { title, ..List::new("counts-title", Route::Days, session) };
    Count::ALL.into_iter().fold(list, |list, count| {
        let label = session.say(&format!("counts-{}", count.name().replace('_', "-")));
        list.with_item(Item { value: tally[count as usize].to_string(), ..Item::plain(label) }, Route::Days)
    })
}

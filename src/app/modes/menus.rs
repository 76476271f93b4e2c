//! The menus that every device has.

use super::list::List;
use super::{Route, Session};
use crate::app::controls::Chooser;
use crate::app::route::View;
use crate::app::shot::Shot;
use crate::app::variety::Variety;
use crate::app::words;
use crate::scan::Standing;
use crate::sudoku::game::Game;
use crate::sudoku::{Kind, Level, Rule};
use crate::ui::{Icon, Item};

pub fn main(session: &Session) -> List {
    let (kiosk, power_off) = (&session.settings.kiosk, session.settings.power_off);
    List { title: "sudokam".to_owned(), ..List::new("menu-main", Route::Viewfinder, session) }
        .with_some(Icon::Play, "menu-resume", session.unfinished_game().map(Route::resume))
        .with(Icon::Plus, "menu-new-game", Route::Levels)
        .with(Icon::Sliders, "menu-settings", Route::Settings)
        .with_languages()
        .with(Icon::Pencil, "menu-enter", Route::Enter)
        .with(Icon::Question, "menu-help", Route::Help)
        .with(Icon::Camera, "menu-scan", Route::Viewfinder)
        .with_some(Icon::Tick, "kiosk-finish", kiosk.enabled.then_some(Route::Invite))
        .with_some(Icon::Lock, "kiosk-operator", (kiosk.enabled && kiosk.code.is_some()).then_some(Route::Unlock))
        .with_some(Icon::Tick, "checkup-title", (!kiosk.enabled).then_some(Route::Checkup(0)))
        .with_some(Icon::Power, "menu-power-off", (power_off && !kiosk.enabled).then_some(Route::ConfirmPowerOff))
}

pub fn options(shot: &Shot, session: &Session) -> List {
    let view = |view| Route::Verdict(shot.clone(), view);
    let photo = shot.photo().map(|_| view(View::Photo));
    let play = guarded(Route::PlayScan(shot.clone()), Route::Options(shot.clone()), session);
    let answers = |list: List| {
        list.with_some(Icon::Photo, "menu-photo", photo).with(Icon::Grid, "menu-grid", view(View::Solution))
    };
    let help = |list: List| {
        list.with(Icon::Bulb, "menu-hint", Route::ScanHints(shot.clone()))
            .with_some(Icon::Tick, "menu-check-page", shot.scan().standing().map(|_| view(View::Page)))
            .with(Icon::Play, "menu-play", play)
    };
    // Grading any other kind takes long enough to make a menu feel slow.
    let position = shot.scan().position().filter(|position| position.rules().kind() == Kind::CLASSIC);
    let note =
        position.map(|position| session.phrase(words::level(Game::graded(position).level()))).unwrap_or_default();
    let list = List { note, ..List::new("menu-this-puzzle", view(View::First), session) };
    let unclear = !shot.page().questions().is_empty();
    // Someone who is in the middle of a page wants help with it, and not yet the answer.
    let is_begun = shot.scan().standing().is_some_and(|standing| standing != Standing::Complete);
    (if session.settings.no_spoilers || is_begun { answers(help(list)) } else { help(answers(list)) })
        .with(Icon::Question, "question-title", Route::ScanQuestion(shot.clone()))
        .with(Icon::Share, "menu-share", Route::Share(shot.clone()))
        .with(Icon::Bulb, "hint-lessons", Route::Lessons(0, Box::new(Route::Options(shot.clone()))))
        .with(Icon::Eye, "menu-watch", Route::Watch(shot.clone()))
        .with_some(Icon::Question, "menu-settle", unclear.then(|| Route::Settle(shot.clone())))
        .with(Icon::Pencil, "menu-edit", Route::Edit(shot.clone()))
        .with(Icon::Sliders, "menu-change-kind", Route::ChangeKind(shot.clone()))
        .with(Icon::Camera, "menu-scan-another", Route::Viewfinder)
}

pub fn mend(shot: &Shot, session: &Session) -> List {
    List::new("menu-mend", Route::Verdict(shot.clone(), View::First), session)
        .with(Icon::Pencil, "menu-edit", Route::Edit(shot.clone()))
        .with(Icon::Sliders, "menu-change-kind", Route::ChangeKind(shot.clone()))
        .with(Icon::Camera, "menu-scan-another", Route::Viewfinder)
        .with_back("label-back")
}

/// The best known kinds come first, and then each other rule by itself.
pub fn kinds(session: &Session) -> List {
    const FIRST: [Rule; 4] = [Rule::Killer, Rule::Jigsaw, Rule::Diagonal, Rule::Windoku];
    let with = |size, rule| Kind::plain(size).set(rule, true);
    let kinds = ([Kind::CLASSIC].into_iter().chain(FIRST.map(|rule| with(9, rule))))
        .chain([4, 6, 8, 10, 12, 16].map(Kind::plain))
        .chain([with(6, Rule::Killer), with(5, Rule::Jigsaw), with(7, Rule::Jigsaw)])
        .chain(Rule::all().filter(|rule| !FIRST.contains(rule)).map(|rule| with(9, rule)));
    let wordoku = Variety { lettered: true, ..Kind::CLASSIC.into() };
    let varieties: Vec<Variety> = kinds.map(Variety::from).chain([wordoku]).collect();
    // A mix of one's own is the last item.
    let selected = varieties.iter().position(|&variety| variety == session.variety).unwrap_or(varieties.len());
    let language = session.settings.language;
    let add = |list: List, variety: Variety| {
        let detail = match variety.kind.added.first() {
            Some(rule) => words::rule(rule, language).detail,
            None if variety.lettered => session.say("mix-letters-detail"),
            None => String::new(),
        };
        list.with_item(Item::new(Icon::Grid, variety.name(language)).explained(detail), Route::LevelsOf(variety))
    };
    let list = List { chooser: Chooser { selected }, ..List::new("menu-which-kind", Route::Levels, session) };
    varieties.into_iter().fold(list, add).with(Icon::Sliders, "mix-title", Route::Mix).explained("mix-detail")
}

pub fn levels(session: &Session) -> List {
    let Variety { kind, arrangement, .. } = session.variety;
    let is_ranked = arrangement == Variety::from(kind).arrangement;
    let add = |list: List, level: Level| {
        let value = session.best_times().get(kind, level).filter(|_| is_ranked).map(words::clock).unwrap_or_default();
        let item = Item { value, ..Item::new(Icon::Level(level), session.phrase(words::level(level))) };
        list.with_item(item, guarded(Route::NewGame(level), Route::MainMenu, session)).explained(match level {
            Level::Easy if kind.has(Rule::Killer) => "level-easy-killer-needs",
            Level::Medium if kind.has(Rule::Killer) => "level-medium-killer-needs",
            Level::Easy => "level-easy-needs",
            Level::Medium => "level-medium-needs",
            Level::Hard => "level-hard-needs",
            Level::Expert => "level-expert-needs",
        })
    };
    let list = List {
        note: session.variety.name(session.settings.language),
        ..List::new("menu-new-game", Route::MainMenu, session)
    };
    Level::ALL.into_iter().fold(list, add).with(Icon::Grid, "menu-another-kind", Route::Kinds).with_back("label-back")
}

pub fn confirm_power_off(session: &Session) -> List {
    List::new("power-confirm", session.home(), session).with_back("power-stay").with(
        Icon::Power,
        "power-now",
        Route::PowerOff,
    )
}

pub fn confirm_replace(with: Route, back: Route, session: &Session) -> List {
    List::new("replace-title", back, session)
        .with_back("replace-keep")
        .with(Icon::Plus, "replace-start", with)
        .explained("replace-detail")
}

/// Asks first if starting a game would lose the work in another.
fn guarded(start: Route, back: Route, session: &Session) -> Route {
    if session.unfinished_game().is_some_and(Game::can_undo) {
        Route::Replace { with: Box::new(start), back: Box::new(back) }
    } else {
        start
    }
}

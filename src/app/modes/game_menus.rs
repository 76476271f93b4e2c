//! The menus of a game, and the list of lessons.

use super::list::List;
use super::{Route, Session};
use crate::app::controls::Chooser;
use crate::app::route::Opening;
use crate::app::variety::Variety;
use crate::app::{Stored, lesson, words};
use crate::sudoku::game::Game;
use crate::sudoku::hint::Technique;
use crate::ui::{Icon, Item};

pub fn paused(game: &Game, session: &Session) -> List {
    let (boxed, note) = (|| Box::new(game.clone()), session.phrase(words::level(game.level())));
    let has_rules = !game.puzzle().rules().kind().added.is_empty();
    let play = |opening| Route::Play(boxed(), opening);
    List { note, saves: Some(Stored::Game), ..List::new("menu-paused", Route::resume(game), session) }
        .with(Icon::Bulb, "menu-hint", Route::GameHints(boxed()))
        .with(Icon::Tick, "menu-check", play(Opening::Check))
        .with_some(Icon::Undo, "menu-undo", game.can_undo().then(|| play(Opening::Undo)))
        .with_some(Icon::Redo, "play-redo", game.can_redo().then(|| play(Opening::Redo)))
        .with(Icon::Play, "menu-carry-on", play(Opening::Resume))
        .with(Icon::Back, "menu-main", Route::MainMenu)
        .with(Icon::Question, "question-title", Route::GameQuestion(boxed()))
        .with(Icon::Pencil, "play-fill-notes", play(Opening::FillNotes))
        .with(Icon::Erase, "play-restart", Route::ConfirmRestart(boxed()))
        .with(Icon::Bulb, "hint-lessons", Route::Lessons(0, Box::new(Route::GameMenu(boxed()))))
        .with_some(Icon::Grid, "play-rules", has_rules.then(|| Route::GameRules(boxed())))
}

/// Each rule that the game adds to the plain ones, and what it demands. Choosing one leads back to the board.
pub fn rules(game: &Game, session: &Session) -> List {
    let (rules, language) = (game.puzzle().rules(), session.settings.language);
    let item = |icon, id: &str| Item::new(icon, session.say(id)).explained(session.say(&format!("{id}-detail")));
    let all_given = rules.all_marks_given().then(|| item(Icon::Eye, "mix-all-marks"));
    let letters = Variety::of(game.puzzle()).lettered.then(|| item(Icon::Pencil, "mix-letters"));
    let items = rules.kind().added.iter().map(|rule| words::rule(rule, language));
    let list = List::new("play-rules", Route::GameMenu(Box::new(game.clone())), session);
    let add = |list: List, item| list.with_item(item, Route::resume(game));
    items.chain(all_given).chain(letters).fold(list, add)
}

pub fn confirm_restart(game: &Game, session: &Session) -> List {
    List::new("play-restart-title", Route::resume(game), session)
        .with_back("menu-carry-on")
        .with(Icon::Erase, "play-restart-now", Route::Play(Box::new(game.clone()), Opening::Restart))
        .explained("play-restart-detail")
}

/// Each lesson once, under the simplest technique that it teaches. The way back comes first, since the list is long.
pub fn lessons(selected: usize, back: &Route, session: &Session) -> List {
    let language = session.settings.language;
    let is_first =
        |technique: &&Technique| Technique::ALL.iter().find(|it| it.lesson() == technique.lesson()) == Some(technique);
    let list = List { chooser: Chooser { selected }, ..List::new("hint-lessons", back.clone(), session) };
    let here = |list: &List| Box::new(Route::Lessons(list.entries.len(), Box::new(back.clone())));
    let list = list.with_back("label-back");
    let glossary = Route::Read(lesson::glossary(language), here(&list));
    let list = list.with(Icon::Bulb, "lesson-words-title", glossary);
    Technique::ALL[1..].iter().filter(is_first).fold(list, |list, &technique| {
        let route = Route::Lesson(technique, here(&list));
        list.with_item(Item::new(Icon::Bulb, technique.title().say(language)), route)
    })
}

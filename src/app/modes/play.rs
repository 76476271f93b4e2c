//! Playing a puzzle on the device.

use std::sync::Arc;
use std::time::Duration;

use super::{Input, Mode, Route, Session};
use crate::app::controls::{Choice, Pad, Pick, Picker};
use crate::app::route::Opening;
use crate::app::variety::Variety;
use crate::app::words;
use crate::language::Phrase;
use crate::scan::{Glyphs, Standing};
use crate::sudoku::game::Game;
use crate::sudoku::{Cell, Digit, DigitSet, Drawing};
use crate::ui::{Board, Body, Caption, Icon, Ink, Mark, Message, Note, PadKey, Screen, Tone};

/// Every entry is saved at once. The clock alone is saved this often, to spare the memory card.
const SAVE_CLOCK_EVERY: Duration = Duration::from_secs(60);

pub struct Playing {
    game: Game,
    glyphs: Option<Arc<Glyphs>>,
    picker: Picker,
    typing: Option<(Cell, Pad)>,
    /// What the last action did, until the next key.
    aftermath: Option<Aftermath>,
    /// The time up to which the game's clock has been run.
    counted: Duration,
    saved: Duration,
}

#[derive(Clone, Copy)]
enum Aftermath {
    Checked,
    Entered(Digit),
    Undone(Cell),
    Redone(Cell),
}

impl Playing {
    pub fn new(mut game: Game, opening: Opening, session: &mut Session) -> Self {
        let rules = game.puzzle().rules();
        let mut picker = Picker::new(rules.places() - game.clues().filled(), &Drawing::of(rules));
        if let Some(cell) =
            session.cursor.filter(|&cell| session.is_kept(&game) && game.puzzle().rules().places().contains(cell))
        {
            picker.move_to(cell);
        }
        game.inherit(&session.best_times());
        let mut aftermath = None;
        match opening {
            Opening::Resume => {}
            Opening::Check => aftermath = Some(Aftermath::Checked),
            Opening::Undo => aftermath = game.undo().map(Aftermath::Undone),
            Opening::Redo => aftermath = game.redo().map(Aftermath::Redone),
            Opening::FillNotes => _ = game.fill_notes(),
            Opening::Restart => game.restart(),
        }
        picker.prefer(game.position().open(), session.controls);
        if let Some(Aftermath::Undone(cell) | Aftermath::Redone(cell)) = aftermath {
            picker.move_to(cell);
        }
        session.keep(&game);
        Self {
            glyphs: session.glyphs_of(&game),
            game,
            picker,
            typing: None,
            aftermath,
            counted: session.now,
            saved: session.now,
        }
    }

    fn run_clock(&mut self, now: Duration) {
        self.game.add_time(now.saturating_sub(self.counted));
        self.counted = now;
    }

    fn save(&mut self, session: &mut Session) {
        session.keep(&self.game);
        self.saved = session.now;
    }

    /// With the notes, the clashes if they are wanted, and every `chosen` digit lit.
    fn board(&self, caption: Caption, chosen: Option<Digit>, session: &Session) -> Board {
        let mut board = Board::of(self.game.puzzle(), self.game.entries(), caption);
        board.footnote = words::unseen_rules(&board.drawing, session.settings.language);
        if let Some(note) = words::unseen_symbols(self.game.clues(), self.glyphs.as_deref(), session.settings.language)
        {
            board.add_footnote(&note);
        }
        let note = |digit| Note { digit, tone: if Some(digit) == chosen { Tone::Key } else { Tone::Plain } };
        for cell in self.game.position().open().iter() {
            board[cell].notes = self.game.notes(cell).iter().map(note).collect();
        }
        let grid = self.game.position().grid();
        board.mark(grid.iter().filter(|&(_, digit)| Some(digit) == chosen).map(|(cell, _)| cell), Mark::Pattern);
        if session.settings.clashes {
            board.mark(self.game.clashes().iter(), Mark::Clash);
        }
        board
    }

    fn caption(&self, session: &Session) -> Caption {
        let headline = |icon, title: Phrase| Caption::Headline(Message::new(icon, session.phrase(title), ""));
        let (entered, wrong) = (self.game.entries().filled().len(), self.game.mistakes().len());
        let empty = self.game.position().open().len();
        match self.aftermath {
            Some(Aftermath::Checked) if wrong > 0 => headline(Icon::Cross, words::standing(Standing::Mistakes(wrong))),
            Some(Aftermath::Checked) if entered == 0 => headline(Icon::Tick, Phrase::new("play-nothing-yet")),
            Some(Aftermath::Checked) => headline(Icon::Tick, words::standing(Standing::RightSoFar(entered))),
            Some(Aftermath::Undone(_)) => headline(Icon::Undo, Phrase::new("play-undone")),
            Some(Aftermath::Redone(_)) => headline(Icon::Redo, Phrase::new("play-redone")),
            _ if empty == 0 => headline(Icon::Question, Phrase::new("play-full")),
            _ => {
                let (level, variety) = (self.game.level(), Variety::of(self.game.puzzle()));
                let unseen = words::unseen_rules(&Drawing::of(self.game.puzzle().rules()), session.settings.language);
                let name = Some(variety.name(session.settings.language)).filter(|_| !variety.is_classic());
                let unseen = Some(unseen).filter(|unseen| !unseen.is_empty() && Some(unseen) != name.as_ref());
                let to_go = session.phrase(Phrase::new("play-to-go").with("count", empty));
                let text = name.into_iter().chain(unseen).chain([to_go]).collect::<Vec<_>>().join("\n");
                Caption::Aside(Message::new(Icon::Level(level), session.phrase(words::level(level)), text))
            }
        }
    }

    fn won(&self, session: &Session) -> Screen {
        let (game, time) = (&self.game, self.game.elapsed());
        let best = game.best_times().get(game.puzzle().rules().kind(), game.level()).filter(|_| game.is_ranked());
        let timed = |id, time| session.phrase(Phrase::new(id).with("time", words::clock(time)));
        let title = timed(if best == Some(time) { "play-record" } else { "play-solved" }, time);
        let text = best.filter(|&best| best != time).map(|best| timed("play-record", best));
        let message = Message::new(Icon::Tick, title, text.unwrap_or_else(|| session.say("play-well-done")));
        let board = self.board(Caption::Headline(message), None, session);
        session.labelled(Body::Board(Box::new(board)), "play-again", "label-menu")
    }

    /// The pad for a cell. It says no more than a glance along the row does.
    fn pad(&self, cell: Cell, session: &Session) -> Pad {
        let (grid, peers) = (self.game.position().grid(), self.game.puzzle().rules().peers(cell));
        let in_row = grid.iter().filter(|&(other, _)| peers.contains(other) && other.row() == cell.row());
        Pad::in_game(grid[cell], in_row.map(|(_, digit)| digit).collect(), grid.size(), session.controls)
    }

    fn type_in(&mut self, input: Input, session: &mut Session) {
        let Some((cell, pad)) = &mut self.typing else { return };
        match (pad.input(input, session.controls), pad.is_noting()) {
            (None, _) => return,
            (Some(Choice::Cancelled), _) => return self.typing = None,
            // The pad stays open, since notes seldom come alone.
            (Some(Choice::Made(Some(digit))), true) => {
                let (notes, note) = (self.game.notes(*cell), DigitSet::of(digit));
                self.game.set_notes(*cell, (notes | note) - (notes & note));
            }
            (Some(Choice::Made(digit)), _) => {
                if !self.game.enter(*cell, digit) && digit.is_none() {
                    self.game.set_notes(*cell, DigitSet::EMPTY);
                }
                self.picker.prefer(self.game.position().open(), session.controls);
                (self.typing, self.aftermath) = (None, digit.map(Aftermath::Entered));
            }
        }
        self.save(session);
    }
}

impl Mode for Playing {
    fn input(&mut self, input: Input, session: &mut Session) -> Option<Route> {
        self.run_clock(session.now);
        self.aftermath = None;
        if self.game.is_won() {
            return Some(if input == Input::Press { Route::Levels } else { Route::MainMenu });
        }
        if self.typing.is_some() {
            self.type_in(input, session);
            return None;
        }
        match self.picker.input(input, session.controls)? {
            Pick::Cell(cell) => self.typing = Some((cell, self.pad(cell, session))),
            Pick::Rest => return Some(Route::GameMenu(Box::new(self.game.clone()))),
            Pick::Back => return Some(Route::MainMenu),
        }
        None
    }

    fn glyphs(&self) -> Option<Arc<Glyphs>> {
        self.glyphs.clone()
    }

    fn screen(&self, session: &Session) -> Screen {
        if self.game.is_won() {
            return self.won(session);
        }
        if let Some((cell, pad)) = &self.typing {
            let chosen = if let PadKey::Digit(digit) = pad.selected() { Some(digit) } else { None };
            let mut board = self.board(Caption::Pad(pad.selected()), chosen, session);
            board.part = self.picker.grid();
            return pad.screen(board, *cell, Ink::Written, session);
        }
        let selection = self.picker.selection(session.controls);
        let chosen = match self.aftermath {
            Some(Aftermath::Entered(digit)) => Some(digit),
            Some(_) => None,
            None => selection.and_then(|cell| self.game.position().digit(cell)),
        };
        let mut board = self.board(self.caption(session), chosen, session);
        board.status = words::clock(self.game.elapsed());
        if let Some(cell) = selection.filter(|&cell| board[cell].mark == Some(Mark::Pattern)) {
            board[cell].mark = None;
        }
        match self.aftermath {
            Some(Aftermath::Checked) => board.mark(self.game.mistakes().iter(), Mark::Wrong),
            Some(Aftermath::Undone(cell) | Aftermath::Redone(cell)) => {
                board.focus([cell]);
                board.turn_to(cell);
            }
            Some(Aftermath::Entered(_)) | None => {}
        }
        self.picker.screen(board, "label-menu", session)
    }

    fn tick(&mut self, session: &mut Session) -> Option<Route> {
        self.run_clock(session.now);
        if session.now >= self.saved + SAVE_CLOCK_EVERY {
            self.save(session);
        }
        None
    }

    fn next_tick(&self) -> Option<Duration> {
        let to_next_second = Duration::from_secs(1) - Duration::new(0, self.game.elapsed().subsec_nanos());
        (!self.game.is_won()).then_some(self.counted + to_next_second)
    }

    fn leave(&mut self, session: &mut Session) {
        self.run_clock(session.now);
        self.save(session);
        session.cursor = Some(self.picker.cursor());
    }

    fn wake_to(&self) -> Route {
        if self.game.is_won() { Route::Viewfinder } else { Route::resume(&self.game) }
    }
}

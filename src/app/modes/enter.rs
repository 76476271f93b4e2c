//! Entering a puzzle by hand, cell by cell in reading order.

use super::{Input, Mode, Route, Session};
use crate::app::controls::{Choice, Chooser, Pad};
use crate::app::route::View;
use crate::app::shot::Shot;
use crate::language::Phrase;
use crate::scan::{Reading, Scan};
use crate::sudoku::{Cell, Grid, Puzzle, Rules, Symbols};
use crate::ui::{Board, Body, Caption, Icon, Ink, Item, Mark, Menu, Message, Screen};

/// In the order in which the menu goes round them.
const SIZES: [usize; 7] = [9, 4, 6, 8, 10, 12, 16];

pub struct Entering {
    /// Under the plain rules. Its verdict offers the others.
    puzzle: Puzzle,
    /// The number of the selected cell.
    at: usize,
    stage: Stage,
}

enum Stage {
    Moving,
    Typing(Pad),
    Deciding(Chooser),
}

#[derive(Clone, Copy)]
enum Action {
    Solve,
    CarryOn,
    RowUp,
    Resize,
    Clear,
    Leave,
}

fn plain(clues: Grid) -> Puzzle {
    let rules = Rules::plain(clues.size()).expect("every size on offer has boxes");
    Puzzle::new(rules, clues).expect("the pad offers only the grid's own digits")
}

fn blank(size: usize) -> Puzzle {
    plain(Grid::empty(size, if size > 9 { Symbols::Numbers } else { Symbols::FromOne }))
}

impl Entering {
    /// It opens on its menu, with whatever was entered before.
    pub fn new(session: &Session) -> Self {
        let puzzle = session.entered.map_or_else(|| blank(SIZES[0]), plain);
        Self { puzzle, at: 0, stage: Stage::Deciding(Chooser::default()) }
    }

    fn size(&self) -> usize {
        self.puzzle.clues().size()
    }

    fn cell(&self) -> Cell {
        Cell::numbered(self.at, self.size()).unwrap_or_default()
    }

    fn count(&self) -> usize {
        self.puzzle.clues().filled().len()
    }

    fn actions(&self) -> &'static [Action] {
        use Action::{CarryOn, Clear, Leave, Resize, RowUp, Solve};
        if self.count() == 0 { &[CarryOn, Resize, Leave] } else { &[Solve, CarryOn, RowUp, Clear, Leave] }
    }

    /// Moves by this many cells, going round.
    fn step(&mut self, cells: isize) {
        let all = self.size().pow(2);
        self.at = (self.at + all).wrapping_add_signed(cells) % all;
    }

    /// Moves to the next cell. After the last comes the menu.
    fn advance(&mut self) -> Stage {
        self.step(1);
        if self.at == 0 { Stage::Deciding(Chooser::default()) } else { Stage::Moving }
    }

    fn act(&mut self, action: Action) -> Option<Route> {
        match action {
            Action::Solve => {
                let page = Reading::of(&self.puzzle, self.puzzle.clues().cleared());
                return Shot::new(Scan::of_page(page, false), None).map(|shot| Route::Verdict(shot, View::First));
            }
            Action::Leave => return Some(Route::MainMenu),
            Action::CarryOn => self.stage = Stage::Moving,
            Action::RowUp => {
                self.step(-(self.size() as isize));
                self.stage = Stage::Moving;
            }
            Action::Resize => {
                let next = SIZES.into_iter().skip_while(|&size| size != self.size()).nth(1);
                (self.puzzle, self.at) = (blank(next.unwrap_or(SIZES[0])), 0);
            }
            Action::Clear => {
                (self.puzzle, self.at, self.stage) = (blank(self.size()), 0, Stage::Deciding(Chooser::default()));
            }
        }
        None
    }

    fn item(&self, action: Action, session: &Session) -> Item {
        let item = |icon, label| Item::new(icon, session.say(label));
        match action {
            Action::Solve => item(Icon::Tick, "enter-solve"),
            // The small panel has no room for this sentence beside the grid.
            Action::CarryOn if self.count() == 0 => {
                Item { detail: session.say("enter-text"), ..item(Icon::Pencil, "enter-title") }
            }
            Action::CarryOn => item(Icon::Pencil, "menu-carry-on"),
            Action::RowUp => item(Icon::Undo, "enter-row-up"),
            Action::Resize => Item { value: format!("{0}×{0}", self.size()), ..item(Icon::Grid, "enter-size") },
            Action::Clear => item(Icon::Erase, "enter-clear"),
            Action::Leave => item(Icon::Back, "menu-main"),
        }
    }

    /// The clues, with those that clash marked.
    fn board(&self, caption: Caption) -> Board {
        let (clues, units) = (self.puzzle.clues(), self.puzzle.rules().units());
        let mut board = Board::of(&self.puzzle, &clues.cleared(), caption);
        for &(_, unit) in units {
            let is_repeated = |cell: &Cell| unit.iter().any(|other| other != *cell && clues[other] == clues[*cell]);
            board.mark((unit & clues.filled()).iter().filter(is_repeated), Mark::Wrong);
        }
        board
    }
}

impl Mode for Entering {
    fn input(&mut self, input: Input, session: &mut Session) -> Option<Route> {
        let (cell, size, joystick) = (self.cell(), self.size(), session.controls.joystick());
        let (mut clues, actions) = (*self.puzzle.clues(), self.actions());
        match &mut self.stage {
            Stage::Moving => match (input, joystick) {
                (Input::Press, true) | (Input::Hold, false) => self.stage = Stage::Typing(Pad::new(clues[cell], size)),
                (Input::Hold | Input::Back, _) => self.stage = Stage::Deciding(Chooser::default()),
                (Input::Press, _) => self.stage = self.advance(),
                (Input::Up, true) => self.step(-(size as isize)),
                (Input::Down, true) => self.step(size as isize),
                (Input::Left | Input::Up, _) => self.step(-1),
                (Input::Right | Input::Down, _) => self.step(1),
            },
            Stage::Typing(pad) => match pad.input(input, session.controls)? {
                Choice::Made(digit) => {
                    clues[cell] = digit;
                    self.puzzle = plain(clues);
                    self.stage = self.advance();
                }
                Choice::Cancelled if input == Input::Back => self.stage = Stage::Moving,
                // With one button this is the short way to the menu.
                Choice::Cancelled => self.stage = Stage::Deciding(Chooser::default()),
            },
            Stage::Deciding(chooser) => {
                return match chooser.input(input, actions.len(), session.controls)? {
                    Choice::Made(index) => self.act(actions[index]),
                    Choice::Cancelled => Some(Route::MainMenu),
                };
            }
        }
        None
    }

    fn screen(&self, session: &Session) -> Screen {
        let cell = self.cell();
        match &self.stage {
            Stage::Moving => {
                let title = Phrase::new("correct-cell").with("row", cell.row() + 1).with("column", cell.column() + 1);
                let message = Message::new(Icon::Pencil, session.phrase(title), session.say("enter-text"));
                let mut board = self.board(Caption::Headline(message));
                board[cell].mark.get_or_insert(Mark::Cursor);
                board.focus([cell]);
                board.turn_to(cell);
                let (press, hold) = if session.controls.joystick() {
                    ("label-enter", "label-menu")
                } else {
                    ("label-next", "label-enter")
                };
                session.labelled(Body::Board(Box::new(board)), press, hold)
            }
            Stage::Typing(pad) => pad.screen(self.board(Caption::Pad(pad.selected())), cell, Ink::Clue, session),
            Stage::Deciding(chooser) => session.choosing(Body::Menu(Menu {
                title: session.say("menu-this-puzzle"),
                note: session.phrase(Phrase::new("enter-clues").with("count", self.count())),
                items: self.actions().iter().map(|&action| self.item(action, session)).collect(),
                selected: chooser.selected,
            })),
        }
    }

    fn leave(&mut self, session: &mut Session) {
        session.entered = Some(*self.puzzle.clues());
    }

    fn wake_to(&self) -> Route {
        Route::Enter
    }
}

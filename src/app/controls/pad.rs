//! Choosing a digit.

use super::{Choice, Chooser, Controls, Input};
use crate::app::session::Session;
use crate::sudoku::{Cell, Digit, DigitSet};
use crate::ui::{Board, Body, Ink, Keypad, Mark, PadKey, Screen};

/// The digit pad: the grid's digits, erase and cancel, and in a game a key for notes.
pub struct Pad {
    keypad: Keypad,
    selected: PadKey,
    size: usize,
}

impl Pad {
    /// A pad that opens on the digit that the cell holds, or else on 1.
    pub fn new(current: Option<Digit>, size: usize) -> Self {
        Self::with(Keypad::default(), current, size)
    }

    /// A game's pad. The one button comes to the digits that are `used` last, unless the cell holds one of them.
    pub fn in_game(current: Option<Digit>, used: DigitSet, size: usize, controls: Controls) -> Self {
        let used = if controls.steering { DigitSet::EMPTY } else { used };
        Self::with(Keypad { noting: current.is_none().then_some(false), used }, current, size)
    }

    fn with(keypad: Keypad, current: Option<Digit>, size: usize) -> Self {
        let first = current.or_else(|| (DigitSet::up_to(size) - keypad.used).first());
        Self { keypad, selected: first.map_or(PadKey::Cancel, PadKey::Digit), size }
    }

    pub fn selected(&self) -> PadKey {
        self.selected
    }

    /// Whether its digits go into the notes.
    pub fn is_noting(&self) -> bool {
        self.keypad.noting == Some(true)
    }

    /// The board, with the selected digit tried out in `cell`.
    pub fn screen(&self, mut board: Board, cell: Cell, ink: Ink, session: &Session) -> Screen {
        board.keypad = self.keypad;
        board.turn_to(cell);
        board.mark([cell], Mark::Cursor);
        match self.selected {
            _ if self.is_noting() => {}
            PadKey::Digit(digit) => board[cell].digit = Some((digit, ink)),
            PadKey::Erase => board[cell].digit = None,
            PadKey::Cancel | PadKey::Notes => {}
        }
        session.choosing(Body::Board(Box::new(board)))
    }

    /// `None` while the person is still choosing. Erasing chooses no digit.
    pub fn input(&mut self, input: Input, controls: Controls) -> Option<Choice<Option<Digit>>> {
        let mut keys = self.keypad.keys(self.size);
        let used = if controls.steering { DigitSet::EMPTY } else { self.keypad.used };
        keys.sort_by_key(|key| matches!(key, PadKey::Digit(digit) if used.contains(*digit)));
        let mut chooser = Chooser { selected: keys.iter().position(|&key| key == self.selected).unwrap_or(0) };
        let (at, count) = (chooser.selected, keys.len());
        let input = match input {
            // A row of the pad on a wide panel, and a short cut along it on a square one.
            Input::Up | Input::Down if controls.joystick() => {
                self.selected =
                    keys[if input == Input::Up { at.checked_sub(3).unwrap_or(at) } else { (at + 3).min(count - 1) }];
                return None;
            }
            Input::Left => Input::Up,
            Input::Right => Input::Down,
            other => other,
        };
        let choice = chooser.input(input, count, controls);
        self.selected = keys[chooser.selected];
        Some(match (choice?, self.selected) {
            (Choice::Made(_), PadKey::Digit(digit)) => Choice::Made(Some(digit)),
            (Choice::Made(_), PadKey::Erase) => Choice::Made(None),
            (Choice::Made(_), PadKey::Notes) => {
                *self = Self::with(Keypad { noting: Some(!self.is_noting()), ..self.keypad }, None, self.size);
                return None;
            }
            (Choice::Made(_), PadKey::Cancel) | (Choice::Cancelled, _) => Choice::Cancelled,
        })
    }
}

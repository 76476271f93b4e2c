//! A Sudoku on screen, as plain data.

use std::ops::{Index, IndexMut};

use super::glyphs::can_write;
use super::{Arrow, Message, Note, Part, Photo, Scope};
use crate::sudoku::{Cell, Digit, DigitSet, Drawing, Grid, Puzzle, Symbols};
use crate::vision::Mesh;

/// The squares and what stands around them.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// Row by row.
    squares: Vec<Square>,
    pub drawing: Drawing,
    pub symbols: Symbols,
    /// The part on show, or `None` for the whole.
    pub part: Option<Part>,
    pub caption: Caption,
    /// The person's own page, to lie under the digits in place of clean paper.
    pub photo: Option<(Photo, Mesh)>,
    pub arrows: Vec<Arrow>,
    /// Set on a hint's board, whose cells are square and whose candidates each have a place of their own.
    pub scope: Option<Scope>,
    /// For a [`Caption::Pad`].
    pub keypad: Keypad,
    /// A few characters between the button labels: a clock or a speed.
    pub status: String,
    /// What the grid cannot show, such as a rule, in words. It appears where a caption's text does not.
    pub footnote: String,
}

/// The words that go with a board. The more there are, the smaller the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Caption {
    /// The board fills a square panel, so the title appears on wide ones only.
    Aside(Message),
    /// A title, always shown. Its text appears on wide panels only.
    Headline(Message),
    /// A title and a sentence or two, always shown, with numbered rows and columns.
    Explained(Message),
    /// The keys of [`Board::keypad`], with this one selected.
    Pad(PadKey),
}

/// One cell of a [`Board`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Square {
    pub digit: Option<(Digit, Ink)>,
    pub mark: Option<Mark>,
    /// Part of the region that is being pointed out, which gets a frame.
    pub focus: bool,
    /// Small candidates, shown where there is no digit.
    pub notes: Vec<Note>,
}

/// Where a digit came from. Each has its own type as well as its own colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// Bold, on a grey tile.
    Clue,
    /// Light.
    Solved,
    /// Slanted.
    Written,
}

/// Something to notice about a cell. Each has its own shape as well as its own colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A mistake or a clash: light on a solid disc.
    Wrong,
    /// The right digit where the person has a wrong one: ringed.
    Mended,
    /// Not read with confidence: a dashed frame.
    Unclear,
    /// Settled by the rules: a folded corner.
    Repaired,
    /// Part of a hint's pattern: a thin frame.
    Pattern,
    /// A second part of the pattern: a frame of another colour.
    Contrast,
    /// In a row, column or box that the pattern takes a digit from: a pale ground.
    Covered,
    /// It loses candidates: a red ground.
    Struck,
    /// A digit cannot go there: crossed.
    Barred,
    /// Its digit repeats another, and either may be the right one: underlined.
    Clash,
    /// The selected cell, or the one being spoken of: light on a solid tile.
    Cursor,
}

/// A key of the digit pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadKey {
    Digit(Digit),
    Erase,
    Cancel,
    /// Switches between digits and notes.
    Notes,
}

/// How the digit pad stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keypad {
    /// Whether its digits go into the notes; `None` if it has no key for that.
    pub noting: Option<bool>,
    /// Digits that the cell's row already has, which are dimmed.
    pub used: DigitSet,
}

impl Keypad {
    /// In the order that they are drawn.
    pub fn keys(self, size: usize) -> Vec<PadKey> {
        let notes = self.noting.map(|_| PadKey::Notes);
        Digit::all(size).map(PadKey::Digit).chain([PadKey::Erase, PadKey::Cancel]).chain(notes).collect()
    }
}

impl Board {
    /// The board of a puzzle, with these entries.
    pub fn of(puzzle: &Puzzle, written: &Grid, caption: Caption) -> Self {
        Self::new(Drawing::of(puzzle.rules()), puzzle.clues(), written, caption)
    }

    /// A board with these lines, clues and entries. Symbols that the fonts lack are shown as numbers.
    pub fn new(drawing: Drawing, clues: &Grid, written: &Grid, caption: Caption) -> Self {
        let mut board = Self {
            squares: vec![Square::default(); drawing.shape.width() * drawing.shape.height()],
            drawing,
            symbols: if can_write(clues.symbols()) { clues.symbols() } else { Symbols::FromOne },
            part: None,
            caption,
            photo: None,
            arrows: Vec::new(),
            scope: None,
            keypad: Keypad::default(),
            status: String::new(),
            footnote: String::new(),
        };
        board.fill(clues, Ink::Clue);
        board.fill(written, Ink::Written);
        board
    }

    /// Cells a side of one grid.
    pub fn size(&self) -> usize {
        self.drawing.size()
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.drawing.shape.cells().iter()
    }

    /// Shows a part that holds this cell, if the puzzle is large. The part on show stays if it does.
    pub fn turn_to(&mut self, cell: Cell) {
        self.part = self.part.filter(|part| part.contains(cell)).or_else(|| Part::holding(cell, &self.drawing));
    }

    /// Says something on a panel of either shape: under the board, or after the caption's text.
    pub fn add_footnote(&mut self, note: &str) {
        if let Caption::Aside(message) | Caption::Headline(message) = &mut self.caption {
            for text in [&mut message.text, &mut self.footnote] {
                *text = format!("{text}\n{note}").trim_start().to_owned();
            }
        }
    }

    /// Puts the grid's digits into the squares that are still empty.
    pub fn fill(&mut self, grid: &Grid, ink: Ink) {
        for (cell, digit) in grid.iter() {
            self[cell].digit.get_or_insert((digit, ink));
        }
    }

    pub fn mark(&mut self, cells: impl IntoIterator<Item = Cell>, mark: Mark) {
        for cell in cells {
            self[cell].mark = Some(mark);
        }
    }

    pub fn focus(&mut self, cells: impl IntoIterator<Item = Cell>) {
        for cell in cells {
            self[cell].focus = true;
        }
    }

    /// The digits on show, whatever their ink.
    pub fn digits(&self) -> Grid {
        let mut grid = Grid::of_shape(self.drawing.shape, self.symbols);
        for cell in self.cells() {
            grid[cell] = self[cell].digit.map(|(digit, _)| digit);
        }
        grid
    }
}

impl Index<Cell> for Board {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        &self.squares[cell.number(self.drawing.shape.width())]
    }
}

impl IndexMut<Cell> for Board {
    fn index_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[cell.number(self.drawing.shape.width())]
    }
}

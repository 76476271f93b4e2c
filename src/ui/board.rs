//! A Sudoku on screen, as plain data.

use std::ops::{Index, IndexMut};

use super::{Message, Photo};
use crate::sudoku::{Cell, Digit, Grid};
use crate::vision::Mesh;

/// The 81 squares and what stands around them.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    squares: [Square; 81],
    pub caption: Caption,
    /// The person's own page, to lie under the digits in place of clean paper.
    pub photo: Option<(Photo, Mesh)>,
    /// Cells to join with a line, one to the next.
    pub chain: Vec<Cell>,
    /// A few characters between the button labels: a clock or a speed.
    pub status: String,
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
    /// The keys of [`PadKey::all`], with this one selected.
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
    pub notes: Vec<Digit>,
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
    /// Its notes are ruled out: struck through.
    Struck,
    /// The selected cell, the one being spoken of, or one of a pattern's two colours: light on a solid tile.
    Cursor,
}

/// A key of the digit pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadKey {
    Digit(Digit),
    Erase,
    Cancel,
}

impl PadKey {
    /// In the order that they are drawn and stepped through.
    pub fn all() -> impl Iterator<Item = Self> {
        Digit::all().map(Self::Digit).chain([Self::Erase, Self::Cancel])
    }
}

impl Board {
    /// A board that holds these clues and these entries.
    pub fn new(clues: &Grid, written: &Grid, caption: Caption) -> Self {
        let squares = std::array::from_fn(|_| Square::default());
        let mut board = Self { squares, caption, photo: None, chain: Vec::new(), status: String::new() };
        board.fill(clues, Ink::Clue);
        board.fill(written, Ink::Written);
        board
    }

    /// Puts the grid's digits into the squares that are still empty.
    pub fn fill(&mut self, grid: &Grid, ink: Ink) {
        for (cell, digit) in grid.digits() {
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
        let mut grid = Grid::EMPTY;
        for cell in Cell::all() {
            grid[cell] = self[cell].digit.map(|(digit, _)| digit);
        }
        grid
    }
}

impl Index<Cell> for Board {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        &self.squares[cell.index()]
    }
}

impl IndexMut<Cell> for Board {
    fn index_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[cell.index()]
    }
}

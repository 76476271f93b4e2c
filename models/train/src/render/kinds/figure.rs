//! What is printed in a grid, whatever its style.

use super::{Extra, Notation};
use crate::render::Dice;
use sudokam::internal::sudoku::Rule;
use sudokam::internal::vision::Point;
use sudokam::{Cell, Puzzle};

/// Cells, in order, whose values add up to a sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cage {
    pub sum: usize,
    pub cells: Vec<usize>,
}

/// How values past 9 are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbols {
    Numbers,
    Capitals,
    LowerCase,
    /// 0 to F, each one less than its value.
    Hexadecimal,
}

impl Symbols {
    pub fn text(self, value: usize) -> String {
        let digit = |value: usize| char::from_digit(value as u32, 17).unwrap_or('?');
        match self {
            Self::Numbers => value.to_string(),
            Self::Capitals => digit(value).to_ascii_uppercase().into(),
            Self::LowerCase => digit(value).into(),
            Self::Hexadecimal => digit(value - 1).to_ascii_uppercase().into(),
        }
    }
}

/// A puzzle's cells, row by row, with its rules.
#[derive(Clone, Debug)]
pub struct Figure {
    /// Cells a side.
    pub size: usize,
    /// Each cell's box or region.
    pub regions: Vec<usize>,
    /// Each cell's clue, from 1; 0 is none.
    pub clues: Vec<usize>,
    pub symbols: Symbols,
    pub diagonal: bool,
    pub windoku: bool,
    pub cages: Vec<Cage>,
    pub extra: Option<Extra>,
    pub notation: Notation,
}

impl Figure {
    /// An empty grid in boxes of this many rows and columns.
    pub fn boxed(rows: usize, columns: usize) -> Self {
        let size = rows * columns;
        Self {
            size,
            regions: (0..size * size).map(|cell| cell / size / rows * rows + cell % size / columns).collect(),
            clues: vec![0; size * size],
            symbols: Symbols::Numbers,
            diagonal: false,
            windoku: false,
            cages: Vec::new(),
            extra: None,
            notation: Notation::default(),
        }
    }

    /// A puzzle, with its values past 9 printed in these symbols.
    pub fn of(puzzle: &Puzzle, symbols: Symbols) -> Self {
        let (rules, kind) = (puzzle.rules(), puzzle.rules().kind());
        let cage = |cage: &sudokam::Cage| Cage {
            sum: cage.sum.into(),
            cells: cage.places.iter().map(|place| place.number(kind.size)).collect(),
        };
        Self {
            size: kind.size,
            regions: rules.region_labels().bytes().map(|label| usize::from(label - b'a')).collect(),
            clues: Cell::all(kind.size).map(|at| puzzle.clues()[at].map_or(0, |value| value.get().into())).collect(),
            symbols: if kind.size > 9 { symbols } else { Symbols::Numbers },
            diagonal: kind.has(Rule::Diagonal),
            windoku: kind.has(Rule::Windoku),
            cages: rules.cages().iter().map(cage).collect(),
            extra: None,
            notation: Notation::of(rules),
        }
    }

    /// Fills this share of the cells with any values: they make no puzzle.
    pub fn scattered(self, share: f32, dice: &mut Dice) -> Self {
        let clue = |_| if dice.chance(share) { 1 + dice.below(self.size) } else { 0 };
        Self { clues: self.cells().map(clue).collect(), ..self }
    }

    /// Trades cells between regions until they are a jigsaw's.
    pub fn jigsaw(mut self, dice: &mut Dice) -> Self {
        let (boxes, mut trades) = (self.regions.clone(), 0);
        while trades < 3 * self.size
            || self.boundaries().eq(Self { regions: boxes.clone(), ..self.clone() }.boundaries())
        {
            let (a, b) = (dice.below(self.regions.len()), dice.below(self.regions.len()));
            let touches =
                |cell: usize, other: usize| self.neighbours(cell).any(|next| self.regions[next] == self.regions[other]);
            if self.regions[a] != self.regions[b] && touches(a, b) && touches(b, a) {
                self.regions.swap(a, b);
                if self.is_connected(a) && self.is_connected(b) { trades += 1 } else { self.regions.swap(a, b) }
            }
        }
        self
    }

    /// Tiles the grid with cages, whose sums make no puzzle.
    pub fn caged(mut self, dice: &mut Dice) -> Self {
        let (mut taken, largest) = (vec![false; self.regions.len()], 2 + dice.below(5));
        for first in self.cells() {
            if std::mem::replace(&mut taken[first], true) {
                continue;
            }
            let mut cells = vec![first];
            for _ in 0..=dice.below(largest) {
                let free: Vec<_> =
                    cells.iter().flat_map(|&cell| self.neighbours(cell)).filter(|&next| !taken[next]).collect();
                if !free.is_empty() {
                    let next = *dice.pick(&free);
                    taken[next] = true;
                    cells.push(next);
                }
            }
            cells.sort_unstable();
            let largest = *dice.pick(&[9, 19, 29, 45]);
            self.cages.push(Cage { sum: 1 + dice.below(largest), cells });
        }
        self
    }

    pub fn cells(&self) -> std::ops::Range<usize> {
        0..self.size * self.size
    }

    /// In cells from the grid's top left corner.
    pub fn centre(&self, cell: usize) -> Point {
        Point::new((cell % self.size) as f32 + 0.5, (cell / self.size) as f32 + 0.5)
    }

    /// The cell so many columns across and rows down from another.
    pub fn beside(&self, cell: usize, across: isize, down: isize) -> Option<usize> {
        let moved = |place: usize, by| place.checked_add_signed(by).filter(|&place| place < self.size);
        Some(moved(cell / self.size, down)? * self.size + moved(cell % self.size, across)?)
    }

    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().filter_map(move |(across, down)| self.beside(cell, across, down))
    }

    /// Every two cells that share a side, the earlier first.
    pub fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        self.cells()
            .flat_map(|cell| self.neighbours(cell).filter(move |&next| next > cell).map(move |next| [cell, next]))
    }

    /// The pairs that lie in two regions.
    pub fn boundaries(&self) -> impl Iterator<Item = [usize; 2]> {
        self.pairs().filter(|&[a, b]| self.regions[a] != self.regions[b])
    }

    /// Takes this share of the cages away, and leaves their cells in none.
    pub fn partly_caged(mut self, share: f32, dice: &mut Dice) -> Self {
        self.cages.retain(|_| !dice.chance(share));
        self
    }

    /// The cell of a cage that carries its sum, where sums are in this corner: 0 to 3 for top left, top right, bottom
    /// left and bottom right.
    pub fn head(&self, cage: &Cage, corner: usize) -> usize {
        let flipped = |place: usize, bit: usize| if corner & bit == 0 { place } else { self.size - place };
        let order = |cell: &usize| (flipped(cell / self.size, 2), flipped(cell % self.size, 1));
        cage.cells.iter().copied().min_by_key(order).unwrap_or(0)
    }

    /// Each cell's cage. Cells in none have the number after the last.
    pub fn cage_numbers(&self) -> Vec<usize> {
        let cage = |cell| self.cages.iter().position(|cage| cage.cells.contains(&cell));
        self.cells().map(|cell| cage(cell).unwrap_or(self.cages.len())).collect()
    }

    pub fn is_on_diagonal(&self, cell: usize) -> bool {
        cell / self.size == cell % self.size || cell / self.size + cell % self.size == self.size - 1
    }

    /// Whether a cell of a 9x9 is in one of a windoku's four windows.
    pub fn is_in_window(&self, cell: usize) -> bool {
        !(cell / self.size).is_multiple_of(4) && !(cell % self.size).is_multiple_of(4)
    }

    fn is_connected(&self, start: usize) -> bool {
        let (mut reached, mut next) = (vec![start], 0);
        while let Some(&cell) = reached.get(next) {
            for other in self.neighbours(cell).filter(|&other| self.regions[other] == self.regions[start]) {
                if !reached.contains(&other) {
                    reached.push(other);
                }
            }
            next += 1;
        }
        reached.len() == self.size
    }
}

//! Pairs of related cells, as tables that narrow one cell by the other in two look-ups.

use crate::sudoku::cell::SLOTS;
use crate::sudoku::rules::{Pair, Tables};
use crate::sudoku::{Cell, Digit, DigitSet};

/// For the low and the high byte of one cell's candidates, the digits that they leave to a related cell.
type Support = [[DigitSet; 256]; 2];

pub struct Links {
    /// By `Cell::slot`: the related cells, each with the index of its table.
    related: Vec<Vec<(Cell, u16)>>,
    supports: Vec<Support>,
}

impl Links {
    pub fn new(rules: &Tables) -> Self {
        let mut links = Self { related: vec![Vec::new(); SLOTS], supports: Vec::new() };
        // What each table stands for: a relation, its direction, and whether the cells also have to differ.
        let mut known = Vec::new();
        for pair in rules.pairs() {
            for (from, to) in pair.sides() {
                let key = (pair.relation.words, from == pair.first, rules.peers(from).contains(to));
                let table = known.iter().position(|&other| other == key).unwrap_or_else(|| {
                    known.push(key);
                    links.supports.push(support(rules, pair, from));
                    known.len() - 1
                });
                links.related[from.slot()].push((to, table as u16));
            }
        }
        links
    }

    pub fn is_empty(&self) -> bool {
        self.supports.is_empty()
    }

    /// The cells that are related to this one.
    #[inline]
    pub fn related(&self, cell: Cell) -> impl ExactSizeIterator<Item = Cell> {
        self.related[cell.slot()].iter().map(|&(other, _)| other)
    }

    /// Each related cell, with the digits that it may hold while this cell has these candidates.
    #[inline]
    pub fn allowed_by(&self, cell: Cell, candidates: DigitSet) -> impl ExactSizeIterator<Item = (Cell, DigitSet)> {
        let [low, high] = candidates.0.to_le_bytes().map(usize::from);
        self.related[cell.slot()].iter().map(move |&(other, table)| {
            let support = &self.supports[usize::from(table)];
            (other, support[0][low] | support[1][high])
        })
    }
}

fn support(rules: &Tables, pair: &Pair, from: Cell) -> Support {
    let mut support = [[DigitSet::EMPTY; 256]; 2];
    for digit in Digit::all(rules.size()) {
        let (half, bit) = (&mut support[digit.index() / 8], 1 << (digit.index() % 8));
        let partners = rules.partners(pair, from, digit);
        (0..bit).for_each(|lower| half[bit | lower] = half[lower] | partners);
    }
    support
}

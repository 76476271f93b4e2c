//! The candidates of a position by number, with which of them clash and which form a choice.

use std::ops::{Index, IndexMut, Range};

use super::masks::bits;
use super::work::Work;
use crate::sudoku::LARGEST;
use crate::sudoku::cell::{SHEET, SLOTS};
use crate::sudoku::hint::{Candidate, Choice, Group, Position};
use crate::sudoku::{CellSet, DigitSet};

/// Rows of bits, all of one length.
#[derive(Clone)]
pub struct Matrix {
    pub words: usize,
    cells: Vec<u64>,
}

impl Matrix {
    pub fn new(rows: usize, columns: usize) -> Self {
        let words = columns.div_ceil(64);
        Self { words, cells: vec![0; rows * words] }
    }
}

impl Index<usize> for Matrix {
    type Output = [u64];

    #[inline]
    fn index(&self, row: usize) -> &[u64] {
        &self.cells[row * self.words..][..self.words]
    }
}

impl IndexMut<usize> for Matrix {
    #[inline]
    fn index_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.cells[row * self.words..][..self.words]
    }
}

#[inline]
pub fn has(row: &[u64], bit: usize) -> bool {
    row[bit / 64] >> (bit % 64) & 1 != 0
}

#[inline]
pub fn set(row: &mut [u64], bit: usize) {
    row[bit / 64] |= 1 << (bit % 64);
}

/// The bits that two rows share.
pub fn common<'a>(a: &'a [u64], b: &'a [u64]) -> impl Iterator<Item = usize> + 'a {
    a.iter().zip(b).enumerate().flat_map(|(word, (a, b))| bits(a & b).map(move |bit| 64 * word + bit))
}

/// Clears the bits of `row` that are in `mask`, and visits each.
#[inline]
pub fn take(row: &mut [u64], mask: &[u64], mut visit: impl FnMut(usize)) {
    for (word, (own, mask)) in row.iter_mut().zip(mask).enumerate() {
        let taken = *own & mask;
        *own &= !mask;
        bits(taken).for_each(|bit| visit(64 * word + bit));
    }
}

pub struct Graph {
    /// Digit by digit.
    pub candidates: Vec<Candidate>,
    /// By candidate: those that cannot be true with it.
    pub clashes: Matrix,
    /// Cells first, then units.
    pub choices: Vec<Choice>,
    /// The candidates that the solution does not have. No other can be refuted, so no other is tried.
    pub wrong: Vec<usize>,
    /// By choice: its part of `listed`.
    members: Vec<Range<usize>>,
    listed: Vec<usize>,
    /// For each candidate a run of `stride` numbers: how many choices it is in, and then which.
    memberships: Vec<u16>,
    stride: usize,
    /// By `Cell::slot` and `Digit::index`.
    numbers: Vec<[u16; LARGEST]>,
}

impl Graph {
    pub fn new(position: &Position, work: &Work) -> Self {
        let of_digit = |digit| Group { digit, cells: position.places(digit) }.candidates();
        let candidates: Vec<Candidate> = position.digits().flat_map(of_digit).collect();
        let count = candidates.len();
        let mut units_of = [0; SLOTS];
        position.rules().units().iter().flat_map(|(_, cells)| cells.iter()).for_each(|cell| units_of[cell.slot()] += 1);
        let stride = 2 + units_of.into_iter().max().unwrap_or(0);
        let mut graph = Self {
            clashes: Matrix::new(count, count),
            choices: Vec::new(),
            wrong: (0..count)
                .filter(|&at| position.solution()[candidates[at].cell] != Some(candidates[at].digit))
                .collect(),
            members: Vec::new(),
            listed: Vec::new(),
            memberships: vec![0; count * stride],
            stride,
            numbers: vec![[0; LARGEST]; SHEET * position.rules().shape().height()],
            candidates,
        };
        for (number, candidate) in graph.candidates.iter().enumerate() {
            graph.numbers[candidate.cell.slot()][candidate.digit.index()] = number as u16;
        }
        for (number, &Candidate { cell, digit }) in graph.candidates.iter().enumerate() {
            let row = &mut graph.clashes[number];
            for other in (position.candidates(cell) - DigitSet::of(digit)).iter() {
                set(row, graph.numbers[cell.slot()][other.index()].into());
            }
            for peer in (position.places(digit) & position.peers(cell)).iter() {
                set(row, graph.numbers[peer.slot()][digit.index()].into());
            }
        }
        for pair in position.rules().pairs() {
            for digit in position.candidates(pair.first).iter() {
                for other in (position.candidates(pair.second)
                    - pair.partners(pair.first, digit, position.rules().size()))
                .iter()
                {
                    let first = graph.number(Candidate { cell: pair.first, digit });
                    let second = graph.number(Candidate { cell: pair.second, digit: other });
                    set(&mut graph.clashes[first], second);
                    set(&mut graph.clashes[second], first);
                }
            }
        }
        for cell in position.open().iter() {
            graph.add(Choice::Cell(cell), position.candidates(cell).iter().map(|digit| Candidate { cell, digit }));
        }
        for &(unit, all) in position.rules().units() {
            for digit in position.candidates_of_any(all).iter() {
                let cells: CellSet = position.places(digit) & all;
                graph.add(Choice::Unit(digit, unit, all), Group { digit, cells }.candidates());
            }
        }
        work.spend(700 * count);
        graph
    }

    fn add(&mut self, choice: Choice, members: impl Iterator<Item = Candidate>) {
        let first = self.listed.len();
        for member in members {
            let number = self.number(member);
            let run = &mut self.memberships[number * self.stride..];
            run[0] += 1;
            run[usize::from(run[0])] = self.choices.len() as u16;
            self.listed.push(number);
        }
        self.members.push(first..self.listed.len());
        self.choices.push(choice);
    }

    /// It must be a candidate.
    #[inline]
    pub fn number(&self, candidate: Candidate) -> usize {
        self.numbers[candidate.cell.slot()][candidate.digit.index()].into()
    }

    #[inline]
    pub fn members(&self, choice: usize) -> &[usize] {
        &self.listed[self.members[choice].clone()]
    }

    #[inline]
    pub fn choices_of(&self, candidate: usize) -> impl Iterator<Item = usize> {
        let run = &self.memberships[candidate * self.stride..];
        run[1..=usize::from(run[0])].iter().map(|&choice| choice.into())
    }

    pub fn group(&self, candidate: usize) -> Group {
        self.candidates[candidate].into()
    }

    /// A row of the candidates that pass a test.
    pub fn select(&self, test: impl Fn(Candidate) -> bool) -> Vec<u64> {
        let mut row = vec![0; self.clashes.words];
        (0..self.candidates.len()).filter(|&at| test(self.candidates[at])).for_each(|at| set(&mut row, at));
        row
    }
}

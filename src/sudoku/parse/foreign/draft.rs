//! A puzzle as another program describes it, on its way to being one of our JSON records.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::sudoku::parse::unread::{Bearing, Unread};
use crate::sudoku::parse::{Cause, Typed, json};
use crate::sudoku::{Cell, Digit, Grid, Puzzle, Rules, RulesError, Symbols};

/// What a reader has found. Cells are numbered row by row, and a digit of 0 is an empty cell.
#[derive(Default)]
pub struct Draft {
    pub size: usize,
    pub clues: Vec<usize>,
    pub entries: Vec<usize>,
    /// The player's candidates in each cell, with bit 0 for the digit 1. A cell without any says nothing.
    pub candidates: Vec<usize>,
    pub symbols: Symbols,
    /// A wordoku's letters, which take the place of `symbols`.
    pub alphabet: Option<Vec<char>>,
    /// The one of them that no clue shows, and that we have chosen.
    pub stand_in: Option<char>,
    /// A label for each cell; `None` for the usual boxes.
    pub regions: Option<Vec<usize>>,
    /// By our names.
    pub rules: BTreeSet<&'static str>,
    pub(super) cages: Vec<Value>,
    pub(super) marks: Vec<Value>,
    /// Whether each diagonal holds every digit: the one from the top left, and the one from the top right.
    pub diagonals: [bool; 2],
    /// Whether unmarked neighbours are never consecutive, never one twice the other, and never add up to 5 or 10.
    pub never_consecutive: bool,
    pub never_double: bool,
    pub never_xv: bool,
    /// Whether a mark between two cells was left unread, so that they only seem to be unmarked.
    pub(super) has_unread_pair: bool,
    pub(super) unread: Vec<Unread>,
    /// The solution that the text itself gives.
    pub solution: Option<Vec<usize>>,
}

impl Draft {
    pub fn new(size: usize) -> Result<Self, Cause> {
        if !(4..=16).contains(&size) {
            return Err(RulesError::Size(size).into());
        }
        let empty = vec![0; size * size];
        Ok(Self { size, clues: empty.clone(), entries: empty.clone(), candidates: empty, ..Self::default() })
    }

    /// Names something that is not applied.
    pub fn leave_unread(&mut self, name: &str, bearing: Bearing) {
        self.unread.push(Unread::new(name, bearing));
    }

    /// Names a mark that is not applied.
    pub fn leave_mark_unread(&mut self, name: &str, cells: &[usize]) {
        self.has_unread_pair |= cells.len() == 2;
        self.leave_unread(name, Bearing::Adds);
    }

    /// A cage. Without a sum, its digits only differ.
    pub fn cage(&mut self, sum: Option<usize>, cells: &[usize]) {
        match sum {
            Some(sum) => self.cages.push(json!({"sum": sum, "cells": cells})),
            None if cells.len() > 1 => self.mark("extra-regions", "region", cells),
            None => {}
        }
    }

    /// A mark of this kind, which belongs to this rule.
    pub fn mark(&mut self, rule: &'static str, kind: &str, cells: &[usize]) {
        self.rules.insert(rule);
        self.marks.push(json!({"kind": kind, "cells": cells}));
    }

    /// An X or a V between two cells.
    pub fn sum(&mut self, value: usize, cells: &[usize]) {
        self.rules.insert("xv");
        self.marks.push(json!({"kind": "sum", "cells": cells, "value": value}));
    }

    /// Cells that hold more, or else less, than each neighbour that is not one of them.
    pub fn extremes(&mut self, cells: &[usize], are_greater: bool) {
        let size = self.size;
        for cell in cells.iter().filter_map(|&number| Cell::numbered(number, size)) {
            for next in cell.neighbours(size).map(|next| next.number(size)).filter(|next| !cells.contains(next)) {
                let own = cell.number(size);
                self.mark("greater", "greater", &if are_greater { [own, next] } else { [next, own] });
            }
        }
    }

    /// The rule that cells in the same place within their boxes differ.
    pub fn disjoint_groups(&mut self, name: &str) {
        let (size, boxes) = (self.size, self.boxes());
        let Some(boxes) = boxes.filter(|boxes| self.regions.as_ref().is_none_or(|regions| regions == boxes)) else {
            return self.leave_unread(name, Bearing::Adds);
        };
        let place = |cell: usize| boxes[..cell].iter().filter(|&&label| label == boxes[cell]).count();
        for group in 0..size {
            self.cage(None, &(0..size * size).filter(|&cell| place(cell) == group).collect::<Vec<_>>());
        }
    }

    /// The number of each cell's usual box, if this size has boxes.
    pub fn boxes(&self) -> Option<Vec<usize>> {
        let labels = Rules::plain(self.size).ok()?.region_labels();
        Some(labels.bytes().map(|label| usize::from(label - b'a')).collect())
    }

    /// The puzzle, checked as any record is.
    pub fn finish(mut self, line: usize) -> Result<Typed, Cause> {
        self.settle_diagonals();
        let all_marks_given = self.settle_unmarked_neighbours();
        let label = |region: &usize| char::from_u32(u32::from('a') + (*region).min(1000) as u32);
        let mut record = json!({
            "size": self.size,
            "rules": self.rules,
            "printed": self.spelled(&self.clues)?,
            "written": self.spelled(&self.entries)?,
            "regions": self.regions.as_ref().map(|regions| regions.iter().filter_map(label).collect::<String>()),
            "cages": self.cages,
            "marks": self.marks,
            "all_marks_given": all_marks_given,
        });
        match &self.alphabet {
            Some(letters) => record["alphabet"] = String::from_iter(letters).into(),
            None => record["symbols"] = symbols_name(self.symbols)?,
        }
        let mut typed = json::read(line, &record.to_string())?;
        for (cell, &candidates) in Cell::all(self.size).zip(&self.candidates).filter(|(_, mask)| **mask != 0) {
            if typed.puzzle.clues()[cell].or(typed.written[cell]).is_none() {
                let absent = Digit::all(self.size).filter(|digit| candidates >> (digit.get() - 1) & 1 == 0);
                typed.struck.extend(absent.map(|digit| (cell, digit)));
            }
        }
        let solution = self.solution.as_ref().filter(|digits| digits.len() == self.clues.len() && !digits.contains(&0));
        typed.stated_solution = solution.and_then(|digits| self.spelled(digits).ok());
        typed.leave_unread(self.unread);
        Ok(Typed { states_its_rules: true, stand_in: self.stand_in, ..typed })
    }

    fn spelled(&self, digits: &[usize]) -> Result<String, Cause> {
        let character = |&rank: &usize| match (Digit::all(self.size).nth(rank.wrapping_sub(1)), &self.alphabet) {
            _ if rank == 0 => Ok('.'),
            (None, _) => Err(Cause::Symbol(rank.to_string(), self.size)),
            (Some(_), Some(letters)) => Ok(letters[rank - 1]),
            (Some(digit), None) => Ok(self.symbols.character(digit)),
        };
        digits.iter().map(character).collect()
    }

    /// Our `diagonal` means both, so one alone is an extra region.
    fn settle_diagonals(&mut self) {
        let size = self.size;
        match self.diagonals {
            [false, false] => {}
            [true, true] => _ = self.rules.insert("diagonal"),
            [true, false] => self.cage(None, &(0..size).map(|row| row * (size + 1)).collect::<Vec<_>>()),
            [false, true] => self.cage(None, &(1..=size).map(|row| row * (size - 1)).collect::<Vec<_>>()),
        }
    }

    /// Says what holds for unmarked neighbours in our rules, and returns `all_marks_given`.
    ///
    /// That one switch serves every kind of mark, so what holds for only some kinds is left unread.
    fn settle_unmarked_neighbours(&mut self) -> bool {
        let has = |kind: &str| self.marks.iter().any(|mark| mark["kind"] == kind);
        let (white, black, letters) = (has("consecutive"), has("double"), has("sum"));
        if self.never_consecutive && !self.never_double && !white && !black && !self.has_unread_pair {
            self.rules.insert("non-consecutive");
            self.never_consecutive = false;
        }
        if !(self.never_consecutive || self.never_double || self.never_xv) {
            return false;
        }
        let dots = match (self.never_consecutive, self.never_double) {
            (true, true) => Some("kropki"),
            (true, false) if !black => Some("consecutive"),
            _ => None,
        };
        let has_dots = white || black || self.never_consecutive || self.never_double;
        if has_dots && dots.is_none() || letters && !self.never_xv || self.has_unread_pair {
            self.leave_unread("negative constraint", Bearing::Adds);
            return false;
        }
        if has_dots && self.never_xv {
            // For us a mark of either kind frees its cells of both relations, so we may find more solutions.
            self.leave_unread("negative constraint", Bearing::Mention);
        }
        self.rules.remove("kropki");
        self.rules.extend(dots.into_iter().chain(self.never_xv.then_some("xv")));
        true
    }
}

/// What a record calls these symbols.
fn symbols_name(symbols: Symbols) -> Result<Value, Cause> {
    let record = json!(json::Record::of(&Puzzle::new(Rules::classic(), Grid::empty(9, symbols))?));
    Ok(record.get("symbols").cloned().unwrap_or("from_one".into()))
}

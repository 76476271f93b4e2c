//! What is plainly wrong with a puzzle, with no search.

use super::cage::{Cage, Combinations, unit_sum};
use super::tables::Tables;
use super::unit::Unit;
use crate::language::{Argument, Language, Phrase};
use crate::sudoku::cell::SLOTS;
use crate::sudoku::{Cell, CellSet, DigitSet, Grid};

/// One broken rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clash {
    /// Two cells of a unit or cage hold one digit.
    Repeat(Unit, Cell, Cell),
    /// No different digits make this cage's sum.
    Sum(Cage),
    /// None that include its clues do.
    CageClues(Cage),
    /// The cages cover the grid and add up to the first number, while its rows add up to the second.
    Total(usize, usize),
    /// The digits in these cells break the rule that this sentence states.
    Broken(Phrase, CellSet),
    /// The marks leave this empty cell no digit, in the end by the rule that this sentence states. The cells are the
    /// filled ones that had a part in it.
    Stuck(Phrase, Cell, CellSet),
}

impl Clash {
    /// The cells to look at.
    pub fn places(&self) -> CellSet {
        match self {
            Self::Repeat(_, a, b) => CellSet::from_iter([*a, *b]),
            Self::Sum(cage) | Self::CageClues(cage) => cage.cells(),
            Self::Total(..) => CellSet::EMPTY,
            Self::Broken(_, cells) => *cells,
            Self::Stuck(_, cell, causes) => CellSet::of(*cell) | *causes,
        }
    }

    /// As a clause: "row 1 has a 5 at both r1c1 and r1c3".
    pub fn describe(&self, clues: &Grid) -> String {
        match self {
            Self::Repeat(unit, a, b) => {
                let symbol = clues[*a].map(|value| clues.symbols().text(value)).unwrap_or_default();
                format!("{unit} has a {symbol} at both {a} and {b}")
            }
            Self::Sum(cage) => {
                let cells = if cage.places.len() == 1 { "one cell" } else { &format!("{} cells", cage.places.len()) };
                format!("the cage at {} cannot make {} in {cells}", cage.head(), cage.sum)
            }
            Self::CageClues(cage) => format!("the cage at {} cannot make {} with its clues", cage.head(), cage.sum),
            Self::Total(cages, rows) => format!("the cages add up to {cages}, and a full grid to {rows}"),
            Self::Broken(rule, cells) => {
                let held =
                    cells.iter().filter_map(|cell| Some(format!("{cell} is {}", clues.symbols().text(clues[cell]?))));
                format!("{}, but {}", Argument::all(held).say(Language::English), as_clause(rule))
            }
            Self::Stuck(rule, cell, _) => format!("the marks leave {cell} no digit, since {}", as_clause(rule)),
        }
    }
}

/// A sentence in English, without its capital and its full stop.
fn as_clause(sentence: &Phrase) -> String {
    let text = sentence.say(Language::English);
    let mut characters = text.trim_end_matches('.').chars();
    characters.next().map(|first| first.to_ascii_lowercase()).into_iter().chain(characters).collect()
}

impl Tables {
    /// Every rule that these clues break outright or, failing that, a cell to which they and the marks leave no digit.
    /// With no clues, that is what is wrong with the sums and marks themselves.
    pub fn clashes(&self, clues: &Grid) -> Vec<Clash> {
        let outright = self.outright_clashes(clues);
        if outright.is_empty() { self.stuck_cell(clues).into_iter().collect() } else { outright }
    }

    pub(crate) fn outright_clashes(&self, clues: &Grid) -> Vec<Clash> {
        let mut clashes = Vec::new();
        let filled = clues.filled();
        for (a, value) in clues.iter() {
            for b in (self.peers(a) & filled).iter().filter(|&b| a < b && clues[b] == Some(value)) {
                let shared = self.groups().iter().find(|(_, cells)| cells.contains(a) && cells.contains(b));
                let both = CellSet::from_iter([a, b]);
                let apart = || self.apart_statement(|x, y| (x, y) == (a, b)).map(|rule| Clash::Broken(rule, both));
                clashes.extend(shared.map(|&(unit, _)| Clash::Repeat(unit, a, b)).or_else(apart));
            }
        }
        for cage in self.cages() {
            let held: DigitSet = cage.places.iter().filter_map(|&place| clues[place]).collect();
            match Combinations::of_size(self.size()).making(cage.places.len(), cage.sum.into()) {
                [] => clashes.push(Clash::Sum(cage.clone())),
                sets if sets.iter().all(|&set| !(held - set).is_empty()) => {
                    clashes.push(Clash::CageClues(cage.clone()))
                }
                _ => {}
            }
        }
        for limit in self.allowed() {
            let is_barred = |&cell: &Cell| clues[cell].is_some_and(|digit| !limit.digits.contains(digit));
            let broken = |cell| Clash::Broken(limit.statement(clues.symbols()), CellSet::of(cell));
            clashes.extend((limit.cells & filled).iter().filter(is_barred).map(broken));
        }
        for pair in self.pairs() {
            if let (Some(a), Some(b)) = (clues[pair.first], clues[pair.second])
                && !(pair.relation.holds)(a.get(), b.get())
            {
                clashes.push(Clash::Broken(pair.statement(), CellSet::from_iter([pair.first, pair.second])));
            }
        }
        let caged: usize = self.cages().iter().map(|cage| cage.places.len()).sum();
        let total: usize = self.cages().iter().map(|cage| usize::from(cage.sum)).sum();
        let rows = self.size() * unit_sum(self.size());
        if caged == self.places().len() && !self.rows().is_empty() && total != rows {
            clashes.push(Clash::Total(total, rows));
        }
        clashes
    }

    /// Narrows the empty cells by the limits and the pairs alone, until one has no digit left or nothing changes.
    fn stuck_cell(&self, clues: &Grid) -> Option<Clash> {
        if self.allowed().is_empty() && self.pairs().is_empty() {
            return None;
        }
        // By `Cell::slot`: the digits that are left, and the filled cells that took the others away.
        let mut left = vec![(DigitSet::up_to(self.size()), CellSet::EMPTY); SLOTS];
        clues.iter().for_each(|(cell, digit)| left[cell.slot()] = (DigitSet::of(digit), CellSet::of(cell)));
        for limit in self.allowed() {
            for cell in limit.cells.iter().filter(|&cell| clues[cell].is_none()) {
                left[cell.slot()].0 -= DigitSet::ALL - limit.digits;
                if left[cell.slot()].0.is_empty() {
                    return Some(Clash::Stuck(limit.statement(clues.symbols()), cell, CellSet::EMPTY));
                }
            }
        }
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for pair in self.pairs() {
                for (from, to) in pair.sides().into_iter().filter(|&(_, to)| clues[to].is_none()) {
                    let ((digits, causes), (before, own_causes)) = (left[from.slot()], left[to.slot()]);
                    let kept = before & self.partners_of_any(pair, from, digits);
                    if kept.is_empty() {
                        return Some(Clash::Stuck(pair.statement(), to, causes | own_causes));
                    }
                    if kept != before {
                        (left[to.slot()], has_changed) = ((kept, causes | own_causes), true);
                    }
                }
            }
        }
        None
    }
}

//! Finding each technique's pattern in a position.
//!
//! Every finder but the one for mistakes assumes that the written digits are right.

mod chain;
mod colouring;
mod fish;
mod locked;
mod rectangle;
mod singles;
mod subsets;
mod wings;

use super::{Candidate, Look, Position, Step, Technique};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Unit};

/// A step by this technique that changes something, if there is one.
pub fn step(position: &Position, technique: Technique) -> Option<Step> {
    match technique {
        Technique::Mistake => mistake(position),
        Technique::HiddenSingle => singles::hidden(position),
        Technique::NakedSingle => singles::naked(position),
        Technique::LockedCandidates => locked::candidates(position),
        Technique::NakedPair => subsets::naked(position, technique, 2),
        Technique::NakedTriple => subsets::naked(position, technique, 3),
        Technique::NakedQuad => subsets::naked(position, technique, 4),
        Technique::HiddenPair => subsets::hidden(position, technique, 2),
        Technique::HiddenTriple => subsets::hidden(position, technique, 3),
        Technique::HiddenQuad => subsets::hidden(position, technique, 4),
        Technique::XWing => fish::basic(position, technique, 2),
        Technique::Swordfish => fish::basic(position, technique, 3),
        Technique::Jellyfish => fish::basic(position, technique, 4),
        Technique::Skyscraper => fish::skyscraper(position),
        Technique::XyWing => wings::pivoted(position, technique, 2),
        Technique::XyzWing => wings::pivoted(position, technique, 3),
        Technique::WWing => wings::w_wing(position),
        Technique::UniqueRectangle => rectangle::unique(position),
        Technique::Colouring => colouring::simple(position),
        Technique::Chain => chain::shortest(position),
        Technique::Trial => trial(position),
    }
}

/// A wrong digit, preferring one that visibly repeats a right one.
fn mistake(position: &Position) -> Option<Step> {
    let (grid, wrong) = (position.grid(), position.mistakes());
    let repeat = wrong.iter().find_map(|cell| {
        let twin_in = |unit: Unit| (unit.cells() - wrong).iter().find(|&other| grid[other] == grid[cell]);
        Unit::of(cell).into_iter().find_map(|unit| Some((cell, unit, twin_in(unit)?)))
    });
    let cell = repeat.map(|(cell, ..)| cell).or(wrong.first())?;
    let digit = grid[cell]?;
    let (unit, twin, reason) = match repeat {
        Some((_, unit, twin)) => {
            (unit, twin, format!("The {digit} in {cell} is wrong: {unit} has its {digit} in {twin}."))
        }
        None => (
            Unit::box_of(cell),
            cell,
            format!("The {digit} in {cell} is wrong: the puzzle cannot be finished with it."),
        ),
    };
    let pattern = CellSet::from_iter([cell, twin]);
    Some(Step::removing(Technique::Mistake, Look::Unit(unit), pattern, vec![Candidate { cell, digit }], reason))
}

fn trial(position: &Position) -> Option<Step> {
    let cell = position.open().iter().min_by_key(|&cell| position.candidates(cell).len())?;
    let reason = format!("No named technique applies. Try each candidate of {cell}: all but one hit a dead end.");
    let digit = position.solution()[cell]?;
    Some(Step::placing(Technique::Trial, Look::Around(cell), Candidate { cell, digit }, reason))
}

/// What the finders ask of a position.
impl Position {
    fn open(&self) -> CellSet {
        self.places_of_any(DigitSet::ALL)
    }

    fn places_of_any(&self, digits: DigitSet) -> CellSet {
        digits.iter().fold(CellSet::EMPTY, |cells, digit| cells | self.places(digit))
    }

    /// The cells that have exactly `count` candidates.
    fn cells_with(&self, count: usize) -> CellSet {
        Cell::all().filter(|&cell| self.candidates(cell).len() == count).collect()
    }

    /// Each unit in which a digit has exactly two places, with those places.
    fn conjugate_pairs(&self, digit: Digit) -> impl Iterator<Item = (Unit, CellSet)> {
        let places = self.places(digit);
        Unit::all().map(move |unit| (unit, places & unit.cells())).filter(|(_, pair)| pair.len() == 2)
    }

    /// The candidates among these digits in these cells; `None` if there are none to remove.
    fn removable(&self, digits: DigitSet, cells: CellSet) -> Option<Vec<Candidate>> {
        let of_digit = |digit| (self.places(digit) & cells).iter().map(move |cell| Candidate { cell, digit });
        Some(digits.iter().flat_map(of_digit).collect::<Vec<_>>()).filter(|found| !found.is_empty())
    }

    fn look_at(&self, digit: Digit) -> Look {
        Look::Digit(digit, self.places(digit))
    }
}

/// The cells that are peers of every one of `cells`.
fn seeing_all(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::ALL, |seeing, cell| seeing & cell.peers())
}

/// The cells that are peers of at least one of `cells`.
fn seeing_any(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::EMPTY, |seeing, cell| seeing | cell.peers())
}

/// Every way to choose `size` of the nine `sets` so that together they have only `size` members, as masks of the
/// chosen sets and of their members. Empty sets are never chosen. Subsets and fish are all this one pattern.
fn confined(sets: [u16; 9], size: usize) -> impl Iterator<Item = (u16, u16)> {
    let usable = mask(sets.map(|set| (1..=size).contains(&(set.count_ones() as usize))));
    let choices = std::iter::successors(Some(usable), move |&choice| Some(choice.checked_sub(1)? & usable));
    choices.filter(move |choice| choice.count_ones() as usize == size).filter_map(move |choice| {
        let members = bits(choice).fold(0, |members, index| members | sets[index]);
        (members.count_ones() as usize == size).then_some((choice, members))
    })
}

/// The mask whose bit N is the Nth flag.
fn mask(flags: impl IntoIterator<Item = bool>) -> u16 {
    flags.into_iter().enumerate().fold(0, |mask, (index, flag)| mask | u16::from(flag) << index)
}

/// The numbers of the set bits among the lowest nine.
fn bits(mask: u16) -> impl Iterator<Item = usize> {
    (0..9).filter(move |index| mask >> index & 1 != 0)
}

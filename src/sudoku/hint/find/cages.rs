//! What one cage's sum says.

use super::Search;
use crate::language::{Argument, Phrase};
use crate::sudoku::hint::{Block, Candidate, Look, Position, Step, Sum, Technique};
use crate::sudoku::rules::Combinations;
use crate::sudoku::{Cage, CellSet, Digit, DigitSet, Unit};

/// The most digits that a list of combinations may have in a sentence.
const LISTED: usize = 12;

/// The empty cells of a cage, and what they have to make.
struct Rest {
    unit: Unit,
    cage: CellSet,
    cells: CellSet,
    sum: usize,
}

impl Rest {
    fn of(position: &Position, cage: &Cage) -> Option<Self> {
        let digit = |place| position.digit(place);
        let cells: CellSet = cage.places.iter().copied().filter(|&place| digit(place).is_none()).collect();
        let held: DigitSet = cage.places.iter().copied().filter_map(digit).collect();
        let sum = usize::from(cage.sum).checked_sub(held.sum())?;
        (!cells.is_empty()).then(|| Self { unit: Unit::Cage(cage.head()), cage: cage.cells(), cells, sum })
    }

    fn candidates(&self, position: &Position) -> Vec<DigitSet> {
        self.cells.iter().map(|cell| position.candidates(cell)).collect()
    }

    /// The sets of digits that make the sum, and that the cells can share out.
    fn ways(&self, position: &Position) -> Vec<DigitSet> {
        let sets = Combinations::of_size(position.rules().size()).making(self.cells.len(), self.sum);
        let candidates = self.candidates(position);
        sets.iter().copied().filter(|&set| can_share(set, &candidates)).collect()
    }

    /// The candidates whose absence rules the other sets out.
    fn premise(&self, position: &Position, ways: &[DigitSet]) -> Block {
        let sets = Combinations::of_size(position.rules().size()).making(self.cells.len(), self.sum);
        let digits = sets.iter().filter(|set| !ways.contains(set)).fold(DigitSet::EMPTY, |all, &set| all | set);
        Block { digits, cells: self.cells }
    }

    fn step(&self, position: &Position, technique: Technique, reason: Phrase, premise: Block) -> Step {
        let reason = reason.with("unit", self.unit).with("sum", self.sum).with("count", self.cells.len());
        let step = Step::new(position, technique, Look::Unit(self.unit, self.cage), reason);
        let (cages, total) = (vec![(self.unit, self.cage)], self.sum as isize);
        let sums = vec![Sum { units: Vec::new(), cages, inside: self.cells, outside: CellSet::EMPTY, total }];
        Step { pattern: self.cells, sums, ..step }.given(position, [premise])
    }
}

fn rests<'a>(search: &'a Search) -> impl Iterator<Item = (Rest, Vec<DigitSet>)> + 'a {
    search.rules().cages().iter().filter_map(|cage| Rest::of(search, cage)).map(|rest| {
        let sets = Combinations::of_size(search.rules().size()).making(rest.cells.len(), rest.sum);
        search.work.spend(1_000 + 150 * sets.len() * rest.cells.len());
        let ways = rest.ways(search);
        (rest, ways)
    })
}

/// A cage's last empty cell.
pub fn remainder(search: &Search) -> Vec<Step> {
    let step = |rest: Rest| {
        let single = Candidate { cell: rest.cells.only()?, digit: Digit::from_index(rest.sum.checked_sub(1)?)? };
        Some(rest.step(search, Technique::CageRemainder, Phrase::new("say-remainder"), single.into()).placing(single))
    };
    search.rules().cages().iter().filter_map(|cage| step(Rest::of(search, cage)?)).collect()
}

/// Candidates that are in no way to make a cage's sum.
pub fn combinations(search: &Search) -> Vec<Step> {
    let unused_digits = |(rest, ways): (Rest, Vec<DigitSet>)| {
        let used = ways.iter().fold(DigitSet::EMPTY, |used, &way| used | way);
        let gone = search.removable(DigitSet::ALL - used, rest.cells)?;
        let added = |way: &DigitSet| way.iter().map(|digit| digit.get().to_string()).collect::<Vec<_>>().join("+");
        let reason = if ways.len() * rest.cells.len() <= LISTED {
            Phrase::new("say-combinations").with("ways", Argument::any(ways.iter().rev().map(added)))
        } else {
            let unused = (search.candidates_of_any(rest.cells) - used).iter().map(|digit| search.name(digit));
            Phrase::new("say-unused").with("digits", Argument::any(unused))
        };
        Some(
            rest.step(search, Technique::CageCombinations, reason, rest.premise(search, &ways))
                .excluding(search, [gone]),
        )
    };
    let misplaced_digits = |(rest, ways): (Rest, Vec<DigitSet>)| {
        search.work.spend(300 * ways.len() * rest.cells.len().pow(2));
        let has_no_way = |&Candidate { cell, digit }: &Candidate| {
            let others: Vec<_> = (rest.cells - CellSet::of(cell)).iter().map(|at| search.candidates(at)).collect();
            !ways.iter().any(|&way| way.contains(digit) && can_share(way - DigitSet::of(digit), &others))
        };
        let gone: Vec<Candidate> = search.within(Block::cells(rest.cells)).filter(has_no_way).collect();
        let (first, others) = gone.split_first()?;
        let reason = Phrase::new("say-misplaced").with("digit", search.name(first.digit)).with("cell", first.cell);
        let step =
            rest.step(search, Technique::CageCombinations, reason.with("more", others.len()), Block::cells(rest.cells));
        Some(step.excluding(search, gone.into_iter().map(Block::from)))
    };
    let steps: Vec<Step> = rests(search).filter_map(unused_digits).collect();
    if steps.is_empty() { rests(search).filter_map(misplaced_digits).collect() } else { steps }
}

/// A digit that is in every way to make a cage's sum, and so in no cell that sees all its places there.
pub fn locked(search: &Search) -> Vec<Step> {
    let mut steps = Vec::new();
    for (rest, ways) in rests(search) {
        for digit in ways.iter().copied().reduce(|a, b| a & b).unwrap_or_default().iter() {
            let Some(gone) = search.seen_by_all(digit, search.places(digit) & rest.cells) else { continue };
            let reason = Phrase::new("say-locked-in-cage").with("digit", search.name(digit));
            let step = rest.step(search, Technique::LockedInCage, reason, Block::digit(digit, rest.cells));
            steps.push(step.given(search, [rest.premise(search, &ways)]).excluding(search, [gone]));
        }
    }
    steps
}

/// Whether each of the cells with these candidates can take a different digit of `set`, by augmenting paths.
fn can_share(set: DigitSet, cells: &[DigitSet]) -> bool {
    fn seat(cell: usize, cells: &[DigitSet], owners: &mut [Option<usize>; 16], unasked: &mut DigitSet) -> bool {
        while let Some(digit) = (cells[cell] & *unasked).first() {
            *unasked -= DigitSet::of(digit);
            if owners[digit.index()].is_none_or(|owner| seat(owner, cells, owners, unasked)) {
                owners[digit.index()] = Some(cell);
                return true;
            }
        }
        false
    }
    let mut owners = [None; 16];
    (0..cells.len()).all(|cell| seat(cell, cells, &mut owners, &mut { set }))
}

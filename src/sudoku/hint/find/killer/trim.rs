//! Moves that lead to a digit: cut down to those that it needs, merged where they make one point, and told as steps.

use std::rc::Rc;

use super::argument::Help;
use super::catalogue::{Catalogue, Scope, Use};
use super::marks::{Cuts, Marks, cuts_of};
use super::wording;
use crate::language::Language;
use crate::sudoku::hint::find;
use crate::sudoku::hint::{Candidate, Position, Step};

/// A step that would take more English words than this rules out only what the next digit needs.
const MOST_WORDS: usize = 70;
/// The most cages whose combinations are listed in one step, and the most empty cells that they may have in all.
const MOST_CAGES: usize = 3;
const MOST_CAGED_CELLS: usize = 9;

/// A step that uses no sum, with what it asks of the steps before it.
pub struct Ordinary {
    step: Step,
    /// The candidates that must be gone for it to hold.
    pub needs: Cuts,
    /// All that it then rules out.
    cuts: Cuts,
}

#[derive(Clone)]
pub enum Move {
    Sum(Use),
    Ordinary(Rc<Ordinary>),
}

pub struct Route {
    moves: Vec<Move>,
    /// Whether the moves leave a single.
    gives_a_digit: bool,
    /// The digit that the last move leaves in one of its own cells, and so places itself.
    placed: Option<Candidate>,
    /// How many steps it is told in, with that of the digit. Each link of a chain counts as one more.
    pub length: usize,
    /// How much there is to take in. A simple step counts about 10.
    pub effort: usize,
}

impl Ordinary {
    /// For a step that was found where only `marks` were left of the candidates of `start`.
    pub fn new(step: Step, start: &Position, marks: &Marks) -> Self {
        let counted_on = step.premises.iter().flat_map(|&premise| start.within(premise));
        let needs = cuts_of(counted_on.filter(|candidate| !marks[candidate.cell].contains(candidate.digit)));
        let cuts = cuts_of(step.excludes.iter().flat_map(|&block| start.within(block)));
        Self { step, needs, cuts }
    }
}

impl Move {
    /// What it rules out of these candidates.
    pub fn cuts(&self, marks: &Marks, catalogue: &Catalogue) -> Cuts {
        match self {
            Self::Sum(used) => catalogue.cuts(*used, marks),
            Self::Ordinary(it) if it.needs.iter().any(|&(cell, digits)| !(marks[cell] & digits).is_empty()) => {
                Vec::new()
            }
            Self::Ordinary(it) => marks.among(it.cuts.iter().copied()),
        }
    }

    /// Takes that from the candidates. False if it is nothing.
    fn make(&self, marks: &mut Marks, catalogue: &Catalogue) -> bool {
        let cuts = self.cuts(marks, catalogue);
        marks.cut(&cuts);
        !cuts.is_empty()
    }

    /// How much there is to take in; see [`Route::effort`].
    pub fn effort(&self, catalogue: &Catalogue) -> usize {
        match self {
            Self::Ordinary(it) => 9 + it.step.pattern.len() + 4 * self.links(),
            Self::Sum(Use { scope: Scope::Digits, .. }) => 5,
            Self::Sum(Use { argument, scope }) => {
                let argument = &catalogue.arguments[*argument];
                let sums = [Some(&*argument.subject), argument.help.sum()];
                let units: usize = sums.into_iter().flatten().map(|sum| sum.units.len()).sum();
                let help = match argument.help {
                    Help::None => 0,
                    Help::Unit(..) | Help::Cell(_) | Help::Part(_) => 2,
                    Help::Sum(_) => 4,
                };
                8 + argument.cells.len() + units + help + usize::from(*scope != Scope::Cells)
            }
        }
    }

    fn links(&self) -> usize {
        match self {
            Self::Ordinary(it) => it.step.branches.iter().map(Vec::len).sum(),
            Self::Sum(_) => 0,
        }
    }

    /// The use, if it only lists a cage's combinations, which can be done for several cages in one step.
    fn listing(&self) -> Option<Use> {
        match self {
            Self::Sum(used) if used.scope == Scope::Digits => Some(*used),
            _ => None,
        }
    }
}

impl Route {
    /// The moves as they are, less those that do nothing.
    pub fn whole(mut moves: Vec<Move>, catalogue: &Catalogue) -> Self {
        let mut marks = Marks::of(catalogue.position);
        moves.retain(|one| one.make(&mut marks, catalogue));
        let gives_a_digit = marks.singles(catalogue.position).next().is_some();
        let groups = merged(&moves, catalogue);
        let single = |cell| Some(Candidate { cell, digit: marks[cell].only()? });
        let placed = match groups.last() {
            Some([Move::Sum(used)]) => catalogue.arguments[used.argument].narrowed_cells().iter().find_map(single),
            _ => None,
        };
        let steps = groups.len() + usize::from(placed.is_none());
        let effort = 5 * steps + moves.iter().map(|one| one.effort(catalogue)).sum::<usize>();
        let length = steps + moves.iter().map(Move::links).sum::<usize>();
        Self { moves, gives_a_digit, placed, length, effort }
    }

    /// As few of the moves as leave any single, with each cage's combinations brought forward to be told with others.
    pub fn to_a_single(moves: Vec<Move>, catalogue: &Catalogue) -> Option<Self> {
        let mut moves = up_to_a_single(moves, catalogue)?;
        let attempt = |moves: &mut Vec<Move>, change: &dyn Fn(&mut Vec<Move>)| {
            let mut changed = moves.clone();
            change(&mut changed);
            up_to_a_single(changed, catalogue).map(|changed| *moves = changed).is_some()
        };
        for index in (0..moves.len()).rev() {
            let Some(one) = moves.get(index).cloned() else { continue };
            if attempt(&mut moves, &|moves| _ = moves.remove(index)) {
                continue;
            }
            let Move::Sum(used) = one else { continue };
            let is_cage = catalogue.arguments[used.argument].is_plain_cage();
            let lesser = [Scope::Digits, Scope::Cells].into_iter().take_while(|&scope| scope != used.scope);
            (lesser.skip(usize::from(!is_cage)))
                .any(|scope| attempt(&mut moves, &|moves| moves[index] = Move::Sum(Use { scope, ..used })));
        }
        for index in 0..moves.len() {
            if moves.get(index).and_then(Move::listing).is_some() {
                let after_a_listing = |&to: &usize| moves[to - 1].listing().is_some();
                let places: Vec<usize> = (1..=index).filter(after_a_listing).collect();
                places.into_iter().any(|to| attempt(&mut moves, &|moves| moves[to..=index].rotate_right(1)));
            }
        }
        Some(Self::whole(moves, catalogue))
    }

    pub fn told(&self, catalogue: &Catalogue) -> Vec<Step> {
        let (mut position, mut steps) = (catalogue.position.clone(), Vec::new());
        let groups = merged(&self.moves, catalogue);
        for (index, group) in groups.iter().enumerate() {
            let placed = self.placed.filter(|_| index + 1 == groups.len());
            let step = match group {
                [Move::Ordinary(ordinary)] => {
                    let mut step = find::restated(&position, ordinary.step.clone());
                    step.settle(&position);
                    step
                }
                [Move::Sum(used)] => {
                    let marks = Marks::of(&position);
                    let cuts = catalogue.cuts(*used, &marks);
                    let step = wording::step(&position, catalogue, *used, &cuts, placed);
                    if placed.is_none() && step.text(Language::English).split(' ').count() > MOST_WORDS {
                        let needed = self.needed(cuts, &marks, &groups[index + 1..].concat(), catalogue);
                        wording::step(&position, catalogue, *used, &needed, None)
                    } else {
                        step
                    }
                }
                several => wording::cages(&position, catalogue, several.iter().filter_map(Move::listing).collect()),
            };
            position.apply(&step);
            steps.push(step);
        }
        if self.gives_a_digit && self.placed.is_none() {
            steps.extend(find::single(&position, catalogue.work));
        }
        steps
    }

    /// Few of some cuts after which the `later` moves still all do something, and end as the route does.
    fn needed(&self, mut cuts: Cuts, before: &Marks, later: &[Move], catalogue: &Catalogue) -> Cuts {
        let suffices = |cuts: &Cuts| {
            let mut marks = before.clone();
            marks.cut(cuts);
            let all_work = later.iter().all(|one| one.make(&mut marks, catalogue));
            let ends_well = match self.placed {
                Some(placed) => marks[placed.cell].len() == 1,
                None => !self.gives_a_digit || marks.singles(catalogue.position).next().is_some(),
            };
            !cuts.is_empty() && all_work && ends_well
        };
        for index in (0..cuts.len()).rev() {
            let spare = cuts.remove(index);
            if !suffices(&cuts) {
                cuts.insert(index, spare);
            }
        }
        cuts
    }
}

/// The moves that do anything, up to the first that leaves a single; `None` if none does.
fn up_to_a_single(moves: Vec<Move>, catalogue: &Catalogue) -> Option<Vec<Move>> {
    let (mut marks, mut made) = (Marks::of(catalogue.position), Vec::new());
    for one in moves {
        if one.make(&mut marks, catalogue) {
            made.push(one);
            catalogue.work.spend(80 * catalogue.position.open().len());
            if marks.singles(catalogue.position).next().is_some() {
                return Some(made);
            }
        }
    }
    None
}

/// The moves of each step. Only lists of the combinations of different cages share one.
fn merged<'a>(moves: &'a [Move], catalogue: &Catalogue) -> Vec<&'a [Move]> {
    let is_one_step = |group: &[Move]| {
        let cages: Vec<_> =
            group.iter().filter_map(Move::listing).map(|used| &catalogue.arguments[used.argument].cells).collect();
        let are_different = cages.iter().enumerate().all(|(index, cage)| !cages[..index].contains(cage));
        cages.len() == group.len()
            && are_different
            && cages.iter().map(|cells| cells.len()).sum::<usize>() <= MOST_CAGED_CELLS
    };
    let (mut groups, mut rest) = (Vec::new(), moves);
    while !rest.is_empty() {
        let length = (2..=rest.len().min(MOST_CAGES)).rev().find(|&length| is_one_step(&rest[..length]));
        let (group, later) = rest.split_at(length.unwrap_or(1));
        groups.push(group);
        rest = later;
    }
    groups
}

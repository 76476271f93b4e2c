//! Using the rules to choose among the plausible readings of the clues.
//!
//! A reading's cost is how much less likely the reader finds it than its first choice, in natural
//! logarithms. The search finds the cheapest reading with one solution, and any rival that costs
//! little more and solves differently.

use super::evidence::{Belief, Evidence};
use crate::ocr::Class;
use crate::sudoku::{Cell, Digit, Grid, Solutions, solve};

/// The most that a chosen reading may cost. Past it the reader was confident, and the rules do not
/// overrule that.
pub const DEAREST_REPAIR: f32 = 5.5;
/// How much dearer a reading with another solution must be for the chosen one to be trusted.
pub const MARGIN: f32 = 6.0;
/// The most puzzles that one search solves.
const BUDGET: usize = 400;

/// One way to read the clues that has exactly one solution.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub clues: Grid,
    pub solution: Grid,
    pub cost: f32,
}

/// What the search found.
pub struct Decoding {
    /// The reader's first choice in every cell.
    pub first: Grid,
    /// The cheapest reading for each different solution, cheapest first. Any after the first is a rival.
    pub candidates: Vec<Candidate>,
    /// Whether every plausible reading was considered.
    pub exhaustive: bool,
}

impl Decoding {
    /// The cells in which the leading readings part from the reader's first choice.
    pub fn contested(&self) -> impl Iterator<Item = Cell> {
        Cell::all()
            .filter(|&cell| self.candidates.iter().take(4).any(|candidate| candidate.clues[cell] != self.first[cell]))
    }
}

/// A cell's possible clues with their costs, cheapest first; `None` is no clue.
pub fn options(belief: &Belief) -> Vec<(Option<Digit>, f32)> {
    let mut options = vec![(None, belief.of(Class::Empty) + belief.of(Class::Other) + belief.written())];
    options.extend(Digit::all().map(|digit| (Some(digit), belief.of(Class::Printed(digit)))));
    options.sort_by(|a, b| b.1.total_cmp(&a.1));
    let best = options[0].1;
    options.retain(|&(_, probability)| probability > best * (-DEAREST_REPAIR - MARGIN).exp());
    options.into_iter().map(|(clue, probability)| (clue, (best / probability).ln())).collect()
}

pub fn decode(evidence: &Evidence) -> Decoding {
    let cells: Vec<_> = evidence.beliefs().map(|(cell, belief)| Choice { cell, options: options(belief) }).collect();
    let mut first = Grid::EMPTY;
    cells.iter().for_each(|choice| first[choice.cell] = choice.options[0].0);
    let mut search = Search { candidates: Vec::new(), budget: BUDGET };
    let outcome = solve(&first);
    if let Solutions::One(solution) = outcome {
        search.candidates.push(Candidate { clues: first, solution, cost: 0.0 });
    }
    let mut open: Vec<_> = cells.iter().filter(|choice| choice.doubt() < search.bound()).collect();
    // The surest clues go first: they soon fix the solution, which settles all the rest at once.
    open.sort_by(|a, b| first[b.cell].is_some().cmp(&first[a.cell].is_some()).then(b.doubt().total_cmp(&a.doubt())));
    if !open.is_empty() {
        let mut firm = first;
        open.iter().for_each(|choice| firm[choice.cell] = None);
        search.visit(firm, &open, 0.0);
    }
    let bound = search.bound();
    search.candidates.retain(|candidate| candidate.cost < bound);
    if search.candidates.first().is_some_and(|best| best.cost > DEAREST_REPAIR) {
        search.candidates.clear();
    }
    Decoding { first, candidates: search.candidates, exhaustive: search.budget > 0 }
}

struct Choice {
    cell: Cell,
    options: Vec<(Option<Digit>, f32)>,
}

impl Choice {
    /// The cost of its second option.
    fn doubt(&self) -> f32 {
        self.options.get(1).map_or(f32::INFINITY, |option| option.1)
    }
}

struct Search {
    candidates: Vec<Candidate>,
    budget: usize,
}

impl Search {
    /// The cost at which a reading stops mattering.
    fn bound(&self) -> f32 {
        self.candidates.first().map_or(DEAREST_REPAIR, |best| best.cost.min(DEAREST_REPAIR)) + MARGIN
    }

    /// Explores the readings that add a choice for each of the `open` cells to `clues`.
    fn visit(&mut self, mut clues: Grid, open: &[&Choice], cost: f32) {
        // Cells that cannot afford a second option any more need no branching.
        let slack = self.bound() - cost;
        let (open, fixed): (Vec<&Choice>, Vec<&Choice>) = open.iter().partition(|choice| choice.doubt() < slack);
        fixed.iter().for_each(|choice| clues[choice.cell] = choice.options[0].0);
        if self.budget == 0 {
            return;
        }
        self.budget -= 1;
        match solve(&clues) {
            Solutions::None(_) => {}
            Solutions::One(solution) => self.finish(clues, solution, &open, cost),
            Solutions::Many(..) => self.branch(clues, &open, cost),
        }
    }

    fn branch(&mut self, mut clues: Grid, open: &[&Choice], cost: f32) {
        let Some((choice, rest)) = open.split_first() else { return };
        for (rank, &(clue, price)) in choice.options.iter().enumerate() {
            clues[choice.cell] = clue;
            if cost + price >= self.bound() {
                break;
            } else if clue.is_none() && rank == 0 {
                // Nothing was added, so there are still several solutions.
                self.branch(clues, rest, cost);
            } else {
                self.visit(clues, rest, cost + price);
            }
        }
    }

    /// Gives each open cell its cheapest option that agrees with the solution.
    fn finish(&mut self, mut clues: Grid, solution: Grid, open: &[&Choice], mut cost: f32) {
        for choice in open {
            let agrees = |&&(clue, _): &&(Option<Digit>, f32)| clue.is_none() || clue == solution[choice.cell];
            let Some(&(clue, price)) = choice.options.iter().find(agrees) else { return };
            clues[choice.cell] = clue;
            cost += price;
        }
        if self.candidates.iter().all(|known| known.solution != solution || known.cost > cost) {
            self.candidates.retain(|known| known.solution != solution);
            self.candidates.push(Candidate { clues, solution, cost });
            self.candidates.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        }
    }
}

//! Using the rules to choose among the plausible readings of the clues, of a killer's cages and of marks.
//!
//! A reading's cost is how much less likely the reader finds it than its first choice, in natural
//! logarithms. The search finds the cheapest reading with one solution, and any rival that costs
//! little more and solves differently.

use super::readings::Readings;
use crate::ocr::Sign;
use crate::scan::evidence::{Belief, CageEvidence, Evidence, MarkEvidence, Swap};
use crate::scan::glyphs::MARGIN;
use crate::sudoku::{Cell, Digit, Grid, Rule, Rules, Solutions};
use crate::vision::sort_by;

/// The most that a chosen reading may cost. Past it the reader was confident, and the rules do not
/// overrule that.
pub const DEAREST_REPAIR: f32 = 5.5;
/// The most puzzles that one search solves, and the most steps that the general solver takes over all of them.
const BUDGET: usize = 400;
const STEPS: u64 = 3_000_000;
/// Working out what follows from new cages counts as this many puzzles.
const NEW_CAGES: usize = 12;
/// Once a reading has solved, new cages count as only this many, since ruling out its rivals will give an answer.
const RIVAL_CAGES: usize = 3;
/// New marks count as this many puzzles.
const NEW_MARKS: usize = 2;

/// One way to read the clues that has exactly one solution.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub rules: Rules,
    /// The signs that it reads otherwise than the reader did.
    pub swaps: Vec<Swap>,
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
        let parts = |&place: &Cell| self.candidates.iter().take(4).any(|rival| rival.clues[place] != self.first[place]);
        self.first.shape().cells().iter().filter(parts)
    }
}

/// The cost of reading a cell's clue otherwise.
pub fn doubt(belief: &Belief) -> f32 {
    options(belief).get(1).map_or(f32::INFINITY, |option| option.1)
}

/// A cell's possible clues with their costs, cheapest first; `None` is no clue.
fn options(belief: &Belief) -> Vec<(Option<Digit>, f32)> {
    let mut options = vec![(None, belief.empty + belief.other + belief.written())];
    options.extend(belief.values().map(Some).zip(belief.print));
    sort_by(&mut options, |it| -it.1);
    let best = options[0].1;
    options.retain(|&(_, probability)| probability > best * (-DEAREST_REPAIR - MARGIN).exp());
    options.into_iter().map(|(clue, probability)| (clue, (best / probability).ln())).collect()
}

pub fn decode(evidence: &Evidence) -> Decoding {
    let cells: Vec<_> = evidence.beliefs().map(|(cell, belief)| Choice { cell, options: options(belief) }).collect();
    let mut first = evidence.blank();
    cells.iter().for_each(|choice| first[choice.cell] = choice.options[0].0);
    let Ok(rules) = evidence.ruling.rules.clone() else {
        return Decoding { first, candidates: Vec::new(), exhaustive: false };
    };
    let mut search =
        Search { rules: rules.clone(), swaps: Vec::new(), candidates: Vec::new(), budget: BUDGET, steps: STEPS };
    let page = Page { first, cells: &cells, cages: evidence.ruling.cages.as_ref() };
    match &evidence.ruling.marks {
        None => search.read_under(&rules, &page, 0.0),
        Some(marks) => search.read_marks(marks, &rules, &page),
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

/// What is searched under each reading of the marks.
struct Page<'a> {
    first: Grid,
    cells: &'a [Choice],
    cages: Option<&'a CageEvidence>,
}

struct Search {
    rules: Rules,
    swaps: Vec<Swap>,
    candidates: Vec<Candidate>,
    budget: usize,
    steps: u64,
}

impl Search {
    /// The cost at which a reading stops mattering.
    fn bound(&self) -> f32 {
        self.candidates.first().map_or(DEAREST_REPAIR, |best| best.cost.min(DEAREST_REPAIR)) + MARGIN
    }

    /// The most that a further reading may cost. Dearer ones matter only as rivals to one that has been found.
    fn limit(&self) -> f32 {
        if self.candidates.is_empty() { DEAREST_REPAIR } else { self.bound() }
    }

    /// Explores the readings of the marks, each in all its meanings.
    fn read_marks(&mut self, marks: &MarkEvidence, rules: &Rules, page: &Page) {
        let doubts = marks.doubts(DEAREST_REPAIR + MARGIN);
        let mut readings = Readings::new(&doubts);
        while self.budget > 0
            && let Some((swaps, cost)) = readings.next_within(self.limit())
        {
            // More marks can only keep a solution or lose it, unless the bare edges count too.
            let is_solved =
                self.candidates.first().is_some_and(|best| best.swaps.is_empty() && !best.rules.all_marks_given());
            if is_solved && swaps.iter().all(|&(spot, _)| marks.guesses(spot)[0] == Sign::Nothing) {
                continue;
            }
            self.swaps.clone_from(&swaps);
            for marked in marks.meanings(rules, &swaps).flatten() {
                self.budget = self.budget.saturating_sub(NEW_MARKS);
                self.read_under(&marked, page, cost);
            }
        }
        if readings.gave_up() {
            self.budget = 0;
        }
    }

    /// Explores the readings of the cages and the clues, under rules that have this cost.
    fn read_under(&mut self, rules: &Rules, page: &Page, cost: f32) {
        let Some(cages) = page.cages else {
            self.rules = rules.clone();
            self.visit(page.first, &[], cost);
            if rules.size() > 9 {
                // Without its doubtful clues a large grid can drown the solver, however easy the puzzle is.
                self.steps = self.steps.min(STEPS / 8 + 4 * (STEPS - self.steps));
            }
            return self.read_otherwise(page.first, page.cells, cost);
        };
        let mut readings = Readings::new(&cages.doubts);
        while self.budget > 0
            && let Some((changes, price)) = readings.next_within(self.limit() - cost)
        {
            if let Some(caged) =
                changes.iter().fold(cages.first.clone(), |tiling, change| tiling.changed(change)).rules(rules)
            {
                let effort = if self.candidates.is_empty() { NEW_CAGES } else { RIVAL_CAGES };
                (self.rules, self.budget) = (caged, self.budget.saturating_sub(effort));
                self.read_otherwise(page.first, page.cells, cost + price);
            }
        }
        if readings.gave_up() {
            self.budget = 0;
        }
    }

    /// Explores the readings of the clues, under rules that have this cost.
    fn read_otherwise(&mut self, first: Grid, cells: &[Choice], cost: f32) {
        let mut open: Vec<_> = cells.iter().filter(|choice| cost + choice.doubt() < self.bound()).collect();
        // The surest clues go first: they soon fix the solution, which settles all the rest at once.
        let rank = |choice: &Choice| first[choice.cell].is_some();
        open.sort_by(|a, b| rank(b).cmp(&rank(a)).then(b.doubt().total_cmp(&a.doubt())));
        let mut firm = first;
        open.iter().for_each(|choice| firm[choice.cell] = None);
        if !open.is_empty() || self.rules.kind().has(Rule::Killer) {
            self.visit(firm, &open, cost);
        }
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
        match self.rules.solve_within(&clues, &mut self.steps) {
            Solutions::None(_) => {}
            Solutions::One(solution) => self.finish(clues, solution, &open, cost),
            Solutions::Many(..) => self.branch(clues, &open, cost),
            Solutions::GaveUp => self.budget = 0,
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
            self.candidates.push(Candidate {
                rules: self.rules.clone(),
                swaps: self.swaps.clone(),
                clues,
                solution,
                cost,
            });
            sort_by(&mut self.candidates, |it| it.cost);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::{Cell, Digit, Grid, Level, Solutions, generate, solve};

    /// A puzzle, sound or with a clue changed or lost, of which a few cells could be read in other ways.
    fn doubtful_page(puzzle: Grid, random: &mut fastrand::Rng) -> Evidence {
        let Solutions::One(solution) = solve(&puzzle) else { panic!("generated puzzles are sound") };
        let mut evidence = Evidence::pictured(puzzle, Grid::EMPTY);
        for _ in 0..random.usize(1..=6) {
            let cell = Cell::all(9).filter(|&cell| puzzle[cell].is_some() == (random.f32() < 0.7)).collect::<Vec<_>>();
            let cell = cell[random.usize(..cell.len())];
            let mut weights = [0.0; 10];
            for option in [solution[cell].map_or(9, Digit::index), 9, random.usize(..9)] {
                weights[option] += (-12.0 * random.f32().powi(2)).exp();
            }
            let (belief, total) = (&mut evidence.cells[cell.number(9)], weights.iter().sum::<f32>());
            belief.empty = weights[9] / total;
            (0..9).for_each(|digit| belief.print[digit] = weights[digit] / total);
        }
        evidence
    }

    /// The cheapest cost of every solution that some reading has alone, by trying each reading in turn.
    fn by_brute_force(evidence: &Evidence) -> Vec<(Grid, f32)> {
        let mut readings = vec![(Grid::EMPTY, 0.0)];
        for (cell, belief) in Cell::all(9).zip(&evidence.cells) {
            let clues = Digit::all(9).map(|digit| (Some(digit), belief.print[digit.index()]));
            let choices: Vec<_> = clues.chain([(None, belief.empty)]).filter(|&(_, p)| p > 0.0).collect();
            let best = choices.iter().map(|&(_, probability)| probability).fold(0.0, f32::max);
            let extend = |(mut grid, cost): (Grid, f32)| {
                choices.iter().map(move |&(clue, probability)| {
                    grid[cell] = clue;
                    (grid, cost + (best / probability).ln())
                })
            };
            readings = readings.into_iter().flat_map(extend).collect();
        }
        sort_by(&mut readings, |it| it.1);
        let mut found: Vec<(Grid, f32)> = Vec::new();
        for (clues, cost) in readings {
            if let Solutions::One(solution) = solve(&clues)
                && found.iter().all(|(known, _)| *known != solution)
            {
                found.push((solution, cost));
            }
        }
        let best = found.first().map_or(0.0, |&(_, cost)| cost);
        found.retain(|&(_, cost)| best <= DEAREST_REPAIR && cost < best + MARGIN);
        found
    }

    #[test]
    fn the_search_finds_what_brute_force_finds() {
        let (mut random, mut seen) = (fastrand::Rng::with_seed(1), [0; 3]);
        for seed in 0..12 {
            let puzzle = generate([Level::Easy, Level::Medium][seed % 2], seed as u64);
            for _ in 0..40 {
                let evidence = doubtful_page(puzzle, &mut random);
                let (decoding, expected) = (decode(&evidence), by_brute_force(&evidence));
                assert!(decoding.exhaustive);
                assert_eq!(decoding.candidates.len(), expected.len(), "{evidence:?}");
                for Candidate { clues, solution, cost, .. } in &decoding.candidates {
                    assert_eq!(solve(clues), Solutions::One(*solution));
                    assert!(expected.iter().any(|(other, price)| other == solution && (price - cost).abs() < 1e-3));
                }
                seen[expected.len().min(2)] += 1;
            }
        }
        assert!(seen.iter().all(|&count| count >= 20), "no reading, one and rivals must all occur: {seen:?}");
    }
}

//! The way to a killer's next digit.
//!
//! Sums rule out a great deal that leads nowhere, and most things in several ways. So everything that applies is done in
//! rounds until there are singles. Each single is then traced back through the rounds to a few moves that give it, and
//! the least of those routes is taught.

use std::rc::Rc;

use super::catalogue::Catalogue;
use super::listing::Depth;
use super::marks::{Cuts, Marks, candidates_of, cuts_of};
use super::trim::{Move, Ordinary, Route};
use crate::sudoku::hint::find::{self, Reach, Work};
use crate::sudoku::hint::trail::in_sequence;
use crate::sudoku::hint::{Position, Rating, Step};
use crate::sudoku::{Cell, DigitSet};

/// A route of more steps than this sends the search on to the medium and hard techniques.
const SHORT: usize = 3;
/// A route of more steps than this sends it on to the expert ones.
const LONG: usize = 8;
/// The fewest steps that harder techniques must save, to be taught in place of easier ones.
const WORTH_SAVING: usize = 2;
/// The most new singles of one round that are traced back.
const MOST_SINGLES: usize = 8;
/// How many rounds are made after the first that gives a single, in case a later single is nearer.
const FURTHER_ROUNDS: usize = 1;

/// All that applied to the same candidates.
struct Round {
    before: Marks,
    moves: Vec<(Move, Cuts)>,
}

/// Rounds of the techniques up to a depth.
struct Rounds<'a> {
    catalogue: &'a Catalogue<'a>,
    depth: Depth,
    /// As the rounds have left it.
    position: Position,
    rounds: Vec<Round>,
}

/// The steps that the next digit needs. Where that is too much work, they stop short of it.
///
/// A harder level is looked into only if the easier ones need many steps, and is taught only if it saves some.
pub fn to_next_digit(start: &Position, work: &Work) -> Vec<Step> {
    if let Some(single) = find::single(start, work) {
        return vec![single];
    }
    let (mut catalogue, mut best) = (Catalogue::new(start, work), None::<Route>);
    for depth in Depth::ALL {
        let enough = if depth >= Depth::Expert { LONG } else { SHORT };
        if best.as_ref().is_some_and(|best| best.length <= enough || work.is_spent()) {
            break;
        }
        catalogue.extend_to(depth);
        let mut rounds = Rounds { catalogue: &catalogue, depth, position: start.clone(), rounds: Vec::new() };
        match (rounds.best_route(best.is_none()), &best) {
            (Some(route), Some(easier)) if route.length + WORTH_SAVING > easier.length => {}
            (Some(route), _) => best = Some(route),
            (None, None) if depth == Depth::Utmost || work.is_spent() => return rounds.short_of_a_digit(),
            (None, _) => {}
        }
    }
    best.map(|route| route.told(&catalogue)).unwrap_or_default()
}

impl Rounds<'_> {
    /// The least route to a single. The patterns that are hard to spot are sought only if `is_last_resort`.
    fn best_route(&mut self, is_last_resort: bool) -> Option<Route> {
        let (start, work) = (self.catalogue.position, self.catalogue.work);
        let (mut best, mut tried, mut further) = (None::<Route>, Vec::new(), 0);
        while !work.is_spent() && (self.advance() || best.is_none() && is_last_resort && self.advance_when_stuck()) {
            let mut singles: Vec<Cuts> = Marks::of(&self.position).singles(start).collect();
            singles.retain(|single| !tried.contains(single));
            singles.sort_by_key(|single| candidates_of(single).count());
            tried.extend(singles.iter().cloned());
            for single in singles.iter().take(MOST_SINGLES) {
                let route = Route::to_a_single(self.traced(single), self.catalogue);
                best = best.into_iter().chain(route).min_by_key(|route| route.effort);
                if work.is_spent() {
                    break;
                }
            }
            // A single of a later round would take about as many steps as there have been rounds.
            further += usize::from(best.is_some());
            if best.as_ref().is_some_and(|best| further > FURTHER_ROUNDS || best.length <= self.rounds.len() + 1) {
                break;
            }
        }
        best
    }

    /// Does all that the sums and the simple patterns allow. False if that is nothing.
    fn advance(&mut self) -> bool {
        let before = Marks::of(&self.position);
        let ordinary = find::simple_eliminations(&self.position, self.depth.level(), self.catalogue.work);
        let uses = self.catalogue.uses(&before, self.depth.level(), |_| true);
        self.take(ordinary, uses.into_iter().map(|(used, cuts)| (Move::Sum(used), cuts)).collect())
    }

    /// Does what the easiest other technique allows, short of taking a digit from the solver.
    fn advance_when_stuck(&mut self) -> bool {
        if self.depth < Depth::Hard {
            return false;
        }
        let reach = if self.depth == Depth::Utmost { Reach::Everything } else { Reach::Level(self.depth.level()) };
        let mut steps = find::easiest(&self.position, reach, Rating::default(), self.catalogue.work);
        steps.retain(|step| step.place.is_empty());
        self.take(steps, Vec::new())
    }

    fn take(&mut self, ordinary: Vec<Step>, of_sums: Vec<(Move, Cuts)>) -> bool {
        let before = Marks::of(&self.position);
        let ordinary = in_sequence(ordinary, &self.position).into_iter().map(|step| {
            let cuts = cuts_of(step.remove.iter().copied());
            (Move::Ordinary(Rc::new(Ordinary::new(step, self.catalogue.position, &before))), cuts)
        });
        let moves: Vec<_> = ordinary.chain(of_sums).collect();
        if moves.is_empty() {
            return false;
        }
        self.catalogue.work.spend(2_000 * moves.len());
        self.position.strike(moves.iter().flat_map(|(_, cuts)| candidates_of(cuts)));
        self.rounds.push(Round { before, moves });
        true
    }

    /// With no single in reach: the way to something that the last round ruled out if the work ran out, or else a trial.
    fn short_of_a_digit(&self) -> Vec<Step> {
        let Some((_, cuts)) =
            self.rounds.last().filter(|_| self.catalogue.work.is_spent()).map(|round| &round.moves[0])
        else {
            return find::trial(self.catalogue.position, self.catalogue.work);
        };
        Route::whole(self.traced(cuts), self.catalogue).told(self.catalogue)
    }

    /// Moves that rule these candidates out, in an order in which they can be made.
    fn traced(&self, goal: &Cuts) -> Vec<Move> {
        let (mut needs, mut route) = (Marks::NONE, Vec::new());
        needs.add(goal);
        for (number, round) in self.rounds.iter().enumerate().rev() {
            // What the moves of this round need is kept apart, since they cannot supply it to each other.
            let (mut chosen, mut earlier) = (Vec::new(), Marks::NONE);
            while let Some((index, targets)) = self.most_useful(round, &needs) {
                let chosen_move = &round.moves[index].0;
                let premises = self.premises(chosen_move, number, &targets, [&needs, &earlier]);
                let mut marks = Marks::of(self.catalogue.position);
                marks.cut(&premises);
                needs.cut(&targets);
                needs.cut(&chosen_move.cuts(&marks, self.catalogue));
                earlier.add(&premises);
                chosen.push(index);
            }
            self.catalogue.position.open().iter().for_each(|cell| needs[cell] |= earlier[cell]);
            chosen.sort_unstable();
            route.extend(chosen.into_iter().rev().map(|index| round.moves[index].0.clone()));
        }
        route.reverse();
        route
    }

    /// The move of a round that meets the most needs for its effort, and those needs.
    fn most_useful(&self, round: &Round, needs: &Marks) -> Option<(usize, Cuts)> {
        self.catalogue.work.spend(60 * round.moves.len());
        let worth = |(index, (one, cuts)): (usize, &(Move, Cuts))| {
            let met: usize = cuts.iter().map(|&(cell, digits)| (digits & needs[cell]).len()).sum();
            (met > 0).then(|| (1_000 * met / one.effort(self.catalogue), std::cmp::Reverse(index)))
        };
        let (_, std::cmp::Reverse(index)) = round.moves.iter().enumerate().filter_map(worth).max()?;
        Some((index, needs.among(round.moves[index].1.iter().copied())))
    }

    /// Few candidates that must be gone for a move of a round to rule `targets` out. Those that are `wanted` anyway are
    /// kept for preference, and then those that went early.
    fn premises(&self, chosen: &Move, round: usize, targets: &Cuts, wanted: [&Marks; 2]) -> Cuts {
        let used = match chosen {
            Move::Ordinary(ordinary) => return ordinary.needs.clone(),
            Move::Sum(used) => *used,
        };
        let reads = self.catalogue.arguments[used.argument].reads();
        let mut marks = self.rounds[round].before.clone();
        let mut can_return = |cell: Cell, digits: DigitSet| {
            marks[cell] |= digits;
            let cuts = self.catalogue.cuts(used, &marks);
            let cut_in = |cell| cuts.iter().filter(|cut| cut.0 == cell).fold(DigitSet::EMPTY, |all, cut| all | cut.1);
            let holds = targets.iter().all(|&(cell, digits)| (digits - cut_in(cell)).is_empty());
            if !holds {
                marks[cell] -= digits;
            }
            holds
        };
        let mut premises = Vec::new();
        for is_wanted in [false, true] {
            for (rounds, cell) in
                self.rounds[..=round].windows(2).rev().flat_map(|two| reads.iter().map(move |at| (two, at)))
            {
                let (gone, wanted) =
                    (rounds[0].before[cell] - rounds[1].before[cell], wanted[0][cell] | wanted[1][cell]);
                let gone = if is_wanted { gone & wanted } else { gone - wanted };
                if !gone.is_empty() && !can_return(cell, gone) {
                    let is_needed = |&digit: &_| gone.len() == 1 || !can_return(cell, DigitSet::of(digit));
                    premises.push((cell, gone.iter().filter(is_needed).collect()));
                }
            }
        }
        premises
    }
}

//! A killer's sums, used as players use them.
//!
//! `sums` finds what is known to add up: each cage, and what the rule of 45 leaves over. An `argument` is one or two of
//! those, and `fill` finds the candidates with which it can be met. `listing` says which arguments are worth trying, and
//! the `catalogue` holds them. `route` and `trim` pick few that lead to a digit, and `wording` turns each into a step.

mod argument;
mod catalogue;
mod fill;
mod listing;
mod marks;
mod route;
mod sums;
mod trim;
mod wording;

use self::argument::Argument;
use self::catalogue::{Catalogue, Scope};
use self::listing::Depth;
use self::marks::{Cuts, Marks, candidates_of};
pub use self::route::to_next_digit;
use super::{Search, Work};
use crate::sudoku::Cell;
use crate::sudoku::hint::{Level, Position, Step};

/// The last empty cell of each cage that has one.
pub fn remainders(search: &Search) -> Vec<Step> {
    sums::of_cages(search).iter().filter_map(|sum| wording::lone_cell(search, sum)).collect()
}

/// Each cell that the rule of 45 leaves over by itself.
pub fn lone_innies_and_outies(search: &Search) -> Vec<Step> {
    sums::of_zones(search, sums::Span::NEAR, 1, search.work)
        .iter()
        .filter_map(|sum| wording::lone_cell(search, sum))
        .collect()
}

/// Rules out all that the sums allow at a level, until there is a single. False if that is nothing.
pub fn strike(position: &mut Position, level: Level, work: &Work) -> bool {
    let start = position.clone();
    let (mut catalogue, mut marks) = (Catalogue::new(&start, work), Marks::of(&start));
    catalogue.extend_to(Depth::of(level));
    let mut has_struck = false;
    while marks.singles(&start).next().is_none() {
        let cuts: Cuts = catalogue.uses(&marks, level, |_| true).into_iter().flat_map(|(_, cuts)| cuts).collect();
        if cuts.is_empty() {
            break;
        }
        marks.cut(&cuts);
        position.strike(candidates_of(&cuts));
        has_struck = true;
    }
    has_struck
}

/// Every step in which one sum, by itself, narrows a cell down.
pub fn narrowing(position: &Position, cell: Cell, work: &Work) -> Vec<Step> {
    if position.rules().cages().is_empty() {
        return Vec::new();
    }
    let mut catalogue = Catalogue::new(position, work);
    catalogue.extend_to(Depth::Hard);
    let has_cell = |argument: &Argument| argument.is_plain() && argument.subject.cells().contains(cell);
    let marks = Marks::of(position);
    let uses = catalogue.uses(&marks, Level::Hard, has_cell).into_iter().map(|(used, _)| used);
    let own = uses.filter(|used| !matches!(used.scope, Scope::Around(_)));
    own.map(|used| wording::step(position, &catalogue, used, &catalogue.cuts(used, &marks), None)).collect()
}

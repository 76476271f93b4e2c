//! Finding each technique's pattern in a position.
//!
//! Every finder but the one for mistakes assumes that the written digits and the candidates are right.

mod almost_locked;
mod chain;
mod colouring;
mod fish;
mod forcing;
mod graph;
pub mod killer;
mod locked;
mod marks;
mod masks;
mod mistake;
mod net;
mod search;
mod singles;
mod subsets;
mod unique;
mod wings;
mod work;

pub use self::mistake::{breaks_a_rule, mistake, mistake_in};
use self::search::Search;
pub use self::work::Work;
use super::{Level, Position, Rating, Step, Technique};
use crate::sudoku::Cell;

/// Which techniques may be used.
#[derive(Clone, Copy)]
pub enum Reach {
    /// Those up to a level, and none of [`FORCING`].
    Level(Level),
    Everything,
}

/// Gives every step of its kind that changes something, or at least the easiest.
type Finder = fn(&Search) -> Vec<Step>;

const SINGLES: &[Finder] = &[singles::hidden, singles::naked, killer::remainders];

const MARKS: &[Finder] = &[marks::limits, marks::pairs];

// Within a level they go by rating, so that a puzzle's hardest step is no harder than it has to be.
const DIRECT: &[Finder] = &[locked::direct];

const MEDIUM: &[Finder] = &[
    locked::candidates,
    |search| subsets::naked(search, Technique::NakedPair, 2),
    |search| subsets::hidden(search, Technique::HiddenPair, 2),
    |search| subsets::naked(search, Technique::NakedTriple, 3),
    |search| subsets::hidden(search, Technique::HiddenTriple, 3),
];

const HARD: &[Finder] = &[
    |search| fish::basic(search, Technique::XWing, 2),
    |search| fish::basic(search, Technique::Swordfish, 3),
    |search| chain::of_one_digit(search, 2),
    |search| wings::pivoted(search, Technique::XyWing, 2),
    |search| fish::finned(search, [Technique::FinnedXWing, Technique::SashimiXWing], 2),
    |search| chain::of_one_digit_grouped(search, 2),
    |search| wings::pivoted(search, Technique::XyzWing, 3),
    unique::loops,
    |search| subsets::naked(search, Technique::NakedQuad, 4),
    |search| subsets::hidden(search, Technique::HiddenQuad, 4),
    colouring::simple,
];

const EXPERT: &[Finder] = &[
    |search| fish::basic(search, Technique::Jellyfish, 4),
    |search| chain::of_one_digit(search, 3),
    |search| almost_locked::wing(search, 3),
    unique::grave,
    |search| fish::finned(search, [Technique::FinnedSwordfish, Technique::SashimiSwordfish], 3),
    |search| chain::of_one_digit_grouped(search, 4),
    |search| almost_locked::wing(search, 4),
    |search| almost_locked::wing(search, 5),
    chain::loops_of_pairs,
    wings::w_wing,
    unique::hidden,
    chain::plain,
];

const FORCING: &[Finder] = &[
    almost_locked::pairs,
    |search| fish::finned(search, [Technique::FinnedJellyfish, Technique::SashimiJellyfish], 4),
    net::nishio,
    |search| [chain::grouped(search), forcing::chains(search)].concat(),
    net::plain,
    net::grouped,
];

/// The steps of the first technique that applies: its easiest, and any others that are no harder than `accepted`. What
/// sums rule out is left to [`killer`].
pub fn easiest(position: &Position, reach: Reach, accepted: Rating, work: &Work) -> Vec<Step> {
    if position.open().is_empty() {
        return Vec::new();
    }
    let search = Search::new(position, accepted, work);
    let tiers: [&[&[Finder]]; 5] = [&[SINGLES, MARKS], &[DIRECT, MEDIUM], &[HARD], &[EXPERT], &[FORCING]];
    let tiers = if let Reach::Level(level) = reach { &tiers[..=level as usize] } else { &tiers };
    for finder in tiers.iter().copied().flatten().copied().flatten() {
        let mut steps = finder(&search);
        search.spend_on_a_pass(steps.len());
        if let Some(least) = steps.iter().map(|step| step.rating).min() {
            steps.retain(|step| step.rating <= least.max(accepted));
            return steps.into_iter().map(|step| reminding(position, step)).collect();
        }
        if work.is_spent() {
            break;
        }
    }
    match reach {
        Reach::Everything if !work.is_spent() || accepted == Rating::default() => net::trial(&search),
        _ => Vec::new(),
    }
}

/// Every step that places a digit at once, in as many ways as there are.
pub fn every_single(position: &Position, work: &Work) -> Vec<Step> {
    let search = Search::new(position, Rating::default(), work);
    let steps = [singles::all(&search), killer::remainders(&search), killer::lone_innies_and_outies(&search)].concat();
    search.spend_on_a_pass(steps.len());
    steps
}

/// The easiest step that places a digit at once.
pub fn single(position: &Position, work: &Work) -> Option<Step> {
    let search = Search::new(position, Rating::default(), work);
    search.spend_on_a_pass(1);
    let step = SINGLES.iter().find_map(|finder| finder(&search).into_iter().next())?;
    Some(reminding(position, step))
}

/// All that the marks rule out and, from medium on, all that locked candidates, pairs and triples do.
fn simple_eliminations(position: &Position, level: Level, work: &Work) -> Vec<Step> {
    let search = Search::new(position, Rating::default(), work);
    let patterns = if level == Level::Easy { &[] } else { MEDIUM };
    let found = MARKS.iter().chain(patterns).map(|finder| finder(&search));
    found.inspect(|steps| search.spend_on_a_pass(steps.len())).flatten().collect()
}

/// The last resort.
fn trial(position: &Position, work: &Work) -> Vec<Step> {
    net::trial(&Search::new(position, Rating::default(), work))
}

/// The steps in which one sum or one mark rules out candidates of a cell.
pub fn narrowing(position: &Position, cell: Cell, work: &Work) -> Vec<Step> {
    let steps =
        simple_eliminations(position, Level::Easy, work).into_iter().chain(killer::narrowing(position, cell, work));
    steps.filter(|step| step.remove.iter().any(|gone| gone.cell == cell)).collect()
}

/// A step that was found on a fuller board, in words that suit this one.
pub fn restated(position: &Position, step: Step) -> Step {
    let is_same_board = step.filled == position.rules().places() - position.open();
    let single = if is_same_board { None } else { singles::afresh(position, &step) };
    reminding(position, single.unwrap_or(step))
}

/// The step, led by any rule that it leans on without saying so.
fn reminding(position: &Position, step: Step) -> Step {
    let lead = step.lead.clone().or_else(|| marks::reminder(position, &step));
    Step { lead, ..step }
}

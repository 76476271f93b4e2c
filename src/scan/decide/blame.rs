//! When a failure to solve is the puzzle's fault. A solution checks its own reading and blame does not, so blame
//! needs more evidence.

use super::decode::{DEAREST_REPAIR, doubt};
use crate::scan::evidence::{Belief, Evidence, Footing, View};
use crate::sudoku::{Cell, Digit, Solutions};

/// A few clues that are each this likely to be written may be a neat hand's.
const STRANGE: f32 = 0.015;
/// No publisher prints clues in more than this share of the cells, so some of them are a player's entries.
const MOST_CLUES: f32 = 0.5;

fn is_firm(belief: &Belief) -> bool {
    doubt(belief) > DEAREST_REPAIR
}

/// Whether so many cells are printed that some must be a player's entries.
pub fn has_entries_among_its_clues(evidence: &Evidence) -> bool {
    evidence.count(|belief| belief.printed() > 0.5) as f32 > MOST_CLUES * evidence.shape.cells().len() as f32
}

/// Whether a clue that the person gave clashes, and only with clues that are past doubt. What the person says stands.
pub fn clashes_with_correction(evidence: &Evidence, clashes: &[Cell]) -> bool {
    let beliefs = || clashes.iter().map(|&cell| evidence.at(cell));
    evidence.ruling.footing >= Footing::Sound
        && evidence.ruling.cages.is_none()
        && evidence.ruling.marks.is_none()
        && beliefs().any(|belief| belief.view == View::Settled)
        && beliefs().all(is_firm)
}

/// Whether the reading is so sure that this outcome must be the puzzle's fault.
pub fn is_fair(evidence: &Evidence, outcome: &Solutions) -> bool {
    let ruling = &evidence.ruling;
    if evidence.count(|belief| belief.view != View::Settled) == 0 {
        return ruling.footing >= Footing::Sound && ruling.cages.is_none() && ruling.marks.is_none();
    }
    let is_plain = |belief: &Belief| is_firm(belief) && belief.view >= View::Clear;
    let clues = evidence.count(|belief| belief.printed() > 0.5);
    // Any clue on a written page may be handwriting, and any handwriting a clue.
    let strangers = evidence.count(|belief| belief.printed() > 0.5 && belief.written() > STRANGE);
    let is_all_clues =
        !(evidence.by_hand || evidence.has_handwriting() || strangers >= 3 || has_entries_among_its_clues(evidence));
    let is_seen = match outcome {
        Solutions::None(clashes) if !clashes.is_empty() => {
            ruling.footing >= Footing::Boxed
                && clashes.iter().all(|&cell| is_plain(evidence.at(cell)))
                && evidence.count(|belief| !is_firm(belief)) <= 3
        }
        Solutions::None(_) => {
            ruling.footing >= Footing::Boxed
                && evidence.cells.iter().all(|belief| is_plain(belief) || (is_firm(belief) && belief.printed() < 0.5))
        }
        _ => {
            ruling.footing == Footing::Plain && clues >= evidence.fewest_clues() && evidence.cells.iter().all(is_plain)
        }
    };
    is_all_clues
        && is_seen
        && ruling.marks.is_none()
        && !ruling.seamed
        && (ruling.vouched || is_nearly_sound(evidence, outcome))
}

/// Whether changing or adding one clue would give it one solution. A slip in print is that small. The halves of two
/// puzzles are not, and nor is a puzzle whose rule we have not seen.
fn is_nearly_sound(evidence: &Evidence, outcome: &Solutions) -> bool {
    let (Ok(rules), clues) = (&evidence.ruling.rules, evidence.clues(0.5)) else { return false };
    let mends = |cell: Cell, digit| {
        let mut changed = clues;
        changed[cell] = Some(digit);
        matches!(rules.solve(&changed), Solutions::One(_))
    };
    let is_suspect = |&cell: &Cell| match outcome {
        Solutions::None(clashes) => clues[cell].is_some() && (clashes.is_empty() || clashes.contains(&cell)),
        _ => clues[cell].is_none(),
    };
    evidence
        .shape
        .cells()
        .iter()
        .filter(is_suspect)
        .any(|cell| Digit::all(clues.size()).any(|digit| mends(cell, digit)))
}

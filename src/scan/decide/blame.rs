//! When a failure to solve is the puzzle's fault. A solution checks its own reading and blame does not, so blame
//! needs more evidence.

use super::decode::{DEAREST_REPAIR, doubt};
use crate::scan::evidence::{Belief, Evidence, Footing, View};
use crate::sudoku::{Cell, Digit, Solutions};

/// A few clues that are each this likely to be written may be a neat hand's.
const STRANGE: f32 = 0.015;

fn is_firm(belief: &Belief) -> bool {
    doubt(belief) > DEAREST_REPAIR
}

/// Whether a clue that the person gave clashes, and only with clues that are past doubt. What the person says stands.
pub fn clashes_with_correction(evidence: &Evidence, clashes: &[Cell]) -> bool {
    let beliefs = || clashes.iter().map(|&place| evidence.at(place));
    evidence.ruling.footing >= Footing::Sound
        && evidence.ruling.cages.is_none()
        && beliefs().any(|belief| belief.view == View::Settled)
        && beliefs().all(is_firm)
}

/// Whether the reading is so sure that this outcome must be the puzzle's fault.
pub fn is_fair(evidence: &Evidence, outcome: &Solutions) -> bool {
    let footing = evidence.ruling.footing;
    if evidence.count(|belief| belief.view != View::Settled) == 0 {
        return footing >= Footing::Sound && evidence.ruling.cages.is_none();
    }
    let is_plain = |belief: &Belief| is_firm(belief) && belief.view >= View::Clear;
    // Any clue on a written page may be handwriting, and any handwriting a clue.
    let strangers = evidence.count(|belief| belief.printed() > 0.5 && belief.written() > STRANGE);
    !(evidence.by_hand || evidence.has_handwriting() || strangers >= 3)
        && match outcome {
            Solutions::None(clashes) if !clashes.is_empty() => {
                footing >= if repeats_in_a_line(evidence, clashes) { Footing::Whole } else { Footing::Boxed }
                    && clashes.len() <= 6
                    && clashes.iter().all(|&place| is_plain(evidence.at(place)))
                    && evidence.count(|belief| !is_firm(belief)) <= 3
            }
            Solutions::None(_) => {
                footing >= Footing::Boxed
                    && evidence
                        .cells
                        .iter()
                        .all(|belief| is_plain(belief) || (is_firm(belief) && belief.printed() < 0.5))
            }
            _ => {
                footing == Footing::Plain
                    && evidence.count(|belief| belief.printed() > 0.5) >= evidence.fewest_clues()
                    && evidence.cells.iter().all(is_plain)
            }
        }
        && (!evidence.ruling.seamed || is_nearly_sound(evidence, outcome))
}

/// Whether changing one clue would give it one solution, as it would a misprint and not the halves of two puzzles.
fn is_nearly_sound(evidence: &Evidence, outcome: &Solutions) -> bool {
    let (Solutions::None(clashes), Ok(rules), clues) = (outcome, &evidence.ruling.rules, evidence.clues(0.5)) else {
        return false;
    };
    let mends = |place: Cell, value| {
        let mut changed = clues;
        changed[place] = Some(value);
        matches!(rules.solve(&changed), Solutions::One(_))
    };
    let mut suspects =
        clues.iter().map(|(place, _)| place).filter(|place| clashes.is_empty() || clashes.contains(place));
    suspects.any(|place| Digit::all(clues.size()).any(|value| mends(place, value)))
}

/// Whether two of these clues are equal in one row or column, which no kind of Sudoku allows.
fn repeats_in_a_line(evidence: &Evidence, clashes: &[Cell]) -> bool {
    let repeats = |a: Cell, b: Cell| {
        a < b
            && (a.row() == b.row() || a.column() == b.column())
            && evidence.at(a).clue(0.5) == evidence.at(b).clue(0.5)
    };
    clashes.iter().any(|&a| clashes.iter().any(|&b| repeats(a, b)))
}

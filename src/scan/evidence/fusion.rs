//! Combining video frames of one puzzle, so that a moving thumb or glare hides nothing for long.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::{Belief, Evidence, Footing, Role};

/// How long a frame counts for. The page may have been swapped or written on since.
const LAPSE: Duration = Duration::from_millis(1500);
/// The clues that two frames must share to count as one puzzle. Unrelated puzzles share one or two.
const SHARED_CLUES: usize = 8;
const CONFIDENT: f32 = 0.98;

/// The evidence of the recent frames that show the puzzle now in view, oldest first.
#[derive(Default)]
pub struct Fusion(VecDeque<(Instant, Evidence)>);

impl Fusion {
    /// Adds a frame's evidence, and returns each cell's best view.
    pub fn add(&mut self, latest: Evidence, now: Instant) -> Evidence {
        // Nothing from before a change of page outlives it.
        let stale = |(then, earlier): &(Instant, Evidence)| now - *then > LAPSE || !same_page(earlier, &latest);
        if let Some(last) = self.0.iter().rposition(stale) {
            self.0.drain(..=last);
        }
        let mut fused = latest.clone();
        for (_, earlier) in self.0.iter().rev() {
            fused.cells.iter_mut().zip(&earlier.cells).for_each(|(later, earlier)| *later = better(earlier, later));
        }
        self.0.push_back((now, latest));
        fused
    }

    /// The page has left the view.
    pub fn forget(&mut self) {
        self.0.clear();
    }
}

/// Whether two frames share enough clues, and no cell plainly holds something else.
fn same_page(earlier: &Evidence, latest: &Evidence) -> bool {
    let pairs = || earlier.cells.iter().zip(&latest.cells);
    let shared = pairs().filter(|(a, b)| a.clue(CONFIDENT).is_some_and(|clue| b.clue(CONFIDENT) == Some(clue))).count();
    let differs = |(a, b): (&Belief, &Belief)| doubt(a).max(doubt(b)) < 1.0 - CONFIDENT && a.digit() != b.digit();
    earlier.footing.min(latest.footing) > Footing::None
        && earlier.by_hand == latest.by_hand
        && shared >= SHARED_CLUES
        && !pairs().any(differs)
}

/// The probability that the cell does not hold what it seems to.
fn doubt(belief: &Belief) -> f32 {
    let held = |digit| belief.holds(Role::Clue, digit).max(belief.holds(Role::Answer, digit));
    1.0 - belief.digit().map_or(belief.of(Role::Nothing), held)
}

/// The surer of two views that agree, since frames share their flaws and agreeing adds no confidence. Where both
/// show the cell and they disagree, both readings stay in play.
fn better(earlier: &Belief, later: &Belief) -> Belief {
    if earlier.is_seen() && later.is_seen() && earlier.digit() != later.digit() {
        later.mean(earlier)
    } else if doubt(earlier) < doubt(later) {
        *earlier
    } else {
        *later
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::Grid;

    fn page(start: &str, hidden: Option<usize>) -> Evidence {
        let puzzle = crate::sample::puzzle().to_string();
        let mut evidence = Evidence::typed(&[start, &puzzle[start.len()..]].concat().parse().unwrap(), &Grid::EMPTY);
        hidden.into_iter().for_each(|cell| evidence.cells[cell].roles = [0.0, 0.0, 0.0, 0.0, 0.0, 1.0]);
        evidence
    }

    /// Whether the last cell is known after frames that come at these milliseconds, the last of which hides it.
    fn remembered(frames: &[(u64, Option<Evidence>)]) -> bool {
        let (mut fusion, start) = (Fusion::default(), Instant::now());
        let mut known = false;
        for (ms, frame) in frames.iter().cloned() {
            match frame {
                Some(frame) => known = fusion.add(frame, start + Duration::from_millis(ms)).cells[80].is_seen(),
                None => fusion.forget(),
            }
        }
        known
    }

    #[test]
    fn a_view_lapses_by_the_clock_however_many_frames_follow() {
        let thumbed = |last: u64| (100..=last).step_by(100).map(|ms| (ms, Some(page("", Some(80)))));
        let clip = |last| [(0, Some(page("", None)))].into_iter().chain(thumbed(last)).collect::<Vec<_>>();
        assert!(remembered(&clip(1000)));
        assert!(!remembered(&clip(2000)));
    }

    #[test]
    fn a_view_lapses_when_the_page_leaves_or_changes() {
        let (whole, thumbed) = (Some(page("", None)), Some(page("", Some(80))));
        assert!(!remembered(&[(0, whole.clone()), (50, None), (100, thumbed.clone())]));
        assert!(!remembered(&[(0, whole.clone()), (100, Some(page("4", Some(80))))]));
        assert!(!remembered(&[(0, whole), (50, Some(page("34", Some(80)))), (100, thumbed)]));
    }
}

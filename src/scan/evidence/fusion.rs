//! Combining video frames of one puzzle, so that a moving thumb or glare hides nothing for long.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::{Belief, Evidence, View};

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
        self.0.push_back((now, latest.clone()));
        let best = |cell: usize| self.0.iter().map(|(_, frame)| frame.cells[cell]).reduce(better);
        Evidence { cells: (0..latest.cells.len()).filter_map(best).collect(), ..latest }
    }

    /// The page has left the view.
    pub fn forget(&mut self) {
        self.0.clear();
    }
}

/// Whether two frames share enough clues, and no clue or answer in plain view has changed.
fn same_page(earlier: &Evidence, latest: &Evidence) -> bool {
    let pairs = || earlier.cells.iter().zip(&latest.cells);
    let clue = |belief: &Belief| belief.clue(CONFIDENT).filter(|_| belief.view > View::Hidden);
    let shared = pairs().filter(|(a, b)| clue(a).is_some() && clue(a) == clue(b)).count();
    let denies = |a: &Belief, b: &Belief| {
        let plain = a.view >= View::Clear && b.view >= View::Clear;
        plain
            && a.likeliest_digit().is_some_and(|digit| a.digit(digit) >= CONFIDENT && b.digit(digit) < 1.0 - CONFIDENT)
    };
    (earlier.shape, earlier.symbols) == (latest.shape, latest.symbols)
        && shared >= SHARED_CLUES.min(latest.size() - 1)
        && earlier.oriented
        && latest.oriented
        && earlier.by_hand == latest.by_hand
        && !pairs().any(|(a, b)| denies(a, b) || denies(b, a))
}

/// The better view of a cell, or the mean of two equal ones. Frames share their flaws, so agreeing
/// adds no confidence.
fn better(mut earlier: Belief, latest: Belief) -> Belief {
    // Glare can erase a digit but not invent one.
    let rank = |belief: &Belief| (belief.view, belief.view == View::Suspect && belief.empty + belief.other < 0.5);
    if rank(&latest) > rank(&earlier) {
        return latest;
    }
    if rank(&latest) == rank(&earlier) {
        earlier.blend(latest.odds, 0.4);
    }
    earlier
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scan::Entry;
    use crate::sudoku::Grid;

    fn page(start: &str, hidden: Option<usize>) -> Evidence {
        let puzzle = crate::sample::puzzle().to_string();
        let mut evidence = Evidence::pictured([start, &puzzle[start.len()..]].concat().parse().unwrap(), Grid::EMPTY);
        hidden.into_iter().for_each(|cell| evidence.cells[cell] = Belief::certain(Entry::Empty, 9, View::Hidden));
        evidence
    }

    /// Whether the last cell is known after frames that come at these milliseconds, the last of which hides it.
    fn remembered(frames: &[(u64, Option<Evidence>)]) -> bool {
        let (mut fusion, start) = (Fusion::default(), Instant::now());
        let mut known = false;
        for (ms, frame) in frames.iter().cloned() {
            match frame {
                Some(frame) => {
                    known = fusion.add(frame, start + Duration::from_millis(ms)).cells[80].view > View::Hidden
                }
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

//! Automatic capture from video.

use std::sync::Arc;
use std::time::Duration;

use sudokam::internal::config::Preset;
use sudokam::internal::hal::Source;
use sudokam::{Digit, Frame, Grid, Scanner, Verdict};
use sudokam_train::render::Page;

use crate::{assert_on_the_glass, cell, solution, start};

/// Long enough for an emulated processor; a capture ends the wait.
const PATIENCE: Duration = Duration::from_secs(90);
/// Cells near the edge that hold a clue of the sample puzzle, far apart from each other.
const CLUES: [usize; 5] = [0, 80, 8, 72, 27];

/// A page as an unsteady hand holds it in one frame.
fn shaken(clues: Grid, frame: usize) -> Page<'static> {
    let mut rng = fastrand::Rng::with_seed(frame as u64);
    let mut jolt = |most: f32| (rng.f32() * 2.0 - 1.0) * most;
    let page = Page::new(clues).seed(frame as u64).cell_size(38.0 + jolt(1.5)).shifted(jolt(14.0), jolt(14.0));
    page.rotation(jolt(4.0)).tilt(8.0 + jolt(5.0)).blur(0.8 + jolt(0.3))
}

/// One frame for each of these cells, with `hide` applied to it.
fn frames(clues: Grid, cells: &[usize], hide: fn(Page<'static>, usize) -> Page<'static>) -> Vec<Arc<Frame>> {
    cells.iter().enumerate().map(|(frame, &at)| Arc::new(hide(shaken(clues, frame), at).render().frame)).collect()
}

fn thumb(page: Page<'static>, at: usize) -> Page<'static> {
    page.thumb(cell(at))
}

fn glare(page: Page<'static>, at: usize) -> Page<'static> {
    page.glare(cell(at), 0.8)
}

/// Plays `opening` and then `looped` over and over, and checks that the first capture is the puzzle `clues`.
fn assert_captures(opening: &[Arc<Frame>], looped: &[Arc<Frame>], clues: Grid) {
    let mut scanner = Scanner::new().unwrap();
    for frame in looped {
        assert_eq!(*scanner.scan(frame).unwrap().verdict(), Verdict::Unsure, "one frame must not be enough");
    }
    let clip = opening.iter().chain(looped.iter().cycle().take(15 * PATIENCE.as_secs() as usize)).cloned().collect();
    let sim = start(Preset::St7789, Source::Clip(clip), true);
    let scan = sim.next_scan(PATIENCE).expect("nothing was captured").outcome.unwrap();
    assert_eq!(*scan.reading().unwrap().printed(), clues);
    assert_on_the_glass(&sim, solution(&clues));
}

#[test]
fn a_moving_thumb_is_no_obstacle() {
    let clues = Page::sample_puzzle();
    assert!(CLUES.iter().all(|&at| clues[cell(at)].is_some()));
    assert_captures(&[], &frames(clues, &CLUES, thumb), clues);
}

#[test]
fn a_moving_glare_is_no_obstacle() {
    let clues = Page::sample_puzzle();
    assert_captures(&[], &frames(clues, &CLUES, glare), clues);
}

#[test]
fn two_puzzles_are_never_mixed() {
    // The second has the same layout and differs only in its 3s and 7s, which makes it hard to tell from the first.
    let first = Page::sample_puzzle();
    let mut second = first;
    for (cell, digit) in first.iter().filter(|(_, digit)| [3, 7].contains(&digit.get())) {
        second[cell] = Digit::new(10 - digit.get());
    }
    // The first never shows its top left clue. The second at first hides a clue that the first showed as another digit.
    let (before, after) = (frames(first, &[0; 3], thumb), frames(second, &[80; 3], thumb));
    let opening: Vec<_> = before.iter().cycle().take(12).chain(after.iter().cycle().take(12)).cloned().collect();
    assert_captures(&opening, &frames(second, &CLUES, thumb), second);
}

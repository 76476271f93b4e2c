//! Looking ahead to the next digit, and keeping only the steps that it needs.

use super::find::{self, Reach, Work};
use super::trail::{Trail, in_sequence};
use super::{Level, Position, Rating, Step};

pub fn to_next_digit(start: &Position, work: &Work) -> Vec<Step> {
    if let Some(mistake) = find::mistake(start) {
        return vec![mistake];
    }
    if !start.rules().cages().is_empty() && !start.open().is_empty() {
        return find::killer::to_next_digit(start, work);
    }
    let (mut position, mut trail) = (start.clone(), Trail::default());
    let mut hardest = Rating::default();
    loop {
        let steps = find::easiest(&position, Reach::Everything, hardest, work);
        let is_last = steps.iter().all(|step| !step.place.is_empty()) || work.is_spent();
        if is_last && trail.len() == 0 {
            return steps.into_iter().take(1).collect();
        }
        let (first, steps) = (trail.len(), if is_last { steps } else { in_sequence(steps, &position) });
        hardest = steps.iter().map(|step| step.rating).fold(hardest, Rating::max);
        steps.iter().filter(|_| !is_last).for_each(|step| position.apply(step));
        trail.extend(steps, start);
        if is_last {
            // With no work left there may be no new step, and then the latest will do.
            let lasts = first.min(trail.len() - 1)..trail.len();
            return trail.shortest_to_one_of(lasts, start);
        }
    }
}

/// Takes every step within a level, needed or not, and returns the level of the hardest.
pub fn follow(position: &mut Position, level: Level) -> Level {
    // Sums come after the patterns of their own level, and before any harder ones.
    let has_cages = !position.rules().cages().is_empty();
    let reaches = &Level::ALL[if has_cages { 0 } else { level as usize }..=level as usize];
    let mut needed = Level::Easy;
    while let Some(taken) = reaches.iter().find_map(|&reach| advance(position, reach, has_cages)) {
        needed = needed.max(taken);
    }
    needed
}

/// Takes the steps of the easiest technique within a level, and returns that technique's level, if one applies.
fn advance(position: &mut Position, level: Level, has_cages: bool) -> Option<Level> {
    let work = Work::full();
    let steps = find::easiest(position, Reach::Level(level), Rating::default(), &work);
    steps.iter().for_each(|step| position.apply(step));
    let taken = steps.iter().map(|step| step.technique.level()).max();
    let may_add_up = has_cages && !position.open().is_empty();
    taken.or_else(|| (may_add_up && find::killer::strike(position, level, &work)).then_some(level))
}

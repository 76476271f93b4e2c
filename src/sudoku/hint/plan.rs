//! Looking ahead to the next digit, and keeping only the steps that it needs.

use super::find::{self, Reach, Work};
use super::trail::{Trail, in_sequence};
use super::{Level, Position, Rating, Step};

pub fn to_next_digit(start: &Position, work: &Work) -> Vec<Step> {
    if let Some(mistake) = find::mistake(start) {
        return vec![mistake];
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
    let mut needed = Level::Easy;
    loop {
        let steps = find::easiest(position, Reach::Level(level), Rating::default(), &Work::full());
        if steps.is_empty() {
            return needed;
        }
        for step in steps {
            needed = needed.max(step.technique.level());
            position.apply(&step);
        }
    }
}

//! Moving a position on, by the steps that are found for it.

use super::find::Work;
use super::{Candidate, Level, Position, Step, Technique, plan};

impl Position {
    /// The steps that the next digit needs, ending with that digit; a mistake comes first and alone. Where that is too
    /// much work, they stop short of it. None once the grid is complete and correct.
    pub fn next_steps(&self) -> Vec<Step> {
        plan::to_next_digit(self, &Work::full())
    }

    /// The same, if they take so little finding that a screen can wait for them.
    pub fn quick_steps(&self) -> Option<Vec<Step>> {
        let work = Work::brief();
        Some(plan::to_next_digit(self, &work)).filter(|_| !work.is_spent())
    }

    /// Carries out the first of the steps that are left from `next_steps`.
    pub fn apply(&mut self, step: &Step) {
        if step.technique == Technique::Mistake {
            step.remove.iter().for_each(|wrong| self.write(wrong.cell, None));
            return self.restore(step.restore);
        }
        self.strike(step.remove.iter().copied());
        for &Candidate { cell, digit } in &step.place {
            self.write(cell, Some(digit));
        }
    }

    /// Every step from here to the solution.
    pub fn steps(mut self) -> impl Iterator<Item = Step> {
        let to_a_digit = move || {
            let steps = self.next_steps();
            steps.iter().for_each(|step| self.apply(step));
            Some(steps).filter(|steps| !steps.is_empty())
        };
        std::iter::from_fn(to_a_digit).flatten()
    }

    /// The level of the hardest technique needed from here on. It is quick, since it never looks for a chain.
    pub fn level(&self) -> Level {
        let mut position = self.clone();
        let needed = position.follow(Level::Hard);
        if position.grid() == *self.solution() { needed } else { Level::Expert }
    }

    /// The level that the hints from here reach, unless they come to a forcing chain. It may differ from what `follow`
    /// says: a step that no digit needed is left out, and can be gone by the time that one does.
    pub(in crate::sudoku) fn hinted_level(self) -> Option<Level> {
        let level = |step: Step| (step.technique <= Technique::Chain).then(|| step.technique.level());
        self.steps().try_fold(Level::Easy, |hardest, step| Some(hardest.max(level(step)?)))
    }

    /// Takes steps of at most `level`, and no forcing chain, until there are none. Returns the level of the hardest.
    pub(in crate::sudoku) fn follow(&mut self, level: Level) -> Level {
        plan::follow(self, level)
    }
}

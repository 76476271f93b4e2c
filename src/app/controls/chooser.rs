//! Choosing one item of a list.

use super::{Controls, Input};

/// How a choice ended.
pub enum Choice<T> {
    Made(T),
    Cancelled,
}

/// The selected line of a list that wraps round.
#[derive(Clone, Copy, Default)]
pub struct Chooser {
    pub selected: usize,
}

impl Chooser {
    /// `None` while the person is still choosing among `count` items.
    pub fn input(&mut self, input: Input, count: usize, controls: Controls) -> Option<Choice<usize>> {
        let step = match input {
            Input::Press if !controls.steering => 1,
            Input::Down => 1,
            Input::Up => count - 1,
            Input::Press | Input::Hold | Input::Right => return Some(Choice::Made(self.selected)),
            Input::Back | Input::Left => return Some(Choice::Cancelled),
        };
        self.selected = (self.selected + step) % count;
        None
    }
}

//! What each mark is: print, an answer, a cancelled digit, something that hides the cell, or nothing that counts, as a
//! note is. One fitted model says so, from how the mark compares with the rest of its page.

mod measurements;
mod norm;

use std::sync::LazyLock;

pub use measurements::{MEASUREMENTS, measure};

use super::cells::Cells;
use super::perceptron::Perceptron;
use crate::ocr::{Content, softmax};

static MODEL: LazyLock<Perceptron<MEASUREMENTS, 48, 5>> =
    LazyLock::new(|| Perceptron::parse(include_bytes!("../../../models/page/roles.f32")));

/// The probability of each `Content` for one cell.
#[derive(Clone, Copy, Debug)]
pub struct Role([f32; 5]);

impl Role {
    const BARE: Self = Self([1.0, 0.0, 0.0, 0.0, 0.0]);
    pub const PRINT: Self = Self([0.0, 1.0, 0.0, 0.0, 0.0]);

    pub fn is(&self, content: Content) -> f32 {
        self.0[content as usize]
    }
}

/// Each cell's role. A cell that was not read is bare.
pub fn assign(cells: &Cells) -> Vec<Role> {
    let mut roles = vec![Role::BARE; cells.first.len()];
    for (cell, measurements) in measure(cells) {
        // The first measurements are the logarithms of the print model's own word, which this model corrects.
        let corrections = MODEL.run(&measurements);
        roles[cell] = Role(softmax(&std::array::from_fn::<_, 5, _>(|at| measurements[at] + corrections[at])));
    }
    roles
}

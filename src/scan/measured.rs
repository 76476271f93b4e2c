//! What the models of a whole page are given, for training them.

use super::cells::Cells;
use super::glyphs::Comparer;
use super::layout::Layout;
use super::marks::Signs;
use super::{ScanError, Scanner, roles};
use crate::vision::{LocatedGrid, Pyramid};

/// The measurements of one grid.
pub struct Measured {
    /// For the model of roles: each cell that was read.
    pub marks: Vec<(usize, Vec<f32>)>,
    /// For the model of pairs: every two of the cells that were asked about.
    pub pairs: Vec<([usize; 2], Vec<f32>)>,
}

impl Measured {
    /// Measures a grid that is numbered as it reads upright. `printed` are the cells to pair.
    pub fn of(
        scanner: &mut Scanner,
        pyramid: &Pyramid,
        grid: LocatedGrid,
        printed: &[usize],
    ) -> Result<Self, ScanError> {
        let mut layout = Layout::measure(pyramid, &grid);
        if layout.hints_at_marks()
            && let Some(signs) = Signs::read(pyramid, &mut scanner.readers, &grid.mesh, layout.inverted)?
        {
            layout = Layout::with_signs(pyramid, &grid, signs);
        }
        let mut cells = Cells::cut(pyramid, grid, layout);
        cells.read(pyramid, &mut scanner.readers)?;
        let comparer = Comparer::new(&cells);
        let pairs = printed.iter().enumerate().flat_map(|(at, &a)| printed[..at].iter().map(move |&b| [a, b]));
        Ok(Self {
            marks: roles::measure(&cells).into_iter().map(|(cell, numbers)| (cell, numbers.into())).collect(),
            pairs: pairs.filter_map(|[a, b]| Some(([a, b], comparer.measure(a, b)?.into()))).collect(),
        })
    }
}

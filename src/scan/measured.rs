//! What the models of a whole page are given, for training them.

use super::cells::{Cells, Sheet};
use super::glyphs::{Comparer, Twins, imprint};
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

    /// For the model of twins, which needs no cell read: every two of the `printed` cells.
    pub fn twins(pyramid: &Pyramid, grid: LocatedGrid, printed: &[usize]) -> Vec<([usize; 2], Vec<f32>)> {
        let sheet = Sheet::cut_to_read(pyramid, grid, false, None);
        let imprints = imprint::of_cells(pyramid, &sheet, printed);
        Twins::among(&sheet, &imprints, printed).measured().map(|(pair, numbers)| (pair, numbers.into())).collect()
    }
}

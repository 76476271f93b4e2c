//! Which colour each shaded group of cells gets.

use embedded_graphics::pixelcolor::Rgb565;

use crate::sudoku::{Cell, CellSet, Drawing, Figure};
use crate::ui::style::TINTS;

/// The cells of each colour, in the order of [`TINTS`].
pub struct Tints(Vec<CellSet>);

impl Tints {
    /// Two groups share a colour only if each is in one piece and they share no side, so that no one can take them for
    /// one. What the rules shade by themselves is the same on every page, and counts as one group.
    pub fn of(drawing: &Drawing, figures: &[Figure]) -> Self {
        let of_rules = Drawing { marks: Vec::new(), ..drawing.clone() }.figures().len();
        let cells = |figure: &Figure| if let Figure::Shade(cells) = figure { *cells } else { CellSet::EMPTY };
        let (of_rules, of_marks) = figures.split_at(of_rules);
        let first = of_rules.iter().map(cells).fold(CellSet::EMPTY, |all, cells| all | cells);
        // Each colour's cells, and whether other groups may join them.
        let mut tints = Vec::from_iter((!first.is_empty()).then_some((first, false)));
        for group in of_marks.iter().map(cells).filter(|group| !group.is_empty()) {
            let near = group | group.iter().flat_map(|cell| drawing.shape.neighbours(cell)).collect();
            let may_share = group.is_connected();
            match tints.iter_mut().find(|(cells, is_open)| may_share && *is_open && (*cells & near).is_empty()) {
                Some((cells, _)) => *cells |= group,
                None => tints.push((group, may_share)),
            }
        }
        Self(tints.into_iter().map(|(cells, _)| cells).collect())
    }

    /// The colours of the groups that a cell belongs to.
    pub fn at(&self, cell: Cell) -> Vec<Rgb565> {
        let coloured = self.0.iter().zip(TINTS.into_iter().cycle());
        coloured.filter(|(cells, _)| cells.contains(cell)).map(|(_, colour)| colour).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::{Mark, Rules};

    #[test]
    fn groups_that_could_be_taken_for_one_differ_in_colour() {
        let cell = |number| Cell::numbered(number, 9).unwrap();
        let groups = [[1, 2], [4, 5], [6, 7], [27, 45], [29, 47], [19, 20]];
        let marks = groups.map(|group| Mark::new("region", group.map(cell), None).unwrap());
        let drawing = Drawing::of(&Rules::classic().with_diagonals(true).with_marks(marks.into(), false).unwrap());
        let tints = Tints::of(&drawing, &drawing.figures());
        let at = |number| tints.at(cell(number));
        assert_eq!((at(0), at(8), at(3)), (vec![TINTS[0]], vec![TINTS[0]], vec![]));
        assert_eq!(at(1), at(4), "whole groups that lie apart");
        assert_ne!(at(5), at(6), "groups that touch");
        assert!(at(27) == at(45) && at(27) != at(29) && at(27) != at(1), "scattered groups");
        assert_eq!(at(20).len(), 2, "a cell of two groups");
    }
}

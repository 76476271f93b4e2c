//! From single signs to the figures that a page draws: dots, letters, greater-than signs, shapes and thermometers.

use super::Spot;
use crate::ocr::{Layer, Sign};
use crate::sudoku::{Cell, CellSet, Edge, Figure, Glyph};

/// What some signs add up to.
#[derive(Default)]
pub struct Figures {
    pub drawn: Vec<Figure>,
    /// Whether any sign is left that makes no figure, as those of a rule that we do not know are.
    pub has_strangers: bool,
}

impl Figures {
    /// The signs of a grid of this size.
    pub fn of(signs: &[(Spot, Sign)], size: usize) -> Self {
        let mut figures = Self::default();
        figures.on_edges(signs);
        let places = |wanted: Sign| signs.iter().filter(move |it| it.1 == wanted).map(|it| it.0);
        let bands: Vec<_> = places(Sign::Band).map(|spot| spot.cells).collect();
        let in_a_band: CellSet = bands.iter().flatten().copied().collect();
        let bulbs: CellSet =
            places(Sign::Round).map(|spot| spot.cells[0]).filter(|&cell| in_a_band.contains(cell)).collect();
        let paths: Vec<_> =
            bulbs.iter().filter_map(|bulb| paths_from(vec![bulb], &bands, bulbs, size)).flatten().collect();
        let is_traced = |spot: &Spot| {
            paths.iter().flat_map(|path| path.windows(2)).any(|step| step.iter().all(|it| spot.cells.contains(it)))
        };
        let mut loose = places(Sign::Band).filter(|spot| !is_traced(spot)).chain(places(Sign::Thread));
        let has_loose_lines = loose.any(|spot| !spot.is_on_a_diagonal(size));
        figures.drawn.extend(paths.into_iter().map(|path| Figure::Path(path, Glyph::Circle)));
        // A circle may be the start of an arrow, and a shape in every cell of the diagonals only shows those.
        let is_diagonal =
            |Spot { cells: [cell, _], .. }| cell.row() == cell.column() || cell.row() + cell.column() + 1 == size;
        let mut shaped = places(Sign::Round).chain(places(Sign::Square));
        let are_marks = !has_loose_lines && (shaped.clone().count() < size || !shaped.all(is_diagonal));
        let shapes = [(Sign::Round, Glyph::Circle), (Sign::Square, Glyph::Square)].into_iter().filter(|_| are_marks);
        for (sign, glyph) in shapes {
            let cells = places(sign).map(|spot| spot.cells[0]).filter(|&cell| !bulbs.contains(cell));
            figures.drawn.extend(cells.map(|cell| Figure::InCell(cell, glyph)));
        }
        figures.has_strangers |= has_loose_lines;
        figures
    }

    /// A wedge is the letter V on a page of letters. There one may point along its edge, and all point the same way.
    fn on_edges(&mut self, signs: &[(Spot, Sign)]) {
        let wedges = signs.iter().filter_map(|&(spot, sign)| {
            if let Sign::Wedge(way) = sign { Some((way, pointed_at(spot, way))) } else { None }
        });
        let count = |way: u8| wedges.clone().filter(|it| it.0 == way).count();
        let down = [1, 3, 5, 7]
            .into_iter()
            .max_by_key(|&way| (wedges.clone().filter(|&it| it == (way, None)).count(), count(way)))
            .unwrap_or(7);
        let has_letters = signs.iter().any(|it| it.1 == Sign::Cross) || wedges.clone().any(|it| it.1.is_none());
        let has_signs = !has_letters || wedges.clone().any(|it| it.0 != down);
        for &(spot, sign) in signs.iter().filter(|it| it.0.layer <= Layer::Glyph) {
            let glyph = match sign {
                Sign::OpenDot => Some(Glyph::WhiteDot),
                Sign::SolidDot => Some(Glyph::BlackDot),
                Sign::Cross => Some(Glyph::Letter('X')),
                Sign::Wedge(way) if !has_letters || way != down => pointed_at(spot, way).map(Glyph::PointingAt),
                // Among greater-than signs, one that could be either is left out.
                Sign::Wedge(way) if !has_signs || pointed_at(spot, way).is_none() => Some(Glyph::Letter('V')),
                _ => None,
            };
            self.has_strangers |= glyph.is_none();
            self.drawn.extend(glyph.map(|glyph| Figure::OnEdge(Edge::between(spot.cells[0], spot.cells[1]), glyph)));
        }
    }
}

/// The cell that a wedge on an edge points at; `None` if it points along the edge.
fn pointed_at(Spot { cells: [first, second], .. }: Spot, way: u8) -> Option<Cell> {
    match (first.row() == second.row(), way) {
        (true, 3) | (false, 1) => Some(first),
        (true, 5) | (false, 7) => Some(second),
        _ => None,
    }
}

/// Each way in which a path runs on to a tip. Two tubes that cross in a cell both run straight on. `None` if it meets
/// another bulb or itself, or is too long, since then nothing says which way the digits rise.
fn paths_from(path: Vec<Cell>, bands: &[[Cell; 2]], bulbs: CellSet, size: usize) -> Option<Vec<Vec<Cell>>> {
    let (&tip, before) = path.split_last()?;
    let other_end = |&[a, b]: &[Cell; 2]| if a == tip { Some(b) } else { (b == tip).then_some(a) };
    let around: Vec<_> = bands.iter().filter_map(other_end).collect();
    let opposite = |cell: Cell| {
        Cell::new((2 * tip.row()).checked_sub(cell.row())?, (2 * tip.column()).checked_sub(cell.column())?)
    };
    let is_a_crossing =
        around.len() == 4 && around.iter().all(|&cell| opposite(cell).is_some_and(|it| around.contains(&it)));
    let leads_on = |&next: &Cell| {
        before.last().is_none_or(|&last| next != last && (!is_a_crossing || opposite(last) == Some(next)))
    };
    let mut paths = Vec::new();
    for next in around.iter().copied().filter(leads_on) {
        let longer = (!bulbs.contains(next) && !path.contains(&next) && path.len() < size)
            .then(|| [&path[..], &[next]].concat());
        paths.extend(paths_from(longer?, bands, bulbs, size)?);
    }
    Some(if paths.is_empty() { vec![path] } else { paths })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn figures(signs: &[([usize; 2], Sign)]) -> Figures {
        let spot = |&(pair, sign): &([usize; 2], Sign)| {
            let layer = *Layer::between(pair, 9).iter().find(|layer| layer.signs().contains(&sign)).unwrap();
            (Spot { cells: pair.map(|cell| Cell::numbered(cell, 9).unwrap()), layer }, sign)
        };
        Figures::of(&signs.iter().map(spot).collect::<Vec<_>>(), 9)
    }

    fn paths(bulbs: &[usize], bands: &[[usize; 2]]) -> (Vec<Vec<usize>>, bool) {
        let bulbs = bulbs.iter().map(|&cell| ([cell; 2], Sign::Round));
        let Figures { drawn, has_strangers } =
            figures(&bulbs.chain(bands.iter().map(|&it| (it, Sign::Band))).collect::<Vec<_>>());
        let numbers = |figure| match figure {
            Figure::Path(cells, _) => cells.iter().map(|cell| cell.number(9)).collect(),
            other => panic!("{other:?}"),
        };
        (drawn.into_iter().map(numbers).collect(), has_strangers)
    }

    #[test]
    fn thermometers_fork_and_cross() {
        assert_eq!(paths(&[3], &[[3, 4], [4, 5], [4, 14]]), (vec![vec![3, 4, 5], vec![3, 4, 14]], false));
        assert_eq!(
            paths(&[4, 12], &[[4, 13], [13, 22], [12, 13], [13, 14]]),
            (vec![vec![4, 13, 22], vec![12, 13, 14]], false)
        );
    }

    #[test]
    fn a_line_with_no_bulb_or_with_two_is_no_thermometer() {
        assert_eq!(paths(&[], &[[3, 4], [4, 5]]), (vec![], true));
        assert_eq!(paths(&[3, 5], &[[3, 4], [4, 5]]), (vec![], true));
    }

    #[test]
    fn the_circle_of_an_arrow_is_not_odd() {
        let Figures { drawn, has_strangers } = figures(&[([3, 3], Sign::Round), ([3, 4], Sign::Thread)]);
        assert!(drawn.is_empty() && has_strangers);
    }

    #[test]
    fn a_wedge_that_points_down_is_a_v_only_among_letters() {
        let first = |other: ([usize; 2], Sign)| match figures(&[([0, 9], Sign::Wedge(7)), other]).drawn[0] {
            Figure::OnEdge(_, glyph) => glyph,
            ref other => panic!("{other:?}"),
        };
        assert_eq!(first(([4, 5], Sign::Wedge(3))), Glyph::PointingAt(Cell::numbered(9, 9).unwrap()));
        assert_eq!([Sign::Cross, Sign::Wedge(7)].map(|sign| first(([4, 5], sign))), [Glyph::Letter('V'); 2]);
    }
}

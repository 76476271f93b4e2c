//! The marks that a rule draws on a grid. One reader finds them all and knows no rule: it reports signs, `figures` puts
//! those together as they are drawn, and each rule recognises its own figures.

mod figures;
mod pooling;

pub use figures::Figures;

use super::ScanError;
use super::cells::Readers;
use super::layout::edges;
use crate::ocr::{Layer, Sign, mark_patch};
use crate::sudoku::{Cell, CellSet};
use crate::vision::{Mesh, Orientation, Pyramid, sort_by};

/// A sign is plainly there if a bare place would cost this much more, in natural logarithms.
pub const PLAIN: f32 = 4.0;
/// So many plain signs are no accident.
const SEVERAL: usize = 3;

/// A place where a sign can stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    /// The two cells that it lies between, the earlier first, or one cell twice.
    pub cells: [Cell; 2],
    pub layer: Layer,
}

/// What may stand at a spot.
#[derive(Clone, Debug, PartialEq)]
pub struct Sighted {
    pub spot: Spot,
    /// Cheapest first. A cost is the natural logarithm of how much less likely a sign is than the first.
    pub options: Vec<(Sign, f32)>,
}

/// Every spot of a grid.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Signs {
    pub spots: Vec<Sighted>,
    /// For each cell, the log odds that it holds a digit besides its marks.
    pub digits: Vec<f32>,
}

impl Spot {
    /// Whether it is a link along one of the two long diagonals of a grid.
    pub fn is_on_a_diagonal(self, size: usize) -> bool {
        let [a, b] = self.cells;
        match self.layer {
            Layer::Falling => a.row() == a.column(),
            Layer::Rising => b.row() + b.column() + 1 == size,
            _ => false,
        }
    }
}

impl Sighted {
    pub fn sign(&self) -> Sign {
        self.options[0].0
    }

    /// The cost of its second option.
    pub fn doubt(&self) -> f32 {
        self.options.get(1).map_or(f32::INFINITY, |option| option.1)
    }
}

impl Signs {
    /// `None` unless the grid plainly has several. `inverted` is whether it is light on dark.
    pub fn read(
        pyramid: &Pyramid,
        readers: &mut Readers,
        mesh: &Mesh,
        inverted: bool,
    ) -> Result<Option<Self>, ScanError> {
        let size = mesh.size();
        let crossings =
            (0..size * (size - 1)).filter(|cell| cell % size + 1 < size).map(|cell| [cell, cell + size + 1]);
        let windows: Vec<_> = edges(size).chain(crossings).chain((0..size * size).map(|cell| [cell; 2])).collect();
        let patches: Vec<_> = windows.iter().map(|&cells| mark_patch(pyramid, mesh, cells, inverted)).collect();
        let mut scores = readers.marks(&patches)?;
        pooling::by_likeness(&patches, &mut scores[..edges(size).count()]);
        let mut shares = Vec::new();
        for (&window @ [a, b], scores) in windows.iter().zip(&scores) {
            // Two links can pass through a crossing.
            for pair in [window].into_iter().chain((b == a + size + 1).then(|| [a + 1, b - 1])) {
                let cells = pair.map(|cell| Cell::numbered(cell, size).unwrap_or_default());
                shares
                    .extend(Layer::between(pair, size).iter().map(|&layer| (Spot { cells, layer }, scores.of(layer))));
            }
        }
        pooling::by_kind(&mut shares);
        let sighted = |(spot, mut options): (Spot, Vec<(Sign, f32)>)| {
            sort_by(&mut options, |it| -it.1);
            let best = options[0].1;
            Sighted { spot, options: options.into_iter().map(|(sign, share)| (sign, (best / share).ln())).collect() }
        };
        let digits: Vec<_> = scores[windows.len() - size * size..].iter().map(|scores| scores.symbol()).collect();
        // A diagonal has its line, and an app may put a disc behind each clue.
        let tells = |it: &&Sighted| {
            let is_behind_a_digit = it.spot.layer == Layer::Shape && digits[it.spot.cells[0].number(size)] > 0.0;
            let is_plain = it.options.iter().any(|&(sign, cost)| sign == Sign::Nothing && cost > PLAIN);
            is_plain && !is_behind_a_digit && !it.spot.is_on_a_diagonal(size)
        };
        let spots: Vec<_> = shares.into_iter().map(sighted).collect();
        // Notes and tiles leave many signs that are half seen, and few that are plain.
        let unclear = spots.iter().filter(|it| it.sign() != Sign::Nothing && it.doubt() < PLAIN / 2.0).count();
        // No rule has one shape in two cells of three, but an app's tiles do.
        let is_tiled = [Sign::Round, Sign::Square]
            .into_iter()
            .any(|shape| 3 * spots.iter().filter(|it| it.sign() == shape).count() > 2 * digits.len());
        Ok((spots.iter().filter(tells).count() >= SEVERAL.max(unclear) && !is_tiled).then_some(Self { spots, digits }))
    }

    /// The likeliest sign at every spot that has one.
    pub fn likeliest(&self) -> impl Iterator<Item = (Spot, Sign)> + Clone {
        self.spots.iter().map(|it| (it.spot, it.sign())).filter(|it| it.1 != Sign::Nothing)
    }

    /// Whether most are the signs of no rule that we know, which makes the others hard to believe.
    pub fn are_mostly_strangers(&self) -> bool {
        2 * self.likeliest().filter(|it| matches!(it.1, Sign::Stranger | Sign::Thread)).count()
            > self.likeliest().count()
    }

    /// The cells that a shape or a line lies in.
    pub fn covered(&self) -> CellSet {
        self.likeliest().filter(|it| it.0.layer >= Layer::Link).flat_map(|it| it.0.cells).collect()
    }

    /// The same, numbered as the grid reads after `turn`.
    pub fn oriented(&self, turn: Orientation) -> Self {
        let size = self.digits.len().isqrt();
        let turned = |Sighted { spot, options }: &Sighted| {
            let mut pair = spot.cells.map(|cell| turn.inverse().source_cell(cell.number(size), size));
            pair.sort_unstable();
            let layer = if let &[layer] = Layer::between(pair, size) { layer } else { spot.layer };
            let spot = Spot { cells: pair.map(|cell| Cell::numbered(cell, size).unwrap_or_default()), layer };
            Sighted { spot, options: options.iter().map(|&(sign, cost)| (sign.turned(turn), cost)).collect() }
        };
        let digits = (0..size * size).map(|cell| self.digits[turn.source_cell(cell, size)]).collect();
        Self { spots: self.spots.iter().map(turned).collect(), digits }
    }
}

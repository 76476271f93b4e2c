//! What a page's marks may be, and the rules that each reading of them may mean.

use crate::ocr::Sign;
use crate::scan::layout::Layout;
use crate::scan::marks::{Figures, Sighted, Signs, Spot};
use crate::sudoku::{Cell, Figure, Glyph, Mark, Rules};
use crate::vision::sort_by;

/// Another sign in place of the likeliest at one spot.
pub type Swap = (Spot, Sign);

/// The evidence for a page's marks.
#[derive(Clone, Debug)]
pub struct MarkEvidence {
    signs: Signs,
    /// The figures that its shading may stand for.
    shading: Vec<Vec<Figure>>,
    /// The place among the `meanings` of the one to show while the page is in doubt.
    presumed: usize,
}

impl MarkEvidence {
    /// `None` if it has none. Where its symbols are not numbers, only regions can be marked.
    pub fn of(layout: &Layout, has_numbers: bool) -> Option<Self> {
        let shading = layout.shading().clone();
        let shading = if has_numbers { shading } else { shading.without_numbers() }.meanings();
        let signs =
            layout.signs().filter(|signs| has_numbers && !signs.are_mostly_strangers()).cloned().unwrap_or_default();
        (!shading.is_empty() || !signs.spots.is_empty()).then_some(Self { signs, shading, presumed: 0 })
    }

    /// Whether it has dots, signs, shapes or lines, and not only shading.
    pub fn has_signs(&self) -> bool {
        !self.signs.spots.is_empty()
    }

    /// Whether some of its signs, as first read, are those of no rule that we know.
    pub fn has_strangers(&self, size: usize) -> bool {
        self.figures(&[], size).has_strangers
    }

    fn figures(&self, swaps: &[Swap], size: usize) -> Figures {
        let kept = self.signs.likeliest().filter(|it| swaps.iter().all(|swap| swap.0 != it.0));
        Figures::of(&kept.chain(swaps.iter().copied()).filter(|it| it.1 != Sign::Nothing).collect::<Vec<_>>(), size)
    }

    /// The rules that it may add to some others, with these swaps made, the strictest first. A page does not show whether
    /// all its marks are given, whether solid dots stand for consecutive digits, or whether its shading means anything.
    pub fn meanings(&self, rules: &Rules, swaps: &[Swap]) -> impl Iterator<Item = Option<Rules>> {
        let Figures { drawn, has_strangers } = self.figures(swaps, rules.size());
        let has = |wanted: Glyph| drawn.iter().any(|it| matches!(it, Figure::OnEdge(_, glyph) if *glyph == wanted));
        let whitened = |figure: &Figure| match *figure {
            Figure::OnEdge(edge, Glyph::BlackDot) => Figure::OnEdge(edge, Glyph::WhiteDot),
            ref other => other.clone(),
        };
        let white =
            (has(Glyph::BlackDot) && !has(Glyph::WhiteDot)).then(|| drawn.iter().map(whitened).collect::<Vec<_>>());
        let may_be_all = !has_strangers
            && [Glyph::WhiteDot, Glyph::BlackDot, Glyph::Letter('X'), Glyph::Letter('V')].into_iter().any(has);
        let mut meanings = Vec::new();
        for shading in self.shading.iter().map(Vec::as_slice).chain([&[][..]]) {
            for drawn in white.iter().chain([&drawn]) {
                meanings.extend(
                    [true, false]
                        .into_iter()
                        .filter(|&all| may_be_all || !all)
                        .map(|all| ([drawn, shading].concat(), all)),
                );
            }
        }
        meanings.into_iter().map(|(figures, are_all_given)| {
            let marks = figures.iter().filter_map(|figure| Mark::drawn_as(figure, rules.shape()));
            rules.with_marks(marks.collect(), are_all_given).ok()
        })
    }

    pub fn presuming(self, presumed: usize) -> Self {
        Self { presumed, ..self }
    }

    /// These rules with its marks as first read, in their presumed meaning.
    pub fn first(&self, rules: &Rules) -> Option<Rules> {
        self.meanings(rules, &[]).take(self.presumed + 1).last()?
    }

    /// Its spots, the most doubtful first.
    pub fn by_doubt(&self) -> Vec<&Sighted> {
        let mut spots: Vec<_> = self.signs.spots.iter().filter(|it| it.doubt().is_finite()).collect();
        sort_by(&mut spots, |it| it.doubt());
        spots
    }

    /// For each spot that could be otherwise at less than this cost, its swaps with their costs.
    pub fn doubts(&self, limit: f32) -> Vec<Vec<(Swap, f32)>> {
        let swaps = |it: &Sighted| it.options[1..].iter().map(|&(sign, cost)| ((it.spot, sign), cost)).collect();
        self.by_doubt().into_iter().take_while(|it| it.doubt() < limit).map(swaps).collect()
    }

    /// What may stand at a spot, likeliest first.
    pub fn guesses(&self, spot: Spot) -> Vec<Sign> {
        let sighted = self.signs.spots.iter().filter(|it| it.spot == spot);
        sighted.flat_map(|it| it.options.iter().map(|option| option.0)).collect()
    }

    /// The spots that touch these two cells alone.
    pub fn spots(&self, cells: [Cell; 2]) -> impl Iterator<Item = Spot> {
        self.signs.spots.iter().map(|it| it.spot).filter(move |spot| spot.cells == cells)
    }

    /// Takes the person's word for a spot.
    pub fn settle(&mut self, (spot, sign): Swap) {
        for sighted in self.signs.spots.iter_mut().filter(|it| it.spot == spot) {
            sighted.options.iter_mut().for_each(|it| it.1 = if it.0 == sign { 0.0 } else { f32::INFINITY });
            sort_by(&mut sighted.options, |it| it.1);
        }
    }
}

#[cfg(test)]
impl crate::scan::Scan {
    /// The scan of a 4x4 whose first two cells hold 1 and 2 in either order, and which has these signs between those cells
    /// and these meanings for its shading.
    pub(crate) fn of_a_marked_page(options: &[(Sign, f32)], shading: Vec<Vec<Figure>>) -> Self {
        use super::{Belief, Evidence, Footing, Ruling, View};
        use crate::ocr::Layer;
        use crate::scan::Entry;

        let clues: crate::Grid = "..343412..434321".parse().unwrap();
        let belief = |cell| Belief::certain(clues[cell].map_or(Entry::Empty, Entry::Printed), 4, View::Clear);
        let spot = |cells: [usize; 2], layer| Spot { cells: cells.map(|cell| Cell::numbered(cell, 4).unwrap()), layer };
        let bare =
            Sighted { spot: spot([0, 0], Layer::Shape), options: vec![(Sign::Nothing, 0.0), (Sign::Square, 20.0)] };
        let spots = vec![Sighted { spot: spot([0, 1], Layer::Glyph), options: options.to_vec() }, bare];
        let marks = Some(MarkEvidence { signs: Signs { spots, digits: Vec::new() }, shading, presumed: 0 });
        let ruling = Ruling {
            marks,
            footing: Footing::Sound,
            vouched: false,
            ..Ruling::settled(Rules::plain(4).unwrap(), false)
        };
        let evidence = Evidence::new(Cell::all(4).map(belief).collect(), ruling);
        let (verdict, page) = crate::scan::decide::judge(&evidence);
        Self { evidence: Some(evidence.into()), ..Self::new(verdict, page) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scan::Scan;

    fn solution(options: &[(Sign, f32)]) -> Option<String> {
        Scan::of_a_marked_page(options, Vec::new()).solution().map(|solution| solution.to_string()[..2].to_owned())
    }

    #[test]
    fn a_sign_decides_only_if_no_plausible_rival_solves_otherwise() {
        assert_eq!(solution(&[(Sign::Wedge(3), 0.0), (Sign::Wedge(5), 9.0)]).unwrap(), "12");
        assert_eq!(solution(&[(Sign::Wedge(5), 0.0), (Sign::Nothing, 1.0)]).unwrap(), "21");
        assert_eq!(solution(&[(Sign::Wedge(3), 0.0), (Sign::Wedge(5), 4.0)]), None);
    }

    #[test]
    fn a_sign_that_was_hardly_seen_is_not_made_a_fact_by_solving() {
        assert_eq!(solution(&[(Sign::Nothing, 0.0), (Sign::Wedge(3), 4.0)]), None);
    }
}

//! How a mark compares with the others on its page, in shape and in style.

use super::norms::{TRAITS, Traits};
use super::own::{RANKS, Ranking};
use super::{log, squash};
use crate::ablation;
use crate::scan::cells::{Opinion, Sighting};
use crate::scan::evidence::belief::{Belief, Role};
use crate::vision::{median, quantile};

/// How many marks of the nearest style speak for a mark's own.
const COMPANY: usize = 6;
/// Even perfect twins are this far apart, since they are sampled at different places.
const SAMPLING: f32 = 0.004;

/// For each cell with a mark, the other cells that may hold digits.
pub struct Kin {
    /// With their distance in shape, nearest first.
    by_shape: Vec<Vec<(f32, usize)>>,
    /// The nearest few, with their distance in style.
    by_style: Vec<Vec<(f32, usize)>>,
    /// The logarithm of the odds that each cell is print, by its looks alone.
    print: Vec<f32>,
    /// The mean and the least nearness of the marks with the same digit. A page in one typeface has no far ones.
    siblings: Vec<[f32; 2]>,
    /// The least nearness of siblings in print, by quantile over the page.
    discord: [f32; 2],
}

/// For the clues and for the answers, each cell's nearest in shape among them, and how near that usually is.
pub struct Twins([(Vec<Option<(f32, usize)>>, Option<f32>); 2]);

impl Kin {
    pub fn of(cells: &[Sighting], opinions: &[Opinion], rankings: &[Ranking], traits: &[Option<Traits>]) -> Self {
        let is_digit = |cell: usize| opinions[cell].printed() + opinions[cell].written() > 0.1;
        let digits: Vec<_> = (0..cells.len()).filter(|&cell| is_digit(cell)).collect();
        let nearest = |cell: usize, distance: &dyn Fn(usize) -> Option<f32>, most: usize| {
            let others = digits.iter().filter(|&&other| other != cell);
            let mut found: Vec<_> = others.filter_map(|&other| Some((distance(other)?, other))).collect();
            found.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
            found.truncate(most);
            found
        };
        let matching = ablation::on("template matching");
        let shapes = |cell: usize| {
            // Only a digit that the readers allow can be a twin.
            let allowed = |other: usize| matching && rankings[cell].order[..RANKS].contains(&rankings[other].order[0]);
            let distance = |other: usize| {
                let ((_, own), (_, other)) =
                    cells[cell].mark.as_ref().zip(cells[other].mark.as_ref().filter(|_| allowed(other)))?;
                Some(own.distance(other))
            };
            nearest(cell, &distance, usize::MAX)
        };
        let styles = |cell: usize| {
            let distance = |other: usize| {
                let (own, other) = traits[cell].zip(traits[other])?;
                Some((0..TRAITS).map(|i| (own[i] - other[i]).powi(2)).sum::<f32>())
            };
            nearest(cell, &distance, COMPANY)
        };
        let by_shape: Vec<_> = (0..cells.len()).map(shapes).collect();
        let siblings = |(cell, kin): (usize, &Vec<(f32, usize)>)| {
            let same = kin.iter().filter(|&&(_, other)| rankings[other].order[0] == rankings[cell].order[0]);
            let nearnesses = same.map(Some).map(nearness);
            [
                nearnesses.clone().sum::<f32>() / nearnesses.clone().count().max(1) as f32,
                nearnesses.last().unwrap_or(0.0),
            ]
        };
        let siblings: Vec<_> = by_shape.iter().enumerate().map(siblings).collect();
        let in_print =
            || siblings.iter().zip(opinions).filter(|([_, least], opinion)| *least > 0.0 && opinion.printed() > 0.5);
        Self {
            discord: [0.2, 0.8].map(|share| quantile(in_print().map(|([_, least], _)| *least), share).unwrap_or(0.0)),
            siblings,
            by_shape,
            by_style: (0..cells.len()).map(styles).collect(),
            print: opinions.iter().map(|opinion| log(opinion.printed()) - log(opinion.written())).collect(),
        }
    }

    /// How near the two nearest shapes are, the nearest of each likely digit, and the same for marks of its style.
    pub fn shapes(&self, cell: usize, rankings: &[Ranking], row: &mut Vec<f32>) {
        let kin = &self.by_shape[cell];
        row.extend([kin.first(), kin.get(1)].map(nearness));
        for &digit in &rankings[cell].order[..RANKS - 1] {
            let mut alike = kin.iter().filter(|&&(_, other)| rankings[other].order[0] == digit);
            let (first, second) = (alike.next(), alike.next());
            row.extend([f32::from(first.is_some()), nearness(first), nearness(second)]);
        }
        row.extend(self.siblings[cell].into_iter().chain(self.discord));
        row.extend([
            self.among_company(cell, |other| self.siblings[other][0]),
            self.among_company(cell, |other| nearness(self.by_shape[other].first())),
            self.among_company(cell, |other| self.print[other]),
            self.by_style[cell].first().map_or(0.0, |&(distance, _)| distance.sqrt().sqrt()),
            self.by_style[cell].last().map_or(0.0, |&(distance, _)| distance.sqrt().sqrt()),
        ]);
    }

    pub fn twins(&self, beliefs: &[Belief]) -> Twins {
        Twins([Role::Clue, Role::Answer].map(|role| {
            let nearest: Vec<_> = self
                .by_shape
                .iter()
                .map(|kin| kin.iter().copied().find(|&(_, other)| beliefs[other].is(role)))
                .collect();
            let own = nearest.iter().zip(beliefs).filter(|(_, belief)| belief.is(role));
            let usual = median(own.map(|(twin, _)| nearness(twin.as_ref())));
            (nearest, usual)
        }))
    }

    /// How near a mark's twin is among the clues and among the answers, and what its kin were taken for.
    pub fn describe(
        &self,
        cell: usize,
        beliefs: &[Belief],
        twins: &Twins,
        traits: &[Option<Traits>],
        row: &mut Vec<f32>,
    ) {
        for (nearest, usual) in &twins.0 {
            let (own, usual) = (nearness(nearest[cell].as_ref()), usual.filter(|_| traits[cell].is_some()));
            row.extend([own, usual.unwrap_or(0.0), usual.map_or(0.0, |usual| own - usual)]);
        }
        // Twins in print have the same ink too, whatever their digit does to it.
        let twin = twins.0[0].0[cell].and_then(|(_, twin)| traits[twin].zip(traits[cell]));
        row.extend((0..TRAITS).map(|i| twin.map_or(0.0, |(twin, own)| squash(own[i] - twin[i]))));
        for role in [Role::Nothing, Role::Clue, Role::Answer] {
            row.push(self.among_company(cell, |other| beliefs[other].of(role)));
            row.push(self.by_shape[cell].first().map_or(0.0, |&(_, other)| beliefs[other].of(role)));
        }
    }

    /// The mean of something over the marks that are nearest in style.
    fn among_company(&self, cell: usize, value: impl Fn(usize) -> f32) -> f32 {
        self.by_style[cell].iter().map(|&(_, other)| value(other)).sum::<f32>() / COMPANY as f32
    }
}

/// 0 for no likeness at all, and more the nearer the shape is.
fn nearness(kin: Option<&(f32, usize)>) -> f32 {
    kin.map_or(0.0, |&(distance, _)| -(distance.max(0.0) + SAMPLING).ln().min(0.0))
}

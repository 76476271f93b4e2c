//! Giving values to symbols that have no name. A Sudoku is a cipher: it is enough to know which symbols are the same.

use super::grouping::{Grouping, mean_link};
use super::{MARGIN, Regrouping, Values};
use crate::sudoku::Digit;

/// Groups that are linked by less than these log odds are not joined, even to leave as many as the grid has values.
const UNLIKE: f32 = -6.0;
/// A line that they touch can lower the log odds of two twins this far.
const SPOILT: f32 = -18.0;
/// The log odds that a page never prints one of its symbols.
const LACKING: f32 = -2.0;

/// The print of a page in one group for each value, numbered in the order in which they first appear.
pub struct Cipher {
    groups: Vec<Vec<usize>>,
    size: usize,
    pub rivals: Vec<Regrouping>,
    /// Whether every mark is plainly in its group, and no two groups might be one.
    pub is_crisp: bool,
    /// Whether two groups were joined only because there were more of them than values.
    pub is_forced: bool,
}

impl Cipher {
    /// `None` if the print makes neither as many groups as the grid has values, nor one fewer, or if none of it repeats.
    pub fn of(print: &[usize], size: usize, link: impl Fn(usize, usize) -> f32) -> Option<Self> {
        let is_in_line = |a: usize, b: usize| a / size == b / size || a % size == b % size;
        let mut grouping = Grouping::new(print, |a, b| if is_in_line(a, b) { f32::NEG_INFINITY } else { link(a, b) });
        // The groups that joined another with little to spare.
        let (mut loose, mut is_forced) = (Vec::new(), false);
        let least = |groups: usize| if groups > size { UNLIKE } else { -LACKING };
        while let Some(link) = grouping.strongest().filter(|link| link.odds > least(grouping.groups.len())) {
            loose.extend((link.odds + LACKING < MARGIN).then(|| grouping.sides(link)[0].to_vec()));
            is_forced |= link.odds < -LACKING;
            grouping.join(link);
        }
        let near = grouping.strongest().filter(|link| link.odds + LACKING > -MARGIN);
        let near = near.map(|link| grouping.sides(link).map(<[_]>::to_vec));
        let mut groups = Some(grouping.groups)
            .filter(|groups| (size - 1..=size).contains(&groups.len()) && groups.len() < print.len())?;
        groups.sort_by_key(|cells| cells.iter().min().copied());
        let moved = |cells: Vec<usize>, to: usize| -> Option<Regrouping> {
            Digit::from_index(to).map(|value| cells.into_iter().map(|cell| (cell, value)).collect())
        };
        let is_crisp = loose.is_empty() && near.is_none();
        let rivals = match near {
            // One group might be two.
            _ if groups.len() < size => loose.into_iter().filter_map(|cells| moved(cells, size - 1)).collect(),
            // Two groups might be one, and then the value that comes free might belong to a part of another.
            Some([smaller, larger]) => {
                let [freed, kept] = [&smaller, &larger].map(|side| groups.iter().position(|it| it == side));
                let joined = moved(smaller, kept?)?;
                let split = |cells| Some([joined.clone(), moved(cells, freed?)?].concat());
                loose.into_iter().filter_map(split).chain([joined.clone()]).collect()
            }
            None => Vec::new(),
        };
        Some(Self { groups, size, rivals, is_crisp, is_forced })
    }

    /// The marks that have no twin.
    pub fn singles(&self) -> impl Iterator<Item = usize> {
        self.groups.iter().filter(|cells| cells.len() == 1).map(|cells| cells[0])
    }

    /// Adds the rivals in which a group is only spoilt twins of another, and stands in for a value that is never printed.
    pub fn suspect_spoilt_twins(&mut self, link: impl Fn(usize, usize) -> f32) {
        let groups = self.groups.iter().zip(Digit::all(self.size)).filter(|_| self.groups.len() == self.size);
        for (cells, own) in groups.clone() {
            let may_be_twins = |&(others, value): &(&Vec<usize>, Digit)| {
                value != own && cells.len() <= others.len() && mean_link(cells, others, &link) > Some(SPOILT)
            };
            let moved = |(_, value)| cells.iter().map(|&cell| (cell, value)).collect();
            self.rivals.extend(groups.clone().filter(may_be_twins).map(moved));
        }
    }

    /// What a mark may be, by how alike it is to each group.
    pub fn values(&self, cell: usize, link: impl Fn(usize, usize) -> f32) -> Values {
        // A mark that is like no group was only forced into one.
        let mut values = Values { other: (2.0 * LACKING).exp(), ..Values::NONE };
        for (value, share) in values.shares.iter_mut().enumerate().take(self.size) {
            let cells = self.groups.get(value).map_or(&[][..], |cells| cells);
            let odds = mean_link(&[cell], cells, &link);
            // A symbol that is printed once has nothing to be alike to, and nor has the one that is never printed.
            let is_alone = self.groups.iter().any(|group| *group == [cell]);
            let unmatched = if cells.is_empty() { f32::from(!is_alone) } else { (-LACKING).exp() };
            *share = odds.map_or(unmatched, |odds| odds.min(2.0 * MARGIN).exp());
        }
        values.normalised()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The cipher of a 4x4 whose cells show these symbols, where `a` and `b` are linked by these log odds.
    fn cipher(page: &str, between: f32) -> Option<Cipher> {
        let symbol = |cell: usize| page.as_bytes()[cell];
        let link = |a: usize, b: usize| match [symbol(a).min(symbol(b)), symbol(a).max(symbol(b))] {
            [a, b] if a == b => 9.0,
            [b'a', b'b'] => between,
            _ => -9.0,
        };
        Cipher::of(&(0..16).filter(|&cell| symbol(cell) != b'.').collect::<Vec<_>>(), 4, link)
    }

    #[test]
    fn symbols_are_numbered_as_they_first_appear() {
        let Cipher { groups, rivals, .. } = cipher("d.a..c.....bc...", -9.0).unwrap();
        assert_eq!(groups, [&[0][..], &[2], &[5, 12], &[11]]);
        assert!(rivals.is_empty());
    }

    #[test]
    fn two_groups_that_might_be_one_are_a_rival_and_so_is_one_that_might_be_two() {
        for (between, count) in [(-2.0, 4), (4.0, 3)] {
            let Cipher { groups, rivals, .. } = cipher("d.a..c.....bc...", between).unwrap();
            assert_eq!((groups.len(), rivals.len()), (count, 1));
            assert!(matches!(rivals[0][..], [(2 | 11, _)]));
        }
    }

    #[test]
    fn groups_that_are_not_utterly_unlike_may_be_spoilt_twins() {
        let mut cipher = cipher("d.a..c.....bc...", -9.0).unwrap();
        cipher.suspect_spoilt_twins(|a, b| if a + b == 16 || a + b == 23 { -12.0 } else { -30.0 });
        assert_eq!(cipher.rivals, [vec![(11, Digit::new(3).unwrap())]]);
    }

    #[test]
    fn a_stray_mark_forces_unlike_symbols_together() {
        let [plain, crowded] = ["d.a..c.....bc...", "d.a..c.e...bc..."].map(|page| cipher(page, -4.0).unwrap());
        assert!(!plain.is_forced && crowded.is_forced);
        assert_eq!(crowded.singles().collect::<Vec<_>>(), [0, 7]);
    }

    #[test]
    fn a_mark_that_is_plainly_in_its_group_is_no_stray() {
        let values = cipher("d.a..c.....bc...", -9.0).unwrap().values(5, |_, b| if b == 12 { 2.0 } else { -9.0 });
        assert!(values.other < 0.01, "{values:?}");
    }

    #[test]
    fn alike_symbols_in_one_row_are_held_apart() {
        assert_eq!(cipher("d.ab.c......c...", 4.0).unwrap().groups.len(), 4);
    }

    #[test]
    fn too_many_symbols_or_too_few_make_no_cipher() {
        assert!(cipher("d.a..c.e...bc...", -9.0).is_none() && cipher("d....c......c...", -9.0).is_none());
        assert!(cipher("d.a..c.....b....", -9.0).is_none());
    }
}

//! Giving values to symbols that have no name. A Sudoku is a cipher: it is enough to know which symbols are the same.

use super::grouping::{Grouping, mean_link};
use super::{Regrouping, Values};
use crate::sudoku::Digit;

/// Marks that are joined at lower log odds than these may be two symbols.
const ALIKE: f32 = 4.0;
/// Groups that are left apart at higher log odds than these may be one symbol.
const UNLIKE: f32 = -5.0;
/// The log odds that a mark is none of its page's symbols, before it is compared with them.
const STRAY: f32 = -4.0;

/// The print of a page in one group for each value, numbered in the order in which they first appear.
pub struct Cipher {
    groups: Vec<Vec<usize>>,
    size: usize,
    pub rivals: Vec<Regrouping>,
    /// Whether every mark is plainly in its group, and no two groups might be one.
    pub is_crisp: bool,
}

impl Cipher {
    /// `None` if the print makes neither as many groups as the grid has values, nor one fewer, or if none of it repeats.
    /// `link` gives the log odds that two cells hold one symbol.
    pub fn of(print: &[usize], size: usize, link: impl Fn(usize, usize) -> f32) -> Option<Self> {
        let is_in_line = |a: usize, b: usize| a / size == b / size || a % size == b % size;
        let link = |a: usize, b: usize| if is_in_line(a, b) { f32::NEG_INFINITY } else { link(a, b) };
        // The groups that joined another with little to spare.
        let (mut grouping, mut loose) = (Grouping::new(print, link), Vec::new());
        while let Some(link) = grouping.strongest().filter(|link| link.odds > 0.0) {
            loose.extend((link.odds < ALIKE).then(|| grouping.sides(link)[0].to_vec()));
            grouping.join(link);
        }
        let mut groups = Some(grouping.groups)
            .filter(|groups| (size - 1..=size).contains(&groups.len()) && groups.len() < print.len())?;
        groups.sort_by_key(|cells| cells.iter().min().copied());
        let moved = |cells: &[usize], value: Digit| cells.iter().map(|&cell| (cell, value)).collect::<Regrouping>();
        // One group might be two, if a value is free.
        let splits = |free: Digit| loose.iter().map(move |cells| moved(cells, free));
        let mut rivals: Vec<_> = Digit::all(size).skip(groups.len()).flat_map(splits).collect();
        let valued: Vec<_> = groups.iter().zip(Digit::all(size)).collect();
        for mut pair in valued.iter().enumerate().flat_map(|(at, a)| valued[..at].iter().map(move |b| [*a, *b])) {
            pair.sort_by_key(|(cells, _)| cells.len());
            let [(smaller, freed), (larger, kept)] = pair;
            // Two groups might be one, and then the value that comes free might belong to a part of another.
            if mean_link(smaller, larger, link) > Some(UNLIKE) {
                let joined = moved(smaller, kept);
                rivals.extend(splits(freed).map(|split| [joined.clone(), split].concat()));
                rivals.push(joined);
            }
        }
        Some(Self { is_crisp: loose.is_empty() && rivals.is_empty(), groups, size, rivals })
    }

    /// What a mark may be, by how alike it is to each group.
    pub fn values(&self, cell: usize, link: impl Fn(usize, usize) -> f32) -> Values {
        // A symbol that is printed once has nothing to be alike to, and nor has the one that is never printed.
        let is_alone = self.groups.iter().any(|group| *group == [cell]);
        let mut values = Values { other: STRAY.exp(), ..Values::NONE };
        for (value, share) in values.shares.iter_mut().enumerate().take(self.size) {
            *share = match self.groups.get(value) {
                // Every mark of a group has its say, so their mean counts twice.
                Some(cells) => {
                    mean_link(&[cell], cells, &link).map_or(2.0, |odds| 2.0 * odds.min(ALIKE - UNLIKE)).exp()
                }
                None => f32::from(!is_alone),
            };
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
        for (between, count) in [(-2.0, 4), (2.0, 3)] {
            let Cipher { groups, rivals, .. } = cipher("d.a..c.....bc...", between).unwrap();
            assert_eq!((groups.len(), rivals.len()), (count, 1));
            assert!(matches!(rivals[0][..], [(2 | 11, _)]));
        }
    }

    #[test]
    fn unlike_symbols_are_not_joined_to_make_room_for_a_stray_mark() {
        assert!(cipher("d.a..c.e...bc...", 2.0).is_some() && cipher("d.a..c.e...bc...", -2.0).is_none());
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

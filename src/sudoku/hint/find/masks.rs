//! Small sets as bare bit masks.

/// Every way to choose `size` of the `sets` so that together they have at most `most` members, as masks of the chosen
/// sets and of their members. Empty sets are never chosen. Subsets, fish and almost locked sets are all this pattern.
pub fn confined(sets: impl Iterator<Item = u16>, size: u32, most: u32) -> impl Iterator<Item = (u16, u16)> {
    fn extend(sets: &[(u16, u16)], left: u32, most: u32, (chosen, members): (u16, u16), found: &mut Vec<(u16, u16)>) {
        if left == 0 {
            return found.push((chosen, members));
        }
        for (index, &(bit, set)) in sets.iter().enumerate().skip(left as usize - 1) {
            if (members | set).count_ones() <= most {
                extend(&sets[..index], left - 1, most, (chosen | bit, members | set), found);
            }
        }
    }
    let (mut small, mut count, mut found) = ([(0, 0); 16], 0, Vec::new());
    for (index, set) in sets.enumerate().filter(|&(_, set)| set != 0 && set.count_ones() <= most) {
        small[count] = (1 << index, set);
        count += 1;
    }
    extend(&small[..count], size, most, (0, 0), &mut found);
    found.into_iter()
}

/// The mask whose bit N is the Nth flag.
pub fn mask(flags: impl IntoIterator<Item = bool>) -> u16 {
    flags.into_iter().enumerate().fold(0, |mask, (index, flag)| mask | u16::from(flag) << index)
}

/// The numbers of the set bits.
pub fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut mask = mask.into();
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lowest)
    })
}

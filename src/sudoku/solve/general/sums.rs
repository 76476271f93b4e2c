//! What sums say about candidates.

use super::lanes::support;
use super::model::{Equation, Term};
use super::propagate::{Conflict, Propagator};
use crate::sudoku::LARGEST;
use crate::sudoku::{Cell, DigitSet};

/// A group of three or more open cells with more sums than this rules out too little to pay for trying each.
const MOST_SUMS: u32 = 2;

impl Propagator<'_> {
    /// Keeps the candidates and the sums of a group that some set of values supports.
    pub(super) fn group(&mut self, index: usize) -> Result<(), Conflict> {
        let group = &self.model.groups[index];
        let (mut open, mut candidates, mut count) = ([Cell::default(); LARGEST], [DigitSet::EMPTY; LARGEST], 0);
        let mut settled = 0;
        for &place in &group.places {
            // This has no branch, since the processor could not predict one.
            let (values, at) = (self.candidates(place), count % LARGEST);
            (open[at], candidates[at]) = (place, values);
            count += usize::from(values.has_several());
            let single = if values.has_several() { 0 } else { values.0 };
            settled += 32 - u32::from(single).leading_zeros() as usize;
        }
        let (open, candidates) = (&open[..count], &candidates[..count]);
        let before = self.state.groups[index].sums;
        let (mut supported, mut sums) = ([DigitSet::EMPTY; LARGEST], 0);
        // What the open cells add up to for bit 0 of the sums.
        let least = group.least as isize - settled as isize;
        let mut required = DigitSet::EMPTY;
        match *candidates {
            [] => sums = before & shifted(1, -least),
            [only] => {
                sums = before & shifted(only.0.into(), 1 - least);
                supported[0] = DigitSet(shifted(sums, least - 1) as u16);
            }
            [first, second] if group.sums != 1 => {
                for bit in bits(first.0.into()) {
                    let lift = bit as isize + 2 - least;
                    let made = before & shifted(u64::from(second.0 & !(1 << bit)), lift);
                    sums |= made;
                    supported[0] |= DigitSet(u16::from(made != 0) << bit);
                    supported[1] |= DigitSet(shifted(made, -lift) as u16);
                }
            }
            [_, _, _, ..] if before.count_ones() > MOST_SUMS => {
                let lowest: u32 = candidates.iter().map(|values| values.0.trailing_zeros() + 1).sum();
                let highest: u32 = candidates.iter().map(|values| u16::BITS - values.0.leading_zeros()).sum();
                let from = |sum: u32| shifted(u64::MAX, (sum as isize - least).max(0));
                self.state.groups[index].open = count as u8;
                return self.narrow_sums(index, before & from(lowest) & !from(highest + 1));
            }
            _ => {
                required = DigitSet::ALL;
                for bit in bits(before) {
                    let batches = self.model.batches.making(count, (least + bit as isize) as usize);
                    self.steps += batches.len() as u64;
                    for common in batches.iter().filter_map(|sets| support(sets, candidates, &mut supported)) {
                        (required, sums) = (required & common, sums | 1 << bit);
                    }
                }
            }
        }
        self.narrow_sums(index, sums)?;
        self.state.groups[index].open = count as u8;
        open.iter().zip(supported).for_each(|(&place, values)| self.keep(place, values));
        // A value that the group must hold is in no cell that sees all its places.
        for bit in bits(required.0.into()) {
            let value = DigitSet(1 << bit);
            let holders = open.iter().zip(supported).filter(|&(_, values)| !(values & value).is_empty());
            let seeing = holders.fold(self.rules.places(), |seeing, (&place, _)| seeing & self.rules.peers(place));
            seeing.iter().for_each(|place| self.remove(place, value));
        }
        Ok(())
    }

    /// Keeps the sums of each term with which the others can make up the total.
    pub(super) fn equation(&mut self, Equation { terms, total }: &Equation) -> Result<(), Conflict> {
        let amount = |term: &Term, bit: u32| if term.subtracted { term.span - bit } else { bit };
        // For each term, the amounts that those before it can come to.
        let mut before = [1_u64; LARGEST];
        for (at, term) in terms.iter().enumerate().take(terms.len().saturating_sub(1)) {
            before[at + 1] =
                bits(self.state.groups[term.group].sums).fold(0, |all, bit| all | before[at] << amount(term, bit));
        }
        let mut wanted = 1 << total;
        for (term, before) in terms.iter().zip(&before[..terms.len()]).rev() {
            let (mut kept, mut rests) = (0, 0);
            for bit in bits(self.state.groups[term.group].sums) {
                let rest = wanted >> amount(term, bit) & before;
                (kept, rests) = (kept | u64::from(rest != 0) << bit, rests | rest);
            }
            if kept != self.state.groups[term.group].sums {
                self.agenda.add(self.model.units.len() + term.group);
            }
            self.narrow_sums(term.group, kept)?;
            wanted = rests;
        }
        if wanted == 1 { Ok(()) } else { Err(Conflict) }
    }

    #[inline]
    fn narrow_sums(&mut self, group: usize, sums: u64) -> Result<(), Conflict> {
        if std::mem::replace(&mut self.state.groups[group].sums, sums) != sums {
            self.agenda.merge(&self.model.groups[group].watchers);
        }
        if sums == 0 { Err(Conflict) } else { Ok(()) }
    }
}

/// The numbers of the set bits.
#[inline]
fn bits(mut mask: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros())?;
        mask &= mask - 1;
        Some(bit)
    })
}

/// The mask moved up by this many bits, or down.
#[inline]
fn shifted(mask: u64, by: isize) -> u64 {
    if by >= 0 { mask.unbounded_shl(by as u32) } else { mask.unbounded_shr(-by as u32) }
}

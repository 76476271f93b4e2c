//! Random choices that are the same on every machine.

use fastrand::Rng;

/// The items in a random order. It draws `u32`s, where `Rng::shuffle` draws `usize`s and so depends on the machine's
/// word size.
pub fn shuffled<T>(items: impl Iterator<Item = T>, rng: &mut Rng) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    for index in 1..items.len() {
        items.swap(index, rng.u32(..=index as u32) as usize);
    }
    items
}

/// One of the items, if there are any.
pub fn one_of<T>(items: impl Iterator<Item = T>, rng: &mut Rng) -> Option<T> {
    shuffled(items, rng).into_iter().next()
}

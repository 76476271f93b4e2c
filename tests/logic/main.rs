//! The puzzle logic: solver, typed puzzles, hints, generator, games, and the commands on top of them.

mod typed;

//! Makes a 6x6 with thermometers, and solves it a hint at a time.
//!
//! ```sh
//! cargo run --release --example teach
//! ```

use sudokam::{Level, Puzzle};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (puzzle, level) = Puzzle::generate(6, &["thermo"], Level::Easy, 1)?;
    println!("{} ({level})", puzzle.clues());
    for mark in puzzle.rules().marks() {
        println!("{} on {:?}", mark.kind(), mark.cells());
    }
    for hint in puzzle.hints(puzzle.clues())? {
        println!("{}: {}", hint.technique(), hint.text());
    }
    Ok(())
}

//! Solves every typed puzzle on standard input, in any form that `sudokam solve` takes.
//!
//! ```sh
//! echo ...4....2..34.12 | cargo run --release --example solve
//! ```

use sudokam::{Solutions, read_puzzles};

fn main() -> Result<(), sudokam::ParseError> {
    for typed in read_puzzles(std::io::stdin()) {
        let typed = typed?;
        match typed.solve() {
            _ if typed.unknown_rules => println!("it has rules that sudokam does not know"),
            Solutions::One(solution) => println!("{solution}"),
            Solutions::None(clashes) => println!("no solution; look at {clashes:?}"),
            Solutions::Many(..) => println!("several solutions; try the rules {:?}", typed.puzzle.suggested_rules()),
            Solutions::GaveUp => println!("the solver gave up"),
        }
    }
    Ok(())
}

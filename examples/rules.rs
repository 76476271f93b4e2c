//! Builds rules of its own, and counts the grids that keep them.
//!
//! ```sh
//! cargo run --release --example rules
//! ```

use sudokam::{Cell, Mark, Rules, RulesError, Symbols};

fn main() -> Result<(), RulesError> {
    let plain = Rules::plain(4)?;
    let knight = plain.with_rule("anti-knight")?;
    let top_row = Cell::all(4).filter(|cell| cell.row() == 0);
    let thermo = knight.with_marks(vec![Mark::new("thermo", top_row, None)?], false)?;
    for rules in [plain, knight, thermo] {
        match rules.count(&rules.empty_grid(Symbols::FromOne), 1000) {
            Some(count) => println!("{:?}: {count}", rules.names()),
            None => println!("{:?}: the solver gave up", rules.names()),
        }
    }
    Ok(())
}

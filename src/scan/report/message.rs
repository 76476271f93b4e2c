//! A verdict as one sentence.

use super::{Advice, Reading, Scan, Standing, Verdict};
use crate::sudoku::{Cell, Unit};

/// The most cells that a sentence names.
const NAMED: usize = 4;

pub fn message(scan: &Scan) -> String {
    if let Some(Advice::Because(cause)) = scan.advice {
        return cause.sentence();
    }
    let blank = Reading::default();
    let reading = scan.reading.as_ref().unwrap_or(&blank);
    let advice = scan.advice.map(|advice| advice.text().to_lowercase());
    match &scan.verdict {
        Verdict::Solved(_) => solved(scan, reading),
        Verdict::Unsure => match (advice, &reading.doubtful[..]) {
            (Some(advice), []) => format!("The grid cannot be trusted as seen: {advice} and try again."),
            (Some(advice), cells) => format!("Cannot be sure of {}: {advice} and try again.", list(cells)),
            (None, cells) => {
                format!("Cannot be sure of {}: check the reading there, or take another picture.", list(cells))
            }
        },
        Verdict::NoSolution(clashes) => match clash(reading, clashes) {
            Some(clash) => format!("The puzzle has no solution, because {clash}: check those clues."),
            None => "The puzzle has no solution, though no two clues clash: check it for a wrong clue.".to_owned(),
        },
        Verdict::ManySolutions(_) => "The puzzle has more than one solution: check it for a missing clue.".to_owned(),
        Verdict::NoGrid => {
            let advice = advice.unwrap_or_else(|| Advice::WholeGrid.text().to_lowercase());
            format!("No 9x9 Sudoku with clues was found: {advice} and try again.")
        }
    }
}

fn solved(scan: &Scan, reading: &Reading) -> String {
    match scan.standing() {
        _ if reading.by_hand => "Solved from the handwritten digits, as the puzzle is copied out by hand.".to_owned(),
        Some(standing @ Standing::Mistakes(_)) => format!("{standing}: look again at {}.", list(&reading.mistakes)),
        Some(standing @ Standing::Unchecked { .. }) => {
            format!("{standing}: compare {} yourself.", list(&reading.doubtful))
        }
        Some(standing) => format!("{standing}."),
        None if reading.repaired.is_empty() => "Solved.".to_owned(),
        None => format!("Solved, with {} settled by the rules.", list(&reading.repaired)),
    }
}

/// Names the first two clues that repeat a digit, and any others after them.
fn clash(reading: &Reading, clashes: &[Cell]) -> Option<String> {
    let pairs = clashes.iter().flat_map(|&a| clashes.iter().filter(move |&&b| a < b).map(move |&b| (a, b)));
    pairs.filter(|&(a, b)| reading.printed[a] == reading.printed[b]).find_map(|(a, b)| {
        let unit = Unit::all().find(|unit| unit.cells().contains(a) && unit.cells().contains(b))?;
        let others: Vec<_> = clashes.iter().copied().filter(|&cell| cell != a && cell != b).collect();
        let more = if others.is_empty() { String::new() } else { format!(" (see also {})", list(&others)) };
        Some(format!("{unit} has a {} at both {a} and {b}{more}", reading.printed[a]?))
    })
}

fn list(cells: &[Cell]) -> String {
    let join = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(", ");
    match cells {
        [] => "the grid".to_owned(),
        [only] => only.to_string(),
        [others @ .., last] if cells.len() <= NAMED => format!("{} and {last}", join(others)),
        _ => format!("{} and {} other cells", join(&cells[..NAMED - 1]), cells.len() - NAMED + 1),
    }
}

//! A verdict as one sentence.

use std::fmt::Display;

use crate::scan::{Advice, Question, Reading, Scan, Spot, Standing, Verdict};
use crate::sudoku::{Rule, Rules};

/// The most cells that a sentence names.
const NAMED: usize = 4;

impl Scan {
    /// One sentence for a person: the cause and what to do.
    pub fn message(&self) -> String {
        self.wording.clone().unwrap_or_else(|| message(self))
    }
}

fn message(scan: &Scan) -> String {
    if let Some(rivals) = scan.rivals() {
        return rivals.sentence();
    }
    if let Some(Advice::Because(cause)) = scan.advice {
        return cause.sentence();
    }
    let advice = scan.advice.map(|advice| advice.text().to_lowercase());
    let Some(page) = scan.reading() else { return without_grid(scan, advice) };
    match scan.verdict() {
        Verdict::Solved(_) => solved(scan, page),
        Verdict::Unsure | Verdict::NoGrid if scan.unknown_rules => {
            "The puzzle has rules that sudokam does not know, and cannot be solved from its clues alone.".to_owned()
        }
        Verdict::Unsure | Verdict::NoGrid => unsure(page, advice),
        Verdict::NoSolution(_) => no_solution(page),
        Verdict::ManySolutions(_) => "The puzzle has more than one solution: check it for a missing clue.".to_owned(),
        Verdict::GaveUp => {
            let millions = Rules::STEPS / 1_000_000;
            format!("The solver gave up at its limit of {millions} million steps: check for missing clues or cages.")
        }
    }
}

fn without_grid(scan: &Scan, advice: Option<String>) -> String {
    match advice {
        _ if scan.unknown_rules => "The puzzle has rules that sudokam does not know.".to_owned(),
        Some(advice) => format!("No Sudoku with clues was found: {advice} and try again."),
        None => {
            "No Sudoku with clues was found: no grid of a known size with digits in it could be made out.".to_owned()
        }
    }
}

fn solved(scan: &Scan, page: &Reading) -> String {
    match scan.standing() {
        _ if page.by_hand => "Solved from the handwritten digits, as the puzzle is copied out by hand.".to_owned(),
        _ if scan.unknown_rules && !page.drawing().marks.is_empty() => {
            "Solved from the clues and the known marks; it also has rules that sudokam does not know.".to_owned()
        }
        _ if scan.unknown_rules => {
            "Solved from the clues alone; it also has rules that sudokam does not know.".to_owned()
        }
        Some(standing @ Standing::Mistakes(_)) => format!("{standing}: look again at {}.", list(&page.mistakes)),
        Some(standing @ Standing::Unchecked { .. }) => {
            format!("{standing}: compare {} yourself.", list(&page.doubtful))
        }
        Some(standing) => format!("{standing}."),
        None if page.repaired.is_empty() => "Solved.".to_owned(),
        None => format!("Solved, with {} settled by the rules.", list(&page.repaired)),
    }
}

fn unsure(page: &Reading, advice: Option<String>) -> String {
    let name = |question| match question {
        Question::Cell(place) => place.to_string(),
        Question::Mark(Spot { cells: [a, b], .. }) if a == b => format!("the mark in {a}"),
        Question::Mark(Spot { cells: [a, b], .. }) => format!("the mark between {a} and {b}"),
        Question::Sum(place) => format!("the sum in {place}"),
        Question::Edge(_, edge) => format!("the line between {} and {}", edge.places()[0], edge.places()[1]),
    };
    let mut doubts: Vec<String> = page.questions().into_iter().map(name).collect();
    // One edge can be in doubt in several ways.
    doubts.dedup();
    let fault = page.rules.as_ref().err().and_then(|drawing| drawing.rules().err()).filter(|_| doubts.is_empty());
    match (fault, advice) {
        (Some(fault), _) => format!("The lines cannot be right as read, because {fault}: take another picture."),
        (_, Some(advice)) if doubts.is_empty() => {
            format!("The grid cannot be trusted as seen: {advice} and try again.")
        }
        (_, Some(advice)) => format!("Cannot be sure of {}: {advice} and try again.", list(&doubts)),
        (_, None) => format!("Cannot be sure of {}: check the reading there, or take another picture.", list(&doubts)),
    }
}

/// Names the first clash, and the cells of any others after it.
fn no_solution(page: &Reading) -> String {
    let clashes = page.rules.as_ref().map(|rules| rules.clashes(&page.printed)).unwrap_or_default();
    let (what, which) =
        if page.kind().has(Rule::Killer) { ("clue or sum", "the sums and clues") } else { ("clue", "those clues") };
    let Some(first) = clashes.first() else {
        return format!("The puzzle has no solution, though no two clues clash: check it for a wrong {what}.");
    };
    let others = clashes.iter().map(|clash| clash.places() - first.places()).reduce(|all, more| all | more);
    let more = match others.unwrap_or_default().iter().collect::<Vec<_>>()[..] {
        [] => String::new(),
        ref others => format!(" (see also {})", list(others)),
    };
    format!("The puzzle has no solution, because {}{more}: check {which}.", first.describe(&page.printed))
}

fn list<T: Display>(cells: &[T]) -> String {
    let join = |cells: &[T]| cells.iter().map(T::to_string).collect::<Vec<_>>().join(", ");
    match cells {
        [] => "the grid".to_owned(),
        [only] => only.to_string(),
        [others @ .., last] if cells.len() <= NAMED => format!("{} and {last}", join(others)),
        _ => format!("{} and {} other cells", join(&cells[..NAMED - 1]), cells.len() - NAMED + 1),
    }
}

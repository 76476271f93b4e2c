//! Why a scan shows no solution, and what to do about it.

use super::words::{self, Notice};
use crate::language::Phrase;
use crate::scan::{Advice, Reading, Scan, Verdict};
use crate::sudoku::{Cell, Clash, RulesError};
use crate::ui::Icon;

/// With more doubts than this, a new picture is quicker than correcting them.
const FEW_DOUBTS: usize = 6;

pub fn of(scan: &Scan, page: &Reading) -> Notice {
    match (scan.verdict(), scan.advice) {
        (Verdict::NoSolution(_), _) => no_solution(page),
        (Verdict::ManySolutions(_), _) => Notice::new(Icon::Warning, "many-solutions", "many-solutions-text"),
        (Verdict::GaveUp, _) => Notice::new(Icon::Warning, "gave-up", "gave-up-text"),
        _ if scan.unknown_rules => unknown_rules(),
        (_, Some(Advice::Because(cause))) => words::cause(Icon::Question, cause),
        (_, advice) => unsure(page, advice),
    }
}

pub fn without_grid(scan: &Scan) -> Notice {
    match scan.advice {
        _ if scan.unknown_rules => unknown_rules(),
        Some(Advice::Because(cause)) => words::cause(Icon::Grid, cause),
        advice => {
            let advised = |advice| Phrase::new("no-grid-text").with("advice", words::advice(advice));
            let text = advice.map_or(Phrase::new("no-grid-unexplained"), advised);
            Notice { icon: Icon::Grid, title: Phrase::new("no-grid"), text }
        }
    }
}

fn unknown_rules() -> Notice {
    Notice::new(Icon::Question, "unknown-rules", "unknown-rules-text")
}

fn no_solution(page: &Reading) -> Notice {
    let clashes = page.rules.as_ref().map(|rules| rules.clashes(&page.printed)).unwrap_or_default();
    let cause = Phrase::new(match clashes.first() {
        Some(Clash::Repeat(..)) => "no-solution-repeat",
        Some(Clash::Sum(_) | Clash::CageClues(_)) => "no-solution-cage",
        Some(Clash::Broken(..) | Clash::Stuck(..)) => "no-solution-marks",
        Some(Clash::Total(..)) => "no-solution-total",
        None => "no-solution-hidden",
    });
    let text = Phrase::new("no-solution-text").with("cause", cause);
    Notice { icon: Icon::Cross, title: Phrase::new("no-solution"), text }
}

fn unsure(page: &Reading, advice: Option<Advice>) -> Notice {
    let advised = |advice| Phrase::new("unsure-advised").with("advice", words::advice(advice));
    let (retake, count) = (advice.map_or(Phrase::new("unsure-again"), advised), page.questions().len());
    let title = match count {
        0 => "unsure",
        _ if count == page.doubtful.len() => "unsure-cells",
        _ if count == page.doubtful_sums.len() => "unsure-sums",
        _ if count == page.doubtful_edges.len() => "unsure-edges",
        _ => "unsure-things",
    };
    let fault = page.rules.as_ref().err().and_then(|drawing| drawing.rules().err());
    let (title, text) = match (count, fault) {
        (0, Some(fault)) => ("lines", Phrase::new("lines-text").with("fault", misfit(&fault))),
        (1..=FEW_DOUBTS, _) => (title, Phrase::new("unsure-correct").with("retake", retake).with("count", count)),
        _ => (title, Phrase::new("unsure-retake").with("retake", retake)),
    };
    Notice { icon: Icon::Question, title: Phrase::new(title).with("count", count), text }
}

/// Why the lines as read make no rules.
fn misfit(fault: &RulesError) -> Phrase {
    let at = |id, cell: Cell, count: usize| {
        Phrase::new(id).with("row", cell.row() + 1).with("column", cell.column() + 1).with("count", count)
    };
    match *fault {
        RulesError::RegionSize(cell, count, _) => at("lines-region", cell, count),
        RulesError::CageSize(cell, count) => at("lines-cage", cell, count),
        RulesError::CageSums(cell, count) => at("lines-sums", cell, count),
        _ => Phrase::new("lines-other"),
    }
}

//! `--rules`, `--clues` and `--marks`, which `solve` and `hint` share.

use std::num::NonZeroUsize;

use anyhow::{Context, bail};
use clap::builder::PossibleValuesParser;

use super::unread::{qualified, with_stand_in};
use crate::scan::{Correction, Reading, Rivals, Scan, Verdict};
use crate::sudoku::parse::{Bearing, Typed};
use crate::sudoku::{Cell, Drawing, Kind, Rule, Rules, SHEET, Solutions};

/// What `--rules` takes.
pub fn names() -> PossibleValuesParser {
    PossibleValuesParser::new(["classic"].into_iter().chain(Rule::all().map(Rule::name)))
}

#[derive(clap::Args)]
pub struct Kinds {
    /// Rules that the input does not show, as in diagonal,anti-knight; classic ignores those that it does show
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true, value_parser = names())]
    rules: Vec<String>,
    /// Where a picture's digits are in several styles: a cell that is printed as the clues are, such as r1c2, or all
    #[arg(long, value_name = "CELL", value_parser = clues)]
    clues: Option<Clues>,
    /// Where a picture's marks can mean several things: the number that the question gives to the right one
    #[arg(long, value_name = "N")]
    marks: Option<NonZeroUsize>,
}

/// A cell that is printed as the clues are, or `None` if all digits are clues.
#[derive(Clone, Copy)]
struct Clues(Option<Cell>);

fn clues(text: &str) -> Result<Clues, &'static str> {
    let cell = Cell::all(SHEET).find(|cell| cell.to_string().eq_ignore_ascii_case(text));
    let is_known = cell.is_some() || text.eq_ignore_ascii_case("all");
    is_known.then_some(Clues(cell)).ok_or("give a cell, as in r1c2, or all")
}

impl Kinds {
    /// The verdict on a typed puzzle, under the rules asked for.
    pub fn typed(&self, typed: &Typed) -> anyhow::Result<Scan> {
        // Whoever names the rules has answered what a title's words left open.
        let least = if self.rules.is_empty() { Bearing::Mention } else { Bearing::Remark };
        let scan = self.judged(typed)?;
        Ok(with_stand_in(if self.is_classic() { scan } else { qualified(scan, typed, least) }, typed))
    }

    fn judged(&self, typed: &Typed) -> anyhow::Result<Scan> {
        let mut page = Reading::of(&typed.puzzle, typed.written);
        if !self.rules.is_empty() {
            // Cages that do not join side to side cannot be drawn, so they are carried over as they are.
            let shown = typed.puzzle.rules();
            let wanted = self.wanted(Drawing::of(shown)).with_context(|| format!("line {}", typed.line))?;
            let cages = if wanted.caged.is_empty() { Vec::new() } else { shown.cages().to_vec() };
            page.rules = Ok(wanted.uncaged().rules()?.with_cages(cages)?);
        }
        let scan = Scan::of_page(page, typed.unknown_rules && !self.is_classic());
        let (Verdict::ManySolutions(_), Some(page), true) = (scan.verdict(), scan.reading(), typed.pencilled) else {
            return Ok(scan);
        };
        // The single candidates are not all that a grid of pencil marks says.
        let status = match page.rules.as_ref().map(|rules| rules.solve_without(&page.printed, &typed.struck)) {
            Ok(Solutions::One(solution)) => Verdict::Solved(solution),
            Ok(Solutions::Many(solution, _)) => Verdict::ManySolutions(solution),
            Ok(Solutions::None(clashes)) => Verdict::NoSolution(clashes),
            _ => Verdict::GaveUp,
        };
        Ok(Scan::new(status, page.clone()))
    }

    /// The verdict on a picture, with the clues and under the rules asked for.
    pub fn overruled(&self, mut scan: Scan) -> anyhow::Result<Scan> {
        if let (Some(Clues(cell)), choices @ [_, ..]) = (self.clues, scan.clue_choices()) {
            let chosen = cell.map_or(choices.last(), |cell| choices.iter().find(|choice| choice.contains(cell)));
            let chosen = *chosen.context("--clues names a cell in which no digit is printed")?;
            scan = scan.corrected(&Correction::Clues(chosen));
        }
        if let (Some(number), Some(rivals @ Rivals::Marks(_)), Some(page)) = (self.marks, scan.rivals(), scan.reading())
        {
            let answers = rivals.answers(page);
            let chosen =
                answers.get(number.get() - 1).with_context(|| format!("--marks must be at most {}", answers.len()))?;
            scan = scan.corrected(chosen);
        }
        let Some(page) = scan.reading().filter(|_| !self.rules.is_empty()) else { return Ok(scan) };
        let (wanted, unknown_rules) =
            (self.wanted(page.drawing().into_owned())?, scan.unknown_rules && !self.is_classic());
        let is_same = wanted == *page.drawing() && unknown_rules == scan.unknown_rules && scan.rivals().is_none();
        Ok(if is_same { scan } else { scan.corrected(&Correction::Rules(Box::new(wanted), unknown_rules)) })
    }

    fn is_classic(&self) -> bool {
        self.rules.iter().any(|name| name.eq_ignore_ascii_case("classic"))
    }

    fn wanted(&self, mut drawing: Drawing) -> anyhow::Result<Drawing> {
        let (shown, asked) = (drawing.kind(), kind_of(drawing.size(), &self.rules));
        for rule in asked.added.iter().filter(|&rule| !shown.has(rule)) {
            if !rule.is_unmarked() && !drawing.marks.iter().any(|mark| rule.reads(mark)) {
                let needs = match rule {
                    Rule::Killer => "cages",
                    Rule::Jigsaw => "regions",
                    Rule::Overlap => "overlapping grids",
                    _ => "marks",
                };
                bail!("--rules {} needs {needs}, and the input shows none", rule.name());
            }
            if rule.is_unmarked() {
                // The lines of a picture may be misread, so only the size is held against the rule.
                Rules::from_regions(shown.size, &Cell::all(shown.size).map(Cell::row).collect::<Vec<_>>())?
                    .with_rule(rule.name())?;
            }
            drawing.named = drawing.named.with(rule, true);
        }
        if self.is_classic() {
            drawing.named = drawing.named & asked.added;
            drawing.marks.retain(|mark| asked.added.iter().any(|rule| rule.reads(mark)));
            drawing.all_marks_given &= drawing.named.iter().any(Rule::has_marks);
            if shown.has(Rule::Jigsaw) && !asked.has(Rule::Jigsaw) {
                drawing.regions = Drawing::of(&drawing.boxed_rules()?).regions;
            }
            drawing = if asked.has(Rule::Killer) { drawing } else { drawing.uncaged() };
        }
        Ok(drawing)
    }
}

/// The kind of this size that has these of [`names`].
pub fn kind_of(size: usize, names: &[String]) -> Kind {
    names.iter().fold(Kind::plain(size), |kind, name| kind.with(&name.to_lowercase()).unwrap_or(kind))
}

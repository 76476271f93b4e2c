//! `--rules`, which `solve` and `hint` share.

use anyhow::{Context, bail};

use crate::scan::{Correction, Reading, Scan, Verdict};
use crate::sudoku::parse::Typed;
use crate::sudoku::{Drawing, Kind, Rules, Solutions};

/// What `--rules` takes.
pub const NAMES: [&str; 5] = ["classic", "diagonal", "jigsaw", "killer", "windoku"];

#[derive(clap::Args)]
pub struct Kinds {
    /// Rules that the input does not show, as in diagonal,windoku; classic ignores those that it does show
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true, value_parser = NAMES)]
    rules: Vec<String>,
}

impl Kinds {
    /// The verdict on a typed puzzle, under the rules asked for.
    pub fn typed(&self, typed: &Typed) -> anyhow::Result<Scan> {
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

    /// The verdict on a picture, under the rules asked for.
    pub fn overruled(&self, scan: Scan) -> anyhow::Result<Scan> {
        let Some(page) = scan.reading().filter(|_| !self.rules.is_empty()) else { return Ok(scan) };
        let (wanted, unknown_rules) =
            (self.wanted(page.drawing().into_owned())?, scan.unknown_rules && !self.is_classic());
        let is_same = wanted == *page.drawing() && unknown_rules == scan.unknown_rules;
        Ok(if is_same { scan } else { scan.corrected(&Correction::Rules(Box::new(wanted), unknown_rules)) })
    }

    fn is_classic(&self) -> bool {
        self.rules.iter().any(|name| name.eq_ignore_ascii_case("classic"))
    }

    fn wanted(&self, mut drawing: Drawing) -> anyhow::Result<Drawing> {
        let (shown, asked) = (drawing.kind(), kind_of(drawing.size, &self.rules));
        if asked.killer && !shown.killer {
            bail!("--rules killer needs cages, and the input shows none");
        }
        if asked.jigsaw && !shown.jigsaw {
            bail!("--rules jigsaw needs regions, and the input shows none");
        }
        if self.is_classic() {
            (drawing.diagonal, drawing.windoku) = (false, false);
            if shown.jigsaw && !asked.jigsaw {
                drawing.regions = Drawing::of(&Rules::plain(shown.size)?).regions;
            }
            drawing = if asked.killer { drawing } else { drawing.uncaged() };
        }
        if asked.windoku {
            Rules::plain(shown.size)?.with_windows(true)?;
        }
        Ok(Drawing {
            diagonal: drawing.diagonal || asked.diagonal,
            windoku: drawing.windoku || asked.windoku,
            ..drawing
        })
    }
}

/// The kind of this size that has these of [`NAMES`].
pub fn kind_of(size: usize, names: &[String]) -> Kind {
    names.iter().fold(Kind::plain(size), |kind, name| kind.with(&name.to_lowercase()).unwrap_or(kind))
}

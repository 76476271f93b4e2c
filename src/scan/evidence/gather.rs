//! Gathering a page's evidence, with second looks at as few cells as will do.

use super::{Belief, CageEvidence, Evidence, Footing, Ruling, hand, roles, strokes, style, templates, visibility};
use crate::ablation;
use crate::scan::cells::{Cells, Corners, Ink, Lens, Odds, Readers, SURE};
use crate::scan::{Cause, Entry, ScanError};
use crate::sudoku::{Cell, Grid};
use crate::vision::Pyramid;

/// The large model's weight where both digit models have read a cell.
const SECOND_OPINION: f32 = 0.75;
/// The zoom at which the symbol model reads a cell a second time.
const CLOSER: f32 = 1.15;
/// A wrong digit is taken for cancelled at the first probability. At the second it is not held against the person if
/// it is `WIDE`, in cells, as a stroke through it makes it.
const CANCELLED: [f32; 2] = [0.55, 0.15];
const WIDE: f32 = 0.5;
/// A written digit is not called a mistake if the symbol model gives it a probability below the first of these, or
/// below the second on a page where much of the writing seems wrong.
const DISOWNED: [f32; 2] = [0.02, 0.9];
/// The symbol model's weight on a written digit that both digit models have read.
const THIRD_OPINION: f32 = 0.15;
/// Fewer answers than this may all be something else.
const FEW: usize = 10;

/// Why a grid is no Sudoku, where that is plain.
pub struct Refusal(pub Option<Cause>);

/// A page whose evidence is being gathered.
pub struct Gathering<'a> {
    pyramid: &'a Pyramid<'a>,
    readers: &'a mut Readers,
    cells: &'a mut Cells,
    /// The readers' word on each cell alone.
    read: Evidence,
    inks: Vec<Option<Ink>>,
    /// The cells that have had a second opinion.
    asked: Vec<bool>,
}

impl<'a> Gathering<'a> {
    /// Reads any cages, and takes the first reader's word on the cells.
    pub fn begin(pyramid: &'a Pyramid<'a>, readers: &'a mut Readers, cells: &'a mut Cells) -> Result<Self, ScanError> {
        let cages = match Corners::of(pyramid, &cells.layout) {
            Some(mut corners) => {
                corners.settle_walls(readers)?;
                CageEvidence::grow(cells.sheet.size(), &corners.cages.walls, &corners.read(readers)?)
            }
            None => None,
        };
        let read = Evidence {
            cells: beliefs(cells),
            symbols: cells.scores.symbols,
            ruling: Ruling::of(&cells.layout, &cells.sheet.grid, cages),
            oriented: cells.oriented,
            by_hand: false,
            clue_choices: Vec::new(),
        };
        Ok(Self { pyramid, readers, asked: vec![false; read.cells.len()], inks: Vec::new(), cells, read })
    }

    /// Why it is no Sudoku, if it is none.
    pub fn refusal(&self) -> Option<Refusal> {
        visibility::looks_like_sudoku(&self.cells.sheet, &self.read).err().map(Refusal)
    }

    /// The whole page by Tesseract, if that is the reader.
    pub fn by_tesseract(&mut self) -> Result<Option<Evidence>, ScanError> {
        let odds = self.readers.tesseract(self.pyramid, &self.cells.sheet)?;
        let read = |odds: Vec<_>| Evidence { cells: odds.into_iter().map(Belief::from).collect(), ..self.read.clone() };
        Ok(odds.map(|odds| self.assessed(read(odds))))
    }

    /// Measures the ink of every digit, and asks again about those that are in doubt or unlike the clues.
    pub fn weigh(&mut self) -> Result<Evidence, ScanError> {
        let (pyramid, Cells { sheet, scores, .. }) = (self.pyramid, &mut *self.cells);
        if self.read.has_handwriting() && sheet.size() <= 9 && ablation::on("faint pencil") {
            // Pencil can be fainter than any clue.
            self.readers.score(pyramid, sheet, sheet.cells(), scores)?;
            self.read.cells = beliefs(self.cells);
        }
        self.inks = style::measure(&self.cells.sheet, &self.read);
        self.cells
            .sheet
            .cells()
            .filter(|&cell| self.cells.layout.crosses(cell))
            .for_each(|cell| self.inks[cell] = None);
        let (likeness, unmarked) = (style::likeness(&self.inks, &self.read), !self.read.has_handwriting());
        let in_doubt = |&cell: &usize| {
            let mut belief = self.read.cells[cell];
            if unmarked && belief.printed() > 0.9 {
                // The clues' style can settle a slight doubt about whether it is print.
                belief.weigh_print(likeness[cell].max(0.0).exp());
            }
            let plain = if belief.pen.iter().any(|&probability| probability > hand::PLAIN) {
                likeness[cell] < style::ODD
            } else {
                belief.clue(SURE).is_some() && likeness[cell] >= style::ODD
            };
            belief.empty < SURE && !plain
        };
        self.ask(self.cells.sheet.cells().filter(in_doubt).collect())
    }

    /// Asks about those of these cells that have had no second opinion; `None` if all have.
    pub fn ask_about(&mut self, places: impl Iterator<Item = Cell>) -> Result<Option<Evidence>, ScanError> {
        let size = self.read.size();
        let cells: Vec<_> = places.map(|place| place.number(size)).filter(|&cell| !self.asked[cell]).collect();
        (!cells.is_empty()).then(|| self.ask(cells)).transpose()
    }

    fn ask(&mut self, cells: Vec<usize>) -> Result<Evidence, ScanError> {
        let (pyramid, Cells { sheet, scores, .. }) = (self.pyramid, &*self.cells);
        cells.iter().for_each(|&cell| self.asked[cell] = true);
        let cuts = cells.into_iter().map(|cell| sheet.cut_of(cell)).filter(|_| ablation::on("second opinion"));
        let (mut marked, plain): (Vec<_>, Vec<_>) = cuts.partition(|&(cell, _)| scores.needs_symbols(cell));
        for (&(cell, _), odds) in plain.iter().zip(self.readers.large(pyramid, sheet, &plain)?) {
            self.read.cells[cell].blend(odds, SECOND_OPINION);
        }
        for (cell, lens) in &mut marked {
            let own = lens.unwrap_or(Lens { centre: sheet.place(*cell, 0.0, 0.0), zoom: 1.0 });
            *lens = Some(Lens { zoom: own.zoom * CLOSER, ..own });
        }
        for (&(cell, _), again) in marked.iter().zip(self.readers.symbols(pyramid, sheet, &marked)?) {
            self.read.cells[cell].blend(Odds::of_symbols(&again, sheet.size(), scores.symbols), 0.5);
        }
        Ok(roles::assign(pyramid, &self.inks, self.cells, self.read.clone()))
    }

    /// The last looks, at what the verdict will turn on. `best` is the likeliest clues that have one solution,
    /// with that solution, and `contested` the cells in which its rivals differ.
    pub fn finish(
        &mut self,
        mut evidence: Evidence,
        best: Option<(&Grid, &Grid)>,
        contested: &[Cell],
    ) -> Result<Evidence, ScanError> {
        let (pyramid, sheet, inks) = (self.pyramid, &self.cells.sheet, &self.inks);
        match best {
            Some((clues, _)) => templates::check_choices(inks, sheet, clues, contested, &mut evidence),
            None if evidence.ruling.footing >= Footing::Boxed => {
                let (clues, unsure) = (evidence.clues(0.5), evidence.select(|belief| belief.clue(0.999).is_none()));
                templates::check_choices(inks, sheet, &clues, &unsure, &mut evidence);
                templates::doubt_strangers(inks, sheet, &mut evidence);
            }
            None => {}
        }
        let is_needed = |clues: &Grid| clues.iter().any(|(place, _)| evidence.at(place).written() > 0.5);
        if best.is_none_or(|(clues, _)| is_needed(clues)) && !evidence.is_well_written_on() {
            style::spare_lone_digits(&self.read, &mut evidence);
        }
        let mut cuts = hand::closer_looks(inks, sheet, &evidence);
        cuts.retain(|_| sheet.size() <= 9 && ablation::on("closer looks"));
        for (&(cell, _), odds) in cuts.iter().zip(self.readers.large(pyramid, sheet, &cuts)?) {
            evidence.cells[cell].blend_digit(odds, 0.5);
        }
        if let Some((_, solution)) = best.filter(|_| ablation::on("cancelled digits")) {
            self.question_answers(solution, &mut evidence)?;
        }
        hand::doubt_zeros(&self.inks, &self.cells.sheet, &mut evidence);
        if ablation::on("unread marks") {
            hand::doubt_unread(pyramid, &self.inks, &self.cells.sheet, &mut evidence);
        }
        Ok(self.assessed(evidence))
    }

    /// Shows the symbol model the written digits that are wrong, or all if they are few. Only it knows digits that
    /// were cancelled, and the notes that apps put on discs.
    fn question_answers(&mut self, solution: &Grid, evidence: &mut Evidence) -> Result<(), ScanError> {
        let (sheet, answers) = (&self.cells.sheet, evidence.count(|belief| belief.written() > 0.5));
        let answer = |(place, belief): (Cell, &Belief)| {
            let digit = belief.likeliest_digit().filter(|_| belief.written() > belief.printed())?;
            Some((place.number(sheet.size()), digit, solution[place] != Some(digit)))
        };
        let odd: Vec<_> = evidence.beliefs().filter_map(answer).filter(|&(.., wrong)| wrong || answers < FEW).collect();
        // Where much of the writing seems wrong, the reading is more likely at fault than the person.
        let is_suspect = 4 * odd.iter().filter(|&&(.., wrong)| wrong).count() > answers;
        let disowned = DISOWNED[usize::from(is_suspect)];
        let cuts: Vec<_> = odd.iter().map(|&(cell, ..)| sheet.cut_of(cell)).collect();
        for ((cell, digit, wrong), scores) in odd.into_iter().zip(self.readers.symbols(self.pyramid, sheet, &cuts)?) {
            let odds = Odds::of_symbols(&scores, sheet.size(), evidence.symbols);
            let belief = &mut evidence.cells[cell];
            // It is no judge of faint pencil.
            if odds.empty > 0.5 && sheet.inkiness(cell) > 0.5 && belief.digit(digit) < hand::PLAIN {
                *belief = Belief::certain(Entry::Empty, belief.size, belief.view);
            } else if wrong && scores.cancelled() > CANCELLED[0] {
                *belief = Belief { unmeant: true, ..Belief::certain(Entry::Empty, belief.size, belief.view) };
            } else if wrong {
                let is_wide = self.inks[cell].is_some_and(|ink| ink.width > WIDE.max(0.8 * ink.height));
                belief.unmeant |= (is_wide && scores.cancelled() > CANCELLED[1]) || odds.digit(digit) < disowned;
                belief.unmeant |=
                    self.inks[cell].is_some_and(|ink| strokes::is_struck(self.pyramid, sheet, cell, &ink));
                belief.blend_digit(odds, THIRD_OPINION);
                if answers == 1 && sheet.inkiness(cell) > 1.0 && belief.digit(digit) < SURE {
                    // A page's only mark, as dark as print and no plain digit, may be a blotted clue.
                    belief.recast(1.0 - SURE);
                }
            }
        }
        Ok(())
    }

    fn assessed(&self, mut evidence: Evidence) -> Evidence {
        visibility::assess(self.pyramid, &self.cells.sheet, &mut evidence);
        hand::doubt_lone_mark(&self.cells.sheet, &mut evidence);
        evidence
    }
}

fn beliefs(cells: &Cells) -> Vec<Belief> {
    cells.sheet.cells().map(|cell| cells.scores.odds(cell).into()).collect()
}

//! Running the digit readers over a sheet, on as few cells as will do.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::decode::decode;
use super::evidence::{Belief, Evidence, Footing, View};
use super::ink::Ink;
use super::sheet::{Lens, Sheet};
use super::{Cause, Entry, ScanError, entries, hand, oblong, shadow, slips, small_print, style, twins, visibility};
use crate::ablation;
use crate::ocr::tesseract::Tesseract;
use crate::ocr::{CellScores, Class, Model};
use crate::sudoku::{Cell, Digit};
use crate::vision::{Orientation, Pyramid};

/// How many cells are asked at a time which way is up.
const TURN_SAMPLE: usize = 6;
/// The lead, in natural logarithms, that settles the turn.
const TURN_LEAD: f32 = 10.0;
/// The small model's word is enough for a clue or an empty cell at this probability.
pub const SURE: f32 = 0.99;
/// The large model's weight where both have read a cell.
const SECOND_OPINION: f32 = 0.75;

/// The small model's word on each cell that it has read.
pub type Scores = [Option<CellScores>; 81];

/// The readers that one scanner owns.
pub struct Readers {
    small: Model,
    /// Loaded when a cell first needs it.
    large: Option<Model>,
    /// If present it reads the digits, and the small model only says which way is up.
    tesseract: Option<Tesseract>,
    /// While this is raised, reading fails with [`ScanError::Cancelled`].
    pub cancelled: Arc<AtomicBool>,
}

impl Readers {
    pub fn new(tesseract: Option<Tesseract>) -> Result<Self, ScanError> {
        Ok(Self {
            small: Model::small().map_err(ScanError::reader)?,
            large: None,
            tesseract,
            cancelled: Arc::default(),
        })
    }

    /// Turns the sheet upright and reads it. If it holds no Sudoku, gives what it holds where that is plain.
    pub fn read(&mut self, pyramid: &Pyramid, sheet: &mut Sheet) -> Result<Result<Evidence, Option<Cause>>, ScanError> {
        prepare(pyramid, sheet);
        let mut scores = [None; 81];
        let inked = sheet.inked();
        for (round, sample) in inked.chunks(TURN_SAMPLE).take(3).enumerate() {
            self.score(pyramid, sheet, sample.iter().copied(), &mut scores)?;
            // The turn is settled, or a dozen marks have shown no sign of one.
            if !(round as f32..TURN_LEAD).contains(&best_turn(&scores).1) {
                break;
            }
        }
        if best_turn(&scores).1 < TURN_LEAD / 2.0 && !visibility::is_plainly_ruled(sheet) {
            return Ok(Err(None));
        }
        // All the digits have a say once they are read, and may overrule the sample.
        for _ in 0..2 {
            let (turn, _) = best_turn(&scores);
            if turn != Orientation::UPRIGHT {
                sheet.turn(turn);
                scores = [None; 81];
            }
            self.score(pyramid, sheet, sheet.inked(), &mut scores)?;
        }
        let mut fill = |sheet: &Sheet, scores: &mut Scores| self.score(pyramid, sheet, sheet.inked(), scores);
        if ablation::on("smoother mesh") {
            slips::mend(pyramid, sheet, &mut scores, &mut fill)?;
        }
        if ablation::on("uncorrected clues") {
            shadow::spare_clues(sheet, &mut scores, &mut fill)?;
        }
        let (turn, lead) = best_turn(&scores);
        let mut evidence = Evidence {
            cells: scores.map(belief),
            oriented: turn == Orientation::UPRIGHT && lead > TURN_LEAD,
            footing: Footing::None,
            by_hand: false,
        };
        if let Err(cause) = visibility::looks_like_sudoku(sheet, &evidence) {
            return Ok(Err(cause));
        }
        if let Some(tesseract) = &mut self.tesseract {
            let patches: Vec<_> = (0..81).map(|cell| sheet.patch(pyramid, cell, Tesseract::SIDE)).collect();
            evidence
                .cells
                .iter_mut()
                .zip(tesseract.score(&patches).map_err(ScanError::reader)?)
                .for_each(|(cell, score)| *cell = belief(Some(score)));
        } else {
            if evidence.has_handwriting() && ablation::on("faint pencil") {
                // Pencil can be fainter than any clue.
                self.score(pyramid, sheet, 0..81, &mut scores)?;
                evidence.cells = scores.map(belief);
            }
            evidence = self.refine(pyramid, sheet, &evidence)?;
        }
        visibility::assess(pyramid, sheet, &mut evidence);
        evidence.recognise_copy();
        Ok(Ok(evidence))
    }

    /// Scores those of `cells` that have no score yet.
    fn score(
        &mut self,
        pyramid: &Pyramid,
        sheet: &Sheet,
        cells: impl IntoIterator<Item = usize>,
        scores: &mut Scores,
    ) -> Result<(), ScanError> {
        if self.cancelled.load(Ordering::Relaxed) {
            return Err(ScanError::Cancelled);
        }
        let cells: Vec<_> = cells.into_iter().filter(|&cell| scores[cell].is_none()).collect();
        let patches: Vec<_> = cells.iter().map(|&cell| sheet.patch(pyramid, cell, self.small.side())).collect();
        cells
            .into_iter()
            .zip(self.small.score(&patches).map_err(ScanError::reader)?)
            .for_each(|(cell, score)| scores[cell] = Some(score));
        Ok(())
    }

    /// Adds the large model's opinion of every cell in doubt, and what the clues' shared style says.
    fn refine(&mut self, pyramid: &Pyramid, sheet: &Sheet, first: &Evidence) -> Result<Evidence, ScanError> {
        let inks = style::measure(pyramid, sheet, first);
        let likeness = style::likeness(&inks, first);
        let unmarked = !first.has_handwriting();
        let in_doubt = |&cell: &usize| {
            let mut belief = first.cells[cell];
            if unmarked && belief.printed() > 0.9 {
                // The clues' style can settle a slight doubt of its being print.
                belief.weigh_print(likeness[cell].max(0.0).exp());
            }
            let written = Digit::all().any(|digit| belief.of(Class::Written(digit)) > hand::PLAIN);
            let plain = if written {
                likeness[cell] < style::ODD
            } else {
                belief.clue(SURE).is_some() && likeness[cell] >= style::ODD
            };
            belief.of(Class::Empty) < SURE && !plain
        };
        let (mut asked, mut read) = ([false; 81], first.clone());
        let mut cells: Vec<_> = (0..81).filter(in_doubt).collect();
        loop {
            self.second_opinion(pyramid, sheet, &cells, &mut read)?;
            cells.iter().for_each(|&cell| asked[cell] = true);
            let mut evidence = styled(&inks, sheet, read.clone());
            // Where another reading solves differently, even a small doubt is worth settling.
            let decoding = decode(&evidence);
            cells = decoding.contested().map(Cell::index).filter(|&cell| !asked[cell]).collect();
            if cells.is_empty() {
                if let Some(best) = decoding.candidates.first().filter(|_| ablation::on("template veto")) {
                    twins::check_choices(&inks, sheet, &best.clues, &mut evidence);
                }
                return self.look_closer(pyramid, sheet, &inks, evidence);
            }
        }
    }

    fn second_opinion(
        &mut self,
        pyramid: &Pyramid,
        sheet: &Sheet,
        cells: &[usize],
        evidence: &mut Evidence,
    ) -> Result<(), ScanError> {
        let views: Vec<_> = cells.iter().map(|&cell| (cell, sheet.tiles[cell].lens)).collect();
        for (&cell, score) in cells.iter().zip(self.ask_large(pyramid, sheet, &views)?) {
            evidence.cells[cell].blend(&score.class, SECOND_OPINION);
        }
        Ok(())
    }

    /// Reads doubtful handwriting once more, centred and enlarged.
    fn look_closer(
        &mut self,
        pyramid: &Pyramid,
        sheet: &Sheet,
        inks: &[Option<Ink>; 81],
        mut evidence: Evidence,
    ) -> Result<Evidence, ScanError> {
        let views = if ablation::on("closer looks") { hand::closer_looks(inks, sheet, &evidence) } else { Vec::new() };
        for ((cell, _), score) in views.iter().zip(self.ask_large(pyramid, sheet, &views)?) {
            evidence.cells[*cell].blend_digit(&score.class, 0.5);
        }
        Ok(evidence)
    }

    fn ask_large(
        &mut self,
        pyramid: &Pyramid,
        sheet: &Sheet,
        views: &[(usize, Option<Lens>)],
    ) -> Result<Vec<CellScores>, ScanError> {
        if views.is_empty() || !ablation::on("large model") {
            return Ok(Vec::new());
        }
        let large = match &mut self.large {
            Some(model) => model,
            unloaded => unloaded.insert(Model::large().map_err(ScanError::reader)?),
        };
        let patches: Vec<_> =
            views.iter().map(|&(cell, lens)| sheet.patch_through(pyramid, cell, large.side(), lens)).collect();
        large.score(&patches).map_err(ScanError::reader)
    }
}

/// Brings unusual cells into the form that the models know.
pub fn prepare(pyramid: &Pyramid, sheet: &mut Sheet) {
    if ablation::on("oblong cells") {
        oblong::square_up(pyramid, sheet);
    }
    if ablation::on("illumination") {
        shadow::even_out(sheet);
    }
    if ablation::on("small print") {
        small_print::enlarge(pyramid, sheet);
    }
}

/// The readers' evidence, with what the style of the whole grid adds to it.
fn styled(inks: &[Option<Ink>; 81], sheet: &Sheet, mut evidence: Evidence) -> Evidence {
    // An app's entries go first, since they may outnumber the clues and would then set the norm.
    if ablation::on("app entries") {
        entries::set_apart(inks, sheet, &mut evidence);
    }
    let read = evidence.clone();
    if ablation::on("style") {
        style::weigh(&style::likeness(inks, &evidence), &mut evidence);
    }
    if evidence.count(|belief| belief.written() > 0.1) > 0 && ablation::on("template matching") {
        twins::weigh(inks, sheet, &read, &mut evidence);
    }
    if ablation::on("overruled print") {
        style::suspect_overruled(&read, &mut evidence);
    }
    if ablation::on("faintness") {
        hand::weigh_faintness(sheet, &mut evidence);
    }
    if ablation::on("size") {
        hand::weigh_size(inks, &mut evidence);
    }
    if ablation::on("notes") {
        style::drop_notes(inks, &mut evidence);
    }
    evidence
}

/// A cell with no score is bare.
pub fn belief(score: Option<CellScores>) -> Belief {
    score.map_or(Belief::certain(Entry::Empty, View::Clear), |score| Belief { class: score.class, view: View::Clear })
}

/// The turn that the scored digits favour, and its lead over the next.
fn best_turn(scores: &[Option<CellScores>]) -> (Orientation, f32) {
    let support = |turn: Orientation| {
        let vote = |score: &CellScores| {
            // A turned digit's class means little, but what is plainly empty has no turn to tell.
            let weight = 1.0 - 0.8 * score.class[Class::Empty.index()];
            weight * (score.turn[turn.index()] + 0.01).ln()
        };
        scores.iter().flatten().map(vote).sum::<f32>()
    };
    let mut turns: Vec<_> = Orientation::all().map(|turn| (turn, support(turn))).collect();
    turns.sort_by(|a, b| b.1.total_cmp(&a.1));
    (turns[0].0, turns[0].1 - turns[1].1)
}

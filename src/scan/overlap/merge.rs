//! Putting the evidence of a sheet's 9x9s together.

use super::grids::{self, Grids};
use super::outline::bounds;
use super::parts::{Part, Parts};
use crate::scan::Entry;
use crate::scan::evidence::{Belief, Evidence, Footing, Odds, Ruling, View};
use crate::sudoku::{Cell, CellSet, Kind, Rule, RuleSet};

/// A clue with this probability can show that a 9x9 is no grid.
const FIRM: f32 = 0.99;

impl Parts {
    /// The evidence of the whole sheet; `None` if none of its grids could be read.
    pub fn merged(&self) -> Option<Evidence> {
        let symbols = self.all.iter().find_map(|part| part.evidence.as_ref())?.symbols;
        let with_evidence = self.all.iter().filter_map(|part| Some((part, part.evidence.as_ref()?)));
        let read: Vec<_> = with_evidence.filter(|(_, evidence)| evidence.symbols == symbols).collect();
        let [height, width] = bounds(&self.outline.boxes).1.map(|boxes| 3 * boxes as usize);
        let rules = grids::rules(&self.outline.cover(), width, height)?;
        let belief =
            |cell: Option<Cell>| cell.map_or(Belief::certain(Entry::Empty, 9, View::Clear), |cell| belief(&read, cell));
        let cells = rules.shape().positions().map(belief).collect();
        let mut evidence =
            Evidence { symbols, oriented: self.oriented, ..Evidence::new(cells, Ruling::settled(rules, false)) };
        evidence.regroupings = read.iter().flat_map(|(part, _)| part.regroupings(&evidence.shape)).collect();
        evidence.clue_choices = clue_choices(&read, &evidence);
        evidence.ruling = self.ruling(&read, &evidence)?;
        evidence.recognise_copy();
        Some(evidence)
    }

    /// Diagonals and windows apply where every grid shows them. Any other rule is one that we do not know on such a sheet.
    fn ruling(&self, read: &[(&Part, &Evidence)], evidence: &Evidence) -> Option<Ruling> {
        let rulings = || read.iter().map(|(_, evidence)| &evidence.ruling);
        let everywhere = |rule: &Rule| rulings().all(|ruling| ruling.kind.has(*rule));
        let added: RuleSet = [Rule::Diagonal, Rule::Windoku].into_iter().filter(everywhere).collect();
        let others = || rulings().map(|ruling| ruling.kind.added - added).filter(|rules| !rules.is_empty());
        // Lines of uneven width can outline the windows of one grid by chance.
        let is_chance = others().eq([RuleSet::of(Rule::Windoku)]);
        let unknown = rulings().any(|ruling| ruling.unknown) || others().next().is_some() && !is_chance;
        let (grids, footing) = match Grids::of(&self.outline, &evidence.clues(FIRM), &evidence.clues(0.5)) {
            _ if rulings().any(|ruling| ruling.footing == Footing::None) => (self.outline.cover(), Footing::None),
            Grids::Likeliest(grids) => (grids, Footing::Unboxed),
            Grids::Certain(grids) => (grids, if unknown { Footing::Unknown } else { Footing::Sound }),
        };
        let plain = grids::rules(&grids, evidence.shape.width(), evidence.shape.height())?;
        let rules = plain.of_kind(Kind { size: 9, added: plain.kind().added | added }).ok()?;
        Some(Ruling { footing, vouched: false, ..Ruling::settled(rules, unknown) })
    }
}

/// What the grids that hold a cell say of it between them. One that no grid could read counts as hidden.
fn belief(read: &[(&Part, &Evidence)], cell: Cell) -> Belief {
    let opinion = |&(part, evidence): &(&Part, &Evidence)| {
        let (row, column) =
            (cell.row().checked_sub(part.corner.row())?, cell.column().checked_sub(part.corner.column())?);
        Some(*evidence.at(Cell::new(row, column).filter(|&own| evidence.shape.contains(own))?))
    };
    let mut opinions = read.iter().filter_map(opinion);
    let mut belief = opinions.next().unwrap_or(Belief { view: View::Hidden, ..Odds::bare(9).into() });
    for (other, count) in opinions.zip(2u8..) {
        belief.blend(other.odds, 1.0 / f32::from(count));
        (belief.view, belief.unmeant) = (belief.view.min(other.view), belief.unmeant || other.unmeant);
    }
    belief
}

/// Where any grid's print is in several styles: the presumed clues, the other digits, and both together.
fn clue_choices(read: &[(&Part, &Evidence)], evidence: &Evidence) -> Vec<CellSet> {
    let print = read.iter().flat_map(|&(part, own)| {
        own.clue_choices.last().into_iter().flat_map(|all| all.iter()).map(move |cell| part.on_sheet(cell))
    });
    let clues = evidence.clues(0.5).filled();
    let entries = print.collect::<CellSet>() - clues;
    if entries.is_empty() { Vec::new() } else { vec![clues, entries, clues | entries] }
}

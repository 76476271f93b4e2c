//! Whether each digit is a clue, an answer or neither, from how it compares with the rest of its page.

use super::{Evidence, entries, hand, style, templates};
use crate::ablation;
use crate::scan::cells::{Cells, Ink};
use crate::vision::Pyramid;

/// The log odds that a large grid's digit is print, beyond what it looks like, if few others look written.
const UNWRITTEN: f32 = 8.0;

/// The readers' evidence, with what the whole page adds to it.
pub fn assign(pyramid: &Pyramid, inks: &[Option<Ink>], cells: &Cells, mut evidence: Evidence) -> Evidence {
    let sheet = &cells.sheet;
    if ablation::on("show-through") {
        hand::drop_show_through(cells, &mut evidence);
    }
    if evidence.size() > 9 {
        // Letters and longer numbers differ too much in size and place to set a norm.
        if 4 * evidence.count(|belief| belief.written() > 0.5) < evidence.count(|belief| belief.printed() > 0.5) {
            evidence.cells.iter_mut().for_each(|belief| belief.weigh_print(UNWRITTEN.exp()));
        }
        style::lower_g(inks, &mut evidence);
        entries::set_apart(pyramid, inks, sheet, &mut evidence);
        return evidence;
    }
    let all_print = ablation::on("script print") && templates::recognise_print(inks, sheet, &mut evidence);
    // An app's entries go first, since they may outnumber the clues and would then set the norm.
    if ablation::on("app entries") {
        entries::set_apart(pyramid, inks, sheet, &mut evidence);
    }
    let read = evidence.clone();
    if !all_print && ablation::on("style") {
        style::weigh(&style::likeness(inks, &evidence), &mut evidence);
    }
    if !all_print && evidence.count(|belief| belief.written() > 0.1) > 0 && ablation::on("template matching") {
        templates::weigh(inks, sheet, &read, &mut evidence);
    }
    style::join_the_hand(inks, &mut evidence);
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

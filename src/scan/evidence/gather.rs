//! Putting together what the layout, the roles and the glyphs say of a page.

use super::{Belief, CageEvidence, Evidence, Footing, Odds, Ruling, clues, visibility};
use crate::ocr::Content;
use crate::scan::ScanError;
use crate::scan::cells::{Cells, Corners, Readers};
use crate::scan::glyphs::{Glyphs, Values};
use crate::scan::marks::Signs;
use crate::scan::roles::{self, Role};
use crate::sudoku::{Cell, Digit, Symbols};
use crate::vision::{Orientation, Pyramid};

/// Where a mark is this likely to be something else than it seems, an answer or no answer, the person is not held to it.
const UNMEANT: f32 = 0.05;

/// A way to give a page's symbols their values.
pub type Namer = fn(&Pyramid, &Cells, &[Role]) -> Option<Glyphs>;

/// A page's evidence; `None` if its symbols can be neither named nor told apart. A page whose symbols have no names has
/// no way up either, and is turned back to the way in which it is held.
pub fn gather(
    pyramid: &Pyramid,
    readers: &mut Readers,
    cells: &mut Cells,
    name: Namer,
) -> Result<Option<Evidence>, ScanError> {
    let mut evidence = match readers.tesseract(pyramid, &cells.sheet)? {
        Some(scores) => {
            let beliefs = scores.iter().map(|scores| Odds::of_digits(scores, cells.sheet.size()).into());
            Evidence { oriented: cells.oriented, ..Evidence::new(beliefs.collect(), ruling(pyramid, readers, cells)?) }
        }
        None => {
            let (roles, turn) = (roles::assign(cells), cells.sheet.grid.mesh.turn_to_frame());
            let glyphs = name(pyramid, cells, &roles);
            let is_unread =
                |glyphs: &Glyphs| glyphs.symbols == Symbols::Unnamed || !(cells.oriented || glyphs.rivals.is_empty());
            if turn != Orientation::UPRIGHT && glyphs.as_ref().is_none_or(is_unread) {
                cells.turn(pyramid, turn);
                cells.read(pyramid, readers)?;
                (cells.oriented, cells.favoured) = (false, true);
                return gather(pyramid, readers, cells, name);
            }
            let Some(glyphs) = glyphs else { return Ok(None) };
            if glyphs.symbols == Symbols::Unnamed {
                cells.layout.take_shapes_for_symbols();
            }
            weigh(cells, &roles, glyphs, ruling(pyramid, readers, cells)?)
        }
    };
    visibility::assess(pyramid, &cells.sheet, &mut evidence);
    visibility::suspect_strangers(&cells.shapes, &mut evidence);
    Ok(Some(evidence))
}

fn ruling(pyramid: &Pyramid, readers: &Readers, Cells { layout, sheet, .. }: &Cells) -> Result<Ruling, ScanError> {
    let Some(mut corners) = Corners::of(pyramid, layout) else { return Ok(Ruling::of(layout, &sheet.grid, None)) };
    corners.settle_walls(readers)?;
    let cages = CageEvidence::grow(sheet.size(), &corners.cages.walls, &corners.read(readers)?);
    Ok(Ruling::of(layout, &sheet.grid, cages))
}

fn weigh(cells: &Cells, roles: &[Role], glyphs: Glyphs, mut ruling: Ruling) -> Evidence {
    let has_digits = matches!(glyphs.symbols, Symbols::FromOne | Symbols::Numbers | Symbols::FromZero);
    if !has_digits {
        // Only digits are read well enough to find fault with.
        ruling.footing = ruling.footing.min(Footing::Sound);
    }
    if glyphs.symbols == Symbols::Unnamed && cells.sheet.grid.runs_on {
        // A picture that is too poor for its digits to be named may hide the other grids of a sheet too.
        ruling.footing = Footing::None;
    }
    ruling.add_marks(&cells.layout, matches!(glyphs.symbols, Symbols::FromOne | Symbols::Numbers));
    let is_written_on = roles.iter().any(|role| role.is(Content::Pen) > 0.5);
    let covered = cells.layout.signs().map(Signs::covered).unwrap_or_default();
    let belief = |cell: usize| {
        let role = if glyphs.recruits.contains(&cell) { Role::PRINT } else { roles[cell] };
        let mut belief = belief(role, [glyphs.printed[cell], glyphs.written[cell]], cells.sheet.size(), is_written_on);
        // The readers know only digits by hand, and a rule's shape or line may hide a stroke of one.
        let is_covered = Cell::numbered(cell, cells.sheet.size()).is_some_and(|cell| covered.contains(cell));
        belief.unmeant |= belief.written() > 0.5 && (!has_digits || is_covered);
        belief
    };
    // A screenshot is seldom saved any way but upright.
    let is_as_saved = cells.sheet.is_screenshot() && cells.sheet.grid.mesh.turn_to_frame() == Orientation::UPRIGHT;
    let mut evidence = Evidence {
        symbols: glyphs.symbols,
        oriented: cells.oriented
            || (cells.favoured && (!has_digits || is_as_saved))
            || glyphs.symbols == Symbols::Unnamed,
        regroupings: glyphs.rivals.clone(),
        ..Evidence::new(cells.sheet.cells().map(belief).collect(), ruling)
    };
    evidence.presume_a_meaning();
    if let Some(pairs) = &glyphs.pairs {
        clues::choose(&cells.sheet, pairs, &mut evidence);
    }
    evidence
}

/// The two `Values` are what the cell holds if it is print, and if it is written. On a page that nobody has written on, a
/// cancelled digit is a clue with a line through it, and hides what the cell should hold.
fn belief(role: Role, [printed, written]: [Values; 2], size: usize, is_written_on: bool) -> Belief {
    let [print, pen, cancelled] = [Content::Print, Content::Pen, Content::Cancelled].map(|content| role.is(content));
    let taken_back = if is_written_on { cancelled } else { 0.0 };
    let empty = role.is(Content::Nothing) + taken_back;
    let other = role.is(Content::Hidden) + cancelled - taken_back + print * printed.other + pen * written.other;
    let forms = |value: Digit| [print * printed.shares[value.index()], pen * written.shares[value.index()]];
    // Notes look a little like print far more often than they hide an entry.
    let otherwise = if pen + print > empty { empty } else { pen + cancelled + print / 4.0 };
    Belief { unmeant: otherwise > UNMEANT, ..Odds::of(size, [empty, other], forms).into() }
}

//! Print repeats itself. So its marks are grouped by shape, and each group is named once, or left unnamed.

mod alphabet;
mod cipher;
mod difference;
mod grouping;
pub mod imprint;
mod levels;
mod names;
mod naming;
mod pairs;
mod twins;

use alphabet::Script;
use cipher::Cipher;
pub use grouping::{Grouping, mean_link};
use names::Names;
use naming::Groups;
pub use pairs::{Comparer, Pairs};
pub use twins::Twins;

use super::cells::Cells;
use super::roles::Role;
use crate::ocr::Content;
use crate::sudoku::{Digit, LARGEST, Symbols};
use crate::vision::{Orientation, Pyramid, median};

/// How much less likely a reading with another solution must be for the chosen one to be trusted, in natural logarithms.
pub const MARGIN: f32 = 6.0;
/// A mark is compared with the print if it is this likely to be print itself.
const MAYBE_PRINT: f32 = 0.02;
/// Whatever has this share of the usual `Imprint::strength` of a page's print is compared with it. The first share is for a
/// photo, in which the edge of a shadow must stay below it, and the second is for a screenshot.
const WEAKEST: [f32; 2] = [0.4, 0.3];

/// Another way to read whole groups: the cells that change, with their values.
pub type Regrouping = Vec<(usize, Digit)>;

/// The probability of each of a page's values for one mark.
#[derive(Clone, Copy, Debug)]
pub struct Values {
    /// By `Digit::index`.
    pub shares: [f32; LARGEST],
    /// A symbol that is none of them.
    pub other: f32,
}

impl Values {
    const NONE: Self = Self { shares: [0.0; LARGEST], other: 0.0 };
    const UNKNOWN: Self = Self { other: 1.0, ..Self::NONE };

    fn likeliest(&self) -> Option<Digit> {
        let best = Digit::all(LARGEST).max_by(|a, b| self.shares[a.index()].total_cmp(&self.shares[b.index()]));
        best.filter(|best| self.shares[best.index()] > self.other)
    }
}

/// A page's symbols, and which of them each mark is.
pub struct Glyphs {
    pub symbols: Symbols,
    /// What each cell holds if it is print, and if it is written.
    pub printed: Vec<Values>,
    pub written: Vec<Values>,
    /// The other ways to name or group the print that are nearly as likely.
    pub rivals: Vec<Regrouping>,
    /// The marks that proved to be print by being among its symbols, whatever they looked like alone.
    pub recruits: Vec<usize>,
    /// How alike the print is in style, if it has names. Pictures differ in colour and weight as much as any two styles do.
    pub pairs: Option<Pairs>,
}

impl Glyphs {
    /// `None` if the print has no names, and makes too many groups or too few for the grid.
    pub fn of(pyramid: &Pyramid, cells: &Cells, roles: &[Role]) -> Option<Self> {
        let likelier =
            |content, than: f32| cells.sheet.cells().filter(|&it| roles[it].is(content) > than).collect::<Vec<_>>();
        let (print, pen) = (likelier(Content::Print, 0.5), likelier(Content::Pen, 0.5));
        let pairs = Pairs::among(cells, &likelier(Content::Print, MAYBE_PRINT));
        let may_be_a_cipher = !cells.layout.is_crowded() && pen.len() <= print.len() / 4;
        match Self::named(cells, &print, &pen, pairs) {
            None => Self::unnamed(pyramid, cells, roles),
            Some((named, true)) if may_be_a_cipher => Self::unnamed(pyramid, cells, roles).or(Some(named)),
            Some((named, _)) => Some(named),
        }
    }

    /// `None` unless the print is in digits or in letters. Also says whether it is muddled: it has no way up, and its
    /// names make no sense.
    fn named(cells: &Cells, print: &[usize], pen: &[usize], pairs: Pairs) -> Option<(Self, bool)> {
        let (size, opinions) = (cells.sheet.size(), cells.first.iter().zip(&cells.second));
        let marks: Vec<_> =
            opinions.map(|(first, second)| Some(Names::of_mark(first.as_ref()?, second.as_ref()))).collect();
        let groups = Groups::of(print, &pairs, &marks);
        // So little print makes no puzzle unless cages do, or the clues are copied out by hand.
        let is_scarce = print.len() + 1 < size;
        let may_be_foreign = pen.is_empty() && !cells.layout.is_crowded();
        let mut witnesses = groups.names.clone();
        witnesses.extend(pen.iter().filter(|_| is_scarce).filter_map(|&cell| marks[cell]));
        let alphabet = match Script::of(&witnesses, size, is_scarce || cells.layout.cages().is_some()) {
            Script::Usual(alphabet) if size < 6 && alphabet.may_be_mistaken(&groups.names, may_be_foreign) => {
                return None;
            }
            Script::Usual(alphabet) => alphabet,
            // A few letters may be other letters, or digits, another way up.
            Script::Letters(_) if size < 6 && cells.sheet.grid.mesh.turn_to_frame() != Orientation::UPRIGHT => {
                return None;
            }
            Script::Letters(letters) => letters.used_by(&groups.names, size)?,
            Script::Foreign => return None,
        };
        let each = |values: &dyn Fn(&Names) -> Values| {
            marks.iter().map(|it| it.as_ref().map_or(Values::UNKNOWN, values)).collect()
        };
        let mut printed: Vec<_> = each(&|names| Values::printed(names, &alphabet, false));
        let (written, named) = (each(&|names| Values::written(names, &alphabet)), groups.name(&alphabet));
        named.iter().for_each(|&(cell, values)| printed[cell] = values);
        let rivals = groups.rivals(&alphabet, &named);
        let is_upright = cells.oriented || (cells.favoured && !alphabet.has_digits());
        let is_muddled = !is_upright && groups.are_muddled(&printed);
        Some((
            Self { symbols: alphabet.symbols, printed, written, rivals, recruits: Vec::new(), pairs: Some(pairs) },
            is_muddled,
        ))
    }

    /// The page as a cipher, if it is one. A picture can pass for a blot or a note, so every mark that may be print is
    /// tried first. Only what looks printed is tried next, and has to leave no doubt.
    pub fn unnamed(pyramid: &Pyramid, Cells { sheet, .. }: &Cells, roles: &[Role]) -> Option<Self> {
        let print: Vec<_> = sheet.cells().filter(|&it| roles[it].is(Content::Print) > 0.5).collect();
        let is_in_place = |cell: &usize| {
            let tile = &sheet.tiles[*cell];
            // Some scripts have very small numerals, and a screenshot has no blots.
            let smallest = if sheet.is_screenshot() { Some(1.0 / 3.0) } else { tile.lens.map(|_| 0.5) };
            print.contains(cell)
                || tile.ink.zip(smallest).is_some_and(|(ink, share)| ink.size() > share * sheet.setting.size)
        };
        let in_place: Vec<_> = sheet.inked().into_iter().filter(is_in_place).collect();
        let imprints = imprint::of_cells(pyramid, sheet, &in_place);
        // A symbol that hugs a line may have passed for a bare cell.
        let least =
            WEAKEST[usize::from(sheet.is_screenshot())] * median(in_place.iter().map(|&cell| imprints[cell].strength))?;
        let marks: Vec<_> =
            sheet.cells().filter(|it| in_place.contains(it) || imprints[*it].strength > least).collect();
        let odds = Twins::among(sheet, &imprints, &marks).odds();
        let link = |a: usize, b: usize| odds[a][b];
        let of_print = || Some((Cipher::of(&print, sheet.size(), link).filter(|it| it.is_crisp)?, print.clone()));
        let (cipher, recruits) =
            Cipher::of(&marks, sheet.size(), link).map(|it| (it, marks.clone())).or_else(of_print)?;
        let values = |cell: usize| if marks.contains(&cell) { cipher.values(cell, link) } else { Values::UNKNOWN };
        let (printed, written) = (sheet.cells().map(values).collect(), vec![Values::UNKNOWN; sheet.tiles.len()]);
        Some(Self { symbols: Symbols::Unnamed, printed, written, rivals: cipher.rivals, recruits, pairs: None })
    }
}

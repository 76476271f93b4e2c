//! The game IDs of Solo, the Sudoku among Simon Tatham's puzzles: `PARAMS:clues[,regions][,cages,sums]`.

use super::Draft;
use crate::sudoku::parse::Cause;
use crate::sudoku::parse::cells::is_cell;
use crate::sudoku::{Cell, CellSet};

const FORM: &str = "Solo's game ID";
/// A number of this many digits after `#` is a random seed, and not a puzzle's number in a title.
const SHORTEST_SEED: usize = 6;

/// What stands before the colon.
struct Parameters {
    size: usize,
    /// Of a box, in cells; `None` for a jigsaw.
    width: Option<usize>,
    diagonal: bool,
    killer: bool,
}

pub fn read(word: &str) -> Option<Result<Draft, Cause>> {
    let (before, description) = word.rsplit_once([':', '#'])?;
    let parameters = parameters(before.rsplit(|character: char| !character.is_ascii_alphanumeric()).next()?)?;
    let description = description.trim_end_matches(['.', ',', ';']);
    if word[before.len()..].starts_with('#') {
        let is_seed = description.len() >= SHORTEST_SEED && description.bytes().all(|byte| byte.is_ascii_digit());
        return is_seed.then_some(Err(Cause::Form("a random seed of Solo's", "give the ID under Game > Specific")));
    }
    // A title such as `9x9:` may stand before words or an ordinary grid, and SudoCue's killers start with `3x3::k:`.
    let is_code = description.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','))
        && description.contains(|character: char| character.is_ascii_digit())
        && !description.chars().all(|character| is_cell(character) || character == ',');
    is_code.then(|| draft(&parameters, description))
}

/// Such as `3x3`, `9jx` or `2x3kdb`. The letters for symmetry and difficulty only steer Solo's generator.
fn parameters(text: &str) -> Option<Parameters> {
    fn number(text: &str) -> Option<(usize, &str)> {
        let (digits, rest) = text.split_at(text.find(|it: char| !it.is_ascii_digit()).unwrap_or(text.len()));
        Some((digits.parse::<u8>().ok()?.into(), rest))
    }
    let (height, rest) = number(text)?;
    let (width, flags) = rest.strip_prefix('x').and_then(number).or(rest.starts_with('j').then_some((1, rest)))?;
    flags.chars().all(|flag| "jxkrmadtbieu248".contains(flag)).then(|| Parameters {
        size: height * width,
        width: Some(width).filter(|_| !flags.contains('j')),
        diagonal: flags.contains('x'),
        killer: flags.contains('k'),
    })
}

fn draft(parameters: &Parameters, description: &str) -> Result<Draft, Cause> {
    let (size, mut parts) = (parameters.size, description.split(','));
    let mut draft = Draft::new(size)?;
    let mut part = |name: &str, read: fn(&str, usize) -> Option<Vec<usize>>| {
        let fault = || Cause::Damaged(FORM, format!("its {name} do not fit a {size}x{size} grid"));
        parts.next().and_then(|part| read(part, size)).ok_or_else(fault)
    };
    draft.clues = part("clues", numbers)?;
    draft.diagonals = [parameters.diagonal; 2];
    draft.regions = Some(match parameters.width {
        Some(width) => Cell::all(size).map(|cell| cell.row() / (size / width) * size + cell.column() / width).collect(),
        None => part("regions", areas)?,
    });
    if parameters.killer {
        let (cages, sums) = (part("cages", areas)?, part("sums", numbers)?);
        for first in (0..cages.len()).filter(|&cell| cages[cell] == cell) {
            let cells: Vec<usize> = (first..cages.len()).filter(|&cell| cages[cell] == first).collect();
            match cells.iter().map(|&cell| sums[cell]).filter(|&sum| sum > 0).collect::<Vec<_>>()[..] {
                [sum] => draft.cage(Some(sum), &cells),
                _ => return Err(Cause::Damaged(FORM, "a cage has not exactly one sum".to_owned())),
            }
        }
    }
    match parts.next() {
        None => Ok(draft),
        Some(_) => Err(Cause::Damaged(FORM, "it has more parts than its parameters call for".to_owned())),
    }
}

/// A number for each cell. A letter skips 1 to 26 cells, and `_` parts two numbers.
fn numbers(text: &str, size: usize) -> Option<Vec<usize>> {
    let mut cells = Vec::new();
    for piece in text.split_inclusive(|character: char| !character.is_ascii_digit()) {
        let digits = piece.trim_end_matches(|character: char| !character.is_ascii_digit());
        if !digits.is_empty() {
            cells.push(digits.parse().ok()?);
        }
        if let Some(letter @ b'a'..=b'z') = piece.bytes().last() {
            cells.extend(vec![0; usize::from(letter - b'a') + 1]);
        }
    }
    (cells.len() == size * size).then_some(cells)
}

/// For each cell, the first cell of the area that the walls put it in.
///
/// The text walks the inner edges that stand upright, row by row, then the flat ones, column by column, and ends
/// with one more wall. `_` is a wall, `a` to `y` are 1 to 25 open edges and then a wall, and `z` is 25 open edges.
fn areas(text: &str, size: usize) -> Option<Vec<usize>> {
    let mut open = Vec::new();
    for code in text.bytes() {
        let run = if code == b'_' { 0 } else { code.checked_sub(b'a')? + 1 };
        open.extend(vec![true; run.min(25).into()]);
        open.extend((code != b'z').then_some(false));
    }
    let upright = size * (size - 1);
    if open.len() != 2 * upright + 1 {
        return None;
    }
    let is_open = |a: Cell, b: Cell| match a.min(b) {
        first if a.row() == b.row() => open[first.row() * (size - 1) + first.column()],
        first => open[upright + first.column() * (size - 1) + first.row()],
    };
    let area = |start| CellSet::flood(start, |cell| cell.neighbours(size).filter(move |&next| is_open(cell, next)));
    Cell::all(size).map(|cell| Some(area(cell).first()?.number(size))).collect()
}

//! Grids whose text shows more than digits: borders round regions, marked diagonals, or letters.
//!
//! Rows are held back until they make a square. One that shows nothing of the kind goes on to the plain readers.

use super::cells::is_rule;
use super::foreign::Draft;
use super::symbols::{Token, clues};
use super::{Cause, Typed, wordoku};
use crate::sudoku::{Cell, CellSet, Rules};

/// In bytes. A framed 16x16 with room for a border beside each cell takes 65.
const WIDEST: usize = 100;
/// The most lines of borders and gaps that may stand between two rows.
const MOST_BETWEEN: usize = 2;
/// Bars that stand in this many different patterns are no slip in typing boxes.
const IRREGULAR: usize = 4;

struct Row {
    /// Its index among the lines.
    at: usize,
    /// Each cell's column in the line, and its character.
    cells: Vec<(usize, char)>,
    /// Whether a bar follows each cell but the last.
    bars: Vec<bool>,
}

impl Row {
    /// Whether the next row may be of the same grid. A title may have as many characters, but in other columns.
    fn goes_with(&self, next: &Self) -> bool {
        let are_level = self.cells.iter().zip(&next.cells).all(|(own, next)| own.0 == next.0);
        self.cells.len() == next.cells.len() && (are_level || self.at > 0 || self.bars.contains(&true))
    }
}

/// The lines of what may be one grid.
#[derive(Default)]
pub struct Block {
    pub lines: Vec<(usize, String)>,
    rows: Vec<Row>,
}

impl Block {
    /// Takes this line if it starts or continues the grid, and returns whether it did.
    pub fn take(&mut self, number: usize, text: &str) -> bool {
        let at = self.lines.len();
        match (row(at, text), self.rows.last()) {
            (Some(row), last) if last.is_none_or(|last| last.goes_with(&row)) => self.rows.push(row),
            (None, Some(last)) if at - last.at <= MOST_BETWEEN && text.chars().all(|it| "-=+| ".contains(it)) => {}
            _ => return false,
        }
        self.lines.push((number, text.to_owned()));
        true
    }

    pub fn is_square(&self) -> bool {
        self.rows.first().is_some_and(|row| row.cells.len() == self.rows.len())
    }

    /// The puzzle; `None` unless the block is a square that shows more than a plain grid does.
    pub fn read(&self) -> Option<Result<Typed, Cause>> {
        let size = Some(self.rows.len()).filter(|_| self.is_square())?;
        let cells: Vec<char> = self.rows.iter().flat_map(|row| row.cells.iter().map(|&(_, cell)| cell)).collect();
        let (regions, diagonal) = (self.regions(), marks_diagonals(&cells, size));
        let mut patterns: Vec<_> = self.rows.iter().map(|row| &row.bars).collect();
        patterns.sort();
        patterns.dedup();
        if regions.is_none() && patterns.len() >= IRREGULAR {
            return Some(Err(Cause::Borders(size)));
        }
        let draft = match wordoku::read(&cells, size) {
            Some(draft) => draft,
            None if regions.is_some() || diagonal => in_digits(&cells, size),
            None => return None,
        };
        Some(draft.and_then(|mut draft| {
            draft.regions = regions;
            draft.rules.extend(diagonal.then_some("diagonal"));
            draft.finish(self.lines[0].0).map(|typed| Typed { states_its_rules: false, ..typed })
        }))
    }

    /// A label for each cell, if the borders enclose a full set of regions that are not the usual boxes.
    fn regions(&self) -> Option<Vec<usize>> {
        let size = self.rows.len();
        if self.rows.iter().all(|row| !row.bars.contains(&true)) {
            return None;
        }
        let is_open = |a: Cell, b: Cell| {
            let (first, row) = (a.min(b), &self.rows[a.row().min(b.row())]);
            if a.row() == b.row() {
                return !row.bars[first.column()];
            }
            let between = &self.lines[row.at + 1..self.rows[first.row() + 1].at];
            !between.iter().any(|(_, text)| matches!(text.chars().nth(row.cells[first.column()].0), Some('-' | '=')))
        };
        let flood =
            |start| CellSet::flood(start, |cell| cell.neighbours(size).filter(move |&next| is_open(cell, next)));
        let label = |cell| Some(flood(cell).first()?.number(size));
        let labels: Vec<usize> = Cell::all(size).map(label).collect::<Option<_>>()?;
        let are_lines = labels.iter().all(|&label| label < size) || labels.iter().all(|label| label % size == 0);
        let rules = Rules::from_regions(size, &labels).ok()?;
        (!are_lines && Rules::plain(size).ok() != Some(rules)).then_some(labels)
    }
}

/// The row on this line, if it has 4 to 16 cells of one character each.
fn row(at: usize, text: &str) -> Option<Row> {
    if text.len() > WIDEST || is_rule(text) || text.trim().chars().all(char::is_alphabetic) {
        return None;
    }
    let is_cell = |character: char| character.is_alphanumeric() || "._*-".contains(character);
    let (mut cells, mut bars) = (Vec::new(), Vec::new());
    if let Some(delimiter) = [',', ';', '\t'].into_iter().find(|&delimiter| text.contains(delimiter)) {
        for field in text.split(delimiter).map(|field| field.trim_matches([' ', '"'])) {
            let cell = if field.is_empty() { '.' } else { field.parse().ok().filter(|&cell| is_cell(cell))? };
            cells.push((0, cell));
        }
        bars = vec![false; cells.len()];
    } else {
        for (column, character) in text.chars().enumerate().filter(|&(_, character)| character != ' ') {
            match character {
                '|' => bars.last_mut().into_iter().for_each(|bar| *bar = true),
                _ if is_cell(character) && cells.len() < 16 => {
                    cells.push((column, character));
                    bars.push(false);
                }
                _ => return None,
            }
        }
    }
    bars.pop();
    (4..=16).contains(&cells.len()).then_some(Row { at, cells, bars })
}

/// Whether the empty cells are `_` on the two diagonals and `.` everywhere else, as Solo writes them.
fn marks_diagonals(cells: &[char], size: usize) -> bool {
    let is_on_one = |number: usize| number / size == number % size || number / size + number % size == size - 1;
    let fits = |(number, &cell): (usize, &char)| cell != if is_on_one(number) { '.' } else { '_' };
    cells.contains(&'_') && cells.contains(&'.') && cells.iter().enumerate().all(fits)
}

fn in_digits(cells: &[char], size: usize) -> Result<Draft, Cause> {
    let tokens = cells.iter().map(|&cell| Token::of(cell)).collect::<Result<Vec<_>, _>>()?;
    let (clues, mut draft) = (clues(&tokens, size)?, Draft::new(size)?);
    clues.iter().for_each(|(cell, digit)| draft.clues[cell.number(size)] = digit.get().into());
    draft.symbols = clues.symbols();
    Ok(draft)
}

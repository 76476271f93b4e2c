//! Making grids of rows.
//!
//! A run of rows is judged only once it has ended: the first nine of ten rows are not known to be the puzzle.

use std::ops::Range;

use super::cells::Mark;
use super::{Cause, ParseError, Parsed, Typed, pencil};

/// A run is cut here, which bounds memory. Grids divide it evenly, with or without a spacer row each.
const LONGEST_RUN: usize = 9000;

struct Row {
    line: usize,
    marks: Result<Vec<Mark>, Cause>,
}

impl Row {
    fn is_blank(&self) -> bool {
        self.marks.as_ref().is_ok_and(|marks| marks.iter().all(|&mark| mark == Mark::Blank))
    }

    /// Whether it could as well be a drawn line as an empty row.
    fn is_dashes(&self) -> bool {
        self.marks.as_ref().is_ok_and(|marks| *marks == [Mark::Dash; 9])
    }

    /// Whether it could be the columns' numbers.
    fn is_ruler(&self) -> bool {
        self.marks.as_ref().is_ok_and(|marks| counts_up(marks.iter().copied().filter(|&mark| mark != Mark::Blank)))
    }
}

/// The rows read since the last grid.
#[derive(Default)]
pub struct Rows {
    /// Fewer than nine from before a gap, such as the bands of a grid that is spaced out.
    unfinished: Vec<Row>,
    /// Those since the last gap.
    run: Vec<Row>,
}

impl Rows {
    pub fn push(&mut self, line: usize, marks: Result<Vec<Mark>, Cause>) -> Vec<Parsed> {
        self.run.push(Row { line, marks });
        if self.run.len() < LONGEST_RUN { Vec::new() } else { self.finish() }
    }

    /// Ends the run at an empty line, which a grid may continue after.
    pub fn gap(&mut self) -> Vec<Parsed> {
        // Column numbers above a first band make four rows, where a first row that counts up makes three.
        if self.unfinished.is_empty() && count(self.run.iter()).1 == 4 && self.run[0].is_ruler() {
            self.run.remove(0);
        }
        let mut found = Vec::new();
        if count(self.unfinished.iter().chain(&self.run)).0 > 9 || count(self.run.iter()).1 >= 9 {
            found = grids(std::mem::take(&mut self.unfinished));
        }
        self.unfinished.append(&mut self.run);
        let (fewest, most) = count(self.unfinished.iter());
        if fewest >= 9 || most == 9 || self.unfinished.len() > 13 {
            found.extend(grids(std::mem::take(&mut self.unfinished)));
        }
        found
    }

    /// Ends the run at something that no grid continues after.
    pub fn finish(&mut self) -> Vec<Parsed> {
        let mut found = self.gap();
        found.extend(grids(std::mem::take(&mut self.unfinished)));
        found
    }
}

/// Whether dashes stand for empty cells beside digits.
fn uses_dashes<'a>(mut rows: impl Iterator<Item = &'a Row>) -> bool {
    rows.any(|row| !row.is_dashes() && row.marks.as_ref().is_ok_and(|marks| marks.contains(&Mark::Dash)))
}

/// The fewest and the most rows of a grid that these are likely to be.
fn count<'a>(rows: impl Iterator<Item = &'a Row> + Clone) -> (usize, usize) {
    let fewest = rows.clone().filter(|row| !row.is_dashes()).count();
    (fewest, if uses_dashes(rows.clone()) { rows.count() } else { fewest })
}

/// Drops the rows of dashes that are drawn lines: those that the grids have no room for.
fn without_rules(rows: Vec<Row>) -> Vec<Row> {
    let (fewest, most) = count(rows.iter());
    let are_dashes = |places: &[usize]| places.iter().all(|&at| rows[at].is_dashes());
    let tenths = |first: usize| (first..rows.len()).step_by(10).collect::<Vec<_>>();
    let layouts = match rows.len() {
        9 => vec![vec![]],
        11 => vec![vec![3, 7], tenths(0)],
        13 => vec![vec![0, 4, 8, 12]],
        length => vec![tenths(0), tenths(9), vec![]]
            .into_iter()
            .filter(|rules| (length - rules.len()).is_multiple_of(9))
            .collect(),
    };
    let rules = layouts.into_iter().find(|rules| are_dashes(rules) && (most > fewest || rows.len() == 9));
    // A stray row of dashes within a band is an empty row, even if the rest would make a grid without it. Only a
    // Markdown table has a line after its first row.
    let strays = || {
        rows.iter()
            .zip(0..)
            .filter(|(row, _)| row.is_dashes())
            .zip(0..)
            .filter(|((_, at), earlier)| *at != 1 && (at - earlier) % 3 != 0)
    };
    let rules = rules.or_else(|| (most > fewest && (1..5).contains(&strays().count())).then(Vec::new));
    let is_rule =
        |at: usize, row: &Row| rules.as_ref().map_or(row.is_dashes(), |rules| rules.binary_search(&at).is_ok());
    rows.into_iter().enumerate().filter(|(at, row)| !is_rule(*at, row)).map(|(_, row)| row).collect()
}

/// The grids in a run of rows.
fn grids(rows: Vec<Row>) -> Vec<Parsed> {
    let rows = if rows.iter().any(Row::is_dashes) { without_rules(rows) } else { rows };
    let mut rows = &rows[..];
    if rows.len() % 9 == 1 && rows[0].is_ruler() {
        rows = &rows[1..];
    }
    let blank: Vec<bool> = rows.iter().map(Row::is_blank).collect();
    let blanks = blank.iter().filter(|&&blank| blank).count();
    if blanks == rows.len() && blanks != 9 {
        return Vec::new();
    }
    let fitted = within(&blank, 9);
    if let Ok(range) = fitted {
        return vec![puzzle(&rows[range])];
    }
    if matches!(rows.len() % 10, 9 | 0) && blank.iter().skip(9).step_by(10).all(|&blank| blank) {
        return rows.chunks(10).map(|chunk| puzzle(&chunk[..9])).collect();
    }
    // Grids straight after one another. With a blank row in every ten, those may be spacers that shift the rest.
    if rows.len().is_multiple_of(9) && 10 * blanks < rows.len() {
        return rows.chunks(9).map(puzzle).collect();
    }
    let misfit = |row: &Row| match &row.marks {
        Ok(marks) if marks.len() == 9 || marks.contains(&Mark::Blank) => None,
        Ok(marks) => Some(ParseError::at(row.line, Cause::Cells(marks.len()))),
        Err(cause) => Some(ParseError::at(row.line, cause.clone())),
    };
    let cause = if fitted == Err(Misfit::Open) { Cause::Margins } else { Cause::Rows(rows.len()) };
    vec![Err(rows.iter().find_map(misfit).unwrap_or(ParseError::at(rows[0].line, cause)))]
}

/// The puzzle in nine rows.
fn puzzle(rows: &[Row]) -> Parsed {
    let marks = rows.iter().map(|row| row.marks.as_deref().map_err(|cause| ParseError::at(row.line, cause.clone())));
    let marks = marks.collect::<Result<Vec<&[Mark]>, ParseError>>()?;
    let width = marks[0].len();
    let odd_width = || {
        let odd = marks.iter().position(|row| row.len() != 9).unwrap_or_default();
        ParseError::at(rows[odd].line, Cause::Cells(marks[odd].len()))
    };
    if marks.iter().any(|row| row.len() != width) {
        return Err(odd_width());
    }
    let column = |index: usize| marks.iter().map(move |row| row[index]);
    let blank: Vec<bool> = (0..width).map(|index| column(index).all(|mark| mark == Mark::Blank)).collect();
    let columns = match within(&blank, 9) {
        _ if width == 10 && counts_up(column(0)) => 1..10,
        Ok(columns) => columns,
        Err(Misfit::Open) => return Err(ParseError::at(rows[0].line, Cause::Margins)),
        Err(Misfit::Size) => return Err(odd_width()),
    };
    let marks: Vec<Mark> = marks.iter().flat_map(|row| row[columns.clone()].iter().copied()).collect();
    match pencil::stray_notes(&marks).map(|cell| (cell, marks[cell])) {
        Some((cell, Mark::Notes(digits))) => {
            let field = digits.iter().map(|digit| digit.to_string()).collect();
            Err(ParseError::at(rows[cell / 9].line, Cause::Field(field)))
        }
        _ => Ok(Typed::of_marks(rows[0].line, &marks)),
    }
}

/// Why a grid cannot be told from its blank margins.
#[derive(Clone, Copy, PartialEq)]
pub enum Misfit {
    /// No run of lines of the grid's size holds everything.
    Size,
    /// Several do.
    Open,
}

/// The `size` rows or columns that hold all that is not blank.
pub fn within(blank: &[bool], size: usize) -> Result<Range<usize>, Misfit> {
    let first = blank.iter().position(|&blank| !blank).unwrap_or(0);
    let last = blank.iter().rposition(|&blank| !blank).unwrap_or(0);
    let (earliest, latest) =
        (last.saturating_sub(size - 1), first.min(blank.len().checked_sub(size).ok_or(Misfit::Size)?));
    match earliest.cmp(&latest) {
        std::cmp::Ordering::Equal => Ok(earliest..earliest + size),
        std::cmp::Ordering::Less => Err(Misfit::Open),
        std::cmp::Ordering::Greater => Err(Misfit::Size),
    }
}

/// Whether these are the labels 1 to 9 or 0 to 8.
fn counts_up(marks: impl Iterator<Item = Mark>) -> bool {
    let values: Vec<u8> = marks.map(|mark| mark.digit().map_or(0, |digit| digit.get())).collect();
    values.iter().copied().eq(1..=9) || values.iter().copied().eq(0..=8)
}

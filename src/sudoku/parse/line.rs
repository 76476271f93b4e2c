//! What one line of text is.

use super::cells::{self, Mark, count_cells, is_cell, is_rule};
use super::tidy::bare;
use super::{Cause, beside};

/// A line with more cells than this was meant as a whole puzzle, and not as a row.
const WIDEST_ROW: usize = 30;
/// A word with this many cells is a puzzle, whole or damaged, and never a name or a rating.
pub const LONG_WORD: usize = 41;
/// Words that start this far in stand beside a grid, and not above the next one.
const ASIDE: usize = 12;

/// One line, judged without its neighbours.
#[derive(Debug)]
pub enum Line {
    /// An empty line or a comment. It may stand inside a grid.
    Gap,
    /// A drawn line.
    Rule,
    /// Words: a title or a header row.
    Title,
    /// An `.sdk` section's name, in lower case.
    Heading(String),
    /// A row of a grid, of any width so far.
    Row(Result<Vec<Mark>, Cause>),
    /// The cells of whole puzzles; usually one.
    Whole(Result<Vec<Vec<Mark>>, Cause>),
}

impl Line {
    /// `text` is [`plain`](super::tidy::plain).
    pub fn classify(text: &str) -> Self {
        if let Some(name) = heading(text) {
            return Self::Heading(name.to_lowercase());
        }
        let text = bare(text);
        if let Some(grids) = unbroken_puzzles(&text) {
            return Self::Whole(grids);
        }
        if let Some(number) = words(&text).find(|word| is_rounded_puzzle(word)) {
            return Self::Whole(Err(Cause::Rounded(number.to_owned())));
        }
        if let Some(marks) = beside::framed(&text) {
            return Self::Row(Ok(marks));
        }
        match Self::whole_line(&text) {
            line @ (Self::Gap | Self::Rule | Self::Whole(Ok(_))) => line,
            Self::Row(Ok(marks)) if marks.len() == 9 => Self::Row(Ok(marks)),
            line => match (beside::among_words(&text), line) {
                (Some(marks), _) => Self::Row(Ok(marks)),
                _ if beside::is_rule_with_words(&text) => Self::Gap,
                (_, Self::Title) if text.bytes().take_while(|&byte| byte == b' ').count() >= ASIDE => Self::Gap,
                (_, line) => line,
            },
        }
    }

    fn whole_line(text: &str) -> Self {
        let marks = cells::read(without_row_letter(text));
        let cell_count = count_cells(text);
        let is_played = |mark: &Mark| matches!(mark, Mark::Written(_) | Mark::Notes(_));
        match marks {
            // Only its neighbours tell whether this is an empty row.
            Ok(marks) if marks == [Mark::Dash; 9] && !text.contains('+') => Self::Row(Ok(marks)),
            _ if is_rule(text) => Self::Rule,
            Ok(marks) if marks.len() < 9 && marks.iter().all(|&mark| mark == Mark::Blank) => Self::Gap,
            _ if is_title(text, cell_count) && !marks.iter().flatten().any(is_played) => Self::Title,
            Ok(marks) if marks.len() == 81 && cell_count > 0 => Self::Whole(Ok(vec![marks])),
            Ok(marks) if marks.len() > WIDEST_ROW && cell_count > 0 => Self::Whole(Err(Cause::Cells(marks.len()))),
            Err(cause) if cell_count > WIDEST_ROW && words(text).count().abs_diff(9) > 2 => Self::Whole(Err(cause)),
            row => Self::Row(row),
        }
    }
}

fn heading(text: &str) -> Option<&str> {
    let name = text.trim().strip_prefix('[')?.strip_suffix(']')?.trim();
    // An array's row may start with a letter too.
    (name.starts_with(char::is_alphabetic) && words(name).count() < 4).then_some(name)
}

/// Drops the label from a row such as `A | 5 3 . | ...`.
fn without_row_letter(text: &str) -> &str {
    let rest = text.trim_start_matches(' ').strip_prefix(|letter: char| matches!(letter, 'A'..='J' | 'a'..='j'));
    let row =
        rest.and_then(|rest| rest.strip_prefix([' ', ',', ';', '\t', ':']).or(rest.starts_with('|').then_some(rest)));
    row.filter(|row| cells::read(row).is_ok_and(|marks| marks.len() == 9)).unwrap_or(text)
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\t', ',', ';', ':', '|', '=']).filter(|word| !word.is_empty())
}

/// The puzzles written as 81 characters in a row, among names, ratings and solutions; `None` if nothing is that long.
fn unbroken_puzzles(text: &str) -> Option<Result<Vec<Vec<Mark>>, Cause>> {
    let is_long = |word: &&str| count_cells(word) >= LONG_WORD;
    let read = |word| match cells::read(word)? {
        marks if marks.len() == 81 => Ok(marks),
        marks => Err(Cause::Cells(marks.len())),
    };
    let grids: Result<Vec<_>, Cause> = words(text).filter(is_long).filter(|word| !is_rule(word)).map(read).collect();
    let Ok(mut grids) = grids else { return Some(grids) };
    // Beside a puzzle, a full grid is its solution.
    let is_unsolved = |marks: &Vec<Mark>| marks.iter().any(|mark| mark.digit().is_none());
    if grids.iter().any(is_unsolved) {
        grids.retain(is_unsolved);
    } else {
        grids.truncate(1);
    }
    (!grids.is_empty()).then_some(Ok(grids))
}

/// Such as `3.0206E+78`.
fn is_rounded_puzzle(word: &str) -> bool {
    word.contains(['E', 'e']) && word.contains('+') && word.parse::<f64>().is_ok_and(|number| number > 1e40)
}

fn is_title(text: &str, cell_count: usize) -> bool {
    let is_letter = |character: char| character.is_alphabetic() && !is_cell(character);
    let lone_cells = words(text).filter(|word| word.len() == 1 && *word != "-" && word.starts_with(is_cell)).count();
    // In UTF-16 without a byte order mark, half of a Greek or Cyrillic letter is a control character.
    let has_word = text.split(|character| !is_letter(character)).any(|run| run.chars().count() >= 3)
        || text.matches(|c| matches!(c, '\x01'..='\x08')).count() >= 3;
    // A word inside a row or a puzzle is a fault. Beside a title, a table's other fields are blank or words too.
    let starts_with_letter = text.trim_start_matches(' ').starts_with(is_letter);
    let in_table_row = text.matches([',', ';', '\t']).count() >= 8 && lone_cells > 0 && !starts_with_letter;
    let in_puzzle = cell_count >= LONG_WORD || words(text).any(|word| count_cells(word) >= 20);
    let is_prose = has_word && lone_cells < 4 && !in_table_row && !in_puzzle;
    let is_header = words(text).count() > 1 && words(text).all(|word| word.starts_with(is_letter));
    let is_number = words(text).count() <= 2
        && words(text).all(|word| word.chars().count() < 5)
        && cell_count < 6
        && text.matches([',', ';', '\t', '|']).count() < 2;
    let has_no_cells = cell_count == 0 && text.contains(is_letter);
    is_prose || is_header || is_number || has_no_cells || is_date(text)
}

/// Such as `2024-01-15` or `15/01/2024`. Neither has nine characters, as a row would.
fn is_date(text: &str) -> bool {
    let parts = text.trim_matches([' ', ',', ';', '\t']).split(['-', '/', '.']);
    let lengths: Option<Vec<usize>> = parts.map(|part| part.parse::<u16>().ok().map(|_| part.len())).collect();
    matches!(lengths.as_deref(), Some([4, 2, 2] | [2, 2, 4]))
}

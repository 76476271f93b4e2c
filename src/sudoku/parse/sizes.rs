//! Plain puzzles of other sizes than 9x9, on one line or as rows.

use super::beside::before_words;
use super::cells::{boxed, is_rule};
use super::context::LONGEST_NAME;
use super::line::words;
use super::rows::{Misfit, within};
use super::symbols::{Token, clues};
use super::{Cause, ParseError, Parsed, Typed};
use crate::sudoku::{Puzzle, Rules};

const SIZES: [usize; 6] = [4, 6, 8, 10, 12, 16];
const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
/// A run of rows is cut here, which bounds memory. Every size divides it.
pub const LONGEST_RUN: usize = 960;

fn puzzle(tokens: &[Token], size: usize) -> Result<Puzzle, Cause> {
    Ok(Puzzle::new(Rules::plain(size)?, clues(tokens, size)?)?)
}

/// The cells of a line, if there are as many as `is_wanted` accepts.
fn tokens(text: &str, is_wanted: impl Fn(usize) -> bool) -> Option<Vec<Token>> {
    // A 9x9's row whose empty cells are blank is no shorter row.
    // Where they are zeros, a last comma only joins the row to the next.
    let has_zeros = text.split(',').any(|field| field.trim() == "0");
    let own = text.trim_end().strip_suffix(',').filter(|_| has_zeros && text.split(',').count() == 9).unwrap_or(text);
    if boxed(text).is_some() || DELIMITERS.iter().any(|&delimiter| own.split(delimiter).count() == 9) {
        return None;
    }
    let of_fields = |fields: &[&str]| -> Option<Vec<Token>> {
        let tokens = fields.iter().map(|field| Token::of_field(field)).collect::<Option<Vec<_>>>()?;
        // In a small grid, "12" or ".." is two cells.
        let is_pair = |field: &&str| field.trim().len() == 2;
        (is_wanted(tokens.len()) && (tokens.len() > 9 || !fields.iter().any(is_pair))).then_some(tokens)
    };
    let table = DELIMITERS.into_iter().find_map(|delimiter| {
        let fields: Vec<&str> = text.trim_matches([' ', '|']).split(delimiter).collect();
        let framed: Vec<&str> = text.trim().split(delimiter).collect();
        match (&framed[..], &fields[..]) {
            (["", inner @ .., ""], _) if delimiter == '|' => of_fields(inner),
            (_, [row @ .., ""]) if fields.len() % 2 == 1 => of_fields(row),
            _ => of_fields(&fields),
        }
    });
    let groups: Vec<&str> =
        text.split([' ', '\t', ',', ';', '|', '!', ':', '/']).filter(|group| !group.is_empty()).collect();
    let is_table = text.matches([',', ';', '\t']).count() > groups.len() || groups.len() == 9;
    let spelled = || Token::each(&groups.concat()).ok().filter(|tokens| is_wanted(tokens.len()));
    table.or_else(|| (!is_table).then(|| of_fields(&groups).or_else(spelled)).flatten())
}

/// The puzzle that is the whole of this line, or one of its words. Sixteen cells alone may be a row, and wait.
pub fn whole(text: &str) -> Option<Puzzle> {
    if text.len() < 16 || is_rule(text) || words(text).any(|word| word.len() == 81) || row(text).is_some() {
        return None;
    }
    let size_of = |cells: usize| SIZES.into_iter().find(|size| size * size == cells);
    let read = |tokens: Vec<Token>| {
        tokens.iter().any(|&token| token != Token::Blank).then(|| puzzle(&tokens, size_of(tokens.len())?).ok())?
    };
    // A word that happens to fit is not taken out of a line whose other long words mean nothing to us.
    let is_strange = |word: &str| word.len() > LONGEST_NAME && Token::each(word).ok().and_then(read).is_none();
    if words(text).count() > 1 && words(text).any(is_strange) {
        return None;
    }
    // Beside a puzzle, a full grid is its solution.
    let found = words(text).filter(|word| !is_rule(word)).filter_map(|word| read(Token::each(word).ok()?));
    let is_full = |puzzle: &Puzzle| puzzle.clues().filled() == puzzle.rules().places();
    tokens(text, |cells| size_of(cells).is_some()).and_then(read).or_else(|| found.min_by_key(is_full))
}

/// The same for a word that stands alone, so that sixteen cells are a 4x4.
pub fn any(word: &str) -> Option<Puzzle> {
    whole(word).or_else(|| puzzle(&Token::each(word).ok().filter(|tokens| tokens.len() == 16)?, 4).ok())
}

/// The cells of a line that may be a row of another size.
pub fn row(text: &str) -> Option<Vec<Token>> {
    let row = |text: &str| {
        let is_drawn = is_rule(text) && text.contains(['=', '+']) || text.trim_matches([' ', '|']).is_empty();
        (text.len() < 200 && !is_drawn && !words(text).any(is_capitalised))
            .then(|| tokens(text, |cells| SIZES.contains(&cells)))?
    };
    // A number before words is a title.
    let is_apart = |head: &&str| head.ends_with("  ") && head.trim().contains([' ', '.']);
    row(text).or_else(|| before_words(text).find(is_apart).and_then(row))
}

/// The width of a small table's row in which one field is no cell, and that field.
pub fn spoilt_row(text: &str) -> Option<(usize, &str)> {
    let fields: Vec<&str> = text.split([',', ';', '\t']).collect();
    let mut faults = fields.iter().filter(|field| Token::of_field(field).is_none());
    // Rows of eight or ten are left to the reader of 9x9s, and a title has nothing beside it.
    let is_row = SIZES.contains(&fields.len())
        && fields.len().abs_diff(9) > 1
        && fields.iter().any(|field| Token::of_field(field).is_some_and(|token| token != Token::Blank));
    faults.next().filter(|_| is_row && faults.next().is_none()).map(|field| (fields.len(), field.trim()))
}

/// Whether it is a word such as `Page`, whose letters are all symbols too.
fn is_capitalised(word: &str) -> bool {
    let rest = word.strip_prefix(char::is_uppercase).unwrap_or_default();
    rest.len() > 1 && rest.chars().all(|letter| letter.is_lowercase() && letter != 'x')
}

/// Whether a line could as well be a drawn line as an empty row.
pub fn is_dashes(text: &str) -> bool {
    text.contains('-') && text.trim_matches([' ', '-', '|']).is_empty()
}

/// The puzzles in a run of rows of one width, each with its line; `None` if it is better read as part of a 9x9.
pub fn grids(rows: &[(usize, &[Token])]) -> Option<Vec<Parsed>> {
    let size = rows.first()?.1.len();
    let cells = || rows.iter().flat_map(|(_, row)| row.iter().copied());
    let typed = |line, puzzle: Result<Puzzle, Cause>| {
        puzzle.map(|puzzle| Typed::new(line, puzzle)).map_err(|cause| ParseError::at(line, cause))
    };
    let past_nine = cells().any(|token| matches!(token, Token::Number(_) | Token::Character('A'..)));
    if cells().all(|token| token == Token::Blank) {
        return None;
    }
    if size == 16 && !past_nine && cells().all(|token| !matches!(token, Token::Character('5'..))) {
        return Some(rows.iter().map(|&(line, row)| typed(line, puzzle(row, 4))).collect());
    }
    // A 9x9 in a spreadsheet is wider by its labels and margins. Within those, 0 beside blanks is a symbol.
    let inner = || rows.iter().skip(1).take(8).flat_map(|(_, row)| row.iter().skip(1).take(8));
    let is_zero = |token: &&Token| **token == Token::Character('0');
    let is_rare = rows.iter().all(|(_, row)| row.iter().filter(is_zero).count() <= 1);
    let from_zero =
        size == 10 && is_rare && inner().any(|token| is_zero(&token)) && inner().any(|&token| token == Token::Blank);
    if size > 9 && !past_nine && !from_zero && cells().any(|token| token == Token::Blank) {
        return None;
    }
    let grid = |rows: &[(usize, &[Token])]| {
        typed(rows[0].0, puzzle(&rows.iter().flat_map(|(_, row)| row.iter().copied()).collect::<Vec<_>>(), size))
    };
    let blank: Vec<bool> = rows.iter().map(|(_, row)| row.iter().all(|&token| token == Token::Blank)).collect();
    let has_spacers =
        (rows.len() + 1) % (size + 1) < 2 && blank.iter().skip(size).step_by(size + 1).all(|&blank| blank);
    // Nine rows of eight or ten are a 9x9's, whatever is blank in them.
    match (within(&blank, size), rows.len()) {
        (Ok(range), length) if length != 9 || size.abs_diff(9) > 1 => return Some(vec![grid(&rows[range])]),
        (Err(Misfit::Open), _) if size.abs_diff(9) > 1 => {
            return Some(vec![Err(ParseError::at(rows[0].0, Cause::Margins))]);
        }
        (_, length) if has_spacers && length > 2 * size => {
            return Some(rows.chunks(size + 1).map(|rows| grid(&rows[..size])).collect());
        }
        (_, length) if length.is_multiple_of(size) => return Some(rows.chunks(size).map(grid).collect()),
        (_, length) if length == size + 1 && size != 8 && is_header(rows[0].1) => return Some(vec![grid(&rows[1..])]),
        _ => {}
    }
    // Rows of eight or ten are more often a 9x9's, with a cell lost or a label added.
    let is_meant = size.abs_diff(9) > 1 && rows.len() > size / 2 && !rows.len().is_multiple_of(9);
    is_meant.then(|| vec![Err(ParseError::at(rows[0].0, Cause::Height(size, rows.len())))])
}

/// Whether a row counts up, as the names of the columns do.
fn is_header(row: &[Token]) -> bool {
    ['0', '1', 'A'].into_iter().any(|first| row.iter().copied().eq((first..).map(Token::Character).take(row.len())))
}

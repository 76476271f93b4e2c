//! What a shared puzzle's QR code holds.

use percent_encoding::{AsciiSet, CONTROLS, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::sudoku::{Cell, Digit, Grid, Rules, Symbols};
use crate::ui::QrCode;

/// What may not stand in a URL as it is, besides everything beyond ASCII.
const UNSAFE: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>');
/// What is escaped in a grid, so that no character of it has a meaning in any part of a URL.
const UNSAFE_IN_GRID: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.');

/// The operator's URL, with places for the puzzle and its solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link(String);

impl Link {
    /// The error says what the text must be.
    pub fn new(text: &str) -> Result<Self, String> {
        let link = Self(utf8_percent_encode(text.trim(), UNSAFE).to_string());
        let largest = Grid::empty(16, Symbols::FromOne);
        let longest = link.to(&largest, &largest);
        let is_scheme = |name: &str| {
            name.starts_with(char::is_alphabetic) && name.chars().all(|it| it.is_alphanumeric() || "+-".contains(it))
        };
        if !longest.split_once(':').is_some_and(|(scheme, _)| is_scheme(scheme)) {
            Err("a URL that starts with https:// or the like, or \"none\"".into())
        } else if longest.contains(['{', '}']) {
            Err("a URL with no braces but those of {puzzle} and {solution}".into())
        } else if longest.len() > QrCode::MOST_BYTES {
            Err(format!("at most {} characters with a 16x16 in it, not {}", QrCode::MOST_BYTES, longest.len()))
        } else {
            Ok(link)
        }
    }

    /// Whether it can stand for a puzzle with these rules, which are `None` if not all are known. A link that holds the
    /// clues has no place for further rules, and would give whoever opens it another puzzle.
    pub fn suits(&self, rules: Option<&Rules>) -> bool {
        let is_plain = |rules: &Rules| Rules::plain(rules.size()).is_ok_and(|plain| plain == *rules);
        !self.0.contains("{puzzle}") || rules.is_some_and(is_plain)
    }

    pub fn to(&self, clues: &Grid, solution: &Grid) -> String {
        let escaped = |grid: &Grid| utf8_percent_encode(&grid.to_string(), UNSAFE_IN_GRID).to_string();
        self.0.replace("{puzzle}", &escaped(clues)).replace("{solution}", &escaped(solution))
    }
}

/// A full grid in the puzzle's own symbols, a row to a line, with `#` outside overlapping grids.
pub fn rows(solution: &Grid) -> String {
    let (shape, symbols) = (solution.shape(), solution.symbols());
    let text = |cell: Option<Cell>| cell.and_then(|cell| solution[cell]).map_or("#".to_owned(), |it| symbols.text(it));
    let cells: Vec<String> = shape.positions().map(text).collect();
    let between = if symbols == Symbols::Numbers && shape.size() > 9 { " " } else { "" };
    cells.chunks(shape.width()).map(|row| row.join(between)).collect::<Vec<_>>().join("\n")
}

/// A line to follow the rows, which gives a cell of the page for each number: "1=r1c3 2=r1c4". Empty if there are none.
pub fn key(first_prints: &[(Digit, Cell)]) -> String {
    let pairs = first_prints.iter().map(|&(digit, cell)| format!("{}={cell}", Symbols::Unnamed.text(digit)));
    if first_prints.is_empty() { String::new() } else { format!("\n\n{}", pairs.collect::<Vec<_>>().join(" ")) }
}

//! Our own JSON: what `solve --json` and `generate` print.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::error::Cause;
use super::symbols::{Token, symbols_of};
use super::typed::Typed;
use crate::sudoku::{Cage, Cell, Digit, Grid, Kind, Mark, Puzzle, Rule, Rules, RulesError, Shape, Symbols};

/// The name of a rule that we cannot apply.
pub const UNKNOWN: &str = "unknown";
const SYMBOLS: [(Symbols, &str); 5] = [
    (Symbols::FromOne, "from_one"),
    (Symbols::FromZero, "from_zero"),
    (Symbols::Numbers, "numbers"),
    (Symbols::Letters, "letters"),
    (Symbols::Unnamed, "unnamed"),
];

/// The fields that say what a puzzle is.
#[derive(Debug, Default, Deserialize, Serialize)]
pub struct Record {
    pub size: Option<usize>,
    pub rules: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    width: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    height: Option<usize>,
    /// The row and the column of each overlapping grid's top left cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    grids: Option<Vec<[usize; 2]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    alphabet: Option<String>,
    pub printed: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cages: Option<Vec<CageRecord>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<Vec<MarkRecord>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    all_marks_given: Option<bool>,
    /// Given where the characters alone may not tell. Anything but one of our names is ignored.
    #[serde(skip_serializing_if = "Option::is_none")]
    symbols: Option<Value>,
    #[serde(skip_serializing)]
    written: Option<String>,
}

#[derive(Debug, Deserialize, Serialize)]
struct CageRecord {
    sum: u16,
    cells: Vec<usize>,
}

#[derive(Debug, Deserialize, Serialize)]
struct MarkRecord {
    kind: String,
    cells: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<u16>,
}

impl Record {
    /// The size and the rules alone.
    pub fn of_kind(kind: Kind) -> Self {
        let rules = kind.rules().into_iter().map(str::to_owned).collect();
        Self { size: Some(kind.size), rules: Some(rules), ..Self::default() }
    }

    pub fn of(puzzle: &Puzzle) -> Self {
        let (rules, symbols) = (puzzle.rules(), puzzle.clues().symbols());
        let (kind, shape, overlaps) = (rules.kind(), rules.shape(), rules.grids().len() > 1);
        let numbers = |cells: &[Cell]| cells.iter().map(|&cell| shape.number(cell)).collect();
        let cage = |cage: &Cage| CageRecord { sum: cage.sum, cells: numbers(&cage.places) };
        let mark = |it: &Mark| MarkRecord { kind: it.kind().to_owned(), cells: numbers(it.cells()), value: it.value() };
        Self {
            width: overlaps.then(|| shape.width()),
            height: overlaps.then(|| shape.height()),
            grids: overlaps.then(|| rules.grids().iter().map(|corner| [corner.row(), corner.column()]).collect()),
            alphabet: if let Symbols::Alphabet(alphabet) = symbols { Some(alphabet.to_string()) } else { None },
            printed: Some(puzzle.clues().to_string()),
            regions: (kind.has(Rule::Jigsaw) || kind.size != 9).then(|| rules.region_labels()),
            cages: (!rules.cages().is_empty()).then(|| rules.cages().iter().map(cage).collect()),
            marks: kind.added.iter().any(Rule::has_marks).then(|| rules.marks().iter().map(mark).collect()),
            all_marks_given: rules.all_marks_given().then_some(true),
            symbols: SYMBOLS[1..].iter().find(|&&(known, _)| known == symbols).map(|&(_, name)| name.into()),
            ..Self::of_kind(kind)
        }
    }

    /// The rules that it names.
    fn kind(&self, size: usize) -> Result<Kind, Cause> {
        let mut names = self.rules.iter().flatten().filter(|&name| name != UNKNOWN && name != "classic");
        names.try_fold(Kind::plain(size), |kind, name| {
            kind.with(&name.trim().to_lowercase()).ok_or_else(|| Cause::Rule(name.chars().take(20).collect()))
        })
    }

    /// Its grids, with their boxes or regions.
    fn outline(&self, kind: Kind) -> Result<Rules, Cause> {
        let labels: Option<Vec<char>> = self.regions.as_ref().map(|labels| labels.chars().collect());
        if labels.is_none() && kind.has(Rule::Jigsaw) {
            return Err(Cause::Missing("regions"));
        }
        let rules = match (self.grids.as_deref(), labels) {
            (None, _) if kind.has(Rule::Overlap) => return Err(Cause::Missing("grids")),
            (None, None) => Rules::plain(kind.size)?,
            (None, Some(labels)) => Rules::from_regions(kind.size, &labels)?,
            (Some(_), _) if kind.size != 9 => return Err(Cause::OverlapSize(kind.size)),
            (Some(grids), labels) => {
                let corner =
                    |&[row, column]: &[usize; 2]| Cell::new(row, column).ok_or(RulesError::GridOutside(row, column));
                let corners = grids.iter().map(corner).collect::<Result<Vec<Cell>, RulesError>>()?;
                let (width, height) =
                    (self.width.ok_or(Cause::Missing("width"))?, self.height.ok_or(Cause::Missing("height"))?);
                let boxed = Rules::overlapping(width, height, &corners)?;
                labels.map_or(Ok(boxed.clone()), |labels| boxed.with_regions(&labels))?
            }
        };
        Ok(if kind.has(Rule::Jigsaw) { rules.called_jigsaw() } else { rules })
    }

    fn rules(&self, size: usize) -> Result<Rules, Cause> {
        let kind = self.kind(size)?;
        let mut rules = self.outline(kind)?;
        let shape = *rules.shape();
        let last = shape.width() * shape.height() - 1;
        let cells = |what: &str, index: usize, numbers: &[usize]| {
            let cell =
                |&number: &usize| Cell::new(number / shape.width(), number % shape.width()).filter(|_| number <= last);
            let fault = |number| Cause::CellNumber(format!("{what} {}", index + 1), number, last);
            numbers
                .iter()
                .map(|number| cell(number).ok_or_else(|| fault(*number)))
                .collect::<Result<Vec<Cell>, Cause>>()
        };
        let cage = |(index, cage): (usize, &CageRecord)| {
            Ok(Cage { sum: cage.sum, places: cells("cage", index, &cage.cells)? })
        };
        match self.cages.iter().flatten().enumerate().map(cage).collect::<Result<Vec<Cage>, Cause>>()? {
            cages if !cages.is_empty() => rules = rules.with_cages(cages)?,
            _ if kind.has(Rule::Killer) => return Err(Cause::Missing("cages")),
            _ => {}
        }
        rules = rules.of_kind(Kind { added: kind.added | rules.kind().added, ..kind })?;
        let mark = |(index, mark): (usize, &MarkRecord)| {
            let name = mark.kind.trim().to_lowercase();
            Ok(Mark::new(
                &name,
                cells(&format!("{} mark", name.chars().take(20).collect::<String>()), index, &mark.cells)?,
                mark.value,
            )?)
        };
        let marks = self.marks.iter().flatten().enumerate().map(mark).collect::<Result<Vec<Mark>, Cause>>()?;
        match (marks.is_empty(), self.all_marks_given.unwrap_or(false)) {
            (true, false) if self.marks.is_none() && kind.added.iter().any(Rule::has_marks) => {
                Err(Cause::Missing("marks"))
            }
            (true, false) => Ok(rules),
            (_, all_given) => Ok(rules.with_marks(marks, all_given)?),
        }
    }

    fn symbols(&self, printed: &[char], size: usize) -> Result<Symbols, Cause> {
        if let Some(alphabet) = &self.alphabet {
            return match alphabet.chars().count() {
                length if length == size => Ok(Symbols::Alphabet(alphabet.parse()?)),
                length => Err(Cause::AlphabetLength(length, size)),
            };
        }
        let named = SYMBOLS.iter().find(|(_, name)| self.symbols.as_ref().is_some_and(|given| given == name));
        let tokens: Vec<Token> = printed.iter().filter_map(|&character| Token::of(character).ok()).collect();
        Ok(named.map_or_else(|| symbols_of(&tokens, size), |&(symbols, _)| symbols))
    }
}

/// The characters of the field with this name that stand for the cells of a shape, in order.
fn characters(name: &'static str, text: &str, shape: &Shape) -> Result<Vec<char>, Cause> {
    let length = text.chars().count();
    if length != shape.width() * shape.height() {
        return Err(Cause::Length(name, length, shape.width(), shape.height()));
    }
    let mut inside = Vec::new();
    for (number, character) in text.chars().enumerate() {
        match (shape.cell(number), character) {
            (Some(_), _) => inside.push(character),
            (None, '#' | '.' | ' ' | '0') => {}
            (None, _) => return Err(Cause::OutsideGrids(name, character, number)),
        }
    }
    Ok(inside)
}

/// The grid with these characters in its cells.
fn grid(characters: &[char], rules: &Rules, symbols: Symbols) -> Result<Grid, Cause> {
    let (mut grid, size) = (rules.empty_grid(symbols), rules.size());
    for (cell, &character) in rules.places().iter().zip(characters) {
        let digit: Option<Digit> = symbols.value(character).and_then(|digit| digit.within(size));
        let is_empty = match symbols {
            Symbols::Alphabet(_) => ".0_*-".contains(character),
            _ => character == '0' || Token::of(character)? == Token::Empty,
        };
        if digit.is_none() && !is_empty {
            return Err(Cause::Symbol(character.to_uppercase().to_string(), size));
        }
        grid[cell] = digit;
    }
    Ok(grid)
}

/// The puzzle in a record that starts on this line. Any further fields are for `objects` to judge.
pub fn read(line: usize, text: &str) -> Result<Typed, Cause> {
    let record: Record = serde_json::from_str(text).map_err(|error| Cause::of_json(&error))?;
    let printed = record.printed.as_deref().ok_or(Cause::Missing("printed"))?;
    let size = record.size.unwrap_or_else(|| if record.grids.is_some() { 9 } else { printed.chars().count().isqrt() });
    let rules = record.rules(size)?;
    let printed = characters("printed", printed, rules.shape())?;
    let written =
        record.written.as_deref().map_or(Ok(Vec::new()), |text| characters("written", text, rules.shape()))?;
    let symbols = record.symbols(&printed, size)?;
    let (clues, mut written) = (grid(&printed, &rules, symbols)?, grid(&written, &rules, symbols)?);
    clues.iter().for_each(|(cell, _)| written[cell] = None);
    let unknown_rules = record.rules.iter().flatten().any(|name| name == UNKNOWN);
    Ok(Typed { written, unknown_rules, ..Typed::new(line, Puzzle::new(rules, clues)?) })
}

//! Our own JSON: what `solve --json` and `generate` print.

use serde::{Deserialize, Serialize};

use super::symbols::{Token, symbols_of, values};
use super::{Cause, Typed};
use crate::sudoku::{Cage, Cell, Kind, Puzzle, Rules, Symbols};

/// The name of a rule that we cannot apply.
pub const UNKNOWN: &str = "unknown";
const SYMBOLS: [(Symbols, &str); 4] = [
    (Symbols::FromOne, "from_one"),
    (Symbols::FromZero, "from_zero"),
    (Symbols::Numbers, "numbers"),
    (Symbols::Letters, "letters"),
];

/// The fields that say what a puzzle is.
#[derive(Debug, Default, Deserialize, Serialize)]
pub struct Record {
    pub size: Option<usize>,
    pub rules: Option<Vec<String>>,
    pub printed: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cages: Option<Vec<CageRecord>>,
    /// Given where the characters alone may not tell. Anything but one of our names is ignored.
    #[serde(skip_serializing_if = "Option::is_none")]
    symbols: Option<serde_json::Value>,
    #[serde(skip_serializing)]
    written: Option<String>,
}

#[derive(Debug, Deserialize, Serialize)]
struct CageRecord {
    sum: u16,
    cells: Vec<usize>,
}

impl Record {
    /// The size and the rules alone.
    pub fn of_kind(kind: Kind) -> Self {
        Self {
            size: Some(kind.size),
            rules: Some(kind.rules().into_iter().map(str::to_owned).collect()),
            ..Self::default()
        }
    }

    pub fn of(puzzle: &Puzzle) -> Self {
        let (rules, symbols) = (puzzle.rules(), puzzle.clues().symbols());
        let kind = rules.kind();
        let cells = |cage: &Cage| cage.places.iter().map(|place| place.number(kind.size)).collect();
        let cages = rules.cages().iter().map(|cage| CageRecord { sum: cage.sum, cells: cells(cage) });
        let named = SYMBOLS[1..].iter().find(|&&(known, _)| known == symbols);
        Self {
            printed: Some(puzzle.clues().to_string()),
            regions: (kind.jigsaw || kind.size != 9).then(|| rules.region_labels()),
            cages: kind.killer.then(|| cages.collect()),
            symbols: named.map(|&(_, name)| name.into()),
            ..Self::of_kind(kind)
        }
    }

    fn rules(&self, size: usize) -> Result<Rules, Cause> {
        let mut names = self.rules.iter().flatten().filter(|&name| name != UNKNOWN && name != "classic");
        let add = |kind: Kind, name: &String| {
            kind.with(&name.trim().to_lowercase()).ok_or_else(|| Cause::Rule(name.chars().take(20).collect()))
        };
        let kind = names.try_fold(Kind::plain(size), add)?;
        let rules = match &self.regions {
            Some(labels) => Rules::from_regions(size, &labels.chars().collect::<Vec<_>>())?,
            None if kind.jigsaw => return Err(Cause::Missing("regions")),
            None => Rules::plain(size)?,
        };
        let rules = if kind.jigsaw { rules.called_jigsaw() } else { rules };
        let rules = rules.with_diagonals(kind.diagonal).with_windows(kind.windoku)?;
        let place = |&cell: &usize| Cell::numbered(cell, size).ok_or(Cause::CellNumber(cell, size * size - 1));
        let cage = |cage: &CageRecord| {
            Ok(Cage { sum: cage.sum, places: cage.cells.iter().map(place).collect::<Result<_, _>>()? })
        };
        match self.cages.iter().flatten().map(cage).collect::<Result<Vec<Cage>, Cause>>()? {
            cages if !cages.is_empty() => Ok(rules.with_cages(cages)?),
            _ if kind.killer => Err(Cause::Missing("cages")),
            _ => Ok(rules),
        }
    }
}

/// Whether a text is meant as a record. Other JSON may still hold a puzzle as a string or as arrays.
pub fn is_record(text: &str) -> bool {
    text.trim_start().starts_with('{')
        && ["\"printed\"", "\"cages\"", "\"regions\""].iter().any(|key| text.contains(key))
}

/// The puzzle in a record that starts on this line.
pub fn read(line: usize, text: &str) -> Result<Typed, Cause> {
    let record: Record = serde_json::from_str(text.trim_end().trim_end_matches(','))
        .map_err(|error| Cause::Json(error.to_string().chars().take(160).collect()))?;
    let printed = record.printed.as_deref().ok_or(Cause::Missing("printed"))?;
    let size = record.size.unwrap_or_else(|| printed.chars().count().isqrt());
    let rules = record.rules(size)?;
    let tokens = |name, text: &str| match text.chars().count() {
        cells if cells == size * size => Token::each(text),
        cells => Err(Cause::Length(name, cells, size)),
    };
    let printed = tokens("printed", printed)?;
    let written = record.written.as_deref().map_or(Ok(Vec::new()), |text| tokens("written", text))?;
    let named = SYMBOLS.iter().find(|(_, name)| record.symbols.as_ref().is_some_and(|given| given == name));
    let symbols = named.map_or_else(|| symbols_of(&printed, size), |&(symbols, _)| symbols);
    let (clues, mut written) = (values(&printed, size, symbols)?, values(&written, size, symbols)?);
    clues.iter().for_each(|(place, _)| written[place] = None);
    let unknown_rules = record.rules.iter().flatten().any(|name| name == UNKNOWN);
    Ok(Typed { written, unknown_rules, ..Typed::new(line, Puzzle::new(rules, clues)?) })
}

//! The figures of a puzzle's marks, as ASCII characters in and between its cells.

use std::collections::BTreeMap;

use crate::sudoku::{Cell, Drawing, Edge, Figure, Glyph, Mark, RuleSet};

/// What shaded groups are called. The letters that look like signs are left out.
const GROUPS: &str = "abcdefghijkmnpqrstuwyz";

/// A place in the drawn grid, as its row and its column. Cells have the odd ones, and the lines between them the even.
pub type Slot = (usize, usize);

pub fn slot(cell: Cell) -> Slot {
    (2 * cell.row() + 1, 2 * cell.column() + 1)
}

fn between(a: Cell, b: Cell) -> Slot {
    (a.row() + b.row() + 1, a.column() + b.column() + 1)
}

/// The characters that stand for a drawing's marks.
#[derive(Default)]
pub struct Signs {
    /// A cell may have several characters, and a line has one.
    placed: BTreeMap<Slot, String>,
    /// By what a kind of mark is called, the characters that stand for it.
    key: BTreeMap<String, String>,
    /// The marks whose place another has taken, in words.
    unplaced: Vec<String>,
}

impl Signs {
    pub fn of(drawing: &Drawing) -> Self {
        let (mut signs, mut groups) = (Self::default(), GROUPS.chars());
        let mut alone = Drawing { named: RuleSet::EMPTY, marks: Vec::new(), ..drawing.clone() };
        for mark in &drawing.marks {
            alone.marks = vec![mark.clone()];
            for figure in alone.figures() {
                signs.add(mark, characters(&figure, &mut groups));
            }
        }
        signs
    }

    fn add(&mut self, mark: &Mark, characters: Vec<(Slot, char)>) {
        let name = mark.value().map_or(mark.kind().to_owned(), |value| format!("{} {value}", mark.kind()));
        let is_free = |&(slot, character): &(Slot, char)| {
            is_cell(slot) || self.placed.get(&slot).is_none_or(|there| there.contains(character))
        };
        if characters.is_empty() || !characters.iter().all(is_free) {
            let cells: Vec<String> = mark.cells().iter().map(Cell::to_string).collect();
            return self.unplaced.push(format!("{name} at {}", cells.join(" ")));
        }
        let key = self.key.entry(name).or_default();
        for (slot, character) in characters {
            for text in [self.placed.entry(slot).or_default(), &mut *key] {
                if !text.contains(character) {
                    text.push(character);
                }
            }
        }
    }

    pub fn at(&self, slot: Slot) -> Option<&str> {
        self.placed.get(&slot).map(String::as_str)
    }

    /// How many characters the fullest cell has.
    pub fn widest(&self) -> usize {
        self.placed.iter().filter(|&(&slot, _)| is_cell(slot)).map(|(_, text)| text.len()).max().unwrap_or(0)
    }

    pub fn has_any_on_lines(&self) -> bool {
        self.placed.keys().any(|&slot| !is_cell(slot))
    }

    /// Whole lines that say what the characters mean, and list the marks that are not drawn.
    pub fn legend(&self) -> String {
        let key: Vec<String> = self.key.iter().map(|(name, characters)| format!("{characters} {name}")).collect();
        let key = (!key.is_empty()).then(|| key.join("  "));
        key.into_iter()
            .chain(self.unplaced.iter().map(|mark| format!("Not drawn: {mark}")))
            .map(|it| it + "\n")
            .collect()
    }
}

fn is_cell((row, column): Slot) -> bool {
    row % 2 == 1 && column % 2 == 1
}

/// Empty for a shaded group once `groups` has no more letters.
fn characters(figure: &Figure, groups: &mut impl Iterator<Item = char>) -> Vec<(Slot, char)> {
    match *figure {
        Figure::OnEdge(edge, glyph) => {
            let [first, second] = edge.places();
            let character = match (glyph, edge) {
                (Glyph::PointingAt(cell), Edge::Right(_)) if cell == first => '<',
                (Glyph::PointingAt(cell), Edge::Below(_)) if cell == first => '^',
                (Glyph::PointingAt(_), Edge::Below(_)) => 'v',
                _ => character(glyph),
            };
            vec![(between(first, second), character)]
        }
        Figure::InCell(cell, glyph) => vec![(slot(cell), character(glyph))],
        Figure::Path(ref cells, _) => {
            let step = |pair: &[Cell]| {
                let (upper, lower) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
                let character = match upper.column().cmp(&lower.column()) {
                    _ if upper.row() == lower.row() => '=',
                    std::cmp::Ordering::Equal => '"',
                    std::cmp::Ordering::Less => '\\',
                    std::cmp::Ordering::Greater => '/',
                };
                (between(upper, lower), character)
            };
            cells.first().map(|&bulb| (slot(bulb), '@')).into_iter().chain(cells.windows(2).map(step)).collect()
        }
        Figure::Shade(cells) => {
            groups.next().into_iter().flat_map(|letter| cells.iter().map(move |cell| (slot(cell), letter))).collect()
        }
    }
}

fn character(glyph: Glyph) -> char {
    match glyph {
        Glyph::Circle => 'O',
        Glyph::Square => 'E',
        Glyph::WhiteDot => 'o',
        Glyph::BlackDot => '*',
        Glyph::Letter(letter) => letter,
        Glyph::PointingAt(_) => '>',
    }
}

//! The strings in which people exchange killers and jigsaws.

use std::collections::BTreeMap;

use super::Cause;
use super::line::words;
use super::symbols::{Token, clues};
use crate::sudoku::{Cage, Cell, Drawing, Edge, Grid, Puzzle, Rules, RulesError};

/// The puzzle on this line; `None` if it is in none of these forms.
pub fn read(text: &str) -> Option<Result<Puzzle, Cause>> {
    let killer = sudocue(text).or_else(|| arrows(text)).or_else(|| sudokuwiki(text));
    killer.map(|rules| Ok(Puzzle::new(rules?, Grid::EMPTY)?)).or_else(|| jigsaw(text))
}

fn caged(rules: &Rules, cages: BTreeMap<impl Ord, Cage>) -> Result<Rules, Cause> {
    Ok(rules.with_cages(cages.into_values().collect())?)
}

/// `3x3::k:` (`3x3:d:k:` with diagonals) and 81 numbers, each a sum times 256 plus the cage's own number.
fn sudocue(text: &str) -> Option<Result<Rules, Cause>> {
    let (flag, numbers) = text.split_once("3x3:")?.1.split_once(":k:")?;
    let read = || {
        let fields = numbers.split_whitespace().next().unwrap_or_default().split_terminator(':');
        let number =
            |field: &str| field.parse::<u16>().map_err(|_| Cause::CageNumber(field.chars().take(20).collect()));
        let numbers = fields.map(number).collect::<Result<Vec<u16>, Cause>>()?;
        if numbers.len() != 81 {
            return Err(Cause::KillerCells(numbers.len()));
        }
        let mut cages = BTreeMap::new();
        for (place, number) in Cell::all(9).zip(numbers).filter(|&(_, number)| number >= 256) {
            let cage = cages.entry(number % 256).or_insert(Cage { sum: number / 256, places: Vec::new() });
            if cage.sum != number / 256 {
                return Err(RulesError::CageSums(cage.head(), 2).into());
            }
            cage.places.push(place);
        }
        caged(&Rules::classic().with_diagonals(flag == "d"), cages)
    };
    matches!(flag, "" | "d").then(read)
}

/// 81 characters, of which one in each cage is its sum and the others point at a neighbour in it.
fn arrows(text: &str) -> Option<Result<Rules, Cause>> {
    const ARROWS: &str = "`^'< >,v.";
    const SUMS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
    let is_killer =
        |word: &&str| word.matches(['<', '>', '^', 'v', '`']).count() >= 20 && word.contains(|c| SUMS.contains(c));
    let cells: Vec<char> = text.split_whitespace().find(is_killer)?.chars().collect();
    let head = |start: Cell| {
        let mut place = start;
        for _ in 0..81 {
            let character = cells[place.number(9)];
            let Some(arrow) = ARROWS.find(character) else {
                let sum = SUMS.find(character).ok_or(Cause::KillerCharacter(character))?;
                return if sum > 0 || place == start { Ok((place, sum as u16)) } else { Err(Cause::Astray(start)) };
            };
            place = place.shifted(arrow as isize / 3 - 1, arrow as isize % 3 - 1, 9).ok_or(Cause::Astray(start))?;
        }
        Err(Cause::Astray(start))
    };
    let read = || {
        let mut cages = BTreeMap::new();
        for place in Cell::all(9) {
            if let (head, sum @ 1..) = head(place)? {
                cages.entry(head).or_insert(Cage { sum, places: Vec::new() }).places.push(place);
            }
        }
        caged(&Rules::classic(), cages)
    };
    Some(if cells.len() == 81 { read() } else { Err(Cause::KillerCells(cells.len())) })
}

/// 81 colours, a comma, and 81 sums of two digits. Touching cells of one colour are a cage.
fn sudokuwiki(text: &str) -> Option<Result<Rules, Cause>> {
    let (before, after) = text.split_once(',')?;
    let is_other = |character: char| !character.is_ascii_digit();
    let (colours, sums) = (before.rsplit(is_other).next()?.as_bytes(), after.trim_start().split(is_other).next()?);
    if colours.len() < 70 || sums.len() < 140 {
        return None;
    }
    if (colours.len(), sums.len()) != (81, 162) {
        return Some(Err(Cause::ColoursAndSums(colours.len(), sums.len())));
    }
    let mut drawing = Drawing { caged: Rules::classic().places(), ..Drawing::of(&Rules::classic()) };
    for (number, place) in Cell::all(9).enumerate() {
        for next in place.neighbours(9) {
            drawing.cages.set(Edge::between(place, next), colours[number] != colours[next.number(9)]);
        }
        drawing.sums.extend(sums[2 * number..][..2].parse().ok().filter(|&sum| sum > 0).map(|sum| (place, sum)));
    }
    Some(drawing.rules().map_err(Cause::from))
}

/// The clues, and then as many characters that are equal within a region, with or without a separator.
fn jigsaw(text: &str) -> Option<Result<Puzzle, Cause>> {
    let words: Vec<&str> = words(text).filter(|word| word.len() >= 16 && word.is_ascii()).collect();
    let joined = words.iter().map(|word| word.split_at(word.len() / 2));
    joined.chain(words.windows(2).map(|pair| (pair[0], pair[1]))).find_map(|(cells, labels)| {
        let (size, labels) = (cells.len().isqrt(), labels.as_bytes());
        let tokens = Token::each(cells).ok().filter(|_| size >= 4 && size * size == cells.len())?;
        // Neither a solution, whose neighbours differ, nor another puzzle, whose empty cells are many.
        let alike = labels.windows(2).filter(|pair| pair[0] == pair[1]).count();
        let is_label = |label: &u8| {
            label.is_ascii_alphanumeric() && labels.iter().filter(|&other| other == label).count() < size + 3
        };
        let read = || Ok(Puzzle::new(Rules::from_regions(size, labels)?, clues(&tokens, size)?)?);
        (4 * alike >= cells.len() && labels.iter().all(is_label)).then(read)
    })
}

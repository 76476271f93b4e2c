//! Puzzles in links, whatever their other parameters. Nothing is ever fetched.

use percent_encoding::percent_decode_str;

use super::cells::{self, Mark, count_cells};
use super::context;
use super::line::{LONG_WORD, words};
use super::tidy::{plain, without_comment};
use super::vocabulary::mentions;
use super::{Cause, Typed, exchange, hodoku, sizes};

/// A parameter with this many cells was meant as a puzzle. A hash or an id has fewer.
const NEARLY_WHOLE: usize = 70;
/// The sites whose short links give only a puzzle's name.
const SERVERS: [&str; 4] = ["sudokupad.app/", "crackingthecryptic.com/", "f-puzzles.com/?id=", "sudoku.coach/"];

/// What the links on a line hold.
pub enum Links {
    Puzzles(Vec<Result<Typed, Cause>>),
    /// No puzzle. `rest` is the line with a plain word for each link.
    Empty {
        cause: Cause,
        rest: String,
    },
}

/// Whether a whole word is a link.
pub fn is_link(word: &str) -> bool {
    start(word) == Some(0)
}

fn start(word: &str) -> Option<usize> {
    let scheme = word.find("://").map(|at| word[..at].trim_end_matches(|c: char| c.is_ascii_alphabetic()).len());
    scheme.into_iter().chain(word.find("www.")).min()
}

/// Reads a line's links; `None` if it has none.
pub fn read(line: usize, text: &str) -> Option<Links> {
    let before = &text[..start(text)?];
    if without_comment(before).len() < before.len() {
        return None;
    }
    let (mut links, mut rest) = (Vec::new(), String::new());
    for piece in text.split_inclusive([' ', '\t', '"', '>', ')', ']']) {
        let word = piece.trim_end_matches([' ', '\t', '"', '>', ')', ']']);
        match start(word) {
            Some(at) => {
                links.push(&word[at..]);
                rest += &format!("{} link {}", &word[..at], &piece[word.len()..]);
            }
            None => rest += piece,
        }
    }
    // Beside a puzzle, a link only says where it came from.
    if words(&rest).any(|word| count_cells(word) >= LONG_WORD) {
        links.clear();
    }
    // Markdown gives a link twice.
    links.dedup();
    let found: Vec<_> = links.into_iter().flat_map(|link| with_mentions(line, link)).collect();
    let cause = if SERVERS.iter().any(|site| text.contains(site)) { Cause::OnServer } else { Cause::EmptyLink };
    Some(if found.is_empty() { Links::Empty { cause, rest } } else { Links::Puzzles(found) })
}

/// A link's puzzles, each told of the words in the link that may be rules which it lacks.
fn with_mentions(line: usize, link: &str) -> Vec<Result<Typed, Cause>> {
    let link = plain(&percent_decode_str(link).decode_utf8_lossy());
    let mut found = puzzles(line, &link);
    // A site's name says what it is known for, and nothing of this puzzle.
    let own = link.splitn(4, '/').last().unwrap_or_default();
    for typed in found.iter_mut().flatten() {
        let rules = typed.puzzle.rules().names();
        let words = mentions(own).into_iter().filter(|mention| !rules.contains(&mention.rule));
        typed.leave_unread(words.map(|mention| mention.word));
        if typed.puzzle.rules().size() == 9 && rules.is_empty() {
            typed.leave_unread(context::data(own.split(['?', '&', '#', '=', '/'])));
        }
    }
    found
}

fn puzzles(line: usize, link: &str) -> Vec<Result<Typed, Cause>> {
    let parameters: Vec<&str> = link.split(['?', '&', '#', '=', ';']).collect();
    if let Some(position) = parameters.iter().find_map(|parameter| hodoku::read(line, parameter)) {
        return vec![position];
    }
    let parts = parameters.iter().flat_map(|parameter| match grid(parameter) {
        Some(_) => vec![*parameter],
        None => parameter.split(['/', ',', ':', '|']).map(without_extension).collect(),
    });
    let parts: Vec<&str> = parts.collect();
    let grids: Vec<Vec<Mark>> = parts.iter().filter_map(|part| grid(part)).collect();

    // A shorter run of digits is more likely some other parameter than a small puzzle.
    let is_meant = |size: usize| size == 9 || grids.is_empty();
    let exchanged = parameters.iter().map(|&parameter| parameter.to_owned()).chain([parts.join(" ")]);
    let mut exchanged = exchanged.filter_map(|text| exchange::read(&text)?.ok());
    if let Some(puzzle) = exchanged.find(|puzzle| is_meant(puzzle.rules().size())) {
        return vec![Ok(Typed::new(line, puzzle))];
    }
    let damaged = parts.iter().find(|part| grid(part).is_none() && count_cells(part) >= NEARLY_WHOLE);
    // A solution does not stand in for its damaged puzzle.
    if grids.iter().any(|marks| damaged.is_none() || marks.iter().any(|mark| mark.digit().is_none())) {
        return positions(grids).iter().map(|marks| Ok(Typed::of_marks(line, marks))).collect();
    }
    let small = parts.iter().filter(|part| part.contains(['.', '0'])).filter_map(|part| sizes::any(part));
    let small = small.filter(|puzzle| damaged.is_none() || puzzle.rules().size() > 9);
    let found = small.max_by_key(|puzzle| puzzle.rules().size()).map(|puzzle| Ok(Typed::new(line, puzzle)));
    let fault = |part: &&str| cells::read(part).map_or_else(|cause| cause, |marks| Cause::Cells(marks.len()));
    found.or(damaged.map(fault).map(Err)).into_iter().collect()
}

fn grid(text: &str) -> Option<Vec<Mark>> {
    cells::read(text).ok().filter(|marks| marks.len() == 81)
}

fn without_extension(part: &str) -> &str {
    let is_extension =
        |end: &str| end.len() > 1 && end.bytes().all(|byte| byte.is_ascii_alphabetic()) && !end.starts_with('x');
    part.rsplit_once('.').filter(|(_, end)| is_extension(end)).map_or(part, |(stem, _)| stem)
}

/// The puzzles among a link's grids. A full grid is a solution, and one that adds to a puzzle is the play so far.
fn positions(mut grids: Vec<Vec<Mark>>) -> Vec<Vec<Mark>> {
    let digits = |marks: &Vec<Mark>| marks.iter().filter(|mark| mark.digit().is_some()).count();
    if grids.iter().any(|marks| (1..81).contains(&digits(marks))) {
        grids.retain(|marks| (1..81).contains(&digits(marks)));
    }
    grids.sort_by_key(digits);
    let mut found: Vec<Vec<Mark>> = Vec::new();
    for marks in grids {
        let keeps = |(clue, later): (&Mark, &Mark)| clue.digit().is_none() || clue == later;
        match found.iter_mut().find(|puzzle| puzzle.iter().zip(&marks).all(keeps)) {
            Some(puzzle) => {
                let open = puzzle.iter_mut().zip(&marks).filter(|(mark, _)| mark.digit().is_none());
                open.for_each(|(mark, later)| *mark = later.digit().map_or(*mark, Mark::Written));
            }
            None => found.push(marks),
        }
    }
    found
}

//! Text beside a grid, such as a terminal game's help or a program's `board =`.
//!
//! It is passed over only where it is plain where the row ends. Otherwise the line stays whole, and is an error.

use super::cells::{self, Mark, count_cells, is_cell, is_rule};
use crate::sudoku::DigitSet;

/// In bytes. No terminal is wider, and every cut of a line is tried.
const WIDEST: usize = 300;

/// The cells of a framed row that has something outside its frame.
pub fn framed(text: &str) -> Option<Vec<Mark>> {
    let bars: Vec<usize> = text.match_indices('|').map(|(at, _)| at).take(10).collect();
    // A line round every cell, or round every box.
    [9, 3].into_iter().find_map(|last| {
        let (start, end) = (*bars.first()?, bars.get(last)? + 1);
        let (left, right) = (text[..start].trim(), text[end..].trim());
        let is_apart = text[end..].starts_with("  ") || right == left;
        let is_remark =
            |side: &str| has_word(side) && side.split([' ', '|']).filter(|word| is_one_cell(word)).count() < 4;
        let fits_left = left.chars().count() <= 1 || is_remark(left);
        let fits_right =
            right.is_empty() || is_remark(right) || is_apart && count_cells(right) < 9 && !right.contains('|');
        let marks =
            (fits_left && fits_right && !(left.is_empty() && right.is_empty())).then(|| cells::read(&text[start..end]));
        marks?.ok().filter(|marks| marks.len() == 9)
    })
}

/// The cells of a row that has words before or after it. Every cell must be spelled out.
pub fn among_words(text: &str) -> Option<Vec<Mark>> {
    let ends_label = |&at: &usize| text[..at].ends_with([':', '=']) || text[..at].ends_with("  ");
    let labels = text.char_indices().map(|(at, _)| at).filter(ends_label).filter(|&at| has_word(&text[..at]));
    let is_labelled =
        text.len() <= WIDEST && text.trim_start().starts_with(|first: char| first.is_alphabetic() && !is_cell(first));
    let rests = labels.take(if is_labelled { 8 } else { 0 }).map(|at| &text[at..]);
    // After a label, one number is more likely a seed or an id.
    before_words(text)
        .chain(
            rests.flat_map(|rest| before_words(rest).chain([rest])).filter(|rest| rest.trim().parse::<u32>().is_err()),
        )
        .find_map(row)
}

/// Whether it is a drawn line with words after it.
pub fn is_rule_with_words(text: &str) -> bool {
    before_words(text).any(|head| is_rule(head) && head.trim().len() >= 9)
}

/// Each start of the line that is followed by words.
pub fn before_words(text: &str) -> impl Iterator<Item = &str> {
    let gaps = text.match_indices([' ', '\t']).map(|(at, _)| text.split_at(at + 1));
    let gaps = gaps.take(if text.len() <= WIDEST { WIDEST } else { 0 });
    gaps.filter_map(|(head, tail)| {
        let first = tail.split([' ', '\t', ',', ';']).next()?;
        let is_apart = !first.chars().all(is_cell) || head.ends_with("   ");
        (!first.is_empty() && is_apart && has_word(tail) && !tail.contains('|')).then_some(head)
    })
}

fn row(text: &str) -> Option<Vec<Mark>> {
    let marks = cells::read(text).ok().filter(|marks| marks.len() == 9 && !marks.contains(&Mark::Blank))?;
    // Nine characters in one word may be a title's number, date or stars.
    let digits: Vec<_> = marks.iter().filter_map(|mark| mark.digit()).collect();
    let all_differ = digits.iter().copied().collect::<DigitSet>().len() == digits.len();
    let is_likely = all_differ && digits.len() < 9 && (!digits.is_empty() || text.contains(['.', '0']));
    (is_likely || !digits.is_empty() && text.trim().contains([' ', ',', '|'])).then_some(marks)
}

fn has_word(text: &str) -> bool {
    text.split(|character: char| !character.is_alphabetic())
        .any(|run| run.chars().count() >= 2 && !run.chars().all(is_cell))
}

fn is_one_cell(word: &str) -> bool {
    word.len() == 1 && word != "-" && word.starts_with(is_cell)
}

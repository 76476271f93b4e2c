//! What a person can say of a cell, a sum, an edge or a mark.

use crate::app::shot::Shot;
use crate::app::words;
use crate::language::Phrase;
use crate::ocr::{Layer, Sign};
use crate::scan::{Correction, Entry, Question, Spot};
use crate::sudoku::{Cell, Edge, Outline, Rule};
use crate::ui::Ink;

/// The ways from a cell to its neighbours, each with its label: rows down, and columns across.
const SIDES: [(&str, isize, isize); 4] =
    [("answer-above", -1, 0), ("answer-below", 1, 0), ("answer-left", 0, -1), ("answer-right", 0, 1)];
const OTHER_PLACES: [(&str, isize, isize); 3] =
    [("answer-inside", 0, 0), ("answer-below-left", 1, -1), ("answer-below-right", 1, 1)];

/// What an item of the list beside the enlarged cell does.
#[derive(Clone, PartialEq, Eq)]
pub enum Answer {
    Say(Correction),
    /// Opens the pad.
    Type(Cell, Ink),
    Ask(Topic),
    AnotherCell,
    Kind,
    Done,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Question(Question),
    /// Which of a cell's four sides has the wrong line.
    Side(Cell, Outline),
    /// Which place at a cell has the wrong mark.
    Place(Cell),
    /// What stands between two cells, or in one.
    Between([Cell; 2]),
}

impl Topic {
    pub fn question(self) -> Question {
        match self {
            Self::Question(question) => question,
            Self::Side(place, _) | Self::Place(place) => Question::Cell(place),
            Self::Between(cells) => Question::Mark(Spot { cells, layer: Layer::Link }),
        }
    }

    pub fn title(self) -> Phrase {
        match self {
            Self::Question(Question::Cell(place)) => {
                Phrase::new("correct-cell").with("row", place.row() + 1).with("column", place.column() + 1)
            }
            Self::Question(Question::Sum(_)) => Phrase::new("correct-sum"),
            Self::Question(Question::Edge(Outline::Cage, _)) => Phrase::new("correct-cage-edge"),
            Self::Question(Question::Edge(Outline::Region, _)) => Phrase::new("correct-region-edge"),
            Self::Question(Question::Mark(_)) | Self::Between(_) => Phrase::new("correct-mark"),
            Self::Side(..) | Self::Place(_) => Phrase::new("correct-side"),
        }
    }

    /// Each with its label, the likeliest first.
    pub fn answers(self, shot: &Shot) -> Vec<(Phrase, Answer)> {
        let mut answers = match self {
            Self::Question(Question::Cell(place)) => of_cell(shot, place),
            Self::Question(Question::Sum(place)) => of_sum(shot, place),
            Self::Question(Question::Edge(outline, edge)) => {
                let drawn = shot.page().drawing().walls(outline).has(edge);
                let say = |drawn| Answer::Say(Correction::Edge(outline, edge, drawn));
                [drawn, !drawn]
                    .map(|drawn| (Phrase::new(if drawn { "answer-line" } else { "answer-no-line" }), say(drawn)))
                    .into()
            }
            Self::Question(Question::Mark(spot)) => of_spot(shot, spot),
            Self::Between(cells) => shot.scan().spots(cells).into_iter().flat_map(|spot| of_spot(shot, spot)).collect(),
            Self::Place(place) => {
                let ask = |(name, down, across): (&'static str, _, _)| {
                    let other = place.shifted(down, across, shot.page().size())?;
                    Some((Phrase::new(name), Answer::Ask(Self::Between([place.min(other), place.max(other)]))))
                };
                SIDES.into_iter().chain(OTHER_PLACES).filter_map(ask).collect()
            }
            Self::Side(place, outline) => {
                let ask = |(name, down, across): (&'static str, _, _)| {
                    let edge = Edge::between(place, place.shifted(down, across, shot.page().size())?);
                    Some((Phrase::new(name), Answer::Ask(Self::Question(Question::Edge(outline, edge)))))
                };
                SIDES.into_iter().filter_map(ask).collect()
            }
        };
        let exits =
            [("answer-another-cell", Answer::AnotherCell), ("answer-kind", Answer::Kind), ("label-done", Answer::Done)];
        answers.extend(exits.map(|(label, answer)| (Phrase::new(label), answer)));
        answers
    }
}

fn of_cell(shot: &Shot, place: Cell) -> Vec<(Phrase, Answer)> {
    let (mut guesses, symbols) =
        (shot.scan().guesses(place), words::symbols(&shot.page().printed, shot.glyphs().as_deref()));
    if !guesses.contains(&Entry::Empty) {
        guesses.push(Entry::Empty);
    }
    let label = |entry| match entry {
        Entry::Empty => Phrase::new("answer-empty"),
        Entry::Printed(value) => Phrase::new("answer-clue").with("digit", symbols.text(value)),
        Entry::Written(value) => Phrase::new("answer-written").with("digit", symbols.text(value)),
    };
    let (kind, drawing) = (shot.page().kind(), shot.page().drawing());
    let room = drawing.cages.room(place, &drawing.shape);
    // Its own sum if it has one, else its cage's, else the one that its cage lacks.
    let with_sum = [place].into_iter().chain(room.iter()).find(|place| drawing.sums.contains_key(place));
    let sum = Question::Sum(with_sum.or(room.first()).unwrap_or(place));
    let more = [
        ("answer-other-clue", Answer::Type(place, Ink::Clue), true),
        ("answer-other-written", Answer::Type(place, Ink::Written), true),
        ("answer-mark", Answer::Ask(Topic::Place(place)), !shot.scan().spots([place; 2]).is_empty()),
        ("answer-cage-sum", Answer::Ask(Topic::Question(sum)), kind.has(Rule::Killer)),
        ("answer-cage-edge", Answer::Ask(Topic::Side(place, Outline::Cage)), kind.has(Rule::Killer)),
        ("answer-region-edge", Answer::Ask(Topic::Side(place, Outline::Region)), kind.has(Rule::Jigsaw)),
    ];
    let more = more.into_iter().filter(|more| more.2).map(|(label, answer, _)| (Phrase::new(label), answer));
    guesses.into_iter().map(|entry| (label(entry), Answer::Say(Correction::Cell(place, entry)))).chain(more).collect()
}

fn of_spot(shot: &Shot, spot: Spot) -> Vec<(Phrase, Answer)> {
    let label = |sign| match (sign, spot.layer) {
        (Sign::Nothing, Layer::Dot) => "answer-no-dot",
        (Sign::Nothing, Layer::Glyph) => "answer-no-sign",
        (Sign::Nothing, Layer::Shape) => "answer-no-shape",
        (Sign::Nothing, _) => "answer-no-line",
        (Sign::OpenDot, _) => "answer-white-dot",
        (Sign::SolidDot, _) => "answer-black-dot",
        (Sign::Cross, _) => "answer-x",
        (Sign::Wedge(1), _) => "answer-points-up",
        (Sign::Wedge(3), _) => "answer-points-left",
        (Sign::Wedge(5), _) => "answer-points-right",
        (Sign::Wedge(_), _) => "answer-points-down",
        (Sign::Stranger, _) => "answer-other-sign",
        (Sign::Band, _) => "answer-tube",
        (Sign::Thread, _) => "answer-thin-line",
        (Sign::Round, _) => "answer-circle",
        (Sign::Square, _) => "answer-square",
    };
    let answer = |sign| (Phrase::new(label(sign)), Answer::Say(Correction::Mark(spot, sign)));
    shot.scan().mark_guesses(spot).into_iter().map(answer).collect()
}

/// The reader's guesses, no sum at all, and then every other sum that a cage of this many cells can have.
fn of_sum(shot: &Shot, place: Cell) -> Vec<(Phrase, Answer)> {
    let (page, drawing) = (shot.page(), shot.page().drawing());
    let guessed = page.doubtful_sums.iter().filter(|(doubted, _)| *doubted == place).flat_map(|(_, sums)| sums);
    let (size, cells) = (page.size() as u16, drawing.cages.room(place, &drawing.shape).len().min(page.size()) as u16);
    let least = cells * (cells + 1) / 2;
    let possible = (least..=least + cells * (size - cells)).map(Some);
    let mut sums = Vec::new();
    for sum in drawing.sums.get(&place).into_iter().chain(guessed).copied().map(Some).chain([None]).chain(possible) {
        if !sums.contains(&sum) {
            sums.push(sum);
        }
    }
    let label = |sum: Option<u16>| {
        sum.map_or(Phrase::new("answer-no-sum"), |sum| Phrase::new("answer-sum").with("sum", usize::from(sum)))
    };
    sums.into_iter().map(|sum| (label(sum), Answer::Say(Correction::Sum(place, sum)))).collect()
}

//! Asking about one cell: the steps are proved, end at that cell, and hold nothing that it does not need.

use sudokam::internal::language::Language;
use sudokam::internal::sudoku::hint::{Candidate, Position, Step, Technique};
use sudokam::internal::sudoku::{Kind, generate_kind};
use sudokam::{Cell, Digit, Level, Puzzle, generate};

use crate::hints::{examples, proved};

fn start(puzzle: &Puzzle) -> Position {
    Position::new(puzzle, puzzle.clues()).unwrap()
}

fn right(position: &Position, cell: Cell) -> Candidate {
    Candidate { cell, digit: position.solution()[cell].unwrap() }
}

fn puzzles() -> impl Iterator<Item = Puzzle> {
    let made = [("killer", Level::Hard), ("kropki", Level::Easy), ("anti-king", Level::Medium)];
    let made = made.map(|(rule, level)| generate_kind(Kind::plain(6).with(rule).unwrap(), level, 1).unwrap().0);
    let rare = examples().filter(|example| ["XY-Wing", "BUG+1", "unique rectangle"].contains(&example.1));
    rare.map(|example| example.0).chain(made)
}

/// Carries the steps out. The digits that a single names must be on the board by then.
fn follow(mut position: Position, steps: &[Step]) -> Position {
    for step in steps {
        if matches!(step.technique, Technique::HiddenSingle | Technique::NakedSingle) {
            assert!((step.contrast & position.open()).is_empty(), "{step:?}");
        }
        position.apply(step);
    }
    position
}

#[test]
fn the_steps_for_an_empty_cell_are_proved_and_end_with_its_digit() {
    let (mut asked, mut in_order) = (0, 0);
    for position in puzzles().map(|puzzle| start(&puzzle)) {
        let all: Vec<Step> = position.clone().steps().collect();
        for cell in position.open().iter().step_by(7) {
            let steps = position.explain(cell).steps;
            proved(&position, &steps);
            follow(position.clone(), &steps);
            assert_eq!(steps.last().unwrap().place, [right(&position, cell)]);
            asked += steps.len();
            in_order += 1 + all.iter().position(|step| step.place == [right(&position, cell)]).unwrap();
        }
    }
    assert!(asked * 4 < in_order * 3, "{asked} of {in_order}");
}

#[test]
fn a_wrong_digit_is_erased_and_then_ruled_out() {
    let mut endings = std::collections::BTreeSet::new();
    for empty in puzzles().map(|puzzle| start(&puzzle)) {
        for cell in empty.open().iter().step_by(9) {
            let mut wrong = empty.candidates(cell).iter().filter(|&digit| digit != right(&empty, cell).digit);
            let Some(digit) = wrong.next() else { continue };
            let mut position = empty.clone();
            position.write(cell, Some(digit));
            let answer = position.explain(cell);
            let (first, rest) = answer.steps.split_first().unwrap();
            assert_eq!((first.technique, &first.remove[..]), (Technique::Mistake, &[Candidate { cell, digit }][..]));
            proved(&position, rest);
            let end = follow(answer.start, &answer.steps);
            assert!(!end.candidates(cell).contains(digit) || rest.is_empty() && first.lead.is_some());
            endings.insert(first.reason.id());
        }
    }
    assert!(["for-another", "for-twin", "ruled-out"].iter().all(|end| endings.contains(&*format!("say-wrong-{end}"))));
}

#[test]
fn a_repeat_needs_one_step_and_a_clue_none() {
    let mut position = start(&generate(Level::Easy, 1).into());
    let [empty, clue] = [0, 1].map(|column| Cell::new(0, column).unwrap());
    assert!(position.explain(clue).steps.is_empty() && position.explain(Cell::new(9, 0).unwrap()).steps.is_empty());
    position.write(empty, Digit::new(5));
    let texts: Vec<_> = position.explain(empty).steps.iter().map(|step| step.text(Language::English)).collect();
    assert_eq!(texts, ["The 5 in r1c1 is wrong: box 1 has its 5 in r1c2. Erase the 5 in r1c1."]);
}

#[test]
fn a_right_digit_is_explained_as_if_its_cell_were_empty() {
    let empty = start(&generate(Level::Medium, 1).into());
    let (mut position, cell) = (empty.clone(), empty.open().first().unwrap());
    position.write(cell, Some(right(&empty, cell).digit));
    assert_eq!(position.explain(cell), empty.explain(cell));
}

#[test]
fn a_mistake_elsewhere_is_named_only_if_it_is_in_the_way() {
    let empty = start(&generate(Level::Easy, 1).into());
    let cell = empty.next_steps()[0].place[0].cell;
    let mut named = [0, 0];
    for other in empty.open().iter().filter(|&other| other != cell) {
        for digit in Digit::all(9).filter(|&digit| digit != right(&empty, other).digit) {
            let mut position = empty.clone();
            position.write(other, Some(digit));
            let steps = position.explain(cell).steps;
            let is_named = steps[0].technique == Technique::Mistake;
            assert!(is_named || position.candidates(cell).contains(right(&empty, cell).digit));
            assert_eq!(steps[usize::from(is_named)..], empty.explain(cell).steps);
            named[usize::from(is_named)] += 1;
        }
    }
    assert!(named[0] > named[1] && named[1] > 0, "{named:?}");
}

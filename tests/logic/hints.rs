//! Hints: each technique, soundness, and the levels of generated puzzles.

use std::collections::BTreeSet;

use sudokam::internal::language::Language;
use sudokam::internal::sudoku::hint::{Candidate, Position, Step, Technique, Unsolvable};
use sudokam::internal::sudoku::{CellSet, Kind, generate_kind};
use sudokam::{Cell, Digit, Grid, Level, Puzzle, generate};

use crate::proof::Referee;

/// A puzzle, a technique that it needs once all simpler ones are stuck, and what that technique finds.
const NEEDS: &str = include_str!("techniques.tsv");

fn start(puzzle: &Grid) -> Position {
    Position::new(&(*puzzle).into(), &Grid::EMPTY).unwrap()
}

/// Follows the hints to the end, and returns them. Each is held to the solution and proved from its pattern.
pub fn checked_steps(puzzle: &Puzzle) -> Vec<Step> {
    let position = Position::new(puzzle, puzzle.clues()).unwrap();
    let steps: Vec<Step> = position.clone().steps().collect();
    assert!(proved(&position, &steps).is_finished());
    steps
}

/// Proves steps that start from a position's clues and right digits, and returns the referee as they leave it.
pub fn proved(start: &Position, steps: &[Step]) -> Referee {
    let (puzzle, solution) = (start.puzzle(), start.solution());
    let mut grid = start.grid();
    start.mistakes().iter().for_each(|cell| grid[cell] = None);
    let mut referee = Referee::new(&Puzzle::new(puzzle.rules().clone(), grid).unwrap());
    for step in steps {
        let is_true = |candidate: &Candidate| solution[candidate.cell] == Some(candidate.digit);
        assert!(step.place.iter().all(is_true) && !step.remove.iter().any(is_true), "unsound in {puzzle:?}: {step:?}");
        // The solver's own trial rests on the whole grid.
        let is_local = step.technique != Technique::Trial || step.place.is_empty();
        assert!(!is_local || referee.follows(step), "unproved in {puzzle:?}: {step:?}");
        assert!(step.branches.iter().all(|branch| referee.is_in_order(branch)), "in {puzzle:?}: {step:?}");
        referee.accept(step);
    }
    referee
}

fn techniques(puzzle: &Puzzle) -> BTreeSet<Technique> {
    checked_steps(puzzle).iter().map(|step| step.technique).collect()
}

pub fn examples() -> impl Iterator<Item = (Puzzle, &'static str, &'static str)> {
    NEEDS.lines().map(|row| {
        let [puzzle, name, outcome] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("bad row {row}") };
        (puzzle.parse().unwrap(), name, outcome)
    })
}

#[test]
fn each_technique_is_found_where_nothing_simpler_applies() {
    for (puzzle, name, outcome) in examples() {
        let step = checked_steps(&puzzle).into_iter().find(|step| step.technique.name() == name);
        assert_eq!(step.map(|step| step.outcome(Language::English)).as_deref(), Some(outcome), "{name}");
    }
    let is_untested = |technique: &&Technique| technique.is_classic() && !NEEDS.contains(&format!("\t{technique}\t"));
    // These three are too rare in random puzzles. The collections have them.
    let rare = [Technique::HiddenQuad, Technique::SashimiJellyfish, Technique::GroupedNet];
    assert!(Technique::ALL[1..].iter().filter(is_untested).eq(&rare));
}

#[test]
fn the_referee_refuses_a_step_that_lacks_a_cell_or_claims_too_much() {
    for name in ["XY-Wing", "X-Wing", "unique rectangle", "XY-Chain"] {
        let (puzzle, ..) = examples().find(|example| example.1 == name).unwrap();
        let (mut referee, mut position) = (Referee::new(&puzzle), Position::new(&puzzle, puzzle.clues()).unwrap());
        let mut steps = position.clone().steps();
        let step = loop {
            match steps.next().unwrap() {
                step if step.technique.name() == name => break step,
                step => (referee.accept(&step), position.apply(&step)),
            };
        };
        let altered = |alter: &dyn Fn(&mut Step)| {
            let mut step = step.clone();
            alter(&mut step);
            referee.follows(&step)
        };
        let cell = step.pattern.first().unwrap();
        let right = Candidate { cell, digit: position.solution()[cell].unwrap() };
        assert!(altered(&|_| {}) && !altered(&|step| step.remove.push(right)), "{name}");
        assert!(step.pattern.iter().all(|cell| !altered(&|step| step.pattern -= CellSet::of(cell))), "{name}");
        for mut branch in step.branches {
            branch.remove(1);
            assert!(!referee.is_in_order(&branch));
        }
    }
}

#[test]
fn every_step_before_a_digit_removes_something_that_a_later_one_counts_on() {
    let mut runs = 0;
    for (puzzle, ..) in examples().step_by(4) {
        for run in checked_steps(&puzzle).split_inclusive(|step| !step.place.is_empty()) {
            for (index, step) in run.iter().enumerate().rev().skip(1) {
                let mut later = run[index + 1..].iter().flat_map(|step| &step.premises);
                assert!(later.any(|premise| step.remove.iter().any(|&gone| premise.contains(gone))), "{step:?}");
            }
            runs += usize::from(run.len() > 2);
        }
    }
    assert!(runs > 5, "{runs}");
}

#[test]
fn sentences_say_what_a_person_needs() {
    let text = |name| {
        let (puzzle, ..) = examples().find(|example| example.1 == name).unwrap();
        let mut hints = puzzle.hints(puzzle.clues()).unwrap();
        hints.find(|hint| hint.technique() == name).unwrap().text()
    };
    assert!(text("unique rectangle").contains("would not be unique"));
    assert!(text("hidden pair").contains(", the digits "));
    assert!(text("trial").contains("which leaves") && text("trial").contains("dead end"));
    let chain = text("alternating inference chain");
    let conclusion: Vec<&str> =
        chain.split(". ").find(|sentence| sentence.starts_with("So ")).unwrap().split(' ').collect();
    assert!(matches!(conclusion[..], ["So", _, "is", _, "or", _, "is", _]), "{chain}");
}

#[test]
fn a_mistake_comes_first_and_is_erased() {
    let puzzle = generate(Level::Easy, 1);
    let cell = Cell::all(9).filter(|&cell| start(&puzzle).clues()[cell].is_none()).last().unwrap();
    let right = start(&puzzle).solution()[cell];
    for digit in Digit::all(9).filter(|&digit| Some(digit) != right) {
        let mut position = start(&puzzle);
        position.write(cell, Some(digit));
        let step = position.next_steps().remove(0);
        assert_eq!((step.technique, &step.remove[..]), (Technique::Mistake, &[Candidate { cell, digit }][..]));
        position.apply(&step);
        assert_eq!(position, start(&puzzle));
    }
}

#[test]
fn eliminations_are_remembered_while_the_person_writes_and_erases() {
    let mut position = start(&generate(Level::Medium, 1));
    let removed = loop {
        let step = position.next_steps().remove(0);
        position.apply(&step);
        if let Some(&removed) = step.remove.first() {
            break removed;
        }
    };
    position.write(removed.cell, Some(removed.digit));
    position.write(removed.cell, None);
    assert!(
        !position.candidates(removed.cell).is_empty() && !position.candidates(removed.cell).contains(removed.digit)
    );
}

#[test]
fn only_a_proper_puzzle_gets_hints() {
    assert_eq!(Position::new(&Grid::EMPTY.into(), &Grid::EMPTY), Err(Unsolvable::ManySolutions));
    assert_eq!(Position::new(&"1".repeat(81).parse().unwrap(), &Grid::EMPTY), Err(Unsolvable::NoSolution));
}

#[test]
fn generated_puzzles_are_proper_distinct_and_of_their_level() {
    let mut seen = std::collections::HashSet::new();
    for level in Level::ALL {
        for seed in 0..20 {
            let puzzle = generate(level, seed);
            let hardest = techniques(&puzzle.into()).pop_last().unwrap();
            assert!(hardest.level() == level && hardest <= Technique::Chain, "{puzzle} needs {hardest}");
            assert_eq!(start(&puzzle).level(), level);
            assert!(seen.insert(puzzle));
        }
    }
}

#[test]
fn generated_puzzles_of_every_kind_are_proper_and_their_hints_sound() {
    for (size, rules, hardest, seeds) in [
        (4, "windoku", Level::Easy, 2),
        (5, "jigsaw", Level::Medium, 2),
        (6, "diagonal", Level::Expert, 2),
        (6, "jigsaw killer", Level::Hard, 3),
        (8, "", Level::Hard, 1),
        (9, "diagonal windoku", Level::Expert, 2),
        (9, "jigsaw", Level::Expert, 2),
        (9, "killer", Level::Hard, 1),
        (10, "jigsaw", Level::Easy, 1),
        (16, "", Level::Easy, 1),
    ] {
        let kind = rules.split_whitespace().try_fold(Kind::plain(size), Kind::with).unwrap();
        for (level, seed) in
            Level::ALL.into_iter().filter(|&level| level <= hardest).flat_map(|l| (0..seeds).map(move |s| (l, s)))
        {
            let (puzzle, reached) = generate_kind(kind, level, seed).unwrap();
            let needed = techniques(&puzzle);
            assert_eq!(
                (puzzle.rules().kind(), needed.last().unwrap().level(), reached),
                (kind, level, level),
                "{kind}"
            );
            assert!(!needed.contains(&Technique::Trial));
            assert!(
                matches!(rules, "" | "jigsaw")
                    || needed.iter().all(|it| !it.name().contains("unique") && !it.name().contains("BUG"))
            );
        }
    }
}

#[test]
fn a_kind_that_is_never_so_hard_says_what_it_is() {
    assert_eq!(generate_kind(Kind::plain(4), Level::Expert, 1).unwrap().1, Level::Easy);
}

#[test]
fn a_seed_gives_the_same_puzzle_on_every_machine() {
    let expected = ".5.283...92.465..7..4.915.2..31...5...........9...73..4.257.1..8..624.93...318.4.";
    assert_eq!(generate(Level::Easy, 1).to_string(), expected);
}

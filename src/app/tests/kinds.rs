//! Other sizes and rules: results, corrections, hints and play.

use super::rig::{Rig, on_every_board};
use super::scans;
use crate::scan::{Reading, Scan, Verdict};
use crate::sudoku::{
    Cell, Drawing, Edge, Grid, Kind, Level, Outline, Puzzle, Rules, Solutions, Symbols, generate_kind,
};
use crate::ui::{Keys, Mark, PadKey, Part};

fn puzzle(size: usize, rules: &[&str], level: Level) -> Puzzle {
    let kind = rules.iter().fold(Kind::plain(size), |kind, rule| kind.with(rule).unwrap());
    generate_kind(kind, level, 1).unwrap().0
}

fn written_in(puzzle: &Puzzle, symbols: Symbols) -> Puzzle {
    Puzzle::new(puzzle.rules().clone(), puzzle.clues().written_in(symbols)).unwrap()
}

fn page(puzzle: &Puzzle) -> Reading {
    Reading::of(puzzle, puzzle.clues().cleared())
}

fn scan(puzzle: &Puzzle) -> Scan {
    scans::photographed(Scan::of_page(page(puzzle), false))
}

fn solution(puzzle: &Puzzle) -> Grid {
    let Solutions::One(solution) = puzzle.solve() else { panic!("{puzzle:?} has no single solution") };
    solution
}

fn open(rig: &mut Rig, item: &str) {
    while rig.name() != "menu" {
        rig.run("hold ok");
    }
    rig.choose(item);
}

/// A killer with a few clues, a cage sum misread and an edge missed, and the doubts that go with those.
fn doubtful_killer() -> (Puzzle, Scan) {
    let killer = puzzle(9, &["killer"], Level::Easy);
    let (mut drawing, cage) = (Drawing::of(killer.rules()), killer.rules().cages()[9].clone());
    let edge = Cell::all(9).map(Edge::Right).find(|&edge| drawing.cages.has(edge)).unwrap();
    drawing.cages.set(edge, false);
    drawing.sums.insert(cage.head(), cage.sum + 1);
    let mut page = Reading::drawn(drawing, *killer.clues(), killer.clues().cleared());
    (page.doubtful_edges, page.doubtful_sums) = (vec![(Outline::Cage, edge)], vec![(cage.head(), vec![cage.sum + 1])]);
    (killer, scans::photographed(Scan::new(Verdict::Unsure, page)))
}

#[test]
fn every_kind_is_named_drawn_hinted_and_watched() {
    let sixteen = puzzle(16, &[], Level::Easy);
    for (title, puzzle) in [
        ("4×4", puzzle(4, &[], Level::Easy)),
        ("6×6 killer", puzzle(6, &["killer"], Level::Easy)),
        ("8×8 jigsaw", puzzle(8, &["jigsaw"], Level::Easy)),
        ("Diagonal", puzzle(9, &["diagonal"], Level::Easy)),
        ("Windoku", puzzle(9, &["windoku"], Level::Easy)),
        ("Jigsaw", puzzle(9, &["jigsaw"], Level::Easy)),
        ("Killer", puzzle(9, &["killer"], Level::Medium)),
        ("Diagonal jigsaw killer windoku", puzzle(9, &["diagonal", "jigsaw", "killer", "windoku"], Level::Easy)),
        ("10×10", written_in(&puzzle(10, &[], Level::Easy), Symbols::Letters)),
        ("12×12 killer", written_in(&puzzle(12, &["killer"], Level::Easy), Symbols::Numbers)),
        ("16×16", written_in(&sixteen, Symbols::Numbers)),
        ("16×16", written_in(&sixteen, Symbols::FromZero)),
    ] {
        let (mut rig, name) = (Rig::new(Keys::ONE), format!("kind-{title}-{:?}", puzzle.clues().symbols()));
        rig.scan(scan(&puzzle));
        assert_eq!((rig.words().title.as_str(), rig.board().digits()), (title, solution(&puzzle)));
        assert_eq!(rig.board().drawing, Drawing::of(puzzle.rules()));
        rig.see(&name);
        open(&mut rig, "Hint");
        (0..9).for_each(|_| rig.run("press ok"));
        rig.act("Done");
        rig.choose("Answer on my photo");
        open(&mut rig, "Watch it solve");
        rig.wait(300);
        assert_ne!(rig.board().digits(), *puzzle.clues());
        rig.see(&format!("{name}-watch"));
    }
}

#[test]
fn a_large_grid_is_gone_through_a_part_at_a_time() {
    let sixteen = written_in(&puzzle(16, &[], Level::Easy), Symbols::Numbers);
    on_every_board(|mut rig| {
        rig.scan(scan(&sixteen));
        rig.act("Enlarge");
        for part in Part::all(&rig.board().drawing) {
            assert_eq!(rig.board().part, Some(part));
            rig.see("kind-part");
            rig.act("Next");
        }
        rig.act("More");
        rig.choose("Play it here");
        let last = Cell::all(16).filter(|&place| sixteen.clues()[place].is_none()).last().unwrap();
        rig.pick(last);
        assert_eq!(rig.board().part, Part::all(&rig.board().drawing).last());
        rig.see("kind-part-pad");
        rig.type_key(PadKey::Digit(solution(&sixteen)[last].unwrap()));

        let mut rig = rig.after_power_cut();
        rig.act("Menu");
        rig.choose("Resume game");
        assert_eq!((rig.board().digits()[last], rig.board().symbols), (solution(&sixteen)[last], Symbols::Numbers));
    });
}

#[test]
fn a_missed_rule_is_added_and_a_false_one_dropped() {
    let diagonal = puzzle(9, &["diagonal"], Level::Medium);
    let as_classic = Puzzle::new(Rules::classic(), *diagonal.clues()).unwrap();
    let as_both = Puzzle::new(diagonal.rules().with_windows(true).unwrap(), *diagonal.clues()).unwrap();
    on_every_board(|mut rig| {
        for (taken, title, switch) in
            [(&as_classic, "Several solutions", "Diagonal"), (&as_both, "No solution", "Windoku")]
        {
            rig.scan(scan(taken));
            assert_eq!(rig.words().title, title);
            rig.see(&format!("kind-wrong-{switch}"));
            open(&mut rig, "Change the kind");
            rig.choose(switch);
            rig.see("kind-switches");
            rig.choose("Done");
            assert_eq!((rig.words().title.as_str(), rig.board().digits()), ("Diagonal", solution(&diagonal)));
            rig.act("Camera");
        }
    });
}

#[test]
fn cages_that_are_switched_off_can_come_back() {
    let (killer, mut rig) = (puzzle(6, &["killer"], Level::Easy), Rig::new(Keys::ONE));
    rig.scan(scan(&killer));
    for title in ["Several solutions", "6×6 killer"] {
        open(&mut rig, "Change the kind");
        rig.choose("Killer");
        rig.choose("Done");
        assert_eq!(rig.words().title, title);
    }
}

#[test]
fn a_doubtful_edge_and_sum_are_settled() {
    let (killer, doubtful) = doubtful_killer();
    on_every_board(|mut rig| {
        rig.scan(doubtful.clone());
        assert_eq!((rig.words().title.as_str(), rig.marked(Mark::Unclear).len()), ("2 things unclear", 3));
        rig.see("kind-unsure");
        rig.act("Correct");
        rig.see("kind-doubt-edge");
        rig.choose("Yes, a line");
        rig.see("kind-doubt-sum");
        rig.choose(&format!("Sum {}", killer.rules().cages()[9].sum));
        assert_eq!(rig.board().digits(), solution(&killer));
    });
}

#[test]
fn a_reading_that_was_unsure_is_never_blamed() {
    let mut rig = Rig::new(Keys::ONE);
    rig.scan(doubtful_killer().1);
    rig.act("Correct");
    rig.choose("Yes, a line");
    rig.act("Choose");
    assert_eq!(rig.words().title, "Not sure of it");
}

#[test]
fn any_sum_or_edge_can_be_edited() {
    let killer = puzzle(9, &["killer"], Level::Easy);
    let (mut rig, cage) = (Rig::new(Keys::ONE), killer.rules().cages()[0].clone());
    rig.scan(scan(&killer));
    for (answers, title) in
        [(["Cage sum", "No sum"], "Lines do not fit"), (["Cage sum", &format!("Sum {}", cage.sum)], "Killer")]
    {
        open(&mut rig, "Edit a cell");
        rig.pick(cage.places[1]);
        answers.into_iter().for_each(|answer| rig.choose(answer));
        assert_eq!(rig.words().title, title);
        rig.see(&format!("kind-edited-{title}"));
    }
    open(&mut rig, "Edit a cell");
    rig.pick(cage.head());
    let side = if cage.places[1].row() == 0 { "Right" } else { "Below" };
    ["Cage edge", side, "Yes, a line"].into_iter().for_each(|answer| rig.choose(answer));
    assert!(rig.board().drawing.cages.has(Edge::between(cage.head(), cage.places[1])));
}

#[test]
fn unknown_rules_are_told_and_only_clues_that_suffice_are_solved() {
    let mut rig = Rig::new(Keys::ONE);
    for (scene, title) in [(scans::clean(), "Solved by clues alone"), (scans::ambiguous(), "Unknown rules")] {
        rig.scan(Scan::of_page(scene.reading().unwrap().clone(), true));
        assert_eq!(rig.words().title, title);
        rig.see(&format!("kind-{title}"));
        rig.act("Camera");
    }
}

#[test]
fn another_killer_without_clues_is_another_page() {
    let killers =
        [1, 2].map(|seed| generate_kind(Kind::CLASSIC.with("killer").unwrap(), Level::Medium, seed).unwrap().0);
    let mut rig = Rig::new(Keys::ONE);
    rig.app.settings_mut().auto_capture = true;
    rig.film(scan(&killers[0]), 15);
    rig.act("Camera");
    rig.film(scan(&killers[0]), 5);
    assert_eq!(rig.name(), "viewfinder");
    rig.film(scan(&killers[1]), 1);
    assert_eq!(rig.board().digits(), solution(&killers[1]));
}

#[test]
fn a_new_game_comes_in_another_kind() {
    on_every_board(|mut rig| {
        rig.act("Menu");
        ["New game", "Another kind"].into_iter().for_each(|item| rig.choose(item));
        rig.see("menu-kinds");
        ["6×6 killer", "Easy"].into_iter().for_each(|item| rig.choose(item));
        rig.work();
        assert_eq!(rig.board().drawing.kind().to_string(), "6×6 killer");
        rig.see("kind-play");
    });
}

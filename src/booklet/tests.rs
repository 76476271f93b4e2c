use zeno::{Point, bounds};

use super::caption::caption;
use super::page::{Item, Page};
use super::*;
use crate::sudoku::{Arrangement, Cage, Kind, Mark, Rule, Rules, Solutions, Symbols, generate_kind};

const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// Drawing does not ask whether the solution is the puzzle's, so the clues stand in where there is none.
fn entry(puzzle: Puzzle) -> Entry {
    let solution = if let Solutions::One(solution) = puzzle.solve() { solution } else { *puzzle.clues() };
    Entry { puzzle, solution, level: Some(Level::Medium), struck: Vec::new() }
}

fn generated(rules: &[Rule]) -> Entry {
    let size = if rules.contains(&Rule::Windoku) { 4 } else { 6 };
    entry(generate_kind(Kind { size, added: rules.iter().copied().collect() }, Level::Easy, 1).unwrap().0)
}

fn under(rules: Rules) -> Entry {
    entry(Puzzle::new(rules, PUZZLE.parse().unwrap()).unwrap())
}

fn one_of_each_rule() -> Vec<Entry> {
    let samurai = Rules::overlapping(21, 21, &Arrangement::ALL[0].grids()).unwrap();
    let samurai = Puzzle::new(samurai.clone(), samurai.empty_grid(Symbols::FromOne)).unwrap();
    let solution = *samurai.clues();
    let single = Rule::all().filter(|&rule| rule != Rule::Overlap).map(|rule| generated(&[rule]));
    single.chain([Entry { puzzle: samurai, solution, level: None, struck: Vec::new() }]).collect()
}

fn words(entry: &Entry) -> String {
    caption(entry, &Fonts::default()).letters().iter().map(|letter| letter.key.1).collect()
}

/// Each letter that has ink, with the top left and bottom right corners of that.
fn letters(page: &Page) -> Vec<(char, [Point; 2])> {
    let inked = |(item, _): &(Item, _)| match item {
        Item::Letter(letter, size, start) if !letter.outline.is_empty() => {
            Some((letter.key.1, letter.bounds.map(|corner| *start + corner * *size)))
        }
        _ => None,
    };
    page.items.iter().filter_map(inked).collect()
}

#[test]
fn no_letter_is_overprinted_and_nothing_leaves_the_printable_area() {
    /// In points: the edge that a printer may not reach, and how far two letters' boxes may share a side.
    const EDGE: f32 = 28.0;
    const TOUCH: f32 = 0.5;
    let (mut entries, fonts) = (one_of_each_rule(), Fonts::default());
    entries.push(generated(&[Rule::Killer, Rule::Xv, Rule::Greater, Rule::Thermo, Rule::Parity, Rule::Kropki]));
    entries.push(generated(&[Rule::Windoku, Rule::ExtraRegions]));
    for (paper, per_page) in
        [(Paper::A4, None), (Paper::Letter, Some(1)), (Paper::A4, Some(5)), (Paper::Letter, Some(12))]
    {
        let title = Title::new(&"A long title ".repeat(7), paper, &fonts).unwrap();
        let mut booklet = Booklet::new(&entries, paper, per_page, title, &fonts);
        booklet.add_answers();
        for (page, number) in booklet.pages().zip(1..) {
            let letters = letters(&page);
            let shapes = page.items.iter().filter_map(|(item, _)| match item {
                Item::Fill(path) | Item::Stroke(path, _) => Some(bounds(path, zeno::Fill::NonZero, None)),
                Item::Letter(..) => None,
            });
            for [from, to] in shapes.map(|it| [it.min, it.max]).chain(letters.iter().map(|letter| letter.1)) {
                let room = [from.x, from.y, page.width - to.x, page.height - to.y];
                assert!(room.iter().all(|&room| room > EDGE), "{per_page:?}, page {number}: {from:?}");
            }
            for (index, &(first, [a, b])) in letters.iter().enumerate() {
                for &(second, [c, d]) in &letters[..index] {
                    let shared = (b.x.min(d.x) - a.x.max(c.x)).min(b.y.min(d.y) - a.y.max(c.y));
                    assert!(shared < TOUCH, "{per_page:?}, page {number}: {first} on {second} at {a:?}");
                }
            }
        }
    }
}

#[test]
fn every_rule_is_explained_and_every_mark_shows() {
    let (fonts, plain) = (Fonts::default(), words(&generated(&[])));
    let drawn = |entry: Entry| {
        let (entries, title) = ([entry], Title::new("", Paper::A4, &fonts).unwrap());
        format::svg(&Booklet::new(&entries, Paper::A4, None, title, &fonts).pages().next().unwrap(), "")
    };
    for entry in one_of_each_rule() {
        let (rules, told) = (entry.puzzle.rules().clone(), words(&entry));
        assert!(told.len() > plain.len() + 20 && !told.contains("rules-"), "{}: {told}", rules.kind());
        let Some((_, others)) = rules.marks().split_first() else { continue };
        let fewer = rules.with_marks(others.to_vec(), rules.all_marks_given()).unwrap();
        let fewer = Entry { puzzle: Puzzle::new(fewer, *entry.puzzle.clues()).unwrap(), struck: Vec::new(), ..entry };
        assert!(drawn(fewer) != drawn(entry), "{}", rules.kind());
    }
}

#[test]
fn what_a_drawing_would_leave_open_is_said() {
    let cells = |numbers: &[usize]| numbers.iter().filter_map(|&number| Cell::numbered(number, 9)).collect::<Vec<_>>();
    let marked = |kind, marks: &[&[usize]], all_given| {
        let marks = marks.iter().map(|numbers| Mark::new(kind, cells(numbers), None).unwrap()).collect();
        words(&under(Rules::classic().with_marks(marks, all_given).unwrap()))
    };
    let caged =
        |numbers| words(&under(Rules::classic().with_cages(vec![Cage { sum: 6, places: cells(numbers) }]).unwrap()));
    assert_eq!(words(&under(Rules::classic())), "");
    assert!(caged(&[2, 12]).contains("same letter") && !caged(&[2, 11]).contains("same letter"));
    let is_lettered = |regions| marked("region", regions, false).contains("small letter");
    assert!(is_lettered(&[&[0, 1], &[2, 3]]) && is_lettered(&[&[0, 2]]) && !is_lettered(&[&[0, 1], &[3, 4]]));
    assert!(marked("consecutive", &[&[1, 2]], true).ends_with(" Every possible dot is given."));
    assert!(marked("consecutive", &[&[1, 2]], false).ends_with(" Not every possible dot is given."));

    let written_in = |symbols, entry: Entry| {
        let puzzle = Puzzle::new(entry.puzzle.rules().clone(), entry.puzzle.clues().written_in(symbols)).unwrap();
        words(&Entry { puzzle, ..entry })
    };
    let alphabet = Symbols::Alphabet("GARDEN".parse().unwrap());
    assert_eq!(written_in(alphabet, generated(&[])), "Use G, A, R, D, E, N. ");
    assert!(written_in(alphabet, generated(&[Rule::Killer])).contains("E, N, which count as 1 to 6."));
    assert!(written_in(Symbols::Unnamed, generated(&[])).starts_with("Digits stand in"));
}

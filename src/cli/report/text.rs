//! A verdict as a grid for a person. Brackets tell the kinds of cell apart; colour only repeats them.

use unicode_width::UnicodeWidthStr;

use super::frame::framed;
use super::signs::Signs;
use crate::scan::{Reading, Scan, Verdict};
use crate::sudoku::{Cell, Digit, Kind, Symbols};

/// What a cell's digit is, in the legend's order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Clue,
    Written,
    Mistake,
    Clash,
    Doubtful,
    /// Filled in by the solver, or left empty.
    Open,
}

impl Mark {
    fn of(cell: Cell, page: &Reading, status: &Verdict) -> Self {
        if status.clashes().contains(&cell) {
            Self::Clash
        } else if page.mistakes.contains(&cell) {
            Self::Mistake
        } else if page.doubtful_places().contains(&cell) {
            Self::Doubtful
        } else if page.printed[cell].is_some() {
            Self::Clue
        } else if page.written[cell].is_some() {
            Self::Written
        } else {
            Self::Open
        }
    }

    /// The characters before and after the digit, the terminal's colour code, and the legend's word.
    fn look(self) -> (char, char, &'static str, &'static str) {
        match self {
            Self::Clue => ('[', ']', "1", "clue"),
            Self::Written => ('(', ')', "36", "written"),
            Self::Mistake => ('!', '!', "1;31", "corrected mistake"),
            Self::Clash => ('!', '!', "1;31", "clash"),
            Self::Doubtful => ('?', '?', "33", "doubtful"),
            Self::Open => (' ', ' ', "32", "solved"),
        }
    }

    fn around(self, digit: &str, coloured: bool) -> String {
        let (before, after, colour, _) = self.look();
        if coloured {
            format!("\x1b[{colour}m{before}{digit}{after}\x1b[0m")
        } else {
            format!("{before}{digit}{after}")
        }
    }
}

/// The message, how the page stands, and the grid with its legend.
pub fn describe(scan: &Scan, message: &str, coloured: bool) -> String {
    let mut text = format!("{message}\n");
    let Some(page) = scan.reading() else { return text };
    if page.kind() != Kind::CLASSIC {
        text += &format!("Kind: {}\n", page.kind());
    }
    let drawing = page.drawing();
    if drawing.all_marks_given {
        text += "All marks are given.\n";
    }
    if let Some(standing) = scan.standing().map(|standing| standing.to_string())
        && !text.contains(&standing)
    {
        text += &format!("{standing}.\n");
    }
    let (solution, symbols) = (scan.verdict().full_grid(), page.printed.symbols());
    for &cell in &page.mistakes {
        if let (Some(written), Some(right)) = (page.written[cell], solution.and_then(|grid| grid[cell])) {
            text += &format!("  {cell} is written {} and should be {}\n", symbols.text(written), symbols.text(right));
        }
    }

    let shown = solution.copied().unwrap_or_else(|| page.printed.over(&page.written));
    // Some alphabets' characters take two columns of a terminal.
    let is_wide = symbols == Symbols::Numbers || Digit::all(page.size()).any(|digit| symbols.text(digit).width() > 1);
    let (width, signs, mut marks) = (if is_wide { 2_usize } else { 1 }, Signs::of(&drawing), Vec::new());
    text += &framed(&drawing, &signs, width + 2, |cell| {
        let mark = Mark::of(cell, page, scan.verdict());
        marks.push(mark);
        let symbol = shown[cell].map_or(".".to_owned(), |digit| symbols.text(digit));
        mark.around(&(" ".repeat(width.saturating_sub(symbol.width())) + &symbol), coloured)
    });

    marks.retain(|&mark| mark != Mark::Open);
    marks.sort();
    marks.dedup();
    let legend: Vec<_> = marks.iter().map(|mark| format!("{} {}", mark.around("n", coloured), mark.look().3)).collect();
    text + &legend.join("  ") + "\n" + &signs.legend()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::{Arrangement, Drawing, Grid, Puzzle, Rules};

    const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    #[test]
    fn kinds_of_cell_differ_without_colour() {
        let written: Grid = format!("..49{}", ".".repeat(77)).parse().unwrap();
        let text = describe(&Scan::typed(PUZZLE.parse().unwrap(), written), "", false);
        assert!(text.contains("|[5] [3] (4)|!6! [7]  8 | 9   1   2 |\n"), "{text}");
        assert!(text.contains("r1c4 is written 9 and should be 6"), "{text}");
        assert!(text.find("1 mistake").unwrap() < text.find("+---").unwrap());
        assert!(!text.contains('\x1b'));
    }

    fn described(json: &str) -> String {
        let puzzle: Puzzle = json.parse().unwrap();
        describe(&Scan::of_page(Reading::of(&puzzle, puzzle.clues().cleared()), false), "", false)
    }

    #[test]
    fn every_mark_is_drawn_or_listed() {
        let marks = [
            r#""thermo","cells":[0,1,6,10]"#,
            r#""odd","cells":[0]"#,
            r#""even","cells":[3]"#,
            r#""greater","cells":[3,2]"#,
            r#""greater","cells":[3,7]"#,
            r#""consecutive","cells":[8,12]"#,
            r#""double","cells":[13,14]"#,
            r#""sum","value":5,"cells":[14,15]"#,
            r#""greater","cells":[15,14]"#,
            r#""region","cells":[4,9]"#,
        ];
        let marks = marks.map(|mark| format!(r#"{{"kind":{mark}}}"#)).join(",");
        let text = described(&format!(r#"{{"size":4,"printed":"................","marks":[{marks}]}}"#));
        let picture = text.replace('!', " ");
        let wanted = [
            "+-----------+-----------+",
            "| . O@= .   | .   < . E |",
            r"|           \       v   |",
            "| . a   .   | .     .   |",
            r#"+-----------+-"---------+"#,
            "| .     . a | .     .   |",
            "| o         |           |",
            "| .     .   * .   V .   |",
            "+-----------+-----------+",
        ];
        let without_digits = picture.replace(|it: char| it.is_ascii_digit(), ".");
        assert!(without_digits.contains(&wanted.join("\n")), "{text}");
        assert!(text.contains("o consecutive  * double  E even  <v greater  O odd  a region  V sum 5  @="), "{text}");
        assert!(text.ends_with("Not drawn: greater at r4c4 r4c3\n"), "{text}");
    }

    #[test]
    fn overlapping_grids_are_drawn_as_one_sheet() {
        let rules = Rules::overlapping(15, 15, &Arrangement::ALL[1].grids()).unwrap();
        let puzzle = Puzzle::new(rules.clone(), rules.empty_grid(Symbols::FromOne)).unwrap();
        let text = framed(&Drawing::of(puzzle.rules()), &Signs::default(), 1, |_| ".".to_owned());
        let lines: Vec<&str> = text.lines().collect();
        assert_eq!((lines.len(), text.matches('.').count()), (21, 153));
        assert_eq!([lines[1], lines[9]], ["|. . .|. . .|. . .|", "|. . .|. . .|. . .|. . .|. . .|"]);
        assert_eq!([lines[19], lines[20]], ["            |. . .|. . .|. . .|", "            +-----+-----+-----+"]);
    }

    #[test]
    fn wide_symbols_keep_the_columns_straight() {
        let text = described(r#"{"size":4,"alphabet":"春夏AB","printed":"春夏ABAB春夏夏春BA...."}"#);
        let widths: Vec<usize> = text.lines().filter(|line| line.starts_with(['|', '+'])).map(str::width).collect();
        assert_eq!(widths, [21; 7], "{text}");
    }

    #[test]
    fn symbols_that_text_cannot_show_get_a_key() {
        let told = |json: &str| {
            let puzzle: Puzzle = json.parse().unwrap();
            let scan = Scan::of_page(Reading::of(&puzzle, puzzle.clues().cleared()), false);
            crate::cli::report::Report::of("", &scan, Default::default()).message()
        };
        let numbered = "Solved. The page's symbols are numbered as they first appear: 1 at r1c1, 2 at r1c2, 3 at r1c3. \
            4 stands for a symbol that the page never prints.";
        assert_eq!(told(r#"{"size":4,"symbols":"unnamed","printed":"123.3.1221.3.321"}"#), numbered);
        let lettered = told(r#"{"size":4,"alphabet":"ABC?","printed":"ABC.C.ABBA.C.CBA"}"#);
        assert_eq!(lettered, "Solved. ? stands for a symbol that the page never prints.");
        assert_eq!(told(r#"{"size":4,"alphabet":"ABC?","printed":"ABC?C.ABBA.C.CBA"}"#), "Solved.");
    }

    #[test]
    fn a_clash_is_marked_and_nothing_is_filled_in() {
        let clashing = PUZZLE.replacen("53.", "535", 1).parse().unwrap();
        let text = describe(&Scan::typed(clashing, Grid::EMPTY), "", false);
        assert!(text.contains("|!5! [3] !5!| .  [7]  . |"), "{text}");
    }
}

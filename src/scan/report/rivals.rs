//! A question about a page as a whole.

use crate::sudoku::{Cell, CellSet, Mark, Rules};

/// Plausible readings of one page that lead to different answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rivals {
    /// Its print is in several styles, and each of these sets of digits may be the clues. The last is all of them.
    Clues(Vec<CellSet>),
    /// Its clues have several solutions, and exactly one under each of these lists of further rules. There may be none.
    Rules(Vec<Vec<&'static str>>),
    /// Its marks have a different solution in each of these meanings.
    Marks(Vec<Rules>),
    /// It shows no boxes, and has one solution if it has them.
    Boxes,
    /// Its outline admits several sets of overlapping grids, and it has one solution if these are their top left cells.
    Grids(Vec<Cell>),
}

impl Rivals {
    /// The question as a sentence, with the option that answers it.
    pub fn sentence(&self) -> String {
        match self {
            Self::Clues(choices) => {
                let named = (0..choices.len() - 1).filter_map(|choice| example(choices, choice));
                let like: Vec<_> = named.map(|cell| format!("those like {cell} (--clues {cell})")).collect();
                format!(
                    "The digits are printed in several styles: are the clues {}, or all of them (--clues all)?",
                    like.join(", ")
                )
            }
            Self::Rules(lists) if lists.is_empty() => {
                "The clues in view leave the solution open: does the page give a further rule, or is it a classic Sudoku \
                 (--rules classic)?"
                    .to_owned()
            }
            Self::Rules(lists) => format!(
                "The clues in view need a further rule: does the page say that it is {} (--rules {})?",
                lists[0].join(" and "),
                lists[0].join(",")
            ),
            Self::Marks(meanings) => {
                let named = (1..).zip(meanings).map(|(number, rules)| format!("{} (--marks {number})", meaning(rules)));
                format!("The marks can be taken in several ways: do they mean {}?", named.collect::<Vec<_>>().join(", or "))
            }
            Self::Boxes => "No boxes can be seen: is it a Sudoku with the usual ones (--rules classic)?".to_owned(),
            Self::Grids(corners) => format!(
                "The outline does not say where the grids lie: do they start at {} (--rules overlap)?",
                corners.iter().map(Cell::to_string).collect::<Vec<_>>().join(", ")
            ),
        }
    }
}

/// A cell that stands for one of the choices of clues, since no earlier choice holds it.
fn example(choices: &[CellSet], choice: usize) -> Option<Cell> {
    choices[..choice].iter().fold(choices[choice], |own, &earlier| own - earlier).first()
}

/// The kinds of mark that some rules have, by their names in JSON.
fn meaning(rules: &Rules) -> String {
    let mut kinds: Vec<_> = rules.marks().iter().map(Mark::kind).collect();
    kinds.sort_unstable();
    kinds.dedup();
    kinds.join(" and ") + if rules.all_marks_given() { " with all of them given" } else { "" }
}

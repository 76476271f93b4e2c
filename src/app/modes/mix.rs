//! Putting together the rules of a new game.

use super::{Input, Mode, Route, Session};
use crate::app::controls::{Choice, Chooser};
use crate::app::variety::{Variety, arrangement_name};
use crate::app::words;
use crate::sudoku::{Arrangement, Kind, Rule, Rules};
use crate::ui::{Body, Icon, Item, Menu, Screen};

/// The sizes that the size item goes through.
const SIZES: [usize; 9] = [9, 4, 5, 6, 7, 8, 10, 12, 16];

pub struct Mixing {
    variety: Variety,
    chooser: Chooser,
}

#[derive(Clone, Copy)]
enum Line {
    Size,
    Rule(Rule),
    Grids,
    AllMarks,
    Letters,
    Done,
}

impl Mixing {
    pub fn new(session: &Session) -> Self {
        Self { variety: session.variety, chooser: Chooser::default() }
    }

    /// Only what goes with the size is offered.
    fn lines(&self) -> Vec<Line> {
        let size = self.variety.kind.size;
        let rules = Rule::all().filter(|&rule| rule != Rule::Overlap && is_optional(rule, size)).map(Line::Rule);
        let of_nine = [Line::Grids, Line::Letters].into_iter().filter(|_| size == 9);
        [Line::Size].into_iter().chain(rules).chain([Line::AllMarks]).chain(of_nine).chain([Line::Done]).collect()
    }

    fn change(&mut self, line: Line) {
        let Variety { kind, all_marks_given, arrangement, lettered } = &mut self.variety;
        match line {
            Line::Size => {
                let size = SIZES.into_iter().skip_while(|&size| size != kind.size).nth(1).unwrap_or(SIZES[0]);
                let is_kept = |&rule: &Rule| is_optional(rule, kind.size) && is_optional(rule, size);
                let added = kind.added.with(Rule::Overlap, false).iter().filter(is_kept).collect();
                *kind = Kind { size, added };
                *kind = kind.set(Rule::Jigsaw, kind.has(Rule::Jigsaw) || Rules::plain(size).is_err());
                (*arrangement, *lettered) = (None, false);
            }
            Line::Rule(rule) => *kind = kind.set(rule, !kind.has(rule)),
            Line::Grids => {
                let choices = [None].into_iter().chain(Arrangement::ALL.map(Some));
                *arrangement = choices.skip_while(|choice| choice != arrangement).nth(1).flatten();
                *kind = kind.set(Rule::Overlap, arrangement.is_some());
            }
            Line::AllMarks => *all_marks_given = !*all_marks_given,
            Line::Letters => *lettered = !*lettered,
            Line::Done => {}
        }
    }

    fn item(&self, line: Line, session: &Session) -> Item {
        let (Variety { kind, all_marks_given, arrangement, lettered }, language) =
            (self.variety, session.settings.language);
        let item = |icon, id: &str| Item::new(icon, session.say(id)).explained(session.say(&format!("{id}-detail")));
        match line {
            Line::Size => Item { value: format!("{0}×{0}", kind.size), ..item(Icon::Grid, "mix-size") },
            Line::Rule(rule) => Item { switch: Some(kind.has(rule)), ..words::rule(rule, language) },
            Line::Grids => {
                let name = arrangement.map(|arrangement| words::capitalised(&arrangement_name(arrangement, language)));
                Item { value: name.unwrap_or_else(|| "1".to_owned()), ..item(Icon::Grid, "mix-grids") }
            }
            Line::AllMarks => Item { switch: Some(all_marks_given), ..item(Icon::Eye, "mix-all-marks") },
            Line::Letters => Item { switch: Some(lettered), ..item(Icon::Pencil, "mix-letters") },
            Line::Done => Item::new(Icon::Tick, session.say("label-done")),
        }
    }
}

/// Whether a puzzle of this size can be made both with and without the rule. One that has no boxes must be a jigsaw.
fn is_optional(rule: Rule, size: usize) -> bool {
    if rule == Rule::Jigsaw {
        return Rules::plain(size).is_ok();
    }
    !rule.is_unmarked() || Rules::usual(size).with_rule(rule.name()).is_ok()
}

impl Mode for Mixing {
    fn input(&mut self, input: Input, session: &mut Session) -> Option<Route> {
        let lines = self.lines();
        match self.chooser.input(input, lines.len(), session.controls)? {
            Choice::Made(index) if index + 1 < lines.len() => self.change(lines[index]),
            Choice::Made(_) | Choice::Cancelled => return Some(Route::LevelsOf(self.variety)),
        }
        None
    }

    fn screen(&self, session: &Session) -> Screen {
        session.choosing(Body::Menu(Menu {
            title: session.say("mix-title"),
            note: String::new(),
            items: self.lines().into_iter().map(|line| self.item(line, session)).collect(),
            selected: self.chooser.selected,
        }))
    }
}

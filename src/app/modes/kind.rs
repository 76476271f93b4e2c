//! Saying which rules a scanned puzzle really has.

use super::{Input, Mode, Route, Session};
use crate::app::controls::{Choice, Chooser};
use crate::app::route::View;
use crate::app::shot::Shot;
use crate::app::words;
use crate::scan::Correction;
use crate::sudoku::{Drawing, Kind, Mark, Rule, Rules};
use crate::ui::{Body, Icon, Item, Menu, Screen};

pub struct ChangingKind {
    shot: Shot,
    drawing: Drawing,
    unknown_rules: bool,
    chooser: Chooser,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Switch {
    Diagonal,
    Windoku,
    Killer,
    Jigsaw,
    TallBoxes,
    /// A rule whose marks the page shows.
    Marks(Rule),
    AllGiven,
    OtherRules,
}

impl ChangingKind {
    pub fn new(shot: Shot) -> Self {
        let (drawing, unknown_rules) = (shot.page().drawing().into_owned(), shot.scan().unknown_rules);
        Self { shot, drawing, unknown_rules, chooser: Chooser::default() }
    }

    /// The grid with plain boxes, wide or tall; `None` if its size has none.
    fn boxes(&self, tall: bool) -> Option<Drawing> {
        let size = self.drawing.size();
        let height = (2..=size.isqrt()).rfind(|&height| size.is_multiple_of(height))?;
        Rules::boxed(size, if tall { height } else { size / height }).ok().as_ref().map(Drawing::of)
    }

    /// Cages, regions and marks can be switched on only as the page showed them.
    fn switches(&self) -> Vec<Switch> {
        let shown = self.shot.drawn().kind();
        let (is_square, has_boxes) = (shown.size.isqrt().pow(2) == shown.size, self.boxes(false).is_some());
        let offered = [
            (Switch::Diagonal, true),
            (Switch::Windoku, is_square),
            (Switch::Killer, shown.has(Rule::Killer)),
            (Switch::Jigsaw, shown.has(Rule::Jigsaw) && has_boxes),
            (Switch::TallBoxes, has_boxes && !is_square),
            (Switch::AllGiven, [Rule::Consecutive, Rule::Kropki, Rule::Xv].into_iter().any(|rule| shown.has(rule))),
            (Switch::OtherRules, self.shot.scan().unknown_rules),
        ];
        let marks = shown.added.iter().filter(|rule| rule.has_marks()).map(Switch::Marks);
        marks.chain(offered.into_iter().filter(|&(_, is_offered)| is_offered).map(|(switch, _)| switch)).collect()
    }

    fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::Diagonal => self.drawing.named.contains(Rule::Diagonal),
            Switch::Windoku => self.drawing.named.contains(Rule::Windoku),
            Switch::Killer => !self.drawing.caged.is_empty(),
            Switch::Jigsaw => self.drawing.kind().has(Rule::Jigsaw),
            Switch::TallBoxes => self.boxes(true).is_some_and(|boxes| boxes.regions == self.drawing.regions),
            Switch::Marks(rule) => self.drawing.named.contains(rule),
            Switch::AllGiven => self.drawing.all_marks_given,
            Switch::OtherRules => self.unknown_rules,
        }
    }

    fn flip(&mut self, switch: Switch) {
        let (on, shown) = (!self.is_on(switch), self.shot.drawn().clone());
        let Drawing { named, regions, .. } = self.drawing;
        match switch {
            Switch::Diagonal => self.drawing.named = self.drawing.named.with(Rule::Diagonal, on),
            Switch::Windoku => self.drawing.named = self.drawing.named.with(Rule::Windoku, on),
            Switch::Killer => {
                let Drawing { caged, cages, sums, .. } = if on { shown } else { shown.uncaged() };
                (self.drawing.caged, self.drawing.cages, self.drawing.sums) = (caged, cages, sums);
            }
            Switch::Marks(rule) => {
                self.drawing.named = named.with(rule, on);
                let is_read = |mark: &Mark| self.drawing.named.iter().any(|rule| rule.reads(mark));
                self.drawing.marks = shown.marks.into_iter().filter(is_read).collect();
            }
            Switch::AllGiven => self.drawing.all_marks_given = on,
            Switch::Jigsaw if on => self.drawing.regions = shown.regions,
            Switch::Jigsaw | Switch::TallBoxes => {
                self.drawing.regions = self.boxes(on).map_or(regions, |boxes| boxes.regions)
            }
            Switch::OtherRules => self.unknown_rules = on,
        }
    }

    fn item(&self, switch: Switch, session: &Session) -> Item {
        let id = match switch {
            Switch::Diagonal => "rules-diagonal",
            Switch::Windoku => "rules-windoku",
            Switch::Killer => "rules-killer",
            Switch::Jigsaw => "rules-jigsaw",
            Switch::TallBoxes => "rules-tall",
            Switch::Marks(rule) => &format!("rules-{}", rule.name()),
            Switch::AllGiven => "rules-all-given",
            Switch::OtherRules => "rules-other",
        };
        let label = match switch {
            Switch::Marks(rule) => words::kind(Kind::CLASSIC.set(rule, true), session.settings.language),
            _ => session.say(id),
        };
        let item = Item::new(Icon::Grid, label).explained(session.say(&format!("{id}-detail")));
        Item { switch: Some(self.is_on(switch)), ..item }
    }

    fn verdict(&self) -> Route {
        let is_same = self.shot.scan().rivals().is_none()
            && self.drawing == *self.shot.page().drawing()
            && self.unknown_rules == self.shot.scan().unknown_rules;
        let correction = Correction::Rules(Box::new(self.drawing.clone()), self.unknown_rules);
        Route::Verdict(if is_same { self.shot.clone() } else { self.shot.corrected(&correction) }, View::First)
    }
}

impl Mode for ChangingKind {
    fn input(&mut self, input: Input, session: &mut Session) -> Option<Route> {
        let switches = self.switches();
        match self.chooser.input(input, switches.len() + 1, session.controls)? {
            Choice::Made(index) if index < switches.len() => self.flip(switches[index]),
            Choice::Made(_) | Choice::Cancelled => return Some(self.verdict()),
        }
        None
    }

    fn screen(&self, session: &Session) -> Screen {
        let switches = self.switches().into_iter().map(|switch| self.item(switch, session));
        session.choosing(Body::Menu(Menu {
            title: session.say("rules-title"),
            note: format!("{0}×{0}", self.drawing.size()),
            items: switches.chain([Item::new(Icon::Tick, session.say("label-done"))]).collect(),
            selected: self.chooser.selected,
        }))
    }

    fn wake_to(&self) -> Route {
        Route::Verdict(self.shot.clone(), View::First).after_sleep()
    }
}

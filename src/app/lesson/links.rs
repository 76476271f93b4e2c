//! Walking a chain or a net, link by link.

use super::sketch::{Sketch, cells_of};
use crate::sudoku::CellSet;
use crate::sudoku::hint::{Candidate, Choice, Claim, Group, Link, Technique};
use crate::ui::{Arrow, ArrowKind, Mark, Tone};

/// More arrows than this hide the board, so the oldest fade away.
const MOST_ARROWS: usize = 10;

/// Between the nearest cells of two groups. Within one cell there is no room for an arrow, and no need.
fn arrow(from: Group, to: Group, kind: ArrowKind, faint: bool) -> Option<Arrow> {
    let ends = from.candidates().flat_map(|from| to.candidates().map(move |to| (from, to)));
    let (from, to) =
        ends.min_by_key(|(a, b)| a.cell.row().abs_diff(b.cell.row()) + a.cell.column().abs_diff(b.cell.column()))?;
    (from.cell != to.cell).then_some(Arrow { from, to, kind, faint })
}

fn arrows(link: &Link, faint: bool) -> Vec<Arrow> {
    let causes = link.lost.iter().filter_map(|loss| arrow(loss.by?, loss.group, ArrowKind::RulesOut, faint));
    let forced = match (&link.lost[..], link.claim) {
        ([only], Claim::Force(group, _)) => arrow(only.group, group, ArrowKind::Forces, faint),
        _ => None,
    };
    causes.chain(forced).collect()
}

/// The cells of what a link loses and of what it claims.
fn cells(link: &Link) -> CellSet {
    let groups = link.lost.iter().map(|loss| loss.group).chain(link.claim.group());
    groups.fold(CellSet::EMPTY, |cells, group| cells | group.cells)
}

impl Sketch<'_> {
    /// The last of these links, after the others.
    pub fn link(&mut self, links: &[Link]) -> CellSet {
        let Some((last, earlier)) = links.split_last() else { return CellSet::EMPTY };
        self.follow(links);
        let (fresh, faded) = (arrows(last, false), earlier.iter().rev().flat_map(|link| arrows(link, true)));
        // A net's links do not follow on from each other, so only its latest has arrows.
        let room = if self.is_net() { 0 } else { MOST_ARROWS.saturating_sub(fresh.len()) };
        self.board.arrows = faded.take(room).chain(fresh).collect();
        let mut own = cells(last);
        match last.claim.choice() {
            Some(Choice::Unit(_, _, unit)) => self.board.focus(unit.iter()),
            Some(Choice::Sum(_, cage)) => {
                self.board.focus(cage.iter());
                own |= cage & self.position.open();
            }
            _ => {}
        }
        self.board.mark(own.iter(), if last.claim.group().is_some() { Mark::Pattern } else { Mark::Struck });
        own
    }

    /// What the links come to: a chain whole, with its ends; otherwise the candidate in question.
    pub fn summary(&mut self) -> CellSet {
        let step = self.step;
        let subject = if let Some([first, last]) = self.ends() {
            let links = &step.branches[0];
            let nodes = links.iter().flat_map(|link| link.lost.iter().map(|loss| loss.group).chain(link.claim.group()));
            self.tone(nodes.flat_map(Group::candidates), Tone::Key);
            self.tone([first, last].into_iter().flat_map(Group::candidates), Tone::Second);
            self.board.arrows = links.iter().flat_map(|link| arrows(link, false)).collect();
            self.board.mark(step.pattern.iter(), Mark::Pattern);
            if step.technique == Technique::Loop {
                self.board.arrows.extend(arrow(last, first, ArrowKind::RulesOut, false));
            }
            first.cells | last.cells
        } else {
            self.tone(step.remove.iter().copied(), Tone::Key);
            cells_of(step.remove.iter().chain(&step.place))
        };
        self.board.mark(subject.iter(), Mark::Contrast);
        subject
    }

    /// Fades a chain, and shows how what it removes clashes with both its ends.
    pub fn clashes_with_the_ends(&mut self) {
        let Some(ends) = self.ends().filter(|_| self.step.technique != Technique::Loop) else { return };
        self.board.arrows.iter_mut().for_each(|arrow| arrow.faint = true);
        let clashes = |end: Group, gone: Candidate| {
            end.digit == gone.digit && self.position.rules().seeing_all(end.cells).contains(gone.cell)
        };
        for &gone in self.step.remove.iter().take(2) {
            let seen_from = ends.into_iter().filter(|&end| clashes(end, gone));
            self.board.arrows.extend(seen_from.filter_map(|end| arrow(end, gone.into(), ArrowKind::RulesOut, false)));
        }
    }

    /// Adds all the branches of a forcing chain, or a net's first. A plain chain is whole already.
    pub fn every_link(&mut self, with_outcome: bool) {
        let step = self.step;
        let count = if self.is_net() { 1 } else { step.branches.len() };
        for links in step.branches.iter().take(if self.ends().is_none() { count } else { 0 }) {
            self.follow(links);
            self.board.arrows.extend(links.iter().flat_map(|link| arrows(link, false)));
            self.tone(step.remove.iter().copied(), if with_outcome { Tone::Gone } else { Tone::Key });
        }
    }

    fn follow(&mut self, links: &[Link]) {
        for link in links {
            self.tone(link.lost.iter().flat_map(|loss| loss.group.candidates()), Tone::False);
            self.tone(link.claim.group().into_iter().flat_map(Group::candidates), Tone::True);
        }
    }

    fn is_net(&self) -> bool {
        self.step.branches.iter().flatten().any(|link| matches!(link.claim, Claim::DeadEnd(_)))
    }

    /// The two ends of a chain, which starts by supposing something false.
    fn ends(&self) -> Option<[Group; 2]> {
        let links = self.step.branches.first()?;
        Some([links.first()?.lost.first()?.group, links.last()?.claim.group()?])
    }
}

//! Narrowing the candidates until no constraint has more to say.

use super::agenda::Agenda;
use super::model::{Model, Overlap};
use crate::sudoku::cell::{LARGEST, SLOTS};
use crate::sudoku::rules::Tables;
use crate::sudoku::{Cell, DigitSet, Rules};

/// Room for a change to each candidate of the largest puzzle, and for each cell once more at the start.
const CHANGES: usize = 2 * LARGEST * LARGEST * LARGEST;

/// What is still possible.
#[derive(Clone)]
pub struct State {
    /// By `Cell::slot`.
    pub candidates: [DigitSet; SLOTS],
    pub groups: Vec<Prospect>,
}

/// What is still possible for a group.
#[derive(Clone, Copy)]
pub struct Prospect {
    /// As bits above its least.
    pub sums: u64,
    /// How many of its cells were open when it was last looked at.
    pub open: u8,
}

/// The state has no solution.
pub struct Conflict;

pub struct Propagator<'a> {
    pub rules: &'a Tables,
    pub model: &'a Model,
    pub state: State,
    pub agenda: Agenda,
    /// The first `pending` are the cells whose change has yet to be passed on. Each candidate can go only once.
    changed: [Cell; CHANGES],
    pending: usize,
    /// The constraint looked at last, which is the one to blame for a conflict.
    pub latest: Option<usize>,
    /// The cell that was left with no candidate, if that is what the last conflict was.
    pub emptied: Option<Cell>,
    pub steps: u64,
}

impl<'a> Propagator<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        let model = rules.model();
        let candidates = [DigitSet::up_to(rules.size()); SLOTS];
        let state = State {
            candidates,
            groups: model.groups.iter().map(|group| Prospect { sums: group.sums, open: 0 }).collect(),
        };
        let mut agenda = Agenda::default();
        (0..model.constraints()).for_each(|constraint| agenda.add(constraint));
        let changed = [Cell::default(); CHANGES];
        let mut propagator =
            Self { rules, model, state, agenda, changed, pending: 0, latest: None, emptied: None, steps: 0 };
        for &cell in model.places.iter().filter(|&&cell| model.links.related(cell).len() > 0) {
            propagator.changed[propagator.pending] = cell;
            propagator.pending += 1;
        }
        for limit in rules.allowed() {
            limit.cells.iter().for_each(|cell| propagator.keep(cell, limit.digits));
        }
        propagator
    }

    /// Goes back to a state that was fully propagated.
    pub fn restore(&mut self, state: &State) {
        self.state.candidates[..self.model.slots].copy_from_slice(&state.candidates[..self.model.slots]);
        self.state.groups.copy_from_slice(&state.groups);
        (self.agenda, self.latest, self.emptied) = (Agenda::default(), None, None);
        self.pending = 0;
    }

    #[inline]
    pub fn candidates(&self, place: Cell) -> DigitSet {
        self.state.candidates[place.slot()]
    }

    /// Takes these values from a cell's candidates. It does not branch: no processor can predict whether they are there.
    #[inline]
    pub fn remove(&mut self, place: Cell, values: DigitSet) {
        let before = self.candidates(place);
        self.state.candidates[place.slot()] = before - values;
        self.changed[self.pending % CHANGES] = place;
        self.pending += usize::from(!(before & values).is_empty());
    }

    /// Takes all other values from a cell's candidates.
    #[inline]
    pub fn keep(&mut self, place: Cell, values: DigitSet) {
        self.remove(place, DigitSet::ALL - values);
    }

    pub fn propagate(&mut self) -> Result<(), Conflict> {
        let model = self.model;
        self.pass_on()?;
        loop {
            while let Some(bit) = self.agenda.next_from(self.latest.map_or(0, |latest| latest % Agenda::CAPACITY + 1)) {
                if bit + Agenda::CAPACITY < model.constraints() {
                    self.agenda.remove(bit);
                    for constraint in (bit..model.constraints()).step_by(Agenda::CAPACITY) {
                        self.look_at(constraint)?;
                    }
                } else if !self.look_at(bit)? {
                    // A constraint has little to add to its own conclusions, unless they settle a cell.
                    self.agenda.remove(bit);
                }
            }
            self.steps += model.overlaps.len() as u64;
            model.overlaps.iter().for_each(|overlap| self.overlap(overlap));
            if self.pending == 0 {
                return Ok(());
            }
            self.pass_on()?;
        }
    }

    /// Applies one constraint. Returns whether that settled any cell.
    #[inline(always)]
    fn look_at(&mut self, constraint: usize) -> Result<bool, Conflict> {
        let model = self.model;
        let (groups, equations) = (model.units.len(), model.units.len() + model.groups.len());
        (self.latest, self.steps) = (Some(constraint), self.steps + 1);
        match constraint {
            _ if constraint < groups => self.unit(&model.units[constraint])?,
            _ if constraint < equations => self.group(constraint - groups)?,
            _ => self.equation(&model.equations[constraint - equations])?,
        }
        self.pass_on()
    }

    /// Puts the changed cells' constraints on the agenda, narrows the cells that are related to them, and takes a
    /// settled cell's digit from its peers. Returns whether any cell was settled.
    #[inline]
    fn pass_on(&mut self) -> Result<bool, Conflict> {
        let (model, mut agenda, mut any) = (self.model, self.agenda, false);
        while self.pending > 0 {
            self.pending -= 1;
            let cell = self.changed[self.pending % CHANGES];
            let candidates = self.candidates(cell);
            agenda.merge(&model.watchers[cell.slot()]);
            if !candidates.has_several() {
                if candidates.is_empty() {
                    self.emptied = Some(cell);
                    return Err(Conflict);
                }
                model.peers[cell.slot()].iter().for_each(|&peer| self.remove(peer, candidates));
                any = true;
            }
            if !model.links.is_empty() {
                let narrowed = model.links.allowed_by(cell, candidates);
                self.steps += u64::from(narrowed.len() > 0);
                narrowed.for_each(|(other, digits)| self.keep(other, digits));
            }
        }
        self.agenda = agenda;
        Ok(any)
    }

    /// Hidden singles.
    fn unit(&mut self, places: &[Cell]) -> Result<(), Conflict> {
        let (mut once, mut twice, mut open) = (DigitSet::EMPTY, DigitSet::EMPTY, DigitSet::EMPTY);
        for &place in places {
            let candidates = self.candidates(place);
            twice |= once & candidates;
            once |= candidates;
            open |= DigitSet(candidates.0 * u16::from(candidates.has_several()));
        }
        if once != DigitSet::up_to(places.len()) {
            return Err(Conflict);
        }
        let hidden = open - twice;
        for &place in places.iter().take_while(|_| !hidden.is_empty()) {
            match self.candidates(place) & hidden {
                DigitSet::EMPTY => {}
                values if values.has_several() => return Err(Conflict),
                value => self.keep(place, value),
            }
        }
        Ok(())
    }

    /// Locked candidates.
    fn overlap(&mut self, rests: &Overlap) {
        let union = |places: &[Cell]| places.iter().fold(DigitSet::EMPTY, |all, &place| all | self.candidates(place));
        let (first, second) = (union(&rests[0]), union(&rests[1]));
        if first != second {
            rests.iter().flatten().for_each(|&place| self.keep(place, first & second));
        }
    }
}

//! Hints, revealed a stage at a time.

use std::sync::Arc;
use std::time::Duration;

use super::{Input, Mode, Route, Session};
use crate::app::lesson::{self, Pace, Progress, Stage};
use crate::app::route::{View, Walk};
use crate::app::shot::Shot;
use crate::app::{Effect, Job, JobId, Outcome, words};
use crate::scan::Glyphs;
use crate::sudoku::Level;
use crate::sudoku::game::Game;
use crate::sudoku::hint::{Position, Step};
use crate::ui::{Board, Body, Caption, Icon, Message, Part, Screen};

/// How often the dots move while a hint is sought.
const PULSE: Duration = Duration::from_millis(250);
/// From this many links on, a hold skips the rest of them.
const LONG_WALK: usize = 5;
/// On a way of more steps than this, those between the first and the last each get one screen.
const SHORT_WAY: usize = 3;

pub struct Hinting {
    /// As it stands before the first of `steps`.
    game: Game,
    glyphs: Option<Arc<Glyphs>>,
    /// The scan being hinted at, and how it stood; `None` in a game on the device.
    page: Option<(Shot, Position)>,
    /// The way to the next digit. Empty while that is sought, and when the puzzle is finished.
    steps: Vec<Step>,
    /// How many steps of that way have been taken.
    taken: usize,
    stage: Stage,
    /// Where to go on leaving and at the end, if the steps were given, and are not to change any game or page.
    aside: Option<(Route, Route)>,
    /// Which of the parts that the stage speaks of is on show, in a large grid.
    part: usize,
    /// The job that seeks the steps, and when the dots move next.
    seeking: Option<(JobId, Duration)>,
}

impl Hinting {
    pub fn in_game(mut game: Game, session: &mut Session) -> Self {
        game.accept_help();
        let progress = session.tutor.game.take();
        Self::new(game, None, progress, session)
    }

    pub fn on_page(shot: Shot, scanned: Position, session: &mut Session) -> Self {
        let game = Game::of_level(session.tutor.resumed(scanned.clone()), Level::Easy);
        let progress = session.tutor.page.take().map(|(_, progress)| progress);
        Self::new(game, Some((shot, scanned)), progress, session)
    }

    pub fn aside(walk: Walk, session: &Session) -> Self {
        let Walk { position, steps, glyphs, opening, left, done } = walk;
        let (game, aside) = (Game::of_level(position, Level::Easy), Some((left, done)));
        let mut hinting =
            Self { game, glyphs, page: None, steps, taken: 0, stage: Stage::Why, aside, part: 0, seeking: None };
        hinting.stage = opening.unwrap_or_else(|| hinting.opening(session));
        hinting
    }

    fn new(game: Game, page: Option<(Shot, Position)>, progress: Option<Progress>, session: &mut Session) -> Self {
        let progress = progress.filter(|progress| progress.position == *game.position());
        let (steps, taken, stage) = progress.map_or((Vec::new(), 0, Stage::Where), |it| (it.steps, it.taken, it.stage));
        let glyphs = page.as_ref().map_or_else(|| session.glyphs_of(&game), |(shot, _)| shot.glyphs());
        let mut hinting = Self { game, glyphs, page, steps, taken, stage, aside: None, part: 0, seeking: None };
        hinting.seek(session);
        hinting
    }

    /// Finds more steps if none are left: at once if that is quick, and else on the worker.
    fn seek(&mut self, session: &mut Session) {
        if self.steps.is_empty() {
            let position = self.game.position().written_in(words::symbols(self.game.clues(), self.glyphs.as_deref()));
            match position.quick_steps() {
                Some(steps) => self.steps = steps,
                None => {
                    let job = session.start(Job::Hint(Box::new(position)));
                    self.seeking = Some((job, session.now + PULSE));
                }
            }
        }
    }

    /// Carries the step out, if its answer has been shown.
    fn settle(&mut self, session: &Session) {
        if matches!(self.stage, Stage::Answer | Stage::Point) {
            self.game.apply(&self.steps.remove(0));
            self.taken = if self.steps.is_empty() { 0 } else { self.taken + 1 };
            (self.stage, self.part) = (self.opening(session), 0);
        }
    }

    fn exit(&mut self, session: &Session) -> Route {
        self.settle(session);
        match (&self.aside, &self.page) {
            (Some((left, _)), _) => left.clone(),
            (_, Some((shot, _))) => Route::Options(shot.clone()),
            _ => Route::resume(&self.game),
        }
    }

    fn pace(&self) -> Pace {
        let is_short = self.taken + self.steps.len() <= SHORT_WAY;
        match self.aside {
            None if is_short || self.taken == 0 => Pace::Gradual,
            _ if is_short || self.steps.len() == 1 => Pace::Plain,
            _ => Pace::Brisk,
        }
    }

    /// The stages of the step in hand. A lesson is passed over once it has been shown, and among steps that come briskly.
    fn stages(&self, step: &Step, session: &Session) -> Vec<Stage> {
        let mut stages = lesson::stages(self.game.position(), step, self.pace());
        let is_due = |stage| match stage {
            Stage::Glossary | Stage::Lesson if self.aside.is_some() => false,
            Stage::Lesson if self.pace() == Pace::Brisk => false,
            _ => session.tutor.is_due(step.technique, stage),
        };
        stages.retain(|&stage| stage == self.stage || is_due(stage));
        stages
    }

    /// The stage on which the step in hand opens.
    fn opening(&self, session: &Session) -> Stage {
        self.steps.first().and_then(|step| self.stages(step, session).first().copied()).unwrap_or(Stage::Where)
    }

    /// The board, and the parts of a large grid that it speaks of.
    fn board(&self, step: &Step, session: &Session) -> (Board, Vec<Part>) {
        let (board, parts) = lesson::board(self.game.position(), step, self.stage, session.settings.language);
        (board, if self.stage == Stage::Glossary { Vec::new() } else { parts })
    }

    /// Which link is on show, from 1, and how many there are.
    fn walk(&self, step: &Step) -> Option<(usize, usize)> {
        let Stage::Link(branch, link) = self.stage else { return None };
        let before = |count| step.branches.iter().take(count).map(Vec::len).sum::<usize>();
        Some((before(branch) + link + 1, before(usize::MAX)))
    }

    fn can_skip(&self, step: &Step) -> bool {
        self.walk(step).is_some_and(|(_, links)| links >= LONG_WALK)
    }

    /// The stage after this one, or before it.
    fn neighbour(&self, step: &Step, forward: bool, session: &Session) -> Option<Stage> {
        let stages = self.stages(step, session);
        let at = stages.iter().position(|&stage| stage == self.stage)?;
        stages.get(at.checked_add_signed(if forward { 1 } else { -1 })?).copied()
    }

    /// While a hint is sought, and when there is none left.
    fn without_a_step(&self, session: &Session) -> Screen {
        let (icon, title, press, hold) = match self.seeking {
            Some(_) => (Icon::Bulb, "hint-seeking", "hint-wait", "label-done"),
            None => (Icon::Tick, "hint-finished", "label-camera", "label-more"),
        };
        let caption = Caption::Headline(Message::new(icon, session.say(title), ""));
        let mut board = Board::of(self.game.puzzle(), self.game.entries(), caption);
        if let Some((_, next)) = self.seeking {
            board.status = "•".repeat(1 + (next.as_millis() / PULSE.as_millis() % 3) as usize);
        }
        session.labelled(Body::Board(Box::new(board)), press, hold)
    }
}

impl Mode for Hinting {
    fn input(&mut self, input: Input, session: &mut Session) -> Option<Route> {
        let forward = matches!(input, Input::Press | Input::Right | Input::Down);
        let step = match (self.steps.first(), input, &self.page) {
            (_, Input::Back, Some((shot, _))) => {
                let verdict = Route::Verdict(shot.clone(), View::First);
                self.settle(session);
                return Some(verdict);
            }
            (None, ..) if forward && self.seeking.is_some() => return None,
            (None, Input::Press, Some(_)) => return Some(Route::Viewfinder),
            (Some(step), Input::Hold, _) if self.can_skip(step) => {
                (self.stage, self.part) =
                    (if self.stages(step, session).contains(&Stage::Why) { Stage::Why } else { Stage::Point }, 0);
                return None;
            }
            (None, ..) | (_, Input::Hold | Input::Back, _) => return Some(self.exit(session)),
            (Some(step), ..) => step,
        };
        if forward && self.part + 1 < self.board(step, session).1.len() {
            self.part += 1;
            return None;
        }
        match self.neighbour(step, forward, session) {
            Some(stage) => (self.stage, self.part) = (stage, 0),
            None if !forward => return Some(self.exit(session)),
            None => {
                self.settle(session);
                if let Some((_, done)) = &self.aside {
                    return self.steps.is_empty().then(|| done.clone());
                }
                if self.page.is_none() {
                    session.keep(&self.game);
                    if self.game.is_won() {
                        return Some(self.exit(session));
                    }
                }
                self.seek(session);
            }
        }
        if let Some(step) = self.steps.first() {
            session.tutor.teach(step.technique, self.stage);
        }
        None
    }

    fn glyphs(&self) -> Option<Arc<Glyphs>> {
        self.glyphs.clone()
    }

    fn screen(&self, session: &Session) -> Screen {
        let Some(step) = self.steps.first() else { return self.without_a_step(session) };
        if self.stage == Stage::Glossary {
            return session.labelled(
                Body::Message(lesson::glossary(session.settings.language)),
                "hint-go-on",
                "label-done",
            );
        }
        let (mut board, parts) = self.board(step, session);
        board.part = parts.get(self.part).copied();
        let of_steps = Some((self.taken + 1, self.taken + self.steps.len())).filter(|&(_, all)| all > SHORT_WAY);
        board.status = self.walk(step).or(of_steps).map(|(at, all)| format!("{at}/{all}")).unwrap_or_default();
        let press = match self.stage {
            _ if self.part + 1 < parts.len() => "hint-next-part",
            Stage::Where => "hint-explain",
            Stage::Glossary | Stage::Lesson | Stage::Lead | Stage::Link(..) | Stage::Point => "hint-go-on",
            Stage::Answer if self.aside.is_some() => "hint-go-on",
            Stage::Why => "hint-reveal",
            Stage::Answer => "hint-next",
        };
        let hold = if self.can_skip(step) { "label-skip" } else { "label-done" };
        session.labelled(Body::Board(Box::new(board)), press, hold)
    }

    fn tick(&mut self, session: &mut Session) -> Option<Route> {
        if let Some((_, next)) = self.seeking.as_mut().filter(|(_, next)| session.now >= *next) {
            *next = session.now + PULSE;
        }
        None
    }

    fn next_tick(&self) -> Option<Duration> {
        self.seeking.map(|(_, next)| next)
    }

    fn done(&mut self, job: JobId, outcome: Outcome, session: &mut Session) -> Option<Route> {
        self.seeking.take_if(|(own, _)| *own == job)?;
        let Outcome::Hint(steps) = outcome else {
            let (title, text) = (session.say("hint-failed"), session.say("job-gave-nothing"));
            return Some(Route::Read(Message::new(Icon::Warning, title, text), Box::new(self.exit(session))));
        };
        self.steps = steps;
        None
    }

    fn busy(&self) -> bool {
        self.seeking.is_some()
    }

    fn leave(&mut self, session: &mut Session) {
        if let Some((job, _)) = self.seeking.take() {
            session.ask(Effect::Cancel(job));
        }
        let progress = Progress {
            position: self.game.position().clone(),
            steps: self.steps.clone(),
            taken: self.taken,
            stage: self.stage,
        };
        match &self.page {
            _ if self.aside.is_some() => {}
            Some((_, scanned)) => session.tutor.page = Some((scanned.clone(), progress)),
            None => {
                session.tutor.game = Some(progress);
                session.keep(&self.game);
            }
        }
    }

    fn wake_to(&self) -> Route {
        if let Some((left, _)) = &self.aside {
            return left.after_sleep();
        }
        match &self.page {
            Some((shot, _)) => Route::ScanHints(shot.without_picture()),
            None => Route::GameHints(Box::new(self.game.clone())),
        }
    }
}

//! Aiming, and capturing by button or by itself.

use std::sync::Arc;
use std::time::Duration;

use super::{Input, Mode, Route, Session};
use crate::app::route::View;
use crate::app::shot::{Likeness, Shot};
use crate::app::words::{self, Notice};
use crate::app::{Count, Effect, Job, JobId, Outcome, Part, refusal};
use crate::language::Phrase;
use crate::scan::{Aim, Scan, Verdict};
use crate::ui::{Body, Icon, Photo, Screen, Viewfinder};
use crate::vision::Frame;

/// How long a press waits for a frame: a camera may still be starting, unless it is known to be broken.
const FRAME_WAIT: Duration = Duration::from_secs(10);
const FRAME_WAIT_AFTER_FAULT: Duration = Duration::from_secs(3);
/// Advice stays up at least this long, so that it can be read.
const ADVICE_DWELL: Duration = Duration::from_millis(400);
/// After this long out of view, the last puzzle counts as new again.
const ABSENCE: Duration = Duration::from_millis(1500);
/// Reading finds grids that aiming misses, so it is also tried on one in this many frames without an outline.
const BLIND_READ_EVERY: u32 = 8;
/// A verdict that blames the puzzle is shown only after this many readings in a row agree.
const READINGS_TO_BLAME: u32 = 3;

/// A frame, and when it was taken.
#[derive(Clone)]
struct Timed(Arc<Frame>, Duration);

/// A scan asked for with the button. It starts as the button goes down, and is dropped if that becomes a hold.
struct Request {
    pressed: Duration,
    /// Whether the button has come up again as a press. Until then nothing shows.
    released: bool,
    deadline: Duration,
    /// `None` until a frame from after the press has come.
    job: Option<(JobId, Arc<Frame>)>,
    outcome: Option<Outcome>,
}

impl Request {
    fn new(now: Duration) -> Self {
        Self { pressed: now, released: false, deadline: now + FRAME_WAIT, job: None, outcome: None }
    }

    fn verdict(self, session: &mut Session) -> Option<Route> {
        match self.outcome? {
            Outcome::Scan(scan) => Some(show(scan, self.job?.1, self.pressed, true, session)),
            Outcome::Failed(reason) => Some(Route::Tell(session.tell(&scanner_failed(&reason)))),
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct Aiming {
    newest: Option<Timed>,
    /// Whether `newest` has yet to be aimed at.
    fresh: bool,
    /// The viewfinder's own job, and its frame.
    looking: Option<(JobId, Timed)>,
    aim: Aim,
    advised_at: Option<Duration>,
    /// Since when there has been no grid in view, and for how many frames.
    absent: Option<(Duration, u32)>,
    /// Whether the puzzle in view is the one just left.
    seen_before: bool,
    /// A page that seems faulty, and how many readings in a row have said so.
    suspect: (Option<Likeness>, u32),
    /// Why the viewfinder's own last job failed.
    trouble: Option<String>,
    request: Option<Request>,
}

impl Aiming {
    pub fn new(session: &mut Session) -> Self {
        session.ask(Effect::Forget);
        Self::default()
    }

    fn look(&mut self, session: &mut Session) {
        if let (true, None, None, Some(newest)) = (self.fresh, &self.looking, &self.request, &self.newest) {
            self.looking = Some((session.start(Job::Aim(newest.0.clone())), newest.clone()));
            self.fresh = false;
        }
    }

    /// Opens a request. The viewfinder's own job could not answer it, and would only keep its scan waiting.
    fn ask(&mut self, session: &mut Session) {
        self.leave(session);
        self.request = Some(Request::new(session.now));
    }

    /// Starts the request's scan, once there is a frame from after the press.
    fn scan(&mut self, session: &mut Session) {
        if let (Some(request), Some(Timed(frame, taken))) = (&mut self.request, &self.newest)
            && request.job.is_none()
            && *taken >= request.pressed
        {
            request.job = Some((session.start(Job::Scan(frame.clone())), frame.clone()));
        }
    }

    fn cancel(&mut self, session: &mut Session) {
        if let Some((job, _)) = self.request.take().and_then(|request| request.job) {
            session.ask(Effect::Cancel(job));
        }
    }

    fn aimed(&mut self, aim: Aim, frame: Timed, session: &mut Session) {
        let now = session.now;
        if aim.advice != self.aim.advice && self.advised_at.is_none_or(|at| now >= at + ADVICE_DWELL) {
            (self.aim.advice, self.advised_at) = (aim.advice, Some(now));
        }
        self.aim.outline = aim.outline;
        self.absent =
            self.aim.outline.is_empty().then(|| self.absent.map_or((now, 1), |(since, n)| (since, n.wrapping_add(1))));
        // A blind reading has had its chance to see the puzzle before the puzzle counts as gone.
        if self.absent.is_some_and(|(since, frames)| now >= since + ABSENCE && frames > BLIND_READ_EVERY) {
            (session.last_puzzle, self.seen_before) = (None, false);
        }
        let worth_reading = self.absent.is_none_or(|(_, frames)| frames.is_multiple_of(BLIND_READ_EVERY));
        if session.settings.auto_capture && worth_reading {
            self.looking = Some((session.start(Job::Watch(frame.0.clone())), frame));
        }
    }

    /// Whether a reading of the live picture is worth showing unasked.
    fn captures(&mut self, scan: &Scan, session: &Session) -> bool {
        let (suspect, count) = std::mem::take(&mut self.suspect);
        let Some(page) = scan.reading().map(Likeness::of) else { return false };
        self.absent = None;
        self.seen_before = session.last_puzzle.as_ref().is_some_and(|last| last.is_like(&page));
        let confident = match scan.verdict() {
            Verdict::Solved(_) => true,
            Verdict::NoSolution(_) | Verdict::ManySolutions(_) => {
                let count = if suspect.as_ref() == Some(&page) { count.saturating_add(1) } else { 1 };
                self.suspect = (Some(page), count);
                self.suspect.1 >= READINGS_TO_BLAME
            }
            Verdict::Unsure | Verdict::GaveUp | Verdict::NoGrid => false,
        };
        confident && !self.seen_before
    }

    fn advice(&self, session: &Session) -> (Icon, Phrase) {
        let (icon, id) = match self.aim.advice {
            _ if self.newest.is_none() => (Icon::Camera, "aim-starting"),
            _ if self.busy() => (Icon::Eye, "aim-reading"),
            Some(advice) => return (Icon::Warning, words::advice(advice)),
            None if self.aim.outline.is_empty() => (Icon::Grid, "aim-point"),
            None if self.seen_before => (Icon::Tick, "aim-again"),
            None if session.settings.auto_capture => (Icon::Tick, "aim-still"),
            None => (Icon::Tick, "aim-press"),
        };
        (icon, Phrase::new(id))
    }

    fn banner(&self, session: &Session) -> Option<Notice> {
        session.fault(Part::Panel).cloned().or_else(|| self.trouble.as_deref().map(scanner_failed))
    }
}

/// Reports a scan and goes to its verdict. `since` is the press, or the frame of an automatic capture.
fn show(scan: Box<Scan>, frame: Arc<Frame>, since: Duration, pressed: bool, session: &mut Session) -> Route {
    session.notice = None;
    session.count(&[Count::Scans, Count::of(scan.verdict())]);
    let elapsed = session.now.saturating_sub(since);
    session.ask(Effect::Report { scan: scan.clone(), frame: frame.clone(), elapsed, pressed });
    let no_grid = refusal::without_grid(&scan);
    match Shot::new(*scan, Some(frame)) {
        Some(shot) if pressed => Route::Verdict(shot, View::First),
        Some(shot) => Route::Captured(shot),
        None => Route::Tell(session.tell(&no_grid)),
    }
}

fn scanner_failed(reason: &str) -> Notice {
    Notice::warning("job-scan-failed", Phrase::new("job-try-again").with("reason", reason))
}

impl Mode for Aiming {
    fn button_down(&mut self, session: &mut Session) {
        if !self.busy() {
            self.ask(session);
            self.scan(session);
        }
    }

    fn input(&mut self, input: Input, session: &mut Session) -> Option<Route> {
        match input {
            Input::Press if self.busy() => {}
            Input::Press => {
                let wait = if session.fault(Part::Camera).is_some() { FRAME_WAIT_AFTER_FAULT } else { FRAME_WAIT };
                if self.request.is_none() {
                    self.ask(session);
                }
                let request = self.request.as_mut()?;
                (request.released, request.deadline) = (true, session.now + wait);
            }
            // Backing out again and again has to end somewhere.
            Input::Back => self.cancel(session),
            _ => return Some(Route::MainMenu),
        }
        None
    }

    fn screen(&self, session: &Session) -> Screen {
        if let Some(fault) = session.fault(Part::Camera).or(session.fault(Part::Scanner)) {
            let press = if self.busy() { "label-trying" } else { "label-retry" };
            return session.labelled(Body::Message(session.tell(fault)), press, "label-menu");
        }
        // The picture stands still from the scanned frame on, which also keeps the panel's bus free for the verdict.
        let scanning = self.request.as_ref().and_then(|request| request.job.as_ref());
        let photo =
            scanning.map(|(_, frame)| frame).or(self.newest.as_ref().map(|newest| &newest.0)).cloned().map(Photo);
        let (icon, advice) = self.advice(session);
        let warning = session.device.low_power.then(|| session.say("aim-low-power"));
        let view =
            Viewfinder { photo, outline: self.aim.outline.clone(), icon, advice: session.phrase(advice), warning };
        let banner = self.banner(session).map(|notice| session.tell(&notice));
        Screen { banner, ..session.labelled(Body::Viewfinder(view), "label-scan", "label-menu") }
    }

    fn tick(&mut self, session: &mut Session) -> Option<Route> {
        if session.fault(Part::Camera).is_some() {
            (self.newest, self.aim) = (None, Aim::default());
        }
        if self.next_tick().is_some_and(|deadline| session.now >= deadline) {
            if self.busy() && session.fault(Part::Camera).is_none() {
                session.set_fault(Part::Camera, Phrase::new("problem-camera-silent"), Phrase::new("remedy-cable"));
            }
            self.cancel(session);
        }
        self.request.take_if(|request| request.released && request.outcome.is_some())?.verdict(session)
    }

    fn next_tick(&self) -> Option<Duration> {
        self.request.as_ref().filter(|request| request.job.is_none() || !request.released).map(|it| it.deadline)
    }

    fn frame(&mut self, frame: Arc<Frame>, taken: Duration, session: &mut Session) {
        (self.newest, self.fresh) = (Some(Timed(frame, taken)), true);
        self.scan(session);
        self.look(session);
    }

    fn done(&mut self, job: JobId, outcome: Outcome, session: &mut Session) -> Option<Route> {
        if let Some(request) = self.request.as_mut().filter(|it| it.job.as_ref().is_some_and(|(id, _)| *id == job)) {
            if let (Outcome::Scan(scan), Some((_, frame)), false) = (&outcome, &request.job, request.released) {
                session.ask(Effect::Prepare { scan: scan.clone(), frame: frame.clone() });
            }
            request.outcome = Some(outcome);
            return None;
        }
        let (_, frame) = self.looking.take_if(|(id, _)| *id == job)?;
        match outcome {
            Outcome::Aim(aim) => {
                self.aimed(aim, frame, session);
                // If a reading follows, it may be the one that keeps failing.
                self.trouble.take_if(|_| self.looking.is_none());
            }
            Outcome::Scan(scan) if self.captures(&scan, session) => {
                return Some(show(scan, frame.0, frame.1, false, session));
            }
            Outcome::Scan(_)
            | Outcome::Puzzle(_)
            | Outcome::Hint(_)
            | Outcome::Explanation(_)
            | Outcome::Examples(_) => self.trouble = None,
            Outcome::Failed(reason) => self.trouble = Some(reason),
        }
        self.look(session);
        None
    }

    fn busy(&self) -> bool {
        self.request.as_ref().is_some_and(|request| request.released)
    }

    fn leave(&mut self, session: &mut Session) {
        self.cancel(session);
        if let Some((job, _)) = self.looking.take() {
            session.ask(Effect::Cancel(job));
        }
    }
}

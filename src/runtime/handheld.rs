//! The loop: messages become events, effects are carried out, and the screen is drawn.

use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::buttons::ButtonWatch;
use super::checkup::{self, Checkup};
use super::chores::{Chore, Chores};
use super::display::Display;
use super::feed::Feed;
use super::health::Health;
use super::message::Message;
use super::worker::Worker;
use super::{Options, Scanned, Snapshot, Store, Until};
use crate::app::{App, Effect, Event, Job, JobId, Outcome, Part, Stored};
use crate::config::Config;
use crate::hal::{Board, ButtonEvent, HalError};
use crate::scan::Scan;
use crate::ui::{Gesture, Key};

/// The longest sleep of the loop, and so the longest that a stop signal goes unnoticed.
const HEARTBEAT: Duration = Duration::from_millis(100);

type Waiter = (Until, Box<dyn FnOnce(Snapshot) + Send>);

/// The application with its parts. No fault of a part ends it.
pub struct Handheld {
    app: App,
    started: Instant,
    options: Options,
    pub(super) outbox: Sender<Message>,
    inbox: Receiver<Message>,
    waiters: Vec<Waiter>,
    /// The last scan that a press asked for.
    asked: Option<JobId>,
    /// When the capture button was last let go after a press.
    released: Instant,
    /// Scans whose verdict is yet to be drawn, each with the time at which it was reported.
    undrawn: Vec<(Scanned, Instant)>,
    health: Health,
    checkup: Checkup,
    display: Display,
    feed: Feed,
    worker: Worker,
    chores: Chores,
    _buttons: ButtonWatch,
}

impl Handheld {
    /// Starts the threads and loads the saved files. It fails only if a thread cannot be made.
    pub fn start(board: Arc<dyn Board>, config: &Config, options: Options) -> io::Result<Self> {
        let (outbox, inbox) = mpsc::channel();
        let kept = if config.settings.kiosk.enabled { 0 } else { config.storage.keep_failed_scans };
        if kept != config.storage.keep_failed_scans {
            log::warn!("A kiosk keeps no visitor's picture, so keep_failed_scans has no effect.");
        }
        let store = config.storage.state_dir.as_ref().map(|folder| Store::new(folder, kept));
        let mut handheld = Self {
            app: App::new(config.settings.clone(), config.buttons.keys(), options.seed),
            started: Instant::now(),
            waiters: Vec::new(),
            asked: None,
            released: Instant::now(),
            undrawn: Vec::new(),
            health: Health::new(board.clone(), options.timing),
            checkup: Checkup::new(&*board, config),
            display: Display::new(board.clone(), &config.panel, options.timing),
            worker: Worker::start(options.scanner.clone(), options.timing, outbox.clone())?,
            feed: Feed::start(board.clone(), &config.camera, options.timing, outbox.clone())?,
            chores: Chores::start(board.clone(), store.clone(), outbox.clone())?,
            _buttons: ButtonWatch::start(board, &config.buttons, options.timing, outbox.clone())?,
            options,
            outbox,
            inbox,
        };
        for stored in Stored::ALL {
            if let Some(bytes) = store.as_ref().and_then(|store| store.load(stored)) {
                handheld.update(Event::Loaded(stored, bytes));
            }
        }
        if let Some(auto_capture) = handheld.options.auto_capture {
            handheld.app.settings_mut().auto_capture = auto_capture;
        }
        Ok(handheld)
    }

    /// Runs until the stop flag is raised. Then the panel goes dark, the camera stops, and files
    /// that are still being written are finished.
    pub fn run(mut self) {
        let mut redraw = true;
        while !self.options.stop.load(Ordering::Relaxed) {
            self.keep_time();
            if redraw {
                self.draw();
            }
            self.health.beat();

            let until_tick = self.app.next_tick().map(|tick| tick.saturating_sub(self.started.elapsed()));
            let first = self.inbox.recv_timeout(until_tick.unwrap_or(HEARTBEAT).min(HEARTBEAT)).ok();
            let messages: Vec<_> = first.into_iter().chain(self.inbox.try_iter()).collect();
            // A new outline waits for the next frame, or every frame would be drawn twice.
            redraw = !matches!(messages[..], [Message::Done(_, Outcome::Aim(_))]);
            messages.into_iter().for_each(|message| self.receive(message));
        }
        self.health.stopping();
    }

    fn keep_time(&mut self) {
        if self.app.next_tick().is_some_and(|tick| tick <= self.started.elapsed()) {
            self.update(Event::Tick);
        }
        if self.health.readings_due() {
            self.health.readings().for_each(|event| self.update(event));
        }
        if let Some(id) = self.worker.overdue() {
            self.failed(id, "the scanner took too long".into(), "job-too-long");
        }
    }

    fn draw(&mut self) {
        if let Some(outcome) = self.display.show(self.app.screen()) {
            self.part(Part::Panel, outcome.err());
        }
        for (mut scanned, reported) in self.undrawn.drain(..) {
            self.display.prepare(None);
            scanned.elapsed += reported.elapsed();
            scanned.after_release = scanned.after_release.map(|time| time + reported.elapsed());
            if let Some(scans) = &self.options.scans {
                // The listener may have gone.
                drop(scans.send(scanned));
            }
        }
        if let Some((findings, report)) = self.checkup.news(self.health.faults()) {
            checkup::publish(self.options.findings_file.as_deref(), &report);
            self.update(Event::Findings(findings));
        }
        for (until, call) in std::mem::take(&mut self.waiters) {
            let holds = match until {
                Until::Drawn => true,
                Until::CameraAnswers => !self.feed.starting(),
                Until::Idle => !self.app.busy() && self.chores.done(),
            };
            if holds {
                let (words, faults) = (self.display.words().to_vec(), self.health.faults().to_vec());
                call(Snapshot { screen: self.app.screen(), words, faults });
            } else {
                self.waiters.push((until, call));
            }
        }
    }

    fn receive(&mut self, message: Message) {
        match message {
            Message::Camera => match self.feed.take() {
                Some(Ok(capture)) => {
                    self.part(Part::Camera, None);
                    let taken = capture.taken.saturating_duration_since(self.started);
                    self.update(Event::Frame { frame: capture.frame, taken });
                }
                Some(Err(error)) => self.part(Part::Camera, Some(error)),
                None => {}
            },
            Message::Button(ButtonEvent::Down(key), moved) => {
                self.update(Event::Down(key, moved.saturating_duration_since(self.started)));
            }
            Message::Button(ButtonEvent::Key(key, gesture), moved) => {
                if (key, gesture) == (Key::Ok, Gesture::Press) && !self.app.busy() {
                    self.released = moved;
                }
                self.update(Event::Key(key, gesture));
            }
            Message::Button(ButtonEvent::Fault(error), _) => self.part(Part::Buttons, Some(error)),
            Message::Button(ButtonEvent::Recovered, _) => self.part(Part::Buttons, None),
            Message::Supply => self.health.readings().for_each(|event| self.update(event)),
            Message::Done(id, outcome) => {
                if self.worker.finished(id) {
                    self.done(id, outcome);
                }
            }
            Message::Chore(outcome) => {
                self.chores.finished();
                outcome.into_iter().for_each(|event| self.update(event));
            }
            Message::Point(source) => self.feed.point(source),
            Message::When(until, call) => self.waiters.push((until, call)),
            Message::Stop => self.options.stop.store(true, Ordering::Relaxed),
        }
    }

    /// Tells the application how a part stands. A fault is told every time, so that it shows again
    /// after a sleep; recovery is told once.
    fn part(&mut self, part: Part, fault: Option<HalError>) {
        let changed = self.health.record(part, fault.as_ref());
        match fault.map(|error| error.phrases()) {
            Some((problem, remedy)) => self.update(Event::Fault { part, problem, remedy }),
            None if changed => self.update(Event::Recovered(part)),
            None => {}
        }
    }

    fn done(&mut self, id: JobId, outcome: Outcome) {
        match outcome {
            Outcome::Failed(cause) => self.failed(id, cause, "job-broke"),
            outcome => self.update(Event::Done(id, outcome)),
        }
    }

    /// The cause goes to the log, and the message named `words` to the screen.
    fn failed(&mut self, id: JobId, cause: String, words: &str) {
        log::error!("{cause}");
        self.checkup.scanner_broke(&cause);
        if self.asked == Some(id) {
            self.publish(Err(cause), Duration::ZERO, false);
        }
        self.update(Event::Done(id, Outcome::Failed(self.app.screen().language.say(words))));
    }

    fn update(&mut self, event: Event) {
        self.checkup.observe(&event);
        for effect in self.app.update(event, self.started.elapsed()) {
            self.carry_out(effect);
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Start(id, job) => {
                if matches!(job, Job::Scan(_)) {
                    self.asked = Some(id);
                }
                self.worker.submit(id, job);
            }
            Effect::Cancel(id) => {
                self.worker.cancel(id);
                self.display.prepare(None);
            }
            Effect::Prepare { scan, frame } => self.display.prepare(self.app.foresee(*scan, frame)),
            Effect::Forget => self.worker.forget(),
            Effect::Report { scan, frame, elapsed, pressed } => {
                log::info!("scanned in {} ms: {}", elapsed.as_millis(), scan.message());
                match scan.solution() {
                    Some(solution) => log::debug!("solution {solution}"),
                    None => self.chores.keep(frame),
                }
                self.publish(Ok(*scan), elapsed, pressed);
            }
            Effect::Save(stored, text) => self.chores.add(Chore::Save(stored, text)),
            Effect::SetAside(stored) => self.chores.add(Chore::SetAside(stored)),
            Effect::PowerOff => self.chores.add(Chore::PowerOff),
            Effect::Camera(true) => self.feed.restart(),
            Effect::Camera(false) => self.feed.stop(),
            Effect::Sleep => {
                log::info!("going to sleep");
                self.display.sleep();
                self.feed.stop();
            }
            Effect::Wake => {
                log::info!("waking up");
                self.feed.restart();
                self.display.wake();
            }
        }
    }

    fn publish(&mut self, outcome: Result<Scan, String>, elapsed: Duration, pressed: bool) {
        let (source, after_release) = (self.feed.source().to_string(), pressed.then(|| self.released.elapsed()));
        self.undrawn.push((Scanned { source, outcome, elapsed, after_release }, Instant::now()));
    }
}

//! The handheld as a state machine. It does no I/O and reads no clock.
//!
//! The runtime's loop: make an [`App`], send [`Event::Loaded`] for each stored file, then pass every event to
//! [`App::update`], carry out the effects, and redraw whenever [`App::screen`] differs from the last one drawn.
//! It waits for the next event no longer than until [`App::next_tick`].

mod controls;
mod event;
mod files;
mod foresight;
mod gauge;
mod kiosk;
mod large_print;
mod lesson;
mod link;
mod modes;
mod refusal;
mod route;
mod session;
mod settings;
mod shot;
#[cfg(test)]
mod tests;
mod variety;
mod words;

use std::time::Duration;

pub use event::{Effect, Event, Finding, Job, JobId, Outcome, Part, Recipe, Stored};
pub use kiosk::{Count, Counts, Kiosk};
pub use lesson::{Examples, Stage, illustration};
pub use link::Link;
pub use settings::Settings;

use crate::language::Phrase;
use crate::ui::{Body, Gesture, Icon, Key, Keys, Message, Screen, stand_ins};
use modes::Mode;
use route::Route;
use session::Session;
use words::Notice;

/// Everything that the handheld knows.
pub struct App {
    session: Session,
    state: State,
    /// When a key was last used or a scan last shown.
    last_use: Duration,
    /// Whether the mode is a kiosk's invitation, during which the camera is off.
    inviting: bool,
    /// The hint whose words have been read in large print.
    read: Option<Message>,
}

enum State {
    Awake(Box<dyn Mode>),
    /// Only modes hold pictures, so a sleeping device has none.
    Asleep {
        wake_to: Box<Route>,
    },
}

impl App {
    /// A handheld at its viewfinder, at time zero. `seed` decides the puzzles that it generates.
    pub fn new(settings: Settings, keys: Keys, seed: u64) -> Self {
        let mut session = Session::new(settings, keys, seed);
        let state = State::Awake(modes::open(Route::Viewfinder, &mut session));
        session.take_effects();
        Self { session, state, last_use: Duration::ZERO, inviting: false, read: None }
    }

    /// The settings in force. A command-line flag that must win over the stored settings is set here after loading.
    pub fn settings_mut(&mut self) -> &mut Settings {
        &mut self.session.settings
    }

    /// Takes in one event. `now` is the time since the start, and never goes back.
    pub fn update(&mut self, event: Event, now: Duration) -> Vec<Effect> {
        self.session.now = now;
        let route = self.handle(event);
        self.go(route);
        if let State::Awake(mode) = &mut self.state {
            let route = mode.tick(&mut self.session);
            self.go(route);
        }
        if self.session.device.gauge.is_due(now) {
            self.go(Some(Route::BatteryEmpty));
        }
        match self.bedtime().filter(|&bedtime| now >= bedtime) {
            Some(_) if self.has_visitor() => self.go(Some(Route::Invite)),
            Some(_) => self.sleep(),
            None => {}
        }
        self.session.take_effects()
    }

    /// What the panel should show. Cheap to make and to compare.
    pub fn screen(&self) -> Screen {
        let State::Awake(mode) = &self.state else { return Screen::unlabelled(Body::Blank) };
        let session = &self.session;
        let mut screen = self.interlude().unwrap_or_else(|| mode.screen(session));
        let Settings { language, large_print, .. } = session.settings;
        let language = if mode.sets_language() && self.countdown().is_none() { screen.language } else { language };
        screen.glyphs = mode.glyphs();
        if let (Body::Board(board), Some(_)) = (&mut screen.body, &screen.glyphs) {
            board.symbols = stand_ins(board.size());
        }
        if large_print {
            large_print::enlarge(&mut screen);
        }
        let urgent = session.fault(Part::Buttons).or(session.notice.as_ref()).map(|notice| session.tell(notice));
        let (low_power, battery) = (session.device.low_power, session.device.gauge.battery);
        Screen { banner: urgent.or(screen.banner), low_power, battery, language, large_print, ..screen }
    }

    /// When an [`Event::Tick`] is next wanted, if ever.
    pub fn next_tick(&self) -> Option<Duration> {
        let mode = if let State::Awake(mode) = &self.state { mode.next_tick() } else { None };
        let warning = self.warning().map(|(start, end)| match self.countdown() {
            Some(seconds) => end - Duration::from_secs(seconds - 1),
            None => start,
        });
        [mode, warning, self.bedtime(), self.session.device.gauge.deadline].into_iter().flatten().min()
    }

    /// Whether something that the person asked for is still pending: a button scan (from the press on, and with a
    /// time limit if no frame comes) or a new puzzle. The viewfinder's own work and animations do not count.
    pub fn busy(&self) -> bool {
        matches!(&self.state, State::Awake(mode) if mode.busy())
    }

    fn handle(&mut self, event: Event) -> Option<Route> {
        let (warned, session) = (self.countdown().is_some(), &mut self.session);
        match (event, &mut self.state) {
            (Event::Key(key, gesture), _) => return self.key(key, gesture),
            (Event::Down(Key::Ok, since), State::Awake(mode)) if !warned => {
                // The mode hears of it as of the contact, so that a frame from the debounce can answer it.
                let now = std::mem::replace(&mut session.now, since);
                mode.button_down(session);
                session.now = now;
            }
            (Event::Frame { frame, taken }, State::Awake(mode)) => {
                session.clear_fault(Part::Camera);
                mode.frame(frame, taken, session);
            }
            (Event::Done(job, outcome), State::Awake(mode)) => return mode.done(job, outcome, session),
            (Event::Loaded(file, bytes), _) => session.load(file, &bytes),
            (Event::Saved(file), _) => session.saved(file),
            (Event::SaveFailed(file, reason), _) => session.save_failed(file, reason),
            (Event::SetAside(file), _) => session.notice = Some(files::damaged(file, true)),
            (Event::Fault { part, problem, remedy }, _) => session.set_fault(part, problem, remedy),
            (Event::Recovered(part), _) => session.clear_fault(part),
            (Event::Undervoltage(low), _) => session.device.low_power = low,
            (Event::Battery(battery), _) => {
                if session.device.gauge.read(battery, session.settings.battery_off_percent, session.now) {
                    session.notice = Some(Notice::new(Icon::Battery, "battery-low", "battery-low-text"));
                }
            }
            (Event::Findings(findings), _) => session.device.findings = findings,
            (Event::Date(today), _) => session.device.today = Some(today),
            (Event::PowerOffFailed(reason), State::Awake(_)) => {
                return Some(Route::Tell(session.tell(&Notice::warning("power-refused", reason))));
            }
            (Event::Tick | Event::Down(..) | Event::Frame { .. } | Event::Done(..) | Event::PowerOffFailed(_), _) => {}
        }
        None
    }

    fn key(&mut self, key: Key, gesture: Gesture) -> Option<Route> {
        let (warned, unread) = (self.countdown().is_some(), self.unread());
        self.last_use = self.session.now;
        self.session.count(&[]);
        match &mut self.state {
            // The press that wakes the device does nothing else: the person could not see its label.
            State::Asleep { wake_to } => Some(Route::clone(wake_to)),
            State::Awake(_) if warned => None,
            State::Awake(mode) => {
                self.session.notice = None;
                if (key, gesture) == (Key::Back, Gesture::Hold) {
                    return Some(Route::Viewfinder);
                }
                if unread.is_some() && key != Key::Back {
                    self.read = unread;
                    return None;
                }
                let input = self.session.controls.input(key, gesture);
                mode.input(input, &mut self.session)
            }
        }
    }

    fn go(&mut self, route: Option<Route>) {
        let Some(route) = route else { return };
        match &mut self.state {
            State::Awake(mode) => mode.leave(&mut self.session),
            State::Asleep { .. } => self.session.ask(Effect::Wake),
        }
        let inviting = matches!(route, Route::Invite);
        if std::mem::replace(&mut self.inviting, inviting) != inviting {
            self.session.ask(Effect::Camera(!inviting));
        }
        self.session.visit.unlocked &= route.keeps_unlocked();
        self.state = State::Awake(modes::open(route, &mut self.session));
        (self.last_use, self.read) = (self.session.now, None);
    }

    /// A screen that stands in front of the mode's until the next key.
    fn interlude(&self) -> Option<Screen> {
        let session = &self.session;
        if let Some(seconds) = self.countdown() {
            let text = session.phrase(Phrase::new("idle-text").with("count", seconds as usize));
            let message = Message::new(Icon::Question, session.say("idle-title"), text);
            return Some(session.labelled(Body::Message(message), "label-stay", "label-stay"));
        }
        self.unread().map(|message| session.labelled(Body::Message(message), "label-show", "label-show"))
    }

    /// A hint that has yet to be read in large print.
    fn unread(&self) -> Option<Message> {
        let State::Awake(mode) = &self.state else { return None };
        let screen = self.session.settings.large_print.then(|| mode.screen(&self.session))?;
        large_print::explanation(&screen).filter(|&message| Some(message) != self.read.as_ref()).cloned()
    }

    fn has_visitor(&self) -> bool {
        self.session.settings.kiosk.enabled && !self.inviting
    }

    /// From when until when a visitor who does nothing is warned.
    fn warning(&self) -> Option<(Duration, Duration)> {
        let end = self.bedtime().filter(|_| self.has_visitor())?;
        Some((end - kiosk::warning(self.session.settings.sleep_after?), end))
    }

    /// The seconds that the visitor has left, once the warning shows.
    fn countdown(&self) -> Option<u64> {
        let (now, (start, end)) = (self.session.now, self.warning()?);
        (start..end).contains(&now).then(|| (end - now).as_nanos().div_ceil(1_000_000_000) as u64)
    }

    /// When idling ends a visit, or else darkens the panel.
    fn bedtime(&self) -> Option<Duration> {
        let State::Awake(mode) = &self.state else { return None };
        let settings = &self.session.settings;
        let patience = if self.inviting { settings.kiosk.dark_after } else { settings.sleep_after };
        self.last_use.checked_add(patience.filter(|_| !mode.busy())?)
    }

    fn sleep(&mut self) {
        let State::Awake(mode) = &mut self.state else { return };
        mode.leave(&mut self.session);
        self.state = State::Asleep { wake_to: Box::new(mode.wake_to()) };
        self.inviting = false;
        self.session.sleep();
    }
}

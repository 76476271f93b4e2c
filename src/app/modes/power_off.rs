//! Waiting for the system to shut down.

use std::time::Duration;

use super::{Input, Mode, Route, Session};
use crate::app::Effect;
use crate::ui::{Body, Icon, Message, Screen};

/// A shutdown stops this program within seconds. After this long it is not coming.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct PoweringOff {
    deadline: Duration,
}

impl PoweringOff {
    pub fn new(session: &mut Session) -> Self {
        session.ask(Effect::PowerOff);
        Self { deadline: session.now + PATIENCE }
    }
}

impl Mode for PoweringOff {
    fn input(&mut self, _: Input, _: &mut Session) -> Option<Route> {
        None
    }

    fn screen(&self, _: &Session) -> Screen {
        let text = "Unplug it once the green light has stopped flashing.";
        Screen::unlabelled(Body::Message(Message::new(Icon::Power, "Powering off", text)))
    }

    fn tick(&mut self, session: &mut Session) -> Option<Route> {
        let text = "The system did not shut down. Try again from the menu.";
        (session.now >= self.deadline).then(|| Route::Tell(Message::new(Icon::Warning, "Cannot power off", text)))
    }

    fn next_tick(&self) -> Option<Duration> {
        Some(self.deadline)
    }
}

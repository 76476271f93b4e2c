//! A solved puzzle as a QR code.

use super::{Input, Mode, Route, Session};
use crate::app::link;
use crate::app::route::View;
use crate::app::shot::Shot;
use crate::app::words::Notice;
use crate::sudoku::Puzzle;
use crate::ui::{Body, Icon, QrCode, Screen};

pub struct Sharing {
    shot: Shot,
    code: Option<QrCode>,
}

impl Sharing {
    pub fn new(shot: Shot, session: &Session) -> Self {
        let puzzle = shot.scan().puzzle().filter(|_| !shot.scan().unknown_rules);
        // Numbers that stand for a page's symbols mean nothing without their key, for which a link has no place.
        let key = link::key(&shot.scan().first_prints());
        let wanted = session.settings.link.as_ref();
        let link = wanted.filter(|link| key.is_empty() && link.suits(puzzle.as_ref().map(Puzzle::rules)));
        let title = session.say(match link == wanted {
            _ if !key.is_empty() => "share-numbered",
            true => "share-title",
            false => "share-solution-only",
        });
        let text = shot.scan().solution().map(|solution| match link {
            Some(link) => link.to(&shot.page().printed, solution),
            None => link::rows(solution) + &key,
        });
        Self { code: text.and_then(|text| QrCode::new(title, &text)), shot }
    }
}

impl Mode for Sharing {
    fn input(&mut self, input: Input, _: &mut Session) -> Option<Route> {
        Some(if input == Input::Press { Route::Viewfinder } else { Route::Options(self.shot.clone()) })
    }

    fn screen(&self, session: &Session) -> Screen {
        let too_long = || Body::Message(session.tell(&Notice::new(Icon::Warning, "menu-share", "share-too-long")));
        session.labelled(self.code.clone().map_or_else(too_long, Body::Code), "label-camera", "label-more")
    }

    fn wake_to(&self) -> Route {
        Route::Verdict(self.shot.clone(), View::First).after_sleep()
    }
}

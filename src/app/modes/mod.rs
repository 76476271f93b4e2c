//! The modes of the handheld. Each owns its state, and none imports another; `list` serves all the plain menus.

mod ask;
mod checkup;
mod correct;
mod enter;
mod exercise;
mod game_menus;
mod help;
mod hints;
mod invite;
mod kind;
mod languages;
mod lesson;
mod list;
mod menus;
mod mix;
mod new_game;
mod operator;
mod play;
mod power_off;
mod question;
mod read;
mod settings;
mod share;
mod tell;
mod unlock;
mod verdict;
mod viewfinder;
mod watch;

use std::sync::Arc;
use std::time::Duration;

use super::controls::Input;
use super::route::{Route, View};
use super::session::Session;
use super::{JobId, Outcome};
use crate::scan::Glyphs;
use crate::sudoku::game::Game;
use crate::ui::Screen;
use crate::vision::Frame;

/// One thing that the handheld does. A method that returns a route ends the mode.
pub trait Mode: Send {
    fn input(&mut self, input: Input, session: &mut Session) -> Option<Route>;

    fn screen(&self, session: &Session) -> Screen;

    /// The capture button has gone down. Nothing may show of it before its press or hold.
    fn button_down(&mut self, _session: &mut Session) {}

    /// Called after every event, and at [`Mode::next_tick`] at the latest.
    fn tick(&mut self, _session: &mut Session) -> Option<Route> {
        None
    }

    fn next_tick(&self) -> Option<Duration> {
        None
    }

    fn frame(&mut self, _frame: Arc<Frame>, _taken: Duration, _session: &mut Session) {}

    /// A job has ended. It may be one that an earlier mode started.
    fn done(&mut self, _job: JobId, _outcome: Outcome, _session: &mut Session) -> Option<Route> {
        None
    }

    /// The page's own symbols, if its board and its words are to show those in place of digits.
    fn glyphs(&self) -> Option<Arc<Glyphs>> {
        None
    }

    /// Whether its screen is in a language of its own choosing.
    fn sets_language(&self) -> bool {
        false
    }

    /// Whether the person is waiting for a job.
    fn busy(&self) -> bool {
        false
    }

    /// Called as the mode ends, for whatever reason.
    fn leave(&mut self, _session: &mut Session) {}

    /// Where to go on after sleeping. It must not hold a picture.
    fn wake_to(&self) -> Route {
        Route::Viewfinder
    }
}

pub fn open(route: Route, session: &mut Session) -> Box<dyn Mode> {
    if let Route::Captured(shot) | Route::Verdict(shot, _) = &route
        && let Some(asking) = ask::Asking::new(shot, session)
    {
        return Box::new(asking);
    }
    match route {
        Route::Viewfinder => Box::new(viewfinder::Aiming::new(session)),
        Route::Tell(message) => Box::new(tell::Tell(message)),
        Route::MainMenu => Box::new(menus::main(session)),
        Route::Settings => Box::new(settings::Switches::default()),
        Route::ConfirmPowerOff => Box::new(menus::confirm_power_off(session)),
        Route::PowerOff => Box::new(power_off::PoweringOff::as_asked(session)),
        Route::BatteryEmpty => Box::new(power_off::PoweringOff::for_the_battery(session)),
        Route::Languages => Box::new(languages::Languages::new(session)),
        Route::Help => Box::new(help::Help::default()),
        Route::Checkup(selected) => Box::new(checkup::parts(selected, session)),
        Route::Enter => Box::new(enter::Entering::new(session)),
        Route::Share(shot) => Box::new(share::Sharing::new(shot, session)),
        Route::Invite => Box::new(invite::Inviting::new(session)),
        Route::Unlock => match unlock::refusal(session) {
            Some(message) => open(Route::Tell(message), session),
            None => Box::new(unlock::Unlocking::new(session)),
        },
        Route::Operator => Box::new(operator::menu(session)),
        Route::Days => Box::new(operator::days(session)),
        Route::Counts(line) => Box::new(operator::counts(line, session)),
        Route::Captured(shot) => Box::new(verdict::Showing::captured(shot, session)),
        Route::Verdict(shot, view) => Box::new(verdict::Showing::new(shot, view, session)),
        Route::Options(shot) => Box::new(menus::options(&shot, session)),
        Route::Settle(shot) => Box::new(correct::Correcting::doubts(shot)),
        Route::Edit(shot) => Box::new(correct::Correcting::any_cell(shot)),
        Route::Mend(shot) => Box::new(menus::mend(&shot, session)),
        Route::ChangeKind(shot) => Box::new(kind::ChangingKind::new(shot)),
        Route::ScanHints(shot) => match shot.scan().position() {
            Some(position) => Box::new(hints::Hinting::on_page(shot, position, session)),
            None => open(Route::Verdict(shot, View::First), session),
        },
        Route::ScanQuestion(shot) => match shot.scan().position() {
            Some(position) => Box::new(question::Questioning::on_page(shot, position, session)),
            None => open(Route::Verdict(shot, View::First), session),
        },
        Route::Watch(shot) => match shot.scan().puzzle() {
            Some(puzzle) => Box::new(watch::Watching::new(shot, &puzzle, session)),
            None => open(Route::Verdict(shot, View::First), session),
        },
        Route::Kinds => Box::new(menus::kinds(session)),
        Route::Mix => Box::new(mix::Mixing::new(session)),
        Route::LevelsOf(variety) => {
            session.variety = variety;
            open(Route::Levels, session)
        }
        Route::Levels => Box::new(menus::levels(session)),
        Route::Replace { with, back } => Box::new(menus::confirm_replace(*with, *back, session)),
        Route::NewGame(level) => Box::new(new_game::Generating::new(level, session)),
        Route::PlayScan(shot) => match shot.scan().position() {
            Some(position) => {
                session.game_glyphs = shot.glyphs().map(|glyphs| (position.puzzle().clone(), glyphs));
                open(Route::resume(&Game::graded(session.tutor.resumed(position))), session)
            }
            None => open(Route::Verdict(shot, View::First), session),
        },
        Route::Play(game, opening) => Box::new(play::Playing::new(*game, opening, session)),
        Route::GameMenu(game) => Box::new(game_menus::paused(&game, session)),
        Route::GameRules(game) => Box::new(game_menus::rules(&game, session)),
        Route::GameHints(game) => Box::new(hints::Hinting::in_game(*game, session)),
        Route::GameQuestion(game) => Box::new(question::Questioning::in_game(*game, session)),
        Route::ConfirmRestart(game) => Box::new(game_menus::confirm_restart(&game, session)),
        Route::Lessons(selected, back) => Box::new(game_menus::lessons(selected, &back, session)),
        Route::Lesson(technique, back) => Box::new(lesson::Preparing::new(technique, *back, session)),
        Route::Exercise(example, back) => Box::new(exercise::Exercising::new(*example, *back, session)),
        Route::Walk(walk) => Box::new(hints::Hinting::aside(*walk, session)),
        Route::Read(message, back) => Box::new(read::Reading { message, back: *back }),
    }
}

//! Standing still with a message on the panel, for a service that cannot start. Ending instead
//! would only have systemd start it again, with the panel dark.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::display::Display;
use super::health::Health;
use super::{Options, checkup};
use crate::app::Part;
use crate::config::ConfigError;
use crate::hal::service::{self, Notice};
use crate::hal::{Board, PanelSpec};
use crate::ui::{Body, Icon, Message, Screen};

/// The pause between two readings of the file, in units of [`Timing::retry`](super::Timing::retry).
const PAUSES: u32 = 4;

/// Shows why `load` fails until it succeeds, or until the stop flag is raised. `panel` says where.
pub fn until_mended<T>(
    board: &Arc<dyn Board>,
    options: &Options,
    load: impl Fn() -> Result<T, ConfigError>,
    panel: impl Fn() -> PanelSpec,
) -> Option<T> {
    let mut health = Health::new(board.clone(), options.timing);
    let mut shown: Option<(String, Display)> = None;
    while !options.stop.load(Ordering::Relaxed) {
        let error = match load() {
            Ok(loaded) => {
                service::notify(Notice::Status("Running"));
                return Some(loaded);
            }
            Err(error) => error,
        };
        let problem = error.to_string();
        // The old display lets go of its pins first.
        shown.take_if(|(known, _)| *known != problem);
        let (problem, display) = shown.get_or_insert_with(|| {
            log::error!("{problem}");
            let report = checkup::report_of_failure("config", &problem, "Mend that, and switch on again.");
            checkup::publish(options.findings_file.as_deref(), &report);
            (problem, Display::new(board.clone(), &panel(), options.timing))
        });
        if let Some(outcome) = display.show(screen(&error)) {
            health.record(Part::Panel, outcome.err().as_ref());
            service::notify(Notice::Status(problem));
        }
        health.beat();
        std::thread::sleep(options.timing.retry * PAUSES);
    }
    health.stopping();
    None
}

/// The screen that names a mistake.
pub fn screen(error: &ConfigError) -> Screen {
    Screen::unlabelled(Body::Message(Message::new(Icon::Warning, "Check the settings", error.summary())))
}

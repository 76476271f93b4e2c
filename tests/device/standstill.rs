//! A service whose configuration has a mistake.

use std::fs;
use std::path::Path;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};

use sudokam::internal::config::{Config, Preset};
use sudokam::internal::hal::mock::MockBoard;
use sudokam::internal::hal::{Board, PanelSpec};
use sudokam::internal::runtime::standstill;
use sudokam::internal::ui;

use crate::support::{eventually, options};

#[test]
fn the_panel_is_known_despite_mistakes_unless_they_are_in_its_name() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let meant = PanelSpec { spi_mode: 3, ..Preset::Pitft28.panel() };
    for (text, known) in [
        ("[panel]\npreset = 'pitft-2.8'\nrotation = 45\nspi_mode = 3", true),
        ("[app\nidle_seconds = 5\n[panel]\nspi_mode = 3\npreset = 'pitft-2.8'\ndc = 8\n[camera]\nfocus = near", true),
        ("version = 2\n[buttons]\nok = [25,\n4]\n[panel]\nspi_mode = 3\npreset = 'pitft-2.8'", true),
        ("[panel]\npreset = 'pitft28'", false),
        ("[pannel]\npreset = 'pitft-2.8'", false),
        ("\0", false),
    ] {
        fs::write(&file, text).unwrap();
        assert!(Config::load(file.path(), None).is_err());
        assert_eq!(
            Config::salvage(file.path(), None).map(|config| config.panel),
            known.then(|| meant.clone()),
            "{text}"
        );
    }
}

#[test]
fn each_mistake_is_on_the_glass_until_the_file_is_mended_or_the_service_stopped() {
    let (panel, options) = (Preset::Pitft28.panel(), options(|_| {}));
    let mock = MockBoard::new(&panel);
    let board: Arc<dyn Board> = Arc::new(mock.clone());
    let text = Mutex::new("");
    let load = || Config::parse(&text.lock().unwrap(), Path::new("my.toml"), None);
    let assert_shown = |mistake| {
        *text.lock().unwrap() = mistake;
        let mut expected = panel.canvas();
        ui::draw(&standstill::screen(&load().unwrap_err()), &mut expected);
        eventually(|| mock.glass() == expected);
    };
    for mended in [true, false] {
        *text.lock().unwrap() = "colour = 1";
        // A panel that fails at first is tried again.
        mock.inject(|faults| faults.spi_fails_after = Some(2));
        std::thread::scope(|scope| {
            let sent = mock.bytes_sent();
            let service = scope.spawn(|| standstill::until_mended(&board, &options, load, || panel.clone()));
            eventually(|| mock.bytes_sent() > sent);
            mock.inject(|faults| faults.spi_fails_after = None);
            ["colour = 1", "[camera]\nfps = 0"].into_iter().for_each(assert_shown);
            if mended {
                *text.lock().unwrap() = "[camera]\nfps = 5";
            } else {
                options.stop.store(true, Ordering::Relaxed);
            }
            assert_eq!(service.join().unwrap().map(|config| config.camera.fps), mended.then_some(5));
        });
        assert!(!mock.lit());
    }
}

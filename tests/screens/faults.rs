//! The hardware's own complaints, on the screen.

use std::time::Duration;

use sudokam::internal::app::{App, Event, Part, Settings};
use sudokam::internal::hal::HalError;
use sudokam::internal::ui::{Canvas, Key, Keys, draw};

#[test]
fn the_longest_faults_fit_with_their_remedies() {
    let faults = [
        HalError::Denied { path: "/dev/gpiochip0".into(), group: "gpio" },
        HalError::NoCamera,
        HalError::NoCameraProgram,
        HalError::NoRibbonCamera,
        HalError::UsbFormat(10),
        HalError::CameraStopped("ERROR: Device timeout detected, attempting a restart!!!".into()),
        HalError::NoSpi("/dev/spidev0.0".into()),
        HalError::Spi("Input/output error (os error 5)".into()),
        HalError::Gpio("No such file or directory (os error 2)".into()),
        HalError::PinBusy(9),
        HalError::PinBusy(25),
        HalError::Stuck { key: Key::Right, pin: 26 },
    ];
    // The camera's faults fill the screen, and the others are banners.
    for (fault, part) in faults.iter().flat_map(|fault| [(fault, Part::Camera), (fault, Part::Buttons)]) {
        let mut app = App::new(Settings::default(), Keys::ONE, 0);
        let sound = app.screen();
        app.update(Event::Fault { part, problem: fault.problem(), remedy: fault.remedy() }, Duration::ZERO);
        assert_ne!(app.screen(), sound);
        for width in [240, 320] {
            let mut canvas = Canvas::new(width, 240);
            draw(&app.screen(), &mut canvas);
            assert_eq!((canvas.cut_off(), canvas.off_screen()), (0, 0), "{fault} at {width}");
        }
    }
}

//! The real driver against the emulated controller, and what that controller refuses.

use std::time::Duration;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::pixelcolor::raw::RawU16;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use sudokam::internal::config::Preset;
use sudokam::internal::hal::mock::MockBoard;
use sudokam::internal::hal::{Board, Bus, HalError, Output, Panel, PanelSpec, Rotation};
use sudokam::internal::ui::Canvas;

fn noise(spec: &PanelSpec) -> Canvas {
    let (mut canvas, mut rng) = (spec.canvas(), fastrand::Rng::with_seed(7));
    canvas.pixels_mut().fill_with(|| RawU16::new(rng.u16(..)).into());
    canvas
}

/// Drives the panel `built` with the settings `told`.
fn lit(built: &PanelSpec, told: &PanelSpec) -> (MockBoard, Panel) {
    let board = MockBoard::new(built);
    let mut panel = Panel::open(&board, told).unwrap();
    panel.show(&noise(told)).unwrap();
    panel.light(true).unwrap();
    (board, panel)
}

#[test]
fn every_preset_shows_exactly_what_was_drawn() {
    for (preset, width) in Preset::ALL.into_iter().zip([240, 320, 240, 320, 240, 320]) {
        let spec = preset.panel();
        let glass = lit(&spec, &spec).0.glass();
        assert_eq!(glass.size(), Size::new(width, 240), "{preset:?}");
        assert_eq!(glass, noise(&spec), "{preset:?}");
    }
}

#[test]
fn any_mounting_of_any_glass_gets_the_canvas_centred_on_black() {
    for rotation in [Rotation::Deg0, Rotation::Deg90, Rotation::Deg180, Rotation::Deg270] {
        for (height, offset, mirrored) in [(240, 0, true), (240, 80, false), (280, 20, false), (320, 0, true)] {
            let spec = PanelSpec { rotation, height, offset, mirrored, ..Preset::St7789.panel() };
            let (drawn, view) = (noise(&spec), spec.view());
            let mut expected = Canvas::new(view.width, view.height);
            let place = Rectangle::new(Point::zero() + (view - drawn.size()) / 2, drawn.size());
            let Ok(()) = expected.fill_contiguous(&place, drawn.pixels().iter().copied());
            assert_eq!(lit(&spec, &spec).0.glass(), expected, "{spec:?}");
        }
    }
}

#[test]
fn a_wrong_setting_shows_on_the_glass() {
    let built = Preset::Waveshare13.panel();
    let mistakes: [fn(&mut PanelSpec); 7] = [
        |told| told.rotation = Rotation::Deg270,
        |told| told.mirrored = true,
        |told| told.offset = 80,
        |told| told.inverted = false,
        |told| told.bgr = true,
        |told| told.spi_device = "/dev/spidev0.1".into(),
        |told| told.backlight_active_low = true,
    ];
    for mistake in mistakes {
        let mut told = built.clone();
        mistake(&mut told);
        assert_ne!(lit(&built, &told).0.glass(), noise(&told), "{told:?}");
    }
}

#[test]
fn only_changed_rectangles_cross_the_bus() {
    let spec = Preset::DisplayHatMini.panel();
    let (board, mut panel) = lit(&spec, &spec);
    let (mut canvas, before) = (noise(&spec), board.bytes_sent());
    panel.show(&canvas).unwrap();
    assert_eq!(board.bytes_sent(), before);

    for corner in [Point::new(3, 5), Point::new(290, 210)] {
        let Ok(()) = canvas.fill_solid(&Rectangle::new(corner, Size::new(20, 10)), Rgb565::RED);
    }
    panel.show(&canvas).unwrap();
    // Each has three commands, eight bytes of window, and two bytes a pixel.
    assert_eq!(board.bytes_sent() - before, 2 * (3 + 8 + 20 * 10 * 2));
    assert_eq!(board.glass(), canvas);
}

#[test]
fn scattered_changes_all_arrive() {
    let spec = Preset::Pitft28.panel();
    let (board, mut panel) = lit(&spec, &spec);
    let (mut canvas, mut rng) = (noise(&spec), fastrand::Rng::with_seed(1));
    for changes in 0..40 {
        for _ in 0..changes * changes {
            canvas.pixels_mut()[rng.usize(..320 * 240)] = RawU16::new(rng.u16(..)).into();
        }
        panel.show(&canvas).unwrap();
        assert_eq!(board.glass(), canvas);
    }
}

#[test]
fn a_panel_starts_again_after_a_failure_at_any_write() {
    for spec in [Preset::Waveshare13.panel(), Preset::Pitft28.panel()] {
        for writes in (0..26).chain([70, 80]) {
            let board = MockBoard::new(&spec);
            let attempt = || Panel::open(&board, &spec).and_then(|mut p| p.show(&noise(&spec)).and(p.light(true)));
            board.inject(|faults| faults.spi_fails_after = Some(writes));
            assert!(matches!(attempt(), Err(HalError::Spi(_))));
            board.inject(|faults| faults.spi_fails_after = None);
            attempt().unwrap();
            assert_eq!(board.glass(), noise(&spec));
        }
    }
}

/// The bare wires to a controller.
struct Wires(MockBoard, Bus, Output);

impl Wires {
    fn new() -> Self {
        let spec = Preset::St7789.panel();
        let board = MockBoard::new(&spec);
        Self(board.clone(), board.spi(&spec).unwrap(), board.output(spec.dc, false).unwrap())
    }

    fn send(&mut self, command: u8, data: &[u8]) -> Result<(), HalError> {
        self.2.set_low().and(self.1.write(&[command]))?;
        self.2.set_high().and(self.1.write(data))
    }
}

#[test]
fn the_controller_refuses_what_hardware_would() {
    /// The steps, each a command and its data, and words from the refusal of the last.
    type Case<'a> = (&'a [(u8, &'a [u8])], &'a str);
    let format = (0x3a, &[0x55][..]);
    let cases: [Case; 7] = [
        (&[format, (0x2c, &[0; 4097])], "too long"),
        (&[(0x2c, &[0, 0])], "format"),
        (&[(0x01, &[]), (0x29, &[])], "before the controller was ready"),
        (&[(0xb4, &[0])], "no command 0xb4"),
        (&[(0x36, &[0, 0])], "too many arguments"),
        (&[format, (0x2a, &[0, 0, 0, 240]), (0x2c, &[])], "not in memory"),
        (&[format, (0x2a, &[0, 0, 0, 1]), (0x2c, &[0; 6])], "more pixels"),
    ];
    for (steps, refusal) in cases {
        let (mut wires, ((command, data), before)) = (Wires::new(), steps.split_last().unwrap());
        before.iter().for_each(|(command, data)| wires.send(*command, data).unwrap());
        let error = wires.send(*command, data).unwrap_err().to_string();
        assert!(error.contains(refusal), "{error}");
    }
}

#[test]
fn the_controller_wakes_only_well_after_a_reset() {
    let mut wires = Wires::new();
    wires.send(0x01, &[]).unwrap();
    wires.0.delay(Duration::from_millis(119));
    assert!(wires.send(0x11, &[]).is_err());
    wires.0.delay(Duration::from_millis(1));
    wires.send(0x11, &[]).unwrap();
}

#[test]
fn a_pin_has_one_owner_at_a_time() {
    let spec = Preset::St7789.panel();
    let (board, panel) = lit(&spec, &spec);
    assert_eq!(board.input(spec.dc).err(), Some(HalError::PinBusy(spec.dc)));
    drop(panel);
    assert!(board.input(spec.dc).is_ok());
}

//! The card that `doctor` shows.

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;

use super::{pixel, viewfinder};
use crate::language::Language;
use crate::ui::area::Area;
use crate::ui::style::{AMBER, HEADING, MARGIN, MINT, MUTED, PAPER, SLATE, SMALL, STRONG};
use crate::ui::text::Align;
use crate::ui::{Canvas, Gesture, Icon, TestCard};

/// Draws the test card over the whole canvas.
///
/// A wrong offset loses a side of the border, a wrong rotation turns or mirrors the words, a wrong colour order swaps
/// the named red and blue, and a wrong inversion makes the ground white.
pub fn draw_test_card(card: &TestCard, canvas: &mut Canvas) {
    let whole = canvas.area();
    canvas.begin(Language::English, None);
    canvas.fill(whole, Rgb565::BLACK);
    canvas.frame(whole, 1, PAPER);
    let mut area = whole.inset(MARGIN, 4);
    canvas.line("This side up", area.cut_top(24), Align::Centre, HEADING, PAPER);
    canvas.line("White on black, a border on four sides", area.cut_top(16), Align::Centre, SMALL, MUTED);
    area.cut_top(4);
    colours(area.cut_top(36), canvas);

    let echo = card.key.map_or("Try each button".to_owned(), |(key, gesture)| {
        format!("{key}: {}", if gesture == Gesture::Hold { "hold" } else { "press" })
    });
    canvas.line(&echo, area.cut_bottom(24), Align::Centre, HEADING, AMBER);
    meter(card.sharpness, area.cut_bottom(20), canvas);

    let window = area.inset(0, 5);
    canvas.fill(window, SLATE);
    match &card.frame {
        // Pixel for pixel, since shrinking a picture hides its blur.
        Some(frame) => viewfinder::picture(frame, 1.0, window, canvas),
        None => canvas.icon(Icon::Camera, window.centre(), 26.0, MUTED),
    }
}

fn colours(mut area: Area, canvas: &mut Canvas) {
    let ramp = area.cut_bottom(10);
    for x in 0..ramp.width {
        canvas.fill(Area { x: ramp.x + x, width: 1, ..ramp }, pixel([(x * 256 / ramp.width) as u8; 3]));
    }
    let width = area.width / 3;
    let patches = [
        ("Red", area.cut_left(width), Rgb565::RED, PAPER),
        ("Blue", area.cut_right(width), Rgb565::BLUE, PAPER),
        ("Green", area, Rgb565::GREEN, Rgb565::BLACK),
    ];
    for (name, patch, ground, ink) in patches {
        canvas.fill(patch, ground);
        canvas.line(name, patch, Align::Centre, STRONG, ink);
    }
}

/// A bar for the sharpness now, and a notch at the best so far.
fn meter(sharpness: Option<(f32, f32)>, mut area: Area, canvas: &mut Canvas) {
    let Some((now, best)) = sharpness else {
        return canvas.line("No picture to focus on", area, Align::Centre, STRONG, MUTED);
    };
    canvas.line(&format!("Focus {:.0}", now.clamp(0.0, 1.0) * 100.0), area.cut_left(74), Align::Left, STRONG, PAPER);
    let bar = area.inset(0, 5);
    let along = |share: f32| (share.clamp(0.0, 1.0) * (bar.width - 2) as f32) as i32;
    canvas.fill(bar, SLATE);
    canvas.fill(Area { width: along(now), ..bar }, MINT);
    canvas.fill(Area { x: bar.x + along(best), width: 2, ..area.inset(0, 2) }, PAPER);
}

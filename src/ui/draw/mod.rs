//! From a screen to pixels.

mod arrows;
mod board;
mod chrome;
mod doubt;
mod figures;
mod invitation;
mod lattice;
mod lines;
mod map;
mod menu;
mod message;
mod notes;
mod page;
mod places;
mod qr;
mod squares;
mod step;
mod test_card;
mod tints;
mod viewfinder;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;

pub use board::draw_sheet;
pub use test_card::draw_test_card;

use super::style::NIGHT;
use super::{Body, Canvas, Icon, Screen};

/// Draws a screen over the whole canvas.
pub fn draw(screen: &Screen, canvas: &mut Canvas) {
    let mut area = canvas.area();
    canvas.begin(screen.language, screen.glyphs.clone());
    canvas.fill(area, NIGHT);
    let footer = area.cut_bottom(chrome::FOOTER);
    let mut status = "";
    match &screen.body {
        Body::Blank => return canvas.fill(canvas.area(), Rgb565::BLACK),
        Body::Viewfinder(view) => viewfinder::draw(view, area, canvas),
        Body::Board(board) => {
            board::draw(board, area, canvas);
            status = &board.status;
        }
        Body::Doubt(doubt) => doubt::draw(doubt, area, canvas),
        Body::Menu(menu) => menu::draw(menu, area, canvas),
        Body::Message(message) => message::draw(message, screen.large_print, area, canvas),
        Body::Code(code) => qr::draw(code, area, canvas),
        Body::Invitation(invitation) => invitation::draw(invitation, area, canvas),
    }
    if let (Some(battery), Body::Viewfinder(_) | Body::Invitation(_)) = (screen.battery, &screen.body) {
        chrome::battery(battery, screen.language, area, canvas);
    }
    if let Some(labels) = &screen.labels {
        let badge = screen.battery.filter(|battery| battery.is_low()).map(|_| Icon::Battery);
        chrome::footer(labels, status, badge.or(screen.low_power.then_some(Icon::Bolt)), footer, canvas);
    }
    if let Some(banner) = &screen.banner {
        canvas.covering(|canvas| chrome::banner(banner, area, canvas));
    }
}

fn pixel([red, green, blue]: [u8; 3]) -> Rgb565 {
    Rgb565::new(red >> 3, green >> 2, blue >> 3)
}

//! What every screen shares: the button labels, titles and the banner.

use crate::language::{Language, Phrase};
use crate::ui::area::Area;
use crate::ui::style::{AMBER, BODY, CORAL, HEADING, MARGIN, MINT, MUTED, NIGHT, PAPER, SLATE, SMALL, STRONG, TINY};
use crate::ui::text::{Align, Paragraph};
use crate::ui::{Battery, Canvas, Icon, Labels, Message};

/// The height of the button labels. It leaves 24 pixels to each row of a board on a panel 240 high.
pub const FOOTER: i32 = 21;
/// The room that an icon takes before a title.
const ICON: i32 = 21;

pub fn footer(labels: &Labels, status: &str, badge: Option<Icon>, area: Area, canvas: &mut Canvas) {
    const BADGE: i32 = 17;
    let mut area = area.inset(4, 0);
    let (short, long) = (canvas.say("gesture-press"), canvas.say("gesture-hold"));
    let chips = TINY.width(&short) + TINY.width(&long) + 20;
    let between = if badge.is_some() { BADGE + 4 } else { SMALL.width(status) + 6 };
    let font = STRONG.shrunk(&format!("{}{}", labels.press, labels.hold), area.width - chips - between);
    let width = |gesture, action| TINY.width(gesture) + 10 + font.width(action);
    let press = area.cut_left(width(&short, &labels.press));
    let hold = area.cut_right(width(&long, &labels.hold));
    for (gesture, action, mut slot) in [(&short, &labels.press, press), (&long, &labels.hold, hold)] {
        let chip = slot.cut_left(TINY.width(gesture) + 6).inset(0, 4);
        canvas.rounded(chip, 3, SLATE);
        canvas.line(gesture, chip, Align::Centre, TINY, MUTED);
        canvas.line(action, Area { y: slot.y + 1, height: slot.height - 1, ..slot }, Align::Right, font, PAPER);
    }
    if area.width < badge.map_or(0, |_| BADGE) {
        canvas.note_cut_off();
    }
    // The warning matters more than a clock, and there is room for one of them.
    if let Some(icon) = badge {
        let badge = area.centred(BADGE, BADGE);
        canvas.rounded(badge, 4, AMBER);
        canvas.icon(icon, badge.centre(), 11.0, NIGHT);
    } else if !status.is_empty() {
        let font = BODY.or(SMALL, status, area.width - 10);
        canvas.line(status, Area { y: area.y + 1, height: area.height - 1, ..area }, Align::Centre, font, MUTED);
    }
}

/// The battery's level, below the top line at the right.
pub fn battery(battery: Battery, language: Language, area: Area, canvas: &mut Canvas) {
    let text = Phrase::new("battery-level").with("percent", usize::from(battery.percent)).say(language);
    let width = SMALL.width(&text) + if battery.charging == Some(true) { 40 } else { 30 };
    let pill = Area::new(area.right() - width - 3, area.y + 34, width, 16);
    canvas.rounded(pill, 8, NIGHT);
    let (mut inside, colour) = (pill.inset(5, 4), if battery.is_low() { CORAL } else { MINT });
    let cell = inside.cut_left(16);
    canvas.frame(cell, 1, PAPER);
    canvas.fill(inside.cut_left(1).inset(0, 2), PAPER);
    canvas.fill(Area { width: (i32::from(battery.percent) * 12 + 99) / 100, ..cell.inset(2, 2) }, colour);
    if battery.charging == Some(true) {
        canvas.icon(Icon::Bolt, inside.cut_left(12).centre(), 9.0, AMBER);
    }
    canvas.line(&text, inside, Align::Right, SMALL, PAPER);
}

/// An icon and a title on one line.
pub fn headline(message: &Message, area: Area, align: Align, canvas: &mut Canvas) {
    /// The height that a heading needs for its accents and descenders, in pixels.
    const TALL: i32 = 20;
    let largest = if area.height >= TALL { HEADING } else { STRONG };
    let font = largest.or(STRONG, &message.title, area.width - ICON).or(SMALL, &message.title, area.width - ICON);
    let width = (ICON + font.width(&message.title)).min(area.width);
    let mut area = if align == Align::Centre { area.centred(width, area.height) } else { area };
    let icon = area.cut_left(ICON);
    canvas.icon(message.icon, (icon.x as f32 + 7.5, icon.centre().1), 13.0, message.icon.colour());
    canvas.line(&message.title, area, Align::Left, font, PAPER);
}

pub fn banner(message: &Message, area: Area, canvas: &mut Canvas) {
    const TITLE: i32 = 24;
    const MOST: i32 = 78;
    let card = area.inset(4, 4);
    let text = Paragraph::fitted(&message.text, card.width - 2 * MARGIN - 2, MOST);
    let card = Area { height: TITLE + text.height().min(MOST) + 10, ..card };
    canvas.rounded(card, 8, message.icon.colour());
    canvas.rounded(card.inset(1, 1), 7, NIGHT);
    let mut inside = card.inset(MARGIN + 1, 3);
    headline(message, inside.cut_top(TITLE), Align::Left, canvas);
    canvas.paragraph(&text, inside, Align::Left, PAPER);
}

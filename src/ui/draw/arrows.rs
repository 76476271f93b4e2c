//! The links of a chain, and the lines along which digits block cells.

use crate::ui::area::Area;
use crate::ui::shapes::Spot;
use crate::ui::style::{BLUE, CORAL, RED, SKY};
use crate::ui::{Arrow, ArrowKind, Canvas};

/// Draws an arrow between two boxes, within the board's `bounds`. It passes behind the text in `taken`.
/// `scale` is 1 on the panel.
pub fn draw(arrow: &Arrow, [from, to]: [Area; 2], bounds: Area, taken: &[Area], scale: f32, canvas: &mut Canvas) {
    let (start, end) = (from.centre(), to.centre());
    let (dx, dy) = (end.0 - start.0, end.1 - start.1);
    let length = dx.hypot(dy).max(1.0);
    let (colour, width) = match (arrow.kind, arrow.faint) {
        (ArrowKind::Forces, false) => (BLUE, 1.8),
        (ArrowKind::Forces, true) => (SKY, 1.2),
        (ArrowKind::RulesOut, false) => (RED, 1.6),
        (ArrowKind::RulesOut, true) => (CORAL, 1.0),
        (ArrowKind::Blocks, _) => (CORAL, 1.8),
    };
    // A link bows towards the middle of the board, so that it strikes out none of the candidates in line with its ends.
    let bow = if arrow.kind == ArrowKind::Blocks { 0.0 } else { (length / 7.0).min(9.0 * scale) };
    let middle = bounds.centre();
    let bow = bow.copysign((middle.1 - start.1) * dx - (middle.0 - start.0) * dy) / length;
    let at = |along: f32| -> Spot {
        let aside = 4.0 * along * (1.0 - along) * bow;
        kept_within((start.0 + along * dx - aside * dy, start.1 + along * dy + aside * dx), bounds)
    };
    let pieces = (length / (2.0 * scale)).ceil() as usize;
    let is_clear = |spot: &Spot| !holds(from, *spot) && (arrow.kind == ArrowKind::Blocks || !holds(to, *spot));
    let path: Vec<Spot> = (0..=pieces).map(|piece| at(piece as f32 / pieces as f32)).filter(is_clear).collect();
    for (index, piece) in path.windows(2).rev().enumerate() {
        let is_hidden = taken.iter().any(|&text| piece.iter().any(|&end| holds(text, end)));
        if !is_hidden && (arrow.kind != ArrowKind::RulesOut || index % 4 < 2) {
            canvas.stroke(piece[0], piece[1], width * scale, colour);
        }
    }
    if let (&[.., before, tip], false) = (&path[..], arrow.kind == ArrowKind::Blocks) {
        let heading = (before.1 - tip.1).atan2(before.0 - tip.0);
        for turn in [heading - 0.5, heading + 0.5] {
            let barb = (tip.0 + 5.0 * scale * turn.cos(), tip.1 + 5.0 * scale * turn.sin());
            canvas.stroke(tip, kept_within(barb, bounds), width * scale, colour);
        }
    }
}

fn holds(area: Area, (x, y): Spot) -> bool {
    (area.x as f32..=area.right() as f32).contains(&x) && (area.y as f32..=area.bottom() as f32).contains(&y)
}

fn kept_within((x, y): Spot, area: Area) -> Spot {
    (x.clamp(area.x as f32 + 1.0, area.right() as f32 - 1.0), y.clamp(area.y as f32 + 1.0, area.bottom() as f32 - 1.0))
}

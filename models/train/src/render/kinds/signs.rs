//! Drawing a figure's notation in any publisher's style. Lengths are in cells.

use sudokam::internal::ocr::Sign;
use sudokam::internal::vision::Point;

use super::{Figure, Look};
use crate::render::{Colour, Dice, Paint, Print, Sheet};

const HALF: Point = Point::new(0.5, 0.5);

/// A grey or a pastel, as a filter on the paper.
fn pale(dice: &mut Dice) -> Colour {
    Colour::tinted(dice.between(0.55, 0.87), dice.sometimes(0.35, 0.05, 0.16), dice)
}

/// The print's ink, or now and then a grey or a colour.
fn ink(look: &Look, dice: &mut Dice) -> Paint {
    let (Paint::Opaque(ink) | Paint::Ink(ink)) = look.style.print.paint;
    Paint::Opaque(match dice.below(10) {
        0 => look.style.paper.filtered(Colour::tinted(0.35, 0.25, dice)),
        1 | 2 => ink.towards(look.style.paper, dice.between(0.15, 0.5)),
        _ => ink,
    })
}

/// Shades groups of cells: in one tint, unless they touch.
pub fn shades(sheet: &mut Sheet, figure: &Figure, dice: &mut Dice) {
    let groups = &figure.notation.shades;
    if groups.is_empty() {
        return;
    }
    let touches = |(at, group): (usize, &Vec<usize>)| {
        group
            .iter()
            .flat_map(|&cell| figure.neighbours(cell))
            .any(|next| groups[..at].iter().any(|it| it.contains(&next)))
    };
    let (tint, low, is_coloured) =
        (pale(dice), dice.between(0.55, 0.75), groups.iter().enumerate().any(touches) || dice.chance(0.2));
    for (number, group) in (1..).zip(groups) {
        let [red, green, blue] = [1, 3, 9].map(|place| 1.0 - (1.0 - low) * (number * 5 / place % 3) as f32 / 2.0);
        let paint = Paint::Ink(if is_coloured { Colour::new(red, green, blue) } else { tint });
        group.iter().for_each(|&cell| sheet.tile(figure.centre(cell), HALF, 0.0, paint));
    }
}

/// Thermometers, arrows and the shapes in cells.
pub fn behind(sheet: &mut Sheet, figure: &Figure, look: &Look, dice: &mut Dice) {
    let notation = &figure.notation;
    let is_on = |cell: usize, link: Sign| notation.places(link).any(|pair| pair.contains(&cell));
    let circles =
        |link: Sign| notation.places(Sign::Round).filter(move |it| is_on(it[0], link)).map(|it| figure.centre(it[0]));
    let (paper, rim) = (Paint::Opaque(look.style.paper), dice.between(0.012, 0.04));
    // A hollow thermometer is an outline round a paler inside.
    let (grey, is_hollow) = (Paint::Opaque(look.style.paper.filtered(pale(dice))), dice.chance(0.2));
    let width = if circles(Sign::Band).count() == 0 { dice.between(0.14, 0.6) } else { dice.between(0.13, 0.38) };
    let (radius, inside) = (dice.between(0.6 * width + 0.17, 0.45), if dice.chance(0.6) { paper } else { grey });
    let coats = if is_hollow { vec![(ink(look, dice), 0.0), (inside, rim)] } else { vec![(grey, 0.0)] };
    for (paint, inset) in coats {
        notation
            .places(Sign::Band)
            .for_each(|[a, b]| sheet.line(figure.centre(a), figure.centre(b), width - 2.0 * inset, paint));
        circles(Sign::Band)
            .for_each(|centre| sheet.tile(centre, HALF * (2.0 * (radius - inset)), radius - inset, paint));
    }
    let (paint, width, radius) =
        (if dice.chance(0.6) { grey } else { ink(look, dice) }, dice.between(0.02, 0.085), dice.between(0.33, 0.44));
    for [a, b] in notation.places(Sign::Thread).flat_map(|[a, b]| [[a, b], [b, a]]) {
        let (from, to) = (figure.centre(a), figure.centre(b));
        sheet.line(from.towards(to, 0.5), to, width, paint);
        if notation.signs.iter().filter(|it| it.0.contains(&b)).count() == 1 {
            let back = (from - to) * (0.17 / (from - to).length());
            [1.0, -1.0]
                .into_iter()
                .for_each(|way| sheet.line(to, to + back + Point::new(back.y, -back.x) * way, width, paint));
        }
    }
    for centre in circles(Sign::Thread) {
        sheet.tile(centre, HALF * (2.0 * radius), radius, paper);
        sheet.ring(centre, HALF * (2.0 * radius), radius, width, paint);
    }
    let is_free =
        |it: &&([usize; 2], Sign)| it.0[0] == it.0[1] && !is_on(it.0[0], Sign::Band) && !is_on(it.0[0], Sign::Thread);
    let (half, is_pointed, rounding) = (dice.between(0.29, 0.46), dice.chance(0.25), dice.sometimes(0.2, 0.03, 0.08));
    let fill = (is_pointed || dice.chance(0.65)).then(|| Paint::Ink(pale(dice)));
    let outline = (fill.is_none() || dice.chance(0.2)).then(|| if dice.chance(0.5) { grey } else { ink(look, dice) });
    let square = half * dice.between(0.88, 1.0);
    for &([cell, _], sign) in notation.signs.iter().filter(is_free) {
        let (centre, pixel) = (figure.centre(cell), sheet.pixel());
        let (size, radius) =
            if sign == Sign::Round { (HALF * (2.0 * half), half) } else { (HALF * (2.0 * square), rounding) };
        match fill {
            Some(fill) if is_pointed && sign == Sign::Round => {
                let outside = |at: Point| (at.y - half).max((2.0 * at.x.abs() - at.y - half) / 5f32.sqrt());
                sheet.paint(centre, size, fill, |at| 0.5 - outside(at) / pixel);
                continue;
            }
            Some(fill) => sheet.tile(centre, size, radius, fill),
            None => {}
        }
        outline.into_iter().for_each(|paint| sheet.ring(centre, size, radius, rim, paint));
    }
}

/// Dots, bars, letters and greater-than signs.
pub fn on_edges(sheet: &mut Sheet, figure: &Figure, look: &Look, dice: &mut Dice) {
    let (notation, paper) = (&figure.notation, Paint::Opaque(look.style.paper));
    let is_signed = notation
        .places(Sign::OpenDot)
        .any(|pair| notation.signs.iter().any(|it| it.0 == pair && matches!(it.1, Sign::Wedge(_))));
    let (dot_ink, rim) = (ink(look, dice), dice.towards(0.012, 0.04));
    let radius = dice.between(0.075, 0.2).max(look.style.thick * 0.6 + 0.035);
    let is_bar = is_signed || (notation.one_dot && dice.chance(0.5));
    let bar = Point::new(dice.between(0.2, 0.42), dice.between(0.04, 0.1).max(look.style.thick * 0.5 + 0.02));
    let filling = if is_bar && !is_signed && dice.chance(0.45) {
        Some(*dice.pick(&[dot_ink, Paint::Opaque(look.style.paper * 0.6)]))
    } else {
        None
    };
    let (is_rimmed, rounding) = (filling.is_none() || dice.chance(0.3), dice.sometimes(0.5, 0.5, 1.0));
    let (height, pen, glyph_ink) = (dice.between(0.19, 0.38), dice.between(0.018, 0.055), ink(look, dice));
    let (depth, clearing, is_solid) = (dice.between(0.4, 0.95), dice.below(4), dice.chance(0.08));
    let (is_small, margin, aside) = (dice.chance(0.2), dice.between(0.0, 0.06), dice.offset(0.015));
    // The line shows through some pages' circles.
    let is_clear = !is_bar && radius > 0.11 && dice.chance(0.3);
    // Some pages bend the line itself into each sign.
    let is_bent = !notation.lettered && !is_signed && dice.chance(0.25);
    for &([a, b], sign) in notation.signs.iter().filter(|it| it.0[0] != it.0[1]) {
        let (middle, step) = (figure.centre(a).towards(figure.centre(b), 0.5), figure.centre(b) - figure.centre(a));
        let along = Point::new(step.y, step.x);
        let clear = |sheet: &mut Sheet, half: f32| match clearing {
            _ if is_signed => {}
            0 if look.style.thick < 0.07 => {}
            1 => sheet.tile(middle, HALF * (2.0 * (half + margin + 0.02)), half, paper),
            _ => sheet.tile(middle, along * (half + margin) + step * (look.style.thick / 2.0 + 0.02), 0.0, paper),
        };
        let print = Print { height, paint: glyph_ink, ..look.style.print };
        match sign {
            Sign::OpenDot | Sign::SolidDot => {
                let half = if is_bar { along * bar.x + step * bar.y } else { HALF * (2.0 * radius) };
                let corner = if is_bar { bar.y * rounding } else { radius };
                if !(is_clear && sign == Sign::OpenDot) {
                    sheet.tile(
                        middle,
                        half,
                        corner,
                        if sign == Sign::SolidDot { dot_ink } else { filling.unwrap_or(paper) },
                    );
                }
                if is_rimmed {
                    sheet.ring(middle, half, corner, rim, dot_ink);
                }
            }
            Sign::Cross | Sign::Wedge(_)
                if notation.lettered && ['X', 'V', 'x', 'v'].iter().all(|&it| print.typeface.letter(it).is_some()) =>
            {
                clear(sheet, height / 2.0);
                let (text, lift) = (if sign == Sign::Cross { "X" } else { "V" }, Point::new(0.0, -0.14 * height));
                let is_small = is_small && height > 0.28;
                print.text(
                    sheet,
                    middle + if is_small { lift } else { aside },
                    &if is_small { text.to_lowercase() } else { text.into() },
                );
            }
            Sign::Cross => {
                clear(sheet, height / 2.0);
                for half in [Point::new(0.4, 0.5), Point::new(-0.4, 0.5)] {
                    sheet.line(middle - half * height, middle + half * height, pen, glyph_ink);
                }
            }
            Sign::Wedge(way) => {
                let ahead = Point::new(f32::from(way % 3) - 1.0, f32::from(way / 3) - 1.0);
                let reach = ahead * (height / 2.0 * if notation.lettered { 1.0 } else { depth });
                let side = Point::new(ahead.y, ahead.x) * (height / 2.0 * if notation.lettered { 0.8 } else { 1.0 });
                let base = if is_bent { middle } else { middle - reach };
                if is_bent {
                    sheet.tile(middle, along * (height / 2.0) + step * (look.style.thick / 2.0 + 0.01), 0.0, paper);
                } else {
                    clear(sheet, height / 2.0);
                }
                let strokes = if is_solid && !is_bent && !notation.lettered { 12 } else { 1 };
                let tip = base + reach * if is_bent { 1.4 } else { 2.0 };
                (0..=strokes).for_each(|at| {
                    sheet.line(tip, (base - side).towards(base + side, at as f32 / strokes as f32), pen, glyph_ink)
                });
            }
            Sign::Stranger => {
                sheet.tile(middle, HALF * (1.3 * height), 0.65 * height, paper);
                if clearing < 2 {
                    sheet.ring(middle, HALF * (1.3 * height), 0.65 * height, rim, dot_ink);
                }
                Print { height: 0.8 * height, ..print }.text(sheet, middle, &(2 + dice.below(12)).to_string());
            }
            _ => {}
        }
    }
}

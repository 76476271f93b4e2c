//! Pages of every kind, with the truth about their layout.

use sudokam_train::editions::{Edition, Example, Family, Script, Stock};
use sudokam_train::render::binding::{self, Seam};
use sudokam_train::render::{
    Camera, Dice, Division, Emphasis, Extra, Figure, Glare, Leaf, Marked, Outline, Photo, Sheet, Style, Thumb,
    Typeface, damage,
};

use super::clutter::{self, Clutter};

pub struct Page {
    pub photo: Photo,
    pub figure: Figure,
    pub marked: Marked,
    pub outlined_cages: bool,
    pub lined_diagonals: bool,
    pub lined_windows: bool,
    pub seam: Option<Seam>,
    pub sum_corner: usize,
}

impl Page {
    fn classic(photo: Photo) -> Self {
        let (figure, marked) = (Figure::boxed(3, 3), Marked::default());
        Self {
            photo,
            figure,
            marked,
            outlined_cages: false,
            lined_diagonals: false,
            lined_windows: false,
            seam: None,
            sum_corner: 0,
        }
    }

    /// The same page under another, or through a spine.
    fn broken(photo: &Photo, other: &Photo, dice: &mut Dice) -> Self {
        let seam = Seam::random(9, dice);
        let photo = if dice.chance(0.75) {
            binding::two_pages(photo, other, seam, dice)
        } else {
            binding::spine(photo, seam, dice)
        };
        Self { seam: Some(seam), ..Self::classic(damage::blur(&photo, dice.between(0.03, 0.15))) }
    }
}

pub fn drawn(stock: &Stock, clutter: &Clutter, dice: &mut Dice) -> Page {
    let typeface = dice.pick(&stock.faces).as_ref();
    match dice.below(100) {
        0..20 => Page::classic(classic(typeface, clutter, dice)),
        20..29 => {
            let photo = classic(typeface, clutter, dice);
            Page::broken(&photo, &photo, dice)
        }
        29..41 => other_symbols(stock, dice),
        _ => other_kind(typeface, clutter, dice),
    }
}

/// One of the photos, now and then under another or through a spine.
pub fn photographed(photos: &[Example], dice: &mut Dice) -> Page {
    let photo = &dice.pick(photos).photo;
    let other = if dice.chance(0.5) { &dice.pick(photos).photo } else { photo };
    if dice.chance(0.4) { Page::broken(photo, other, dice) } else { Page::classic(photo.clone()) }
}

/// Print of any size and anywhere in its cell, which is no sum, wall or mark.
fn other_symbols(stock: &Stock, dice: &mut Dice) -> Page {
    let figure = Figure::boxed(3, 3).scattered(dice.between(0.3, 0.7), dice);
    let family = *dice.pick(&[Family::Numbers, Family::Numbers, Family::Letters, Family::Numerals, Family::Pictures]);
    let mut leaf = Leaf::screenshot(figure, dice.pick(&stock.faces).as_ref(), dice.between(26.0, 56.0), dice);
    if dice.chance(0.5) {
        leaf = leaf.photographed(0.035, dice);
    }
    Page::classic(Edition::new(leaf, Script::random(family, 9, stock, dice)).placed_anywhere(dice).render(dice))
}

fn classic(typeface: &Typeface, clutter: &Clutter, dice: &mut Dice) -> Photo {
    let (cell, style) = (dice.between(16.0, 42.0), Style::random(typeface, dice));
    let (figure, mut sheet) =
        (Figure::boxed(3, 3).scattered(dice.towards(0.3, 1.0), dice), Sheet::new(cell * 1.2, 0.8, style.paper));
    style.draw_grid(&mut sheet, 9, (3, 3), dice);
    for cell in figure.cells().filter(|&cell| figure.clues[cell] > 0) {
        style.print.text(&mut sheet, figure.centre(cell) + style.misregistration, &figure.clues[cell].to_string());
    }
    match dice.below(10) {
        0..4 => clutter.write(&mut sheet, &figure, dice),
        4..8 => clutter::play(&mut sheet, &figure, &style.print, dice),
        _ => {}
    }
    match dice.below(10) {
        0 => Thumb::random(dice).draw(&mut sheet),
        1 => Glare { centre: dice.place(9.0), radius: dice.between(0.3, 1.6) }.draw(&mut sheet),
        2..5 => clutter::fold(&mut sheet, 9.0, dice),
        _ => {}
    }
    let side = (cell * 10.8) as usize;
    let camera =
        if dice.chance(0.3) { Camera::perfect(side, side, cell) } else { Camera::random(side, side, cell, 0.09, dice) };
    camera.shoot(&sheet, dice)
}

fn other_kind(typeface: &Typeface, clutter: &Clutter, dice: &mut Dice) -> Page {
    let mut figure = if dice.chance(0.6) { Figure::boxed(2, 3) } else { Figure::boxed(3, 3) };
    let kind = dice.below(100);
    figure = figure.scattered(if kind < 25 { 0.0 } else { dice.towards(0.1, 0.6) }, dice);
    let jigsaw = dice.chance(0.2);
    if jigsaw {
        figure = figure.jigsaw(dice);
    }
    match kind {
        0..42 => figure = figure.caged(dice),
        42..50 => figure = figure.caged(dice).partly_caged(dice.between(0.2, 0.6), dice),
        50..62 => figure.diagonal = true,
        62..66 => figure.windoku = figure.size == 9,
        _ => figure.extra = Some(*dice.pick(&Extra::ALL[..7])),
    }
    figure.diagonal |= dice.chance(0.1);
    let mut leaf = Leaf::screenshot(figure, typeface, dice.between(24.0, 66.0), dice);
    leaf.look = leaf.look.with_any_cages(dice);
    if (42..50).contains(&kind) {
        leaf.look.cage = leaf.look.cage.or(Some(Outline { width: 0.025, ..leaf.look.stroke }));
    }
    if dice.chance(0.45) {
        leaf = leaf.photographed(0.035, dice);
    } else {
        leaf.camera.jpeg = dice.chance(0.3).then_some(70);
        leaf.camera.pose.centre = leaf.camera.pose.centre + dice.offset(0.5);
    }
    if !jigsaw && dice.chance(0.8) {
        leaf.look.division = Division::HeavyLines;
    }
    leaf.dark = dice.chance(0.05);
    let (photo, marked) = leaf.render_with(dice, |sheet, dice| match dice.below(10) {
        0..2 => clutter.write(sheet, &leaf.figure, dice),
        2..4 => clutter::play(sheet, &leaf.figure, &leaf.look.style.print, dice),
        _ => {}
    });
    let Leaf { figure, look, .. } = leaf;
    Page {
        outlined_cages: !figure.cages.is_empty() && look.cage.is_some(),
        lined_diagonals: figure.diagonal && look.diagonals == Emphasis::Lined,
        lined_windows: figure.windoku && look.windows == Emphasis::Lined,
        photo,
        figure,
        marked,
        seam: None,
        sum_corner: look.sum_corner,
    }
}

//! A puzzle in an app: the player's entries and notes, the app's highlights, and its window.

use sudokam::internal::vision::{Mesh, Point};

use super::{Edition, Script, Truth};
use crate::render::{Canvas, Colour, Dice, Paint, Photo, Print, Sheet, Typeface};

const HALF: Point = Point::new(0.5, 0.5);
const BLUE: Colour = Colour::new(0.12, 0.35, 0.82);
const RED: Colour = Colour::new(0.85, 0.12, 0.15);
const INKS: [Colour; 7] = [
    BLUE,
    BLUE,
    Colour::new(0.0, 0.0, 0.95),
    Colour::new(0.1, 0.52, 0.2),
    Colour::new(0.5, 0.2, 0.6),
    Colour::new(0.85, 0.45, 0.1),
    RED,
];

/// Prints an edition's clues, and whatever a player and the app have added. Entries may have a script of their own.
pub fn play<'a>(
    edition: &Edition<'a>,
    entry_script: Option<Script<'a>>,
    sheet: &mut Sheet,
    cells: &mut [Truth],
    dice: &mut Dice,
) {
    let (figure, count) = (&edition.leaf.figure, edition.script.symbols.len());
    let (clue, entry) = styles(edition.leaf.look.style.print, dice);
    let entering = Edition {
        script: entry_script.filter(|_| entry.is_some()).unwrap_or(edition.script.clone()),
        ..edition.clone()
    };
    let entered = dice.sometimes(0.75, 0.0, 1.0).powi(2);
    let mut symbols: Vec<_> = edition.clues.iter().map(|clue| clue.checked_sub(1).map(|symbol| (symbol, 0))).collect();
    let (wrong, is_distinct) = (dice.sometimes(0.3, 0.02, 0.2), entry.is_some());
    for symbol in symbols.iter_mut().filter(|symbol| symbol.is_none()) {
        let style = if dice.chance(wrong) { 2 } else { u8::from(is_distinct) };
        *symbol = dice.chance(entered).then(|| (dice.below(count), style));
    }
    let selected = dice.below(cells.len());
    let chosen = symbols[selected].map(|(symbol, _)| symbol).filter(|_| dice.chance(0.6));
    highlight(edition, sheet, selected, dice);
    let (tint, reversed) = (Paint::Ink(Colour::tinted(dice.between(0.55, 0.85), 0.12, dice)), dice.chance(0.2));
    let (radius, noted, notes) =
        (*dice.pick(&[0.0, 0.1, 0.46]), dice.sometimes(0.5, 0.1, 1.2), Notes::random(clue, dice));
    for cell in figure.cells() {
        let Some((symbol, style)) = symbols[cell] else {
            if dice.chance(noted) {
                notes.draw(sheet, figure.centre(cell), dice);
            }
            continue;
        };
        let mut print = match style {
            0 => clue,
            1 => entry.unwrap_or(clue),
            _ => Print { paint: Paint::Opaque(RED), ..entry.unwrap_or(clue) },
        };
        if chosen == Some(symbol) && reversed {
            sheet.tile(figure.centre(cell), HALF * 0.94, radius, Paint::Opaque(BLUE));
            print.paint = Paint::Opaque(Colour::WHITE);
        } else if chosen == Some(symbol) {
            sheet.tile(figure.centre(cell), HALF * 0.97, radius, tint);
        }
        let edition = if style == 0 { edition } else { &entering };
        let truth = edition.print(sheet, cell, symbol, print, dice);
        let is_reversed = chosen == Some(symbol) && reversed;
        cells[cell] = Truth { style: truth.style.filter(|_| !is_reversed).map(|_| style), ..truth };
    }
}

/// The print of the clues, and that of the entries if it is another.
fn styles<'a>(print: Print<'a>, dice: &mut Dice) -> (Print<'a>, Option<Print<'a>>) {
    let dark = *dice.pick(&[Colour::grey(0.0), Colour::grey(0.08), Colour::grey(0.2), Colour::new(0.2, 0.28, 0.38)]);
    let vivid = (*dice.pick(&INKS) + Colour::tinted(0.5, 0.05, dice) - Colour::grey(0.5)) * dice.between(0.7, 1.0);
    let inked = |colour| Print { paint: Paint::Opaque(colour), ..print };
    let (mut clue, mut entry) = match dice.below(100) {
        0..8 => return (inked(dark), None),
        8..16 => (inked(vivid), inked(dark)),
        16..28 => (inked(dark), inked(dark.towards(Colour::WHITE, dice.between(0.2, 0.5)))),
        28..38 => {
            let step = *dice.pick(&[Colour::new(0.0, 0.0, 2.0), Colour::grey(1.0), Colour::new(0.0, 1.0, 2.0)]);
            (inked(dark), inked(dark + step * dice.between(0.03, 0.12)))
        }
        38..48 => {
            return (
                Print { spread: dice.between(0.35, 0.8), ..inked(dark) },
                Some(Print { spread: -0.1, ..inked(dark) }),
            );
        }
        _ => (inked(dark), inked(vivid)),
    };
    if dice.chance(0.25) {
        (clue.spread, entry.spread) = (dice.between(0.3, 0.7), dice.between(-0.15, 0.05));
    }
    entry.height *= 1.0 - dice.sometimes(0.15, 0.03, 0.18);
    (clue, Some(entry))
}

/// Tints the selected cell, its row and column, or the clues' cells, or draws a cursor.
fn highlight(edition: &Edition, sheet: &mut Sheet, selected: usize, dice: &mut Dice) {
    let (figure, size) = (&edition.leaf.figure, edition.leaf.figure.size);
    let mut tint = |low: f32| Paint::Ink(Colour::tinted(dice.between(low, 0.93), 0.06, dice));
    let (pale, strong, behind) = (tint(0.78), tint(0.5), tint(0.7));
    let (crossed, shaded) = (dice.chance(0.5), dice.chance(0.25));
    let (half, radius) = *dice.pick(&[(0.5, 0.0), (0.5, 0.0), (0.44, 0.12), (0.44, 0.44)]);
    for cell in figure.cells() {
        let is_peer = cell / size == selected / size || cell % size == selected % size;
        if crossed && (is_peer || figure.regions[cell] == figure.regions[selected]) {
            sheet.tile(figure.centre(cell), HALF, 0.0, pale);
        }
        if shaded && edition.clues[cell] > 0 {
            sheet.tile(figure.centre(cell), Point::new(half, half), radius, behind);
        }
    }
    if figure.cages.is_empty() && dice.chance(0.14) {
        // Every cell is a tile with a frame, and a sheen across it.
        let (half, radius, width) =
            (HALF * dice.between(0.34, 0.46), dice.between(0.0, 0.15), dice.between(0.02, 0.06));
        let (frame, sheen) =
            (Paint::Ink(Colour::grey(dice.between(0.35, 0.8))), dice.direction() * dice.between(0.0, 1.2));
        for cell in figure.cells() {
            sheet.paint(figure.centre(cell), half, behind, |at| 0.5 + at.dot(sheen));
            sheet.ring(figure.centre(cell), half, radius, width, frame);
        }
    }
    match dice.below(3) {
        0 => sheet.tile(figure.centre(selected), HALF, 0.0, strong),
        1 => sheet.ring(
            figure.centre(selected),
            HALF * 0.9,
            radius,
            dice.between(0.03, 0.1),
            Paint::Opaque(*dice.pick(&INKS)),
        ),
        _ => {}
    }
}

/// How an app shows candidates.
struct Notes<'a> {
    print: Print<'a>,
    /// How many places there are along a side, and how far apart, in cells. With one place, they stand in a row there.
    across: usize,
    pitch: f32,
    /// The share of the candidates that are shown, and the share of those that lie on a disc of this colour.
    shown: f32,
    discs: (f32, Colour),
}

impl<'a> Notes<'a> {
    fn random(clue: Print<'a>, dice: &mut Dice) -> Self {
        let across = *dice.pick(&[3, 3, 3, 3, 3, 4, 1]);
        let pitch = dice.between(0.75, 0.97) / across.max(3) as f32;
        let colour = *dice.pick(&[Colour::grey(0.05), Colour::grey(0.3), Colour::grey(0.5), BLUE]);
        let height = (pitch * dice.between(0.5, 0.85)).min(0.66 * clue.height);
        let discs = (*dice.pick(&[0.0, 0.0, 0.0, 0.15, 1.0]), Colour::tinted(dice.between(0.15, 0.6), 0.15, dice));
        Self { print: Print::new(clue.typeface, height, colour), across, pitch, shown: dice.between(0.1, 0.6), discs }
    }

    fn draw(&self, sheet: &mut Sheet, centre: Point, dice: &mut Dice) {
        let places = self.across.max(3).pow(2);
        let mut shown: Vec<_> = (0..places).filter(|_| dice.chance(self.shown)).collect();
        shown.extend(shown.is_empty().then(|| dice.below(places)));
        let text = |place: usize| char::from_digit(place as u32 + 1, 17).unwrap_or('1');
        if self.across == 1 {
            return self.print.text(sheet, centre, &shown.into_iter().take(4).map(text).collect::<String>());
        }
        for place in shown {
            let offset = |place: usize| (place as f32 - (self.across - 1) as f32 / 2.0) * self.pitch;
            let (at, mut print) =
                (centre + Point::new(offset(place % self.across), offset(place / self.across)), self.print);
            if dice.chance(self.discs.0) {
                sheet.tile(at, HALF * self.pitch, self.pitch / 2.0, Paint::Opaque(self.discs.1));
                (print.paint, print.height) = (Paint::Opaque(Colour::WHITE), print.height.min(0.65 * self.pitch));
            }
            print.text(sheet, at, &text(place).to_string());
        }
    }
}

/// A screenshot of a grid, set in a window with a title bar, a frame close to the grid and a keypad.
pub fn surround(photo: &Photo, dice: &mut Dice) -> Photo {
    let (source, size, cell) = (Canvas::from_frame(&photo.frame), photo.mesh.size(), photo.mesh.cell_size());
    let (side, origin) = (size as f32, photo.mesh.crossing(0, 0));
    let corner = Point::new(dice.between(0.3, 2.5), dice.between(1.5, 3.0)) * cell;
    let extent = corner + Point::new(side + dice.between(0.3, 5.0), side + dice.between(2.5, 4.5)) * cell;
    let window = Colour::tinted(*dice.pick(&[0.15, 0.8, 0.93, 0.97]), 0.03, dice);
    let is_grid = |at: Point| [at.x, at.y].into_iter().all(|place| (-0.08..side + 0.08).contains(&(place / cell)));
    let colour = |at: Point| if is_grid(at - corner) { source.sample(at - corner + origin) } else { window };
    let frame = Canvas::from_fn(extent.x as usize, extent.y as usize, colour).to_frame();
    let mesh = |size| Mesh::from_fn(size, |row, column| corner + Point::new(column as f32, row as f32) * cell);
    let mut sheet = Sheet::over(&Photo { frame, mesh: mesh(size) });
    let (line, key) =
        (Paint::Opaque(Colour::grey(dice.between(0.2, 0.6))), Paint::Opaque(Colour::tinted(0.85, 0.08, dice)));
    let (middle, gap) = (side / 2.0, dice.between(0.2, 1.1));
    sheet.ring(HALF * side, Point::new(middle + gap, middle + gap), 0.0, dice.between(0.02, 0.06), line);
    sheet.tile(Point::new(middle, -gap - 0.6), Point::new(side, 0.35), 0.0, Paint::Opaque(BLUE));
    Print::new(Typeface::sans(), 0.35, Colour::WHITE).text(&mut sheet, Point::new(middle, -gap - 0.6), "SUDOKU 12 45");
    for index in 0..size {
        let at = Point::new(index as f32 + 0.5, side + gap + 0.8);
        sheet.tile(at, HALF * 0.88, 0.08, key);
        sheet.ring(at, HALF * 0.88, 0.08, 0.02, line);
        Print::new(Typeface::sans(), 0.45, Colour::BLACK).text(&mut sheet, at, &(index + 1).to_string());
    }
    sheet.to_photo()
}

/// A screenshot whose red, green and blue are each sampled at their own third of a pixel, as many systems draw text.
pub fn fringed(photo: &Photo) -> Photo {
    let source = Canvas::from_frame(&photo.frame);
    let channels =
        [(-1.0, Colour::new(1.0, 0.0, 0.0)), (0.0, Colour::new(0.0, 1.0, 0.0)), (1.0, Colour::new(0.0, 0.0, 1.0))];
    let colour = |at: Point| {
        let parts = channels.map(|(side, channel)| source.sample(at + Point::new(side / 3.0, 0.0)).filtered(channel));
        parts[0] + parts[1] + parts[2]
    };
    Photo {
        frame: Canvas::from_fn(photo.frame.width() as usize, photo.frame.height() as usize, colour).to_frame(),
        mesh: photo.mesh.clone(),
    }
}

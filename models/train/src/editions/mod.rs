//! Pages as any publisher prints them and any player leaves them, with the truth about every cell.
//!
//! An [`Edition`] is the publisher's part. `pen` and `app` add a player's, and `wear` what happens to a page.

mod app;
mod lookalikes;
mod pen;
mod script;
pub mod unfamiliar;
mod wear;

use sudokam::internal::ocr::{Content, Name};
use sudokam::internal::vision::Point;

pub use self::app::surround;
pub use self::pen::{Pen, strike};
pub use self::script::{Family, Script, Stock};
pub use self::wear::wear;
use crate::data::Writers;
use crate::render::{Camera, Dice, Division, Emphasis, Figure, Leaf, Notation, Outline, Photo, Print, Sheet, Style};

/// What one cell really holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Truth {
    pub content: Content,
    pub name: Option<Name>,
    /// For print: which of the page's symbols it is, and which of its styles, where 0 is the clues'. A picture, or a digit that
    /// an app shows in reverse, is in no style.
    pub symbol: usize,
    pub style: Option<u8>,
}

impl Truth {
    pub const EMPTY: Self = Self { content: Content::Nothing, name: None, symbol: 0, style: Some(0) };

    /// A digit in print or by pen.
    pub fn digit(content: Content, number: u8) -> Self {
        Self { content, name: Some(Name::Number(number)), symbol: number.into(), ..Self::EMPTY }
    }
}

/// A picture with the truth about its cells, row by row.
#[derive(Clone)]
pub struct Example {
    pub photo: Photo,
    pub cells: Vec<Truth>,
    pub caged: bool,
    pub notation: Notation,
    /// Whether it is a diagonal Sudoku.
    pub diagonal: bool,
}

impl Example {
    /// A page with no cages and no marks.
    pub fn plain(photo: Photo, cells: Vec<Truth>) -> Self {
        Self { photo, cells, caged: false, notation: Notation::default(), diagonal: false }
    }
}

/// A figure in one publisher's look and symbols.
#[derive(Clone)]
pub struct Edition<'a> {
    /// It has no clues of its own.
    pub leaf: Leaf<'a>,
    pub script: Script<'a>,
    /// Each cell's clue, from 1; 0 is none.
    clues: Vec<usize>,
    /// Where set, every cell takes a script of its own from this stock, which shows a network far more typefaces.
    shuffled: Option<(Family, &'a Stock)>,
}

impl<'a> Edition<'a> {
    /// Prints a leaf's clues in a script, as large as its look asks and its cells allow.
    pub fn new(mut leaf: Leaf<'a>, script: Script<'a>) -> Self {
        let clues = std::mem::replace(&mut leaf.figure.clues, vec![0; leaf.figure.size.pow(2)]);
        let height = leaf.look.style.print.height;
        Self { leaf, script, clues, shuffled: None }.sized(height)
    }

    fn sized(mut self, height: f32) -> Self {
        let print = &mut self.leaf.look.style.print;
        let [across, up, down] = self.script.reach(print.stretch);
        let largest = if self.leaf.figure.cages.is_empty() { 0.9 } else { 0.66 };
        print.height = height.min(largest / (up + down)).min(largest / 2.0 / across);
        self
    }

    /// Makes its symbols from a third to nine tenths of a cell high, and puts them anywhere between the lines.
    pub fn placed_anywhere(self, dice: &mut Dice) -> Self {
        let mut edition = self.sized(dice.between(1.0 / 3.0, 0.9));
        let style = &mut edition.leaf.look.style;
        let room = 0.5 - style.thick / 2.0;
        let [across, up, down] = edition.script.reach(style.print.stretch).map(|reach| reach * style.print.height);
        let mut within = |low: f32, high: f32| if low < high { dice.between(low, high) } else { low.midpoint(high) };
        style.misregistration = Point::new(within(across - room, room - across), within(up - room, room - down));
        edition
    }

    /// The page as it is printed.
    pub fn render(&self, dice: &mut Dice) -> Photo {
        self.render_with(dice, |sheet, cells, dice| self.print_clues(sheet, cells, self.leaf.look.style.print, dice))
            .photo
    }

    /// Lets `fill` paint on the bare grid, and note what it puts in each cell.
    fn render_with(&self, dice: &mut Dice, fill: impl FnOnce(&mut Sheet, &mut [Truth], &mut Dice)) -> Example {
        let mut cells = vec![Truth::EMPTY; self.clues.len()];
        let (photo, _) = self.leaf.render_with(dice, |sheet, dice| fill(sheet, &mut cells, dice));
        let Figure { cages, notation, diagonal, .. } = &self.leaf.figure;
        Example { photo, cells, caged: !cages.is_empty(), notation: notation.clone(), diagonal: *diagonal }
    }

    fn print_clues(&self, sheet: &mut Sheet, cells: &mut [Truth], print: Print, dice: &mut Dice) {
        for (cell, clue) in self.clues.iter().enumerate().filter(|(_, clue)| **clue > 0) {
            cells[cell] = self.print(sheet, cell, clue - 1, print, dice);
        }
    }

    /// Prints one of its symbols in a cell.
    fn print(&self, sheet: &mut Sheet, cell: usize, symbol: usize, mut print: Print, dice: &mut Dice) -> Truth {
        let mut centre = self.leaf.figure.centre(cell) + self.leaf.look.style.misregistration;
        let own = self.shuffled.map(|(family, stock)| Script::random(family, self.script.symbols.len(), stock, dice));
        if let Some(own) = &own {
            (print.stretch, print.spread) = (dice.normal(0.1).exp(), dice.between(-0.2, 0.4));
            print.height = (print.height * dice.normal(0.07).exp()).min(0.46 / own.reach(print.stretch)[0]);
            centre = centre + dice.offset(0.02);
        }
        let script = own.as_ref().unwrap_or(&self.script);
        script.print(sheet, centre, symbol, print);
        script.truth(symbol)
    }
}

/// Makes pages to train on. Their clues make no puzzle.
pub struct Press<'a> {
    pub stock: &'a Stock,
    pub writers: &'a Writers,
    /// Whether a page is crowded with cells that each have a typeface or a hand of their own. That suits a network
    /// that reads one cell, and not a model that compares a page's cells.
    pub shuffled: bool,
    /// The share of the pages that have a rule's marks.
    pub marked: f32,
}

impl<'a> Press<'a> {
    pub fn page(&self, dice: &mut Dice) -> Example {
        let is_marked = self.marked > 0.0 && dice.chance(self.marked);
        // Half of the pages with marks are as the publisher left them.
        let is_fresh = is_marked && dice.chance(0.5);
        let player = if is_fresh { 50 } else { dice.below(100) };
        let (by_pen, in_an_app) = (player < if self.shuffled { 30 } else { 42 }, player >= 72);
        let edition = self.edition(by_pen, in_an_app, is_marked, dice);
        let example = edition.render_with(dice, |sheet, cells, dice| {
            if in_an_app {
                let other =
                    edition.script.in_same_symbols(dice.pick(&self.stock.faces).as_ref()).filter(|_| dice.chance(0.15));
                return app::play(&edition, other, sheet, cells, dice);
            }
            edition.print_clues(sheet, cells, edition.leaf.look.style.print, dice);
            if by_pen {
                self.pen().write_on(sheet, cells, &edition.script, dice);
            }
            if !is_fresh {
                wear(sheet, cells, dice.pick(&self.stock.faces).as_ref(), dice);
            }
        });
        let is_fringed = edition.leaf.camera.noise == 0.0 && !by_pen && dice.chance(0.25);
        if is_fringed { Example { photo: app::fringed(&example.photo), ..example } } else { example }
    }

    pub fn pen(&self) -> Pen<'a> {
        Pen { stock: self.stock, writers: self.writers, shuffled: self.shuffled }
    }

    fn edition(&self, by_pen: bool, in_an_app: bool, is_marked: bool, dice: &mut Dice) -> Edition<'a> {
        let figure = if is_marked { marked_figure(dice) } else { self.figure(by_pen, dice) };
        let family = match dice.below(100) {
            _ if is_marked || !figure.cages.is_empty() || (by_pen && dice.chance(0.7)) => Family::Numbers,
            0..24 => Family::Letters,
            24..32 if figure.size <= 9 => Family::Numerals,
            32..37 => Family::Pictures,
            37..64 if figure.size > 9 || (self.shuffled && dice.chance(0.25)) => Family::Mixed,
            _ => Family::Numbers,
        };
        let is_long = self.shuffled && figure.cages.is_empty() && family != Family::Numerals && dice.chance(0.2);
        let count = if is_long || (self.shuffled && family == Family::Mixed) { 16 } else { figure.size };
        let script = Script::random(family, count, self.stock, dice);
        let mut edition = Edition::new(self.leaf(figure, by_pen, in_an_app, dice), script);
        edition.clues.iter_mut().filter(|clue| **clue > 0).for_each(|clue| *clue = 1 + dice.below(count));
        edition.shuffled = self.shuffled.then_some((family, self.stock));
        let is_large = edition.leaf.camera.pose.cell * 9.0 > 34.0 * edition.leaf.figure.size as f32;
        match dice.below(100) {
            _ if is_marked => edition.sized(dice.between(0.33, 0.68)),
            0..33 if edition.leaf.figure.cages.is_empty() => edition.placed_anywhere(dice),
            65.. if is_large && in_an_app => edition.sized(dice.between(0.2, 0.36)),
            85.. if is_large => edition.sized(dice.between(0.21, 0.36)),
            _ => edition,
        }
    }

    fn figure(&self, by_pen: bool, dice: &mut Dice) -> Figure {
        let shapes = [(2, 2), (2, 2), (2, 3), (2, 3), (2, 3), (2, 4), (3, 4), (4, 4)];
        let (rows, columns) = if self.shuffled || dice.chance(0.72) { (3, 3) } else { *dice.pick(&shapes) };
        let share = match (self.shuffled, by_pen) {
            (true, true) => dice.between(0.15, 0.3),
            (true, false) => dice.between(0.55, 0.95),
            // A puzzle that is copied out by hand has no print.
            (false, true) if dice.chance(0.07) => 0.0,
            (false, _) => dice.between(0.22, 0.5),
        };
        let figure = Figure::boxed(rows, columns);
        match dice.below(100) {
            0..12 if figure.size <= 9 => figure.scattered(share * dice.sometimes(0.6, 0.1, 1.0), dice).caged(dice),
            12..19 => Figure { diagonal: true, ..figure.scattered(share, dice) },
            19..24 => figure.scattered(share, dice).jigsaw(dice),
            _ => figure.scattered(share, dice),
        }
    }

    fn leaf(&self, figure: Figure, by_pen: bool, in_an_app: bool, dice: &mut Dice) -> Leaf<'a> {
        // Print is pushed further than handwriting: to where it is barely legible.
        let is_plain = figure.cages.is_empty() && figure.notation.signs.is_empty();
        let is_poor = !by_pen && is_plain && dice.chance(0.3);
        let cell = if is_poor { dice.between(12.0, 30.0) } else { dice.between(24.0, 50.0) };
        let is_marked = !figure.notation.signs.is_empty();
        let cell = if is_marked { dice.between(20.0, 64.0) } else { cell };
        // Most programs make a cell a whole number of pixels, so that twins are exactly alike.
        let cell = if dice.chance(0.5) { cell.round() } else { cell };
        let is_boxed = figure.cages.is_empty() && !figure.diagonal && Figure::boxed(3, 3).regions == figure.regions;
        let (typeface, size) = (dice.pick(&self.stock.faces).as_ref(), figure.size as f32);
        let mut leaf = Leaf::screenshot(figure, typeface, cell, dice);
        leaf.look = leaf.look.with_any_cages(dice);
        if is_marked && !leaf.figure.cages.is_empty() && dice.chance(0.5) {
            // Many setters draw a fine outline close to the lines.
            leaf.look.cage = Some(Outline {
                width: dice.between(0.01, 0.025),
                period: dice.between(0.1, 0.25),
                duty: 0.55,
                colour: leaf.look.style.line_colour,
            });
            leaf.look.inset = dice.between(0.05, 0.09);
        }
        leaf.look.diagonals = if dice.chance(0.8) { Emphasis::Lined } else { Emphasis::Shaded };
        if dice.chance(0.35) {
            let (width, colour) = (dice.between(0.04, 0.11), leaf.look.style.line_colour);
            leaf.look.stroke = Outline { width, colour, duty: 1.0, ..leaf.look.stroke };
        }
        if is_boxed && dice.chance(if is_marked { 0.2 } else { 0.7 }) {
            (leaf.look.style, leaf.look.styled) = (Style::random(typeface, dice), true);
            leaf.look.style.show_through *= f32::from(!in_an_app);
        } else if dice.chance(if is_marked { 0.88 } else { 0.7 }) {
            leaf.look.division = Division::HeavyLines;
        }
        let side = ((size + 0.9) * cell) as usize;
        leaf.camera = Camera::perfect(side, side, leaf.camera.pose.cell);
        leaf.camera.pose.centre = leaf.camera.pose.centre + dice.offset(0.5);
        leaf.camera.jpeg = dice.chance(0.3).then(|| dice.between(50.0, 95.0) as u8);
        if dice.chance(if in_an_app { 0.35 } else { 0.82 } - if is_marked { 0.28 } else { 0.0 }) {
            leaf =
                leaf.photographed(if dice.chance(0.2) { 0.12 } else { 0.05 } * if is_marked { 0.6 } else { 1.0 }, dice);
            if dice.chance(0.55) {
                leaf.camera = leaf.camera.refined();
            }
        }
        leaf.dark = in_an_app && dice.chance(0.25);
        leaf
    }
}

/// A figure with few clues and the marks of a rule, now and then with cages, regions or diagonals too.
fn marked_figure(dice: &mut Dice) -> Figure {
    let figure = if dice.chance(0.75) { Figure::boxed(3, 3) } else { Figure::boxed(2, 3) };
    let figure = figure.scattered(dice.towards(0.0, 0.45), dice);
    let figure = match dice.below(100) {
        0..20 => figure.caged(dice).partly_caged(dice.sometimes(0.7, 0.2, 0.7), dice),
        20..30 => figure.jigsaw(dice),
        30..35 => Figure { diagonal: true, ..figure },
        _ => figure,
    };
    Figure { notation: Notation::random(&figure, dice), ..figure }
}

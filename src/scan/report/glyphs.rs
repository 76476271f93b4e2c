//! The page's own symbols as small pictures, for showing an answer in symbols that have no name.

use std::fmt;

use super::Scan;
use crate::sudoku::{Cell, Digit, Symbols};
use crate::vision::{Frame, Point};

/// The width and height of a picture, in pixels.
const SIDE: usize = 48;
/// A pixel whose contrast is below the first of these is ground, and one above the second is wholly a coloured symbol.
/// Contrast is the share of the way from the ground's colour to black or white.
const COLOUR_RAMP: [f32; 2] = [0.08, 0.25];
/// The same for symbols in one ink, as shares of the strongest contrast on the page.
const INK_RAMP: [f32; 2] = [0.15, 0.8];
/// Symbols are in one ink if no symbol's contrast points further than this from that of all, as the sine of an angle.
const ONE_INK: f32 = 0.15;
/// How far the rim round a coloured symbol reaches, in pixels of its picture.
const RIM: usize = 2;

/// Red, green and blue, from 0 to 255 for a colour and from -1 to 1 for a contrast.
type Channels = [f32; 3];
/// Red, green, blue and opacity.
type Rgba = [u8; 4];

/// A square picture of each value's symbol, without the ground that it was printed on.
#[derive(Clone, PartialEq, Eq)]
pub struct Glyphs {
    /// By `Digit::index`, each row by row. A value that the page never prints has none.
    pictures: Vec<Option<Vec<Rgba>>>,
    one_ink: bool,
    /// How many of the frame's pixels a side of each picture spans.
    span: u32,
}

impl Glyphs {
    /// Cuts the symbols out of a frame. `places[value.index()]` frames one print of that value with a small margin:
    /// top left, top right, bottom left and bottom right, as the page reads. Shapes and relative sizes are kept.
    pub fn cut(frame: &Frame, places: &[Option<[Point; 4]>]) -> Self {
        let longest = places.iter().flatten().flat_map(|&corners| sides(corners)).fold(1.0, f32::max);
        let cuts: Vec<Option<Cut>> = places.iter().map(|&place| Some(Cut::new(frame, place?, longest))).collect();
        let all = || cuts.iter().flatten();
        let ink = all().flat_map(Cut::inked).fold([0.0; 3], |sum, it| [0, 1, 2].map(|i| sum[i] + it[i]));
        let one_ink = all().all(|cut| cut.is_in(ink));
        let strongest = all().map(Cut::strongest).fold(0.0, f32::max);
        let picture = |cut: &Cut| if one_ink { cut.stencil(strongest) } else { cut.sticker() };
        Self { pictures: cuts.iter().map(|cut| cut.as_ref().map(picture)).collect(), one_ink, span: longest as u32 }
    }

    /// Whether the symbols differ in shape alone, as numerals do. Only their opacity then counts, and any pen may
    /// draw them. Others keep their colours.
    pub fn is_one_ink(&self) -> bool {
        self.one_ink
    }

    /// The side at which a picture is as large as on the page, in pixels of the frame.
    pub fn span(&self) -> f32 {
        self.span as f32
    }

    pub fn has(&self, value: Digit) -> bool {
        matches!(self.pictures.get(value.index()), Some(Some(_)))
    }

    /// A value's picture at `side` pixels a side, row by row; `None` if the page never prints it.
    pub fn scaled(&self, value: Digit, side: usize) -> Option<Vec<Rgba>> {
        let picture = self.pictures.get(value.index())?.as_ref()?;
        let scale = SIDE as f32 / side as f32;
        // Each new pixel is the mean of a square of old ones, which is at least one pixel wide.
        let shares = |at: usize| {
            let (middle, reach) = ((at as f32 + 0.5) * scale, scale.max(1.0) / 2.0);
            let (from, to) = (middle - reach, middle + reach);
            let share = move |old: usize| (to.min(old as f32 + 1.0) - from.max(old as f32)) / (2.0 * reach);
            (from as usize..(to.ceil() as usize).min(SIDE)).map(move |old| (old, share(old)))
        };
        let pixel = |at: usize| {
            let (mut colour, mut opacity) = ([0.0; 3], 0.0);
            for (y, down) in shares(at / side) {
                for (x, across) in shares(at % side) {
                    let old = picture[y * SIDE + x].map(f32::from);
                    let weight = down * across * old[3];
                    colour = [0, 1, 2].map(|i| colour[i] + old[i] * weight);
                    opacity += weight;
                }
            }
            rgba(colour.map(|level| level / opacity.max(f32::EPSILON)), opacity / 255.0)
        };
        Some((0..side * side).map(pixel).collect())
    }
}

impl fmt::Debug for Glyphs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Glyphs({} of {})", self.pictures.iter().flatten().count(), self.pictures.len())
    }
}

/// One print of a symbol, straightened, in the middle of a square of its ground.
struct Cut {
    colours: Vec<Channels>,
    ground: Channels,
}

impl Cut {
    /// The square spans `longest` pixels of the frame.
    fn new(frame: &Frame, corners: [Point; 4], longest: f32) -> Self {
        let [top_left, top_right, bottom_left, bottom_right] = corners;
        let at = |x: f32, y: f32| top_left.towards(top_right, x).towards(bottom_left.towards(bottom_right, x), y);
        let along = (0..SIDE).map(|step| step as f32 / SIDE as f32);
        let border = along.flat_map(|t| [at(t, 0.0), at(1.0, t), at(1.0 - t, 1.0), at(0.0, 1.0 - t)]);
        let mut border: Vec<Channels> = border.map(|point| colour_at(frame, point)).collect();
        let ground = [0, 1, 2].map(|i| border.select_nth_unstable_by(2 * SIDE, |a, b| a[i].total_cmp(&b[i])).1[i]);

        let [width, height] = sides(corners);
        // A large print is sampled several times for each pixel, so that its thin strokes survive.
        let taps = ((longest / SIDE as f32).ceil() as usize).clamp(1, 4);
        let offset = |pixel: usize, tap: usize| (pixel as f32 + (tap as f32 + 0.5) / taps as f32) / SIDE as f32 - 0.5;
        let pixel = |index: usize| {
            let samples = (0..taps * taps).map(|tap| {
                let x = offset(index % SIDE, tap % taps) * longest / width;
                let y = offset(index / SIDE, tap / taps) * longest / height;
                if x.abs() <= 0.5 && y.abs() <= 0.5 { colour_at(frame, at(x + 0.5, y + 0.5)) } else { ground }
            });
            samples.fold([0.0; 3], |sum, it| [0, 1, 2].map(|i| sum[i] + it[i] / (taps * taps) as f32))
        };
        Self { colours: (0..SIDE * SIDE).map(pixel).collect(), ground }
    }

    /// Each pixel's contrast: negative towards black, positive towards white.
    fn contrasts(&self) -> impl Iterator<Item = Channels> {
        // The ground leaves little room on one side of it, where noise would pass for a strong contrast.
        let share = |level: f32, ground: f32| {
            (level - ground) / if level < ground { ground.max(96.0) } else { (255.0 - ground).max(192.0) }
        };
        self.colours.iter().map(move |colour| [0, 1, 2].map(|i| share(colour[i], self.ground[i])))
    }

    /// The contrasts of the pixels that plainly belong to the symbol.
    fn inked(&self) -> impl Iterator<Item = Channels> {
        self.contrasts().filter(|&contrast| strength(contrast) > COLOUR_RAMP[1])
    }

    fn strongest(&self) -> f32 {
        self.contrasts().map(strength).fold(0.0, f32::max)
    }

    /// Whether it has ink, and all of that is a stronger or weaker form of this contrast.
    fn is_in(&self, ink: Channels) -> bool {
        let along: f32 = self.inked().map(|it| dot(it, ink).max(0.0).powi(2) / dot(ink, ink)).sum();
        along > (1.0 - ONE_INK * ONE_INK) * self.inked().map(|it| dot(it, it)).sum::<f32>()
    }

    fn stencil(&self, strongest: f32) -> Vec<Rgba> {
        self.contrasts().map(|contrast| rgba([0.0; 3], ramp(strength(contrast) / strongest, INK_RAMP))).collect()
    }

    /// The symbol in its colours. It keeps the ground that it encloses and a thin rim of it, and so shows on any other.
    fn sticker(&self) -> Vec<Rgba> {
        // Paper in dim light is made white. The ground of a dark page is darker than what is printed on it.
        let lightest = self.colours.iter().flatten().copied().fold(1.0, f32::max);
        let gain = (255.0 / lightest).min(if self.ground.iter().any(|&level| level > 80.0) { 3.0 } else { 1.0 });
        let own: Vec<f32> = self.contrasts().map(|contrast| ramp(strength(contrast), COLOUR_RAMP)).collect();
        let outside = outside(&own);
        // A cell that is one flat colour is its own symbol.
        let is_flat = !outside.contains(&false);
        let pixel = |index: usize| {
            let near = |at: usize| at.saturating_sub(RIM)..(at + RIM + 1).min(SIDE);
            let (x, y) = (index % SIDE, index / SIDE);
            let mut around = near(y).flat_map(|row| near(x).map(move |column| (column, row)));
            let is_kept = around.any(|(column, row)| {
                !outside[row * SIDE + column] && x.abs_diff(column).pow(2) + y.abs_diff(row).pow(2) <= RIM * RIM + 1
            });
            let colour = self.colours[index].map(|level| level * if is_flat { 1.0 } else { gain });
            rgba(colour, if is_kept || is_flat { 1.0 } else { own[index] })
        };
        (0..SIDE * SIDE).map(pixel).collect()
    }
}

/// Which pixels can be reached from the picture's border without crossing the symbol, given each one's opacity.
fn outside(opacities: &[f32]) -> Vec<bool> {
    let mut reached = vec![false; SIDE * SIDE];
    let mut next: Vec<_> = (0..SIDE).flat_map(|at| [(at, 0), (at, SIDE - 1), (0, at), (SIDE - 1, at)]).collect();
    while let Some((x, y)) = next.pop() {
        if x < SIDE && y < SIDE && opacities[y * SIDE + x] < 0.5 && !reached[y * SIDE + x] {
            reached[y * SIDE + x] = true;
            next.extend([(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))]);
        }
    }
    reached
}

/// A quadrilateral's width and height, in pixels.
fn sides([top_left, top_right, bottom_left, bottom_right]: [Point; 4]) -> [f32; 2] {
    let across = top_right - top_left + bottom_right - bottom_left;
    let down = bottom_left - top_left + bottom_right - top_right;
    [across, down].map(|both| (both.length() / 2.0).max(1.0))
}

/// The colour between the four nearest pixels.
fn colour_at(frame: &Frame, at: Point) -> Channels {
    let (left, top) = ((at.x - 0.5).floor(), (at.y - 0.5).floor());
    let (across, down) = (at.x - 0.5 - left, at.y - 0.5 - top);
    let [a, b, c, d] = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)]
        .map(|(x, y)| frame.rgb((left + x) as i32, (top + y) as i32).map(f32::from));
    [0, 1, 2].map(|i| (a[i] + (b[i] - a[i]) * across) * (1.0 - down) + (c[i] + (d[i] - c[i]) * across) * down)
}

fn strength(contrast: Channels) -> f32 {
    contrast.into_iter().map(f32::abs).fold(0.0, f32::max)
}

fn dot(a: Channels, b: Channels) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn ramp(value: f32, [from, to]: [f32; 2]) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

fn rgba([red, green, blue]: Channels, opacity: f32) -> Rgba {
    [red, green, blue, opacity * 255.0].map(|level| level.round() as u8)
}

impl Scan {
    /// The value that a solved page's answer needs and that the page never prints, so that it has no known symbol.
    pub(crate) fn unprinted(&self) -> Option<Digit> {
        let printed = &self.reading().filter(|_| self.solution().is_some())?.printed;
        let is_absent = |value| printed.iter().all(|(_, other)| other != value);
        Digit::all(printed.size()).find(|&value| match (&self.glyphs, printed.symbols()) {
            (Some(glyphs), _) => !glyphs.has(value),
            (None, Symbols::Unnamed) => is_absent(value),
            (None, symbols) => symbols.character(value) == '?' && is_absent(value),
        })
    }

    /// Where each value is first printed, if the symbols have no names; else nothing.
    pub(crate) fn first_prints(&self) -> Vec<(Digit, Cell)> {
        let printed = self.reading().map(|page| &page.printed).filter(|grid| grid.symbols() == Symbols::Unnamed);
        let Some(printed) = printed else { return Vec::new() };
        let first = |value| printed.iter().find(|&(_, other)| other == value).map(|(cell, _)| (value, cell));
        Digit::all(printed.size()).filter_map(first).collect()
    }

    /// What text has to say of symbols that it cannot show: which cell holds each, and which the page never prints.
    pub(crate) fn symbol_key(&self) -> Option<String> {
        let symbols = self.reading()?.printed.symbols();
        let first = |&(value, cell): &(Digit, Cell)| format!("{} at {cell}", symbols.text(value));
        let firsts = self.first_prints().iter().map(first).collect::<Vec<_>>().join(", ");
        let numbered =
            (!firsts.is_empty()).then(|| format!("The page's symbols are numbered as they first appear: {firsts}."));
        let unprinted = self
            .unprinted()
            .map(|value| format!("{} stands for a symbol that the page never prints.", symbols.text(value)));
        [numbered, unprinted].into_iter().flatten().reduce(|first, second| format!("{first} {second}"))
    }
}

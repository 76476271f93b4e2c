//! Comparing a page's marks by shape. A printed symbol is the very image of its twins, and a written one never quite is.

use super::sheet::{Lens, Sheet};
use crate::vision::{PATCH_SPAN, Point, Pyramid, quantile};

/// The side of the window in which a mark is compared, in pixels.
const WINDOW: usize = 24;
const AREA: usize = WINDOW * WINDOW;
/// That window's side, in sizes of the page's print.
const SPAN: f32 = 1.4;
/// How far from a cell's middle its own ink may lie, in cells.
const INSIDE: f32 = 0.47;
/// How far from a cell's middle no line of the grid lies, in cells.
const UNLINED: f32 = 0.35;
/// What is fainter than this share of a mark's contrast is the paper's grain.
const GRAIN: f32 = 0.12;
/// The length of a shape as a vector. Its square fits 32 bits.
const UNIT: f32 = 4096.0;
/// Marks whose shapes correlate less than this are not worth aligning.
const UNLIKE: f32 = 0.6;
/// How many marks show how much a page's symbols differ.
const SAMPLE: usize = 14;
/// No two marks count as differing by less than this.
const LEAST: f32 = 0.001;

/// A mark's ink, centred and slightly blurred, with a bare row above and below so that it can be shifted.
struct Shape([i16; AREA + 2 * WINDOW]);

/// How much each of a page's marks differs from each other one.
#[derive(Default)]
pub struct Shapes {
    /// Each cell's place among the marks.
    places: Vec<Option<usize>>,
    /// For each mark, the logarithm of its area.
    areas: Vec<f32>,
    /// A row for each mark, from 0 for the same picture to 1 for nothing in common.
    differences: Vec<f32>,
    shapes: Vec<Shape>,
    /// The same with every stroke a pixel broader on each side.
    broadened: Vec<Shape>,
}

impl Shapes {
    pub fn of(pyramid: &Pyramid, sheet: &Sheet) -> Self {
        let (mut places, mut shapes, mut areas) = (vec![None; sheet.tiles.len()], Vec::new(), Vec::new());
        let span = span(sheet);
        for cell in sheet.inked() {
            if let Some((shape, area)) = Shape::of(pyramid, sheet, cell, span) {
                places[cell] = Some(shapes.len());
                shapes.push(shape);
                areas.push(area.ln());
            }
        }
        let mut differences = vec![0.0; shapes.len().pow(2)];
        for (a, b) in (0..shapes.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let difference = (1.0 - shapes[a].likeness(&shapes[b])).max(LEAST);
            (differences[a * shapes.len() + b], differences[b * shapes.len() + a]) = (difference, difference);
        }
        Self { places, areas, differences, broadened: shapes.iter().map(Shape::broadened).collect(), shapes }
    }

    pub fn has(&self, cell: usize) -> bool {
        self.places[cell].is_some()
    }

    /// From 0 for the same picture to 1 for nothing in common, or for a cell with no mark.
    pub fn difference(&self, a: usize, b: usize) -> f32 {
        self.places[a].zip(self.places[b]).map_or(1.0, |(a, b)| self.differences[a * self.areas.len() + b])
    }

    /// How much a cell's mark differs from the most alike of some others.
    pub fn nearest(&self, cell: usize, others: impl IntoIterator<Item = usize>) -> f32 {
        others.into_iter().filter(|&other| other != cell).map(|other| self.difference(cell, other)).fold(1.0, f32::min)
    }

    /// How much the usual two of some marks differ, if they are different symbols.
    pub fn usual_difference(&self, cells: &[usize]) -> f32 {
        let sample = &cells[..cells.len().min(SAMPLE)];
        let pairs = sample.iter().enumerate().flat_map(|(at, &a)| sample[..at].iter().map(move |&b| (a, b)));
        quantile(pairs.map(|(a, b)| self.difference(a, b)), 0.6).unwrap_or(0.0)
    }

    /// The darkest ink that either mark has where the other has none near, as a share of the darkest of all. It shows
    /// the tail of a Q, which hardly changes the difference from an O.
    pub fn excess(&self, a: usize, b: usize) -> f32 {
        let Some((a, b)) = self.places[a].zip(self.places[b]).filter(|_| self.difference(a, b) < 1.0 - UNLIKE) else {
            return 1.0;
        };
        let beyond = |own: usize, other: usize| {
            self.shapes[own]
                .0
                .iter()
                .zip(&self.broadened[other].0)
                .fold(i16::MIN, |most, (own, other)| most.max(own - other))
        };
        let darkest = self.shapes[a].0.iter().copied().fold(1, i16::max);
        f32::from(beyond(a, b).max(beyond(b, a))) / f32::from(darkest)
    }

    /// The logarithm of a mark's area, in pixels of the window.
    pub fn area(&self, cell: usize) -> f32 {
        self.places[cell].map_or(0.0, |place| self.areas[place])
    }
}

impl Shape {
    /// The mark where the page's print sits, and its area; `None` if there is no ink.
    fn of(pyramid: &Pyramid, sheet: &Sheet, cell: usize, span: f32) -> Option<(Self, f32)> {
        let cut = |centre: Point| Self::cut(pyramid, sheet, cell, centre, span);
        let mut shape = cut(sheet.setting.centre + cut(sheet.setting.centre).middle()? * (span / WINDOW as f32));
        for step in [1, WINDOW] {
            let sharp = shape.0;
            let around = sharp[WINDOW - step..].iter().zip(&sharp[WINDOW + step..]);
            shape.pixels_mut().iter_mut().zip(around).for_each(|(own, (before, after))| *own += *own + before + after);
        }
        let darkest = shape.0.iter().copied().max().filter(|&darkest| darkest > 0)?;
        let area = shape.0.iter().map(|&ink| i32::from(ink)).sum::<i32>() as f32 / f32::from(darkest);
        let gain = UNIT / shape.0.iter().map(|&ink| f32::from(ink).powi(2)).sum::<f32>().sqrt();
        shape.0.iter_mut().for_each(|ink| *ink = (f32::from(*ink) * gain + 0.5) as i16);
        Some((shape, area))
    }

    /// The ink around a place in a cell, without the grid's lines.
    fn cut(pyramid: &Pyramid, sheet: &Sheet, cell: usize, centre: Point, span: f32) -> Self {
        let lens = Lens { centre: sheet.place(cell, centre.x, centre.y), zoom: PATCH_SPAN / span };
        let (patch, tone) = (sheet.patch(pyramid, (cell, Some(lens)), WINDOW), sheet.tiles[cell].tone);
        let within = |reach: f32, centre: f32| {
            let at =
                |side: f32| (((side - centre) / span + 0.5) * WINDOW as f32).round().clamp(0.0, WINDOW as f32) as usize;
            at(-reach)..at(reach)
        };
        let (across, down, mut shape) = (within(INSIDE, centre.x), within(INSIDE, centre.y), Self([0; _]));
        // A line runs right through the cell, so it is the ground of its row or column. Where the cell's edge cuts
        // the window short, a stroke runs right through too.
        let (mut rows, mut columns) = ([0; WINDOW], [0; WINDOW]);
        for y in down {
            let pixels = &patch.pixels[y * WINDOW..][across.clone()];
            rows[y] = pixels.iter().copied().max().unwrap_or(0);
            columns[across.clone()]
                .iter_mut()
                .zip(pixels)
                .for_each(|(lightest, &pixel)| *lightest = pixel.max(*lightest));
        }
        if sheet.setting.is_aside() {
            rows[within(UNLINED, centre.y)].fill(u8::MAX);
            columns[within(UNLINED, centre.x)].fill(u8::MAX);
        }
        let [rows, columns] = [rows, columns]
            .map(|all| all.map(|lightest| (f32::from(lightest).min(tone.paper) - GRAIN * tone.dark) as u8));
        for ((inks, pixels), row) in shape.pixels_mut().chunks_mut(WINDOW).zip(patch.pixels.chunks(WINDOW)).zip(rows) {
            for ((ink, &pixel), &column) in inks.iter_mut().zip(pixels).zip(&columns) {
                *ink = row.min(column).saturating_sub(pixel).into();
            }
        }
        shape
    }

    /// The same cut, with its ink fading out towards the cell's lines.
    fn faded(mut self, centre: Point, span: f32) -> Self {
        let [beside, above] = [centre.x, centre.y].map(|centre| {
            let offset = |at: usize| (centre + ((at as f32 + 0.5) / WINDOW as f32 - 0.5) * span).abs();
            std::array::from_fn::<_, WINDOW, _>(|at| ((INSIDE - offset(at)) / (INSIDE - UNLINED)).clamp(0.0, 1.0))
        });
        for (inks, above) in self.pixels_mut().chunks_mut(WINDOW).zip(above) {
            inks.iter_mut().zip(beside).for_each(|(ink, beside)| *ink = (f32::from(*ink) * beside * above) as i16);
        }
        self
    }

    fn broadened(&self) -> Self {
        let mut shape = Self(self.0);
        for start in [0, WINDOW - 1, WINDOW + 1, 2 * WINDOW] {
            shape.pixels_mut().iter_mut().zip(&self.0[start..]).for_each(|(own, &beside)| *own = beside.max(*own));
        }
        shape
    }

    fn pixels_mut(&mut self) -> &mut [i16] {
        &mut self.0[WINDOW..][..AREA]
    }

    /// Its centre of mass, in pixels from the middle of the window.
    fn middle(&self) -> Option<Point> {
        let (mut mass, mut across, mut down) = (0, 0, 0);
        for (y, row) in (0..).zip(self.0[WINDOW..][..AREA].chunks_exact(WINDOW)) {
            let sum: i32 = row.iter().map(|&ink| i32::from(ink)).sum();
            across += (0..).zip(row).map(|(x, &ink)| x * i32::from(ink)).sum::<i32>();
            (mass, down) = (mass + sum, down + y * sum);
        }
        let from_middle = |moment: i32| moment as f32 / mass as f32 - (WINDOW - 1) as f32 / 2.0;
        (mass > 0).then(|| Point::new(from_middle(across), from_middle(down)))
    }

    /// The correlation of two shapes where they align best. That is read off a parabola through three shifts each way.
    fn likeness(&self, other: &Self) -> f32 {
        let shifted = |start: usize| {
            let pairs = self.0[WINDOW..][..AREA].iter().zip(&other.0[start..][..AREA]);
            pairs.map(|(&a, &b)| i32::from(a) * i32::from(b)).sum::<i32>() as f32 / (UNIT * UNIT)
        };
        let still = shifted(WINDOW);
        let gain = |step: usize| {
            let (before, after) = (shifted(WINDOW - step), shifted(WINDOW + step));
            let (slope, bend) = ((after - before).abs() / 2.0, 2.0 * still - before - after);
            let shift = if bend > slope { slope / bend } else { 1.0 };
            shift * (slope - bend * shift / 2.0)
        };
        if still < UNLIKE { still } else { still + gain(1) + gain(WINDOW) }
    }
}

/// The contrast of the ink where a cell's print would sit, in grey levels: of all of it, and with what is near the
/// cell's lines faded out.
pub fn contrasts_in_place(pyramid: &Pyramid, sheet: &Sheet, cell: usize) -> [f32; 2] {
    let (centre, span) = (sheet.setting.centre, SPAN * sheet.setting.size);
    let darkest = |shape: &Shape| shape.0.iter().copied().fold(0, i16::max).into();
    let shape = Shape::cut(pyramid, sheet, cell, centre, span);
    [darkest(&shape), darkest(&shape.faded(centre, span))]
}

/// The window's side, in cells. Small letters differ in size, and a screenshot has no handwriting to mistake for a tall one.
fn span(sheet: &Sheet) -> f32 {
    let in_place = sheet.tiles.iter().filter(|tile| tile.lens.is_some()).filter_map(|tile| tile.ink);
    let tallest = in_place.filter(|ink| !ink.fills_its_cell()).map(|ink| ink.height).fold(0.0, f32::max);
    let usual = SPAN * sheet.setting.size;
    if sheet.is_screenshot() { (tallest * SPAN.sqrt()).clamp(usual, usual * SPAN) } else { usual }
}

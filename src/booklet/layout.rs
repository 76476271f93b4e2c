//! Which puzzles go on which page, and where. Lengths are in points.

use std::ops::Range;

use zeno::{Cap, PathBuilder, Point};

use super::caption::{caption, kind};
use super::fonts::{Fonts, Weight};
use super::page::{Grey, Page, Path, Pen};
use super::text::{CAP_HEIGHT, Text};
use super::title::Title;
use super::{Entry, grid};
use crate::sudoku::Level;

pub const MOST_TO_A_PAGE: usize = 12;
/// The blank edge of the paper.
const MARGIN: f32 = 42.0;
/// The least space between two puzzles.
const GUTTER: f32 = 24.0;
/// The height of a line at the head of a page.
const HEAD_LINE: f32 = 30.0;
/// From one line of a caption to the next, and the room for the line above a grid, both in ems.
const LEADING: f32 = 1.3;
const HEADING: f32 = 2.0;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Paper {
    /// 210 x 297 mm
    #[default]
    A4,
    /// 8.5 x 11 inches
    Letter,
}

impl Paper {
    fn size(self) -> Point {
        match self {
            Self::A4 => Point::new(595.276, 841.89),
            Self::Letter => Point::new(612.0, 792.0),
        }
    }

    pub(super) fn text_width(self) -> f32 {
        self.size().x - 2.0 * MARGIN
    }
}

/// A booklet's two parts.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Puzzles,
    Answers,
}

impl Part {
    /// How many grids a page may hold unasked, the fewest first.
    fn capacities(self) -> &'static [usize] {
        if self == Self::Puzzles { &[1, 2, 4] } else { &[1, 2, 4, 6, 12] }
    }

    /// The sides of a cell that suit it. A puzzle's has to be written in, and an answer's only read.
    fn cell_sides(self) -> Range<f32> {
        if self == Self::Puzzles { 22.0..72.0 } else { 14.0..30.0 }
    }
}

/// What one page holds.
struct Plan {
    part: Part,
    entries: Range<usize>,
    /// How many places it has, which the last page of a part may not fill.
    capacity: usize,
}

/// A page's room for grids, cut into equal places.
struct Places {
    corner: Point,
    columns: usize,
    size: Point,
}

impl Places {
    /// The side of the largest grid that fits in one, with its heading.
    fn side(&self) -> f32 {
        self.size.x.min(self.size.y - HEADING * type_size(self.size.y))
    }

    fn centre(&self, index: usize) -> Point {
        let steps = Point::new((index % self.columns) as f32, (index / self.columns) as f32);
        self.corner + steps * (self.size + Point::new(GUTTER, GUTTER)) + self.size * 0.5
    }
}

/// Puzzles in their order, and perhaps their answers after them.
pub struct Booklet<'a> {
    entries: &'a [Entry],
    paper: Paper,
    title: Title,
    fonts: &'a Fonts,
    plans: Vec<Plan>,
}

impl<'a> Booklet<'a> {
    /// Without `per_page`, each page gets as many puzzles as leave room to write.
    pub fn new(entries: &'a [Entry], paper: Paper, per_page: Option<usize>, title: Title, fonts: &'a Fonts) -> Self {
        let mut booklet = Self { entries, paper, title, fonts, plans: Vec::new() };
        booklet.plan(Part::Puzzles, per_page);
        booklet
    }

    /// Adds the solutions, starting on a new page.
    pub fn add_answers(&mut self) {
        self.plan(Part::Answers, None);
    }

    pub fn title(&self) -> &str {
        &self.title.words
    }

    /// Each page is drawn when it is asked for, so a long booklet needs little memory.
    pub fn pages(&self) -> impl ExactSizeIterator<Item = Page> {
        self.plans.iter().enumerate().map(|(index, plan)| self.page(plan, index + 1))
    }

    fn plan(&mut self, part: Part, per_page: Option<usize>) {
        let (total, mut start) = (self.entries.len(), 0);
        let enough = part.capacities().iter().copied().find(|&capacity| capacity >= total).unwrap_or(usize::MAX);
        while start < total {
            let suits = |&capacity: &usize| {
                let widest = self.entries[start..].iter().take(capacity).map(span).fold(0.0, f32::max);
                capacity <= enough && self.places(part, capacity).side() / widest >= part.cell_sides().start
            };
            let capacity = per_page.or_else(|| part.capacities().iter().copied().rfind(suits)).unwrap_or(1);
            self.plans.push(Plan { part, entries: start..total.min(start + capacity), capacity });
            start += capacity;
        }
    }

    /// The lines at the head of a page, with their sizes.
    fn head(&self, part: Part) -> Vec<(Text, f32)> {
        let title = (!self.title.words.is_empty()).then(|| (self.title.text.clone(), self.title.size));
        let answers = (part == Part::Answers).then(|| (self.fonts.words("Answers", Weight::Bold), 15.0));
        title.into_iter().chain(answers).collect()
    }

    /// The rows and columns that give the largest grids.
    fn places(&self, part: Part, capacity: usize) -> Places {
        let corner = Point::new(MARGIN, MARGIN + HEAD_LINE * self.head(part).len() as f32);
        let room = self.paper.size() - corner - Point::new(MARGIN, MARGIN + GUTTER / 2.0);
        let share = |length: f32, parts: usize| (length + GUTTER) / parts as f32 - GUTTER;
        let cut = |columns| Places {
            corner,
            columns,
            size: Point::new(share(room.x, columns), share(room.y, capacity.div_ceil(columns))),
        };
        (2..=capacity).map(cut).fold(cut(1), |best, other| if other.side() > best.side() { other } else { best })
    }

    fn page(&self, plan: &Plan, number: usize) -> Page {
        let Point { x: width, y: height } = self.paper.size();
        let mut page = Page { width, height, items: Vec::new() };
        for (line, (text, size)) in self.head(plan.part).iter().enumerate() {
            let baseline = MARGIN + HEAD_LINE * (line as f32 + 0.5);
            page.write_centred(text, *size, Point::new(width / 2.0, baseline), Grey::BLACK);
        }

        let (entries, places) = (&self.entries[plan.entries.clone()], self.places(plan.part, plan.capacity));
        let caption = |entry| if plan.part == Part::Puzzles { caption(entry, self.fonts) } else { Text::default() };
        let captions: Vec<Text> = entries.iter().map(caption).collect();
        // The grids of a page have one size and stand level, so the longest caption sets the room for all.
        let block_height = |side: f32| {
            let lines = captions.iter().map(|text| text.wrapped(side / type_size(side)).len()).max().unwrap_or(0);
            side + type_size(side) * (HEADING + if lines > 0 { LEADING * lines as f32 + 0.6 } else { 0.0 })
        };
        let mut side = places.side().min(plan.part.cell_sides().end * entries.iter().map(span).fold(0.0, f32::max));
        while block_height(side) > places.size.y {
            side *= 0.99;
        }
        let (size, block) = (type_size(side), Point::new(side, block_height(side)));

        for (index, (entry, caption)) in entries.iter().zip(&captions).enumerate() {
            let corner = places.centre(index) - block * 0.5 + Point::new(0.0, HEADING * size);
            self.heading(&mut page, plan.entries.start + index, corner, side);
            let (cell, shape) = (side / span(entry), entry.puzzle.rules().shape());
            let inset = Point::new((side - cell * shape.width() as f32) / 2.0, 0.0);
            let draw = if plan.part == Part::Puzzles { grid::puzzle } else { grid::answer };
            draw(&mut grid::Easel { page: &mut page, fonts: self.fonts, corner: corner + inset, cell }, entry);
            for (line, text) in caption.wrapped(side / size).iter().enumerate() {
                let down = cell * shape.height() as f32 + size * (0.5 + LEADING * (line + 1) as f32);
                page.write(text, size, corner + Point::new(0.0, down), Grey::QUIET);
            }
        }

        if self.plans.len() > 1 {
            let text = self.fonts.words(&number.to_string(), Weight::Medium);
            page.write_centred(&text, 9.0, Point::new(width / 2.0, height - MARGIN + 9.0), Grey::QUIET);
        }
        page
    }

    /// The line above a grid with this top left corner: its number and kind, and at the right its level.
    fn heading(&self, page: &mut Page, index: usize, corner: Point, side: f32) {
        /// From one of a level's dots to the next, in ems.
        const PITCH: f32 = 0.75;
        let (entry, size) = (&self.entries[index], 1.15 * type_size(side));
        let (start, mut room) = (corner - Point::new(0.0, 0.7 * size), side - size);
        let number = if self.entries.len() > 1 { format!("{}  ", index + 1) } else { String::new() };
        let number = self.fonts.words(&number, Weight::Bold);
        let level = entry.level.map(|level| (level, self.fonts.words(&level.title(), Weight::Medium)));
        let dots = PITCH * Level::ALL.len() as f32;
        room -= size * level.as_ref().map_or(0.0, |(_, name)| name.width() + dots + 0.3);

        // The caption gives the rules too, so a name that has no room is left out.
        let named: Text = [number.clone(), self.fonts.words(&kind(entry), Weight::Medium)].into_iter().collect();
        page.write(if size * named.width() <= room { &named } else { &number }, size, start, Grey::BLACK);

        let Some((level, name)) = level else { return };
        page.write(&name, size, start + Point::new(side - size * (name.width() + dots + 0.3), 0.0), Grey::QUIET);
        for (place, step) in Level::ALL.into_iter().enumerate() {
            let centre =
                start + Point::new(side + size * (PITCH * (place as f32 + 0.65) - dots), -size * CAP_HEIGHT / 2.0);
            let mut dot = Path::new();
            dot.add_circle(centre, 0.23 * size);
            page.fill(dot.clone(), if step <= level { Grey::QUIET } else { Grey::WHITE });
            page.stroke(dot, Pen { width: 0.06 * size, cap: Cap::Butt }, Grey::QUIET);
        }
    }
}

/// How many cells a puzzle has along its longer side.
fn span(entry: &Entry) -> f32 {
    let shape = entry.puzzle.rules().shape();
    shape.width().max(shape.height()) as f32
}

/// The size of the caption under a grid of this side. It shrinks with a very small grid, so any caption fits at last.
fn type_size(side: f32) -> f32 {
    (side / 30.0).clamp(7.0, 11.0).min(side / 21.0)
}

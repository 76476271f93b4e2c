//! What is measured of each mark, for the model of roles. Nothing here decides anything.

use super::norm::{Norm, Traits};
use crate::ocr::{Class, Content, GlyphScores, Name};
use crate::scan::cells::{Cells, Ink};
use crate::scan::perceptron::log;
use crate::vision::{median, quantile};

/// How many numbers describe a mark.
pub const MEASUREMENTS: usize = 51;
/// Two marks whose shapes differ by this much are as likely to be written as printed.
const TWINS: f32 = 0.03;

/// One cell that was read.
struct Mark<'a> {
    cell: usize,
    scores: &'a GlyphScores,
    ink: Ink,
    traits: Traits,
    /// The probability of print and of handwriting, by the readers alone.
    print: f32,
    pen: f32,
    /// How much its shape differs from the most alike on the page.
    nearest: f32,
    /// Its likeliest digit, or its likeliest name if it is no digit.
    name: usize,
}

impl<'a> Mark<'a> {
    fn of(cells: &Cells, cell: usize, scores: &'a GlyphScores) -> Self {
        let [print, pen] = [Content::Print, Content::Pen].map(|content| scores.holds(content));
        let [print_again, pen_again] = cells.second[cell].map_or([print, pen], |second| second.forms());
        let (ink, (digit, _)) = (cells.sheet.tiles[cell].ink.unwrap_or_default(), scores.likeliest_digit());
        let likeliest = Name::all().map(Name::index).max_by(|&a, &b| scores.names[a].total_cmp(&scores.names[b]));
        Self {
            cell,
            scores,
            ink,
            traits: Traits::of(&ink),
            print: print.midpoint(print_again),
            pen: pen.midpoint(pen_again),
            nearest: cells.shapes.nearest(cell, cells.sheet.cells()),
            name: likeliest.filter(|&name| scores.names[name] > 16.0 * scores.names[digit]).unwrap_or(digit),
        }
    }

    /// From 0 to 1: how exactly the page repeats it.
    fn repeats(&self) -> f32 {
        1.0 / (1.0 + (self.nearest / TWINS).powi(2))
    }

    /// Whether it looks printed, or is a symbol that repeats as only print does.
    fn seems_printed(&self) -> bool {
        self.print + self.pen * self.repeats() > 0.5
    }
}

/// The measurements of every cell that was read.
pub fn measure(cells: &Cells) -> Vec<(usize, [f32; MEASUREMENTS])> {
    let marks: Vec<_> = cells.scored().map(|(cell, scores)| Mark::of(cells, cell, scores)).collect();
    let print: Vec<_> = marks.iter().filter(|mark| mark.seems_printed()).collect();
    let written: Vec<_> = marks.iter().filter(|mark| mark.pen > 0.5 && !mark.seems_printed()).collect();
    let norms = [&print, &written].map(|marks| Norm::of(marks.iter().map(|mark| mark.traits)));
    let (sheet, count) = (&cells.sheet, cells.first.len() as f32);
    let page = [
        (print.len() as f32).ln_1p(),
        print.len() as f32 / count,
        (written.len() as f32).ln_1p(),
        log(quantile(print.iter().map(|mark| mark.nearest), 0.4).unwrap_or(1.0)),
        f32::from(sheet.is_screenshot()),
        f32::from(cells.layout.is_crowded()),
        log(sheet.grid.mesh.cell_size()),
    ];
    let outlined = median(sheet.grid.outlined.iter().copied()).unwrap_or(0.0);
    let measure = |mark: &Mark| {
        let [from_print, from_hand] =
            norms.each_ref().map(|norm| norm.as_ref().map(|norm| norm.departure(&mark.traits)).unwrap_or_default());
        let parts: [&[f32]; 9] = [
            &read(cells, mark),
            &looks(cells, mark, outlined),
            &from_print.ratios,
            &from_print.spreads,
            &from_hand.ratios,
            &from_hand.spreads[3..],
            &twins(cells, mark, &print),
            &company(mark, &marks),
            &page,
        ];
        (mark.cell, parts.concat().try_into().expect("the parts add up to MEASUREMENTS"))
    };
    marks.iter().map(measure).collect()
}

/// What the two readers say of it alone.
fn read(cells: &Cells, Mark { cell, scores, .. }: &Mark) -> [f32; 14] {
    let [nothing, print, pen, cancelled, hidden] = scores.content.map(log);
    let [upright, mirrored] = [scores.turn[0], scores.turn[1]].map(log);
    let second = cells.second[*cell].map(|second| {
        let [print, pen] = second.forms();
        [second.of(Class::Empty), print, pen, second.of(Class::Other)].map(log)
    });
    let [empty_again, print_again, pen_again, other_again] = second.unwrap_or([nothing, print, pen, hidden]);
    let (doubt, foreign) = (log(1.0 - scores.likeliest_digit().1), log(scores.names[Name::Foreign.index()]));
    let asked = f32::from(second.is_some());
    [
        nothing,
        print,
        pen,
        cancelled,
        hidden,
        upright,
        mirrored,
        doubt,
        foreign,
        asked,
        empty_again,
        print_again,
        pen_again,
        other_again,
    ]
}

/// Its contrast, size and place, and whether its cell has lost its lines or its paper's brightness.
fn looks(cells: &Cells, Mark { cell, ink, .. }: &Mark, usually_outlined: f32) -> [f32; 8] {
    let (sheet, tile) = (&cells.sheet, &cells.sheet.tiles[*cell]);
    let around = median(sheet.neighbours(*cell).map(|other| sheet.tiles[other].ground())).unwrap_or(0.0);
    [
        log(sheet.inkiness(*cell)),
        ink.height,
        ink.width,
        ink.share,
        ink.centre().length(),
        f32::from(tile.evened),
        sheet.grid.outlined[*cell] - usually_outlined,
        (tile.ground() - around) / tile.paper(),
    ]
}

/// How its shape differs from the most alike of all marks, and from the nearest and the usual print of its name.
fn twins(cells: &Cells, mark: &Mark, print: &[&Mark]) -> [f32; 4] {
    let namesakes = print.iter().filter(|other| other.name == mark.name && other.cell != mark.cell);
    let differences: Vec<_> = namesakes.map(|other| cells.shapes.difference(mark.cell, other.cell)).collect();
    let [nearest, usual] = [0.0, 0.5].map(|share| quantile(differences.iter().copied(), share).map_or(0.0, log));
    [log(mark.nearest), nearest, usual, (differences.len() as f32).ln_1p()]
}

/// How many other marks look as it does, and what they seem to be: print, pen, repeated, or mirror writing.
fn company(mark: &Mark, marks: &[Mark]) -> [f32; 5] {
    let (mut total, mut sums) = (0.0, [0.0; 4]);
    for other in marks.iter().filter(|other| other.cell != mark.cell) {
        let likeness = mark.traits.likeness(&other.traits);
        let seems = [other.print, other.pen, other.repeats(), other.scores.turn[1]];
        total += likeness;
        sums.iter_mut().zip(seems).for_each(|(sum, seems)| *sum += likeness * seems);
    }
    let [print, pen, repeated, mirrored] = sums.map(|sum| sum / (total + 0.5));
    [total.ln_1p(), print, pen, repeated, mirrored]
}

//! The grid itself: paper, lines, digits and marks.

use embedded_graphics::pixelcolor::Rgb565;

use super::lattice::Lattice;
use super::notes::Packing;
use super::places::{OUTLINE, Places, SUM_STRIP};
use super::tints::Tints;
use super::{arrows, figures, lines, page};
use crate::sudoku::hint::Candidate;
use crate::sudoku::{Cell, Digit, Figure, Symbols};
use crate::ui::area::Area;
use crate::ui::glyphs::{Face, Font};
use crate::ui::pictures::are_pictures;
use crate::ui::style::{
    BLUE, BLUSH, CREAM, GRAPHITE, ICE, LILAC, NIGHT, OCHRE, PAPER, PENCIL, PINE, PLUM, RED, RULE, TILE, TINY,
};
use crate::ui::text::Align;
use crate::ui::{ArrowKind, Board, Canvas, Ink, Mark, Notes, Part, Square};

/// The room that a cage's sum takes in a cell's corner, in pixels.
const SUM_WIDTH: i32 = 10;
const SUM_HEIGHT: i32 = 7;
/// From this height of a cell on, in pixels, a grid of any size has room for its cages.
const ROOMY: i32 = 24;

pub fn draw(board: &Board, lattice: &Lattice, canvas: &mut Canvas) {
    let figures = board.drawing.figures();
    let stationery = Stationery::of(board, &figures, lattice);
    if let Some((photo, mesh)) = &board.photo {
        let span = |lines: &std::ops::Range<usize>| lines.start as f32..lines.end as f32;
        page::draw(&photo.0, mesh, span(&lattice.columns), span(&lattice.rows), lattice.area, canvas);
        return lattice.places().for_each(|cell| stationery.over_photo(&board[cell], lattice.square(cell), canvas));
    }
    lattice.places().for_each(|cell| canvas.fill(lattice.square(cell).inset(-1, -1).within(lattice.area), RULE));
    let tints = Tints::of(&board.drawing, &figures);
    for cell in lattice.places() {
        stationery.ground(&board[cell], &tints.at(cell), lattice.square(cell), canvas);
        figures::behind(&figures, cell, is_solid(&board[cell]), lattice, canvas);
    }
    lines::regions(&board.drawing, lattice, canvas);
    lines::focus(board, lattice, canvas);
    // Where a hint's candidates take a whole cell, its sum and its outline give way. So do all signs on edges.
    let is_crowded =
        |cell: Cell| stationery.is_cramped() && board[cell].digit.is_none() && !board[cell].notes.is_empty();
    let mut taken = Vec::new();
    for cell in lattice.places().filter(|_| !board.arrows.is_empty()) {
        let area = lattice.square(cell);
        match board[cell].digit {
            Some(_) => taken.push(stationery.room(area).inset(area.width / 6, 0)),
            None => taken.extend(stationery.packing(&board[cell], area).slots()),
        }
        if stationery.caged && !is_crowded(cell) && board.drawing.sums.contains_key(&cell) {
            taken.push(Area::new(area.x - 1, area.y - 1, SUM_WIDTH + 6, SUM_STRIP + 2));
        }
    }
    let scale = (lattice.area.width as f32 / 400.0).max(1.0);
    for arrow in board.arrows.iter().filter(|arrow| lattice.shows(arrow.from.cell) || lattice.shows(arrow.to.cell)) {
        let end = |Candidate { cell, digit }| {
            let area = lattice.square(cell);
            let is_noted = board[cell].digit.is_none() && arrow.kind != ArrowKind::Blocks;
            stationery.packing(&board[cell], area).slot(digit).filter(|_| is_noted).unwrap_or(area)
        };
        arrows::draw(arrow, [arrow.from, arrow.to].map(end), lattice.area, &taken, scale, canvas);
    }
    for cell in lattice.places().filter(|&cell| stationery.caged && !is_crowded(cell)) {
        let area = lattice.square(cell);
        lines::cage(&board.drawing, cell, area, is_solid(&board[cell]), stationery.sum_font(area), canvas);
    }
    if !lattice.places().any(is_crowded) {
        // A sign on the border of the part on show would move inside it, where a hint's candidates are.
        let is_cut = |figure: &Figure| matches!(figure, Figure::OnEdge(edge, _) if !edge.places().into_iter().all(|cell| lattice.shows(cell)));
        let signs: Vec<Figure> =
            figures.iter().filter(|figure| board.scope.is_none() || !is_cut(figure)).cloned().collect();
        figures::on_edges(&signs, |cell| stationery.caged && board.drawing.sums.contains_key(&cell), lattice, canvas);
    }
    lattice.places().for_each(|cell| stationery.content(&board[cell], lattice.square(cell), canvas));
}

fn is_solid(square: &Square) -> bool {
    matches!(square.mark, Some(Mark::Wrong | Mark::Cursor))
}

/// How every cell of one board is written.
pub struct Stationery {
    symbols: Symbols,
    /// The symbol that needs the most room, so that all get one size of type.
    widest: String,
    /// Whether cages are drawn.
    caged: bool,
    /// Whether they have sums, of which digits keep clear.
    summed: bool,
    /// Whether clues get a grey tile, which beside shading, shapes or cages would look like one more rule.
    tiled: bool,
    /// Whether digits are bold, and as tall as the cell allows.
    large: bool,
    /// How a hint's candidates are set; `None` for a player's.
    placing: Option<Placing>,
    /// How far signs on the edges reach into a cell, in pixels; 0 if there are none.
    signs: i32,
    /// Whether digits are set smaller, to leave figures in view.
    figured: bool,
}

/// How the candidates of a hint's board are set.
#[derive(Clone, Copy)]
struct Placing {
    places: Places,
    /// Whether they need the whole of their cell.
    cramped: bool,
    /// The type, and the size of each one's slot.
    fit: (Font, [i32; 2]),
}

impl Stationery {
    /// For a cell on its own.
    pub fn plain(board: &Board) -> Self {
        let tiled = board.drawing.caged.is_empty() && board.drawing.figures().is_empty();
        Self {
            symbols: board.symbols,
            widest: "4".to_owned(),
            caged: false,
            summed: false,
            tiled,
            signs: 0,
            figured: false,
            placing: None,
            large: board.part.is_some_and(Part::is_large_print),
        }
    }

    fn of(board: &Board, figures: &[Figure], lattice: &Lattice) -> Self {
        let texts = Digit::all(board.size()).map(|value| board.symbols.text(value));
        let widest = texts.max_by_key(|text| Font::new(Face::Bold, 20).width(text)).unwrap_or_default();
        // The whole of a large grid has no room for sums. Its parts do.
        let has_room = lattice.rows.len().max(lattice.columns.len()) <= 9
            || lattice.area.height >= ROOMY * lattice.rows.len() as i32;
        let caged = has_room && !board.drawing.caged.is_empty();
        let has_signs = figures.iter().any(|figure| matches!(figure, Figure::OnEdge(..)));
        let signs = if has_signs { figures::reach(lattice) as i32 } else { 0 };
        // In large print most signs are on the border of the part, and lie wholly inside their cell, except in a hint.
        let signs =
            if board.part.is_some_and(Part::is_large_print) && board.scope.is_none() { 2 * signs } else { signs };
        let figured = figures.iter().any(|figure| matches!(figure, Figure::OnEdge(..) | Figure::InCell(..)));
        let summed = caged && !board.drawing.sums.is_empty();
        let mut stationery = Self { widest, caged, summed, signs, figured, ..Self::plain(board) };
        stationery.placing = board.scope.map(|scope| {
            let places = Places::of(board);
            let cramped = lattice.pitch() < places.pitches(board, scope.notes).roomy;
            let room = stationery.placing_room(lattice.square(Cell::default()), cramped);
            Placing { places, cramped, fit: places.fitted(room, scope.notes == Notes::One) }
        });
        stationery
    }

    fn is_cramped(&self) -> bool {
        self.placing.is_some_and(|placing| placing.cramped)
    }

    fn sum_font(&self, area: Area) -> Font {
        TINY.sized((area.height / if self.placing.is_some() { 6 } else { 4 }).clamp(TINY.height, 2 * TINY.height))
    }

    /// The part of a cell that a hint's candidates share.
    fn placing_room(&self, area: Area, cramped: bool) -> Area {
        let margin =
            if self.caged { OUTLINE } else { area.height / 26 }.max(if self.signs > 0 { self.signs + 1 } else { 0 });
        let mut room = area.inset(margin, margin);
        if self.summed {
            room.cut_top((self.sum_font(area).height + 2 - margin).max(0));
        }
        if cramped { area } else { room }
    }

    /// Draws one cell on clean paper.
    pub fn square(&self, square: &Square, area: Area, canvas: &mut Canvas) {
        self.ground(square, &[], area, canvas);
        self.content(square, area, canvas);
    }

    fn ground(&self, square: &Square, tints: &[Rgb565], area: Area, canvas: &mut Canvas) {
        let ground = match (square.mark, square.digit) {
            (Some(Mark::Cursor), _) => BLUE,
            (Some(Mark::Wrong), _) if self.caged => RED,
            (Some(Mark::Unclear | Mark::Pattern), _) => CREAM,
            (Some(Mark::Contrast), _) => LILAC,
            (Some(Mark::Covered), _) if !square.focus => LILAC,
            (Some(Mark::Struck | Mark::Clash), _) => BLUSH,
            _ if square.focus => ICE,
            (_, Some((_, Ink::Clue))) if self.tiled => TILE,
            _ => PAPER,
        };
        canvas.fill(area, ground);
        // A cell of several groups has a band of each one's colour. A highlight leaves a strip of them at its foot.
        let tinted = if ground == PAPER { area } else { { area }.cut_bottom(area.height / 6) };
        for (&tint, index) in tints.iter().zip(0..) {
            let skipped = tinted.width * index / tints.len() as i32;
            canvas.fill(Area { x: tinted.x + skipped, width: tinted.width - skipped, ..tinted }, tint);
        }
        let radius = area.height.min(area.width) as f32 / 2.0;
        match square.mark {
            Some(Mark::Pattern | Mark::Contrast)
                if self.placing.is_some() && !square.notes.is_empty() && area.height < 26 => {}
            Some(Mark::Wrong) => canvas.rounded(area.inset(1, 0), radius as i32 - 2, RED),
            Some(Mark::Mended) if self.caged => canvas.frame(area, 2, RED),
            Some(Mark::Mended) => canvas.ring(area.centre(), radius + 0.5, 1.6, RED),
            Some(Mark::Unclear) if !self.caged => dashes(area, canvas),
            Some(Mark::Repaired) => {
                // A killer has its sum at the top.
                let row = |step| if self.caged { area.bottom() - 1 - step } else { area.y + step };
                (0..6).for_each(|step| canvas.fill(Area::new(area.x, row(step), 6 - step, 1), OCHRE));
            }
            Some(Mark::Pattern | Mark::Unclear) => canvas.frame(area, 1, OCHRE),
            Some(Mark::Contrast) => canvas.frame(area, 1, PLUM),
            Some(Mark::Clash) => canvas.fill({ area }.cut_bottom(2), RED),
            Some(Mark::Barred) if square.notes.is_empty() => {
                let ((x, y), reach) = (area.centre(), radius * 0.45);
                for slope in [reach, -reach] {
                    canvas.stroke((x - reach, y - slope), (x + reach, y + slope), (radius / 6.0).max(1.4), RED);
                }
            }
            _ => {}
        }
    }

    fn content(&self, square: &Square, area: Area, canvas: &mut Canvas) {
        let room = self.room(area);
        match square.digit {
            Some((digit, ink)) => {
                let (face, colour) = pen(ink);
                let colour = if is_solid(square) { PAPER } else { colour };
                let room = self.picture_room(room, ink, canvas);
                canvas.symbol(self.symbols, digit, room, self.font(face, room), colour);
                if ink == Ink::Written && canvas.has_coloured_pictures() {
                    let dot = (area.height / 6).max(3);
                    let corner = Area::new(area.right() - dot - 1, area.bottom() - dot - 1, dot, dot);
                    canvas.covering(|canvas| canvas.fill(corner, colour));
                }
            }
            None if square.mark == Some(Mark::Unclear) => {
                let room = if self.caged { room } else { room.inset(0, 1) };
                canvas.line("?", room, Align::Centre, self.font(Face::Bold, room), OCHRE);
            }
            None => {
                let plain = match square.mark {
                    _ if is_solid(square) => PAPER,
                    None if self.placing.is_some() && !square.focus && area.height > 26 => PENCIL,
                    _ => GRAPHITE,
                };
                self.packing(square, area).draw(self.symbols, plain, canvas);
            }
        }
    }

    /// A picture keeps clear of its cell's lines. One in colours of its own is smaller unless it is a clue.
    fn picture_room(&self, room: Area, ink: Ink, canvas: &Canvas) -> Area {
        let side = room.width.min(room.height);
        let margin = match are_pictures(self.symbols) {
            true if ink != Ink::Clue && canvas.has_coloured_pictures() => side / 8,
            true => (side / 14).max(i32::from(side > 15)),
            false => 0,
        };
        room.inset(margin, margin)
    }

    fn has_two_figures(&self) -> bool {
        self.widest.chars().count() > 1
    }

    /// Where a cell's digit goes: beside the sum in a wide cell, and below it in a tall one.
    fn room(&self, mut area: Area) -> Area {
        if self.summed && area.height >= 28 {
            area.cut_top(if area.height < 40 { 4 } else { area.height / 4 });
        } else if self.summed && area.width > area.height + 1 && !self.has_two_figures() {
            area.cut_left(SUM_WIDTH - 1);
            area.cut_right(1);
            area.cut_top((area.height - 15).clamp(0, 3));
        } else if self.summed {
            area.cut_top(if area.height < 19 { SUM_HEIGHT } else { SUM_HEIGHT - 1 });
            area.cut_left(3);
        }
        area
    }

    /// Digits leave the same room above as below: 17 pixels tall on a full 9x9, and 16 under a headline.
    fn font(&self, face: Face, area: Area) -> Font {
        let side = if area.height > area.width + 1 { area.height - 2 } else { area.height };
        let spare = match side {
            ..=11 => 3,
            12..=20 => 4,
            _ => 6,
        };
        let tallest = (side - spare).min(18.max(side * if self.large { 4 } else { 3 } / 5));
        let tallest = if self.placing.is_some() && !self.large { tallest.min((side * 3 / 5).max(11)) } else { tallest };
        let tallest = if self.figured { tallest.min((side * 3 / 5).max(10)) } else { tallest };
        let face = if self.large && face == Face::Light { Face::Bold } else { face };
        let margin = if self.has_two_figures() && area.width > 16 { 3 } else { 0 };
        let margin = margin.max(2 * self.signs - 1);
        let fits = |&height: &i32| Font::new(Face::Bold, height).width(&self.widest) <= area.width - margin;
        Font::new(face, (5..=tallest).rfind(fits).unwrap_or(5))
    }

    /// Candidates keep clear of a cell's frame where it is tall enough, and of its sum. They keep as clear of
    /// signs as they can without leaving one of them out.
    fn packing(&self, square: &Square, area: Area) -> Packing {
        if let Some(Placing { places, cramped, fit }) = self.placing {
            return Packing::placed(&square.notes, places, fit, self.placing_room(area, cramped));
        }
        let mut room = if area.height >= 24 { area.inset(1, 1) } else { area };
        if self.summed {
            room.cut_top((area.y + self.sum_font(area).height + 1 - room.y).max(room.height / 4).min(room.height - 5));
        }
        Packing::new(&square.notes, self.symbols, room.within(area.inset(self.signs, self.signs)))
    }

    /// Adds what the page lacks. A white edge keeps a digit clear on dark or cluttered paper.
    fn over_photo(&self, square: &Square, area: Area, canvas: &mut Canvas) {
        let Some((digit, Ink::Solved)) = square.digit else { return };
        if square.mark.is_some_and(|mark| mark != Mark::Repaired) {
            return self.square(square, area, canvas);
        }
        if canvas.has_coloured_pictures() {
            // Its colours are those of the page's own, so a frame tells it from them.
            canvas.frame(area.inset(1, 1), 1, BLUE);
        }
        let area = self.picture_room(self.room(area), Ink::Solved, canvas);
        let font = self.font(Face::Medium, area);
        let edges = if canvas.has_coloured_pictures() { &[][..] } else { &[(-1, -1), (1, -1), (-1, 1), (1, 1)] };
        canvas.covering(|canvas| {
            for (x, y) in edges {
                canvas.symbol(self.symbols, digit, Area { x: area.x + x, y: area.y + y, ..area }, font, PAPER);
            }
            canvas.symbol(self.symbols, digit, area, font, BLUE);
        });
    }
}

fn pen(ink: Ink) -> (Face, Rgb565) {
    match ink {
        Ink::Clue => (Face::Bold, NIGHT),
        Ink::Solved => (Face::Light, BLUE),
        Ink::Written => (Face::Slanted, PINE),
    }
}

fn dashes(area: Area, canvas: &mut Canvas) {
    for x in (area.x..area.right() - 2).step_by(5) {
        canvas.fill(Area::new(x, area.y, 3, 1), OCHRE);
        canvas.fill(Area::new(x, area.bottom() - 1, 3, 1), OCHRE);
    }
    for y in (area.y..area.bottom() - 2).step_by(5) {
        canvas.fill(Area::new(area.x, y, 2, 3), OCHRE);
        canvas.fill(Area::new(area.right() - 2, y, 2, 3), OCHRE);
    }
}

//! Pages as a PDF. The letters' outlines become Type 3 fonts, so that the text can be searched and copied.

use std::collections::HashMap;
use std::rc::Rc;

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{LineCapStyle, LineJoinStyle, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use zeno::{Cap, Command, Point};

use super::rounded;
use crate::booklet::fonts::{Face, Letter};
use crate::booklet::page::{Item, Page, Path};

/// How many letters a Type 3 font holds.
const FONT_LETTERS: usize = 256;
/// A font's units in an em. Some readers assume this number.
const EM: f32 = 1000.0;

pub fn pdf(pages: impl Iterator<Item = Page>, title: &str) -> Vec<u8> {
    let mut writer = Writer { pdf: Pdf::new(), next: Ref::new(1), letters: Vec::new(), numbers: HashMap::new() };
    let [catalogue, tree, resources, information] = [(); 4].map(|()| writer.next.bump());
    let pages: Vec<Ref> = pages.map(|page| writer.page(&page, tree, resources)).collect();
    let letters = std::mem::take(&mut writer.letters);
    let fonts: Vec<Ref> = letters.chunks(FONT_LETTERS).map(|letters| writer.font(letters)).collect();

    let mut pdf = writer.pdf;
    let names: Vec<String> = (0..fonts.len()).map(font_name).collect();
    let named = names.iter().map(|name| Name(name.as_bytes())).zip(fonts);
    pdf.indirect(resources).dict().insert(Name(b"Font")).dict().pairs(named);
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    pdf.catalog(catalogue).pages(tree);
    pdf.document_info(information)
        .title(TextStr(if title.is_empty() { "Sudoku" } else { title }))
        .creator(TextStr("sudokam"));
    pdf.finish()
}

struct Writer {
    pdf: Pdf,
    next: Ref,
    /// Every letter that has been used, and each one's index among them.
    letters: Vec<Rc<Letter>>,
    numbers: HashMap<(Face, char), usize>,
}

impl Writer {
    fn page(&mut self, page: &Page, parent: Ref, resources: Ref) -> Ref {
        let mut content = Content::new();
        content.set_line_join(LineJoinStyle::RoundJoin);
        let upright = |at: Point| Point::new(rounded(at.x), rounded(page.height - at.y));
        for (item, grey) in &page.items {
            let grey = rounded(f32::from(grey.0) / 255.0);
            match item {
                Item::Fill(path) => trace(content.set_fill_gray(grey), path, upright).fill_nonzero(),
                Item::Stroke(path, pen) => {
                    content.set_stroke_gray(grey).set_line_width(rounded(pen.width)).set_line_cap(match pen.cap {
                        Cap::Butt => LineCapStyle::ButtCap,
                        Cap::Round => LineCapStyle::RoundCap,
                        Cap::Square => LineCapStyle::ProjectingSquareCap,
                    });
                    trace(&mut content, path, upright).stroke()
                }
                Item::Letter(letter, size, start) => {
                    let (number, start) = (self.number(letter), upright(*start));
                    content.set_fill_gray(grey).begin_text();
                    content.set_font(Name(font_name(number / FONT_LETTERS).as_bytes()), rounded(*size));
                    content.next_line(start.x, start.y).show(Str(&[(number % FONT_LETTERS) as u8])).end_text()
                }
            };
        }
        let (contents, id) = (self.stream(&content.finish()), self.next.bump());
        let paper = Rect::new(0.0, 0.0, page.width, page.height);
        self.pdf.page(id).parent(parent).media_box(paper).contents(contents).pair(Name(b"Resources"), resources);
        id
    }

    fn number(&mut self, letter: &Rc<Letter>) -> usize {
        *self.numbers.entry(letter.key).or_insert_with(|| {
            self.letters.push(letter.clone());
            self.letters.len() - 1
        })
    }

    fn font(&mut self, letters: &[Rc<Letter>]) -> Ref {
        let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
        let mut characters = UnicodeCmap::<u8>::new(Name(b"Letters"), system);
        let upright = |at: Point| Point::new(rounded(EM * at.x), rounded(-EM * at.y));
        let (mut shapes, mut all) = (Vec::new(), Rect::new(0.0, 0.0, 0.0, 0.0));
        for (letter, code) in letters.iter().zip(0..=u8::MAX) {
            let ([Point { x: left, y: top }, Point { x: right, y: bottom }], mut shape) =
                (letter.bounds.map(upright), Content::new());
            shape.start_shape_glyph(EM * letter.advance, left, bottom, right, top);
            if !letter.outline.is_empty() {
                trace(&mut shape, &letter.outline, upright).fill_nonzero();
            }
            shapes.push(self.stream(&shape.finish()));
            characters.pair(code, letter.key.1);
            all = Rect::new(all.x1.min(left), all.y1.min(bottom), all.x2.max(right), all.y2.max(top));
        }
        let (characters, id) = (self.stream(&characters.finish()), self.next.bump());
        let names: Vec<String> = (0..letters.len()).map(|code| format!("g{code}")).collect();
        let names = || names.iter().map(|name| Name(name.as_bytes()));
        let mut font = self.pdf.type3_font(id);
        font.bbox(all).matrix([EM.recip(), 0.0, 0.0, EM.recip(), 0.0, 0.0]).to_unicode(characters);
        font.first_char(0)
            .last_char((letters.len() - 1) as u8)
            .widths(letters.iter().map(|letter| EM * letter.advance));
        font.char_procs().pairs(names().zip(shapes));
        font.encoding_custom().differences().consecutive(0, names());
        font.finish();
        id
    }

    fn stream(&mut self, bytes: &[u8]) -> Ref {
        let id = self.next.bump();
        self.pdf.stream(id, &compress_to_vec_zlib(bytes, 6)).filter(Filter::FlateDecode);
        id
    }
}

fn font_name(index: usize) -> String {
    format!("F{index}")
}

/// Adds a path, with each point moved to its `place`.
fn trace<'a>(content: &'a mut Content, path: &Path, place: impl Fn(Point) -> Point) -> &'a mut Content {
    let mut pen = Point::ZERO;
    for &command in path {
        let mut curve = |points: [Point; 3]| {
            let [first, second, to] = points.map(&place);
            content.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
            points[2]
        };
        pen = match command {
            Command::CurveTo(first, second, to) => curve([first, second, to]),
            // A PDF has only cubic curves. This one is the same as the quadratic.
            Command::QuadTo(control, to) => curve([(pen + control * 2.0) / 3.0, (to + control * 2.0) / 3.0, to]),
            Command::MoveTo(to) => {
                content.move_to(place(to).x, place(to).y);
                to
            }
            Command::LineTo(to) => {
                content.line_to(place(to).x, place(to).y);
                to
            }
            Command::Close => {
                content.close_path();
                pen
            }
        };
    }
    content
}

//! A page as an SVG. Letters are outlines, so it looks the same whatever fonts its reader has.

use std::collections::HashMap;

use svg::node::element::path::Data;
use svg::node::element::{self, Definitions, Group, Rectangle, Title, Use};
use svg::{Document, Node};
use zeno::{Cap, Command, Point};

use super::rounded;
use crate::booklet::page::{Item, Page, Path};

pub fn svg(page: &Page, title: &str) -> Vec<u8> {
    let (mut letters, mut numbers) = (Definitions::new(), HashMap::new());
    let mut drawn = Group::new().set("stroke-linejoin", "round");
    for (item, grey) in &page.items {
        let colour = format!("#{0:02x}{0:02x}{0:02x}", grey.0);
        match item {
            Item::Fill(path) => drawn.append(traced(path).set("fill", colour)),
            Item::Stroke(path, pen) => {
                let cap = match pen.cap {
                    Cap::Butt => "butt",
                    Cap::Round => "round",
                    Cap::Square => "square",
                };
                let line = traced(path).set("fill", "none").set("stroke", colour);
                drawn.append(line.set("stroke-width", rounded(pen.width)).set("stroke-linecap", cap));
            }
            Item::Letter(letter, ..) if letter.outline.is_empty() => {}
            Item::Letter(letter, size, start) => {
                let next = numbers.len();
                let number = numbers.entry(letter.key).or_insert_with(|| {
                    letters.append(traced(&letter.outline).set("id", format!("letter{next}")));
                    next
                });
                let [x, y, size] = [start.x, start.y, *size].map(rounded);
                let copy = Use::new().set("xlink:href", format!("#letter{number}")).set("fill", colour);
                drawn.append(copy.set("transform", format!("translate({x} {y}) scale({size})")));
            }
        }
    }
    let document = Document::new()
        .set("xmlns:xlink", "http://www.w3.org/1999/xlink")
        .set("width", format!("{}pt", page.width))
        .set("height", format!("{}pt", page.height))
        .set("viewBox", (0.0, 0.0, page.width, page.height))
        .add(Title::new(if title.is_empty() { "Sudoku" } else { title }))
        .add(letters)
        .add(Rectangle::new().set("width", page.width).set("height", page.height).set("fill", "white"))
        .add(drawn);
    format!("{document}\n").into_bytes()
}

fn traced(path: &Path) -> element::Path {
    let numbers = |points: &[Point]| points.iter().flat_map(|at| [at.x, at.y].map(rounded)).collect::<Vec<_>>();
    let data = path.iter().fold(Data::new(), |data, &command| match command {
        Command::MoveTo(to) => data.move_to(numbers(&[to])),
        Command::LineTo(to) => data.line_to(numbers(&[to])),
        Command::QuadTo(control, to) => data.quadratic_curve_to(numbers(&[control, to])),
        Command::CurveTo(first, second, to) => data.cubic_curve_to(numbers(&[first, second, to])),
        Command::Close => data.close(),
    });
    element::Path::new().set("d", data)
}

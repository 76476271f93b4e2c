//! The symbols in which a page writes its values.

use std::path::Path;
use std::sync::Arc;

use sudokam::internal::ocr::{Content, Name};
use sudokam::internal::vision::Point;

use super::Truth;
use crate::data::typefaces;
use crate::render::{Colour, Dice, Paint, Print, Sheet, Typeface};

/// The typefaces to draw with, each repeated as often as it is to be drawn.
pub struct Stock {
    /// Those with Latin digits and letters.
    pub faces: Vec<Arc<Typeface>>,
    /// Sets of other scripts' numerals or letters, and sets of small pictures.
    pub numerals: Vec<Arc<Typeface>>,
    pub pictures: Vec<Arc<Typeface>>,
}

impl Stock {
    /// The two built-in typefaces, and an invented script in place of numerals and pictures.
    pub fn built_in() -> Self {
        let files: [&[u8]; 2] =
            [include_bytes!("../render/fonts/sans.ttf"), include_bytes!("../render/fonts/serif.ttf")];
        let invented: Vec<_> = (0..4).map(|seed| Arc::new(Typeface::invented(&mut Dice::new(seed)))).collect();
        let faces = files.into_iter().filter_map(Typeface::parse).map(Arc::new).collect();
        Self { faces, numerals: invented.clone(), pictures: invented }
    }

    /// The typefaces, scripts and pictures that a list of `fonts.py` keeps out of training.
    pub fn held_out(list: &Path) -> anyhow::Result<Self> {
        let role = |role: &str| typefaces(list, &format!("held-out{role}"));
        Ok(Self { faces: role("")?, numerals: role("-numerals")?, pictures: role("-pictures")? })
    }
}

/// The kinds of symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// From 1, with numbers of two digits past 9.
    Numbers,
    /// Digits and then letters, from 0 or from 1.
    Mixed,
    Letters,
    Numerals,
    Pictures,
}

/// One value's symbol.
#[derive(Clone, Debug)]
pub struct Symbol {
    pub text: String,
    pub name: Name,
    /// A picture's own colour, and the colour that fills it.
    colours: Option<[Colour; 2]>,
}

/// A symbol for each value, in one typeface.
#[derive(Clone, Debug)]
pub struct Script<'a> {
    pub typeface: &'a Typeface,
    pub symbols: Vec<Symbol>,
}

impl<'a> Script<'a> {
    /// Any script of a family that has this many symbols.
    pub fn random(family: Family, count: usize, stock: &'a Stock, dice: &mut Dice) -> Self {
        let typefaces = match family {
            Family::Numerals => &stock.numerals,
            Family::Pictures => &stock.pictures,
            _ => &stock.faces,
        };
        let mut tries =
            std::iter::repeat_with(|| Self::in_typeface(family, count, dice.pick(typefaces).as_ref(), dice));
        tries.find_map(|script| script).expect("it is endless")
    }

    /// `None` if the typeface lacks one of the symbols.
    pub fn in_typeface(family: Family, count: usize, typeface: &'a Typeface, dice: &mut Dice) -> Option<Self> {
        let (lower, coloured) = (dice.chance(0.3), family == Family::Pictures && dice.chance(0.7));
        let latin = |name: Name| Symbol { text: name.to_string(), name, colours: None };
        let letters = if lower { 'a'..='z' } else { 'A'..='Z' }.map(Name::Letter);
        let mut symbols: Vec<_> = match family {
            Family::Numbers => (1..=16).map(Name::Number).map(latin).collect(),
            Family::Mixed => {
                let first = u8::from(count < 16 || dice.chance(0.5));
                (first..10).map(Name::Number).chain(letters).map(latin).collect()
            }
            Family::Letters => letters.map(latin).collect(),
            Family::Numerals | Family::Pictures => {
                let mut foreign = |character: char| {
                    let colours = [0.35, 0.7].map(|level| Colour::tinted(level, 0.25, dice));
                    Symbol { text: character.into(), name: Name::Foreign, colours: coloured.then_some(colours) }
                };
                typeface.characters().map(&mut foreign).collect()
            }
        };
        if !matches!(family, Family::Numbers | Family::Mixed) && dice.chance(0.85) {
            symbols.sort_by_cached_key(|_| dice.below(1 << 20));
        }
        symbols.truncate(count);
        Self { typeface, symbols }.in_same_symbols(typeface).filter(|script| script.symbols.len() == count)
    }

    /// The same symbols in another typeface, if it has them.
    pub fn in_same_symbols(&self, typeface: &'a Typeface) -> Option<Self> {
        let is_there = |symbol: &Symbol| symbol.text.chars().all(|character| typeface.letter(character).is_some());
        self.symbols.iter().all(is_there).then(|| Self { typeface, symbols: self.symbols.clone() })
    }

    /// How far its symbols reach from their centre to the side, upward and downward, in heights of the print.
    pub fn reach(&self, stretch: f32) -> [f32; 3] {
        let print = Print { stretch, ..Print::new(self.typeface, 1.0, Colour::BLACK) };
        let across = self.symbols.iter().map(|symbol| print.width(&symbol.text) / 2.0 - 0.06).fold(0.0, f32::max);
        let letters = self.symbols.iter().flat_map(|it| it.text.chars()).filter_map(|it| self.typeface.letter(it));
        let ends: Vec<_> = letters.map(|letter| (letter.glyph.extent().y * letter.size / 2.0, letter.drop)).collect();
        let [up, down] = [-1.0, 1.0].map(|way| ends.iter().map(|(half, drop)| half + way * drop).fold(0.0, f32::max));
        [across, up, down]
    }

    /// Gives a picture colours that are plainly not those of the one before it; `None` if it has none of its own.
    pub(super) fn set_colours_apart(&mut self, index: usize, dice: &mut Dice) -> Option<()> {
        let [ink, fill] = self.symbols[index - 1].colours?;
        let away = |colour: Colour| Colour::grey(1.0) - colour;
        let (level, amount) = (dice.between(0.7, 1.0), dice.between(0.7, 1.0));
        self.symbols[index].colours =
            Some([ink.towards(away(ink) * 0.55, amount), fill.towards(away(fill) * level + Colour::grey(0.3), amount)]);
        Some(())
    }

    /// What a cell holds once the symbol with this index is printed in it.
    pub(super) fn truth(&self, symbol: usize) -> Truth {
        let name = self.symbols[symbol].name;
        Truth { content: Content::Print, name: Some(name), symbol, style: (name != Name::Foreign).then_some(0) }
    }

    /// Prints the symbol with this index.
    pub fn print(&self, sheet: &mut Sheet, centre: Point, index: usize, print: Print) {
        let (symbol, mut print) = (&self.symbols[index], Print { typeface: self.typeface, ..print });
        if let Some([ink, fill]) = symbol.colours {
            Print { spread: 2.0, paint: Paint::Opaque(fill), ..print }.text(sheet, centre, &symbol.text);
            print.paint = Paint::Opaque(ink);
        }
        print.text(sheet, centre, &symbol.text);
    }
}

//! The kinds of damage. Each takes a severity from 0 to 1.

use sudokam::Grid;
use sudokam_train::render::binding::{self, Seam};
use sudokam_train::render::{Camera, Dice, Hand, Style, damage};
use sudokam_train::scenes::{Draft, SPOILS, Scribe, Specimen, misprinted, mixed};

use crate::originals::Originals;

/// Makes one picture.
pub type Kind = Box<dyn Fn(&Originals, f32, &mut Dice) -> Specimen + Sync>;

/// The side of a drawn page's cells, in pixels.
const CELL: f32 = 38.0;

/// In the order that numbers their seeds.
pub fn all() -> Vec<(&'static str, Kind)> {
    let of_the_picture = SPOILS.into_iter().chain([("misprinted", misprinted as _), ("mixed", mixed as _)]);
    let mut kinds: Vec<(_, Kind)> = Vec::new();
    for (name, spoil) in of_the_picture {
        kinds.push((name, Box::new(move |originals, severity, dice| spoil(originals.pick(dice), severity, dice))));
    }
    let of_the_page: [(_, fn(&Originals, f32, &mut Dice) -> Specimen); _] = [
        ("struck-out", |originals, severity, dice| {
            written_on(originals, dice, |draft, scribe, dice| {
                (0..=(4.0 * severity) as usize).for_each(|_| _ = draft.strike_out(&scribe, dice));
                scribe
            })
        }),
        ("erased", |originals, severity, dice| {
            written_on(originals, dice, |draft, scribe, dice| {
                (0..=(8.0 * severity) as usize).for_each(|_| _ = draft.erase(&scribe, dice));
                scribe
            })
        }),
        ("neat-black", |originals, _, dice| written_on(originals, dice, |_, scribe, dice| scribe.neat(0.55, dice))),
        ("faint-pencil", |originals, _, dice| written_on(originals, dice, |_, scribe, dice| scribe.faint(dice))),
        ("show-through", |originals, severity, dice| {
            let typeface = *dice.pick(&originals.studio().typefaces);
            originals.pick(dice).drawn_on(|draft| draft.show_through(typeface, 0.05 + 0.3 * severity, dice))
        }),
        ("script-type", |originals, severity, dice| {
            let (studio, puzzle) = (originals.studio(), originals.puzzle(dice));
            let style = Style::random(studio.typefaces[0], dice);
            shot(Draft::in_script(&studio, &style, puzzle, CELL, dice), severity, dice)
        }),
        ("curled", |originals, severity, dice| {
            originals.pick(dice).with(|photo| binding::curl_into_spine(photo, 1.0 - 0.7 * severity))
        }),
        ("spine", |originals, _, dice| {
            originals.pick(dice).with(|photo| binding::spine(photo, Seam::random(9, dice), dice))
        }),
        ("two-pages", |originals, _, dice| {
            let (under, over) = (originals.pick(dice), originals.pick(dice));
            under.with(|photo| binding::two_pages(photo, &over.photo, Seam::random(9, dice), dice))
        }),
        ("app", |originals, severity, dice| {
            shot(Draft::in_app(&originals.studio(), originals.puzzle(dice), CELL, dice), severity, dice)
        }),
    ];
    kinds.extend(of_the_page.map(|(name, kind)| (name, Box::new(kind) as Kind)));
    kinds
}

/// A page that nobody has written on, marked by `prepare` and then part answered by the person that it returns.
fn written_on<'a>(
    originals: &'a Originals,
    dice: &mut Dice,
    prepare: impl FnOnce(&mut Draft, Scribe<'a>, &mut Dice) -> Scribe<'a>,
) -> Specimen {
    let fresh = std::iter::repeat_with(|| originals.pick(dice)).find(|specimen| specimen.truth.written == Grid::EMPTY);
    fresh.expect("the search has no end").drawn_on(|draft| {
        let scribe = prepare(draft, Scribe::random(&originals.studio(), dice), dice);
        draft.answer(&scribe, dice.between(0.1, 0.6), 0.04, dice);
    })
}

fn shot(draft: Draft, severity: f32, dice: &mut Dice) -> Specimen {
    draft.shoot(&Camera::random(480, 480, CELL, 0.01 + 0.06 * severity, dice), dice)
}

/// A written-on page with wrong digits added: two of the writer's own copied over right ones, and
/// one by a stranger in an empty cell if there is one.
pub fn planted(original: &Specimen, originals: &Originals, dice: &mut Dice) -> Specimen {
    let mut specimen = original.clone().miswritten(dice).miswritten(dice);
    let open = specimen.truth.open();
    if open.is_empty() {
        return specimen;
    }
    let (cell, right) = *dice.pick(&open);
    let wrong: Vec<_> = originals.strangers.iter().filter(|stranger| stranger.digit != right).collect();
    let stranger = *dice.pick(&wrong);
    specimen.truth.written[cell] = Some(stranger.digit);
    specimen.with(|photo| damage::write(photo, &[(cell, &stranger.glyph)], &Hand::BALLPOINT, dice))
}

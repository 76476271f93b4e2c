//! Arguments as steps, with their sentences.

use super::argument::{Argument as SumArgument, Help};
use super::catalogue::{Catalogue, Use};
use super::marks::{Cuts, Marks, candidates_of};
use crate::language::{Argument, Phrase};
use crate::sudoku::hint::words::runs;
use crate::sudoku::hint::{Block, Candidate, Level, Look, Position, Step, Sum, Technique};
use crate::sudoku::rules::{Combinations, unit_sum};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Unit};

/// The most digits that a list of combinations may have in a sentence about one sum, and in one about several.
const LISTED: usize = 12;
const LISTED_BRIEFLY: usize = 6;

/// A reason of more sentences than this is shortened for a small screen, first by making one of them the lead.
const MOST_SENTENCES: usize = 3;

/// The step that fills a sum's cell, if it has only one.
pub fn lone_cell(position: &Position, sum: &Sum) -> Option<Step> {
    let single =
        Candidate { cell: sum.cells().only()?, digit: Digit::from_index(sum.total.unsigned_abs().checked_sub(1)?)? };
    let (technique, reason) = match sum.units[..] {
        [] => (Technique::CageRemainder, Phrase::new("say-remainder").with("unit", sum.cages[0].0)),
        _ => {
            (Technique::RuleOf45, of_zone(position, sum, if sum.inside.is_empty() { "say-outie" } else { "say-innie" }))
        }
    };
    let step =
        Step { sums: vec![sum.clone()], contrast: sum.outside, ..Step::new(position, technique, look(sum), reason) };
    Some(step.given(position, [single.into()]).placing(single))
}

/// The step in which one use makes these cuts. If that leaves a cell one digit, it may be `placed` in place of all that is ruled out.
pub fn step(position: &Position, catalogue: &Catalogue, used: Use, cuts: &Cuts, placed: Option<Candidate>) -> Step {
    let (argument, marks) = (&catalogue.arguments[used.argument], Marks::of(position));
    let subject = &*argument.subject;
    if let Some(step) =
        lone_cell(position, subject).filter(|_| argument.is_plain() && argument.level(false) < Level::Expert)
    {
        return step;
    }
    let (own, around): (Cuts, Cuts) = cuts.iter().partition(|cut| argument.narrowed_cells().contains(cut.0));
    let locked = around.iter().fold(DigitSet::EMPTY, |all, cut| all | cut.1);
    let demanded = demanded(catalogue, argument, &marks);

    let mut sentences = setting(position, catalogue, argument, demanded);
    let ways = ways(catalogue, argument, &marks, demanded).filter(|ways| digits_in(ways) <= LISTED);
    sentences.extend(narrowing(position, argument, ways.as_deref(), if placed.is_some() { &[] } else { &own }));
    sentences.extend(match placed {
        Some(placed) => {
            let listed = ways.iter().flatten().fold(DigitSet::EMPTY, |all, &way| all | way);
            let is_by_the_list = (listed & marks[placed.cell]).len() == 1;
            Some(
                Phrase::new(if is_by_the_list { "say-sum-takes-one" } else { "say-sum-settles" })
                    .with("cell", placed.cell),
            )
        }
        None if locked.is_empty() => None,
        None => Some(Phrase::new("say-sum-locks").with("digits", position.names(locked)).with("count", locked.len())),
    });
    let has_lead = !subject.units.is_empty() || argument.help.sum().is_some() || sentences.len() > MOST_SENTENCES;
    let lead = has_lead.then(|| sentences.remove(0));
    if sentences.len() > MOST_SENTENCES {
        // The outcome names the other candidates anyway.
        sentences.retain(|sentence| sentence.id() != "say-sum-more");
    }

    let technique = match argument.technique(!locked.is_empty() && placed.is_none()) {
        Technique::CageCombinations if is_unique(position, subject) => Technique::SoleCombination,
        technique => technique,
    };
    let sums: Vec<Sum> = [Some(subject), argument.help.sum()].into_iter().flatten().cloned().collect();
    let first_zone = sums.iter().find(|sum| !sum.units.is_empty());
    let step = Step::new(position, technique, look(first_zone.unwrap_or(subject)), joined("say-sentences", sentences));
    let helping =
        if let Help::Unit(_, unit) = argument.help { Some(Block { digits: demanded, cells: unit }) } else { None };
    let contrast = Some(argument.help.cells() - argument.narrowed_cells()).filter(|cells| !cells.is_empty());
    let step = Step { lead, contrast: contrast.unwrap_or(subject.outside), sums, ..step };
    // The digits that are locked come first, for a screen to pick them out.
    let cells = subject.cells() | argument.help.cells();
    let keys = Some(Block { digits: locked, cells }).filter(|_| !locked.is_empty());
    let step = step.given(position, keys.into_iter().chain(helping).chain([Block::cells(cells)]));
    match placed {
        Some(placed) => step.placing(placed),
        None => step.excluding(position, blocks(cuts)),
    }
}

/// The combinations of several cages, as one step.
pub fn cages(position: &Position, catalogue: &Catalogue, uses: Vec<Use>) -> Step {
    let marks = Marks::of(position);
    let (mut sums, mut clauses, mut all_cuts) = (Vec::new(), Vec::new(), Vec::new());
    for used in uses {
        let (argument, cuts) = (&catalogue.arguments[used.argument], catalogue.cuts(used, &marks));
        let clause = match ways(catalogue, argument, &marks, DigitSet::EMPTY) {
            Some(ways) if ways.len() == 1 || digits_in(&ways) <= LISTED_BRIEFLY => {
                Phrase::new("say-cage-ways").with("ways", added_up(&ways))
            }
            _ => Phrase::new("say-cage-unused").with("digits", any_digit(position, &cuts)),
        };
        let sum = &*argument.subject;
        let clause = clause.with("cell", sum.cages[0].1.head()).with("count", sum.inside.len());
        clauses.push(clause.with("sum", sum.total.unsigned_abs()));
        sums.push(sum.clone());
        all_cuts.extend(cuts);
    }
    let are_unique = sums.iter().all(|sum| is_unique(position, sum));
    let technique = if are_unique { Technique::SoleCombination } else { Technique::CageCombinations };
    let cells = sums.iter().fold(CellSet::EMPTY, |all, sum| all | sum.cages[0].1);
    let reason = Phrase::new("say-cages").with("clauses", joined("say-clauses", clauses));
    let step = Step { sums, ..Step::new(position, technique, Look::Cages(cells), reason) };
    step.given(position, [Block::cells(cells & position.open())]).excluding(position, blocks(&all_cuts))
}

/// The sentences that say what an argument rests on. Any that uses the rule of 45 is first.
fn setting(position: &Position, catalogue: &Catalogue, argument: &SumArgument, demanded: DigitSet) -> Vec<Phrase> {
    let subject = statement(position, &argument.subject);
    match &argument.help {
        Help::None => vec![subject],
        Help::Unit(..) if demanded.is_empty() => vec![subject],
        Help::Unit(unit, _) => {
            let held = Phrase::new("say-sum-holds").with("unit", *unit).with("digits", position.names(demanded));
            vec![subject, held.with("count", demanded.len())]
        }
        Help::Cell(cell) => {
            let digits = Argument::any(position.candidates(*cell).iter().map(|digit| position.name(digit)));
            vec![subject, Phrase::new("say-sum-beside").with("cell", *cell).with("digits", digits)]
        }
        Help::Part(part) => {
            let rest = argument.problem.equations[0];
            let split = Phrase::new("say-split").with("unit", argument.subject.cages[0].0);
            let split = split.with("count", rest.added.count_ones() as usize).with("sum", rest.total.unsigned_abs());
            vec![statement(position, part), split]
        }
        Help::Sum(other) => {
            // What the other sum can be by itself is what a player holds against this one.
            let alone = catalogue.alone(other);
            let ways = ways(catalogue, &alone, &Marks::of(position), DigitSet::EMPTY);
            let fits = ways.filter(|ways| digits_in(ways) <= LISTED_BRIEFLY && other.units.is_empty());
            let fits = fits.map(|ways| Phrase::new("say-sum-ways").with("ways", added_up(&ways)));
            let other = joined("say-sentences", [statement(position, other)].into_iter().chain(fits).collect());
            if argument.subject.units.is_empty() { vec![other, subject] } else { vec![subject, other] }
        }
    }
}

/// The sentences that say why the subject's `own` candidates go. `ways` are its combinations, if they are few.
fn narrowing(
    position: &Position,
    argument: &SumArgument,
    ways: Option<&[DigitSet]>,
    own: &[(Cell, DigitSet)],
) -> Vec<Phrase> {
    let is_pair = matches!(argument.help, Help::Sum(_));
    let listed = ways.map(|ways| {
        let listed = Phrase::new(if is_pair { "say-sums-ways" } else { "say-sum-ways" }).with("ways", added_up(ways));
        listed.with("cells", Argument::all(argument.narrowed_cells().iter()))
    });
    let is_unexplained = |gone: &Candidate| ways.is_none_or(|ways| ways.iter().any(|way| way.contains(gone.digit)));
    let failing: Vec<Candidate> = candidates_of(own).filter(is_unexplained).collect();
    let goes_everywhere = |gone: &Candidate| {
        let places = position.places(gone.digit) & argument.narrowed_cells();
        places.iter().all(|cell| failing.contains(&Candidate { cell, ..*gone }))
    };
    let Some(&first) = failing.first() else { return listed.into_iter().collect() };
    if !is_pair && failing.iter().all(goes_everywhere) {
        return vec![Phrase::new("say-sum-unused").with("digits", any_digit(position, own))];
    }
    // The example is one that is out of range if there is any, since that is the easiest to check.
    let plain = failing.iter().find_map(|&gone| Some((gone, out_of_range(position, argument, gone)?)));
    let (example, id) =
        plain.filter(|_| !is_pair).unwrap_or((first, if is_pair { "say-sums-fail" } else { "say-sum-fails" }));
    let failure = Phrase::new(id).with("digit", position.name(example.digit)).with("cell", example.cell);
    let more = (failing.len() > 1).then(|| Phrase::new("say-sum-more").with("count", failing.len() - 1));
    listed.filter(|_| !is_pair).into_iter().chain([failure]).chain(more).collect()
}

/// The message for a candidate that is too high or too low for its sum, whatever the other cells hold.
fn out_of_range(position: &Position, argument: &SumArgument, gone: Candidate) -> Option<&'static str> {
    let (equation, mut options) = (argument.problem.equations[0], argument.options(&Marks::of(position)));
    let at = argument.cells.iter().position(|&cell| cell == gone.cell)?;
    options[at] = DigitSet::of(gone.digit);
    let ((rise, fall), is_added) = (equation.slack(&options), equation.added >> at & 1 != 0);
    (rise < 0 || fall < 0).then_some(if (rise < 0) == is_added { "say-sum-too-high" } else { "say-sum-too-low" })
}

/// What a sum's cells must make, and why.
fn statement(position: &Position, sum: &Sum) -> Phrase {
    let id = match (sum.inside.is_empty(), sum.outside.is_empty()) {
        _ if sum.units.is_empty() => {
            let cage = Phrase::new("say-cage").with("unit", sum.cages[0].0).with("count", sum.inside.len());
            return cage.with("sum", sum.total.unsigned_abs());
        }
        (_, true) if sum.inside.len() == 1 => "say-innie",
        (true, _) if sum.outside.len() == 1 => "say-outie",
        (_, true) => "say-innies",
        (true, _) => "say-outies",
        _ => "say-innies-and-outies",
    };
    of_zone(position, sum, id)
}

fn of_zone(position: &Position, sum: &Sum, id: &'static str) -> Phrase {
    let total = sum.units.len() * unit_sum(position.rules().size());
    let added = |cells: CellSet| {
        joined("say-plus", cells.iter().map(|cell| Phrase::new("say-cell").with("cell", cell)).collect())
    };
    let [greater, lesser] = if sum.total < 0 { [sum.outside, sum.inside] } else { [sum.inside, sum.outside] };
    Phrase::new(id)
        .with("zone", zone_name(sum))
        .with("total", total)
        .with("known", total.saturating_add_signed(-sum.total))
        .with("sum", sum.total.unsigned_abs())
        .with("cells", Argument::all(sum.cells().iter()))
        .with("greater", added(greater))
        .with("lesser", added(lesser))
}

fn zone_name(sum: &Sum) -> Argument {
    let units: Vec<Unit> = sum.units.iter().map(|&(unit, _)| unit).collect();
    let boxes = units.iter().filter_map(|unit| if let Unit::Box(index) = unit { Some(index + 1) } else { None });
    let span = |id, first: usize, last: usize| Phrase::new(id).with("numbers", format!("{}-{}", first + 1, last + 1));
    match units[..] {
        [only] => only.into(),
        [Unit::Row(first), .., Unit::Row(last)] => span("unit-rows", first, last).into(),
        [Unit::Column(first), .., Unit::Column(last)] => span("unit-columns", first, last).into(),
        [Unit::Box(_), ..] => Phrase::new("unit-boxes").with("numbers", Argument::all(boxes)).into(),
        _ => {
            Phrase::new("unit-regions").with("cells", Argument::all(sum.units.iter().map(|unit| unit.1.head()))).into()
        }
    }
}

fn look(sum: &Sum) -> Look {
    match (&sum.units[..], &sum.cages[..]) {
        ([], &[(unit, cells)]) => Look::Unit(unit, cells),
        _ => Look::Zone(sum.zone()),
    }
}

/// Those of the digits that an argument's unit demands that make a difference.
fn demanded(catalogue: &Catalogue, argument: &SumArgument, marks: &Marks) -> DigitSet {
    let outcome = |demanded| {
        let fillings =
            argument.problem.fillings(&argument.options(marks), demanded, argument.narrowed(), catalogue.work);
        (fillings.options, fillings.used)
    };
    let all = argument.demanded(marks);
    let without =
        |kept: DigitSet, digit| Some(kept - DigitSet::of(digit)).filter(|&fewer| outcome(fewer) == outcome(all));
    all.iter().fold(all, |kept, digit| without(kept, digit).unwrap_or(kept))
}

/// The combinations that the narrowed cells can hold, if there are several cells and all must differ.
fn ways(catalogue: &Catalogue, argument: &SumArgument, marks: &Marks, demanded: DigitSet) -> Option<Vec<DigitSet>> {
    let equation = Some(argument.problem.equations[0]).filter(|it| it.is_set && it.added.count_ones() > 1)?;
    Some(argument.problem.ways(equation, &argument.options(marks), demanded, catalogue.work))
}

/// Whether only one set of digits makes a cage's sum, whatever the candidates.
fn is_unique(position: &Position, cage: &Sum) -> bool {
    Combinations::of_size(position.rules().size()).making(cage.inside.len(), cage.total.unsigned_abs()).len() == 1
}

fn digits_in(ways: &[DigitSet]) -> usize {
    ways.iter().map(|way| way.len()).sum()
}

/// "1+4 or 2+3".
fn added_up(ways: &[DigitSet]) -> Argument {
    let mut ways: Vec<Vec<u8>> = ways.iter().map(|way| way.iter().map(Digit::get).collect()).collect();
    ways.sort_unstable();
    Argument::any(ways.iter().map(|way| way.iter().map(u8::to_string).collect::<Vec<_>>().join("+")))
}

/// "1, 2 or 3".
fn any_digit(position: &Position, cuts: &[(Cell, DigitSet)]) -> Argument {
    let digits = cuts.iter().fold(DigitSet::EMPTY, |all, cut| all | cut.1);
    Argument::any(runs(digits, position.clues().symbols()))
}

fn blocks(cuts: &Cuts) -> impl Iterator<Item = Block> {
    cuts.iter().map(|&(cell, digits)| Block { digits, cells: CellSet::of(cell) })
}

/// Phrases put together by a message that has a `$first` and a `$rest`.
fn joined(id: &'static str, phrases: Vec<Phrase>) -> Phrase {
    let join = |rest: Argument, first: Argument| Phrase::new(id).with("first", first).with("rest", rest);
    let joined = phrases.into_iter().rev().reduce(|rest, first| join(rest.into(), first.into()));
    joined.unwrap_or_else(|| join("".into(), "".into()))
}

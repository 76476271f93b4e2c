//! The nodes that chains are made of, and their links.

use std::collections::BTreeMap;

use crate::sudoku::hint::find::graph::{Graph, Matrix, common, set};
use crate::sudoku::hint::find::work::Work;
use crate::sudoku::hint::{Choice, Group, Position};
use crate::sudoku::{Cell, CellSet};

pub struct Web {
    /// Every candidate under its own number, and then the groups of several.
    pub nodes: Vec<Group>,
    /// By node: the nodes that are true if it is false, each with the number of the choice that says so.
    pub strong: Vec<Vec<(usize, usize)>>,
    /// By node: the nodes that are false if it is true.
    pub weak: Matrix,
    /// By node: the candidates that are false if it is true.
    pub clashes: Matrix,
}

impl Web {
    pub fn new(position: &Position, graph: &Graph, work: &Work, grouped: bool) -> Self {
        let singles = graph.candidates.len();
        let mut nodes: Vec<Group> = (0..singles).map(|number| graph.group(number)).collect();
        let (mut links, mut known) = (Vec::new(), BTreeMap::<(_, Vec<Cell>), usize>::new());
        for (number, &choice) in graph.choices.iter().enumerate() {
            match (graph.members(number), choice) {
                (&[a, b], _) => links.push((a, b, number)),
                (_, Choice::Unit(digit, _, unit)) if grouped => {
                    for halves in halves(position, position.places(digit), unit) {
                        let [a, b] = halves.map(|cells| match (Group { digit, cells }, cells.len()) {
                            (group, 1) => group.candidates().map(|only| graph.number(only)).sum(),
                            (group, _) => *known.entry((digit, cells.iter().collect())).or_insert_with(|| {
                                nodes.push(group);
                                nodes.len() - 1
                            }),
                        });
                        links.push((a, b, number));
                    }
                }
                _ => {}
            }
        }
        let mut strong = vec![Vec::new(); nodes.len()];
        for (a, b, choice) in links {
            for (from, to) in [(a, b), (b, a)] {
                if strong[from].iter().all(|&(known, _)| known != to) {
                    strong[from].push((to, choice));
                }
            }
        }
        let (mut weak, mut clashes) = (Matrix::new(nodes.len(), nodes.len()), Matrix::new(nodes.len(), singles));
        for (number, node) in nodes.iter().enumerate() {
            clashes[number].fill(u64::MAX);
            for member in node.candidates() {
                clashes[number].iter_mut().zip(&graph.clashes[graph.number(member)]).for_each(|(all, own)| *all &= own);
            }
            weak[number][..clashes.words].copy_from_slice(&clashes[number]);
        }
        for (number, node) in nodes.iter().enumerate().skip(singles) {
            common(&clashes[number], &clashes[number]).for_each(|single| set(&mut weak[single], number));
            let seeing = position.rules().seeing_all(node.cells);
            for other in (singles..nodes.len()).filter(|&at| nodes[at].digit == node.digit) {
                if nodes[other].cells.is_within(seeing) {
                    set(&mut weak[number], other);
                }
            }
        }
        work.spend(400 * singles + (nodes.len() - singles) * (5_000 + 10 * nodes.len()));
        Self { nodes, strong, weak, clashes }
    }
}

/// The ways to split a digit's places in a unit in two, each part lying in some other unit and seen from outside.
fn halves(position: &Position, places: CellSet, unit: CellSet) -> Vec<[CellSet; 2]> {
    let (within, mut found) = (places & unit, Vec::new());
    let leads_on = |part: CellSet| !((position.rules().seeing_all(part) & places) - unit).is_empty();
    for &(_, other) in position.rules().units() {
        let (a, b) = (within & other, within - other);
        if !a.is_empty() && a.only().is_none() && !b.is_empty() && leads_on(b) && leads_on(a) {
            found.push([a, b]);
        }
    }
    found
}

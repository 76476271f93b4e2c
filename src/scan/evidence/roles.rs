//! The role model: from a cell's measurements and its page's to a belief. `models/train/patches/roles` fits it.
//!
//! What a clue looks like on this page depends on which cells are clues. So the model runs in rounds, each with a
//! network of its own, and each takes the page's norms from the beliefs of the round before.

use std::sync::LazyLock;

use super::belief::{Belief, ROLES};
use super::entries::set_apart;
use super::features::{Features, RANKS};
use super::network::{PARAMETERS, forward, softmax};
use crate::ablation;
use crate::scan::cells::Observation;

pub const ROUNDS: usize = 2;

/// Each round's parameters, as little-endian 32-bit floats.
const FILE: &[u8] = include_bytes!("../../../models/roles.bin");

static FITTED: LazyLock<Vec<f32>> =
    LazyLock::new(|| FILE.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect());

/// The shipped model's belief about each cell.
pub fn beliefs(observation: &Observation) -> Vec<Belief> {
    static DEV: LazyLock<Option<Vec<f32>>> = LazyLock::new(|| {
        Some(
            std::fs::read(std::env::var("ROLES").ok()?)
                .unwrap()
                .as_chunks()
                .0
                .iter()
                .copied()
                .map(f32::from_le_bytes)
                .collect(),
        )
    }); //DEV
    let mut beliefs = after_rounds(&Features::of(observation), DEV.as_ref().unwrap_or(&FITTED));
    for (b, c) in beliefs.iter_mut().zip(&observation.cells) {
        //DEV
        let (o, a, s, e) = (
            c.opinion(),
            crate::scan::dev::t("POE", 0.0),
            crate::scan::dev::t("SHARP", 1.0),
            crate::scan::dev::t("POEE", 0.0),
        ); //DEV
        let (p, w, n) = (o.printed().max(1e-5), o.written().max(1e-5), o.0[0].max(1e-5)); //DEV
        b.roles[1] *= (p / (p + w)).powf(a);
        b.roles[2] *= (w / (p + w)).powf(a * crate::scan::dev::t("POEW", 1.0)); //DEV
        b.roles[1] *= (p + w).powf(e);
        b.roles[2] *= (p + w).powf(e);
        b.roles[0] *= n.powf(e); //DEV
        b.roles = super::belief::normalised(b.roles.map(|p| p.powf(s))); //DEV
    } //DEV
    if ablation::on("app entries") {
        set_apart(observation, &mut beliefs);
    }
    beliefs
}

/// The beliefs after as many rounds as there are parameters for.
pub fn after_rounds(features: &Features, parameters: &[f32]) -> Vec<Belief> {
    parameters.chunks_exact(PARAMETERS).fold(features.at_face_value(), |earlier, network| {
        let belief = |(cell, row): (usize, Vec<f32>)| {
            let (logits, ranking) = (forward(network, &row).logits, features.ranking(cell));
            let ranks: [f32; RANKS] = softmax(std::array::from_fn(|rank| logits[ROLES + rank] + ranking.logs[rank]));
            Belief {
                roles: softmax(std::array::from_fn(|role| logits[role])),
                digits: ranking.spread(ranks),
                settled: false,
            }
        };
        features.rows(&earlier).enumerate().map(belief).collect()
    })
}

#[test]
fn the_file_has_every_round() {
    assert_eq!(FITTED.len(), ROUNDS * PARAMETERS);
}

//! Training one round's network by AdamW, on the cross entropy of the role and of the digit's rank.

use sudokam::internal::scan::{FEATURES, PARAMETERS, RANKS, ROLES, WIDTHS, forward, softmax};
use sudokam_train::render::Dice;

const EPOCHS: usize = 16;
const BATCH: usize = 128;
const RATE: f32 = 0.003;
const DECAY: f32 = 0.3;
/// A cell that is learnt is shown in only this share of the epochs, and then weighs as much more.
const RAREST: f32 = 0.06;
/// The noise that is added to each feature, in its own standard deviations, so that none is relied on finely.
const NOISE: f32 = 0.3;

/// One cell.
pub struct Sample {
    pub features: Vec<f32>,
    pub role: usize,
    /// The rank of its digit, if it has one, and the readers' own logits for the ranks.
    pub rank: Option<usize>,
    pub logs: [f32; RANKS],
}

/// The parameters of a network that takes the features as they are.
pub fn fit(mut training: Vec<Sample>, mut validation: Vec<Sample>, dice: &mut Dice) -> Vec<f32> {
    let count = training.len() as f64;
    let (mut sums, mut squares) = ([0.0; FEATURES], [0.0; FEATURES]);
    for (i, &value) in training.iter().flat_map(|sample| sample.features.iter().enumerate()) {
        (sums[i], squares[i]) = (sums[i] + f64::from(value), squares[i] + f64::from(value * value));
    }
    let means = sums.map(|sum| (sum / count) as f32);
    let spreads: [f32; FEATURES] =
        std::array::from_fn(|i| ((squares[i] / count) as f32 - means[i].powi(2)).max(1e-4).sqrt());
    for (i, value) in
        training.iter_mut().chain(&mut validation).flat_map(|sample| sample.features.iter_mut().enumerate())
    {
        *value = (*value - means[i]) / spreads[i];
    }

    let mut parameters = descend(&training, dice);
    report(&parameters, &training[..40000]); //DEV
    report(&parameters, &validation);
    // The standardisation goes into the first layer.
    let (rows, _) = parameters.as_chunks_mut::<{ WIDTHS[1] }>();
    for (i, unit) in (0..FEATURES).flat_map(|i| (0..WIDTHS[1]).map(move |unit| (i, unit))) {
        rows[i][unit] /= spreads[i];
        rows[FEATURES][unit] -= rows[i][unit] * means[i];
    }
    parameters
}

fn descend(samples: &[Sample], dice: &mut Dice) -> Vec<f32> {
    let spreads = WIDTHS.windows(2).flat_map(|pair| vec![(1.0 / pair[0] as f32).sqrt(); (pair[0] + 1) * pair[1]]);
    let mut parameters: Vec<_> = spreads.map(|spread| dice.normal(spread)).collect();
    let [mut gradient, mut momentum, mut variance] = [0.0, 0.0, 1e-4].map(|start| vec![start; PARAMETERS]);
    let noise: Vec<_> = (0..1 << 16).map(|_| dice.normal(sudokam::internal::scan::dev::t("NOISE", NOISE))).collect();
    let mut chances = vec![1.0; samples.len()];
    for epoch in 0..EPOCHS {
        let mut shown: Vec<_> = (0..samples.len()).filter(|&index| dice.chance(chances[index])).collect();
        (1..shown.len()).for_each(|last| shown.swap(last, dice.below(last + 1)));
        let (scale, batches) = (shown.len() as f32 / (samples.len() * BATCH) as f32, shown.len().div_ceil(BATCH));
        for (step, batch) in shown.chunks(BATCH).enumerate() {
            for &index in batch {
                let (sample, noise) = (&samples[index], &noise[dice.below(noise.len() - FEATURES)..]);
                let features: [f32; FEATURES] = std::array::from_fn(|i| sample.features[i] + noise[i]);
                let loss = backward(&parameters, &features, sample, scale / chances[index], &mut gradient);
                chances[index] = (30.0 * loss).max(chances[index] / 2.0).clamp(RAREST, 1.0);
            }
            let decay = sudokam::internal::scan::dev::t("DECAY", DECAY); //DEV
            let rate = sudokam::internal::scan::dev::t("RATE", RATE)
                * (1.0 - (epoch as f32 + step as f32 / batches as f32) / EPOCHS as f32);
            for (((parameter, slope), momentum), variance) in
                parameters.iter_mut().zip(&mut gradient).zip(&mut momentum).zip(&mut variance)
            {
                // The small terms keep idle units' averages from the processor's slow, subnormal numbers.
                *momentum = 0.9 * *momentum + 0.1 * *slope + 1e-20;
                *variance = 0.999 * *variance + 0.001 * *slope * *slope + 1e-14;
                *parameter -= rate * (*momentum / variance.sqrt() + decay /*DECAY*/ * *parameter);
                *slope = 0.0;
            }
        }
    }
    parameters
}

/// The probabilities of the roles and of the ranks, and the loss.
fn outcome(logits: &[f32], sample: &Sample) -> ([f32; ROLES], [f32; RANKS], f32) {
    let roles = softmax(std::array::from_fn(|role| logits[role]));
    let ranks = softmax(std::array::from_fn(|rank| logits[ROLES + rank] + sample.logs[rank]));
    (roles, ranks, -(roles[sample.role] * sample.rank.map_or(1.0, |rank| ranks[rank])).max(1e-20).ln())
}

/// Adds one sample's weighted gradient, and returns its loss.
fn backward(parameters: &[f32], features: &[f32], sample: &Sample, weight: f32, gradient: &mut [f32]) -> f32 {
    let active = forward(parameters, features);
    let (roles, ranks, loss) = outcome(&active.logits, sample);
    let error = |probability: f32, right: bool| weight * (probability.max(1e-12) - f32::from(right));
    let errors: [f32; WIDTHS[3]] = std::array::from_fn(|i| match i.checked_sub(ROLES) {
        None => error(roles[i], i == sample.role),
        Some(rank) => sample.rank.map_or(0.0, |right| error(ranks[rank], rank == right)),
    });
    let mut end = PARAMETERS;
    let errors: [f32; WIDTHS[2]] = through(parameters, gradient, &mut end, &active.second, &errors);
    let errors: [f32; WIDTHS[1]] = through(parameters, gradient, &mut end, &active.first, &errors);
    let _: [f32; 0] = through(parameters, gradient, &mut end, features, &errors);
    loss
}

/// Back through the layer that ends at `end`: adds its gradient, and returns the errors of its first `M` inputs.
fn through<const N: usize, const M: usize>(
    parameters: &[f32],
    gradient: &mut [f32],
    end: &mut usize,
    inputs: &[f32],
    errors: &[f32; N],
) -> [f32; M] {
    let own = *end - (inputs.len() + 1) * N..*end;
    *end = own.start;
    let slopes = gradient[own.clone()].as_chunks_mut::<N>().0;
    for (row, &input) in slopes.iter_mut().zip(inputs.iter().chain(&[1.0])).filter(|(_, input)| **input != 0.0) {
        row.iter_mut().zip(errors).for_each(|(slope, error)| *slope += input * error);
    }
    let rows = parameters[own].as_chunks::<N>().0;
    std::array::from_fn(|i| {
        if inputs[i] > 0.0 { rows[i].iter().zip(errors).map(|(weight, error)| weight * error).sum() } else { 0.0 }
    })
}

/// Prints the mean loss, and for each role what its cells were taken for.
fn report(parameters: &[f32], samples: &[Sample]) {
    let (mut taken, mut total) = ([[0; ROLES]; ROLES], 0.0);
    for sample in samples {
        let (roles, _, loss) = outcome(&forward(parameters, &sample.features).logits, sample);
        taken[sample.role][(0..ROLES).max_by(|&a, &b| roles[a].total_cmp(&roles[b])).unwrap_or(0)] += 1;
        total += loss;
    }
    eprintln!(
        "loss {:.4} on {} other cells, whose roles were taken for: {taken:?}",
        total / samples.len() as f32,
        samples.len()
    );
}

//! An int8 network, run by tract.

use tract_onnx::prelude::*;
use tract_onnx::tract_core::ops::matmul::optimized::OptMatMul;

use super::normalise;
use crate::vision::Patch;

/// Patches in one run. More would only make the buffers outgrow the processor's cache.
const BATCH: usize = 16;

/// Why a model could not be loaded or run.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ModelError {
    /// tract refused the file, or it does not take square patches.
    #[error("the digit model cannot be loaded: {0}")]
    Load(String),
    /// tract failed while running it.
    #[error("the digit model failed: {0}")]
    Run(String),
    /// A patch was cut at the wrong size.
    #[error("the digit model reads patches of {side}x{side} pixels, and this one has {pixels} pixels")]
    PatchSize {
        /// The side that the model reads.
        side: usize,
        /// How many pixels the patch has.
        pixels: usize,
    },
}

/// A network that scores patches of dark digits on a light ground.
pub struct Model {
    plan: Arc<TypedRunnableModel>,
    side: usize,
}

impl Model {
    /// A model as `models/train` writes it.
    pub fn from_onnx(file: &[u8]) -> Result<Self, ModelError> {
        avoid_the_amx_kernel();
        Self::load(file).map_err(|error| ModelError::Load(format!("{error:#}")))
    }

    fn load(mut file: &[u8]) -> TractResult<Self> {
        let mut graph = super::operators::onnx().model_for_read(&mut file)?.into_typed()?;
        graph.prop_consts()?;
        let (graph, side) = super::unfold::batched(&graph)?;
        Ok(Self { plan: graph.into_optimized()?.into_runnable()?, side })
    }

    /// The side of the patches that it reads, in pixels.
    pub fn side(&self) -> usize {
        self.side
    }

    /// What `read` makes of each patch's logits.
    pub fn run<T>(&self, patches: &[Patch], read: impl Fn(&[f32]) -> T) -> Result<Vec<T>, ModelError> {
        if let Some(patch) = patches.iter().find(|patch| patch.pixels.len() != self.side * self.side) {
            return Err(ModelError::PatchSize { side: self.side, pixels: patch.pixels.len() });
        }
        let mut scores = Vec::with_capacity(patches.len());
        for batch in patches.chunks(BATCH) {
            let logits = self.logits(batch).map_err(|error| ModelError::Run(format!("{error:#}")))?;
            scores.extend(logits.chunks_exact(logits.len() / batch.len()).map(&read));
        }
        Ok(scores)
    }

    fn logits(&self, batch: &[Patch]) -> TractResult<Vec<f32>> {
        let mut input = Vec::with_capacity(batch.len() * self.side * self.side);
        batch.iter().for_each(|patch| normalise(patch, &mut input));
        let input = Tensor::from_shape(&[self.side * self.side, batch.len()], &transposed(&input, batch.len()))?;
        let output = self.plan.run(tvec!(input.into()))?.remove(0);
        Ok(transposed(output.view().as_slice::<f32>()?, output.len() / batch.len()))
    }

    /// The kernels of the optimised graph's matrix products, by tract's names, with whether each
    /// one sums integers.
    pub fn kernels(&self) -> Vec<(String, bool)> {
        let products = self.plan.model().nodes().iter().filter_map(|node| node.op_as::<OptMatMul>());
        let kernels = products.flat_map(|product| &product.mmm);
        kernels.map(|kernel| (kernel.name().to_owned(), kernel.internal_type().is_integer())).collect()
    }
}

/// A matrix of this many rows, column by column.
fn transposed<T: Copy + Default>(matrix: &[T], rows: usize) -> Vec<T> {
    let mut columns = vec![T::default(); matrix.len()];
    for (index, row) in matrix.chunks_exact(matrix.len() / rows).enumerate() {
        columns.chunks_exact_mut(rows).zip(row).for_each(|(column, &value)| column[index] = value);
    }
    columns
}

/// Probabilities from the first `N` logits.
pub fn softmax<const N: usize>(logits: &[f32]) -> [f32; N] {
    let largest = logits.iter().take(N).copied().fold(f32::MIN, f32::max);
    let weights = std::array::from_fn(|index| (logits[index] - largest).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

/// Keeps tract from its int8 kernel for AMX, which reads past the end of its input and can crash.
///
/// The setting lives inside tract, yields to the `TRACT_CPU_ISA` variable, and is read when the process first
/// loads a model.
fn avoid_the_amx_kernel() {
    if cfg!(target_arch = "x86_64")
        && let Err(error) = tract_onnx::tract_core::knobs::set_config_global("TRACT_CPU_ISA", "-amx-int8")
    {
        log::debug!("tract keeps its own choice of kernels: {error}");
    }
}

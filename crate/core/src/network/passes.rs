//! Function signals forward and error signals back, for a block of rows.

use super::Activation;
use super::activation::OutputError;
use super::design::{BLOCK, Design, Layer, Loss};
use super::kernel::{Strided, multiply};
use super::lanes::Lanes;
use super::sinks::{NeuronSums, Sink, Sums};
use super::transposed::multiply_transposed;

/// The working memory of a pass. Every row is padded to whole vectors.
#[derive(Clone)]
pub(super) struct Passes<V: Lanes> {
    pub layers: Vec<Layer>,
    pub last: Layer,
    /// A block of rows for the inputs, then one for each layer's outputs.
    pub signals: Vec<V>,
    /// Each layer's δ, in the same place as its outputs.
    deltas: Vec<V>,
    /// A block of output rows with 1 for each neuron and 0 for the padding, whose δ must stay zero.
    pub mask: Vec<V>,
    pub slope: V,
    pub constant: V,
    /// The constant as learning sees it: zero if the bias is frozen.
    pub learning_constant: V::Scalar,
    pub output_error: OutputError<V>,
    loss: Loss,
}

impl<V: Lanes> Passes<V> {
    pub fn new(design: &Design) -> Self {
        let layers = design.layout();
        let last = layers[layers.len() - 1];
        let signals = vec![V::ZERO; last.outputs_at + BLOCK * last.stride];
        let mut mask = vec![V::ZERO; BLOCK * last.stride];
        V::scalars_mut(&mut mask)
            .chunks_mut(4 * last.stride)
            .for_each(|row| row[..last.outputs].fill(V::scalar(1.0)));
        Self {
            layers,
            last,
            deltas: signals.clone(),
            signals,
            mask,
            slope: V::of(design.slope),
            constant: V::of(design.bias_input),
            learning_constant: V::scalar(if design.learn_bias { design.bias_input } else { 0.0 }),
            output_error: OutputError::new(design),
            loss: design.loss,
        }
    }

    /// Where the caller puts the rows to present.
    #[inline(always)]
    pub fn inputs(&mut self, rows: usize) -> &mut [V] {
        &mut self.signals[..rows * self.layers[0].groups]
    }

    /// Where the caller puts their targets, before [`Self::backward`].
    #[inline(always)]
    pub fn targets(&mut self, rows: usize) -> &mut [V] {
        &mut self.deltas[self.last.outputs_at..][..rows * self.last.stride]
    }

    pub fn outputs(&self, layer: &Layer, rows: usize) -> &[V] {
        &self.signals[layer.outputs_at..][..rows * layer.stride]
    }

    pub fn deltas(&self, layer: &Layer, rows: usize) -> &[V] {
        &self.deltas[layer.outputs_at..][..rows * layer.stride]
    }

    /// v = Σ w·x and y = φ(v), layer by layer. With `sums_last`, the output layer stops at v.
    #[inline(always)]
    pub fn forward(&mut self, weights: &[V], rows: usize, sums_last: bool) {
        for layer in &self.layers {
            let (earlier, later) = self.signals.split_at_mut(layer.outputs_at);
            let sums = &mut later[..rows * layer.stride];
            let cells = V::scalars(&earlier[layer.inputs_at..]);
            let inputs =
                Strided { cells, rows, row_step: 4 * layer.groups, depth: layer.inputs, depth_step: 1 };
            let mut sink = Sums { sums, bias: &weights[layer.bias_at..], constant: self.constant };
            multiply(inputs, &weights[layer.weights_at..], layer.stride, &mut sink, 0);
            if !(sums_last && layer.outputs_at == self.last.outputs_at) {
                layer.activation.apply(sums, layer.outputs, self.slope);
            }
        }
    }

    /// A whole block with its samples in the lanes, so that a narrow layer wastes none. The inputs, and the
    /// outputs of the first `depth` layers, then hold a run of [`BLOCK`] numbers for each unit.
    #[inline(never)]
    pub fn forward_across(&mut self, weights: &[V], depth: usize) {
        for layer in &self.layers[..depth] {
            let (earlier, later) = self.signals.split_at_mut(layer.outputs_at);
            let sums = &mut later[..layer.outputs * BLOCK / 4];
            let (cells, bias) =
                (V::scalars(&weights[layer.weights_at..]), V::scalars(&weights[layer.bias_at..]));
            let neurons = Strided {
                cells,
                rows: layer.outputs,
                row_step: 1,
                depth: layer.inputs,
                depth_step: 4 * layer.stride,
            };
            let mut sink = NeuronSums { sums, bias, constant: self.constant };
            multiply(neurons, &earlier[layer.inputs_at..], BLOCK / 4, &mut sink, 0);
            layer.activation.apply_each(sums, self.slope);
        }
    }

    /// Turns the targets into the output layer's δ = −∂ξ/∂v, and carries it back through the layers.
    #[inline(always)]
    pub fn backward(&mut self, weights: &[V], rows: usize) {
        let last = self.last;
        let outputs = &self.signals[last.outputs_at..][..rows * last.stride];
        let deltas = &mut self.deltas[last.outputs_at..][..rows * last.stride];
        if self.loss == Loss::CrossEntropy && last.activation == Activation::Softmax {
            softmax_entropy_deltas(deltas, outputs, last.stride);
        } else {
            self.output_error.blame(deltas, outputs, &self.mask);
            if last.activation == Activation::Softmax {
                last.activation.chain(deltas, outputs, last.outputs, self.slope);
            }
        }
        self.carry_back(weights, rows);
    }

    /// [`Self::forward`], compiled once for all callers outside the innermost loops.
    #[inline(never)]
    pub fn forward_block(&mut self, weights: &[V], rows: usize, sums_last: bool) {
        self.forward(weights, rows, sums_last);
    }

    /// Likewise [`Self::backward`].
    #[inline(never)]
    pub fn backward_block(&mut self, weights: &[V], rows: usize) {
        self.backward(weights, rows);
    }

    /// Likewise [`Self::descent`]. Held by value, the sink stays in registers.
    #[inline(never)]
    pub fn descent_block(&self, rows: usize, mut sink: impl Sink<V>) {
        self.descent(rows, &mut sink);
    }

    /// Finishes a forward pass that stopped at the output sums.
    pub fn activate_last(&mut self, rows: usize) {
        let sums = &mut self.signals[self.last.outputs_at..][..rows * self.last.stride];
        self.last.activation.apply(sums, self.last.outputs, self.slope);
    }

    /// After a forward pass, puts ∂y/∂v for one output y in the place of each neuron's δ.
    pub fn differentiate(&mut self, weights: &[V], rows: usize, output: usize) {
        let last = self.last;
        let seeds = &mut self.deltas[last.outputs_at..][..rows * last.stride];
        seeds.fill(V::ZERO);
        V::scalars_mut(seeds).chunks_exact_mut(4 * last.stride).for_each(|row| row[output] = V::scalar(1.0));
        last.activation.chain(seeds, &self.signals[last.outputs_at..], last.outputs, self.slope);
        self.carry_back(weights, rows);
    }

    /// δᵢ = φ′(vᵢ)·Σₖ δₖwₖᵢ for each hidden layer.
    #[inline(always)]
    fn carry_back(&mut self, weights: &[V], rows: usize) {
        for pair in self.layers.windows(2).rev() {
            let (hidden, next) = (&pair[0], &pair[1]);
            let (earlier, later) = self.deltas.split_at_mut(next.outputs_at);
            let errors = &mut earlier[hidden.outputs_at..][..rows * hidden.stride];
            multiply_transposed(later, &weights[next.weights_at..], errors, rows, next);
            hidden.activation.chain(errors, &self.signals[hidden.outputs_at..], hidden.outputs, self.slope);
        }
    }

    /// Sends Σ δᵢ·yⱼ over the rows to `sink`, for every weight. This is the gradient, negated.
    #[inline(always)]
    pub fn descent(&self, rows: usize, sink: &mut impl Sink<V>) {
        for layer in &self.layers {
            let deltas = &self.deltas[layer.outputs_at..];
            let cells = V::scalars(&self.signals[layer.inputs_at..]);
            let inputs =
                Strided { cells, rows: layer.inputs, row_step: 1, depth: rows, depth_step: 4 * layer.groups };
            multiply(inputs, deltas, layer.stride, sink, layer.weights_at);
            let constant = Strided {
                cells: &[self.learning_constant],
                rows: 1,
                row_step: 0,
                depth: rows,
                depth_step: 0,
            };
            multiply(constant, deltas, layer.stride, sink, layer.bias_at);
        }
    }

    /// Whether the loss is computed from the output sums, which stays finite when an output rounds to 0 or 1.
    pub fn loss_needs_sums(&self) -> bool {
        self.loss == Loss::CrossEntropy
    }

    /// The loss summed over the rows of the last forward pass.
    pub fn total_loss(&self, targets: &[V], rows: usize) -> f64 {
        let (last, slope) = (&self.last, V::scalars(&[self.slope])[0].into());
        let found = V::scalars(self.outputs(last, rows)).chunks(4 * last.stride);
        let row_loss = |(found, wanted): (&[V::Scalar], &[V::Scalar])| -> f64 {
            let pairs = found.iter().zip(wanted).take(last.outputs).map(|(&y, &d)| (y.into(), d.into()));
            match (self.loss, last.activation) {
                (Loss::Squared, _) => pairs.map(|(y, d): (f64, f64)| 0.5 * (d - y) * (d - y)).sum(),
                (Loss::CrossEntropy, Activation::Softmax) => {
                    let largest = pairs.clone().map(|(v, _)| v).fold(f64::MIN, f64::max);
                    let log_total = libm::log(pairs.clone().map(|(v, _)| libm::exp(v - largest)).sum());
                    pairs.map(|(v, d)| d * (log_total + (largest - v))).sum()
                }
                (Loss::CrossEntropy, _) => {
                    let entropy = |v: f64, d: f64| v.max(0.0) - d * v + libm::log1p(libm::exp(-v.abs()));
                    pairs.map(|(v, d)| entropy(slope * v, d)).sum()
                }
            }
        };
        found.zip(V::scalars(targets).chunks(4 * last.stride)).map(row_loss).sum()
    }
}

/// δ = d − y·Σd, which is d − y for the usual targets that add up to 1.
#[inline(never)]
fn softmax_entropy_deltas<V: Lanes>(targets: &mut [V], outputs: &[V], stride: usize) {
    for (targets, outputs) in targets.chunks_exact_mut(stride).zip(outputs.chunks_exact(stride)) {
        let total = V::of(targets.iter().fold(V::ZERO, |total, &d| total + d).total());
        targets.iter_mut().zip(outputs).for_each(|(d, &y)| *d = *d - y * total);
    }
}

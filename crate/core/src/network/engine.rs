//! The network in one precision, behind an interface that hides which.

use super::Activation;
use super::descent::{Data, descend, propagate};
use super::design::{BLOCK, Design, Layer, positions};
use super::flock::{Member, descend_together};
use super::lanes::Lanes;
use super::passes::Passes;
use super::rules::State;
use super::sinks::Accumulate;
use super::training::Training;
use crate::random::Random;
use std::rc::Rc;

#[derive(Clone, Copy)]
pub(super) enum Set {
    Training,
    Test,
}

/// How one output answers to each unit, over a block of samples. Units are numbered as in
/// [`super::design::Connection`], and each has a run of numbers, one for each sample.
pub(super) struct Sensitivities {
    pub signals: Vec<f64>,
    /// ∂y/∂v.
    pub slopes: Vec<f64>,
    /// y − d.
    pub residuals: Vec<f64>,
}

/// Weights and their like cross this interface flattened, in the order of [`super::Weights`].
pub(super) trait Engine {
    fn duplicate(&self) -> Box<dyn Engine>;
    fn weights(&self) -> Vec<f64>;
    fn set_weights(&mut self, weights: &[f64]);
    fn set_data(&mut self, set: Set, inputs: &[f64], targets: &[f64]);
    fn sample_count(&self, set: Set) -> usize;
    /// The outputs of one layer for each row.
    fn respond(&mut self, inputs: &[f64], layer: usize) -> Vec<f64>;
    fn predict_f32(&mut self, inputs: &[f32]) -> Vec<f32>;
    fn loss(&mut self, set: Set) -> f64;
    fn loss_and_gradient(&mut self) -> (f64, Vec<f64>);
    /// For the block of samples from `first`.
    fn sensitivities(&mut self, first: usize, output: usize) -> Sensitivities;
    /// A flag for each weight, or none if all may learn.
    fn set_trainable(&mut self, flags: &[bool]);
    fn random(&mut self) -> &mut Random;
    /// Each layer's δ for one sample.
    fn deltas(&mut self, sample: usize) -> Vec<Vec<f64>>;
    /// Runs the epochs and returns the loss. If a number overflows, it changes nothing instead.
    fn descend(&mut self, training: &Training, epochs: u32) -> Option<f64>;
    /// Runs the epochs for other networks of this design, on this one's data, if [`super::flock::suits_flock`].
    fn descend_together(&self, members: &mut [Member], training: &Training, epochs: u32);
    fn forget(&mut self);
    fn memory(&self) -> (Vec<Vec<f64>>, [f64; 2], Random);
    fn set_memory(&mut self, vectors: &[Vec<f64>], decays: [f64; 2]);
}

impl Clone for Box<dyn Engine> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

#[derive(Clone)]
pub(super) struct LaneEngine<V: Lanes> {
    passes: Passes<V>,
    state: State<V>,
    /// For each [`Set`].
    data: [Rc<Data<V>>; 2],
    positions: Rc<Vec<u32>>,
    trainable: Vec<V>,
}

impl<V: Lanes> LaneEngine<V> {
    pub fn new(design: &Design, random: Random) -> Self {
        let passes = Passes::new(design);
        let weights = vec![V::ZERO; passes.last.bias_at + passes.last.stride];
        let state = State::new(weights, random);
        let empty = Rc::new(Data { inputs: Vec::new(), targets: Vec::new(), count: 0 });
        let positions = Rc::new(positions(&passes.layers));
        Self { passes, state, data: [empty.clone(), empty], positions, trainable: Vec::new() }
    }

    #[inline(never)]
    fn unpack(&self, packed: &[V]) -> Vec<f64> {
        self.positions.iter().map(|&at| V::scalars(packed)[at as usize].into()).collect()
    }

    /// Nothing packs to nothing.
    #[inline(never)]
    fn pack(&self, flat: &[f64]) -> Vec<V> {
        let mut packed = vec![V::ZERO; if flat.is_empty() { 0 } else { self.state.weights.len() }];
        scatter(flat, &self.positions, &mut packed);
        packed
    }

    /// Runs the block of samples from `first` forward, and returns their targets and how many they are.
    fn present<'a>(&mut self, data: &'a Data<V>, first: usize, sums_last: bool) -> (&'a [V], usize) {
        let (groups, stride) = (self.passes.layers[0].groups, self.passes.last.stride);
        let rows = BLOCK.min(data.count - first);
        self.passes.inputs(rows).copy_from_slice(&data.inputs[first * groups..][..rows * groups]);
        self.passes.forward_block(&self.state.weights, rows, sums_last);
        (&data.targets[first * stride..][..rows * stride], rows)
    }

    /// The mean loss. The same pass adds the negated gradient to `descent`, if there is one.
    #[inline(never)]
    fn measure(&mut self, set: Set, mut descent: Option<&mut [V]>) -> f64 {
        let (data, sums_last) = (Rc::clone(&self.data[set as usize]), self.passes.loss_needs_sums());
        let (mut total, scale) = (0.0, V::of(1.0 / data.count as f64));
        for first in (0..data.count).step_by(BLOCK) {
            let (targets, rows) = self.present(&data, first, sums_last);
            total += self.passes.total_loss(targets, rows);
            if let Some(totals) = &mut descent {
                if sums_last {
                    self.passes.activate_last(rows);
                }
                self.passes.targets(rows).copy_from_slice(targets);
                self.passes.backward_block(&self.state.weights, rows);
                self.passes.descent_block(rows, Accumulate { totals, scale });
            }
        }
        total / data.count as f64
    }

    /// The outputs of layer `at` for each row of `inputs`.
    fn run<T: Copy + Into<f64>>(&mut self, inputs: &[T], at: usize, convert: impl Fn(f64) -> T) -> Vec<T> {
        let (width, layer) = (self.passes.layers[0].inputs, self.passes.layers[at]);
        let mut outputs = vec![convert(0.0); inputs.len() / width * layer.outputs];
        for (block, answers) in inputs.chunks(BLOCK * width).zip(outputs.chunks_mut(BLOCK * layer.outputs)) {
            let rows = block.len() / width;
            if V::IS_TUNED && rows == BLOCK && layer.activation != Activation::Softmax {
                let runs = V::scalars_mut(self.passes.inputs(BLOCK)).as_chunks_mut::<BLOCK>().0;
                for (input, run) in runs.iter_mut().enumerate().take(width) {
                    run.iter_mut()
                        .zip(block.chunks_exact(width))
                        .for_each(|(x, row)| *x = V::scalar(row[input].into()));
                }
                self.passes.forward_across(&self.state.weights, at + 1);
                let runs = V::scalars(self.passes.outputs(&layer, BLOCK)).as_chunks::<BLOCK>().0;
                for (neuron, run) in runs.iter().enumerate().take(layer.outputs) {
                    answers
                        .chunks_exact_mut(layer.outputs)
                        .zip(run)
                        .for_each(|(row, &y)| row[neuron] = convert(y.into()));
                }
            } else {
                pad(block, width, self.passes.inputs(rows));
                self.passes.forward_block(&self.state.weights, rows, false);
                let found = V::scalars(self.passes.outputs(&layer, rows));
                copy_rows((found, 4 * layer.stride), (answers, layer.outputs), |y| convert(y.into()));
            }
        }
        outputs
    }
}

fn scatter<V: Lanes>(flat: &[f64], positions: &[u32], packed: &mut [V]) {
    let scalars = V::scalars_mut(packed);
    positions.iter().zip(flat).for_each(|(&at, &value)| scalars[at as usize] = V::scalar(value));
}

/// Appends padded rows of `width` numbers to `columns`, a column at a time.
#[inline(never)]
fn transpose<V: Lanes>(rows: &[V], width: usize, columns: &mut Vec<f64>) {
    for column in 0..width {
        columns
            .extend(V::scalars(rows).chunks_exact(width.next_multiple_of(4)).map(|row| row[column].into()));
    }
}

/// Copies the columns that two tables share. Each comes with the length of its rows.
/// It goes down the columns, because rows are often only a number or two long.
fn copy_rows<A: Copy, B>(
    (source, source_width): (&[A], usize),
    (target, target_width): (&mut [B], usize),
    convert: impl Fn(A) -> B,
) {
    for column in 0..source_width.min(target_width) {
        for (to, from) in target.chunks_exact_mut(target_width).zip(source.chunks_exact(source_width)) {
            to[column] = convert(from[column]);
        }
    }
}

#[inline(never)]
fn pad<V: Lanes, T: Copy + Into<f64>>(block: &[T], width: usize, padded: &mut [V]) {
    copy_rows((block, width), (V::scalars_mut(padded), width.next_multiple_of(4)), |x| V::scalar(x.into()));
}

#[inline(never)]
fn padded<V: Lanes>(cells: &[f64], width: usize) -> Vec<V> {
    let groups = width.div_ceil(4);
    let mut rows = vec![V::ZERO; cells.len() / width * groups];
    for (block, padded) in cells.chunks(BLOCK * width).zip(rows.chunks_mut(BLOCK * groups)) {
        pad(block, width, padded);
    }
    rows
}

impl<V: Lanes> Engine for LaneEngine<V> {
    fn duplicate(&self) -> Box<dyn Engine> {
        Box::new(self.clone())
    }

    fn weights(&self) -> Vec<f64> {
        self.unpack(&self.state.weights)
    }

    fn set_weights(&mut self, weights: &[f64]) {
        scatter(weights, &self.positions, &mut self.state.weights);
    }

    fn set_data(&mut self, set: Set, inputs: &[f64], targets: &[f64]) {
        let (width, outputs) = (self.passes.layers[0].inputs, self.passes.last.outputs);
        self.data[set as usize] = Rc::new(Data {
            inputs: padded(inputs, width),
            targets: padded(targets, outputs),
            count: inputs.len() / width,
        });
    }

    fn sample_count(&self, set: Set) -> usize {
        self.data[set as usize].count
    }

    fn respond(&mut self, inputs: &[f64], layer: usize) -> Vec<f64> {
        self.run(inputs, layer, |y| y)
    }

    fn predict_f32(&mut self, inputs: &[f32]) -> Vec<f32> {
        self.run(inputs, self.passes.layers.len() - 1, |y| y as f32)
    }

    fn loss(&mut self, set: Set) -> f64 {
        self.measure(set, None)
    }

    fn loss_and_gradient(&mut self) -> (f64, Vec<f64>) {
        let mut descent = vec![V::ZERO; self.state.weights.len()];
        let loss = self.measure(Set::Training, Some(&mut descent));
        descent.iter_mut().for_each(|descent| *descent = V::ZERO - *descent);
        (loss, self.unpack(&descent))
    }

    fn sensitivities(&mut self, first: usize, output: usize) -> Sensitivities {
        let data = Rc::clone(&self.data[Set::Training as usize]);
        let (targets, rows) = self.present(&data, first, false);
        let passes = &mut self.passes;
        passes.differentiate(&self.state.weights, rows, output);
        let (width, last) = (passes.layers[0].inputs, passes.last);
        let mut signals = vec![V::scalars(&[passes.constant])[0].into(); rows];
        transpose(passes.inputs(rows), width, &mut signals);
        let mut slopes = vec![0.0; signals.len()];
        for layer in &passes.layers {
            transpose(passes.outputs(layer, rows), layer.outputs, &mut signals);
            transpose(passes.deltas(layer, rows), layer.outputs, &mut slopes);
        }
        let (found, wanted) = (V::scalars(passes.outputs(&last, rows)), V::scalars(targets));
        let residual = |at: usize| found[at].into() - wanted[at].into();
        let residuals = (0..rows).map(|row| residual(4 * last.stride * row + output)).collect();
        Sensitivities { signals, slopes, residuals }
    }

    fn set_trainable(&mut self, flags: &[bool]) {
        self.trainable = self.pack(&flags.iter().map(|&flag| flag.into()).collect::<Vec<f64>>());
    }

    fn random(&mut self) -> &mut Random {
        &mut self.state.random
    }

    fn deltas(&mut self, sample: usize) -> Vec<Vec<f64>> {
        propagate(
            &mut self.passes,
            &self.state.weights,
            &self.data[Set::Training as usize],
            &[sample as u32],
        );
        let of_layer = |layer: &Layer| {
            V::scalars(self.passes.deltas(layer, 1))[..layer.outputs].iter().map(|&d| d.into()).collect()
        };
        self.passes.layers.iter().map(of_layer).collect()
    }

    fn descend(&mut self, training: &Training, epochs: u32) -> Option<f64> {
        let before = self.state.clone();
        descend(
            &mut self.passes,
            &mut self.state,
            &self.data[Set::Training as usize],
            training,
            &self.trainable,
            epochs,
        );
        let loss = self.state.is_finite().then(|| self.loss(Set::Training)).filter(|loss| loss.is_finite());
        if loss.is_none() {
            self.state = before;
        }
        loss
    }

    fn descend_together(&self, members: &mut [Member], training: &Training, epochs: u32) {
        assert!(V::IS_TUNED);
        descend_together(&self.passes, &self.data[Set::Training as usize], members, training, epochs);
    }

    fn forget(&mut self) {
        self.state.forget();
    }

    fn memory(&self) -> (Vec<Vec<f64>>, [f64; 2], Random) {
        (
            self.state.memory().map(|vector| self.unpack(vector)).collect(),
            self.state.decays,
            self.state.random,
        )
    }

    fn set_memory(&mut self, vectors: &[Vec<f64>], decays: [f64; 2]) {
        let packed = |at: usize| self.pack(vectors.get(at).map_or(&[], Vec::as_slice));
        (self.state.velocity, self.state.squares, self.state.decays) = (packed(0), packed(1), decays);
    }
}

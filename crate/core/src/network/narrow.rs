//! Online learning in a narrow network. Each step of a sample waits on the last, so the signals pass from
//! layer to layer in registers. The sums run in the order of [`super::kernel`], and so have the same bits.

use super::Activation;
use super::activation::OutputError;
use super::descent::Data;
use super::design::Layer;
use super::kernel::unrolled;
use super::lanes::Lanes;
use super::passes::Passes;
use super::rules::State;
use super::sinks::{Accumulate, Momentum, Sink};
use super::training::Training;
use super::transposed::{dots, four_rows, only_neuron};

/// The most vectors in a row that stays in registers.
const WIDEST: usize = 4;

type Row<V> = [V; WIDEST];

/// Calls `function` with the layer's stride as a constant.
macro_rules! by_stride {
    ($function:ident($layer:expr, $($argument:expr),*)) => {
        match $layer.stride {
            1 => $function::<V, 1>($layer, $($argument),*),
            2 => $function::<V, 2>($layer, $($argument),*),
            3 => $function::<V, 3>($layer, $($argument),*),
            _ => $function::<V, WIDEST>($layer, $($argument),*),
        }
    };
}

pub(super) fn is_narrow(layers: &[Layer]) -> bool {
    layers
        .iter()
        .all(|layer| layer.groups.max(layer.stride) <= WIDEST && layer.activation != Activation::Softmax)
}

#[inline(never)]
pub(super) fn narrow_epoch<V: Lanes>(
    passes: &mut Passes<V>,
    state: &mut State<V>,
    data: &Data<V>,
    training: &Training,
    order: &[u32],
) {
    let (scale, momentum) = (V::of(training.rate), V::of(training.momentum));
    let (weights, velocity) = (&mut state.weights[..], &mut state.velocity[..]);
    let Passes { layers, last, signals, mask, slope, constant, learning_constant, output_error, .. } = passes;
    let (constant, learning_constant) = (*constant, V::splat(*learning_constant));
    let size = last.bias_at + last.stride;
    assert!(weights.len() == size && (velocity.is_empty() || velocity.len() == size));
    let kept = &mut signals.as_chunks_mut::<WIDEST>().0[..layers.len()];
    let mask = widen(&mask[..last.stride]);
    for &row in order {
        let of = |table: &[V], stride: usize| widen(&table[row as usize * stride..][..stride]);
        let mut signals = of(&data.inputs, layers[0].groups);
        // SAFETY: the assertion says that the weights, and any velocity, are laid out as these layers are.
        unsafe {
            for (layer, inputs) in layers.iter().zip(&mut *kept) {
                *inputs = signals;
                signals = by_stride!(forward(layer, weights, signals, constant, *slope));
            }
            let targets = of(&data.targets, last.stride);
            let mut deltas = by_stride!(blame(last, signals, targets, &mask, output_error));
            for (at, (layer, inputs)) in layers.iter().zip(&*kept).enumerate().rev() {
                let own = deltas;
                if let Some(hidden) = layers.get(at.wrapping_sub(1)) {
                    deltas = by_stride!(backward(layer, weights, own, inputs, hidden.activation, *slope));
                }
                if velocity.is_empty() {
                    let mut sink = Accumulate { totals: weights, scale };
                    by_stride!(update(layer, &mut sink, own, inputs, learning_constant));
                } else {
                    let mut sink = Momentum { weights, velocity, scale, momentum };
                    by_stride!(update(layer, &mut sink, own, inputs, learning_constant));
                }
            }
        }
    }
}

#[inline(always)]
fn widen<V: Lanes>(row: &[V]) -> Row<V> {
    let mut wide = [V::ZERO; WIDEST];
    unrolled!(at in [0 1 2 3] below row.len() => wide[at] = row[at]);
    wide
}

#[inline(always)]
fn lane<V: Lanes>(row: &Row<V>, at: usize) -> V {
    V::splat(V::scalars(row)[at])
}

/// The weights from one input, times that input.
#[inline(always)]
unsafe fn scaled<V: Lanes, const STRIDE: usize>(weights: &[V], at: usize, input: V) -> [V; STRIDE] {
    let mut terms = [input; STRIDE];
    for (c, term) in terms.iter_mut().enumerate() {
        *term = input * unsafe { *weights.get_unchecked(at + c) };
    }
    terms
}

#[inline(always)]
fn add<V: Lanes, const STRIDE: usize>(sums: &mut [V; STRIDE], terms: [V; STRIDE]) {
    for c in 0..STRIDE {
        sums[c] = sums[c] + terms[c];
    }
}

/// y = φ(Σ w·x).
#[inline(always)]
unsafe fn forward<V: Lanes, const STRIDE: usize>(
    layer: &Layer,
    weights: &[V],
    inputs: Row<V>,
    constant: V,
    slope: V,
) -> Row<V> {
    let mut sums: [V; STRIDE] = unsafe { scaled(weights, layer.weights_at, lane(&inputs, 0)) };
    unrolled!(k in [1 2 3 4 5 6 7 8 9 10 11 12 13 14 15] below layer.inputs => {
        add(&mut sums, unsafe { scaled(weights, layer.weights_at + k * STRIDE, lane(&inputs, k)) });
    });
    add(&mut sums, unsafe { scaled(weights, layer.bias_at, constant) });
    layer.activation.apply_each(&mut sums, slope);
    widen(&sums)
}

/// The output layer's δ.
#[inline(always)]
fn blame<V: Lanes, const STRIDE: usize>(
    _: &Layer,
    outputs: Row<V>,
    mut targets: Row<V>,
    mask: &Row<V>,
    error: &OutputError<V>,
) -> Row<V> {
    error.blame(&mut targets[..STRIDE], &outputs, mask);
    targets
}

/// The δ of the hidden layer that feeds this one: φ′(vᵢ)·Σₖ δₖwₖᵢ.
#[inline(always)]
unsafe fn backward<V: Lanes, const STRIDE: usize>(
    layer: &Layer,
    weights: &[V],
    deltas: Row<V>,
    inputs: &Row<V>,
    activation: Activation,
    slope: V,
) -> Row<V> {
    let mut errors = [V::ZERO; WIDEST];
    unrolled!(group in [0 1 2 3] below layer.groups => {
        let rows = unsafe { four_rows::<V, STRIDE>(weights, layer.weights_at + 4 * group * STRIDE) };
        let error = if STRIDE == 1 && layer.outputs == 1 { only_neuron(rows) * lane(&deltas, 0) } else { dots(rows, &deltas) };
        errors[group] = activation.delta(error, inputs[group], slope);
    });
    errors
}

/// Sends δᵢ·yⱼ to `sink` for every weight of the layer.
#[inline(always)]
unsafe fn update<V: Lanes, const STRIDE: usize>(
    layer: &Layer,
    sink: &mut impl Sink<V>,
    deltas: Row<V>,
    inputs: &Row<V>,
    constant: V,
) {
    for (c, &delta) in deltas.iter().enumerate().take(STRIDE) {
        unsafe { sink.put(layer.bias_at + c, (0, c), constant * delta) };
    }
    for (k, &input) in unsafe { V::scalars(inputs).get_unchecked(..layer.inputs) }.iter().enumerate() {
        for (c, &delta) in deltas.iter().enumerate().take(STRIDE) {
            unsafe { sink.put(layer.weights_at + k * STRIDE + c, (k, c), V::splat(input) * delta) };
        }
    }
}

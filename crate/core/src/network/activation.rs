//! Activation functions, each beside its derivative.

use super::design::{Design, Loss};
use super::lanes::Lanes;
use serde::{Deserialize, Serialize};
use wide::f64x4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Activation {
    /// 1 if v ≥ 0, else 0.
    Step,
    /// 1 if v ≥ 0, else −1.
    Sign,
    /// 1/(1 + e^(−kv)), with slope k.
    Sigmoid,
    Tanh,
    Relu,
    Linear,
    /// e^v over the layer's sum of e^v. For the output layer only.
    Softmax,
}

/// Runs `$body` with the activation as a constant, which takes the choice of φ′ out of its loop.
macro_rules! specialised {
    ($activation:expr, $name:ident => $body:expr) => {
        specialised!($activation, $name => $body; Step Sign Sigmoid Tanh Relu Linear Softmax)
    };
    ($activation:expr, $name:ident => $body:expr; $($each:ident)*) => {
        match $activation {
            $(Activation::$each => {
                let $name = Activation::$each;
                $body
            })*
        }
    };
}

/// How the loss turns an output's error into its δ = −∂ξ/∂v.
#[derive(Clone, Copy)]
pub(super) struct OutputError<V> {
    activation: Activation,
    factor: V,
    slope: V,
}

impl<V: Lanes> OutputError<V> {
    pub fn new(design: &Design) -> Self {
        // Cross-entropy cancels the y(1 − y) in a sigmoid's derivative, and leaves the slope.
        let (activation, factor) = match design.loss {
            Loss::Squared => (design.output, 1.0),
            Loss::CrossEntropy => (Activation::Linear, design.slope),
        };
        Self { activation, factor: V::of(factor), slope: V::of(design.slope) }
    }

    /// Turns targets into δ. `mask` is 1 in a neuron's lane and 0 in the padding. Softmax needs more.
    #[inline(always)]
    pub fn blame(&self, targets: &mut [V], outputs: &[V], mask: &[V]) {
        specialised!(self.activation, activation => for ((d, &y), &mask) in targets.iter_mut().zip(outputs).zip(mask) {
            *d = activation.delta((*d - y) * (mask * self.factor), y, self.slope);
        });
    }
}

#[inline(always)]
fn each<V: Lanes>(values: &mut [V], function: impl Fn(V) -> V) {
    for value in values {
        *value = function(*value);
    }
}

impl Activation {
    /// Whether a gradient can pass through it.
    pub fn is_differentiable(self) -> bool {
        !matches!(self, Self::Step | Self::Sign)
    }

    /// y = φ(v) and φ′(v) for one neuron.
    pub fn evaluate(self, sum: f64, slope: f64) -> (f64, f64) {
        let (mut output, mut derivative) = ([f64x4::splat(sum)], [f64x4::ONE]);
        self.apply(&mut output, 1, f64x4::splat(slope));
        self.chain(&mut derivative, &output, 1, f64x4::splat(slope));
        (output[0].to_array()[0], derivative[0].to_array()[0])
    }

    /// Replaces each v by φ(v). Softmax needs whole rows, and is left to [`Self::apply`].
    #[inline(always)]
    pub(super) fn apply_each<V: Lanes>(self, sums: &mut [V], slope: V) {
        let (zero, one) = (V::ZERO, V::of(1.0));
        match self {
            Self::Step => each(sums, |v| zero.if_greater(v, zero, one)),
            Self::Sign => each(sums, |v| zero.if_greater(v, zero - one, one)),
            Self::Sigmoid => V::sigmoid(sums, slope),
            Self::Tanh => V::tanh(sums),
            Self::Relu => each(sums, |v| v.at_least(zero)),
            Self::Linear | Self::Softmax => {}
        }
    }

    /// e·φ′(v), written in terms of the output y. Softmax is left to [`Self::chain`].
    #[inline(always)]
    pub(super) fn delta<V: Lanes>(self, e: V, y: V, slope: V) -> V {
        let (zero, one) = (V::ZERO, V::of(1.0));
        match self {
            Self::Step | Self::Sign => zero,
            Self::Sigmoid => e * (slope * y * (one - y)),
            Self::Tanh => e * (one - y * y),
            Self::Relu => y.if_greater(zero, e, zero),
            Self::Linear | Self::Softmax => e,
        }
    }

    /// Turns the sums of rows of `width` neurons into outputs.
    #[inline(always)]
    pub(super) fn apply<V: Lanes>(self, sums: &mut [V], width: usize, slope: V) {
        self.apply_each(sums, slope);
        if self == Self::Softmax {
            softmax(sums, width);
        }
    }

    /// Multiplies the errors of rows of `width` neurons by φ′(v).
    #[inline(always)]
    pub(super) fn chain<V: Lanes>(self, errors: &mut [V], outputs: &[V], width: usize, slope: V) {
        if self == Self::Softmax {
            chain_softmax(errors, outputs, width);
        } else {
            specialised!(self, activation => for (e, &y) in errors.iter_mut().zip(outputs) {
                *e = activation.delta(*e, y, slope);
            });
        }
    }
}

/// Each stage runs over all the rows before the next begins, so that no row waits on itself.
#[inline(never)]
fn softmax<V: Lanes>(sums: &mut [V], width: usize) {
    let stride = width.div_ceil(4);
    for row in sums.chunks_exact_mut(stride) {
        // Subtracting the largest sum changes nothing, and keeps e^v from overflowing.
        let largest = V::scalars(row)[..width]
            .iter()
            .fold(V::of(f64::MIN), |largest, &v| V::splat(v).at_least(largest));
        each(row, |v| v - largest);
    }
    each(sums, V::exp);
    let mut is_neuron = [V::ZERO];
    V::scalars_mut(&mut is_neuron)[..width - 4 * (stride - 1)].fill(V::scalar(1.0));
    for row in sums.chunks_exact_mut(stride) {
        row[stride - 1] = is_neuron[0].if_greater(V::ZERO, row[stride - 1], V::ZERO);
        let total = V::of(row.iter().fold(V::ZERO, |total, &y| total + y).total());
        each(row, |y| y / total);
    }
}

/// δᵢ = yᵢ(eᵢ − Σ eⱼyⱼ), since each sum moves every output.
#[inline(never)]
fn chain_softmax<V: Lanes>(errors: &mut [V], outputs: &[V], width: usize) {
    let stride = width.div_ceil(4);
    for (errors, outputs) in errors.chunks_exact_mut(stride).zip(outputs.chunks_exact(stride)) {
        let shared = V::of(errors.iter().zip(outputs).fold(V::ZERO, |sum, (&e, &y)| sum + e * y).total());
        errors.iter_mut().zip(outputs).for_each(|(e, &y)| *e = y * (*e - shared));
    }
}

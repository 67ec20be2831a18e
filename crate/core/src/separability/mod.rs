//! Can a perceptron learn these samples? One computation gives the best weights or a proof that none exist.
//!
//! Negate each "no" and call the rows p₁…pₙ: weights w work if every pᵢ·w > 0. Take the point of the rows'
//! convex hull that is nearest the origin. If it is not the origin, it is the direction of the
//! maximum-margin w*. If it is, then Σ uᵢpᵢ = 0 for some u ≥ 0, so Σ uᵢ(pᵢ·w) is 0 for every w, yet it
//! would have to be positive.

mod active_set;
mod exact;
mod numerical;

use crate::decimal::Decimal;
use crate::fault::{Fault, check_at_most};
use crate::perceptron::Conventions;
use crate::samples::Samples;
use serde::Serialize;

/// With at most this many inputs, a verdict is confirmed in exact arithmetic.
pub const EXACT_INPUTS: usize = 32;
pub const MAX_INPUTS: usize = 1_000;
/// The time taken grows as samples × inputs × min(samples, inputs), so that is what is limited.
pub const MAX_WORK: u64 = 1_000_000_000;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Separable(Separator),
    Inseparable(Contradiction),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Separator {
    /// w*: the shortest weights whose sums are ≥ 1 on every "yes" and ≤ −1 on every "no".
    pub weights: Vec<f64>,
    /// Rows whose sums are exactly ±1, and that hold w* in place.
    pub support: Vec<usize>,
    pub exact: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Contradiction {
    /// In increasing order.
    pub rows: Vec<usize>,
    /// Positive, with sum 1: Σ multiplier·(±1)·(row, 1) = 0.
    pub multipliers: Vec<f64>,
    /// The smallest whole numbers in the ratio of the multipliers, if they are known and below a billion.
    pub counts: Option<Vec<u32>>,
    pub exact: bool,
}

/// The verdict for a perceptron with constant input +1.
pub fn separability(samples: &Samples) -> Result<Verdict, Fault> {
    check_size(samples)?;
    Ok(decide(&samples.signed(1.0), samples.width() + 1))
}

fn check_size(samples: &Samples) -> Result<(), Fault> {
    let (count, width) = (samples.count(), samples.width());
    check_at_most("inputs[0]", width, MAX_INPUTS)?;
    check_at_most(
        "inputs",
        count,
        (MAX_WORK / (width * width) as u64).max(width as u64).min(u32::MAX.into()) as usize,
    )
}

/// The verdict for a perceptron with these conventions, whose bias weight is `bias` if it is frozen.
pub(crate) fn separability_with(samples: &Samples, conventions: &Conventions, bias: f64) -> Option<Verdict> {
    check_size(samples).ok()?;
    let width = samples.width() + 1;
    if conventions.learn_bias && conventions.bias_input != 0.0 {
        return Some(decide(&samples.signed(conventions.bias_input), width));
    }
    // Scaling the other weights makes up for the size of a fixed term, so only its sign matters. Its place
    // goes to an unknown t, and one more row demands t > 0.
    let term = f64::from(Decimal::dot(&[bias], &[conventions.bias_input]).sign() as i8);
    let mut points = samples.signed(term);
    points.extend((1..=width).map(|column| f64::from(column == width)));
    let demand = samples.count();
    let is_strict = |row: usize| row == demand || samples.targets()[row] != conventions.fire_on_tie;
    // A row of zeros that may tie constrains nothing, and would hide a true contradiction: repeat the demand.
    for row in 0..demand {
        if !is_strict(row) && points[row * width..][..width].iter().all(|&cell| cell == 0.0) {
            points[(row + 1) * width - 1] = 1.0;
        }
    }
    match decide(&points, width) {
        // Inequalities that all allow a tie add up to 0 ≥ 0, which is no contradiction.
        Verdict::Inseparable(proof) if proof.rows.iter().any(|&row| is_strict(row)) => {
            Some(Verdict::Inseparable(proof.without(demand)))
        }
        _ => None,
    }
}

impl Contradiction {
    fn without(mut self, last_row: usize) -> Self {
        if self.rows.pop_if(|row| *row == last_row).is_some() {
            let rest = 1.0 - self.multipliers.pop().unwrap_or(0.0);
            self.multipliers.iter_mut().for_each(|multiplier| *multiplier /= rest);
            self.counts.iter_mut().for_each(|counts| counts.truncate(self.rows.len()));
        }
        self
    }
}

/// Is there a w with p·w > 0 for each row p of `points`?
fn decide(points: &[f64], width: usize) -> Verdict {
    let (estimate, is_narrow) = (numerical::decide(points, width), width <= EXACT_INPUTS + 1);
    let (Verdict::Separable(Separator { support: rows, .. })
    | Verdict::Inseparable(Contradiction { rows, .. })) = &estimate;
    let is_short_proof = matches!(estimate, Verdict::Inseparable(_)) && rows.len() <= EXACT_INPUTS + 2;
    match is_short_proof.then(|| contradiction_among(rows, points, width)).flatten() {
        Some(proof) => Verdict::Inseparable(Contradiction { exact: is_narrow, ..proof }),
        None if is_narrow => exact::decide(points, width, rows),
        None => estimate,
    }
}

/// Redoes a contradiction exactly, on its own rows alone. That is cheap however many and wide the rows are.
fn contradiction_among(rows: &[usize], points: &[f64], width: usize) -> Option<Contradiction> {
    let chosen: Vec<f64> = rows.iter().flat_map(|row| &points[row * width..][..width]).copied().collect();
    let all: Vec<usize> = (0..rows.len()).collect();
    let Verdict::Inseparable(found) = exact::decide(&chosen, width, &all) else { return None };
    Some(Contradiction { rows: found.rows.iter().map(|&row| rows[row]).collect(), ..found })
}

//! The verdict in floats, by a QR factorisation that is updated as rows come and go.

use super::active_set::{Basis, by_row, minimise};
use super::{Contradiction, Separator, Verdict};
use crate::vector::{add_scaled, dot, norm, scaled};

/// A residual this small, on rows of length at most 1, counts as zero.
const ZERO_RESIDUAL: f64 = 1e-13;
/// A multiplier this small is rounding noise.
const ZERO_MULTIPLIER: f64 = 1e-13;
/// Each scan of all rows shortlists this many of the worst, and the next rounds look only at those.
const SHORTLIST: usize = 48;

pub(super) fn decide(points: &[f64], width: usize) -> Verdict {
    let (verdict, is_clear) = decide_as_scaled(points, width);
    if is_clear {
        return verdict;
    }
    // A margin can be too thin for floats merely because of the columns' units or offsets. Separability
    // does not depend on those, so ask again without them.
    let (standard, centres, spreads) = standardise(points, width);
    match decide_as_scaled(&standard, width).0 {
        Verdict::Separable(mut separator) => {
            separator.weights.iter_mut().zip(&spreads).for_each(|(weight, spread)| *weight /= spread);
            separator.weights[width - 1] -= dot(&separator.weights, &centres);
            Verdict::Separable(separator)
        }
        inseparable if matches!(verdict, Verdict::Inseparable(_)) => inseparable,
        _ => verdict,
    }
}

/// Takes from each column its share of the last (the signed constant), and scales the rest to size 1.
fn standardise(points: &[f64], width: usize) -> (Vec<f64>, Vec<f64>, Vec<f64>) {
    let column = |at: usize| points.iter().skip(at).step_by(width).copied().collect::<Vec<f64>>();
    let constant = column(width - 1);
    let mut standard = points.to_vec();
    let (mut centres, mut spreads) = (vec![0.0; width], vec![1.0; width]);
    for at in 0..width {
        let mut values = column(at);
        if at < width - 1 {
            centres[at] = dot(&values, &constant) / dot(&constant, &constant).max(f64::MIN_POSITIVE);
        }
        let size = norm(&values);
        add_scaled(&mut values, -centres[at], &constant);
        // What is left of a constant column is rounding noise, which must not be magnified.
        spreads[at] = if norm(&values) > size * 1e-13 { norm(&values) } else { size.max(1.0) };
        standard
            .iter_mut()
            .skip(at)
            .step_by(width)
            .zip(values)
            .for_each(|(cell, value)| *cell = value / spreads[at]);
    }
    (standard, centres, spreads)
}

/// The verdict, and whether rounding leaves no doubt about it.
fn decide_as_scaled(points: &[f64], width: usize) -> (Verdict, bool) {
    let radius = points.chunks(width).map(norm).fold(f64::MIN_POSITIVE, f64::max);
    let mut extended = Vec::with_capacity(points.len() / width * (width + 1));
    extended.extend(points.chunks(width).flat_map(|point| point.iter().map(|x| x / radius).chain([1.0])));
    let mut basis = Factorisation { points: extended, width: width + 1, ..Factorisation::default() };
    let multipliers = minimise(&mut basis, 100 * width + 1000);
    let (rows, multipliers) = by_row(&basis.rows, multipliers);
    let direction = scaled(&basis.residual[..width], -1.0);
    let least_sum = points.chunks(width).map(|point| dot(point, &direction)).fold(f64::INFINITY, f64::min);
    let residual = norm(&basis.residual);
    if residual > ZERO_RESIDUAL && least_sum > 0.0 {
        let weights = direction.iter().map(|x| x / least_sum + 0.0).collect();
        return (Verdict::Separable(Separator { weights, support: rows, exact: false }), true);
    }
    let (rows, kept): (Vec<usize>, Vec<f64>) =
        rows.into_iter().zip(multipliers).filter(|(_, u)| *u > ZERO_MULTIPLIER).unzip();
    let multipliers = scaled(&kept, 1.0 / kept.iter().sum::<f64>());
    // Each column must cancel at its own scale, or a large one could hide what a small one separates.
    let cancels = |column: usize| {
        let terms = rows.iter().zip(&multipliers).map(|(row, u)| u * points[row * width + column]);
        terms.clone().sum::<f64>().abs() <= 1e-13 * terms.map(f64::abs).sum::<f64>()
    };
    let is_clear = (0..width).all(cancels);
    (Verdict::Inseparable(Contradiction { rows, multipliers, counts: None, exact: false }), is_clear)
}

/// The rows present, each extended by a 1, as the columns of Q·R.
#[derive(Default)]
struct Factorisation {
    points: Vec<f64>,
    width: usize,
    rows: Vec<usize>,
    /// Orthonormal columns.
    q: Vec<Vec<f64>>,
    /// Column k has k + 1 entries.
    r: Vec<Vec<f64>>,
    residual: Vec<f64>,
    shortlist: Vec<usize>,
}

impl Factorisation {
    fn point(&self, row: usize) -> &[f64] {
        &self.points[row * self.width..][..self.width]
    }

    /// Takes the columns of Q out of `vector`, and returns how much of each it held.
    /// A second sweep removes what rounding left after the first.
    fn orthogonalise(&self, vector: &mut [f64]) -> Vec<f64> {
        let mut shares = vec![0.0; self.q.len()];
        for _ in 0..2 {
            for (column, share) in self.q.iter().zip(&mut shares) {
                let part = dot(column, vector);
                add_scaled(vector, -part, column);
                *share += part;
            }
        }
        shares
    }

    /// The rows among `candidates` that would shrink the residual, each with how fast.
    fn violations(&self, candidates: impl Iterator<Item = usize>) -> Vec<(f64, usize)> {
        let size = norm(&self.residual);
        let tolerance = size * (1e-11 * size).max(1e-14);
        let gains = candidates.map(|row| (dot(self.point(row), &self.residual), row));
        gains.filter(|&(gain, _)| gain > tolerance).collect()
    }
}

impl Basis for Factorisation {
    type Number = f64;

    fn rows(&self) -> &[usize] {
        &self.rows
    }

    fn enter(&mut self, row: usize) -> bool {
        let mut column = self.point(row).to_vec();
        let mut shares = self.orthogonalise(&mut column);
        let length = norm(&column);
        let independent = length > ZERO_RESIDUAL;
        if independent {
            shares.push(length);
            self.rows.push(row);
            self.q.push(scaled(&column, 1.0 / length));
            self.r.push(shares);
        }
        independent
    }

    fn leave(&mut self, position: usize) {
        self.rows.remove(position);
        self.r.remove(position);
        // Each later column now has one entry below the diagonal, which a Givens rotation clears.
        for at in position..self.r.len() {
            let length = norm(&self.r[at][at..]);
            let (cos, sin) = (self.r[at][at] / length, self.r[at][at + 1] / length);
            let rotate = |a: f64, b: f64| (cos * a + sin * b, cos * b - sin * a);
            for column in &mut self.r[at..] {
                (column[at], column[at + 1]) = rotate(column[at], column[at + 1]);
            }
            self.r[at].pop();
            let (left, right) = self.q.split_at_mut(at + 1);
            left[at].iter_mut().zip(&mut right[0]).for_each(|(a, b)| (*a, *b) = rotate(*a, *b));
        }
        self.q.pop();
    }

    fn solve(&mut self) -> Vec<f64> {
        let mut residual: Vec<f64> = (1..=self.width).map(|at| f64::from(at == self.width)).collect();
        let mut solution = self.orthogonalise(&mut residual);
        self.residual = residual;
        for (at, column) in self.r.iter().enumerate().rev() {
            solution[at] /= column[at];
            let value = solution[at];
            add_scaled(&mut solution[..at], -value, column);
        }
        solution
    }

    fn violated_row(&mut self) -> Option<usize> {
        if norm(&self.residual) <= ZERO_RESIDUAL {
            return None;
        }
        let mut found = self.violations(self.shortlist.iter().copied());
        if found.len() <= SHORTLIST / 8 {
            found = self.violations(0..self.points.len() / self.width);
        }
        let worst_first = |a: &(f64, usize), b: &(f64, usize)| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1));
        if found.len() > SHORTLIST {
            found.select_nth_unstable_by(SHORTLIST, worst_first);
            found.truncate(SHORTLIST);
        }
        self.shortlist = found.iter().map(|&(_, row)| row).collect();
        found.into_iter().min_by(worst_first).map(|(_, row)| row)
    }
}

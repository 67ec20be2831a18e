//! Lawson and Hanson's non-negative least squares, in floats or in fractions.
//!
//! It minimises ‖Σ uᵢ(pᵢ, 1) − (0, 1)‖ over u ≥ 0. With x = Σ uᵢpᵢ and s = 1 − Σ uᵢ, a residual of zero
//! is a contradiction, and any other gives w* = x/s.

use num_traits::Num;

/// The rows whose multipliers are free to be positive, and the linear algebra on them.
pub(super) trait Basis {
    type Number: Clone + PartialOrd + Num;

    fn rows(&self) -> &[usize];
    /// Appends a row, unless it depends linearly on those present.
    fn enter(&mut self, row: usize) -> bool;
    fn leave(&mut self, position: usize);
    /// The best multipliers for the rows present, of either sign.
    fn solve(&mut self) -> Vec<Self::Number>;
    /// A row on the wrong side of the margin that the last solution gives.
    fn violated_row(&mut self) -> Option<usize>;
}

/// Returns the multipliers of the rows left in `basis`, after at most `max_rounds` have entered.
pub(super) fn minimise<B: Basis>(basis: &mut B, max_rounds: usize) -> Vec<B::Number> {
    let mut multipliers = vec![num_traits::one(); basis.rows().len()];
    settle(basis, &mut multipliers);
    for _ in 0..max_rounds {
        let Some(row) = basis.violated_row() else { break };
        if !basis.enter(row) {
            break;
        }
        multipliers.push(num_traits::zero());
        settle(basis, &mut multipliers);
        // In exact arithmetic the newcomer always stays. If rounding throws it out, no progress is left.
        if !basis.rows().contains(&row) {
            break;
        }
    }
    multipliers
}

/// Moves towards the best multipliers, dropping each row whose multiplier reaches zero on the way.
fn settle<B: Basis>(basis: &mut B, multipliers: &mut Vec<B::Number>) {
    let zero: B::Number = num_traits::zero();
    loop {
        let best = basis.solve();
        let share_at_zero = |at: usize| match multipliers[at].clone() {
            now if now > zero => now.clone() / (now - best[at].clone()),
            _ => zero.clone(),
        };
        let blocked = (0..best.len()).filter(|&at| best[at] <= zero).map(|at| (at, share_at_zero(at)));
        let Some((first, share)) = blocked.reduce(|a, b| if b.1 < a.1 { b } else { a }) else {
            *multipliers = best;
            return;
        };
        for (now, best) in multipliers.iter_mut().zip(best) {
            *now = now.clone() + share.clone() * (best - now.clone());
        }
        multipliers.remove(first);
        basis.leave(first);
    }
}

/// The rows with their values, in increasing order of row.
pub(super) fn by_row<T>(rows: &[usize], values: impl IntoIterator<Item = T>) -> (Vec<usize>, Vec<T>) {
    // Insertion, because the library's sorts would add 11 kB to the download.
    let (mut sorted, mut own) = (Vec::new(), Vec::new());
    for (&row, value) in rows.iter().zip(values) {
        let at = sorted.partition_point(|&other| other < row);
        sorted.insert(at, row);
        own.insert(at, value);
    }
    (sorted, own)
}

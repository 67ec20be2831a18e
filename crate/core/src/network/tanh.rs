//! tanh x ≈ x·P(x²)/Q(x²), a minimax fit on |x| ≤ 8.2 that is within 4e-7 everywhere.

use wide::f32x4;

/// The first x at which the fit is exactly 1. Below it the fit never exceeds 1.
const SATURATED: f32 = 7.977_214_3;

#[derive(Clone, Copy)]
pub(super) struct TanhFit {
    numerator: [f32x4; 4],
    denominator: [f32x4; 4],
    limits: [f32x4; 2],
    largest_square: f32x4,
    one: f32x4,
    pub half: f32x4,
}

static CONSTANTS: [f32x4; 13] = {
    const fn all(x: f32) -> f32x4 {
        f32x4::from_array([x; 4])
    }
    [
        all(0.134_345_41),
        all(0.003_559_531_4),
        all(2.168_325_4e-5),
        all(1.490_329_8e-8),
        all(0.467_678_7),
        all(0.026_119_19),
        all(0.000_339_105_43),
        all(8.396_450_5e-7),
        all(-SATURATED),
        all(SATURATED),
        all(SATURATED * SATURATED),
        all(1.0),
        all(0.5),
    ]
};

#[inline(always)]
fn read(at: usize) -> f32x4 {
    // SAFETY: a reference is valid to read.
    unsafe { std::ptr::read_volatile(&CONSTANTS[at]) }
}

impl TanhFit {
    /// Call it just before a loop. The reads are volatile because V8 spends three instructions on a literal
    /// vector, and spills one that the compiler has hoisted further.
    #[inline(always)]
    pub fn load() -> Self {
        Self {
            numerator: [read(0), read(1), read(2), read(3)],
            denominator: [read(4), read(5), read(6), read(7)],
            limits: [read(8), read(9)],
            largest_square: read(10),
            one: read(11),
            half: read(12),
        }
    }

    /// scale(tanh x), where `scale` multiplies by a power of two. A small network waits on the longest chain
    /// of operations here, so clamping and scaling x stay beside it, and Estrin's scheme groups the terms.
    #[inline(always)]
    pub fn tanh(&self, x: f32x4, scale: impl Fn(f32x4) -> f32x4) -> f32x4 {
        let square = (x * x).fast_min(self.largest_square);
        let fourth = square * square;
        let polynomial =
            |[a, b, c, d]: [f32x4; 4]| (square * a + self.one) + fourth * ((square * c + b) + fourth * d);
        let x = scale(x.fast_min(self.limits[1]).fast_max(self.limits[0]));
        x * polynomial(self.numerator) / polynomial(self.denominator)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rational_tanh_is_close_and_bounded() {
        let fit = TanhFit::load();
        for step in -2_000_000..=2_000_000 {
            let x = step as f32 * 5e-6;
            let y = fit.tanh(f32x4::splat(x), |x| x).to_array()[0];
            assert!((f64::from(y) - f64::from(x).tanh()).abs() < 4e-7 && y.abs() <= 1.0, "tanh({x}) = {y}");
        }
        let extremes = f32x4::from_array([f32::MAX, f32::MIN, 0.0, 9.0]);
        assert_eq!(fit.tanh(extremes, |x| x).to_array(), [1.0, -1.0, 0.0, 1.0]);
    }
}

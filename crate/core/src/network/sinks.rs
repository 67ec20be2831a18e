//! What becomes of a product: a sum with its bias, or a change of weight.

use super::lanes::Lanes;

/// Where a product goes. Folding the update into the store saves a trip through memory.
pub(super) trait Sink<V> {
    /// How many vectors it can take, as part of a product with `rows` rows of `stride` vectors.
    fn capacity(&self, rows: usize, stride: usize) -> usize;

    /// # Safety
    /// `at` must be below the capacity, and the place in the product within the size that was given for it.
    unsafe fn put(&mut self, at: usize, place: (usize, usize), product: V);
}

/// sums ← product + bias·constant
pub(super) struct Sums<'a, V> {
    pub sums: &'a mut [V],
    pub bias: &'a [V],
    pub constant: V,
}

impl<V: Lanes> Sink<V> for Sums<'_, V> {
    #[inline(always)]
    fn capacity(&self, _: usize, stride: usize) -> usize {
        if self.bias.len() >= stride { self.sums.len() } else { 0 }
    }

    #[inline(always)]
    unsafe fn put(&mut self, at: usize, (_, column): (usize, usize), product: V) {
        unsafe {
            *self.sums.get_unchecked_mut(at) = product + *self.bias.get_unchecked(column) * self.constant
        };
    }
}

/// The same with a row for each neuron, and the samples in the lanes.
pub(super) struct NeuronSums<'a, V: Lanes> {
    pub sums: &'a mut [V],
    pub bias: &'a [V::Scalar],
    pub constant: V,
}

impl<V: Lanes> Sink<V> for NeuronSums<'_, V> {
    #[inline(always)]
    fn capacity(&self, rows: usize, _: usize) -> usize {
        if self.bias.len() >= rows { self.sums.len() } else { 0 }
    }

    #[inline(always)]
    unsafe fn put(&mut self, at: usize, (row, _): (usize, usize), product: V) {
        unsafe {
            *self.sums.get_unchecked_mut(at) =
                product + V::splat(*self.bias.get_unchecked(row)) * self.constant
        };
    }
}

/// totals ← totals + scale·product
pub(super) struct Accumulate<'a, V> {
    pub totals: &'a mut [V],
    pub scale: V,
}

impl<V: Lanes> Sink<V> for Accumulate<'_, V> {
    #[inline(always)]
    fn capacity(&self, _: usize, _: usize) -> usize {
        self.totals.len()
    }

    #[inline(always)]
    unsafe fn put(&mut self, at: usize, _: (usize, usize), product: V) {
        let total = unsafe { self.totals.get_unchecked_mut(at) };
        *total = *total + self.scale * product;
    }
}

/// Δw ← α·Δw + scale·product, then w ← w + Δw
pub(super) struct Momentum<'a, V> {
    pub weights: &'a mut [V],
    pub velocity: &'a mut [V],
    pub scale: V,
    pub momentum: V,
}

impl<V: Lanes> Sink<V> for Momentum<'_, V> {
    #[inline(always)]
    fn capacity(&self, _: usize, _: usize) -> usize {
        self.weights.len().min(self.velocity.len())
    }

    #[inline(always)]
    unsafe fn put(&mut self, at: usize, _: (usize, usize), product: V) {
        let (weight, velocity) =
            unsafe { (self.weights.get_unchecked_mut(at), self.velocity.get_unchecked_mut(at)) };
        *velocity = self.momentum * *velocity + self.scale * product;
        *weight = *weight + *velocity;
    }
}

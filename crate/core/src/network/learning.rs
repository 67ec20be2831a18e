//! Training a network: what is refused, the epochs, and saving a run.

use super::design::Connection;
use super::objective::Fit;
use super::training::Penalties;
use super::{Activation, Loss, Network, Optimizer, Outcome, Snapshot, Training};
use crate::fault::{Cause, Fault, check_index, check_length, check_range};
use crate::optimise::{Memory, Minimiser, Progress};

/// Levenberg–Marquardt solves a system with an equation for each free weight, in cubic time.
pub const MAX_LM_WEIGHTS: usize = 1000;
/// Limited-memory BFGS keeps about 200 bytes for each free weight.
pub const MAX_BFGS_WEIGHTS: usize = 1_000_000;

impl Network {
    /// Lets only these weights learn, or all of them again. Indices are in the order of
    /// [`Self::flat_weights`]; a frozen bias stays frozen. Clears the optimiser's memory.
    pub fn set_trainable(&mut self, indices: Option<&[usize]>) -> Result<(), Fault> {
        let mut chosen = vec![false; indices.map_or(0, |_| self.design.weight_count())];
        if indices.is_some_and(<[usize]>::is_empty) {
            return Err(Cause::Empty.at("trainable"));
        }
        for &index in indices.unwrap_or_default() {
            check_index("trainable", index, chosen.len())?;
            if std::mem::replace(&mut chosen[index], true) {
                return Err(Cause::Duplicate.at("trainable"));
            }
        }
        self.engine.set_trainable(&chosen);
        self.trainable = chosen;
        self.forget();
        Ok(())
    }

    #[inline(never)]
    pub(super) fn free_weights(&self) -> Vec<Connection> {
        self.design.connections(&|connection| {
            self.trainable.get(connection.index) != Some(&false)
                && (self.design.learn_bias || !connection.is_bias())
        })
    }

    pub(super) fn forget(&mut self) {
        self.engine.forget();
        self.forget_objective();
    }

    /// Momentum and Adam's means fade by themselves, but a minimiser trusts what it remembers.
    #[inline(never)]
    pub(super) fn forget_objective(&mut self) {
        self.minimiser = self.optimizer.method().map(Minimiser::new);
    }

    /// Says why this way of training cannot work on this network, if it cannot.
    pub fn check_training(&self, training: &Training) -> Result<(), Fault> {
        training.check()?;
        if !self.design.activations().all(Activation::is_differentiable) {
            let field = if self.design.output.is_differentiable() { "activation" } else { "output" };
            return Err(Cause::NoGradient.at(field));
        }
        match training.optimizer {
            Optimizer::Lm if self.design.loss != Loss::Squared => Err(Cause::NeedsSquares.at("loss")),
            Optimizer::Lm if training.l1 > 0.0 => Err(Cause::NeedsSquares.at("l1")),
            Optimizer::Lm => self.check_free_weights(MAX_LM_WEIGHTS),
            Optimizer::Bfgs => self.check_free_weights(MAX_BFGS_WEIGHTS),
            _ => Ok(()),
        }?;
        self.check_data()
    }

    fn check_free_weights(&self, max: usize) -> Result<(), Fault> {
        if self.design.weight_count() <= max {
            return Ok(());
        }
        let found = self.free_weights().len();
        if found <= max { Ok(()) } else { Err(Cause::TooManyWeights { max, found }.at("optimizer")) }
    }

    /// Goes on for `epochs` epochs. Any split of them among calls gives the same bits.
    pub fn train(&mut self, training: &Training, epochs: u32) -> Result<Outcome, Fault> {
        self.check_training(training)?;
        if epochs == 0 {
            return Ok(Outcome {
                loss: self.loss()?,
                epochs,
                passes: 0.0,
                diverged: false,
                is_stalled: false,
            });
        }
        self.switch_to(training);
        match self.minimiser.take() {
            Some(minimiser) => self.minimise(minimiser, epochs),
            None => self.descend(training, epochs),
        }
    }

    /// Drops whatever memory belongs to another way of training.
    pub(super) fn switch_to(&mut self, training: &Training) {
        if std::mem::replace(&mut self.optimizer, training.optimizer) != training.optimizer {
            self.forget();
        }
        if std::mem::replace(&mut self.penalties, training.penalties()) != training.penalties() {
            self.forget_objective();
        }
    }

    fn descend(&mut self, training: &Training, epochs: u32) -> Result<Outcome, Fault> {
        // After an overflow, ever shorter tries close in on the last epoch that is finite.
        let (mut done, mut stride, mut loss) = (0, epochs, None);
        while stride > 0 {
            match self.engine.descend(training, stride) {
                Some(reached) => (done, loss) = (done + stride, Some(reached)),
                None => stride /= 2,
            }
            stride = stride.min(epochs - done);
        }
        let loss = loss.map_or_else(|| self.loss(), Ok)?;
        Ok(Outcome { loss, epochs: done, passes: done.into(), diverged: done < epochs, is_stalled: false })
    }

    fn minimise(&mut self, mut minimiser: Minimiser, epochs: u32) -> Result<Outcome, Fault> {
        let free = self.free_weights();
        let mut fit = Fit::new(&mut *self.engine, &self.design, &free, self.penalties);
        let (mut point, mut done, mut progress) = (fit.point(), 0, Progress::Moved);
        while done < epochs && progress == Progress::Moved {
            progress = minimiser.step(&mut fit, &mut point);
            done += u32::from(progress == Progress::Moved);
        }
        fit.move_to(&point);
        let passes = fit.passes();
        let known_loss = minimiser.value().filter(|_| self.penalties == Penalties::NONE);
        self.minimiser = Some(minimiser);
        Ok(Outcome {
            loss: known_loss.map_or_else(|| self.loss(), Ok)?,
            epochs: done,
            passes,
            diverged: progress == Progress::Overflowed,
            is_stalled: progress == Progress::Stalled,
        })
    }

    pub fn snapshot(&self) -> Snapshot {
        let (means, decays, random) = self.engine.memory();
        let (vectors, numbers) = match self.minimiser.as_ref().map(Minimiser::memory) {
            Some(memory) => {
                (memory.vectors.clone(), vec![self.penalties.l1, self.penalties.l2, memory.scale])
            }
            None => (means, decays.to_vec()),
        };
        Snapshot { weights: self.weights(), optimizer: self.optimizer, vectors, numbers, random }
    }

    /// Call it after [`Self::set_data`] and [`Self::set_trainable`]. A refusal changes nothing.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<(), Fault> {
        let Snapshot { vectors, numbers, optimizer, .. } = snapshot;
        let weights = self.design.flatten(&snapshot.weights)?;
        if let Some(method) = optimizer.method() {
            let [l1, l2, scale] = numbers[..] else { return Err(Cause::Unreadable.at("optimizer")) };
            Training { l1, l2, ..Training::DEFAULT }.check()?;
            let memory = Memory { vectors: vectors.clone(), scale };
            self.minimiser = Some(Minimiser::resume(method, memory, self.free_weights().len())?);
            self.penalties = Penalties { l1, l2 };
            self.engine.forget();
        } else {
            for vector in vectors {
                self.design.check_flat("optimizer", vector)?;
            }
            check_length("optimizer", numbers.len(), 2)?;
            let decay = |at: usize| check_range("optimizer", numbers[at], 0.0, 1.0);
            self.engine.set_memory(vectors, [decay(0)?, decay(1)?]);
            self.minimiser = None;
        }
        self.engine.set_weights(&weights);
        *self.engine.random() = snapshot.random;
        self.optimizer = *optimizer;
        Ok(())
    }
}

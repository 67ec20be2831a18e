//! The lessons as state machines: an action goes in, and a view model comes out. They own every model,
//! default and limit, and know nothing of the page, its language or its clock.

mod any_lesson;
mod files;
pub mod kit;
pub mod lessons;
mod session;

pub use files::FileKind;
pub use session::{MAX_SAVED_BYTES, Session};

use kit::field::Fields;
use kit::shelf::Table;
use kit::tape::Transport;
use perceptron_lab_core::Fault;
use perceptron_lab_core::model::Model;
use perceptron_lab_exports::Sheet;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::rc::Rc;

/// A model to export, with some rows of inputs to try it on.
pub struct Specimen {
    pub model: Model,
    pub rows: Vec<f64>,
}

pub trait Lesson: Sized + 'static {
    /// What a link holds. Links outlive releases, so a change here needs a migration (docs/links.md).
    type Setup: Default + Serialize + DeserializeOwned;
    type Action: DeserializeOwned;
    type View: Serialize;

    /// Checks every field, since a setup may come from a link.
    fn open(setup: Self::Setup) -> Result<Self, Fault>;
    fn setup(&self) -> Self::Setup;
    /// Leaves the lesson as it was if it refuses.
    fn apply(&mut self, action: Self::Action) -> Result<(), Fault>;
    fn transport(&mut self) -> &mut dyn Transport;
    fn view(&self, fields: &mut Fields) -> Self::View;

    /// The reset button. Lessons that allow edits in mid-run drop them here.
    fn reset(&mut self) {
        self.transport().seek(0);
    }

    /// The button that skips to the end. A lesson whose run may never end goes only so far.
    fn finish(&mut self) {
        self.transport().seek(u64::MAX);
    }

    /// Goes to the step of a saved moment, just after `open`.
    fn resume(&mut self, step: u64) {
        self.transport().seek(step);
    }

    /// The model as it is now, if there is one to export.
    fn specimen(&self) -> Option<Specimen> {
        None
    }

    /// The table to export: the steps so far, or predictions.
    fn sheet(&self) -> Option<Sheet<'_>> {
        None
    }

    /// The user's own tables, which the setup only names.
    fn tables(&self) -> Vec<Rc<Table>> {
        Vec::new()
    }

    /// Whether the setup comes from the user's own data, and so must stay out of the address bar.
    fn is_private(&self) -> bool {
        false
    }
}

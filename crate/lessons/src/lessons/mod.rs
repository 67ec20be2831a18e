//! The registry of lessons.

// Declared outside the macro, or rustfmt would not find them.
pub mod backprop;
pub mod convergence;
pub mod data;
pub mod descent;
pub mod digits;
pub mod gates;
pub mod neuron;
pub mod playground;
pub mod practice;
pub mod retina;
pub mod separability;
pub mod xor;

use crate::any_lesson::{AnyLesson, open};
use perceptron_lab_core::Fault;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tsify::Tsify;

macro_rules! registry {
    ($($id:ident => $lesson:ty,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
        #[serde(rename_all = "lowercase")]
        pub enum LessonId {
            $($id,)*
        }

        impl LessonId {
            pub const ALL: &[Self] = &[$(Self::$id,)*];

            pub(crate) fn open(self, setup: Option<&RawValue>) -> Result<Box<dyn AnyLesson>, Fault> {
                match self {
                    $(Self::$id => open::<$lesson>(setup),)*
                }
            }
        }
    };
}

registry! {
    Neuron => neuron::Neuron,
    Gates => gates::Gates,
    Digits => digits::Digits,
    Convergence => convergence::Convergence,
    Retina => retina::Retina,
    Separability => separability::Separability,
    Xor => xor::Xor,
    Backprop => backprop::Backprop,
    Descent => descent::Descent,
    Playground => playground::Playground,
    Data => data::Workbook,
    Practice => practice::Practice,
}

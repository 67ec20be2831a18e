//! What a lesson can be saved as.

use crate::Specimen;
use perceptron_lab_core::{Cause, Fault};
use perceptron_lab_exports::{numpy, onnx, spreadsheet};
use serde::Deserialize;
use std::io;
use tsify::Tsify;

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum FileKind {
    /// The whole work, tables included, to open again.
    Work,
    Onnx,
    Numpy,
    Spreadsheet,
    Csv {
        decimal_comma: bool,
    },
    Latex {
        decimal_comma: bool,
    },
}

pub fn model_file(kind: FileKind, specimen: Option<Specimen>) -> Result<Vec<u8>, Fault> {
    let Specimen { model, rows } = specimen.ok_or_else(|| Cause::Empty.at("model"))?;
    match kind {
        FileKind::Onnx => onnx(&model),
        FileKind::Numpy => numpy(&model).map(String::into_bytes),
        _ => spreadsheet(&model, &rows),
    }
}

/// Lets `serde_json` write a file a piece at a time.
pub struct Pieces<'a>(pub &'a mut dyn FnMut(&[u8]));

impl io::Write for Pieces<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        (self.0)(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

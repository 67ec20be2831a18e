//! The wasm boundary. Values cross as typed arrays, labels as one string a column, and the rest as JSON.

use crate::{Column, Options, Refusal, Table};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

// tsify would write these two as interfaces, which cannot extend a union.
#[wasm_bindgen(typescript_custom_section)]
const FLATTENED: &str = "
/** `taken` confirms this reading, and each of `others` gives another. */
export type Question = Doubt & { message: string; taken: Options; others: Options[] };
/** `sheets` lists the workbook's sheets, if it opened: another one may be readable. */
export type Refusal = Cause & { message: string; sheets: string[] };
";

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum Summary {
    Table(Table),
    Refusal(Refusal),
}

#[wasm_bindgen]
pub struct Reading(Summary);

#[wasm_bindgen]
impl Reading {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>, options: &str) -> Self {
        // Each growth of wasm memory can start a garbage collection, so it grows once. Untouched pages cost nothing.
        drop(std::hint::black_box(Vec::<u8>::with_capacity(8 * bytes.len())));
        let options = Options::from_json(options).map_err(Refusal::from);
        Self(
            options
                .and_then(|options| crate::read(bytes, &options))
                .map_or_else(Summary::Refusal, Summary::Table),
        )
    }

    /// A `Summary` as JSON.
    pub fn summary(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0)?)
    }

    #[wasm_bindgen(js_name = takeValues)]
    pub fn take_values(&mut self, column: usize) -> Vec<f64> {
        std::mem::take(&mut self.columns()[column].values)
    }

    #[wasm_bindgen(js_name = joinedLevels)]
    pub fn joined_levels(&mut self, column: usize) -> JsValue {
        self.columns()[column].levels.joined().into()
    }

    /// In UTF-16 units, as JavaScript counts.
    #[wasm_bindgen(js_name = levelLengths)]
    pub fn level_lengths(&mut self, column: usize) -> Vec<u32> {
        self.columns()[column].levels.iter().map(|label| label.encode_utf16().count() as u32).collect()
    }

    fn columns(&mut self) -> &mut [Column] {
        match &mut self.0 {
            Summary::Table(table) => &mut table.columns,
            Summary::Refusal(_) => &mut [],
        }
    }
}

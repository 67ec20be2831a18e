//! What `perceptron-lab.js` wraps: the lessons, and their charts.

mod axis;
mod chart;

use perceptron_lab_core::Fault;
use perceptron_lab_lessons::Session;
use perceptron_lab_lessons::lessons::LessonId;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A file leaves wasm in pieces of about this many bytes.
const PIECE: usize = 1 << 20;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ take(bytes: Uint8Array<ArrayBuffer>): void }")]
    pub type Sink;
    /// `bytes` is a view of wasm's memory, and must be copied at once.
    #[wasm_bindgen(method)]
    fn take(this: &Sink, bytes: &[u8]);
}

#[wasm_bindgen]
pub struct RawSession {
    session: Session,
    fields: Vec<u8>,
}

#[wasm_bindgen]
impl RawSession {
    /// Starts on a lesson that is quick to open, until a command opens another.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Self, JsError> {
        Ok(Self { session: Session::new(LessonId::Gates)?, fields: Vec::new() })
    }

    /// Takes a `Command` in JSON, and returns the reason if it is refused.
    pub fn obey(&mut self, command: &str, values: &[f64]) -> Result<Option<Ts<Fault>>, JsError> {
        Ok(self.session.obey(command, values).err().map(|fault| fault.into_ts()).transpose()?)
    }

    /// Lets the page refuse a larger file without reading it.
    #[wasm_bindgen(js_name = maxSavedBytes)]
    pub fn max_saved_bytes() -> usize {
        perceptron_lab_lessons::MAX_SAVED_BYTES
    }

    pub fn work(&mut self) -> bool {
        self.session.work()
    }

    /// A `Frame` in JSON. Call `fields` next for its heat maps.
    pub fn frame(&mut self) -> String {
        let (frame, fields) = self.session.frame();
        self.fields = fields;
        frame
    }

    pub fn fields(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.fields)
    }

    pub fn save(&mut self) -> String {
        self.session.save()
    }

    /// Takes a `FileKind` in JSON, and returns the reason if it is refused.
    #[wasm_bindgen(js_name = writeFile)]
    pub fn write_file(&mut self, kind: &str, sink: &Sink) -> Result<Option<Ts<Fault>>, JsError> {
        let mut piece = Vec::new();
        let written = self.session.write_file(kind, &mut |bytes| {
            piece.extend_from_slice(bytes);
            if piece.len() >= PIECE {
                sink.take(&piece);
                piece.clear();
            }
        });
        sink.take(&piece);
        Ok(written.err().map(|fault| fault.into_ts()).transpose()?)
    }
}

//! The one boundary that all lessons share. It speaks JSON, and adds saving and undo.

use crate::any_lesson::{AnyLesson, from_json, to_json};
use crate::files::{FileKind, Pieces, model_file};
use crate::kit::field::Fields;
use crate::kit::shelf::{Table, shelve, shelved_ids};
use crate::kit::tape::{Progress, Unit};
use crate::lessons::LessonId;
use perceptron_lab_core::fault::check_at_most;
use perceptron_lab_core::{Cause, Fault};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::rc::Rc;
use tsify::Tsify;

const FORMAT_VERSION: u32 = 1;
pub const MAX_SAVED_BYTES: usize = 150_000_000;
const MAX_UNDO: usize = 100;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    /// An action of the present lesson.
    Act(#[tsify(type = "unknown")] Box<RawValue>),
    /// A further action of the same drag or stroke, which is undone with it.
    Continue(#[tsify(type = "unknown")] Box<RawValue>),
    /// Sets a scene: starts this lesson afresh, or keeps the present one, and applies all the actions or none.
    Stage(Option<LessonId>, #[tsify(type = "unknown[]")] Vec<Box<RawValue>>),
    /// Puts a table on the shelf. Its values come beside the command, column after column.
    Shelve(Table),
    /// Opens a lesson afresh.
    Open(LessonId),
    /// Opens what [`Session::save`] returned.
    Restore(String),
    Undo,
    Reset,
    Seek(u64),
    Forward(Unit, u64),
    Back(Unit),
    End,
    Halt,
    /// Changes nothing, so that a pending move can go on.
    Wait,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    lesson: LessonId,
    #[tsify(type = "unknown")]
    view: Box<RawValue>,
    progress: Progress,
    can_undo: bool,
    is_private: bool,
    /// The ids of the tables on the shelf.
    shelf: Vec<String>,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Saved<T> {
    version: u32,
    lesson: LessonId,
    step: u64,
    setup: Box<RawValue>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    tables: Vec<T>,
}

struct Opened {
    id: LessonId,
    lesson: Box<dyn AnyLesson>,
}

impl Opened {
    fn fresh(id: LessonId) -> Result<Self, Fault> {
        Ok(Self { id, lesson: id.open(None)? })
    }

    fn restored(json: &str) -> Result<Self, Fault> {
        check_at_most("link", json.len(), MAX_SAVED_BYTES)?;
        if from_json::<Versioned>("link", json)?.version > FORMAT_VERSION {
            return Err(Cause::NewerFormat.at("link"));
        }
        let saved: Saved<Table> = from_json("link", json)?;
        saved.tables.into_iter().try_for_each(shelve)?;
        let mut lesson = saved.lesson.open(Some(&saved.setup))?;
        lesson.resume(saved.step);
        Ok(Self { id: saved.lesson, lesson })
    }
}

pub struct Session {
    opened: Opened,
    undo: Vec<String>,
}

impl Session {
    pub fn new(id: LessonId) -> Result<Self, Fault> {
        Ok(Self { opened: Opened::fresh(id)?, undo: Vec::new() })
    }

    /// Obeys a [`Command`] in JSON. After a refusal everything is as it was.
    pub fn obey(&mut self, command: &str, values: &[f64]) -> Result<(), Fault> {
        let command: Command = from_json("command", command)?;
        let before = matches!(command, Command::Act(_) | Command::Stage(..)).then(|| self.save());
        let lesson = &mut self.opened.lesson;
        match command {
            Command::Act(action) | Command::Continue(action) => lesson.apply(&action)?,
            Command::Stage(id, actions) => {
                let mut staged = id.map_or_else(|| Opened::restored(&self.save()), Opened::fresh)?;
                // Restoring only sets a goal, and the actions must see the step itself.
                while id.is_none() && staged.lesson.transport().work() {}
                actions.iter().try_for_each(|action| staged.lesson.apply(action))?;
                self.opened = staged;
            }
            Command::Shelve(mut table) => {
                let rows = values.len() / table.columns.len().max(1);
                table
                    .columns
                    .iter_mut()
                    .zip(values.chunks(rows.max(1)))
                    .for_each(|(column, own)| column.values = own.to_vec());
                shelve(table)?;
            }
            Command::Open(id) => *self = Self::new(id)?,
            Command::Restore(saved) => *self = Self { opened: Opened::restored(&saved)?, undo: Vec::new() },
            Command::Undo => {
                if let Some(saved) = self.undo.pop() {
                    self.opened = Opened::restored(&saved)?;
                }
            }
            Command::Reset => lesson.reset(),
            Command::Seek(step) => lesson.transport().seek(step),
            Command::Forward(unit, count) => lesson.transport().forward(unit, count),
            Command::Back(unit) => lesson.transport().back(unit),
            Command::End => lesson.finish(),
            Command::Halt => lesson.transport().halt(),
            Command::Wait => {}
        }
        self.work();
        if let Some(before) = before.filter(|before| *before != self.save()) {
            self.undo.drain(..self.undo.len().saturating_sub(MAX_UNDO - 1));
            self.undo.push(before);
        }
        Ok(())
    }

    /// Does a few milliseconds of a pending move, and says whether more is needed.
    pub fn work(&mut self) -> bool {
        self.opened.lesson.transport().work()
    }

    /// A [`Frame`] in JSON, and the shades of its heat maps.
    pub fn frame(&mut self) -> (String, Vec<u8>) {
        let (Opened { id, lesson }, mut fields) = (&mut self.opened, Fields::default());
        let (view, progress) = (lesson.view(&mut fields), lesson.transport().progress());
        let frame = Frame {
            lesson: *id,
            view,
            progress,
            can_undo: !self.undo.is_empty(),
            is_private: lesson.is_private(),
            shelf: shelved_ids(),
        };
        (to_json(&frame).get().into(), fields.0)
    }

    /// The exact moment, edits included, as versioned JSON. It names its tables, and does not hold them.
    pub fn save(&mut self) -> String {
        Box::<str>::from(to_json(&self.saved(Vec::<()>::new()))).into()
    }

    fn saved<T>(&mut self, tables: Vec<T>) -> Saved<T> {
        let Opened { id, lesson } = &mut self.opened;
        let step = lesson.transport().progress().position;
        Saved { version: FORMAT_VERSION, lesson: *id, step, setup: lesson.setup(), tables }
    }

    /// Takes a [`FileKind`] in JSON. The file goes out in pieces: wasm never gives back the memory for a large one.
    pub fn write_file(&mut self, kind: &str, out: &mut dyn FnMut(&[u8])) -> Result<(), Fault> {
        let lesson = &self.opened.lesson;
        let sheet = || lesson.sheet().ok_or_else(|| Cause::Empty.at("table"));
        match from_json("file", kind)? {
            FileKind::Work => {
                let tables = lesson.tables();
                let saved: Saved<&Table> = self.saved(tables.iter().map(Rc::as_ref).collect());
                serde_json::to_writer(Pieces(out), &saved).expect("plain data always serialises");
            }
            FileKind::Csv { decimal_comma } => {
                sheet()?.write_csv(decimal_comma, &mut |text| out(text.as_bytes()))
            }
            FileKind::Latex { decimal_comma } => {
                sheet()?.write_latex(decimal_comma, &mut |text| out(text.as_bytes()))
            }
            kind => out(&model_file(kind, lesson.specimen())?),
        }
        Ok(())
    }
}

//! Gives each column its kind and its values.

mod decimals;
mod survey;

use crate::grid::{Cell, Grid};
use crate::layout::Layout;
use crate::question::{QUOTED, excerpt};
use crate::{Cause, Doubt, Hint, Kind, Options, Question, Strings, hint, labels};
use serde::Serialize;
use std::collections::BTreeSet;
use survey::Survey;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Column {
    pub name: String,
    pub kind: Kind,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<Hint>,
    /// The labels of a text column, in the order first seen.
    #[serde(skip)]
    pub levels: Strings,
    /// Numbers, or positions in `levels`. NaN is missing.
    #[serde(skip)]
    pub values: Vec<f64>,
}

/// One column on its way from cells to values.
struct Draft<'a> {
    grid: &'a Grid,
    layout: &'a Layout,
    at: usize,
    survey: Survey<'a>,
}

pub fn read(
    grid: &Grid,
    layout: &Layout,
    options: &Options,
    questions: &mut Vec<Question>,
) -> Result<Vec<Column>, Cause> {
    let chosen = options.kinds.clone().unwrap_or_default();
    let decimals = options.decimals.clone().unwrap_or_default();
    let mut named =
        chosen.keys().map(|name| ("kinds", name)).chain(decimals.keys().map(|name| ("decimals", name)));
    if let Some((field, name)) = named.find(|(_, name)| !layout.names.contains(name)) {
        return Err(Cause::bad_option(field, format!("no column is called “{name}”")));
    }
    let draft = |at: usize| {
        let decimal = decimals.get(&layout.names[at]).copied().or(options.decimal);
        Draft { grid, layout, at, survey: Survey::new(layout.body.len(), decimal) }
    };
    let mut drafts: Vec<_> = (0..layout.names.len()).map(draft).collect();
    // Row by row, which is the order of the cells in memory.
    for row in &layout.body {
        for draft in &mut drafts {
            draft.survey.add(grid.cell(row, layout.left + draft.at));
        }
    }

    let mut kinds = Vec::new();
    for draft in &mut drafts {
        draft.survey.finish();
        kinds.push(chosen.get(draft.name()).copied().unwrap_or_else(|| draft.guess_kind(questions)));
    }
    let numeric = drafts.iter_mut().zip(&kinds).filter(|(_, kind)| **kind == Kind::Number);
    decimals::settle(numeric.map(|(draft, _)| draft).collect(), grid.separator, options, questions);
    Ok(drafts.into_iter().zip(kinds).map(|(draft, kind)| draft.finish(kind, options, questions)).collect())
}

impl<'a> Draft<'a> {
    fn name(&self) -> &'a str {
        &self.layout.names[self.at]
    }

    fn cell(&self, row: usize) -> Cell<'a> {
        self.grid.cell(&self.layout.body[row], self.layout.left + self.at)
    }

    fn quote(&self, row: usize) -> String {
        excerpt(self.cell(row).text)
    }

    fn guess_kind(&self, questions: &mut Vec<Question>) -> Kind {
        let survey = &self.survey;
        let declared = self.grid.declarations.get(self.at).map(|declared| declared.kind);
        let has_only_marks =
            || survey.numbers == 0 && (0..survey.values.len()).any(|row| !self.cell(row).is_missing());
        // A third is enough to be worth a question.
        let is_text = survey.numbers * 2 < survey.words.len() || has_only_marks();
        if declared.map_or(is_text, |kind| kind == Kind::Text) {
            return Kind::Text;
        }
        let column = || self.name().to_owned();
        let mut ask = |doubt: Doubt, kind| questions.push(doubt.ask_kind(self.name(), kind));
        if let Some(row) = survey.too_long.row() {
            ask(Doubt::Codes { column: column(), kind: Kind::Text, example: self.quote(row) }, Kind::Text);
            return Kind::Text;
        }
        if !survey.words.is_empty() {
            let kind = declared.unwrap_or_else(|| self.kind_despite_words());
            ask(self.doubt_words(kind), kind);
            if kind == Kind::Text {
                return kind;
            }
        }
        if !survey.unit.is_empty() {
            ask(Doubt::Unit { column: column(), unit: survey.unit.into() }, Kind::Number);
        }
        if let Some(row) = survey.accounting.row() {
            ask(Doubt::Negatives { column: column(), example: self.quote(row) }, Kind::Number);
        }
        if let Some(row) = survey.leading_zeros.row() {
            ask(
                Doubt::Codes { column: column(), kind: Kind::Number, example: self.quote(row) },
                Kind::Number,
            );
        }
        Kind::Number
    }

    /// A few words are slips. Many, or a recurring one among a few grades ("1", "2", "3+"), are labels.
    fn kind_despite_words(&self) -> Kind {
        let Survey { words, numbers, values, .. } = &self.survey;
        let mut grades = BTreeSet::new();
        let is_graded = values.iter().filter(|value| !value.is_nan()).all(|value| {
            grades.insert(value.to_bits());
            value.fract() == 0.0 && grades.len() <= 5
        });
        let is_slip =
            if words.len() == 1 { *numbers >= 2 } else { words.len() * 4 <= *numbers && !is_graded };
        if is_slip { Kind::Number } else { Kind::Text }
    }

    fn doubt_words(&self, kind: Kind) -> Doubt {
        let first = || self.survey.words.iter().take(QUOTED);
        let mut examples: Vec<_> = first().map(|&row| self.quote(row)).collect();
        examples.dedup();
        let lines = first().map(|&row| self.layout.body[row].line).collect();
        Doubt::Words { column: self.name().into(), kind, count: self.survey.words.len(), lines, examples }
    }

    fn finish(mut self, kind: Kind, options: &Options, questions: &mut Vec<Question>) -> Column {
        let values = std::mem::take(&mut self.survey.values);
        let mut column =
            Column { name: self.name().into(), kind, hint: None, levels: Strings::default(), values };
        if kind == Kind::Text {
            labels::encode(&mut column, |row| self.cell(row));
            labels::settle_similar(&mut column, options, questions);
        }
        let is_date = self.grid.declarations.get(self.at).is_some_and(|declared| declared.is_date);
        column.hint =
            if is_date { Some(Hint::Date) } else { hint::find(&column, self.at, self.layout.names.len()) };
        column
    }
}

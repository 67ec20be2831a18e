//! Text columns: each label once, and a position for each row.

use crate::grid::Cell;
use crate::question::excerpt;
use crate::{Column, Doubt, Options, Question, Strings};
use foldhash::fast::RandomState;
use std::collections::HashMap;
use unicode_normalization::UnicodeNormalization;

pub fn encode<'a>(column: &mut Column, cell: impl Fn(usize) -> Cell<'a>) {
    let mut positions = HashMap::with_hasher(RandomState::default());
    for (row, value) in column.values.iter_mut().enumerate() {
        let cell = cell(row);
        *value = if cell.is_missing() {
            f64::NAN
        } else {
            *positions.entry(cell.text).or_insert_with(|| {
                column.levels.push(cell.text);
                (column.levels.len() - 1) as f64
            })
        };
    }
}

/// With more labels than this, a column holds names or prose, not classes.
const MAX_CLASSES: usize = 1000;

fn fold(label: &str) -> String {
    label.strip_suffix('.').unwrap_or(label).nfkc().flat_map(char::to_lowercase).collect()
}

/// "Yes" and "yes" are probably one class, but "A" and "a" may be two, so merging takes an option.
pub fn settle_similar(column: &mut Column, options: &Options, questions: &mut Vec<Question>) {
    if column.levels.len() > MAX_CLASSES || options.merge_labels == Some(false) {
        return;
    }
    let mut positions = HashMap::with_hasher(RandomState::default());
    let mut merged = Strings::default();
    let mut renumbered = Vec::new();
    for label in column.levels.iter() {
        let position = *positions.entry(fold(label)).or_insert(merged.len());
        if position == merged.len() {
            merged.push(label);
        } else if options.merge_labels.is_none() {
            let examples = vec![excerpt(&merged[position]), excerpt(label)];
            let doubt = Doubt::SimilarLabels { column: column.name.clone(), examples };
            return questions.push(doubt.ask(false, [true], |options, merge| options.merge_labels = merge));
        }
        renumbered.push(position as f64);
    }
    for value in column.values.iter_mut().filter(|value| !value.is_nan()) {
        *value = renumbered[*value as usize];
    }
    column.levels = merged;
}

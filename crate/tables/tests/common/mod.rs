// Each test file uses only some of these.
#![allow(dead_code)]

use perceptron_lab_tables::{Cause, Kind, Options, Table, read};
use serde_json::{Value, json};
use std::io::{Cursor, Write};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

pub fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/files/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn table_with(bytes: impl AsRef<[u8]>, options: Value) -> Table {
    read(bytes, &Options::from_json(&options.to_string()).unwrap()).unwrap()
}

pub fn table(bytes: impl AsRef<[u8]>) -> Table {
    table_with(bytes, json!({}))
}

pub fn refusal(bytes: impl AsRef<[u8]>) -> Cause {
    read(bytes, &Options::default()).map(|table| table.rows).unwrap_err().cause
}

/// Each column as its name followed by its values.
pub fn cells(table: &Table) -> Value {
    let columns = table.columns.iter().map(|column| {
        let values = column.values.iter().map(|&value| match column.kind {
            _ if value.is_nan() => Value::Null,
            Kind::Text => json!(&column.levels[value as usize]),
            Kind::Number if value.fract() == 0.0 => json!(value as i64),
            Kind::Number => json!(value),
        });
        [json!(column.name)].into_iter().chain(values).collect::<Value>()
    });
    columns.collect()
}

pub fn codes(table: &Table) -> Vec<String> {
    table.questions.iter().map(|question| json!(question)["code"].as_str().unwrap().into()).collect()
}

/// Edits a workbook's XML and zips it again, since a checksum stops damage to the zip itself early.
pub fn with_edited_sheet(name: &str, edit: impl Fn(&mut String)) -> Vec<u8> {
    let mut source = ZipArchive::new(Cursor::new(file(name))).unwrap();
    let mut edited = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..source.len() {
        let entry = source.by_index(index).unwrap();
        let name = entry.name().unwrap().into_owned();
        let mut xml = std::io::read_to_string(entry).unwrap();
        if name.ends_with("sheet1.xml") || name == "content.xml" {
            edit(&mut xml);
        }
        edited.start_file(name, SimpleFileOptions::default()).unwrap();
        edited.write_all(xml.as_bytes()).unwrap();
    }
    edited.finish().unwrap().into_inner()
}

pub fn zipped(name: &str, content: &[u8]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let entries = [
        ("mimetype", &b"application/vnd.oasis.opendocument.spreadsheet"[..]),
        ("META-INF/manifest.xml", b"<manifest:manifest/>"),
        (name, content),
    ];
    for (name, content) in entries {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

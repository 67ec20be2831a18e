//! Limits, and files that are no tables.

mod common;

use common::*;
use perceptron_lab_tables::Cause;
use std::io::Cursor;

fn ones(rows: usize, columns: usize) -> String {
    format!("{}\n", vec!["1"; columns].join(",")).repeat(rows)
}

#[test]
fn limits_are_exact() {
    assert_eq!(table(format!("Title\na,b,c\n{}", ones(100_000, 3))).rows, 100_000);
    assert_eq!(refusal(ones(100_001, 3)), Cause::TooManyRows { max: 100_000 });
    assert_eq!(table(ones(2, 1000)).columns.len(), 1000);
    for columns in [1001, 5000, 100_000] {
        assert_eq!(refusal(ones(2, columns)), Cause::TooManyColumns { max: 1000 });
    }
    assert_eq!(refusal(ones(5001, 1000)), Cause::TooManyCells { max: 5_000_000 });
    assert_eq!(refusal(vec![b'1'; (20 << 20) + 1]), Cause::TooLarge { megabytes: 20 });
}

#[test]
fn one_wide_row_does_not_blow_up_a_narrow_table() {
    assert_eq!(refusal(ones(50_000, 3) + &ones(1, 900)), Cause::TooManyCells { max: 5_000_000 });
}

#[test]
fn cells_that_a_sparse_arff_implies_count() {
    let arff = "@attribute a string\n".repeat(1000) + "@data\n" + &"{}\n".repeat(6000);
    assert_eq!(refusal(arff), Cause::TooManyCells { max: 5_000_000 });
}

#[test]
fn far_cells() {
    assert_eq!(refusal(file("far.xlsx")), Cause::TooManyColumns { max: 1000 });
    assert_eq!(refusal(file("far.xls")), Cause::TooManyCells { max: 5_000_000 });
}

#[test]
fn workbooks_with_a_password() {
    for name in ["password.xlsx", "password.xls", "password.ods"] {
        assert_eq!(refusal(file(name)), Cause::Password, "{name}");
    }
}

#[test]
fn a_wrong_checksum() {
    for (name, entry) in [("plants.xlsx", "xl/worksheets/sheet1.xml"), ("plants.ods", "content.xml")] {
        let mut bytes = file(name);
        let checksum = zip::ZipArchive::new(Cursor::new(&bytes)).unwrap().by_name(entry).unwrap().crc32();
        while let Some(at) = bytes.windows(4).position(|bytes| bytes == checksum.to_le_bytes()) {
            bytes[at] ^= 1;
        }
        assert!(matches!(refusal(bytes), Cause::Damaged { .. }), "{name}");
    }
}

#[test]
fn repeats_in_an_ods() {
    let ods = |rows: u32, columns: u32, text: &str| {
        let content = format!(
            r#"<table:table table:name="A"><table:table-row table:number-rows-repeated="{rows}">
            <table:table-cell office:value-type="string" table:number-columns-repeated="{columns}">{text}</table:table-cell>
            </table:table-row></table:table>"#
        );
        zipped("content.xml", content.as_bytes())
    };
    assert_eq!(table(ods(3, 2, "<text:p>7</text:p>")).rows, 3);
    assert_eq!(refusal(ods(1_000_000, 2, "x")), Cause::TooManyRows { max: 100_000 });
    assert_eq!(refusal(ods(90_000, 900, "x")), Cause::TooManyCells { max: 5_000_000 });
    assert_eq!(refusal(ods(9000, 90, &"x".repeat(9000))), Cause::TooLargeUnpacked { megabytes: 300 });
}

#[test]
fn rows_out_of_order() {
    let swapped = with_edited_sheet("plants.xlsx", |xml| *xml = xml.replace(r#"r="C3""#, r#"r="C9""#));
    assert!(matches!(refusal(swapped), Cause::Damaged { .. }));
}

#[test]
fn a_zip_bomb() {
    let bomb = zipped("content.xml", &vec![b' '; 301 << 20]);
    assert_eq!(refusal(&bomb), Cause::TooLargeUnpacked { megabytes: 300 });

    let mut understated = bomb;
    let directory_entry = understated.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    understated[directory_entry + 24..][..4].copy_from_slice(&100_u32.to_le_bytes());
    assert!(matches!(refusal(understated), Cause::TooLargeUnpacked { .. } | Cause::Damaged { .. }));
}

#[test]
fn files_that_hold_no_table() {
    assert_eq!(refusal(""), Cause::Empty);
    assert_eq!(refusal(",,\n \n"), Cause::Empty);
    assert_eq!(refusal("a,b,c\n"), Cause::NoRows);
    for foreign in
        [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0\x08\x06"[..], b"%PDF-1.7", b"[ {\"a\": 1} ]", b"<html>"]
    {
        assert_eq!(refusal(foreign), Cause::NotATable);
    }
    assert_eq!(refusal(zipped("notes.txt", b"a,b")), Cause::NotATable);
    assert!(matches!(refusal(&file("plants.xlsx")[..900]), Cause::Damaged { .. }));
}

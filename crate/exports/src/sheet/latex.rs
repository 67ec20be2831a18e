use super::tex_text::typeset;
use super::{Cell, Sheet};
use crate::number::push_shortest;

impl Sheet<'_> {
    /// A `tabular` in ASCII that needs no package, a piece at a time.
    pub fn write_latex(&self, decimal_comma: bool, out: &mut dyn FnMut(&str)) {
        let has_text = |column| (0..self.rows).any(|row| matches!((self.cell)(row, column), Cell::Text(_)));
        let alignment: String =
            (0..self.width).map(|column| if has_text(column) { 'l' } else { 'r' }).collect();
        let line = |write: &dyn Fn(&mut String, usize)| self.line(" & ", write) + " \\\\\n";
        out(&format!("\\begin{{tabular}}{{{alignment}}}\n\\hline\n"));
        out(&line(&|line, column| match self.heading(column) {
            letter if matches!(letter.as_bytes(), [b'a'..=b'z']) => line.extend(["$", letter, "$"]),
            heading => *line += &typeset(heading),
        }));
        out("\\hline\n");
        for row in 0..self.rows {
            out(&line(&|line, column| match (self.cell)(row, column) {
                Cell::Text(text) => *line += &typeset(&text),
                Cell::Number(value) if !value.is_nan() => push_number(line, value, decimal_comma),
                _ => {}
            }));
        }
        out("\\hline\n\\end{tabular}\n");
    }
}

fn push_number(line: &mut String, value: f64, decimal_comma: bool) {
    let start = line.len();
    line.push('$');
    if value.is_infinite() {
        *line += if value < 0.0 { "-\\infty" } else { "\\infty" };
    } else {
        // Braces keep TeX from spacing the comma as punctuation.
        push_shortest(line, value, if decimal_comma { "{,}" } else { "." });
    }
    if let Some(at) = line.as_bytes()[start..].iter().position(|&byte| byte == b'e') {
        line.replace_range(start + at..=start + at, " \\times 10^{");
        line.push('}');
    }
    line.push('$');
}

//! Numbers as people write them. One spelling can have two values: "1,234".

use crate::Decimal;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number<'a> {
    with_point: Option<f64>,
    with_comma: Option<f64>,
    /// A currency before the digits, or a unit after them.
    pub unit: &'a str,
    /// Negative as accountants write it: "(5)" or "5-".
    pub is_accounting: bool,
}

impl Number<'_> {
    pub fn value(&self, decimal: Decimal) -> Option<f64> {
        if decimal == Decimal::Point { self.with_point } else { self.with_comma }
    }

    /// The decimal mark, if this number makes sense with only one.
    pub fn proves(&self) -> Option<Decimal> {
        match (self.with_point, self.with_comma) {
            (Some(_), None) => Some(Decimal::Point),
            (None, Some(_)) => Some(Decimal::Comma),
            _ => None,
        }
    }

    pub fn is_ambiguous(&self) -> bool {
        self.proves().is_none() && self.with_point != self.with_comma
    }
}

/// A number as programs write it.
pub fn plain(text: &str) -> Option<f64> {
    text.parse().ok().filter(|value: &f64| value.is_finite())
}

pub fn scan(text: &str) -> Option<Number<'_>> {
    let Some(value) = plain(text) else { return scan_decorated(text) };
    let with_comma = match text.bytes().position(|byte| byte == b'.') {
        None => Some(value),
        Some(point) if point <= 4 && text.len() - point == 4 => styled(text, Decimal::Comma),
        Some(_) => None,
    };
    Some(Number { with_point: Some(value), with_comma, unit: "", is_accounting: false })
}

const MAX_LENGTH: usize = 64;

fn scan_decorated(text: &str) -> Option<Number<'_>> {
    if text.len() > MAX_LENGTH || !text.contains(|c| matches!(c, '0'..='9' | '０'..='９')) {
        return None;
    }
    let bracketed = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let accounting = bracketed.or_else(|| text.strip_suffix('-'));
    let text = accounting.unwrap_or(text);
    let after_minus = text.strip_prefix(['-', '−', '–']);
    let (digits, unit) = split_unit(after_minus.unwrap_or(text));
    let inner_sign = digits.starts_with(['-', '−', '–', '+']);
    let signs = [accounting.is_some(), after_minus.is_some(), inner_sign];
    if signs.iter().filter(|&&is_there| is_there).count() > 1 {
        return None;
    }
    let sign = if accounting.or(after_minus).is_some() { -1.0 } else { 1.0 };
    let value = |decimal| styled(digits, decimal).map(|value| sign * value);
    let (with_point, with_comma) = (value(Decimal::Point), value(Decimal::Comma));
    with_point.or(with_comma)?;
    Some(Number { with_point, with_comma, unit, is_accounting: accounting.is_some() })
}

fn split_unit(text: &str) -> (&str, &str) {
    if !text.starts_with(|c: char| c.is_ascii_digit()) {
        for currency in ["R$", "US$", "$", "€", "£", "¥"] {
            if let Some(digits) = text.strip_prefix(currency) {
                return (digits.trim_start(), currency);
            }
        }
    }
    let digits = text.trim_end_matches(|c: char| c.is_alphabetic() || "%‰°℃$€£/²³".contains(c));
    let unit = &text[digits.len()..];
    if unit.chars().count() <= 6 { (digits.trim_end(), unit) } else { (text, "") }
}

/// Reads digits with this decimal mark. Thousands marks must be alike and must make groups of three.
fn styled(text: &str, decimal: Decimal) -> Option<f64> {
    let (decimal_mark, thousands_mark) = if decimal == Decimal::Point { ('.', ',') } else { (',', '.') };
    let mut spelled = [0; MAX_LENGTH];
    let mut length = 0;
    let mut grouping = None;
    let mut group_length = 0;
    let mut is_whole_part = true;
    let mut starts_with_zero = false;
    for c in text.chars() {
        let c = match c {
            '−' | '–' => '-',
            '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32)?,
            '\u{a0}' | '\u{2009}' | '\u{202f}' => ' ',
            _ => c,
        };
        if is_whole_part && (c == thousands_mark || matches!(c, ' ' | '\'' | '’')) {
            let is_group = match grouping {
                None => (1..=3).contains(&group_length) && !starts_with_zero,
                Some(mark) => mark == c && group_length == 3,
            };
            if !is_group {
                return None;
            }
            (grouping, group_length) = (Some(c), 0);
            continue;
        }
        *spelled.get_mut(length)? = match c {
            '0'..='9' if is_whole_part => {
                starts_with_zero |= c == '0' && group_length == 0 && grouping.is_none();
                group_length += 1;
                c as u8
            }
            '0'..='9' | '+' | '-' => c as u8,
            'e' | 'E' if !is_whole_part || grouping.is_none() => {
                is_whole_part = false;
                b'e'
            }
            _ if c == decimal_mark => {
                is_whole_part = false;
                b'.'
            }
            _ => return None,
        };
        length += 1;
    }
    if grouping.is_some() && group_length != 3 {
        return None;
    }
    plain(str::from_utf8(&spelled[..length]).ok()?)
}

//! Undoing what editors, word processors and operating systems do to plain text.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::marks::with_plain_digit;

const INVISIBLE: &str = "\u{1a}\u{ad}\u{200b}\u{200e}\u{200f}\u{2060}\u{feff}";

/// The same text with one kind of line end, space, quote, digit, hyphen, dash and arrow, and with each accent
/// joined to its letter.
pub fn tidied(text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t' | b'\n')) {
        return text;
    }
    let text = text.replace(|character| INVISIBLE.contains(character), "");
    let text: String = text.split_inclusive('\n').map(with_plain_list_number).collect();
    let mut plain = String::with_capacity(text.len());
    for character in text.nfc() {
        match character {
            '\t' | '\n' => plain.push(character),
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            '！'..='～' => plain.push(char::from((character as u32 - 0xfee0) as u8)),
            '、' | '،' => plain.push(','),
            '؛' => plain.push(';'),
            '‘' | '’' | '‚' | '′' => plain.push('\''),
            '“' | '”' | '„' | '«' | '»' => plain.push('"'),
            '‐' | '‑' | '−' => plain.push('-'),
            '‒'..='―' | '─' => plain.push('–'),
            '→' | '⟶' | '⇒' | '➔' | '➜' => plain.push_str("->"),
            '←' | '⟵' => plain.push_str("<-"),
            '↔' | '⟷' | '⇔' | '⇄' => plain.push_str("<->"),
            _ if character.is_whitespace() => plain.push(' '),
            _ => plain.push(with_plain_digit(character)),
        }
    }
    plain
}

/// Chinese numbers a list with the mark that also parts its items. It is a number if the rest is whole without it.
fn with_plain_list_number(line: &str) -> Cow<'_, str> {
    let is_whole = |rest: &str| {
        rest.starts_with(char::is_alphabetic)
            && rest.contains([':', '：', '-', '—', '→', '<', '>', '=', '≠'])
    };
    match line.split_once('、') {
        Some((number, rest)) if number.parse::<u16>().is_ok() && is_whole(rest) => {
            format!("{number}. {rest}").into()
        }
        _ => line.into(),
    }
}

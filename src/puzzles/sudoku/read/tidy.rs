//! Undoing what editors, word processors and operating systems do to plain text.

use crate::PuzzleError;
use crate::error::refuse;

const MOST_BYTES: usize = 10_000_000;

#[doc(hidden)]
pub fn refuse_if_too_long(bytes: usize) -> Result<(), PuzzleError> {
    if bytes > MOST_BYTES {
        refuse!("The text is over the limit of {} MB", MOST_BYTES / 1_000_000);
    }
    Ok(())
}

/// The text of a file: UTF-8, UTF-16 either way round, or else Latin-1.
///
/// Fails if the file is over the size limit, or is plainly not text.
pub fn decode(bytes: &[u8]) -> Result<String, PuzzleError> {
    refuse_if_too_long(bytes.len())?;
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
        char::decode_utf16(units).map(|character| character.unwrap_or('\u{fffd}')).collect()
    };
    Ok(match bytes {
        [0x89, b'P', b'N', b'G', ..]
        | [0xff, 0xd8, 0xff, ..]
        | [b'G', b'I', b'F', b'8', ..]
        | [b'R', b'I', b'F', b'F', ..] => {
            refuse!("This is an image, and only text can be read: type its digits in instead")
        }
        [b'%', b'P', b'D', b'F', ..] => refuse!("This is a PDF: copy the puzzle out of it as text"),
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            refuse!(
                "This is a workbook, document or archive: save it as CSV, or copy the cells and paste them"
            )
        }
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(u16::from_be_bytes),
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.into(),
            Err(_) => bytes.iter().map(|&byte| char::from(byte)).collect(),
        },
    })
}

/// The same text with one kind of line end, space, quote, digit, dot, dash and rule.
#[doc(hidden)]
pub fn plain(text: &str) -> String {
    // UTF-16 that was taken for UTF-8 has a mangled mark in front, and a NUL beside each character.
    let text = text.trim_start_matches('\u{fffd}').replace('…', "...");
    let characters = text.chars();
    let mut characters = characters
        .filter(|character| {
            !"\0\u{1a}\u{ad}\u{200b}\u{200e}\u{200f}\u{2060}\u{feff}".contains(*character)
        })
        .peekable();
    let mut plain = String::with_capacity(text.len());
    while let Some(character) = characters.next() {
        plain.push(match character {
            '\t' | '\n' | ' '..='~' => character,
            '\r' if characters.peek() == Some(&'\n') => continue,
            '\r' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
            '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
            '‘' | '’' | '′' => '\'',
            '“' | '”' | '„' | '″' => '"',
            '‐'..='―' | '−' => '-',
            '·' | '•' | '∙' | '⋅' | '。' | '・' | '□' | '☐' => '.',
            '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
            '─'..='╿' => '=',
            _ if character.is_whitespace() => ' ',
            _ => character,
        });
    }
    plain
}

//! What a grid's words mean. That takes the whole grid to tell: `0` may be a blank or a digit, and
//! `A` may be 1, 10 or 11.

use super::cells::{Entry, from_flat};
use crate::PuzzleError;
use crate::error::{quoted, refuse};
use crate::sudoku::board::size_for_cells;
use crate::sudoku::{Board, Size};

/// Blanks that may be mixed with each other.
const PLAIN_BLANKS: [&str; 3] = [".", "0", ""];
/// Blanks that are believed only when the grid uses no other. One among dots is a slip.
const OTHER_BLANKS: [&str; 14] =
    ["-", "*", "_", "?", "x", "o", "-1", "null", "none", "nan", "np.nan", "na", "nil", "--"];

pub(super) fn is_blank(word: &str) -> bool {
    PLAIN_BLANKS.contains(&word)
        || word == ".."
        || OTHER_BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(word))
}

/// A blank or a number. A letter may be a cell too, depending on the size.
pub(super) fn is_cell(word: &str) -> bool {
    match word.as_bytes() {
        [b'0'..=b'9' | b'.'] => true,
        [b'o' | b'O'] => false,
        _ => is_blank(word) || number(word).is_some(),
    }
}

/// A whole number, however a program or a spreadsheet spelled it: `5`, `5.`, `5,0`, `1.2e+01`.
pub(super) fn number(word: &str) -> Option<i64> {
    if let [digit] = word.as_bytes() {
        return digit.is_ascii_digit().then(|| (digit - b'0').into());
    }
    let (mantissa, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let fraction = fraction.trim_end_matches('0');
    let exponent = exponent.parse::<u32>().ok().filter(|&exponent| exponent < 3)?;
    let zeros = exponent.checked_sub(fraction.len().try_into().ok()?)?;
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    if !whole.ends_with(|last: char| last.is_ascii_digit())
        || whole.len() > 9
        || !is_digits(fraction)
    {
        return None;
    }
    Some(format!("{whole}{fraction}").parse::<i64>().ok()? * 10i64.pow(zeros))
}

/// The board whose cells, in reading order, are these words.
pub(super) fn board(words: &[&str]) -> Result<Board, PuzzleError> {
    let size = size_for_cells(words.len())?;
    let is_big = size.side() > 9;
    let mut entries: Vec<Entry> = words.iter().map(|word| entry(word, is_big)).collect();

    // With no digit from 1 to 9, and a letter too high for the one-line form, the letters start from A.
    let letter = |entry: &Entry| match *entry {
        Entry::Symbol(letter @ 'A'..='Y') => Some(i64::from(letter as u8 - b'A')),
        _ => None,
    };
    let side = size.side() as i64;
    let is_too_high = |entry: &Entry| {
        *entry != Entry::Symbol('X') && letter(entry).is_some_and(|index| index + 10 > side)
    };
    let from_a = is_big
        && !entries.iter().any(|entry| matches!(entry, Entry::Number(1..)))
        && entries.iter().any(is_too_high);
    for entry in &mut entries {
        let value = letter(entry).map(|index| index + if from_a { 1 } else { 10 });
        if let Some(value) = value.filter(|&value| is_big && value <= side) {
            *entry = Entry::Number(value);
        }
    }

    clear_blanks(&mut entries, words, size)?;
    from_flat(&entries).map_err(|error| match entries.iter().any(is_pencil_mark) {
        true => {
            PuzzleError::new(format!("{error}. If these are pencil marks, copy the givens alone"))
        }
        false => error,
    })
}

fn entry(word: &str, is_big: bool) -> Entry {
    match (word.as_bytes(), number(word)) {
        ([_], Some(digit)) => Entry::Number(digit),
        ([] | b"." | b"..", _) => Entry::Symbol('.'),
        ([letter], _) if is_big => Entry::Symbol(letter.to_ascii_uppercase().into()),
        // In a small puzzle, "05" is two cells that ran together.
        ([b'0', b'0'..=b'9'], _) if !is_big => Entry::Stray(quoted(word)),
        (_, Some(number)) => Entry::Number(number),
        _ => Entry::Stray(quoted(word)),
    }
}

/// Works out which entries are blanks, and makes them dots.
fn clear_blanks(entries: &mut [Entry], words: &[&str], size: Size) -> Result<(), PuzzleError> {
    const DOT: Entry = Entry::Symbol('.');
    const ZERO: Entry = Entry::Number(0);
    let is_big = size.side() > 9;
    let is_other_blank = |entry: &Entry, word: &str| {
        *entry == Entry::Number(-1)
            || (!matches!(entry, Entry::Number(_)) && *entry != DOT && is_blank(word))
    };

    // The commonest is the grid's blank. Any that is left over is refused later, by its place.
    let first_use = |index: &usize| is_other_blank(&entries[*index], words[*index]);
    let uses = |entry: &Entry| entries.iter().filter(|other| *other == entry).count();
    let plain =
        uses(&DOT) + if is_big { uses(&ZERO).saturating_sub(size.side()) } else { uses(&ZERO) };
    if let Some(index) =
        (0..entries.len()).find(first_use).filter(|&index| uses(&entries[index]) > plain)
    {
        let blank = entries[index].clone();
        for (entry, word) in entries.iter_mut().zip(words) {
            if *entry == blank {
                *entry = DOT;
            } else if *entry == DOT || (*entry == ZERO && !is_big) {
                *entry = Entry::Stray(format!(
                    "{} beside blanks written {}",
                    quoted(word),
                    quoted(words[index])
                ));
            }
        }
    }

    // In a big puzzle that has some other blank, 0 is the first digit: the alphabet is 0-F.
    let zero = entries.iter().position(|entry| *entry == ZERO);
    let Some(zero) = zero.filter(|_| is_big && entries.contains(&DOT)) else { return Ok(()) };
    let last = Entry::Number(size.side() as i64);
    if entries.contains(&last)
        || entries.iter().filter(|entry| **entry == ZERO).count() > size.side()
    {
        let top = size.digits().last().map_or(String::new(), |digit| digit.to_string());
        refuse!(
            "The alphabet is ambiguous: the '0' at {} is not the only kind of blank, yet cannot be the first digit of an alphabet that stops before '{top}'",
            size.cell(zero)
        );
    }
    for entry in entries {
        if let Entry::Number(value) = entry {
            *value += 1;
        }
    }
    Ok(())
}

/// Several digits in ascending order, such as 1359.
fn is_pencil_mark(entry: &Entry) -> bool {
    matches!(entry, Entry::Number(number @ 26..) if number.to_string().as_bytes().is_sorted())
}

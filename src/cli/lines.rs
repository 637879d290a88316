//! What a line of the input is for, as far as can be told without reading a puzzle from it.

/// Not empty, not a comment, and not only a ruled line.
pub fn holds_cells(line: &[u8]) -> bool {
    let line = line.trim_ascii();
    let is_comment = (line.starts_with(b"#") && !line.starts_with(b"#puzzle=") || line.starts_with(b"//"))
        // A lone carriage return ends a comment too.
        && !line.contains(&b'\r');
    !is_comment && line.iter().any(|byte| !b" \t-+|=".contains(byte))
}

/// The same for a list of one-line puzzles, in which a spreadsheet's empty row holds nothing either.
pub fn holds_a_puzzle(line: &[u8]) -> bool {
    holds_cells(line) && line.iter().any(|byte| !b",; \t\r\n".contains(byte))
}

/// Words, a count or a date, and so not what is left of a damaged puzzle.
pub fn is_header(line: &[u8]) -> bool {
    let line = String::from_utf8_lossy(line);
    let line = line.trim().trim_end_matches([',', ';']);
    let is_short_number = |part: &str| (1..=4).contains(&part.len()) && part.parse::<u32>().is_ok();
    let is_date = line.split(['-', '/', '.']).map(is_short_number).eq([true; 3]);
    let is_count = line.len() < 8 && !line.starts_with('0') && line.parse::<u32>().is_ok();
    let has_word = line.split(|it: char| !it.is_alphabetic()).any(|word| word.len() > 1);
    let has_letter_run = line.split(|it: char| !it.is_alphanumeric()).any(|run| run.len() >= 30);
    is_date
        || is_count
        || has_word && !has_letter_run && !has_run_of_cells(line) && !is_mostly_cells(line)
}

/// Whether it has brackets, tags or a fence, so that other lines may only be closing them.
pub fn has_markup(line: &[u8]) -> bool {
    let line = line.trim_ascii();
    line.first().is_some_and(|first| b"[{(<`".contains(first))
        || line.last().is_some_and(|last| b"[{(".contains(last))
        || line.ends_with(b"\"\"\"")
}

/// Whether it has more digits and dots together than a date has.
pub fn has_run_of_cells(line: &str) -> bool {
    let is_date = |run: &str| {
        run.parse::<u32>().is_ok() && run.starts_with("20")
            || run.split('.').all(|part| (2..=4).contains(&part.len()))
    };
    line.split(|it| !is_cell(it)).any(|run| run.len() > 10 || run.len() >= 8 && !is_date(run))
}

fn is_mostly_cells(line: &str) -> bool {
    line.matches(is_cell).count() > 3 * line.matches(char::is_alphabetic).count()
}

pub fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || symbol == '.'
}

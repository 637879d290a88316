//! Which lines are the maze's rows, and where one square of a row ends and the next begins.

use std::collections::{BTreeMap, BTreeSet};

use super::alphabet::{FLOORS, Row, WALLS, plain, square_for};
use super::literal::{self, Literal};
use crate::PuzzleError;
use crate::error::{counted, quoted, refuse};
use crate::text::fields::SEPARATORS;
use crate::text::is_rule;

const LONGEST_SIDE: usize = 100;

pub struct Grid {
    /// In reading order, and in capitals. There are at least two.
    pub squares: Vec<char>,
    pub cols: usize,
    /// The line of each row.
    pub lines: Vec<usize>,
    /// The lines that are above it and below it, with their numbers.
    pub around: Vec<(usize, String)>,
}

pub type Numbered = (usize, String);

impl Grid {
    pub fn find(lines: &[String]) -> Result<Self, PuzzleError> {
        let common = common_letters(lines);
        let is_row = |line: &str| is_row(line, &common);
        let (literal, margins) =
            literal::find(lines, &is_row)?.map(|it| (it.literal, it.margins)).unzip();
        let mut rows = match literal {
            Some(Literal::Squares(rows)) => rows,
            Some(Literal::Strings(block)) => cut(&block)?,
            None => cut(&block_of_rows(lines, &is_row)?)?,
        };
        remove_labels(&mut rows);
        merge_drawn_cells(&mut rows);
        let mut widths: Vec<usize> = rows.iter().map(|row| row.squares.len()).collect();
        widths.sort_unstable();
        let cols = widths.get(widths.len() / 2).copied().unwrap_or(0);
        if rows.len().max(cols) > LONGEST_SIDE {
            refuse!(
                "A maze can have up to {LONGEST_SIDE} rows and {LONGEST_SIDE} columns, not {} by {cols}",
                rows.len()
            );
        }
        if let Some(Row { line, squares }) = rows.iter().find(|row| row.squares.len() != cols) {
            let is_long = |word: &&str| word.len() > 1 && square_for(word).is_none();
            let words: Vec<&str> = words_in(&lines[line - 1]).collect();
            if let Some(word) = words.iter().copied().find(is_long).filter(|_| words.len() == cols)
            {
                refuse!(
                    "Line {line} has {}, but a square is one symbol. Mark the ends S and E",
                    quoted(word)
                );
            }
            let length = counted(squares.len(), "square");
            let is_title = *line == rows[0].line && squares.iter().all(|it| it.is_alphabetic());
            let advice = match is_title {
                true => "If it is a title, take it out",
                false => "Write an open square as a dot",
            };
            refuse!("Line {line} has {length}, and other rows have {cols}. {advice}");
        }
        if rows.len() * cols < 2 {
            refuse!(
                "There is no maze: write rows of . for an open square and # for a wall, with S and E"
            );
        }
        let span = rows[0].line..=rows[rows.len() - 1].line;
        let mut around: Vec<Numbered> =
            (1..).zip(lines.iter().cloned()).filter(|(number, _)| !span.contains(number)).collect();
        let above = around.partition_point(|(number, _)| number < span.start());
        around.splice(above..above, margins.into_iter().flatten());
        Ok(Self {
            squares: rows.iter().flat_map(|row| row.squares.iter().map(|&it| plain(it))).collect(),
            cols,
            lines: rows.iter().map(|row| row.line).collect(),
            around,
        })
    }

    pub fn rows(&self) -> usize {
        self.lines.len()
    }

    pub fn name(&self, square: usize) -> String {
        format!("r{}c{}", square / self.cols + 1, square % self.cols + 1)
    }
}

fn words_in(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t', ',', ';', '"', '\u{fe0f}']).filter(|word| !word.is_empty())
}

/// A line's squares, if spaces and separators only stand between them.
fn squares_in(line: &str) -> Vec<char> {
    let words: Vec<&str> = words_in(line).collect();
    let squares = words.iter().map(|word| square_for(word)).collect::<Option<_>>();
    squares.unwrap_or_else(|| words.concat().chars().collect())
}

/// The letters that are too common to be a title's or a mark, as where `X` is the wall.
fn common_letters(lines: &[String]) -> Vec<char> {
    let (mut counts, mut total) = (BTreeMap::new(), 0);
    for symbol in lines.iter().flat_map(|line| line.chars()).filter(|it| !" \t,;".contains(*it)) {
        *counts.entry(plain(symbol)).or_insert(0) += 1;
        total += 1;
    }
    counts.into_iter().filter(|&(_, count)| 6 * count > total).map(|(symbol, _)| symbol).collect()
}

/// A row has at most two marks among its walls and floors. A title has three other symbols or more.
fn is_row(line: &str, common: &[char]) -> bool {
    let is_body = |&it: &char| {
        it.is_ascii_digit()
            || common.contains(&it)
            || !it.is_alphabetic() && (WALLS.contains(it) || FLOORS.contains(it))
    };
    // A title's x, o and w are small.
    let squares =
        squares_in(line).into_iter().map(|it| if "XOW".contains(it) { '#' } else { plain(it) });
    let squares: Vec<char> = squares.collect();
    let mut others: Vec<char> = squares.iter().copied().filter(|it| !is_body(it)).collect();
    let is_mostly_body = 3 * others.len() < squares.len();
    others.sort_unstable();
    others.dedup();
    others.len() <= 2 || is_mostly_body
}

fn is_blank((_, line): &Numbered) -> bool {
    line.chars().all(|mark| " \t,;\"".contains(mark))
}

/// The rows that follow each other, with any empty lines among them.
fn block_of_rows(
    lines: &[String],
    is_row: &dyn Fn(&str) -> bool,
) -> Result<Vec<Numbered>, PuzzleError> {
    let mut is_quoted = false;
    let mut unfenced = |line: &String| {
        let fence =
            ["\"\"\"", "\'\'\'", "```", "`"].into_iter().find_map(|fence| line.split_once(fence));
        let Some((before, after)) = fence else { return line.clone() };
        is_quoted = !is_quoted;
        if is_quoted { after.trim_end_matches('\\') } else { before }.to_owned()
    };
    let lines: Vec<Numbered> = (1..).zip(lines.iter().map(&mut unfenced)).collect();
    let mut blocks: Vec<&[Numbered]> =
        lines.split(|(_, line)| !is_row(line)).map(trimmed).collect();
    blocks.retain(|block| !block.is_empty());
    let size = |block: &[Numbered]| block.iter().map(|(_, line)| line.trim().len()).sum::<usize>();
    let Some(best) = blocks.iter().copied().max_by_key(|block| size(block)) else {
        return Ok(Vec::new());
    };

    // Rows on both sides of some words are two mazes, or one with a damaged row.
    let (first, width) = (best[0].0, best[0].1.trim().len());
    let is_more = |block: &&&[Numbered]| {
        block[0].0 != first
            && block.iter().any(|(_, line)| line.trim().len() == width && !is_rule(line))
    };
    if let Some(other) = blocks.iter().find(is_more) {
        let between = lines[first.min(other[0].0)..].iter().find(|(_, line)| !is_row(line));
        let (number, line) = between.unwrap_or(&other[0]);
        refuse!(
            "Line {number}: {} is no row, but there are rows above and below it. Keep one maze",
            quoted(line)
        );
    }
    Ok(best.to_vec())
}

/// Without the sizes, numbers and rules at either end, which pass for rows until they are set beside the rest.
fn trimmed(block: &[Numbered]) -> &[Numbered] {
    let mut filled: Vec<Vec<char>> =
        block.iter().filter(|it| !is_blank(it)).map(|(_, line)| squares_in(line)).collect();
    filled.sort_by_key(Vec::len);
    let usual = filled.get(filled.len() * 2 / 3).cloned().unwrap_or_default();
    // Where spaces are squares and no wall runs down the side, a whole line of them is a row.
    let marked = || block.iter().filter(|it| !is_blank(it)).map(|(_, line)| line.trim_end());
    let indents = || marked().map(|line| line.len() - line.trim_start().len());
    let least = indents().min().unwrap_or(0);
    let is_unwalled = indents().filter(|&indent| indent > least).count() > 2;
    let width = marked().map(|line| line.chars().count()).max().unwrap_or(0);
    let is_open_row =
        |line: &str| is_unwalled && line.len() >= width && line.bytes().all(|it| it == b' ');
    let is_outside = |numbered: &Numbered| {
        let (line, squares) = (&numbered.1, squares_in(&numbered.1));
        let numbers: Vec<&str> =
            line.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty()).collect();
        let is_alien =
            |symbol: &char| filled.iter().filter(|row| row.contains(symbol)).nth(1).is_none();
        let is_short = squares.len() != usual.len()
            && numbers.len() <= 6
            && numbers.iter().all(|it| it.len() <= 4);
        let has_count =
            numbers.iter().any(|it| !it.starts_with('0') && it.contains(|digit| digit > '1'));
        match usual.iter().any(|square| "01".contains(*square))
            && 2 * usual.iter().filter(|it| it.is_ascii_digit()).count() > usual.len()
        {
            _ if is_blank(numbered) => !is_open_row(line),
            _ if is_rule(line) => {
                filled.len() > 2 && squares.len() != usual.len() && is_alien(&squares[0])
                    || line.contains("==")
            }
            true => {
                is_short
                    && (has_count
                        || numbers.len() == 2
                        || squares.len() <= 2 && squares.len() + 1 < usual.len())
            }
            false => {
                !numbers.is_empty()
                    && !squares.iter().any(|it| usual.contains(it) && !it.is_alphanumeric())
                    || !numbers.is_empty() && squares.len() == numbers.concat().len()
            }
        }
    };
    let mut block = block;
    while let [first, rest @ ..] = block
        && is_outside(first)
    {
        block = rest;
    }
    while let [rest @ .., last] = block
        && is_outside(last)
    {
        block = rest;
    }
    block
}

/// Spaces and empty cells are open squares, unless the maze has a symbol of its own for those.
fn cut(block: &[Numbered]) -> Result<Vec<Row>, PuzzleError> {
    let text: String = block.iter().map(|(_, line)| line.as_str()).collect();
    let has_no_posts = text.contains("|.") && text.contains("- -") && !text.contains('+');
    if (text.contains("_|") && text.contains("|_") || has_no_posts) && !text.contains('#') {
        refuse!(
            "Line {}: These walls lie between the squares. Give each wall a square of its own, as a #",
            block[0].0
        );
    }
    let is_drawn = text.contains('|') && text.contains('-');
    let is_floor =
        |it: char| it == '0' || it != ' ' && FLOORS.contains(plain(it)) && !(is_drawn && it == '-');
    let filled: Vec<&Numbered> = block.iter().filter(|it| !is_blank(it)).collect();
    let tight: Vec<Row> =
        filled.iter().map(|(line, text)| Row { line: *line, squares: squares_in(text) }).collect();
    let floors = tight.iter().flat_map(|row| &row.squares).filter(|&&it| is_floor(it)).count();
    let is_even = tight.iter().all(|row| row.squares.len() == tight[0].squares.len());
    // A row with one filled cell has no separator inside it, but it may start in another column than the rest.
    let column = |line: &str| line.len() - line.trim_start_matches([',', ';']).len();
    let has_cells = filled.iter().any(|(_, line)| {
        line.trim_matches([' ', '\t', ',', ';']).contains(SEPARATORS)
            || column(line) != column(&filled[0].1)
    });

    let gaps = filled.windows(2).filter(|pair| pair[1].0 > pair[0].0 + 1).count();
    // Rows of many lengths are not a slip. Their spaces are squares, and the dots something else.
    let lengths: BTreeSet<usize> = tight.iter().map(|row| row.squares.len()).collect();
    let has_spaces = filled.iter().any(|(_, line)| line.trim().contains("  "));
    if floors > 0 && is_even || floors > 1 && !(has_spaces && lengths.len() > 2) {
        if let Some(pair) = filled
            .windows(2)
            .take(filled.len().saturating_sub(3))
            .skip(2)
            .find(|pair| pair[1].0 > pair[0].0 + 1)
            && gaps + 1 < filled.len()
            && !text.contains(['S', 's'])
        {
            refuse!("Line {}: An empty line parts two grids. Keep only the maze", pair[0].0 + 1);
        }
        let has_hole = |line: &str| {
            line.trim_matches([' ', '\t', ',', ';'])
                .split(SEPARATORS)
                .any(|cell| squares_in(cell).is_empty())
        };
        if let Some((number, _)) = filled.iter().find(|(_, line)| has_hole(line)) {
            refuse!("Line {number} has an empty cell. Write an open square as a dot");
        }
        return Ok(tight);
    }

    let squares = |line: &str| match has_cells {
        true => line
            .split(SEPARATORS)
            .flat_map(|cell| {
                Some(squares_in(cell)).filter(|it| !it.is_empty()).unwrap_or(vec![' '])
            })
            .collect(),
        false => line
            .trim_end_matches([',', ';'])
            .replace('\t', " ")
            .chars()
            .filter(|it| !"\"\u{fe0f}".contains(*it))
            .collect(),
    };
    let lines = block.iter().filter(|(_, line)| !line.is_empty());
    let mut rows: Vec<Row> =
        lines.map(|(line, text)| Row { line: *line, squares: squares(text) }).collect();
    let starts = rows.iter().filter_map(|row| row.squares.iter().position(|&it| it != ' '));
    let ends = rows.iter().filter_map(|row| row.squares.iter().rposition(|&it| it != ' '));
    let (left, right) = (starts.min().unwrap_or(0), ends.max().unwrap_or(0));
    if rows.len().max(right - left) > 4 * LONGEST_SIDE + 1 {
        return Ok(tight);
    }
    rows.retain(|row| row.squares.len() > right || row.squares.iter().any(|&it| it != ' '));
    for Row { squares, .. } in &mut rows {
        // Editors trim the spaces off a line's end.
        squares.resize(right + 1, ' ');
        squares.drain(..left);
    }
    let has_two = |row: &Row| row.squares.iter().filter(|&&it| it != ' ').count() > 1;
    if !has_cells
        && rows.iter().any(has_two)
        && rows.iter().all(|row| row.squares.iter().skip(1).step_by(2).all(|&it| it == ' '))
    {
        rows.iter_mut()
            .for_each(|row| row.squares = row.squares.iter().copied().step_by(2).collect());
    }
    Ok(rows)
}

pub fn counts_up(numbers: impl Iterator<Item = Option<usize>> + Clone) -> bool {
    let starts_at =
        |first: usize| numbers.clone().zip(first..).all(|(number, due)| number == Some(due));
    numbers.clone().count() > 2 && (starts_at(0) || starts_at(1))
}

/// Takes off a row that numbers the columns, and a column that numbers the rows.
fn remove_labels(rows: &mut Vec<Row>) {
    let digit = |square: &char| square.to_digit(10).map(|digit| digit as usize);
    let is_numbered =
        |rows: &[Row]| counts_up(rows.iter().map(|row| row.squares.first().and_then(digit)));
    if let [top, rest @ ..] = &rows[..]
        && (top.squares.len() > 3 || is_numbered(rest))
        && counts_up(top.squares.iter().skip_while(|&&it| it == ' ').map(digit))
    {
        rows.remove(0);
    }
    if is_numbered(rows) {
        rows.iter_mut().for_each(|row| drop(row.squares.drain(..1)));
    }
}

/// In a drawing of `+--+` and `|`, all three are walls, and what lies between two posts is one square.
fn merge_drawn_cells(rows: &mut [Row]) {
    let has = |symbol| rows.iter().any(|row| row.squares.contains(&symbol));
    if !(has('|') && has('-') && has(' ')) {
        return;
    }
    let is_post = |col: &usize| {
        rows.iter().any(|row| row.squares.get(*col).is_some_and(|it| "+|".contains(*it)))
    };
    let width = rows[0].squares.len();
    let posts: Vec<usize> = (0..width).filter(is_post).collect();
    let fits = |pitch: &usize| {
        (width - 1).is_multiple_of(*pitch) && posts.iter().all(|post| post % pitch == 0)
    };
    let pitch = [4, 3].into_iter().find(fits).filter(|_| posts.len() > 2).unwrap_or(2);
    for Row { squares, .. } in rows {
        squares.iter_mut().filter(|it| "+|-".contains(**it)).for_each(|it| *it = '#');
        let merged = |cell: &[char]| {
            let between = cell[1..].iter().copied().max_by_key(|&it| (it != ' ', it != '#'));
            [Some(cell[0]), between]
        };
        *squares = squares.chunks(pitch).flat_map(merged).flatten().collect();
    }
}

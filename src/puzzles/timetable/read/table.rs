//! Students' exams as a spreadsheet has them, in any of three layouts:
//!
//! ```text
//! student,exam      student,exam 1,exam 2      student,Maths,Art
//! Ana,Maths         Ana,Maths,Art              Ana,x,x
//! Ana,Art
//! ```

use super::columns::{
    Chooser, Columns, EXAM_SETTING, Exams, STUDENT_SETTING, is_known_header, lists_students,
};
use super::entry::{Entry, Heading, heading_and_list, items, keyword};
use super::questions::or_without_header;
use super::ticked::TICK_SETTING;
use crate::PuzzleError;
use crate::error::{quoted, refuse};
use crate::text::fields::{SEPARATORS, bare, cells, delimiter, filled_cells, masked, split};
use crate::text::marks::is_sheet_error;
use crate::text::{Line, Name, Question, Reply, Sheet, is_one_of, question_about, take_setting};

/// With `remarks: none`, every line that can be a student is one.
pub const REMARKS: &str = "remarks";
const MOST_TITLES: usize = 3;
const MOST_LINES_IN_A_CELL: usize = 20;

#[derive(Default)]
pub struct Table {
    /// One for each row.
    pub entries: Vec<Entry>,
    /// The headers of the columns that were read. The others were passed over.
    pub columns: Vec<String>,
}

/// Reads the table among the lines, if there is one, and leaves only the lines that are no part of it.
pub fn take(
    lines: &mut Vec<Line>,
    may_have_remarks: bool,
    trusts_names: bool,
) -> Result<Table, PuzzleError> {
    let settings = [STUDENT_SETTING, EXAM_SETTING, "header", TICK_SETTING]
        .map(|name| take_setting(lines, name));
    let [student_setting, exam_setting, header_setting, tick_setting] =
        settings.each_ref().map(Option::as_ref);
    let Some((top, mark)) = top(lines) else { return Ok(Table::default()) };
    join_broken_cells(lines, top, mark)?;
    let (number, width) = (lines[top].number, cut(&lines[top], mark).len());
    let table: Vec<Line> = lines
        .extract_if(top.., |line| line.number == number || is_row(line, mark, width))
        .collect();
    lines.retain(|line| line.number > number || !is_title(line));

    // Where files have been joined, the header comes again.
    let mut rows: Vec<&Line> = table.iter().filter(|line| line.text != table[0].text).collect();
    let sheet_of = |header, rows: &[&Line]| {
        Sheet::new(header, &rows.iter().map(|row| cut(row, mark)).collect::<Vec<_>>())
    };
    let mut sheet = sheet_of(cut(&table[0], mark).into_iter().map(bare).collect(), &rows)?;
    let is_known =
        sheet.header.iter().any(|cell| is_known_header(cell)) || sheet.header[0].is_empty();
    let is_sure = is_known || sheet.has_sure_header();
    let has_header = match header_setting {
        Some(setting) => !is_one_of(&setting.text, "no none"),
        None => is_sure || !sheet.repeats_header() && !rows.is_empty(),
    };
    let without_header = || {
        let width = table.iter().map(|row| cut(row, mark).len()).max().unwrap_or(0);
        sheet_of(vec![String::new(); width], &table.iter().collect::<Vec<_>>())
    };
    if !has_header {
        (rows, sheet) = (table.iter().collect(), without_header()?);
    }
    if sheet.height() == 0 {
        return Ok(Table::default());
    }

    let chooser = |sheet| Chooser { sheet, lines: &table, student_setting, exam_setting };
    let columns = match chooser(&sheet).choose() {
        // Nothing shows that the first line is a header, so the same question settles that too.
        Err(refusal) if has_header && !is_sure && header_setting.is_none() => {
            let headless = without_header()?;
            return Err(or_without_header(refusal, chooser(&headless).choose().err()));
        }
        chosen => chooser(&sheet).with_ticks(chosen?, tick_setting, trusts_names)?,
    };
    let read =
        |row: &&Line| row.locate(entry(row.number, &cut(row, mark), &sheet.header, &columns));
    let used = match &columns.exams {
        Exams::Named(exams, _) | Exams::Joined(exams) => [&columns.student[..], exams].concat(),
        Exams::Ticked(_) => Vec::new(),
    };
    let mut entries: Vec<Entry> = rows.iter().map(read).collect::<Result<_, _>>()?;
    // Where nobody would have two exams, a cell such as `CS1 MA2` is doubted as a typed list is.
    if matches!(columns.exams, Exams::Named(_, true))
        && !trusts_names
        && sheet.kinds(&columns.student) == entries.len()
        && entries.iter().all(|entry| entry.items.len() < 2)
    {
        for (entry, row) in entries.iter_mut().zip(&rows) {
            entry.items.iter_mut().for_each(|name| name.is_quoted &= row.text.contains('"'));
        }
    }
    // Where every other student has a number, a last row with none is a total.
    let has_number = |entry: &Entry| entry.name.contains(|it: char| it.is_ascii_digit());
    if let [_, _, .., last] = &entries[..]
        && may_have_remarks
        && entries.iter().position(|entry| !has_number(entry)) == Some(entries.len() - 1)
    {
        let cause = format!(
            "{} has no number, though every other student has one. If it is a total, take it out",
            quoted(&last.name)
        );
        return Err(may_be_a_remark(rows[rows.len() - 1], cause, Vec::new(), true));
    }
    Ok(Table { entries, columns: used.into_iter().map(|at| sheet.label(at)).collect() })
}

/// Any `meanings` that the line may have are offered first.
pub fn may_be_a_remark(
    line: &Line,
    mut cause: String,
    meanings: Vec<Reply>,
    may_be_a_student: bool,
) -> PuzzleError {
    let sentence = "This line is unlike the others. Is it a student?";
    let mut question =
        Question { answers: meanings, ..question_about(sentence, std::slice::from_ref(line)) }
            .or(Reply::new("No, pass over it").passing_over(line.number));
    if may_be_a_student {
        question =
            question.or(Reply::new("Yes, it is a student").stating(format!("{REMARKS}: none")));
        cause += &format!(". If it is a student, add the line '{REMARKS}: none'");
    }
    question.refusal(cause).at("Line", line.number)
}

fn cut(line: &Line, mark: char) -> Vec<&str> {
    if "| ".contains(mark) { cells(&line.text) } else { split(&line.text, &[mark]) }
}

/// A cell in quotes, such as an address, may have line breaks in it.
fn join_broken_cells(lines: &mut Vec<Line>, top: usize, mark: char) -> Result<(), PuzzleError> {
    let mut rest = lines.split_off(top).into_iter();
    while let Some(mut line) = rest.next() {
        let opens_quote = |cell: &&str| cell.starts_with('"') && cell.matches('"').count() % 2 == 1;
        for joined in 0.. {
            if !line.text.contains('"') || !cut(&line, mark).iter().any(opens_quote) {
                break;
            }
            let Some(next) = rest.next().filter(|_| joined < MOST_LINES_IN_A_CELL) else {
                refuse!("Line {}: A quote is never closed", line.number);
            };
            line.text = format!("{}; {}", line.text, next.text);
        }
        lines.push(line);
    }
    Ok(())
}

fn is_setting(line: &Line) -> bool {
    heading_and_list(line).is_some_and(|(head, _)| keyword(head).is_some())
}

/// Whether it has a colon that is not a time's.
fn has_heading(line: &Line) -> bool {
    let is_time = |it: &[u8]| it[0].is_ascii_digit() && it[2].is_ascii_digit();
    let mask = format!(" {} ", masked(&line.text));
    mask.as_bytes().windows(3).any(|it| it[1] == b':' && !is_time(it))
}

/// The index of the table's first line, and what parts its cells. A title may have a comma too, so a
/// line gives way to a wider one with a known header just below it.
fn top(lines: &[Line]) -> Option<(usize, char)> {
    let width = |at: usize| filled_cells(&lines[at].text).len();
    let could_be = |&at: &usize| {
        let line = &lines[at];
        !has_heading(line) && !is_setting(line) && delimiter(&line.text).is_some() && width(at) > 1
    };
    let Some(first) = (0..lines.len()).find(could_be) else {
        // Only spaces may part the cells, if every row has as many.
        let rows: Vec<usize> = (0..lines.len())
            .filter(|&at| !has_heading(&lines[at]) && !is_setting(&lines[at]))
            .collect();
        let is_even = rows.iter().all(|&at| width(at) > 1 && width(at) == width(rows[0]));
        return (rows.len() > 2 && is_even).then(|| (rows[0], ' '));
    };
    let is_headed = |&at: &usize| {
        filled_cells(&lines[at].text).iter().any(|cell| is_known_header(&bare(cell)))
            && (at == first || width(at) > width(first) || lines[at - 1].ends_paragraph)
    };
    let near = first..lines.len().min(first + MOST_TITLES + 1);
    let top = near.filter(could_be).find(is_headed).unwrap_or(first);
    Some((top, delimiter(&lines[top].text)?))
}

fn is_row(line: &Line, mark: char, width: usize) -> bool {
    let before_colon = line.text.split(':').next().unwrap_or("");
    !is_setting(line)
        && (mark != ' ' && before_colon.contains(mark)
            || !has_heading(line) && cut(line, mark).len() == width
            || mark == '\t' && !line.text.contains([':', ',', ';', '=']))
}

/// Above a table, a line with no heading is its title, unless it looks like a rule that lacks its colon.
fn is_title(line: &Line) -> bool {
    let text = line.text.to_lowercase();
    heading_and_list(line).is_none() && !text.contains(" not ") && !text.starts_with("room")
}

fn entry(
    line: usize,
    cells: &[&str],
    header: &[String],
    columns: &Columns,
) -> Result<Entry, PuzzleError> {
    let cell = |at: usize| match bare(cells.get(at).unwrap_or(&"")) {
        text if is_sheet_error(&text) => {
            refuse!("{} is a spreadsheet's error, not a name", quoted(&text))
        }
        text => Ok(text),
    };
    let extra = || (header.len()..cells.len()).filter(|&at| !bare(cells[at]).is_empty());
    let has_lists = matches!(columns.exams, Exams::Named(_, true));
    if !has_lists && extra().next().is_some() {
        refuse!("This row has more cells than the header. Put a name with a comma in quotes");
    }

    let mut sits = Vec::new();
    if let Exams::Named(exams, _) = &columns.exams {
        for at in exams.iter().copied().chain(extra()) {
            match cell(at)?.replace('|', ";") {
                list if list.is_empty() || Name::means_nothing(cells[at]) => {}
                list if has_lists && (list.contains(SEPARATORS) || list.starts_with('[')) => {
                    sits.extend(items(&list)?)
                }
                name if name.contains(['<', '*']) => sits.push(Name::read(cells[at])?),
                // Any cell with a separator is in quotes, so here they do not show that it is one name.
                name => sits
                    .push(Name { is_quoted: !name.contains(SEPARATORS), ..Name::quoted(&name)? }),
            }
        }
    } else if let Exams::Joined(parts) = &columns.exams {
        let parts: Vec<String> = parts.iter().map(|&at| cell(at)).collect::<Result<_, _>>()?;
        sits.push(Name::quoted(parts.join(" ").trim())?);
    } else if let Exams::Ticked(ticks) = &columns.exams {
        for &at in &ticks.columns {
            let (exam, cell) = (&header[at], cell(at)?);
            let Some(is_ticked) = ticks.is_ticked(&cell) else {
                let (exam, cell) = (quoted(exam), quoted(&cell));
                refuse!(
                    "Under {exam} there should be a tick such as 'x', not {cell}. If the column is no exam, take it out, or list those that are after '{EXAM_SETTING}:'"
                );
            };
            if is_ticked {
                sits.push(Name::quoted(exam)?);
            }
        }
    }

    let mut parts = Vec::new();
    for &at in &columns.student {
        let part = cell(at)?;
        if lists_students(&header[at]) && part.contains(SEPARATORS) {
            refuse!("This row may list several students. Give each student a row");
        }
        parts.extend(part.split_whitespace().map(String::from));
    }
    if parts.is_empty() {
        refuse!("This row names no student");
    }
    let is_delimited = !has_lists || sits.len() > 1;
    Ok(Entry {
        line,
        heading: Heading::Student,
        name: parts.join(" "),
        items: sits,
        is_delimited,
        is_row: true,
    })
}

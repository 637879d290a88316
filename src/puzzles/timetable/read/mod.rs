//! A timetable from text: plain lines, each a heading and a list, and perhaps a spreadsheet's table.
//! They may come in any order. Names that differ only in case are the same name.

mod doubts;
mod entry;
mod table;

use std::str::FromStr;

use entry::{Entry, Heading, heading_and_list};
use table::Table;

use super::Timetable;
use crate::error::{quoted, refuse};
use crate::text::fields::filled_cells;
use crate::text::{Line, Name, Names, lines};
use crate::{Order, PuzzleError};

const MOST_EXAMS: usize = 60;
const MOST_PERIODS: usize = 20;
const MOST_STUDENTS: usize = 5000;

struct Reader {
    periods: Names,
    exams: Names,
    students: Names,
    /// Whether an `exams` line has listed them all.
    is_closed: bool,
    rooms: Option<usize>,
    /// Each student's exams.
    sits: Vec<Vec<usize>>,
    barred: Vec<Vec<usize>>,
}

impl FromStr for Timetable {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let mut entries = entries(&lines(text)?)?;
        entries.sort_by(|one, other| one.heading.cmp(&other.heading));

        let mut reader = Reader {
            periods: Names::new("slots", MOST_PERIODS),
            exams: Names::new("exams", MOST_EXAMS),
            students: Names::new("students", MOST_STUDENTS),
            is_closed: false,
            rooms: None,
            sits: Vec::new(),
            barred: vec![Vec::new(); MOST_EXAMS],
        };
        for entry in &entries {
            reader.read(entry).map_err(|error| error.at("Line", entry.line))?;
        }
        doubts::check_students(&entries, &reader.exams, &reader.periods)?;
        reader.finish()
    }
}

fn entries(lines: &[Line]) -> Result<Vec<Entry>, PuzzleError> {
    let (mut entries, mut table) = (Vec::new(), None::<(Table, &Line)>);
    for (at, line) in lines.iter().enumerate() {
        let headed = heading_and_list(line);
        let is_setting = headed.is_some_and(|(head, _)| entry::keyword(head).is_some());
        let entry = match (&table, headed) {
            // Where files have been joined, the header comes again.
            (Some((_, header)), _) if header.text == line.text => continue,
            (Some((table, _)), _) if !is_setting && table.has_row(line) => table.read(line),
            (None, _) if Table::under(line).is_some() && !is_setting => {
                table = Table::under(line)
                    .map(|table| (table.without_row_numbers(&lines[at + 1..]), line));
                continue;
            }
            (_, Some((head, ""))) if head.eq_ignore_ascii_case("students") => continue,
            (_, Some((head, list))) => Entry::read(line.number, head, list),
            (None, None) if is_title(line, &lines[at + 1..]) => continue,
            (_, None) => refuse!(
                "Line {}: {} has no heading. Write, say, 'Ana: Maths, Art' or 'slots: Monday, Tuesday', or head a table 'student,exam'",
                line.number,
                quoted(&line.text)
            ),
        };
        entries.push(line.locate(entry)?);
    }
    Ok(entries)
}

/// A table may have a title or two, each in one cell.
fn is_title(line: &Line, below: &[Line]) -> bool {
    let is_one_cell = !line.text.contains([',', ';', '\t']) || filled_cells(&line.text).len() == 1;
    let is_rule =
        line.text.to_lowercase().contains(" not ") || line.text.to_lowercase().starts_with("room");
    is_one_cell && !is_rule && below.iter().take(3).any(|line| Table::under(line).is_some())
}

impl Reader {
    fn read(&mut self, entry: &Entry) -> Result<(), PuzzleError> {
        let items = || entry.items.iter().map(|Name { text, .. }| text.as_str());
        match (&entry.heading, entry.count()) {
            (Heading::Slots, Some(count)) => {
                (1..=count).try_for_each(|number| self.add_period(&number.to_string()))?
            }
            (Heading::Slots, None) => {
                doubts::slot_names(entry)?.iter().try_for_each(|name| self.add_period(name))?
            }
            (Heading::Rooms, count) if self.rooms.is_some() && self.rooms != count => {
                refuse!("The rooms are given twice")
            }
            (Heading::Rooms, count @ Some(1..)) => self.rooms = count,
            (Heading::Rooms, _) => {
                let list = quoted(&items().collect::<Vec<_>>().join(", "));
                refuse!("The rooms must be a whole number from 1, not {list}")
            }
            (Heading::Exams, _) => {
                items().try_for_each(|name| self.exams.add(name).map(drop))?;
                self.is_closed = true;
            }
            (Heading::Student, _) => {
                // Single letters are labels, and there are so few that both cases get used.
                let student = match entry.name.len() {
                    1 => self.students.add(&entry.name)?,
                    _ => self.students.find_or_add(&entry.name)?,
                };
                self.sits.resize(self.students.list.len(), Vec::new());
                for name in items() {
                    let exam = match self.is_closed {
                        true => known(&self.exams, "exam", name)?,
                        false => self.exams.find_or_add(name)?,
                    };
                    if !self.sits[student].contains(&exam) {
                        self.sits[student].push(exam);
                    }
                }
            }
            (Heading::NotIn, _) => {
                let exam = known(&self.exams, "exam", &entry.name)?;
                for name in items() {
                    let period = known(&self.periods, "slot", name)?;
                    if !self.barred[exam].contains(&period) {
                        self.barred[exam].push(period);
                    }
                }
            }
        }
        Ok(())
    }

    fn add_period(&mut self, name: &str) -> Result<(), PuzzleError> {
        if self.periods.list.iter().any(|period| period == name) {
            refuse!("The slot {} is listed twice. Give each slot a name of its own", quoted(name));
        }
        self.periods.add(name).map(drop)
    }

    fn finish(mut self) -> Result<Timetable, PuzzleError> {
        let exams = self.exams.list.len();
        if self.periods.list.is_empty() {
            refuse!("The timetable has no slots: add a line such as 'slots: Monday, Tuesday'");
        }
        if exams == 0 {
            refuse!("The timetable has no exams: add a student's, such as 'Ana: Maths, Art'");
        }
        let mut first_student = vec![vec![None; exams]; exams];
        for (student, sits) in self.sits.iter().enumerate() {
            for &one in sits {
                for &other in sits.iter().filter(|&&other| other != one) {
                    first_student[one][other].get_or_insert(student);
                }
            }
        }
        let sharers = |row: Vec<_>| {
            (0..).zip(row).filter_map(|(exam, student)| Some((exam, student?))).collect()
        };
        self.barred.truncate(exams);
        Ok(Timetable {
            exam_names: self.exams.list,
            period_names: self.periods.list,
            student_names: self.students.list,
            rooms: self.rooms.map_or(exams, |rooms| rooms.min(exams)),
            shared: first_student.into_iter().map(sharers).collect(),
            barred: self.barred,
            order: Order::Fixed,
            periods: vec![None; exams],
        })
    }
}

fn known(names: &Names, what: &str, name: &str) -> Result<usize, PuzzleError> {
    let Some(number) = names.find(name) else {
        let known = if names.list.is_empty() { "not listed".into() } else { names.list.join(", ") };
        refuse!("Unknown {what} {}: the {what}s are {known}", quoted(name));
    };
    Ok(number)
}

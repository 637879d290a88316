//! A timetable from text: plain lines, each a heading and a list, and perhaps a spreadsheet's table.
//! They may come in any order. Names that differ only in case are the same name.

mod choice;
mod columns;
mod doubts;
mod entry;
mod questions;
mod slips;
mod strangers;
mod table;
mod tick;
mod ticked;

use std::str::FromStr;

use entry::{Entry, Heading, heading_and_list, keyword};
use table::Table;

use super::Timetable;
use crate::error::{quoted, refuse};
use crate::text::{AS_WRITTEN, Line, Name, Names, lines, take_setting, take_switch};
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
        Self::read(text, None)
    }
}

impl Timetable {
    /// Reads a text that need not name its slots, such as a table of enrolments. If it names none,
    /// there are as many as `slots` says.
    pub fn read(text: &str, slots: Option<usize>) -> Result<Self, PuzzleError> {
        let mut lines = lines(text)?;
        let trusts_names = take_switch(&mut lines, AS_WRITTEN);
        let Table { entries, columns } = entries(&mut lines, trusts_names)?;
        let mut reader = Reader {
            periods: Names::new("slots", MOST_PERIODS),
            exams: Names::new("exams", MOST_EXAMS),
            students: Names::new("students", MOST_STUDENTS),
            is_closed: false,
            rooms: None,
            sits: Vec::new(),
            barred: vec![Vec::new(); MOST_EXAMS],
        };
        let names_slots = entries.iter().any(|entry| entry.heading == Heading::Slots);
        if !names_slots {
            (1..=slots.unwrap_or(0))
                .try_for_each(|number| reader.add_period(&number.to_string()))?;
        }
        for entry in &entries {
            reader.read(entry).map_err(|error| error.at("Line", entry.line))?;
        }
        doubts::check_students(&entries, &reader.exams, &reader.periods)?;
        if !trusts_names {
            let Reader { ref periods, ref exams, ref students, is_closed, .. } = reader;
            let has_clashes = reader.sits.iter().any(|exams| exams.len() > 1);
            let reading = slips::Reading { periods, exams, students, is_closed, has_clashes };
            slips::refuse_any(&entries, &lines, &reading)?;
        }
        Ok(Self { columns, names_slots, ..reader.finish()? })
    }
}

/// What the lines say, and the headers of the columns that were read if some are a table. Only the other lines are left.
fn entries(lines: &mut Vec<Line>, trusts_names: bool) -> Result<Table, PuzzleError> {
    let may_have_remarks = take_setting(lines, table::REMARKS).is_none();
    let Table { entries: rows, columns } = table::take(lines, may_have_remarks, trusts_names)?;
    let mut entries = Vec::new();
    for line in &*lines {
        let entry = match heading_and_list(line) {
            Some((head, "")) if head.eq_ignore_ascii_case("students") => continue,
            Some((head, list)) => Entry::read(line.number, head, list),
            None => Err(PuzzleError::new(format!(
                "{} has no heading. Write, say, 'Ana: Maths, Art' or 'slots: Monday, Tuesday', or head a table 'student,exam'",
                quoted(&line.text)
            ))),
        };
        // "Printed in June" below a table would pass for a slip.
        let is_setting = heading_and_list(line).is_some_and(|(head, _)| keyword(head).is_some());
        entries.push(match entry {
            Err(error) if !rows.is_empty() && !is_setting => {
                return Err(table::may_be_a_remark(line, error.to_string(), Vec::new(), false));
            }
            entry => line.locate(entry)?,
        });
    }
    entries.extend(rows);
    entries.sort_by(|one, other| (&one.heading, one.line).cmp(&(&other.heading, other.line)));
    if may_have_remarks {
        strangers::refuse_stranger(&entries, lines)?;
    }
    Ok(Table { entries, columns })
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
            columns: Vec::new(),
            names_slots: true,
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

//! A timetable from plain lines, each a heading, a colon and a list. They may come in any order.

use std::str::FromStr;

use super::Timetable;
use crate::error::{quoted, refuse};
use crate::text::{Names, lines, separated};
use crate::{Order, PuzzleError};

const MOST_EXAMS: usize = 60;
const MOST_PERIODS: usize = 20;
const MOST_STUDENTS: usize = 5000;

/// In the order that they are read, so that a name is declared before it is used.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Heading {
    Slots,
    Rooms,
    Exams,
    Student,
    NotIn,
}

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
        let lines = lines(text)?;
        let mut entries = Vec::new();
        for (number, line) in &lines {
            let Some((name, list)) = line.split_once(':').filter(|(name, _)| !name.is_empty())
            else {
                refuse!(
                    "Line {number}: {} has no heading. Write, say, 'Ana: Maths, Art' or 'slots: Monday, Tuesday'",
                    quoted(line)
                );
            };
            entries.push((heading(name.trim()), *number, separated(list)));
        }
        entries.sort_by(|((one, _), ..), ((other, _), ..)| one.cmp(other));

        let mut reader = Reader {
            periods: Names::new("slots", MOST_PERIODS),
            exams: Names::new("exams", MOST_EXAMS),
            students: Names::new("students", MOST_STUDENTS),
            is_closed: false,
            rooms: None,
            sits: Vec::new(),
            barred: vec![Vec::new(); MOST_EXAMS],
        };
        for ((heading, name), number, list) in entries {
            reader.read(&heading, name, &list).map_err(|error| error.at("Line", number))?;
        }
        reader.finish()
    }
}

/// What a line is about, and the student or the exam that it names.
fn heading(text: &str) -> (Heading, &str) {
    match text.to_ascii_lowercase().as_str() {
        "slots" => (Heading::Slots, ""),
        "rooms" => (Heading::Rooms, ""),
        "exams" => (Heading::Exams, ""),
        lower => match lower.strip_suffix(" not in") {
            Some(exam) => (Heading::NotIn, text[..exam.len()].trim()),
            None => (Heading::Student, text),
        },
    }
}

impl Reader {
    fn read(&mut self, heading: &Heading, name: &str, list: &[&str]) -> Result<(), PuzzleError> {
        let count = if let [only] = list { only.parse::<usize>().ok() } else { None };
        match (heading, count) {
            (Heading::Slots, Some(count)) => {
                for number in 1..=count {
                    self.periods.add(&number.to_string())?;
                }
            }
            (Heading::Slots, None) => {
                list.iter().try_for_each(|name| self.periods.add(name).map(drop))?
            }
            (Heading::Rooms, Some(1..)) => self.rooms = count,
            (Heading::Rooms, _) => {
                refuse!("The rooms must be a whole number from 1, not {}", quoted(&list.join(", ")))
            }
            (Heading::Exams, _) => {
                list.iter().try_for_each(|name| self.exams.add(name).map(drop))?;
                self.is_closed = true;
            }
            (Heading::Student, _) => {
                let student = self.students.add(name)?;
                self.sits.resize(self.students.list.len(), Vec::new());
                for name in list {
                    let exam = match self.is_closed {
                        true => known(&self.exams, "exam", name)?,
                        false => self.exams.add(name)?,
                    };
                    if !self.sits[student].contains(&exam) {
                        self.sits[student].push(exam);
                    }
                }
            }
            (Heading::NotIn, _) => {
                let exam = known(&self.exams, "exam", name)?;
                for name in list {
                    let period = known(&self.periods, "slot", name)?;
                    if !self.barred[exam].contains(&period) {
                        self.barred[exam].push(period);
                    }
                }
            }
        }
        Ok(())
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

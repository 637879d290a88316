//! Students' exams as a spreadsheet has them. The header says which of three layouts it is:
//!
//! ```text
//! student,exam      student,exam 1,exam 2      student,Maths,Art
//! Ana,Maths         Ana,Maths,Art              Ana,x,x
//! Ana,Art
//! ```

use std::collections::BTreeSet;

use super::entry::{Entry, Heading, items};
use crate::PuzzleError;
use crate::error::{quoted, refuse};
use crate::text::fields::{SEPARATORS, bare, cells, delimiter, split};
use crate::text::{Line, Name, is_one_of, words_of};

const STUDENT: &str = "student students pupil candidate learner name surname id";
const EXAM: &str = "exam subject course module paper";
const EXAMS: &str = "exams subjects courses modules papers";

pub struct Table {
    header: Vec<String>,
    delimiter: char,
    /// The columns that together tell one student from another.
    student: Vec<usize>,
    /// The columns that name exams. With none, each of the rest is an exam, and its cells are ticks.
    exams: Vec<usize>,
    /// Whether a cell may hold several exams.
    has_lists: bool,
}

impl Table {
    /// `None` if the line is no header.
    pub fn under(line: &Line) -> Option<Self> {
        let delimiter = delimiter(&line.text).filter(|_| !line.text.contains(':'))?;
        let header: Vec<String> = cells(&line.text).into_iter().map(bare).collect();
        let columns = |words: &str| -> Vec<usize> {
            let has_word = |&at: &usize| words_of(&header[at]).any(|word| is_one_of(word, words));
            (0..header.len()).filter(has_word).collect()
        };
        let (mut student, mut exams) = (columns(STUDENT), columns(&format!("{EXAM} {EXAMS}")));
        student.retain(|column| !exams.contains(column));
        if student.is_empty() && header[0].is_empty() {
            student.push(0);
        }
        // "Exam 1" and "Exam 2" are two exams. "Exam code", "Exam name" and "Exam date" are about one.
        let is_plain = |&at: &usize| words_of(&header[at]).count() == 1;
        let is_name = |at: &usize| columns("name title code id").contains(at);
        exams = match exams.iter().any(is_plain) {
            true => exams.into_iter().filter(is_plain).collect(),
            false => exams.into_iter().filter(is_name).take(1).collect(),
        };
        let has_lists = exams.iter().any(|column| columns(EXAMS).contains(column));
        let is_header =
            !student.is_empty() && header.iter().filter(|cell| !cell.is_empty()).count() > 1;
        is_header.then_some(Self { header, delimiter, student, exams, has_lists })
    }

    /// A column headed just `ID`, with a new value in every row of one exam, only numbers the rows.
    pub fn without_row_numbers(mut self, below: &[Line]) -> Self {
        let numbers_rows = |&column: &usize| {
            let mut ids = below
                .iter()
                .filter(|line| self.has_row(line))
                .map(|line| cells(&line.text).get(column).copied());
            let mut seen = BTreeSet::new();
            is_one_of(&self.header[column], "id") && ids.all(|id| seen.insert(id))
        };
        if self.student.len() > 1 && self.exams.len() == 1 && !self.has_lists {
            self.student =
                self.student.iter().copied().filter(|column| !numbers_rows(column)).collect();
        }
        self
    }

    pub fn has_row(&self, line: &Line) -> bool {
        let before_colon = line.text.split(':').next().unwrap_or("");
        before_colon.contains(self.delimiter)
            || self.delimiter == '\t' && !line.text.contains([':', ',', ';', '='])
    }

    pub fn read(&self, line: &Line) -> Result<Entry, PuzzleError> {
        let cells = match self.delimiter {
            '|' => cells(&line.text),
            mark => split(&line.text, &[mark]),
        };
        let cell = |at: usize| cells.get(at).copied().unwrap_or("");
        let extra = || (self.header.len()..cells.len()).filter(|&at| !bare(cell(at)).is_empty());
        if !self.has_lists && extra().next().is_some() {
            refuse!("This row has more cells than the header. Put a name with a comma in quotes");
        }

        let mut sits = Vec::new();
        for field in self.exams.iter().copied().chain(extra()).map(cell) {
            match bare(field) {
                list if list.is_empty() || Name::means_nothing(field) => {}
                list if self.has_lists && list.contains(SEPARATORS) => sits.extend(items(&list)?),
                // Any cell with a comma is in quotes, so here they do not show that it is one name.
                list => sits.push(Name { is_quoted: !list.contains(','), ..Name::read(field)? }),
            }
        }
        for (at, exam) in self.header.iter().enumerate().filter(|_| self.exams.is_empty()) {
            if !self.student.contains(&at) && !exam.is_empty() && is_ticked(&bare(cell(at)), exam)?
            {
                sits.push(Name::quoted(exam)?);
            }
        }
        let parts: Vec<String> = self.student.iter().map(|&at| bare(cell(at))).collect();
        let is_list =
            |&at: &usize| is_one_of(&self.header[at], "students") && cell(at).contains(SEPARATORS);
        if self.student.iter().any(is_list) {
            refuse!("This row may list several students. Give each student a row");
        }
        let name = Name::quoted(&parts.join(" "))?.text;
        let is_delimited = !self.has_lists || sits.len() > 1;
        Ok(Entry { line: line.number, heading: Heading::Student, name, items: sits, is_delimited })
    }
}

fn is_ticked(cell: &str, exam: &str) -> Result<bool, PuzzleError> {
    match cell {
        _ if is_one_of(cell, "x y yes true 1 ✓ ✔") => Ok(true),
        _ if cell.is_empty() || is_one_of(cell, "- n no false 0") => Ok(false),
        _ => refuse!(
            "Under {} there should be a tick such as 'x', not {}. If the column names exams, head it 'exam'",
            quoted(exam),
            quoted(cell)
        ),
    }
}

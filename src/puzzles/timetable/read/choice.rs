//! Which columns of a table are the student, and which the exams.
//!
//! Shape alone cannot tell a student from an exam, since each has several of the other. So a header must
//! say it and the rows must bear it out, or else a setting such as `student column: roll_no` must. Failing
//! that, the table is refused with a question.

use super::columns::{Chooser, Columns, Exams, is_measure, letters, names_student};
use super::tick::Ticks;
use crate::PuzzleError;
use crate::error::refuse;
use crate::text::Line;

impl Chooser<'_> {
    pub fn choose(&self) -> Result<Columns, PuzzleError> {
        let students = self.headed(names_student);
        if let [one, other, ..] = students[..]
            && self.student_setting.is_none()
            && letters(&self.sheet.header[one]) == letters(&self.sheet.header[other])
            && self.sheet.header[one] != self.sheet.header[other]
        {
            refuse!(
                "Line {}: These columns may be several students. Give each student a row",
                self.lines[0].number
            );
        }
        let set = |setting: Option<&Line>| setting.map(|it| self.sheet.columns_in(it)).transpose();
        let is_joined = self.exam_setting.is_some_and(|it| it.text.contains(" + "));
        let (student, exams) = (set(self.student_setting)?, set(self.exam_setting)?);
        let is_free = |taken: &Option<Vec<usize>>, columns: &Vec<usize>| {
            !taken.iter().flatten().any(|column| columns.contains(column))
        };
        let exams = exams.or_else(|| self.headed_exams().filter(|it| is_free(&student, it)));
        let has_ticks = exams.is_none() && self.has_ticks(student.as_deref().unwrap_or_default());
        let student = student.or_else(|| {
            let headed = self.headed_student(exams.as_deref(), has_ticks);
            headed.filter(|it| is_free(&exams, it))
        });
        match (student, exams) {
            (Some(student), Some(exams)) if is_joined => {
                Ok(Columns { student, exams: Exams::Joined(exams) })
            }
            (Some(student), Some(exams)) => match self.finer_than(&student, &exams) {
                finer if finer.is_empty() || self.exam_setting.is_some() => {
                    Ok(self.naming(student, exams))
                }
                finer => Err(self.ask_for_finer(exams[0], &finer)),
            },
            (None, Some(exams)) if self.is_on_its_side(&exams) => refuse!(
                "Line {}: This table has a row for each exam. Swap its rows and columns, so that each student has a row",
                self.lines[0].number
            ),
            (Some(student), None) if has_ticks => {
                Ok(Columns { student, exams: Exams::Ticked(Ticks::default()) })
            }
            (Some(student), None) => Err(self.ask_for_exams(&student)),
            (None, exams) => Err(self.ask_for_student(exams.as_deref(), has_ticks)),
        }
    }

    /// If students often have the same exam in several rows, the columns that tell those rows apart. The
    /// header's "course" may be a degree, or its "subject" a department.
    fn finer_than(&self, student: &[usize], exams: &[usize]) -> Vec<usize> {
        let (sheet, &[exam]) = (self.sheet, exams) else { return Vec::new() };
        let read = [student, exams].concat();
        let is_finer = |&at: &usize| {
            (!sheet.is_unique(at) || !sheet.is_numeric(at))
                && !is_measure(sheet, at)
                && !sheet.determines(exam, at)
                && 4 * sheet.kinds(&[&read[..], &[at]].concat()) >= 5 * sheet.kinds(&read)
        };
        self.others(&read).into_iter().filter(is_finer).collect()
    }
}

//! What the headers of a table say of its columns, and whether the rows bear that out.

use super::tick::{Ticks, tick};
use crate::text::{Line, Sheet, is_one_of};

pub const STUDENT_SETTING: &str = "student column";
pub const EXAM_SETTING: &str = "exam column";

const STUDENT: &str = "student pupil candidate learner";
const EXAM: &str = "exam subject course module paper";
/// What may come with one of those in a header that still says who or what, as `exam date` does not.
const NAMING: &str = "id code no number name title";

pub struct Columns {
    /// Together they tell one student from another.
    pub student: Vec<usize>,
    pub exams: Exams,
}

pub enum Exams {
    /// The cells of these columns name exams, and may each list several if the flag is set.
    Named(Vec<usize>, bool),
    /// The cells of these columns are parts of one exam's name, as a subject and a number are.
    Joined(Vec<usize>),
    /// Each column is an exam, and its cells are ticks.
    Ticked(Ticks),
}

pub struct Chooser<'a> {
    pub sheet: &'a Sheet,
    /// The table from its first line, to show with a question.
    pub lines: &'a [Line],
    pub student_setting: Option<&'a Line>,
    pub exam_setting: Option<&'a Line>,
}

pub fn letters(header: &str) -> String {
    header.to_lowercase().chars().filter(|letter| letter.is_alphabetic()).collect()
}

/// The one of `words` that a header is about, and what else it says: `course` and `id` for `courseId`.
fn about(header: &str, words: &'static str) -> Option<(&'static str, String)> {
    let letters = letters(header);
    let word = words.split(' ').find(|word| letters.contains(word))?;
    let rest = letters.replacen(word, "", 1);
    (rest.is_empty()
        || rest == "s"
        || is_one_of(&rest, NAMING)
        || words == STUDENT && rest.ends_with("name"))
    .then_some((word, rest))
}

/// A bare `ID` or `Name`, or a part of a name. It is the student's unless something else is.
fn may_name_student(header: &str) -> bool {
    let letters = letters(header);
    let part = letters.strip_suffix("name");
    letters == "id"
        || part.is_some_and(|it| it.is_empty() || is_one_of(it, "sur fore first last full"))
}

pub fn is_known_header(header: &str) -> bool {
    about(header, STUDENT).or(about(header, EXAM)).is_some() || may_name_student(header)
}

pub fn names_student(header: &str) -> bool {
    about(header, STUDENT).is_some()
}

pub fn lists_students(header: &str) -> bool {
    about(header, STUDENT).is_some_and(|(_, rest)| rest == "s")
}

/// Whether a column holds dates or marks, by the look of them.
pub fn is_measure(sheet: &Sheet, column: usize) -> bool {
    let is_date_or_mark = |cell: &String| {
        let marks = cell.matches(|it: char| !it.is_ascii_digit()).count();
        cell.chars().all(|it| it.is_ascii_digit() || "-/.:+ TZ".contains(it))
            && (marks > 1 || cell.contains('.'))
    };
    2 * sheet.values(column).iter().filter(|cell| is_date_or_mark(cell)).count()
        > sheet.values(column).len()
}

impl Chooser<'_> {
    pub(super) fn naming(&self, student: Vec<usize>, exams: Vec<usize>) -> Columns {
        let sheet = self.sheet;
        let is_list = |&at: &usize| match about(&sheet.header[at], EXAM) {
            Some((_, rest)) => rest == "s",
            // With a row for each student and one column, only a list can give anyone two exams.
            None => exams.len() == 1 && sheet.kinds(&student) == sheet.height(),
        };
        let has_lists = exams.iter().any(is_list);
        Columns { student, exams: Exams::Named(exams, has_lists) }
    }

    pub(super) fn is_on_its_side(&self, exams: &[usize]) -> bool {
        self.has_ticks(exams)
            && self.sheet.filled_columns().iter().all(|at| exams.contains(at) || self.is_ticks(*at))
    }

    pub(super) fn headed(&self, test: impl Fn(&str) -> bool) -> Vec<usize> {
        (0..self.sheet.header.len()).filter(|&at| test(&self.sheet.header[at])).collect()
    }

    pub(super) fn headed_exams(&self) -> Option<Vec<usize>> {
        let sheet = self.sheet;
        let headed = self.headed(|header| about(header, EXAM).is_some());
        let said = |at: usize| about(&sheet.header[at], EXAM);
        // "Exam 1" and "Exam 2" are two exams. "Exam code" and "Exam name" are about one.
        let twins: Vec<_> =
            headed.iter().copied().filter(|&at| said(at) == said(headed[0])).collect();
        if twins.len() > 1 {
            return Some(twins);
        }
        let word = |at: usize| said(at).map(|(word, _)| word);
        let stands_for_all = |&at: &usize| {
            headed.iter().all(|&other| {
                sheet.are_alike(at, other) || word(at) == word(other) && sheet.determines(at, other)
            })
        };
        let is_long = |at: usize| sheet.values(at).iter().any(|name| name.chars().count() > 40);
        let is_plain = |at: usize| said(at).is_some_and(|(_, rest)| rest.len() < 2);
        let best = headed.iter().copied().filter(stands_for_all);
        best.min_by_key(|&at| (is_long(at), !is_plain(at))).map(|at| vec![at])
    }

    pub(super) fn is_ticks(&self, column: usize) -> bool {
        let header = &self.sheet.header[column];
        !header.is_empty() && self.sheet.values(column).iter().all(|cell| tick(cell).is_some())
    }

    /// Whether most columns are ticks, or all are but those that say whose they are.
    pub(super) fn has_ticks(&self, taken: &[usize]) -> bool {
        let filled = self.sheet.filled_columns();
        let ticks = filled.iter().filter(|&&at| self.is_ticks(at)).count();
        let is_plain = |&at: &usize| {
            self.is_ticks(at)
                || taken.contains(&at)
                || is_known_header(&self.sheet.header[at])
                || self.sheet.header[at].is_empty()
        };
        ticks > 0 && (2 * ticks >= filled.len() || filled.iter().all(is_plain))
    }

    pub(super) fn headed_student(
        &self,
        exams: Option<&[usize]>,
        has_ticks: bool,
    ) -> Option<Vec<usize>> {
        let sheet = self.sheet;
        let sure = self.headed(names_student);
        let mut all =
            self.headed(|header| about(header, STUDENT).is_some() || may_name_student(header));
        if all.is_empty() && has_ticks {
            // What is not ticks can only be who they are for, unless the table lies on its side.
            let others = sheet.filled_columns().into_iter().filter(|&at| !self.is_ticks(at));
            return Some(others.collect())
                .filter(|it: &Vec<_>| it.len() == 1 && sheet.header[it[0]].is_empty());
        }
        // With one exam to a row, a student who never comes twice has no clash. That column more likely
        // numbers the rows.
        if let Some(&[exam]) = exams
            && about(&sheet.header[exam], EXAM).is_none_or(|(_, rest)| rest != "s")
        {
            let is_rival = |&at: &usize| !sheet.is_unique(at) && !sheet.are_alike(exam, at);
            if all.iter().any(|&at| !sheet.is_unique(at)) {
                all.retain(|at| {
                    sure.contains(at)
                        || letters(&sheet.header[*at]) != "id"
                        || !sheet.is_unique(*at)
                });
            } else if sure.is_empty() && sheet.filled_columns().iter().any(is_rival) {
                return None;
            }
        }
        // A student's number tells them apart, however their name is spelt from row to row.
        let has_digits = |cell: &String| cell.contains(|it: char| it.is_ascii_digit());
        let numbers: Vec<_> =
            sure.iter().copied().filter(|&at| sheet.values(at).iter().all(has_digits)).collect();
        if let Some(&number) = numbers.first() {
            // Numbers that never repeat beside names that often do may be the rows' own. And "students" may count them.
            let often_repeats = |&at: &usize| 3 * sheet.values(at).len() <= 2 * sheet.height();
            let is_one_to_a_row = exams.is_some_and(|it| it.len() == 1) && sheet.is_unique(number);
            if is_one_to_a_row && sure.iter().any(often_repeats)
                || lists_students(&sheet.header[number]) && sheet.is_numeric(number)
            {
                return None;
            }
            all.retain(|&at| sheet.determines(number, at));
            return numbers.iter().all(|&at| sheet.are_alike(number, at)).then_some(all);
        }
        Some(all).filter(|all| !all.is_empty())
    }
}

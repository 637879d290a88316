//! What is asked about a table whose columns are in doubt. The rows' shape puts the likeliest answers first.
//!
//! Invariant: an answer settles both the student and the exams, so that one question about the columns is enough.

use std::cmp::Reverse;

use super::columns::{Chooser, EXAM_SETTING, STUDENT_SETTING, is_measure, letters};
use crate::PuzzleError;
use crate::text::{Question, Reply, Sheet, question_about};

const MOST_PAIRS_OFFERED: usize = 6;

impl Chooser<'_> {
    /// The columns but these, and of any that are alike only the first.
    pub(super) fn others(&self, taken: &[usize]) -> Vec<usize> {
        let sheet = self.sheet;
        let mut others: Vec<usize> = Vec::new();
        for at in sheet.filled_columns().into_iter().filter(|at| !taken.contains(at)) {
            let is_like = |&other: &usize| {
                !sheet.is_unique(at) && sheet.values(at).len() > 1 && sheet.are_alike(at, other)
            };
            if !taken.iter().chain(&others).any(is_like) {
                others.push(at);
            }
        }
        others
    }

    /// Whether both may hold exams, as `Exam 1` and `Exam 2` do.
    fn are_twins(&self, one: usize, other: usize) -> bool {
        let sheet = self.sheet;
        let stem = letters(&sheet.header[one]);
        one != other
            && (!stem.is_empty() && stem == letters(&sheet.header[other])
                || sheet.share_a_value(one, other)
                    && !(sheet.is_numeric(one) && (sheet.is_unique(one) || sheet.is_unique(other))))
    }

    /// The ways in which the other columns could hold a student's exams, the likeliest first.
    fn exams_for(&self, student: &[usize]) -> Vec<Vec<usize>> {
        let sheet = self.sheet;
        let rest: Vec<_> =
            sheet.filled_columns().into_iter().filter(|at| !student.contains(at)).collect();
        let has_one_row = sheet.kinds(student) == sheet.height();
        let has_twin = |&at: &usize| has_one_row && rest.iter().any(|&it| self.are_twins(at, it));
        let twins: Vec<_> = rest.iter().copied().filter(has_twin).collect();
        let mut single = self.others(student);
        // An exam comes in several rows, and varies among the rows of one student.
        let is_likely = |&at: &usize| {
            has_one_row
                || !sheet.is_unique(at) && !student.iter().any(|&it| sheet.determines(it, at))
        };
        if single.iter().any(is_likely) {
            single.retain(is_likely);
        }
        single.retain(|at| !twins.contains(at));
        single.sort_by_key(|&at| is_measure(sheet, at));
        let mut ways: Vec<_> = single.into_iter().map(|at| vec![at]).collect();
        // With a row for each student, all that follows the student may be exams, though no two columns share one.
        let after: Vec<_> =
            rest.iter().copied().filter(|at| student.iter().all(|it| it < at)).collect();
        let has_no_header = sheet.header.iter().all(String::is_empty);
        if has_one_row && after.len() > 1 && (twins.is_empty() || has_no_header) && after != twins {
            ways.insert(0, after);
        }
        ways.splice(..0, (!twins.is_empty()).then_some(twins));
        ways
    }

    fn labels(&self, columns: &[usize]) -> String {
        columns.iter().map(|&at| self.sheet.label(at)).collect::<Vec<_>>().join(", ")
    }

    fn with_exams(&self, reply: Reply, exams: &[usize]) -> Reply {
        reply.stating(format!("{EXAM_SETTING}: {}", self.sheet.listed(exams)))
    }

    pub(super) fn ask_for_exams(&self, student: &[usize]) -> PuzzleError {
        let reply = |exams: &Vec<usize>| self.with_exams(Reply::new(self.labels(exams)), exams);
        self.ask("exam", self.exams_for(student).iter().map(reply).collect())
    }

    pub(super) fn ask_for_finer(&self, exam: usize, finer: &[usize]) -> PuzzleError {
        let sheet = self.sheet;
        let alone = |&at: &usize| self.with_exams(Reply::new(sheet.label(at)), &[at]);
        let mut replies: Vec<_> = [exam].iter().chain(finer).map(alone).collect();
        if finer.contains(&(exam + 1)) {
            let [label, listed] = [Sheet::label, |sheet: &Sheet, at| sheet.listed(&[at])]
                .map(|name| format!("{} + {}", name(sheet, exam), name(sheet, exam + 1)));
            replies.push(Reply::new(label).stating(format!("{EXAM_SETTING}: {listed}")));
        }
        self.ask("exam", replies)
    }

    /// How well a student's column and some exams' explain the rows. In a row for each sitting, the two
    /// together seldom repeat, though each does. A column that never repeats needs several exams to a row.
    fn fit(&self, student: usize, exams: &[usize]) -> usize {
        let sheet = self.sheet;
        match *exams {
            _ if exams.iter().chain([&student]).any(|&at| is_measure(sheet, at)) => 0,
            [exam] if sheet.is_unique(student) && self.has_lists(exam) => sheet.height(),
            [_] if sheet.is_unique(student) => 0,
            // In a few rows, no exam need come twice.
            [exam] if sheet.is_unique(exam) => usize::from(!sheet.is_numeric(exam)),
            [exam] => sheet.kinds(&[student, exam]),
            // Columns that have no exam in common, and no heading either, more likely hold different things.
            [one, other, ..] if !self.are_twins(one, other) => 1,
            _ => sheet.height(),
        }
    }

    /// Whether a column could hold a part of the student's name, if these hold the exams.
    fn may_be_a_name(&self, column: usize, exams: &[usize]) -> bool {
        let sheet = self.sheet;
        // An exam has one room. But a few repeats show nothing, since two students may share a first name.
        let goes_with = |&exam: &usize| {
            self.are_twins(column, exam)
                || exams.len() == 1
                    && 2 * sheet.values(exam).len() <= sheet.height()
                    && sheet.determines(exam, column)
        };
        column < sheet.header.len()
            && !exams.contains(&column)
            && !sheet.values(column).is_empty()
            && !sheet
                .values(column)
                .iter()
                .any(|cell| cell.contains(|it: char| it.is_ascii_digit()))
            && !exams.iter().any(goes_with)
    }

    /// A column and those beside it, if they tell apart students whom it would merge, as first names do beside surnames.
    fn full_name(&self, column: usize, exams: &[usize]) -> Option<Vec<usize>> {
        let sheet = self.sheet;
        let has_one_row = exams.len() > 1 || exams.iter().any(|&at| self.has_lists(at));
        let is_part = |at: &usize| self.may_be_a_name(*at, exams);
        let before = (column.saturating_sub(2)..column).rev().take_while(is_part);
        let mut name = vec![column];
        for at in (column + 1..column + 3).take_while(is_part).chain(before) {
            let more = sheet.kinds(&[&name[..], &[at]].concat());
            if more > sheet.kinds(&name) && (has_one_row || more < sheet.height()) {
                name.push(at);
            }
        }
        name.sort_unstable();
        Some(name).filter(|name| name.len() > 1 && is_part(&column))
    }

    /// The ways to take the student from a column, the likeliest first. Few of the pairs that surnames and first
    /// names could make are met with, and most of those that a name and a term could.
    fn students_at(&self, column: usize, exams: &[usize]) -> Vec<Vec<usize>> {
        let Some(name) = self.full_name(column, exams) else { return vec![vec![column]] };
        let possible =
            name.iter().fold(1_usize, |all, &at| all.saturating_mul(self.sheet.values(at).len()));
        let is_sparse = 4 * self.sheet.kinds(&name) <= possible.saturating_mul(3);
        if is_sparse { vec![name, vec![column]] } else { vec![vec![column], name] }
    }

    /// Two columns that give each row a student of its own, though the first does not, and that student's several exams.
    fn full_name_for_each_row(&self) -> Option<(Vec<usize>, Vec<usize>)> {
        let sheet = self.sheet;
        sheet.filled_columns().windows(2).find_map(|name| {
            if sheet.is_unique(name[0]) || sheet.kinds(name) < sheet.height() {
                return None;
            }
            let are_several = |exams: &Vec<usize>| match exams[..] {
                [one, other, ..] => self.are_twins(one, other),
                _ => self.has_lists(exams[0]),
            };
            let exams = self.exams_for(name).into_iter().find(are_several)?;
            name.iter().all(|&at| self.may_be_a_name(at, &exams)).then(|| (name.to_vec(), exams))
        })
    }

    fn has_lists(&self, column: usize) -> bool {
        self.sheet.values(column).iter().any(|cell| cell.contains([',', ';', '|']))
    }

    pub(super) fn ask_for_student(&self, exams: Option<&[usize]>, has_ticks: bool) -> PuzzleError {
        let sheet = self.sheet;
        let mut students = self.others(exams.unwrap_or_default());
        students.retain(|&at| !(has_ticks && self.is_ticks(at)));
        if students.iter().any(|&at| sheet.values(at).len() > 1) && students.len() > 2 {
            students.retain(|&at| sheet.values(at).len() > 1);
        }
        let label = |student: &[usize]| {
            student.iter().map(|&at| sheet.label(at)).collect::<Vec<_>>().join(" + ")
        };
        let reply = |label, student: &[usize]| {
            Reply::new(label).stating(format!("{STUDENT_SETTING}: {}", sheet.listed(student)))
        };
        if exams.is_some() || has_ticks {
            students.sort_by_key(|&at| sheet.is_unique(at) != has_ticks);
            // Beside ticks, every other column must be the student's.
            let mut unticked = sheet.filled_columns();
            unticked.retain(|&at| !self.is_ticks(at));
            let ways: Vec<_> = match exams {
                Some(exams) => {
                    students.iter().flat_map(|&at| self.students_at(at, exams)).collect()
                }
                None => [unticked]
                    .into_iter()
                    .filter(|it| it.len() > 1)
                    .chain(students.iter().map(|&at| vec![at]))
                    .collect(),
            };
            let refusal = self
                .ask("student", once_each(ways).iter().map(|it| reply(label(it), it)).collect());
            // Ticks look the same on their side.
            return match refusal.question().filter(|_| exams.is_none()) {
                Some(question) => question.clone().refusal(format!(
                    "{refusal}. If each row is an exam, first swap the rows and columns"
                )),
                None => refusal,
            };
        }

        let mut pairs = Vec::new();
        for &at in &students {
            let ways = self.exams_for(&[at]).into_iter();
            pairs.extend(ways.map(|exams| (self.fit(at, &exams), at, exams)));
        }
        pairs.sort_by_key(|&(fit, at, _)| Reverse((fit, sheet.values(at).len())));
        let best = pairs.first().map_or(0, |&(fit, ..)| fit);
        let likely =
            pairs.partition_point(|&(fit, ..)| 10 * fit >= 9 * best).min(MOST_PAIRS_OFFERED);
        let mut unlikely = pairs.split_off(likely);
        pairs.sort_by_key(|&(_, at, _)| at);
        // Any other column may still be the student, with the exams that suit it best.
        unlikely.retain(|&(_, at, _)| !is_measure(sheet, at));
        for pair in unlikely {
            if pairs.iter().all(|&(_, at, _)| at != pair.1) {
                pairs.push(pair);
            }
        }
        let is_plain = matches!(&pairs[..], [(_, one, its), (_, other, others)] if *its == [*other] && *others == [*one]);
        let mut ways = Vec::from_iter(self.full_name_for_each_row());
        for (_, at, exams) in &pairs {
            ways.extend(
                self.students_at(*at, exams).into_iter().map(|student| (student, exams.clone())),
            );
        }
        let replies = once_each(ways).into_iter().map(|(student, exams)| {
            let label = match is_plain && student.len() == 1 {
                true => label(&student),
                false => format!("{}, with the exams in {}", label(&student), self.labels(&exams)),
            };
            self.with_exams(reply(label, &student), &exams)
        });
        self.ask("student", replies.collect())
    }

    /// The message for a program gives the first answer as its example.
    fn ask(&self, who: &str, answers: Vec<Reply>) -> PuzzleError {
        let lines = answers.iter().take(1).flat_map(|reply| &reply.additions);
        let lines: Vec<_> = lines.map(|(_, line)| format!("'{}'", line.trim())).collect();
        let advice = match &lines[..] {
            [] => "Head the table 'student,exam'".into(),
            [line] => format!("Add a line such as {line}"),
            _ => format!("Add lines such as {}", lines.join(" and ")),
        };
        Question { answers, ..question_about(format!("Which column is the {who}?"), self.lines) }
            .refusal(format!("The table does not show which column is the {who}. {advice}"))
            .at("Line", self.lines[0].number)
    }
}

fn once_each<T: PartialEq>(all: Vec<T>) -> Vec<T> {
    let mut kept = Vec::new();
    for one in all {
        if !kept.contains(&one) {
            kept.push(one);
        }
    }
    kept
}

/// Adds the first answers to the `other` refusal, which takes the first line for a row.
pub fn or_without_header(refusal: PuzzleError, other: Option<PuzzleError>) -> PuzzleError {
    let Some(mut question) = refusal.question().cloned() else { return refusal };
    // A bare "Ana" would be chosen for Ana's column, and her row then lost as its header.
    for reply in question.answers.iter_mut().filter(|reply| !reply.label.contains(',')) {
        let columns = if reply.label.contains(" + ") { "columns" } else { "column" };
        reply.label = format!("The {columns} headed {}", reply.label);
    }
    let others = other.iter().filter_map(PuzzleError::question).flat_map(|it| &it.answers);
    question.answers.extend(others.take(2).map(|reply| {
        Reply { label: format!("No header: {}", reply.label), ..reply.clone() }
            .stating("header: no")
    }));
    question.refusal(refusal.to_string())
}

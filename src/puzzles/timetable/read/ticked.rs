//! A table with a column for each exam, and ticks in its cells. A tick may be any word or sign, so it is known
//! by its shape: the same one or two values fill all the columns.

use std::collections::BTreeMap;

use super::columns::{Chooser, Columns, Exams, letters};
use super::tick::{CHECKS, CROSSES, Ticks, tick};
use crate::PuzzleError;
use crate::error::{quoted, refuse};
use crate::text::fields::{bare, filled};
use crate::text::script::folded;
use crate::text::{AS_WRITTEN, Line, Name, Reply, is_one_of, question_about};

pub const TICK_SETTING: &str = "sits if";
const MOST_MARKS: usize = 3;

impl Chooser<'_> {
    /// Settles which cells are ticks, and finds ticks in columns that were chosen as naming exams.
    pub fn with_ticks(
        &self,
        chosen: Columns,
        setting: Option<&Line>,
        trusts_names: bool,
    ) -> Result<Columns, PuzzleError> {
        let (sheet, student) = (self.sheet, chosen.student.clone());
        let (columns, are_sure) = match &chosen.exams {
            Exams::Ticked(_) => {
                let is_exam = |at: &usize| !student.contains(at) && !sheet.header[*at].is_empty();
                ((0..sheet.header.len()).filter(is_exam).collect(), true)
            }
            Exams::Named(columns, _) => (columns.clone(), false),
            Exams::Joined(_) => return Ok(chosen),
        };
        let cells = columns.iter().flat_map(|&at| sheet.values(at));
        let marks: BTreeMap<String, &str> = cells
            .filter(|cell| !Name::means_nothing(cell))
            .map(|cell| (folded(cell), cell.as_str()))
            .collect();
        let marks: Vec<&str> = marks.into_values().collect();
        if !are_sure && setting.is_none() && (trusts_names || !self.are_ticks(&columns, &marks)) {
            return Ok(chosen);
        }
        if columns.iter().any(|&at| sheet.header[at].is_empty()) {
            refuse!(
                "Line {}: The cells look like ticks, so each column needs its exam's name above it",
                self.lines[0].number
            );
        }
        let is_check = |mark: &str| is_one_of(mark.trim_end_matches('\u{fe0f}'), CHECKS);
        let own = match (setting, &marks[..]) {
            (Some(setting), _) => {
                let own: Vec<_> =
                    filled(&setting.text, &[',']).into_iter().map(|it| folded(&bare(it))).collect();
                if !marks.iter().any(|mark| own.contains(&folded(mark))) {
                    refuse!(
                        "Line {}: No exam's column has {}",
                        setting.number,
                        quoted(&setting.text)
                    );
                }
                Some(own)
            }
            // Alone, a cross is a tick. Beside a check mark, an x may be a cross.
            (_, &[only]) if is_one_of(only.trim_end_matches('\u{fe0f}'), CROSSES) => {
                Some(vec![folded(only)])
            }
            (_, &["x" | "X", other]) if is_check(other) && !trusts_names => {
                return Err(self.ask_for_tick(&marks, are_sure));
            }
            _ if are_sure || marks.iter().all(|mark| tick(mark).is_some()) => None,
            _ => {
                match marks.iter().filter(|mark| tick(mark) != Some(false)).collect::<Vec<_>>()[..]
                {
                    [only] if marks.len() < MOST_MARKS => Some(vec![folded(only)]),
                    _ => return Err(self.ask_for_tick(&marks, are_sure)),
                }
            }
        };
        Ok(Columns { student, exams: Exams::Ticked(Ticks { columns, own }) })
    }

    /// Nobody sits an exam twice. And columns that name exams have headers that are alike, as `Exam 1` and `Exam 2` are.
    fn are_ticks(&self, columns: &[usize], marks: &[&str]) -> bool {
        let sheet = self.sheet;
        if columns.len() < 2 || marks.len() > MOST_MARKS {
            return false;
        }
        let repeats = sheet.rows_with_a_repeat(columns, |cell| !Name::means_nothing(cell));
        let stem = |at: usize| letters(&sheet.header[at]);
        match marks.len() {
            0 => false,
            MOST_MARKS => 2 * repeats > sheet.height(),
            _ => {
                repeats > 0 || stem(columns[0]) != stem(columns[1]) && self.headed_exams().is_none()
            }
        }
    }

    fn ask_for_tick(&self, marks: &[&str], are_sure: bool) -> PuzzleError {
        let stating = |marks: &[&str]| {
            let field = |mark: &&str| {
                if mark.contains(',') { format!("\"{mark}\"") } else { mark.to_string() }
            };
            format!("{TICK_SETTING}: {}", marks.iter().map(field).collect::<Vec<_>>().join(", "))
        };
        // Backwards, ✓, oui, sí, vrai and 是 each come before their opposite.
        let marks: &[&str] = &marks.iter().rev().copied().collect::<Vec<_>>();
        let question = question_about("Which means that the student sits the exam?", self.lines);
        let question = marks
            .iter()
            .fold(question, |it, mark| it.or(Reply::new(*mark).stating(stating(&[mark]))));
        let last = match are_sure {
            true => Reply::new("Both").stating(stating(marks)),
            false => Reply::new("None, they are the names of exams").stating(AS_WRITTEN),
        };
        let shown: Vec<_> = marks.iter().map(|mark| quoted(mark)).collect();
        question.or(last).refusal(format!(
            "Line {}: The cells look like ticks, but do not show whether {} means that the student sits the exam. Say which in a line that starts '{TICK_SETTING}:'",
            self.lines[0].number,
            shown.join(" or ")
        ))
    }
}

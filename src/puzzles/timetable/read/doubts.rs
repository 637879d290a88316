//! Any heading that is not known is a student, and any item is an exam. So a slip would make a different
//! timetable without a word. These checks refuse the lines that are more likely to be slips.

use std::collections::BTreeSet;

use super::entry::{Entry, Heading};
use crate::PuzzleError;
use crate::error::{quoted, refuse};
use crate::text::{Name, Names, is_number, is_one_of, words_of};

const SETTINGS: &str = "slots slot rooms room halls venues exam exams name students capacity timetable title note date \
    conflicts clashes not only cannot must";
pub const DAYS: &str = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday \
    Mon Tue Tues Wed Thu Thur Thurs Fri Sat Sun";

/// The slots of a `slots:` line. With no commas, `Mon Tue` is two and `Mon am` is one.
pub fn slot_names(entry: &Entry) -> Result<Vec<String>, PuzzleError> {
    let names = || entry.items.iter().map(|name| name.text.clone()).collect();
    let ([only], false) = (&entry.items[..], entry.is_delimited) else { return Ok(names()) };
    let is_day = |word: &str| is_one_of(word, DAYS);
    let words: Vec<&str> = only.text.split(' ').collect();
    match words[..] {
        [_, _, ..]
            if words.iter().all(|word| is_day(word))
                || words.iter().all(|word| is_number(word)) =>
        {
            Ok(words.into_iter().map(String::from).collect())
        }
        [word]
            if !word.contains(['-', '/', '.']) && !is_one_of(word, "two three four five six") =>
        {
            Ok(names())
        }
        [day, _] if is_day(day) => Ok(names()),
        _ => refuse!(
            "{} may be several slots. List them with commas, say how many, or put one slot's name in quotes",
            quoted(&only.text)
        ),
    }
}

/// Looks over the students' lines, once all the names are known.
pub fn check_students(
    entries: &[Entry],
    exams: &Names,
    periods: &Names,
) -> Result<(), PuzzleError> {
    let of = |heading| entries.iter().filter(move |entry| entry.heading == heading);
    let is_closed = of(Heading::Exams).next().is_some();
    let lists = || of(Heading::Student).chain(of(Heading::Exams));
    let delimited = lists().filter(|entry| entry.is_delimited).flat_map(|entry| &entry.items);
    let delimited: BTreeSet<_> = delimited.filter_map(|name| exams.find(&name.text)).collect();
    let numbers = exams.list.iter().filter(|exam| is_number(exam)).count();
    let is_odd = |exam| {
        !is_closed
            && numbers < exams.list.len()
            && !delimited.contains(&exams.find(exam).unwrap_or(0))
    };

    for entry in lists() {
        let check = || {
            let has_count = entry.count().is_some() && is_odd(&entry.items[0].text);
            if !entry.is_row {
                check_heading(entry, exams, has_count)?;
            }
            for name in entry.items.iter().filter(|name| !name.is_quoted) {
                let is_whole = exams.find(&name.text).is_some_and(|exam| delimited.contains(&exam));
                let is_word = name.text.len() > 1 && !is_number(&name.text);
                if !is_closed && is_word && periods.find(&name.text).is_some() {
                    refuse!(
                        "{} is a slot, not an exam. To rule a slot out, write 'Maths not in: Monday'",
                        quoted(&name.text)
                    );
                }
                let has_no_commas = delimited.is_empty() && looks_unseparated(&name.text, exams);
                if has_no_commas || !is_closed && may_be_several(name, exams, is_whole) {
                    return Err(several_exams(&name.text));
                }
            }
            Ok(())
        };
        check().map_err(|error| error.at("Line", entry.line))?;
    }
    Ok(())
}

pub fn several_exams(name: &str) -> PuzzleError {
    let advice = "Put commas between them, or put one exam's name in quotes";
    PuzzleError::new(format!("{} may be several exams. {advice}", quoted(name)))
}

fn check_heading(entry: &Entry, exams: &Names, has_count: bool) -> Result<(), PuzzleError> {
    let shown = quoted(&entry.name);
    let starts_with_exam = entry.name.split_once(' ').is_some_and(|(first, rest)| {
        first.len() > 1 && exams.find(first).is_some() && rest.starts_with(char::is_lowercase)
    });
    let is_setting = words_of(&entry.name).any(|word| is_one_of(word, SETTINGS));
    if has_count || starts_with_exam || is_setting && !entry.items.is_empty() {
        refuse!(
            "{shown} is not a heading, and does not look like a student. The headings are 'slots', 'rooms', 'exams' and, say, 'Maths not in'"
        );
    }
    if entry.name.len() > 1 && !is_number(&entry.name) && exams.list.contains(&entry.name) {
        refuse!(
            "{shown} is an exam, not a student. Write each student's exams, as in 'Ana: Maths, Art'"
        );
    }
    Ok(())
}

/// `Maths and Art`, `Maths/Art` or `Maths Art`, where those are exams too.
fn may_be_several(name: &Name, exams: &Names, is_whole: bool) -> bool {
    let is_exam = |part: &str| exams.find(part.trim()).is_some();
    let joined =
        [" and ", " & ", " + ", "/"].iter().find_map(|joiner| name.text.rsplit_once(joiner));
    name.text.starts_with("and ")
        || name.text.contains(',') && name.text.split(',').any(is_exam)
        || joined.is_some_and(|(_, last)| is_exam(last))
        || !is_whole && name.text.contains(' ') && name.text.split(' ').all(is_exam)
}

/// For a text with no separators at all, in which no student would have two exams.
fn looks_unseparated(name: &str, exams: &Names) -> bool {
    const GAPS: [char; 3] = [' ', '/', '-'];
    let shares_a_word = |other: &String| {
        other != name
            && other.split(GAPS).any(|word| word.len() > 1 && name.split(GAPS).any(|it| it == word))
    };
    name.contains(GAPS)
        && (exams.list.iter().any(shares_a_word)
            || exams.list.iter().all(|exam| exam.contains(' ')))
}

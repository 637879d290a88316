//! A line that has a student's form but may be no student: a title, a header, or a setting that is headed in
//! another language, as `créneaux: lundi, mardi` is. Its shape gives it away, and it is asked about.

use std::collections::{BTreeSet, HashMap};

use super::entry::{Entry, Heading};
use super::table::may_be_a_remark;
use crate::PuzzleError;
use crate::text::fields::split_once;
use crate::text::script::{count_with_unit, folded, heads_a_remark, may_be_plural, places_of};
use crate::text::{Line, Name, Reply};

/// The page's own words for the settings, without their accents. Some are surnames too, so they only add to a doubt.
const TRANSLATED: &str = "franjas dias aulas examenes asignaturas materias creneaux jours salles examens matieres \
    时段 考场 考试 科目 课程";
const MOST_SETTINGS: usize = 3;

/// How a student's exams stand to everybody else's.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    /// Nobody else names any of them.
    Apart,
    /// They include all that the others name.
    Covering,
    Usual,
}

pub fn refuse_stranger(entries: &[Entry], lines: &[Line]) -> Result<(), PuzzleError> {
    let Some((entry, standing)) = stranger(entries) else { return Ok(()) };
    let line = &lines[lines.partition_point(|line| line.number < entry.line)];
    let list = split_once(&line.text, ':').map_or("", |(_, list)| list);
    let is_several = entry.items.len() > 1;
    let count = entry.count().or(count_in(entry));
    let rooms = count.or(is_several.then_some(entry.items.len()));
    let meanings = match (standing, rooms) {
        (Standing::Covering, _) => vec![(Heading::Exams, "exams", list.to_owned())],
        (_, Some(rooms)) => vec![
            (Heading::Slots, "slots", count.map_or(list.to_owned(), |it| it.to_string())),
            (Heading::Rooms, "rooms", rooms.to_string()),
        ],
        (_, None) => Vec::new(),
    };
    let mut cause = String::from("This may be a title or a header. If it is, start it with '#'");
    let mut replies = Vec::new();
    for (_, word, value) in meanings.iter().filter(|(heading, ..)| !has(entries, heading)) {
        cause += &format!(". If it gives the {word}, head it '{word}'");
        let reply = Reply::new(format!("No, it gives the {word}"));
        replies.push(reply.stating(format!("{word}: {value}")).passing_over(line.number));
    }
    Err(may_be_a_remark(line, cause, replies, true))
}

/// The number, if the list is only that and a unit.
fn count_in(entry: &Entry) -> Option<usize> {
    let [Name { text, is_quoted: false }] = &entry.items[..] else { return None };
    count_with_unit(text)
}

/// A heading may have more words, as `Nombre de salles` and `考场数` do. `Rui Dias` has a capital.
fn is_translated(heading: &str) -> bool {
    let (whole, words) =
        (folded(heading), heading.split(' ').filter(|it| !it.starts_with(char::is_uppercase)));
    let rest = folded(&words.collect::<Vec<_>>().join(" "));
    TRANSLATED.split(' ').any(|word| whole == word || places_of(word, &rest).next().is_some())
}

fn has(entries: &[Entry], heading: &Heading) -> bool {
    entries.iter().any(|entry| entry.heading == *heading)
}

fn stranger(entries: &[Entry]) -> Option<(&Entry, Standing)> {
    let students: Vec<_> = entries.iter().filter(|it| it.heading == Heading::Student).collect();
    let (standings, have_exams_in_common) = standings(entries, &students);
    let starting_with = |test: fn(char) -> bool| {
        students.iter().filter(|student| student.name.starts_with(test)).count()
    };
    let are_names_capitalised =
        starting_with(char::is_uppercase) > 1 && starting_with(char::is_lowercase) <= MOST_SETTINGS;
    let is_above_table = entries.iter().any(|entry| entry.is_row);
    // Settings come first, and below them every student has an exam in common with another, and fewer than the slots.
    let mut below = standings.iter().skip_while(|&&standing| standing == Standing::Apart);
    let may_hold_the_slots = !has(entries, &Heading::Slots)
        && have_exams_in_common
        && students[1..].iter().all(|it| it.items.len() < students[0].items.len())
        && below.all(|&standing| standing != Standing::Apart);

    let slots = entries.iter().filter(|entry| entry.heading == Heading::Slots);
    let slots: usize = slots.map(|entry| entry.count().unwrap_or(entry.items.len())).sum();
    // A list of all the exams is longer than any student's: by far, or by too much for the slots.
    let is_too_long = |at: usize| {
        let others = students.iter().enumerate().filter(|&(other, _)| other != at);
        let (length, most) =
            (students[at].items.len(), others.map(|(_, it)| it.items.len()).max().unwrap_or(0));
        students.len() > 2
            && most > 1
            && (most <= slots && slots < length
                || at == 0 && length > most + 1 && (may_be_plural(&students[0].name) || slots == 0))
    };

    let is_stranger = |&(at, (entry, standing)): &(usize, (&Entry, Standing))| {
        // "S1" and "A" are labels, which no heading has.
        let is_label = entry.name.contains(|it: char| it.is_ascii_digit()) || entry.name.len() == 1;
        let is_single = entry.items.len() == 1;
        let is_oddly_placed = at == 0
            && standing == Standing::Apart
            && (is_above_table
                || !is_label && (is_single && have_exams_in_common || may_hold_the_slots));
        let is_a_setting = match standing {
            Standing::Apart => {
                students.len() > 1
                    && (count_in(entry).is_some()
                        || is_single && is_translated(&entry.name)
                        || heads_a_remark(&entry.name))
            }
            Standing::Covering => {
                (at == 0 || at + 1 == students.len()) && !is_label && is_too_long(at)
            }
            Standing::Usual => false,
        };
        let is_oddly_named = is_translated(&entry.name)
            || are_names_capitalised && !is_label && entry.name.starts_with(char::is_lowercase);
        let may_be_a_setting = standing != Standing::Usual && students.len() > 1 && !is_single;
        !entry.is_row
            && !entry.items.is_empty()
            && (is_oddly_placed || is_a_setting || is_oddly_named && may_be_a_setting)
    };
    let mut all = students.iter().copied().zip(standings.iter().copied()).enumerate();
    all.find(is_stranger).map(|(_, found)| found)
}

/// Each student's standing, and whether any two have an exam in common.
fn standings(entries: &[Entry], students: &[&Entry]) -> (Vec<Standing>, bool) {
    let lowered = |name: &Name| name.text.to_lowercase();
    let sat: Vec<BTreeSet<_>> =
        students.iter().map(|student| student.items.iter().map(lowered).collect()).collect();
    let mut sitters = HashMap::<&str, usize>::new();
    for exam in sat.iter().flatten() {
        *sitters.entry(exam).or_default() += 1;
    }
    let mut listed = BTreeSet::new();
    for entry in entries {
        match entry.heading {
            Heading::Exams => listed.extend(entry.items.iter().map(lowered)),
            Heading::NotIn => drop(listed.insert(entry.name.to_lowercase())),
            _ => {}
        }
    }
    let is_own = |exam: &String| sitters[exam.as_str()] == 1 && !listed.contains(exam);
    let standing = |exams: &BTreeSet<String>| match exams {
        _ if exams.iter().all(is_own) => Standing::Apart,
        _ if exams.len() == sitters.len() && !has(entries, &Heading::Exams) => Standing::Covering,
        _ => Standing::Usual,
    };
    (sat.iter().map(standing).collect(), sitters.values().any(|&count| count > 1))
}

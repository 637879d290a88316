//! Names that may not be what they seem, in whatever language: two with a word for "and" between them, a
//! count with its unit, or one name in two spellings. With `names: as written`, none is doubted.

use std::collections::BTreeMap;

use super::doubts::{DAYS, several_exams};
use super::entry::{Entry, Heading};
use crate::PuzzleError;
use crate::error::{counted, quoted, refuse};
use crate::text::script::{accent_twins, count_with_unit, is_caseless, joined_by, share_a_word};
use crate::text::{
    AS_WRITTEN, Line, Name, Names, Reply, is_one_of, may_be_a_phrase, question_about, refuse_phrase,
};

/// These are sure. Any other short word joins two names only where the rest of the text shows it.
const JOINERS: [&str; 7] = [" and ", " y ", " et ", "和", " & ", " + ", ";"];

/// What the text has been read as.
pub(super) struct Reading<'a> {
    pub periods: &'a Names,
    pub exams: &'a Names,
    pub students: &'a Names,
    /// Whether an `exams` line has listed them all.
    pub is_closed: bool,
    pub has_clashes: bool,
}

pub(super) fn refuse_any(
    entries: &[Entry],
    lines: &[Line],
    read: &Reading,
) -> Result<(), PuzzleError> {
    let has_clashes = read.has_clashes;
    for entry in entries.iter().filter(|entry| entry.heading == Heading::Slots) {
        check_slots(entry, lines, has_clashes && read.periods.list.len() == 1)?;
    }
    let students: Vec<_> = entries.iter().filter(|it| it.heading == Heading::Student).collect();
    if !read.is_closed {
        let is_phrase =
            |it: &&&Entry| !it.is_row && it.items.len() == 1 && may_be_a_phrase(&it.items);
        let phrases: Vec<_> =
            students.iter().filter(is_phrase).map(|it| (it.line, &it.items[..])).collect();
        refuse_phrase(
            &phrases,
            students.iter().filter(|it| !is_phrase(it)).flat_map(|it| &it.items),
        )?;
        check_joined(&students, read.exams, has_clashes)?;
        check_accents(read.exams, &students, |it, name| it.items.iter().any(|it| it.text == name))?;
    }
    // With a line for each student, two such lines are two people.
    if students.len() > read.students.list.len() || !has_clashes {
        check_accents(read.students, &students, |entry, name| entry.name == name)?;
    }
    Ok(())
}

/// What stands before and after each thing in a name that could mean "and": a short word, or one letter of a
/// script that has no spaces.
fn halves(name: &str) -> impl Iterator<Item = (&str, &str)> {
    name.char_indices().skip(1).filter_map(move |(at, mark)| {
        let (before, rest) = (&name[..at], &name[at + mark.len_utf8()..]);
        let is_short = |word: &str| word.len() <= 3 && word.chars().all(char::is_lowercase);
        let after = match mark {
            ' ' => rest.split_once(' ').filter(|(word, _)| is_short(word))?.1,
            _ => Some(rest).filter(|rest| is_caseless(mark) && !rest.is_empty())?,
        };
        Some((before.trim(), after.trim()))
    })
}

fn sure_halves(name: &str) -> Option<(&str, &str)> {
    joined_by(&JOINERS, name)
}

/// The last of some slots as two, if it is as long as two of the others and has no word for "and" that they have.
fn last_two<'a>(others: &[Name], last: &'a str) -> Option<(&'a str, &'a str)> {
    let length = |name: &str| match name.contains(is_caseless) {
        true => name.chars().count(),
        false => name.split(' ').count(),
    };
    let is_usual = |name: &str| others.iter().any(|other| length(&other.text) == length(name));
    let fits = |&(one, other): &(&str, &str)| {
        let joiner = &last[one.len()..last.len() - other.len()];
        is_usual(one) && is_usual(other) && others.iter().all(|it| !it.text.contains(joiner))
    };
    let by_shape = || halves(last).find(fits);
    let by_word =
        sure_halves(last).filter(|_| others.iter().all(|it| sure_halves(&it.text).is_none()));
    by_word.or_else(|| by_shape().filter(|_| !is_usual(last))).filter(|_| !others.is_empty())
}

/// One slot `is_too_few` if some student has two exams. Its name may then be a number in words, or a range.
fn check_slots(entry: &Entry, lines: &[Line], is_too_few: bool) -> Result<(), PuzzleError> {
    let Some((Name { text: last, is_quoted: false }, others)) = entry.items.split_last() else {
        return Ok(());
    };
    let listing = |ending: &[&str]| {
        let names = others.iter().map(|it| it.text.as_str()).chain(ending.iter().copied());
        let fields: Vec<_> =
            names.map(|name| format!("\"{}\"", name.replace('"', "\"\""))).collect();
        Some((fields.len(), fields.join(", ")))
    };
    let after_joiner = JOINERS.iter().find_map(|it| last.strip_prefix(it.trim_start()));
    let is_plain = entry.count().is_some()
        || last.len() == 1
        || last.contains(':')
        || last.split(' ').any(|word| is_one_of(word, DAYS))
        || last.contains(' ');
    let meant = match (last_two(others, last), after_joiner, count_with_unit(last)) {
        (Some((one, other)), ..) => listing(&[one, other]),
        (_, Some(name), _) if !others.is_empty() => listing(&[name]),
        (.., Some(count)) if others.is_empty() => Some((count, count.to_string())),
        _ if is_too_few && !is_plain => None,
        _ => return Ok(()),
    };
    let shown = quoted(last);
    let line = &lines[lines.partition_point(|line| line.number < entry.line)..][..1];
    let mut question = question_about(format!("Is {shown} the name of one slot?"), line);
    if let Some((count, slots)) = meant {
        let reply = Reply::new(format!("No, the line gives {}", counted(count, "slot")));
        question = question.or(reply.stating(format!("slots: {slots}")).passing_over(entry.line));
    }
    Err(question.or(Reply::new("Yes, it is one slot").stating(AS_WRITTEN)).refusal(format!(
        "Line {}: {shown} may not be the name of one slot. List the slots with only commas, give only their number, or put one slot's name in quotes",
        entry.line
    )))
}

/// Refuses an exam that may be two. `Art and Design` is one if its halves are no exams, and the first half
/// is let pass too if the name comes twice, or before a comma.
fn check_joined(students: &[&Entry], exams: &Names, has_clashes: bool) -> Result<(), PuzzleError> {
    // For each name that is not in quotes: its first line, and whether it comes only once, at a list's end.
    let mut typed = BTreeMap::<&str, (usize, bool)>::new();
    for entry in students {
        for (at, name) in entry.items.iter().enumerate().filter(|(_, name)| !name.is_quoted) {
            let first = (entry.line, at + 1 == entry.items.len());
            typed.entry(&name.text).and_modify(|(_, is_tail)| *is_tail = false).or_insert(first);
        }
    }
    let is_exam = |name: &str| exams.find(name).is_some();
    let tails = typed.iter().filter(|(_, (_, is_tail))| *is_tail);
    let parts: Vec<&str> =
        tails.filter_map(|(name, _)| sure_halves(name)).flat_map(<[_; 2]>::from).collect();
    let comes_again =
        |half: &str| is_exam(half) || parts.iter().filter(|it| **it == half).count() > 1;
    let is_long = |name: &str| name.chars().count() > 3;
    let may_be_two = |name: &str, is_tail: bool| {
        let by_word = sure_halves(name).is_some_and(|(one, other)| {
            is_exam(other) || is_tail && (comes_again(one) || comes_again(other))
        });
        // If nobody has two exams there is nothing to solve, so less is needed.
        let is_unseparated = || {
            typed.keys().all(|name| sure_halves(name).is_some())
                || is_long(name)
                    && typed.keys().any(|&it| it != name && is_long(it) && share_a_word(name, it))
        };
        by_word
            || halves(name).any(|(one, other)| is_exam(one) && is_exam(other))
            || !has_clashes && is_unseparated()
    };
    let doubted = typed.iter().filter(|&(name, &(_, is_tail))| may_be_two(name, is_tail));
    match doubted.min_by_key(|(_, (line, _))| line) {
        Some((name, &(line, _))) => Err(several_exams(name).at("Line", line)),
        None => Ok(()),
    }
}

fn check_accents(
    names: &Names,
    students: &[&Entry],
    has: fn(&Entry, &str) -> bool,
) -> Result<(), PuzzleError> {
    let Some((first, later)) = accent_twins(names.list.iter().map(String::as_str)).next() else {
        return Ok(());
    };
    let line = students.iter().find(|entry| has(entry, later)).map_or(1, |entry| entry.line);
    refuse!(
        "Line {line}: {} and {} differ only in their accents. Spell them alike, or keep both with the line '{AS_WRITTEN}'",
        quoted(first),
        quoted(later)
    );
}

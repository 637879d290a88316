//! A text to a [`Model`]: its lines, the mistakes in their form, and the declarations.
//!
//! Invariant: the text is only ever read, never run, and every refusal of a line has its line and column.

use std::collections::BTreeSet;

use super::declared::Declared;
use super::draft::Draft;
use super::grammar::{self, At, DEEPEST, Item, Sentence, TOO_DEEP, is_in_a_word};
use super::line::Line;
use super::meaning::whole_number;
use super::{Member, Model, Value};
use crate::PuzzleError;
use crate::error::{quoted, refuse};
use crate::text::script::{folded, is_caseless, joined_by_and, places_of};
use crate::text::{Name, all_lines, is_number, is_one_of, is_rule, words_of};

const MOST_VARIABLES: usize = 200;
const MOST_VALUES: usize = 128;
/// How words begin, in the page's languages: those that head a part of the text, and those of the commonest rule in words.
const HEADINGS: &str = "variable domain constraint rule clue domini restriccion regla pista contrainte regle indice \
    变量 值域 约束 条件 规则";
const DIFFERENT: &str = "differ diferent distinct distint 不同 不相同";

pub(super) fn read(text: &str) -> Result<Model, PuzzleError> {
    let lines = all_lines(text)?;
    let (mut declared, mut rules, mut titles) = (Declared::default(), Vec::new(), Vec::new());
    for line in (1..).zip(&lines).filter_map(|(number, text)| said(number, text)) {
        if declared.names.is_empty() && is_title(line.text) {
            titles.push(line);
            continue;
        }
        if line.text.strip_suffix(':').is_some_and(is_title) {
            // `Either:` and `Not:` would change what the next lines mean.
            if has_stem(line.text, HEADINGS) {
                continue;
            }
            return Err(line.fault(
                0,
                "Each line is a rule of its own. If this is only a heading, put # before it",
            ));
        }
        if line.text.starts_with("- ") {
            return Err(line.fault(
                0,
                "This '-' could be a bullet or a minus. Take it out, or the space after it",
            ));
        }
        for sentence in grammar::line(line.text).map_err(|error| misread(line, &error))? {
            match sentence {
                Sentence::Declaration { names, items, end } => {
                    declare(&mut declared, line, &names, &items, end)?
                }
                Sentence::Rule { test, from, to } => rules.push((line, test, from..to)),
            }
        }
    }
    if declared.names.is_empty() {
        let place = rules.first().map(|rule| rule.0).or(titles.last().copied());
        let message = "There are no variables. Declare some, as in A, B in 1..3";
        return Err(place.map_or_else(|| PuzzleError::new(message), |line| line.fault(0, message)));
    }
    if let Some(line) = titles.iter().find(|line| is_rule_in_words(line.text, &declared)) {
        return Err(line.fault(0, "This is no rule. If it is a title, put # before it"));
    }
    let mut draft = Draft::new(declared);
    for (line, test, bytes) in rules {
        draft.add(line, &test, bytes)?;
    }
    Ok(draft.into_model())
}

/// Nothing, for a comment, a ruled line or an empty row.
fn said(number: usize, whole: &str) -> Option<Line<'_>> {
    let text = &whole[..whole.find('#').unwrap_or(whole.len())];
    // In `A == B // 2` those slashes start no comment.
    let divides =
        |&at: &usize| grammar::line(format!("{}*{}", &text[..at], &text[at + 2..]).trim()).is_ok();
    let text = text[..text.find("//").filter(|at| !divides(at)).unwrap_or(text.len())]
        .trim_end_matches([' ', '\t', ',', ';', '。']);
    let numbered = text.trim_start().trim_start_matches(|it: char| it.is_ascii_digit());
    let after_number = numbered.strip_prefix(". ").or_else(|| numbered.strip_prefix(") "));
    let item =
        after_number.unwrap_or(text).trim_start_matches([' ', '\t', '•', '◦', '▪', '‣', '●', '*']);
    let indent = text.chars().count() - item.chars().count();
    (!item.is_empty() && !is_rule(whole)).then_some(Line { number, text: item, indent })
}

fn has_stem(text: &str, stems: &str) -> bool {
    let starts =
        |word: &str, stem: &str| word.starts_with(stem) || !stem.is_ascii() && word.contains(stem);
    words_of(&folded(text)).any(|word| stems.split(' ').any(|stem| starts(word, stem)))
}

/// Words with no sign that a rule or a declaration has.
fn is_title(text: &str) -> bool {
    let lists_values =
        text.contains("..") || text.split_once(':').is_some_and(|(_, after)| after.contains(','));
    text.chars().all(|it| is_in_a_word(it) || " \t,.:'-–".contains(it))
        && !lists_values
        && grammar::declares(text).is_err()
}

/// A rule in words must not pass for a title. It names two things, or says something of the one that it
/// starts with. `A puzzle` names a variable only by chance.
fn is_rule_in_words(text: &str, declared: &Declared) -> bool {
    let values = declared.values.iter().filter(|value| matches!(value, Value::Name(_)));
    let mut names: Vec<String> =
        values.map(Value::to_string).chain(declared.names.iter().cloned()).collect();
    // Where no spaces part the words, one name may lie inside another.
    names.sort_by_key(|name| std::cmp::Reverse(name.len()));
    let (mut rest, mut mentions) = (text.to_owned(), 0);
    for name in &names {
        let places: Vec<usize> = places_of(name, &rest).collect();
        mentions += places.len();
        for at in places.into_iter().rev() {
            rest.replace_range(at..at + name.len(), " ");
        }
    }
    let starts = |name: &String| places_of(name, text).next() == Some(0);
    let said = rest.trim_matches([' ', '.']);
    let says_something = said.starts_with(is_caseless)
        || said.split(' ').next().is_some_and(|verb| is_one_of(verb, "is must es est"))
        || said.rsplit(' ').next().is_some_and(is_number);
    mentions > 1 || has_stem(text, DIFFERENT) || says_something && declared.names.iter().any(starts)
}

/// Says what is wrong with a line's form.
fn misread(line: Line, error: &peg::error::ParseError<peg::str::LineCol>) -> PuzzleError {
    let at = error.location.offset;
    let (before, rest) = line.text.split_at(at);
    let expects = |token: &str| error.expected.tokens().any(|expected| expected == token);
    let word = &rest[..rest.find(|it| !is_in_a_word(it)).unwrap_or(rest.len())];
    let found = if word.is_empty() { rest.chars().take(1).collect() } else { word.to_owned() };
    let wanted = ["a number or a name", "')'", "'|'", "'}'", "']'", "'then'"]
        .into_iter()
        .find(|token| expects(token));
    let follows_a_digit = before.ends_with(|it: char| it.is_ascii_digit());
    let is_in_a_domain = grammar::declares(line.text).is_ok();
    let advice = match found.as_str() {
        _ if expects(TOO_DEEP) => {
            return line
                .fault(at, format!("This is nested more than {DEEPEST} deep, which is the limit"));
        }
        "" => {
            return line.fault(
                at,
                format!("The line ends where {} should come", wanted.unwrap_or("more")),
            );
        }
        "/" | "÷" => {
            "There is no division: multiply the other side instead. A comment starts with #"
        }
        "^" => "There are no powers: multiply instead",
        _ if before.ends_with('.') && rest.starts_with(|it: char| it.is_ascii_digit()) => {
            "Only whole numbers are taken"
        }
        _ if is_in_a_domain => {
            "Write a range as 1..9, and put commas between other values. Put a name of several words in quotes, and # before a title"
        }
        "{" | "[" | ":" => "Declare variables as A, B in 1, 2, 3. Put # before a remark",
        _ if follows_a_digit && (!word.is_empty() || found == "(") => "To multiply, write *",
        _ if wanted.is_some() => &format!("Expected {}", wanted.unwrap_or_default()),
        _ => {
            "A line declares variables, as A, B in 1..3 does, or is a rule, as A < B is. Put # before a remark"
        }
    };
    line.fault(at, format!("Unexpected {}. {advice}", quoted(&found)))
}

type Range<'a> = (At<Item<'a>>, Option<At<Item<'a>>>);

fn declare(
    declared: &mut Declared,
    line: Line,
    names: &[At<&str>],
    items: &[Range],
    end: usize,
) -> Result<(), PuzzleError> {
    doubt(declared, line, items)?;
    let last_value = items.last().and_then(|(At(at, item), _)| match item {
        Item::Name(name) if line.text[*at..].starts_with(name) => Some((*at, *name)),
        _ => None,
    });
    let is_two =
        |name: &str| joined_by_and(name).is_some_and(|(one, other)| one.len() == other.len());
    let mut lasts = names.last().map(|&At(at, name)| (at, name)).into_iter().chain(last_value);
    if let Some((at, name)) = lasts.find(|(_, name)| is_two(name)) {
        return Err(
            line.fault(at, format!("{} may be two names. Put a comma between them", quoted(name)))
        );
    }
    let domain = domain(declared, line, items)?;
    if domain.is_empty() {
        let message = format!(
            "The domain of {} is empty. Give it values, such as 1..3 or red, green",
            names[0].1
        );
        return Err(line.fault(end, message));
    }
    for &At(at, name) in names {
        Name::quoted(name).map_err(|error| line.fault(at, error.to_string()))?;
        if declared.has(name) {
            return Err(
                line.fault(at, format!("{} is a variable or a value already. To narrow a domain, write a rule such as A == 1 or A == 2", quoted(name)))
            );
        }
        if declared.names.len() == MOST_VARIABLES {
            return Err(line.fault(
                at,
                format!("There are more than {MOST_VARIABLES} variables, which is the limit"),
            ));
        }
        declared.add_variable(name, domain.clone());
    }
    Ok(())
}

/// Refuses a domain that people write with another meaning too.
fn doubt(declared: &Declared, line: Line, items: &[Range]) -> Result<(), PuzzleError> {
    let before = |at: usize| line.text[..at].trim_end();
    let is_next = |one: &str, other: &str| {
        one.parse::<i128>().ok().map(|it| it.saturating_add(1)) == other.parse().ok()
    };
    match items {
        [(At(at, Item::Name(name)), None)]
            if declared.spelling(name).is_none()
                && !before(*at).ends_with(['{', '['])
                && line.text[*at..].starts_with(name) =>
        {
            return Err(line.fault(*at, format!("List the values, as in 1..9 or red, green. If {} is the only one, put it in quotes", quoted(name))));
        }
        [(At(at, Item::Number(one)), None), (At(_, Item::Number(other)), None)]
            if before(*at).ends_with('[') && !is_next(one, other) =>
        {
            return Err(line.fault(*at, format!("This could be a range or two values. Write {one}..{other}, or leave the brackets out")));
        }
        _ => {}
    }
    for pair in items.windows(2) {
        if let [(At(_, Item::Number(one)), None), (At(at, Item::Number(other)), Some(At(end, _)))] =
            pair
            && line.text[*at..*end].contains(',')
            && !is_next(one, other)
        {
            return Err(line.fault(
                *at,
                "A range goes up by 1. List the values, or add a rule such as A % 2 == 0",
            ));
        }
    }
    Ok(())
}

fn domain(
    declared: &mut Declared,
    line: Line,
    items: &[Range],
) -> Result<Vec<Member>, PuzzleError> {
    let earlier = declared.values.len();
    let (mut members, mut seen) = (Vec::new(), BTreeSet::new());
    for (At(at, first), last) in items {
        let fault = |message: String| line.fault(*at, message);
        let values = values_in(first, last.as_ref().map(|it| &it.1))
            .map_err(|error| fault(error.to_string()))?;
        for value in values {
            let value = declared.as_first_written(value, earlier);
            let is_name = matches!(value, Value::Name(_));
            if is_name != matches!(items[0].0.1, Item::Name(_)) {
                return Err(fault("A domain has numbers or names, and not both".into()));
            }
            if is_name && declared.variable(&value.to_string()).is_some() {
                return Err(fault(format!(
                    "{} is a variable, so it cannot be a value",
                    quoted(&value.to_string())
                )));
            }
            if !seen.insert(value.clone()) {
                return Err(fault(format!("The domain has {value} twice")));
            }
            if members.len() == MOST_VALUES {
                return Err(fault(format!(
                    "The domain has more than {MOST_VALUES} values, which is the limit"
                )));
            }
            members.push(declared.member(value));
        }
    }
    Ok(members)
}

/// One value, or a range. Of a long range it gives just enough to be refused.
fn values_in(first: &Item, last: Option<&Item>) -> Result<Vec<Value>, PuzzleError> {
    match (first, last) {
        (Item::Name(name), None) => Ok(vec![Value::Name(Name::quoted(name)?.text)]),
        (Item::Number(number), None) => Ok(vec![Value::Number(whole_number(number)?)]),
        (Item::Number(first), Some(Item::Number(last))) => {
            let (first, last) = (whole_number(first)?, whole_number(last)?);
            if first > last {
                refuse!("The range {first}..{last} is empty. Put the lesser number first");
            }
            Ok((first..=last).take(MOST_VALUES + 1).map(Value::Number).collect())
        }
        _ => refuse!("A range runs from one number to another, so list names one by one"),
    }
}

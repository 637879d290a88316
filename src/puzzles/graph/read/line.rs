//! One line of a list: `A: B, C`, `A -- B`, `A,B`, `A B` or `A-B`, or several edges in a row.

use std::ops::Range;

use super::code;
use super::data::{self, VERTICES};
use super::draft::{Draft, Form, Way};
use super::tokens::{Scanner, Token};
use super::value::Value;
use super::weights::check_weight;
use super::words::{is_letter, is_wordy};
use crate::PuzzleError;
use crate::error::{quoted, refuse};
use crate::text::fields::{SEPARATORS, delimiter, filled, filled_cells, masked, split, split_once};
use crate::text::{Name, is_number, is_one_of};

const LINKS: &str = "-- --- -> --> <- <-- <-> <--> => <=> – –> <– <–>";
const BRACKETS: [char; 3] = ['[', '(', '{'];

pub fn read(text: &str, number: usize, draft: &mut Draft) -> Result<(), PuzzleError> {
    Reader { number, draft }.line(text.trim().trim_end_matches(';'))
}

/// Chinese writes a dash twice, as in `北京——天津`. Outside quotes, any such run becomes one dash.
pub fn shorten_dashes(text: &mut String) {
    if !text.contains('–') {
        return;
    }
    let mask = masked(text);
    let is_repeat = |at: usize| {
        let (before, rest) = (&mask.as_bytes()[..at], &mask.as_bytes()[at..]);
        before.ends_with("–".as_bytes()) && rest.starts_with("–".as_bytes())
    };
    *text = text.char_indices().filter(|&(at, _)| !is_repeat(at)).map(|(_, it)| it).collect();
}

/// Where the links are: arrows, dashes, and hyphens with a space on each side.
fn links(text: &str) -> Vec<Range<usize>> {
    let (mask, mut links, mut end) = (masked(text), Vec::new(), 0);
    let is_part = |mark: char| matches!(mark, '<' | '-' | '>' | '=' | '–');
    while let Some(start) = mask[end..].find(is_part).map(|at| end + at) {
        end = mask[start..].find(|mark| !is_part(mark)).map_or(mask.len(), |at| start + at);
        let is_spaced =
            mask[..start].ends_with([' ', '\t']) && mask[end..].starts_with([' ', '\t']);
        if is_one_of(&mask[start..end], LINKS) || &mask[start..end] == "-" && is_spaced {
            links.push(start..end);
        }
    }
    links
}

/// Which way a link leads.
fn way(link: &str) -> Way {
    match (link.starts_with('<'), link.ends_with('>')) {
        (false, true) => Way::Out,
        (true, false) => Way::In,
        _ => Way::Both,
    }
}

pub fn has_link(text: &str) -> bool {
    !links(text).is_empty()
}

/// Whether the line is edges by its look alone, as `A -- B` and `A-B, B-C, C-D` are.
pub fn shows_edges(text: &str) -> bool {
    has_link(text) || are_pairs(&filled(text, &SEPARATORS)).unwrap_or(false)
}

/// What stands before, between and after the links.
pub fn linked_parts(text: &str) -> Vec<&str> {
    parts_between(text, &links(text))
}

fn parts_between<'a>(text: &'a str, links: &[Range<usize>]) -> Vec<&'a str> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for link in links {
        parts.push(text[start..link.start].trim());
        start = link.end;
    }
    parts.push(text[start..].trim());
    parts
}

fn names(fields: &[&str]) -> Result<Vec<Name>, PuzzleError> {
    fields.iter().map(|field| Name::read(field)).collect()
}

/// The name before a colon or a link. A comma there makes a list, except in the likes of `Washington, DC`.
fn centre_name(field: &str) -> Result<Name, PuzzleError> {
    let is_code = |state: &str| state.len() == 2 && state.bytes().all(|it| it.is_ascii_uppercase());
    let parts = field.contains(',').then(|| field.split_once(", ")).flatten();
    match parts.filter(|&(city, state)| is_wordy(city) && is_code(state)) {
        Some((city, _)) => Name::read(city).and(Name::quoted(field)),
        None => Name::read(field),
    }
}

/// The items of a list, and whether only spaces separate them.
fn items(list: &str) -> (Vec<&str>, bool) {
    let is_spaced = !masked(list).contains(SEPARATORS);
    let mut items = filled(list, if is_spaced { &[' '] } else { &SEPARATORS });
    items.retain(|item| !Name::means_nothing(item));
    let is_spaced = is_spaced && items.len() > 1;
    (items, is_spaced)
}

/// An edge without the `(4)`, `[weight=4]` or `{'weight': 4}` after it.
fn without_attributes(text: &str) -> Result<&str, PuzzleError> {
    let Some(at) = text.ends_with([']', ')', '}']).then(|| masked(text).rfind(BRACKETS)).flatten()
    else {
        return Ok(text);
    };
    let (edge, inside) = (text[..at].trim_end(), &text[at + 1..text.len() - 1]);
    let has_both_ends =
        !linked_parts(edge).contains(&"") && (has_link(edge) || edge.contains([' ', ',', '-']));
    if has_both_ends && (inside.is_empty() || is_number(inside) || inside.contains(['=', ':'])) {
        check_weight(inside)?;
        return Ok(edge);
    }
    Ok(text)
}

struct Reader<'a> {
    number: usize,
    draft: &'a mut Draft,
}

impl Reader<'_> {
    fn add(&mut self, form: Form, fields: &[&str]) -> Result<(), PuzzleError> {
        self.draft.add(self.number, form, names(fields)?);
        Ok(())
    }

    fn line(&mut self, text: &str) -> Result<(), PuzzleError> {
        let parts = if text.contains(';') { filled(text, &[';']) } else { Vec::new() };
        if parts.len() > 1 && parts.iter().all(|part| split_once(part, ':').is_some()) {
            return parts.into_iter().try_for_each(|part| self.line(part));
        }
        if !self.draft.trusts_names {
            refuse_time(text)?;
        }
        match split_once(text, ':').filter(|(head, _)| !masked(head).contains(['[', '{'])) {
            None => self.edges(without_attributes(text)?),
            Some((edge, weight))
                if has_link(edge) && is_number(weight) && !edge.contains(" - ") =>
            {
                check_weight(weight).and_then(|()| self.edges(edge))
            }
            Some((head, list)) if is_one_of(head, "edges links") => match list {
                "" => Ok(()),
                _ if list.starts_with(BRACKETS) => {
                    code::literals(code::values(&self.tokens(list)?)?, "edges", self.draft)
                }
                _ if is_number(list) => Ok(()),
                _ => filled(list, &SEPARATORS)
                    .into_iter()
                    .try_for_each(|edge| self.listed_edge(edge)),
            },
            Some((head, list)) if is_one_of(head, VERTICES) => match list {
                _ if list.starts_with(BRACKETS) || is_number(list) => {
                    data::vertices(&self.value(list)?, Form::Listed, self.draft)
                }
                _ => items(list).0.into_iter().try_for_each(|name| self.add(Form::Listed, &[name])),
            },
            Some((head, list)) => self.star(head, list, None),
        }
    }

    fn tokens(&self, text: &str) -> Result<Vec<Token>, PuzzleError> {
        let mut scanner = Scanner::default();
        scanner.scan(text.trim_end_matches(','), self.number)?;
        scanner.finish()
    }

    fn value(&self, text: &str) -> Result<Value, PuzzleError> {
        Value::read(&self.tokens(text)?, self.number)
    }

    /// A vertex and a list, after a colon or a link.
    fn star(&mut self, centre: &str, list: &str, form: Option<Form>) -> Result<(), PuzzleError> {
        // Brackets round small words, as in `(no neighbours)`, make no tuple.
        let is_small = |words: &&str| words.chars().all(|it| it.is_lowercase() || it == ' ');
        let aside = list.strip_prefix(BRACKETS).and_then(|rest| rest.strip_suffix([')', ']']));
        let may_be_remark = form.is_none() && !self.draft.trusts_names;
        let list = aside.filter(|it| may_be_remark && is_small(it)).unwrap_or(list);
        if (list.starts_with(BRACKETS) || list.starts_with("set(")) && !Name::means_nothing(list) {
            return data::star(Name::read(centre)?, &self.value(list)?, self.draft);
        }
        let (others, is_spaced) = match items(list) {
            (_, true) if form.is_some() => (vec![list], false),
            items => items,
        };
        let headed = if is_spaced { Form::HeadedSpaced } else { Form::Headed };
        let mut names = Vec::with_capacity(1 + others.len());
        names.push(centre_name(centre)?);
        for other in others {
            names.push(Name::read(other)?);
        }
        self.draft.add(self.number, form.unwrap_or(headed), names);
        Ok(())
    }

    /// One item of `Edges: A-B, B-C`.
    fn listed_edge(&mut self, edge: &str) -> Result<(), PuzzleError> {
        if !has_link(edge) && !edge.contains([' ', '-']) {
            return Err(not_an_edge(edge));
        }
        self.edges(edge)
    }

    fn edges(&mut self, text: &str) -> Result<(), PuzzleError> {
        let parts = filled(text, &SEPARATORS);
        if parts.len() > 1 && parts.iter().all(|part| has_link(part)) || are_pairs(&parts)? {
            return parts.into_iter().try_for_each(|part| self.edges(part));
        }
        let links = links(text);
        match parts_between(text, &links)[..] {
            [_] => self.row(text),
            // In "Minneapolis–Saint Paul, Duluth" the dash may be part of a name.
            [centre, _] if parts.len() > 1 && text[centre.len()..].starts_with('–') => {
                Err(not_an_edge(text))
            }
            [centre, list] => {
                self.star(centre, list, Some(Form::Linked))?;
                self.draft.point(way(&text[links[0].clone()]));
                Ok(())
            }
            ref path => self.path(Form::Linked, path, text),
        }
    }

    /// A number among names is more likely to be a weight than a stop on the way.
    fn path(&mut self, form: Form, stops: &[&str], text: &str) -> Result<(), PuzzleError> {
        if stops.iter().any(|stop| is_number(stop) != is_number(stops[0])) {
            return Err(not_an_edge(text));
        }
        let mut ways = links(text).into_iter().map(|link| way(&text[link]));
        for edge in stops.windows(2) {
            self.add(form, edge)?;
            self.draft.point(ways.next().unwrap_or(Way::Both));
        }
        Ok(())
    }

    /// Two cells, and perhaps a weight.
    fn row(&mut self, text: &str) -> Result<(), PuzzleError> {
        let is_spaced = delimiter(text).is_none();
        let form = if is_spaced { Form::Spaced } else { Form::Plain };
        match filled_cells(text)[..] {
            [one] if is_spaced && !is_number(one) => self.hyphenated(one),
            [one] => self.add(Form::Plain, &[one]),
            [one, none] if Name::means_nothing(none) => self.add(Form::Plain, &[one]),
            [one, weight] if is_number(weight) && is_short_pair(one, '-') => {
                check_weight(weight).and_then(|()| self.hyphenated(one))
            }
            [one, other] => self.add(form, &[one, other]),
            [one, other, weight] if is_number(weight) => {
                self.draft.add_weighted(self.number, form, names(&[one, other])?, weight);
                Ok(())
            }
            _ => Err(not_an_edge(text)),
        }
    }

    fn hyphenated(&mut self, word: &str) -> Result<(), PuzzleError> {
        match split(word, &['-'])[..] {
            [alone] => self.add(Form::Plain, &[alone]),
            [one, other] => self.add(Form::Hyphenated, &[one, other]),
            // A-B-C is a path, but Stoke-on-Trent is not.
            ref path if path.iter().all(|name| is_letter(name) || is_number(name)) => {
                self.path(Form::Hyphenated, path, word)
            }
            _ => Err(not_an_edge(word)),
        }
    }
}

/// The colon of `9:30` would start a list or a weight. It does so only in a line of numbers that has no other.
fn refuse_time(text: &str) -> Result<(), PuzzleError> {
    let Some(colon) = masked(text).find(':') else { return Ok(()) };
    let (head, list) = (&text[..colon], &text[colon + 1..]);
    let is_apart = |mark: char| !mark.is_alphanumeric();
    let hours = head.rsplit(is_apart).next().unwrap_or_default();
    let minutes = list.split(is_apart).next().unwrap_or_default();
    let is_time = matches!((hours.parse(), minutes.parse()), (Ok(0..=24_u8), Ok(0..60_u8)));
    if is_time && minutes.len() == 2 && (list.contains(':') || text.contains(char::is_alphabetic)) {
        refuse!("'{hours}:{minutes}' may be a time. Put it in quotes, or a space after the colon");
    }
    Ok(())
}

fn is_short_pair(text: &str, mark: char) -> bool {
    text.split_once(mark).is_some_and(|(one, other)| is_letter(one) && is_letter(other))
}

/// Whether the cells are edges, as in `A-B, B-C`, and not names, as in `Guinea-Bissau, Timor-Leste`.
fn are_pairs(cells: &[&str]) -> Result<bool, PuzzleError> {
    for mark in ['-', ' '] {
        if cells.len() < 2 || !cells.iter().all(|cell| cell.contains(mark)) {
            continue;
        }
        let pairs: Vec<Vec<&str>> = cells.iter().map(|cell| split(cell, &[mark])).collect();
        if pairs.iter().any(|pair| pair.len() != 2) {
            continue;
        }
        let are_all = |test: fn(&str) -> bool| pairs.iter().flatten().all(|name| test(name));
        if are_all(is_letter) || pairs.len() > 2 && (mark == '-' || are_all(is_number)) {
            return Ok(true);
        }
        if are_all(is_number) || pairs[0][1] == pairs[1][0] {
            refuse!(
                "{} may be an edge or a name. Write an edge as 'A -- B', or put the name in quotes",
                quoted(cells[0])
            );
        }
    }
    Ok(false)
}

fn not_an_edge(text: &str) -> PuzzleError {
    PuzzleError::new(format!(
        "{} is not an edge. Write two names, such as 'A B', or a vertex and its neighbours, such as 'A: B, C'",
        quoted(text)
    ))
}

//! Where one name ends and the next begins. `A: New York` may list one neighbour or two, and only the
//! rest of the text can tell. What it does not settle is refused.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::draft::{Draft, Entry, Form};
use super::headings;
use super::words::{is_letter, is_wordy};
use crate::PuzzleError;
use crate::error::{quoted, refuse};
use crate::text::script::{is_caseless, joined_by_and, share_a_word};
use crate::text::{Name, distinct, is_conjunction, is_number, is_one_of};

const FIRST_WORDS: &str = "New San Santa Los Las El St. Saint United North South East West \
    Northern Southern Eastern Western";
const PROSE: &str = "is are to with borders connects connected adjacent";
pub const SETTINGS: &str = "colours colors title note description date total";
pub const MARKERS: &str = "edges vertices nodes end eof total";

pub fn settle(draft: &mut Draft) -> Result<(), PuzzleError> {
    remove_weights(draft)?;
    if !draft.trusts_names {
        headings::refuse_any(draft)?;
    }
    if draft.is_explicit() {
        return Ok(());
    }
    let evidence = Evidence::new(draft);
    let mut seen = HashSet::new();
    for entry in &draft.entries {
        let mut check = || {
            evidence.check_split(entry)?;
            if !draft.trusts_names {
                evidence.check_conjunction(entry)?;
                evidence.check_last_name(entry)?;
                evidence.check_hyphen(entry)?;
            }
            evidence.check_numbers(entry)?;
            let mut new = entry.names.iter().filter(|name| seen.insert(&name.text));
            new.try_for_each(|name| evidence.check_name(name, draft.trusts_names))
        };
        check().map_err(|error| error.at("Line", entry.line))?;
    }
    refuse_run_together(draft)
}

/// The first of an entry's names that was cut from a run of text, and what stood between them.
fn cut(entry: &Entry) -> Option<(usize, &'static str)> {
    let (start, mark) = match entry.form {
        Form::Spaced => (0, " "),
        Form::Hyphenated => (0, "-"),
        Form::HeadedSpaced => (1, " "),
        Form::Linked if entry.names.len() > 2 => (1, ", "),
        _ => return None,
    };
    (!entry.names[start..].iter().any(|name| name.is_quoted)).then_some((start, mark))
}

/// The run of text that some of an entry's names were cut from, or else nothing.
fn run(entry: &Entry) -> String {
    let Some((start, mark)) = cut(entry) else { return String::new() };
    entry.names[start..].iter().map(|name| name.text.as_str()).collect::<Vec<_>>().join(mark)
}

/// The names that were not cut from a run, and so are surely whole.
fn whole_names(draft: &Draft) -> BTreeSet<String> {
    let whole = |entry: &Entry| cut(entry).map_or(entry.names.len(), |(start, _)| start);
    let names = draft.entries.iter().flat_map(|entry| &entry.names[..whole(entry)]);
    distinct(names.map(|name| name.text.as_str())).into_iter().map(str::to_lowercase).collect()
}

/// A run that is a whole name elsewhere is that name.
pub fn rejoin_known_names(draft: &mut Draft) {
    if draft.entries.iter().all(|entry| cut(entry).is_none()) {
        return;
    }
    let whole = whole_names(draft);
    for entry in &mut draft.entries {
        if let Some((start, _)) = cut(entry)
            && !whole.is_empty()
            && whole.contains(&run(entry).to_lowercase())
        {
            let text = run(entry);
            entry.names.splice(start.., [Name { text, is_quoted: false }]);
            entry.form = if entry.declares() { Form::Headed } else { Form::Plain };
        }
    }
}

/// The `Birch` of `Birch 4`.
fn before_number(name: &Name) -> Option<&str> {
    let (stem, last) = name.text.rsplit_once(' ')?;
    (is_number(last) && !name.is_quoted).then_some(stem)
}

/// In `Ash -- Birch 4` the number is a weight, if every such edge ends in one and none starts with one.
fn remove_weights(draft: &mut Draft) -> Result<(), PuzzleError> {
    let edges = || draft.entries.iter().filter(|entry| entry.form == Form::Linked);
    let stem = |entry: &Entry| match &entry.names[..] {
        [one, other] if before_number(one).is_none() => before_number(other).map(String::from),
        _ => None,
    };
    let Some(stems) = edges().map(stem).collect::<Option<BTreeSet<String>>>() else {
        return Ok(());
    };
    let is_vertex = draft.mentions().any(|(_, name)| stems.contains(&name.text));
    if is_vertex || stems.iter().all(|stem| is_letter(stem) || is_number(stem)) {
        for entry in draft.entries.iter_mut().filter(|entry| entry.form == Form::Linked) {
            entry.names[1].text = stem(entry).unwrap_or_default();
        }
    } else if let Some(entry) = edges().next().filter(|_| stems.len() > 1) {
        return Err(may_be_weighted(&entry.names[1].text).at("Line", entry.line));
    }
    Ok(())
}

fn may_be_weighted(name: &str) -> PuzzleError {
    let advice = "Leave a weight out, or put the whole name in quotes";
    PuzzleError::new(format!("{} may be a vertex and a weight. {advice}", quoted(name)))
}

/// What the text as a whole shows about its names.
struct Evidence<'a> {
    /// In lower case.
    whole: BTreeSet<String>,
    /// For each name, the different runs that it was cut from.
    runs: HashMap<&'a str, BTreeSet<String>>,
    /// The names that end a run.
    lasts: HashSet<&'a str>,
    /// Whether each name that is declared is in quotes.
    declared: BTreeMap<&'a str, bool>,
    /// Whether some line has more than spaces between its names.
    uses_marks: bool,
    uses_hyphens: bool,
    /// Whether some list of several has no word for "and" before its last.
    lists_without_and: bool,
    /// Whether most lines are lists of neighbours.
    is_mostly_lists: bool,
    /// How often the lists have each name with such a word in it.
    joined: HashMap<&'a str, usize>,
}

impl<'a> Evidence<'a> {
    fn new(draft: &'a Draft) -> Self {
        let (mut runs, mut lasts) = (HashMap::<_, BTreeSet<_>>::new(), HashSet::new());
        for entry in &draft.entries {
            let Some((start, _)) = cut(entry) else { continue };
            let opening = LazyCell::new(|| run(entry).chars().take(100).collect::<String>());
            for name in &entry.names[start..] {
                // Two are enough to show that it stands on its own.
                let runs = runs.entry(name.text.as_str()).or_default();
                runs.extend((runs.len() < 2).then(|| opening.clone()));
            }
            lasts.extend(entry.names.last().map(|name| name.text.as_str()));
        }
        let has_marks = |entry: &Entry| match entry.form {
            Form::Spaced | Form::HeadedSpaced => entry.names[0].text.contains(' '),
            _ => {
                entry.names.len() > 1 + usize::from(entry.declares())
                    || entry.names[0].text.contains(' ')
            }
        };
        let lists = || draft.entries.iter().filter(|entry| entry.declares());
        let mut joined = HashMap::new();
        let with_and =
            lists().flat_map(|entry| &entry.names).filter(|it| joined_by_and(&it.text).is_some());
        with_and.for_each(|name| *joined.entry(name.text.as_str()).or_default() += 1);
        Self {
            lists_without_and: lists().any(
                |it| matches!(&it.names[..], [_, _, .., last] if !joined.contains_key(&*last.text)),
            ),
            is_mostly_lists: 2 * lists().count() > draft.entries.len(),
            joined,
            whole: whole_names(draft),
            runs,
            lasts,
            declared: draft.declared().map(|name| (name.text.as_str(), name.is_quoted)).collect(),
            uses_marks: draft.entries.iter().any(has_marks),
            uses_hyphens: draft.entries.iter().any(|entry| entry.form == Form::Hyphenated),
        }
    }

    fn is_vertex(&self, name: &str) -> bool {
        self.runs.contains_key(name) || self.whole.contains(&name.to_lowercase())
    }

    /// Whether a word of a run is seen apart from that run.
    fn stands_alone(&self, word: &str) -> bool {
        self.whole.contains(&word.to_lowercase())
            || self.runs.get(word).is_some_and(|it| it.len() > 1)
    }

    /// Refuses a run that has been cut into names, if it may well be one name.
    fn check_split(&self, entry: &Entry) -> Result<(), PuzzleError> {
        let Some((start, _)) = cut(entry).filter(|_| entry.form != Form::Hyphenated) else {
            return Ok(());
        };
        let words: Vec<&str> = entry.names[start..].iter().map(|name| name.text.as_str()).collect();
        let is_opener = |word| {
            is_one_of(word, FIRST_WORDS)
                && !self.lasts.contains(word)
                && !self.whole.contains(&word.to_lowercase())
        };
        let starts_a_name = |pair: &[&'_ str]| {
            let pair = pair.join(" ").to_lowercase();
            self.whole.range(pair.clone()..).next().is_some_and(|name| name.starts_with(&pair))
        };
        let has_opener = words.windows(2).any(|pair| {
            is_wordy(pair[1]) && is_opener(pair[0]) && !is_one_of(pair[1], FIRST_WORDS)
        });
        let is_out_of_style = self.uses_marks
            && words.iter().any(|word| is_wordy(word))
            && !words.iter().any(|word| self.stands_alone(word));
        let hides_an_edge =
            entry.form == Form::Spaced && self.uses_hyphens && run(entry).contains('-');
        let hides_a_name = !self.whole.is_empty() && words.windows(2).any(starts_a_name);
        if has_opener || is_out_of_style || hides_an_edge || hides_a_name {
            refuse!(
                "{} may be one name or several. Put quotes round each name, or a comma after it",
                quoted(&run(entry))
            );
        }
        Ok(())
    }

    /// Refuses a number among names, as in `A: B 4` or `A-B: 4`, and a setting, as in `Colours: 3`.
    fn check_numbers(&self, entry: &Entry) -> Result<(), PuzzleError> {
        let first = &entry.names[0];
        let is_setting = entry.declares() && is_one_of(&first.text, SETTINGS);
        let is_marker =
            !entry.declares() && entry.names.len() == 1 && is_one_of(&first.text, MARKERS);
        if (is_setting || is_marker) && !first.is_quoted {
            refuse!(
                "{} is not a vertex. Start the line with '#', or put the name in quotes",
                quoted(&first.text)
            );
        }
        for (at, pair) in entry.names.windows(2).enumerate() {
            let (before, Name { text, is_quoted }) = (&pair[0].text, &pair[1]);
            let follows_an_edge = at > 0
                || before.contains('-')
                || entry.declares() && before.contains(' ') && before_number(first).is_none();
            if follows_an_edge
                && is_number(text)
                && !is_number(before)
                && !is_quoted
                && !self.declared.contains_key(text.as_str())
            {
                refuse!(
                    "{} may be a weight. Leave a weight out, or put a name in quotes",
                    quoted(text)
                );
            }
        }
        Ok(())
    }

    /// In `A: B y C` and `A: B, C et D`, the small word between two vertices is some language's "and".
    fn check_conjunction(&self, entry: &Entry) -> Result<(), PuzzleError> {
        let listed = entry.names[1..].iter().filter(|name| entry.declares() && !name.is_quoted);
        let words: Vec<&str> = listed.flat_map(|name| name.text.split(' ')).collect();
        if let [.., one, word, other] = words[..]
            && is_conjunction(one, word, other)
            && word != "and"
            && !self.declared.contains_key(word)
            && (entry.form == Form::HeadedSpaced
                || [one, other].iter().all(|it| self.declared.contains_key(it) || is_letter(it)))
            && !self.declared.contains_key(&*format!("{one} {word} {other}"))
        {
            refuse!("{} may mean 'and'. Put commas between the neighbours", quoted(word));
        }
        Ok(())
    }

    /// `Italy and Belgium` ends a list, and comes nowhere else. It is one name only if other lists do without "and".
    fn check_last_name(&self, entry: &Entry) -> Result<(), PuzzleError> {
        if let [_, .., Name { text, is_quoted: false }] = &entry.names[..]
            && self.joined.get(text.as_str()) == Some(&1)
            && let Some((one, other)) = joined_by_and(text)
            && (self.is_vertex(one)
                || self.is_vertex(other)
                || !self.lists_without_and && [one, other].iter().all(|it| it.chars().count() > 1))
        {
            refuse!(
                "{} may be several vertices. Put a comma between them, or put the one name in quotes",
                quoted(text)
            );
        }
        Ok(())
    }

    /// Among lists, `Timor-Leste` on a line of its own is as likely to be a vertex as an edge.
    fn check_hyphen(&self, entry: &Entry) -> Result<(), PuzzleError> {
        let is_new_word = |name: &Name| is_wordy(&name.text) && !self.stands_alone(&name.text);
        if entry.form == Form::Hyphenated
            && self.is_mostly_lists
            && entry.names.iter().all(is_new_word)
        {
            refuse!(
                "{} may be a vertex or an edge. Put a colon after a vertex, or write an edge as 'A -- B'",
                quoted(&run(entry))
            );
        }
        Ok(())
    }

    /// Refuses a name that may well be more than a name.
    fn check_name(&self, name: &Name, is_trusted: bool) -> Result<(), PuzzleError> {
        let (text, shown) = (name.text.as_str(), quoted(&name.text));
        if self.declared.get(text) == Some(&true) {
            return Ok(());
        }
        let is_gap = |mark: char| " ,;->".contains(mark) || mark == '和' && !is_trusted;
        let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
        let is_joiner = |word: &&str| ["and", "&"].contains(word);
        let parts: Vec<&str> = words.iter().copied().filter(|word| !is_joiner(word)).collect();
        let is_known = |part: &&str| self.is_vertex(part) || is_letter(part);

        let is_sentence = words.first().is_some_and(is_joiner)
            || text.contains(' ')
                && text.split(' ').any(|word| PROSE.split(' ').any(|it| it == word));
        if !name.is_quoted && is_sentence {
            refuse!("{shown} reads as a sentence. Write 'A: B, C', or put a name in quotes");
        }
        if before_number(name).is_some_and(|stem| is_known(&stem) && !is_number(stem)) {
            return Err(may_be_weighted(text));
        }
        if let [kind, rest] = words[..]
            && (is_one_of(kind, "vertex node") && self.is_vertex(rest)
                || kind == "Edge" && self.declared.contains_key(text))
        {
            refuse!("{shown} has a word before its name or number. Write just 'A: B, C'");
        }
        if let Some((stem, remark)) = text.split_once(" (")
            && is_known(&stem)
            && remark.starts_with(char::is_lowercase)
        {
            refuse!("{shown} may be a vertex and a remark. Start a remark with '#'");
        }
        let is_joined = !name.is_quoted && parts.len() < words.len();
        if parts.len() > 1
            && (parts.iter().all(is_known) || is_joined && parts.iter().any(is_known))
        {
            refuse!(
                "{shown} may be several vertices. Put a comma between them, or declare the one name with the line \"{text}\":"
            );
        }
        Ok(())
    }
}

/// In a text with no edge anywhere, `AB`, `A/B` and `北京到天津` are meant as edges.
fn refuse_run_together(draft: &Draft) -> Result<(), PuzzleError> {
    let first = draft.entries.first().map_or("", |entry| &entry.names[0].text);
    let is_like_first = |text: &str| {
        let is_link =
            |&mark: &char| (is_caseless(mark) || !mark.is_alphanumeric()) && first.contains(mark);
        let inner: Vec<char> = text.chars().skip(1).collect();
        inner.split_last().is_some_and(|(_, inner)| inner.iter().any(is_link))
    };
    let is_linked = |text: &str| {
        let mut others = draft.mentions().take(50).map(|(_, it)| &it.text).filter(|it| *it != text);
        is_like_first(text) || text.chars().count() > 3 && others.any(|it| share_a_word(text, it))
    };
    let has_two_parts = |entry: &Entry| match &entry.names[..] {
        [Name { text, is_quoted: false }] if !entry.declares() => {
            text.contains([' ', '/', '&', '+'])
                || text.len() == 2 && draft.entries.len() > 2
                || !draft.trusts_names && is_linked(text)
        }
        _ => false,
    };
    // A spreadsheet puts quotes round a whole line that has a comma in it.
    let is_quoted_line = |entry: &Entry| !entry.declares() && entry.names[0].text.contains(": ");
    if let Some(first) = draft.entries.first().filter(|_| draft.entries.iter().all(is_quoted_line))
    {
        refuse!("Line {}: The quotes make the colon part of a name. Take them off", first.line);
    }
    if let [first, _, ..] = &draft.entries[..]
        && draft.entries.iter().all(has_two_parts)
    {
        let (line, name) = (first.line, quoted(&first.names[0].text));
        refuse!(
            "Line {line}: {name} may be an edge. Write an edge as 'A -- B', and a vertex as 'A:'"
        );
    }
    Ok(())
}

//! A table under a header, such as `source,target,weight`. Which columns are vertices is told by a line
//! such as `edge columns: Land, Nachbar`, by the header's words, or by the shape of the rows.

use super::code::is_code;
use super::draft::{Draft, Form};
use super::line;
use super::words::is_letter;
use crate::PuzzleError;
use crate::error::refuse;
use crate::text::fields::{SEPARATORS, bare, cells, delimiter, filled, filled_cells, split};
use crate::text::{
    Line, Name, Question, Reply, Sheet, is_number, is_one_of, question_about, words_of,
};

pub const SETTING: &str = "edge column";
const MOST_PAIRS_OFFERED: usize = 6;
const MOST_TITLES: usize = 5;
/// These are a header whatever the rows hold.
const PAIRS: [[&str; 2]; 2] = [["source", "target"], ["from", "to"]];
const ENDS: &str = "source target from to src dst dest destination origin start end u v node vertex \
    neighbour neighbor adjacent head tail parent child first second left right city town country \
    state region station person user friend name border";
const LISTS: &str = "neighbours neighbors friends borders connections targets";
const WEIGHTS: &str = "weight cost distance length km miles w value capacity time count";

struct Header {
    /// The columns that hold vertices. The first is joined to the others.
    ends: Vec<usize>,
    /// Whether a cell may hold several neighbours.
    has_lists: bool,
    weight: Option<usize>,
    width: usize,
}

/// Returns `false` if there is no header.
pub fn read(
    lines: &[Line],
    setting: Option<&Line>,
    draft: &mut Draft,
) -> Result<bool, PuzzleError> {
    let mut tops = lines.iter().enumerate().take(MOST_TITLES + 1);
    let worded = tops.find_map(|(at, top)| Some((at, header(top, &lines[at + 1..])?)));
    let (at, header) = match worded {
        Some(worded) if setting.is_none() => worded,
        _ => {
            let is_title = |line: &&Line| {
                filled_cells(&line.text).len() < 2 || delimiter(&line.text).is_none()
            };
            let at = lines.iter().take(MOST_TITLES).take_while(is_title).count();
            let Some(header) = header_by_shape(&lines[at..], setting)? else { return Ok(false) };
            (at, header)
        }
    };
    let top = &lines[at].text;
    let is_row = |line: &Line| {
        delimiter(&line.text) == delimiter(top)
            && filled_cells(&line.text).len() == filled_cells(top).len()
    };
    if lines[..at]
        .iter()
        .any(|line| is_row(line) || is_code(&line.text) || line::has_link(&line.text))
    {
        return Ok(false);
    }
    // Where files have been joined, the header comes again.
    for row in lines[at..].iter().filter(|row| row.text != *top) {
        row.locate(header.read(row, delimiter(top), draft))?;
    }
    Ok(true)
}

/// A column's name without what tells it from its twin: `node` for `Node 1`, `node_a` and `node id`.
fn stem(cell: &str) -> String {
    let cell = bare(cell);
    let mut words: Vec<&str> = words_of(&cell).collect();
    if words.len() > 1 {
        words.pop_if(|last| is_letter(last) || is_one_of(last, "id"));
    }
    let stem = words.join(" ");
    let without_capital =
        stem.strip_suffix(['A', 'B']).filter(|it| it.ends_with(char::is_lowercase));
    without_capital.unwrap_or(&stem).to_lowercase()
}

pub fn names_an_end(stem: &str) -> bool {
    words_of(stem).all(|word| is_one_of(word, ENDS) || is_one_of(word, LISTS))
}

fn header(top: &Line, rows: &[Line]) -> Option<Header> {
    if top.text.contains([':', '=', '[', '{']) || line::has_link(&top.text) || rows.is_empty() {
        return None;
    }
    let cells = cells(&top.text);
    let stems: Vec<String> = cells.iter().map(|cell| stem(cell)).collect();
    let columns = |is_wanted: &dyn Fn(&str) -> bool| -> Vec<usize> {
        (0..stems.len()).filter(|&at| !stems[at].is_empty() && is_wanted(&stems[at])).collect()
    };
    let weight =
        columns(&|stem| words_of(stem).any(|word| is_one_of(word, WEIGHTS))).first().copied();
    let has_lists = !columns(&|stem| is_one_of(stem, LISTS)).is_empty();
    let header = |ends| Some(Header { ends, has_lists, weight, width: cells.len() });

    let mut pairs = PAIRS.iter().map(|pair| columns(&|stem| pair.contains(&stem)));
    if let Some(pair) = pairs.find(|pair| pair.len() == 2) {
        return header(pair);
    }
    let mut ends = columns(&names_an_end);
    if ends.len() < 2 {
        // Team 1 and Team 2, or the only two before a weight or above a rule.
        let named = columns(&|_| true);
        let [one, other, ..] = named[..] else { return None };
        let is_last = |at: usize, marks| bare(cells[at]).ends_with::<[char; 3]>(marks);
        let are_twins = stems[one] == stems[other]
            && is_last(one, ['1', 'a', 'A'])
            && is_last(other, ['2', 'b', 'B']);
        let is_plain = delimiter(&top.text).is_some()
            && (named.len() == 2 + usize::from(weight > Some(other))
                && (weight > Some(other) || top.is_underlined)
                || ends == [other] && has_lists);
        ends = (are_twins || is_plain).then(|| vec![one, other])?;
    }
    // "Node 1,Node 2" is an edge if there are more like it, and so is "u v" among other small letters.
    let is_small = |stem: &str| is_letter(stem) && stem.starts_with(char::is_lowercase);
    let is_alike = |cell: &str| {
        let is_like =
            |&at: &usize| stems[at] == stem(cell) || is_small(cells[at]) && is_small(cell);
        ends.iter().any(is_like)
    };
    let others = rows.iter().filter(|row| row.text != top.text);
    let mut below = others.flat_map(|row| filled(&row.text, &[',', ';', '\t', '|', ':']));
    let recurs = below.any(|cell| is_alike(cell) || cell.split([' ', '-']).any(is_alike));
    if recurs { None } else { header(ends) }
}

/// A header in any words. It is sure above a column of numbers, and above three columns or more it is
/// one if nothing below repeats it. The ends of the edges are two columns that have values in common.
fn header_by_shape(lines: &[Line], setting: Option<&Line>) -> Result<Option<Header>, PuzzleError> {
    let [top, rows @ ..] = lines else { return Ok(None) };
    let are_edges = lines.iter().take(2).all(|line| line::shows_edges(&line.text));
    if setting.is_none() && (are_edges || cells(&top.text).into_iter().any(is_number)) {
        return Ok(None);
    }
    let (mark, width) = (delimiter(&top.text), cells(&top.text).len());
    if mark.is_none() && setting.is_none()
        || top.text.contains([':', '=', '[', '{'])
        || is_code(&top.text)
        || line::has_link(&top.text)
    {
        return Ok(None);
    }
    let rows: Vec<_> =
        rows.iter().filter(|row| row.text != top.text).map(|row| cells(&row.text)).collect();
    let is_table = rows.iter().all(|row| row.len() == width) && !rows.is_empty();
    if !is_table && setting.is_none() {
        return Ok(None);
    }
    let sheet = Sheet::new(cells(&top.text).into_iter().map(bare).collect(), &rows)?;
    let columns = sheet.filled_columns();
    let header = |ends: Vec<usize>| {
        let weight =
            Some(ends[ends.len() - 1] + 1).filter(|&at| at + 1 == width && sheet.is_numeric(at));
        Ok(Some(Header { ends, has_lists: false, weight, width }))
    };
    if let Some(setting) = setting {
        return header(sheet.columns_in(setting)?);
    }
    let is_sure = sheet.has_sure_header() && columns.iter().any(|&at| sheet.is_numeric(at));
    if sheet.repeats_header() || !is_sure && columns.len() < 3 {
        return Ok(None);
    }

    let later = |one: usize| {
        columns.iter().filter(move |&&other| other > one).map(move |&other| vec![one, other])
    };
    let mut pairs: Vec<Vec<usize>> = columns.iter().flat_map(|&one| later(one)).collect();
    let shared = |pair: &Vec<usize>| sheet.share_a_value(pair[0], pair[1]);
    let worded: Vec<_> = columns.iter().copied().filter(|&at| !sheet.is_numeric(at)).collect();
    match &pairs[..] {
        [] => return Ok(None),
        // Words beside numbers may be names beside weights.
        [_] if worded.len() == 1 => return Ok(None),
        [only] => return header(only.clone()),
        _ if is_sure && worded.len() == 2 && (shared(&worded) || columns.len() == 3) => {
            return header(worded);
        }
        _ => pairs.sort_by_key(|pair| {
            (
                sheet.is_numeric(pair[0]) != sheet.is_numeric(pair[1]),
                !shared(pair),
                pair[1] - pair[0],
            )
        }),
    }
    let reply = |pair: &Vec<usize>| {
        let label = format!("{} and {}", sheet.label(pair[0]), sheet.label(pair[1]));
        Reply::new(label).stating(format!("{SETTING}s: {}", sheet.listed(pair)))
    };
    let answers = pairs.iter().take(MOST_PAIRS_OFFERED).map(reply).collect();
    let question =
        Question { answers, ..question_about("Which columns are the ends of an edge?", lines) };
    Err(question.refusal(format!(
        "Line {}: If this is a header, it does not tell which columns are the ends of an edge. Add a line such as '{SETTING}s: {}', or write each vertex and its neighbours as 'A: B, C'",
        top.number,
        sheet.listed(&pairs[0])
    )))
}

impl Header {
    fn read(&self, row: &Line, mark: Option<char>, draft: &mut Draft) -> Result<(), PuzzleError> {
        let cells = match mark {
            Some(mark) if mark != '|' && row.text.contains(mark) => split(&row.text, &[mark]),
            _ if self.width == 2 && !self.has_lists => {
                return line::read(&row.text, row.number, draft);
            }
            _ => cells(&row.text),
        };
        let cell = |at: usize| cells.get(at).copied().unwrap_or("");
        let extra = || (self.width..cells.len()).filter(|&at| !bare(cell(at)).is_empty());
        if !self.has_lists && extra().next().is_some() {
            refuse!("This row has more cells than the header. Put a name with a comma in quotes");
        }
        if (0..self.width)
            .any(|at| !self.ends.contains(&at) && is_one_of(&bare(cell(at)), "no false"))
        {
            refuse!(
                "This row may say that there is no edge. Keep only the columns of the edge's ends"
            );
        }

        let mut names = vec![Name::read(cell(self.ends[0]))?];
        for field in self.ends[1..].iter().copied().chain(extra()).map(cell) {
            let list = bare(field);
            if self.has_lists && list.contains(SEPARATORS) {
                for item in filled(list.trim_matches(['[', ']']), &SEPARATORS) {
                    names.push(Name::read(item)?);
                }
            } else if !list.is_empty() && !Name::means_nothing(field) {
                names.push(Name::read(field)?);
            }
        }
        let form = if self.has_lists { Form::Headed } else { Form::Plain };
        draft.add_weighted(row.number, form, names, &bare(self.weight.map_or("", cell)));
        Ok(())
    }
}

//! What the lines above and below a grid say: its size, its ends, a key or a title.

use super::rows::{Grid, Numbered, counts_up};
use crate::text::script::{folded, is_caseless, places_of};
use crate::text::words_of;

/// How the words for each end begin, in code and in the page's languages. Spanish has `salida` for both.
const END_WORDS: [(End, &str); 2] = [
    (End::Start, "start begin source src origin from entra entree entry inicio depart 起点 入口"),
    (End::Finish, "end exit goal finish target dest dst reach sortie arrivee 终点 出口"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Start,
    Finish,
}

/// What the words round a grid say of two marks or two squares, of which the first is the likelier start.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Told {
    Nothing,
    InOrder,
    Reversed,
    /// They say something, but not in words that are known.
    Unclear,
}

/// The ends that some text names, in its order.
fn ends_in(text: &str) -> Vec<End> {
    let (text, mut found) = (folded(text), Vec::new());
    for (end, words) in END_WORDS {
        for word in words.split(' ') {
            let places: Vec<usize> =
                match word.contains(is_caseless) || word.len() < 4 || word == "from" {
                    true => places_of(word, &text.replace('_', " ")).collect(),
                    false => {
                        let all = text.match_indices(word).map(|(at, _)| at);
                        all.filter(|&at| !text[..at].ends_with(char::is_lowercase)).collect()
                    }
                };
            found.extend(places.into_iter().map(|at| (at, end)));
        }
    }
    found.sort_by_key(|&(at, _)| at);
    found.into_iter().map(|(_, end)| end).collect()
}

pub fn end_named(label: &str) -> Option<End> {
    let ends = ends_in(label);
    ends.first().copied().filter(|first| ends.iter().all(|end| end == first))
}

fn opens_with_an_end(line: &str) -> bool {
    line.split(|it: char| it.is_ascii_digit()).next().and_then(end_named).is_some()
}

/// The numbers of `start: row 3, column 1` or `起点：第3行第1列`.
fn square_in_words(line: &str) -> Option<[usize; 2]> {
    if !opens_with_an_end(line) || line.contains(['[', '{', '(', ';']) {
        return None;
    }
    let numbers = line.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok());
    numbers.collect::<Vec<usize>>().try_into().ok()
}

fn told(ends: [Option<End>; 2]) -> Option<Told> {
    match ends {
        [None, None] => None,
        [one, other] if one == other => Some(Told::Unclear),
        [Some(End::Start), _] | [_, Some(End::Finish)] => Some(Told::InOrder),
        _ => Some(Told::Reversed),
    }
}

impl Grid {
    /// The pairs of numbers round the grid, such as `5 7`, `5x7` or the `0, 4` of `start = (0, 4)`. Each has
    /// its line, and whether it is all that the line says.
    pub fn pairs(&self) -> Vec<(usize, [usize; 2], bool)> {
        let mut pairs = Vec::new();
        let mut carried = String::new();
        for (number, line) in &self.around {
            // JSON may give each number a line.
            let line = std::mem::take(&mut carried) + line;
            if line.trim().strip_suffix(',').is_some_and(|it| it.parse::<usize>().is_ok()) {
                carried = line;
                continue;
            }
            let words: Vec<&str> = line
                .split(|it: char| {
                    !it.is_alphanumeric() && !"-./".contains(it) || "xX×".contains(it)
                })
                .filter(|it| !it.is_empty())
                .collect();
            let numbers: Vec<Option<usize>> =
                words.iter().map(|word| word.parse().ok().filter(|&it| it < 1000)).collect();
            let is_bare = numbers.iter().all(Option::is_some);
            // A list of moves has negative numbers.
            let has_moves = words.iter().any(|word| word.parse().is_ok_and(|it: i32| it < 0));
            for run in numbers.split(Option::is_none).filter(|run| {
                run.len() % 2 == 0
                    && run.len() <= 6
                    && !has_moves
                    && !counts_up(run.iter().copied())
            }) {
                let pair = |two: &[Option<usize>]| Some((*number, [two[0]?, two[1]?], is_bare));
                pairs.extend(run.chunks(2).filter_map(pair));
            }
            if pairs.last().is_none_or(|(last, ..)| last != number) {
                pairs.extend(square_in_words(&line).map(|pair| (*number, pair, false)));
            }
        }
        pairs
    }

    /// The lines of words above the grid, but for any that give its size or open a literal.
    pub fn titles(&self) -> Vec<String> {
        let pairs = self.pairs();
        let is_title = |(number, line): &&Numbered| {
            *number < self.lines[0]
                && line.contains(char::is_alphabetic)
                && !line.contains(['=', '[', '{', '"', '`'])
                && pairs.iter().all(|(at, ..)| at != number)
        };
        self.around.iter().filter(is_title).map(|(_, line)| line.clone()).collect()
    }

    /// The words that a key beside the grid gives to a symbol, as `E = entrada` and `mur: 0` do, [`folded`].
    pub fn meanings_of(&self, symbol: char) -> impl Iterator<Item = String> {
        let parts = self.around.iter().flat_map(|(_, line)| line.split([',', ';']));
        let sides = parts.filter_map(|part| part.split_once([':', '=']));
        sides
            .flat_map(|(one, other)| [(one, other), (other, one)])
            .filter(move |(key, _)| key.trim().chars().eq([symbol]))
            .map(|(_, meaning)| folded(meaning.trim()))
    }

    /// Whether the first numbers on this line are labelled as an end, and so are no size.
    pub fn labels_an_end(&self, line: usize) -> bool {
        self.around.iter().any(|(number, text)| *number == line && opens_with_an_end(text))
    }

    /// What a key or a sentence says of two marks.
    pub fn told_of_marks(&self, marks: [char; 2]) -> Told {
        let (mut named, mut order) = ([None; 2], Vec::new());
        let is_code = |line: &str| line.contains(['[', '{']) || line.contains("==");
        for (_, line) in self.around.iter().filter(|(_, line)| !is_code(line)) {
            let mut here = Vec::new();
            for (which, mark) in marks.iter().enumerate() {
                here.extend(places_of(&mark.to_string(), line).map(|at| (at, which)));
            }
            here.sort_unstable();
            let ends = ends_in(line);
            if ends.len() == here.len() {
                here.iter().zip(ends).for_each(|(&(_, which), end)| named[which] = Some(end));
            }
            order.extend(here.into_iter().map(|(_, which)| which));
        }
        let keyed = marks.map(|mark| self.meanings_of(mark).find_map(|it| end_named(&it)));
        // A title may have an A and an "exit" by chance, so a sentence must tell of both ends.
        let said = told(named).filter(|_| !named.contains(&None));
        // Where E is for an entrance, S is for the way out, as in Spanish and French.
        let has_key = marks.iter().all(|&mark| self.meanings_of(mark).next().is_some());
        let is_in_doubt = match marks {
            ['S', 'E'] => has_key || order.starts_with(&[1, 0]),
            [first, _] => has_key && first != 'S',
        };
        said.or(told(keyed)).unwrap_or(if is_in_doubt { Told::Unclear } else { Told::Nothing })
    }

    /// What their labels say of two pairs of numbers, which are on these lines.
    pub fn told_of_pairs<'a>(&'a self, lines: [usize; 2]) -> Told {
        let said = self.around.iter().filter(|(number, _)| lines.contains(number));
        let labels_in = |line: &'a str| {
            let pieces = line.split(|it: char| it.is_ascii_digit());
            pieces
                .filter(|piece| piece.contains(char::is_alphabetic))
                .take(if lines[0] == lines[1] { 3 } else { 1 })
        };
        // A program's `s` and `t` come in that order.
        let is_word = |label: &str| words_of(label).last().is_some_and(|word| word.len() > 2);
        match said.flat_map(|(_, line)| labels_in(line)).collect::<Vec<_>>()[..] {
            [one, other] => {
                told([one, other].map(end_named)).unwrap_or(if is_word(one) && is_word(other) {
                    Told::Unclear
                } else {
                    Told::Nothing
                })
            }
            _ => Told::Nothing,
        }
    }
}

//! The value of a literal in Python, JavaScript, JSON, Java or C: a name, a list or a map.

use super::tokens::{Kind, Token, not_read};
use crate::PuzzleError;
use crate::text::{Name, is_number, is_one_of};

/// Calls whose arguments are the items: `List.of("A", "B")`.
const MAKERS: &str = "of asList listOf setOf Edge Pair make_pair";
/// Calls that only wrap their items: `set(["A", "B"])`.
const WRAPPERS: &str = "set frozenset list tuple dict defaultdict OrderedDict array matrix Map \
    HashMap TreeMap HashSet ArrayList LinkedList Graph DiGraph EdgeView NodeView";

pub struct Value {
    pub line: usize,
    pub shape: Shape,
}

pub enum Shape {
    Name(Name),
    /// A list, a tuple or a set.
    List(Vec<Value>),
    Map(Vec<(Value, Value)>),
}

impl Value {
    pub fn read(tokens: &[Token], line: usize) -> Result<Self, PuzzleError> {
        let line = tokens.first().map_or(line, |first| first.line);
        let Some((last, before)) = tokens.split_last() else { return Err(not_read(line)) };
        let shape = match (&last.kind, called(before)) {
            (Kind::Group(_, inside), _) if before.is_empty() => collection(inside, line)?,
            (Kind::Group('(', inside), Some(maker)) if is_one_of(maker, MAKERS) => {
                collection(inside, line)?
            }
            (Kind::Group('(', inside), Some(wrapper)) if is_one_of(wrapper, WRAPPERS) => {
                wrapped(inside, line)?
            }
            (Kind::Group('(', inside), Some("float")) => Self::read(inside, line)?.shape,
            (Kind::Group('[', inside), Some("vec!")) => collection(inside, line)?,
            (Kind::Group('{', inside), _) if before[0].word() == Some("new") => {
                collection(inside, line)?
            }
            _ if before.is_empty() => Shape::Name(last.name()?),
            _ => {
                let words: Option<Vec<_>> = tokens.iter().map(Token::word).collect();
                let name = Name::read(&words.ok_or_else(|| not_read(line))?.join(" "));
                Shape::Name(name.map_err(|error| error.at("Line", line))?)
            }
        };
        Ok(Self { line, shape })
    }

    pub fn name(&self) -> Result<Name, PuzzleError> {
        if let Shape::Name(name) = &self.shape {
            Ok(name.clone())
        } else {
            Err(not_read(self.line))
        }
    }

    pub fn text(&self) -> Option<&str> {
        if let Shape::Name(name) = &self.shape { Some(&name.text) } else { None }
    }

    pub fn is_number(&self) -> bool {
        matches!(&self.shape, Shape::Name(name) if !name.is_quoted && is_number(&name.text))
    }

    pub fn items(&self) -> Option<&[Value]> {
        if let Shape::List(items) = &self.shape { Some(items) } else { None }
    }

    /// The items of a list that holds only names and numbers.
    pub fn texts(&self) -> Option<Vec<String>> {
        self.items()?.iter().map(|item| item.text().map(String::from)).collect()
    }

    /// What a map has under the first of these space-separated `keys` that it has.
    pub fn get(&self, keys: &str) -> Option<&Value> {
        let Shape::Map(pairs) = &self.shape else { return None };
        keys.split_whitespace().find_map(|wanted| {
            let is_wanted = |key: &Value| key.text().is_some_and(|key| is_one_of(key, wanted));
            pairs.iter().find(|(key, _)| is_wanted(key)).map(|(_, value)| value)
        })
    }
}

/// The function that these tokens name: `array` for `np.array`, and `Set` for `new Set<String>`.
pub fn called(tokens: &[Token]) -> Option<&str> {
    tokens.iter().map_while(Token::word).find(|&word| word != "new")?.rsplit('.').next()
}

/// The tokens between commas.
pub fn arguments(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    tokens.split(|token| token.is(',') || token.is(';')).filter(|item| !item.is_empty())
}

pub fn is_keyed(item: &[Token]) -> bool {
    item.iter().any(|token| token.is(':') || token.is('='))
}

fn collection(inside: &[Token], line: usize) -> Result<Shape, PuzzleError> {
    if is_keyed(inside) {
        let pair = |item: &[Token]| {
            let at = item.iter().position(|token| token.is(':') || token.is('='));
            let (key, value) = item.split_at(at.ok_or_else(|| not_read(item[0].line))?);
            Ok((Value::read(key, line)?, Value::read(&value[1..], line)?))
        };
        return arguments(inside).map(pair).collect::<Result<_, _>>().map(Shape::Map);
    }
    // NumPy prints no commas.
    let is_spaced = inside.iter().all(|token| token.inside().is_some())
        || inside.iter().all(|token| matches!(token.kind, Kind::Word(_) | Kind::Text(_)));
    let items: Vec<_> =
        if is_spaced { inside.chunks(1).collect() } else { arguments(inside).collect() };
    items.into_iter().map(|item| Value::read(item, line)).collect::<Result<_, _>>().map(Shape::List)
}

fn wrapped(inside: &[Token], line: usize) -> Result<Shape, PuzzleError> {
    let is_collection =
        |item: &&[Token]| !is_keyed(item) && item[item.len() - 1].inside().is_some();
    let is_type =
        |item: &[Token]| item[0].word().is_some_and(|word| is_one_of(word, "list set dict"));
    match arguments(inside).find(is_collection) {
        Some(items) => Ok(Value::read(items, line)?.shape),
        None if arguments(inside).all(is_type) => Ok(Shape::List(Vec::new())),
        None if is_keyed(inside) => collection(inside, line),
        None => Err(not_read(line)),
    }
}

//! A value as a program's own language writes it: `[1, 2]`, `('a', True)`, `{3, 4}`, `{k: 1}`.
//!
//! It stays text, and is taken apart one level at a time, only when someone asks.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Literal<'a>(pub &'a str);

/// Python writes some values inside the name of their type.
const WRAPPERS: [&str; 6] = ["array", "defaultdict", "deque", "frozenset", "Counter", "np."];

impl<'a> Literal<'a> {
    fn bare(self) -> &'a str {
        let text = self.0.trim();
        let is_wrapped = WRAPPERS.iter().any(|name| text.starts_with(name));
        let inside = text.split_once('(').and_then(|(_, rest)| rest.strip_suffix(')'));
        let parts = inside.filter(|_| is_wrapped).map(|inside| split(inside, ','));
        parts.into_iter().flatten().find(|part| !part.starts_with('<')).unwrap_or(text)
    }

    /// The items of a list, a tuple or a set, or the entries of a map.
    pub fn items(self) -> Option<Vec<Self>> {
        let text = self.bare();
        if text == "set()" {
            return Some(Vec::new());
        }
        let inside = text.strip_prefix(['[', '(', '{'])?.strip_suffix([']', ')', '}'])?;
        Some(split(inside, ',').into_iter().map(Self).collect())
    }

    pub fn is_container(self) -> bool {
        self.bare().starts_with(['[', '(', '{']) || self.bare() == "set()"
    }

    /// Whether it is a set or a map, in which an item's position means nothing.
    pub fn is_unordered(self) -> bool {
        self.bare().starts_with('{') || self.bare() == "set()"
    }

    /// The key and the value of a map's entry.
    pub fn entry(self) -> Option<(Self, Self)> {
        let [key, value] = split(self.0, ':')[..] else { return None };
        Some((Self(key), Self(value)))
    }

    /// What is between the quotes of a string.
    pub fn string(self) -> Option<&'a str> {
        self.bare().strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])
    }

    pub fn number(self) -> Option<i64> {
        self.atom().parse().ok().filter(|_| self.string().is_none())
    }

    pub fn truth(self) -> Option<bool> {
        match self.bare().trim_start_matches("np.").trim_end_matches('_') {
            "True" | "true" => Some(true),
            "False" | "false" => Some(false),
            _ => None,
        }
    }

    /// A string without its quotes, and anything else as it is. `2.0` is the same as `2`.
    pub fn atom(self) -> &'a str {
        self.string().unwrap_or_else(|| self.bare().trim_end_matches(".0"))
    }

    /// The atoms of a flat list, or the characters of a string.
    pub fn atoms(self) -> Option<Vec<&'a str>> {
        if let Some(string) = self.string() {
            return Some(string.split_inclusive(|_| true).collect());
        }
        self.items()?.into_iter().map(|item| (!item.is_container()).then(|| item.atom())).collect()
    }

    /// The cells of a list of rows that are all as long as each other.
    pub fn grid(self) -> Option<Vec<Vec<&'a str>>> {
        let is_row = |row: Self| row.atoms().filter(|_| !row.is_unordered());
        let rows: Vec<_> = self.items()?.into_iter().map(is_row).collect::<Option<_>>()?;
        let width = rows.first()?.len();
        (width > 0 && rows.iter().all(|row| row.len() == width)).then_some(rows)
    }

    /// What a list or a map holds at each place, but for the places that are as good as unset.
    pub fn marks(self) -> Option<Vec<(String, &'a str)>> {
        const UNSET: [&str; 6] = ["false", "False", "0", "undefined", "null", "None"];
        let placed = self.items()?.into_iter().enumerate().map(|(at, item)| match item.entry() {
            Some((key, value)) if self.is_unordered() => (key.0.into(), value.0),
            _ => (at.to_string(), item.0),
        });
        Some(placed.filter(|(_, value)| !UNSET.contains(value)).collect())
    }

    /// Its letters, digits and signs alone. Rows of characters and the strings made of them are alike in this.
    pub fn essence(self) -> String {
        self.0.chars().filter(|letter| !"[]{},'\" ".contains(*letter)).collect()
    }
}

/// Splits at each separator that is outside all brackets and quotes. Empty parts are left out.
fn split(text: &str, separator: char) -> Vec<&str> {
    let (mut depth, mut quote, mut is_escaped) = (0, None, false);
    let is_separator = |letter: char| {
        match quote {
            Some(_) if std::mem::take(&mut is_escaped) => {}
            Some(_) if letter == '\\' => is_escaped = true,
            Some(opening) => quote = (letter != opening).then_some(opening),
            None => match letter {
                '"' | '\'' => quote = Some(letter),
                '[' | '(' | '{' => depth += 1,
                ']' | ')' | '}' => depth -= 1,
                _ => return depth == 0 && letter == separator,
            },
        }
        false
    };
    text.split(is_separator).map(str::trim).filter(|part| !part.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::Literal;

    #[test]
    fn brackets_and_commas_in_strings_are_only_text() {
        let atoms = Literal(r#"['(', "a,]", 'it\'s', 2.0]"#).atoms();
        assert_eq!(atoms, Some(vec!["(", "a,]", r"it\'s", "2"]));
    }

    #[test]
    fn a_value_is_read_through_the_name_of_its_type() {
        for text in ["deque([1, 2])", "(1, 2,)", "array([1, 2], dtype=int8)", "[np.int64(1), 2]"] {
            assert_eq!(Literal(text).atoms(), Some(vec!["1", "2"]), "{text}");
        }
        assert_eq!(Literal("set()").items(), Some(vec![]));
    }

    #[test]
    fn a_grid_has_rows_of_one_length() {
        assert_eq!(
            Literal("['.Q', ['Q', '.']]").grid(),
            Some(vec![vec![".", "Q"], vec!["Q", "."]])
        );
        assert_eq!(Literal("[[1], [1, 2]]").grid(), None);
    }
}

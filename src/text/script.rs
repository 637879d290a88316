//! What the letters of a name show, in whatever language it is.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

/// Whether it is a letter with no capital, as in Chinese, where no spaces show the ends of words either.
pub fn is_caseless(letter: char) -> bool {
    letter.is_alphabetic() && !letter.is_lowercase() && !letter.is_uppercase()
}

/// Whether two names in such a script have a word in common, which takes two letters.
pub fn share_a_word(one: &str, other: &str) -> bool {
    let letters: Vec<char> = one.chars().collect();
    let mut words = letters.windows(2).filter(|pair| pair.iter().copied().all(is_caseless));
    words.any(|pair| other.contains(&String::from_iter(pair)))
}

/// Where `name` stands in `text` as a word of its own. A change of script parts words, as in `A不等于B`.
pub fn places_of<'a>(name: &'a str, text: &'a str) -> impl Iterator<Item = usize> + 'a {
    let runs_on = |it: char| (it.is_alphanumeric() || it == '_') && !is_caseless(it);
    text.match_indices(name).map(|(at, _)| at).filter(move |&at| {
        !(name.starts_with(runs_on) && text[..at].ends_with(runs_on)
            || name.ends_with(runs_on) && text[at + name.len()..].starts_with(runs_on))
    })
}

/// The number in `3个` or `3 salles`, but not in a name such as `3D Art`.
pub fn count_with_unit(text: &str) -> Option<usize> {
    let unit = text.trim_start_matches(|it: char| it.is_ascii_digit());
    let is_unit = match unit.strip_prefix(' ') {
        Some(word) => word.chars().all(|it| it.is_lowercase() || is_caseless(it)),
        None => (1..=3).contains(&unit.chars().count()) && unit.chars().all(is_caseless),
    };
    text[..text.len() - unit.len()].parse().ok().filter(|&count| is_unit && count < 100)
}

/// In small letters, and without accents.
pub fn folded(name: &str) -> String {
    name.nfd()
        .filter(|mark| !('\u{300}'..='\u{36f}').contains(mark))
        .collect::<String>()
        .to_lowercase()
}

/// Each name that differs from an earlier one in its accents and perhaps its case, after that earlier one.
/// Single letters are labels, such as `N` and `Ñ`.
pub fn accent_twins<'a>(
    names: impl IntoIterator<Item = &'a str>,
) -> impl Iterator<Item = (&'a str, &'a str)> {
    let mut firsts = BTreeMap::new();
    names.into_iter().filter(|name| name.chars().count() > 1).filter_map(move |name| {
        let first: &str = firsts.entry(folded(name)).or_insert(name);
        (first.to_lowercase() != name.to_lowercase()).then_some((first, name))
    })
}

/// A heading over a list is a plural, which in English, Spanish and French shows at the end of a word.
pub fn may_be_plural(heading: &str) -> bool {
    heading.split(' ').any(|word| word.ends_with(['s', 'x', 'S']))
}

/// Whether it is a usual heading of a remark, in one of the page's languages.
pub fn heads_a_remark(heading: &str) -> bool {
    const HEADINGS: &str = "notes teacher nota notas fuente profesor profesora remarque professeur \
        注 备注 说明 来源 老师";
    HEADINGS.split(' ').any(|word| folded(heading) == word)
}

/// What stands on each side of the last word for "and", in one of the page's languages.
pub fn joined_by_and(name: &str) -> Option<(&str, &str)> {
    joined_by(&[" and ", " y ", " et ", "和"], name)
}

pub fn joined_by<'a>(joiners: &[&str], name: &'a str) -> Option<(&'a str, &'a str)> {
    let (one, other) = joiners.iter().find_map(|joiner| name.rsplit_once(joiner))?;
    Some((one.trim(), other.trim())).filter(|_| !one.is_empty() && !other.is_empty())
}

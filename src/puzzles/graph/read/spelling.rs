//! Names that are spelt almost alike. `Paris` and `paris` are one vertex, and so are `C` and `C.` at the
//! end of a sentence. But mathematics has both `A` and `a`, so short names need some sign of what is meant.

use std::collections::{BTreeMap, BTreeSet};

use super::draft::Draft;
use crate::PuzzleError;
use crate::error::{quoted, refuse};
use crate::text::script::accent_twins;
use crate::text::{AS_WRITTEN, Name, distinct};

pub fn settle(draft: &mut Draft) -> Result<(), PuzzleError> {
    remove_endings(draft);
    if !draft.trusts_names {
        refuse_accent_twins(draft)?;
    }
    if !has_twins(draft.spellings()) || minds_case(draft) {
        return Ok(());
    }
    let mut spellings = BTreeMap::new();
    for entry in &mut draft.entries {
        for Name { text, .. } in &mut entry.names {
            let first: &String =
                spellings.entry(text.to_lowercase()).or_insert_with(|| text.clone());
            if first != text && is_short(text) {
                let (line, this, that) = (entry.line, quoted(text), quoted(first));
                refuse!(
                    "Line {line}: {this} and {that} differ only in case. Spell them alike, or keep both with the lines \"{first}\": and \"{text}\":"
                );
            }
            text.clone_from(first);
        }
    }
    Ok(())
}

/// `Ávila` and `Avila` are more likely a slip than two places, unless each is declared.
fn refuse_accent_twins(draft: &Draft) -> Result<(), PuzzleError> {
    if draft.mentions().all(|(_, name)| name.text.is_ascii()) {
        return Ok(());
    }
    let declared = distinct(draft.declared().map(|name| name.text.as_str()));
    let mut twins = accent_twins(draft.spellings());
    let Some((one, other)) =
        twins.find(|(one, other)| !declared.contains(one) || !declared.contains(other))
    else {
        return Ok(());
    };
    let first_line =
        |text: &str| draft.mentions().find(|(_, it)| it.text == text).map_or(0, |it| it.0);
    let (line, this, that) = (first_line(one).max(first_line(other)), quoted(one), quoted(other));
    refuse!(
        "Line {line}: {this} and {that} differ only in their accents. Spell them alike, or keep both with the line '{AS_WRITTEN}'"
    );
}

/// Whether two of the names differ only in case.
fn has_twins(names: BTreeSet<&str>) -> bool {
    names.iter().map(|name| name.to_lowercase()).collect::<BTreeSet<_>>().len() < names.len()
}

fn is_short(name: &str) -> bool {
    name.chars().filter(|letter| letter.is_alphabetic()).count() <= 2
}

/// Takes off a full stop, or the `.0` that a spreadsheet adds, where the name is known without it.
fn remove_endings(draft: &mut Draft) {
    fn stem(name: &str) -> Option<&str> {
        name.strip_suffix('.').or(name.strip_suffix(".0"))
    }
    if draft.mentions().all(|(_, name)| stem(&name.text).is_none()) {
        return;
    }
    let declared: BTreeSet<String> = draft.declared().map(|name| name.text.clone()).collect();
    let known: BTreeSet<String> = draft.spellings().into_iter().map(String::from).collect();
    for Name { text, is_quoted } in draft.entries.iter_mut().flat_map(|entry| &mut entry.names) {
        if let Some(stem) = stem(text)
            .filter(|&stem| known.contains(stem) || stem.len() + 1 == text.len() && stem.len() == 1)
            && !*is_quoted
            && !declared.contains(text)
        {
            text.truncate(stem.len());
        }
    }
}

/// Whether the text keeps two such names apart on purpose, by joining them or by declaring both.
fn minds_case(draft: &Draft) -> bool {
    let joins_twins = draft.entries.iter().any(|entry| {
        let first = &entry.names[0].text;
        let is_twin =
            |name: &Name| name.text != *first && name.text.to_lowercase() == first.to_lowercase();
        is_short(first) && entry.names.iter().any(is_twin)
    });
    let is_explicit = draft.is_explicit();
    let deliberate = draft.declared().filter(|name| {
        name.is_quoted || name.text.len() == 1 || is_explicit && is_short(&name.text)
    });
    joins_twins || has_twins(deliberate.map(|name| name.text.as_str()).collect())
}

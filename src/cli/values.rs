//! Reading the values of options that several subcommands have.

use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

pub fn number_or_all(text: &str) -> Result<u64, &'static str> {
    match text {
        "all" => Ok(u64::MAX),
        _ => text
            .parse()
            .ok()
            .filter(|&number| number > 0)
            .ok_or("give a whole number from 1, or \"all\""),
    }
}

/// Takes one of a library enum's variants, and lists them in the help.
pub fn by_name<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + FromStr<Err = strum::ParseError> + Copy + Into<&'static str> + Send + Sync,
{
    let names = T::VARIANTS.iter().map(|&variant| variant.into());
    PossibleValuesParser::new(names).try_map(|name| name.parse().map_err(|_| "no such name"))
}

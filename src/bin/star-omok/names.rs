//! Options whose values are an enum's names, so that `--help` lists them without a copy.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use star_omok::Error;
use std::str::FromStr;

pub fn one_of<T>(
    all: &[T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> + use<T>
where
    T: Copy + FromStr<Err = Error> + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(|name| name.parse::<T>())
}

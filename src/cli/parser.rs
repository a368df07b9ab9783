//! Hands the options to clap, which checks that each has the values that it takes, and reads them.

use std::error::Error;
use std::ffi::OsString;

use clap::builder::{OsStringValueParser, TypedValueParser};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command};

use super::given::Given;
use super::options::{Spec, Takes};
use super::spelling::Spelt;
use crate::text::quoted;

pub fn bad_value(option: &str, value: &str, why: impl std::fmt::Display) -> String {
    format!("bad value {} for {option}: {why}", quoted(value))
}

fn long(spec: &Spec) -> &'static str {
    spec.name.trim_start_matches('-')
}

fn argument(spec: &'static Spec) -> Arg {
    let read = |value: OsString| (spec.read)(&value).map_err(|why| bad_value(spec.name, &value.to_string_lossy(), why));
    let argument = Arg::new(spec.name)
        .long(long(spec))
        .action(ArgAction::Append)
        .value_parser(OsStringValueParser::new().try_map(read));
    match spec.takes {
        Takes::Nothing => argument.num_args(0).default_missing_value("true"),
        Takes::Switch => argument.num_args(0..=1).default_missing_value("true"),
        // The empty name says that the option was given, even with no files.
        Takes::Files => argument.num_args(0..=1).default_missing_value(""),
        Takes::Value(_) | Takes::File => argument,
    }
}

/// With the option as the manual spells it.
fn message(error: &clap::Error, specs: &[&Spec]) -> String {
    if let Some(own) = error.source() {
        return own.to_string();
    }
    let named = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
    let named = named.trim_start_matches('-').split([' ', '=']).next().unwrap_or_default();
    let Some(spec) = specs.iter().find(|spec| long(spec) == named) else {
        return format!("bad arguments: {}", error.kind());
    };
    let name = spec.name;
    match (error.kind(), spec.takes) {
        (ErrorKind::TooManyValues, _) => format!("{name} takes no value"),
        (_, Takes::Value(value)) => format!("{name} needs a value: {name} {value}"),
        _ => format!("{name} needs a value: {name} FILE"),
    }
}

/// Each option's name and typed value, in the order given.
pub fn typed_values(options: &[Spelt]) -> Result<Vec<(&'static str, Given)>, String> {
    // Only the options that were given are set up, which keeps start-up short.
    let mut specs: Vec<&'static Spec> = options.iter().map(|option| option.spec).collect();
    specs.sort_unstable_by_key(|spec| spec.name);
    specs.dedup_by_key(|spec| spec.name);
    let mut words = Vec::new();
    for option in options {
        let mut word = OsString::from(format!("--{}", long(option.spec)));
        if let Some(value) = &option.value {
            word.push("=");
            word.push(value);
        }
        words.push(word);
    }
    let command = Command::new("xbomb").no_binary_name(true).disable_help_flag(true);
    let command = command.args(specs.iter().copied().map(argument));
    let matches = command.try_get_matches_from(words).map_err(|error| message(&error, &specs))?;

    let mut placed = Vec::new();
    for name in specs.iter().map(|spec| spec.name) {
        let values = matches.get_many::<Given>(name).into_iter().flatten().map(|given| (name, given.clone()));
        placed.extend(matches.indices_of(name).into_iter().flatten().zip(values));
    }
    placed.sort_by_key(|&(index, _)| index);
    Ok(placed.into_iter().map(|(_, value)| value).collect())
}

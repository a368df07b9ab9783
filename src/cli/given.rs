//! The typed value of one option, and how each kind is read.

use std::ffi::OsStr;
use std::num::{IntErrorKind, ParseIntError};
use std::path::PathBuf;

use crate::deal::Seed;
use crate::formats::board_text::Zero;
use crate::game::{Grade, Preset};
use crate::grid::Grid;
use crate::settings::table::Word;
use crate::text;

const MOST_GAMES: u64 = 1_000_000_000;

/// What a run is for, other than an ordinary game. Help and version win over the rest, of which
/// there may be only one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    Help,
    Version,
    Hiscore,
    Import,
    Resources,
    Analyse,
    Deal,
    Autoplay,
    Puzzles,
    Review,
    Convert,
    History,
    Coach,
    Board,
    Replay,
}

impl Purpose {
    pub fn option(self) -> String {
        format!("-{self:?}").to_lowercase()
    }
}

/// A number whose range depends on other options, with its text for the message.
#[derive(Clone, Debug)]
pub struct Count {
    pub number: i64,
    pub text: String,
}

#[derive(Clone, Debug)]
pub enum Given {
    Grid(Grid),
    Mode(Preset),
    Width(Count),
    Height(Count),
    Bombs(Count),
    NoGuess(bool),
    Fair(bool),
    Opening(bool),
    Clicks(bool),
    Logic(Option<Grade>),
    Seed(Seed),
    Cheat(bool),
    Learn(bool),
    Train(bool),
    Rating(u32),
    Display(String),
    Instance(String),
    Resource(Word, String),
    Xrm(String),
    Asks(Purpose, bool),
    File(Purpose, PathBuf),
    Games(Purpose, u64),
    Output(PathBuf),
    Zero(Zero),
    First(i32, i32),
    Hint(bool),
    Explain(bool),
    Json(bool),
    Ignored,
}

pub fn text_of(value: &OsStr) -> String {
    text::decode(value.as_encoded_bytes()).into()
}

pub fn switch(value: &OsStr) -> Result<bool, String> {
    text::boolean(&text_of(value))
}

pub fn asks(purpose: Purpose, value: &OsStr) -> Result<Given, String> {
    Ok(Given::Asks(purpose, switch(value)?))
}

/// Keeps the text, once `check` accepts it, since resources are settled together later.
pub fn resource<T>(leaf: Word, value: &OsStr, check: fn(&str) -> Result<T, String>) -> Result<Given, String> {
    let value = text_of(value);
    check(&value)?;
    Ok(Given::Resource(leaf, value))
}

/// A bad colour or font gets a warning and the default, as it does in a file.
pub fn any(_: &str) -> Result<(), String> {
    Ok(())
}

/// What is not a number is as far out of range as can be, so that its message gives the range.
pub fn count(value: &OsStr) -> Count {
    let text = text_of(value);
    let beyond = |error: ParseIntError| if *error.kind() == IntErrorKind::PosOverflow { i64::MAX } else { i64::MIN };
    Count { number: text.trim().parse().unwrap_or_else(beyond), text }
}

pub fn mode(name: &OsStr) -> Result<Given, String> {
    let modes = || Preset::ALL.map(Preset::word).join(", ");
    text_of(name).parse().map(Given::Mode).map_err(|_| format!("the modes are {}", modes()))
}

pub fn seed(value: &OsStr) -> Result<Given, String> {
    let series = text_of(value).parse().map_err(|_| format!("expected a number from 0 to {}", u64::MAX))?;
    Ok(Given::Seed(Seed::new(series)))
}

pub fn games(purpose: Purpose, value: &OsStr) -> Result<Given, String> {
    let count = text_of(value).parse().ok().filter(|count| (1..=MOST_GAMES).contains(count));
    Ok(Given::Games(purpose, count.ok_or_else(|| format!("expected a number from 1 to {MOST_GAMES}"))?))
}

pub fn rating(value: &OsStr) -> Result<Given, String> {
    match text_of(value).parse() {
        Ok(rating @ 0..=4000) => Ok(Given::Rating(rating)),
        _ => Err("expected a number from 0 to 4000".into()),
    }
}

pub fn place(value: &OsStr) -> Result<Given, String> {
    let place = text_of(value);
    let numbers = place.split_once(',').and_then(|(x, y)| x.trim().parse().ok().zip(y.trim().parse().ok()));
    numbers.map(|(x, y)| Given::First(x, y)).ok_or_else(|| "expected a column and a row, such as 3,3".into())
}

pub fn instance(value: &OsStr) -> Result<Given, String> {
    let name = text_of(value);
    match name.len() {
        1..=256 => Ok(Given::Instance(name.replace(['.', '*'], "_"))),
        _ => Err("a name has from 1 to 256 bytes".into()),
    }
}

/// Takes one symbol, or `none`.
pub fn zero(value: &OsStr) -> Result<Zero, String> {
    match text_of(value).to_lowercase().chars().collect::<Vec<_>>()[..] {
        ['0'] | ['n', 'o', 'n', 'e'] => Ok(Zero::Nothing),
        [symbol] if !symbol.is_ascii_digit() => Ok(Zero::Symbol(symbol)),
        _ => Err("expected one symbol, or none".into()),
    }
}

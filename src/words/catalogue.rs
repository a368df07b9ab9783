//! Looks sentences up in `resources/words`. The start of a key names its file, and a file is parsed
//! when it is first needed, so the first screen pays only for its own words.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::{Mutex, OnceLock, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

/// An entry of the catalogue: `say!("key")` for fixed words, and `say!("key", count = 3)` to fill slots.
macro_rules! say {
($key:literal) => {
$crate::words::catalogue::fixed($key)
};
($key:literal, $($slot:ident = $value:expr),+ $(,)?) => {{
let mut slots = fluent_bundle::FluentArgs::new();
$(slots.set(stringify!($slot), $value);)+
$crate::words::catalogue::filled($key, &slots)
}};
}
pub(crate) use say;

macro_rules! files {
($($name:literal),+) => {
&[$(WordFile { name: $name, source: include_str!(concat!("../../resources/words/en/", $name, ".ftl")) }),+]
};
}

pub(super) struct WordFile {
    pub name: &'static str,
    pub source: &'static str,
}

pub(super) const FILES: &[WordFile] = files!(
    "game", "menu", "card", "advice", "explain", "lesson", "review", "coach", "records", "setup", "edit", "help",
    "notice", "print", "option"
);

type Bundle = FluentBundle<FluentResource>;

static BUNDLES: [OnceLock<Bundle>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];

fn parse(file: &WordFile) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
    // The marks for right-to-left text would reach terminals and scripts.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(file.source.into()).unwrap_or_else(|(sound_part, _)| sound_part);
    bundle.add_resource_overriding(resource);
    bundle
}

fn look_up(key: &str, slots: Option<&FluentArgs>) -> Option<Cow<'static, str>> {
    let (name, _) = key.split_once('-')?;
    let index = FILES.iter().position(|file| file.name == name)?;
    let bundle = BUNDLES[index].get_or_init(|| parse(&FILES[index]));
    let pattern = bundle.get_message(key)?.value()?;
    Some(bundle.format_pattern(pattern, slots, &mut Vec::new()))
}

/// Use `say!`, which a test checks against the catalogue.
pub fn filled(key: &'static str, slots: &FluentArgs) -> String {
    look_up(key, Some(slots)).unwrap_or(key.into()).into_owned()
}

/// Use `say!`, which a test checks against the catalogue.
pub fn fixed(key: &'static str) -> &'static str {
    match look_up(key, None) {
        Some(Cow::Borrowed(words)) => words,
        Some(Cow::Owned(words)) => kept(words),
        None => key,
    }
}

/// An entry of several lines has to be put together. Each is kept once, for good.
fn kept(words: String) -> &'static str {
    static KEPT: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut all = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&known) = all.get(words.as_str()) {
        return known;
    }
    let new = words.leak();
    all.insert(new);
    new
}

/// Whole sentences, one after another.
pub fn joined<T: AsRef<str>>(sentences: &[T]) -> String {
    let all: Vec<&str> = sentences.iter().map(AsRef::as_ref).collect();
    all.join(" ")
}

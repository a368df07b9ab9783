//! Looks sentences up in `resources/words`. The start of a key names its file. What a language lacks is said in English.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use fluent_bundle::FluentArgs;

use super::language::Language;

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

#[cfg(test)]
thread_local! {
    /// Makes up a language with longer words.
    pub static IS_LONG_WINDED: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

pub(super) fn look_up_in(language: Language, key: &str, slots: Option<&FluentArgs>) -> Option<Cow<'static, str>> {
    let (file, _) = key.split_once('-')?;
    let bundle = language.bundle(file)?;
    let mut faults = Vec::new();
    let words = bundle.format_pattern(bundle.get_message(key)?.value()?, slots, &mut faults);
    faults.is_empty().then_some(words)
}

fn look_up(key: &str, slots: Option<&FluentArgs>) -> Option<Cow<'static, str>> {
    let words = look_up_in(Language::spoken(), key, slots).or_else(|| look_up_in(Language::ENGLISH, key, slots))?;
    #[cfg(test)]
    if IS_LONG_WINDED.get() && slots.is_none() && !key.ends_with("-format") {
        return Some(words.replace('a', "aa").replace('e', "ee").replace('o', "oo").replace('i', "ii").into());
    }
    Some(words)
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

/// What `language` calls itself.
pub fn name_of(language: Language) -> String {
    look_up_in(language, "game-language", None).map_or(language.tag().into(), Cow::into_owned)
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
    let mut all = String::new();
    for sentence in sentences {
        // A full-width stop has its own space.
        if !all.is_empty() && !all.ends_with(['。', '？', '！', '）']) {
            all.push(' ');
        }
        all.push_str(sentence.as_ref());
    }
    all
}

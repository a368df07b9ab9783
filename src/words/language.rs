//! The languages in `resources/words`, and the one that is spoken now.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};
use fluent_langneg::NegotiationStrategy;
use unic_langid::LanguageIdentifier;

// `FILES`, `TAGS` with English first, and the `SOURCES` of each file in each language.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

pub type Bundle = FluentBundle<FluentResource>;

/// Boxed, so that those which are never needed take no room.
static BUNDLES: [[OnceLock<Box<Bundle>>; FILES.len()]; TAGS.len()] =
    [const { [const { OnceLock::new() }; FILES.len()] }; TAGS.len()];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..TAGS.len()).map(Self)
    }

    /// As `de` or `zh-CN`.
    pub fn tag(self) -> &'static str {
        TAGS[self.0]
    }

    /// The first of `wanted` that there is, or else English.
    pub fn nearest_to(wanted: impl IntoIterator<Item = String>) -> Self {
        let wanted: Vec<LanguageIdentifier> = wanted.into_iter().filter_map(|tag| tag.parse().ok()).collect();
        let known: Vec<LanguageIdentifier> = TAGS.iter().map(|tag| tag.parse().unwrap_or_default()).collect();
        let chosen = fluent_langneg::negotiate_languages(&wanted, &known, None, NegotiationStrategy::Lookup);
        Self(chosen.first().and_then(|&chosen| known.iter().position(|own| own == chosen)).unwrap_or(0))
    }

    /// For a resource. None is `auto`.
    pub fn parse(text: &str) -> Result<Option<Self>, String> {
        if text.eq_ignore_ascii_case("auto") {
            return Ok(None);
        }
        let tag = text.split(['.', '@']).next().unwrap_or_default().to_lowercase();
        match Self::nearest_to([tag.clone()]) {
            Self::ENGLISH if !tag.starts_with("en") => Err(format!("expected auto, {}", TAGS.join(", "))),
            language => Ok(Some(language)),
        }
    }

    /// By `LANGUAGE`, `LC_ALL`, `LC_MESSAGES` and `LANG`.
    pub fn of_environment() -> Self {
        let variable = |name| std::env::var(name).unwrap_or_default();
        // Scripts set this to get the same words everywhere.
        if ["C", "POSIX"].contains(&variable("LC_ALL").as_str()) {
            return Self::ENGLISH;
        }
        // After the list in LANGUAGE, the first variable that is set overrides the others.
        let listed = variable("LANGUAGE").split_terminator(':').count();
        Self::nearest_to(sys_locale::get_locales().take(listed + 1))
    }

    /// The names of the files, with this language's text for each.
    #[cfg(test)]
    pub fn sources(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        FILES.into_iter().zip(SOURCES[self.0])
    }

    /// A file is parsed when it is first needed, so the first screen pays only for its own words.
    pub(super) fn bundle(self, file: &str) -> Option<&'static Bundle> {
        let index = FILES.iter().position(|&name| name == file)?;
        let bundle = BUNDLES[self.0][index].get_or_init(|| {
            let mut bundle = Bundle::new_concurrent(vec![self.tag().parse().unwrap_or_default()]);
            // The marks for right-to-left text would reach terminals and scripts.
            bundle.set_use_isolating(false);
            if self.writes_decimal_comma() {
                bundle.set_formatter(Some(|value, _| with_decimal_comma(value)));
            }
            let source = SOURCES[self.0][index].into();
            bundle
                .add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(sound_part, _)| sound_part));
            Box::new(bundle)
        });
        Some(bundle)
    }

    /// It is read from the source, since a bundle must know it before it can say anything.
    fn writes_decimal_comma(self) -> bool {
        let game = FILES.iter().position(|&name| name == "game").map_or("", |index| SOURCES[self.0][index]);
        game.lines().any(|line| line.trim_end() == "-decimal-sign = ,")
    }

    pub fn spoken() -> Self {
        Self(spoken::get())
    }

    /// From now on, on every thread.
    pub fn speak(self) {
        spoken::set(self.0);
    }
}

fn with_decimal_comma(value: &FluentValue) -> Option<String> {
    match value {
        FluentValue::Number(number) => Some(number.as_string().replace('.', ",")),
        _ => None,
    }
}

#[cfg(not(test))]
mod spoken {
    use std::sync::atomic::{AtomicUsize, Ordering};

    static INDEX: AtomicUsize = AtomicUsize::new(0);

    pub fn get() -> usize {
        INDEX.load(Ordering::Relaxed)
    }

    pub fn set(index: usize) {
        INDEX.store(index, Ordering::Relaxed);
    }
}

/// Tests run side by side, each in its own language.
#[cfg(test)]
mod spoken {
    thread_local!(static INDEX: std::cell::Cell<usize> = const { std::cell::Cell::new(0) });

    pub fn get() -> usize {
        INDEX.get()
    }

    pub fn set(index: usize) {
        INDEX.set(index);
    }
}

//! The languages in `resources/words`, and the one that is spoken now.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};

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

    /// `locale` is as `de_AT.UTF-8`, `zh-CN` or `ru`. A translation for one region serves no other.
    pub fn for_locale(locale: &str) -> Option<Self> {
        let wanted = locale.split(['.', '@']).next().unwrap_or_default().replace('_', "-");
        let without_region = |tag: &str| tag.split('-').next().unwrap_or_default().to_owned();
        let has_tag = |tag: &str| Self::all().find(|own| own.tag().eq_ignore_ascii_case(tag));
        let of_any_region = || Self::all().find(|own| without_region(own.tag()).eq_ignore_ascii_case(&wanted));
        has_tag(&wanted).or_else(|| has_tag(&without_region(&wanted))).or_else(of_any_region)
    }

    /// For a resource. None is `auto`.
    pub fn parse(text: &str) -> Result<Option<Self>, String> {
        if text.eq_ignore_ascii_case("auto") {
            return Ok(None);
        }
        // Whoever names a language means it, whatever the region.
        let language = Self::for_locale(text).or_else(|| Self::for_locale(text.split(['_', '-']).next()?));
        language.map(Some).ok_or_else(|| format!("expected auto, {}", TAGS.join(", ")))
    }

    /// In gettext's order.
    pub fn of_environment() -> Self {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
        // Scripts set this locale to get the same words everywhere.
        let Some(locale) = locale.filter(|locale| locale != "C" && locale != "POSIX") else { return Self::ENGLISH };
        let wanted = variable("LANGUAGE").unwrap_or(locale);
        wanted.split(':').take_while(|&own| own != "C").find_map(Self::for_locale).unwrap_or(Self::ENGLISH)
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

//! All the resource lines that could concern us, and which of them wins.

use std::fmt;
use std::rc::Rc;

use super::pattern::{Component, NamePattern, ResourcePath};
use super::preprocess::{Line, Preprocessor};
use super::resource_text::{unescaped, without_comment};
use super::suggestion;
use super::table::{self, Resource};
use super::xsettings::XSettings;
use crate::text::quoted;

const MOST_WARNINGS: usize = 50;
/// From one source. Every look-up weighs them all, and each takes far more memory than its text.
const MOST_ENTRIES: usize = 10_000;
/// The dots and stars in a pattern. Our deepest path has five.
const MOST_BINDINGS: usize = 16;

/// The kinds of source that are treated differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    BuiltIn,
    AppDefaults,
    /// xbomb's own file, for all the users of a machine.
    SystemFile,
    /// The user's sources that other programs read too.
    Shared,
    OwnFile,
    CommandLine,
    /// A choice made in the window.
    Window,
}

impl Tier {
    /// Whether no other program reads it, so that a bare name is enough and a wrong one is a mistake.
    fn is_ours_alone(self) -> bool {
        matches!(self, Self::SystemFile | Self::OwnFile | Self::CommandLine)
    }
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub pattern: NamePattern,
    /// The pattern as it was written.
    pub name: String,
    pub value: String,
    pub tier: Tier,
    source: Rc<str>,
    /// 0 where the source has no lines to speak of.
    line: usize,
}

impl fmt::Display for Entry {
    /// Where it came from.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.line == 0 { write!(out, "{}", self.source) } else { write!(out, "{}:{}", self.source, self.line) }
    }
}

/// A resource given as an argument.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CommandLine {
    Xrm(String),
    /// An option that sets `resource` for the application or, as `-bg` does, for every element.
    Option {
        option: &'static str,
        resource: &'static str,
        value: String,
    },
}

#[derive(Clone, Debug, Default)]
pub struct Database {
    pub instance: String,
    /// The lowest source first.
    entries: Vec<Entry>,
    pub warnings: Vec<String>,
    /// These yield to every line of the user's.
    pub xsettings: XSettings,
    /// Whether those have changed the dpi while the game ran.
    pub has_dpi_changed: bool,
}

impl Database {
    pub(super) fn new(instance: &str) -> Self {
        Self { instance: instance.into(), ..Self::default() }
    }

    pub(super) fn built_in(instance: &str, text: &str, source: &str) -> Self {
        let mut database = Self::new(instance);
        database.add(Tier::BuiltIn, None, |reader| reader.text(text, source));
        database
    }

    /// Adds the lines that `read` gets out of a preprocessor.
    pub(super) fn add(
        &mut self,
        tier: Tier,
        home: Option<&std::path::Path>,
        read: impl FnOnce(Preprocessor) -> Vec<String>,
    ) {
        let most = self.entries.len() + MOST_ENTRIES;
        let mut first_ignored = None;
        let warnings = read(Preprocessor::new(home, &mut |line| {
            if self.entries.len() < most {
                self.add_line(line, tier);
            } else {
                first_ignored.get_or_insert(line);
            }
        }));
        self.warnings.extend(warnings);
        if let Some(Line { source, number, .. }) = first_ignored {
            let limit = format!("the limit of {MOST_ENTRIES} lines that could concern xbomb");
            self.warnings.push(format!("{source}:{number}: past {limit}; the rest is ignored"));
        }
    }

    pub(super) fn add_option(&mut self, option: &str, resource: &str, value: &str) {
        let pattern = NamePattern(vec![
            self.anchor(),
            Component { loose: table::is_of_elements(resource), word: resource.into() },
        ]);
        let name = resource.into();
        let value = value.into();
        let source = option.into();
        self.entries.push(Entry { pattern, name, value, tier: Tier::CommandLine, source, line: 0 });
    }

    pub(super) fn append(&mut self, mut higher: Self) {
        self.entries.append(&mut higher.entries);
        self.warnings.append(&mut higher.warnings);
    }

    fn anchor(&self) -> Component {
        Component { loose: false, word: self.instance.clone() }
    }

    fn add_line(&mut self, line: Line, tier: Tier) {
        let for_us_alone = tier.is_ours_alone() && !line.included;
        let checked = for_us_alone && self.warnings.len() < MOST_WARNINGS;
        let number = if matches!(tier, Tier::BuiltIn | Tier::CommandLine) { 0 } else { line.number };
        let (name, value) = line.text.split_once(':').unwrap_or_default();
        let pattern = Some(name.trim())
            .filter(|name| name.matches(['.', '*']).count() <= MOST_BINDINGS)
            .and_then(NamePattern::parse);
        let well_formed = pattern.is_some();
        let pattern = self.completed(pattern.unwrap_or(NamePattern(Vec::new())), tier);
        if !checked && !table::is_leaf(pattern.leaf()) {
            return;
        }
        let value = without_comment(value).trim();
        let value = value.strip_prefix('"').and_then(|value| value.strip_suffix('"')).unwrap_or(value);
        let entry = Entry {
            pattern,
            name: name.trim().into(),
            value: unescaped(value),
            tier,
            source: line.source,
            line: number,
        };
        if checked && !well_formed {
            self.warnings.push(format!("{entry}: expected 'name: value', found {}", quoted(&line.text)));
        } else if checked && !self.means_something(&entry.pattern) {
            let meant = suggestion::for_pattern(&entry.pattern);
            // The command line may speak to other widgets, as it did for the X Toolkit.
            if tier != Tier::CommandLine
                || (meant.is_some() && entry.pattern.0[0].word.eq_ignore_ascii_case(&self.instance))
            {
                let advice = meant.map(|name| format!("; did you mean '{name}'?")).unwrap_or_default();
                self.warnings.push(format!("{entry}: there is no resource {}{advice}", quoted(&entry.name)));
            }
        }
        self.entries.push(entry);
    }

    /// Gives a bare name, such as `grid.bomb` or `theme`, the front that Xrm needs.
    fn completed(&self, mut pattern: NamePattern, tier: Tier) -> NamePattern {
        let tight = |word: &str| Component { loose: false, word: word.into() };
        match &mut pattern.0[..] {
            [first, leaf] if *first == tight("grid") && !leaf.loose => {
                pattern.0.splice(0..0, [self.anchor(), tight("form"), tight("grid")]);
            }
            [first, rest @ ..]
                if !first.loose
                    && tier.is_ours_alone()
                    && (rest.is_empty() || first.word == "grid" || table::is_element(&first.word)) =>
            {
                first.loose = true;
                pattern.0.insert(0, self.anchor());
            }
            _ => {}
        }
        pattern
    }

    /// Whether `pattern` matches any resource, under this instance name or the one that it gives.
    fn means_something(&self, pattern: &NamePattern) -> bool {
        let given =
            pattern.0.first().filter(|first| !first.loose && pattern.0.len() > 2).map(|first| first.word.as_str());
        let ends_alike =
            |resource: &Resource| [resource.leaf().0, resource.leaf().1, "XBomb"].contains(&pattern.leaf());
        let matches = |resource: Resource| {
            let instances = [self.instance.as_str(), "xbomb"].into_iter().chain(given);
            instances.flat_map(|instance| resource.paths(instance)).any(|path| pattern.rank(&path).is_some())
        };
        Resource::all().filter(ends_alike).any(matches)
            || table::OF_DESKTOP.iter().any(|path| pattern.rank(path).is_some())
    }

    /// The line that wins on `paths`, among those that `admits` lets through. Where the paths have
    /// different winners, one that lost on another path gives way, and then the later one stands.
    pub(super) fn find(&self, paths: &[Vec<(&str, &str)>], admits: impl Fn(&Entry) -> bool) -> Option<&Entry> {
        let winner = |path: &ResourcePath| {
            let &(name, class) = path.last()?;
            let ends_alike = |entry: &Entry| entry.pattern.leaf() == name || entry.pattern.leaf() == class;
            let candidates = self.entries.iter().enumerate().filter(|(_, entry)| ends_alike(entry) && admits(entry));
            candidates
                .filter_map(|(index, entry)| Some((entry.pattern.rank(path)?, index)))
                .max()
                .map(|(_, index)| index)
        };
        let winners: Vec<Option<usize>> = paths.iter().map(|path| winner(path)).collect();
        let unbeaten = |index: usize| {
            let mut contests = paths.iter().zip(&winners);
            contests.all(|(path, &winner)| winner == Some(index) || self.entries[index].pattern.rank(path).is_none())
        };
        winners.iter().flatten().max_by_key(|&&index| (unbeaten(index), index)).map(|&index| &self.entries[index])
    }

    /// The value of one of the desktop's own resources.
    pub(super) fn desktop(&self, path: [table::Word; 2]) -> Option<&Entry> {
        self.find(&[path.to_vec()], |entry| !entry.pattern.is_global() || path == table::XFT_DPI)
    }
}

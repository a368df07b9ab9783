//! Turns a resource file, as people write them, into plain `pattern: value` lines.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::condition;
use super::directives;
use super::macros::{Macros, TooMuch, charge, split_word};
use super::resource_text::{logical_lines, without_comment};
use crate::text::{self, MEGABYTE, quoted};
use crate::words;

/// For one source, with all that it includes and all that its macros make.
const MOST_TEXT: usize = 4 * MEGABYTE;
/// Opening a file is charged as this much text, so that a tree of tiny files ends quickly too.
const COST_OF_A_FILE: usize = 512;
const DEEPEST_INCLUDE: usize = 100;
const MOST_WARNINGS: usize = 20;

pub struct Line {
    pub text: String,
    /// The file or other source that it stands in, and its number there.
    pub source: Rc<str>,
    pub number: usize,
    pub included: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Branch {
    Taken,
    /// No branch of this `#if` has been taken yet.
    Sought,
    Passed,
}

pub struct Preprocessor<'a> {
    emit: &'a mut dyn FnMut(Line),
    home: Option<&'a Path>,
    macros: Macros,
    allowance: usize,
    /// The files being read, the outermost first.
    open: Vec<PathBuf>,
    warnings: Vec<String>,
}

impl<'a> Preprocessor<'a> {
    pub fn new(home: Option<&'a Path>, emit: &'a mut dyn FnMut(Line)) -> Self {
        let mut macros = Macros::default();
        // xrdb defines this on every colour screen.
        macros.define("COLOR 1");
        Self { emit, home, macros, allowance: MOST_TEXT, open: Vec::new(), warnings: Vec::new() }
    }

    /// Returns the warnings. A missing file is none.
    pub fn file(mut self, path: &Path) -> Vec<String> {
        let read = self.read_file(path, None);
        self.finish(read, &path.to_string_lossy())
    }

    /// Returns the warnings.
    pub fn text(mut self, text: &str, source: &str) -> Vec<String> {
        let read = charge(&mut self.allowance, text.len()).and_then(|()| self.read(text, source.into()));
        self.finish(read, source)
    }

    /// For text that xrdb has preprocessed already. Returns the warnings.
    pub fn plain_text(mut self, text: &str, source: &str) -> Vec<String> {
        let read = charge(&mut self.allowance, text.len());
        let name: Rc<str> = source.into();
        if read.is_ok() {
            for (number, text) in logical_lines(text, true).filter(|(_, text)| !text.starts_with('#')) {
                (self.emit)(Line { text, source: name.clone(), number, included: false });
            }
        }
        self.finish(read, source)
    }

    fn finish(mut self, read: Result<(), TooMuch>, source: &str) -> Vec<String> {
        if read.is_err() {
            self.warnings.push(format!("{source}: with its includes and macros it passes the limit of 4 MB, or nests too deeply; the rest is ignored"));
        }
        self.warnings
    }

    fn warn(&mut self, warning: String) {
        if self.warnings.len() < MOST_WARNINGS && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    fn read_file(&mut self, path: &Path, included_at: Option<String>) -> Result<(), TooMuch> {
        charge(&mut self.allowance, COST_OF_A_FILE)?;
        let place = included_at.as_ref().map(|place| format!("{place}: ")).unwrap_or_default();
        let bytes = match text::read_file(path, self.allowance) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == ErrorKind::FileTooLarge => return Err(TooMuch),
            Err(error) => {
                if included_at.is_some() || !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) {
                    self.warn(format!("{place}cannot read {}: {}", path.display(), words::cause(&error)));
                }
                return Ok(());
            }
        };
        charge(&mut self.allowance, bytes.len())?;
        let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
        if self.open.iter().any(|open| real(open) == real(path)) {
            self.warn(format!("{place}{} includes itself; the cycle is cut here", path.display()));
            return Ok(());
        }
        if self.open.len() == DEEPEST_INCLUDE {
            return Err(TooMuch);
        }
        self.open.push(path.to_owned());
        self.read(&text::decode(&bytes), path.to_string_lossy().into())?;
        self.open.pop();
        Ok(())
    }

    fn read(&mut self, text: &str, source: Rc<str>) -> Result<(), TooMuch> {
        let mut branches: Vec<Branch> = Vec::new();
        for (number, line) in directives::without_comments(logical_lines(text, false).collect()) {
            let active = branches.last().is_none_or(|&branch| branch == Branch::Taken);
            let Some((word, argument)) = directives::split(&line) else {
                if active {
                    let text = self.macros.expand(&line, &mut self.allowance)?;
                    (self.emit)(Line { text, source: source.clone(), number, included: self.open.len() > 1 });
                }
                continue;
            };
            let place = || format!("{source}:{number}");
            match word {
                "if" | "ifdef" | "ifndef" if !active => branches.push(Branch::Passed),
                "if" | "ifdef" | "ifndef" => branches.push(self.branch(word, argument, place)),
                "elif" | "else" => match branches.pop() {
                    Some(Branch::Sought) => branches.push(self.branch(word, argument, place)),
                    Some(_) => branches.push(Branch::Passed),
                    None => self.warn(format!("{}: #{word} without #if", place())),
                },
                "endif" => {
                    branches.pop();
                }
                "define" if active => self.macros.define(without_comment(argument)),
                "undef" if active => self.macros.undefine(split_word(argument).0),
                "include" if active => self.include(argument, place())?,
                // People write shell comments here too.
                _ => {}
            }
        }
        Ok(())
    }

    fn branch(&mut self, directive: &str, argument: &str, place: impl Fn() -> String) -> Branch {
        let taken = match directive {
            "else" => true,
            "ifdef" | "ifndef" => self.macros.is_defined(split_word(argument).0) == (directive == "ifdef"),
            _ => condition::holds(argument, &self.macros, &mut self.allowance).unwrap_or_else(|| {
                self.warn(format!("{}: cannot work out {}; taking it as false", place(), quoted(argument)));
                false
            }),
        };
        if taken { Branch::Taken } else { Branch::Sought }
    }

    fn include(&mut self, argument: &str, place: String) -> Result<(), TooMuch> {
        let argument = if argument.starts_with(['"', '<']) {
            argument.to_owned()
        } else {
            self.macros.expand(argument, &mut self.allowance)?
        };
        let name = argument.trim_start_matches(['"', '<']).split(['"', '>']).next().unwrap_or_default();
        let path = match (name.strip_prefix("~/").zip(self.home), self.open.last()) {
            (Some((rest, home)), _) => home.join(rest),
            (None, Some(includer)) => includer.with_file_name("").join(name),
            (None, None) => name.into(),
        };
        self.read_file(&path, Some(place))
    }
}

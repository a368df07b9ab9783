//! Turns a resource file, as people write them, into plain `pattern: value` lines.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::condition;
use super::macros::{Macros, TooMuch, charge, split_word};
use crate::text::{self, MEGABYTE, quoted};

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
                    self.warn(format!("{place}cannot read {}: {}", path.display(), text::cause(&error)));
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
        for (number, line) in logical_lines(text) {
            let active = branches.last().is_none_or(|&branch| branch == Branch::Taken);
            let Some(directive) = line.strip_prefix('#') else {
                if active {
                    let text = self.macros.expand(&line, &mut self.allowance)?;
                    (self.emit)(Line { text, source: source.clone(), number, included: self.open.len() > 1 });
                }
                continue;
            };
            let (word, argument) = split_word(directive.trim_start());
            let (argument, place) = (argument.trim(), || format!("{source}:{number}"));
            match word {
                "if" | "ifdef" | "ifndef" if !active => branches.push(Branch::Passed),
                "if" | "ifdef" | "ifndef" => branches.push(self.branch(word, argument, place)),
                "elif" | "else" => match branches.pop() {
                    Some(Branch::Sought) => branches.push(self.branch(word, argument, place)),
                    Some(_) => branches.push(Branch::Passed),
                    None => self.warn(format!("{}: #{word} without #if", place())),
                },
                "endif" => drop(branches.pop()),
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
        let argument = match argument.starts_with(['"', '<']) {
            true => argument.to_owned(),
            false => self.macros.expand(argument, &mut self.allowance)?,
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

/// Cuts a `! comment` that follows a value.
pub fn without_comment(text: &str) -> &str {
    let comment = text.match_indices('!').find(|&(at, _)| text[..at].ends_with([' ', '\t']));
    text[..comment.map_or(text.len(), |(at, _)| at)].trim_end()
}

/// The lines that say something, with their numbers: trimmed, joined where they end in a
/// backslash, and without comment lines and `/* */` comments.
fn logical_lines(text: &str) -> impl Iterator<Item = (usize, String)> {
    let mut lines = (1..).zip(text.lines().flat_map(|line| line.split('\r')));
    let mut in_comment = false;
    std::iter::from_fn(move || {
        let (mut joined, mut start) = (String::new(), None);
        for (number, line) in lines.by_ref() {
            if start.is_none()
                && !in_comment
                && (line.trim_start().starts_with('!') || line.trim_start().starts_with("//"))
            {
                continue;
            }
            start.get_or_insert(number);
            let mut rest = line.trim_end();
            while !rest.is_empty() {
                if in_comment {
                    let closing = rest.split_once("*/");
                    in_comment = closing.is_none();
                    rest = closing.map_or("", |(_, after)| after);
                } else {
                    // Within a word, as in a path, `/*` is no comment.
                    let opens = |&(at, _): &(usize, &str)| at == 0 || rest[..at].ends_with([' ', '\t']);
                    let opening = rest
                        .match_indices("/*")
                        .find(opens)
                        .map(|(at, _)| at)
                        .filter(|&at| without_comment(&rest[..at]).len() == rest[..at].trim_end().len());
                    joined.push_str(&rest[..opening.unwrap_or(rest.len())]);
                    in_comment = opening.is_some();
                    rest = opening.map_or("", |at| &rest[at + 2..]);
                }
            }
            if line.trim_end().ends_with('\\') && joined.ends_with('\\') {
                joined.pop();
            } else if joined.trim().is_empty() {
                joined.clear();
                start = None;
            } else {
                break;
            }
        }
        start.map(|number| (number, joined.trim().to_owned())).filter(|(_, line)| !line.is_empty())
    })
}

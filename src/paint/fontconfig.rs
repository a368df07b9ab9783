//! Asks fontconfig's programs for a font, which is the only way that one is found.
//! They substitute silently, so each answer is checked.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use super::instance::Instance;
use crate::settings::Family;
use crate::words;

/// These name a kind of face, so whatever fontconfig prefers for them is no substitution. The last
/// three are on every X server, and on few disks.
const GENERIC_FAMILIES: [&str; 9] =
    ["sans", "sansserif", "serif", "mono", "monospace", "systemui", "courier", "helvetica", "times"];

fn ask(program: &str, options: &[&str], pattern: &str) -> Result<String, String> {
    let answer = Command::new(program).args(options).args(["--", pattern]).stdin(Stdio::null()).output();
    let answer = answer.map_err(|error| format!("cannot run {program}: {}", words::cause(&error)))?;
    Ok(String::from_utf8_lossy(&answer.stdout).into())
}

fn plain(family: &str) -> String {
    family.replace([' ', '-', '\\'], "").to_lowercase()
}

/// The families that count as the same as that of `pattern`, such as its metric aliases.
fn aliases(pattern: &str) -> Vec<String> {
    let listing = ask("fc-pattern", &["--config"], pattern).unwrap_or_default();
    let families = listing.lines().find_map(|line| line.trim().strip_prefix("family:")).unwrap_or_default();
    // Each is in quotes, and a strong one is followed by (s).
    let pieces: Vec<&str> = families.split('"').skip(1).collect();
    pieces.as_chunks().0.iter().filter(|[_, binding]| binding.starts_with("(s)")).map(|[name, _]| plain(name)).collect()
}

#[derive(Clone, Debug)]
pub struct FontFile {
    pub path: PathBuf,
    pub instance: Instance,
}

/// What `fc-match` has answered.
pub struct Match(pub String);

impl Match {
    pub fn of(pattern: &str) -> Result<Self, String> {
        let format = "%{family}\n%{index}\n%{fontvariations}\n%{file}";
        ask("fc-match", &["--format", format], &format!("{pattern}:outline=true")).map(Self)
    }

    fn is_among(&self, wanted: &[String]) -> bool {
        let families = self.0.lines().next().unwrap_or_default();
        families.split(',').any(|family| wanted.contains(&plain(family)))
    }

    pub fn file(&self) -> Option<FontFile> {
        let [_, index, variations, path] = self.0.splitn(4, '\n').collect::<Vec<_>>()[..] else { return None };
        let instance = Instance { index: index.parse().unwrap_or(0), variations: variations.into() };
        Some(FontFile { path: path.into(), instance })
    }
}

/// None if neither it nor an alias is installed.
pub fn find(Family { name, properties }: &Family) -> Result<Option<FontFile>, String> {
    let pattern = format!("{}{properties}", name.replace('\\', "").replace('-', "\\-"));
    let found = Match::of(&pattern)?;
    let is_wanted = GENERIC_FAMILIES.contains(&&*plain(name))
        || found.is_among(&[plain(name)])
        || found.is_among(&aliases(&pattern));
    Ok(if is_wanted { found.file() } else { None })
}

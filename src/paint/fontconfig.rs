//! Asks fontconfig's programs for a font. They substitute silently, so each answer is checked.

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

/// None if neither it nor an alias is installed.
pub fn find(Family { name, properties }: &Family) -> Result<Option<(PathBuf, Instance)>, String> {
    let pattern = format!("{}{properties}:outline=true", name.replace('\\', "").replace('-', "\\-"));
    let answer = ask("fc-match", &["--format", "%{family}\n%{index}\n%{fontvariations}\n%{file}"], &pattern)?;
    let [families, index, variations, path] = answer.splitn(4, '\n').collect::<Vec<_>>()[..] else { return Ok(None) };
    let is_among = |wanted: &[String]| families.split(',').any(|family| wanted.contains(&plain(family)));
    let is_wanted =
        GENERIC_FAMILIES.contains(&&*plain(name)) || is_among(&[plain(name)]) || is_among(&aliases(&pattern));
    Ok(is_wanted.then(|| (path.into(), Instance { index: index.parse().unwrap_or(0), variations: variations.into() })))
}

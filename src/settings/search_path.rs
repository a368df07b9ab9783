//! The X Toolkit's search paths, as XtResolvePathname(3) describes them.

use std::path::PathBuf;

/// Where Debian, and other systems after it, keep app-defaults.
pub const SYSTEM: &str =
    "/etc/X11/%L/%T/%N%C%S:/etc/X11/%l/%T/%N%C%S:/etc/X11/%T/%N%C%S:/etc/X11/%T/%N%S:/usr/share/X11/%T/%N%S";

pub struct Substitutions<'a> {
    /// Such as `en_GB.UTF-8`.
    pub language: &'a str,
    pub customization: &'a str,
}

/// The path for a user's file in `folder`.
pub fn within(folder: &str) -> String {
    let folder = folder.replace('%', "%%").replace(':', "%:");
    ["%L/%N%C", "%l/%N%C", "%N%C", "%L/%N", "%l/%N", "%N"].map(|name| format!("{folder}/{name}")).join(":")
}

/// The first file on `path` that exists.
pub fn find(path: &str, with: &Substitutions) -> Option<PathBuf> {
    candidates(path, with).into_iter().map(PathBuf::from).find(|path| path.exists() && !path.is_dir())
}

fn candidates(path: &str, with: &Substitutions) -> Vec<String> {
    let (place, codeset) = with.language.split_once('.').unwrap_or((with.language, ""));
    let (language, territory) = place.split_once('_').unwrap_or((place, ""));
    let mut found = Vec::new();
    let mut current = String::new();
    let mut characters = path.chars().chain([':']);
    while let Some(character) = characters.next() {
        match character {
            ':' if current.is_empty() => found.push("XBomb".into()),
            ':' => found.push(std::mem::take(&mut current)),
            '%' => match characters.next() {
                Some('N') => current.push_str("XBomb"),
                Some('T') => current.push_str("app-defaults"),
                Some('L') => current.push_str(with.language),
                Some('l') => current.push_str(language),
                Some('t') => current.push_str(territory),
                Some('c') => current.push_str(codeset),
                Some('C') => current.push_str(with.customization),
                Some('D') => {
                    found.extend(candidates(SYSTEM, with));
                    current = found.pop().unwrap_or_default();
                }
                Some('S') | None => {}
                Some(other) => current.push(other),
            },
            other => current.push(other),
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_substitution_is_made() {
        let with = Substitutions { language: "en_GB.UTF-8", customization: "-color" };
        let found = candidates("/a/%L/%T/%N%C%S:/b%:%%/%l-%t-%c:%D", &with);
        assert_eq!(found[..2], ["/a/en_GB.UTF-8/app-defaults/XBomb-color", "/b:%/en-GB-UTF-8"]);
        assert_eq!(found[2..], candidates(SYSTEM, &with));
    }
}

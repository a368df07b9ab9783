//! Finds and reads a font that the user named, which may be missing, huge or damaged.

use std::collections::HashMap;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use super::outline::Outline;
use crate::settings::Face;
use crate::text::{self, MEGABYTE};

const LARGEST_FILE: usize = 64 * MEGABYTE;
pub const PATIENCE: Duration = Duration::from_millis(700);
/// fontconfig answers these with whatever the desktop prefers, which is no substitution.
const GENERIC_FAMILIES: [&str; 6] = ["sans", "sansserif", "serif", "mono", "monospace", "systemui"];

#[derive(Clone, Debug)]
pub struct FontFile {
    path: PathBuf,
    /// Which face of a collection.
    index: u32,
}

pub type Outlines = HashMap<char, Outline>;

/// The file for `face`, and its Latin-1 outlines. The file itself is not kept in memory.
pub fn load(face: Face, deadline: Instant) -> Result<(FontFile, Outlines), String> {
    let (file, outlines) = guarded(deadline, move || {
        let file = locate(face)?;
        file.outlines((' '..='~').chain('\u{a0}'..='ÿ')).map(|outlines| (file, outlines))
    })?;
    let has_digits = ('0'..='9').all(|digit| outlines.get(&digit).is_some_and(|outline| !outline.glyf.is_empty()));
    if has_digits { Ok((file, outlines)) } else { Err("it has no digits".into()) }
}

/// Reads the file again for a character beyond Latin-1.
pub fn load_character(file: &FontFile, character: char) -> Option<Outline> {
    let file = file.clone();
    guarded(Instant::now() + PATIENCE, move || file.outlines([character].into_iter())).ok()?.remove(&character)
}

/// Runs `work` aside, so that a font that hangs or panics its parser costs only a warning.
fn guarded<T: Send + 'static>(
    deadline: Instant,
    work: impl FnOnce() -> Result<T, String> + Send + 'static,
) -> Result<T, String> {
    let (sender, receiver) = mpsc::channel();
    std::thread::Builder::new().spawn(move || sender.send(work())).map_err(|error| text::cause(&error))?;
    let answer = receiver.recv_timeout(deadline.saturating_duration_since(Instant::now()));
    answer.map_err(|_| "it is damaged, or takes too long to read")?
}

fn locate(face: Face) -> Result<FontFile, String> {
    let (name, properties) = match face {
        Face::Family { name, properties } => (name, properties),
        Face::File(path) => {
            let in_home = path.strip_prefix("~").ok().zip(dirs::home_dir()).map(|(rest, home)| home.join(rest));
            return Ok(FontFile { path: in_home.unwrap_or(path), index: 0 });
        }
        Face::Ours => return Err("it is built in".into()),
    };
    let pattern = format!("{}{properties}:outline=true", name.replace('\\', "").replace('-', "\\-"));
    let answer = Command::new("fc-match")
        .args(["--format", "%{family}\n%{index}\n%{file}", "--", &pattern])
        .stdin(Stdio::null())
        .output()
        .map_err(|error| format!("cannot run fc-match: {}", text::cause(&error)))?;
    let answer = String::from_utf8_lossy(&answer.stdout);
    let plain = |family: &str| family.replace([' ', '-', '\\'], "").to_lowercase();
    // fc-match substitutes silently.
    let is_wanted = |families: &str| {
        GENERIC_FAMILIES.contains(&&*plain(&name)) || families.split(',').any(|family| plain(family) == plain(&name))
    };
    match answer.splitn(3, '\n').collect::<Vec<_>>()[..] {
        // The high bits of the index name an instance of a variable font.
        [families, index, path] if is_wanted(families) => {
            Ok(FontFile { path: path.into(), index: index.parse().unwrap_or(0) & 0xffff })
        }
        _ => Err("no such outline font is installed".into()),
    }
}

impl FontFile {
    fn outlines(&self, characters: impl Iterator<Item = char>) -> Result<Outlines, String> {
        let bytes = text::read_file(&self.path, LARGEST_FILE).map_err(|error| text::cause(&error))?;
        let face =
            ttf_parser::Face::parse(&bytes, self.index).map_err(|_| "it is not a sound TrueType or OpenType font")?;
        Ok(characters
            .filter_map(|character| Some((character, Outline::of(&face, face.glyph_index(character)?))))
            .collect())
    }
}

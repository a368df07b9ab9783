//! Finds and reads a font that the user named, which may be missing, huge or damaged.

use std::collections::HashMap;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use super::fontconfig::{self, FontFile};
use super::instance::Instance;
use super::outline::Outline;
use crate::settings::Face;
use crate::text::{self, MEGABYTE};
use crate::words;

const LARGEST_FONT: usize = 64 * MEGABYTE;
pub const PATIENCE: Duration = Duration::from_millis(700);

pub type Outlines = HashMap<char, Outline>;

/// The file for `face`, and its Latin-1 outlines. The file itself is not kept in memory.
pub fn load(face: Face, deadline: Instant) -> Result<(FontFile, Outlines), String> {
    let (file, outlines) = guarded(deadline, move || {
        let file = locate(face)?;
        outlines_in(&file, (' '..='~').chain('\u{a0}'..='ÿ')).map(|outlines| (file, outlines))
    })?;
    let has_digits = ('0'..='9').all(|digit| outlines.get(&digit).is_some_and(|outline| !outline.glyf.is_empty()));
    if has_digits { Ok((file, outlines)) } else { Err("it has no digits".into()) }
}

/// Reads the file again for a character beyond Latin-1.
pub fn load_character(file: &FontFile, character: char) -> Option<Outline> {
    let file = file.clone();
    guarded(Instant::now() + PATIENCE, move || outlines_in(&file, [character].into_iter())).ok()?.remove(&character)
}

/// Runs `work` aside, so that a font that hangs or panics its parser costs only a warning.
fn guarded<T: Send + 'static>(
    deadline: Instant,
    work: impl FnOnce() -> Result<T, String> + Send + 'static,
) -> Result<T, String> {
    let (sender, receiver) = mpsc::channel();
    std::thread::Builder::new().spawn(move || sender.send(work())).map_err(|error| words::cause(&error))?;
    let answer = receiver.recv_timeout(deadline.saturating_duration_since(Instant::now()));
    answer.map_err(|_| "it is damaged, or takes too long to read")?
}

fn locate(face: Face) -> Result<FontFile, String> {
    match face {
        Face::Families(families) => {
            let mut found = families.iter().filter_map(|family| fontconfig::find(family).transpose());
            found.next().ok_or("no such outline font is installed")?
        }
        Face::File(path) => {
            let in_home = path.strip_prefix("~").ok().zip(dirs::home_dir()).map(|(rest, home)| home.join(rest));
            Ok(FontFile { path: in_home.unwrap_or(path), instance: Instance::default() })
        }
        Face::Ours => Err("it is built in".into()),
    }
}

fn outlines_in(file: &FontFile, characters: impl Iterator<Item = char>) -> Result<Outlines, String> {
    let bytes = text::read_file(&file.path, LARGEST_FONT).map_err(|error| words::cause(&error))?;
    let face = file.instance.of(&bytes).ok_or("it is not a sound TrueType or OpenType font")?;
    Ok(characters.filter_map(|character| Some((character, Outline::of(&face, face.glyph_index(character)?)))).collect())
}

//! The spelling rules that clap does not know: one dash, abbreviations, any case, and `width=9`.

use std::ffi::OsString;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::Path;

use super::inputs::{LAST_GAME, is_board_itself};
use super::options::{Spec, Takes, specs};
use crate::formats::mbf;
use crate::store::replay_file;
use crate::text::{self, quoted};

/// Minesweeper 3's settings, which are also written `width=9`.
const WITHOUT_DASH: [&str; 6] = ["width", "height", "mines", "bombs", "mode", "cheat"];
const ALSO_PLURAL: [&str; 4] = ["-hexagon", "-square", "-triangle", "-hiscore"];

fn find(typed: &str) -> Option<&'static Spec> {
    let typed = typed.to_ascii_lowercase();
    let word = match typed.strip_prefix("--") {
        Some(word) => format!("-{word}"),
        None if WITHOUT_DASH.contains(&typed.as_str()) => format!("-{typed}"),
        None => typed,
    };
    let abbreviates = |spec: &Spec| {
        let plural = if ALSO_PLURAL.contains(&spec.name) { "s" } else { "" };
        word.starts_with(spec.shortest) && (spec.name.to_ascii_lowercase() + plural).starts_with(&word)
    };
    specs().find(|spec| spec.alias == Some(&word) || abbreviates(spec))
}

fn unknown(argument: &OsString) -> String {
    format!("unknown option {}; -help lists them", quoted(&argument.to_string_lossy()))
}

fn is_option(argument: &OsString) -> bool {
    let typed = argument.to_string_lossy();
    typed.starts_with(['-', '+']) && find(typed.split('=').next().unwrap_or_default()).is_some()
}

/// The option that a bare file name stands for. A word that names no file is more likely a mistake.
fn option_for_file(name: &OsString) -> Result<&'static Spec, String> {
    let file = Path::new(name);
    let option = if replay_file::format_of(file).is_some() || file == Path::new(LAST_GAME) {
        find("-replay")
    } else if is_board_itself(file) {
        find("-board")
    } else if file.exists() || mbf::is_named(&name.to_string_lossy()) {
        replay_file::check_is_file(file)?;
        find("-board")
    } else {
        None
    };
    option.ok_or_else(|| unknown(name))
}

/// An option as it was meant, however it was spelt.
pub struct Spelt {
    pub spec: &'static Spec,
    pub value: Option<OsString>,
}

/// Pairs every value with its option. Values pass untouched, even those that look like options, but
/// a file may stand anywhere. Whether an option has the values that it needs is for clap to say.
pub fn recognise(arguments: impl IntoIterator<Item = OsString>) -> Result<Vec<Spelt>, String> {
    let mut arguments = arguments.into_iter().peekable();
    let mut pairs = Vec::new();
    let mut bare_words = Vec::new();
    // An option whose file did not follow it at once.
    let mut wants_file: Option<&'static Spec> = None;
    while let Some(argument) = arguments.next() {
        let mut halves = argument.as_bytes().splitn(2, |&byte| byte == b'=');
        let typed = String::from_utf8_lossy(halves.next().unwrap_or_default());
        let attached = halves.next().map(|value| OsString::from_vec(value.to_vec()));
        let has_dash = typed.starts_with(['-', '+']) && argument != "-";
        let spec = match find(&typed) {
            Some(spec) if has_dash || attached.is_some() => spec,
            _ if has_dash => return Err(unknown(&argument)),
            _ => {
                bare_words.push(argument);
                continue;
            }
        };
        let value = match spec.takes {
            _ if attached.is_some() => attached,
            // `-cheat true` follows from `-width 9`, though `-cheat` is enough.
            Takes::Switch if WITHOUT_DASH.contains(&&spec.name[1..]) => {
                arguments.next_if(|next| text::boolean(&next.to_string_lossy()).is_ok())
            }
            Takes::Nothing | Takes::Switch => None,
            Takes::Value(_) => arguments.next(),
            Takes::File => arguments.next_if(|next| !is_option(next)),
            Takes::Files => None,
        };
        if value.is_none() && matches!(spec.takes, Takes::File | Takes::Files) {
            wants_file = Some(spec);
        }
        if value.is_some() || spec.takes != Takes::File {
            pairs.push(Spelt { spec, value });
        }
    }
    for word in bare_words {
        let spec = match wants_file {
            Some(spec) => spec,
            None => option_for_file(&word)?,
        };
        wants_file.take_if(|spec| spec.takes == Takes::File);
        pairs.push(Spelt { spec, value: Some(word) });
    }
    if let Some(spec) = wants_file
        && spec.takes == Takes::File
    {
        pairs.push(Spelt { spec, value: None });
    }
    Ok(pairs)
}

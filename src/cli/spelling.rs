//! The spelling rules that clap does not know: one dash, abbreviations, any case, and `width=9`.

use std::ffi::OsString;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::Path;

use super::inputs::LAST_GAME;
use super::options::{Spec, Takes, specs};
use crate::formats::replay::{ReplayFormat, mbf};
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

/// The option that a bare file name stands for. A word that names no file is more likely a mistake.
fn option_for_file(file: &Path) -> Option<&'static Spec> {
    if matches!(file.as_os_str().as_bytes(), [b'-' | b'+', ..]) {
        None
    } else if ReplayFormat::of(file).is_some() || file == Path::new(LAST_GAME) {
        find("-replay")
    } else {
        find("-board").filter(|_| text::has_extension(file, mbf::EXTENSION) || file.is_file())
    }
}

/// Pairs every value with its option. Values pass untouched, even those that look like options.
pub fn recognise(arguments: impl IntoIterator<Item = OsString>) -> Result<Vec<(&'static Spec, OsString)>, String> {
    let mut arguments = arguments.into_iter().peekable();
    let mut pairs = Vec::new();
    while let Some(argument) = arguments.next() {
        let mut halves = argument.as_bytes().splitn(2, |&byte| byte == b'=');
        let typed = String::from_utf8_lossy(halves.next().unwrap_or_default());
        let attached = halves.next().map(|value| OsString::from_vec(value.to_vec()));
        let spec = find(&typed).filter(|_| attached.is_some() || typed.starts_with(['-', '+']));
        if let Some(spec) = option_for_file(Path::new(&argument)).filter(|_| spec.is_none()) {
            pairs.push((spec, argument));
            continue;
        }
        let spec =
            spec.ok_or_else(|| format!("unknown option {}; -help lists them", quoted(&argument.to_string_lossy())))?;
        let values: Vec<OsString> = match (spec.takes, attached) {
            (Takes::Nothing, Some(_)) => return Err(format!("{} takes no value", spec.name)),
            (_, Some(value)) => vec![value],
            // `-cheat true` follows from `-width 9`, though `-cheat` is enough.
            (Takes::Nothing | Takes::Switch, None) => {
                let may_follow = WITHOUT_DASH.contains(&&spec.name[1..]);
                let spelt_out = arguments.next_if(|next| may_follow && text::boolean(&next.to_string_lossy()).is_ok());
                vec![spelt_out.unwrap_or("true".into())]
            }
            (Takes::Value(name), None) => {
                vec![arguments.next().ok_or_else(|| format!("{} needs a value: {} {name}", spec.name, spec.name))?]
            }
            // The empty name says that the option was given, even with no files.
            (Takes::Files, None) => {
                let files = std::iter::from_fn(|| arguments.next_if(|next| !next.as_bytes().starts_with(b"-")));
                [OsString::new()].into_iter().chain(files).collect()
            }
        };
        pairs.extend(values.into_iter().map(|value| (spec, value)));
    }
    Ok(pairs)
}

//! The one table of options, and the spelling rules that clap does not know.

use std::ffi::OsString;
use std::fmt::Write;
use std::os::unix::ffi::{OsStrExt, OsStringExt};

use crate::text::quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    /// The next argument, with its name in the help.
    Value(&'static str),
    /// Nothing; it stands for this value.
    Fixed(&'static str),
    /// Every following argument that is not an option.
    Files,
}

#[derive(Clone, Copy, Debug)]
pub struct Spec {
    pub name: &'static str,
    /// The shortest abbreviation. Only the original's options have any, so that a new option
    /// never takes over an old one's.
    shortest: &'static str,
    /// The setting that it gives. Of the options with one key, the last wins.
    pub key: &'static str,
    pub takes: Takes,
    /// Empty where it is another name for the option above.
    help: &'static str,
}

use Takes::{Files, Fixed, Value};

const fn old(name: &'static str, shortest: &'static str, key: &'static str, takes: Takes, help: &'static str) -> Spec {
    Spec { name, shortest, key, takes, help }
}

const fn new(name: &'static str, key: &'static str, takes: Takes, help: &'static str) -> Spec {
    old(name, name, key, takes, help)
}

const ON: Takes = Fixed("true");
const OFF: Takes = Fixed("false");

const OPTIONS: [(&str, &[Spec]); 4] = [
    (
        "The game",
        &[
            old("-hexagon", "-h", "grid", Fixed("hexagon"), "play on hexagons"),
            old("-square", "-s", "grid", Fixed("square"), "play on squares"),
            old("-triangle", "-t", "grid", Fixed("triangle"), "play on triangles"),
            new("-1", "mode", Fixed("easy"), "Easy: 8x8 with 10 bombs"),
            new("-2", "mode", Fixed("medium"), "Medium: 16x16 with 40"),
            new("-3", "mode", Fixed("difficult"), "Difficult: 30x16 with 99"),
            new(
                "-mode",
                "mode",
                Value("MODE"),
                "easy, medium, difficult, beginner, intermediate,\nexpert, hex-easy, hex-medium or hex-hard",
            ),
            new("-width", "width", Value("N"), "columns, from 2 to 1000"),
            new("-height", "height", Value("N"), "rows, from 2 to 1000"),
            new("-mines", "mines", Value("N"), "bombs, from 1 to one less than the cells"),
            new("-bombs", "mines", Value("N"), ""),
            new("-noguess", "noguess", ON, "deal only boards that logic alone can clear"),
            new("+noguess", "noguess", OFF, "deal ordinary boards"),
            new("-seed", "seed", Value("N"), "repeatable deals (unranked)"),
            new("-board", "board", Value("FILE"), "play the layout in FILE (unranked)"),
            new("-cheat", "cheat", ON, "show where the bombs are (unranked)"),
            new("-player", "player", Value("NAME"), "the name for the score tables"),
        ],
    ),
    (
        "The window",
        &[
            new("-theme", "theme", Value("THEME"), "classic, dark or contrast"),
            new("-scale", "scale", Value("FACTOR"), "from 0.5 to 8, in place of Xft.dpi / 96"),
            old("-display", "-d", "display", Value("DISPLAY"), "the X server to use"),
            old("-geometry", "-g", "geometry", Value("WxH+X+Y"), "size and place"),
            old("-name", "-n", "name", Value("NAME"), "the name for resources and WM_CLASS"),
            old("-title", "-ti", "title", Value("TEXT"), "the window's title"),
            old("-iconic", "-i", "iconic", ON, "start iconified"),
            old("-background", "-ba", "background", Value("COLOUR"), "the background of everything"),
            new("-bg", "background", Value("COLOUR"), ""),
            old("-foreground", "-for", "foreground", Value("COLOUR"), "text outside the board"),
            new("-fg", "foreground", Value("COLOUR"), ""),
            old("-font", "-fon", "font", Value("FONT"), "the font of buttons and digits"),
            new("-fn", "font", Value("FONT"), ""),
            old("-reverse", "-r", "reverseVideo", ON, "a dark game"),
            new("-rv", "reverseVideo", ON, ""),
            old("+rv", "+r", "reverseVideo", OFF, "no reverse video"),
            old(
                "-bordercolor",
                "-borderc",
                "borderColor",
                Value("COLOUR"),
                "borders around the window and its buttons",
            ),
            new("-bd", "borderColor", Value("COLOUR"), ""),
            old("-borderwidth", "-borderw", "borderWidth", Value("N"), "the window's border, in pixels"),
            new("-bw", "borderWidth", Value("N"), ""),
            old("-xrm", "-xr", "xrm", Value("LINE"), "a resource, such as 'grid.number2: red'"),
        ],
    ),
    (
        "Without a window",
        &[
            old("-hiscore", "-hi", "hiscore", ON, "print the score tables, of one grid or all"),
            new("-import", "import", Files, "take in xbomb 2.2b's score files"),
            new("-resources", "resources", ON, "print each setting and where it came from"),
            new("-analyse", "analyse", Value("FILE"), "odds of positions, 3BV of layouts; - is stdin"),
            new("-analyze", "analyse", Value("FILE"), ""),
            new("-hint", "hint", ON, "with -analyse: add a hint and its proof"),
            new("-deal", "deal", Value("N"), "print N layouts"),
            new("-autoplay", "autoplay", Value("N"), "play N games by following the hint"),
            new("-first", "first", Value("X,Y"), "with -deal or -autoplay: the first click"),
            new("-json", "json", ON, "print JSON, one object to a line"),
            new("-help", "help", ON, "print this"),
            new("-version", "version", ON, "print the version"),
        ],
    ),
    (
        "Taken from the X Toolkit, and ignored",
        &[
            old("-synchronous", "-sy", "ignored", ON, ""),
            old("+synchronous", "+s", "ignored", OFF, ""),
            old("-selectionTimeout", "-se", "ignored", Value("N"), ""),
            old("-xnllanguage", "-xn", "ignored", Value("LANGUAGE"), ""),
            old("-xtsessionID", "-xt", "ignored", Value("ID"), ""),
        ],
    ),
];

/// Minesweeper 3's settings, which are also written `width=9`.
const WITHOUT_DASH: [&str; 6] = ["width", "height", "mines", "bombs", "mode", "cheat"];

pub fn specs() -> impl Iterator<Item = &'static Spec> {
    OPTIONS.iter().flat_map(|(_, specs)| *specs)
}

fn find(typed: &str) -> Option<&'static Spec> {
    let typed = typed.to_ascii_lowercase();
    let word = match typed.strip_prefix("--") {
        Some(word) => format!("-{word}"),
        None if WITHOUT_DASH.contains(&typed.as_str()) => format!("-{typed}"),
        None => typed,
    };
    let plural = |spec: &Spec| if ["grid", "hiscore"].contains(&spec.key) { "s" } else { "" };
    specs().find(|spec| {
        word.starts_with(spec.shortest) && (spec.name.to_ascii_lowercase() + plural(spec)).starts_with(&word)
    })
}

/// Rewrites every argument as `--key=value`, which clap cannot misread. Values pass untouched,
/// even those that look like options.
pub fn normalise(arguments: impl IntoIterator<Item = OsString>) -> Result<Vec<OsString>, String> {
    let mut arguments = arguments.into_iter().peekable();
    let mut normal = Vec::new();
    while let Some(argument) = arguments.next() {
        let mut halves = argument.as_bytes().splitn(2, |&byte| byte == b'=');
        let typed = String::from_utf8_lossy(halves.next().unwrap_or_default());
        let attached = halves.next().map(|value| OsString::from_vec(value.to_vec()));
        let spec = find(&typed).filter(|_| attached.is_some() || typed.starts_with(['-', '+']));
        let spec =
            spec.ok_or_else(|| format!("unknown option {}; -help lists them", quoted(&argument.to_string_lossy())))?;
        let values: Vec<OsString> = match (spec.takes, attached) {
            (Fixed(_), Some(_)) if spec.takes != ON || spec.key == "ignored" => {
                return Err(format!("{} takes no value", spec.name));
            }
            (_, Some(value)) => vec![value],
            // `-cheat true` follows from `-width 9`, though `-cheat` is enough.
            (Fixed(value), None) => {
                let spelt_out = arguments
                    .next_if(|next| spec.key == "cheat" && crate::text::boolean(&next.to_string_lossy()).is_ok());
                vec![spelt_out.unwrap_or(value.into())]
            }
            (Value(name), None) => {
                vec![arguments.next().ok_or_else(|| format!("{} needs a value: {} {name}", spec.name, spec.name))?]
            }
            // The empty name says that the option was given, even with no files.
            (Files, None) => {
                let files = std::iter::from_fn(|| arguments.next_if(|next| !next.as_bytes().starts_with(b"-")));
                [OsString::new()].into_iter().chain(files).collect()
            }
        };
        normal.extend(values.into_iter().map(|value| OsString::from_iter([format!("--{}=", spec.key).into(), value])));
    }
    Ok(normal)
}

pub fn help() -> String {
    const COLUMN: usize = 29;
    let mut help = String::from("Usage: xbomb [OPTION...]\n\nMinesweeper on hexagons, squares and triangles.\n");
    for (heading, specs) in OPTIONS {
        let _ = writeln!(help, "\n{heading}:");
        for alike in specs.chunk_by(|above, spec| spec.help.is_empty() && above.takes == spec.takes) {
            let names = alike.iter().rev().map(|spec| spec.name).collect::<Vec<_>>().join(", ");
            let usage = match alike[0].takes {
                Value(name) => format!("  {names} {name}"),
                Files => format!("  {names} [FILE...]"),
                Fixed(_) => format!("  {names}"),
            };
            let explanation = alike[0].help.replace('\n', &format!("\n{:COLUMN$}", ""));
            let _ = writeln!(help, "{}", format!("{usage:COLUMN$}{explanation}").trim_end());
        }
    }
    help + "\nOptions may have two dashes, and xbomb 2.2b's may be abbreviated.\nMinesweeper 3's width=N height=N mines=N mode=MODE cheat=true work too.\nIn the game, F1 shows the keys. See also: man xbomb\n"
}

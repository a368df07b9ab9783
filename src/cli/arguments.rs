//! The command line, checked and typed.

use std::error::Error as _;
use std::ffi::OsString;
use std::io::{BufRead, BufReader};
use std::num::IntErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::builder::{OsStringValueParser, TypedValueParser, ValueParser};
use clap::error::{ContextKind, ContextValue};
use clap::{Arg, ArgAction, ArgMatches, Command};

use super::options::{self, Takes};
use crate::deal::Seed;
use crate::game::notation::{Diagram, Reader};
use crate::game::{Layout, LevelError, Preset, Rules, Setup};
use crate::grid::{Cell, Grid};
use crate::settings::{self, CommandLine, Placement, Theme};
use crate::text::{self, quoted};

const MOST_DEALS: u64 = 1_000_000_000;

/// The keys of the options that only set a resource of the same name.
const RESOURCE_KEYS: [&str; 13] = [
    "noguess",
    "player",
    "theme",
    "scale",
    "geometry",
    "title",
    "iconic",
    "background",
    "foreground",
    "font",
    "reverseVideo",
    "borderColor",
    "borderWidth",
];
const COMMAND_KEYS: [&str; 6] = ["hiscore", "import", "resources", "analyse", "deal", "autoplay"];

/// A command that needs no display.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Batch {
    Help,
    Version,
    Hiscore,
    Import(Vec<PathBuf>),
    Analyse(PathBuf),
    Deal(u64),
    Autoplay(u64),
}

#[derive(Clone, Debug)]
pub struct Arguments {
    pub batch: Option<Batch>,
    pub prints_resources: bool,
    /// The grid, if one was given or implied.
    pub grid: Option<Grid>,
    pub setup: Setup,
    /// Whether a grid, level, size, mode, seed or board was given.
    pub names_game: bool,
    pub seed: Option<Seed>,
    pub layout: Option<Arc<Layout>>,
    pub cheat: bool,
    pub first: Cell,
    pub json: bool,
    pub hint: bool,
    pub display: Option<String>,
    pub name: Option<String>,
    pub resources: Vec<CommandLine>,
}

fn typed<T: Clone + Send + Sync + 'static>(
    parse: impl Fn(&str) -> Result<T, String> + Clone + Send + Sync + 'static,
) -> ValueParser {
    ValueParser::new(OsStringValueParser::new().try_map(move |value| parse(&text::decode(value.as_encoded_bytes()))))
}

/// Keeps the text, once `check` accepts it.
fn checked<T: 'static>(check: fn(&str) -> Result<T, String>) -> ValueParser {
    typed(move |value| check(value).map(|_| value.to_owned()))
}

/// What is not a number is as far out of range as can be, so that its message gives the range.
fn size(text: &str) -> Result<(i64, String), String> {
    let number = text.trim().parse().unwrap_or_else(|error: std::num::ParseIntError| {
        if *error.kind() == IntErrorKind::PosOverflow { i64::MAX } else { i64::MIN }
    });
    Ok((number, text.into()))
}

fn parser(key: &str) -> ValueParser {
    match key {
        "grid" => typed(|name| Grid::named(name).ok_or_else(|| "not a grid".into())),
        "mode" => typed(|name| {
            let modes = Preset::ALL.map(|preset| preset.title().to_lowercase());
            Preset::named(name).ok_or_else(|| format!("the modes are {}", modes.join(", ")))
        }),
        "width" | "height" | "mines" => typed(size),
        "seed" => {
            typed(|seed| seed.parse().map(Seed::new).map_err(|_| format!("expected a number from 0 to {}", u64::MAX)))
        }
        "deal" | "autoplay" => typed(|count| {
            count
                .parse::<u64>()
                .ok()
                .filter(|count| (1..=MOST_DEALS).contains(count))
                .ok_or_else(|| format!("expected a number from 1 to {MOST_DEALS}"))
        }),
        "first" => typed(|place| {
            let numbers =
                place.split_once(',').and_then(|(x, y)| x.trim().parse::<i32>().ok().zip(y.trim().parse::<i32>().ok()));
            numbers.ok_or_else(|| "expected a column and a row, such as 3,3".into())
        }),
        "name" => typed(|name| match name.len() {
            1..=256 => Ok(name.replace(['.', '*'], "_")),
            _ => Err("a name has from 1 to 256 bytes".into()),
        }),
        "cheat" | "hiscore" | "resources" | "hint" | "json" | "help" | "version" => typed(text::boolean),
        "board" | "analyse" | "import" => ValueParser::os_string(),
        "noguess" | "iconic" | "reverseVideo" => checked(text::boolean),
        "theme" => checked(Theme::parse),
        "scale" => checked(settings::parse_scale),
        "geometry" => checked(Placement::parse),
        "borderWidth" => checked(settings::parse_border),
        "player" => typed(settings::parse_player),
        _ => typed(|value| Ok(value.to_owned())),
    }
}

fn option_name(key: &str) -> &'static str {
    let mut alike = options::specs().filter(|spec| spec.key == key);
    let first = alike.next().map_or("", |spec| spec.name);
    options::specs()
        .find(|spec| spec.key == key && matches!(spec.takes, Takes::Value(_)))
        .map_or(first, |spec| spec.name)
}

fn bad_value(option: &str, value: &str, why: impl std::fmt::Display) -> String {
    format!("bad value {} for {option}: {why}", quoted(value))
}

fn explain(error: &clap::Error) -> String {
    let context = |kind| if let Some(ContextValue::String(text)) = error.get(kind) { text.as_str() } else { "" };
    let key = context(ContextKind::InvalidArg).trim_start_matches('-').split([' ', '=']).next().unwrap_or_default();
    match error.source() {
        Some(why) => bad_value(option_name(key), context(ContextKind::InvalidValue), why),
        None => format!("bad arguments: {}", error.kind()),
    }
}

struct Given(ArgMatches);

impl Given {
    fn all<T: Clone + Send + Sync + 'static>(&self, key: &str) -> impl Iterator<Item = T> {
        self.0.try_get_many::<T>(key).ok().flatten().into_iter().flatten().cloned()
    }

    fn last<T: Clone + Send + Sync + 'static>(&self, key: &str) -> Option<T> {
        self.all(key).last()
    }

    fn has(&self, key: &str) -> bool {
        self.last(key).unwrap_or_else(|| self.0.try_contains_id(key).unwrap_or(false))
    }

    /// In the order given, which settles ties between equal patterns.
    fn resources(&self) -> Vec<CommandLine> {
        let mut placed = Vec::new();
        for resource in RESOURCE_KEYS.into_iter().chain(["xrm"]).filter(|key| self.has(key)) {
            let argument = |value| match resource {
                "xrm" => CommandLine::Xrm(value),
                _ => CommandLine::Option { option: option_name(resource), resource, value },
            };
            placed.extend(self.0.indices_of(resource).into_iter().flatten().zip(self.all(resource).map(argument)));
        }
        placed.sort_by_key(|&(index, _)| index);
        placed.into_iter().map(|(_, argument)| argument).collect()
    }

    fn batch(&self) -> Result<Option<Batch>, String> {
        if self.has("help") || self.has("version") {
            return Ok(Some(if self.has("help") { Batch::Help } else { Batch::Version }));
        }
        if let [one, other, ..] =
            COMMAND_KEYS.into_iter().chain(["board"]).filter(|key| self.has(key)).collect::<Vec<_>>()[..]
        {
            return Err(format!("-{one} and -{other} cannot be used together"));
        }
        for (key, partners) in [
            ("json", &["hiscore", "analyse", "deal", "autoplay"][..]),
            ("hint", &["analyse"]),
            ("first", &["deal", "autoplay"]),
        ] {
            if self.has(key) && !partners.iter().any(|partner| self.has(partner)) {
                return Err(format!("-{key} goes with -{}", partners.join(" or -")));
            }
        }
        let files = || self.all::<OsString>("import").filter(|file| !file.is_empty()).map(PathBuf::from).collect();
        Ok(self
            .has("hiscore")
            .then_some(Batch::Hiscore)
            .or_else(|| self.has("import").then(|| Batch::Import(files())))
            .or_else(|| self.last::<OsString>("analyse").map(|file| Batch::Analyse(file.into())))
            .or_else(|| self.last("deal").map(Batch::Deal))
            .or_else(|| self.last("autoplay").map(Batch::Autoplay)))
    }

    fn setup(&self, grid: Option<Grid>) -> Result<Setup, String> {
        let sizes = ["width", "height", "mines"].map(|key| self.last::<(i64, String)>(key));
        let [width, height, bombs] = sizes.each_ref().map(|size| size.as_ref().map(|&(number, _)| number));
        let level = self.last("mode").unwrap_or(Preset::Easy).level().with(width, height, bombs).map_err(|error| {
            let (option, given) = match error {
                LevelError::Width => ("-width", &sizes[0]),
                LevelError::Height => ("-height", &sizes[1]),
                LevelError::Bombs { .. } => ("-mines", &sizes[2]),
            };
            bad_value(option, given.as_ref().map_or("", |(_, text)| text), error)
        })?;
        let rules =
            Rules::no_guess_if(self.last::<String>("noguess").is_some_and(|value| text::boolean(&value) == Ok(true)));
        Ok(Setup { grid: grid.unwrap_or_default(), level, rules })
    }
}

impl Arguments {
    /// `arguments` are those after the program's name.
    pub fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Self, String> {
        let normal = options::normalise(arguments)?;
        // Only the options that were given are set up, which keeps start-up short.
        let mut keys: Vec<&'static str> = options::specs().map(|spec| spec.key).collect();
        keys.retain(|key| normal.iter().any(|given| given.as_encoded_bytes()[2..].starts_with(key.as_bytes())));
        keys.sort_unstable();
        keys.dedup();
        let options =
            keys.into_iter().map(|key| Arg::new(key).long(key).action(ArgAction::Append).value_parser(parser(key)));
        let command = Command::new("xbomb").no_binary_name(true).disable_help_flag(true).args(options);
        let given = Given(command.try_get_matches_from(normal).map_err(|error| explain(&error))?);

        let batch = given.batch()?;
        let grid = given.last("grid").or_else(|| given.last::<Preset>("mode")?.grid());
        let mut setup = given.setup(grid)?;
        let mut layout = None;
        if let Some(file) = given.last::<OsString>("board").filter(|_| batch.is_none()) {
            let (own_setup, read) =
                read_layout(file.as_ref()).map_err(|why| format!("{}: {why}", Path::new(&file).display()))?;
            (setup, layout) = (Setup { rules: setup.rules, ..own_setup }, Some(Arc::new(read)));
        }
        let board = setup.board();
        let first = match given.last::<(i32, i32)>("first") {
            None => board.centre(),
            Some((x, y)) => board.cell(x, y).ok_or_else(|| {
                bad_value(
                    "-first",
                    &format!("{x},{y}"),
                    format!("the board runs from 0,0 to {},{}", board.width - 1, board.height - 1),
                )
            })?,
        };
        Ok(Self {
            batch,
            prints_resources: given.has("resources"),
            grid,
            setup,
            names_game: ["grid", "mode", "width", "height", "mines", "seed", "board"].iter().any(|key| given.has(key)),
            seed: given.last("seed"),
            layout,
            cheat: given.has("cheat"),
            first,
            json: given.has("json"),
            hint: given.has("hint"),
            display: given.last("display"),
            name: given.last("name"),
            resources: given.resources(),
        })
    }
}

/// `-` is standard input.
pub(super) fn open_boards(file: &Path) -> Result<Reader<'static>, String> {
    let source: Box<dyn BufRead> = match file.to_str() {
        Some("-") => Box::new(std::io::stdin().lock()),
        _ => {
            Box::new(BufReader::with_capacity(1 << 16, std::fs::File::open(file).map_err(|error| text::cause(&error))?))
        }
    };
    Ok(Reader::new(source))
}

/// Of several boards, the first.
fn read_layout(file: &Path) -> Result<(Setup, Layout), String> {
    match open_boards(file)?.next().ok_or("there is no board in it")?.map_err(|error| error.to_string())? {
        (line, Diagram::Layout(layout)) => {
            Ok((layout.setup().map_err(|error| format!("line {line}: {error}"))?, layout))
        }
        (line, Diagram::Position(_)) => {
            Err(format!("line {line}: this board shows no bombs; -board needs a layout, with * for each"))
        }
    }
}

//! The one table of options: how each is spelt, what it takes, and the typed value that it gives.

use std::ffi::OsStr;
use std::fmt::Write;

use Takes::{File, Files, Nothing, Switch, Value};

use super::given::{self, Given, Purpose, resource, switch, text_of};
use crate::game::Preset;
use crate::grid::Grid;
use crate::settings::{self, Placement, Theme, table};
use crate::text;
use crate::words::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    Nothing,
    /// Nothing, which means true, or a true or false after `=`.
    Switch,
    /// The next argument, with its name in the help.
    Value(&'static str),
    /// The next argument that is not an option.
    File,
    /// Every argument that is not an option.
    Files,
}

/// It is looked up only when the help is printed.
type Help = fn() -> &'static str;

type Read = fn(&OsStr) -> Result<Given, String>;

#[derive(Clone, Copy, Debug)]
pub struct Spec {
    pub name: &'static str,
    /// The shortest abbreviation. Only the original's options have any, so that a new option
    /// never takes over an old one's.
    pub shortest: &'static str,
    pub alias: Option<&'static str>,
    pub takes: Takes,
    pub read: Read,
    help: Help,
}

const fn option(name: &'static str, takes: Takes, help: Help, read: Read) -> Spec {
    Spec { name, shortest: name, alias: None, takes, read, help }
}

const fn ignored(name: &'static str, shortest: &'static str, takes: Takes) -> Spec {
    option(name, takes, || "", |_| Ok(Given::Ignored)).down_to(shortest)
}

impl Spec {
    const fn down_to(self, shortest: &'static str) -> Self {
        Self { shortest, ..self }
    }

    const fn or(self, alias: &'static str) -> Self {
        Self { alias: Some(alias), ..self }
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.alias.into_iter().chain([self.name])
    }
}

const OPTIONS: [(Help, &[Spec]); 4] = [
    (|| say!("option-heading-game"), GAME),
    (|| say!("option-heading-window"), WINDOW),
    (|| say!("option-heading-batch"), BATCH),
    (|| say!("option-heading-toolkit"), TOOLKIT),
];

const GAME: &[Spec] = &[
    option("-hexagon", Nothing, || say!("option-hexagon"), |_| Ok(Given::Grid(Grid::Hexagon))).down_to("-h"),
    option("-square", Nothing, || say!("option-square"), |_| Ok(Given::Grid(Grid::Square))).down_to("-s"),
    option("-triangle", Nothing, || say!("option-triangle"), |_| Ok(Given::Grid(Grid::Triangle))).down_to("-t"),
    option("-1", Nothing, || say!("option-1"), |_| Ok(Given::Mode(Preset::Easy))),
    option("-2", Nothing, || say!("option-2"), |_| Ok(Given::Mode(Preset::Medium))),
    option("-3", Nothing, || say!("option-3"), |_| Ok(Given::Mode(Preset::Difficult))),
    option("-mode", Value("MODE"), || say!("option-mode"), given::mode),
    option("-width", Value("N"), || say!("option-width"), |value| Ok(Given::Width(given::count(value)))),
    option("-height", Value("N"), || say!("option-height"), |value| Ok(Given::Height(given::count(value)))),
    option("-mines", Value("N"), || say!("option-mines"), |value| Ok(Given::Bombs(given::count(value)))).or("-bombs"),
    option("-noguess", Switch, || say!("option-noguess"), |value| switch(value).map(Given::NoGuess)),
    option("-fair", Switch, || say!("option-fair"), |value| switch(value).map(Given::Fair)),
    option("+noguess", Nothing, || say!("option-not-noguess"), |_| Ok(Given::NoGuess(false))),
    option("-opening", Switch, || say!("option-opening"), |value| switch(value).map(Given::Opening)),
    option("+opening", Nothing, || say!("option-not-opening"), |_| Ok(Given::Opening(false))),
    option(
        "-logic",
        Value("GRADE"),
        || say!("option-logic"),
        |value| crate::settings::parse_grade(&text_of(value)).map(Given::Logic),
    ),
    option("-seed", Value("N"), || say!("option-seed"), given::seed),
    option("-board", File, || say!("option-board"), |file| Ok(Given::File(Purpose::Board, file.into()))),
    option("-zero", Value("SYMBOL"), || say!("option-zero"), |value| given::zero(value).map(Given::Zero)),
    option("-replay", File, || say!("option-replay"), |file| Ok(Given::File(Purpose::Replay, file.into()))),
    option("-learn", Switch, || say!("option-learn"), |value| switch(value).map(Given::Learn)),
    option("-train", Switch, || say!("option-train"), |value| switch(value).map(Given::Train)),
    option("-cheat", Switch, || say!("option-cheat"), |value| switch(value).map(Given::Cheat)),
    option(
        "-player",
        Value("NAME"),
        || say!("option-player"),
        |name| resource(table::PLAYER, name, settings::parse_player),
    ),
];

const WINDOW: &[Spec] = &[
    option("-theme", Value("THEME"), || say!("option-theme"), |value| resource(table::THEME, value, Theme::parse)),
    option(
        "-scale",
        Value("FACTOR"),
        || say!("option-scale"),
        |value| resource(table::SCALE, value, settings::parse_scale),
    ),
    option("-display", Value("DISPLAY"), || say!("option-display"), |value| Ok(Given::Display(text_of(value))))
        .down_to("-d"),
    option(
        "-geometry",
        Value("WxH+X+Y"),
        || say!("option-geometry"),
        |value| resource(table::GEOMETRY, value, Placement::parse),
    )
    .down_to("-g"),
    option("-name", Value("NAME"), || say!("option-name"), given::instance).down_to("-n"),
    option("-title", Value("TEXT"), || say!("option-title"), |value| resource(table::TITLE, value, given::any))
        .down_to("-ti"),
    option("-iconic", Switch, || say!("option-iconic"), |value| resource(table::ICONIC, value, text::boolean))
        .down_to("-i"),
    option(
        "-background",
        Value("COLOUR"),
        || say!("option-background"),
        |value| resource(table::BACKGROUND, value, given::any),
    )
    .down_to("-ba")
    .or("-bg"),
    option(
        "-foreground",
        Value("COLOUR"),
        || say!("option-foreground"),
        |value| resource(table::FOREGROUND, value, given::any),
    )
    .down_to("-for")
    .or("-fg"),
    option("-font", Value("FONT"), || say!("option-font"), |value| resource(table::FONT, value, given::any))
        .down_to("-fon")
        .or("-fn"),
    option("-reverse", Switch, || say!("option-reverse"), |value| resource(table::REVERSE_VIDEO, value, text::boolean))
        .down_to("-r")
        .or("-rv"),
    option("+rv", Nothing, || say!("option-not-rv"), |_| Ok(Given::Resource(table::REVERSE_VIDEO, "false".into())))
        .down_to("+r"),
    option(
        "-bordercolor",
        Value("COLOUR"),
        || say!("option-bordercolor"),
        |value| resource(table::BORDER_COLOR, value, given::any),
    )
    .down_to("-borderc")
    .or("-bd"),
    option(
        "-borderwidth",
        Value("N"),
        || say!("option-borderwidth"),
        |value| resource(table::BORDER_WIDTH, value, settings::parse_border),
    )
    .down_to("-borderw")
    .or("-bw"),
    option("-xrm", Value("LINE"), || say!("option-xrm"), |line| Ok(Given::Xrm(text_of(line)))).down_to("-xr"),
];

const BATCH: &[Spec] = &[
    option("-hiscore", Switch, || say!("option-hiscore"), |value| given::asks(Purpose::Hiscore, value)).down_to("-hi"),
    option("-history", Switch, || say!("option-history"), |value| given::asks(Purpose::History, value)),
    option("-coach", Switch, || say!("option-coach"), |value| given::asks(Purpose::Coach, value)),
    option("-review", Files, || say!("option-review"), |file| Ok(Given::File(Purpose::Review, file.into()))),
    option("-convert", File, || say!("option-convert"), |file| Ok(Given::File(Purpose::Convert, file.into()))),
    option("-output", Value("FILE"), || say!("option-output"), |file| Ok(Given::Output(file.into()))),
    option("-import", Files, || say!("option-import"), |file| Ok(Given::File(Purpose::Import, file.into()))),
    option("-resources", Switch, || say!("option-resources"), |value| given::asks(Purpose::Resources, value)),
    option("-analyse", File, || say!("option-analyse"), |file| Ok(Given::File(Purpose::Analyse, file.into())))
        .or("-analyze"),
    option("-hint", Switch, || say!("option-hint"), |value| switch(value).map(Given::Hint)),
    option("-explain", Switch, || say!("option-explain"), |value| switch(value).map(Given::Explain)),
    option("-clicks", Switch, || say!("option-clicks"), |value| switch(value).map(Given::Clicks)),
    option("-deal", Value("N"), || say!("option-deal"), |value| given::games(Purpose::Deal, value)),
    option("-autoplay", Value("N"), || say!("option-autoplay"), |value| given::games(Purpose::Autoplay, value)),
    option("-puzzles", Value("N"), || say!("option-puzzles"), |value| given::games(Purpose::Puzzles, value)),
    option("-rating", Value("R"), || say!("option-rating"), given::rating),
    option("-first", Value("X,Y"), || say!("option-first"), given::place),
    option("-json", Switch, || say!("option-json"), |value| switch(value).map(Given::Json)),
    option("-help", Switch, || say!("option-help"), |value| given::asks(Purpose::Help, value)),
    option("-version", Switch, || say!("option-version"), |value| given::asks(Purpose::Version, value)),
];

const TOOLKIT: &[Spec] = &[
    ignored("-synchronous", "-sy", Nothing),
    ignored("+synchronous", "+s", Nothing),
    ignored("-selectionTimeout", "-se", Value("N")),
    ignored("-xnllanguage", "-xn", Value("LANGUAGE")),
    ignored("-xtsessionID", "-xt", Value("ID")),
];

pub fn specs() -> impl Iterator<Item = &'static Spec> {
    OPTIONS.iter().flat_map(|(_, specs)| *specs)
}

pub fn help() -> String {
    const COLUMN: usize = 29;
    let mut help = format!("{}\n", say!("option-usage"));
    for (heading, specs) in OPTIONS {
        let _ = writeln!(help, "\n{}", heading());
        for spec in specs {
            let names = spec.names().collect::<Vec<_>>().join(", ");
            let usage = match spec.takes {
                Value(name) => format!("  {names} {name}"),
                File => format!("  {names} FILE"),
                Files => format!("  {names} [FILE...]"),
                Nothing | Switch => format!("  {names}"),
            };
            let explanation = (spec.help)().replace('\n', &format!("\n{:COLUMN$}", ""));
            let _ = writeln!(help, "{}", format!("{usage:COLUMN$}{explanation}").trim_end());
        }
    }
    format!("{help}\n{}\n", say!("option-closing"))
}

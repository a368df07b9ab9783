//! The one table of options: how each is spelt, what it takes, and the typed value that it gives.

use std::ffi::OsStr;
use std::fmt::Write;

use Takes::{File, Files, Nothing, Switch, Value};

use super::given::{self, Given, Purpose, resource, switch, text_of};
use crate::formats::board_text::Zero;
use crate::game::{Grade, Preset};
use crate::grid::Grid;
use crate::settings::{self, Placement, Theme, table};
use crate::text;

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
    help: &'static str,
}

const fn option(name: &'static str, takes: Takes, help: &'static str, read: Read) -> Spec {
    Spec { name, shortest: name, alias: None, takes, read, help }
}

const fn ignored(name: &'static str, shortest: &'static str, takes: Takes) -> Spec {
    option(name, takes, "", |_| Ok(Given::Ignored)).down_to(shortest)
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

const MODES: &str = "easy, medium, difficult, beginner, intermediate,\nexpert, hex-easy, hex-medium or hex-hard";

const OPTIONS: [(&str, &[Spec]); 4] = [
    ("The game", GAME),
    ("The window", WINDOW),
    ("Without a window", BATCH),
    ("Taken from the X Toolkit, and ignored", TOOLKIT),
];

const GAME: &[Spec] = &[
    option("-hexagon", Nothing, "play on hexagons", |_| Ok(Given::Grid(Grid::Hexagon))).down_to("-h"),
    option("-square", Nothing, "play on squares", |_| Ok(Given::Grid(Grid::Square))).down_to("-s"),
    option("-triangle", Nothing, "play on triangles", |_| Ok(Given::Grid(Grid::Triangle))).down_to("-t"),
    option("-1", Nothing, "Easy: 8x8 with 10 bombs", |_| Ok(Given::Mode(Preset::Easy))),
    option("-2", Nothing, "Medium: 16x16 with 40", |_| Ok(Given::Mode(Preset::Medium))),
    option("-3", Nothing, "Difficult: 30x16 with 99", |_| Ok(Given::Mode(Preset::Difficult))),
    option("-mode", Value("MODE"), MODES, given::mode),
    option("-width", Value("N"), "columns, from 2 to 1000", |value| Ok(Given::Width(given::count(value)))),
    option("-height", Value("N"), "rows, from 2 to 1000", |value| Ok(Given::Height(given::count(value)))),
    option("-mines", Value("N"), "bombs, from 1 to one less than the cells", |value| {
        Ok(Given::Bombs(given::count(value)))
    })
    .or("-bombs"),
    option("-noguess", Switch, "deal only boards that logic alone can clear", |value| {
        switch(value).map(Given::NoGuess)
    }),
    option("+noguess", Nothing, "deal ordinary boards", |_| Ok(Given::NoGuess(false))),
    option("-logic", Value("GRADE"), "no-guess boards of one grade: simple, pairs or deep", |value| {
        Grade::parse(&text_of(value)).map(Given::Logic)
    }),
    option("-seed", Value("N"), "repeatable deals (unranked)", given::seed),
    option("-board", File, "play the layout in FILE (unranked), or study a position", |file| {
        Ok(Given::File(Purpose::Board, file.into()))
    }),
    option("-zero", Value("SYMBOL"), "in a typed board, what means 0, or none", |value| {
        Zero::parse(&text_of(value)).map(Given::Zero)
    }),
    option("-replay", File, "review a replay, or the last game if FILE is last", |file| {
        Ok(Given::File(Purpose::Replay, file.into()))
    }),
    option("-learn", Switch, "open the lessons", |value| switch(value).map(Given::Learn)),
    option("-cheat", Switch, "show where the bombs are (unranked)", |value| switch(value).map(Given::Cheat)),
    option("-player", Value("NAME"), "the name for the score tables", |name| {
        resource(table::PLAYER, name, settings::parse_player)
    }),
];

const WINDOW: &[Spec] = &[
    option("-theme", Value("THEME"), "classic, light, dark or contrast", |value| {
        resource(table::THEME, value, Theme::parse)
    }),
    option("-scale", Value("FACTOR"), "from 0.5 to 8, in place of Xft.dpi / 96", |value| {
        resource(table::SCALE, value, settings::parse_scale)
    }),
    option("-display", Value("DISPLAY"), "the X server to use", |value| Ok(Given::Display(text_of(value))))
        .down_to("-d"),
    option("-geometry", Value("WxH+X+Y"), "size and place", |value| resource(table::GEOMETRY, value, Placement::parse))
        .down_to("-g"),
    option("-name", Value("NAME"), "the name for resources and WM_CLASS", given::instance).down_to("-n"),
    option("-title", Value("TEXT"), "the window's title", |value| resource(table::TITLE, value, given::any))
        .down_to("-ti"),
    option("-iconic", Switch, "start iconified", |value| resource(table::ICONIC, value, text::boolean)).down_to("-i"),
    option("-background", Value("COLOUR"), "the background of everything", |value| {
        resource(table::BACKGROUND, value, given::any)
    })
    .down_to("-ba")
    .or("-bg"),
    option("-foreground", Value("COLOUR"), "text outside the board", |value| {
        resource(table::FOREGROUND, value, given::any)
    })
    .down_to("-for")
    .or("-fg"),
    option("-font", Value("FONT"), "the font of buttons and digits", |value| resource(table::FONT, value, given::any))
        .down_to("-fon")
        .or("-fn"),
    option("-reverse", Switch, "a dark game", |value| resource(table::REVERSE_VIDEO, value, text::boolean))
        .down_to("-r")
        .or("-rv"),
    option("+rv", Nothing, "no reverse video", |_| Ok(Given::Resource(table::REVERSE_VIDEO, "false".into())))
        .down_to("+r"),
    option("-bordercolor", Value("COLOUR"), "borders around the window and its buttons", |value| {
        resource(table::BORDER_COLOR, value, given::any)
    })
    .down_to("-borderc")
    .or("-bd"),
    option("-borderwidth", Value("N"), "the window's border, in pixels", |value| {
        resource(table::BORDER_WIDTH, value, settings::parse_border)
    })
    .down_to("-borderw")
    .or("-bw"),
    option("-xrm", Value("LINE"), "a resource, such as 'grid.number2: red'", |line| Ok(Given::Xrm(text_of(line))))
        .down_to("-xr"),
];

const BATCH: &[Spec] = &[
    option("-hiscore", Switch, "print the score tables, of one grid or all", |value| {
        given::asks(Purpose::Hiscore, value)
    })
    .down_to("-hi"),
    option("-history", Switch, "print your statistics, or with -json every game", |value| {
        given::asks(Purpose::History, value)
    }),
    option("-review", Files, "print the figures and moments of replays", |file| {
        Ok(Given::File(Purpose::Review, file.into()))
    }),
    option("-convert", File, "write a replay in another format", |file| Ok(Given::File(Purpose::Convert, file.into()))),
    option("-output", Value("FILE"), "with -convert: an .xbomb or .evf file", |file| Ok(Given::Output(file.into()))),
    option("-import", Files, "take in xbomb 2.2b's score files", |file| Ok(Given::File(Purpose::Import, file.into()))),
    option("-resources", Switch, "print each setting and where it came from", |value| {
        given::asks(Purpose::Resources, value)
    }),
    option("-analyse", File, "odds of positions, 3BV of layouts; - is stdin", |file| {
        Ok(Given::File(Purpose::Analyse, file.into()))
    })
    .or("-analyze"),
    option("-hint", Switch, "with -analyse: add a hint and its proof", |value| switch(value).map(Given::Hint)),
    option("-explain", Switch, "with -analyse: add the steps to a safe cell", |value| {
        switch(value).map(Given::Explain)
    }),
    option("-deal", Value("N"), "print N layouts", |value| given::games(Purpose::Deal, value)),
    option("-autoplay", Value("N"), "play N games by following the hint", |value| {
        given::games(Purpose::Autoplay, value)
    }),
    option("-first", Value("X,Y"), "with -deal or -autoplay: the first click", given::place),
    option("-json", Switch, "print JSON, one object to a line", |value| switch(value).map(Given::Json)),
    option("-help", Switch, "print this", |value| given::asks(Purpose::Help, value)),
    option("-version", Switch, "print the version", |value| given::asks(Purpose::Version, value)),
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
    let mut help = String::from(
        "Usage: xbomb [OPTION...] [FILE]\n\nMinesweeper on hexagons, squares and triangles.\nFILE is a replay to review, or a board to play or study.\n",
    );
    for (heading, specs) in OPTIONS {
        let _ = writeln!(help, "\n{heading}:");
        for spec in specs {
            let names = spec.names().collect::<Vec<_>>().join(", ");
            let usage = match spec.takes {
                Value(name) => format!("  {names} {name}"),
                File => format!("  {names} FILE"),
                Files => format!("  {names} [FILE...]"),
                Nothing | Switch => format!("  {names}"),
            };
            let explanation = spec.help.replace('\n', &format!("\n{:COLUMN$}", ""));
            let _ = writeln!(help, "{}", format!("{usage:COLUMN$}{explanation}").trim_end());
        }
    }
    help + "\nOptions may have two dashes, and xbomb 2.2b's may be abbreviated.\nMinesweeper 3's width=N height=N mines=N mode=MODE cheat=true work too.\nIn the game, F1 shows how to play. See also: man xbomb\n"
}

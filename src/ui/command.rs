//! The one table of commands, which the keys, the menus and the help panel all read.

use Shortcut::{Control, Plain, Shift};

use super::input::{Direction, Key, KeyPress};
use crate::explain::Pattern;
use crate::game::{Grade, Move, Preset, Setup};
use crate::grid::Grid;
use crate::recording::Device;
use crate::store::Slot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Deal,
    Quit,
    Scores,
    Level(Preset),
    Grid(Grid),
    Custom,
    Pause,
    Hint,
    Why,
    Odds,
    Undo,
    Retry,
    NoGuess,
    Logic(Grade),
    Settings,
    Resume,
    Review,
    Statistics,
    Learn,
    Help,
    Menus,
    Back,
    Step(Direction),
    /// To the edge of the board, or by a screenful.
    Leap(Direction),
    Open,
    Mark,
    ZoomIn,
    ZoomOut,
    Fit,
    Copy,
    Paste,
    // These have no row in the table, since only a screen can give them their values.
    Play(Setup),
    ResumeGame(Slot),
    Move(Move, Device),
    Practise(Grid, Option<Pattern>),
    /// Only the command line and Paste open this screen.
    Study,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Via {
    /// The level and grid keys spare a game under way.
    Key,
    Menu,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Level,
    GameType,
    More,
}

impl Menu {
    const ALL: [Self; 3] = [Self::Level, Self::GameType, Self::More];

    pub fn title(self) -> &'static str {
        match self {
            Self::Level => "Level",
            Self::GameType => "Game Type",
            Self::More => "More",
        }
    }

    pub fn beside(self, step: i32) -> Self {
        Self::ALL[(self as i32 + step).rem_euclid(Self::ALL.len() as i32) as usize]
    }

    /// From the top down, each with the number of its group.
    pub fn entries(self) -> Vec<(u8, Command)> {
        let own = |binding: &Binding| {
            binding.menu.filter(|&(menu, _)| menu == self).map(|(_, group)| (group, binding.command))
        };
        let mut entries: Vec<(u8, Command)> = BINDINGS.iter().filter_map(own).collect();
        entries.sort_by_key(|&(group, _)| group);
        entries
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Plain(Key),
    Shift(char),
    Control(char),
    ShiftInsert,
}

const fn key(character: char) -> Shortcut {
    Plain(Key::Char(character))
}

const fn arrow(direction: Direction) -> Binding {
    bind(
        Command::Step(direction),
        "",
        match direction {
            Direction::Left => &[Plain(Key::Arrow(Direction::Left))],
            Direction::Right => &[Plain(Key::Arrow(Direction::Right))],
            Direction::Up => &[Plain(Key::Arrow(Direction::Up))],
            Direction::Down => &[Plain(Key::Arrow(Direction::Down))],
        },
        "Move the cursor",
    )
}

impl Shortcut {
    pub fn name(self) -> String {
        match self {
            Shift(letter) => letter.to_ascii_uppercase().into(),
            Control(letter) => format!("Ctrl+{}", letter.to_ascii_uppercase()),
            Self::ShiftInsert => "Shift+Insert".into(),
            Plain(Key::Char(' ')) => "Space".into(),
            Plain(Key::Char(character)) => character.into(),
            Plain(Key::Function(number)) => format!("F{number}"),
            Plain(Key::Arrow(_)) => "Arrows".into(),
            Plain(Key::PageUp) => "PgUp".into(),
            Plain(Key::PageDown) => "PgDn".into(),
            Plain(named) => format!("{named:?}"),
        }
    }
}

pub struct Binding {
    pub command: Command,
    /// In the bar or a menu.
    pub label: &'static str,
    pub shortcuts: &'static [Shortcut],
    /// In the help panel, where neighbours with the same help share a row.
    pub help: &'static str,
    /// Its menu, and its group there.
    menu: Option<(Menu, u8)>,
}

impl Binding {
    const fn under(self, menu: Menu, group: u8) -> Self {
        Self { menu: Some((menu, group)), ..self }
    }
}

const fn bind(command: Command, label: &'static str, shortcuts: &'static [Shortcut], help: &'static str) -> Binding {
    Binding { command, label, shortcuts, help, menu: None }
}

const fn level(preset: Preset, shortcuts: &'static [Shortcut], help: &'static str) -> Binding {
    bind(Command::Level(preset), preset.title(), shortcuts, help)
}

const fn grid(grid: Grid, shortcuts: &'static [Shortcut]) -> Binding {
    bind(Command::Grid(grid), grid.title(), shortcuts, "Hexagons, Squares, Triangles").under(Menu::GameType, 0)
}

const LEVELS: &str = "Beginner, Easy, Medium, Difficult";
const MODES: &str = "Intermediate, Expert";
const LEAPS: &str = "To the edge, or by a screenful";
const ZOOMS: &str = "Zoom in, zoom out, fit";
const CLIPBOARD: &str = "Copy the position, paste a board";

pub const BINDINGS: &[Binding] = &[
    arrow(Direction::Left),
    arrow(Direction::Right),
    arrow(Direction::Up),
    arrow(Direction::Down),
    bind(Command::Leap(Direction::Left), "", &[Plain(Key::Home)], LEAPS),
    bind(Command::Leap(Direction::Right), "", &[Plain(Key::End)], LEAPS),
    bind(Command::Leap(Direction::Up), "", &[Plain(Key::PageUp)], LEAPS),
    bind(Command::Leap(Direction::Down), "", &[Plain(Key::PageDown)], LEAPS),
    bind(Command::Open, "", &[key(' '), Plain(Key::Enter)], "Open a cell, or around a number"),
    bind(Command::Mark, "", &[key('f')], "Mark a bomb"),
    bind(Command::Deal, "Restart", &[key('s'), key('n'), Plain(Key::Function(2)), Control('n')], "New game"),
    level(Preset::Beginner, &[key('b')], LEVELS).under(Menu::Level, 0),
    level(Preset::Easy, &[key('1')], LEVELS).under(Menu::Level, 0),
    level(Preset::Medium, &[key('2')], LEVELS).under(Menu::Level, 0),
    level(Preset::Difficult, &[key('3')], LEVELS).under(Menu::Level, 0),
    level(Preset::Intermediate, &[key('i')], MODES),
    level(Preset::Expert, &[key('e')], MODES),
    grid(Grid::Hexagon, &[Shift('h'), Control('h')]),
    grid(Grid::Square, &[Shift('s'), Control('s')]),
    grid(Grid::Triangle, &[Shift('t'), Control('t')]),
    bind(Command::Custom, "Custom…", &[key('c')], "Custom game").under(Menu::Level, 1),
    bind(Command::Pause, "Pause", &[key('p')], "Pause").under(Menu::More, 1),
    bind(Command::Hint, "Hint", &[key('?')], "Hint; again to explain it").under(Menu::More, 0),
    bind(Command::Why, "Why?", &[key('w')], "Why is this cell safe, or a bomb?").under(Menu::More, 0),
    bind(Command::Odds, "Odds", &[key('o')], "Odds of a bomb, in per cent").under(Menu::More, 0),
    bind(Command::Undo, "Undo", &[key('u'), Control('z')], "Undo").under(Menu::More, 1),
    bind(Command::Retry, "Retry this board", &[key('r')], "Retry this board").under(Menu::More, 1),
    bind(Command::ZoomIn, "", &[key('+'), key('=')], ZOOMS),
    bind(Command::ZoomOut, "", &[key('-')], ZOOMS),
    bind(Command::Fit, "", &[key('0')], ZOOMS),
    bind(Command::Scores, "Hi-Scores", &[key('h')], "High scores"),
    bind(Command::Review, "Review last game", &[key('v')], "Review the last game").under(Menu::More, 2),
    bind(Command::Statistics, "Statistics…", &[key('t')], "Statistics and past games").under(Menu::More, 2),
    bind(Command::Copy, "Copy position", &[Control('c')], CLIPBOARD).under(Menu::More, 4),
    bind(Command::Paste, "Paste board", &[Control('v'), Shortcut::ShiftInsert], CLIPBOARD).under(Menu::More, 4),
    bind(Command::Menus, "", &[Plain(Key::Function(10)), Plain(Key::Tab)], "Menus"),
    bind(Command::Learn, "Learn…", &[key('l')], "Lessons").under(Menu::More, 3),
    bind(Command::Settings, "Settings…", &[Control(',')], "Settings").under(Menu::More, 5),
    bind(Command::Help, "How to play", &[Plain(Key::Function(1))], "How to play").under(Menu::More, 3),
    bind(Command::Back, "", &[Plain(Key::Escape)], "Back, or else quit"),
    bind(Command::Quit, "Quit", &[key('q'), Control('q')], "Quit, saving the game"),
    bind(Command::NoGuess, "No-guess boards", &[], "").under(Menu::GameType, 1),
    bind(Command::Logic(Grade::Simple), "Simple logic", &[], "").under(Menu::GameType, 2),
    bind(Command::Logic(Grade::Pairs), "Pairs logic", &[], "").under(Menu::GameType, 2),
    bind(Command::Logic(Grade::Deep), "Deep logic", &[], "").under(Menu::GameType, 2),
    bind(Command::Resume, "Resume…", &[], "").under(Menu::More, 2),
];

impl Command {
    /// Shift counts only where a command asks for it, since many layouts need it for `?` or `1`.
    pub fn for_key(press: KeyPress) -> Option<Self> {
        let bound = |shortcut| {
            BINDINGS.iter().find(|binding| binding.shortcuts.contains(&shortcut)).map(|binding| binding.command)
        };
        match press.key {
            Key::Char(letter) if press.control => bound(Control(letter)),
            Key::Char(letter) if press.shift => bound(Shift(letter)).or_else(|| bound(key(letter))),
            Key::Insert if press.shift => bound(Shortcut::ShiftInsert),
            other => bound(Plain(other)),
        }
    }

    /// Whether it acts where the player is looking, and so must never reach a board that is out of sight.
    pub fn is_aimed(self) -> bool {
        matches!(
            self,
            Self::Step(_)
                | Self::Leap(_)
                | Self::Open
                | Self::Mark
                | Self::Move(..)
                | Self::ZoomIn
                | Self::ZoomOut
                | Self::Fit
        )
    }

    /// Whether it is about a board. The topmost screen that has one takes it, if only to do nothing.
    pub fn is_about_board(self) -> bool {
        self.is_aimed() || matches!(self, Self::Hint | Self::Why | Self::Odds | Self::Undo | Self::Retry)
    }

    fn binding(self) -> Option<&'static Binding> {
        BINDINGS.iter().find(|binding| binding.command == self)
    }

    pub fn label(self) -> &'static str {
        self.binding().map_or("", |binding| binding.label)
    }

    /// What a menu shows after the label.
    pub fn detail(self) -> String {
        match self {
            Self::Level(preset) => preset.level().size_in_words(),
            Self::Logic(Grade::Simple) => "one number".into(),
            Self::Logic(Grade::Pairs) => "two at once".into(),
            Self::Logic(Grade::Deep) => "more".into(),
            _ => String::new(),
        }
    }

    pub fn shortcut(self) -> Option<Shortcut> {
        self.binding()?.shortcuts.first().copied()
    }
}

/// The help panel's rows: the keys, and what they do.
pub fn help_rows() -> Vec<(String, &'static str)> {
    let row = |alike: &[Binding]| {
        let each = if alike.len() > 1 { 1 } else { usize::MAX };
        let mut names: Vec<String> = alike
            .iter()
            .flat_map(|binding| binding.shortcuts.iter().take(each))
            .map(|shortcut| shortcut.name())
            .collect();
        names.dedup();
        (names.join("   "), alike[0].help)
    };
    BINDINGS.chunk_by(|a, b| a.help == b.help).map(row).filter(|(_, help)| !help.is_empty()).collect()
}

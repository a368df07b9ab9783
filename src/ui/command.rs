//! The one table of commands, which the keys, the menus and the help panel all read.

use Shortcut::{Control, Plain, Shift};

use super::input::{Direction, Key, KeyPress};
use crate::explain::Pattern;
use crate::game::{Grade, Move, Preset, Rules, Setup};
use crate::grid::Grid;
use crate::recording::Device;
use crate::store::Slot;
use crate::words::{self, say};

/// In the order of the Game Type menu.
pub const GRIDS: [Grid; 3] = [Grid::Hexagon, Grid::Square, Grid::Triangle];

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
    Rules(Rules),
    Settings,
    /// The ways to other games and boards.
    Boards,
    OpenFile,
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
    /// Offers each way to copy.
    Share,
    Paste,
    Edit,
    // These have no row in the table, since only a screen can give them their values.
    Play(Setup),
    ResumeGame(Slot),
    Move(Move, Device),
    /// With no pattern, it is guessing.
    Practise(Grid, Option<Pattern>),
    /// Rated ones, on the game's grid.
    Puzzles,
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
            Self::Level => say!("game-level-menu"),
            Self::GameType => say!("game-type-menu"),
            Self::More => say!("game-more-menu"),
        }
    }

    /// What stands above a group of its entries.
    pub fn heading(self, group: u8) -> Option<&'static str> {
        match (self, group) {
            (Self::Level, 0) => Some(say!("menu-size-heading")),
            (Self::Level, 1) => Some(say!("menu-deal-heading")),
            _ => None,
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

impl Shortcut {
    pub fn name(self) -> String {
        match self {
            Shift(letter) => letter.to_ascii_uppercase().into(),
            Control(letter) => say!("menu-key-control", key = letter.to_ascii_uppercase().to_string()),
            Self::ShiftInsert => say!("menu-key-shift-insert").into(),
            Plain(Key::Char(' ')) => say!("menu-key-space").into(),
            Plain(Key::Char(character)) => character.into(),
            Plain(Key::Function(number)) => format!("F{number}"),
            Plain(Key::Arrow(_)) => say!("menu-key-arrows").into(),
            Plain(Key::PageUp) => say!("menu-key-page-up").into(),
            Plain(Key::PageDown) => say!("menu-key-page-down").into(),
            Plain(Key::Enter) => say!("menu-key-enter").into(),
            Plain(Key::Escape) => say!("menu-key-escape").into(),
            Plain(Key::Tab) => say!("menu-key-tab").into(),
            Plain(Key::Home) => say!("menu-key-home").into(),
            Plain(Key::End) => say!("menu-key-end").into(),
            Plain(Key::Backspace | Key::Insert | Key::Other) => String::new(),
        }
    }
}

pub struct Binding {
    pub command: Command,

    pub shortcuts: &'static [Shortcut],

    /// Its menu, and its group there.
    menu: Option<(Menu, u8)>,
}

impl Binding {
    const fn under(self, menu: Menu, group: u8) -> Self {
        Self { menu: Some((menu, group)), ..self }
    }
}

const fn bind(command: Command, shortcuts: &'static [Shortcut]) -> Binding {
    Binding { command, shortcuts, menu: None }
}

/// In the order of the help panel.
pub const BINDINGS: &[Binding] = &[
    bind(Command::Step(Direction::Left), &[Plain(Key::Arrow(Direction::Left))]),
    bind(Command::Step(Direction::Right), &[Plain(Key::Arrow(Direction::Right))]),
    bind(Command::Step(Direction::Up), &[Plain(Key::Arrow(Direction::Up))]),
    bind(Command::Step(Direction::Down), &[Plain(Key::Arrow(Direction::Down))]),
    bind(Command::Leap(Direction::Left), &[Plain(Key::Home)]),
    bind(Command::Leap(Direction::Right), &[Plain(Key::End)]),
    bind(Command::Leap(Direction::Up), &[Plain(Key::PageUp)]),
    bind(Command::Leap(Direction::Down), &[Plain(Key::PageDown)]),
    bind(Command::Open, &[key(' '), Plain(Key::Enter)]),
    bind(Command::Mark, &[key('f')]),
    bind(Command::Deal, &[key('s'), key('n'), Plain(Key::Function(2)), Control('n')]),
    bind(Command::Level(Preset::Beginner), &[key('b')]),
    bind(Command::Level(Preset::Easy), &[key('1')]).under(Menu::Level, 0),
    bind(Command::Level(Preset::Medium), &[key('2')]).under(Menu::Level, 0),
    bind(Command::Level(Preset::Difficult), &[key('3')]).under(Menu::Level, 0),
    bind(Command::Level(Preset::Intermediate), &[key('i')]),
    bind(Command::Level(Preset::Expert), &[key('e')]),
    bind(Command::Grid(Grid::Hexagon), &[Shift('h'), Control('h')]).under(Menu::GameType, 0),
    bind(Command::Grid(Grid::Square), &[Shift('s'), Control('s')]).under(Menu::GameType, 0),
    bind(Command::Grid(Grid::Triangle), &[Shift('t'), Control('t')]).under(Menu::GameType, 0),
    bind(Command::Custom, &[key('c')]).under(Menu::Level, 0),
    bind(Command::Pause, &[key('p')]).under(Menu::More, 1),
    bind(Command::Hint, &[key('?')]).under(Menu::More, 0),
    bind(Command::Why, &[key('w')]).under(Menu::More, 0),
    bind(Command::Odds, &[key('o')]).under(Menu::More, 0),
    bind(Command::Undo, &[key('u'), Control('z')]).under(Menu::More, 1),
    bind(Command::Retry, &[key('r')]),
    bind(Command::ZoomIn, &[key('+'), key('=')]),
    bind(Command::ZoomOut, &[key('-')]),
    bind(Command::Fit, &[key('0')]),
    bind(Command::Scores, &[key('h')]),
    bind(Command::Review, &[key('v')]).under(Menu::More, 2),
    bind(Command::Statistics, &[key('t')]).under(Menu::More, 2),
    bind(Command::Copy, &[Control('c')]),
    bind(Command::Paste, &[Control('v'), Shortcut::ShiftInsert]),
    bind(Command::Share, &[Control('l')]),
    bind(Command::Edit, &[Control('e')]),
    bind(Command::OpenFile, &[Control('o')]),
    bind(Command::Menus, &[Plain(Key::Function(10)), Plain(Key::Tab)]),
    bind(Command::Learn, &[key('l')]),
    bind(Command::Settings, &[Control(',')]).under(Menu::More, 5),
    bind(Command::Help, &[Plain(Key::Function(1))]).under(Menu::More, 3),
    bind(Command::Back, &[Plain(Key::Escape)]),
    bind(Command::Quit, &[key('q'), Control('q')]),
    bind(Command::Rules(Rules::Classic), &[]).under(Menu::Level, 1),
    bind(Command::Rules(Rules::NoGuess), &[]).under(Menu::Level, 1),
    bind(Command::Rules(Rules::Fair), &[]).under(Menu::Level, 1),
    bind(Command::Boards, &[]).under(Menu::More, 2),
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

    /// In the bar or a menu.
    pub fn label(self) -> &'static str {
        match self {
            Self::Deal => say!("game-new"),
            Self::Scores => say!("game-scores"),
            Self::Quit => say!("game-quit"),
            Self::Pause => say!("game-pause"),
            Self::Hint => say!("game-hint"),
            Self::Undo => say!("game-undo"),
            Self::Level(preset) => words::preset(preset),
            Self::Grid(grid) => words::grid(grid),
            Self::Custom => say!("menu-custom"),
            Self::Why => say!("menu-why"),
            Self::Odds => say!("menu-odds"),
            Self::Retry => say!("menu-retry"),
            Self::Review => say!("menu-review"),
            Self::Statistics => say!("menu-statistics"),
            Self::Share => say!("menu-share"),
            Self::Edit => say!("menu-edit"),
            Self::Paste => say!("menu-paste"),
            Self::Learn => say!("game-learn"),
            Self::OpenFile => say!("menu-open"),
            Self::Settings => say!("menu-settings"),
            Self::Help => say!("menu-help"),
            Self::Rules(Rules::Classic) => say!("menu-ordinary"),
            Self::Rules(Rules::SafeStart) => say!("menu-safe-start"),
            Self::Rules(Rules::NoGuess) => say!("menu-no-guess"),
            Self::Rules(Rules::Fair) => say!("menu-fair"),
            Self::Rules(Rules::Graded(Grade::Simple)) => say!("menu-simple"),
            Self::Rules(Rules::Graded(Grade::Pairs)) => say!("menu-pairs"),
            Self::Rules(Rules::Graded(Grade::Deep)) => say!("menu-deep"),
            Self::Boards => say!("menu-boards"),
            Self::Resume => say!("menu-resume"),
            _ => "",
        }
    }

    /// What a menu shows after the label.
    pub fn detail(self) -> String {
        match self {
            Self::Level(preset) => words::level_size(preset.level()),
            Self::Rules(Rules::Classic) => say!("menu-ordinary-detail").into(),
            Self::Rules(Rules::SafeStart) => say!("menu-safe-start-detail").into(),
            Self::Rules(Rules::NoGuess) => say!("menu-no-guess-detail").into(),
            Self::Rules(Rules::Fair) => say!("menu-fair-detail").into(),
            Self::Rules(Rules::Graded(Grade::Simple)) => say!("menu-simple-detail").into(),
            Self::Rules(Rules::Graded(Grade::Pairs)) => say!("menu-pairs-detail").into(),
            Self::Rules(Rules::Graded(Grade::Deep)) => say!("menu-deep-detail").into(),
            Self::Grid(grid) => say!("help-neighbour-count", count = grid.neighbours()),
            _ => String::new(),
        }
    }

    /// In the help panel, where neighbours with the same help share a row.
    fn help(self) -> &'static str {
        match self {
            Self::Step(_) => say!("help-key-step"),
            Self::Leap(_) => say!("help-key-leap"),
            Self::Open => say!("help-key-open"),
            Self::Mark => say!("help-key-mark"),
            Self::Deal => say!("help-key-deal"),
            Self::Level(Preset::Intermediate | Preset::Expert) => say!("help-key-modes"),
            Self::Level(_) => say!("help-key-levels"),
            Self::Grid(_) => say!("help-key-grids"),
            Self::Custom => say!("help-key-custom"),
            Self::Hint => say!("help-key-hint"),
            Self::Why => say!("help-key-why"),
            Self::Odds => say!("help-key-odds"),
            Self::ZoomIn | Self::ZoomOut | Self::Fit => say!("help-key-zoom"),
            Self::Scores => say!("help-key-scores"),
            Self::Review => say!("help-key-review"),
            Self::Statistics => say!("help-key-statistics"),
            Self::Copy | Self::Paste => say!("help-key-clipboard"),
            Self::Share => say!("help-key-share"),
            Self::Menus => say!("help-key-menus"),
            Self::Learn => say!("help-key-learn"),
            Self::Settings => say!("help-key-settings"),
            Self::Back => say!("help-key-back"),
            Self::Quit => say!("help-key-quit"),
            other => other.label(),
        }
    }

    pub fn shortcut(self) -> Option<Shortcut> {
        self.binding()?.shortcuts.first().copied()
    }
}

/// The help panel's rows: the keys, and what they do.
pub fn help_rows() -> Vec<(String, &'static str)> {
    let mut rows = Vec::new();
    for alike in BINDINGS.chunk_by(|a, b| a.command.help() == b.command.help()) {
        let keys_each = if alike.len() > 1 { 1 } else { usize::MAX };
        let mut names = Vec::new();
        for binding in alike {
            names.extend(binding.shortcuts.iter().take(keys_each).map(|shortcut| shortcut.name()));
        }
        names.dedup();
        if !names.is_empty() {
            rows.push((names.join("   "), alike[0].command.help()));
        }
    }
    rows
}

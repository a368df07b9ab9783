//! The three menus, and where their rows lie.

use super::chrome::{BarButton, Chrome};
use super::command::Command;
use crate::game::Preset;
use crate::geometry::{Point, Rect};
use crate::grid::Grid;
use crate::paint::Fonts;
use crate::settings::{Element, Settings, Theme};

// In the chrome's units.
const ROW: f32 = 26.0;
const GAP: f32 = 9.0;
const PADDING: f32 = 5.0;
pub const TICK_COLUMN: f32 = 28.0;
pub const KEY_COLUMN: f32 = 46.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Level,
    GameType,
    More,
}

const MENUS: [Menu; 3] = [Menu::Level, Menu::GameType, Menu::More];

pub struct MenuLayout {
    pub area: Rect,
    pub rows: Vec<(Command, Rect)>,
}

impl MenuLayout {
    pub fn row_at(&self, at: Point) -> Option<usize> {
        self.rows.iter().position(|(_, area)| area.contains(at))
    }
}

impl Menu {
    pub fn title(self) -> &'static str {
        match self {
            Self::Level => "Level",
            Self::GameType => "Game Type",
            Self::More => "More",
        }
    }

    pub fn element(self) -> Element {
        match self {
            Self::Level => Element::LevelMenu,
            Self::GameType => Element::TypeMenu,
            Self::More => Element::MoreMenu,
        }
    }

    pub fn element_of(self, command: Command) -> Element {
        match command {
            Command::Level(preset) => Element::LevelEntry(preset),
            Command::Grid(grid) => Element::GridEntry(grid),
            _ => self.element(),
        }
    }

    fn groups(self) -> &'static [&'static [Command]] {
        use Command::{Custom, Hint, Keys, Level, NoGuess, Odds, Pause, Resume, Retry, Undo};
        match self {
            Self::Level => &[&[Level(Preset::Easy), Level(Preset::Medium), Level(Preset::Difficult)], &[Custom]],
            Self::GameType => {
                &[&[Command::Grid(Grid::Hexagon), Command::Grid(Grid::Square), Command::Grid(Grid::Triangle)]]
            }
            Self::More => &[
                &[Pause, Hint, Odds, Undo, Retry],
                &[NoGuess, Resume],
                &[Command::Theme(Theme::Classic), Command::Theme(Theme::Dark), Command::Theme(Theme::Contrast)],
                &[Keys],
            ],
        }
    }

    fn commands(self) -> impl Iterator<Item = Command> {
        self.groups().iter().copied().flatten().copied()
    }

    pub fn beside(self, step: i32) -> Self {
        MENUS[(self as i32 + step).rem_euclid(MENUS.len() as i32) as usize]
    }

    /// Under its button, and squeezed if need be to stay within the window.
    pub fn layout(self, chrome: &Chrome, settings: &Settings, fonts: &Fonts) -> MenuLayout {
        let label_width = |command: Command| {
            fonts.width(chrome.font(settings.style(self.element_of(command)).font, 14.0), command.label())
        };
        let width = self.commands().map(label_width).max().unwrap_or(0)
            + chrome.pixels(TICK_COLUMN + KEY_COLUMN + 2.0 * PADDING);
        let width = width.min(chrome.window.width);
        let units = ROW * self.commands().count() as f32 + GAP * (self.groups().len() - 1) as f32 + 2.0 * PADDING;
        let unit = chrome.unit.min((chrome.window.height - chrome.bar.height) as f32 / units);
        let button = chrome.buttons.iter().find(|(button, _)| *button == BarButton::Menu(self));
        let left =
            button.map_or(0, |(_, area)| area.x).min(chrome.window.width - width - chrome.pixels(PADDING)).max(0);
        let area = Rect::new(left, chrome.bar.bottom(), width, (units * unit) as i32);

        let (mut rows, mut down) = (Vec::new(), PADDING);
        for group in self.groups() {
            for &command in *group {
                let (top, bottom) = ((down * unit) as i32, ((down + ROW) * unit) as i32);
                rows.push((
                    command,
                    Rect::new(left, area.y + top, width, bottom - top).inset(chrome.pixels(PADDING), 0),
                ));
                down += ROW;
            }
            down += GAP;
        }
        MenuLayout { area, rows }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenMenu {
    pub menu: Menu,
    /// The highlighted row.
    pub row: Option<usize>,
    /// Whether a button is down, whose release will choose.
    pub held: bool,
}

impl OpenMenu {
    pub fn by_press(menu: Menu) -> Self {
        Self { menu, row: None, held: true }
    }

    pub fn by_key(menu: Menu) -> Self {
        Self { menu, row: Some(0), held: false }
    }

    pub fn stepped(self, step: i32) -> Self {
        let from = self.row.map_or(if step > 0 { -1 } else { 0 }, |row| row as i32);
        Self { row: Some((from + step).rem_euclid(self.menu.commands().count() as i32) as usize), ..self }
    }

    pub fn chosen(self) -> Option<Command> {
        self.menu.commands().nth(self.row?)
    }
}

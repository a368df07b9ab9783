//! An open menu: where its rows lie, and how it looks.

use crate::game::Preset;
use crate::geometry::{Point, Rect};
use crate::paint::{Align, Icon, Sketch};
use crate::settings::table::Element;
use crate::ui::chrome::BarButton;
use crate::ui::command::{Command, Menu};
use crate::ui::screen::Context;
use crate::ui::widgets::accent;

// In the chrome's units.
const ROW: f32 = 26.0;
const GAP: f32 = 9.0;
const PADDING: f32 = 5.0;
const HEADING: f32 = 22.0;
const TICK_COLUMN: f32 = 28.0;
const KEY_COLUMN: f32 = 56.0;

/// How a command shows in the bar or a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Availability {
    /// Whether it would do anything now.
    pub is_enabled: bool,
    /// Whether it is in force.
    pub is_ticked: bool,
}

pub struct MenuLayout {
    pub area: Rect,
    pub rows: Vec<(Command, Rect)>,
    headings: Vec<(&'static str, Rect)>,
}

impl MenuLayout {
    pub fn row_at(&self, at: Point) -> Option<usize> {
        self.rows.iter().position(|(_, area)| area.contains(at))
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
        Self { row: Some((from + step).rem_euclid(self.menu.entries().len() as i32) as usize), ..self }
    }

    pub fn chosen(self) -> Option<Command> {
        self.menu.entries().get(self.row?).map(|&(_, command)| command)
    }

    fn element(self) -> Element {
        match self.menu {
            Menu::Level => Element::LevelMenu,
            Menu::GameType => Element::TypeMenu,
            Menu::More => Element::MoreMenu,
        }
    }

    fn element_of(self, command: Command) -> Element {
        match command {
            Command::Level(preset) if Preset::CLASSIC.contains(&preset) => Element::LevelEntry(preset),
            Command::Grid(grid) => Element::GridEntry(grid),
            _ => self.element(),
        }
    }

    /// Under its button, and squeezed if need be to stay within the window.
    pub fn layout(self, context: &Context) -> MenuLayout {
        let Context { chrome, settings, fonts, .. } = context;
        let entries = self.menu.entries();
        let groups = || entries.chunk_by(|a, b| a.0 == b.0);
        let label_width = |&(_, command): &(u8, Command)| {
            fonts.width(chrome.font(settings.style(self.element_of(command)).font, 14.0), command.label())
        };
        let detail_width = |&(_, command): &(u8, Command)| match command.detail() {
            detail if detail.is_empty() => 0,
            detail => fonts.width(chrome.font(settings.style(self.element()).font, 12.0).regular(), &detail),
        };
        let width = entries.iter().map(label_width).max().unwrap_or(0)
            + entries.iter().map(detail_width).max().unwrap_or(0)
            + chrome.pixels(TICK_COLUMN + KEY_COLUMN + 2.0 * PADDING);
        let width = width.min(chrome.window.width);
        let heading_of = |group: &[(u8, Command)]| self.menu.heading(group[0].0);
        let units = ROW * entries.len() as f32
            + HEADING * groups().filter_map(heading_of).count() as f32
            + GAP * (groups().count() - 1) as f32
            + 2.0 * PADDING;
        let unit = chrome.unit.min((chrome.window.height - chrome.bar.height) as f32 / units);
        let button = chrome.buttons.iter().find(|(button, _)| *button == BarButton::Menu(self.menu));
        let left =
            button.map_or(0, |(_, area)| area.x).min(chrome.window.width - width - chrome.pixels(PADDING)).max(0);
        let area = Rect::new(left, chrome.bar.bottom(), width, (units * unit) as i32);

        let mut rows = Vec::new();
        let mut down = PADDING;
        let mut headings = Vec::new();
        for group in groups() {
            if let Some(heading) = heading_of(group) {
                let own = Rect::new(left, area.y + (down * unit) as i32, width, (HEADING * unit) as i32);
                headings.push((heading, own.inset(chrome.pixels(PADDING + 6.0), 0)));
                down += HEADING;
            }
            for &(_, command) in group {
                let top = (down * unit) as i32;
                let bottom = ((down + ROW) * unit) as i32;
                rows.push((
                    command,
                    Rect::new(left, area.y + top, width, bottom - top).inset(chrome.pixels(PADDING), 0),
                ));
                down += ROW;
            }
            down += GAP;
        }
        MenuLayout { area, rows, headings }
    }

    pub fn draw(self, context: &Context, availability: &dyn Fn(Command) -> Availability, sketch: &mut Sketch) {
        let Context { chrome, settings, .. } = context;
        let shell = settings.style(self.element());
        let layout = self.layout(context);
        sketch.begin(layout.area);
        sketch.framed(
            layout.area,
            chrome.pixels(7.0),
            chrome.hairline(),
            shell.border.unwrap_or(shell.shade(0.35)),
            shell.background,
        );
        for pair in layout.rows.windows(2).filter(|pair| pair[0].1.bottom() < pair[1].1.y) {
            let y = pair[0].1.bottom() + (pair[1].1.y - pair[0].1.bottom()).min(chrome.pixels(GAP)) / 2;
            sketch.fill(Rect { y, height: chrome.hairline(), ..pair[0].1 }, shell.shade(0.15));
        }
        for &(heading, area) in &layout.headings {
            sketch.text(heading, area, Align::Left, chrome.font(shell.font, 12.0), shell.muted());
        }
        for (row, &(command, area)) in layout.rows.iter().enumerate() {
            let style = settings.style(self.element_of(command));
            let enabled = availability(command).is_enabled;
            let plate = match (self.row == Some(row), enabled) {
                (true, true) => accent(&style),
                (true, false) => style.shade(0.08),
                (false, _) => style.background,
            };
            let ink = if enabled { style.ink_on(plate) } else { style.shade(0.45) };
            let font = chrome.font(style.font, 14.0);
            let tick = chrome.pixels(TICK_COLUMN);
            let key = chrome.pixels(KEY_COLUMN);
            sketch.begin(area);
            match style.border {
                Some(border) if style.border != shell.border => {
                    sketch.framed(area, chrome.pixels(4.0), chrome.hairline(), border, plate)
                }
                _ => sketch.rounded(area, chrome.pixels(4.0), plate),
            }
            if availability(command).is_ticked {
                sketch.icon(Icon::Tick, Rect { width: tick, ..area }.intersection(area), chrome.pixels(14.0), ink);
            }
            sketch.text(
                command.label(),
                Rect::new(area.x + tick, area.y, area.width - tick - key / 2, area.height),
                Align::Left,
                font,
                ink,
            );
            let faint = if enabled && self.row != Some(row) { style.muted() } else { ink };
            let small = chrome.font(style.font, 12.0).regular();
            sketch.text(
                &command.detail(),
                Rect { width: area.width - key / 2 - chrome.pixels(4.0), ..area },
                Align::Right,
                small,
                faint,
            );
            if let Some(shortcut) = command.shortcut() {
                sketch.text(&shortcut.name(), area.inset(chrome.pixels(8.0), 0), Align::Right, small, faint);
            }
        }
    }
}

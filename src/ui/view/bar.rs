//! The bar and its menus.

use super::accent;
use crate::geometry::Rect;
use crate::paint::{Align, Icon, Sketch};
use crate::settings::Colour;
use crate::ui::Ui;
use crate::ui::chrome::{ARROW, BarButton};
use crate::ui::menu::{KEY_COLUMN, TICK_COLUMN};
use crate::ui::pointer::Target;

impl Ui {
    pub(super) fn draw_bar(&self, sketch: &mut Sketch, beyond: Colour, hovered: Option<Target>) {
        let chrome = &self.chrome;
        self.draw_strip(sketch, chrome.bar, chrome.bar.bottom() - chrome.hairline(), beyond);
        for &(button, area) in &chrome.buttons {
            let style = self.settings.style(button.element());
            let (is_down, arrow) = match button {
                BarButton::Menu(menu) => (self.menu.is_some_and(|open| open.menu == menu), chrome.pixels(ARROW)),
                BarButton::Command(command) => (self.is_ticked(command) || self.armed == Some(Target::Bar(button)), 0),
            };
            let lit = if hovered == Some(Target::Bar(button)) { 0.08 } else { 0.0 };
            let plate = style.shade(if is_down { 0.17 } else { lit });
            let (ink, font) = (style.ink_on(plate), chrome.font(style.font, 14.0));
            self.draw_plate(sketch, area.inset(chrome.hairline(), 0), &style, plate);
            sketch.text(button.label(), Rect { width: area.width - arrow, ..area }, Align::Centre, font, ink);
            let arrow_area = Rect::new(
                area.right() - arrow - chrome.pixels(5.0),
                area.y + chrome.pixels(2.0),
                arrow,
                area.height - chrome.pixels(2.0),
            );
            sketch.icon(Icon::Down, arrow_area, chrome.pixels(9.0), ink);
        }
    }

    pub(super) fn draw_menu(&self, sketch: &mut Sketch) {
        let Some(open) = self.menu else { return };
        let (chrome, shell) = (&self.chrome, self.settings.style(open.menu.element()));
        let layout = open.menu.layout(chrome, &self.settings, &self.fonts);
        sketch.begin(layout.area);
        sketch.framed(
            layout.area,
            chrome.pixels(7.0),
            chrome.hairline(),
            shell.border.unwrap_or(shell.shade(0.35)),
            shell.background,
        );
        for pair in layout.rows.windows(2).filter(|pair| pair[0].1.bottom() < pair[1].1.y) {
            let y = (pair[0].1.bottom() + pair[1].1.y) / 2;
            sketch.fill(Rect { y, height: chrome.hairline(), ..pair[0].1 }, shell.shade(0.15));
        }
        for (row, &(command, area)) in layout.rows.iter().enumerate() {
            let (style, enabled) = (self.settings.style(open.menu.element_of(command)), self.is_enabled(command));
            let plate = match (open.row == Some(row), enabled) {
                (true, true) => accent(&style),
                (true, false) => style.shade(0.08),
                (false, _) => style.background,
            };
            let ink = if enabled { style.ink_on(plate) } else { style.shade(0.45) };
            let font = chrome.font(style.font, 14.0);
            let (tick, key) = (chrome.pixels(TICK_COLUMN), chrome.pixels(KEY_COLUMN));
            sketch.begin(area);
            match style.border.filter(|_| style.border != shell.border) {
                Some(border) => sketch.framed(area, chrome.pixels(4.0), chrome.hairline(), border, plate),
                None => sketch.rounded(area, chrome.pixels(4.0), plate),
            }
            if self.is_ticked(command) {
                sketch.icon(Icon::Tick, Rect { width: tick, ..area }.intersection(area), chrome.pixels(14.0), ink);
            }
            sketch.text(
                command.label(),
                Rect::new(area.x + tick, area.y, area.width - tick - key / 2, area.height),
                Align::Left,
                font,
                ink,
            );
            if let Some(shortcut) = command.shortcut() {
                let faint = if enabled && open.row != Some(row) { style.muted() } else { ink };
                sketch.text(
                    &shortcut.name(),
                    area.inset(chrome.pixels(8.0), 0),
                    Align::Right,
                    font.scaled(0.86),
                    faint,
                );
            }
        }
    }
}

//! The bar's buttons, and the working of its menus by pointer and by key.

use super::menu::{Availability, OpenMenu};
use crate::geometry::{Point, Rect};
use crate::paint::{Align, Icon, Sketch};
use crate::recording::MouseButton;
use crate::settings::Colour;
use crate::settings::table::Element;
use crate::ui::chrome::{ARROW, BarButton, Chrome};
use crate::ui::command::{Command, Menu};
use crate::ui::input::{Direction, Key, KeyPress, PointerEvent};
use crate::ui::memo::Memo;
use crate::ui::screen::{Context, Handled, Outbox, SceneDraft};

#[derive(Clone, Debug, Default)]
pub struct Bar {
    menu: Option<OpenMenu>,
    /// The button on which the left button went down.
    armed: Option<BarButton>,
    hovered: Option<BarButton>,
    drawn: Memo<BarLook>,
}

#[derive(Clone, Debug, PartialEq)]
struct BarLook {
    /// Whether each button is down.
    down: [bool; 7],
    lit: Option<BarButton>,
    /// What lies under the bar.
    background: Colour,
}

fn button_at(chrome: &Chrome, at: Point) -> Option<BarButton> {
    chrome.buttons.iter().find(|(_, area)| area.contains(at)).map(|&(button, _)| button)
}

impl Bar {
    pub fn has_open_menu(&self) -> bool {
        self.menu.is_some()
    }

    pub fn open_menus(&mut self) {
        self.menu = Some(OpenMenu::by_key(Menu::Level));
    }

    /// An open menu takes everything.
    pub fn pointer(
        &mut self,
        event: PointerEvent,
        context: &Context,
        availability: &dyn Fn(Command) -> Availability,
        out: &mut Outbox,
    ) -> Handled {
        let had_pointer = self.menu.is_some() || self.armed.is_some();
        match event {
            PointerEvent::Moved(at) => self.follow(at, context),
            PointerEvent::Left => self.hovered = None,
            PointerEvent::Lost => *self = Self::default(),
            PointerEvent::Press(button, at) => self.press(button, at, context),
            PointerEvent::Release(_, at) => {
                if let Some(command) = self.release(at, context, availability) {
                    out.run(command);
                }
            }
            PointerEvent::Wheel { .. } => {}
        }
        if had_pointer || self.menu.is_some() || self.armed.is_some() { Handled::Taken } else { Handled::Passed }
    }

    fn follow(&mut self, at: Point, context: &Context) {
        self.hovered = button_at(context.chrome, at);
        self.menu = self.menu.map(|open| match self.hovered {
            Some(BarButton::Menu(menu)) if menu != open.menu => OpenMenu { menu, row: None, ..open },
            _ => OpenMenu { row: open.layout(context).row_at(at), ..open },
        });
    }

    fn press(&mut self, button: MouseButton, at: Point, context: &Context) {
        match (button_at(context.chrome, at), self.menu) {
            (Some(BarButton::Menu(menu)), open) if open.is_none_or(|open| open.menu != menu) => {
                self.menu = Some(OpenMenu::by_press(menu))
            }
            (_, Some(open)) => {
                self.menu = open.layout(context).area.contains(at).then_some(OpenMenu { held: true, ..open })
            }
            (target, None) if button == MouseButton::Left => self.armed = target,
            _ => {}
        }
    }

    fn release(
        &mut self,
        at: Point,
        context: &Context,
        availability: &dyn Fn(Command) -> Availability,
    ) -> Option<Command> {
        let target = button_at(context.chrome, at);
        if let Some(open) = self.menu.filter(|open| open.held) {
            let layout = open.layout(context);
            let chosen = OpenMenu { row: layout.row_at(at), ..open }
                .chosen()
                .filter(|&command| availability(command).is_enabled);
            let stays = chosen.is_none() && (layout.area.contains(at) || target == Some(BarButton::Menu(open.menu)));
            self.menu = stays.then_some(OpenMenu { held: false, ..open });
            return chosen;
        }
        match self.armed.take().filter(|&armed| Some(armed) == target)? {
            BarButton::Command(command) => Some(command),
            BarButton::Menu(_) => None,
        }
    }

    /// A key that the menu has no use for closes it, and then acts as usual.
    pub fn key(
        &mut self,
        press: KeyPress,
        availability: &dyn Fn(Command) -> Availability,
        out: &mut Outbox,
    ) -> Handled {
        let Some(open) = self.menu.take() else { return Handled::Passed };
        match press.key {
            Key::Arrow(Direction::Up) => self.menu = Some(open.stepped(-1)),
            Key::Arrow(Direction::Down) => self.menu = Some(open.stepped(1)),
            Key::Arrow(Direction::Left) => self.menu = Some(OpenMenu::by_key(open.menu.beside(-1))),
            Key::Tab if press.shift => self.menu = Some(OpenMenu::by_key(open.menu.beside(-1))),
            Key::Arrow(Direction::Right) | Key::Tab => self.menu = Some(OpenMenu::by_key(open.menu.beside(1))),
            Key::Enter | Key::Char(' ') => match open.chosen() {
                Some(command) if !availability(command).is_enabled => self.menu = Some(open),
                chosen => {
                    if let Some(command) = chosen {
                        out.run(command);
                    }
                }
            },
            Key::Escape | Key::Function(10) => {}
            _ => return Handled::Passed,
        }
        Handled::Taken
    }

    pub fn draw(&self, context: &Context, availability: &dyn Fn(Command) -> Availability, draft: &mut SceneDraft) {
        let down = context.chrome.buttons.map(|(button, _)| match button {
            BarButton::Menu(menu) => self.menu.is_some_and(|open| open.menu == menu),
            BarButton::Command(command) => availability(command).is_ticked || self.armed == Some(button),
        });
        let look =
            BarLook { down, lit: if self.menu.is_none() { self.hovered } else { None }, background: draft.background };
        self.drawn.draw(look, context, &mut draft.sketch, |look, sketch| look.draw(context, sketch));
        if let Some(open) = self.menu {
            open.draw(context, availability, &mut draft.sketch);
        }
    }
}

impl BarLook {
    fn draw(&self, context: &Context, sketch: &mut Sketch) {
        let Context { chrome, settings, .. } = context;
        let form = settings.style(Element::Form);
        chrome.draw_strip(sketch, &form, chrome.bar, chrome.bar.bottom() - chrome.hairline(), self.background);
        for (&(button, area), is_down) in chrome.buttons.iter().zip(self.down) {
            let style = settings.style(button.element());
            let arrow = if matches!(button, BarButton::Menu(_)) { chrome.pixels(ARROW) } else { 0 };
            let lit = if self.lit == Some(button) { 0.08 } else { 0.0 };
            let plate = style.shade(if is_down { 0.17 } else { lit });
            let ink = style.ink_on(plate);
            let font = chrome.font(style.font, 14.0);
            chrome.draw_plate(sketch, &style, area.inset(chrome.hairline(), 0), plate, form.background);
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
}

//! Gives each key to the first that wants it: the name field, a menu, a panel, the commands.

use super::actions::Via;
use super::command::Command;
use super::input::{Direction, Key, KeyPress, StoreRequest};
use super::menu::OpenMenu;
use super::{Ui, Win};
use crate::moment::Moment;
use crate::settings::{LONGEST_NAME, parse_player};
use crate::store::Preference;
use crate::text;

impl Ui {
    pub(super) fn key(&mut self, press: KeyPress, now: Moment) {
        self.notice = None;
        if let Some(name) = self.naming.take() {
            return self.edit_name(name, press);
        }
        if let Some(menu) = self.menu.take()
            && self.steer_menu(menu, press, now)
        {
            return;
        }
        if let Some(reply) = self.panel.as_mut().and_then(|panel| panel.key(press)) {
            return self.take_reply(reply, now);
        }
        if press.key == Key::Enter && self.panel.is_none() && matches!(self.win, Some(Win::Saved { .. })) {
            self.naming = Some(self.settings.player.clone());
        } else if let Some(command) = Command::for_key(press) {
            self.run(command, Via::Key, now);
        }
    }

    /// Returns whether the menu took the key. Any other key closes it and then acts as usual.
    fn steer_menu(&mut self, menu: OpenMenu, press: KeyPress, now: Moment) -> bool {
        match press.key {
            Key::Arrow(Direction::Up) => self.menu = Some(menu.stepped(-1)),
            Key::Arrow(Direction::Down) => self.menu = Some(menu.stepped(1)),
            Key::Arrow(Direction::Left) => self.menu = Some(OpenMenu::by_key(menu.menu.beside(-1))),
            Key::Tab if press.shift => self.menu = Some(OpenMenu::by_key(menu.menu.beside(-1))),
            Key::Arrow(Direction::Right) | Key::Tab => self.menu = Some(OpenMenu::by_key(menu.menu.beside(1))),
            Key::Enter | Key::Char(' ') => {
                menu.chosen().into_iter().for_each(|command| self.run(command, Via::Menu, now))
            }
            Key::Escape | Key::Function(10) => {}
            _ => return false,
        }
        true
    }

    fn edit_name(&mut self, mut name: String, press: KeyPress) {
        match (press.key, press.text) {
            (Key::Escape, _) => return,
            (Key::Enter, _) => return self.rename(&name),
            (Key::Backspace | Key::Char('u'), _) if press.control => name.clear(),
            (Key::Backspace, _) => drop(name.pop()),
            (_, Some(typed))
                if !press.control && !text::is_unprintable(typed) && name.chars().count() < LONGEST_NAME =>
            {
                name.push(typed)
            }
            _ => {}
        }
        self.naming = Some(name);
    }

    /// An empty name changes nothing.
    fn rename(&mut self, typed: &str) {
        let (Ok(name), Some(Win::Saved { score, .. })) = (parse_player(typed), &mut self.win) else { return };
        let (setup, before) = (self.session.setup(), score.clone());
        score.name = name.clone();
        self.latest_score = Some((setup, score.clone()));
        self.send(StoreRequest::Rename { setup, score: before, name: name.clone() });
        self.send(StoreRequest::Remember(Preference::Player(name.clone())));
        self.settings.player = name;
    }
}

//! Gives each pointer event to what lies under it.

use super::Ui;
use super::actions::Via;
use super::chrome::BarButton;
use super::command::Command;
use super::gesture::{Intent, Pressed};
use super::input::{Button, Direction};
use super::menu::OpenMenu;
use super::panel::{Control, Sheet};
use super::viewport::Axis;
use crate::game::Move;
use crate::geometry::Point;
use crate::grid::Cell;
use crate::moment::Moment;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Bar(BarButton),
    Clock,
    Face,
    Uxb,
    Control(Control),
    /// The hidden board of a paused game.
    PausedBoard,
    ScrollBar(Axis),
    Board,
}

impl Ui {
    pub(super) fn target_at(&self, at: Point) -> Option<Target> {
        let chrome = &self.chrome;
        if !chrome.board.contains(at) {
            let buttons = chrome.buttons.iter().map(|&(button, area)| (Target::Bar(button), area));
            let footer = [(Target::Clock, chrome.clock), (Target::Face, chrome.face), (Target::Uxb, chrome.uxb)];
            return buttons.chain(footer).find(|(_, area)| area.contains(at)).map(|(target, _)| target);
        }
        match &self.panel {
            Some(panel) => panel.control_at(Sheet::new(chrome), at).map(Target::Control),
            None if self.paused => Some(Target::PausedBoard),
            None => Some(
                self.view()
                    .scroll_bars()
                    .find(|bar| bar.track.contains(at))
                    .map_or(Target::Board, |bar| Target::ScrollBar(bar.axis)),
            ),
        }
    }

    fn cell_at(&self, at: Point) -> Option<Cell> {
        let on_board = self.menu.is_none() && self.target_at(at) == Some(Target::Board);
        on_board.then(|| self.view().cell_at(at)).flatten()
    }

    pub(super) fn hovered_cell(&self) -> Option<Cell> {
        self.cell_at(self.hover.pointer?).filter(|_| self.gesture.intent() != Intent::Pan && self.armed.is_none())
    }

    /// The cell that a button is held down on.
    pub(super) fn pressed_cell(&self) -> Option<Cell> {
        let acts = matches!(self.gesture.intent(), Intent::Open | Intent::Chord) && !self.session.game().is_over();
        self.cell_at(self.held_at).filter(|_| acts)
    }

    pub(super) fn pointer_moved(&mut self, at: Point) {
        (self.hover.pointer, self.held_at) = (Some(at), at);
        if let Some(open) = self.menu {
            self.menu = Some(match self.target_at(at) {
                Some(Target::Bar(BarButton::Menu(menu))) if menu != open.menu => OpenMenu { menu, row: None, ..open },
                _ => OpenMenu { row: open.menu.layout(&self.chrome, &self.settings, &self.fonts).row_at(at), ..open },
            });
        } else if let Some(Target::ScrollBar(axis)) = self.armed {
            self.viewport.scroll_to(self.view(), axis, at);
        } else if self.gesture.is_active()
            && let Some(by) = self.gesture.drag(at, self.view().drag_slack())
        {
            self.viewport.pan(self.view(), Point::default() - by);
        }
    }

    pub(super) fn press(&mut self, button: Button, at: Point, now: Moment) {
        (self.held_at, self.naming, self.notice) = (at, None, None);
        if let Some(open) = self.menu {
            let inside = open.menu.layout(&self.chrome, &self.settings, &self.fonts).area.contains(at);
            self.menu = match self.target_at(at) {
                Some(Target::Bar(BarButton::Menu(menu))) if menu != open.menu => Some(OpenMenu::by_press(menu)),
                _ => inside.then_some(OpenMenu { held: true, ..open }),
            };
            return;
        }
        match (self.target_at(at), button) {
            (target, _) if target == Some(Target::Board) || self.gesture.is_active() => {
                self.press_board(button, at, now)
            }
            (Some(Target::Bar(BarButton::Menu(menu))), _) => self.menu = Some(OpenMenu::by_press(menu)),
            (target @ Some(Target::PausedBoard), _) => self.armed = target,
            (Some(Target::ScrollBar(axis)), Button::Left) => {
                self.armed = Some(Target::ScrollBar(axis));
                self.viewport.scroll_to(self.view(), axis, at);
            }
            (target, Button::Left) => self.armed = target,
            _ => {}
        }
    }

    fn press_board(&mut self, button: Button, at: Point, now: Moment) {
        let cell = self.cell_at(at).filter(|_| !self.view().is_overview());
        match (self.gesture.press(button, at, cell), cell) {
            (Pressed::Mark, Some(cell)) => {
                (self.cursor, self.shows_cursor) = (cell, false);
                // On an open cell it is no click yet: it may be half of a chord.
                if !self.session.game().position().is_open(cell) && self.play(Move::Mark(cell), now) {
                    self.gesture.note_toggle(cell);
                }
            }
            (Pressed::Retract(cell), _) => self.session.retract_mark(cell),
            _ => {}
        }
    }

    pub(super) fn release(&mut self, button: Button, at: Point, now: Moment) {
        let (intent, target, armed) = (self.gesture.release(button), self.target_at(at), self.armed.take());
        if let Some(open) = self.menu.filter(|open| open.held) {
            let layout = open.menu.layout(&self.chrome, &self.settings, &self.fonts);
            let chosen =
                OpenMenu { row: layout.row_at(at), ..open }.chosen().filter(|&command| self.is_enabled(command));
            let stays = chosen.is_none()
                && (layout.area.contains(at) || target == Some(Target::Bar(BarButton::Menu(open.menu))));
            self.menu = stays.then_some(OpenMenu { held: false, ..open });
            return chosen.into_iter().for_each(|command| self.run(command, Via::Menu, now));
        }
        if let (Some(cell), Intent::Open | Intent::Chord) = (self.cell_at(at), intent) {
            (self.cursor, self.shows_cursor) = (cell, false);
            if self.view().is_overview() {
                // A speck is too small to be opened on purpose.
                self.viewport.close_in(self.view(), at);
            } else {
                self.play(if intent == Intent::Open { self.opening_move(cell) } else { Move::Chord(cell) }, now);
            }
        }
        match target.filter(|_| target == armed) {
            Some(Target::Bar(BarButton::Command(command))) => self.run(command, Via::Menu, now),
            Some(Target::Clock | Target::PausedBoard) => self.run(Command::Pause, Via::Menu, now),
            Some(Target::Face) => self.run(Command::Deal, Via::Menu, now),
            Some(Target::Uxb) => self.shows_marks_used ^= true,
            Some(Target::Control(control)) => {
                if let Some(reply) = self.panel.as_mut().map(|panel| panel.activate(control)) {
                    self.take_reply(reply, now);
                }
            }
            _ => {}
        }
    }

    pub(super) fn wheel(&mut self, direction: Direction, at: Point, zooms: bool) {
        let view = self.view();
        match direction {
            _ if !self.shows_board() || self.menu.is_some() => {}
            Direction::Up | Direction::Down if zooms => self.viewport.zoom(view, direction == Direction::Up, at),
            _ => self.viewport.pan(view, direction.step((60.0 * self.settings.scale) as i32)),
        }
    }
}

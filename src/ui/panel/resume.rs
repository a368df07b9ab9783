use super::sheet::{Pen, WIDTH};
use super::{Control, Reply};
use crate::geometry::Rect;
use crate::paint::Align;
use crate::store::SavedGame;
use crate::ui::input::{Direction, Key, KeyPress};

#[derive(Clone, Debug)]
pub struct ResumePanel {
    games: Vec<SavedGame>,
    focus: usize,
}

impl ResumePanel {
    pub fn new(games: Vec<SavedGame>) -> Self {
        Self { games, focus: 0 }
    }

    pub fn controls(&self) -> Vec<(Control, Rect)> {
        (0..)
            .zip(&self.games)
            .map(|(row, game)| (Control::SavedGame(game.slot), Rect::new(0, 46 + 62 * row, WIDTH, 54)))
            .collect()
    }

    pub fn key(&mut self, press: KeyPress) -> Option<Reply> {
        let count = self.games.len().max(1);
        match press.key {
            Key::Arrow(Direction::Up) => self.focus = (self.focus + count - 1) % count,
            Key::Arrow(Direction::Down) | Key::Tab => self.focus = (self.focus + 1) % count,
            Key::Enter | Key::Char(' ') => {
                return Some(self.games.get(self.focus).map_or(Reply::Close, |game| Reply::Resume(game.slot)));
            }
            _ => return None,
        }
        Some(Reply::Stay)
    }

    pub fn draw(&self, pen: &mut Pen) {
        pen.title("Resume a game");
        for (row, (game, (control, area))) in self.games.iter().zip(self.controls()).enumerate() {
            let ink = pen.control_plate(control, area, false, row == self.focus);
            let (line, seconds) = (Rect::new(14, area.y + 7, WIDTH - 28, 22), game.milliseconds / 1000);
            pen.text(&game.setup.title(), line, Align::Left, 14, ink);
            let progress = format!("{}% open after {}:{:02}", game.percent_open, seconds / 60, seconds % 60);
            pen.text(&progress, Rect { y: line.y + 19, ..line }, Align::Left, 12, ink);
        }
        if self.games.is_empty() {
            pen.line("No saved games", Rect::new(0, 170, WIDTH, 30), Align::Centre, 16, pen.style.foreground);
        }
        pen.line(
            "Quitting saves the game under way. The newest five are kept.",
            Rect::new(0, 372, WIDTH, 24),
            Align::Centre,
            12,
            pen.style.muted(),
        );
    }
}

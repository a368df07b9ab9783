use super::sheet::{Pen, WIDTH, third};
use super::{Control, Reply};
use crate::game::{Rules, Setup};
use crate::geometry::Rect;
use crate::grid::Grid;
use crate::paint::{Align, Icon};
use crate::store::{Score, Scores, place_name};
use crate::text;
use crate::ui::input::{Direction, Key, KeyPress};
use crate::ui::status::seconds;

/// In the order of the Game Type menu.
pub const GRIDS: [Grid; 3] = [Grid::Hexagon, Grid::Square, Grid::Triangle];
const PAGER: Rect = Rect { x: 0, y: 78, width: WIDTH, height: 28 };
const ROW: i32 = 28;

#[derive(Clone, Debug)]
pub struct ScorePanel {
    scores: Scores,
    pages: Vec<Setup>,
    page: usize,
    latest: Option<(Setup, Score)>,
}

pub fn controls() -> Vec<(Control, Rect)> {
    let tabs = GRIDS.into_iter().enumerate().map(|(index, grid)| (Control::Grid(grid), third(index, 42, 28)));
    tabs.chain([
        (Control::Page(-1), Rect { width: 40, ..PAGER }),
        (Control::Page(1), Rect { x: WIDTH - 40, width: 40, ..PAGER }),
    ])
    .collect()
}

impl ScorePanel {
    pub fn new(scores: Scores, shown: Setup, latest: Option<(Setup, Score)>) -> Self {
        let pages: Vec<Setup> = GRIDS.into_iter().flat_map(|grid| scores.setups(grid, Some(shown))).collect();
        let page = pages.iter().position(|&setup| setup == shown).unwrap_or(0);
        Self { scores, pages, page, latest }
    }

    pub fn shown(&self) -> Setup {
        self.pages[self.page]
    }

    pub fn activate(&mut self, control: Control) -> Reply {
        self.page = match control {
            Control::Page(step) => (self.page as i32 + step).rem_euclid(self.pages.len() as i32) as usize,
            Control::Grid(grid) => {
                let same_level = self.pages.iter().position(|&setup| setup == Setup { grid, ..self.shown() });
                same_level.or_else(|| self.pages.iter().position(|setup| setup.grid == grid)).unwrap_or(0)
            }
            _ => self.page,
        };
        Reply::Stay
    }

    pub fn key(&mut self, press: KeyPress) -> Option<Reply> {
        let grid = |step: usize| {
            let current = GRIDS.iter().position(|&grid| grid == self.shown().grid).unwrap_or(0);
            Control::Grid(GRIDS[(current + step) % GRIDS.len()])
        };
        let control = match press.key {
            Key::Arrow(Direction::Left) | Key::PageUp => Control::Page(-1),
            Key::Arrow(Direction::Right) | Key::PageDown => Control::Page(1),
            Key::Arrow(Direction::Up) => grid(GRIDS.len() - 1),
            Key::Arrow(Direction::Down) => grid(1),
            _ => return None,
        };
        Some(self.activate(control))
    }

    pub fn draw(&self, pen: &mut Pen) {
        let setup = self.shown();
        pen.title("High scores");
        for (control, area) in controls() {
            match control {
                Control::Grid(grid) => pen.button(control, area, grid.title(), grid == setup.grid, false),
                _ => pen.icon_button(control, area, if control == Control::Page(1) { Icon::Right } else { Icon::Left }),
            }
        }
        let rules = if setup.rules == Rules::NoGuess { ", no-guess" } else { "" };
        pen.line(
            &format!("{}{rules}", setup.level.title()),
            PAGER.inset(46, 0),
            Align::Centre,
            15,
            pen.style.foreground,
        );

        let table = self.scores.table(setup);
        let latest = self
            .latest
            .as_ref()
            .filter(|(own, _)| *own == setup)
            .and_then(|(_, score)| table.iter().rposition(|entry| entry == score));
        for place in 0..Scores::PLACES {
            let row = Rect::new(0, 116 + ROW * place as i32, WIDTH, ROW);
            let stripe = pen.style.shade(if place % 2 == 0 { 0.045 } else { 0.0 });
            let ink = pen.plate(row, if latest == Some(place) { pen.accent } else { stripe }, None);
            let column = |x, width| Rect { x, width, ..row };
            pen.text(&place_name(place), column(4, 42), Align::Right, 12, ink);
            if let Some(score) = table.get(place) {
                pen.text(&text::printable(&score.name), column(60, 178), Align::Left, 13, ink);
                pen.text(&seconds(score.milliseconds), column(240, 84), Align::Right, 13, ink);
                pen.text(&score.local_date("%Y-%m-%d"), column(334, 86), Align::Right, 12, ink);
            }
        }
    }
}

//! The score tables, one to a page.

use super::panel::PanelAction::Own;
use super::panel::{Panel, PanelWidget};
use crate::game::Setup;
use crate::grid::Grid;
use crate::paint::Icon;
use crate::settings::table::Element;
use crate::store::{RequestId, Score, Scores, StoreReply, StoreRequest, place_name};
use crate::text;
use crate::ui::command::Command;
use crate::ui::input::{Direction, Key, KeyPress};
use crate::ui::screen::{Context, Handled, Outbox};
use crate::ui::widgets::{Control, Emphasis, ListRow, Text, Tone, Widget};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreAction {
    Grid(Grid),
    /// Turns this many pages.
    Turn(i32),
}

pub struct ScorePanel {
    request: RequestId,
    scores: Scores,
    /// The entry to highlight.
    latest_win: Option<(Setup, Score)>,
    /// The game being played, which has a page even with no entries.
    played: Setup,
    shown: Setup,
}

impl ScorePanel {
    pub fn new(played: Setup, prints: bool, out: &mut Outbox) -> Self {
        let request = out.ask_store(StoreRequest::ReadScores { print: prints.then_some(played.grid) });
        Self { request, scores: Scores::default(), latest_win: None, played, shown: played }
    }

    fn turn(&mut self, action: ScoreAction) {
        let pages: Vec<Setup> =
            Grid::IN_MENU.into_iter().flat_map(|grid| self.scores.setups(grid, Some(self.played))).collect();
        let page_of = |wanted: Setup| pages.iter().position(|&setup| setup == wanted);
        let page = match action {
            ScoreAction::Turn(step) => {
                page_of(self.shown).map(|page| (page as i32 + step).rem_euclid(pages.len() as i32) as usize)
            }
            ScoreAction::Grid(grid) => {
                page_of(Setup { grid, ..self.shown }).or_else(|| pages.iter().position(|setup| setup.grid == grid))
            }
        };
        self.shown = page.map_or(self.shown, |page| pages[page]);
    }

    fn table(&self) -> PanelWidget<Self> {
        let table = self.scores.table(self.shown);
        let latest = self.latest_win.as_ref().filter(|(setup, _)| *setup == self.shown);
        let latest = latest.and_then(|(_, score)| table.iter().rposition(|entry| entry == score));
        let row = |place: usize| {
            let stripe = if place.is_multiple_of(2) { Emphasis::Stripe } else { Emphasis::None };
            let column = |words: &dyn Fn(&Score) -> String| {
                Text::new(table.get(place).map(words).unwrap_or_default()).one_line()
            };
            let cells = [
                Text::new(place_name(place)).size(12.0).tone(Tone::Muted).right().one_line(),
                column(&|score| text::printable(&score.name)),
                column(&|score| text::seconds(score.milliseconds)).right(),
                column(&|score| text::local_date(score.date, "%Y-%m-%d")).size(12.0).tone(Tone::Muted).right(),
            ];
            let plate = Control::inert(if latest == Some(place) { Emphasis::Strong } else { stripe });
            ListRow { plate: Some(plate), cells: cells.map(Widget::Text).into() }
        };
        Widget::List { grows: 1, rows: (0..Scores::PLACES).map(row).collect() }
    }
}

impl Panel for ScorePanel {
    type Action = ScoreAction;
    const COMMAND: Command = Command::Scores;
    const TITLE: &str = "High scores";
    const ELEMENT: Element = Element::ScoreTable;

    fn body(&self, _: &Context) -> PanelWidget<Self> {
        let grids = Grid::IN_MENU.map(|grid| (grid.title(), Own(ScoreAction::Grid(grid)), grid == self.shown.grid));
        let pager = vec![
            Widget::icon_button(Icon::Left, Own(ScoreAction::Turn(-1))),
            Text::new(self.shown.title_within_grid()).size(15.0).centred().into(),
            Widget::icon_button(Icon::Right, Own(ScoreAction::Turn(1))),
        ];
        Widget::Column(8.0, vec![Widget::choice(grids), Widget::row(1, pager), self.table()])
    }

    fn activate(&mut self, action: ScoreAction, _: &Context, _: &mut Outbox) {
        self.turn(action);
    }

    fn key(&mut self, press: KeyPress, _: Option<ScoreAction>, _: &mut Outbox) -> Handled {
        let grid = |step: usize| {
            let current = Grid::IN_MENU.iter().position(|&grid| grid == self.shown.grid).unwrap_or(0);
            ScoreAction::Grid(Grid::IN_MENU[(current + step) % Grid::IN_MENU.len()])
        };
        self.turn(match press.key {
            Key::Arrow(Direction::Left) | Key::PageUp => ScoreAction::Turn(-1),
            Key::Arrow(Direction::Right) | Key::PageDown => ScoreAction::Turn(1),
            Key::Arrow(Direction::Up) => grid(Grid::IN_MENU.len() - 1),
            Key::Arrow(Direction::Down) => grid(1),
            _ => return Handled::Passed,
        });
        Handled::Taken
    }

    fn take_reply(&mut self, id: RequestId, reply: &StoreReply) {
        if let (true, StoreReply::Scores { scores, latest_win }) = (id == self.request, reply) {
            self.scores = scores.clone();
            self.latest_win = latest_win.clone();
        }
    }
}

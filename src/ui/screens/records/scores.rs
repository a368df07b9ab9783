//! The score tables, one to a page.

use std::collections::HashMap;

use crate::game::Setup;
use crate::grid::Grid;
use crate::paint::Icon;
use crate::settings::table::Element;
use crate::store::{GameId, ReplayName, Score, Scores, StoreReply, StoreRequest};
use crate::text;
use crate::ui::command::GRIDS;
use crate::ui::input::{Direction, Key, KeyPress};
use crate::ui::screen::{Context, Handled, Outbox};
use crate::ui::screen_kind::ScreenKind;
use crate::ui::screens::parts::panel::PanelAction::Own;
use crate::ui::screens::parts::panel::{Panel, PanelWidget};
use crate::ui::widgets::{Control, Emphasis, ListRow, Text, Tone, Widget};
use crate::words::{self, Decimal, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreAction {
    Grid(Grid),
    /// Turns this many pages.
    Turn(i32),
    /// Opens the replay of the entry in this place.
    Review(usize),
}

pub struct ScorePanel {
    /// Whether the scores are still to go to standard output too.
    prints: bool,
    scores: Scores,
    /// The entry to highlight.
    latest_win: Option<GameId>,
    /// The game being played, which has a page even with no entries.
    played: Setup,
    shown: Setup,
    replays: HashMap<Score, ReplayName>,
    /// The place that Enter opens.
    chosen: Option<usize>,
}

impl ScorePanel {
    pub fn new(played: Setup, prints: bool) -> Self {
        Self {
            prints,
            scores: Scores::default(),
            latest_win: None,
            played,
            shown: played,
            replays: HashMap::new(),
            chosen: None,
        }
    }

    fn replay_of(&self, place: usize) -> Option<ReplayName> {
        let score = self.scores.table(self.shown).get(place)?;
        self.replays.get(score).copied()
    }

    fn places_with_replays(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..Scores::PLACES).filter(|&place| self.replay_of(place).is_some())
    }

    fn review(&self, place: Option<usize>, out: &mut Outbox) {
        if let Some(name) = place.and_then(|place| self.replay_of(place)) {
            out.ask_store(StoreRequest::ReadReplay(name, None));
        }
    }

    fn turn(&mut self, action: ScoreAction) {
        let pages: Vec<Setup> =
            GRIDS.into_iter().flat_map(|grid| self.scores.setups(grid, Some(self.played))).collect();
        let page_of = |wanted: Setup| pages.iter().position(|&setup| setup == wanted);
        let page = match action {
            ScoreAction::Review(_) => return,
            ScoreAction::Turn(step) => {
                page_of(self.shown).map(|page| (page as i32 + step).rem_euclid(pages.len() as i32) as usize)
            }
            ScoreAction::Grid(grid) => {
                page_of(Setup { grid, ..self.shown }).or_else(|| pages.iter().position(|setup| setup.grid == grid))
            }
        };
        self.chosen = None;
        self.shown = page.map_or(self.shown, |page| pages[page]);
    }

    fn latest_place(&self) -> Option<usize> {
        let latest = self.latest_win?;
        self.scores.table(self.shown).iter().position(|entry| entry.game == Some(latest))
    }

    fn table(&self) -> PanelWidget<Self> {
        let table = self.scores.table(self.shown);
        let latest = self.latest_place();
        let row = |place: usize| {
            let stripe = if place.is_multiple_of(2) { Emphasis::Stripe } else { Emphasis::None };
            let column = |words: &dyn Fn(&Score) -> String| {
                Text::new(table.get(place).map(words).unwrap_or_default()).one_line()
            };
            let cells = [
                Text::new(words::place(place)).size(12.0).tone(Tone::Muted).right().one_line(),
                column(&|score| text::printable(&score.name)),
                column(&|score| Decimal::seconds(score.milliseconds).in_words()).right(),
                column(&|score| text::local_date(score.date, "%Y-%m-%d")).size(12.0).tone(Tone::Muted).right(),
            ];
            let emphasis = if self.chosen.or(latest) == Some(place) { Emphasis::Strong } else { stripe };
            let action = self.replay_of(place).map(|_| Own(ScoreAction::Review(place)));
            let cells = cells.map(Widget::Text).into_iter().chain(action.map(|_| Widget::Icon(Icon::Play)));
            ListRow { plate: Some(Control { action, ..Control::inert(emphasis) }), cells: cells.collect() }
        };
        Widget::List { grows: 1, rows: (0..Scores::PLACES).map(row).collect() }
    }
}

impl Panel for ScorePanel {
    type Action = ScoreAction;
    const KIND: ScreenKind = ScreenKind::Scores;
    const ELEMENT: Element = Element::ScoreTable;

    fn title(&self) -> &str {
        say!("records-scores")
    }

    fn body(&self, _: &Context) -> PanelWidget<Self> {
        let grids = GRIDS.map(|grid| (words::grid(grid), Own(ScoreAction::Grid(grid)), grid == self.shown.grid));
        let pager = vec![
            Widget::icon_button(Icon::Left, Own(ScoreAction::Turn(-1))),
            Text::new(words::level_and_rules(self.shown)).size(15.0).centred().into(),
            Widget::icon_button(Icon::Right, Own(ScoreAction::Turn(1))),
        ];
        Widget::Column(8.0, vec![Widget::choice(grids), Widget::row(1, pager), self.table()])
    }

    fn foot(&self) -> Option<PanelWidget<Self>> {
        let advice = Text::prose(say!("records-how-to-review"));
        self.places_with_replays().next().map(|_| advice.size(12.0).tone(Tone::Muted).centred().into())
    }

    fn activate(&mut self, action: ScoreAction, _: &Context, out: &mut Outbox) {
        match action {
            ScoreAction::Review(place) => self.review(Some(place), out),
            _ => self.turn(action),
        }
    }

    fn key(&mut self, press: KeyPress, _: Option<ScoreAction>, out: &mut Outbox) -> Handled {
        let grid = |step: usize| {
            let current = GRIDS.iter().position(|&grid| grid == self.shown.grid).unwrap_or(0);
            ScoreAction::Grid(GRIDS[(current + step) % GRIDS.len()])
        };
        let later = self.places_with_replays().find(|&place| Some(place) > self.chosen);
        let earlier = self.places_with_replays().rfind(|&place| self.chosen.is_none_or(|chosen| place < chosen));
        match press.key {
            Key::Arrow(Direction::Left) | Key::PageUp => self.turn(ScoreAction::Turn(-1)),
            Key::Arrow(Direction::Right) | Key::PageDown => self.turn(ScoreAction::Turn(1)),
            Key::Arrow(Direction::Up) => self.turn(grid(GRIDS.len() - 1)),
            Key::Arrow(Direction::Down) => self.turn(grid(1)),
            Key::Char('j') => self.chosen = later.or(self.chosen),
            Key::Char('k') => self.chosen = earlier.or(self.chosen),
            Key::Enter => self.review(self.chosen.or(self.latest_place()).or(later), out),
            _ => return Handled::Passed,
        }
        Handled::Taken
    }

    fn show(&mut self, out: &mut Outbox) {
        out.ask_store(StoreRequest::ReadScores { print: self.prints.then_some(self.played.grid) });
        out.ask_store(StoreRequest::FindReplaysOfScores);
        self.prints = false;
    }

    fn take_reply(&mut self, reply: &StoreReply, _: &mut Outbox) -> Handled {
        match reply {
            StoreReply::Scores { scores, latest_win } => {
                self.scores = scores.clone();
                self.latest_win = *latest_win;
            }
            StoreReply::ReplaysOfScores(replays) => self.replays = replays.clone(),
            _ => return Handled::Passed,
        }
        Handled::Taken
    }
}

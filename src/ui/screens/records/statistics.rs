//! The player's past games, one kind of game to a page.

use std::sync::Arc;

use super::past_games::{self, Selection, Sorting};
use super::trends::{Trend, Trends};
use crate::coach::{Category, PastGame, Statistics};
use crate::explain::Pattern;
use crate::game::Setup;
use crate::paint::Icon;
use crate::review::Judgement;
use crate::settings::Style;
use crate::store::{Deletion, GameCount, ReplayName, Room, StoreReply, StoreRequest};
use crate::text;
use crate::ui::command::Command;
use crate::ui::input::{Direction, Key, KeyPress};
use crate::ui::screen::{Context, Handled, Outbox};
use crate::ui::screen_kind::ScreenKind;
use crate::ui::screens::parts::deleting::{DeletePanel, offer_to_take_back, take_back};
use crate::ui::screens::parts::palette::colour_of_judgement;
use crate::ui::screens::parts::panel::PanelAction::Own;
use crate::ui::screens::parts::panel::{Panel, PanelWidget};
use crate::ui::widgets::{Control, Emphasis, ListRow, Text, Widget, figure_tiles, share_bar, swatch};
use crate::words::{self, Decimal, say};

const GAMES_IN_LIST: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StatisticsAction {
    /// By this many kinds of game.
    Turn(isize),
    /// By this many pages of the list, towards older games.
    Leaf(isize),
    Practise(Pattern),
    Plot(Trend),
    Sort(Sorting),
    Select(Selection),
    /// By its row in the list.
    Review(usize),
    /// By its row in the list.
    Delete(usize),
    DeleteAll,
    ClearOut,
    TakeBack,
}

/// What one page shows, worked out once.
struct Sheet {
    statistics: Statistics,
    trends: Trends,
    /// The places of the games in the list.
    listed: Vec<usize>,
}

pub struct StatisticsPanel {
    /// None until the store has answered.
    games: Option<Arc<Vec<PastGame>>>,
    categories: Vec<Category>,
    /// In Unix time, as the history was read.
    now: i64,
    plotted: Trend,
    sorting: Sorting,
    selection: Selection,
    wanted: Category,
    sheet: Option<Sheet>,
    /// The page of the list, from the newest games.
    leaf: usize,
    /// The latest that can be taken back.
    deletion: Option<Deletion>,
    /// None until the store has measured it.
    room: Option<Room>,
}

fn section(title: &str, content: Vec<PanelWidget<StatisticsPanel>>) -> PanelWidget<StatisticsPanel> {
    Widget::Column(4.0, [Text::new(title).one_line().into()].into_iter().chain(content).collect())
}

impl StatisticsPanel {
    pub fn new(played: Setup) -> Self {
        let wanted = Category { setup: played, is_ranked: true };
        Self {
            games: None,
            categories: Vec::new(),
            now: 0,
            plotted: Trend::Speed,
            sorting: Sorting::Newest,
            selection: Selection::All,
            wanted,
            sheet: None,
            leaf: 0,
            deletion: None,
            room: None,
        }
    }

    fn games(&self) -> &[PastGame] {
        self.games.as_deref().map_or(&[], Vec::as_slice)
    }

    /// Shows the kind of game that is wanted or, if there is none of it, that of the newest game.
    fn work_out(&mut self) {
        let games = self.games();
        let category =
            Some(self.wanted).filter(|wanted| self.categories.contains(wanted)).or(games.last().map(Category::of));
        self.sheet = category.map(|category| {
            let statistics = Statistics::of(games, category);
            let own: Vec<&PastGame> = statistics.games.iter().map(|&index| &games[index]).collect();
            let listed = past_games::listed(games, category, self.selection, self.sorting);
            Sheet { trends: Trends::of(&own, self.plotted, self.now), listed, statistics }
        });
        self.wanted = category.unwrap_or(self.wanted);
        self.leaf = self.leaf.min(self.last_leaf());
    }

    fn last_leaf(&self) -> usize {
        self.sheet.as_ref().map_or(0, |sheet| sheet.listed.len().saturating_sub(1) / GAMES_IN_LIST)
    }

    fn turn(&mut self, step: isize) {
        let place = self.categories.iter().position(|&own| own == self.wanted).unwrap_or(0) as isize;
        let next = (place + step).rem_euclid(self.categories.len().max(1) as isize) as usize;
        self.wanted = self.categories.get(next).copied().unwrap_or(self.wanted);
        self.leaf = 0;
        self.work_out();
    }

    /// The games on this page of the list.
    fn listed(&self) -> impl Iterator<Item = &PastGame> {
        let all = self.sheet.as_ref().map_or(&[][..], |sheet| &sheet.listed);
        all.iter().skip(self.leaf * GAMES_IN_LIST).take(GAMES_IN_LIST).map(|&index| &self.games()[index])
    }

    fn ask_to_delete(&self, row: usize, context: &Context, out: &mut Outbox) {
        let Some(game) = self.listed().nth(row) else { return };
        let summary = game.summary;
        let date = text::local_date(game.date, say!("records-date-format"));
        let description = words::game_to_delete(summary.setup, summary.outcome, summary.figures.milliseconds, &date);
        DeletePanel::of_game(ReplayName::of(game), description).open(context, out);
    }

    fn room(&self) -> Option<PanelWidget<Self>> {
        let Room { replays, bytes, old } = self.room?;
        let size = match bytes.div_ceil(1000) {
            kilobytes @ ..1000 => say!("records-kilobytes", size = kilobytes),
            kilobytes => say!("records-megabytes", size = Decimal::new(kilobytes as f64 / 1000.0, 1)),
        };
        let taken = say!("records-room", replays = replays, size = size);
        if old.total() == 0 {
            return Some(Text::small(taken).into());
        }
        let button = Widget::button(say!("records-clear-out"), Control::new(Own(StatisticsAction::ClearOut), false));
        Some(Widget::row(0, vec![Text::small(taken).into(), button]))
    }

    fn losses(statistics: &Statistics, style: Style) -> Option<PanelWidget<Self>> {
        let losses = Some(&statistics.losses).filter(|losses| !losses.is_empty())?;
        let key = |&(cause, count): &(Judgement, usize)| {
            Widget::row(
                1,
                vec![
                    swatch(colour_of_judgement(cause)),
                    Text::small(format!("{}: {count}", words::judgement(cause))).one_line().into(),
                ],
            )
        };
        let bar =
            share_bar(losses.iter().map(|&(cause, count)| (count, colour_of_judgement(cause))).collect(), style.font);
        let mut parts = vec![bar, Widget::Tiles(3, losses.iter().map(key).collect())];
        if let Some(luck) = words::luck(statistics.luck) {
            parts.push(Text::prose(luck).into());
        }
        Some(section(say!("records-why-lost"), parts))
    }

    fn costliest(statistics: &Statistics) -> Option<PanelWidget<Self>> {
        let cost = statistics.costliest?;
        let words = Text::prose(words::labelled(words::pattern(cost.pattern), &words::cost(cost)));
        let lesson = Widget::button(
            say!("records-practise"),
            Control::new(Own(StatisticsAction::Practise(cost.pattern)), false),
        );
        Some(Widget::row(0, vec![section(say!("records-costliest"), vec![words.into()]), lesson]))
    }

    fn list(&self) -> PanelWidget<Self> {
        let row = |(row, game): (usize, &PastGame)| {
            let cross = Widget::Pointable(Own(StatisticsAction::Delete(row)), Box::new(Widget::Icon(Icon::Cross)));
            let emphasis = if row.is_multiple_of(2) { Emphasis::Stripe } else { Emphasis::None };
            ListRow {
                plate: Some(Control { emphasis, ..Control::new(Own(StatisticsAction::Review(row)), false) }),
                cells: past_games::row_of(game).into_iter().chain([cross]).collect(),
            }
        };
        let leaf = |label, step, is_enabled| {
            Widget::button(label, Control { is_enabled, ..Control::new(Own(StatisticsAction::Leaf(step)), false) })
        };
        let buttons = vec![
            leaf(say!("records-earlier-page"), -1, self.leaf > 0),
            leaf(say!("records-later-page"), 1, self.leaf < self.last_leaf()),
            Text::small(say!("records-page", page = self.leaf + 1, pages = self.last_leaf() + 1)).one_line().into(),
            Widget::button(say!("records-delete-all"), Control::new(Own(StatisticsAction::DeleteAll), false)),
        ];
        section(
            say!("records-games"),
            vec![
                Widget::choice(
                    Selection::ALL.map(|own| (own.label(), Own(StatisticsAction::Select(own)), own == self.selection)),
                ),
                Widget::choice(
                    Sorting::ALL.map(|own| (own.label(), Own(StatisticsAction::Sort(own)), own == self.sorting)),
                ),
                Widget::List { grows: 0, rows: self.listed().enumerate().map(row).collect() },
                Widget::row(2, buttons),
            ],
        )
    }
}

impl Panel for StatisticsPanel {
    type Action = StatisticsAction;
    const KIND: ScreenKind = ScreenKind::Statistics;

    fn title(&self) -> &str {
        say!("records-statistics")
    }

    fn body(&self, context: &Context) -> PanelWidget<Self> {
        let Some(sheet @ Sheet { statistics, .. }) = &self.sheet else {
            let promise = say!("records-promise");
            if self.games.is_none() {
                return Widget::Column(0.0, Vec::new());
            }
            let lines = [Text::new(say!("records-no-games")).size(16.0), Text::prose(promise)];
            return Widget::Column(8.0, lines.map(|text| text.centred().into()).into());
        };
        let pager = vec![
            Widget::icon_button(Icon::Left, Own(StatisticsAction::Turn(-1))),
            Text::new(words::category(statistics.category)).size(15.0).centred().into(),
            Widget::icon_button(Icon::Right, Own(StatisticsAction::Turn(1))),
        ];
        let time = |time: Option<u64>| match time {
            Some(long @ 100_000..) => say!("game-seconds", seconds = long / 1000),
            _ => time.map_or("-".into(), past_games::short_time),
        };
        let figures = [
            (format!("{}%", statistics.percent_won()), say!("records-won")),
            (time(statistics.best_ms), say!("records-best")),
            (time(statistics.median_ms), say!("records-median")),
            (
                statistics.best_speed.map_or("-".into(), |speed| Decimal::new(speed, 2).in_words()),
                say!("records-best-speed"),
            ),
            (
                statistics
                    .best_efficiency
                    .map_or("-".into(), |share| say!("card-percent", percent = (100.0 * share).round())),
                say!("records-best-efficiency"),
            ),
            (format!("{} / {}", statistics.current_streak, statistics.best_streak), say!("records-streak")),
        ];
        let style = context.settings.style(Self::ELEMENT);
        let sections = [
            Some(Widget::row(1, pager)),
            Some(figure_tiles(figures.len(), figures)),
            (statistics.false_starts > 0).then(|| Text::small(words::false_starts(statistics.false_starts)).into()),
            Some(sheet.trends.widget(|trend| Own(StatisticsAction::Plot(trend)), style)),
            Self::losses(statistics, style),
            Self::costliest(statistics),
            Some(self.list()),
            self.room(),
        ];
        Widget::Column(12.0, sections.into_iter().flatten().collect())
    }

    fn foot(&self) -> Option<PanelWidget<Self>> {
        self.deletion.map(|deletion| offer_to_take_back(deletion, Own(StatisticsAction::TakeBack)))
    }

    fn first_focus(&self) -> Option<StatisticsAction> {
        Some(StatisticsAction::Turn(1))
    }

    fn activate(&mut self, action: StatisticsAction, context: &Context, out: &mut Outbox) {
        match action {
            StatisticsAction::Turn(step) => self.turn(step),
            StatisticsAction::Leaf(step) => self.leaf = self.leaf.saturating_add_signed(step).min(self.last_leaf()),
            StatisticsAction::Practise(pattern) => out.run(Command::Practise(self.wanted.setup.grid, Some(pattern))),
            StatisticsAction::Review(row) => {
                if let Some(game) = self.listed().nth(row) {
                    out.ask_store(StoreRequest::ReadReplay(ReplayName::of(game)));
                }
            }
            StatisticsAction::Delete(row) => self.ask_to_delete(row, context, out),
            StatisticsAction::DeleteAll => DeletePanel::of_all_games(GameCount::of(self.games())).open(context, out),
            StatisticsAction::ClearOut => {
                DeletePanel::of_old_replays(self.room.unwrap_or_default().old).open(context, out)
            }
            StatisticsAction::TakeBack => take_back(self.deletion, out),
            StatisticsAction::Plot(trend) => self.plotted = trend,
            StatisticsAction::Sort(sorting) => self.sorting = sorting,
            StatisticsAction::Select(selection) => self.selection = selection,
        }
        if matches!(action, StatisticsAction::Plot(_) | StatisticsAction::Sort(_) | StatisticsAction::Select(_)) {
            self.leaf = 0;
            self.work_out();
        }
    }

    fn shortcut(&self, press: KeyPress, focus: Option<StatisticsAction>) -> Option<StatisticsAction> {
        match (press.key, focus) {
            (Key::Backspace | Key::Char('d'), Some(StatisticsAction::Review(row))) => {
                Some(StatisticsAction::Delete(row))
            }
            _ if Command::for_key(press) == Some(Command::Undo) => Some(StatisticsAction::TakeBack),
            _ => None,
        }
    }

    fn key(&mut self, press: KeyPress, focus: Option<StatisticsAction>, _: &mut Outbox) -> Handled {
        match (press.key, focus) {
            (Key::Arrow(Direction::Left), Some(StatisticsAction::Turn(_))) => self.turn(-1),
            (Key::Arrow(Direction::Right), Some(StatisticsAction::Turn(_))) => self.turn(1),
            _ => return Handled::Passed,
        }
        Handled::Taken
    }

    fn show(&mut self, out: &mut Outbox) {
        out.ask_store(StoreRequest::ReadHistory);
    }

    fn take_reply(&mut self, reply: &StoreReply, out: &mut Outbox) -> Handled {
        match reply {
            StoreReply::History { games, now, deletion } => {
                self.games = Some(games.clone());
                self.now = *now;
                self.deletion = *deletion;
                self.categories = Category::all_of(games);
                self.work_out();
            }
            &StoreReply::Room(room) => self.room = Some(room),
            StoreReply::Deleted(_) | StoreReply::TakenBack => {
                self.show(out);
                return Handled::Passed;
            }
            _ => return Handled::Passed,
        }
        Handled::Taken
    }
}

//! The player's past games, one kind of game to a page.

use std::collections::HashSet;
use std::sync::Arc;

use super::habit_card::{HabitAction, habit_card};
use super::past_games::{self, Selection, Sorting};
use super::trends::{Graph, Trend};
use crate::coach::{Category, HabitKind, Habits, PastGame, RECENT_GAMES, Statistics, has_true_order};
use crate::game::Setup;
use crate::paint::Icon;
use crate::review::Judgement;
use crate::settings::Style;
use crate::store::new_ledgers::NewLedgers;
use crate::store::{Deletion, GameCount, ReplayMoment, ReplayName, Room, StoreReply, StoreRequest};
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
/// The rest are a click away.
const FIRST_HABITS: usize = 3;
// In units.
const COLUMN: f32 = 430.0;
const GRAPH: f32 = 200.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StatisticsAction {
    /// By this many kinds of game.
    Turn(isize),
    /// By this many pages of the list, towards older games.
    Leaf(isize),
    /// With the habit's place.
    Habit(usize, HabitAction),
    AllHabits,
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
    habits: Habits,
    /// Without that there are no trends.
    has_true_order: bool,
    trends: Vec<Graph>,
    /// One for each habit that has enough games.
    habit_trends: Vec<Option<Graph>>,
    best: Option<Graph>,
    /// The places of the games in the list.
    listed: Vec<usize>,
}

pub struct StatisticsPanel {
    /// None until the store has answered.
    games: Option<Arc<Vec<PastGame>>>,
    categories: Vec<Category>,
    replays: Arc<HashSet<ReplayName>>,
    /// Whether games of an earlier release are getting their ledgers.
    is_catching_up: bool,
    shows_all_habits: bool,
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
    Widget::Column(8.0, [Text::new(title).size(16.0).one_line().into()].into_iter().chain(content).collect())
}

impl StatisticsPanel {
    pub fn new(played: Setup) -> Self {
        let wanted = Category { setup: played, is_ranked: true };
        Self {
            games: None,
            categories: Vec::new(),
            replays: Arc::default(),
            is_catching_up: false,
            shows_all_habits: false,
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
            let own = statistics.among(games);
            let habits = Habits::of(&own, &|game| self.replays.contains(&ReplayName::of(game)));
            let best: Vec<&PastGame> =
                statistics.best_for_each_bbbv(games).into_iter().map(|index| &games[index]).collect();
            Sheet {
                has_true_order: has_true_order(&own),
                trends: Trend::ALL.into_iter().filter_map(|trend| Graph::of_trend(trend, &own)).collect(),
                habit_trends: habits.all.iter().map(|habit| Graph::of_habit(habit, &habits, &own)).collect(),
                best: Graph::of_best(&best),
                listed: past_games::listed(games, &statistics, self.selection, self.sorting),
                habits,
                statistics,
            }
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
        if let Some(luck) = statistics.results.as_ref().and_then(|results| words::luck(results.luck)) {
            parts.push(Text::prose(luck).into());
        }
        Some(section(say!("records-why-lost"), parts))
    }

    fn follow_habit(&mut self, place: usize, action: HabitAction, out: &mut Outbox) {
        let Some(habit) = self.sheet.as_ref().and_then(|sheet| sheet.habits.all.get(place)) else { return };
        let HabitAction::Watch(index) = action else {
            return out.run(Command::Practise(self.wanted.setup.grid, habit.drill));
        };
        if let Some(moment) = habit.moments.get(index) {
            let line = if let HabitKind::Line(line) = habit.kind { Some(line) } else { None };
            out.ask_store(StoreRequest::ReadReplay(
                ReplayName::of(&moment.game),
                Some(ReplayMoment { clock: moment.clock, line }),
            ));
        }
    }

    fn habits_shown(&self) -> usize {
        if self.shows_all_habits { usize::MAX } else { FIRST_HABITS }
    }

    fn habits(&self, habits: &Habits, style: Style) -> PanelWidget<Self> {
        let heading = if self.is_catching_up && habits.games < RECENT_GAMES {
            say!("coach-catching-up").into()
        } else {
            words::habits_heading(habits)
        };
        let mut cards = Vec::new();
        for (place, habit) in habits.all.iter().enumerate().take(self.habits_shown()) {
            cards.push(habit_card(habit, &style, |action| Own(StatisticsAction::Habit(place, action))));
        }
        if habits.all.len() > cards.len() {
            cards.push(Widget::button(say!("coach-all-habits"), Control::new(Own(StatisticsAction::AllHabits), false)));
        }
        section(say!("coach-habits"), vec![Text::small(heading).into(), Widget::Column(16.0, cards)])
    }

    fn trends(&self, sheet: &Sheet, style: Style) -> PanelWidget<Self> {
        let statistics = &sheet.statistics;
        let count = statistics.games.len();
        let counted = if count == 1 { say!("records-game-counted") } else { say!("records-games-counted") };
        let mut figures = vec![(count.to_string(), counted)];
        figures.extend(statistics.best_ms.map(|best| (words::game_time(best), say!("records-best"))));
        figures.extend(statistics.median_ms.map(|median| (words::game_time(median), say!("records-median"))));
        if let Some(results) = &statistics.results {
            figures.push((say!("card-percent", percent = results.percent_won), say!("records-won")));
            figures.push((format!("{} / {}", results.current_streak, results.best_streak), say!("records-streak")));
        }
        let mut parts = vec![figure_tiles(figures.len(), figures)];
        if statistics.false_starts > 0 {
            parts.push(Text::small(words::false_starts(statistics.false_starts)).into());
        }
        let graphs = sheet.trends.iter().chain(sheet.habit_trends.iter().take(self.habits_shown()).flatten());
        if sheet.has_true_order {
            parts.push(Widget::Columns(GRAPH, graphs.map(|graph| graph.widget(style)).collect()));
        } else if statistics.games.len() > 1 {
            parts.push(Text::small(say!("records-undated")).into());
        }
        if let Some(best) = &sheet.best {
            parts.push(best.widget(style));
            let list = Control::new(Own(StatisticsAction::Select(Selection::Best)), self.selection == Selection::Best);
            parts.push(Widget::button(say!("records-list-best"), list));
        }
        section(say!("records-trends"), parts)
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
        let select = |own: Selection| (own.label(), Own(StatisticsAction::Select(own)), own == self.selection);
        let sort = |own: Sorting| (own.label(), Own(StatisticsAction::Sort(own)), own == self.sorting);
        let order = if self.selection == Selection::Best {
            Text::small(say!("records-best-listed")).into()
        } else {
            Widget::choice(Sorting::ALL.map(sort))
        };
        let mut rows = vec![ListRow { plate: Some(Control::inert(Emphasis::None)), cells: past_games::headings() }];
        rows.extend(self.listed().enumerate().map(row));
        let mut parts = vec![
            Widget::choice(Selection::ALL.map(select)),
            order,
            Widget::List { grows: 0, rows },
            Widget::row(2, buttons),
        ];
        parts.extend(self.room());
        section(say!("records-games"), parts)
    }
}

impl Panel for StatisticsPanel {
    type Action = StatisticsAction;
    const KIND: ScreenKind = ScreenKind::Statistics;
    const WIDEST: f32 = 1800.0;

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
        let mut kind = words::category(statistics.category);
        if self.categories.len() > 1 {
            let place = self.categories.iter().position(|&own| own == statistics.category).unwrap_or(0);
            kind = words::labelled(&kind, &say!("records-page", page = place + 1, pages = self.categories.len()));
        }
        let pager = vec![
            Widget::icon_button(Icon::Left, Own(StatisticsAction::Turn(-1))),
            Text::new(kind).size(15.0).centred().into(),
            Widget::icon_button(Icon::Right, Own(StatisticsAction::Turn(1))),
        ];
        let style = context.settings.style(Self::ELEMENT);
        let mut sections = vec![self.habits(&sheet.habits, style), self.trends(sheet, style)];
        sections.extend(Self::losses(statistics, style));
        sections.push(self.list());
        Widget::Column(12.0, vec![Widget::row(1, pager), Widget::Columns(COLUMN, sections)])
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
            StatisticsAction::Habit(place, action) => self.follow_habit(place, action, out),
            StatisticsAction::AllHabits => self.shows_all_habits = true,
            StatisticsAction::Review(row) => {
                if let Some(game) = self.listed().nth(row) {
                    out.ask_store(StoreRequest::ReadReplay(ReplayName::of(game), None));
                }
            }
            StatisticsAction::Delete(row) => self.ask_to_delete(row, context, out),
            StatisticsAction::DeleteAll => DeletePanel::of_all_games(GameCount::of(self.games())).open(context, out),
            StatisticsAction::ClearOut => {
                DeletePanel::of_old_replays(self.room.unwrap_or_default().old).open(context, out)
            }
            StatisticsAction::TakeBack => take_back(self.deletion, out),
            StatisticsAction::Sort(sorting) => self.sorting = sorting,
            StatisticsAction::Select(selection) => self.selection = selection,
        }
        if matches!(action, StatisticsAction::Sort(_) | StatisticsAction::Select(_)) {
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
            StoreReply::History { games, replays, deletion } => {
                self.games = Some(games.clone());
                self.replays = replays.clone();
                self.is_catching_up =
                    games.iter().any(|game| NewLedgers::is_owed(game) && replays.contains(&ReplayName::of(game)));
                if self.is_catching_up {
                    out.ask_store(StoreRequest::AddLedgers(games.clone()));
                }
                self.deletion = *deletion;
                self.categories = Category::all_of(games);
                self.work_out();
            }
            StoreReply::LedgersAdded(true) => self.show(out),
            StoreReply::LedgersAdded(false) => self.is_catching_up = false,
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

//! Puzzles one after another: rated, of one pattern, from the player's mistakes, or against the clock.

use std::sync::Arc;
use std::time::Duration;

use super::answer::{self, Answer};
use super::posed::Posed;
use super::regime::Regime;
use super::sprint::{PENALTY_MS, Sprint};
use super::sprint_result::SprintPanel;
use crate::coach::Outcome;
use crate::game::{Move, Position, Setup};
use crate::grid::Grid;
use crate::paint::Look;
use crate::store::{
    Feat, Mistake, MistakeSource, ReplayMoment, ReplayName, Standing, StoreReply, StoreRequest, Training,
};
use crate::text;
use crate::time::Time;
use crate::training::{self, Challenge, Puzzle, Skill, Wish};
use crate::ui::board::{BoardView, Overlay};
use crate::ui::command::{Command, Via};
use crate::ui::input::Key;
use crate::ui::job::Asked;
use crate::ui::screen::{Context, Handled, Order, Outbox, SceneDraft};
use crate::ui::screen_kind::ScreenKind;
use crate::ui::screens::parts::noted_board::NotedBoard;
use crate::ui::screens::parts::notes::{Notes, NotesView};
use crate::ui::screens::parts::panel::Panel;
use crate::ui::screens::study::slides;
use crate::ui::widgets::Text;
use crate::words::{self, say};

// How long an answer shows in a sprint. Elsewhere it waits for the player.
const GLIMPSE_OF_RIGHT: Duration = Duration::from_millis(250);
const GLIMPSE_OF_WRONG: Duration = Duration::from_millis(1400);
/// Of the player's latest, to start their rating from.
const WINS_FOR_RATING: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleAction {
    Leave,
    NoSafeCell,
    Explain,
    Next,
    /// To a harder one, or an easier.
    Lean(bool),
    SeeGame,
    GoOn,
}

pub struct PuzzleScreen {
    grid: Grid,
    regime: Regime,
    /// None until the store has answered.
    standing: Option<Standing>,
    /// A first rating starts from the player's games.
    wants_games: bool,
    awaits_games: bool,
    speed_of_wins: Option<f64>,
    dealing: Asked<Option<(Puzzle, Option<Mistake>)>>,
    posed: Option<Posed>,
    /// While the player is thinking: up to when that is counted.
    counted_to: Option<Time>,
    is_shown: bool,
    /// Only a sprint can be.
    is_paused: bool,
    goes_on_at: Option<Time>,
    view: NotesView<PuzzleAction>,
}

impl PuzzleScreen {
    pub fn new(grid: Grid, regime: Regime) -> Self {
        let view = NotesView::new(BoardView::new(Setup::default().board()));
        Self {
            grid,
            wants_games: matches!(regime, Regime::Rated),
            regime,
            standing: None,
            awaits_games: false,
            speed_of_wins: None,
            dealing: Asked::No,
            posed: None,
            counted_to: None,
            is_shown: false,
            is_paused: false,
            goes_on_at: None,
            view,
        }
    }

    fn training(&self) -> Training {
        self.standing.as_ref().map(|standing| standing.progress.on(self.grid)).unwrap_or_default()
    }

    /// The next puzzle depends on them, and may be asked for before the store answers.
    fn record(&mut self, feats: Vec<Feat>, out: &mut Outbox) {
        if let Some(Standing { progress, now, .. }) = &mut self.standing {
            for feat in &feats {
                Arc::make_mut(progress).take(feat.clone(), *now);
            }
        }
        if !feats.is_empty() {
            out.ask_store(StoreRequest::Train(feats));
        }
    }

    fn deal(&mut self, context: &Context, out: &mut Outbox) {
        self.goes_on_at = None;
        if self.dealing.is_waiting() {
            return;
        }
        let Training { skill, lean, .. } = self.training();
        let seed = if matches!(self.regime, Regime::Rated) { skill.seed() } else { out.next_seed() };
        let mut wish = match &mut self.regime {
            Regime::Rated | Regime::Drill(_) => skill.wish(self.grid, skill.rating().saturating_add_signed(lean), seed),
            Regime::Sprint(sprint) => Skill::default().wish(self.grid, sprint.rating(), seed),
            Regime::Mistakes(left) => {
                let Some(stored) = left.pop() else {
                    out.close();
                    return out.order(Order::Inform(say!("lesson-mistakes-done").into()));
                };
                self.dealing = out.solve(context.now, move |budget| {
                    let mut position: Position = stored.position.parse().ok()?;
                    // A moment of a game stays as the player saw it.
                    if stored.source.is_none() {
                        position = training::turned(&position, seed);
                    }
                    Some((Puzzle::of(position, budget).ok()??, Some(stored)))
                });
                return;
            }
        };
        if let Some(challenge) = self.regime.only() {
            wish = Wish { challenge, is_strict: true, ..wish };
        }
        self.dealing = out.solve(context.now, move |budget| Some((wish.find(seed, budget).ok()?, None)));
    }

    fn heading(&self, posed: &Posed) -> (String, String) {
        let mut left = match posed.game.position().bombs() {
            Some(_) => say!("lesson-bombs-left", bombs = posed.game.uxb()),
            None => say!("help-fragment").into(),
        };
        if !posed.puzzle.sequel.is_empty() {
            let progress = say!("lesson-move-of", step = posed.moves + 1, steps = posed.puzzle.sequel.len() + 1);
            left = words::labelled(&progress, &left);
        }
        let Training { skill, lean, .. } = self.training();
        let rating = match lean {
            ..0 => say!("lesson-rating-easier", rating = skill.rating()),
            0 => say!("lesson-your-rating", rating = skill.rating()),
            1.. => say!("lesson-rating-harder", rating = skill.rating()),
        };
        match &self.regime {
            Regime::Rated => (rating, left),
            Regime::Drill(challenge) => (words::challenge(*challenge).into(), left),
            Regime::Mistakes(rest) => {
                (say!("lesson-mistakes").into(), words::labelled(&left, &say!("lesson-to-go", count = rest.len() + 1)))
            }
            Regime::Sprint(sprint) => {
                let thinking_ms = if posed.answer.is_some() { 0 } else { posed.thinking_ms };
                let time = text::minutes(sprint.left_ms(thinking_ms) + 999);
                (words::labelled(&time, &say!("lesson-score", score = sprint.score())), left)
            }
        }
    }

    fn note_answer(&self, answer: &Answer, posed: &Posed, notes: &mut Notes<PuzzleAction>, context: &Context) {
        notes.text = answer.text(&context.settings.grid);
        notes.aside = say!("lesson-puzzle-was", rating = posed.puzzle.rating);
        if matches!(self.regime, Regime::Sprint(_)) {
            if !answer.is_right {
                notes.text.push(Text::new(format!(" {}", say!("lesson-penalty", seconds = PENALTY_MS / 1000))));
            }
            return;
        }
        if posed.played_in_game().is_some() {
            notes.text.push(Text::prose(format!(" {}", say!("lesson-you-played"))));
        }
        // In place of Leave: a second row of buttons would take the answer's room.
        notes.buttons = vec![(say!("game-explain"), PuzzleAction::Explain)];
        if posed.source().is_some() {
            notes.buttons.push((say!("lesson-see-game"), PuzzleAction::SeeGame));
        } else if matches!(self.regime, Regime::Rated) {
            notes.buttons.push((say!("lesson-easier"), PuzzleAction::Lean(false)));
            notes.buttons.push((say!("lesson-harder"), PuzzleAction::Lean(true)));
        }
        notes.buttons.push((say!("explain-next"), PuzzleAction::Next));
        notes.has_main_button = true;
    }

    fn is_running(&self) -> bool {
        self.is_shown && !self.is_paused
    }

    fn pause(&mut self, now: Time) {
        self.count_time(now);
        self.is_paused = true;
    }

    fn count_time(&mut self, now: Time) {
        let is_running = self.is_running();
        let thinking = self.posed.as_mut().filter(|posed| posed.answer.is_none());
        if let Some(posed) = thinking
            && is_running
        {
            posed.thinking_ms += now.since(self.counted_to.unwrap_or(now));
            self.counted_to = Some(now);
        } else {
            self.counted_to = None;
        }
    }

    fn conclude(&mut self, answer: Answer, context: &Context, out: &mut Outbox) {
        self.count_time(context.now);
        let Some(posed) = &mut self.posed else { return };
        if answer.is_right && posed.advance(context.now) {
            return;
        }
        let Puzzle { challenge, rating, .. } = posed.puzzle;
        let milliseconds = posed.thinking_ms;
        let is_right = answer.is_right;
        let mut feats = Vec::new();
        match (posed.origin.as_ref().map(|origin| &origin.position), is_right) {
            (Some(position), true) => feats
                .push(Feat::Repeated { position: position.clone(), is_quick: Skill::is_quick(rating, milliseconds) }),
            (Some(position), false) => feats.push(Feat::Failed(position.clone())),
            (None, false) => feats.push(Feat::Failed(posed.current().position.to_string())),
            (None, true) => {}
        }
        let mut glimpse = None;
        match &mut self.regime {
            Regime::Rated => feats.push(Feat::Rated { grid: self.grid, challenge, rating, is_right, milliseconds }),
            Regime::Sprint(sprint) => {
                sprint.take(posed.current(), is_right, milliseconds);
                glimpse = Some(if is_right { GLIMPSE_OF_RIGHT } else { GLIMPSE_OF_WRONG });
            }
            Regime::Drill(_) | Regime::Mistakes(_) => {}
        }
        self.goes_on_at = glimpse.map(|glimpse| context.now + glimpse);
        posed.answer = Some(answer);
        self.record(feats, out);
    }

    fn sprint_left_ms(&self) -> Option<u64> {
        let Regime::Sprint(sprint) = &self.regime else { return None };
        let thinking = self.posed.as_ref().filter(|posed| posed.answer.is_none());
        Some(sprint.left_ms(thinking.map_or(0, |posed| posed.thinking_ms)))
    }

    fn end_sprint(&mut self, context: &Context, out: &mut Outbox) {
        let Regime::Sprint(sprint) = std::mem::replace(&mut self.regime, Regime::Rated) else { return };
        let kind = Sprint::kind(sprint.only);
        let best =
            self.standing.as_ref().and_then(|standing| standing.progress.on(self.grid).sprints.get(&kind).copied());
        out.ask_store(StoreRequest::Train(vec![Feat::Sprint { grid: self.grid, kind, score: sprint.score() }]));
        out.close();
        let puzzles = |grid, regime| Self::new(grid, regime).into_screen();
        out.order(Order::Open(SprintPanel { grid: self.grid, sprint, best, puzzles }.into_screen(context)));
    }
}

impl NotedBoard for PuzzleScreen {
    type Action = PuzzleAction;
    const KIND: ScreenKind = ScreenKind::Puzzles;

    fn view(&self) -> &NotesView<PuzzleAction> {
        &self.view
    }

    fn view_mut(&mut self) -> &mut NotesView<PuzzleAction> {
        &mut self.view
    }

    fn notes(&self, context: &Context) -> Notes<PuzzleAction> {
        let mut notes =
            Notes::new(String::new(), String::new(), Vec::new(), vec![(say!("lesson-leave"), PuzzleAction::Leave)]);
        notes.has_main_button = false;
        let Some(posed) = &self.posed else { return notes };
        (notes.title, notes.aside) = self.heading(posed);
        if self.is_paused {
            notes.aside = say!("game-paused").into();
            notes.text.push(Text::prose(say!("lesson-sprint-paused")));
            notes.buttons.push((say!("game-go-on"), PuzzleAction::GoOn));
            notes.has_main_button = true;
            return notes;
        }
        if let Some(answer) = &posed.answer {
            self.note_answer(answer, posed, &mut notes, context);
            return notes;
        }
        let is_piece = posed.game.position().bombs().is_none();
        let is_mixed = self.regime.only().is_none() && !posed.is_guessing && !is_piece && posed.moves == 0;
        let question = match posed.moves {
            _ if posed.is_guessing => say!("lesson-ask-guess"),
            _ if is_mixed => say!("lesson-ask-mixed"),
            _ if is_piece => say!("lesson-ask-piece"),
            0 => say!("lesson-ask-safe"),
            _ => {
                notes.text.push(Text::new(format!("{} ", say!("lesson-right"))));
                say!("lesson-go-on")
            }
        };
        let mut sentences =
            Vec::from_iter(posed.source().map(|source| words::lapse(source.lapse, source.date, source.clock)));
        sentences.push(question.into());
        notes.text.push(Text::prose(words::joined(&sentences)));
        if is_mixed {
            notes.buttons.push((say!("lesson-no-safe-cell"), PuzzleAction::NoSafeCell));
        }
        notes
    }

    fn act(&mut self, action: PuzzleAction, context: &Context, out: &mut Outbox) {
        match (action, &mut self.posed) {
            (PuzzleAction::Leave, _) => out.close(),
            (PuzzleAction::GoOn, _) => {
                self.is_paused = false;
                out.order(Order::SpendClick);
            }
            (PuzzleAction::Next, _) => self.deal(context, out),
            (PuzzleAction::Lean(is_harder), _) if !self.dealing.is_waiting() => {
                self.record(vec![Feat::Leant { grid: self.grid, is_harder }], out);
                self.deal(context, out);
            }
            (PuzzleAction::SeeGame, Some(posed)) => {
                if let Some(MistakeSource { game, date, milliseconds, clock, lapse, .. }) = posed.source() {
                    let moment = ReplayMoment { clock, line: lapse.line() };
                    out.ask_store(StoreRequest::ReadReplay(ReplayName::new(game, date, milliseconds), Some(moment)));
                }
            }
            (PuzzleAction::NoSafeCell, Some(posed)) if !posed.awaits_answer(context.now) => {}
            (PuzzleAction::NoSafeCell, Some(posed)) if posed.puzzle.challenge == Challenge::Guess => {
                posed.is_guessing = true
            }
            (PuzzleAction::NoSafeCell, Some(posed)) => {
                let answer = Answer::to_no_safe_cell(posed.current());
                self.conclude(answer, context, out);
            }
            (PuzzleAction::Explain, Some(posed)) => {
                let explanation = posed.answer.as_ref().and_then(|answer| answer.explanation.clone());
                answer::explain(explanation, &posed.current().position, &self.view.board, context, out);
            }
            _ => {}
        }
    }

    fn take(&mut self, played: Move, context: &Context, out: &mut Outbox) {
        let Some(posed) = self.posed.as_mut().filter(|posed| posed.awaits_answer(context.now)) else { return };
        if matches!(played, Move::Mark(_)) {
            posed.game.play(played);
            return;
        }
        if let Some(cell) = posed.current().worst_of(&posed.game.cells_to_open(played)) {
            let answer = Answer::to_opening(cell, posed.is_guessing, posed.current());
            self.conclude(answer, context, out);
        }
    }

    fn position(&self) -> Option<&Position> {
        if self.is_paused { None } else { Some(self.posed.as_ref()?.game.position()) }
    }

    /// A sprint is a race, so it gives nothing to paste into a solver.
    fn may_be_copied(&self) -> bool {
        !matches!(self.regime, Regime::Sprint(_))
    }

    fn draw_board(&self, context: &Context, draft: &mut SceneDraft) {
        if self.is_paused {
            return;
        }
        let Some(posed) = &self.posed else { return };
        let mut overlay = match &posed.answer {
            Some(answer) => answer.overlay.clone(),
            None => Overlay { takes_moves: true, lights_counted: true, ..Overlay::default() },
        };
        let content = |cell| slides::content_of(posed.game.position(), cell);
        if let Some(cell) = posed.played_in_game() {
            let look = overlay.looks.entry(cell).or_insert_with(|| Look::plain(content(cell)));
            look.cursor = true;
        }
        self.view.board.draw(content, overlay, context, draft);
    }

    fn button_for(key: Key, notes: &Notes<PuzzleAction>) -> Option<PuzzleAction> {
        match key {
            Key::Enter => notes.main_button(),
            Key::Char('g') => Some(PuzzleAction::NoSafeCell),
            _ => None,
        }
    }

    fn run(&mut self, command: Command, _: Via, context: &Context, out: &mut Outbox) -> Handled {
        let is_racing = matches!(self.regime, Regime::Sprint(_)) && self.posed.is_some();
        let has_scored = matches!(&self.regime, Regime::Sprint(sprint) if sprint.score() > 0);
        match command {
            Command::Hint | Command::Why if self.notes(context).has_button(PuzzleAction::Explain) => {
                self.act(PuzzleAction::Explain, context, out)
            }
            Command::Pause | Command::Back if self.is_paused => self.is_paused = false,
            Command::Pause if is_racing => self.pause(context.now),
            // An Escape too many must not cost a score.
            Command::Back if has_scored => self.pause(context.now),
            _ => return Handled::Passed,
        }
        Handled::Taken
    }

    fn show(&mut self, out: &mut Outbox) {
        self.is_shown = true;
        if self.standing.is_none() {
            out.ask_store(StoreRequest::Train(Vec::new()));
        }
    }

    fn hide(&mut self, now: Time) {
        self.count_time(now);
        self.is_shown = false;
    }

    fn settle(&mut self, context: &Context, out: &mut Outbox) {
        if self.dealing.poll() {
            match std::mem::take(&mut self.dealing) {
                Asked::Answered(Some((puzzle, origin))) => {
                    self.view.board.begin(puzzle.position.board());
                    let is_guessing = self.regime.only() == Some(Challenge::Guess);
                    self.posed = Some(Posed::new(puzzle, origin, is_guessing, context.now));
                    self.counted_to = None;
                }
                _ => self.deal(context, out),
            }
        }
        self.count_time(context.now);
        if let Some(speed) = self.speed_of_wins.take() {
            self.record(vec![Feat::Estimated { grid: self.grid, speed }], out);
        }
        if self.wants_games && self.standing.is_some() {
            self.wants_games = false;
            self.awaits_games = self.training().ratings.is_empty();
            if self.awaits_games {
                out.ask_store(StoreRequest::ReadHistory);
            }
        }
        let is_first =
            self.standing.is_some() && !self.awaits_games && self.posed.is_none() && !self.dealing.is_asked();
        if !self.is_running() {
            return;
        }
        if self.sprint_left_ms() == Some(0) {
            self.end_sprint(context, out);
        } else if is_first || self.goes_on_at.is_some_and(|time| time <= context.now) {
            self.deal(context, out);
        }
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        if !self.is_running() {
            return None;
        }
        let tick = self.sprint_left_ms().map(|left| now + Duration::from_millis(left.saturating_sub(1) % 1000 + 1));
        tick.into_iter().chain(self.goes_on_at).min()
    }

    fn take_reply(&mut self, reply: &StoreReply) -> Handled {
        match reply {
            StoreReply::Progress(standing) => self.standing = Some(standing.clone()),
            StoreReply::History { games, .. } => {
                self.awaits_games = false;
                let wins = games
                    .iter()
                    .rev()
                    .map(|game| &game.summary)
                    .filter(|own| own.setup.grid == self.grid && own.outcome == Outcome::Won);
                let speeds: Vec<f64> = wins.filter_map(|own| own.figures.speed()).take(WINS_FOR_RATING).collect();
                self.speed_of_wins = (!speeds.is_empty()).then(|| speeds.iter().sum::<f64>() / speeds.len() as f64);
            }
            _ => return Handled::Passed,
        }
        Handled::Taken
    }
}

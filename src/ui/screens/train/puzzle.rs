//! Puzzles one after another: rated, of one pattern, from the player's mistakes, or against the clock.

use std::time::Duration;

use super::answer::{self, Answer};
use super::sprint::{PENALTY_MS, Sprint};
use crate::game::{Game, Move, Position, Setup};
use crate::grid::Grid;
use crate::store::{Feat, Standing, StoreReply, StoreRequest};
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
use crate::ui::screens::parts::panel::PanelAction::Own;
use crate::ui::screens::parts::panel::{Panel, PanelWidget};
use crate::ui::screens::study::slides;
use crate::ui::widgets::{Text, Widget};
use crate::words::{self, say};

/// How long an answer shows before the next puzzle comes by itself.
const GLIMPSE: Duration = Duration::from_millis(700);
const GLIMPSE_IN_SPRINT: Duration = Duration::from_millis(250);

/// Where the puzzles come from, and what an answer counts for.
#[derive(Clone)]
pub enum Regime {
    Rated,
    Drill(Challenge),
    /// These are still to come, the next one last. Each is as it is stored.
    Mistakes(Vec<String>),
    Sprint(Sprint),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleAction {
    Leave,
    NoSafeCell,
    Explain,
    Next,
    GoOn,
}

/// The puzzle on the board.
struct Posed {
    puzzle: Puzzle,
    /// The mistake that it is a turned copy of.
    origin: Option<String>,
    /// With the marks that the player has added.
    game: Game,
    /// Whether the player has rightly said that no cell is safe, or was told so.
    is_guessing: bool,
    /// The time that it has been in sight without an answer.
    thinking_ms: u64,
    answer: Option<Answer>,
}

pub struct PuzzleScreen {
    grid: Grid,
    regime: Regime,
    /// None until the store has answered.
    standing: Option<Standing>,
    dealing: Asked<Option<(Puzzle, Option<String>)>>,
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
            regime,
            standing: None,
            dealing: Asked::No,
            posed: None,
            counted_to: None,
            is_shown: false,
            is_paused: false,
            goes_on_at: None,
            view,
        }
    }

    fn skill(&self) -> Skill {
        self.standing.as_ref().map(|standing| standing.progress.on(self.grid).skill).unwrap_or_default()
    }

    /// None where the player must tell for themselves.
    fn only(&self) -> Option<Challenge> {
        match &self.regime {
            Regime::Drill(challenge) => Some(*challenge),
            Regime::Sprint(sprint) => sprint.only,
            Regime::Rated | Regime::Mistakes(_) => None,
        }
    }

    fn deal(&mut self, context: &Context, out: &mut Outbox) {
        self.goes_on_at = None;
        if self.dealing.is_waiting() {
            return;
        }
        let seed = out.next_seed();
        let skill = self.skill();
        let mut wish = match &mut self.regime {
            Regime::Rated | Regime::Drill(_) => skill.wish(self.grid, skill.rating(), seed),
            Regime::Sprint(sprint) => Skill::default().wish(self.grid, sprint.rating(), seed),
            Regime::Mistakes(left) => {
                let Some(stored) = left.pop() else {
                    out.close();
                    return out.order(Order::Inform(say!("lesson-mistakes-done").into()));
                };
                self.dealing = out.solve(context.now, move |budget| {
                    let position = training::turned(&stored.parse::<Position>().ok()?, seed);
                    Some((Puzzle::of(position, budget).ok()??, Some(stored)))
                });
                return;
            }
        };
        if let Some(challenge) = self.only() {
            wish = Wish { challenge, is_strict: true, ..wish };
        }
        self.dealing = out.solve(context.now, move |budget| Some((wish.find(seed, budget).ok()?, None)));
    }

    fn heading(&self, posed: &Posed) -> (String, String) {
        let left = say!("lesson-bombs-left", bombs = posed.game.uxb());
        let rating = say!("lesson-your-rating", rating = self.skill().rating());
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
        let Puzzle { challenge, rating, .. } = posed.puzzle;
        let milliseconds = posed.thinking_ms;
        let is_right = answer.is_right;
        let mut feats = Vec::new();
        match (&posed.origin, is_right) {
            (Some(position), true) => feats
                .push(Feat::Repeated { position: position.clone(), is_quick: Skill::is_quick(rating, milliseconds) }),
            (Some(position), false) => feats.push(Feat::Failed(position.clone())),
            (None, false) => feats.push(Feat::Failed(posed.puzzle.position.to_string())),
            (None, true) => {}
        }
        let mut glimpse = is_right.then_some(GLIMPSE);
        match &mut self.regime {
            Regime::Rated => feats.push(Feat::Rated { grid: self.grid, challenge, rating, is_right, milliseconds }),
            Regime::Sprint(sprint) => {
                sprint.take(&posed.puzzle, is_right, milliseconds);
                glimpse = Some(if is_right { GLIMPSE_IN_SPRINT } else { 2 * GLIMPSE });
            }
            Regime::Drill(_) | Regime::Mistakes(_) => {}
        }
        if !feats.is_empty() {
            out.ask_store(StoreRequest::Train(feats));
        }
        self.goes_on_at = glimpse.map(|glimpse| context.now + glimpse);
        posed.answer = Some(answer);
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
        out.order(Order::Open(SprintPanel { grid: self.grid, sprint, best }.into_screen(context)));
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
        let is_mixed = self.only().is_none();
        match &posed.answer {
            None if posed.is_guessing => notes.text.push(Text::prose(say!("lesson-ask-guess"))),
            None if is_mixed => {
                notes.text.push(Text::prose(say!("lesson-ask-mixed")));
                notes.buttons.push((say!("lesson-no-safe-cell"), PuzzleAction::NoSafeCell));
            }
            None => notes.text.push(Text::prose(say!("lesson-ask-safe"))),
            Some(answer) => {
                notes.text = if answer.is_right && posed.puzzle.chain.is_some() {
                    vec![Text::new(&answer.reason)]
                } else {
                    answer.text(&context.settings.grid)
                };
                let about = say!("lesson-puzzle-was", rating = posed.puzzle.rating);
                notes.aside = words::labelled(words::challenge(posed.puzzle.challenge), &about);
                if matches!(self.regime, Regime::Sprint(_)) && !answer.is_right {
                    notes.text.push(Text::new(format!(" {}", say!("lesson-penalty", seconds = PENALTY_MS / 1000))));
                } else if self.goes_on_at.is_none() && !answer.is_right {
                    notes.buttons.extend([
                        (say!("game-explain"), PuzzleAction::Explain),
                        (say!("explain-next"), PuzzleAction::Next),
                    ]);
                    notes.has_main_button = true;
                }
            }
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
            (PuzzleAction::NoSafeCell, Some(posed)) if posed.puzzle.challenge == Challenge::Guess => {
                posed.is_guessing = true
            }
            (PuzzleAction::NoSafeCell, Some(posed)) => {
                let answer = Answer::to_no_safe_cell(&posed.puzzle);
                self.conclude(answer, context, out);
            }
            (PuzzleAction::Explain, Some(Posed { puzzle, answer: Some(answer), .. })) => {
                answer::explain(answer.explanation.clone(), &puzzle.position, &self.view.board, context, out);
            }
            _ => {}
        }
    }

    fn take(&mut self, played: Move, context: &Context, out: &mut Outbox) {
        let Some(posed) = self.posed.as_mut().filter(|posed| posed.answer.is_none()) else { return };
        if matches!(played, Move::Mark(_)) {
            posed.game.play(played);
            return;
        }
        // A chord is as good as its worst cell.
        let cells = posed.game.cells_to_open(played);
        if let Some(&cell) = cells.iter().find(|cell| !posed.puzzle.answers.contains(cell)).or(cells.first()) {
            let answer = Answer::to_opening(cell, posed.is_guessing, &posed.puzzle);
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
        let overlay = match &posed.answer {
            Some(answer) => Overlay { fades_rest: false, ..answer.overlay.clone() },
            None => Overlay { takes_moves: true, lights_counted: true, ..Overlay::default() },
        };
        let content = |cell| slides::content_of(posed.game.position(), cell);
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
                    let game = Game::for_study(puzzle.position.clone());
                    let is_guessing = self.only() == Some(Challenge::Guess);
                    self.posed = Some(Posed { puzzle, origin, game, is_guessing, thinking_ms: 0, answer: None });
                    self.counted_to = None;
                }
                _ => self.deal(context, out),
            }
        }
        self.count_time(context.now);
        let is_first = self.standing.is_some() && self.posed.is_none() && !self.dealing.is_asked();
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
        let StoreReply::Progress(standing) = reply else { return Handled::Passed };
        self.standing = Some(standing.clone());
        Handled::Taken
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SprintAction {
    Again,
    Misses,
}

/// It is in this file because it and the puzzles open each other.
struct SprintPanel {
    grid: Grid,
    sprint: Sprint,
    best: Option<u32>,
}

impl Panel for SprintPanel {
    type Action = SprintAction;
    const KIND: ScreenKind = ScreenKind::SprintResult;

    fn title(&self) -> &str {
        say!("lesson-time-up")
    }

    fn body(&self, _: &Context) -> PanelWidget<Self> {
        self.sprint.sheet(self.best)
    }

    fn foot(&self) -> Option<PanelWidget<Self>> {
        let has_misses = !self.sprint.misses.is_empty();
        let mut buttons = vec![(say!("lesson-sprint-again"), Own(SprintAction::Again), !has_misses)];
        if has_misses {
            buttons.push((say!("lesson-misses"), Own(SprintAction::Misses), true));
        }
        Some(Widget::choice(buttons))
    }

    fn first_focus(&self) -> Option<SprintAction> {
        Some(if self.sprint.misses.is_empty() { SprintAction::Again } else { SprintAction::Misses })
    }

    fn activate(&mut self, action: SprintAction, _: &Context, out: &mut Outbox) {
        let regime = match action {
            SprintAction::Again => {
                out.close();
                Regime::Sprint(Sprint::new(self.sprint.only))
            }
            SprintAction::Misses => {
                Regime::Mistakes(self.sprint.misses.iter().rev().map(Position::to_string).collect())
            }
        };
        let screen = PuzzleScreen::new(self.grid, regime);
        out.order(Order::Open(screen.into_screen()));
    }
}

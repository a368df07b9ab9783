//! One lesson: a worked example, and then positions without end.

use super::course::Lesson;
use crate::deal;
use crate::explain::{Explanation, Goal, Pattern, Slide};
use crate::game::{Game, Move, Position, Seen, Setup, Stage};
use crate::grid::Cell;
use crate::moment::Moment;
use crate::recording::Sight;
use crate::solver::{Budget, Unsolved};
use crate::store::Preference;
use crate::ui::board::{BoardView, Overlay};
use crate::ui::command::{Command, Via};
use crate::ui::input::{Key, KeyPress, PointerEvent};
use crate::ui::job::Asked;
use crate::ui::screen::{Context, Covers, Handled, Order, Outbox, SceneDraft, Screen};
use crate::ui::screens::parts::notes::{self, Notes, NotesEvent, NotesView};
use crate::ui::screens::study::explanation::ExplanationScreen;
use crate::ui::screens::study::slides;
use crate::ui::widgets::Text;
use crate::words::{self, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LessonAction {
    Leave,
    ShowMe,
    NextPosition,
    NextLesson,
}

#[derive(Clone, Debug)]
enum Phase {
    /// The slides of the easiest step, and the one that shows.
    Example(Vec<Slide>, usize),
    Asking,
    /// In the first lesson: the step to take next.
    Guiding(Guidance),
    /// With why the answer was right.
    Solved(&'static str),
}

/// A step, and which button takes it.
#[derive(Clone, Debug)]
struct Guidance {
    slide: Slide,
    instruction: &'static str,
}

pub struct LessonScreen {
    lesson: Lesson,
    dealing: Asked<Result<Game, Unsolved>>,
    game: Option<Game>,
    wants_example: bool,
    /// A position counts only if it was solved with no help and no wrong answer.
    is_unaided: bool,
    phase: Phase,
    view: NotesView<LessonAction>,
}

/// The boards are tiny, so these questions are answered at once.
fn easiest_step(game: &Game) -> Option<Explanation> {
    Explanation::of_certain(Goal::AnyStep, game.position(), &mut Budget::for_analysis()).ok()?
}

impl LessonScreen {
    pub fn new(lesson: Lesson, wants_example: bool, context: &Context, out: &mut Outbox) -> Self {
        let view = NotesView::new(BoardView::new(Setup::default().board()));
        let mut screen = Self {
            lesson,
            dealing: Asked::No,
            game: None,
            wants_example,
            is_unaided: true,
            phase: Phase::Asking,
            view,
        };
        screen.deal(context, out);
        screen
    }

    fn deal(&mut self, context: &Context, out: &mut Outbox) {
        let Lesson { grid, pattern } = self.lesson;
        let seed = out.next_seed();
        self.dealing = out.solve(context.now, move |budget| match pattern {
            Some(pattern) => deal::exercise(grid, pattern, seed, budget),
            None => deal::first_game(grid, seed, budget),
        });
    }

    fn begin(&mut self, game: Game) {
        self.view.board.begin(game.position().board);
        self.is_unaided = true;
        self.phase = match (self.lesson.pattern, std::mem::take(&mut self.wants_example)) {
            (None, _) => Phase::Guiding(guidance(&game)),
            (_, true) => easiest_step(&game).map_or(Phase::Asking, |example| Phase::Example(example.slides, 0)),
            _ => Phase::Asking,
        };
        self.game = Some(game);
    }

    fn slide(&self) -> Option<&Slide> {
        match &self.phase {
            Phase::Example(slides, index) => slides.get(*index),
            Phase::Guiding(guidance) => Some(&guidance.slide),
            Phase::Asking | Phase::Solved(_) => None,
        }
    }

    fn notes(&self, context: &Context) -> Notes<LessonAction> {
        let lesson = self.lesson;
        let is_done = lesson.solved(context.settings) >= lesson.target();
        let mut title = lesson.title();
        let mut text = self.slide().map(|slide| slides::sentences(slide, &context.settings.grid)).unwrap_or_default();
        let mut buttons = vec![(say!("lesson-leave"), LessonAction::Leave)];
        let Some(game) = &self.game else { return Notes { title, aside: String::new(), text, buttons } };
        match &self.phase {
            Phase::Example(slides, index) => {
                title = say!("lesson-example", lesson = title);
                let label = if index + 1 < slides.len() { say!("explain-next") } else { say!("lesson-try") };
                buttons.push((label, LessonAction::NextPosition));
            }
            Phase::Guiding(guidance) => {
                text.push(Text::prose(format!(" {}", guidance.instruction)));
                buttons.push((say!("lesson-again"), LessonAction::NextPosition));
            }
            Phase::Asking => {
                text.push(Text::prose(words::joined(&[lesson.gist(), say!("lesson-ask")])));
                buttons.push((say!("lesson-show"), LessonAction::ShowMe));
            }
            Phase::Solved(why) if is_done && lesson.next().is_some() => {
                text.push(Text::prose(*why));
                buttons.push((say!("lesson-one-more"), LessonAction::NextPosition));
                buttons.push((say!("lesson-next"), LessonAction::NextLesson));
            }
            Phase::Solved(why) => {
                text.push(Text::prose(*why));
                buttons.push((say!("lesson-next-position"), LessonAction::NextPosition));
            }
        }
        let left = say!("lesson-bombs-left", bombs = game.uxb());
        Notes { title, aside: words::labelled(&left, &lesson.progress(context.settings)), text, buttons }
    }

    fn act(&mut self, action: LessonAction, context: &Context, out: &mut Outbox) {
        match (action, &mut self.phase) {
            (LessonAction::Leave, _) => out.order(Order::Close),
            (LessonAction::ShowMe, _) => self.show(self.game.as_ref().and_then(easiest_step), None, out),
            (LessonAction::NextPosition, Phase::Example(slides, index)) if *index + 1 < slides.len() => *index += 1,
            (LessonAction::NextPosition, _) => self.deal(context, out),
            (LessonAction::NextLesson, _) => {
                *self = Self::new(self.lesson.next().unwrap_or(self.lesson), true, context, out)
            }
        }
    }

    fn show(&mut self, explanation: Option<Explanation>, remark: Option<&'static str>, out: &mut Outbox) {
        if let Some((game, explanation)) = self.game.as_ref().zip(explanation) {
            self.is_unaided = false;
            ExplanationScreen::new(
                game.position().clone(),
                Asked::Answered(Ok(Some(explanation))),
                false,
                &self.view.board,
            )
            .with_remark(remark)
            .open(out);
        }
    }

    /// Any provable move is right. Any other is not made, and is answered with why.
    fn answer(&mut self, played: Move, out: &mut Outbox) {
        if !matches!(self.phase, Phase::Asking | Phase::Guiding(_)) {
            return;
        }
        let Some(game) = self.game.as_mut() else {
            return;
        };
        let (claimed, claims_bomb): (Vec<Cell>, bool) = match played {
            Move::Mark(cell) => (Vec::from_iter((game.seen(cell) == Seen::Covered).then_some(cell)), true),
            _ => (game.cells_to_open(played).to_vec(), false),
        };
        let why = |&cell: &Cell| {
            Explanation::of_cell(cell, &[!claims_bomb], game.position(), &mut Budget::for_analysis()).ok()
        };
        let mut reasons: Vec<Explanation> = Vec::new();
        if game.stage() != Stage::Ready {
            reasons.extend(claimed.iter().filter_map(why));
        }
        let is_first_click = game.stage() == Stage::Ready
            && game.layout().and_then(|layout| layout.first).map(Move::Open) == Some(played);
        if let Some(mut wrong) = reasons.iter().find(|reason| reason.is_bomb != Some(claims_bomb)).cloned() {
            // Of a cell that cannot be known, the layout that goes against the answer says it all.
            wrong.slides.drain(..usize::from(wrong.is_bomb.is_none()));
            let remark = match wrong.is_bomb {
                Some(true) => say!("lesson-is-bomb"),
                Some(false) => say!("lesson-is-safe"),
                None => say!("lesson-is-guess"),
            };
            return self.show(Some(wrong), Some(remark), out);
        }
        if (reasons.is_empty() && !is_first_click) || !game.play(played) {
            return;
        }
        self.phase = match (self.lesson.pattern, reasons.first()) {
            (None, _) if !game.is_over() => Phase::Guiding(guidance(game)),
            (Some(_), Some(_)) if claims_bomb => Phase::Solved(say!("lesson-right-bomb")),
            (Some(_), Some(_)) => Phase::Solved(say!("lesson-right-safe")),
            _ => Phase::Solved(say!("lesson-won")),
        };
        if matches!(self.phase, Phase::Solved(_)) && (self.is_unaided || self.lesson.pattern.is_none()) {
            out.order(Order::Choose(Preference::Solved(self.lesson.key())));
        }
    }
}

/// In the first lesson: the next step, and which button takes it.
fn guidance(game: &Game) -> Guidance {
    if game.stage() == Stage::Ready
        && let Some(first) = game.layout().and_then(|layout| layout.first)
    {
        let instruction = say!("lesson-first-click");
        return Guidance { slide: Slide { findings: vec![(first, false)], ..Slide::default() }, instruction };
    }
    let slide = easiest_step(game).and_then(|mut step| step.slides.pop()).unwrap_or_default();
    let instruction = match (slide.pattern, slide.findings.first()) {
        (Some(Pattern::AllFound), _) => say!("lesson-chord"),
        (_, Some((_, true))) => say!("lesson-mark"),
        _ => say!("lesson-open"),
    };
    Guidance { slide, instruction }
}

impl Screen for LessonScreen {
    fn command(&self) -> Command {
        Command::Practise(self.lesson.grid, self.lesson.pattern)
    }

    fn position(&self) -> Option<&Position> {
        self.game.as_ref().map(Game::position)
    }

    /// Its boards are dealt for it alone.
    fn sight(&self) -> Option<Sight> {
        None
    }

    fn covers(&self) -> Covers {
        Covers::Everything
    }

    fn draw(&self, context: &Context, draft: &mut SceneDraft) {
        let Some(position) = self.game.as_ref().map(Game::position) else { return };
        let takes_moves = matches!(self.phase, Phase::Asking | Phase::Guiding(_));
        let overlay = self.slide().map(|slide| slides::overlay(slide, position)).unwrap_or_default();
        let overlay = Overlay {
            takes_moves,
            lights_counted: self.slide().is_none(),
            fades_rest: overlay.fades_rest && !takes_moves,
            ..overlay
        };
        self.view.draw(
            |cell| slides::content_of(position, cell),
            overlay,
            &self.notes(context),
            &context.within(&notes::steady_chrome(context)),
            draft,
        );
    }

    fn pointer(&mut self, event: PointerEvent, context: &Context, out: &mut Outbox) -> Handled {
        match (
            self.view.pointer(event, &self.notes(context), &context.within(&notes::steady_chrome(context))),
            &self.game,
        ) {
            (Some(NotesEvent::Button(action)), _) => self.act(action, context, out),
            (Some(NotesEvent::Board(action)), Some(game)) => {
                self.answer(action.as_move(game.position(), context.settings), out)
            }
            _ => {}
        }
        Handled::Taken
    }

    fn key(&mut self, press: KeyPress, context: &Context, out: &mut Outbox) -> Handled {
        let goes_on = press.key == Key::Enter && matches!(self.phase, Phase::Example(..) | Phase::Solved(_));
        if !goes_on {
            return Handled::Passed;
        }
        let Some(&(_, action)) = self.notes(context).buttons.last() else { return Handled::Passed };
        self.act(action, context, out);
        Handled::Taken
    }

    fn run(&mut self, command: Command, _: Via, context: &Context, out: &mut Outbox) -> Handled {
        let chrome = notes::steady_chrome(context);
        let context = &context.within(&chrome);
        let Some(game) = &self.game else {
            return if command.is_about_board() { Handled::Taken } else { Handled::Passed };
        };
        match command {
            Command::Hint | Command::Why if matches!(self.phase, Phase::Asking) => {
                self.act(LessonAction::ShowMe, context, out)
            }
            Command::Hint if !matches!(self.phase, Phase::Guiding(_)) => {
                self.act(LessonAction::NextPosition, context, out)
            }
            Command::Open | Command::Mark => {
                let lit = self.view.board.lit_cell(None, context);
                let played = lit.map(|cell| {
                    if command == Command::Mark { Move::Mark(cell) } else { game.position().opening_move(cell) }
                });
                self.view.board.show_cursor(context);
                if let Some(played) = played {
                    self.answer(played, out);
                }
            }
            _ if self.view.board.run(command, context) == Handled::Taken || command.is_about_board() => {}
            _ => return Handled::Passed,
        }
        Handled::Taken
    }

    fn settle(&mut self, context: &Context, out: &mut Outbox) {
        if self.dealing.poll() {
            match std::mem::take(&mut self.dealing) {
                Asked::Answered(Ok(game)) => self.begin(game),
                _ => out.order(Order::Close),
            }
        }
        self.view.board.settle(&context.within(&notes::steady_chrome(context)));
    }

    fn next_wake(&self, now: Moment) -> Option<Moment> {
        self.view.board.next_wake(now)
    }
}

//! One lesson: the cleanest example of its topic, and then exercises that grow busier.

use super::answer::{self, Answer};
use super::course::Lesson;
use super::finale::FinalePanel;
use super::playing::PlayedLesson;
use crate::deal::Seed;
use crate::explain::Step;
use crate::game::{Move, Position, Seen, Setup};
use crate::grid::Cell;
use crate::paint::Content;
use crate::solver::{self, Budget, Unsolved};
use crate::store::{Feat, Standing, StoreReply, StoreRequest};
use crate::telling::Slide;
use crate::training::{self, Challenge, Puzzle, Topic};
use crate::ui::board::{BoardView, Overlay};
use crate::ui::command::{Command, Via};
use crate::ui::input::Key;
use crate::ui::job::Asked;
use crate::ui::screen::{Context, Handled, Order, Outbox, SceneDraft};
use crate::ui::screen_kind::ScreenKind;
use crate::ui::screens::parts::noted_board::NotedBoard;
use crate::ui::screens::parts::notes::{Notes, NotesView};
use crate::ui::screens::parts::panel::Panel;
use crate::ui::screens::review::LineScreen;
use crate::ui::screens::study::slides;
use crate::ui::widgets::Text;
use crate::words::{self, say};

/// The example is the cleanest of so many, and each exercise of fewer.
const CHOICES: [usize; 3] = [60, 8, 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonAction {
    Leave,
    ShowMe,
    /// The next slide of the example, or the next position.
    GoOn,
    NextLesson,
}

enum Exercise {
    /// The slides of its solution, and the one that shows.
    Example(Puzzle, Vec<Slide>, usize),
    Asking(Puzzle),
    Answered(Puzzle, Answer),
    Played(PlayedLesson),
}

pub struct LessonScreen {
    lesson: Lesson,
    standing: Standing,
    dealing: Asked<Result<Exercise, Unsolved>>,
    exercise: Option<Exercise>,
    /// How many have been dealt.
    dealt: usize,
    /// An exercise counts only if it was solved with no help.
    is_unaided: bool,
    view: NotesView<LessonAction>,
}

fn dealt(Lesson { grid, topic }: Lesson, count: usize, seed: Seed, budget: &mut Budget) -> Result<Exercise, Unsolved> {
    Ok(match topic {
        Topic::Rules => Exercise::Played(PlayedLesson::new(training::first_game(grid, seed, budget)?, None)),
        Topic::Clicks => {
            let (game, line) = training::clearing(grid, count % 3 != 1, seed, budget)?;
            Exercise::Played(PlayedLesson::new(game, Some(line.clicks.len())))
        }
        _ if count == 0 => {
            let puzzle = topic.exercise(grid, CHOICES[0], Seed::new(0), budget)?;
            let slides = answer::solution(&puzzle).map(|solution| solution.slides).unwrap_or_default();
            Exercise::Example(puzzle, slides, 0)
        }
        _ => Exercise::Asking(topic.exercise(grid, CHOICES.get(count).copied().unwrap_or(1), seed, budget)?),
    })
}

impl Exercise {
    fn position(&self) -> &Position {
        match self {
            Self::Example(puzzle, ..) | Self::Asking(puzzle) | Self::Answered(puzzle, _) => &puzzle.position,
            Self::Played(played) => played.game.position(),
        }
    }

    /// The example starts with the idea alone.
    fn slide(&self) -> Option<&Slide> {
        match self {
            Self::Example(_, slides, shown) => slides.get(shown.checked_sub(1)?),
            Self::Played(played) => Some(&played.guidance.as_ref()?.slide),
            Self::Asking(_) | Self::Answered(..) => None,
        }
    }

    fn takes_moves(&self) -> bool {
        match self {
            Self::Asking(_) => true,
            Self::Played(played) => !played.game.is_over(),
            Self::Example(..) | Self::Answered(..) => false,
        }
    }
}

impl LessonScreen {
    pub fn new(lesson: Lesson, standing: Standing, context: &Context, out: &mut Outbox) -> Self {
        let view = NotesView::new(BoardView::new(Setup::default().board()));
        let mut screen =
            Self { lesson, standing, dealing: Asked::No, exercise: None, dealt: 0, is_unaided: true, view };
        screen.deal(context, out);
        screen
    }

    fn deal(&mut self, context: &Context, out: &mut Outbox) {
        if self.dealing.is_waiting() {
            return;
        }
        let lesson = self.lesson;
        let count = self.dealt;
        let seed = out.next_seed();
        self.dealt += 1;
        self.dealing = out.solve(context.now, move |budget| dealt(lesson, count, seed, budget));
    }

    fn show_how(&mut self, context: &Context, out: &mut Outbox) {
        self.is_unaided = false;
        match &self.exercise {
            Some(Exercise::Asking(puzzle)) => {
                answer::explain(answer::solution(puzzle), &puzzle.position, &self.view.board, context, out)
            }
            Some(Exercise::Answered(puzzle, answer)) => {
                answer::explain(answer.explanation.clone(), &puzzle.position, &self.view.board, context, out)
            }
            Some(Exercise::Played(played)) if played.fewest.is_some() => {
                let line = LineScreen::new(&played.start, &self.view.board, context.now, out);
                out.order(Order::Open(line.into_screen()));
            }
            _ => {}
        }
    }
}

/// None for a move that is no answer. One that is right by some other pattern is none either.
fn answer_to(played: Move, puzzle: &Puzzle, out: &mut Outbox) -> Option<Answer> {
    let cell = played.cell();
    if puzzle.position.seen()[cell] != Seen::Covered {
        return None;
    }
    let claims_bomb = matches!(played, Move::Mark(_));
    let mut own_findings = puzzle.chain.iter().flat_map(|chain| &chain.steps).flat_map(Step::findings);
    let is_true = puzzle.odds[cell] == Some(if claims_bomb { 1.0 } else { 0.0 });
    if own_findings.any(|finding| finding == (cell, claims_bomb)) {
        Some(Answer::to_proved(cell, puzzle))
    } else if is_true && puzzle.chain.is_some() {
        out.order(Order::Inform(say!("lesson-other-pattern").into()));
        None
    } else if claims_bomb {
        puzzle.chain.is_some().then(|| Answer::to_wrong_mark(cell, puzzle))
    } else {
        Some(Answer::to_opening(cell, true, puzzle))
    }
}

impl NotedBoard for LessonScreen {
    type Action = LessonAction;
    const KIND: ScreenKind = ScreenKind::Lesson;

    fn view(&self) -> &NotesView<LessonAction> {
        &self.view
    }

    fn view_mut(&mut self) -> &mut NotesView<LessonAction> {
        &mut self.view
    }

    fn notes(&self, context: &Context) -> Notes<LessonAction> {
        let progress = &self.standing.progress;
        let gist = words::gist(self.lesson.topic);
        let mut notes = Notes::new(
            words::topic(self.lesson.topic),
            String::new(),
            Vec::new(),
            vec![(say!("lesson-leave"), LessonAction::Leave)],
        );
        let Some(exercise) = &self.exercise else {
            // A clean example takes a moment to find, in which the idea can be read.
            return Notes { text: vec![Text::prose(gist)], has_main_button: false, ..notes };
        };
        let marks = exercise.position().seen().iter().filter(|&&seen| seen == Seen::Marked).count() as u32;
        let left = say!("lesson-bombs-left", bombs = exercise.position().bombs().unwrap_or(0).saturating_sub(marks));
        notes.aside = words::labelled(&left, &self.lesson.in_words(progress));
        notes.text = exercise.slide().map(|slide| slides::sentences(slide, &context.settings.grid)).unwrap_or_default();
        // While there is a point to be won, no button asks to be pressed.
        notes.has_main_button = !exercise.takes_moves();
        match exercise {
            Exercise::Example(_, slides, shown) => {
                notes.title = say!("lesson-example", lesson = notes.title);
                if *shown == 0 {
                    notes.text.push(Text::prose(gist));
                }
                notes.buttons.push((
                    if *shown < slides.len() { say!("explain-next") } else { say!("lesson-try") },
                    LessonAction::GoOn,
                ));
                return notes;
            }
            Exercise::Asking(puzzle) => {
                let question =
                    if puzzle.challenge == Challenge::Guess { say!("lesson-ask-guess") } else { say!("lesson-ask") };
                notes.text.push(Text::prose(words::joined(&[gist, question])));
            }
            Exercise::Answered(_, answer) => notes.text = answer.text(&context.settings.grid),
            Exercise::Played(played) => {
                let space = if exercise.slide().is_some_and(|slide| !slide.claims.is_empty()) { " " } else { "" };
                notes.text.push(Text::prose(format!("{space}{}", played.in_words())));
            }
        }
        if self.lesson.topic != Topic::Rules {
            notes.buttons.push((
                if matches!(exercise, Exercise::Answered(..)) { say!("game-explain") } else { say!("lesson-show") },
                LessonAction::ShowMe,
            ));
        }
        if !exercise.takes_moves() && self.lesson.is_done(progress) {
            notes.buttons.push((say!("lesson-one-more"), LessonAction::GoOn));
            let label = if self.lesson.next(progress).is_some() { say!("lesson-next") } else { say!("lesson-finish") };
            notes.buttons.push((label, LessonAction::NextLesson));
        } else if !exercise.takes_moves() {
            notes.buttons.push((say!("explain-next"), LessonAction::GoOn));
        }
        notes
    }

    fn act(&mut self, action: LessonAction, context: &Context, out: &mut Outbox) {
        match (action, &mut self.exercise) {
            (LessonAction::Leave, _) => out.close(),
            (LessonAction::ShowMe, _) => self.show_how(context, out),
            (LessonAction::GoOn, Some(Exercise::Example(_, slides, shown))) if *shown < slides.len() => *shown += 1,
            (LessonAction::GoOn, _) => self.deal(context, out),
            (LessonAction::NextLesson, _) if self.dealing.is_waiting() => {}
            (LessonAction::NextLesson, _) => match self.lesson.next(&self.standing.progress) {
                Some(next) => {
                    self.lesson = next;
                    self.dealt = 0;
                    self.exercise = None;
                    self.deal(context, out);
                }
                None => {
                    out.close();
                    out.order(Order::Open(FinalePanel { grid: self.lesson.grid }.into_screen(context)));
                }
            },
        }
    }

    fn take(&mut self, played: Move, context: &Context, out: &mut Outbox) {
        let is_solved = match &mut self.exercise {
            Some(Exercise::Played(lesson)) if !lesson.game.is_over() => {
                if let Err(reason) = lesson.play(played) {
                    answer::explain(Some(reason), lesson.game.position(), &self.view.board, context, out);
                }
                lesson.is_solved()
            }
            Some(Exercise::Asking(puzzle)) => {
                let Some(answer) = answer_to(played, puzzle, out) else { return };
                let is_right = answer.is_right;
                self.exercise = Some(Exercise::Answered(puzzle.clone(), answer));
                is_right
            }
            _ => false,
        };
        if is_solved && (self.is_unaided || self.lesson.topic == Topic::Rules) {
            out.ask_store(StoreRequest::Train(vec![Feat::Solved(self.lesson.key())]));
        }
    }

    fn position(&self) -> Option<&Position> {
        self.exercise.as_ref().map(Exercise::position)
    }

    fn draw_board(&self, context: &Context, draft: &mut SceneDraft) {
        let Some(exercise) = &self.exercise else { return };
        let position = exercise.position();
        let takes_moves = exercise.takes_moves();
        let overlay = match exercise {
            Exercise::Answered(_, answer) => answer.overlay.clone(),
            _ => exercise.slide().map(|slide| slides::overlay(slide, position)).unwrap_or_default(),
        };
        let overlay = Overlay {
            takes_moves,
            lights_counted: overlay.looks.is_empty(),
            fades_rest: overlay.fades_rest && !takes_moves,
            ..overlay
        };
        // The odds show until the player is to work them out.
        let odds = match exercise {
            Exercise::Example(puzzle, ..) | Exercise::Answered(puzzle, _) if puzzle.challenge == Challenge::Guess => {
                Some(&puzzle.odds)
            }
            Exercise::Asking(puzzle) if self.lesson.topic == Topic::Odds && self.dealt <= 2 => Some(&puzzle.odds),
            _ => None,
        };
        let content = |cell: Cell| match (slides::content_of(position, cell), odds.and_then(|odds| odds[cell])) {
            (Content::Covered, Some(chance)) => Content::Odds(solver::percent(chance)),
            (plain, _) => plain,
        };
        let overlay =
            if odds.is_some() && exercise.slide().is_some() { answer::only_question(overlay) } else { overlay };
        self.view.board.draw(content, overlay, context, draft);
    }

    fn button_for(key: Key, notes: &Notes<LessonAction>) -> Option<LessonAction> {
        if key == Key::Enter { notes.main_button() } else { None }
    }

    fn run(&mut self, command: Command, _: Via, context: &Context, out: &mut Outbox) -> Handled {
        if !matches!(command, Command::Hint | Command::Why) {
            return Handled::Passed;
        }
        self.show_how(context, out);
        Handled::Taken
    }

    fn settle(&mut self, _: &Context, out: &mut Outbox) {
        if self.dealing.poll() {
            match std::mem::take(&mut self.dealing) {
                Asked::Answered(Ok(exercise)) => {
                    self.view.board.begin(exercise.position().board());
                    self.is_unaided = true;
                    self.exercise = Some(exercise);
                }
                _ => out.close(),
            }
        }
    }

    fn take_reply(&mut self, reply: &StoreReply) -> Handled {
        let StoreReply::Progress(standing) = reply else { return Handled::Passed };
        self.standing = standing.clone();
        Handled::Taken
    }
}

//! One lesson: the example that was composed for it, and then exercises that grow busier.

use super::answer::{self, Answer, TIME_TO_SEE};
use super::course::Lesson;
use super::finale::FinalePanel;
use super::playing::{PlayedLesson, chord_instruction};
use crate::deal::Seed;
use crate::explain::Pattern;
use crate::game::{Game, Move, Position, Seen, Setup};
use crate::grid::Cell;
use crate::paint::Content;
use crate::settings::Settings;
use crate::solver::{self, Budget, Unsolved};
use crate::store::{Feat, Standing, StoreReply, StoreRequest};
use crate::telling::Slide;
use crate::time::Time;
use crate::training::{self, Challenge, Example, Puzzle, Topic};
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

/// The first exercises are the cleanest of so many.
const CHOICES: [usize; 2] = [8, 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonAction {
    Leave,
    ShowMe,
    Back,
    /// The next slide of the example, or the next position.
    GoOn,
    NextLesson,
}

enum Exercise {
    /// With the slide that shows.
    Example(Example, usize),
    Asking(Box<Puzzle>),
    Answered(Box<Puzzle>, Box<Answer>),
    Played(Box<PlayedLesson>),
}

pub struct LessonScreen {
    lesson: Lesson,
    standing: Standing,
    /// The next exercise is looked for while the player is busy with this one.
    dealing: Asked<Result<Exercise, Unsolved>>,
    is_waiting_for_it: bool,
    exercise: Option<Exercise>,
    takes_input_from: Time,
    /// How many have been dealt.
    dealt: usize,
    /// An exercise counts only if it was solved with no help.
    is_unaided: bool,
    view: NotesView<LessonAction>,
}

fn dealt(Lesson { grid, topic }: Lesson, count: usize, seed: Seed, budget: &mut Budget) -> Result<Exercise, Unsolved> {
    Ok(match topic {
        Topic::Rules => Exercise::Played(Box::new(PlayedLesson::new(training::first_game(grid, seed, budget)?, None))),
        Topic::Clicks => {
            let (game, line) = training::clearing(grid, count % 3 != 1, seed, budget)?;
            Exercise::Played(Box::new(PlayedLesson::new(game, Some(line.clicks.len()))))
        }
        _ => {
            Exercise::Asking(Box::new(topic.exercise(grid, CHOICES.get(count).copied().unwrap_or(1), seed, budget)?))
        }
    })
}

impl Exercise {
    fn position(&self) -> &Position {
        match self {
            Self::Example(example, _) => &example.position,
            Self::Asking(puzzle) | Self::Answered(puzzle, _) => &puzzle.position,
            Self::Played(played) => played.game.position(),
        }
    }

    fn slide(&self) -> Option<&Slide> {
        match self {
            Self::Example(example, shown) => example.slides.get(*shown),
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
        let mut screen = Self {
            lesson,
            standing,
            dealing: Asked::No,
            is_waiting_for_it: false,
            exercise: None,
            takes_input_from: context.now,
            dealt: 0,
            is_unaided: true,
            view,
        };
        screen.begin(context, out);
        screen
    }

    fn begin(&mut self, context: &Context, out: &mut Outbox) {
        self.exercise = None;
        self.dealt = 0;
        if let Some(example) = Example::of(self.lesson.topic, self.lesson.grid) {
            self.pose(Exercise::Example(example, 0));
        }
        self.is_waiting_for_it = self.exercise.is_none();
        self.deal(context, out);
    }

    fn pose(&mut self, exercise: Exercise) {
        self.view.board.begin(exercise.position().board());
        self.is_unaided = true;
        self.exercise = Some(exercise);
    }

    fn deal(&mut self, context: &Context, out: &mut Outbox) {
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

/// What the example's safe cells are good for.
fn chord_tip(topic: Topic, example: &Example, settings: &Settings) -> Option<String> {
    match topic {
        Topic::Pattern(Pattern::AllFound) => Some(chord_instruction(settings).into()),
        Topic::Clicks => Some(say!("lesson-chord-pays", cells = example.slides.last()?.found(false).len())),
        _ => None,
    }
}

/// Whatever is true is right, by any pattern. None for a move that is no answer.
fn answer_to(played: Move, puzzle: &Puzzle) -> Option<Answer> {
    if let Move::Mark(cell) = played {
        let is_answer = puzzle.position.seen()[cell] == Seen::Covered && puzzle.challenge != Challenge::Guess;
        return is_answer.then(|| Answer::to_mark(cell, puzzle));
    }
    let cell = puzzle.worst_of(&Game::for_study(puzzle.position.clone()).cells_to_open(played))?;
    Some(Answer::to_opening(cell, true, puzzle))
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
            return Notes { text: vec![Text::prose(gist)], has_main_button: false, ..notes };
        };
        let marks = exercise.position().seen().iter().filter(|&&seen| seen == Seen::Marked).count() as u32;
        let left = say!("lesson-bombs-left", bombs = exercise.position().bombs().unwrap_or(0).saturating_sub(marks));
        notes.aside = words::labelled(&left, &self.lesson.in_words(progress));
        notes.text = exercise.slide().map(|slide| slides::sentences(slide, &context.settings.grid)).unwrap_or_default();
        // While there is a point to be won, no button asks to be pressed.
        notes.has_main_button = !exercise.takes_moves();
        match exercise {
            Exercise::Example(example, shown) => {
                let is_last = shown + 1 == example.slides.len();
                notes.aside = say!("lesson-example", slide = shown + 1, slides = example.slides.len());
                if self.lesson.topic == Topic::Pattern(Pattern::Counting) {
                    notes.aside = words::labelled(&left, &notes.aside);
                }
                if let Some(slide) = exercise.slide().filter(|slide| slide.is_supposed()) {
                    notes.title = words::slide_label(slide);
                }
                if *shown == 0 {
                    notes.text.insert(0, Text::prose(format!("{gist} ")));
                } else {
                    notes.buttons.push((say!("explain-back"), LessonAction::Back));
                }
                if is_last {
                    notes.text.extend(
                        chord_tip(self.lesson.topic, example, context.settings)
                            .map(|tip| Text::prose(format!(" {tip}"))),
                    );
                }
                notes
                    .buttons
                    .push((if is_last { say!("lesson-try") } else { say!("explain-next") }, LessonAction::GoOn));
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
                notes.text.push(Text::prose(format!("{space}{}", played.in_words(context.settings))));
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
            (LessonAction::Back, Some(Exercise::Example(_, shown))) => *shown = shown.saturating_sub(1),
            (LessonAction::Back, _) => {}
            (LessonAction::GoOn, Some(Exercise::Example(example, shown))) if *shown + 1 < example.slides.len() => {
                *shown += 1
            }
            (LessonAction::GoOn, _) => self.is_waiting_for_it = true,
            (LessonAction::NextLesson, _) => match self.lesson.next(&self.standing.progress) {
                Some(next) => {
                    self.lesson = next;
                    self.begin(context, out);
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
                    out.order(Order::Inform(say!("lesson-not-made").into()));
                    answer::explain(Some(reason), lesson.game.position(), &self.view.board, context, out);
                }
                lesson.is_solved()
            }
            Some(Exercise::Asking(puzzle)) if context.now >= self.takes_input_from => {
                let Some(answer) = answer_to(played, puzzle) else { return };
                let is_right = answer.is_right;
                self.exercise = Some(Exercise::Answered(puzzle.clone(), Box::new(answer)));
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
        // These lessons are on reading them.
        let odds = match exercise {
            Exercise::Asking(puzzle) | Exercise::Answered(puzzle, _)
                if matches!(self.lesson.topic, Topic::Odds | Topic::BeyondOdds) =>
            {
                Some(&puzzle.odds)
            }
            _ => None,
        };
        let content = |cell: Cell| match (slides::content_of(position, cell), odds.and_then(|odds| odds[cell])) {
            (Content::Covered, Some(chance)) => Content::Odds(solver::percent(chance)),
            (plain, _) => plain,
        };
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

    fn settle(&mut self, context: &Context, out: &mut Outbox) {
        self.dealing.poll();
        if !self.is_waiting_for_it || self.dealing.is_waiting() {
            return;
        }
        self.is_waiting_for_it = false;
        match std::mem::take(&mut self.dealing) {
            Asked::Answered(Ok(exercise)) => {
                self.pose(exercise);
                self.takes_input_from = context.now + TIME_TO_SEE;
                self.deal(context, out);
            }
            _ => out.close(),
        }
    }

    fn take_reply(&mut self, reply: &StoreReply) -> Handled {
        let StoreReply::Progress(standing) = reply else { return Handled::Passed };
        self.standing = standing.clone();
        Handled::Taken
    }
}

//! Carries out a command: the screens above the game see it first, then the window, and the game last.

use super::command::{Command, Via};
use super::copying;
use super::screen::{Context, Effect, Handled, Outbox, Screen};
use super::screen_kind::ScreenKind;
use super::screens::{
    BoardsPanel, CustomPanel, EditorScreen, HelpPanel, LearnPanel, NotedBoard, OpenPanel, Panel, Provenance,
    PuzzleScreen, Regime, ResumePanel, ReviewScreen, ScorePanel, SettingsPanel, StatisticsPanel,
};
use super::stack::Stack;
use crate::game::Position;
use crate::store::StoreRequest;
use crate::training::Challenge;

pub fn run(command: Command, via: Via, stack: &mut Stack, context: &Context, out: &mut Outbox) {
    if matches!(command, Command::Copy | Command::Share) {
        return copying::copy(command, stack, context, out);
    }
    let is_toggle = matches!(command, Command::Scores | Command::Help | Command::Statistics | Command::Learn);
    if is_toggle && ScreenKind::ticking(command) == Some(stack.top().kind()) {
        stack.close_top();
        return;
    }
    if stack.run(command, via, context, out) == Handled::Taken {
        return;
    }
    stack.play.keep_name(out);
    if matches!(command, Command::Learn | Command::Puzzles) {
        stack.play.games.end_first_start(out);
    }
    if let Some(screen) = screen_for(command, via, stack, context) {
        return stack.open(screen);
    }
    match command {
        Command::Quit => out.effects.push(Effect::Quit),
        // Going on with the game would throw that away.
        Command::Pause if stack.has_other_board() => {}
        Command::Pause if stack.is_open(ScreenKind::Pause) => stack.close_all(),
        Command::Pause => stack.set_paused(true),
        Command::Review => review_last_game(stack, context, out),
        _ => {
            stack.play.run(command, via, context, out);
        }
    }
}

fn review_last_game(stack: &mut Stack, context: &Context, out: &mut Outbox) {
    if let Some(entry) = stack.play.entry() {
        out.ask_store(StoreRequest::ReadReplay(entry, None));
    } else if let Some(recording) = stack.play.reveal_last_game(context, out) {
        // The history could not take it, or has not yet.
        stack.open(Box::new(ReviewScreen::new(recording, Provenance::Loose, context.now, out)));
    } else {
        out.ask_store(StoreRequest::ReadNewestReplay);
    }
}

/// The screen that a command opens, if it opens one at once.
fn screen_for(command: Command, via: Via, stack: &Stack, context: &Context) -> Option<Box<dyn Screen>> {
    let played = stack.play.games.session.setup();
    Some(match command {
        Command::Scores => ScorePanel::new(played, via == Via::Key).into_screen(context),
        Command::Help => HelpPanel { rules: played.rules }.into_screen(context),
        Command::Custom => CustomPanel::new(stack.play.games.options.setup).into_screen(context),
        Command::Settings => SettingsPanel::new(context.settings).into_screen(context),
        Command::Learn => LearnPanel::new(played.grid).into_screen(context),
        Command::Practise(grid, pattern) => {
            PuzzleScreen::new(grid, Regime::Drill(pattern.map_or(Challenge::Guess, Challenge::Pattern))).into_screen()
        }
        Command::Puzzles => PuzzleScreen::new(played.grid, Regime::Rated).into_screen(),
        Command::Statistics => StatisticsPanel::new(played).into_screen(context),
        Command::Edit => Box::new(match stack.position() {
            // The odds of the game itself would cost its rank, so from there the editor starts empty.
            Some(position) if !stack.opened().is_empty() => EditorScreen::new(position, stack.layout().as_deref()),
            _ => EditorScreen::new(&Position::covered(played.board(), played.level.bombs()), None),
        }),
        Command::Boards => {
            BoardsPanel { can_retry: stack.play.availability(Command::Retry).is_enabled }.into_screen(context)
        }
        Command::OpenFile => OpenPanel::default().into_screen(context),
        Command::Resume => ResumePanel::default().into_screen(context),
        _ => return None,
    })
}

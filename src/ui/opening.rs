//! Opens the screen for whatever came through the doorway.

use std::path::Path;

use xbomb_screenshot::Screenshot;

use super::screen::{Context, Order, Outbox};
use super::screens::{EditorScreen, NotedBoard, Panel, Provenance, QuestionPanel, ReviewScreen, StudyScreen};
use super::stack::Stack;
use crate::doorway::{self, Offering, Refusal};
use crate::formats::board_text::{Assumptions, Diagram, TypedBoard};
use crate::recording::Recording;
use crate::words::{self, say};

pub enum Opening {
    Board(TypedBoard),
    /// The text could mean any of these.
    Unclear(Vec<Diagram>),
    Picture(Screenshot, Assumptions),
    /// The first of so many games.
    Replay {
        recording: Recording,
        games: usize,
        provenance: Provenance,
    },
}

impl Opening {
    /// It may take the solver. An error is its cause, as the end of a sentence.
    pub fn of(bytes: &[u8], file: Option<&Path>, assumptions: Assumptions) -> Result<Self, String> {
        let offering = doorway::tell(bytes, file.unwrap_or(Path::new("")), assumptions);
        match offering.map_err(|refusal| refusal.in_words())? {
            Offering::Boards { first: Ok(board), .. } => Ok(Self::Board(board)),
            Offering::Boards { first: Err(error), .. } if error.readings.is_empty() => Err(words::text_error(&error)),
            Offering::Boards { first: Err(error), .. } => Ok(Self::Unclear(error.readings)),
            Offering::Picture(screenshot) => Ok(Self::Picture(screenshot, assumptions)),
            Offering::Replays(replays) if replays.saved_game().is_some() => Err(say!("notice-is-saved-game").into()),
            Offering::Replays(replays) => Ok(Self::Replay {
                recording: replays.read(0).map_err(|fault| Refusal::Replay(fault).in_words())?,
                games: replays.count(),
                provenance: file.map_or(Provenance::Loose, |file| Provenance::File(file.into())),
            }),
        }
    }

    pub fn show(self, stack: &mut Stack, context: &Context, out: &mut Outbox) {
        match self {
            Self::Board(board) => {
                let mut sentences = Vec::from_iter(words::reading(&board));
                if board.layout.is_some() {
                    sentences.push(say!("notice-has-layout", play = say!("setup-play")));
                }
                if !sentences.is_empty() {
                    out.order(Order::Inform(words::joined(&sentences)));
                }
                show_board(board, stack, context, out);
            }
            Self::Unclear(readings) => out.order(Order::Open(QuestionPanel { readings }.into_screen(context))),
            // A reading is always shown beside its picture, so that no misreading goes unseen.
            Self::Picture(screenshot, assumptions) => {
                if screenshot.is_lost() {
                    out.order(Order::Inform(say!("edit-was-lost").into()));
                }
                out.order(Order::Open(Box::new(EditorScreen::of_screenshot(screenshot, assumptions))));
            }
            Self::Replay { recording, games, provenance } => {
                if games > 1 {
                    out.order(Order::Inform(say!("notice-first-of-several", games = games)));
                }
                let review = ReviewScreen::new(recording, provenance, context.now, out);
                out.order(Order::Open(Box::new(review)));
            }
        }
    }
}

/// Plays a layout, or opens a position for study.
fn show_board(board: TypedBoard, stack: &mut Stack, context: &Context, out: &mut Outbox) {
    match board.diagram {
        Diagram::Layout(layout) => match layout.setup() {
            Ok(setup) => stack.play.play_layout(setup, layout, context, out),
            Err(fault) => out.order(Order::Tell(Some(words::level_fault(fault)))),
        },
        Diagram::Position(position) => out.order(Order::Open(StudyScreen::new(position, board.layout).into_screen())),
    }
}

//! The replies of the store that are for the whole window: they open a screen, or are news.

use super::pasting::Pasting;
use super::screen::{Context, Order, Outbox, THE_GAME};
use super::screen_kind::ScreenKind;
use super::screens::{ImportPanel, Panel, Provenance, ReviewScreen};
use super::stack::Stack;
use crate::store::opening::Opened;
use crate::store::{Doomed, RequestId, StoreReply, StoreRequest};
use crate::words::say;

/// Takes what the screen that asked has passed, or did not wait for.
pub fn take(
    id: RequestId,
    reply: StoreReply,
    stack: &mut Stack,
    pasting: &mut Pasting,
    context: &Context,
    out: &mut Outbox,
) {
    match reply {
        StoreReply::Resumed(resumed) => stack.play.resume(*resumed, context, out),
        StoreReply::Replay(recording, name, moment) => {
            let review = ReviewScreen::new(*recording, Provenance::History(name), context.now, out);
            stack.open(Box::new(review.aimed_at(moment)));
        }
        StoreReply::Opened(Opened::File { path, bytes }) => pasting.take_file(path, bytes, stack, context, out),
        StoreReply::Opened(Opened::Folder(listing)) if id.asker == THE_GAME => {
            stack.open(ImportPanel::new(vec![listing.folder]).into_screen(context));
        }
        StoreReply::Mistakes(feats) => {
            out.ask_store(StoreRequest::Train(feats));
        }
        StoreReply::CaughtUp => out.order(Order::Inform(say!("notice-caught-up").into())),
        StoreReply::TakenBack => out.order(Order::Inform(say!("delete-taken-back").into())),
        StoreReply::NoReplay(why) => out.order(Order::Tell(Some(why.into()))),
        StoreReply::Importing { tally, is_done: true } => out.order(Order::Inform(tally.in_words())),
        StoreReply::Deleted(Doomed::Game(_)) if !stack.is_open(ScreenKind::Statistics) => {
            out.order(Order::Inform(say!("delete-from-review").into()));
        }
        _ => {}
    }
}

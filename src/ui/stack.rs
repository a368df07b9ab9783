//! The screens that are open: the game, and any others above it.

use std::sync::Arc;

use super::command::{Command, Via};
use super::input::{KeyPress, PointerEvent};
use super::screen::{Context, Covers, Fit, Handled, Outbox, SceneDraft, Screen, THE_GAME};
use super::screen_kind::ScreenKind;
use super::screens::{PauseScreen, PlayScreen};
use crate::game::{Layout, Position};
use crate::store::{Asker, GameId, RequestId, StoreReply};
use crate::time::Time;

/// A screen above the game.
struct Layer {
    id: Asker,
    screen: Box<dyn Screen>,
    /// What it was told last.
    is_shown: bool,
}

pub struct Stack {
    pub play: PlayScreen,
    /// The lowest first.
    above: Vec<Layer>,
    last_id: Asker,
    pub is_window_hidden: bool,
}

impl Stack {
    pub fn new(play: PlayScreen) -> Self {
        Self { play, above: Vec::new(), last_id: THE_GAME, is_window_hidden: false }
    }

    /// The screens above the game, from the lowest up.
    pub fn opened(&self) -> Vec<ScreenKind> {
        self.above.iter().map(|layer| layer.screen.kind()).collect()
    }

    pub fn is_open(&self, kind: ScreenKind) -> bool {
        self.opened().contains(&kind)
    }

    pub fn is_board_hidden(&self) -> bool {
        self.above.iter().any(|layer| layer.screen.hides_game())
    }

    /// Whether a lesson, a study or the like has taken the game's place.
    pub fn has_other_board(&self) -> bool {
        self.above.iter().any(|layer| layer.screen.hides_game() && layer.screen.covers() == Covers::Everything)
    }

    fn layer_for(&mut self, screen: Box<dyn Screen>) -> Layer {
        self.last_id.0 += 1;
        Layer { id: self.last_id, screen, is_shown: false }
    }

    /// A panel takes the place of any other that is on top, unless it only asks about that one.
    /// Only explanations can be open twice.
    pub fn open(&mut self, screen: Box<dyn Screen>) {
        let kind = screen.kind();
        if kind != ScreenKind::Explanation
            && let Some(twin) = self.opened().iter().position(|&own| own == kind)
        {
            self.above.truncate(twin);
        }
        if screen.covers() == Covers::BoardAndFooter && kind != ScreenKind::Delete {
            while self.above.pop_if(|top| top.screen.covers() == Covers::BoardAndFooter).is_some() {}
        }
        let layer = self.layer_for(screen);
        self.above.push(layer);
    }

    /// The pause goes under any panel, so that closing that does not start the clock.
    pub fn set_paused(&mut self, is_paused: bool) {
        if !is_paused {
            self.above.retain(|layer| layer.screen.kind() != ScreenKind::Pause);
        } else if !self.is_open(ScreenKind::Pause) {
            // An explanation of the game shows its board, which a pause must not.
            if self.above.first().is_some_and(|layer| !layer.screen.hides_game()) {
                self.above.remove(0);
            }
            let pause = self.layer_for(Box::new(PauseScreen::default()));
            self.above.insert(0, pause);
        }
    }

    pub fn close(&mut self, id: Asker) {
        self.above.retain(|layer| layer.id != id);
    }

    /// Returns whether there was a screen to close.
    pub fn close_top(&mut self) -> bool {
        self.above.pop().is_some()
    }

    pub fn close_all(&mut self) {
        self.above.clear();
    }

    /// Gives the word to the screen at `height`. The game's is 0.
    fn call<T>(&mut self, height: usize, out: &mut Outbox, work: impl FnOnce(&mut dyn Screen, &mut Outbox) -> T) -> T {
        if height == 0 {
            return work(&mut self.play, out);
        }
        let layer = &mut self.above[height - 1];
        out.on_behalf_of(layer.id, |out| work(layer.screen.as_mut(), out))
    }

    /// Calls every screen, from the top down.
    pub fn call_all(&mut self, out: &mut Outbox, work: impl Fn(&mut dyn Screen, &mut Outbox)) {
        for height in (0..=self.above.len()).rev() {
            self.call(height, out, &work);
        }
    }

    /// The height of the lowest screen of which anything can be seen.
    fn lowest_shown(&self) -> usize {
        let cover = self.above.iter().rposition(|layer| layer.screen.covers() >= Covers::BoardAndFooter);
        cover.map_or(0, |index| index + 1)
    }

    /// Tells each screen that has come into sight or gone out of it, and lets all take in their jobs.
    pub fn settle(&mut self, context: &Context, out: &mut Outbox) {
        let lowest_shown = self.lowest_shown();
        for (index, layer) in self.above.iter_mut().enumerate() {
            let is_shown = !self.is_window_hidden && index + 1 >= lowest_shown;
            if is_shown && !layer.is_shown {
                out.on_behalf_of(layer.id, |out| layer.screen.show(context, out));
            } else if layer.is_shown && !is_shown {
                layer.screen.hide(context);
            }
            layer.is_shown = is_shown;
        }
        self.call_all(out, |screen, out| screen.settle(context, out));
    }

    pub fn key(&mut self, press: KeyPress, context: &Context, out: &mut Outbox) -> Handled {
        self.call(self.above.len(), out, |top, out| top.key(press, context, out))
    }

    /// Lets the top screen back out of something within itself.
    pub fn back(&mut self, context: &Context, out: &mut Outbox) -> Handled {
        self.call(self.above.len(), out, |top, out| top.run(Command::Back, Via::Key, context, out))
    }

    /// Offers a command to the screens above the game, from the top down.
    pub fn run(&mut self, command: Command, via: Via, context: &Context, out: &mut Outbox) -> Handled {
        for height in (1..=self.above.len()).rev() {
            if self.call(height, out, |screen, out| screen.run(command, via, context, out)) == Handled::Taken {
                self.above.truncate(height);
                return Handled::Taken;
            }
        }
        Handled::Passed
    }

    pub fn pointer(&mut self, event: PointerEvent, context: &Context, out: &mut Outbox) {
        for height in (self.lowest_shown()..=self.above.len()).rev() {
            if self.call(height, out, |screen, out| screen.pointer(event, context, out)) == Handled::Taken {
                return;
            }
        }
    }

    /// Gives a reply to the screen that asked for it. It is passed if that has closed.
    pub fn deliver(&mut self, id: RequestId, reply: &StoreReply, out: &mut Outbox) -> Handled {
        let height = match self.above.iter().position(|layer| layer.id == id.asker) {
            Some(index) => index + 1,
            None if id.asker == THE_GAME => 0,
            None => return Handled::Passed,
        };
        self.call(height, out, |screen, out| screen.take_reply(id, reply, out))
    }

    /// From the game up.
    fn screens(&self) -> impl DoubleEndedIterator<Item = &dyn Screen> {
        let above = self.above.iter().map(|layer| layer.screen.as_ref());
        std::iter::once(&self.play as &dyn Screen).chain(above)
    }

    pub fn top(&self) -> &dyn Screen {
        self.above.last().map_or(&self.play, |layer| layer.screen.as_ref())
    }

    pub fn next_wake(&self, now: Time) -> Option<Time> {
        self.screens().filter_map(|screen| screen.next_wake(now)).min()
    }

    pub fn to_fit(&self) -> Fit {
        let wanted = self.screens().rev().find_map(|screen| screen.to_fit());
        wanted.unwrap_or(Fit::of_game(self.play.games.session.setup().board()))
    }

    /// What the top screen shows of a board.
    pub fn position(&self) -> Option<&Position> {
        self.top().position()
    }

    /// Where the bombs of the top screen's board are, unless that is a secret.
    pub fn layout(&self) -> Option<Arc<Layout>> {
        self.top().layout()
    }

    /// The game that the top screen's board is of, if that is the one being played.
    pub fn game(&self) -> Option<GameId> {
        self.above.is_empty().then(|| self.play.games.id())
    }

    pub fn draw(&self, context: &Context, draft: &mut SceneDraft) {
        for screen in self.screens().skip(self.lowest_shown()) {
            screen.draw(context, draft);
        }
    }
}

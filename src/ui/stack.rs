//! The screens that are open: the game, and any others above it.

use std::sync::Arc;

use super::command::{Command, Via};
use super::input::PointerEvent;
use super::screen::{Context, Covers, Fit, Handled, Outbox, SceneDraft, Screen};
use super::screens::{PauseScreen, PlayScreen};
use crate::game::{Layout, Position};
use crate::store::GameId;
use crate::time::Time;

pub struct Stack {
    pub play: PlayScreen,
    /// The lowest first.
    above: Vec<Box<dyn Screen>>,
}

impl Stack {
    pub fn new(play: PlayScreen) -> Self {
        Self { play, above: Vec::new() }
    }

    /// The commands that opened the screens above the game, from the lowest up.
    pub fn opened(&self) -> Vec<Command> {
        self.above.iter().map(|screen| screen.command()).collect()
    }

    pub fn is_board_hidden(&self) -> bool {
        self.above.iter().any(|screen| screen.hides_game())
    }

    /// A panel takes the place of any other that is on top, unless it only asks about that one.
    /// Only explanations can be open twice.
    pub fn open(&mut self, screen: Box<dyn Screen>) {
        let twin = self.above.iter().position(|own| own.command() == screen.command() && own.command() != Command::Why);
        self.above.truncate(twin.unwrap_or(usize::MAX));
        if screen.covers() == Covers::BoardAndFooter && screen.command() != Command::Delete {
            while self.above.pop_if(|top| top.covers() == Covers::BoardAndFooter).is_some() {}
        }
        self.top().hide();
        self.above.push(screen);
    }

    /// The pause goes under any panel, so that closing that does not start the clock.
    pub fn set_paused(&mut self, is_paused: bool) {
        if !is_paused {
            self.above.retain(|screen| screen.command() != Command::Pause);
        } else if !self.opened().contains(&Command::Pause) {
            // An explanation of the game shows its board, which a pause must not.
            if self.above.first().is_some_and(|screen| !screen.hides_game()) {
                self.above.remove(0);
            }
            self.above.insert(0, Box::new(PauseScreen::default()));
        }
    }

    /// Offers a command to the screens above the game, from the top down.
    pub fn run(&mut self, command: Command, via: Via, context: &Context, out: &mut Outbox) -> Handled {
        for index in (0..self.above.len()).rev() {
            if self.above[index].run(command, via, context, out) == Handled::Taken {
                self.above.truncate(index + 1);
                return Handled::Taken;
            }
        }
        Handled::Passed
    }

    /// Returns whether there was a screen to close.
    pub fn close(&mut self) -> bool {
        self.above.pop().is_some()
    }

    pub fn close_all(&mut self) {
        self.above.clear();
    }

    pub fn next_wake(&self, now: Time) -> Option<Time> {
        self.above.iter().filter_map(|screen| screen.next_wake(now)).chain(self.play.next_wake(now)).min()
    }

    pub fn to_fit(&self) -> Fit {
        self.above
            .iter()
            .rev()
            .find_map(|screen| screen.to_fit())
            .unwrap_or(Fit::of_game(self.play.games.session.setup().board()))
    }

    pub fn top(&mut self) -> &mut dyn Screen {
        self.above.last_mut().map_or(&mut self.play, |top| top.as_mut())
    }

    /// What the top screen shows of a board.
    pub fn position(&self) -> Option<&Position> {
        match self.above.last() {
            Some(top) => top.position(),
            None => self.play.position(),
        }
    }

    /// The game that the top screen's board is of, if that is the one being played.
    pub fn game(&self) -> Option<GameId> {
        self.above.is_empty().then(|| self.play.games.id())
    }

    /// Where the bombs of the top screen's board are, unless that is a secret.
    pub fn layout(&self) -> Option<Arc<Layout>> {
        match self.above.last() {
            Some(top) => top.layout(),
            None => self.play.layout(),
        }
    }

    /// Every screen, from the top down.
    pub fn all(&mut self) -> impl Iterator<Item = &mut dyn Screen> {
        self.above
            .iter_mut()
            .rev()
            .map(|screen| screen.as_mut() as &mut dyn Screen)
            .chain([&mut self.play as &mut dyn Screen])
    }

    /// How many show, counting from the top.
    fn shown(&self) -> usize {
        1 + self.above.iter().rev().take_while(|screen| screen.covers() < Covers::BoardAndFooter).count()
    }

    pub fn pointer(&mut self, event: PointerEvent, context: &Context, out: &mut Outbox) {
        let shown = self.shown();
        self.all().take(shown).any(|screen| screen.pointer(event, context, out) == Handled::Taken);
    }

    pub fn draw(&self, context: &Context, draft: &mut SceneDraft) {
        let screens = [&self.play as &dyn Screen].into_iter().chain(self.above.iter().map(Box::as_ref));
        for screen in screens.skip(1 + self.above.len() - self.shown()) {
            screen.draw(context, draft);
        }
    }
}

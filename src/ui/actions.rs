//! Carries out commands, whichever key, button or menu they came from.

use super::Ui;
use super::advice::Asked;
use super::command::Command;
use super::input::{Direction, Effect, StoreRequest};
use super::menu::{Menu, OpenMenu};
use super::panel::{Panel, Reply};
use crate::game::{Move, Rules, Setup, Stage};
use crate::moment::Moment;
use crate::store::{Preference, Scores};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Via {
    /// The level and grid keys spare a game under way.
    Key,
    Menu,
}

impl Ui {
    pub(super) fn run(&mut self, command: Command, via: Via, now: Moment) {
        let next = self.options.setup;
        match command {
            Command::Deal => self.deal(now),
            Command::Quit => self.effects.push(Effect::Quit),
            Command::Level(preset) => self.choose(Setup { level: preset.level(), ..next }, via, now),
            Command::Grid(grid) => self.choose(Setup { grid, ..next }, via, now),
            Command::NoGuess => {
                let rules = Rules::no_guess_if(next.rules == Rules::Classic);
                self.send(StoreRequest::Remember(Preference::Rules(rules)));
                self.choose(Setup { rules, ..next }, Via::Key, now);
            }
            Command::Theme(theme) => {
                self.effects.push(Effect::ChooseTheme(theme));
                self.send(StoreRequest::Remember(Preference::Theme(theme.word())));
            }
            Command::Scores | Command::Keys if self.is_ticked(command) => self.panel = None,
            Command::Scores => {
                self.send(StoreRequest::ShowScores { print: (via == Via::Key).then_some(self.board().grid) })
            }
            Command::Keys => self.panel = Some(Panel::Keys),
            Command::Custom => self.panel = Some(Panel::custom(next)),
            Command::Resume => self.send(StoreRequest::ListSavedGames),
            Command::Menus => self.menu = Some(OpenMenu::by_key(Menu::Level)),
            Command::Back => self.back(),
            Command::Pause if self.paused => (self.paused, self.panel) = (false, None),
            Command::Pause => self.pause(),
            Command::Retry => self.retry(now),
            Command::Hint | Command::Odds | Command::Undo => {
                (self.paused, self.panel) = (false, None);
                match command {
                    Command::Hint => self.ask_for_hint(now),
                    Command::Undo => self.undo(now),
                    _ if self.advice.odds.is_asked() => self.advice.odds = Asked::No,
                    _ => self.ask_for_odds(now),
                }
            }
            Command::Open if self.paused && self.panel.is_none() => self.paused = false,
            _ if !self.shows_board() => {}
            Command::Step(direction) => self.move_cursor(direction, 1),
            Command::Leap(direction @ (Direction::Left | Direction::Right)) => {
                self.move_cursor(direction, self.board().width as i32)
            }
            Command::Leap(direction) => self.move_cursor(direction, self.view().rows_in_sight()),
            Command::Open => self.play_at_cursor(self.opening_move(self.cursor), now),
            Command::Mark => self.play_at_cursor(Move::Mark(self.cursor), now),
            Command::ZoomIn | Command::ZoomOut => {
                self.viewport.zoom(self.view(), command == Command::ZoomIn, self.chrome.board.centre());
                if self.shows_cursor {
                    self.viewport.reveal(self.view(), self.cursor);
                }
            }
            Command::Fit => self.viewport.fit(),
        }
    }

    /// Whether the bar or a menu shows `command` as being in force.
    pub(super) fn is_ticked(&self, command: Command) -> bool {
        let next = self.options.setup;
        match command {
            Command::Level(preset) => next.level == preset.level(),
            Command::Custom => !next.level.is_classic(),
            Command::Grid(grid) => next.grid == grid,
            Command::NoGuess => next.rules == Rules::NoGuess,
            Command::Theme(theme) => self.settings.theme == theme,
            Command::Pause => self.paused,
            Command::Odds => self.advice.odds.is_asked(),
            Command::Scores => matches!(self.panel, Some(Panel::Scores(_))),
            Command::Keys => matches!(self.panel, Some(Panel::Keys)),
            _ => false,
        }
    }

    /// Whether `command` would do anything now.
    pub(super) fn is_enabled(&self, command: Command) -> bool {
        match command {
            Command::Pause => self.session.is_under_way(),
            Command::Hint => !self.session.game().is_over(),
            Command::Undo => self.session.last_cell().is_some(),
            Command::Retry => self.session.game().layout().is_some(),
            _ => true,
        }
    }

    fn choose(&mut self, setup: Setup, via: Via, now: Moment) {
        (self.options.setup, self.options.layout) = (setup, None);
        if via == Via::Menu || !self.session.is_under_way() {
            self.deal(now);
        }
        self.effects.extend(self.last_game().map(StoreRequest::Remember).map(Effect::Store));
    }

    /// Menus and the name field take Escape before it gets here.
    fn back(&mut self) {
        if self.panel.take().is_some() || self.dealing.take().is_some() || std::mem::take(&mut self.paused) {
            self.paused &= self.session.is_under_way();
        } else if self.advice.hint.is_asked() {
            self.advice.hint = Asked::No;
        } else if self.advice.odds.is_asked() {
            self.advice.odds = Asked::No;
        } else if matches!(self.advice.verdict, Asked::Waiting(_)) {
            self.advice.verdict = Asked::No;
        } else {
            self.effects.push(Effect::Quit);
        }
    }

    fn move_cursor(&mut self, direction: Direction, cells: i32) {
        let ((x, y), step) = (self.board().place(self.cursor), direction.step(cells));
        (self.cursor, self.shows_cursor) = (self.board().nearest(x + step.x, y + step.y), true);
        self.viewport.reveal(self.view(), self.cursor);
    }

    /// During a game, a key never acts on a cell that the player cannot see is chosen.
    fn play_at_cursor(&mut self, played: Move, now: Moment) {
        let hinted = matches!(self.advice.hint.answer(), Some(Ok(hint)) if hint.cell == self.cursor);
        let expected = (self.shows_cursor || hinted) && self.view().shows(self.cursor);
        self.move_cursor(Direction::Down, 0);
        if expected || self.session.game().stage() == Stage::Ready {
            self.play(played, now);
        }
    }

    pub(super) fn open_scores(&mut self, scores: Scores) {
        self.panel = Some(Panel::scores(scores, self.session.setup(), self.latest_score.clone()));
    }

    pub(super) fn take_reply(&mut self, reply: Reply, now: Moment) {
        match reply {
            Reply::Stay => {}
            Reply::Close => self.panel = None,
            Reply::Play(setup) => self.choose(setup, Via::Menu, now),
            Reply::Resume(slot) => {
                self.panel = None;
                self.send(StoreRequest::Resume(slot));
            }
        }
    }
}

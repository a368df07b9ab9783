//! Joins the board, the footer and the advice to the game under way.

use std::sync::Arc;

use super::card::{Card, CardAction};
use super::counters;
use super::ending::Ending;
use super::footer::{Footer, FooterButtons, FooterContent};
use super::games::{DealOptions, Games, MoveEffect};
use super::invitation::{self, Invited};
use super::status::Status;
use crate::deal::Seed;
use crate::game::{Game, Layout, Move, Position, Seen, Setup, Stage};
use crate::paint::Icon;
use crate::recording::{Device, Event, MouseButton, Recording, Unranked};
use crate::settings::table::Element;
use crate::store::{Preference, ReplayName, RequestId, Resumed, StoreReply, StoreRequest};
use crate::time::Time;
use crate::ui::bar::Availability;
use crate::ui::board::{BoardAction, BoardView, Wave};
use crate::ui::command::{Command, Menu, Via};
use crate::ui::input::{Key, KeyPress, PointerEvent};
use crate::ui::screen::{Context, Covers, Handled, Order, Outbox, SceneDraft, Screen};
use crate::ui::screen_kind::ScreenKind;
use crate::ui::screens::study::advice::Advice;
use crate::ui::screens::study::cells;
use crate::ui::widgets::{Page, PageEvent};
use crate::words::say;

pub struct PlayScreen {
    pub games: Games,
    pub view: BoardView,
    pub advice: Advice,
    ending: Option<Ending>,
    card: Page<CardAction>,
    footer: Footer,
    invitation: Page<Invited>,
    /// How often the footer changes while the clock runs.
    tick_ms: u64,
}

impl PlayScreen {
    /// It has no game until it is told to deal or resume.
    pub fn new(options: DealOptions, series: Seed) -> Self {
        let mut view = BoardView::new(options.setup.board());
        view.is_game = true;
        Self {
            games: Games::new(options, series),
            view,
            advice: Advice::default(),
            ending: None,
            card: Page::new(None),
            footer: Footer::new(),
            invitation: Page::new(None),
            tick_ms: 1000,
        }
    }

    fn game(&self) -> &Game {
        self.games.session.game()
    }

    pub fn can_pause(&self) -> bool {
        self.games.session.is_under_way() || self.games.dealing.is_asked()
    }

    pub fn availability(&self, command: Command) -> Availability {
        let next = self.games.options.setup;
        let is_ticked = match command {
            Command::Level(preset) => next.level == preset.level(),
            Command::Custom => !Menu::Level
                .entries()
                .iter()
                .any(|&(_, entry)| matches!(entry, Command::Level(preset) if preset.level() == next.level)),
            Command::Grid(grid) => next.grid == grid,
            Command::Rules(rules) => next.rules == rules,
            Command::Odds => self.advice.odds.is_asked(),
            _ => false,
        };
        let is_enabled = match command {
            Command::Pause => self.games.session.is_under_way(),
            Command::Hint | Command::Why => self.game().stage() != Stage::Won,
            Command::Undo => self.games.session.playback().own_moves() > 0 || self.games.can_bring_back(),
            Command::Retry => self.game().layout().is_some(),
            _ => true,
        };
        Availability { is_enabled, is_ticked }
    }

    pub fn resume(&mut self, resumed: Resumed, context: &Context, out: &mut Outbox) {
        self.games.resume(resumed, context, out);
        self.show_new_game(context, out);
        out.run(Command::Pause);
    }

    pub fn play_on(&mut self, recording: &Recording, position: &Position, context: &Context, out: &mut Outbox) {
        self.games.play_on(recording, position, context, out);
        self.show_new_game(context, out);
    }

    pub fn play_layout(&mut self, setup: Setup, layout: Layout, context: &Context, out: &mut Outbox) {
        self.games.play_layout(setup, layout, context, out);
        self.show_new_game(context, out);
    }

    /// What the history calls the game on the board, once that is over and entered.
    pub fn entry(&self) -> Option<ReplayName> {
        self.ending.as_ref()?.entry
    }

    /// For a review: the game on the board if it is over, or else the one that was just left.
    pub fn reveal_last_game(&mut self, context: &Context, out: &mut Outbox) -> Option<Recording> {
        if self.ending.is_some() {
            return self.games.session.recording(&context.settings.player);
        }
        self.games.unrank_left_game(Unranked::Review, say!("notice-unranked-by-review"), context.now, out);
        self.games.left_game()?.recording(&context.settings.player)
    }

    fn deal(&mut self, chosen: Option<Setup>, context: &Context, out: &mut Outbox) {
        self.games.deal(chosen, context, out);
        self.show_new_game(context, out);
    }

    fn show_new_game(&mut self, context: &Context, out: &mut Outbox) {
        self.view.begin(self.game().position().board());
        if let Some(cell) = self.games.session.last_cell() {
            self.view.go_to(cell, context);
        }
        self.advice = Advice::default();
        self.position_changed(context, out);
        out.order(Order::CloseAll);
    }

    fn choose(&mut self, setup: Setup, via: Via, context: &Context, out: &mut Outbox) {
        if setup.rules != self.games.options.setup.rules {
            out.order(Order::Choose(Preference::Rules(setup.rules)));
        }
        if via == Via::Menu || !self.games.session.is_under_way() {
            self.deal(Some(setup), context, out);
        } else {
            self.games.choose(setup);
        }
        if let Some(choice) = self.games.options.to_remember() {
            out.ask_store(StoreRequest::Remember(choice));
        }
    }

    fn play(&mut self, played: Move, device: Device, context: &Context, out: &mut Outbox) {
        if self.advice.awaits_cell {
            if !self.game().position().is_open(played.cell()) {
                self.note_hint(context);
                self.advice.explain_cell(played.cell(), self.games.session.game(), &self.view, context, out);
            }
            return;
        }
        let game = self.game();
        if matches!(played, Move::Mark(cell) if game.seen(cell) == Seen::Covered) && game.uxb() == 0 && !game.is_over()
        {
            out.order(Order::Tell(Some(say!("notice-no-marks-left").into())));
        }
        let effect = self.games.play(played, device, context.now, out);
        match played {
            _ if effect == MoveEffect::None => {}
            Move::Mark(_) => self.advice.mark_changed(),
            Move::Open(_) | Move::Chord(_) => {
                self.position_changed(context, out);
                self.advice.follows_forced_guess = effect == MoveEffect::ForcedGuess;
                self.view.set_wave(Wave::after(self.games.session.game(), context.now), context);
            }
        }
    }

    fn position_changed(&mut self, context: &Context, out: &mut Outbox) {
        self.view.set_wave(None, context);
        let session = &self.games.session;
        self.advice.position_changed(session.game(), session.setup().rules, context.now, out);

        self.ending = Ending::of(&mut self.games, context, out);
    }

    fn act(&mut self, action: BoardAction, context: &Context, out: &mut Outbox) {
        // The player meant only the chord if the right button went down on its cell, or on an open one.
        if let BoardAction::Chord { cell, marked: Some(marked) } = action
            && (marked == cell || self.game().position().is_open(marked))
        {
            self.games.session.record(Event::RetractMark, context.now);
        }
        self.play(action.as_move(self.game().position(), context.settings), Device::Mouse, context, out);
    }

    /// A press beside the board is no part of the game, but its release anywhere is.
    fn record_pointer(&mut self, event: PointerEvent, context: &Context) {
        let framing = self.view.framing(context);
        let session = &mut self.games.session;
        let recorded = match event {
            PointerEvent::Moved(at) => return session.follow_pointer(framing.board_point(at), context.now),
            PointerEvent::Press(button, at) if self.view.is_held() || context.chrome.board.contains(at) => {
                Event::Press(button, framing.board_point(at))
            }
            PointerEvent::Release(button, at) if self.view.is_held() => Event::Release(button, framing.board_point(at)),
            _ => return,
        };
        session.record(recorded, context.now);
    }

    /// During a game, a key never acts on a cell that the player cannot see is chosen.
    fn play_by_key(&mut self, marks: bool, context: &Context, out: &mut Outbox) {
        let lit = self.view.lit_cell(self.advice.hint().map(|hint| hint.cell), context);
        self.view.show_cursor(context);
        if let Some(cell) = lit.or((self.game().stage() == Stage::Ready).then_some(self.view.cursor())) {
            self.play(
                if marks { Move::Mark(cell) } else { self.game().position().opening_move(cell) },
                Device::Keyboard,
                context,
                out,
            );
        }
    }

    fn note_hint(&mut self, context: &Context) {
        self.games.session.record(Event::Hint, context.now);
    }

    fn toggle_odds(&mut self, context: &Context, out: &mut Outbox) {
        if !self.advice.odds.dismiss() {
            self.advice.ask_for_odds(self.games.session.game(), context.now, out);
            self.games.session.record(Event::Odds, context.now);
        }
    }

    fn undo(&mut self, context: &Context, out: &mut Outbox) {
        if self.games.bring_back(out) {
            self.show_new_game(context, out);
        } else if self.games.undo(context.now, out) {
            self.view.forget_snapshot();
            self.position_changed(context, out);
        }
    }

    pub fn mood(&self, context: &Context) -> Icon {
        match self.game().stage() {
            Stage::Won => Icon::Grin,
            Stage::Lost { .. } => Icon::Frown,
            _ if context.is_board_hidden => Icon::Doze,
            _ if self.view.pressed_cell(context).is_some() => Icon::Gasp,
            _ => Icon::Smile,
        }
    }

    pub fn status(&self, context: &Context) -> Status {
        Status::of(&self.games, &self.advice, context)
    }

    /// None where something else has their place.
    fn footer_buttons(&self, context: &Context) -> Option<FooterButtons> {
        if self.games.options.is_first_start || context.settings.counters {
            return None;
        }
        let pause = if context.is_board_hidden { say!("game-go-on") } else { say!("game-pause") };
        let buttons = [
            (if self.advice.hint().is_some() { say!("game-explain") } else { say!("game-hint") }, Command::Hint),
            (say!("game-undo"), Command::Undo),
            (pause, Command::Pause),
        ];
        Some(buttons.map(|(label, command)| (label, command, self.availability(command).is_enabled)))
    }

    /// None while the game is on.
    fn end_card(&self, context: &Context) -> Option<Card<'_>> {
        let session = &self.games.session;
        let ending = self.ending.as_ref()?;
        let advice = self.advice.in_words(session.game(), context.now);
        let mut card = Card { session, ending, advice, term: None };
        if let Some(CardAction::Explain(term)) = self.card.pointed_at(&card.content(context)) {
            card.term = Some(term);
        }
        Some(card)
    }

    fn point_at_footer(&mut self, event: PointerEvent, context: &Context, out: &mut Outbox) {
        if self.games.options.is_first_start
            && let Some(row) = invitation::row(context)
        {
            match self.invitation.pointer(event, &row) {
                PageEvent::Activated(Invited::Learn) => out.run(Command::Learn),
                PageEvent::Activated(Invited::Theme(theme)) => {
                    out.order(Order::Choose(Preference::Theme(theme.word())))
                }
                _ => {}
            }
        }
        let Some(content) = self.end_card(context).map(|card| card.content(context)) else {
            return self.footer.pointer(event, self.footer_buttons(context), context, out);
        };
        if !matches!(event, PointerEvent::Press(_, at) if !context.chrome.face.contains(at)) {
            self.footer.pointer(event, None, context, out);
        }
        if matches!(event, PointerEvent::Press(MouseButton::Middle, _))
            && self.card.pointed_at(&content) == Some(CardAction::EditName)
        {
            self.start_naming();
        }
        match self.card.pointer(event, &content) {
            PageEvent::Activated(CardAction::Run(command)) => out.run(command),
            PageEvent::Activated(CardAction::EditName) => self.start_naming(),
            _ => {}
        }
    }

    fn start_naming(&mut self) {
        if let Some(ending) = &mut self.ending {
            ending.start_naming();
        }
    }

    /// Whatever else the player does next, a name that is being typed is kept.
    pub fn keep_name(&mut self, out: &mut Outbox) {
        if let Some(ending) = &mut self.ending {
            ending.keep_name(out);
        }
    }
}

impl Screen for PlayScreen {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Game
    }

    fn position(&self) -> Option<&Position> {
        Some(self.game().position())
    }

    fn layout(&self) -> Option<Arc<Layout>> {
        if self.game().is_over() { self.game().layout().cloned() } else { None }
    }

    fn is_typing(&self) -> bool {
        self.ending.as_ref().is_some_and(|ending| ending.naming.is_some())
    }

    fn covers(&self) -> Covers {
        Covers::Nothing
    }

    fn draw(&self, context: &Context, draft: &mut SceneDraft) {
        if !context.is_board_hidden {
            let content = cells::contents(self.game(), &self.advice, self.games.shows_bombs());
            let mut overlay = cells::overlay(self.game(), &self.advice, &content);
            let dims = context.settings.dims_finished
                && !self.game().is_over()
                && cells::dim_finished(self.game(), &mut overlay);
            if dims || self.game().is_over() || self.advice.percents().is_some() || self.games.shows_bombs() {
                self.view.draw(content, overlay, context, draft);
            } else {
                self.view.draw_game(self.game(), content, overlay, context, draft);
            }
        }
        let chrome = context.chrome;
        let sketch = &mut draft.sketch;
        chrome.draw_strip(
            sketch,
            &context.settings.style(Element::Form),
            chrome.footer,
            chrome.footer.y,
            draft.background,
        );
        if let Some(card) = self.end_card(context) {
            card.draw_headline(context, sketch);
            self.footer.draw_face_alone(self.mood(context), context, sketch);
            return self.card.draw(&card.content(context), sketch);
        }
        let content =
            FooterContent { session: &self.games.session, mood: self.mood(context), status: self.status(context) };
        self.footer.draw(content, self.footer_buttons(context), context, sketch);
        if self.games.options.is_first_start
            && let Some(row) = invitation::row(context)
        {
            self.invitation.draw(&row, sketch);
        } else if context.settings.counters {
            counters::draw(&self.games.session, context, sketch);
        }
    }

    fn pointer(&mut self, event: PointerEvent, context: &Context, out: &mut Outbox) -> Handled {
        if !self.view.is_held() {
            self.point_at_footer(event, context, out);
        }
        if !context.is_board_hidden {
            self.record_pointer(event, context);
        }
        if (!context.is_board_hidden || matches!(event, PointerEvent::Left | PointerEvent::Lost))
            && let Some(action) = self.view.pointer(event, context)
        {
            self.act(action, context, out);
        }
        Handled::Taken
    }

    fn key(&mut self, press: KeyPress, _: &Context, out: &mut Outbox) -> Handled {
        let Some(ending) = &mut self.ending else { return Handled::Passed };
        // A space that is held down may be the one that ended the game.
        if press.key == Key::Char(' ') && !press.is_repeat && ending.naming.is_none() && !self.advice.awaits_cell {
            out.run(Command::Deal);
            return Handled::Taken;
        }
        ending.key(press, out)
    }

    fn run(&mut self, command: Command, via: Via, context: &Context, out: &mut Outbox) -> Handled {
        let next = self.games.options.setup;
        if matches!(command, Command::Hint | Command::Why | Command::Odds | Command::Undo) {
            out.order(Order::CloseAll);
        }
        match command {
            Command::Deal => self.deal(None, context, out),
            Command::Play(setup) => self.choose(setup, via, context, out),
            Command::Level(preset) => self.choose(Setup { level: preset.level(), ..next }, via, context, out),
            Command::Grid(grid) => self.choose(Setup { grid, ..next }, via, context, out),
            Command::Rules(rules) => self.choose(Setup { rules, ..next }, Via::Key, context, out),
            Command::ResumeGame(slot) => {
                out.ask_store(StoreRequest::Resume(slot));
            }
            Command::Retry if self.games.retry(context, out) => self.show_new_game(context, out),
            Command::Hint => {
                self.note_hint(context);
                self.advice.hint_or_explain(self.games.session.game(), &mut self.view, context, out);
            }
            Command::Why if self.game().stage() != Stage::Won => {
                self.advice.ask_why(via, self.games.session.game(), &self.view, context, out);
                if !self.advice.awaits_cell {
                    self.note_hint(context);
                }
            }
            Command::Move(played, device) => self.play(played, device, context, out),
            Command::Odds => self.toggle_odds(context, out),
            Command::Undo => self.undo(context, out),
            Command::Back if self.games.dealing.dismiss() || self.advice.dismiss() => {}
            _ if context.is_board_hidden => return Handled::Passed,
            Command::Open | Command::Mark if self.game().is_over() && !self.advice.awaits_cell => {}
            Command::Open | Command::Mark => self.play_by_key(command == Command::Mark, context, out),
            _ => return self.view.run(command, context),
        }
        Handled::Taken
    }

    fn settle(&mut self, context: &Context, out: &mut Outbox) {
        if let Some((first, device)) = self.games.finish_dealing(out) {
            self.play(first, device, context, out);
        }
        if let Some(hinted) = self.advice.poll() {
            self.view.point_out(hinted, context);
        }
        if let Some(ending) = &mut self.ending {
            ending.review.poll();
        }
        self.card.focus = self.ending.as_ref().and_then(|ending| ending.naming.as_ref()).map(|_| CardAction::EditName);
        if let Some(help) = self.advice.help_shown() {
            self.games.session.unrank(help, context.now);
        }
        self.games.settle(context, out);
        self.tick_ms = if context.settings.counters { 100 } else { 1000 };
        self.view.settle(context);
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        let games = &self.games;
        let wakes = [
            games.session.next_tick(self.tick_ms, now),
            games.dealing.turns_slow(now),
            self.advice.next_wake(now),
            self.view.next_wake(now),
        ];
        wakes.into_iter().flatten().min()
    }

    fn leave(&mut self, context: &Context, out: &mut Outbox) {
        self.keep_name(out);
        self.games.leave(context, out);
    }

    fn take_reply(&mut self, id: RequestId, reply: &StoreReply, _: &mut Outbox) -> Handled {
        self.ending.as_mut().map_or(Handled::Passed, |ending| ending.take_reply(id, reply))
    }
}

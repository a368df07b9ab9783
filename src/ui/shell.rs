//! The whole window: gives each input to the bar or the screens, and carries out their orders.

use std::rc::Rc;

use super::bar::{Availability, Bar};
use super::chrome::Chrome;
use super::command::{Command, Via};
use super::copying;
use super::double_click::FirstClick;
use super::input::{Input, Key, KeyPress, PasteSource, PointerEvent};
use super::opening::Opening;
use super::pasting::Pasting;
use super::screen::{Context, Effect, Fit, Handled, Order, Outbox, SceneDraft, Screen};
use super::screens::{
    CustomPanel, DealOptions, EditorScreen, HelpPanel, ImportPanel, LearnPanel, OpenPanel, Panel, PlayScreen,
    Provenance, PuzzleScreen, Regime, ResumePanel, ReviewScreen, ScorePanel, SettingsPanel, StatisticsPanel,
};
use super::sizing::Sizing;
use super::stack::Stack;
use crate::deal::Seed;
use crate::formats::board_text::TypedBoard;
use crate::game::Position;
use crate::geometry::{Point, Size};
use crate::paint::{Fonts, Scene, Sketch};
use crate::recording::{MouseButton, Recording};
use crate::settings::Settings;
use crate::settings::table::Element;
use crate::store::opening::Opened;
use crate::store::{Doomed, Preference, Resumed, StoreReply, StoreRequest};
use crate::text;
use crate::time::Time;
use crate::training::Challenge;
use crate::ui::widgets::Tone;
use crate::words::{Language, say};

/// Escape does not quit this soon after backing out of something, since that was one press too many.
const ESCAPE_GUARD_MS: u64 = 1000;

/// What the window is shown on.
#[derive(Clone, Copy, Debug)]
pub struct Desktop {
    /// The size of the monitor.
    pub screen: Size,
    pub is_link_slow: bool,
    /// Unless the settings choose one.
    pub language: Language,
}

/// Speaks the language that is wanted. Where no font has its letters that is English, and the notice says so.
fn adopt_language(settings: &Settings, usual: Language, fonts: &Fonts) -> Option<(String, Tone)> {
    let wanted = settings.language.unwrap_or(usual);
    if fonts.can_write(wanted) {
        wanted.speak();
        return None;
    }
    Language::ENGLISH.speak();
    let advice = say!("notice-no-font", language = wanted.tag());
    Some((advice, Tone::Plain))
}

/// What the screens may read.
struct Surroundings {
    settings: Settings,
    fonts: Rc<Fonts>,
    sizing: Sizing,
    chrome: Chrome,
    edition: u64,
    notice: Option<(String, Tone)>,
    is_link_slow: bool,
    usual_language: Language,
}

impl Surroundings {
    fn lay_out(&mut self) {
        self.edition += 1;
        self.chrome = Chrome::new(&self.settings, &self.fonts, self.sizing.window());
    }

    fn context(&self, stack: &Stack, now: Time) -> Context<'_> {
        Context {
            settings: &self.settings,
            fonts: &self.fonts,
            chrome: &self.chrome,
            edition: self.edition,
            default_cell: self.sizing.default_cell,
            notice: self.notice.as_ref().map(|(words, _)| words.as_str()),
            notice_tone: self.notice.as_ref().map_or(Tone::Alarm, |&(_, tone)| tone),
            has_motion: self.settings.motion && !self.is_link_slow,
            is_board_hidden: stack.is_board_hidden(),
            now,
        }
    }

    fn availability(&self, stack: &Stack, command: Command) -> Availability {
        let own = stack.play.availability(command);
        let is_ticked = match command {
            Command::Learn
            | Command::Pause
            | Command::Scores
            | Command::Help
            | Command::Review
            | Command::Statistics => stack.opened().contains(&command),
            _ => own.is_ticked,
        };
        Availability { is_ticked, ..own }
    }
}

pub struct Ui {
    around: Surroundings,
    bar: Bar,
    stack: Stack,
    /// None while the pointer is outside the window.
    pointer: Option<Point>,
    /// When Escape last backed out of something.
    backed_out_at: Option<Time>,
    /// Where the input in hand ends a click.
    click: Option<Point>,
    /// The latest click that a screen has spent.
    guarded_click: Option<FirstClick>,
    pasting: Pasting,
    out: Outbox,
}

impl Ui {
    /// `series` is the seed of the first game, whether or not the player chose it.
    pub fn new(
        settings: Settings,
        fonts: Rc<Fonts>,
        desktop: Desktop,
        options: DealOptions,
        series: Seed,
        resumed: Option<Resumed>,
    ) -> Self {
        let notice = adopt_language(&settings, desktop.language, &fonts);
        let setup = resumed.as_ref().map_or(options.setup, |resumed| resumed.session.setup());
        let sizing = Sizing::new(&settings, &fonts, desktop.screen, Fit::of_game(setup.board()));
        let chrome = Chrome::new(&settings, &fonts, sizing.window());
        let around = Surroundings {
            settings,
            fonts,
            sizing,
            chrome,
            edition: 0,
            notice: None,
            usual_language: desktop.language,
            is_link_slow: desktop.is_link_slow,
        };
        let stack = Stack::new(PlayScreen::new(options, series));
        let mut ui = Self {
            around,
            bar: Bar::default(),
            stack,
            pointer: None,
            backed_out_at: None,
            click: None,
            guarded_click: None,
            pasting: Pasting::default(),
            out: Outbox::new(series),
        };
        let start = Time::default();
        match resumed {
            Some(resumed) => ui.resume(resumed, start),
            None => ui.out.run(Command::Deal),
        }
        ui.settle(start);
        ui.around.notice = notice.or(ui.around.notice.take());
        if ui.around.settings.iconic {
            ui.stack.set_paused(true);
        }
        ui
    }

    /// The window, which must not exist yet, takes its size.
    pub fn start_on(&mut self, opening: Opening) {
        let context = self.around.context(&self.stack, Time::default());
        opening.show(&mut self.stack, &context, &mut self.out);
        while let Some(order) = self.out.orders.pop_front() {
            self.carry_out(order, Time::default());
        }
        let Surroundings { settings, fonts, sizing, .. } = &mut self.around;
        *sizing = Sizing::new(settings, fonts, sizing.screen, self.stack.to_fit());
        self.around.lay_out();
    }

    fn review(&mut self, recording: Recording, provenance: Provenance, now: Time) {
        let screen = ReviewScreen::new(recording, provenance, now, &mut self.out);
        self.stack.open(Box::new(screen));
    }

    pub fn start_with(&mut self, command: Command) {
        self.out.run(command);
    }

    pub fn handle(&mut self, input: Input, now: Time) -> Vec<Effect> {
        if let Input::Pointer(PointerEvent::Press(_, at)) = input
            && self.guarded_click.is_some_and(|click| click.is_doubled_by(at, now))
        {
            self.guarded_click = Some(FirstClick { at, time: now });
            return Vec::new();
        }
        self.click = if let Input::Pointer(PointerEvent::Release(_, at)) = input { Some(at) } else { None };
        let had_pointer = (self.bar.has_open_menu(), self.stack.opened());
        if matches!(input, Input::Key(_) | Input::Pasted(_) | Input::Pointer(PointerEvent::Press(..))) {
            self.around.notice = None;
        }
        match input {
            Input::Resized(size) => {
                self.around.sizing.resized(size);
                self.around.lay_out();
            }
            Input::Hidden => {
                self.pointer_event(PointerEvent::Lost, now);
                self.stack.top().hide();
                self.stack.set_paused(true);
            }
            Input::Unfocused => self.bar = Bar::default(),
            Input::Monitor { size, is_rearranged } => {
                let Surroundings { settings, fonts, sizing, .. } = &mut self.around;
                self.out.effects.extend(
                    sizing.move_to(size, is_rearranged, settings, fonts, self.stack.to_fit()).map(Effect::Resize),
                );
            }
            Input::Pointer(event) => self.pointer_event(event, now),
            // A field would take this key for text.
            Input::Key(press) if Command::for_key(press) == Some(Command::Paste) => self.out.run(Command::Paste),
            Input::Key(press) if press.key == Key::Escape => self.escape(press, now),
            Input::Key(press) => self.key(press, now),
            Input::Tick => {}
            Input::Leaving => {
                let context = self.around.context(&self.stack, now);
                for screen in self.stack.all() {
                    screen.leave(&context, &mut self.out);
                }
                self.out.orders.extend(
                    self.around.sizing.newly_chosen().map(|size| Order::Choose(Preference::Window(Some(size)))),
                );
                while let Some(order) = self.out.orders.pop_front() {
                    self.carry_out(order, now);
                }
                return std::mem::take(&mut self.out.effects);
            }
            Input::Stored(_, StoreReply::Resumed(resumed)) => self.resume(*resumed, now),
            Input::Stored(_, StoreReply::Replay(recording, name)) => {
                self.review(*recording, Provenance::History(name), now)
            }
            Input::Stored(_, StoreReply::Opened(Opened::File { path, bytes })) => {
                let context = self.around.context(&self.stack, now);
                self.pasting.take_file(path, bytes, &mut self.stack, &context, &mut self.out);
            }
            Input::Stored(_, StoreReply::Opened(Opened::Folder(listing)))
                if !self.stack.opened().contains(&Command::OpenFile) =>
            {
                let screen = ImportPanel::new(vec![listing.folder]).into_screen(&self.context(now));
                self.stack.open(screen);
            }
            Input::Dropped => self.pasting.await_drop(&mut self.stack, now),
            Input::Stored(_, StoreReply::Mistakes(feats)) => {
                self.out.ask_store(StoreRequest::Train(feats));
            }
            Input::Stored(_, StoreReply::CaughtUp) => self.out.order(Order::Inform(say!("notice-caught-up").into())),
            Input::Stored(_, StoreReply::NoReplay(why)) => self.out.order(Order::Tell(Some(why.into()))),
            Input::Stored(id, reply) => {
                if let StoreReply::Importing { tally, is_done: true } = &reply
                    && !self.stack.opened().contains(&Command::Import)
                {
                    self.out.order(Order::Inform(tally.in_words()));
                }
                if matches!(reply, StoreReply::Deleted(Doomed::Game(_)))
                    && !self.stack.opened().contains(&Command::Statistics)
                {
                    self.out.order(Order::Inform(say!("delete-from-review").into()));
                }
                if matches!(reply, StoreReply::TakenBack) {
                    self.out.order(Order::Inform(say!("delete-taken-back").into()));
                }
                for screen in self.stack.all() {
                    screen.take_reply(id, &reply);
                }
            }
            Input::Restyled(settings) => {
                if settings.language != self.around.settings.language {
                    self.around.notice = adopt_language(&settings, self.around.usual_language, &self.around.fonts);
                }
                self.around.settings = *settings;
                self.around.lay_out();
            }
            Input::Pasted(text) => {
                let context = self.around.context(&self.stack, now);
                self.pasting.take(text, &mut self.stack, &context, &mut self.out);
            }
            Input::Notice(notice) => self.out.order(Order::Tell(Some(notice))),
        }
        self.settle(now);
        if had_pointer != (self.bar.has_open_menu(), self.stack.opened()) {
            self.hand_over_pointer(now);
        }
        std::mem::take(&mut self.out.effects)
    }

    pub fn scene(&self, now: Time) -> Scene {
        let context = self.context(now);
        let background = context.settings.style(Element::Form).background;
        let mut draft = SceneDraft { sketch: Sketch::new(context.fonts), background, board: None };
        self.stack.draw(&context, &mut draft);
        self.bar.draw(&context, &|command| self.around.availability(&self.stack, command), &mut draft);
        Scene { size: self.size(), background: draft.background, board: draft.board, parts: draft.sketch.parts }
    }

    /// When the scene next changes of itself. None means sleep until there is input.
    pub fn next_wake(&self, now: Time) -> Option<Time> {
        self.stack.next_wake(now).into_iter().chain(self.pasting.next_wake()).min()
    }

    pub fn size(&self) -> Size {
        self.around.sizing.window()
    }

    pub fn settings(&self) -> &Settings {
        &self.around.settings
    }

    pub(super) fn context(&self, now: Time) -> Context<'_> {
        self.around.context(&self.stack, now)
    }

    /// Makes the next scene keep nothing from the last.
    #[cfg(test)]
    pub(super) fn forget_scene(&mut self) {
        self.around.lay_out();
    }

    #[cfg(test)]
    pub(super) fn stack(&self) -> &Stack {
        &self.stack
    }

    #[cfg(test)]
    pub(super) fn outbox(&mut self) -> &mut Outbox {
        &mut self.out
    }

    fn resume(&mut self, resumed: Resumed, now: Time) {
        let context = self.around.context(&self.stack, now);
        self.stack.play.resume(resumed, &context, &mut self.out);
    }

    fn pointer_event(&mut self, event: PointerEvent, now: Time) {
        let context = self.around.context(&self.stack, now);
        match event {
            PointerEvent::Moved(at) => self.pointer = Some(at),
            PointerEvent::Left => self.pointer = None,
            _ => {}
        }
        let is_for_all = matches!(event, PointerEvent::Left | PointerEvent::Lost);
        let availability = |command| self.around.availability(&self.stack, command);
        let by_bar = (is_for_all || !self.stack.play.view.is_held())
            && self.bar.pointer(event, &context, &availability, &mut self.out) == Handled::Taken;
        if is_for_all || !by_bar {
            self.stack.pointer(event, &context, &mut self.out);
        }
        if matches!(event, PointerEvent::Press(MouseButton::Middle, _)) && self.stack.top().is_typing() {
            self.pasting.ask(PasteSource::Primary, &mut self.stack, now, &mut self.out);
        }
    }

    /// A screen that has been covered must not wait for a release, and one that shows again lights
    /// what is under the pointer.
    fn hand_over_pointer(&mut self, now: Time) {
        let context = self.around.context(&self.stack, now);
        for screen in self.stack.all() {
            screen.pointer(PointerEvent::Lost, &context, &mut self.out);
            screen.pointer(PointerEvent::Left, &context, &mut self.out);
        }
        if !self.bar.has_open_menu()
            && let Some(at) = self.pointer
        {
            self.stack.pointer(PointerEvent::Moved(at), &context, &mut self.out);
        }
        self.settle(now);
    }

    /// Backs out of one thing, or else quits.
    fn escape(&mut self, press: KeyPress, now: Time) {
        let context = self.around.context(&self.stack, now);
        let out = &mut self.out;
        let has_backed_out = self.bar.key(press, &|command| self.around.availability(&self.stack, command), out)
            == Handled::Taken
            || self.stack.top().key(press, &context, out) == Handled::Taken
            || self.stack.top().run(Command::Back, Via::Key, &context, out) == Handled::Taken
            || self.stack.close();
        if has_backed_out {
            self.backed_out_at = Some(now);
        } else if !press.is_repeat && self.backed_out_at.is_none_or(|then| now.since(then) >= ESCAPE_GUARD_MS) {
            out.effects.push(Effect::Quit);
        }
    }

    /// Gives a key to the first that wants it: an open menu, the top screen, the command table.
    fn key(&mut self, press: KeyPress, now: Time) {
        let context = self.around.context(&self.stack, now);
        if self.bar.key(press, &|command| self.around.availability(&self.stack, command), &mut self.out)
            == Handled::Passed
            && self.stack.top().key(press, &context, &mut self.out) == Handled::Passed
            && let Some(command) = Command::for_key(press)
        {
            self.out.order(Order::Run(command, Via::Key));
        }
    }

    /// Carries out every order, and then brings the game and the window's size into step.
    fn settle(&mut self, now: Time) {
        loop {
            while let Some(order) = self.out.orders.pop_front() {
                self.carry_out(order, now);
            }
            let context = self.around.context(&self.stack, now);
            for screen in self.stack.all() {
                screen.settle(&context, &mut self.out);
            }
            self.pasting.settle(&mut self.stack, &context, &mut self.out);
            if !self.stack.play.can_pause() {
                self.stack.set_paused(false);
            }
            if self.out.orders.is_empty() {
                break;
            }
        }
        let Surroundings { settings, fonts, sizing, .. } = &mut self.around;

        self.out.effects.extend(sizing.fit_to(settings, fonts, self.stack.to_fit()).map(Effect::Resize));
    }

    fn carry_out(&mut self, order: Order, now: Time) {
        match order {
            Order::Run(command @ (Command::Copy | Command::Share), _) => {
                let context = self.around.context(&self.stack, now);
                copying::copy(command, &mut self.stack, &context, &mut self.out);
            }
            Order::OpenBoard(diagram) => {
                let context = self.around.context(&self.stack, now);
                Opening::Board(TypedBoard::new(1, diagram, None)).show(&mut self.stack, &context, &mut self.out);
            }
            Order::Copy { text, game } => copying::put(text, game, &mut self.stack, now, &mut self.out),
            Order::Run(Command::Paste, _) => {
                self.pasting.ask(PasteSource::Clipboard, &mut self.stack, now, &mut self.out)
            }
            Order::Run(command, via) => self.run(command, via, now),
            Order::Open(screen) => self.stack.open(screen),
            Order::Close => {
                self.stack.close();
            }
            Order::SpendClick => self.guarded_click = self.click.map(|at| FirstClick { at, time: now }),
            Order::CloseAll => self.stack.close_all(),
            Order::PlayOn(recording, position) => {
                let context = self.around.context(&self.stack, now);
                self.stack.play.play_on(&recording, &position, &context, &mut self.out);
            }
            Order::Tell(notice) => self.around.notice = notice.map(|words| (text::printable(&words), Tone::Alarm)),
            Order::Inform(words) => self.around.notice = Some((text::printable(&words), Tone::Plain)),
            Order::Choose(choice) => {
                if choice == Preference::Window(None) {
                    self.around.sizing.forget_players_size();
                }
                self.out.effects.push(Effect::Restyle(choice.clone()));
                self.out.ask_store(StoreRequest::Remember(choice));
            }
        }
    }

    /// The screens above the game see a command first, then the window, and the game last.
    fn run(&mut self, command: Command, via: Via, now: Time) {
        let context = self.around.context(&self.stack, now);
        let opened = self.stack.opened();
        if matches!(command, Command::Scores | Command::Help | Command::Statistics | Command::Learn)
            && opened.last() == Some(&command)
        {
            self.stack.close();
            return;
        }
        if self.stack.run(command, via, &context, &mut self.out) == Handled::Taken {
            return;
        }
        self.stack.play.keep_name(&mut self.out);
        if matches!(command, Command::Learn | Command::Puzzles) {
            self.stack.play.games.end_first_start(&mut self.out);
        }
        if let Some(screen) = screen_for(command, via, &self.stack, &context, &mut self.out) {
            return self.stack.open(screen);
        }
        match command {
            Command::Quit => self.out.effects.push(Effect::Quit),
            Command::Menus => self.bar.open_menus(),
            Command::Pause if opened.contains(&command) => self.stack.close_all(),
            Command::Pause => self.stack.set_paused(true),
            Command::Review => {
                if let Some(entry) = self.stack.play.entry() {
                    self.out.ask_store(StoreRequest::ReadReplay(entry));
                } else if let Some(recording) = self.stack.play.reveal_last_game(&context, &mut self.out) {
                    // The history could not take it, or has not yet.
                    self.review(recording, Provenance::Loose, now);
                } else {
                    self.out.ask_store(StoreRequest::ReadNewestReplay);
                }
            }
            _ => {
                self.stack.play.run(command, via, &context, &mut self.out);
            }
        }
    }
}

/// The screen that a command opens, if it opens one at once.
fn screen_for(
    command: Command,
    via: Via,
    stack: &Stack,
    context: &Context,
    out: &mut Outbox,
) -> Option<Box<dyn Screen>> {
    let played = stack.play.games.session.setup();
    Some(match command {
        Command::Scores => ScorePanel::new(played, via == Via::Key, out).into_screen(context),
        Command::Help => HelpPanel.into_screen(context),
        Command::Custom => CustomPanel::new(stack.play.games.options.setup).into_screen(context),
        Command::Settings => SettingsPanel::new(context.settings).into_screen(context),
        Command::Learn => LearnPanel::new(played.grid, out).into_screen(context),
        Command::Practise(grid, pattern) => {
            Box::new(PuzzleScreen::new(grid, Regime::Drill(pattern.map_or(Challenge::Guess, Challenge::Pattern)), out))
        }
        Command::Puzzles => Box::new(PuzzleScreen::new(played.grid, Regime::Rated, out)),
        Command::Statistics => StatisticsPanel::new(played, out).into_screen(context),
        Command::Edit => Box::new(match stack.position() {
            // The odds of the game itself would cost its rank, so from there the editor starts empty.
            Some(position) if !stack.opened().is_empty() => EditorScreen::new(position, stack.layout().as_deref()),
            _ => EditorScreen::new(&Position::covered(played.board(), played.level.bombs()), None),
        }),
        Command::OpenFile => OpenPanel::new(out).into_screen(context),
        Command::Resume => ResumePanel::new(out).into_screen(context),
        _ => return None,
    })
}

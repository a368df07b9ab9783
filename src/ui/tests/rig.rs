use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use crate::samples::layout;
use crate::ui::screen_kind::ScreenKind;
use tempfile::TempDir;

use crate::coach::PastGame;
use crate::deal::Seed;
use crate::game::{Seen, Setup, Stage};
use crate::geometry::{Point, Rect, Size};
use crate::grid::{Board, Cell};
use crate::paint::{Canvas, Fonts, Icon, Look, Op, Projection, Shape};
use crate::recording::{MouseButton, Recording};
use crate::session::Session;
use crate::settings::{self, Colour, CommandLine, Font};
use crate::store::tests::desk::{Desk, store_in};
use crate::store::{GameId, Preferences, Report, RequestId, Scores, StoreRequest};
use crate::time::Time;
use crate::ui::board::viewport::Framing;
use crate::ui::chrome::Chrome;
use crate::ui::command::Command;
use crate::ui::input::{Input, Key, KeyPress, PointerEvent};
use crate::ui::job::Job;
use crate::ui::screen::{Context, Effect};
use crate::ui::screens::{DealOptions, PlayScreen};
use crate::ui::shell::Ui;
use crate::ui::surroundings::Desktop;
use crate::words::Language;

pub const SCREEN: Size = Size::new(1920, 1200);
/// Its first click leaves 3, 8, 10 and 11 safe and covered, and 7 and 9 bombs.
pub const SMALL: &str = "square 4x3 2\no...\n...*\n.*..";

/// A `Ui` with the real store on a folder of its own, and with time and jobs run by hand.
pub struct Rig {
    pub ui: Ui,
    pub now: Time,
    desk: Desk,
    home: Rc<TempDir>,
    arguments: Vec<CommandLine>,
    chosen: Preferences,
    pub jobs: Vec<Job>,
    /// What was asked for and is not carried out here.
    pub effects: Vec<Effect>,
}

impl Rig {
    pub fn with(options: DealOptions, resources: &[&str], screen: Size) -> Self {
        Self::start(Rc::new(tempfile::tempdir().unwrap()), options, resources, screen, false)
    }

    /// Another window of the same player, started with no options.
    pub fn next_run(&self) -> Self {
        Self::start(self.home.clone(), DealOptions::default(), &[], SCREEN, true)
    }

    /// Another window of the same player, which resumes nothing.
    pub fn beside(&self, options: DealOptions) -> Self {
        Self::start(self.home.clone(), options, &[], SCREEN, false)
    }

    fn start(home: Rc<TempDir>, options: DealOptions, resources: &[&str], screen: Size, resumes: bool) -> Self {
        let mut desk = Desk::at(home.path());
        let resumed = if resumes { desk.worker.resume_newest() } else { None };
        desk.ask(StoreRequest::Sweep);
        let arguments: Vec<_> =
            ["motion: off"].iter().chain(resources).map(|&line| CommandLine::Xrm(line.into())).collect();
        let settings = crate::settings::tests::resolve(&[], &arguments).settings;
        let now = Time::default();
        // Repeatable, and still ranked.
        let series = options.seed.unwrap_or(Seed::new(1));
        let ui = Ui::new(
            settings,
            Rc::new(Fonts::load(&[]).0),
            Desktop { screen, is_link_slow: false, language: Language::ENGLISH },
            options,
            series,
            resumed,
        );
        let mut rig = Self {
            ui,
            now,
            desk,
            home,
            arguments,
            chosen: Preferences::default(),
            jobs: Vec::new(),
            effects: Vec::new(),
        };
        rig.send(Input::Tick);
        rig
    }

    pub fn of(setup: Setup) -> Self {
        Self::with(DealOptions { setup, ..DealOptions::default() }, &[], SCREEN)
    }

    pub fn playing(text: &str) -> Self {
        Self::playing_with(text, &[])
    }

    pub fn playing_with(text: &str, resources: &[&str]) -> Self {
        let layout = layout(text);
        Self::with(
            DealOptions { setup: layout.setup().unwrap(), layout: Some(Arc::new(layout)), ..DealOptions::default() },
            resources,
            SCREEN,
        )
    }

    pub fn send(&mut self, input: Input) {
        for effect in self.ui.handle(input, self.now) {
            match effect {
                Effect::Start(job) => self.jobs.push(job),
                // The monkey must stay at home.
                Effect::Store(_, StoreRequest::Open(Some(path))) if !path.starts_with(self.home()) => {}
                Effect::Store(id, request) => self.desk.worker.handle(id, request),
                Effect::Restyle(choice) => {
                    self.chosen.take(choice);
                    self.send(Input::Restyled(Box::new(
                        settings::tests::resolve_with(&[], &self.arguments, &self.chosen).settings,
                    )));
                }
                other => self.effects.push(other),
            }
        }
        while !self.desk.worker.errands.are_done() {
            std::thread::yield_now();
        }
        for report in self.desk.take_reports() {
            match report {
                Report::Reply(id, reply) => self.send(Input::Stored(id, reply)),
                Report::Notice(notice) => self.send(Input::Notice(notice)),
                Report::Print(..) | Report::Finished(_) => {}
            }
        }
    }

    /// Nothing may be sent after this, but the store can still be looked at.
    pub fn quit(&mut self) {
        for effect in self.ui.handle(Input::Leaving, self.now) {
            if let Effect::Store(id, request) = effect {
                self.desk.worker.handle(id, request);
            }
        }
        std::mem::replace(&mut self.desk, Desk::at(self.home.path())).finish();
    }

    /// As `quit`, with no chance to save anything.
    pub fn kill(&mut self) {
        self.desk = Desk::at(self.home.path());
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn scores(&self) -> Scores {
        store_in(self.home()).scores.peek().unwrap()
    }

    pub fn history(&self) -> Vec<PastGame> {
        store_in(self.home()).history.read(&mut Vec::new()).unwrap()
    }

    /// Of the games that are live or waiting, the newest first.
    pub fn journals(&self) -> Vec<Recording> {
        let games = store_in(self.home()).games;
        games.slots().into_iter().filter_map(|slot| games.peek(slot)).map(|game| game.recording).collect()
    }

    pub fn run(&mut self, command: Command) {
        self.ui.outbox().run(command);
        self.wait(0);
    }

    pub fn paste(&mut self, bytes: &(impl AsRef<[u8]> + ?Sized)) {
        self.run(Command::Paste);
        self.send(Input::Pasted(bytes.as_ref().into()));
        self.finish_jobs();
    }

    pub fn copy(&mut self) -> Option<String> {
        self.run(Command::Copy);
        self.copied()
    }

    /// What was last put on the clipboard.
    pub fn copied(&mut self) -> Option<String> {
        let mut effects = std::mem::take(&mut self.effects).into_iter();
        effects.find_map(|effect| if let Effect::Copy(text) = effect { Some(text) } else { None })
    }

    /// The newest of the games that wait, through the panel.
    pub fn resume_newest(&mut self) {
        self.ui.outbox().run(Command::Resume);
        self.wait(0);
        self.press_key(Key::Enter);
    }

    pub fn point(&mut self, event: PointerEvent) {
        self.send(Input::Pointer(event));
    }

    pub fn context(&self) -> Context<'_> {
        self.ui.context(self.now)
    }

    pub fn chrome(&self) -> &Chrome {
        self.context().chrome
    }

    pub fn play(&self) -> &PlayScreen {
        &self.ui.stack().play
    }

    pub fn session(&self) -> &Session {
        &self.play().games.session
    }

    pub fn board(&self) -> Board {
        self.session().setup().board()
    }

    pub fn framing(&self) -> Framing {
        self.play().view.framing(&self.context())
    }

    pub fn mood(&self) -> Icon {
        self.play().mood(&self.context())
    }

    pub fn opened(&self) -> Vec<ScreenKind> {
        self.ui.stack().opened()
    }

    pub fn is_paused(&self) -> bool {
        self.opened().contains(&ScreenKind::Pause)
    }

    /// Each run of text that shows, with where its middle is and its size.
    pub fn texts(&self) -> Vec<(String, Point, u16)> {
        let mut texts = Vec::new();
        for part in self.ui.scene(self.now).parts {
            for run in part.ops.iter().filter_map(|op| if let Op::Masks(_, run) = op { Some(run) } else { None }) {
                let Some(&(Shape::Glyph { pixels, .. }, at)) = run.get(run.len() / 2) else { continue };

                let middle = part.area.origin() + at - Point::new(0, i32::from(pixels) / 3);
                if part.reach().contains(middle) {
                    texts.push((self.spelling_of(run), middle, pixels));
                }
            }
        }
        texts
    }

    /// A space is not drawn, so it is told by the gap that it leaves.
    pub fn spelling_of(&self, run: &[(Shape, Point)]) -> String {
        let mut text = String::new();
        let mut pen = i32::MAX;
        for &(shape, at) in run {
            let Shape::Glyph { face, pixels, character } = shape else { continue };
            if at.x > pen {
                text.push(' ');
            }
            text.push(character);
            pen = at.x + self.context().fonts.advance(Font { face, pixels: pixels.into() }, character);
        }
        text
    }

    /// Whether `words` are in the window, even across lines.
    pub fn shows(&self, words: &str) -> bool {
        let mut all = String::new();
        for (text, ..) in self.texts() {
            // A stop or a comma may follow a number that is drawn apart.
            if !text.starts_with(['.', ',']) {
                all.push(' ');
            }
            all.push_str(&text);
        }
        all.contains(words)
    }

    /// Where the topmost text that is exactly `label` lies.
    #[track_caller]
    pub fn spot_of(&self, label: &str) -> Point {
        let texts = self.texts();
        texts.iter().rfind(|(text, ..)| *text == label).unwrap_or_else(|| panic!("no {label} in {texts:?}")).1
    }

    #[track_caller]
    pub fn choose(&mut self, label: &str) {
        self.click_at(MouseButton::Left, self.spot_of(label));
    }

    /// As games that were played here, and ended.
    pub fn enter(&mut self, recordings: impl Iterator<Item = Recording>) {
        for (number, recording) in (1 << 52..).zip(recordings) {
            self.desk.worker.handle(RequestId::default(), StoreRequest::Conclude(GameId(number), recording));
        }
    }

    pub fn grant_sizes(&mut self) {
        for effect in std::mem::take(&mut self.effects) {
            if let Effect::Resize(size) = effect {
                self.send(Input::Resized(size));
            }
        }
    }

    pub fn finish_jobs(&mut self) {
        while let Some(job) = self.jobs.pop() {
            job.run().unwrap();
            self.send(Input::Tick);
        }
    }

    pub fn wait(&mut self, milliseconds: u64) {
        self.now = self.now + Duration::from_millis(milliseconds);
        self.send(Input::Tick);
    }

    pub fn press_key(&mut self, key: Key) {
        self.send(Input::Key(KeyPress { key, shift: false, control: false, is_repeat: false, text: None }));
    }

    pub fn type_text(&mut self, text: &str) {
        for typed in text.chars() {
            let key = if typed.is_ascii() { Key::Char(typed.to_ascii_lowercase()) } else { Key::Other };
            self.send(Input::Key(KeyPress {
                key,
                shift: typed.is_uppercase(),
                control: false,
                is_repeat: false,
                text: Some(typed),
            }));
        }
    }

    /// The middle of a cell of whichever board shows.
    pub fn spot_on_top(&self, x: i32, y: i32) -> Point {
        let Projection::Cells { tiling, origin } = self.ui.scene(self.now).board.unwrap().projection() else {
            panic!("no cells")
        };
        origin + tiling.cell_box(x, y).centre()
    }

    /// The whole window, as a JPEG file.
    pub fn screenshot(&self) -> Vec<u8> {
        let size = self.ui.size();
        let bytes: Vec<u8> = self.pixels(Rect::of(size)).into_iter().flat_map(|colour| colour.0).collect();
        let mut file = Vec::new();
        let mut encoder = image::codecs::jpeg::JpegEncoder::new_with_quality(&mut file, 85);
        encoder.encode(&bytes, size.width as u32, size.height as u32, image::ExtendedColorType::Rgb8).unwrap();
        file
    }

    pub fn spot(&self, cell: u32) -> Point {
        self.framing().box_of(Cell(cell)).unwrap().centre()
    }

    pub fn click_at(&mut self, button: MouseButton, at: Point) {
        self.point(PointerEvent::Press(button, at));
        self.point(PointerEvent::Release(button, at));
    }

    pub fn click(&mut self, button: MouseButton, cell: u32) {
        self.click_at(button, self.spot(cell));
    }

    pub fn open_every_safe_cell(&mut self) {
        let layout = self.session().game().layout().unwrap().clone();
        for cell in layout.board().cells().filter(|&cell| !layout.is_bomb(cell)) {
            self.click(MouseButton::Left, cell.0);
        }
    }

    pub fn seen(&self, cell: u32) -> Seen {
        self.session().game().seen(Cell(cell))
    }

    pub fn stage(&self) -> Stage {
        self.session().game().stage()
    }

    pub fn look(&self, cell: u32) -> Look {
        self.ui.scene(self.now).board.unwrap().look_of(Cell(cell))
    }

    pub fn headline(&self) -> String {
        self.play().status(&self.context()).headline
    }

    pub fn detail(&self) -> String {
        self.play().status(&self.context()).detail
    }

    pub fn has_quit(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Quit))
    }

    pub fn pixels(&self, area: Rect) -> Vec<Colour> {
        Canvas::default().paint(area.size(), &self.ui.scene(self.now).ops(area), self.context().fonts)
    }
}

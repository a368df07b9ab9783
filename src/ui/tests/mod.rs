//! The window's behaviour, with no server and no sleeping.

mod advice;
mod keys;
mod monkey;
mod mouse;
mod sizes;

use std::time::Duration;

use super::*;
use crate::game::notation::tests::layout;
use crate::game::{Seen, Stage};
use crate::geometry::Rect;
use crate::moment::Moment;
use crate::paint::{Canvas, Content, Look};
use crate::settings::{Colour, CommandLine};
use crate::store::Scores;

const SCREEN: Size = Size::new(1920, 1200);
/// Its first click leaves 3, 8, 10 and 11 safe and covered, and 7 and 9 bombs.
const SMALL: &str = "square 4x3 2\no...\n...*\n.*..";

/// A `Ui` with all that stands behind it played by hand.
struct Rig {
    ui: Ui,
    now: Moment,
    scores: Scores,
    jobs: Vec<Job>,
    /// What was asked for and is not carried out here.
    effects: Vec<Effect>,
}

impl Rig {
    fn with(options: DealOptions, resources: &[&str], screen: Size) -> Self {
        let arguments: Vec<_> = resources.iter().map(|&line| CommandLine::Xrm(line.into())).collect();
        let (settings, now) = (crate::settings::tests::resolve(&[], &arguments).settings, Moment::default());
        let mut ui = Ui::new(settings, Rc::new(Fonts::load(&[]).0), screen, options, None, now);
        // Repeatable, and still ranked.
        ui.next_seed = ui.options.seed.unwrap_or(Seed::new(1));
        let mut rig = Self { ui, now, scores: Scores::default(), jobs: Vec::new(), effects: Vec::new() };
        rig.send(Input::Tick);
        rig
    }

    fn of(setup: Setup) -> Self {
        Self::with(DealOptions { setup, ..DealOptions::default() }, &[], SCREEN)
    }

    fn playing(text: &str) -> Self {
        Self::playing_with(text, &[])
    }

    fn playing_with(text: &str, resources: &[&str]) -> Self {
        let layout = layout(text);
        Self::with(
            DealOptions { setup: layout.setup().unwrap(), layout: Some(Arc::new(layout)), ..DealOptions::default() },
            resources,
            SCREEN,
        )
    }

    fn send(&mut self, input: Input) {
        for effect in self.ui.handle(input, self.now) {
            match effect {
                Effect::Start(job) => self.jobs.push(job),
                Effect::Store(StoreRequest::RecordWin { setup, name, milliseconds }) => {
                    let score = Score { name, milliseconds, date: 1 };
                    let place = self.scores.add(setup, score.clone());
                    self.send(Input::Recorded(setup, score, place));
                }
                Effect::Store(StoreRequest::Rename { setup, score, name }) => self.scores.rename(setup, &score, &name),
                Effect::Store(StoreRequest::ShowScores { .. }) => self.send(Input::Scores(self.scores.clone())),
                other => self.effects.push(other),
            }
        }
    }

    fn finish_jobs(&mut self) {
        while let Some(job) = self.jobs.pop() {
            self.send(Input::Answer(job.run()));
        }
    }

    fn wait(&mut self, milliseconds: u64) {
        self.now = self.now + Duration::from_millis(milliseconds);
        self.send(Input::Tick);
    }

    fn press_key(&mut self, key: Key) {
        self.send(Input::Key(KeyPress { key, shift: false, control: false, text: None }));
    }

    fn type_text(&mut self, text: &str) {
        for typed in text.chars() {
            let key = if typed.is_ascii() { Key::Char(typed.to_ascii_lowercase()) } else { Key::Other };
            self.send(Input::Key(KeyPress { key, shift: typed.is_uppercase(), control: false, text: Some(typed) }));
        }
    }

    fn spot(&self, cell: u32) -> Point {
        self.ui.view().box_of(Cell(cell)).unwrap().centre()
    }

    fn click_at(&mut self, button: Button, at: Point) {
        self.send(Input::Press(button, at));
        self.send(Input::Release(button, at));
    }

    fn click(&mut self, button: Button, cell: u32) {
        self.click_at(button, self.spot(cell));
    }

    fn open_every_safe_cell(&mut self) {
        let layout = self.ui.session.game().layout().unwrap().clone();
        layout.board().cells().filter(|&cell| !layout.is_bomb(cell)).for_each(|cell| self.click(Button::Left, cell.0));
    }

    fn seen(&self, cell: u32) -> Seen {
        self.ui.session.game().seen(Cell(cell))
    }

    fn stage(&self) -> Stage {
        self.ui.session.game().stage()
    }

    fn look(&self, cell: u32) -> Look {
        self.ui.looks(self.now)(Cell(cell))
    }

    fn headline(&self) -> String {
        self.ui.status(self.now).headline
    }

    fn has_quit(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Quit))
    }

    fn pixels(&self, area: Rect) -> Vec<Colour> {
        Canvas::default().paint(area.size(), &self.ui.scene(self.now).ops(area), &self.ui.fonts)
    }
}

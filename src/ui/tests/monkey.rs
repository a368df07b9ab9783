//! Random input, and what must hold whatever happens.

use std::convert::Infallible;
use std::time::Duration;

use super::rig::{Rig, SCREEN, SMALL};
use crate::deal::{Dice, Seed};
use crate::formats::board_text::{Diagram, TypedBoard};
use crate::fuzz::from_environment;
use crate::game::{Level, Position, Rules, Seen, Setup, Stage};
use crate::geometry::{Point, Rect, Size};
use crate::grid::Grid;
use crate::paint::{Canvas, Painter, Patch};
use crate::recording::{Event, MouseButton, Playback};
use crate::samples::position;
use crate::settings::Colour;
use crate::store::GameId;
use crate::store::tests::desk::store_in;
use crate::ui::Opening;
use crate::ui::command::{BINDINGS, Command};
use crate::ui::input::{Direction, Input, Key, KeyPress, PointerEvent};
use crate::ui::screen_kind::ScreenKind;

use crate::ui::screens::DealOptions;

const ARROWS: [Direction; 4] = [Direction::Left, Direction::Right, Direction::Up, Direction::Down];

/// `usual`, or that times XBOMB_SOAK.
fn rounds(usual: u64) -> u64 {
    usual * from_environment("XBOMB_SOAK").unwrap_or(1)
}

struct Monkey {
    rig: Rig,
    dice: Dice,
    last_spot: Point,
    largest_window: u32,
    /// The games that have surely been helped, and those that may have been.
    helped: Vec<GameId>,
    suspect: Vec<GameId>,
    last_played: Option<GameId>,
    has_copied: bool,
}

impl Monkey {
    fn new(seed: u64, largest_window: u32) -> Self {
        let mut dice = Dice::new(Seed::new(seed));
        let [width, height] = [0; 2].map(|_| 3 + i64::from(dice.below([3, 3, 9, 70][seed as usize % 4])));
        let level = Level::new(width, height, 1 + i64::from(dice.below((width * height / 5) as u32))).unwrap();
        let rules = if seed % 11 >= 8 { Rules::Fair } else { Rules::Classic };
        let setup = Setup { grid: Grid::ALL[seed as usize % 3], level, rules };
        let mut rig =
            Rig::with(DealOptions { setup, cheat: seed % 7 == 6, ..DealOptions::default() }, &["motion: on"], SCREEN);
        if seed % 5 == 4 {
            rig.ui.start_on(Opening::Board(TypedBoard::new(
                1,
                Diagram::Position(position("triangle 6x3 4\n1.2...\n.F.3..\n......")),
                None,
            )));
        }
        rig.send(Input::Resized(Size::new(300, 300)));
        Self {
            rig,
            dice,
            last_spot: Point::default(),
            largest_window,
            helped: Vec::new(),
            suspect: Vec::new(),
            last_played: None,
            has_copied: false,
        }
    }

    fn pick<T: Copy>(&mut self, from: &[T]) -> T {
        from[self.dice.below(from.len() as u32) as usize]
    }

    /// Sends one input.
    fn act(&mut self) {
        let size = self.rig.ui.size();
        let [x, y] = [size.width, size.height].map(|side| self.dice.below(side as u32 + 20) as i32 - 10);
        let mut at = Point::new(x, y);
        let button = self.pick(&[MouseButton::Left, MouseButton::Left, MouseButton::Middle, MouseButton::Right]);
        let direction = self.pick(&ARROWS);
        if self.dice.below(2) == 0 {
            at = self.last_spot;
        }
        // Left to chance alone, it would never win.
        let safe = self.rig.session().game().layout().and_then(|layout| {
            layout.board().cells().find(|&cell| !layout.is_bomb(cell) && self.rig.seen(cell.0) == Seen::Covered)
        });
        if self.dice.below(2) == 0
            && let Some(area) = safe.and_then(|cell| self.rig.framing().box_of(cell))
        {
            at = area.centre();
        }
        self.last_spot = at;
        let input = match self.dice.below(100) {
            0..20 => Input::Pointer(PointerEvent::Press(button, at)),
            20..48 => Input::Pointer(PointerEvent::Release(button, at)),
            48..60 => Input::Pointer(PointerEvent::Moved(at)),
            60..62 => Input::Pointer(PointerEvent::Wheel { direction, at, zooms: x % 2 == 0 }),
            62..82 => {
                let typed = char::from(self.pick(b"      ffff?????wlouurpphcsn123beHST+-0789vvvtt[]kdx"));
                let named = [
                    Key::Arrow(direction),
                    Key::Arrow(direction),
                    Key::Enter,
                    Key::Escape,
                    Key::Escape,
                    Key::Escape,
                    Key::Tab,
                    Key::Backspace,
                    Key::End,
                    Key::PageUp,
                    Key::Function(1),
                ];
                let key =
                    if self.dice.below(3) == 0 { self.pick(&named) } else { Key::Char(typed.to_ascii_lowercase()) };
                Input::Key(KeyPress {
                    key,
                    shift: typed.is_uppercase(),
                    control: false,
                    is_repeat: false,
                    text: Some(typed),
                })
            }
            82..90 => match self.rig.jobs.pop() {
                Some(job) => {
                    job.run().unwrap();
                    Input::Tick
                }
                None => Input::Pointer(PointerEvent::Left),
            },
            90 => Input::Resized(Size::new(
                1 + self.dice.below(self.largest_window) as i32,
                1 + self.dice.below(self.largest_window) as i32,
            )),
            91 if x % 4 == 0 => Input::Hidden,
            91 if x % 4 == 2 => Input::Shown,
            91 if x % 8 == 1 => {
                self.rig.ui.outbox().run(Command::Paste);
                self.rig.wait(0);
                Input::Pasted(
                    self.pick(&[
                        "o..\n..*",
                        "3x2x1\n1??\n1??",
                        "square 2x2 1\n4.\n..",
                        "12",
                        "",
                        "1?\n??",
                        "4x2x1\n..1x\n..11",
                    ])
                    .into(),
                )
            }
            91 if x % 8 == 2 => Input::Monitor { size: Size::new(x.max(1), y.max(1)), is_rearranged: y % 2 == 0 },
            91 if x % 8 == 3 => Input::Unfocused,
            92 if x % 4 == 0 => Input::Notice(
                "Score not saved: there is no room for all these words on one line of a narrow window".into(),
            ),
            93 => {
                let with_label: Vec<Command> = BINDINGS
                    .iter()
                    .filter(|binding| !binding.command.label().is_empty())
                    .map(|binding| binding.command)
                    .collect();
                let command = self.pick(&with_label);
                self.rig.ui.outbox().run(command);
                Input::Tick
            }
            _ => {
                let milliseconds = self.pick(&[1, 70, 900, 11_000_000]);
                self.rig.now = self.rig.now + Duration::from_millis(milliseconds);
                Input::Tick
            }
        };
        self.rig.send(input);
        self.has_copied = self.rig.copied().is_some();
    }

    /// A game under way is ranked exactly as long as nothing has been shown of its layout. This goes by what
    /// is on the screen, and not by the rule's own terms.
    fn check_rank(&mut self) {
        let rig = &self.rig;
        let id = rig.play().games.id();
        let game = rig.session().game();
        let top = rig.opened().pop();
        let advice = &rig.play().advice;
        // A no-guess deal may land while the first click is being explained, which tells nothing of it.
        let is_begun = |shown: &Position| shown.board().cells().any(|cell| shown.is_open(cell));
        let explains = rig.opened() == [ScreenKind::Explanation] && rig.ui.stack().position().is_some_and(is_begun);
        let shows_help = advice.hint().is_some() || advice.percents().is_some() || explains;
        if game.stage() == Stage::Playing && shows_help {
            self.helped.push(id);
        }
        let is_reviewing = top == Some(ScreenKind::Review);
        if let Some(left) = rig.play().games.left_game() {
            if left.game().layout() == game.layout() || is_reviewing {
                self.suspect.extend(self.last_played);
            }
            assert!(left.game().layout() != game.layout() || left.unranked().is_some());
        }
        if game.stage() != Stage::Playing {
            return;
        }
        if rig.session().playback().own_moves() > 0 {
            self.last_played = Some(id);
        }
        if self.has_copied || rig.opened().contains(&ScreenKind::Explanation) {
            self.suspect.push(id);
        }
        // What follows an Undo may be another game, with the reason of the first.
        let is_inherited = rig.session().events().iter().any(|timed| timed.event == Event::Undo)
            || matches!(rig.session().events()[0].event, Event::Unranked(_));
        match rig.session().unranked() {
            None => assert!(!self.helped.contains(&id), "{:?}", rig.opened()),
            Some(reason) => {
                assert!(is_inherited || self.helped.contains(&id) || self.suspect.contains(&id), "{reason:?}")
            }
        }
    }

    /// The journal, written and read again, gives the game as it stands.
    fn check_journal(&self) {
        let session = self.rig.session();
        if session.is_under_way() && session.playback().own_moves() > 0 {
            let games = store_in(self.rig.home()).games;
            let mut all = games.slots().into_iter().filter_map(|slot| games.peek(slot));
            let played = Playback::of(&all.find(|game| game.id == self.rig.play().games.id()).unwrap().recording);
            let state = |own: &Playback| {
                (
                    own.game().position().clone(),
                    own.clicks().total(),
                    own.unranked(),
                    own.clock_at(u64::from(u32::MAX) << 8),
                )
            };
            assert_eq!(state(&played), state(session.playback()));
        }
    }

    fn check_rules(&self) {
        let ui = &self.rig.ui;
        let now = self.rig.now;
        let game = self.rig.session().game();
        let board = self.rig.board();
        let count = |wanted: fn(Seen) -> bool| board.cells().filter(|&cell| wanted(game.seen(cell))).count() as u32;
        let open = count(|seen| matches!(seen, Seen::Open(_)));
        let bombs = self.rig.session().setup().level.bombs();
        assert_eq!(count(|seen| seen == Seen::Marked) + game.uxb(), bombs);
        assert_eq!(game.stage() == Stage::Won, open + bombs == board.area() as u32);
        assert!(game.stage() != Stage::Ready || open == 0);
        assert_eq!(
            self.rig.session().next_tick(1000, now).is_some(),
            game.stage() == Stage::Playing && !ui.stack().is_board_hidden()
        );
        assert!(ui.next_wake(now).is_none_or(|wake| wake > now));
        assert!(board.has(self.rig.play().view.cursor()));
        assert!(!(self.rig.is_paused() && game.is_over()));
        assert!(
            !game.is_over()
                || !self.rig.shows("edits the name")
                || (game.stage() == Stage::Won && self.rig.session().unranked().is_none())
        );
        if let Some(layout) = game.layout() {
            assert!(board.cells().all(|cell| {
                game.position().number(cell).is_none_or(|number| number == layout.number(cell) && !layout.is_bomb(cell))
            }));
        }
        if let Some(hint) = self.rig.play().advice.hint() {
            assert!(!game.position().is_open(hint.cell));
        }
    }
}

#[test]
fn the_rules_hold_under_a_monkey_that_visits_every_screen() {
    let mut wins = 0;
    let mut losses = 0;
    let mut visited = Vec::new();
    for seed in 0..rounds(20) {
        let mut monkey = Monkey::new(seed, 1200);
        for step in 0..1000 {
            monkey.act();
            monkey.check_rules();
            monkey.check_rank();
            let rig = &monkey.rig;
            wins += usize::from(rig.stage() == Stage::Won);
            losses += usize::from(matches!(rig.stage(), Stage::Lost { .. }));
            visited.extend(rig.opened().pop().filter(|screen| !visited.contains(screen)));
            if step % 10 == 0 {
                assert!(rig.ui.scene(rig.now).board.is_some() || rig.ui.stack().is_board_hidden());
                monkey.check_journal();
            }
        }
    }
    assert!(wins > 0, "the monkey must both win and lose: {wins}, {losses}");
    assert!(losses > 0, "the monkey must both win and lose: {wins}, {losses}");
    assert!(
        [ScreenKind::Explanation, ScreenKind::Study, ScreenKind::Review].iter().all(|screen| visited.contains(screen))
    );
    assert!(visited.contains(&ScreenKind::Lesson) || visited.contains(&ScreenKind::Puzzles));
    // Whatever a command opens from a game under way is a screen, so none can be left out.
    for command in BINDINGS.iter().map(|binding| binding.command) {
        let mut rig = Rig::playing(SMALL);
        rig.ui.outbox().run(command);
        rig.wait(0);
        assert!(rig.opened().iter().all(|screen| visited.contains(screen)), "{command:?}");
    }
}

#[test]
fn a_scene_of_kept_pieces_equals_one_made_afresh() {
    for seed in 0..rounds(12).min(600) {
        let mut monkey = Monkey::new(seed, 900);
        for step in 0..400 {
            monkey.act();
            let Rig { ui, now, .. } = &mut monkey.rig;
            let kept = ui.scene(*now).ops(Rect::of(ui.size()));
            ui.forget_scene();
            let fresh = ui.scene(*now).ops(Rect::of(ui.size()));
            assert!(kept == fresh, "seed {seed}, step {step}");
        }
    }
}

#[test]
fn painting_only_what_changed_equals_a_repaint() {
    let mut stamps = 0;
    // Seed 29 changes a counter in a window so small that its digits touch.
    for seed in (0..rounds(8).min(600)).chain([29]) {
        let mut monkey = Monkey::new(seed, 360);
        let mut painter = Painter::new(true);
        let mut canvas = Canvas::default();
        let mut window = vec![Colour::BLACK; 360 * 360];
        for step in 0..150 {
            monkey.act();
            let scene = monkey.rig.ui.scene(monkey.rig.now);
            let fonts = monkey.rig.context().fonts;
            let whole = Rect::of(scene.size);
            let expected = canvas.paint(scene.size, &scene.ops(whole), fonts);
            let Ok(()) = painter.paint(scene, |patch| {
                let (area, ops, footprint) = match patch {
                    Patch::Region(area, ops) => (area, ops, None),
                    Patch::Stamp(at, tile) => {
                        (Rect::at(at, tile.size), tile.ops, tile.footprint.map(|shape| shape.rasterise(fonts)))
                    }
                };
                stamps += usize::from(footprint.is_some());
                for (index, pixel) in canvas.paint(area.size(), &ops, fonts).into_iter().enumerate() {
                    let at = area.origin() + Point::new(index as i32 % area.width, index as i32 / area.width);
                    if whole.contains(at) && footprint.as_ref().is_none_or(|mask| mask.alpha[index] > 0) {
                        window[(at.y * 360 + at.x) as usize] = pixel;
                    }
                }
                Ok::<(), Infallible>(())
            });
            let shown = window.chunks(360).take(whole.height as usize).flat_map(|row| &row[..whole.width as usize]);
            let wrong = shown.zip(&expected).position(|(shown, expected)| shown != expected);
            assert_eq!(
                wrong.map(|at| (at as i32 % whole.width, at as i32 / whole.width)),
                None,
                "seed {seed}, step {step}, {whole:?}"
            );
        }
    }
    assert!(stamps > 50, "{stamps}");
}

//! Every screen in every language.

use std::collections::BTreeSet;

use super::legibility::faults_in;
use super::rig::{Rig, SCREEN};
use crate::coach::LedgerLine;
use crate::coach::sample_player::{Planted, SampleWin};
use crate::game::Seen;
use crate::geometry::Size;
use crate::grid::Grid;
use crate::recording::MouseButton::{Left, Right};
use crate::store::GameCount;
use crate::training::Topic;
use crate::ui::command::Command;
use crate::ui::input::{Direction, Input, Key};
use crate::ui::screen::Order;
use crate::ui::screen_kind::ScreenKind;
use crate::ui::screens::{DealOptions, DeletePanel, FinalePanel, Panel};
use crate::words::{IS_LONG_WINDED, Language, say};

/// Walks through the program in the window that Easy asks for, and notes what is wrong.
struct Tour {
    rig: Rig,
    visited: Vec<ScreenKind>,
    faults: BTreeSet<String>,
}

impl Tour {
    fn settle(&mut self) {
        self.rig.finish_jobs();
        self.rig.grant_sizes();
    }

    fn look(&mut self) {
        self.settle();
        let opened = self.rig.opened();
        self.faults.extend(faults_in(&self.rig).into_iter().map(|fault| format!("{:?}: {fault}", opened.last())));
        self.visited.extend(opened);
    }

    fn press(&mut self, key: Key, times: usize) {
        for _ in 0..times {
            self.rig.press_key(key);
            self.look();
        }
    }

    fn type_text(&mut self, keys: &str) {
        for key in keys.chars() {
            self.rig.type_text(&key.to_string());
            self.look();
        }
    }

    #[track_caller]
    fn choose(&mut self, label: &str) {
        self.rig.choose(label);
        self.look();
    }

    fn run(&mut self, command: Command) {
        self.rig.run(command);
        self.look();
    }

    /// To its end, and then closes it.
    fn read_through(&mut self) {
        self.press(Key::PageDown, 8);
        self.close();
    }

    fn close(&mut self) {
        while !self.rig.opened().is_empty() {
            self.press(Key::Escape, 1);
        }
    }

    /// With a mark and a long think, so that the review has something to say.
    fn play(&mut self, wins: bool) {
        self.type_text("n");
        self.rig.click(Left, 27);
        let layout = self.rig.session().game().layout().unwrap().clone();
        let bombs: Vec<_> = layout.board().cells().filter(|&cell| layout.is_bomb(cell)).collect();
        self.rig.click(Right, bombs[0].0);
        let mut moves = 0;
        for cell in layout.board().cells().filter(|&cell| !layout.is_bomb(cell)) {
            if self.rig.seen(cell.0) == Seen::Covered && (wins || moves < 6) {
                moves += 1;
                self.rig.wait(if moves == 4 { 9000 } else { 700 });
                self.rig.click(Left, cell.0);
            }
        }
        if !wins {
            self.rig.click(Left, bombs[1].0);
        }
        self.rig.wait(2000);
        self.look();
    }

    fn game(&mut self) {
        self.look();
        self.run(Command::Menus);
        self.press(Key::Arrow(Direction::Right), 2);
        self.press(Key::Escape, 1);
        self.rig.click(Left, 27);
        self.look();
        self.type_text("ppoo??");
        self.press(Key::Enter, 3);
        self.close();
        self.type_text("nu");
        for wins in [true, true, false] {
            self.play(wins);
            self.type_text("v");
            for _ in 0..4 {
                self.type_text("m");
                self.press(Key::Arrow(Direction::Up), 2);
            }
            self.type_text("k");
            self.press(Key::Enter, 2);
            self.close();
        }
    }

    fn panels(&mut self) {
        use Command::{Custom, Help, Learn, Resume, Scores, Settings, Share, Statistics};
        for command in [Custom, Help, Learn, Resume, Scores, Settings, Share, Statistics] {
            self.run(command);
            self.read_through();
        }
        let many = GameCount { played: 12_345, imported: 678 };
        for question in [DeletePanel::of_all_games(many), DeletePanel::of_old_replays(many), DeletePanel::of_progress()]
        {
            let screen = question.into_screen(&self.rig.context());
            self.rig.ui.outbox().order(Order::Open(screen));
            self.rig.wait(0);
            self.read_through();
        }
        self.run(Command::OpenFile);
        self.close();
        self.rig.paste(&format!("file://{}\n", self.rig.home().display()).repeat(2));
        self.look();
        self.press(Key::Enter, 1);
        self.close();
    }

    fn habits(&mut self) {
        let wins: Vec<SampleWin> = (0..12).map(|seed| SampleWin::of(Grid::Hexagon, seed)).collect();
        let habits = [LedgerLine::Pattern, LedgerLine::UnusedMark, LedgerLine::Searching];
        self.rig.enter(wins.iter().zip(habits.into_iter().cycle()).map(|(win, line)| win.played(Planted::Habit(line))));
        self.run(Command::Statistics);
        self.press(Key::Arrow(Direction::Left), 1);
        self.read_through();
    }

    fn studies(&mut self) {
        for text in ["4x2x1\n..1x\n..11", "????\n1111\n0000", "square 3x2 1\n1..\n1..", "square 3x2 1\n3..\n..."] {
            self.rig.paste(text);
            self.look();
            self.type_text("?w");
            self.close();
        }
        self.rig.paste("????\n1111\n0000");
        self.run(Command::Edit);
        self.type_text("m");
        self.close();
    }

    fn training(&mut self) {
        for lesson in 0..Topic::course(Grid::Square).len() {
            self.rig.run(Command::Learn);
            // Past the puzzles, the mistakes and the sprint.
            for _ in 0..4 + lesson {
                self.rig.press_key(Key::Tab);
            }
            self.press(Key::Enter, 6);
            self.close();
        }
        for label in [say!("lesson-puzzles"), say!("help-sprint")] {
            self.run(Command::Learn);
            self.choose(label);
            self.press(Key::Enter, 4);
            self.type_text("g");
            for _ in 0..2 {
                self.rig.wait(180_000);
                self.look();
            }
            self.close();
        }
        let finale = FinalePanel { grid: Grid::Square }.into_screen(&self.rig.context());
        self.rig.ui.outbox().order(Order::Open(finale));
        self.type_text(".");
    }
}

fn tour_in(language: Language, resources: &[&str]) -> BTreeSet<String> {
    let chosen = format!("language: {}", language.tag());
    let options = DealOptions { is_first_start: true, ..DealOptions::default() };
    let rig = Rig::with(options, &[resources, &[&chosen]].concat(), SCREEN);
    assert_eq!(Language::spoken(), language, "a font for it must be installed");
    let mut tour = Tour { rig, visited: Vec::new(), faults: BTreeSet::new() };
    tour.game();
    tour.panels();
    tour.habits();
    tour.studies();
    tour.training();
    use ScreenKind::*;
    for screen in [
        Pause,
        Explanation,
        Review,
        ShortestLine,
        Import,
        Question,
        Study,
        Editor,
        Lesson,
        Puzzles,
        SprintResult,
        CourseEnd,
    ] {
        if !tour.visited.contains(&screen) {
            tour.faults.insert(format!("{screen:?} was not reached"));
        }
    }
    tour.faults.iter().map(|fault| format!("{} {fault}", language.tag())).collect()
}

#[test]
fn no_text_is_clipped_or_overlaps_in_any_language() {
    let faults: Vec<String> = Language::all().flat_map(|language| tour_in(language, &["cellSize: 16"])).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn no_text_is_clipped_or_overlaps_in_a_language_with_longer_words() {
    IS_LONG_WINDED.set(true);
    let faults = Vec::from_iter(tour_in(Language::ENGLISH, &["cellSize: 16"]));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn settings_changes_the_language_at_once() {
    let mut rig = Rig::with(DealOptions::default(), &[], SCREEN);
    rig.run(Command::Settings);
    rig.choose("Deutsch");
    assert!(rig.shows("Einstellungen"));
    assert!(rig.shows("Neues Spiel"));
    rig.choose("English");
    assert!(rig.shows("New game"), "{:?}", rig.texts());
}

#[test]
fn faults_are_found_in_a_window_that_is_far_too_small() {
    let mut rig = Rig::with(DealOptions::default(), &["language: de"], SCREEN);
    rig.send(Input::Resized(Size::new(150, 200)));
    rig.run(Command::Settings);
    let faults = faults_in(&rig).join("\n");
    assert!(faults.contains("is cut short"), "{faults}");
}

use super::rig::{Rig, SMALL};
use crate::game::{Setup, Stage};
use crate::geometry::Size;
use crate::paint::{Content, Ring};
use crate::recording::MouseButton::{Left, Right};
use crate::store::Switch;
use crate::ui::command::{Command, Menu};
use crate::ui::input::{Input, Key, KeyPress, PointerEvent};
use crate::ui::screens::Term;
use crate::words::{Measure, say};

fn turn_on(switch: Switch, rig: &mut Rig) {
    let label = match switch {
        Switch::HidesClock => say!("setup-hide-clock"),
        Switch::DimsFinished => say!("setup-dim-finished"),
        _ => say!("setup-counters"),
    };
    let size = rig.chrome().window.size();
    rig.send(Input::Resized(Size::new(900, 1000)));
    rig.run(Command::Settings);
    rig.choose(label);
    rig.press_key(Key::Escape);
    rig.send(Input::Resized(size));
}

#[test]
fn space_and_the_face_deal_once_the_game_is_over_but_a_held_space_does_not() {
    let mut rig = Rig::of(Setup::default());
    win(&mut rig, 1000);
    rig.send(Input::Key(KeyPress {
        key: Key::Char(' '),
        shift: false,
        control: false,
        is_repeat: true,
        text: Some(' '),
    }));
    assert_eq!(rig.stage(), Stage::Won);
    rig.type_text(" ");
    assert_eq!(rig.stage(), Stage::Ready);
    win(&mut rig, 1000);
    rig.click_at(Left, rig.chrome().face.centre());
    assert_eq!(rig.stage(), Stage::Ready);
}

#[test]
fn the_clock_can_be_hidden_and_finished_numbers_faded() {
    let mut rig = Rig::playing(SMALL);
    rig.wait(7000);
    assert!(rig.shows("Time : 7"));
    turn_on(Switch::HidesClock, &mut rig);
    assert!(rig.shows("Time : –"));
    rig.click(Right, 7);
    rig.click(Left, 3);
    rig.wait(1000);
    let before = rig.screenshot();
    turn_on(Switch::DimsFinished, &mut rig);
    assert_ne!(rig.screenshot(), before);
}

#[test]
fn the_menus_hold_at_most_twenty_entries() {
    assert!([Menu::Level, Menu::GameType, Menu::More].iter().map(|menu| menu.entries().len()).sum::<usize>() <= 20);
}

fn win(rig: &mut Rig, milliseconds: u64) {
    rig.click(Left, 27);
    rig.wait(milliseconds);
    rig.open_every_safe_cell();
    rig.finish_jobs();
}

#[test]
fn a_win_is_written_once_and_set_against_the_best_without_moving_the_board() {
    let mut rig = Rig::of(Setup::default());
    let corner = rig.spot(63);
    win(&mut rig, 12_345);
    assert!(!rig.shows("3BV"));
    turn_on(Switch::Counters, &mut rig);
    let bbbv = format!("{} 3BV", rig.session().game().layout().unwrap().bbbv());
    for words in ["Won in 12.345 s", "1st place for ada", &bbbv, "3BV/s", "% efficiency", "guess"] {
        assert!(rig.shows(words), "{words}");
    }
    rig.type_text("f");
    assert_eq!((rig.spot(63), rig.stage()), (corner, Stage::Won));
    for (key, reason) in [("u", "undo"), ("r", "retry")] {
        rig.type_text(key);
        rig.open_every_safe_cell();
        assert!(rig.shows(&format!("(unranked: {reason})")), "{reason}");
    }
    assert_eq!(rig.scores().entries().map(|score| score.milliseconds).collect::<Vec<_>>(), [12_345]);
    for (milliseconds, words) in [(13_345, "1.000 s behind your best"), (10_000, "Your best, by 2.345 s")] {
        rig.choose("New game");
        win(&mut rig, milliseconds);
        assert!(rig.shows(words), "{words}");
    }
}

#[test]
fn the_name_opens_selected_takes_any_script_and_outlasts_a_stray_click() {
    let mut rig = Rig::of(Setup::default());
    win(&mut rig, 1);
    rig.type_text("hh");
    rig.press_key(Key::Enter);
    rig.type_text("Зоя");
    rig.click(Left, 5);
    rig.type_text(" qs\x1b");
    rig.press_key(Key::Enter);
    assert!(rig.shows("1st place for Зоя qs"));
    assert!(rig.ui.settings().player == "Зоя qs");
    rig.press_key(Key::Enter);
    rig.type_text("Sam");
    rig.choose("New game");
    assert_eq!(rig.scores().table(Setup::default())[0].name, "Sam");
}

#[test]
fn a_loss_by_a_chord_blames_the_wrong_mark_and_gives_the_3bv_so_far() {
    let mut rig = Rig::playing(SMALL);
    rig.click(Right, 3);
    rig.click(Left, 2);
    rig.finish_jobs();
    assert!(rig.shows("the ringed 1 trusted a wrong mark"));
    turn_on(Switch::Counters, &mut rig);
    assert!(rig.shows("1/5 3BV"));
    assert_eq!((rig.look(2).ring, rig.look(3).content), (Ring::Proof, Content::WrongMark));
}

#[test]
fn jargon_is_explained_when_it_is_pointed_at() {
    let mut rig = Rig::playing(SMALL);
    let explains = |rig: &mut Rig, label, term: Term| {
        assert!(!rig.shows(term.entry().1));
        rig.point(PointerEvent::Moved(rig.spot_of(label)));
        assert!(rig.shows(term.entry().1), "{term:?}");
    };
    explains(&mut rig, "UXB :", Term::Uxb);
    explains(&mut rig, "Squares, 4x3 with 2 bombs (unranked: board file)", Term::Unranked);
    rig.open_every_safe_cell();
    rig.finish_jobs();
    turn_on(Switch::Counters, &mut rig);
    explains(&mut rig, "3BV", Term::Figure(Measure::Bbbv));
}

#[test]
fn the_footer_has_its_buttons_where_there_is_room_and_the_card_fits_it_at_any_size() {
    for (width, height, is_tall) in [(470, 600, true), (470, 330, false), (340, 250, false), (1900, 1100, true)] {
        let mut rig = Rig::playing(SMALL);
        rig.send(Input::Resized(Size::new(width, height)));
        assert_eq!(rig.shows("Hint Undo Pause"), is_tall, "{width}x{height}");
        rig.click(Left, 7);
        rig.finish_jobs();
        assert!(rig.shows("New game Review Why?"), "{width}x{height}");
        assert!(rig.shows("the ticked cell was safe."), "{width}x{height}");
        turn_on(Switch::Counters, &mut rig);
        assert_eq!(rig.shows("efficiency"), is_tall);
        assert!(rig.ui.scene(rig.now).parts.iter().all(|part| part.clip.is_none()));
    }
}

#[test]
fn a_win_shows_every_bomb_as_defused() {
    let mut rig = Rig::of(Setup::default());
    win(&mut rig, 1000);
    assert_eq!((0..64).filter(|&cell| rig.look(cell).content == Content::Defused).count(), 10);
}

//! Copy and paste, as the screens see them.

use super::rig::{Rig, SMALL};
use crate::game::{Preset, Setup};
use crate::grid::Grid;
use crate::mouse::MouseButton;
use crate::ui::command::Command;
use crate::ui::input::{Input, Key, PasteSource};
use crate::ui::screen::Effect;

fn paste(rig: &mut Rig, text: &str) {
    rig.send(Input::Pasted(text.into()));
    rig.finish_jobs();
}

fn copy(rig: &mut Rig) -> Option<String> {
    rig.ui.outbox().run(Command::Copy);
    rig.wait(0);
    std::mem::take(&mut rig.effects)
        .into_iter()
        .find_map(|effect| if let Effect::Copy(text) = effect { Some(text) } else { None })
}

#[test]
fn a_paused_board_cannot_be_copied() {
    let mut rig = Rig::playing(SMALL);
    assert_eq!(copy(&mut rig).unwrap(), "square 4x3 2\n001.\n112.\n....\n");
    rig.type_text("p");
    assert_eq!(copy(&mut rig), None);
}

#[test]
fn studying_the_game_under_way_unranks_it_and_studying_another_does_not() {
    let mut rig = Rig::of(Setup::classic(Grid::Square, Preset::Difficult.level()));
    rig.click(MouseButton::Left, 100);
    let own = copy(&mut rig).unwrap();
    for (text, is_ranked) in [("square 2x2 1\n1.\n..", true), (&own, false)] {
        paste(&mut rig, text);
        assert_eq!((rig.opened(), rig.session().unranked().is_none()), (vec![Command::Study], is_ranked));
    }
}

#[test]
fn a_pasted_layout_can_be_undone_and_a_faulty_board_names_its_fault() {
    let mut rig = Rig::playing(SMALL);
    rig.click(MouseButton::Left, 3);
    paste(&mut rig, "..*..\n.....");
    assert!(rig.board().width == 5 && rig.shows("Read as a layout"));
    rig.type_text("u");
    assert_eq!(rig.board().width, 4);
    paste(&mut rig, "1?\n??");
    assert!(rig.shows("the number of bombs is missing"));
    paste(&mut rig, "square 2x2 1\n4.\n..");
    assert!(rig.shows("the 4 at 0,0 has only 3 covered neighbours"), "{:?}", rig.texts());
}

#[test]
fn only_digits_are_pasted_into_a_number() {
    let mut rig = Rig::playing(SMALL);
    rig.type_text("c");
    rig.click_at(MouseButton::Middle, rig.spot_of("4"));
    assert!(rig.effects.iter().any(|effect| matches!(effect, Effect::Paste(PasteSource::Primary))));
    paste(&mut rig, "q27s");
    rig.press_key(Key::Enter);
    assert!(rig.board().width == 27 && !rig.has_quit());
}

//! Copy and paste, as the screens see them.

use super::rig::{Rig, SMALL};
use crate::recording::MouseButton;
use crate::ui::command::Command;
use crate::ui::input::{Input, Key, PasteSource};
use crate::ui::screen::Effect;
use crate::ui::screen_kind::ScreenKind;

#[test]
fn a_paste_that_comes_late_or_after_the_game_went_on_is_dropped() {
    for has_moved in [false, true] {
        let mut rig = Rig::playing(SMALL);
        rig.ui.outbox().run(Command::Paste);
        rig.wait(0);
        if has_moved {
            rig.click(MouseButton::Left, 3)
        } else {
            rig.wait(5000)
        }
        assert!(rig.shows(if has_moved { "so it is dropped" } else { "did not answer in time" }));
        rig.send(Input::Pasted("..*..\n.....".into()));
        rig.finish_jobs();
        assert_eq!(rig.board().width(), 4);
    }
}

#[test]
fn a_paused_board_cannot_be_copied() {
    let mut rig = Rig::playing(SMALL);
    assert_eq!(rig.copy().unwrap(), "square 4x3 2\n001.\n112.\n....\n");
    rig.type_text("p");
    assert_eq!(rig.copy(), None);
}

#[test]
fn a_pasted_layout_can_be_undone_and_a_faulty_board_names_its_fault() {
    let mut rig = Rig::playing(SMALL);
    rig.click(MouseButton::Left, 3);
    rig.paste("..*..\n.....");
    assert!(rig.board().width() == 5);
    assert!(rig.shows("Read as a layout"));
    rig.type_text("u");
    assert_eq!(rig.board().width(), 4);
    rig.paste("1?\n??");
    assert!(rig.shows("Fragment"));
    assert!(rig.opened() == [ScreenKind::Study]);
    rig.paste("square 2x2 1\n4.\n..");
    assert!(rig.shows("The 4 at 0,0 touches only 3 covered cells"), "{:?}", rig.texts());
}

#[test]
fn only_digits_are_pasted_into_a_number() {
    let mut rig = Rig::playing(SMALL);
    rig.type_text("c");
    rig.click_at(MouseButton::Middle, rig.spot_of("4"));
    assert!(rig.effects.iter().any(|effect| matches!(effect, Effect::Paste(PasteSource::Primary))));
    rig.paste("q27s");
    rig.press_key(Key::Enter);
    assert!(rig.board().width() == 27);
    assert!(!rig.has_quit());
}

#[test]
fn a_paste_a_drop_and_a_file_are_told_alike() {
    let replay = include_bytes!("../../../tests/cases/stored-v4/replay.xbomb.gz");
    let rawvf = include_bytes!("../../../tests/cases/reported/no-mines-line.rawvf");
    let saved = include_bytes!("../../../tests/cases/stored-v4/game-1.xbomb");
    let cases: [(&[u8], Result<ScreenKind, &str>); 7] = [
        (b"1?\n??", Ok(ScreenKind::Study)),
        (replay, Ok(ScreenKind::Review)),
        (rawvf, Ok(ScreenKind::Review)),
        (saved, Err("it is a saved game")),
        (b"II*\0\x08\0\0\0\0\0\0\0\0\0", Err("it is a picture in TIF")),
        (b"PK\x03\x04\0\0", Err("it is a file of type ZIP, not a board")),
        (b"Hello there", Err("there is no board in it")),
    ];
    for (bytes, expected) in cases {
        for way in ["Cannot paste", "Cannot take what you dropped", "Cannot open given"] {
            let mut rig = Rig::playing(SMALL);
            let file = rig.home().join("given");
            std::fs::write(&file, bytes).unwrap();
            if way == "Cannot paste" {
                rig.paste(bytes);
            } else {
                rig.send(Input::Dropped);
                let address = format!("file://{}", file.display());
                rig.send(Input::Pasted(if way == "Cannot open given" { address.into() } else { bytes.into() }));
                rig.finish_jobs();
            }
            match expected {
                Ok(screen) => assert_eq!(rig.opened(), [screen], "{way}"),
                Err(cause) => assert!(rig.shows(&format!("{way}: {cause}")), "{:?}", rig.texts()),
            }
        }
    }
}

#[test]
fn a_finished_game_of_metasweepers_is_studied_and_offered_to_play() {
    let mut rig = Rig::playing(SMALL);
    rig.paste(include_str!("../../../tests/cases/reported/metasweeper-ascii.board"));
    assert_eq!(rig.opened(), [ScreenKind::Study]);
    rig.choose("Play");
    let layout = rig.session().game().layout().unwrap();
    assert_eq!(crate::formats::board_text::rows_of(layout), ["..*.", "....", "...*", "...."]);
}

#[test]
fn a_double_click_on_a_folder_opens_nothing_within_it() {
    let mut rig = Rig::playing(SMALL);
    let folder = rig.home().join("aa");
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(folder.join("board.txt"), "1?\n??").unwrap();
    rig.run(Command::OpenFile);
    let spot = rig.spot_of("aa/");
    for _ in 0..2 {
        rig.click_at(MouseButton::Left, spot);
        rig.finish_jobs();
    }
    assert_eq!(rig.opened(), [ScreenKind::OpenFile]);
    rig.wait(1000);
    rig.click_at(MouseButton::Left, spot);
    rig.finish_jobs();
    assert_eq!(rig.opened().last(), Some(&ScreenKind::Study));
    rig.run(Command::OpenFile);
    assert!(rig.shows("board.txt"), "the folder should be remembered");
}

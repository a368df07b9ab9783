use super::samples::{self, ScriptedEvent};
use super::{ReplayFormat, evf_writer};
use crate::formats::board_text::rows_of;
use crate::formats::{Misfit, ReplayFault, mbf, recording_text};
use crate::game::{LevelError, Rules, Seen, Stage};
use crate::grid::{Cell, Grid};
use crate::recording::samples::{SMALL_LAYOUT, random_recording, recorded};
use crate::recording::{Clicks, Mode, Playback, Recording};
use crate::review::{Caveat, Figures, Performance};

fn read(extension: &str, file: &[u8]) -> Result<Recording, ReplayFault> {
    ReplayFormat::of(&format!("game.{extension}")).unwrap().read(file)
}

fn result_of(recording: &Recording) -> (Stage, Figures) {
    let Performance { figures, end, .. } = Performance::of(recording);
    (end.game().stage(), figures)
}

/// Plays `kinds` such as "lc@5" on the cell with that number, after a first click on cell 0.
fn after(header: &str, kinds: &'static str) -> Playback {
    let gesture = |word: &'static str| -> ScriptedEvent {
        let (kind, cell) = word.split_once('@').map(|(kind, cell)| (kind, cell.parse::<u16>().unwrap())).unwrap();
        (0, kind, cell % 4 * 16, cell / 4 * 16)
    };
    let gestures: Vec<ScriptedEvent> = ["lc@0", "lr@0"].into_iter().chain(kinds.split(' ')).map(gesture).collect();
    Playback::of(&read("rawvf", samples::rawvf(header, &gestures).as_bytes()).unwrap())
}

#[test]
fn every_format_gives_the_same_game() {
    for (index, (extension, file)) in samples::all().into_iter().enumerate() {
        let recording =
            read(&extension.to_uppercase(), &file).unwrap_or_else(|fault| panic!("sample {index}: {fault}"));
        let (stage, figures) = result_of(&recording);
        assert_eq!(rows_of(&recording.layout), ["....", "...*", ".*.."], "sample {index}");
        assert_eq!(
            (stage, figures.milliseconds, figures.clicks, recording.player.as_str()),
            (Stage::Won, 5500, Clicks { left: 4, right: 1, chord: 1, unknown: 0 }, "Ada"),
            "sample {index}"
        );
    }
    assert_eq!(rows_of(&mbf::read(&samples::mbf()).unwrap()), ["....", "...*", ".*.."]);
}

#[test]
fn a_file_that_is_cut_in_its_first_half_is_refused() {
    for (index, (extension, file)) in samples::all().into_iter().enumerate() {
        for length in 0..file.len() / 2 {
            assert!(read(extension, &file[..length]).is_err(), "sample {index}, {length} bytes");
        }
    }
}

#[test]
fn a_file_that_contradicts_itself_names_the_cause() {
    let sound = samples::rawvf("", &[(0, "lc", 0, 0)]);
    for (from, to, cause) in [
        ("Mines: 2", "Mines: 3", ReplayFault::BombCount { stated: 3, found: 2 }),
        ("Height: 3", "Height: 0", ReplayFault::Level { width: 4, height: 0, bombs: 2, error: LevelError::Height }),
        ("000*", "00*", ReplayFault::BadLine { number: 7, text: "00*".into() }),
        ("Player", "Mode: Cheat\nPlayer", ReplayFault::OtherRules("mode: cheat".into())),
    ] {
        assert_eq!(read("rawvf", sound.replace(from, to).as_bytes()).unwrap_err(), cause);
    }
    assert_eq!(mbf::read(&[4, 3, 0, 2, 1, 1, 1, 1]).unwrap_err(), ReplayFault::TwoBombs { x: 1, y: 1 });
    assert_eq!(mbf::read(&[4, 3, 0, 1, 4, 1]).unwrap_err(), ReplayFault::OffBoard { x: 4, y: 1 });
}

#[test]
fn clicks_are_counted_as_competitive_players_count_them() {
    for (kinds, expected) in [
        ("lc@0 lc@0 lr@0 lr@0", [2, 0, 0]),
        ("lc@99 lr@99", [2, 0, 0]),
        ("rc@7 lc@2 lr@2 rr@2", [1, 1, 1]),
        ("rc@2 lc@2 lr@2 rr@2", [1, 0, 1]),
        ("lc@2 rc@2 rr@2 lr@2", [1, 0, 1]),
        ("mc@2 mr@2 mr@99", [1, 0, 1]),
        ("sc@2 lr@2", [1, 0, 1]),
        ("lc@7 lr@7 rc@9", [2, 0, 0]),
    ] {
        let Clicks { left, right, chord, .. } = after("", kinds).clicks();
        assert_eq!([left, right, chord], expected, "{kinds}");
    }
}

#[test]
fn question_marks_and_more_marks_than_bombs_are_honoured() {
    let twice = "rc@3 rr@3 rc@3 rr@3";
    assert!(after("Marks: On\n", twice).has_question(Cell(3)));
    assert!(!after("", twice).has_question(Cell(3)));
    assert_eq!(after("Marks: On\n", "rc@3 rr@3 rc@3 rr@3 rc@3 rr@3").game().seen(Cell(3)), Seen::Covered);
    assert_eq!(after("", "rc@3 rr@3 rc@7 rr@7 rc@8").game().marks(), 3);
}

#[test]
fn our_evf_reads_back_with_the_same_result_and_figures_and_is_never_official() {
    // These seeds give squares and no undo.
    for recording in (0..300).step_by(2).map(random_recording).filter(|own| own.setup.grid == Grid::Square) {
        let file = evf_writer::write(&recording).unwrap();
        assert_eq!((file[0], file[1] & 0x60), (4, 0));
        assert_eq!(result_of(&read("evf", &file).unwrap()), result_of(&recording));
    }
}

#[test]
fn a_game_that_evf_cannot_hold_is_refused_with_the_reason() {
    let refusal = |is_wanted: fn(&Recording) -> bool| {
        evf_writer::write(&(0..).map(random_recording).find(is_wanted).unwrap()).unwrap_err()
    };
    assert_eq!(refusal(|own| own.setup.grid == Grid::Hexagon), Misfit::Grid);
    assert_eq!(refusal(|own| own.setup.grid == Grid::Square && Playback::of(own).unranked().is_some()), Misfit::Undo);
    assert_eq!(evf_writer::write(&recorded(SMALL_LAYOUT, &[])).unwrap_err(), Misfit::NoClicks);
}

#[test]
fn the_sample_of_our_replay_format_opens_whole_and_a_cut_one_does_not() {
    let sample = include_bytes!("../../../../tests/cases/stored-v3/replay.xbomb");
    let recording = read("xbomb", sample).unwrap();
    let (stage, figures) = result_of(&recording);
    assert_eq!((stage, figures.milliseconds, figures.clicks.total()), (Stage::Won, 4000, 10));
    assert_eq!(read("xbomb", recording_text::write_replay(&recording).as_bytes()), Ok(recording));
    assert!((0..sample.len() - 1).all(|length| read("xbomb", &sample[..length]).is_err()));
}

#[test]
fn the_reported_rawvf_files_give_their_own_figures() {
    let chorded = Clicks { left: 3, right: 1, chord: 1, unknown: 0 };
    for (name, milliseconds, clicks) in [
        ("left-click-chords", 2500, chorded),
        ("no-mines-line", 2500, chorded),
        ("press-stamped-after-release", 2000, Clicks { left: 4, ..Clicks::default() }),
    ] {
        let file =
            std::fs::read(format!("{}/../tests/cases/reported/{name}.rawvf", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let (stage, figures) = result_of(&read("rawvf", &file).unwrap());
        assert_eq!(
            (stage, figures.milliseconds, figures.clicks, figures.bbbv),
            (Stage::Won, milliseconds, clicks, 4),
            "{name}"
        );
    }
}

#[test]
fn the_usual_timestamps_of_rawvf_are_read() {
    const NOON: i64 = 1_621_771_200;
    const EVENING: i64 = NOON + 5 * 3600 + 55 * 60 + 44;
    for (timestamp, date, lacks_zone) in [
        ("2021-05-23T12:00:00.000Z", NOON, false),
        ("2021-05-23T14:00:00+02:00", NOON, false),
        ("2021-05-23T17:55:44", EVENING, true),
        ("2021/05/23 17:55:44", EVENING, true),
        ("23.5.2021.17:55:44:8867", EVENING, true),
        ("2021-05-23", NOON, true),
        ("1621771200", NOON, false),
        ("1621771200000", NOON, false),
    ] {
        let file = samples::rawvf(
            &format!(
                "Timestamp: {timestamp}
"
            ),
            &[(0, "lc", 0, 0)],
        );
        let recording = read("rawvf", file.as_bytes()).unwrap();
        assert_eq!((recording.date, recording.origin.unwrap().lacks_zone), (date, lacks_zone), "{timestamp}");
    }
}

#[test]
fn an_avf_file_with_no_skin_line_still_has_its_name_in_any_code_page() {
    let [(_, avf), ..] = samples::all();
    let body = avf.strip_suffix(b"Skin: 1\rAda\rBanner").unwrap();
    for (name, expected) in
        [(&b"J\xfcrgen M\xfcller"[..], "Jürgen Müller"), (b"\xc4\xec\xe8\xf2\xf0\xe8\xe9", "Дмитрий")]
    {
        let recording = read("avf", &[body, name, b"\rArbiter 0.45. Copyright \xa9 2005"].concat()).unwrap();
        assert_eq!(recording.player, expected);
        assert_eq!(recording.origin.unwrap().program, "Arbiter 0.45");
    }
}

#[test]
fn evf_gives_our_deals_mode_4_and_a_conversion_its_own_mode_and_program() {
    let ours = evf_writer::write(&random_recording(0)).unwrap();
    assert_eq!(ours[8..10], [0, 4]);
    assert_eq!(ours[1] & 0x08, 0);

    let theirs =
        samples::rawvf("Program: Arbiter\nVersion: 0.52\nMode: Density\n", &[(0, "lc", 0, 0), (0, "lr", 0, 0)]);
    let in_our_format = recording_text::write_replay(&read("rawvf", theirs.as_bytes()).unwrap());
    let converted = evf_writer::write(&read("xbomb", in_our_format.as_bytes()).unwrap()).unwrap();
    assert_eq!(converted[1] & 0x08, 0x08);
    let origin = read("evf", &converted).unwrap().origin.unwrap();
    assert_eq!((origin.program.as_str(), origin.mode), ("Arbiter 0.52", Mode::DENSITY));
}

#[test]
fn evf_gives_a_fair_game_mode_7_and_only_ours_is_judged_by_our_rule() {
    let mut fair = random_recording(0);
    fair.set_rules(Rules::Fair);
    let file = evf_writer::write(&fair).unwrap();
    assert_eq!(file[8..10], [0, 7]);
    let mut read_back = read("evf", &file).unwrap();
    assert_eq!(read_back.setup().rules, Rules::Fair);
    assert_eq!(Caveat::of(&read_back), None);

    read_back.origin.as_mut().unwrap().program = "Metasweeper".into();
    let theirs = read("evf", &evf_writer::write(&read_back).unwrap()).unwrap();
    assert_eq!(Caveat::of(&theirs), Some(Caveat::MovingBombs));
}

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;

use super::arguments::Batch;
use super::*;
use crate::game::{Grade, Level, Preset, Rules};
use crate::grid::Grid;
use crate::settings::{CommandLine, Resource};
use crate::store::Preferences;
use crate::ui::BINDINGS;

fn parse(line: &str) -> Result<Arguments, String> {
    Arguments::parse(line.split_whitespace().map(Into::into))
}

#[test]
fn the_originals_spellings_work_and_the_last_of_a_kind_wins() {
    for (line, grid, preset) in [
        ("", Grid::Square, Preset::Easy),
        ("-h", Grid::Hexagon, Preset::Easy),
        ("-he -3", Grid::Hexagon, Preset::Difficult),
        ("--HEXAGONS --2", Grid::Hexagon, Preset::Medium),
        ("-h -3 -t -1", Grid::Triangle, Preset::Easy),
        ("-tri -s -sync +sync -sel 5 -xnl en -xts 1 -r +rv -d :9 -g 9x9 -n x -i", Grid::Square, Preset::Easy),
        ("-3 mode=hex-hard", Grid::Hexagon, Preset::HexHard),
        ("-t -mode Hex-Easy", Grid::Triangle, Preset::HexEasy),
        ("mode=expert cheat=true", Grid::Square, Preset::Difficult),
    ] {
        let arguments = parse(line).unwrap();
        assert_eq!(
            (arguments.setup.grid, arguments.setup.level, arguments.batch),
            (grid, preset.level(), None),
            "{line}"
        );
    }
    assert_eq!(parse("-hi").unwrap().batch, Some(Batch::Hiscore));
}

#[test]
fn a_size_or_count_overrides_the_level_wherever_it_stands() {
    for line in [
        "width=20 mines=7 mode=beginner",
        "-mode beginner --bombs=7 -width 20",
        "mines=1 -3 bombs=7 height=9 --width 20",
    ] {
        assert_eq!(parse(line).unwrap().setup.level, Level::new(20, 9, 7).unwrap(), "{line}");
    }
}

#[test]
fn cheating_is_spelt_several_ways_and_names_no_game() {
    assert_eq!(
        ["-cheat", "-cheat true", "cheat=true", "cheat=false", "-cheat no", ""].map(|line| parse(line).unwrap().cheat),
        [true, true, true, false, false, false]
    );
    assert_eq!(
        ["cheat=true -noguess -theme dark", "-1", "-seed 0", "mines=3"].map(|line| parse(line).unwrap().names_game),
        [false, true, true, true]
    );
}

#[test]
fn values_pass_untouched_and_keep_their_order() {
    let arguments = parse("-ti -hexagon -xrm a=b -geometry -0+0").unwrap();
    let option = |option, resource, value: &str| CommandLine::Option { option, resource, value: value.into() };
    assert_eq!(
        arguments.resources,
        [
            option("-title", "title", "-hexagon"),
            CommandLine::Xrm("a=b".into()),
            option("-geometry", "geometry", "-0+0")
        ]
    );
    assert_eq!(arguments.grid, None);
}

#[test]
fn a_mistake_is_named() {
    for (line, message) in [
        ("-hexagonal", "unknown option '-hexagonal'"),
        ("-nog", "unknown option '-nog'"),
        ("-b red", "unknown option '-b'"),
        ("width", "unknown option 'width'"),
        ("-seed", "-seed needs a value"),
        ("-seed -1", "bad value '-1' for -seed"),
        ("-square=3", "-square takes no value"),
        ("width=1", "bad value '1' for -width: the width must be from 2 to 1000"),
        ("height=tall", "bad value 'tall' for -height: the height must be from 2 to 1000"),
        ("mines=64", "bad value '64' for -mines: the number of bombs must be from 1 to 63"),
        ("mode=hard", "bad value 'hard' for -mode: the modes are easy,"),
        ("cheat=maybe", "bad value 'maybe' for -cheat"),
        ("-theme pink", "bad value 'pink' for -theme"),
        ("-scale nan", "bad value 'nan' for -scale"),
        ("-g big", "bad value 'big' for -geometry"),
        ("-deal 1 -first 8,0", "bad value '8,0' for -first: the board runs from 0,0 to 7,7"),
        ("-deal 1 -hiscore", "-hiscore and -deal cannot be used together"),
        ("-hint", "-hint goes with -analyse"),
        ("-board /dev/null", "/dev/null: there is no board in it"),
    ] {
        let error = parse(line).unwrap_err();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_value_that_is_not_utf8_is_named_too() {
    let arguments = [&b"-theme"[..], b"d\xe4rk"].map(|word| OsString::from_vec(word.into()));
    let error = Arguments::parse(arguments).unwrap_err();
    assert!(error.starts_with("bad value 'd"), "{error}");
    assert!(error.contains("for -theme: the themes are"), "{error}");
}

fn words_of(text: &str) -> Vec<&str> {
    text.split(|c: char| c.is_whitespace() || "\",'():[]{}|".contains(c)).collect()
}

#[test]
fn the_manual_the_help_and_the_completions_cover_every_option() {
    let manual = include_str!("../../xbomb.1").replace("\\-", "-");
    let help = options::help();
    let fish = include_str!("../../resources/completions/xbomb.fish").replace("-o ", "-");
    let shells = [
        include_str!("../../resources/completions/xbomb.bash"),
        include_str!("../../resources/completions/_xbomb"),
        &fish,
    ];
    for (index, text) in [manual.as_str(), &help].into_iter().chain(shells).enumerate() {
        let words = words_of(text);
        for name in options::specs().flat_map(options::Spec::names) {
            assert!(words.contains(&name), "{name} in text {index}");
        }
        for preset in &Preset::ALL {
            assert!(words.contains(&preset.word()), "{preset:?} in text {index}");
        }
    }
}

#[test]
fn the_manual_covers_every_key_and_resource() {
    let manual = include_str!("../../xbomb.1").replace("\\-", "-");
    let section = |name: &str| manual.split("\n.SH ").find(|section| section.starts_with(name)).unwrap();
    // A heading is the line after .TP, in which every other word is bold.
    let mut headings = Vec::new();
    for entry in section("KEYS").split("\n.TP\n").skip(1) {
        let line = entry.lines().next().unwrap().replace("\", \"", " ");
        headings.extend(line.split_whitespace().skip(1).map(String::from));
    }
    let mut keys: Vec<String> = BINDINGS.iter().flat_map(|binding| binding.shortcuts).map(|key| key.name()).collect();
    keys.dedup();
    keys.sort();
    headings.sort();
    assert_eq!(headings, keys);

    let words = words_of(section("RESOURCES"));
    for resource in Resource::all() {
        let name = resource.name("xbomb");
        let own = name.trim_start_matches("xbomb.").trim_start_matches("form.");
        let is_named = |name: &str| words.contains(&name);
        // Each part of the window takes the same few resources, which the manual lists once.
        let is_of_part = own.rsplit_once('.').is_some_and(|(part, last)| {
            part != "grid" && is_named(last) && (is_named(part) || part.rsplit('.').next().is_some_and(is_named))
        });
        assert!(is_named(own) || is_of_part, "{name}");
    }
}

#[test]
fn a_grade_implies_no_guess_and_a_plain_noguess_has_none_whatever_is_remembered() {
    let remembered = Preferences { rules: Some(Rules::Graded(Grade::Deep)), ..Preferences::default() };
    let simple = Rules::Graded(Grade::Simple);
    let deep = Rules::Graded(Grade::Deep);
    for (line, rules) in [
        ("", deep),
        ("-noguess", Rules::NoGuess),
        ("-logic simple -noguess", simple),
        ("-logic simple +noguess", Rules::Classic),
    ] {
        let arguments = parse(line).unwrap();
        assert_eq!(
            crate::settings::tests::resolve_with(&[], &arguments.resources, &remembered).settings.rules,
            rules,
            "{line}"
        );
        assert!(line.is_empty() || arguments.setup.rules == rules);
    }
}

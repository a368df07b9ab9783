use std::fs;

use super::xsettings::XSettings;
use super::*;
use crate::game::Preset;
use crate::geometry::Size;
use crate::grid::Grid;
use crate::store::Preferences;

/// What Debian's xbomb package leaves behind.
const DEBIAN: &str = "*font: lucidasans-bold-14\n*grid.font: lucidasans-bold-24\n*grid.bomb: black\n*grid.number: navyblue\n\
    *grid.number2: darkgreen\n*grid.number4: black\n*grid.number5: turquoise\n*grid.number9: blue\n*grid.number10: blue\n\
    *grid.hidden: grey50\n*hiscores*foreground: black\n*hiscores*background: white\n";
const OWN: &str = "config/xbomb/XBomb";
const TEAL: Colour = Colour::hex(0x12a4b6);

/// Resolves in a home that holds `files`, where `system` is the app-defaults file.
pub fn resolve_with(files: &[(&str, &[u8])], arguments: &[CommandLine], remembered: &Preferences) -> Resolved {
    resolve_on(&ServerResources::default(), XSettings::default(), files, arguments, remembered)
}

fn resolve_on(
    server: &ServerResources,
    xsettings: XSettings,
    files: &[(&str, &[u8])],
    arguments: &[CommandLine],
    remembered: &Preferences,
) -> Resolved {
    let home = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        fs::create_dir_all(home.path().join(name).parent().unwrap()).unwrap();
        fs::write(home.path().join(name), bytes).unwrap();
    }
    let root = home.path().to_owned();
    let variable = Box::new(move |name: &str| match name {
        "XFILESEARCHPATH" => Some(root.join("system").into()),
        "XDG_CONFIG_DIRS" => Some(format!("{0}/first:{0}/second", root.display()).into()),
        _ => None,
    });
    let environment = Environment {
        home: Some(home.path().into()),
        config: Some(home.path().join("config")),
        host: "box".into(),
        variable,
    };
    let mut database = gather(&environment, server, None, arguments);
    database.xsettings = xsettings;
    let mut resolved = super::resolve(&database, remembered, &Preferences::default(), "ada", true);
    resolved.warnings.splice(0..0, database.warnings);
    resolved
}

pub fn resolve(files: &[(&str, &str)], arguments: &[CommandLine]) -> Resolved {
    let files: Vec<_> = files.iter().map(|&(name, text)| (name, text.as_bytes())).collect();
    resolve_with(&files, arguments, &Preferences::default())
}

fn option(resource: &'static str, value: &str) -> CommandLine {
    CommandLine::Option { option: "-option", resource, value: value.into() }
}

fn assert_legible(settings: &Settings, case: &str) {
    for number in settings.grid.numbers {
        assert!(number.contrast(settings.grid.background) >= Colour::LEGIBLE, "{number} in {case}");
    }
    for (element, style) in &settings.styles {
        for (ink, ground) in [
            (style.foreground, style.background),
            (style.muted(), style.background),
            (style.ink_on(style.shade(0.17)), style.shade(0.17)),
        ] {
            assert!(ink.contrast(ground) >= Colour::LEGIBLE, "{element:?} in {case}");
        }
    }
}

#[test]
fn the_documented_defaults_stand_and_the_twelve_numbers_differ() {
    for files in [&[][..], &[("system", DEBIAN)]] {
        let Resolved { settings, warnings, .. } = resolve(files, &[]);
        let GridColours {
            background,
            hidden,
            bomb,
            bombreal,
            bombmark,
            correct,
            numbers: [one, two, three, four, ..],
            ..
        } = settings.grid;
        let expected =
            [0xffffff, 0x7f7f7f, 0, 0xff0000, 0xffa500, 0x00ff00, 0x000080, 0x006400, 0x8b0000, 0].map(Colour::hex);
        assert_eq!([background, hidden, bomb, bombreal, bombmark, correct, one, two, three, four], expected);
        assert_eq!((warnings.len(), settings.faces.len(), settings.grid.numbers[9]), (0, 1, Colour::hex(0xc2187a)));
    }
    for theme in Theme::ALL {
        let numbers = resolve(&[], &[option("theme", theme.word())]).settings.grid.numbers;
        for (a, b) in (0..12).flat_map(|a| (0..a).map(move |b| (numbers[a], numbers[b]))) {
            assert!(
                a.0.iter().zip(b.0).map(|(a, b)| u32::from(a.abs_diff(b))).sum::<u32>() >= 60,
                "{a} {b} in {theme:?}"
            );
        }
    }
}

#[test]
fn every_theme_stays_legible_under_any_one_colour_of_the_users() {
    let lines = [
        "",
        "*background: #1d1f21",
        "*foreground: #eeeeee",
        "XBomb*background: grey46",
        "XBomb*foreground: grey46",
        "XBomb*background: navy",
    ];
    for theme in Theme::ALL
        .map(|theme| vec![option("theme", theme.word())])
        .into_iter()
        .chain([vec![], vec![option("reverseVideo", "on")]])
    {
        for (line, system) in lines.into_iter().flat_map(|line| [(line, ""), (line, DEBIAN)]) {
            assert_legible(
                &resolve(&[(".Xdefaults", line), ("system", system)], &theme).settings,
                &format!("{theme:?} {line} {system}"),
            );
        }
    }
}

#[test]
fn a_colour_that_the_user_set_is_used_exactly() {
    let settings = resolve(&[(".Xdefaults", "*grid.number: #fefefe\n*foreground: #eeeeee")], &[]).settings;
    assert_eq!(
        [settings.grid.numbers[0], settings.style(Element::Quit).foreground],
        [0xfefefe, 0xeeeeee].map(Colour::hex)
    );
}

#[test]
fn a_chosen_theme_beats_app_defaults_and_global_lines_and_yields_to_the_rest() {
    let files = [("system", DEBIAN), (".Xdefaults", "*background: pink\n*grid.bombmark: #12a4b6")];
    let grid = resolve(&files, &[option("theme", "dark")]).settings.grid;
    assert_eq!([grid.background, grid.hidden, grid.bombmark], [Colour::hex(0x1b1e24), Colour::hex(0x525e76), TEAL]);
    assert_eq!(
        resolve(&files, &[option("theme", "dark"), option("background", "#12a4b6")]).settings.grid.background,
        TEAL
    );
    assert_eq!(resolve(&files, &[]).settings.grid.background, Colour::hex(0xffc0cb));
}

#[test]
fn a_remembered_choice_beats_files_and_yields_to_the_command_line() {
    let remembered =
        Preferences { theme: Some("contrast".into()), player: Some("bob".into()), ..Preferences::default() };
    let chosen = |arguments: &[CommandLine]| {
        let settings =
            resolve_with(&[(".Xdefaults", b"xbomb.theme: classic\nxbomb.player: cy")], arguments, &remembered).settings;
        (settings.theme, settings.player)
    };
    assert_eq!(chosen(&[]), (Theme::Contrast, "bob".into()));
    assert_eq!(chosen(&[option("reverseVideo", "true"), option("player", "di")]), (Theme::Dark, "di".into()));
}

#[test]
fn each_widget_answers_on_the_real_path_and_the_manuals() {
    for (element, pattern) in [
        (Element::Start, "xbomb.form.start"),
        (Element::Quit, "XBomb.Form.Command"),
        (Element::MenuButton, "*MenuButton"),
        (Element::Hiscore, "*Toggle"),
        (Element::Hiscore, "*Command"),
        (Element::Clock, "*Label"),
        (Element::Uxb, "*Command"),
        (Element::LevelEntry(Preset::Medium), "xbomb.form.menu.levelmenushell.Medium"),
        (Element::GridEntry(Grid::Hexagon), "*typemenushell.Hexagons"),
        (Element::GridEntry(Grid::Hexagon), "*typemenushell.Hexagon"),
        (Element::ScoreTable, "XBomb.TopLevelShell.Form.Label"),
    ] {
        let settings =
            resolve(&[("system", DEBIAN), (".Xdefaults", &format!("{pattern}.background: #12a4b6"))], &[]).settings;
        assert!(
            settings.style(element).background == TEAL && settings.style(Element::Form).background != TEAL,
            "{pattern}"
        );
    }
}

#[test]
fn files_are_read_as_people_write_them() {
    for text in [
        &b"\xef\xbb\xbf*grid.hidden: #12a4b6"[..],
        b"! caf\xe9 /* \n  *grid.hidden :\t#12a4b6 ! teal /* too\n",
        b"! old Mac\r*grid.hidden: #12a4b6\r",
        b"*grid.hidden: \\\r\n   #12a4b6\r\n",
        b"/* one\n*grid.hidden: red */ *grid.hidden: \"#12a4b6\" /* two */\n# a note\n// another",
        b"#define A #12a4b6 ! teal\n#define B A\n#ifdef B\n*grid.hidden: B\n#else\n*grid.hidden: red\n#endif",
        b"#ifndef COLOR\n#if 1\n#define C red\n#endif\n#elif defined(COLOR) && (2 > 1 || X)\n#define C #12a4b6\n#endif\n*grid.hidden: C",
        b"#define RGB(r, g, b) rgb:r/g/b\n#define hidden hidden\n*grid.hidden: RGB(12, a4, b6)",
        b"#define red blue\n#undef red\n# include <../../colours>\ngrid.hidden: MINE",
        b"# if you like it dark\n# else not\n# include the colours\n# if dark\ngrid.hidden: #12a4b6\n# else",
b"#ifdef COLOR\n# if dark\n#  if 0\ngrid.bomb: x\n#  else\ngrid.hidden: #12a4b6\n#  endif\n#endif",
b"title: \"ls /*.c\"\nplayer: a\\\\\ngrid.hidden: \\04312a4b6\n/* */",
b"title: ls /*.c\ngrid.hidden: #12a4b6",
b"XBomb.Form.Core.XBomb.hidden: #12a4b6\nXft.dpi: 96\nother*grid.hidden: red",
    ] {
        let resolved = resolve_with(&[(OWN, text), ("colours", b"#define MINE #12a4b6\nURxvt.font: x")], &[], &Preferences::default());
        assert_eq!((resolved.settings.grid.hidden, resolved.warnings), (TEAL, vec![]), "{}", text.escape_ascii());
    }
}

#[test]
fn each_mistake_gets_one_warning_that_says_what_and_where() {
    for (text, expected) in [
        ("\n*background: pinkk", "XBomb:2: bad value 'pinkk' for *background"),
        ("grid.hiden: red", "XBomb:1: there is no resource 'grid.hiden'; did you mean 'grid.hidden'?"),
        ("xbomb.grid.hidden: red", "did you mean 'grid.hidden'?"),
        ("qiut.backgrund: red", "did you mean 'quit.background'?"),
        ("gird.hidden: red", "XBomb:1: there is no resource 'gird.hidden'"),
        ("grid.hidden red", "XBomb:1: expected 'name: value'"),
        ("theme: drak", "XBomb:1: bad value 'drak' for theme: the themes are"),
        ("#include \"nowhere\"", "XBomb:1: cannot read"),
        ("#include \"/dev/zero\"", "the limit of 4 MB"),
        ("#include \"XBomb\"", "includes itself"),
    ] {
        let Resolved { settings, warnings, .. } = resolve(&[(OWN, text)], &[]);
        assert!(matches!(&warnings[..], [only] if only.contains(expected)), "{warnings:?}");
        assert_eq!(settings.grid, resolve(&[], &[]).settings.grid);
    }
}

#[test]
fn a_tree_of_macros_or_includes_ends_and_keeps_what_came_before() {
    let macros: String = (0..40).map(|n| format!("#define M{n} M{0} M{0}\n", n + 1)).collect();
    let includes: Vec<(String, String)> =
        (0..40).map(|n| (format!("f{n}"), format!("#include \"f{0}\"\n#include \"f{0}\"", n + 1))).collect();
    for bomb in [macros + "*title: M0", "#include \"f0\"".into()] {
        let text = format!("*grid.hidden: #12a4b6\n{bomb}");
        let files = includes
            .iter()
            .map(|(name, text)| (name.as_str(), text.as_str()))
            .chain([(".Xdefaults", text.as_str()), ("f40", "")]);
        let resolved = resolve(&files.collect::<Vec<_>>(), &[]);
        assert!(resolved.settings.grid.hidden == TEAL && resolved.warnings.concat().contains("4 MB"));
    }
}

#[test]
fn only_the_lines_that_could_concern_us_count_towards_their_limit() {
    let after = |line: &str| resolve(&[(".Xdefaults", &(line.repeat(20_000) + "*grid.hidden: #12a4b6"))], &[]);
    assert_eq!(after("URxvt.color1: red\n").settings.grid.hidden, TEAL);
    let warnings = after("*font: lucidasans\n").warnings;
    assert!(matches!(&warnings[..], [only] if only.contains(":10001: past the limit of 10000 lines")), "{warnings:?}");
}

#[test]
fn the_scale_follows_the_desktop_within_reason() {
    for (dpi, scale) in [("192", 2.0), ("129.08", 129.08 / 96.0), ("72", 0.75), ("0", 1.0), ("NaN", 1.0)] {
        assert_eq!(resolve(&[(".Xresources", &format!("Xft.dpi: {dpi}"))], &[]).settings.scale, scale);
    }
    assert_eq!(resolve(&[(".Xresources", "Xft.dpi: 192")], &[option("scale", "1.5")]).settings.scale, 1.5);
}

#[test]
fn the_report_is_a_resource_file_that_gives_the_same_settings() {
    let first = resolve(&[(".Xdefaults-box", "*background: #1d1f21\n*grid.font: lucidasans-30")], &[]);
    assert!(first.report.contains(".Xdefaults-box:1\nxbomb.form.grid.background: #1d1f21\n"));
    let again = resolve(&[(OWN, &first.report)], &[]);
    assert_eq!(again.warnings, [""; 0]);
    assert_eq!(
        (again.settings.grid, again.settings.styles, again.settings.digits),
        (first.settings.grid, first.settings.styles, first.settings.digits)
    );
}

#[test]
fn every_setting_is_a_resource_and_is_remembered() {
    let lines = b"scale: 2\ngrid.hover: off\ngrid.neighbours: off\nmotion: off\nleftChord: off\ngeometry: 300x200-0+0";
    let state = |remembered: &Preferences, arguments: &[CommandLine]| {
        let own = resolve_with(&[(OWN, lines)], arguments, remembered).settings;
        let frame = own.placement.frame(Size::new(1, 1), 0, Size::new(1000, 500));
        (own.scale, [own.hover, own.neighbours, own.motion, own.left_chord], (frame.x, frame.width, frame.height))
    };
    assert_eq!(state(&Preferences::default(), &[]), (2.0, [false; 4], (700, 300, 200)));
    let remembered: Preferences =
        serde_json::from_str(include_str!("../../tests/cases/stored-v2/preferences.json")).unwrap();
    assert_eq!(state(&remembered, &[]), (1.25, [true; 4], (360, 640, 500)));
    assert_eq!(state(&remembered, &[option("geometry", "90x90")]).2, (0, 90, 90));
}

#[test]
fn the_servers_resources_are_not_preprocessed_again() {
    let lines = b"other.a: ls /*.c\nother.b: c:\\\\\nxbomb.title: COLOR \\101\\303\\251\n*grid.hidden: #12a4b6\nother.c: */\n*dpi: 192\n";
    let server = ServerResources { manager: Some(lines.into()), ..ServerResources::default() };
    let settings = resolve_on(&server, XSettings::default(), &[], &[], &Preferences::default()).settings;
    assert_eq!((settings.title.as_str(), settings.grid.hidden, settings.scale), ("COLOR Aé", TEAL, 2.0));
}

#[test]
fn the_machines_own_files_count_in_order_and_yield_to_the_user() {
    let files = [
        ("first/xbomb/XBomb", "grid.hidden: #12a4b6\nscale: 2"),
        ("second/xbomb/XBomb", "grid.hidden: red\ntitle: a"),
        (".Xdefaults", "*scale: 3"),
    ];
    let settings = resolve(&files, &[]).settings;
    assert_eq!((settings.grid.hidden, settings.title.as_str(), settings.scale), (TEAL, "a", 3.0));
}

#[test]
fn xsettings_are_followed_where_the_user_has_chosen_nothing_else() {
    let desktop = XSettings { dpi: Some(192.0), is_dark: true, has_no_motion: true, ..XSettings::default() };
    for (lines, expected) in [
        ("", (2.0, Theme::Dark, false)),
        ("Xft.dpi: 96\nxbomb.theme: light\nxbomb.motion: on", (1.0, Theme::Light, true)),
        ("*grid.number: black", (2.0, Theme::Classic, false)),
        ("xbomb.reverseVideo: off", (2.0, Theme::Classic, false)),
    ] {
        let files = [(".Xdefaults", lines.as_bytes()), ("system", DEBIAN.as_bytes())];
        let own = resolve_on(&ServerResources::default(), desktop, &files, &[], &Preferences::default()).settings;
        assert_eq!((own.scale, own.theme, own.motion), expected, "{lines}");
    }
}

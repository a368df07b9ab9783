use x11rb::protocol::xfixes::ConnectionExt as _;

use crate::rig::{GameWindow, Home, LEFT, Xvfb};
use crate::*;

#[test]
fn every_sample_set_up_colours_the_covered_cells() {
    let screen = Xvfb::new();
    for case in cases("resources.jsonl") {
        let home = Home::new();
        let pairs = |key: &str| case[key].as_object().into_iter().flatten().map(|(k, v)| (k, v.as_str().unwrap()));
        for (name, text) in pairs("files") {
            home.write(name, text);
        }
        screen.set_resources("RESOURCE_MANAGER", case["server"].as_str());
        screen.set_resources("SCREEN_RESOURCES", case["screen"].as_str());
        let mut command = home.xbomb("");
        command.args(case["args"].as_array().into_iter().flatten().map(|argument| argument.as_str().unwrap()));
        command.envs(pairs("env").map(|(name, value)| (name, value.replace('~', home.root().to_str().unwrap()))));
        let hidden = u32::from_str_radix(&case["hidden"].as_str().unwrap()[1..], 16).unwrap();
        assert_eq!(GameWindow::start(&screen, &mut command).picture().cells(hidden, 8).len(), 64, "{}", case["name"]);
    }
}

#[test]
fn a_line_in_the_own_file_recolours_a_number_and_the_report_says_where_it_stands() {
    let screen = Xvfb::new();
    let home = Home::new();
    home.write(".config/xbomb/XBomb", "! mine\ngrid.number2: #12a4b6\n");
    let (game, cells) = small_board(&screen, &home, "square");
    game.click(LEFT, cells[6]);
    assert!(game.picture().shows(0x12a4b6));
    assert!(home.run("-resources").quiet().contains("xbomb/XBomb:2\nxbomb.form.grid.number2: #12a4b6\n"));
}

#[test]
fn the_window_grows_with_the_desktops_dpi_unless_a_scale_is_given() {
    let screen = Xvfb::with("1600x1600x24", "");
    let home = Home::new();
    let height = |dpi: u32, line| {
        screen.set_resources("RESOURCE_MANAGER", Some(&format!("Xft.dpi:\t{dpi}\n")));
        GameWindow::start(&screen, &mut home.xbomb(line)).size().1
    };
    let usual = height(96, "");
    assert_eq!([height(144, ""), height(192, "")], [usual * 3 / 2, usual * 2]);
    assert_eq!([height(0, ""), height(192, "-scale 1")], [usual; 2]);
}

#[test]
fn a_font_is_found_by_path_or_by_any_name_and_a_missing_one_costs_a_warning() {
    let screen = Xvfb::new();
    let home = Home::new();
    home.write("fonts/serif.ttf", dejavu::serif::bold());
    let alias = "<alias binding='same'><family>Cambria</family><accept><family>DejaVu Serif</family></accept></alias>";
    let folders = format!("<dir>{0}/fonts</dir><cachedir>{0}/cache</cachedir>", home.root().display());
    home.write("fonts.conf", format!("<fontconfig>{folders}{alias}</fontconfig>"));
    let with_font = |font: &str| {
        let mut command = home.xbomb("-xrm");
        command.arg(format!("*font: {font}")).env("FONTCONFIG_FILE", home.path("fonts.conf"));
        let game = GameWindow::start(&screen, &mut command);
        (game.picture(), game.close())
    };
    // The very first start has a status line of its own.
    with_font("lucidasans-bold-14");
    let (ours, ending) = with_font("lucidasans-bold-14");
    let (serif, _) = with_font("fonts/serif.ttf");
    ending.quiet();
    assert!(ours != serif);
    for name in [
        "xft:DejaVu Serif:pixelsize=14",
        "DejaVu Serif",
        "No Such Face,DejaVu Serif:pixelsize=14",
        "Cambria",
        "times-bold-14",
        "-*-dejavu serif-bold-r-*-*-14-*-*-*-*-*-*-*",
    ] {
        let (picture, ending) = with_font(name);
        ending.quiet();
        assert!(picture == serif, "{name}");
    }
    for name in ["nosuchface-bold-14", "/dev/zero"] {
        let (picture, ending) = with_font(name);
        ending.said(0, "using the built-in font");
        assert!(picture == ours, "{name}");
    }
}

#[test]
fn the_example_files_are_sound_as_own_files() {
    let home = Home::new();
    for example in ["XBomb", "light", "dark", "contrast"] {
        home.write(".config/xbomb/XBomb", std::fs::read(case("../../resources").join(example)).unwrap());
        assert!(home.run("-resources").quiet().contains("xbomb/XBomb:"), "{example}");
    }
}

#[test]
fn the_pointer_comes_from_the_desktops_theme_and_a_damaged_one_is_no_crash() {
    const TEAL: u32 = 0xff12a4b6;
    const IMAGE: u32 = 0xfffd0002;
    let screen = Xvfb::new();
    let home = Home::new();
    // An Xcursor file: its header, its table of contents, and one image of 8x8.
    let words = [
        &[u32::from_le_bytes(*b"Xcur"), 16, 1 << 16, 1][..],
        &[IMAGE, 8, 28],
        &[36, IMAGE, 8, 1, 8, 8, 0, 0, 0],
        &[TEAL; 64],
    ];
    let file: Vec<u8> = words.concat().into_iter().flat_map(u32::to_le_bytes).collect();
    screen.set_resources("RESOURCE_MANAGER", Some("Xcursor.theme: mine\n"));
    screen.x.xfixes_query_version(5, 0).unwrap().reply().unwrap();
    for (length, is_themed) in [(file.len(), true), (100, false), (20, false), (0, false)] {
        home.write(".icons/mine/cursors/left_ptr", &file[..length]);
        let game = GameWindow::start(&screen, &mut home.xbomb(""));
        game.point((99, 99));
        game.settle();
        let pointer = screen.x.xfixes_get_cursor_image().unwrap().reply().unwrap().cursor_image;
        assert_eq!(pointer.contains(&TEAL), is_themed, "{length}");
        game.close().quiet();
    }
}

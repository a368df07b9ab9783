//! Which language is spoken, and where its letters come from.

use crate::case;
use crate::rig::{Ending, GameWindow, Home, Xvfb};

const CHINESE: (&str, &str) = ("LANG", "zh_CN.UTF-8");

#[test]
fn readable_text_follows_the_environment_in_its_usual_order() {
    let home = Home::new();
    for (variables, words) in [
        ("LANG=de_DE.UTF-8", "Noch keine"),
        ("LANG=de_AT@euro LC_MESSAGES=es_MX.UTF-8", "partidas"),
        ("LC_MESSAGES=es LC_ALL=ru_RU.KOI8-R", "Игр пока нет"),
        ("LANG=de_DE LANGUAGE=fr:zh_CN:es", "对局"),
        ("LANG=de_DE LANGUAGE=en_GB:de", "No games"),
        ("LANG=de_DE LC_ALL=fr_FR", "No games"),
        ("LANG=de_DE LC_MESSAGES=C.UTF-8", "No games"),
        ("LANGUAGE=de LC_ALL=C", "No games"),
        ("LANGUAGE=de LANG=C", "No games"),
        ("LANGUAGE=fr_FR:fr LC_ALL=fr_FR.UTF-8 LANG=de_DE.UTF-8", "No games"),
        ("LANGUAGE=fr LANG=de_DE.UTF-8", "No games"),
        ("LANGUAGE=zh_TW:en LANG=zh_TW.UTF-8", "No games"),
        ("LANGUAGE= LC_ALL= LANG=de_DE", "Noch keine"),
        ("LANG=nonsense!", "No games"),
    ] {
        let printed = Ending::of(&mut home.shell(&format!("{variables} $0 -history"))).quiet();
        assert!(printed.to_lowercase().contains(&words.to_lowercase()), "{variables}: {printed}");
    }
}

#[test]
fn json_board_text_and_the_score_tables_are_the_same_in_every_language() {
    let home = Home::new();
    home.write("position", "square 3x2 1\n1..\n1..");
    home.write("game.xbomb.gz", std::fs::read(case("stored-v4/replay.xbomb.gz")).unwrap());
    home.write(".local/share/xbomb/scores.json", std::fs::read(case("stored-v4/scores.json")).unwrap());
    for line in [
        "-hiscore",
        "-hiscore -json",
        "-analyse position -hint -explain -json",
        "-review game.xbomb.gz -json",
        "-deal 2 -seed 1",
        "-puzzles 2 -seed 1 -json",
    ] {
        let english = home.run(line).quiet();
        for language in ["de", "es", "ru", "zh_CN"] {
            assert_eq!(Ending::of(home.xbomb(line).env("LANG", language)).quiet(), english, "{line} {language}");
        }
    }
}

#[test]
fn a_resource_chooses_another_language_for_the_window() {
    let screen = Xvfb::new();
    let home = Home::new();
    let picture = |line: &str, language| GameWindow::start(&screen, home.xbomb(line).env("LANG", language)).picture();
    let german = picture("-seed 1", "de_DE.UTF-8");
    assert!(german != picture("-seed 1", "en_US.UTF-8"));
    assert!(german == picture("-seed 1 -xrm language:de", "ru_RU.UTF-8"));
}

#[test]
fn chinese_finds_its_font_and_with_none_the_window_stays_in_english() {
    let screen = Xvfb::new();
    let home = Home::new();
    home.write("fonts.conf", "<fontconfig><dir>/nowhere</dir></fontconfig>");
    let start = |language: (&str, &str), has_own_fonts: bool| {
        let mut command = home.xbomb("-seed 1");
        command.envs([language]);
        if has_own_fonts {
            command.env("FONTCONFIG_FILE", home.path("fonts.conf"));
        }
        GameWindow::start(&screen, &mut command)
    };
    let bar_of = |picture: &crate::rig::Picture| picture.pixels[..30 * picture.width].to_vec();
    let english = start(("LANG", "en"), false).picture();
    let without_font = start(CHINESE, true).picture();
    assert!(bar_of(&without_font) == bar_of(&english), "the footer should say why");
    assert!(without_font != english, "the footer should say why");

    let chinese = start(CHINESE, false).picture();
    assert!(bar_of(&chinese) != bar_of(&english));
    // The next start does not ask again.
    assert!(bar_of(&start(CHINESE, true).picture()) != bar_of(&english));
}

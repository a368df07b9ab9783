use std::process::Command;

use crate::rig::{Ending, Home, XBOMB};

fn in_checkout(program: &str) -> Command {
    let mut command = Command::new(program);
    command.current_dir(env!("CARGO_MANIFEST_DIR")).env_remove("MAKEFLAGS").env_remove("MAKELEVEL");
    command
}

#[test]
fn the_manual_is_clean() {
    assert_eq!(Ending::of(in_checkout("mandoc").args(["-Tlint", "xbomb.1"])).quiet(), "");
}

#[test]
fn install_and_uninstall_honour_prefix_and_destdir() {
    let home = Home::new();
    let make = |target| {
        let places = [format!("DESTDIR={}", home.path("a stage").display()), format!("PROGRAM={XBOMB}")];
        Ending::of(in_checkout("make").args([target, "PREFIX=/opt/games"]).args(places)).quiet();
        let found = Ending::of(home.command("find").args(["./a stage", "-type", "f"])).quiet();
        let mut files: Vec<String> = found.lines().map(|file| file.replace("./a stage/opt/games/", "")).collect();
        files.sort();
        files
    };
    let expected = [
        "bin/xbomb",
        "share/applications/xbomb.desktop",
        "share/bash-completion/completions/xbomb",
        "share/doc/xbomb/FONT-LICENSE",
        "share/doc/xbomb/LICENSE",
        "share/doc/xbomb/examples/XBomb",
        "share/doc/xbomb/examples/contrast",
        "share/doc/xbomb/examples/dark",
        "share/doc/xbomb/examples/light",
        "share/fish/vendor_completions.d/xbomb.fish",
        "share/icons/hicolor/scalable/apps/xbomb.svg",
        "share/man/man1/xbomb.1",
        "share/metainfo/games.xbomb.xbomb.metainfo.xml",
        "share/mime/packages/xbomb.xml",
        "share/zsh/site-functions/_xbomb",
    ];
    let mut installed = make("install");
    assert!(installed.contains(&"share/doc/xbomb/playing.md".into()));
    installed.retain(|file| !file.ends_with(".md"));
    assert_eq!(installed, expected);
    assert_eq!(make("uninstall"), [""; 0]);
}

#[test]
fn bash_completes_options_and_their_values() {
    for (words, expected) in [("xbomb -hex", "-hexagon"), ("xbomb --theme d", "dark"), ("xbomb mode = ex", "expert")] {
        let script = format!(
            ". resources/completions/xbomb.bash; COMP_WORDS=({words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); \
             _xbomb; echo \"${{COMPREPLY[*]}}\""
        );
        assert_eq!(Ending::of(in_checkout("bash").args(["-c", &script])).quiet().trim(), expected);
    }
}

#[test]
fn a_file_manager_takes_each_ending_for_ours_even_where_another_type_has_it() {
    let home = Home::new();
    let entry = include_str!("../../resources/xbomb.desktop");
    home.write(".local/share/mime/packages/xbomb.xml", include_str!("../../resources/xbomb-mime.xml"));
    let video = r#"<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
        <mime-type type="video/x-msvideo"><glob pattern="*.avf"/></mime-type></mime-info>"#;
    home.write(".local/share/mime/packages/video.xml", video);
    assert!(
        home.command("update-mime-database").arg(home.path(".local/share/mime")).output().unwrap().status.success()
    );
    for ending in ["xbomb", "xbomb.gz", "avf", "AVF", "evf", "evfs", "rmv", "mvf", "rawvf", "mbf", "abf"] {
        let name = format!("game.{ending}");
        let packed = include_bytes!("../cases/stored-v4/replay.xbomb.gz");
        home.write(&name, if ending == "xbomb.gz" { &packed[..] } else { &[1, 0, 200] });
        let facts = Ending::of(home.command("gio").args(["info", "-a", "standard::content-type", &name])).quiet();
        let kind = facts.trim().rsplit(' ').next().unwrap();
        assert!(entry.contains(&format!("{kind};")), "{ending} is {kind}");
    }
}

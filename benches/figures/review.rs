//! Reviews, seeking, and a long history.

use std::fmt::Write;
use std::time::Instant;

use xkeysym::Keysym;

use crate::rig::{GameWindow, Home, LEFT};
use crate::watch::Watch;
use crate::{Samples, print_table};

const GAMES: usize = 51;
const LONG_HISTORY: u64 = 100_000;
const FIRST_ID: u64 = 1 << 40;
const WIDTH: usize = 30;

pub fn measure() {
    let watch = Watch::new("");
    print_table(&["square", "hexagon", "triangle"].map(|grid| {
        let home = Home::new();
        let mut samples = Samples::default();
        for layout in home.deals(&format!("-deal {GAMES} -{grid} -3 -seed 1")) {
            home.write("game.xbomb", replay(grid, layout.as_bytes()));
            let began = Instant::now();
            home.run("-review game.xbomb -json").quiet();
            samples.add("A whole review, ms", 1000.0 * began.elapsed().as_secs_f64());
        }
        seek(&watch, &home, &mut samples);
        with_history(&watch, grid, &mut samples);
        (format!("{grid}s"), samples)
    }));
}

/// A win that works outwards from the first click with no thought, and so has many guesses to judge.
pub fn replay(grid: &str, layout: &[u8]) -> String {
    let first = layout.iter().position(|&cell| cell == b'o').unwrap();
    let mut cells: Vec<usize> = (0..layout.len()).collect();
    cells.sort_by_key(|cell| {
        (cell % WIDTH).abs_diff(first % WIDTH).pow(2) + (cell / WIDTH).abs_diff(first / WIDTH).pow(2)
    });
    let mut events = String::new();
    for (turn, &cell) in cells.iter().enumerate() {
        for step in 0..5 {
            let _ =
                writeln!(events, "{} to {} {}", 200 * turn + 40 * step, cell % WIDTH * 64 + step, cell / WIDTH * 64);
        }
        let _ = writeln!(
            events,
            "{} {} {cell} mouse",
            200 * turn + 199,
            if layout[cell] == b'*' { "mark" } else { "open" }
        );
    }
    let digit = |four: &[u8]| format!("{:x}", (0..4).map(|bit| u8::from(four[bit] == b'*') << bit).sum::<u8>());
    let heading = serde_json::json!({
        "version": 3, "game": {"grid": grid, "width": WIDTH, "height": 16, "bombs": 99, "rules": "classic"},
        "layout": layout.chunks(4).map(digit).collect::<String>(), "first": first, "player": "", "date": 0,
        "events": events.lines().count(),
    });
    format!("{heading}\n{events}")
}

fn seek(watch: &Watch, home: &Home, samples: &mut Samples) {
    let screen = &watch.screen;
    // It plays until End stops it, so it is never quiet for long before that.
    let _game = watch.launch(&mut home.xbomb("game.xbomb"), &screen.name, 10);
    screen.point(300, 300);
    watch.time(100, || screen.press(&screen.keycodes(Keysym::End)));
    for jump in 1..=15 {
        watch.point(f64::from(jump * 7 % 16) / 16.0, 0.89);
        samples.add("A seek to paint, ms", watch.time(50, || screen.click(LEFT)).unwrap());
    }
}

fn with_history(watch: &Watch, grid: &str, samples: &mut Samples) {
    let screen = &watch.screen;
    let bare = Home::new();
    let home = Home::new();
    let line = |number: u64| {
        let result = if number.is_multiple_of(3) { "won - -" } else { "lost needless overlap" };
        let date = 1_700_000_000 + 300 * number;
        let time = 60_000 + number * 7919 % 90_000;
        format!(
            "{} {date} {grid} 30 16 99 classic {result} ranked {time} 170 170 12 20 120 150 50 40 0 marks 0 0 0 5000 0 0\n",
            FIRST_ID + number
        )
    };
    home.write(
        ".local/share/xbomb/history.txt",
        "xbomb history 1\n".to_owned() + &(1..=LONG_HISTORY).map(line).collect::<String>(),
    );
    for number in 1..=LONG_HISTORY {
        home.write(&format!(".local/share/xbomb/replays/{}.xbomb.gz", FIRST_ID + number), "");
    }
    let start = |home: &Home| watch.launch(&mut home.xbomb(&format!("-{grid} -3")), &screen.name, 100);
    for _ in 0..9 {
        samples.add("Entering a game and leaving with no history, ms", enter_and_leave(watch, &bare));
        samples.add("Entering a game and leaving with 100,000, ms", enter_and_leave(watch, &home));
        samples.add("First screen with no history, ms", start(&bare).1);
        let (_game, milliseconds) = start(&home);
        samples.add("First screen with 100,000 games, ms", milliseconds);
        watch.point(0.5, 0.01);
        let key = screen.keycodes(Keysym::t);
        samples.add("Statistics on 100,000 games, ms", watch.time(300, || screen.press(&key)).unwrap());
    }
}

/// From the click that wins to the end of the program.
fn enter_and_leave(watch: &Watch, home: &Home) -> f64 {
    let game = GameWindow::start(&watch.screen, &mut home.xbomb("width=2 height=2 mines=3"));
    let began = Instant::now();
    game.type_text(" q");
    game.process.ending().quiet();
    1000.0 * began.elapsed().as_secs_f64()
}

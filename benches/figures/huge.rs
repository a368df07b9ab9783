//! How time and memory grow with the board.

use std::time::Instant;

use rustix::process::Signal;
use xkeysym::Keysym;

use crate::rig::{Home, LEFT, RIGHT};
use crate::watch::Watch;
use crate::{Samples, print_table};

const RUNS: usize = 5;
const QUIET: u64 = 250;

pub fn measure() {
    let watch = Watch::new("");
    let games = [("square", 100), ("square", 316), ("square", 1000), ("hexagon", 1000), ("triangle", 1000)];
    print_table(&games.map(|(grid, side)| {
        let mut samples = Samples::default();
        for _ in 0..RUNS {
            play(&watch, &format!("-{grid} width={side} height={side} mines=1 -seed 1"), &mut samples);
        }
        (format!("{grid}s {side}x{side}"), samples)
    }));
}

fn play(watch: &Watch, line: &str, samples: &mut Samples) {
    let home = Home::new();
    let screen = &watch.screen;
    // A fade would count as part of the painting before it.
    let mut command = home.xbomb(&format!("{line} -xrm grid.hover:off"));
    let (mut process, start) = watch.launch(&mut command, &screen.name, QUIET);
    samples.add("First screen, ms", start);
    // A wrong mark keeps the cascade from winning, so that there is a game to save.
    watch.point(0.3, 0.3);
    watch.time(QUIET, || screen.click(RIGHT));
    watch.point(0.5, 0.5);
    samples.add("Whole-board cascade to paint, ms", watch.time(QUIET, || screen.click(LEFT)).unwrap());
    samples.add("One step of panning, ms", watch.time(50, || screen.click(5)).unwrap());
    let fit = screen.keycodes(Keysym::_0);
    samples.add("Fitting it all in the window, ms", watch.time(100, || screen.press(&fit)).unwrap());
    samples.add("Peak resident memory, KiB", process.figure("VmHWM") as f64);

    let began = Instant::now();
    process.signal(Signal::TERM);
    let status = process.0.wait().unwrap();
    samples.add("Save and exit, ms", began.elapsed().as_secs_f64() * 1000.0);
    assert!(home.path(&Home::saved_game(1)).exists(), "{line}: {status}");
    samples.add("Resume to first screen, ms", watch.launch(&mut home.xbomb(""), &screen.name, QUIET).1);
}

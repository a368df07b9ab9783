//! Start-up, clicks, memory and traffic, beside other minesweepers.

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use crate::link::SlowLink;
use crate::rig::{Ending, Home, LEFT, Process, RIGHT, XBOMB};
use crate::watch::Watch;
use crate::{Samples, peer, print_table};

const RUNS: usize = 9;

/// The one entrant that finds the cache of its earlier starts.
const CHINESE_AGAIN: &str = "xbomb, Chinese again";

struct Entrant {
    name: &'static str,
    program: PathBuf,
    options: &'static str,
}

impl Entrant {
    fn command(&self, home: &Home) -> Command {
        let mut command = home.command(&self.program);
        command.args(self.options.split(' ')).env_remove("XFILESEARCHPATH");
        if self.name == CHINESE_AGAIN {
            command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
        }
        // With no desktop around it, GTK would wait for these services.
        command
            .env("NO_AT_BRIDGE", "1")
            .env("GSETTINGS_BACKEND", "memory")
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        command
    }
}

pub fn measure() {
    let [original, sgt, gnome] = ["xbomb", "sgt-mines", "gnome-mines"].map(peer);
    // Our own package installs to the same place. With no display, only ours answers this.
    let original = original.filter(|path| Ending::of(Home::new().command(path).arg("-version")).status != Some(0));
    let entrants = [
        ("xbomb, squares", Some(XBOMB.into()), "-square -3"),
        ("2.2b, squares", original.clone(), "-square -3"),
        ("xbomb, hexagons", Some(XBOMB.into()), "-hexagon -3"),
        ("2.2b, hexagons", original, "-hexagon -3"),
        ("xbomb, Chinese", Some(XBOMB.into()), "-square -3 -xrm *language:zh"),
        (CHINESE_AGAIN, Some(XBOMB.into()), "-square -3 -xrm *language:zh"),
        ("sgt-mines", sgt, "30x16n99"),
        ("gnome-mines", gnome, "--big"),
    ];
    let entrants: Vec<Entrant> = entrants
        .into_iter()
        .filter_map(|(name, program, options)| Some(Entrant { name, program: program?, options }))
        .collect();
    let mut columns: Vec<_> = entrants.iter().map(|entrant| (entrant.name.to_owned(), Samples::default())).collect();
    let watch = Watch::new("");
    for run in 0..RUNS {
        for (entrant, (_, samples)) in entrants.iter().zip(&mut columns) {
            locally(&watch, entrant, samples, run == 0);
        }
    }
    for (entrant, (_, samples)) in entrants.iter().zip(&mut columns) {
        over_a_link(&Watch::new("-extension MIT-SHM"), entrant, samples);
    }
    print_table(&columns);
}

/// Makes the first move, and then finds a cell that a right click changes.
fn find_covered_cell(watch: &Watch, quiet: u64) {
    watch.point(0.12, 0.25);
    watch.time(quiet, || watch.screen.click(LEFT));
    let is_covered = |across| {
        watch.point(across, 0.7);
        watch.time(quiet, || watch.screen.click(RIGHT)).is_some()
    };
    assert!([0.7, 0.62, 0.54, 0.46, 0.38].into_iter().any(is_covered), "right clicks painted nothing");
}

/// Of the main thread, with its system calls.
fn busy_milliseconds(process: &Process) -> f64 {
    let figures = std::fs::read_to_string(format!("/proc/{}/schedstat", process.0.id())).unwrap();
    figures.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e6
}

fn locally(watch: &Watch, entrant: &Entrant, samples: &mut Samples, with_idling: bool) {
    let home = Home::new();
    let (process, start) = watch.launch(&mut entrant.command(&home), &watch.screen.name, 400);
    samples.add("First screen, ms", start);
    if with_idling {
        let before = process.wakeups();
        std::thread::sleep(Duration::from_secs(2));
        samples.add("Wake-ups in 2 idle seconds", (process.wakeups() - before) as f64);
    }
    find_covered_cell(watch, 150);
    for _ in 0..12 {
        let before = busy_milliseconds(&process);
        if let Some(click) = watch.time(30, || watch.screen.click(RIGHT)) {
            samples.add("Right click to paint, ms", click);
        }
        samples.add("Processor time for it, ms", busy_milliseconds(&process) - before);
    }
    samples.add("Resident memory, KiB", process.figure("VmRSS") as f64);
    samples.add("Of which its own, KiB", process.figure("RssAnon") as f64);
}

fn over_a_link(watch: &Watch, entrant: &Entrant, samples: &mut Samples) {
    let home = Home::new();
    let link = SlowLink::to(&watch.screen);
    let (_process, start) = watch.launch(&mut entrant.command(&home), &link.display, 800);
    samples.add("First screen over a 40 ms link, ms", start);
    samples.add("Bytes sent until the first screen", link.take_sent());
    find_covered_cell(watch, 300);
    for _ in 0..7 {
        link.take_sent();
        watch.time(150, || watch.screen.click(RIGHT));
        samples.add("Bytes sent for a right click", link.take_sent());
    }
}

//! The solver's speed, and how well it plays.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::Value;
use xbomb_engine::game::Position;
use xbomb_engine::solver::{Budget, known_chances};

use crate::rig::{Ending, Home};
use crate::{Samples, peer, print_table};

const POSITIONS: usize = 500;
const REPEATS: usize = 40;
const WIDTH: usize = 30;
const GAMES: [&str; 9] = [
    "-square -1",
    "-square -2",
    "-square -3",
    "-hexagon -1",
    "-hexagon -2",
    "-hexagon -3",
    "-triangle -1",
    "-triangle -2",
    "-triangle -3",
];

/// The processor time that `command` takes.
fn milliseconds(command: &mut Command) -> f64 {
    let of_children = || {
        let stat = std::fs::read_to_string("/proc/self/stat").unwrap();
        let ticks = stat.rsplit(')').next().unwrap().split_whitespace().skip(13).take(2);
        // Linux reports these in hundredths of a second.
        ticks.map(|ticks| 10.0 * ticks.parse::<f64>().unwrap()).sum::<f64>()
    };
    let before = of_children();
    Ending::of(command.stdout(Stdio::null())).quiet();
    of_children() - before
}

/// The milliseconds of one call of the engine.
fn odds_alone(texts: &[String]) -> f64 {
    let positions: Vec<_> = texts.iter().map(|text| text.parse::<Position>().unwrap()).collect();
    let began = Instant::now();
    for _ in 0..REPEATS {
        for position in &positions {
            std::hint::black_box(known_chances(position, &mut Budget::for_analysis()).unwrap());
        }
    }
    1000.0 * began.elapsed().as_secs_f64() / (REPEATS * positions.len()) as f64
}

pub fn speed() {
    let home = Home::new();
    let sgt = peer("sgt-mines");
    let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join("positions.txt");
    let positions = positions(&home);
    std::fs::write(&kept, positions.concat()).unwrap();
    home.write("positions", positions.concat().repeat(REPEATS));
    println!("The positions are in {}.\n\n| CPU time, ms | xbomb | sgt-mines |\n| --- | ---: | ---: |", kept.display());
    let each = |line: &str, count: usize| milliseconds(&mut home.xbomb(line)) / count as f64;
    println!("| Odds of a Difficult position | {:.3} | |", odds_alone(&positions));
    println!("| The same, read and printed | {:.3} | |", each("-analyse positions -json", POSITIONS * REPEATS));
    println!("| The same, with a hint too | {:.3} | |", each("-analyse positions -json -hint", POSITIONS * REPEATS));
    for (width, height, bombs, count, peer_count) in
        [(30, 16, 99, 5000, 500), (30, 16, 170, 3000, 60), (200, 200, 8000, 200, 0)]
    {
        let ours = each(&format!("-deal {count} -noguess -seed 1 width={width} height={height} mines={bombs}"), count);
        let peer = if peer_count > 0 { sgt.as_ref() } else { None };
        let theirs = peer.map(|sgt| {
            let arguments = ["--generate".into(), peer_count.to_string(), format!("{width}x{height}n{bombs}")];
            format!("{:.1}", milliseconds(home.command(sgt).args(arguments)) / f64::from(peer_count))
        });
        println!("| No-guess board, {width}x{height} with {bombs} | {ours:.2} | {} |", theirs.unwrap_or_default());
    }
}

/// The time that `-explain` or `-hint` adds for each position, and that of one `-deal -logic` for each seed.
pub fn teaching() {
    let home = Home::new();
    let timed = |line: &str| {
        let start = Instant::now();
        home.run(line).quiet();
        1000.0 * start.elapsed().as_secs_f64()
    };
    let positions = positions(&home);
    let report = |what: &str, option: &str, positions: Vec<String>| {
        let added = |position: &String| {
            home.write("position", position);
            timed(&format!("-analyse position -json {option}")) - timed("-analyse position -json")
        };
        let mut times: Vec<f64> = positions.iter().map(added).collect();
        times.sort_by(f64::total_cmp);
        let [median, slow, slowest] = [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100]);
        println!(
            "{what}, of {}: median {median:.2} ms, 99th percentile {slow:.2} ms, slowest {slowest:.2} ms.\n",
            times.len()
        );
    };
    report("An explanation", "-explain", positions);
    report("A guess", "-hint", guesses(&home));
    let column = |grade| {
        let mut samples = Samples::default();
        for (game, seed) in GAMES.into_iter().flat_map(|game| (0..21).map(move |seed| (game, seed))) {
            samples.add(game, timed(&format!("-deal 1 {game} -logic {grade} -seed {seed}")));
        }
        (format!("{grade}, ms"), samples)
    };
    print_table(&["simple", "pairs", "deep"].map(column));
}

/// Difficult games, each played by logic for its own number of rounds or until it is stuck.
fn positions(home: &Home) -> Vec<String> {
    let mut games = TypedGame::deal(home);
    for round in 0..40 {
        let answers = TypedGame::analyse(&games, home, "");
        for (index, (game, answer)) in games.iter_mut().zip(&answers).enumerate() {
            if round < 8 + index % 32 {
                game.open_safe_cells(answer);
            }
        }
    }
    games.iter().map(TypedGame::text).collect()
}

/// Every position in which following the hints comes to a guess.
fn guesses(home: &Home) -> Vec<String> {
    let mut games = TypedGame::deal(home);
    let mut guesses = Vec::new();
    while !games.is_empty() {
        let mut answers = TypedGame::analyse(&games, home, "-hint").into_iter();
        games.retain_mut(|game| {
            let answer = answers.next().unwrap();
            let Ok([x, y]) = serde_json::from_value::<[usize; 2]>(answer["hint"]["cell"].clone()) else { return false };
            if answer["hint"]["kind"] == "guess" {
                guesses.push(game.text());
            }
            game.open_safe_cells(&answer);
            game.open(y * WIDTH + x)
        });
    }
    guesses
}

struct TypedGame {
    layout: Vec<u8>,
    seen: Vec<u8>,
}

impl TypedGame {
    fn deal(home: &Home) -> Vec<Self> {
        let begun = |layout: String| Self {
            seen: layout.bytes().map(|cell| if cell == b'o' { b'0' } else { b'.' }).collect(),
            layout: layout.into(),
        };
        home.deals(&format!("-deal {POSITIONS} -3 -seed 1")).into_iter().map(begun).collect()
    }

    fn analyse(games: &[Self], home: &Home, options: &str) -> Vec<Value> {
        home.write("positions", games.iter().map(Self::text).collect::<String>());
        home.run(&format!("-analyse positions -json {options}")).json()
    }

    fn text(&self) -> String {
        format!(
            "square 30x16 99\n{}\n",
            String::from_utf8(self.seen.chunks(WIDTH).collect::<Vec<_>>().join(&b'\n')).unwrap()
        )
    }

    /// Returns whether the cell was safe.
    fn open(&mut self, cell: usize) -> bool {
        let is_near =
            |other: &usize| (other % WIDTH).abs_diff(cell % WIDTH).max((other / WIDTH).abs_diff(cell / WIDTH)) == 1;
        self.seen[cell] =
            b'0' + (0..self.layout.len()).filter(is_near).filter(|&other| self.layout[other] == b'*').count() as u8;
        self.layout[cell] != b'*'
    }

    fn open_safe_cells(&mut self, answer: &Value) {
        for cell in (0..self.seen.len()).filter(|&cell| answer["p"][cell] == 0.0) {
            self.open(cell);
        }
    }
}

pub fn win_rates() {
    for game in GAMES {
        print!("{}", Home::new().run(&format!("-autoplay 100000 {game} -first 3,3 -seed 1225")).quiet());
    }
}

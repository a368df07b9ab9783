//! Prints the figures of `docs/performance.md` and `docs/solver.md`. Arguments choose among the
//! parts, as in `cargo bench --bench figures -- window huge`.

#[path = "../../tests/rig/mod.rs"]
mod rig;

mod coach;
mod fair;
mod huge;
mod link;
mod review;
mod screenshot;
mod solver;
mod watch;
mod window;

use std::path::PathBuf;

fn main() {
    if !rig::is_run_by_cargo_bench() {
        return;
    }
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let parts: [(&str, fn()); 9] = [
        ("window", window::measure),
        ("huge", huge::measure),
        ("solver", solver::speed),
        ("teaching", solver::teaching),
        ("review", review::measure),
        ("coach", coach::measure),
        ("fair", fair::measure),
        ("screenshot", screenshot::measure),
        ("wins", solver::win_rates),
    ];
    for (name, measure) in parts {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n## {name}\n");
            measure();
        }
    }
}

/// Another game, where Debian installs it.
fn peer(name: &str) -> Option<PathBuf> {
    let path = PathBuf::from("/usr/games").join(name);
    if !path.exists() {
        println!("{} is not installed, and is left out.", path.display());
    }
    path.exists().then_some(path)
}

/// Samples of named figures, in the order in which they were first taken.
#[derive(Default)]
struct Samples(Vec<(&'static str, Vec<f64>)>);

impl Samples {
    fn add(&mut self, name: &'static str, value: f64) {
        match self.0.iter_mut().find(|(own, _)| *own == name) {
            Some((_, values)) => values.push(value),
            None => self.0.push((name, vec![value])),
        }
    }

    fn median(&self, name: &str) -> String {
        let Some((_, values)) = self.0.iter().find(|(own, _)| *own == name) else { return "-".into() };
        let mut values = values.clone();
        values.sort_by(f64::total_cmp);
        let median = values[values.len() / 2];
        let decimals = if median.fract() == 0.0 || median >= 100.0 { 0 } else { 1 + usize::from(median < 10.0) };
        format!("{median:.decimals$}")
    }
}

/// One column of medians for each heading, as a Markdown table.
fn print_table(columns: &[(String, Samples)]) {
    let row = |first: &str, cell: &dyn Fn(&(String, Samples)) -> String| {
        println!("| {first} | {} |", columns.iter().map(cell).collect::<Vec<_>>().join(" | "));
    };
    row("", &|(heading, _)| heading.clone());
    row("---", &|_| "---:".into());
    for (name, _) in &columns[0].1.0 {
        row(name, &|(_, samples)| samples.median(name));
    }
}

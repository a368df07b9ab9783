//! The history as text that can be added to: a heading, and then a line of words for each game. JSON
//! would take several times as long to read.

use crate::coach::{Ledger, LedgerEntry, Outcome, PastGame, Summary};
use crate::explain::Pattern;
use crate::formats::ReplayFault;
use crate::game::{Level, Setup};
use crate::recording::{Clicks, LONGEST_GAME_MS};
use crate::review::{Figures, Judgement};

/// The first line of the file.
pub const HEADING: &str = "xbomb history 3\n";
const HEADING_START: &str = "xbomb history ";
const VERSION: u64 = 3;
/// In the order of `Pattern::ALL`.
const PATTERNS: [&str; 6] = ["all-found", "no-room", "inside", "overlap", "counting", "what-if"];
const NOTHING: &str = "-";

/// Whether any of these lines is the heading. That of a newer version is an error.
pub fn has_heading(lines: &[u8]) -> Result<bool, ReplayFault> {
    for line in lines.split(|&byte| byte == b'\n') {
        let line = str::from_utf8(line).unwrap_or_default().trim_start_matches('\u{feff}').trim();
        match line.strip_prefix(HEADING_START).and_then(|version| version.trim().parse().ok()) {
            Some(..=VERSION) => return Ok(true),
            Some(newer) => return Err(ReplayFault::UnknownVersion(newer)),
            None => {}
        }
    }
    Ok(false)
}

/// With its line end.
pub fn write_line(game: &PastGame) -> String {
    let Summary { setup, outcome, is_ranked, figures, .. } = game.summary;
    let Figures { milliseconds, bbbv, solved_bbbv, openings, islands, zini, clicks, used_marks } = figures;
    let (cause, pattern) = match outcome {
        Outcome::Lost(cause, pattern) => (cause.word(), pattern.map_or(NOTHING, |pattern| PATTERNS[pattern as usize])),
        Outcome::Won | Outcome::Abandoned => (NOTHING, NOTHING),
    };
    let numbers = |all: &[u32]| all.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
    format!(
        "{} {} {} {} {} {} {cause} {pattern} {} {milliseconds} {} {}{}\n",
        game.number,
        game.date,
        setup.grid.word(),
        numbers(&[setup.level.width(), setup.level.height(), setup.level.bombs()]),
        setup.rules,
        outcome.word(),
        if is_ranked { "ranked" } else { "assisted" },
        numbers(&[bbbv, solved_bbbv, openings, islands, zini, clicks.left, clicks.right, clicks.chord, clicks.unknown]),
        if used_marks { "marks" } else { NOTHING },
        tags_of(&game.summary)
    )
}

fn tags_of(summary: &Summary) -> String {
    let mut tags = String::new();
    if let Some(thousandths) = summary.risk_taken {
        tags.push_str(&format!(" risk={thousandths}"));
    }
    for (tag, holds) in
        [(" paused", summary.was_paused), (" scatter", summary.is_lost_scatter), (" imported", summary.is_imported)]
    {
        if holds {
            tags.push_str(tag);
        }
    }
    if let Some(ledger) = &summary.ledger {
        tags.push_str(&format!(" ledger={}", write_ledger(ledger)));
    }
    tags
}

fn write_ledger(ledger: &Ledger) -> String {
    let mut fields = vec![ledger.stalled.to_string(), u8::from(ledger.is_gambled_away).to_string()];
    for &LedgerEntry { count, milliseconds, longest, clock } in ledger.lines.iter().chain(&ledger.shapes) {
        let is_empty = count == 0 && milliseconds == 0 && longest == 0 && clock == 0;
        fields.push(if is_empty { String::new() } else { format!("{count}:{milliseconds}:{longest}:{clock}") });
    }
    fields.join(",")
}

fn read_ledger(text: &str) -> Option<Ledger> {
    let time = |digits: &str| digits.parse().ok().filter(|&time| time <= LONGEST_GAME_MS);
    let mut fields = text.split(',');
    let mut ledger =
        Ledger { stalled: time(fields.next()?)?, is_gambled_away: fields.next()? == "1", ..Ledger::default() };
    for entry in ledger.lines.iter_mut().chain(&mut ledger.shapes) {
        let field = fields.next()?;
        if !field.is_empty() {
            let mut numbers = field.split(':');
            *entry = LedgerEntry {
                count: numbers.next()?.parse().ok()?,
                milliseconds: time(numbers.next()?)?,
                longest: time(numbers.next()?)?,
                clock: time(numbers.next()?)?,
            };
        }
    }
    Some(ledger)
}

struct LineWords<'a>(std::str::SplitAsciiWhitespace<'a>);

impl LineWords<'_> {
    fn value<T: std::str::FromStr>(&mut self) -> Option<T> {
        self.0.next()?.parse().ok()
    }

    fn either(&mut self, yes: &str, no: &str) -> Option<bool> {
        self.0.next().filter(|&word| word == yes || word == no).map(|word| word == yes)
    }

    fn outcome(&mut self) -> Option<Outcome> {
        match (self.0.next()?, self.0.next()?, self.0.next()?) {
            ("won", NOTHING, NOTHING) => Some(Outcome::Won),
            ("abandoned", NOTHING, NOTHING) => Some(Outcome::Abandoned),
            ("lost", cause, pattern) => {
                let cause = Judgement::OF_LOSSES.into_iter().find(|own| own.word() == cause)?;
                Some(Outcome::Lost(
                    cause,
                    PATTERNS.iter().position(|&own| own == pattern).map(|index| Pattern::ALL[index]),
                ))
            }
            _ => None,
        }
    }
}

/// None for a line that is damaged.
pub fn read_line(line: &[u8]) -> Option<PastGame> {
    let mut words = LineWords(str::from_utf8(line).ok()?.split_ascii_whitespace());
    let number = words.value()?;
    let date = words.value()?;
    let setup = Setup {
        grid: words.value()?,
        level: Level::new(words.value()?, words.value()?, words.value()?).ok()?,
        rules: words.value()?,
    };
    let outcome = words.outcome()?;
    let is_ranked = words.either("ranked", "assisted")?;
    let figures = Figures {
        milliseconds: words.value().filter(|&time| time <= LONGEST_GAME_MS)?,
        bbbv: words.value()?,
        solved_bbbv: words.value()?,
        openings: words.value()?,
        islands: words.value()?,
        zini: words.value()?,
        clicks: Clicks { left: words.value()?, right: words.value()?, chord: words.value()?, unknown: words.value()? },
        used_marks: words.either("marks", NOTHING)?,
    };

    let mut summary = Summary {
        setup,
        outcome,
        is_ranked,
        figures,
        ledger: None,
        risk_taken: None,
        was_paused: false,
        is_lost_scatter: false,
        is_imported: false,
    };
    for tag in words.0 {
        match tag {
            "paused" => summary.was_paused = true,
            "scatter" => summary.is_lost_scatter = true,
            "imported" => summary.is_imported = true,
            _ => match tag.split_once('=') {
                Some(("risk", risk)) => summary.risk_taken = Some(risk.parse().ok()?),
                Some(("ledger", ledger)) => summary.ledger = read_ledger(ledger),
                // Before version 3, six figures of stalls came first. A ledger tells more.
                None if tag.parse::<u32>().is_ok() => {}
                _ => return None,
            },
        }
    }
    Some(PastGame { number, date, summary })
}

//! Minesweeper on hexagons, squares and triangles: the rules, exact odds, proofs that a person can
//! follow, deals that need no guess, and the replays of the competitive players' programs.
//!
//! The engine returns facts. It has no words beyond those of its errors, and opens no file, thread or
//! window. Work is bounded by a [`Budget`](solver::Budget) of steps, so every machine gives the same answer.
//!
//! All that is public keeps working until the major version changes. The feature `replays`, which is on by default,
//! adds recordings, their files, the fewest clicks and verdicts. The feature `serde` is for grids, levels and rules.
//!
//! # Odds and a hint
//!
//! A position is what the player sees: `.` is covered, `F` is a mark, and a digit is open.
//!
//! ```
//! use xbomb_engine::explain::{HintKind, hint};
//! use xbomb_engine::game::Position;
//! use xbomb_engine::grid::Cell;
//! use xbomb_engine::solver::{Budget, Odds};
//!
//! let position = "square 3x2 2\n...\n121".parse::<Position>()?;
//!
//! // Cells are numbered row by row.
//! let odds = Odds::of(&position, &mut Budget::for_analysis())?;
//! assert_eq!(odds.at(Cell(0)), Some(1.0));
//! assert_eq!(odds.at(Cell(1)), Some(0.0));
//!
//! let looking_at = Cell(0);
//! let next = hint(&position, looking_at, &mut Budget::for_analysis())?.ok_or("only bombs are left")?;
//! assert_eq!(next.kind, HintKind::Safe);
//! assert_eq!(next.cell, Cell(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The steps of a proof
//!
//! ```
//! use xbomb_engine::explain::{Chain, Goal, Pattern};
//! use xbomb_engine::game::Position;
//! use xbomb_engine::grid::Cell;
//! use xbomb_engine::solver::Budget;
//!
//! let position = "square 5x3 4\n.....\n.....\n11...".parse::<Position>()?;
//! let chain = Chain::to(Goal::Decide(Cell(7)), &position, &mut Budget::for_analysis())?;
//! for step in &chain.steps {
//!     assert_eq!(step.pattern(), Pattern::Inside);
//!     for (cell, is_bomb) in step.findings() {
//!         println!("{:?} is a bomb: {is_bomb}", position.board().place(cell));
//!     }
//! }
//! assert_eq!(chain.steps.len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # A deal that needs no guess
//!
//! ```
//! use xbomb_engine::deal::{self, Seed};
//! use xbomb_engine::game::{Level, Rules, Setup};
//! use xbomb_engine::grid::Grid;
//!
//! let setup = Setup { grid: Grid::Hexagon, level: Level::new(30, 16, 99)?, rules: Rules::NoGuess };
//! let first = setup.board().centre();
//! let layout = deal::by_rules(setup, first, Seed::new(7), &mut deal::no_guess_budget()).ok_or("too dense")?;
//! assert_eq!(layout.bombs(), 99);
//! assert!(!layout.is_bomb(first));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # A bot that plays a game
//!
//! ```
//! use xbomb_engine::deal::{self, Seed};
//! use xbomb_engine::explain::hint;
//! use xbomb_engine::game::{Game, Level, Move, Rules, Setup, Stage};
//! use xbomb_engine::grid::Grid;
//! use xbomb_engine::solver::Budget;
//!
//! let setup = Setup { grid: Grid::Triangle, level: Level::new(8, 8, 10)?, rules: Rules::NoGuess };
//! let mut cell = setup.board().centre();
//! let layout = deal::by_rules(setup, cell, Seed::new(1), &mut deal::no_guess_budget()).ok_or("too dense")?;
//!
//! let mut game = Game::new(layout);
//! game.play(Move::Open(cell));
//! while !game.is_over() {
//!     cell = hint(game.position(), cell, &mut Budget::for_analysis())?.ok_or("only bombs are left")?.cell;
//!     game.play(Move::Open(cell));
//! }
//! assert_eq!(game.stage(), Stage::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # A replay's figures
//!
//! ```
//! use xbomb_engine::formats::replay::ReplayFormat;
//! use xbomb_engine::game::Stage;
//! use xbomb_engine::review::Performance;
//!
//! let file = "Width: 3\nHeight: 2\nMines: 1\nBoard:\n00*\n000\nEvents:\n\
//!             0.00 lc 1 1 (8 8)\n0.00 lr 1 1 (8 8)\n1.90 lc 3 2 (40 24)\n2.00 lr 3 2 (40 24)\n";
//! let format = ReplayFormat::of("game.rawvf").ok_or("not a replay")?;
//! let recording = format.read(file.as_bytes())?;
//!
//! let performance = Performance::of(&recording);
//! assert_eq!(performance.end.game().stage(), Stage::Won);
//! assert_eq!(performance.figures.bbbv, 2);
//! assert_eq!(performance.figures.speed(), Some(1.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(missing_docs, unnameable_types, rustdoc::broken_intra_doc_links, rustdoc::private_intra_doc_links)]

// A module uses only those above it.
pub mod grid;

pub mod game;

pub mod solver;

pub mod explain;

pub mod deal;

#[cfg(feature = "replays")]
pub mod recording;

#[cfg(feature = "replays")]
pub mod clicks;

#[cfg(feature = "replays")]
pub mod review;

pub mod formats;

#[cfg(test)]
mod samples;

//! The command line, checked as a whole.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use xbomb_screenshot::Screenshot;

use super::given::{Count, Given, Purpose};
use super::inputs::{self, LAST_GAME};
use super::parser::{bad_value, typed_values};
use super::spelling;
use crate::deal::Seed;
use crate::doorway::Offering;
use crate::formats::board_text::{Assumptions, Diagram, TypedBoard, Zero};
use crate::game::{Grade, Layout, Level, LevelError, Preset, Setup};
use crate::grid::{Board, Cell, Grid};
use crate::settings::{CommandLine, table};

/// A command that needs no display.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Batch {
    Help,
    Version,
    Hiscore,
    Import(Vec<PathBuf>),
    Analyse(PathBuf),
    Deal(u64),
    Autoplay(u64),
    Puzzles(u64),
    Review(Vec<PathBuf>),
    Convert { from: PathBuf, to: PathBuf },
    History,
    Coach,
}

#[derive(Clone, Debug)]
pub struct Arguments {
    pub batch: Option<Batch>,
    pub prints_resources: bool,
    /// The grid, if one was given or implied.
    pub grid: Option<Grid>,
    pub setup: Setup,
    /// Whether a grid, level, size, mode, seed or board was given.
    pub names_game: bool,
    pub names_level: bool,
    pub seed: Option<Seed>,
    pub layout: Option<Arc<Layout>>,
    /// A position.
    pub study: Option<TypedBoard>,
    pub screenshot: Option<Screenshot>,
    pub replay: Option<PathBuf>,
    /// For boards that are typed without a header.
    pub assumptions: Assumptions,
    pub cheat: bool,
    pub learn: bool,
    pub train: bool,
    pub rating: Option<u32>,
    pub first: Cell,
    pub json: bool,
    pub hint: bool,
    pub explain: bool,
    pub clicks: bool,
    /// Only as the command line gives them.
    pub players: Vec<String>,
    pub display: Option<String>,
    pub name: Option<String>,
    pub resources: Vec<CommandLine>,
}

/// The last of each kind of option.
#[derive(Default)]
struct Choices {
    purposes: BTreeSet<Purpose>,
    files: Vec<PathBuf>,
    output: Option<PathBuf>,
    zero: Option<Zero>,
    games: u64,
    grid: Option<Grid>,
    mode: Option<Preset>,
    width: Option<Count>,
    height: Option<Count>,
    bombs: Option<Count>,
    no_guess: bool,
    is_fair: bool,
    has_safe_start: bool,
    train: bool,
    rating: Option<u32>,
    clicks: bool,
    players: Vec<String>,
    grade: Option<Grade>,
    seed: Option<Seed>,
    cheat: bool,
    learn: bool,
    first: Option<(i32, i32)>,
    hint: bool,
    explain: bool,
    json: bool,
    display: Option<String>,
    instance: Option<String>,
    /// In the order given, which settles ties between equal patterns.
    resources: Vec<CommandLine>,
}

impl Choices {
    fn take(&mut self, option: &'static str, given: Given) {
        match given {
            Given::Grid(grid) => self.grid = Some(grid),
            Given::Mode(mode) => self.mode = Some(mode),
            Given::Width(width) => self.width = Some(width),
            Given::Height(height) => self.height = Some(height),
            Given::Bombs(bombs) => self.bombs = Some(bombs),
            Given::NoGuess(on) => {
                self.no_guess = on;
                if !on {
                    self.grade = None;
                }
                self.take(option, Given::Resource(table::LOGIC, self.grade.map_or("any", Grade::word).into()));
                self.take(option, Given::Resource(table::NOGUESS, on.to_string()));
                // Either way another deal is asked for, which a remembered fair one must not override.
                self.take(option, Given::Fair(false));
            }
            Given::Fair(on) => {
                if on {
                    self.take(option, Given::NoGuess(false));
                }
                self.is_fair = on;
                self.take(option, Given::Resource(table::FAIR, on.to_string()));
            }
            Given::Opening(on) => {
                self.has_safe_start = !on;
                self.take(option, Given::Resource(table::OPENING, on.to_string()));
                // A remembered no-guess deal would bring the opening back.
                if !on && !self.no_guess {
                    self.take(option, Given::NoGuess(false));
                }
            }
            Given::Clicks(on) => self.clicks = on,
            Given::Logic(grade) => {
                self.grade = grade;
                self.take(option, Given::NoGuess(true));
            }
            Given::Seed(seed) => self.seed = Some(seed),
            Given::Cheat(on) => self.cheat = on,
            Given::Learn(on) => self.learn = on,
            Given::Train(on) => self.train = on,
            Given::Rating(rating) => self.rating = Some(rating),
            Given::Display(display) => self.display = Some(display),
            Given::Instance(instance) => self.instance = Some(instance),
            Given::Resource(word @ (resource, _), value) => {
                if word == table::PLAYER {
                    self.players.push(value.clone());
                }
                self.resources.push(CommandLine::Option { option, resource, value })
            }
            Given::Xrm(line) => self.resources.push(CommandLine::Xrm(line)),
            Given::Asks(purpose, true) => {
                self.purposes.insert(purpose);
            }
            Given::Asks(purpose, false) => {
                self.purposes.remove(&purpose);
            }
            Given::File(purpose, file) => {
                self.purposes.insert(purpose);
                self.files.push(file);
            }
            Given::Games(purpose, games) => {
                self.purposes.insert(purpose);
                self.games = games;
            }
            Given::Output(file) => self.output = Some(file),
            Given::Zero(zero) => self.zero = Some(zero),
            Given::First(x, y) => self.first = Some((x, y)),
            Given::Hint(on) => self.hint = on,
            Given::Explain(on) => self.explain = on,
            Given::Json(on) => self.json = on,
            Given::Ignored => {}
        }
    }

    fn purpose(&self) -> Result<Option<Purpose>, String> {
        use Purpose::{
            Analyse, Autoplay, Board, Coach, Convert, Deal, Help, Hiscore, History, Puzzles, Review, Version,
        };
        let mut purposes = self.purposes.iter().copied();
        let purpose = match (purposes.next(), purposes.next()) {
            (first @ Some(Help | Version), _) => return Ok(first),
            (Some(one), Some(other)) => {
                return Err(format!("{} and {} cannot be used together", one.option(), other.option()));
            }
            (only, _) => only,
        };
        for (option, is_given, partners) in [
            ("-json", self.json, &[Hiscore, Analyse, Deal, Autoplay, Puzzles, Review, History, Coach][..]),
            ("-rating", self.rating.is_some(), &[Puzzles]),
            ("-output", self.output.is_some(), &[Convert]),
            ("-zero", self.zero.is_some(), &[Analyse, Board]),
            ("-hint", self.hint, &[Analyse]),
            ("-clicks", self.clicks, &[Analyse, Review]),
            ("-explain", self.explain, &[Analyse]),
            ("-first", self.first.is_some(), &[Deal, Autoplay]),
        ] {
            if is_given && !purpose.is_some_and(|purpose| partners.contains(&purpose)) {
                let partners: Vec<String> = partners.iter().map(|partner| partner.option()).collect();
                return Err(format!("{option} goes with {}", partners.join(" or ")));
            }
        }
        match purpose {
            Some(Convert) if self.output.is_none() => Err("-convert needs -output FILE".into()),
            Some(Review) if self.files().is_empty() => Err(format!("-review needs a file, or {LAST_GAME}")),
            _ => Ok(purpose),
        }
    }

    fn file(&self) -> PathBuf {
        self.files.last().cloned().unwrap_or_default()
    }

    fn files(&self) -> Vec<PathBuf> {
        self.files.iter().filter(|file| !file.as_os_str().is_empty()).cloned().collect()
    }

    fn batch(&self, purpose: Purpose) -> Option<Batch> {
        Some(match purpose {
            Purpose::Help => Batch::Help,
            Purpose::Version => Batch::Version,
            Purpose::Hiscore => Batch::Hiscore,
            Purpose::Import => Batch::Import(self.files()),
            Purpose::Review => Batch::Review(self.files()),
            Purpose::Convert => Batch::Convert { from: self.file(), to: self.output.clone()? },
            Purpose::History => Batch::History,
            Purpose::Coach => Batch::Coach,
            Purpose::Analyse => Batch::Analyse(self.file()),
            Purpose::Deal => Batch::Deal(self.games),
            Purpose::Autoplay => Batch::Autoplay(self.games),
            Purpose::Puzzles => Batch::Puzzles(self.games),
            Purpose::Resources | Purpose::Board | Purpose::Replay => return None,
        })
    }

    fn level(&self) -> Result<Level, String> {
        let number = |count: &Option<Count>| count.as_ref().map(|count| count.number);
        let preset = self.mode.unwrap_or(Preset::Easy).level();
        preset.with(number(&self.width), number(&self.height), number(&self.bombs)).map_err(|error| {
            let (option, given) = match error {
                LevelError::Width => ("-width", &self.width),
                LevelError::Height => ("-height", &self.height),
                LevelError::Bombs { .. } => ("-mines", &self.bombs),
            };
            bad_value(option, given.as_ref().map_or("", |count| &count.text), error)
        })
    }

    /// `-mines` is then of a board whose size is not known yet.
    fn assumptions(&self, grid: Grid) -> Result<Assumptions, String> {
        let most = Board::LONGEST_SIDE.pow(2);
        let checked = |count: &Count| {
            let bombs = u32::try_from(count.number).ok().filter(|&bombs| bombs <= most);
            bombs.ok_or_else(|| {
                bad_value("-mines", &count.text, format!("the number of bombs must be from 0 to {most}"))
            })
        };
        Ok(Assumptions {
            grid,
            bombs: self.bombs.as_ref().map(checked).transpose()?,
            level: self.mode.map(Preset::level),
            zero: self.zero,
        })
    }

    fn first_cell(&self, board: Board) -> Result<Cell, String> {
        let Some((x, y)) = self.first else { return Ok(board.centre()) };
        let why = format!("the board runs from 0,0 to {},{}", board.width() - 1, board.height() - 1);
        board.cell(x, y).ok_or_else(|| bad_value("-first", &format!("{x},{y}"), why))
    }
}

impl Arguments {
    /// `arguments` are those after the program's name.
    pub fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Self, String> {
        let mut choices = Choices::default();
        for (option, given) in typed_values(&spelling::recognise(arguments)?)? {
            choices.take(option, given);
        }
        let purpose = choices.purpose()?;
        let grid = choices.grid.or_else(|| choices.mode?.grid());
        let rules =
            crate::settings::rules_of(choices.grade, choices.no_guess, choices.is_fair, !choices.has_safe_start);
        let mut assumptions = Assumptions::default();
        let mut level = choices.level();
        if matches!(purpose, Some(Purpose::Analyse | Purpose::Board)) {
            assumptions = choices.assumptions(grid.unwrap_or_default())?;
            if level.is_err() {
                choices.bombs = None;
            }
            level = choices.level();
        }
        let mut setup = Setup { grid: grid.unwrap_or_default(), level: level?, rules };
        let mut layout = None;
        let mut study = None;
        let mut screenshot = None;
        if purpose == Some(Purpose::Board) {
            let file = choices.file();
            let in_file = |why: String| format!("{}: {why}", inputs::name_of(&file));
            let mut board = None;
            match inputs::offering_of(&file, assumptions)?.map_err(|refusal| in_file(refusal.in_words()))? {
                Offering::Picture(read) => screenshot = Some(read),
                Offering::Boards { first, .. } => board = Some(first.map_err(|error| in_file(error.to_string()))?),
                Offering::Replays(replays) => board = Some(inputs::layout_of(&replays, 0)?),
            }
            match board {
                Some(TypedBoard { line, diagram: Diagram::Layout(read), .. }) => {
                    setup = Setup { rules, ..read.setup().map_err(|error| in_file(format!("line {line}: {error}")))? };
                    layout = Some(Arc::new(read));
                }
                Some(position) => study = Some(position),
                None => {}
            }
        }
        let has_size = [&choices.width, &choices.height, &choices.bombs].iter().any(|count| count.is_some());
        Ok(Self {
            batch: purpose.and_then(|purpose| choices.batch(purpose)),
            prints_resources: purpose == Some(Purpose::Resources),
            grid,
            setup,
            names_game: grid.is_some()
                || choices.mode.is_some()
                || has_size
                || choices.seed.is_some()
                || layout.is_some(),
            names_level: choices.mode.is_some() || has_size,
            seed: choices.seed,
            layout,
            study,
            screenshot,
            replay: (purpose == Some(Purpose::Replay)).then(|| choices.file()),
            assumptions,
            cheat: choices.cheat,
            learn: choices.learn,
            train: choices.train,
            rating: choices.rating,
            first: choices.first_cell(setup.board())?,
            json: choices.json,
            hint: choices.hint,
            explain: choices.explain,
            clicks: choices.clicks,
            players: choices.players,
            display: choices.display,
            name: choices.instance,
            resources: choices.resources,
        })
    }
}

//! The composed example of each lesson, from `resources/lessons`.
//!
//! A test proves them. Each is `lesson` and its name, a position, and then lines that make slides. A cell is `x,y`,
//! counted from 0.
//!
//! | Line | Slides |
//! | --- | --- |
//! | `idea CELLS` | Lights the pattern's numbers |
//! | `step MORE / FEWER` | Sets numbers, or `total`, against others. Either side may be empty |
//! | `glance MORE / FEWER` | The bombs of such a step, in one slide |
//! | `suppose CELL bomb`, steps, `breaks MORE / FEWER` | A what-if |
//! | `guess CELL` | The explanation of a guess |
//! | `figures`, `lowest`, `safest` or `wins`, and `CELL` | The odds: what one means, the one to take, the lowest, the chance of winning |
//! | `shows CELL` | The numbers that it can show |

use super::course::{Topic, news_slide};
use crate::explain::{Comparison, Findings, Knowledge, Source, Step};
use crate::game::{Position, Seen};
use crate::grid::{Cell, Grid};
use crate::solver::{self, Budget, Deduction, Prospect};
use crate::telling::{Claim, Explanation, Side, Slide, Telling, slides_of};

pub struct Example {
    pub position: Position,
    pub slides: Vec<Slide>,
}

fn source_for(grid: Grid) -> &'static str {
    match grid {
        Grid::Square => include_str!("../../resources/lessons/square.txt"),
        Grid::Hexagon => include_str!("../../resources/lessons/hexagon.txt"),
        Grid::Triangle => include_str!("../../resources/lessons/triangle.txt"),
    }
}

impl Example {
    /// None for a lesson that has none.
    pub fn of(topic: Topic, grid: Grid) -> Option<Self> {
        let heading = format!("lesson {}\n", topic.word());
        let text = source_for(grid).split("\n\n").find_map(|lesson| lesson.strip_prefix(&heading))?;
        let mut lines = text.lines().peekable();
        let mut board = vec![lines.next()?];
        while let Some(row) = lines.next_if(|line| !line.contains(' ')) {
            board.push(row);
        }
        let position: Position = board.join("\n").parse().ok()?;
        let mut composer = SlideMaker::new(&position);
        while let Some(line) = lines.next() {
            composer.take(line, &mut lines)?;
        }
        let slides = composer.finish();
        Some(Self { position, slides })
    }
}

struct SlideMaker<'a> {
    position: &'a Position,
    knowledge: Knowledge<'a>,
    slides: Vec<Slide>,
}

impl<'a> SlideMaker<'a> {
    fn new(position: &'a Position) -> Self {
        let marks: Vec<Cell> = position.board().cells().filter(|&cell| position.seen()[cell] == Seen::Marked).collect();
        Self { position, knowledge: Knowledge::new(position, &marks), slides: Vec::new() }
    }

    fn cell(&self, place: &str) -> Option<Cell> {
        let (x, y) = place.split_once(',')?;
        self.position.board().cell(x.parse().ok()?, y.parse().ok()?)
    }

    fn comparison(&self, text: &str) -> Option<Comparison> {
        let source =
            |word: &str| if word == "total" { Some(Source::Total) } else { self.cell(word).map(Source::Number) };
        let side = |text: &str| text.split_whitespace().map(source).collect::<Option<Vec<Source>>>();
        let (more, fewer) = text.split_once('/')?;
        Some(Comparison { more: side(more)?, fewer: side(fewer)? })
    }

    /// A supposition goes on in the `later` lines.
    fn take<'b>(&mut self, line: &str, later: &mut impl Iterator<Item = &'b str>) -> Option<()> {
        let (word, rest) = line.split_once(' ')?;
        let budget = &mut Budget::for_analysis();
        match word {
            "idea" => {
                let numbers =
                    rest.split(' ').map(|place| Some((self.cell(place)?, Side::First))).collect::<Option<_>>()?;
                self.slides.push(Slide { claims: vec![Claim::LookHere], numbers, ..Slide::default() });
            }
            "step" => {
                let comparison = self.comparison(rest)?;
                let findings = self.knowledge.findings(&comparison);
                let slides = self.slides_for(Step::Compare(comparison, findings), &self.knowledge);
                self.add(slides);
            }
            "glance" => {
                let comparison = self.comparison(rest)?;
                let mut bombs = self.knowledge.findings(&comparison);
                bombs.retain(|&(_, is_bomb)| is_bomb);
                self.add(vec![Slide::of_pair(&self.slides_for(Step::Compare(comparison, bombs), &self.knowledge))?]);
            }
            "suppose" => {
                let step = self.supposition(rest, later)?;
                self.add(self.slides_for(step, &self.knowledge));
            }
            "shows" => self.slides.push(news_slide(self.cell(rest)?, self.position, budget)),
            "guess" => self.slides.extend(Explanation::of_guess(self.cell(rest)?, self.position, budget).ok()?.slides),
            _ => self.slides.push(self.of_odds(word, self.cell(rest)?, budget)?),
        }
        Some(())
    }

    fn supposition<'b>(&self, text: &str, later: &mut impl Iterator<Item = &'b str>) -> Option<Step> {
        let (place, what) = text.split_once(' ')?;
        let cell = self.cell(place)?;
        let is_bomb = what == "bomb";
        let mut knowledge = self.knowledge.clone();
        knowledge.learn(cell, is_bomb);
        let mut steps = Vec::new();
        loop {
            let (word, rest) = later.next()?.split_once(' ')?;
            let comparison = self.comparison(rest)?;
            if word == "breaks" {
                return (knowledge.slack(&comparison) < 0).then_some(Step::Suppose {
                    cell,
                    is_bomb,
                    steps,
                    contradiction: comparison,
                });
            }
            let findings = knowledge.findings(&comparison);
            for &(cell, is_bomb) in &findings {
                knowledge.learn(cell, is_bomb);
            }
            steps.push(Step::Compare(comparison, findings));
        }
    }

    fn of_odds(&self, word: &str, cell: Cell, budget: &mut Budget) -> Option<Slide> {
        let Prospect { chance, win, .. } =
            Prospect::of(&Deduction::of(self.position, budget).ok()?, cell, budget).ok()?;
        let chances = solver::known_chances(self.position, budget).ok()?;
        let figure = |cell: Cell| Some((cell, solver::percent(chances[cell]?)));
        let claim = match word {
            "figures" => Claim::FigureMeans(chance),
            "lowest" => Claim::LowestFigure(chance),
            "wins" => Claim::RisksAndWins { chance, win: win? },
            "safest" => Claim::LooksBest(chance),
            _ => return None,
        };
        let figures = self.position.board().cells().filter_map(figure).collect();
        Some(Slide { claims: vec![claim], figures, ringed: Some(cell), ..Slide::default() })
    }

    fn slides_for(&self, step: Step, knowledge: &Knowledge) -> Vec<Slide> {
        slides_of(&Telling::of_steps(&[step], knowledge))
    }

    /// What the earlier ones found stays on the board.
    fn add(&mut self, slides: Vec<Slide>) {
        let found = self.found();
        for mut slide in slides {
            slide.earlier.extend(found.iter().filter(|finding| !slide.findings.contains(finding)));
            if !slide.is_supposed() {
                for &(cell, is_bomb) in &slide.findings {
                    self.knowledge.learn(cell, is_bomb);
                }
            }
            self.slides.push(slide);
        }
    }

    fn found(&self) -> Findings {
        self.knowledge.learnt().iter().map(|&cell| (cell, self.knowledge.of(cell) == Some(true))).collect()
    }

    /// It ends on all that the pattern gives.
    fn finish(mut self) -> Vec<Slide> {
        let findings = self.found();
        if self.slides.last().is_some_and(|last| last.findings.len() < findings.len()) {
            let numbers = self.slides[0].numbers.clone();
            self.slides.push(Slide { claims: vec![Claim::InAll], numbers, findings, ..Slide::default() });
        }
        self.slides
    }
}

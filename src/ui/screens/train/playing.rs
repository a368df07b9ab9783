//! The two lessons that are played to the end of a board: the rules, and clicks.

use crate::explain::{Goal, Pattern};
use crate::game::{Game, Move, Seen, Stage};
use crate::settings::Settings;
use crate::solver::Budget;
use crate::telling::{Claim, Explanation, Slide};
use crate::training::Topic;
use crate::words::{self, say};

/// The step to take next, and which button takes it.
pub struct Guidance {
    pub slide: Slide,
    /// None for a chord, whose button the settings choose.
    pub instruction: Option<&'static str>,
}

pub struct PlayedLesson {
    pub game: Game,
    /// As it was dealt.
    pub start: Game,
    /// The fewest clicks, in the lesson on those.
    pub fewest: Option<usize>,
    pub clicks: usize,
    pub guidance: Option<Guidance>,
}

pub fn chord_instruction(settings: &Settings) -> &'static str {
    if settings.left_chord { say!("lesson-chord") } else { say!("lesson-middle-chord") }
}

fn guidance(game: &Game) -> Guidance {
    if game.stage() == Stage::Ready
        && let Some(first) = game.layout().and_then(|layout| layout.first())
    {
        return Guidance {
            slide: Slide {
                claims: vec![Claim::Touches],
                findings: vec![(first, false)],
                shared: game.position().board().neighbours(first).collect(),
                ..Slide::default()
            },
            instruction: Some(say!("lesson-first-click")),
        };
    }
    let step = Explanation::of_certain(Goal::AnyStep, game.position(), &mut Budget::for_analysis()).ok().flatten();
    let slide = step.and_then(|mut step| step.slides.pop()).unwrap_or_default();
    let instruction = match (slide.pattern, slide.findings.first()) {
        (_, Some((_, true))) if game.moves().count() == 1 => Some(say!("lesson-blank-then-mark")),
        (Some(Pattern::AllFound), _) => None,
        (_, Some((_, true))) => Some(say!("lesson-mark")),
        _ => Some(say!("lesson-open")),
    };
    Guidance { slide, instruction }
}

impl PlayedLesson {
    pub fn new(game: Game, fewest: Option<usize>) -> Self {
        let guidance = fewest.is_none().then(|| guidance(&game));
        Self { start: game.clone(), game, fewest, clicks: 0, guidance }
    }

    /// A move that is not proved is not made. The error explains its cell.
    pub fn play(&mut self, played: Move) -> Result<(), Explanation> {
        let game = &mut self.game;
        if game.stage() == Stage::Ready
            && game.layout().and_then(|layout| layout.first()).map(Move::Open) != Some(played)
        {
            return Ok(());
        }
        let claims_bomb = matches!(played, Move::Mark(_));
        let mut claimed = game.cells_to_open(played).to_vec();
        if claims_bomb && game.seen(played.cell()) == Seen::Covered {
            claimed.push(played.cell());
        }
        for cell in claimed {
            if game.stage() != Stage::Ready
                && let Ok(reason) =
                    Explanation::of_cell(cell, &[!claims_bomb], game.position(), &mut Budget::for_analysis())
                && reason.is_bomb != Some(claims_bomb)
            {
                return Err(reason);
            }
        }
        game.play(played);
        self.clicks += 1;
        self.guidance = (self.fewest.is_none() && !game.is_over()).then(|| guidance(game));
        Ok(())
    }

    pub fn is_solved(&self) -> bool {
        self.game.is_over() && self.fewest.is_none_or(|fewest| self.clicks <= fewest)
    }

    /// What follows any guidance.
    pub fn in_words(&self, settings: &Settings) -> String {
        match (self.fewest, &self.guidance) {
            (_, Some(guidance)) => guidance.instruction.unwrap_or_else(|| chord_instruction(settings)).into(),
            (None, None) => say!("lesson-won").into(),
            (Some(_), _) if self.is_solved() => say!("lesson-clicks-right").into(),
            (Some(fewest), _) if self.game.is_over() => {
                say!("lesson-clicks-more", taken = self.clicks, fewest = fewest)
            }
            (Some(fewest), _) => {
                let task = say!("lesson-clicks-ask", clicks = fewest);
                words::joined(&[words::gist(Topic::Clicks), &task])
            }
        }
    }
}

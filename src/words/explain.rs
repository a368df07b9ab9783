//! What is said of a slide, and of a whole explanation.

use super::catalogue::say;
use super::claims::Speaker;
use super::names;
use super::phrase::Phrase;
use super::pointing::step_sign;
use crate::game::{Position, Seen};
use crate::telling::{Claim, Explanation, Nickname, Slide};

pub fn pieces(slide: &Slide) -> Vec<Phrase> {
    Phrase::all_in(&Speaker::new(slide, None).sentences())
}

/// For a terminal.
pub fn slide_with_places(slide: &Slide, position: &Position) -> String {
    Speaker::new(slide, Some(position)).sentences()
}

/// What stands beside a slide's sentences.
pub fn slide_label(slide: &Slide) -> String {
    let Some(pattern) = slide.pattern else {
        return match slide.claims.first() {
            Some(Claim::FirstClick) => say!("explain-label-first-click"),
            Some(Claim::TooLong(_)) => say!("explain-label-too-long"),
            Some(Claim::Unknown(_) | Claim::Undecided) => say!("explain-label-unknown"),
            Some(
                Claim::Needs(_)
                | Claim::Ways { .. }
                | Claim::Layouts { .. }
                | Claim::OneLayout(_)
                | Claim::WaysOfKind(_)
                | Claim::WaysAddUp(..)
                | Claim::Untouched { .. },
            ) => say!("explain-label-risk"),
            _ if slide.claims.contains(&Claim::ForcedGuess) => say!("review-forced"),
            _ if slide.claims.contains(&Claim::NeedlessGuess) => say!("review-needless"),
            Some(Claim::BeyondTheRule { .. }) => say!("explain-label-exception"),
            Some(Claim::Example(true)) => say!("explain-label-could-be-bomb"),
            Some(Claim::Example(false)) => say!("explain-label-could-be-safe"),
            _ => say!("explain-label-guess"),
        }
        .into();
    };
    let supposition = match slide.queried.first() {
        Some((_, Some(true))) => say!("explain-label-if-bomb"),
        Some((_, Some(false))) => say!("explain-label-if-safe"),
        _ => return names::pattern_and_nickname(pattern, slide.nickname.as_ref().map(Nickname::of_first_two).as_ref()),
    };
    match slide.step {
        Some(step) => say!("explain-label-step", supposition = supposition, step = step_sign(step).to_string()),
        None => supposition.into(),
    }
}

/// One line, for the footer.
pub fn summary(explanation: &Explanation, position: &Position) -> String {
    let Some(first) = explanation.slides.first() else { return String::new() };
    let sentence = match (explanation.is_bomb, &first.claims[..]) {
        (None, [.., Claim::ForcedGuess]) => return say!("advice-fair-guess").into(),
        (None, _) => return pieces(first).into_iter().map(|piece| piece.words).collect(),
        (_, [Claim::FirstClick, _]) => return say!("advice-first-click").into(),
        (_, [Claim::FirstClick, ..]) => return say!("advice-best-start").into(),
        (Some(true), _) => say!("advice-is-bomb"),
        (Some(false), _) if position.seen()[explanation.cell] == Seen::Marked => say!("advice-is-wrong-mark"),
        (Some(false), _) => say!("advice-is-safe"),
    };
    let hardest = explanation.hardest().unwrap_or(first);
    let label = hardest.pattern.map(|pattern| names::pattern_and_nickname(pattern, hardest.nickname.as_ref()));
    names::labelled(&label.unwrap_or_else(|| slide_label(first)), sentence)
}

//! The sentences of slides against their pictures.

use std::collections::BTreeSet;

use crate::deal::Seed;
use crate::game::{Position, Seen};
use crate::grid::Grid;
use crate::paint::{Content, Look, Ring};
use crate::samples::random_positions;
use crate::solver::Budget;
use crate::telling::{Claim, Explanation, Side, Slide};
use crate::training::{Challenge, Example, Puzzle, Skill, Topic};
use crate::ui::screens::study::slides;
use crate::ui::screens::train::answer::Answer;
use crate::words::{self, Language, Target};

/// What a sentence would have to point at, to name a cell with this look. None for one that is not lit.
fn target_of(look: Look) -> Option<Target> {
    Some(match (look.content, look.ring) {
        (_, Ring::Fault) => Target::Bombs,
        (Content::FirstNumber(_) | Content::OfSide { is_second: false }, _) => Target::Number(Side::First),
        (Content::SecondNumber(_) | Content::OfSide { is_second: true }, _) => Target::Number(Side::Second),
        (Content::GroupNumber { group, .. } | Content::Grouped(group), _) => Target::Group(group),
        (Content::Striped { .. }, _) => Target::Shared,
        (Content::Guess | Content::Supposed(_), _) => Target::Query,

        (Content::Odds(_), _) => Target::Figures,
        (Content::Followed { sign: None, .. }, _) => Target::Example,
        (_, Ring::None) => return None,
        (Content::Followed { .. }, _) => Target::Step,
        (Content::Safe | Content::WrongMark, _) => Target::Safe,
        _ => Target::Bombs,
    })
}

#[track_caller]
fn assert_names_what_it_lights(slide: &Slide, position: &Position) {
    let looks = slides::overlay(slide, position).looks;
    let mut lit: BTreeSet<Target> = looks.values().copied().filter_map(target_of).collect();
    // It can be ringed as one bomb too many, and is still the cell in question.
    if looks.values().any(|look| look.content == Content::Supposed(true)) {
        lit.insert(Target::Query);
    }
    for language in Language::all() {
        language.speak();
        let pieces = words::pieces(slide);
        let mut named = BTreeSet::new();
        for target in pieces.iter().filter_map(|piece| piece.target) {
            named.extend(match target {
                Target::Numbers => vec![Target::Number(Side::First)],
                Target::Groups => (0..slide.groups.len() as u8).map(Target::Group).collect(),
                Target::Number(Side::Group(group)) => vec![Target::Group(group)],
                other => vec![other],
            });
        }
        // The supposition stands in the title.
        if slide.is_supposed() && words::slide_label(slide).contains('?') {
            named.insert(Target::Query);
        }
        assert_eq!(named, lit, "{} {pieces:?}\n{position}", language.tag());
    }
}

fn puzzles() -> impl Iterator<Item = Puzzle> {
    (0..90).map(|index| {
        let seed = Seed::new(index);
        let wish = Skill::default().wish(Grid::ALL[index as usize % 3], 900 + 18 * index as u32, seed);
        wish.find(seed, &mut Budget::for_analysis()).unwrap()
    })
}

fn explanations() -> Vec<(Explanation, Position)> {
    let mut all = Vec::new();
    for position in random_positions(300).map(|(_, position)| position).chain(puzzles().map(|puzzle| puzzle.position)) {
        let budget = &mut Budget::for_analysis();
        let covered = position.board().cells().filter(|&cell| !position.is_open(cell));
        for cell in covered.step_by(5).take(3) {
            all.extend(Explanation::of_next_move(&position, cell, budget).unwrap().map(|own| (own, position.clone())));
            all.push((Explanation::of_cell(cell, &[true, false], &position, budget).unwrap(), position.clone()));
        }
    }
    all
}

#[test]
fn whatever_a_slide_names_is_drawn_and_whatever_is_lit_is_named_in_every_language() {
    for (explanation, position) in explanations() {
        for slide in explanation.slides.iter().chain(&explanation.in_one_slide()) {
            assert_names_what_it_lights(slide, &position);
        }
    }
    for grid in Grid::ALL {
        for example in Topic::course(grid).into_iter().filter_map(|topic| Example::of(topic, grid)) {
            for slide in &example.slides {
                assert_names_what_it_lights(slide, &example.position);
            }
        }
    }
}

#[test]
fn no_explanation_calls_one_number_full_twice() {
    for (explanation, position) in explanations() {
        let mut full = BTreeSet::new();
        for slide in &explanation.slides {
            for claim in &slide.claims {
                match claim {
                    Claim::Needs(need) if need.needs == 0 => {
                        assert!(
                            full.insert(need.cell),
                            "{position}{:#?}",
                            Vec::from_iter(
                                explanation.slides.iter().map(|own| words::slide_with_places(own, &position))
                            )
                        );
                    }
                    // What held under one supposition is news under the next.
                    Claim::CannotBe(_) => full.clear(),
                    _ => {}
                }
            }
        }
    }
}

#[test]
fn every_true_answer_to_an_exercise_is_right_and_gets_a_reason_that_is_drawn() {
    for grid in Grid::ALL {
        for topic in Topic::course(grid).into_iter().filter(|topic| !matches!(topic, Topic::Rules | Topic::Clicks)) {
            for seed in (0..3).map(Seed::new) {
                let puzzle = topic.exercise(grid, 1, seed, &mut Budget::for_analysis()).unwrap();
                for cell in
                    puzzle.position.board().cells().filter(|&cell| puzzle.position.seen()[cell] == Seen::Covered)
                {
                    let opened = Answer::to_opening(cell, true, &puzzle);
                    let marked = Answer::to_mark(cell, &puzzle);
                    let is_best_guess = puzzle.challenge == Challenge::Guess && puzzle.answers.contains(&cell);
                    assert_eq!(opened.is_right, puzzle.odds[cell] == Some(0.0) || is_best_guess);
                    assert_eq!(marked.is_right, puzzle.odds[cell] == Some(1.0));
                    for slide in opened.slide.iter().chain(&marked.slide) {
                        assert!(slide.findings.iter().any(|&(own, _)| own == cell));
                        assert_names_what_it_lights(slide, &puzzle.position);
                    }
                }
            }
        }
    }
}

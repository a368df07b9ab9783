//! What the coach says, against what the screen shows.

use super::rig::Rig;
use crate::coach::sample_player::{Planted, SampleWin};
use crate::coach::{Habits, Lead, LedgerLine, Review};
use crate::formats::replay::ReplayFormat;
use crate::game::Setup;
use crate::geometry::Size;
use crate::grid::Grid;
use crate::paint::{Content, Ring};
use crate::recording::MouseButton::Left;
use crate::recording::Recording;
use crate::sample_games::random_recording;
use crate::solver::Budget;
use crate::ui::input::{Input, Key};
use crate::ui::screen_kind::ScreenKind;
use crate::words;

fn numbers_in(words: &str) -> Vec<String> {
    let pieces = words.split(|own: char| !own.is_ascii_digit() && own != '.' && own != ':');
    pieces.map(|piece| piece.trim_matches(['.', ':']).to_owned()).filter(|piece| !piece.is_empty()).collect()
}

/// Each number of `sentence` must stand on the screen as a figure too, and not only in sentences.
#[track_caller]
fn assert_is_borne_out(sentence: &str, rig: &Rig) {
    assert!(rig.shows(sentence), "{sentence} is not in {:?}", rig.texts());
    let is_figure =
        |text: &String| text.starts_with("costs ") || text.chars().filter(char::is_ascii_alphabetic).count() < 2;
    let texts = rig.texts().into_iter().map(|(text, ..)| text);
    let figures: Vec<String> = texts.filter(is_figure).flat_map(|text| numbers_in(&text)).collect();
    // A pattern's name is no figure.
    for number in numbers_in(&sentence.replace("1-1", "").replace("1-2", "")) {
        assert!(figures.contains(&number), "{number} of '{sentence}' is not among {figures:?}");
    }
}

fn reviewing(recording: &Recording) -> Rig {
    let mut rig = Rig::of(Setup::default());
    rig.paste(&ReplayFormat::OURS.write(recording).unwrap());
    rig.grant_sizes();
    rig.finish_jobs();
    rig
}

#[test]
fn every_number_of_a_review_s_sentences_shows_where_a_click_on_them_leads() {
    let wins = (0..9).map(|seed| SampleWin::of(Grid::ALL[seed % 3], seed as u64).played(Planted::Noise));
    let mut kinds = [0; 3];
    for recording in wins.chain((0..70).map(random_recording)) {
        let review = Review::of(&recording, &mut Budget::for_review());
        let mut rig = reviewing(&recording);
        for lead in Lead::of(&review) {
            let sentence = words::lead(lead, &review);
            let start = rig.texts().into_iter().find(|(text, ..)| text.len() > 12 && sentence.starts_with(text));
            rig.click_at(Left, start.unwrap().1);
            assert_is_borne_out(&sentence, &rig);
            kinds[match lead {
                Lead::Loss(_) => 0,
                Lead::SlowestMove(charge, _) => {
                    assert_ne!(rig.look(charge.cell.unwrap().0).ring, Ring::None);
                    1
                }
                Lead::AvoidableGuesses(_) => 2,
            }] += 1;
        }
    }
    assert!(kinds.iter().all(|&count| count > 2), "{kinds:?}");
}

fn with_habit(planted: Planted, games: u64) -> Rig {
    let mut rig = Rig::of(Setup::default());
    rig.enter((0..games).map(|seed| SampleWin::of(Grid::Square, seed).played(planted)));
    rig.send(Input::Resized(Size::new(1500, 1100)));
    rig
}

#[test]
fn every_number_of_a_habit_shows_under_it() {
    use LedgerLine::{Guess, IdleChord, Pattern, Searching};
    for planted in [Pattern, Searching, Guess, IdleChord].map(Planted::Habit).into_iter().chain([Planted::Noise]) {
        let mut rig = with_habit(planted, 8);
        rig.type_text("t");
        let habits = Habits::of(&Vec::from_iter(&rig.history()), &|_| true);
        assert_is_borne_out(&words::habit_evidence(&habits.all[0]), &rig);
    }
}

#[test]
fn a_habit_leads_to_its_moments_and_its_drill() {
    let mut rig = with_habit(Planted::Habit(LedgerLine::Wandering), 6);
    rig.type_text("t");
    rig.choose("Example 2");
    rig.finish_jobs();
    assert!(rig.shows("icked cell"), "{:?}", rig.texts());
    assert_eq!((0..16 * 14).filter(|&cell| rig.look(cell).content == Content::Safe).count(), 1);

    let mut rig = with_habit(Planted::Habit(LedgerLine::Pattern), 6);
    rig.type_text("t");
    rig.choose("Practise it");
    assert_eq!(rig.opened(), [ScreenKind::Statistics, ScreenKind::Puzzles]);
}

#[test]
fn with_too_few_games_or_only_noise_it_says_so() {
    for (games, words) in [(4, "Games so far: 4 of 5"), (10, "No habit stands out")] {
        let mut rig = with_habit(Planted::Nothing, games);
        rig.type_text("t");
        assert!(rig.shows(words), "{:?}", rig.texts());
    }
}

#[test]
fn games_of_an_earlier_release_get_their_ledgers_once_statistics_opens() {
    let mut rig = with_habit(Planted::Habit(LedgerLine::Pattern), 6);
    let before = rig.history();
    let path = rig.home().join("history.txt");
    let mut old = "xbomb history 2\n".to_owned();
    for line in std::fs::read_to_string(&path).unwrap().lines().skip(1) {
        old += &(line.split_once(" ledger=").unwrap().0.replace(" risk=", " 0 0 0 0 0 0 risk=") + "\n");
    }
    std::fs::write(&path, old).unwrap();
    rig.press_key(Key::Escape);
    assert!(rig.history().iter().all(|game| game.summary.ledger.is_none()));
    rig.type_text("t");
    assert!(rig.shows("A move that takes two numbers"), "{:?}", rig.texts());
    assert_eq!(rig.history(), before);
}

use super::rig::{Rig, SMALL};
use crate::explain::Pattern;
use crate::game::{Preset, Rules, Seen, Setup, Stage};
use crate::geometry::Size;
use crate::grid::{Cell, Grid};
use crate::paint::{Content, Light};
use crate::recording::MouseButton::Left;
use crate::telling::Slide;
use crate::ui::input::{Input, Key, PointerEvent};

/// With no marks, cell 15 is safe once a single number has shown 14 to be a bomb.
const CORNERS: &str = "square 6x4 4\no.....\n......\n..*.*.\n*....*";

fn ask(rig: &mut Rig, keys: &str) {
    for key in keys.split_inclusive(|_| true) {
        rig.type_text(key);
        rig.finish_jobs();
    }
}

#[test]
fn a_second_question_mark_opens_the_steps_and_open_it_plays_the_move() {
    let mut rig = Rig::playing(SMALL);
    let corner = rig.spot(11);
    rig.point(PointerEvent::Moved(rig.spot(10)));
    ask(&mut rig, "?");
    assert!(rig.shows("One inside another (1-1) · The ticked cell is safe."));
    assert!(rig.spot(11) == corner);
    rig.choose("Explain");
    assert!(rig.shows("The 1 needs 1 bomb. That bomb must be in the striped cells."));
    assert!(rig.shows("1 of 2"));
    let contents = |rig: &Rig| [4, 5, 8, 9, 10].map(|cell| rig.look(cell).content);
    assert_eq!(
        contents(&rig),
        [
            Content::FirstNumber(1),
            Content::Number(1),
            Content::Striped { group: 0, other: None },
            Content::Striped { group: 0, other: None },
            Content::Covered
        ]
    );
    rig.choose("Next");
    assert!(
        rig.shows("That bomb in the striped cells also touches the 1. That makes it full. So the ticked cell is safe.")
    );
    assert_eq!(
        contents(&rig),
        [
            Content::Number(1),
            Content::SecondNumber(1),
            Content::Striped { group: 0, other: None },
            Content::Striped { group: 0, other: None },
            Content::Safe
        ]
    );
    assert!(rig.look(3).light == Light::Faded);
    assert!(rig.session().next_tick(1000, rig.now).is_some());
    rig.choose("Open it");
    assert_eq!((rig.seen(10), rig.opened()), (Seen::Open(2), vec![]));
}

#[test]
fn slides_go_on_and_back_and_any_move_closes_them() {
    let mut rig = Rig::playing(CORNERS);
    rig.point(PointerEvent::Moved(rig.spot(15)));
    ask(&mut rig, "w");
    let first = rig.texts();
    assert!(rig.shows("1 of 2"), "{first:?}");
    ask(&mut rig, "?");
    assert!(rig.shows("2 of 2"));
    rig.choose("Back");
    assert_eq!(rig.texts(), first);
    let board = rig.ui.scene(rig.now).board.unwrap();
    rig.click_at(Left, board.middle_of(Cell(17)));
    assert!(rig.opened().is_empty());
    assert!(rig.seen(17) != Seen::Covered);
    assert!(rig.session().unranked().is_some());
}

#[test]
fn why_from_the_menu_waits_for_a_cell_and_gives_the_odds_and_both_layouts_of_a_doubtful_one() {
    let mut rig = Rig::playing(SMALL);
    for label in ["More", "Why?"] {
        rig.choose(label);
    }
    rig.click(Left, 7);
    rig.finish_jobs();
    assert!(rig.stage() == Stage::Playing);
    assert!(rig.shows("The cell ? could be either. Its risk of a bomb is 50%."));
    rig.choose("Next");
    assert_eq!([3, 7].map(|cell| rig.look(cell).content), [Content::Odds(50); 2]);
    let pale_bomb = Content::Followed { is_bomb: true, sign: None };
    for (title, other) in [("It could be a bomb", Content::Covered), ("It could be safe", pale_bomb)] {
        rig.choose("Next");
        assert!(rig.shows(title), "{title}");
        assert!(rig.look(3).content == other, "{title}");
    }
}

#[test]
fn a_guess_says_what_to_do_and_gives_its_reasons_on_request() {
    let mut rig = Rig::playing("square 3x2 1\no.*\n...");
    ask(&mut rig, "?");
    assert!(rig.shows("You must guess. The cell ? is a coin toss that nothing can settle, so take it first."));
    ask(&mut rig, "?");
    assert!(rig.shows("come out equally likely"));
    assert!(rig.shows("Open it"));
    rig.choose("Tell me more");
    assert!(rig.shows("No number can ever tell a bomb in ? from one in the striped cell."));
}

#[test]
fn a_loss_offers_its_explanation() {
    for (text, fatal, words) in [(SMALL, 7, "the ticked cell is safe"), ("square 4x3 2\no...\n..*.\n...*", 6, "a bomb")]
    {
        let mut rig = Rig::playing(text);
        rig.click(Left, fatal);
        rig.finish_jobs();
        rig.choose("Why?");
        rig.finish_jobs();
        rig.type_text("????");
        assert!(rig.shows(words), "{words}");
        assert!(rig.shows("Done"), "{words}");
    }
}

#[test]
fn a_run_of_one_number_steps_is_one_slide_and_the_view_pans_to_each() {
    let mut rig = Rig::of(Setup { rules: Rules::NoGuess, ..Setup::classic(Grid::Square, Preset::Difficult.level()) });
    let mut folded = 0;
    ask(&mut rig, "+++ ");
    while rig.stage() == Stage::Playing {
        ask(&mut rig, "??");
        let slides = rig.play().advice.hint().unwrap().slides.clone();
        for slide in &slides {
            let Some(&(number, _)) = slide.numbers.first() else {
                rig.press_key(Key::Enter);
                continue;
            };
            assert!(rig.chrome().board.contains(rig.ui.scene(rig.now).board.unwrap().middle_of(number)));
            folded += usize::from(slide.numbers.len() > 1 && rig.shows("coloured numbers"));
            rig.press_key(Key::Enter);
        }
        let is_alike = |three: &[Slide]| three.iter().all(|slide| slide.pattern == three[0].pattern);
        assert!(
            !slides[..slides.len() - 1]
                .windows(3)
                .any(|three| is_alike(three) && three[0].pattern <= Some(Pattern::NoRoom))
        );
    }
    assert!(folded > 0, "{folded}");
    assert!(rig.stage() == Stage::Won, "{folded}");
}

#[test]
fn in_a_small_window_an_explanation_zooms_in_and_the_game_stays_as_it_was() {
    let mut rig = Rig::of(Setup::classic(Grid::Square, Preset::Difficult.level()));
    rig.send(Input::Resized(Size::new(320, 300)));
    let cell_width = |rig: &Rig| {
        let scene = rig.ui.scene(rig.now).board.unwrap();
        scene.middle_of(Cell(1)).x - scene.middle_of(Cell(0)).x
    };
    let usual = cell_width(&rig);
    ask(&mut rig, " ??");
    assert!(usual < 12, "{usual}, {}", cell_width(&rig));
    assert!(cell_width(&rig) >= 20, "{usual}, {}", cell_width(&rig));
    rig.press_key(Key::Escape);
    assert_eq!(cell_width(&rig), usual);
}

#[test]
fn the_board_stays_where_it_is_when_an_explanation_opens() {
    for grid in Grid::ALL {
        for level in [Preset::Easy, Preset::Difficult] {
            let mut rig = Rig::of(Setup { rules: Rules::NoGuess, ..Setup::classic(grid, level.level()) });
            ask(&mut rig, " ");
            let projection = |rig: &Rig| rig.ui.scene(rig.now).board.unwrap().projection();
            for _ in 0..8 {
                let before = projection(&rig);
                ask(&mut rig, "??");
                assert_eq!(projection(&rig), before, "{:?}", rig.texts());
                ask(&mut rig, " ");
            }
        }
    }
}

#[test]
fn a_guess_that_seems_too_safe_for_its_number_shows_the_ways_that_make_it_so() {
    let mut rig = Rig::of(Setup::default());
    rig.paste("square 6x5 4\n......\n......\n......\n..21..\n......");
    rig.click_at(Left, rig.spot_on_top(4, 3));
    rig.finish_jobs();
    ask(&mut rig, "??");
    assert!(rig.shows("21 ways") && rig.shows("In 3 of them"), "{:?}", rig.texts());
    ask(&mut rig, "?");
    assert!(rig.shows("the rarest"), "{:?}", rig.texts());
}

use super::rig::{Rig, SCREEN, SMALL};
use crate::game::{Level, Preset, Seen, Setup, Stage};
use crate::geometry::Point;
use crate::grid::{Cell, Grid};
use crate::paint::{Content, Icon, Light, Look};
use crate::recording::MouseButton::{Left, Middle, Right};
use crate::settings::Colour;
use crate::ui::command::Command;
use crate::ui::input::{Direction, Input, PointerEvent};
use crate::ui::screens::DealOptions;

#[test]
fn left_acts_on_release_on_the_cell_then_under_the_pointer() {
    let mut rig = Rig::playing(SMALL);
    rig.point(PointerEvent::Press(Left, rig.spot(7)));
    assert_eq!((rig.look(7).content, rig.mood()), (Content::Pressed, Icon::Gasp));
    rig.point(PointerEvent::Moved(rig.spot(3)));
    assert_eq!([7, 3].map(|cell| rig.look(cell).content), [Content::Covered, Content::Pressed]);
    rig.point(PointerEvent::Release(Left, rig.spot(3)));
    assert_eq!((rig.seen(3), rig.stage()), (Seen::Open(1), Stage::Playing));

    rig.point(PointerEvent::Press(Left, rig.spot(7)));
    rig.point(PointerEvent::Release(Left, Point::new(-5, 100)));
    assert_eq!((rig.stage(), rig.look(7).content), (Stage::Playing, Content::Covered));
}

#[test]
fn left_and_right_chord_once_in_any_order_with_no_stray_mark() {
    let orders = [[Left, Right], [Right, Left]];
    for (presses, releases) in orders.into_iter().flat_map(|presses| orders.map(|releases| (presses, releases))) {
        let mut rig = Rig::playing(SMALL);
        rig.click(Right, 7);
        for cell in [11, 7, 2] {
            for button in presses {
                rig.point(PointerEvent::Press(button, rig.spot(cell)));
            }
            assert_eq!(rig.seen(3), Seen::Covered);
            rig.point(PointerEvent::Release(releases[0], rig.spot(cell)));
            rig.point(PointerEvent::Release(releases[1], rig.spot(9)));
        }
        assert_eq!(
            [3, 7, 9, 11].map(|cell| rig.seen(cell)),
            [Seen::Open(1), Seen::Marked, Seen::Covered, Seen::Covered]
        );
        assert_eq!(rig.stage(), Stage::Playing);
    }
}

#[test]
fn a_mark_stays_when_the_pointer_slides_on_to_chord_wherever_the_left_button_went_down() {
    for left_down_on in [2, 7] {
        let mut rig = Rig::playing(SMALL);
        rig.point(PointerEvent::Press(Right, rig.spot(7)));
        assert_eq!(rig.seen(7), Seen::Marked);
        rig.point(PointerEvent::Press(Left, rig.spot(left_down_on)));
        for button in [Left, Right] {
            rig.point(PointerEvent::Release(button, rig.spot(2)));
        }
        assert_eq!([3, 7].map(|cell| rig.seen(cell)), [Seen::Open(1), Seen::Marked]);
    }
}

#[test]
fn middle_chords_and_never_opens_a_covered_cell() {
    let mut rig = Rig::playing(SMALL);
    rig.click(Middle, 3);
    rig.point(PointerEvent::Press(Middle, rig.spot(2)));
    assert_eq!([3, 7, 11].map(|cell| rig.look(cell).content), [Content::Pressed, Content::Pressed, Content::Covered]);
    rig.point(PointerEvent::Release(Middle, rig.spot(2)));
    rig.click(Right, 7);
    assert_eq!(rig.seen(3), Seen::Covered);
    rig.click(Middle, 2);
    assert_eq!(rig.seen(3), Seen::Open(1));
}

#[test]
fn marks_before_the_first_click_do_not_move_the_bombs() {
    let layouts = [0, 10].map(|marks| {
        let mut rig = Rig::of(Setup::default());
        for cell in 0..marks {
            rig.click(Right, cell);
        }
        rig.click(Left, 60);
        rig.session().game().layout().cloned()
    });
    assert!(layouts[0].is_some());
    assert!(layouts[0] == layouts[1]);
}

#[test]
fn after_a_loss_the_four_kinds_of_cell_differ_in_shape() {
    let one_colour = ["grid.bombreal: orange", "grid.correct: black"];
    let mut rig = Rig::playing_with("square 4x2 3\n***.\n....", &one_colour);
    for (button, cell) in [(Right, 2), (Right, 3), (Left, 0)] {
        rig.click(button, cell);
    }
    assert_eq!(
        [0, 1, 2, 3].map(|cell| rig.look(cell).content),
        [Content::FatalBomb, Content::Bomb, Content::RightMark, Content::WrongMark]
    );
    let silhouette = |cell| {
        rig.pixels(rig.framing().box_of(Cell(cell)).unwrap())
            .iter()
            .map(|&pixel| pixel == Colour::hex(0xffa500))
            .collect()
    };
    let shapes: std::collections::HashSet<Vec<bool>> = (0..4).map(silhouette).collect();
    assert_eq!((shapes.len(), rig.mood()), (4, Icon::Frown));
}

#[test]
fn menus_work_by_click_and_by_drag_and_deal_at_once() {
    let mut rig = Rig::playing(SMALL);
    rig.choose("Level");
    rig.click(Left, 11);
    assert_eq!((rig.shows("Medium"), rig.stage()), (false, Stage::Playing));

    rig.choose("Level");
    rig.choose("Medium");
    rig.point(PointerEvent::Press(Left, rig.spot_of("Level")));
    rig.point(PointerEvent::Moved(rig.spot_of("Grid")));
    rig.point(PointerEvent::Release(Left, rig.spot_of("Triangles")));
    assert_eq!(
        (rig.session().setup(), rig.stage()),
        (Setup::classic(Grid::Triangle, Preset::Medium.level()), Stage::Ready)
    );
    let ticks = [Command::Grid(Grid::Triangle), Command::Level(Preset::Easy)]
        .map(|entry| rig.play().availability(entry).is_ticked);
    assert_eq!(ticks, [true, false]);
}

#[test]
fn the_clock_pauses_the_face_deals_and_uxb_switches() {
    let mut rig = Rig::playing(SMALL);
    let bomb = rig.spot(7);
    rig.wait(1500);
    rig.click_at(Left, rig.chrome().clock.centre());
    rig.wait(9000);
    assert!(rig.ui.scene(rig.now).board.is_none());
    assert!(rig.ui.next_wake(rig.now).is_none());
    rig.click_at(Left, bomb);
    assert_eq!((rig.is_paused(), rig.stage(), rig.session().milliseconds(rig.now)), (false, Stage::Playing, 1500));

    let before = rig.pixels(rig.chrome().uxb);
    rig.click_at(Left, rig.chrome().uxb.centre());
    assert_ne!(rig.pixels(rig.chrome().uxb), before);
    rig.click_at(Left, rig.chrome().face.centre());
    assert_eq!(rig.session().milliseconds(rig.now), 0);
    rig.send(Input::Hidden);
    assert!(rig.is_paused());
}

#[test]
fn the_light_under_the_pointer_fades_and_then_nothing_wakes() {
    let mut rig = Rig::with(DealOptions::default(), &["motion: on"], SCREEN);
    rig.point(PointerEvent::Moved(rig.spot(0)));
    assert_eq!((rig.look(0).light, rig.ui.next_wake(rig.now)), (Light::Hover(Light::FULL), None));
    rig.point(PointerEvent::Left);
    let mut lights = Vec::new();
    while let Some(wake) = rig.ui.next_wake(rig.now) {
        lights.push(rig.look(0).light);
        rig.wait(wake.since(rig.now));
    }
    assert_eq!((lights, rig.look(0).light), (vec![Light::Hover(2), Light::Hover(1)], Light::Off));
}

#[test]
fn a_number_under_the_pointer_shows_its_cells_unless_a_resource_says_not() {
    for (resources, expected) in
        [(&[][..], (12, 1)), (&["grid.hover: off"], (12, 0)), (&["grid.neighbours: off"], (0, 1))]
    {
        let mut rig = Rig::playing_with("triangle 5x3 2\n*....\n..o..\n....*", resources);
        rig.point(PointerEvent::Moved(rig.spot(7)));
        let count = |light| (0..15).filter(|&cell| rig.look(cell).light == light).count();
        assert_eq!((count(Light::Counted), count(Light::Hover(Light::FULL))), expected);
    }
}

#[test]
fn a_long_drag_pans_only_a_board_that_overflows() {
    let mut rig = Rig::of(Setup::classic(Grid::Square, Level::new(200, 200, 8000).unwrap()));
    let middle = rig.board().centre().0;
    let shift = Point::new(-90, 40);
    let start = rig.spot(middle);
    let drag = |rig: &mut Rig, from: Point| {
        rig.point(PointerEvent::Press(Left, from));
        rig.point(PointerEvent::Moved(from + shift));
        rig.point(PointerEvent::Release(Left, from + shift));
    };
    drag(&mut rig, start);
    assert_eq!((rig.spot(middle), rig.stage()), (start + shift, Stage::Ready));
    rig.point(PointerEvent::Wheel { direction: Direction::Down, at: start, zooms: false });
    assert_eq!(rig.spot(middle), start + shift - Point::new(0, 60));
    rig.point(PointerEvent::Wheel { direction: Direction::Up, at: rig.spot(middle), zooms: true });
    assert_eq!(rig.framing().cell_at(start + shift - Point::new(0, 60)), Some(Cell(middle)));

    rig.type_text("0");
    assert!(rig.framing().is_overview());
    assert!(rig.framing().scroll_bars().next().is_none());
    rig.click_at(Left, start);
    assert!(!rig.framing().is_overview());
    assert!(rig.stage() == Stage::Ready);

    let mut small = Rig::of(Setup::default());
    let from = small.spot(28);
    drag(&mut small, from);
    assert_ne!(small.stage(), Stage::Ready);
}

#[test]
fn a_right_click_with_no_marks_left_says_why_nothing_happened() {
    let mut rig = Rig::playing(SMALL);
    for cell in [3, 7] {
        rig.click(Right, cell);
    }
    assert!(!rig.shows("No marks are left"));
    rig.click(Right, 8);
    assert!(rig.shows("No marks are left"));
    assert!(rig.seen(8) == Seen::Covered);
}

#[test]
fn only_a_cascade_and_an_ending_move_and_briefly_with_the_whole_result_in_the_first_frame() {
    let mut rig = Rig::playing_with("square 6x3 2\n......\n...*..\n.....*", &["motion: on", "grid.hover: off"]);
    let looks = |rig: &Rig| (0..18).map(|cell| rig.look(cell)).collect::<Vec<_>>();
    let mut moving_time = |button, cell| {
        rig.click(button, cell);
        let first = looks(&rig);
        let began = rig.now;
        let mut still_since = rig.now;
        for _ in 0..120 {
            let before = looks(&rig);
            rig.wait(10);
            still_since = if looks(&rig) == before { still_since } else { rig.now };
        }
        let as_at_rest = |look: &Look| if look.content == Content::ShownBomb { Content::Bomb } else { look.content };
        assert!(first.iter().map(as_at_rest).eq(looks(&rig).iter().map(|look| look.content)));
        assert!(rig.stage() == Stage::Playing || rig.ui.next_wake(rig.now).is_none());
        still_since.since(began)
    };
    assert!((100..=250).contains(&moving_time(Left, 0)));
    assert_eq!([moving_time(Left, 3), moving_time(Right, 4)], [0, 0]);
    assert!((300..=1000).contains(&moving_time(Left, 9)));
}

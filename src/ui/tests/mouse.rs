use super::chrome::BarButton;
use super::command::Command;
use super::menu::Menu;
use super::*;
use crate::game::{Level, Preset};
use crate::grid::Grid;
use crate::paint::{Icon, Light};
use Button::{Left, Middle, Right};

#[test]
fn left_acts_on_release_on_the_cell_then_under_the_pointer() {
    let mut table = Table::playing(SMALL);
    table.send(Input::Press(Left, table.spot(7)));
    assert_eq!((table.look(7).content, table.ui.mood()), (Content::Pressed, Icon::Gasp));
    table.send(Input::Moved(table.spot(3)));
    assert_eq!([7, 3].map(|cell| table.look(cell).content), [Content::Covered, Content::Pressed]);
    table.send(Input::Release(Left, table.spot(3)));
    assert_eq!((table.seen(3), table.stage()), (Seen::Open(1), Stage::Playing));

    table.send(Input::Press(Left, table.spot(7)));
    table.send(Input::Release(Left, Point::new(-5, 100)));
    assert_eq!((table.stage(), table.look(7).content), (Stage::Playing, Content::Covered));
}

#[test]
fn left_and_right_chord_once_in_any_order_with_no_stray_mark() {
    let orders = [[Left, Right], [Right, Left]];
    for (presses, releases) in orders.into_iter().flat_map(|presses| orders.map(|releases| (presses, releases))) {
        let mut table = Table::playing(SMALL);
        table.click(Right, 7);
        for cell in [11, 7, 2] {
            presses.into_iter().for_each(|button| table.send(Input::Press(button, table.spot(cell))));
            assert_eq!(table.seen(3), Seen::Covered);
            table.send(Input::Release(releases[0], table.spot(cell)));
            table.send(Input::Release(releases[1], table.spot(9)));
        }
        assert_eq!(
            [3, 7, 9, 11].map(|cell| table.seen(cell)),
            [Seen::Open(1), Seen::Marked, Seen::Covered, Seen::Covered]
        );
        assert_eq!(table.stage(), Stage::Playing);
    }
}

#[test]
fn a_mark_stays_when_the_pointer_slides_on_to_chord() {
    let mut table = Table::playing(SMALL);
    table.send(Input::Press(Right, table.spot(7)));
    assert_eq!(table.seen(7), Seen::Marked);
    table.click(Left, 2);
    table.send(Input::Release(Right, table.spot(2)));
    assert_eq!([3, 7].map(|cell| table.seen(cell)), [Seen::Open(1), Seen::Marked]);
}

#[test]
fn middle_chords_and_never_opens_a_covered_cell() {
    let mut table = Table::playing(SMALL);
    table.click(Middle, 3);
    table.send(Input::Press(Middle, table.spot(2)));
    assert_eq!([3, 7, 11].map(|cell| table.look(cell).content), [Content::Pressed, Content::Pressed, Content::Covered]);
    table.send(Input::Release(Middle, table.spot(2)));
    table.click(Right, 7);
    assert_eq!(table.seen(3), Seen::Covered);
    table.click(Middle, 2);
    assert_eq!(table.seen(3), Seen::Open(1));
}

#[test]
fn marks_before_the_first_click_do_not_move_the_bombs() {
    let layouts = [0, 10].map(|marks| {
        let mut table = Table::of(Setup::default());
        (0..marks).for_each(|cell| table.click(Right, cell));
        table.click(Left, 60);
        table.ui.session.game().layout().cloned()
    });
    assert!(layouts[0].is_some() && layouts[0] == layouts[1]);
}

#[test]
fn after_a_loss_the_four_kinds_of_cell_differ_in_shape() {
    let one_colour = ["grid.bombreal: orange", "grid.correct: black"];
    let mut table = Table::playing_with("square 4x2 3\n***.\n....", &one_colour);
    [(Right, 2), (Right, 3), (Left, 0)].into_iter().for_each(|(button, cell)| table.click(button, cell));
    assert_eq!(
        [0, 1, 2, 3].map(|cell| table.look(cell).content),
        [Content::FatalBomb, Content::Bomb, Content::RightMark, Content::WrongMark]
    );
    let silhouette = |cell| {
        table
            .pixels(table.ui.view().box_of(Cell(cell)).unwrap())
            .iter()
            .map(|&pixel| pixel == Colour::hex(0xffa500))
            .collect()
    };
    let shapes: std::collections::HashSet<Vec<bool>> = (0..4).map(silhouette).collect();
    assert_eq!((shapes.len(), table.ui.mood()), (4, Icon::Frown));
}

#[test]
fn menus_work_by_click_and_by_drag_and_deal_at_once() {
    let mut table = Table::playing(SMALL);
    let button = |table: &Table, menu| {
        table.ui.chrome.buttons.iter().find(|(own, _)| *own == BarButton::Menu(menu)).unwrap().1.centre()
    };
    let row = |table: &Table, menu: Menu, row: usize| {
        menu.layout(&table.ui.chrome, &table.ui.settings, &table.ui.fonts).rows[row].1.centre()
    };
    table.click_at(Left, button(&table, Menu::Level));
    table.click(Left, 7);
    assert_eq!((table.ui.menu, table.stage()), (None, Stage::Playing));

    table.click_at(Left, button(&table, Menu::Level));
    table.click_at(Left, row(&table, Menu::Level, 1));
    table.send(Input::Press(Left, button(&table, Menu::Level)));
    table.send(Input::Moved(button(&table, Menu::GameType)));
    table.send(Input::Release(Left, row(&table, Menu::GameType, 2)));
    assert_eq!(
        (table.ui.session.setup(), table.stage()),
        (Setup::classic(Grid::Triangle, Preset::Medium.level()), Stage::Ready)
    );
    assert!(table.ui.is_ticked(Command::Grid(Grid::Triangle)) && !table.ui.is_ticked(Command::Level(Preset::Easy)));
}

#[test]
fn the_clock_pauses_the_face_deals_and_uxb_switches() {
    let mut table = Table::playing(SMALL);
    let bomb = table.spot(7);
    table.wait(1500);
    table.click_at(Left, table.ui.chrome.clock.centre());
    table.wait(9000);
    assert!(table.ui.scene(table.now).board.is_none() && table.ui.next_wake(table.now).is_none());
    table.click_at(Left, bomb);
    assert_eq!(
        (table.ui.paused, table.stage(), table.ui.session.milliseconds(table.now)),
        (false, Stage::Playing, 1500)
    );

    let before = table.pixels(table.ui.chrome.uxb);
    table.click_at(Left, table.ui.chrome.uxb.centre());
    assert_ne!(table.pixels(table.ui.chrome.uxb), before);
    table.click_at(Left, table.ui.chrome.face.centre());
    assert_eq!(table.ui.session.milliseconds(table.now), 0);
    table.send(Input::Hidden);
    assert!(table.ui.paused);
}

#[test]
fn the_light_under_the_pointer_fades_and_then_nothing_wakes() {
    let mut table = Table::of(Setup::default());
    table.send(Input::Moved(table.spot(0)));
    assert_eq!((table.look(0).light, table.ui.next_wake(table.now)), (Light::Hover(Light::FULL), None));
    table.send(Input::PointerLeft);
    let mut lights = Vec::new();
    while let Some(wake) = table.ui.next_wake(table.now) {
        lights.push(table.look(0).light);
        table.wait((wake - table.now).as_millis() as u64);
    }
    assert_eq!((lights, table.look(0).light), (vec![Light::Hover(2), Light::Hover(1)], Light::Off));
}

#[test]
fn a_number_under_the_pointer_shows_its_cells_unless_a_resource_says_not() {
    for (resources, expected) in
        [(&[][..], (12, 1)), (&["grid.hover: off"], (12, 0)), (&["grid.neighbours: off"], (0, 1))]
    {
        let mut table = Table::playing_with("triangle 5x3 2\n*....\n..o..\n....*", resources);
        table.send(Input::Moved(table.spot(7)));
        let count = |light| (0..15).filter(|&cell| table.look(cell).light == light).count();
        assert_eq!((count(Light::Counted), count(Light::Hover(Light::FULL))), expected);
    }
}

#[test]
fn a_long_drag_pans_only_a_board_that_overflows() {
    let mut table = Table::of(Setup::classic(Grid::Square, Level::new(200, 200, 8000).unwrap()));
    let (middle, shift) = (table.ui.board().centre().0, Point::new(-90, 40));
    let start = table.spot(middle);
    let drag = |table: &mut Table, from: Point| {
        table.send(Input::Press(Left, from));
        table.send(Input::Moved(from + shift));
        table.send(Input::Release(Left, from + shift));
    };
    drag(&mut table, start);
    assert_eq!((table.spot(middle), table.stage()), (start + shift, Stage::Ready));
    table.send(Input::Wheel { direction: Direction::Down, at: start, zooms: false });
    assert_eq!(table.spot(middle), start + shift - Point::new(0, 60));
    table.send(Input::Wheel { direction: Direction::Up, at: table.spot(middle), zooms: true });
    assert_eq!(table.ui.view().cell_at(start + shift - Point::new(0, 60)), Some(Cell(middle)));

    table.type_text("0");
    assert!(table.ui.view().is_overview() && table.ui.view().scroll_bars().next().is_none());
    table.click_at(Left, start);
    assert!(!table.ui.view().is_overview() && table.stage() == Stage::Ready);

    let mut small = Table::of(Setup::default());
    let from = small.spot(28);
    drag(&mut small, from);
    assert_ne!(small.stage(), Stage::Ready);
}

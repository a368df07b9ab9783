use super::scores::GRIDS;
use super::sheet::{Pen, WIDTH, third};
use super::{Control, Reply};
use crate::game::{Level, LevelError, Preset, Setup};
use crate::geometry::Rect;
use crate::paint::Align;
use crate::text;
use crate::ui::input::{Direction, Key, KeyPress};

const MOST_DIGITS: usize = 7;
const PER_ROW: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Width,
    Height,
    Bombs,
}

#[derive(Clone, Debug)]
pub struct CustomPanel {
    /// Its level is that of the fields when the panel opened.
    setup: Setup,
    fields: [String; 3],
    focus: Control,
    /// Whether the next digit replaces what is in the field.
    selected: bool,
}

/// Three to a row, in the order of Tab.
pub fn controls() -> Vec<(Control, Rect)> {
    let grids = GRIDS.into_iter().enumerate().map(|(index, grid)| (Control::Grid(grid), third(index, 42, 28)));
    let preset =
        |(index, preset)| (Control::Preset(preset), third(index % PER_ROW, 84 + 50 * (index / PER_ROW) as i32, 44));
    let fields = [Field::Width, Field::Height, Field::Bombs]
        .map(|field| (Control::Field(field), third(field as usize, 264, 34)));
    grids
        .chain(Preset::ALL.into_iter().enumerate().map(preset))
        .chain(fields)
        .chain([(Control::Play, third(1, 350, 38))])
        .collect()
}

fn fields_of(level: Level) -> [String; 3] {
    [level.width(), level.height(), level.bombs()].map(|number| number.to_string())
}

impl CustomPanel {
    pub fn new(setup: Setup) -> Self {
        Self { setup, fields: fields_of(setup.level), focus: Control::Field(Field::Width), selected: true }
    }

    fn level(&self) -> Result<Level, LevelError> {
        let [width, height, bombs] = self.fields.each_ref().map(|field| field.parse().unwrap_or(0));
        Level::new(width, height, bombs)
    }

    pub fn activate(&mut self, control: Control) -> Reply {
        (self.focus, self.selected) = (control, true);
        match control {
            Control::Grid(grid) => self.setup.grid = grid,
            Control::Preset(preset) => {
                (self.fields, self.setup.grid) = (fields_of(preset.level()), preset.grid().unwrap_or(self.setup.grid))
            }
            Control::Play => return self.play(),
            _ => {}
        }
        Reply::Stay
    }

    fn play(&self) -> Reply {
        self.level().map_or(Reply::Stay, |level| Reply::Play(Setup { level, ..self.setup }))
    }

    pub fn key(&mut self, press: KeyPress) -> Option<Reply> {
        match (press.key, self.focus) {
            (Key::Tab, _) => self.move_focus(if press.shift { -1 } else { 1 }),
            (Key::Arrow(direction), _) => self.move_focus(match direction {
                Direction::Left | Direction::Right => direction.step(1).x,
                Direction::Up | Direction::Down => direction.step(PER_ROW as i32).y,
            }),
            (Key::Char(' '), _) | (Key::Enter, Control::Grid(_)) => return Some(self.activate(self.focus)),
            (Key::Enter, _) => {
                self.activate(self.focus);
                return Some(self.play());
            }
            (Key::Backspace | Key::Char('0'..='9'), Control::Field(field)) => {
                let text = &mut self.fields[field as usize];
                if std::mem::take(&mut self.selected) {
                    text.clear();
                }
                match press.key {
                    Key::Char(digit) => text.extend((text.len() < MOST_DIGITS).then_some(digit)),
                    _ => drop(text.pop()),
                }
            }
            // A slip of the finger in a field must not deal a game or quit.
            (Key::Char(_), _) => {}
            _ => return None,
        }
        Some(Reply::Stay)
    }

    fn move_focus(&mut self, step: i32) {
        let controls = controls();
        let (count, from) = (
            controls.len() as i32,
            controls.iter().position(|&(control, _)| control == self.focus).unwrap_or(0) as i32,
        );
        let to = if step.abs() == 1 { (from + step).rem_euclid(count) } else { (from + step).clamp(0, count - 1) };
        (self.focus, self.selected) = (controls[to as usize].0, true);
    }

    pub fn draw(&self, pen: &mut Pen) {
        pen.title("Custom game");
        let level = self.level();
        for (control, area) in controls() {
            let focused = control == self.focus;
            match control {
                Control::Grid(grid) => pen.button(control, area, grid.title(), grid == self.setup.grid, focused),
                Control::Preset(preset) => {
                    let own = preset.level();
                    let ink = pen.control_plate(control, area, level == Ok(own), focused);
                    pen.text(preset.title(), Rect { y: area.y + 4, height: 20, ..area }, Align::Centre, 13, ink);
                    let size = format!("{}x{}, {} bombs", own.width(), own.height(), own.bombs());
                    pen.text(&size, Rect { y: area.y + 22, height: 18, ..area }, Align::Centre, 11, ink);
                }
                Control::Field(field) => self.draw_field(pen, field, area, level.err()),
                _ => pen.button(control, area, "Play", level.is_ok(), focused),
            }
        }
        let (message, colour) = match level {
            Ok(level) => (
                format!("{:.1}% of the cells are bombs.", f64::from(level.bombs()) * 100.0 / f64::from(level.area())),
                pen.style.muted(),
            ),
            Err(error) => (text::sentence(&error.to_string()), pen.alarm),
        };
        pen.line(&message, Rect::new(0, 310, WIDTH, 24), Align::Centre, 13, colour);
    }

    fn draw_field(&self, pen: &mut Pen, field: Field, area: Rect, error: Option<LevelError>) {
        let (label, faulty) = match field {
            Field::Width => ("Width", error == Some(LevelError::Width)),
            Field::Height => ("Height", error == Some(LevelError::Height)),
            Field::Bombs => ("Bombs", matches!(error, Some(LevelError::Bombs { .. }))),
        };
        let focused = self.focus == Control::Field(field);
        let outline = match (faulty, focused) {
            (true, _) => pen.alarm,
            (_, true) => pen.accent,
            _ => pen.style.shade(0.25),
        };
        pen.line(label, Rect { y: area.y - 22, height: 20, ..area }, Align::Centre, 12, pen.style.foreground);
        let inside =
            if focused && self.selected { pen.style.background.mix(pen.accent, 0.18) } else { pen.style.background };
        let ink = pen.plate(area, inside, Some(outline));
        let caret = if focused && !self.selected { "|" } else { "" };
        pen.text(&format!("{}{caret}", self.fields[field as usize]), area.inset(6, 0), Align::Centre, 15, ink);
    }
}

//! The choice of any preset, size or number of bombs.

use crate::game::{Level, LevelError, Preset, Rules, Setup};
use crate::grid::Grid;
use crate::text;
use crate::ui::command::{Command, GRIDS, Menu};
use crate::ui::input::{Key, KeyPress};
use crate::ui::screen::{Context, Handled, Outbox};
use crate::ui::screen_kind::ScreenKind;
use crate::ui::screens::parts::panel::PanelAction::Own;
use crate::ui::screens::parts::panel::{Panel, PanelWidget};
use crate::ui::widgets::{Control, Field, Text, TextField, Tone, Widget};
use crate::words::{self, Decimal, say};

const MOST_DIGITS: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dimension {
    Width,
    Height,
    Bombs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CustomAction {
    Grid(Grid),
    Rules(Rules),
    Preset(Preset),
    Field(Dimension),
    Play,
}

pub struct CustomPanel {
    /// Its level is that of the fields when the panel opened.
    setup: Setup,
    /// By `Dimension`.
    fields: [TextField; 3],
}

fn fields_of(level: Level) -> [TextField; 3] {
    [level.width(), level.height(), level.bombs()].map(|number| TextField::selected(number.to_string()))
}

impl CustomPanel {
    pub fn new(setup: Setup) -> Self {
        Self { setup, fields: fields_of(setup.level) }
    }

    fn numbers(&self) -> [i64; 3] {
        self.fields.each_ref().map(|field| field.text.parse().unwrap_or(0))
    }

    fn faults(&self) -> Vec<LevelError> {
        let [width, height, bombs] = self.numbers();
        Level::faults(width, height, bombs).collect()
    }

    fn level(&self) -> Result<Level, LevelError> {
        let [width, height, bombs] = self.numbers();
        Level::new(width, height, bombs)
    }

    fn choose(&mut self, action: CustomAction, out: &mut Outbox) {
        match action {
            CustomAction::Grid(grid) => self.setup.grid = grid,
            CustomAction::Rules(rules) => self.setup.rules = rules,
            CustomAction::Preset(preset) => {
                self.fields = fields_of(preset.level());
                self.setup.grid = preset.grid().unwrap_or(self.setup.grid);
            }
            CustomAction::Field(_) => self.focus_moved(),
            CustomAction::Play => {
                if let Ok(level) = self.level() {
                    out.run(Command::Play(Setup { level, ..self.setup }));
                }
            }
        }
    }

    fn preset(&self, preset: Preset) -> PanelWidget<Self> {
        let own = preset.level();
        let size = words::level_size(own);
        let lines = [Text::new(words::preset(preset)), Text::prose(size).size(11.0).tone(Tone::Muted)]
            .map(|text| text.centred().one_line().into());
        let control = Control::new(Own(CustomAction::Preset(preset)), self.level() == Ok(own));
        Widget::Button(control, Box::new(Widget::Column(0.0, lines.into())))
    }

    fn field(&self, dimension: Dimension) -> PanelWidget<Self> {
        let faults = self.faults();
        let (label, is_faulty) = match dimension {
            Dimension::Width => (say!("setup-width"), faults.contains(&LevelError::Width)),
            Dimension::Height => (say!("setup-height"), faults.contains(&LevelError::Height)),
            Dimension::Bombs => (say!("setup-bombs"), matches!(faults.last(), Some(LevelError::Bombs { .. }))),
        };
        let field = Field {
            action: Own(CustomAction::Field(dimension)),
            typed: self.fields[dimension as usize].clone(),
            is_faulty,
        };
        Widget::Column(2.0, vec![Text::new(label).size(12.0).into(), Widget::Field(field)])
    }
}

impl Panel for CustomPanel {
    type Action = CustomAction;
    const KIND: ScreenKind = ScreenKind::Custom;

    fn title(&self) -> &str {
        say!("setup-custom")
    }

    fn body(&self, _: &Context) -> PanelWidget<Self> {
        let grids = GRIDS.map(|grid| (words::grid(grid), Own(CustomAction::Grid(grid)), grid == self.setup.grid));
        let rules = Rules::ALL.map(|rules| {
            Widget::button(
                Command::Rules(rules).label(),
                Control::new(Own(CustomAction::Rules(rules)), rules == self.setup.rules),
            )
        });
        let presets = |presets: &[Preset]| {
            Widget::Tiles(presets.len(), presets.iter().map(|&preset| self.preset(preset)).collect())
        };
        let mut sizes = vec![presets(&[Preset::Easy, Preset::Beginner, Preset::Medium, Preset::Difficult])];
        let of_grid: Vec<Preset> = Preset::ALL.into_iter().filter(|own| own.grid() == Some(self.setup.grid)).collect();
        if !of_grid.is_empty() {
            sizes.push(presets(&of_grid));
        }
        let heading =
            |group| Text::new(Menu::Level.heading(group).unwrap_or_default()).size(12.0).tone(Tone::Muted).into();
        let fields = [Dimension::Width, Dimension::Height, Dimension::Bombs].map(|dimension| self.field(dimension));
        sizes.insert(0, heading(0));
        sizes.push(Widget::Tiles(3, fields.into()));
        let deal =
            Text::prose(text::capitalised(&Command::Rules(self.setup.rules).detail())).size(12.0).tone(Tone::Muted);
        let deal = vec![heading(1), Widget::Tiles(3, rules.into()), deal.into()];
        Widget::Column(14.0, vec![Widget::choice(grids), Widget::Column(6.0, sizes), Widget::Column(6.0, deal)])
    }

    fn foot(&self) -> Option<PanelWidget<Self>> {
        let density = |level: Level| f64::from(level.bombs()) * 100.0 / f64::from(level.area());
        let message = match self.level() {
            Ok(level) => {
                Text::prose(say!("setup-density", percent = Decimal::new(density(level), 1))).tone(Tone::Muted)
            }
            Err(_) => Text::prose(words::joined(&Vec::from_iter(self.faults().into_iter().map(words::level_fault))))
                .tone(Tone::Alarm),
        };
        let play = Control { is_enabled: self.level().is_ok(), ..Control::new(Own(CustomAction::Play), true) };
        Some(Widget::row(0, vec![message.into(), Widget::button(say!("setup-play"), play)]))
    }

    fn first_focus(&self) -> Option<CustomAction> {
        Some(CustomAction::Field(Dimension::Width))
    }

    fn activate(&mut self, action: CustomAction, _: &Context, out: &mut Outbox) {
        self.choose(action, out);
    }

    fn focus_moved(&mut self) {
        for field in &mut self.fields {
            field.is_selected = true;
        }
    }

    fn is_field(action: CustomAction) -> bool {
        matches!(action, CustomAction::Field(_))
    }

    fn key(&mut self, press: KeyPress, focus: Option<CustomAction>, out: &mut Outbox) -> Handled {
        match (press.key, focus) {
            (Key::Enter, Some(focus @ (CustomAction::Preset(_) | CustomAction::Field(_)))) => {
                self.choose(focus, out);
                self.choose(CustomAction::Play, out);
            }
            (Key::Char(digit @ '0'..='9'), Some(CustomAction::Field(own))) => {
                self.fields[own as usize].push(digit, MOST_DIGITS)
            }
            (Key::Backspace, Some(CustomAction::Field(own))) => self.fields[own as usize].backspace(),
            // A slip of the finger in a field must not deal a game or quit.
            (Key::Char(other), _) if other != ' ' && !press.control => {}
            _ => return Handled::Passed,
        }
        Handled::Taken
    }
}

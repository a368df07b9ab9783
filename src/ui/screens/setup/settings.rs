//! The settings. Each change shows at once, and is remembered.

use crate::settings::{LONGEST_NAME, Settings, Theme, parse_player};
use crate::store::{Preference, Switch};
use crate::ui::input::KeyPress;
use crate::ui::screen::{Context, Handled, Order, Outbox};
use crate::ui::screen_kind::ScreenKind;
use crate::ui::screens::parts::panel::PanelAction::Own;
use crate::ui::screens::parts::panel::{Panel, PanelWidget};
use crate::ui::widgets::{Control, Emphasis, Field, ListRow, Text, TextField, Tone, Widget};
use crate::words::{self, Language, say};

/// In per cent.
const SIZES: [u16; 4] = [100, 125, 150, 200];

/// In pixels.
const CELL_SIZES: [u16; 6] = [16, 20, 24, 28, 32, 40];

fn switches() -> [(Switch, &'static str); 7] {
    [
        (Switch::Hover, say!("setup-hover")),
        (Switch::Neighbours, say!("setup-neighbours")),
        (Switch::Motion, say!("setup-motion")),
        (Switch::LeftChord, say!("setup-left-chord")),
        (Switch::Counters, say!("setup-counters")),
        (Switch::HidesClock, say!("setup-hide-clock")),
        (Switch::DimsFinished, say!("setup-dim-finished")),
    ]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsAction {
    Theme(Theme),
    Size(Option<u16>),
    /// In pixels, or 0 to fit the window.
    CellSize(u16),
    /// None leaves it to the environment.
    Language(Option<Language>),
    Toggle(Switch),
    Name,
    FitWindow,
}

pub struct SettingsPanel {
    name: TextField,
    first_theme: Theme,
}

impl SettingsPanel {
    pub fn new(settings: &Settings) -> Self {
        Self { name: TextField::selected(settings.player.clone()), first_theme: settings.theme }
    }
}

impl Panel for SettingsPanel {
    type Action = SettingsAction;
    const KIND: ScreenKind = ScreenKind::Settings;

    fn title(&self) -> &str {
        say!("setup-settings")
    }

    fn body(&self, context: &Context) -> PanelWidget<Self> {
        let settings = context.settings;
        let section = |title: &str, content| {
            Widget::Column(3.0, vec![Text::new(title).size(12.0).tone(Tone::Muted).into(), content])
        };
        let themes =
            Theme::ALL.map(|theme| (theme.title(), Own(SettingsAction::Theme(theme)), theme == settings.theme));
        let size = |label: &str, size| {
            Widget::button(label, Control::new(Own(SettingsAction::Size(size)), size == settings.chosen_scale))
        };
        let mut sizes = vec![size(say!("setup-auto"), None)];
        for percent in SIZES {
            sizes.push(size(&say!("card-percent", percent = percent), Some(percent)));
        }
        let cell_size = |label: &str, pixels: u16| {
            Widget::button(
                label,
                Control::new(
                    Own(SettingsAction::CellSize(pixels)),
                    i32::from(pixels) == settings.cell_size.unwrap_or(0),
                ),
            )
        };
        let mut cell_sizes = vec![cell_size(say!("setup-fit-cells"), 0)];
        for pixels in CELL_SIZES {
            cell_sizes.push(cell_size(&pixels.to_string(), pixels));
        }
        let language = |label: &str, own| {
            Widget::button(label, Control::new(Own(SettingsAction::Language(own)), own == settings.language))
        };
        let mut languages = vec![language(say!("setup-auto"), None)];
        for own in Language::all() {
            let label = if context.fonts.can_write(own) { words::name_of(own) } else { own.tag().into() };
            languages.push(language(&label, Some(own)));
        }
        let switch = |(switch, label)| ListRow {
            plate: Some(Control {
                emphasis: Emphasis::None,
                ..Control::new(Own(SettingsAction::Toggle(switch)), false)
            }),
            cells: vec![Widget::CheckBox(settings.is_on(switch)), Text::prose(label).into()],
        };
        let name = Field {
            action: Own(SettingsAction::Name),
            typed: self.name.clone(),
            is_faulty: parse_player(&self.name.text).is_err(),
        };
        let fit = Widget::button(say!("setup-fit"), Control::new(Own(SettingsAction::FitWindow), false));
        Widget::Column(
            7.0,
            vec![
                section(say!("setup-theme"), Widget::choice(themes)),
                section(say!("setup-language"), Widget::Tiles(languages.len(), languages)),
                section(say!("setup-size"), Widget::Tiles(sizes.len(), sizes)),
                section(say!("setup-cell-size"), Widget::Tiles(cell_sizes.len(), cell_sizes)),
                Widget::List { grows: 1, rows: switches().map(switch).into() },
                Widget::row(1, vec![Text::prose(say!("card-your-name")).one_line().into(), Widget::Field(name)]),
                Widget::row(0, vec![Text::prose(say!("setup-keeps-size")).into(), fit]),
            ],
        )
    }

    fn first_focus(&self) -> Option<SettingsAction> {
        Some(SettingsAction::Theme(self.first_theme))
    }

    fn activate(&mut self, action: SettingsAction, context: &Context, out: &mut Outbox) {
        out.order(Order::Choose(match action {
            SettingsAction::Theme(theme) => Preference::Theme(theme.word()),
            SettingsAction::Size(size) => Preference::Scale(size),
            SettingsAction::Toggle(switch) => Preference::Switch(switch, !context.settings.is_on(switch)),
            SettingsAction::CellSize(pixels) => Preference::CellSize(pixels),
            SettingsAction::Language(language) => Preference::Language(language.map_or("auto", Language::tag)),
            SettingsAction::FitWindow => Preference::Window(None),
            SettingsAction::Name => return self.focus_moved(),
        }));
    }

    fn focus_moved(&mut self) {
        self.name.is_selected = true;
    }

    fn is_field(action: SettingsAction) -> bool {
        action == SettingsAction::Name
    }

    fn key(&mut self, press: KeyPress, focus: Option<SettingsAction>, out: &mut Outbox) -> Handled {
        if focus != Some(SettingsAction::Name) || !self.name.edit(press, LONGEST_NAME) {
            return Handled::Passed;
        }
        if let Ok(name) = parse_player(&self.name.text) {
            out.order(Order::Choose(Preference::Player(name)));
        }
        Handled::Taken
    }
}

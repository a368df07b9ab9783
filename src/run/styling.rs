use crate::cli::Arguments;
use crate::settings::xsettings::XSettings;
use crate::settings::{self, Database, Environment, Resolved, ServerResources, Settings};
use crate::store::{Preference, Preferences};

/// What it takes to work the settings out again when the player changes one.
pub struct Styling {
    database: Database,
    remembered: Preferences,
    chosen: Preferences,
    login: String,
    /// Whether the desktop's settings as they were at the start have come.
    knows_desktop: bool,
}

impl Styling {
    pub fn new(
        arguments: &Arguments,
        server: &ServerResources,
        remembered: Preferences,
        with_report: bool,
    ) -> (Self, Resolved) {
        let environment = Environment::of_process();
        let database = settings::gather(&environment, server, arguments.name.as_deref(), &arguments.resources);
        let login = environment.login_name();
        let mut resolved = settings::resolve(&database, &remembered, &Preferences::default(), &login, with_report);
        resolved.warnings.splice(0..0, database.warnings.iter().cloned());
        (Self { database, remembered, chosen: Preferences::default(), login, knows_desktop: false }, resolved)
    }

    pub fn instance(&self) -> &str {
        &self.database.instance
    }

    pub fn choose(&mut self, choice: Preference) -> Settings {
        self.remembered.take(choice.clone());
        self.chosen.take(choice);
        self.settings()
    }

    /// None if the desktop's settings are as they were.
    pub fn follow(&mut self, desktop: XSettings) -> Option<Settings> {
        let before = std::mem::replace(&mut self.database.xsettings, desktop);
        self.database.has_dpi_changed |= self.knows_desktop && before.scaled_dpi() != desktop.scaled_dpi();
        self.knows_desktop = true;
        (before != desktop).then(|| self.settings())
    }

    fn settings(&self) -> Settings {
        settings::resolve(&self.database, &self.remembered, &self.chosen, &self.login, false).settings
    }
}

use crate::cli::Arguments;
use crate::settings::{self, Database, Environment, Resolved, ServerResources, Settings, Theme};
use crate::store::Preferences;

/// What it takes to work the settings out again when the theme changes.
pub struct Styling {
    database: Database,
    remembered: Preferences,
    login: String,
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
        let mut resolved = settings::resolve(&database, &remembered, None, &login, with_report);
        resolved.warnings.splice(0..0, database.warnings.iter().cloned());
        (Self { database, remembered, login }, resolved)
    }

    pub fn instance(&self) -> &str {
        &self.database.instance
    }

    pub fn with_theme(&self, theme: Theme) -> Settings {
        settings::resolve(&self.database, &self.remembered, Some(theme), &self.login, false).settings
    }
}

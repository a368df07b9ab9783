//! Gathers the resource sources, in the X Toolkit's order.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::database::{CommandLine, Database, Tier};
use super::search_path::{self, Substitutions};
use super::table::{self, Resource};
use super::xsettings::XSettings;
use crate::text;

/// The two properties of the root window, where the server has them, and the desktop's settings.
#[derive(Clone, Debug, Default)]
pub struct ServerResources {
    pub manager: Option<Vec<u8>>,
    pub screen: Option<Vec<u8>>,
    pub xsettings: XSettings,
}

type Variables = Box<dyn Fn(&str) -> Option<OsString>>;

/// What the settings take from the process and its user.
pub struct Environment {
    pub home: Option<PathBuf>,
    pub config: Option<PathBuf>,
    pub host: String,
    pub variable: Variables,
}

impl Environment {
    pub fn of_process() -> Self {
        let host = rustix::system::uname().nodename().to_string_lossy().into();
        Self {
            home: dirs::home_dir(),
            config: dirs::config_dir(),
            host,
            variable: Box::new(|name| std::env::var_os(name)),
        }
    }

    fn text(&self, name: &str) -> Option<String> {
        (self.variable)(name).filter(|value| !value.is_empty()).map(|value| value.to_string_lossy().into())
    }

    fn in_home(&self, name: &str) -> Option<PathBuf> {
        self.home.as_ref().map(|home| home.join(name))
    }

    pub fn login_name(&self) -> String {
        let from_passwords = || {
            let passwords = text::read_file(Path::new("/etc/passwd"), 16 * text::MEGABYTE).ok()?;
            let user = rustix::process::getuid().as_raw().to_string();
            let passwords = text::decode(&passwords);
            Some(passwords.lines().find(|line| line.split(':').nth(2) == Some(&user))?.split(':').next()?.to_owned())
        };
        self.text("USER").or_else(|| self.text("LOGNAME")).or_else(from_passwords).unwrap_or_else(|| "player".into())
    }
}

/// `name` is that of `-name`.
pub fn gather(
    environment: &Environment,
    server: &ServerResources,
    name: Option<&str>,
    arguments: &[CommandLine],
) -> Database {
    let instance =
        name.map(String::from).or_else(|| environment.text("RESOURCE_NAME")).unwrap_or_else(|| "xbomb".into());
    let home = environment.home.as_deref();
    let add_file = |database: &mut Database, tier, path: Option<PathBuf>| {
        if let Some(path) = path {
            database.add(tier, home, |reader| reader.file(&path));
        }
    };

    // The higher sources come first, because they may say which of the lower files to read.
    let mut higher = Database::new(&instance);
    if server.manager.is_none() {
        add_file(&mut higher, Tier::Shared, environment.in_home(".Xresources"));
        add_file(&mut higher, Tier::Shared, environment.in_home(".Xdefaults"));
    }
    for (bytes, source) in [(&server.manager, "RESOURCE_MANAGER"), (&server.screen, "SCREEN_RESOURCES")] {
        if let Some(bytes) = bytes {
            higher.add(Tier::Shared, home, |reader| {
                reader.plain_text(text::decode(bytes).trim_end_matches('\0'), source)
            });
        }
    }
    add_file(&mut higher, Tier::OwnFile, environment.config.as_ref().map(|config| config.join("xbomb/XBomb")));
    let for_host = || environment.in_home(&format!(".Xdefaults-{}", environment.host));
    add_file(&mut higher, Tier::Shared, (environment.variable)("XENVIRONMENT").map(PathBuf::from).or_else(for_host));
    for argument in arguments {
        match argument {
            CommandLine::Xrm(line) => higher.add(Tier::CommandLine, home, |reader| reader.text(line, "-xrm")),
            CommandLine::Option { option, resource, value } => higher.add_option(option, resource, value),
        }
    }

    let customization = higher.find(&Resource::Application(table::CUSTOMIZATION).paths(&instance), |_| true);
    let language = ["LC_ALL", "LC_CTYPE", "LANG"].iter().find_map(|name| environment.text(name));
    let with = Substitutions {
        language: language.as_deref().unwrap_or("C"),
        customization: customization.map_or("", |entry| &entry.value),
    };
    let system_path = environment.text("XFILESEARCHPATH").unwrap_or_else(|| search_path::SYSTEM.into());
    let user_path = environment.text("XUSERFILESEARCHPATH").or_else(|| {
        let folders = environment.text("XAPPLRESDIR").into_iter().chain(home.map(|home| home.to_string_lossy().into()));
        folders.map(|folder| search_path::within(&folder)).reduce(|first, second| format!("{first}:{second}"))
    });
    let mut database = Database::new(&instance);
    database.xsettings = server.xsettings;
    add_file(&mut database, Tier::AppDefaults, search_path::find(&system_path, &with));
    let config_folders = environment.text("XDG_CONFIG_DIRS").unwrap_or_else(|| "/etc/xdg".into());
    // The first of them counts most, and a relative one not at all.
    for folder in config_folders.rsplit(':').map(Path::new).filter(|folder| folder.is_absolute()) {
        add_file(&mut database, Tier::SystemFile, Some(folder.join("xbomb/XBomb")));
    }
    add_file(&mut database, Tier::Shared, user_path.and_then(|path| search_path::find(&path, &with)));
    database.append(higher);
    database
}

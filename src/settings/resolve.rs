//! Works out each setting from the database, the theme and the remembered choices.

use std::fmt::{Display, Write};

use super::colour::Colour;
use super::database::{Database, Entry, Tier};
use super::font_name::{Face, FontName};
use super::placement::Placement;
use super::table::{self, Resource, Word};
use super::theme::Theme;
use super::values::{
    FaceId, Font, GridColours, LONGEST_NAME, Settings, Style, parse_border, parse_cell_size, parse_player, parse_scale,
};
use crate::game::{Grade, Rules};
use crate::store::Preferences;
use crate::text::{self, quoted};
use crate::words::Language;

/// 2.2b's app-defaults file repeats its hard-to-read colours for 5 to 12. Nobody chose those, so
/// they do not displace ours.
const STOCK_NUMBERS: [&str; 8] = ["turquoise", "orange", "violet", "lightgreen", "blue", "blue", "blue", "blue"];
const FROM_XSETTINGS: &str = "the desktop's XSETTINGS";
const DARK_BAR: Colour = Colour::hex(0x272b33);
const PALE_BAR: Colour = Colour::hex(0xf1f2f4);

pub struct Resolved {
    pub settings: Settings,
    pub warnings: Vec<String>,
    /// Each final value and its source, in resource-file syntax.
    pub report: String,
}

/// `remembered` were made in the window in earlier runs, and `chosen` in this one.
pub fn resolve(
    database: &Database,
    remembered: &Preferences,
    chosen: &Preferences,
    login: &str,
    with_report: bool,
) -> Resolved {
    let mut resolver = Resolver {
        database,
        remembered,
        chosen,
        defaults: Database::built_in(&database.instance, Theme::Classic.resources(), "the default"),
        theme: None,
        reversed: false,
        faces: vec![(Face::Ours, String::new())],
        warnings: Vec::new(),
        report: with_report.then(String::new),
    };
    let settings = resolver.settings(login);
    Resolved { settings, warnings: resolver.warnings, report: resolver.report.unwrap_or_default() }
}

struct Found<T> {
    value: T,
    /// The value as it was written.
    text: String,
    source: String,
    tier: Tier,
}

impl<T> Found<T> {
    fn new(value: T, text: impl Display, source: &str) -> Self {
        Self { value, text: text.to_string(), source: source.into(), tier: Tier::BuiltIn }
    }

    fn by_user(&self) -> bool {
        is_user(self.tier)
    }
}

impl Found<Colour> {
    /// A colour that the user set is used exactly.
    fn adapted(&self, ground: Colour, least: f32) -> Colour {
        if self.by_user() { self.value } else { self.value.adapted(ground, least) }
    }
}

fn is_user(tier: Tier) -> bool {
    !matches!(tier, Tier::BuiltIn | Tier::AppDefaults | Tier::SystemFile)
}

struct Resolver<'a> {
    database: &'a Database,
    remembered: &'a Preferences,
    chosen: &'a Preferences,
    defaults: Database,
    /// The lines of the theme, if one was chosen.
    theme: Option<Database>,
    reversed: bool,
    faces: Vec<(Face, String)>,
    warnings: Vec<String>,
    report: Option<String>,
}

impl Resolver<'_> {
    fn settings(&mut self, login: &str) -> Settings {
        let theme = self.choose_theme();
        let no_guess =
            self.switch(Resource::Application(table::NOGUESS), |choices| choices.rules.map(Rules::is_no_guess));
        let is_fair =
            self.switch(Resource::Application(table::FAIR), |choices| choices.rules.map(|rules| rules == Rules::Fair));
        let opening = self.switch(Resource::Application(table::OPENING), |choices| {
            choices.rules.map(|rules| rules != Rules::SafeStart)
        });
        let grade = self.own(table::LOGIC, super::values::parse_grade);
        let grade = self.unless_chosen(grade, |choices| {
            choices.rules.map(|rules| (rules.grade(), rules.grade().map_or("any", Grade::word).into()))
        });
        let grade = self.settle(Resource::Application(table::LOGIC), grade);
        let player = self.own(table::PLAYER, parse_player);
        let player = self.unless_chosen(player, |choices| {
            parse_player(choices.player.as_deref()?).ok().map(|name| (name.clone(), name))
        });
        let login: String = text::printable(login).chars().take(LONGEST_NAME).collect();
        let player = player.or_else(|| Some(Found::new(login.clone(), &login, "the login name")));
        let scale = self.own(table::SCALE, parse_scale);
        let scale = self.unless_chosen(scale, |choices| {
            let text = (f32::from(choices.scale?) / 100.0).to_string();
            Some((parse_scale(&text).ok()?, text))
        });
        let chosen_scale =
            scale.as_ref().filter(|found| found.tier == Tier::Window).map(|found| (found.value * 100.0 + 0.5) as u16);
        let scale = scale.or_else(|| Some(self.desktop_scale()));
        let pointer_line =
            |path: [Word; 2]| Some(format!("{}.{}: {}\n", path[0].0, path[1].0, self.database.desktop(path)?.value));
        let pointer_resources = table::OF_DESKTOP.into_iter().filter_map(pointer_line).collect();
        Settings {
            theme,
            rules: super::values::rules_of(grade, no_guess, is_fair, opening),
            language: self.language(),
            cell_size: self.cell_size(),
            counters: self.switch(Resource::Application(table::COUNTERS), |choices| choices.counters),
            hides_clock: self.switch(Resource::Application(table::HIDE_CLOCK), |choices| choices.hides_clock),
            dims_finished: self.switch(Resource::Application(table::DIM_FINISHED), |choices| choices.dims_finished),
            player: self.settle(Resource::Application(table::PLAYER), player),
            scale: self.settle(Resource::Application(table::SCALE), scale),
            title: self.plain(Resource::Application(table::TITLE), |title| Ok(title.chars().take(1000).collect())),
            placement: self.placement(),
            chosen_scale,

            iconic: self.plain(Resource::Application(table::ICONIC), text::boolean),
            border_width: self.plain(Resource::Application(table::BORDER_WIDTH), parse_border),
            grid: self.grid_colours(),
            digits: self.font(Resource::Grid(table::FONT), 24.0),
            hover: self.switch(Resource::Grid(table::HOVER), |choices| choices.hover),
            neighbours: self.switch(Resource::Grid(table::NEIGHBOURS), |choices| choices.neighbours),
            motion: self.motion(),
            left_chord: self.switch(Resource::Application(table::LEFT_CHORD), |choices| choices.left_chord),
            styles: table::ELEMENTS
                .iter()
                .map(|&(element, paths)| (element, self.style(|leaf| Resource::Element(paths, leaf))))
                .collect(),
            faces: std::mem::take(&mut self.faces),
            pointer_resources,
        }
    }

    /// A choice made in this window stands. One that is remembered yields only to the command line.
    /// `choice` gives the value, and its text for the report.
    fn unless_chosen<T>(
        &self,
        found: Option<Found<T>>,
        choice: impl Fn(&Preferences) -> Option<(T, String)>,
    ) -> Option<Found<T>> {
        let is_given = found.as_ref().is_some_and(|found| found.tier == Tier::CommandLine);
        let own = if is_given { choice(self.chosen) } else { choice(self.chosen).or_else(|| choice(self.remembered)) };
        own.map(|(value, text)| Found { tier: Tier::Window, ..Found::new(value, text, "remembered from the window") })
            .or(found)
    }

    fn switch(&mut self, resource: Resource, choice: fn(&Preferences) -> Option<bool>) -> bool {
        let found = self.lookup(resource, false, text::boolean);
        let found = self.unless_chosen(found, |choices| choice(choices).map(|on| (on, on.to_string())));
        self.settle(resource, found)
    }

    fn language(&mut self) -> Option<Language> {
        let found = self.own(table::LANGUAGE, Language::parse);
        let found = self.unless_chosen(found, |choices| {
            let tag = choices.language.clone()?;
            Some((Language::parse(&tag).ok()?, tag))
        });
        self.settle(Resource::Application(table::LANGUAGE), found)
    }

    fn cell_size(&mut self) -> Option<i32> {
        let found = self.own(table::CELL_SIZE, parse_cell_size);
        let found = self.unless_chosen(found, |choices| {
            let text = match choices.cell_size? {
                0 => "auto".into(),
                pixels => pixels.to_string(),
            };
            Some((parse_cell_size(&text).ok()?, text))
        });
        self.settle(Resource::Application(table::CELL_SIZE), found)
    }

    fn motion(&mut self) -> bool {
        let resource = Resource::Application(table::MOTION);
        let found = self.lookup(resource, false, text::boolean);
        let is_still = self.database.xsettings.has_no_motion && !found.as_ref().is_some_and(Found::by_user);
        let found = if is_still { Some(Found::new(false, false, FROM_XSETTINGS)) } else { found };
        let found = self.unless_chosen(found, |choices| choices.motion.map(|on| (on, on.to_string())));
        self.settle(resource, found)
    }

    /// They were chosen to go with the usual ones, so the desktop's theme must not change those.
    fn has_users_colours(&self) -> bool {
        let parse = self.colour_parser();
        let is_set = |resource| matches!(self.lines_for(resource, true), [Some(entry), _] if is_user(entry.tier) && parse(&entry.value).is_ok());
        Resource::all().filter(|resource| !matches!(resource, Resource::Application(_))).any(is_set)
    }

    /// A remembered size keeps the place that the resources give.
    fn placement(&mut self) -> Placement {
        let found = self.own(table::GEOMETRY, Placement::parse);
        let (given, text) = found.as_ref().map_or((Placement::default(), ""), |found| (found.value, &found.text));
        let place = text.find(['+', '-']).map_or("", |start| &text[start..]).to_owned();
        let found =
            found.map(|found| Found { tier: if given.gives_size() { found.tier } else { Tier::Shared }, ..found });
        let found = self.unless_chosen(found, |choices| {
            let (width, height) = choices.window?;
            Some((given.sized(width.into(), height.into()), format!("{width}x{height}{place}")))
        });
        let is_remembered = found.as_ref().is_some_and(|found| found.tier == Tier::Window);
        Placement { is_remembered, ..self.settle(Resource::Application(table::GEOMETRY), found) }
    }

    fn choose_theme(&mut self) -> Theme {
        let reversed = self.own(table::REVERSE_VIDEO, text::boolean);
        let has_chosen_video = reversed.as_ref().is_some_and(Found::by_user);
        let dark = reversed.as_ref().filter(|reversed| reversed.value).map(|reversed| Found {
            tier: reversed.tier,
            ..Found::new(Theme::Dark, Theme::Dark.word(), &format!("reverseVideo, from {}", reversed.source))
        });
        self.reversed = self.settle(Resource::Application(table::REVERSE_VIDEO), reversed);
        let asked = [dark, self.own(table::THEME, Theme::parse)]
            .into_iter()
            .flatten()
            .max_by_key(|found| found.tier == Tier::CommandLine);
        let chosen = self.unless_chosen(asked, |choices| {
            Theme::parse(choices.theme.as_deref()?).ok().map(|theme| (theme, theme.word().into()))
        });
        let is_desktop_dark = self.database.xsettings.is_dark && !has_chosen_video;
        let chosen = chosen.or_else(|| {
            (is_desktop_dark && !self.has_users_colours())
                .then(|| Found::new(Theme::Dark, Theme::Dark.word(), FROM_XSETTINGS))
        });
        self.theme = chosen.as_ref().map(|theme| {
            Database::built_in(
                &self.database.instance,
                theme.value.resources(),
                &format!("the {} theme", theme.value.word()),
            )
        });
        self.settle(Resource::Application(table::THEME), chosen)
    }

    /// Desktops set 0 or nonsense where they do not know.
    fn desktop_scale(&self) -> Found<f32> {
        let of_resources = self
            .database
            .desktop(table::XFT_DPI)
            .and_then(|entry| Some((entry.value.parse().ok()?, format!("Xft.dpi, from {entry}"))));
        let mut offers = [of_resources, self.database.xsettings.scaled_dpi().map(|dpi| (dpi, FROM_XSETTINGS.into()))];
        // The resource was read at the start, and knows nothing of a later change or of a window scale.
        if self.database.has_dpi_changed || self.database.xsettings.window_scale > 1 {
            offers.reverse();
        }
        match offers.into_iter().flatten().find(|(dpi, _)| (24.0..=2000.0).contains(dpi)) {
            Some((dpi, source)) => {
                let scale = (dpi / 96.0).clamp(0.75, 8.0);
                Found::new(scale, scale, &source)
            }
            None => Found::new(1.0, 1, "the default"),
        }
    }

    fn grid_colours(&mut self) -> GridColours {
        let mut exact = |leaf| {
            let found = self.colour(Resource::Grid(leaf));
            self.settle_colour(Resource::Grid(leaf), &found, found.value)
        };
        let [background, bombreal, bombmark, correct] =
            [table::BACKGROUND, table::BOMBREAL, table::BOMBMARK, table::CORRECT].map(&mut exact);
        let flag = self.colour(Resource::Grid(table::BOMB)).adapted(bombmark, Colour::VISIBLE);
        let mut adapted = |leaf, ground, least| {
            let found = self.colour(Resource::Grid(leaf));
            self.settle_colour(Resource::Grid(leaf), &found, found.adapted(ground, least))
        };
        GridColours {
            hidden: adapted(table::HIDDEN, background, 1.3),
            bomb: adapted(table::BOMB, bombreal, Colour::VISIBLE),
            hint: adapted(table::HINT, background, Colour::VISIBLE),
            safe: adapted(table::SAFE, background, Colour::VISIBLE),
            cursor: adapted(table::CURSOR, background, Colour::VISIBLE),
            numbers: table::NUMBERS.map(|leaf| adapted(leaf, background, Colour::LEGIBLE)),
            background,
            flag,
            bombreal,
            bombmark,
            correct,
        }
    }

    /// Of a background and its text, the one that the user did not set gives way.
    fn style(&mut self, resource: impl Fn(Word) -> Resource) -> Style {
        let ground = self.colour(resource(table::BACKGROUND));
        let ink = self.colour(resource(table::FOREGROUND));
        let counterpart = |fixed: Colour| {
            let usual = if fixed.opposite() == Colour::BLACK { DARK_BAR } else { PALE_BAR };
            usual.adapted(fixed, Colour::LEGIBLE)
        };
        let (background, foreground) = match (ground.by_user(), ink.by_user()) {
            _ if ground.value.contrast(ink.value) >= Colour::LEGIBLE => (ground.value, ink.value),
            (true, true) => (ground.value, ink.value),
            (false, true) => (counterpart(ink.value), ink.value),
            (_, false) => (ground.value, counterpart(ground.value)),
        };
        let border = self.lookup(resource(table::BORDER_COLOR), true, self.colour_parser());
        self.note(resource(table::BORDER_COLOR), border.as_ref());
        Style {
            background: self.settle_colour(resource(table::BACKGROUND), &ground, background),
            foreground: self.settle_colour(resource(table::FOREGROUND), &ink, foreground),
            border: border.map(|found| found.value),
            font: self.font(resource(table::FONT), 14.0),
        }
    }

    fn font(&mut self, resource: Resource, usual_pixels: f32) -> Font {
        let found = self.lookup(resource, false, FontName::parse);
        self.note(resource, found.as_ref());
        let Some(Found { value: name, text, source, .. }) = found else {
            return Font { face: FaceId::OURS, pixels: usual_pixels };
        };
        let index = self.faces.iter().position(|(face, _)| *face == name.face).unwrap_or_else(|| {
            self.faces.push((name.face, format!("{source}: font {}", quoted(&text))));
            self.faces.len() - 1
        });
        Font { face: FaceId(index as u8), pixels: name.pixels.unwrap_or(usual_pixels) }
    }

    fn colour_parser(&self) -> impl Fn(&str) -> Result<Colour, String> + use<> {
        let reversed = self.reversed;
        move |text| Colour::parse(text, reversed).ok_or_else(|| "not a colour".into())
    }

    fn colour(&mut self, resource: Resource) -> Found<Colour> {
        self.lookup(resource, true, self.colour_parser())
            .unwrap_or_else(|| Found::new(Colour::BLACK, "", "the default"))
    }

    fn own<T>(&mut self, leaf: Word, parse: impl Fn(&str) -> Result<T, String>) -> Option<Found<T>> {
        self.lookup(Resource::Application(leaf), false, parse)
    }

    fn plain<T: Default>(&mut self, resource: Resource, parse: impl Fn(&str) -> Result<T, String>) -> T {
        let found = self.lookup(resource, false, parse);
        self.settle(resource, found)
    }

    /// A bad value gets a warning, and then the theme's or the default.
    fn lookup<T>(
        &mut self,
        resource: Resource,
        themed: bool,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Option<Found<T>> {
        let [outside, built_in] = self.lines_for(resource, themed);
        let found = |entry: &Entry| {
            parse(&entry.value)
                .map(|value| Found { tier: entry.tier, ..Found::new(value, &entry.value, &entry.to_string()) })
        };
        let warning = match outside.map(|entry| (entry, found(entry))) {
            Some((_, Ok(found))) => return Some(found),
            Some((entry, Err(why))) => Some(format!(
                "{entry}: bad value {} for {}: {why}; using the default",
                quoted(&entry.value),
                text::printable(&entry.name)
            )),
            None => None,
        };
        let fallback = built_in.and_then(|entry| found(entry).ok());
        if let Some(warning) = warning.filter(|warning| !self.warnings.contains(warning)) {
            self.warnings.push(warning);
        }
        fallback
    }

    /// The winning line from outside the program, and the one from within. A chosen theme shuts
    /// out app-defaults and the lines meant for every program.
    fn lines_for(&self, resource: Resource, themed: bool) -> [Option<&Entry>; 2] {
        let paths = resource.paths(&self.database.instance);
        let theme = match &self.theme {
            Some(theme) if themed => theme.find(&paths, |_| true),
            _ => None,
        };
        let shuts_out_global = theme.is_some() || resource.leaf() == table::CURSOR;
        let user =
            self.database.find(&paths, |entry| is_user(entry.tier) && !(shuts_out_global && entry.pattern.is_global()));
        let is_stock = |entry: &Entry| {
            table::NUMBERS[4..]
                .iter()
                .zip(STOCK_NUMBERS)
                .any(|(&leaf, stock)| leaf == resource.leaf() && entry.value == stock)
        };
        let system = || {
            self.database.find(&paths, |entry| !is_user(entry.tier)).filter(|entry| theme.is_none() && !is_stock(entry))
        };
        [user.or_else(system), theme.or_else(|| self.defaults.find(&paths, |_| true))]
    }

    fn settle<T: Default>(&mut self, resource: Resource, found: Option<Found<T>>) -> T {
        self.note(resource, found.as_ref());
        found.map(|found| found.value).unwrap_or_default()
    }

    fn settle_colour(&mut self, resource: Resource, found: &Found<Colour>, used: Colour) -> Colour {
        if self.report.is_some() {
            let adapted = if used == found.value {
                String::new()
            } else {
                format!(", adapted from {} for contrast", found.value)
            };
            self.note(resource, Some(&Found::new(used, used, &format!("{}{adapted}", found.source))));
        }
        used
    }

    fn note<T>(&mut self, resource: Resource, found: Option<&Found<T>>) {
        let Some(report) = &mut self.report else { return };
        let name = resource.name(&self.database.instance);
        let _ = match found {
            Some(found) => {
                writeln!(
                    report,
                    "! {}\n{name}: {}",
                    text::printable(&found.source),
                    text::printable(&found.text).replace('\\', "\\\\")
                )
            }
            None => writeln!(report, "! {name} is not set"),
        };
    }
}

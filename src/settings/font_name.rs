//! The many ways to name a font in X.

use std::path::PathBuf;

/// The families whose X aliases, such as `courier-24`, give their sizes in pixels.
const X_ALIASES: [&str; 7] = ["lucida", "courier", "helvetica", "times", "fixed", "terminus", "charter"];
/// After a space, a lower number is part of the name, as in Source Sans 3.
const LEAST_SPACED_SIZE: f32 = 5.0;
/// Each costs a run of fc-match.
const MOST_FAMILIES: usize = 8;
const PIXELS_PER_POINT: f32 = 96.0 / 72.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Face {
    Ours,
    File(PathBuf),
    /// The first of these that is installed.
    Families(Vec<Family>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Family {
    pub name: String,
    /// For fontconfig, such as `:bold`.
    pub properties: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FontName {
    pub face: Face,
    /// The height of the em at a scale of 1.
    pub pixels: Option<f32>,
}

impl FontName {
    pub fn parse(text: &str) -> Result<Self, String> {
        let lower = text.to_ascii_lowercase();
        let is_file = text.contains('/') || [".ttf", ".otf", ".ttc"].iter().any(|ending| lower.ends_with(ending));
        if text.split(',').next().unwrap_or_default().trim().is_empty() {
            return Err("expected a font name or the path of a font file".into());
        } else if is_file && !lower.starts_with("xft:") {
            return Ok(Self { face: Face::File(text.into()), pixels: None });
        }
        let (mut families, sizes): (Vec<Family>, Vec<Option<f32>>) =
            text.split(',').take(MOST_FAMILIES).map(|name| read_one(name.trim())).unzip();
        // In `A,B:bold`, the properties are those of both.
        let shared = match families.last() {
            Some(last) if !lower.contains(",xft:") => last.properties.clone(),
            _ => Default::default(),
        };
        for own in families.iter_mut().filter(|own| own.properties.is_empty()) {
            own.properties = shared.clone();
        }
        let face = if is_ours(&families[0].name) { Face::Ours } else { Face::Families(families) };
        match sizes.into_iter().flatten().find(|&pixels| pixels != 0.0) {
            Some(pixels) if !(1.0..=1000.0).contains(&pixels) => Err("a font's size must be from 1 to 1000".into()),
            pixels => Ok(Self { face, pixels }),
        }
    }
}

/// A family, and its size in pixels if it has one.
fn read_one(name: &str) -> (Family, Option<f32>) {
    match name.get(..4) {
        Some(prefix) if prefix.eq_ignore_ascii_case("xft:") => from_pattern(&name[4..], false),
        _ if name.starts_with(['-', '*']) => from_xlfd(name),
        _ => from_pattern(name, !name.contains([':', ' ']) && !name.contains(char::is_uppercase)),
    }
}

/// `-foundry-family-weight-slant-width-style-pixels-decipoints-...`, in which `*` may stand
/// for several fields.
fn from_xlfd(text: &str) -> (Family, Option<f32>) {
    let fields: Vec<&str> = text.trim_start_matches('-').split('-').collect();
    let family = fields.get(1).or(fields.first()).map_or("", |family| family.trim_matches('*'));
    let number = |index: usize| fields.get(index)?.parse::<f32>().ok().filter(|&size| size > 0.0);
    let pixels = match fields.len() {
        14 => number(6).or(number(7).map(|decipoints| decipoints / 10.0 * PIXELS_PER_POINT)),
        _ => (2..fields.len().min(8))
            .find_map(number)
            .map(|size| if size >= 60.0 { size / 10.0 * PIXELS_PER_POINT } else { size }),
    };
    let properties = fields.iter().skip(2).take(2).filter_map(|word| style(word)).collect();
    (Family { name: family.into(), properties }, pixels)
}

/// `family-style-size:property=value`. Fontconfig's sizes are in points, and aliases' in pixels.
fn from_pattern(text: &str, may_be_alias: bool) -> (Family, Option<f32>) {
    let (mut family, rest) = text.split_once(':').map_or((text, ""), |(family, rest)| (family.trim(), rest));
    let mut pixels = None;
    let mut size = None;
    let mut properties = String::new();
    for property in rest.split_terminator(':') {
        match property.split_once('=').map(|(key, value)| (key.trim(), value.trim().parse::<f32>())) {
            Some(("size", Ok(points))) => pixels = Some(points * PIXELS_PER_POINT),
            Some(("pixelsize", Ok(size))) => pixels = Some(size),
            _ => properties.extend([":", property]),
        }
    }
    let mut has_style = false;
    while let Some((rest, last)) = family.rsplit_once(['-', ' ']) {
        let is_spaced = family[rest.len()..].starts_with(' ');
        match (last.parse::<f32>(), style(last).filter(|style| last.len() > 1 && !(is_spaced && style.is_empty()))) {
            (Ok(number), _) if is_spaced && (pixels.is_some() || number < LEAST_SPACED_SIZE) => break,
            (Ok(number), _) if size.is_none() => size = Some(number),
            (_, Some(style)) => {
                properties.push_str(style);
                has_style = true;
            }
            _ => break,
        }
        family = rest;
    }
    let is_alias = may_be_alias && (has_style || X_ALIASES.iter().any(|alias| family.starts_with(alias)));
    let size = size.map(|size| if is_alias { size } else { size * PIXELS_PER_POINT });
    // The bitmap fonts are named for their cell, as `9x15bold` is.
    let cell_height = || {
        family.trim_end_matches("bold").split_once('x').filter(|(width, _)| width.parse::<u8>().is_ok())?.1.parse().ok()
    };
    (Family { name: family.into(), properties }, pixels.or(size).or_else(cell_height))
}

fn style(word: &str) -> Option<&'static str> {
    match word.to_ascii_lowercase().as_str() {
        "bold" | "demibold" => Some(":bold"),
        "italic" | "oblique" | "i" | "o" => Some(":italic"),
        "roman" | "regular" | "medium" => Some(""),
        "bolditalic" | "boldoblique" => Some(":bold:italic"),
        _ => None,
    }
}

fn is_ours(family: &str) -> bool {
    let lower = family.to_ascii_lowercase();
    lower.starts_with("lucidasans") || ["", "lucida", "xtdefaultfont"].contains(&lower.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_name_gives_a_face_and_a_size() {
        let one = |name: &str, properties: &str| Family { name: name.into(), properties: properties.into() };
        let family = |name, properties| Face::Families(vec![one(name, properties)]);
        for (text, face, pixels) in [
            ("lucidasans-bold-24", Face::Ours, Some(24.0)),
            ("-b&h-lucida-bold-r-normal-sans-18-*-*-*-*-*-iso8859-1", Face::Ours, Some(18.0)),
            ("/fonts/My Font-2.ttf", Face::File("/fonts/My Font-2.ttf".into()), None),
            (
                "xft:DejaVu Serif:bold:size=12,xft:Symbola",
                Face::Families(vec![one("DejaVu Serif", ":bold"), one("Symbola", "")]),
                Some(16.0),
            ),
            (
                "DejaVu Serif,Symbola:bold:size=30",
                Face::Families(vec![one("DejaVu Serif", ":bold"), one("Symbola", ":bold")]),
                Some(40.0),
            ),
            ("xft:Source Sans 3:size=12", family("Source Sans 3", ""), Some(16.0)),
            ("Source Sans 3 Bold 12", family("Source Sans 3", ":bold"), Some(16.0)),
            ("monospace-12", family("monospace", ""), Some(16.0)),
            ("Monospace-12", family("Monospace", ""), Some(16.0)),
            ("courier-bold-24", family("courier", ":bold"), Some(24.0)),
            ("times-roman-24", family("times", ""), Some(24.0)),
            ("Times New Roman-12", family("Times New Roman", ""), Some(16.0)),
            ("DejaVu Sans Mono-9", family("DejaVu Sans Mono", ""), Some(12.0)),
            ("sans-serif:pixelsize=20", family("sans-serif", ""), Some(20.0)),
            ("-*-times-bold-i-*-*-*-180-*-*-*-*-*-*", family("times", ":bold:italic"), Some(24.0)),
            ("-*-helvetica-medium-r-*-14-*", family("helvetica", ""), Some(14.0)),
            ("9x15bold", family("9x15bold", ""), Some(15.0)),
            ("fixed", family("fixed", ""), None),
        ] {
            assert_eq!(FontName::parse(text), Ok(FontName { face, pixels }), "{text}");
        }
    }

    #[test]
    fn an_absurd_size_is_refused() {
        for text in ["", "lucidasans-99999", "mono:size=nan", "mono:size=-3", "mono-inf"] {
            assert!(FontName::parse(text).is_err(), "{text}");
        }
    }
}

//! The many ways to name a font in X.

use std::path::PathBuf;

const PIXELS_PER_POINT: f32 = 96.0 / 72.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Face {
    Ours,
    File(PathBuf),
    /// A family, with fontconfig properties such as `:bold`.
    Family {
        name: String,
        properties: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct FontName {
    pub face: Face,
    /// The height of the em at a scale of 1.
    pub pixels: Option<f32>,
}

impl FontName {
    pub fn parse(text: &str) -> Result<Self, String> {
        // Of a list of fallbacks, the first counts.
        let first = text.split(',').next().unwrap_or_default().trim();
        let lower = text.to_ascii_lowercase();
        let is_file = text.contains('/') || [".ttf", ".otf", ".ttc"].iter().any(|ending| lower.ends_with(ending));
        let mut name = match first.get(..4) {
            _ if first.is_empty() => return Err("expected a font name or the path of a font file".into()),
            Some(prefix) if prefix.eq_ignore_ascii_case("xft:") => Self::from_pattern(&first[4..], true),
            _ if is_file => Self { face: Face::File(text.into()), pixels: None },
            _ if first.starts_with(['-', '*']) => Self::from_xlfd(first),
            _ => Self::from_pattern(first, first.contains([':', ' ']) || first.starts_with(char::is_uppercase)),
        };
        name.pixels = name.pixels.filter(|&pixels| pixels != 0.0);
        match name.pixels {
            Some(pixels) if !(1.0..=1000.0).contains(&pixels) => Err("a font's size must be from 1 to 1000".into()),
            _ => Ok(name),
        }
    }

    /// `-foundry-family-weight-slant-width-style-pixels-decipoints-...`, in which `*` may stand
    /// for several fields.
    fn from_xlfd(text: &str) -> Self {
        let fields: Vec<&str> = text.trim_start_matches('-').split('-').collect();
        let family = fields.get(1).or(fields.first()).map_or("", |family| family.trim_matches('*'));
        let number = |index: usize| fields.get(index)?.parse::<f32>().ok().filter(|&size| size > 0.0);
        let pixels = match fields.len() {
            14 => number(6).or(number(7).map(|decipoints| decipoints / 10.0 * PIXELS_PER_POINT)),
            _ => (2..fields.len().min(8))
                .find_map(number)
                .map(|size| if size >= 60.0 { size / 10.0 * PIXELS_PER_POINT } else { size }),
        };
        Self { face: face(family, fields.iter().skip(2).take(2).filter_map(|word| style(word)).collect()), pixels }
    }

    /// `family-style-size:property=value`. Fontconfig's sizes are in points, and aliases' in pixels.
    fn from_pattern(text: &str, in_points: bool) -> Self {
        let mut parts = text.split(':');
        let mut family = parts.next().unwrap_or_default().trim();
        let (mut pixels, mut properties) = (None, String::new());
        while let Some((rest, last)) = family.rsplit_once(['-', ' ']) {
            match (last.parse::<f32>(), style(last).filter(|_| last.len() > 1)) {
                (Ok(size), _) if pixels.is_none() => {
                    pixels = Some(if in_points { size * PIXELS_PER_POINT } else { size })
                }
                (_, Some(style)) => properties.push_str(style),
                _ => break,
            }
            family = rest;
        }
        for property in parts {
            match property.split_once('=').map(|(key, value)| (key.trim(), value.trim().parse::<f32>())) {
                Some(("size", Ok(points))) => pixels = Some(points * PIXELS_PER_POINT),
                Some(("pixelsize", Ok(size))) => pixels = Some(size),
                _ => properties.extend([":", property]),
            }
        }
        // The bitmap fonts are named for their cell, as `9x15bold` is.
        let cell_height = || {
            family
                .trim_end_matches("bold")
                .split_once('x')
                .filter(|(width, _)| width.parse::<u8>().is_ok())?
                .1
                .parse()
                .ok()
        };
        Self { face: face(family, properties), pixels: pixels.or_else(cell_height) }
    }
}

fn style(word: &str) -> Option<&'static str> {
    match word.to_ascii_lowercase().as_str() {
        "bold" | "demibold" => Some(":bold"),
        "italic" | "oblique" | "i" | "o" => Some(":italic"),
        "bolditalic" | "boldoblique" => Some(":bold:italic"),
        _ => None,
    }
}

fn face(family: &str, properties: String) -> Face {
    let lower = family.to_ascii_lowercase();
    if lower.starts_with("lucidasans") || ["", "lucida", "xtdefaultfont"].contains(&lower.as_str()) {
        return Face::Ours;
    }
    Face::Family { name: family.to_owned(), properties }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_name_gives_a_face_and_a_size() {
        let family = |name: &str, properties: &str| Face::Family { name: name.into(), properties: properties.into() };
        for (text, face, pixels) in [
            ("lucidasans-bold-24", Face::Ours, Some(24.0)),
            ("-b&h-lucida-bold-r-normal-sans-18-*-*-*-*-*-iso8859-1", Face::Ours, Some(18.0)),
            ("/fonts/My Font-2.ttf", Face::File("/fonts/My Font-2.ttf".into()), None),
            ("xft:DejaVu Serif:bold:size=12,xft:Symbola", family("DejaVu Serif", ":bold"), Some(16.0)),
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

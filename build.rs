//! Makes the start light: takes ASCII out of the font, and rasterises the first screen's letters.
//! Also lists the languages, so that a new one needs no code.

#[path = "src/paint/glyph.rs"]
mod glyph;
#[path = "src/paint/outline.rs"]
mod outline;

use std::error::Error;
use std::fmt::Write;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    take_out_ascii_outlines()?;
    rasterise_usual_sizes()?;
    list_languages()
}

fn names_in(folder: &Path) -> Result<Vec<String>, Box<dyn Error>> {
    let mut names = Vec::new();
    for entry in std::fs::read_dir(folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}

/// English is the first, and says which files there are. One that a language lacks is empty.
fn list_languages() -> Result<(), Box<dyn Error>> {
    let words = Path::new(&std::env::var("CARGO_MANIFEST_DIR")?).join("resources/words");
    let mut files = names_in(&words.join("en"))?;
    files.retain(|name| name.ends_with(".ftl"));
    let mut tags = names_in(&words)?;
    tags.retain(|tag| words.join(tag).is_dir());
    tags.sort_by_key(|tag| tag != "en");
    let stems: Vec<&str> = files.iter().map(|name| name.trim_end_matches(".ftl")).collect();
    let mut code = format!("const FILES: [&str; {}] = {stems:?};\n", stems.len());
    writeln!(code, "const TAGS: [&str; {}] = {tags:?};", tags.len())?;
    writeln!(code, "static SOURCES: [[&str; FILES.len()]; TAGS.len()] = [")?;
    for tag in &tags {
        let source = |name: &String| match words.join(tag).join(name) {
            path if path.exists() => format!("include_str!({path:?})"),
            _ => "\"\"".into(),
        };
        writeln!(code, "[{}],", files.iter().map(source).collect::<Vec<_>>().join(", "))?;
    }
    std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("languages.rs"), code + "];")?;
    println!("cargo::rerun-if-changed=resources/words");
    Ok(())
}

fn rasterise_usual_sizes() -> Result<(), Box<dyn Error>> {
    let mut table = Vec::new();
    let mut alphas = Vec::new();
    for (pixels, is_regular) in glyph::READY_SIZES {
        let face = ttf_parser::Face::parse(if is_regular { dejavu::sans::regular() } else { dejavu::sans::bold() }, 0)?;
        let mut glyphs = Vec::new();
        for character in ' '..='~' {
            let (bounds, alpha) = glyph::rasterise(&outline_of(character, &face)?, pixels.into());
            glyphs.push((bounds, alphas.len()));
            alphas.extend(alpha);
        }
        table.push(glyphs);
    }
    std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("ready.rs"), format!("{table:?}"))?;
    std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("ready.alpha"), alphas)?;
    println!("cargo::rerun-if-changed=src/paint/glyph.rs");
    Ok(())
}

fn outline_of(character: char, face: &ttf_parser::Face) -> Result<outline::Outline, Box<dyn Error>> {
    Ok(outline::Outline::of(face, face.glyph_index(character).ok_or("the font lacks some of ASCII")?))
}

fn take_out_ascii_outlines() -> Result<(), Box<dyn Error>> {
    for (name, font) in [("bold.rs", dejavu::sans::bold()), ("regular.rs", dejavu::sans::regular())] {
        let face = ttf_parser::Face::parse(font, 0)?;
        let mut table = String::new();
        for character in ' '..='~' {
            let own = outline_of(character, &face)?;
            writeln!(table, "(f32::from_bits({}), &{:?}),", own.advance.to_bits(), own.glyf)?;
        }
        std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join(name), format!("[{table}]"))?;
    }
    println!("cargo::rerun-if-changed=src/paint/outline.rs");
    Ok(())
}

//! Makes the start light: takes ASCII out of the font, and rasterises the first screen's letters.

#[path = "src/paint/glyph.rs"]
mod glyph;
#[path = "src/paint/outline.rs"]
mod outline;

use std::error::Error;
use std::fmt::Write;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    take_out_ascii_outlines()?;
    rasterise_usual_sizes()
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

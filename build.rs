//! Takes the ASCII outlines out of the embedded font, so that a usual game never pages the font in.

#[path = "src/paint/outline.rs"]
mod outline;

use std::error::Error;
use std::fmt::Write;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    let face = ttf_parser::Face::parse(dejavu::sans::bold(), 0)?;
    let mut table = String::new();
    for character in ' '..='~' {
        let own = outline::Outline::of(&face, face.glyph_index(character).ok_or("the font lacks some of ASCII")?);
        writeln!(table, "(f32::from_bits({}), &{:?}),", own.advance.to_bits(), own.glyf)?;
    }
    std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("ascii.rs"), format!("[{table}]"))?;
    println!("cargo::rerun-if-changed=src/paint/outline.rs");
    Ok(())
}

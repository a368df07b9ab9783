//! Keeps what a usual game never needs from being paged in: most of the font, and most of the code.

#[path = "src/paint/outline.rs"]
mod outline;

use std::error::Error;
use std::fmt::Write;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    set_seldom_run_code_apart()?;
    std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("bold.ttf"), dejavu::sans::bold())?;
    take_out_ascii_outlines()
}

/// Only the usual linkers are sure to read the script, so a chosen one goes without it.
fn set_seldom_run_code_apart() -> Result<(), Box<dyn Error>> {
    let flags = std::env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    let has_chosen_linker = std::env::var_os("RUSTC_LINKER").is_some()
        || ["fuse-ld", "ld-path", "linker"].iter().any(|flag| flags.contains(flag));
    if std::env::var("CARGO_CFG_TARGET_OS")? == "linux" && std::env::var("PROFILE")? == "release" && !has_chosen_linker
    {
        println!("cargo::rustc-link-arg-bins=-T{}/resources/seldom-run.ld", std::env::var("CARGO_MANIFEST_DIR")?);
    }
    println!("cargo::rerun-if-changed=resources/seldom-run.ld");
    Ok(())
}

fn take_out_ascii_outlines() -> Result<(), Box<dyn Error>> {
    for (name, font) in [("bold.rs", dejavu::sans::bold()), ("regular.rs", dejavu::sans::regular())] {
        let face = ttf_parser::Face::parse(font, 0)?;
        let mut table = String::new();
        for character in ' '..='~' {
            let own = outline::Outline::of(&face, face.glyph_index(character).ok_or("the font lacks some of ASCII")?);
            writeln!(table, "(f32::from_bits({}), &{:?}),", own.advance.to_bits(), own.glyf)?;
        }
        std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join(name), format!("[{table}]"))?;
    }
    println!("cargo::rerun-if-changed=src/paint/outline.rs");
    Ok(())
}

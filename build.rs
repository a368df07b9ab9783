//! Makes the start light: keeps most of the font and of the code from being paged in, and rasterises the
//! first screen's letters.

#[path = "src/paint/glyph.rs"]
mod glyph;
#[path = "src/paint/outline.rs"]
mod outline;

use std::error::Error;
use std::fmt::Write;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    set_seldom_run_code_apart()?;
    std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("bold.ttf"), dejavu::sans::bold())?;
    take_out_ascii_outlines()?;
    rasterise_usual_sizes()
}

/// Only the usual linkers are sure to read the script, so a chosen one goes without it.
fn set_seldom_run_code_apart() -> Result<(), Box<dyn Error>> {
    let flags = std::env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    let has_chosen_linker = std::env::var_os("RUSTC_LINKER").is_some()
        || ["fuse-ld", "ld-path", "linker"].iter().any(|flag| flags.contains(flag));
    if std::env::var("CARGO_CFG_TARGET_OS")? == "linux" && std::env::var("PROFILE")? == "release" && !has_chosen_linker
    {
        println!("cargo::rustc-link-arg-bins=-T{}/resources/seldom-run.ld", std::env::var("CARGO_MANIFEST_DIR")?);
        link_unwinder_in();
    }
    println!("cargo::rerun-if-changed=resources/seldom-run.ld");
    Ok(())
}

/// As a shared library, it takes a twentieth of the start.
fn link_unwinder_in() {
    let found = std::process::Command::new("cc").arg("-print-file-name=libgcc_eh.a").output();
    let path = found.ok().and_then(|found| String::from_utf8(found.stdout).ok()).unwrap_or_default();
    let is_native_gnu =
        std::env::var("TARGET").is_ok_and(|target| target.ends_with("-gnu") && std::env::var("HOST") == Ok(target));
    if is_native_gnu && Path::new(path.trim()).is_file() {
        println!("cargo::rustc-link-arg-bins=-Wl,--whole-archive,{},--no-whole-archive", path.trim());
    }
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

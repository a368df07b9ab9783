//! Trains the classifier on drawn skins, and writes its weights. `make classifier` runs it.
//!
//! Usage: `train WEIGHTS PICTURES STEPS [FONT...]`. The same arguments give the same weights on one kind of processor.

// The trainer must see pictures exactly as the reader does, though it needs only a part of each module.
#![allow(dead_code)]

#[path = "../../src/glimpse.rs"]
mod glimpse;
#[path = "../../src/ink.rs"]
mod ink;
#[path = "../../src/network.rs"]
mod network;
#[path = "../../src/photo.rs"]
mod photo;
#[path = "../../tests/skins/mod.rs"]
mod skins;

mod examples;
mod learning;

use std::error::Error;
use std::{env, fs, thread};

use examples::Example;

/// It is fixed, so that the result does not depend on the machine's cores.
const THREADS: u64 = 2;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [output, pictures, steps, font_names @ ..] = &arguments[..] else {
        return Err("usage: train WEIGHTS PICTURES STEPS [FONT...]".into());
    };
    let pictures: u64 = pictures.parse()?;
    let files = font_names.iter().map(fs::read).collect::<Result<Vec<_>, _>>()?;
    let mut fonts = skins::lettering::built_in_fonts();
    for file in &files {
        fonts.push(ttf_parser::Face::parse(file, 0)?);
    }
    let fonts = &fonts;
    let draw = |first: u64| {
        Vec::from_iter((first..pictures).step_by(THREADS as usize).flat_map(|seed| examples::of(seed, fonts)))
    };
    let all: Vec<Example> = thread::scope(|scope| {
        let drawers = Vec::from_iter((0..THREADS).map(|first| scope.spawn(move || draw(first))));
        drawers.into_iter().flat_map(|drawer| drawer.join().unwrap()).collect()
    });
    println!("{} examples", all.len());
    fs::write(output, learning::as_bytes(&learning::train(&all, steps.parse()?)))?;
    Ok(())
}

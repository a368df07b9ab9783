//! What one cell of a picture looks like: its face, its bevel, and the shape of what is drawn on it.

use xbomb_engine::grid::Cell;

use super::comb::Comb;
use super::photo::{self, Photo, Shade, brightness, distance};
use super::tints::TINTS;

/// Samples each way, over the part of a cell that is clear of its border.
const WINDOW: usize = 24;
const MARGIN: f32 = 0.13;
/// Ink must reach this many samples in, or it is part of the border.
const CORE: usize = 5;
/// Colours this close are one face.
const SAME_FACE: f32 = 14.0;
const MOST_FACES: usize = 8;
/// Fainter ink is noise.
const LEAST_CONTRAST: f32 = 34.0;
/// A shape is stretched to this many samples each way.
pub const SIDE: usize = 14;
/// A thinner shape, against its height, is not stretched further.
pub const THINNEST: f32 = 0.45;

/// How much ink there is in each sample, row by row.
pub type Stencil = [f32; SIDE * SIDE];

#[derive(Clone, Debug)]
pub struct Ink {
    pub stencil: Stencil,
    pub colour: Shade,
    /// The share of it that is red, and the share that is nearly black.
    pub red: f32,
    pub black: f32,
    /// Of the cell.
    pub height: f32,
}

#[derive(Clone, Debug)]
pub struct Appearance {
    pub face: Shade,
    /// The strength of a bevel that is lit from the top left.
    pub relief: f32,
    pub ink: Option<Ink>,
}

/// JPEG blurs colour more than brightness, so colour counts for less.
fn contrast_of(shade: Shade, face: Shade) -> f32 {
    let change = [0, 1, 2].map(|channel| shade[channel] - face[channel]);
    let light = brightness(change);
    (light * light + 0.12 * ((change[0] - light).powi(2) + (change[2] - light).powi(2))).sqrt()
}

fn depth_of(index: usize) -> usize {
    let (x, y) = (index % WINDOW, index / WINDOW);
    x.min(y).min(WINDOW - 1 - x).min(WINDOW - 1 - y)
}

fn shade_in(photo: &Photo, [columns, rows]: [Comb; 2], cell: Cell, across: f32, down: f32) -> Shade {
    let (x, y) = (cell.0 as i32 % columns.cells, cell.0 as i32 / columns.cells);
    photo.shade(columns.at(x as f32 + across), rows.at(y as f32 + down))
}

/// The colour of a cell that is the same all over its middle.
fn blank_face(shade: impl Fn(f32, f32) -> Shade) -> Option<Shade> {
    let middle = shade(0.5, 0.5);
    let place = |step: i32| 0.3 + 0.1 * step as f32;
    (0..25).all(|index| distance(shade(place(index % 5), place(index / 5)), middle) < SAME_FACE).then_some(middle)
}

/// The commonest colour at the rim. A wide digit may fill more of that, so a blank cell's face or a tint is preferred.
fn face_of(samples: &[Shade], shade: impl Fn(f32, f32) -> Shade, blank_faces: &[Shade]) -> Shade {
    let mut rim: Vec<Shade> =
        (0..samples.len()).filter(|&index| depth_of(index) < 2).map(|index| samples[index]).collect();
    for along in (2..=18).map(|step| step as f32 / 20.0) {
        rim.extend([shade(0.1, along), shade(0.9, along), shade(along, 0.1), shade(along, 0.9)]);
    }
    let like = |own: Shade| rim.iter().copied().filter(move |&other| contrast_of(own, other) < SAME_FACE);
    let known = blank_faces.iter().chain(&TINTS).map(|&face| (face, 6 * like(face).count()));
    let commonest =
        known.chain(rim.iter().step_by(23).map(|&own| (own, like(own).count()))).max_by_key(|&(_, votes)| votes);
    let rough = photo::mean(like(commonest.unwrap_or_default().0));
    photo::mean(samples.iter().copied().filter(|&own| contrast_of(own, rough) < SAME_FACE))
}

/// How much brighter than the face one side is, and how much darker the other: the less of the two.
fn relief_of(face: Shade, shade: impl Fn(f32, f32) -> Shade) -> f32 {
    let at_depth = |depth: f32| brightness(photo::mean([0.3, 0.5, 0.7].map(|along| shade(depth, along))));
    let depths = [0.0, 0.03, 0.06, 0.09];
    let lit = depths.into_iter().map(at_depth).fold(0.0, f32::max) - brightness(face);
    let shaded = brightness(face) - depths.into_iter().map(|depth| at_depth(1.0 - depth)).fold(255.0, f32::min);
    lit.min(shaded).max(0.0)
}

impl Appearance {
    /// Row by row.
    pub fn of_every_cell(photo: &Photo, combs: [Comb; 2]) -> Vec<Self> {
        let cells = (0..(combs[0].cells * combs[1].cells) as u32).map(Cell);
        let mut blank_faces: Vec<Shade> = Vec::new();
        for face in
            cells.clone().filter_map(|cell| blank_face(|across, down| shade_in(photo, combs, cell, across, down)))
        {
            if blank_faces.len() < MOST_FACES
                && blank_faces.iter().all(|&other| distance(face, other) > SAME_FACE / 2.0)
            {
                blank_faces.push(face);
            }
        }
        cells.map(|cell| Self::of(|across, down| shade_in(photo, combs, cell, across, down), &blank_faces)).collect()
    }

    /// `shade` takes a place in the cell, from 0 to 1 each way.
    fn of(shade: impl Fn(f32, f32) -> Shade, blank_faces: &[Shade]) -> Self {
        let place = |sample: usize| MARGIN + (1.0 - 2.0 * MARGIN) * (sample as f32 + 0.5) / WINDOW as f32;
        let samples: Vec<Shade> =
            (0..WINDOW * WINDOW).map(|index| shade(place(index % WINDOW), place(index / WINDOW))).collect();
        let face = face_of(&samples, &shade, blank_faces);
        let relief = relief_of(face, &shade).min(relief_of(face, |depth, along| shade(along, depth)));
        Self { face, relief, ink: Ink::of(&samples, face) }
    }
}

impl Ink {
    fn of(samples: &[Shade], face: Shade) -> Option<Self> {
        let mut pending: Vec<usize> = (0..samples.len()).filter(|&index| depth_of(index) >= CORE).collect();
        let is_dark = brightness(photo::mean(pending.iter().map(|&index| samples[index]))) < brightness(face);
        let amount_of = |&shade: &Shade| {
            let amount = contrast_of(shade, face);
            // A bevel or a glint is on the other side of the face.
            let is_opposite = (brightness(shade) - brightness(face)) * if is_dark { 1.0 } else { -1.0 } > 0.7 * amount;
            if is_opposite { 0.0 } else { amount }
        };
        let mut amounts: Vec<f32> = samples.iter().map(amount_of).collect();
        // A few samples may be a speck, or the ringing of a filter.
        pending.select_nth_unstable_by(14, |&a, &b| amounts[b].total_cmp(&amounts[a]));
        let contrast = amounts[pending[14]];
        if contrast < LEAST_CONTRAST {
            return None;
        }
        let colour = photo::mean(pending[..14].iter().map(|&index| samples[index]));
        for amount in &mut amounts {
            *amount = (*amount / contrast * 2.0 - 0.4).clamp(0.0, 1.0);
        }
        let mut is_inked = vec![false; samples.len()];
        while let Some(index) = pending.pop() {
            if amounts[index] > 0.5 && !std::mem::replace(&mut is_inked[index], true) && depth_of(index) > 0 {
                // The dots of a pixel font may touch only at their corners.
                for middle in [index - WINDOW, index, index + WINDOW] {
                    pending.extend([middle - 1, middle, middle + 1]);
                }
            }
        }
        let inked: Vec<usize> = (0..samples.len()).filter(|&index| is_inked[index]).collect();
        let share = |test: fn(Shade) -> bool| {
            inked.iter().filter(|&&index| test(samples[index])).count() as f32 / inked.len() as f32
        };
        let top = inked.first()? / WINDOW;
        let height = (inked.last()? / WINDOW + 1 - top) as f32;
        let left = inked.iter().map(|index| index % WINDOW).min()? as f32;
        let right = inked.iter().map(|index| index % WINDOW).max()? as f32 + 1.0;
        let width = (right - left).max(THINNEST * height);
        let stencil = std::array::from_fn(|index| {
            let part = |sample: usize| (sample as f32 + 0.5) / SIDE as f32;
            let x = (left + right - width) / 2.0 + width * part(index % SIDE);
            between(&amounts, x, top as f32 + height * part(index / SIDE))
        });
        Some(Self {
            stencil,
            colour,
            red: share(|[red, green, blue]| red > green.max(blue) + 60.0),
            black: share(|shade| shade.into_iter().all(|channel| channel < 90.0)),
            height: height / WINDOW as f32 * (1.0 - 2.0 * MARGIN),
        })
    }
}

fn between(amounts: &[f32], x: f32, y: f32) -> f32 {
    let mut amount = 0.0;
    for (column, across) in neighbours_of(x) {
        for (row, down) in neighbours_of(y) {
            amount += across * down * amounts[row * WINDOW + column];
        }
    }
    amount
}

/// The samples on each side of `place`, with their shares.
fn neighbours_of(place: f32) -> [(usize, f32); 2] {
    let place = (place - 0.5).clamp(0.0, WINDOW as f32 - 1.001);
    [(place as usize, 1.0 - place.fract()), (place as usize + 1, place.fract())]
}

/// With a mean of 0 and a length of 1, so that the product of two says how alike they are.
pub fn normalised(stencil: &Stencil) -> Stencil {
    let mean = stencil.iter().sum::<f32>() / stencil.len() as f32;
    let length = stencil.iter().map(|amount| (amount - mean).powi(2)).sum::<f32>().sqrt().max(1e-3);
    stencil.map(|amount| (amount - mean) / length)
}

/// Of two that are normalised: 1 for the same shape.
pub fn likeness(one: &Stencil, other: &Stencil) -> f32 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

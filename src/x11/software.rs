//! Draws without RENDER, or through a colour map: paints in memory and sends the pixels.

use std::collections::HashMap;

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt as _, Gcontext, ImageFormat, ImageOrder, Rectangle, Window};

use super::error::XError;
use super::rectangle::rectangle;
use super::server::{Server, true_colour};
use crate::geometry::Rect;
use crate::paint::{Canvas, Fonts, Op, Patch};
use crate::settings::Colour;

/// Leaves most of a shared colour map to other programs.
const MOST_ALLOCATED: usize = 120;

enum Encoding {
    /// The masks of red, green and blue.
    Direct([u32; 3]),
    Mapped(Palette),
}

/// The colours that we hold in the colour map. Edges take the nearest.
#[derive(Default)]
struct Palette {
    asked: Vec<Colour>,
    held: Vec<(Colour, u32)>,
    nearest: HashMap<Colour, u32>,
}

pub struct SoftwareOutput {
    window: Window,
    gc: Gcontext,
    canvas: Canvas,
    encoding: Encoding,
    bytes_per_pixel: usize,
    row_alignment: usize,
}

impl SoftwareOutput {
    pub fn new(server: &Server, window: Window, gc: Gcontext) -> Result<Self, XError> {
        let screen = server.screen();
        let format = server.connection.setup().pixmap_formats.iter().find(|format| format.depth == screen.root_depth);
        let format = format
            .filter(|format| [8, 16, 24, 32].contains(&format.bits_per_pixel))
            .ok_or(XError::Depth(screen.root_depth))?;
        let encoding = match true_colour(screen) {
            Some(visual) => Encoding::Direct([visual.red_mask, visual.green_mask, visual.blue_mask]),
            None => {
                let mut palette = Palette {
                    held: vec![(Colour::BLACK, screen.black_pixel), (Colour::WHITE, screen.white_pixel)],
                    ..Palette::default()
                };
                palette.allocate(server, (1..8).map(|step| Colour([32 * step; 3])))?;
                Encoding::Mapped(palette)
            }
        };
        let bytes_per_pixel = usize::from(format.bits_per_pixel / 8);
        let row_alignment = usize::from(format.scanline_pad / 8).max(1);
        Ok(Self { window, gc, canvas: Canvas::default(), encoding, bytes_per_pixel, row_alignment })
    }

    /// The painter sends this output regions only.
    pub fn apply(&mut self, server: &Server, patch: Patch, fonts: &Fonts) -> Result<(), XError> {
        let Patch::Region(area, ops) = patch else { return Ok(()) };
        if let Encoding::Mapped(palette) = &mut self.encoding {
            palette.allocate(server, ops.iter().filter_map(Op::colour))?;
        }
        let setup = server.connection.setup();
        let width = area.width as usize;
        let size = self.bytes_per_pixel;
        let stride = (width * size).next_multiple_of(self.row_alignment);
        let rows_at_once = ((4 * usize::from(setup.maximum_request_length)).saturating_sub(32) / stride).max(1);
        let pixels = self.canvas.paint(area.size(), &ops, fonts);
        for (top, band) in (area.y..).step_by(rows_at_once).zip(pixels.chunks(width * rows_at_once)) {
            let mut data = vec![0; band.len() / width * stride];
            for (row, colours) in data.chunks_mut(stride).zip(band.chunks(width)) {
                let mut slots = row.chunks_exact_mut(size);
                for run in colours.chunk_by(|a, b| a == b) {
                    let mut bytes = self.encoding.pixel(run[0]).to_le_bytes();
                    if setup.image_byte_order == ImageOrder::MSB_FIRST {
                        bytes[..size].reverse();
                    }
                    for slot in slots.by_ref().take(run.len()) {
                        slot.copy_from_slice(&bytes[..size]);
                    }
                }
            }
            let Rectangle { x, y, width, height } =
                rectangle(Rect { y: top, height: (band.len() / width) as i32, ..area });
            server.connection.put_image(
                ImageFormat::Z_PIXMAP,
                self.window,
                self.gc,
                width,
                height,
                x,
                y,
                0,
                server.screen().root_depth,
                &data,
            )?;
        }
        Ok(())
    }
}

impl Encoding {
    fn pixel(&mut self, colour: Colour) -> u32 {
        match self {
            Self::Direct(masks) => {
                let channel = |(mask, value): (u32, u8)| {
                    (((u64::from(value) * 257) << mask.count_ones() >> 16) << mask.trailing_zeros()) as u32
                };
                masks.iter().copied().zip(colour.0).map(channel).fold(0, |pixel, channel| pixel | channel)
            }
            Self::Mapped(Palette { held, nearest, .. }) => *nearest.entry(colour).or_insert_with(|| {
                let distance = |other: Colour| {
                    other.0.into_iter().zip(colour.0).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
                };
                held.iter().min_by_key(|&&(other, _)| distance(other)).map_or(0, |&(_, pixel)| pixel)
            }),
        }
    }
}

impl Palette {
    /// Asks once for each colour. Where the map is full, borrows whatever colours it has.
    fn allocate(&mut self, server: &Server, colours: impl Iterator<Item = Colour>) -> Result<(), XError> {
        let connection = &server.connection;
        let map = server.screen().default_colormap;
        let mut requests = Vec::new();
        for colour in colours {
            if self.asked.len() < MOST_ALLOCATED && !self.asked.contains(&colour) {
                let [red, green, blue] = colour.0.map(|channel| u16::from(channel) * 257);
                self.asked.push(colour);
                requests.push(connection.alloc_color(map, red, green, blue)?);
            }
        }
        let narrowed = |channels: [u16; 3]| Colour(channels.map(|channel| (channel >> 8) as u8));
        for request in requests {
            self.nearest.clear();
            match request.reply() {
                Ok(got) => self.held.push((narrowed([got.red, got.green, got.blue]), got.pixel)),
                Err(_) if self.held.len() > MOST_ALLOCATED + 2 => {}
                Err(_) => {
                    let all: Vec<u32> = (0..1 << server.screen().root_depth.min(8)).collect();
                    let found = connection.query_colors(map, &all)?.reply()?.colors;
                    self.held.extend(found.iter().map(|got| narrowed([got.red, got.green, got.blue])).zip(all));
                }
            }
        }
        Ok(())
    }
}

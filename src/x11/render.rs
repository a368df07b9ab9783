//! Draws through RENDER: each mask is sent once, as a glyph, and each tile is kept as a picture.

use foldhash::HashMap;
use x11rb::connection::Connection;
use x11rb::protocol::render::{
    ChangePictureAux, Color, ConnectionExt as _, CreatePictureAux, Glyphinfo, Glyphset, PictOp, Pictformat, Picture,
};
use x11rb::protocol::xproto::{ConnectionExt as _, Gcontext, Pixmap, Rectangle, Window};

use super::error::XError;
use super::rectangle::rectangle;
use super::server::{Formats, Server};
use crate::geometry::{Point, Rect, Size};
use crate::paint::{Fonts, Op, Patch, Shape, Tile};
use crate::settings::Colour;
use crate::text::MEGABYTE;

/// Well within the 256 kB that servers take without BIG-REQUESTS.
const LARGEST_REQUEST: usize = 60_000;
/// Past these, all that the server keeps for us is dropped and made again as needed.
const MOST_KEPT: usize = 1500;
const MOST_KEPT_BYTES: usize = 12 * MEGABYTE;

/// A picture with its pixmap.
#[derive(Clone, Copy)]
struct Surface {
    pixmap: Pixmap,
    picture: Picture,
    size: Size,
}

/// A band of a mask. A large mask has several, so that each fits in a request.
#[derive(Clone, Copy)]
struct Piece {
    glyph: u16,
    bounds: Rect,
    /// Where the server puts the next glyph, unless it is told otherwise.
    advance: i32,
}

pub struct RenderOutput {
    window: Window,
    gc: Gcontext,
    formats: Formats,
    target: Picture,
    /// Regions are put together here, so that the window never shows half of one.
    scratch: Option<Surface>,
    glyphs: Glyphset,
    last_glyph: u16,
    masks: HashMap<Shape, Vec<Piece>>,
    inks: HashMap<Colour, Picture>,
    tiles: HashMap<Tile, Surface>,
    footprints: HashMap<Shape, Surface>,
    kept_bytes: usize,
}

fn colour(Colour([red, green, blue]): Colour) -> Color {
    Color { red: u16::from(red) * 257, green: u16::from(green) * 257, blue: u16::from(blue) * 257, alpha: u16::MAX }
}

impl Surface {
    fn new(server: &Server, size: Size, depth: u8, format: Pictformat) -> Result<Self, XError> {
        let connection = &server.connection;
        let pixmap = connection.generate_id()?;
        let picture = connection.generate_id()?;
        connection.create_pixmap(depth, pixmap, server.screen().root, size.width as u16, size.height as u16)?;
        connection.render_create_picture(picture, pixmap, format, &CreatePictureAux::new())?;
        Ok(Self { pixmap, picture, size })
    }

    fn free(self, server: &Server) -> Result<(), XError> {
        server.connection.render_free_picture(self.picture)?;
        server.connection.free_pixmap(self.pixmap)?;
        Ok(())
    }
}

impl RenderOutput {
    pub fn new(server: &Server, window: Window, gc: Gcontext, formats: Formats) -> Result<Self, XError> {
        let connection = &server.connection;
        let target = connection.generate_id()?;
        let glyphs = connection.generate_id()?;
        connection.render_create_picture(target, window, formats.screen, &CreatePictureAux::new())?;
        connection.render_create_glyph_set(glyphs, formats.alpha)?;
        let (masks, inks, tiles, footprints) = Default::default();
        Ok(Self {
            window,
            gc,
            formats,
            target,
            scratch: None,
            glyphs,
            last_glyph: 0,
            masks,
            inks,
            tiles,
            footprints,
            kept_bytes: 0,
        })
    }

    pub fn apply(&mut self, server: &Server, patch: Patch, fonts: &Fonts) -> Result<(), XError> {
        if self.masks.len() + self.inks.len() + self.tiles.len() > MOST_KEPT || self.kept_bytes > MOST_KEPT_BYTES {
            self.forget(server)?;
        }
        match patch {
            Patch::Region(area, ops) => {
                let scratch = self.scratch(server, area.size())?;
                self.draw(server, Surface { size: area.size(), ..scratch }, &ops, fonts)?;
                self.copy(server, scratch, area)
            }
            Patch::Stamp(at, tile) => {
                let area = Rect::at(at, tile.size);
                let footprint = tile.footprint;
                let surface = self.tile(server, tile, fonts)?;
                let Some(footprint) = footprint else { return self.copy(server, surface, area) };
                let mask = self.footprint(server, footprint, area.size(), fonts)?;
                let Rectangle { x, y, width, height } = rectangle(area);
                server.connection.render_composite(
                    PictOp::OVER,
                    surface.picture,
                    mask,
                    self.target,
                    0,
                    0,
                    0,
                    0,
                    x,
                    y,
                    width,
                    height,
                )?;
                Ok(())
            }
        }
    }

    fn copy(&self, server: &Server, from: Surface, to: Rect) -> Result<(), XError> {
        let Rectangle { x, y, width, height } = rectangle(to);
        server.connection.copy_area(from.pixmap, self.window, self.gc, 0, 0, x, y, width, height)?;
        Ok(())
    }

    fn forget(&mut self, server: &Server) -> Result<(), XError> {
        for surface in self.tiles.drain().map(|(_, tile)| tile).chain(self.footprints.drain().map(|(_, mask)| mask)) {
            surface.free(server)?;
        }
        for (_, ink) in self.inks.drain() {
            server.connection.render_free_picture(ink)?;
        }
        server.connection.render_free_glyph_set(self.glyphs)?;
        server.connection.render_create_glyph_set(self.glyphs, self.formats.alpha)?;
        self.masks.clear();
        self.last_glyph = 0;
        self.kept_bytes = 0;
        Ok(())
    }

    fn scratch(&mut self, server: &Server, size: Size) -> Result<Surface, XError> {
        let old = self.scratch.map_or(Size::default(), |scratch| scratch.size);
        if let Some(scratch) = self.scratch {
            if size.fits_in(old) {
                return Ok(scratch);
            }
            scratch.free(server)?;
        }
        let size = Rect::of(size).union(Rect::of(old)).size();
        Ok(*self.scratch.insert(Surface::new(server, size, server.screen().root_depth, self.formats.screen)?))
    }

    fn tile(&mut self, server: &Server, tile: Tile, fonts: &Fonts) -> Result<Surface, XError> {
        if let Some(&surface) = self.tiles.get(&tile) {
            return Ok(surface);
        }
        let surface = Surface::new(server, tile.size, server.screen().root_depth, self.formats.screen)?;
        self.draw(server, surface, &tile.ops, fonts)?;
        self.kept_bytes += 4 * (tile.size.width * tile.size.height) as usize;
        self.tiles.insert(tile, surface);
        Ok(surface)
    }

    fn footprint(&mut self, server: &Server, shape: Shape, size: Size, fonts: &Fonts) -> Result<Picture, XError> {
        if let Some(surface) = self.footprints.get(&shape) {
            return Ok(surface.picture);
        }
        let surface = Surface::new(server, size, 8, self.formats.alpha)?;
        server.connection.render_fill_rectangles(
            PictOp::SRC,
            surface.picture,
            Color::default(),
            &[rectangle(Rect::of(size))],
        )?;
        self.draw(server, surface, &[Op::Masks(Colour::WHITE, vec![(shape, Point::default())])], fonts)?;
        self.footprints.insert(shape, surface);
        Ok(surface.picture)
    }

    /// Whatever falls outside the surface is dropped here, before coordinates shrink to 16 bits.
    fn draw(&mut self, server: &Server, surface: Surface, ops: &[Op], fonts: &Fonts) -> Result<(), XError> {
        let whole = Rect::of(surface.size);
        for op in ops {
            match op {
                Op::Clip(Some(area)) => {
                    let area = Some(area.intersection(whole)).filter(|area| !area.is_empty()).unwrap_or_default();
                    server.connection.render_set_picture_clip_rectangles(surface.picture, 0, 0, &[rectangle(area)])?;
                }
                Op::Clip(None) => {
                    let unclipped = ChangePictureAux::new().clipmask(x11rb::NONE);
                    server.connection.render_change_picture(surface.picture, &unclipped)?;
                }
                Op::Fill(fill, rects) => {
                    let shown: Vec<Rectangle> = rects
                        .iter()
                        .map(|rect| rect.intersection(whole))
                        .filter(|rect| !rect.is_empty())
                        .map(rectangle)
                        .collect();
                    for batch in shown.chunks(LARGEST_REQUEST / size_of::<Rectangle>()) {
                        server.connection.render_fill_rectangles(PictOp::SRC, surface.picture, colour(*fill), batch)?;
                    }
                }
                Op::Copy(from, to) => {
                    let Rectangle { x, y, width, height } = rectangle(*from);
                    let pixmap = surface.pixmap;
                    let to_x = to.x as i16;
                    let to_y = to.y as i16;
                    server.connection.copy_area(pixmap, pixmap, self.gc, x, y, to_x, to_y, width, height)?;
                }
                Op::Masks(ink, run) => {
                    let mut placed = Vec::with_capacity(run.len());
                    for &(shape, at) in run {
                        let pieces = self.pieces(server, shape, fonts)?.iter();
                        placed.extend(
                            pieces.filter(|piece| piece.bounds.moved(at).overlaps(whole)).map(|&piece| (piece, at)),
                        );
                    }
                    self.place_glyphs(server, surface, *ink, &placed)?;
                }
            }
        }
        Ok(())
    }

    fn place_glyphs(
        &mut self,
        server: &Server,
        surface: Surface,
        ink: Colour,
        placed: &[(Piece, Point)],
    ) -> Result<(), XError> {
        const ELEMENT: usize = 12;
        const MOST_IN_ELEMENT: usize = 252;
        for batch in placed.chunks(LARGEST_REQUEST / ELEMENT) {
            let mut elements = Vec::with_capacity(ELEMENT * batch.len());
            let mut pen = Point::default();
            // Glyphs that follow one another share an element, and cost two bytes each.
            let follows =
                |(piece, at): &(Piece, Point), (_, next): &(Piece, Point)| *at + Point::new(piece.advance, 0) == *next;
            for run in batch.chunk_by(follows).flat_map(|run| run.chunks(MOST_IN_ELEMENT)) {
                let step = run[0].1 - pen;
                elements.extend([run.len() as u8, 0, 0, 0]);
                elements.extend([step.x, step.y].into_iter().flat_map(|along| (along as i16).to_ne_bytes()));
                for &(piece, at) in run {
                    elements.extend(piece.glyph.to_ne_bytes());
                    pen = at + Point::new(piece.advance, 0);
                }
                elements.resize(elements.len().next_multiple_of(4), 0);
            }
            let source = self.ink(server, ink)?;
            server.connection.render_composite_glyphs16(
                PictOp::OVER,
                source,
                surface.picture,
                x11rb::NONE,
                self.glyphs,
                0,
                0,
                &elements,
            )?;
        }
        Ok(())
    }

    fn ink(&mut self, server: &Server, ink: Colour) -> Result<Picture, XError> {
        if let Some(&picture) = self.inks.get(&ink) {
            return Ok(picture);
        }
        let picture = server.connection.generate_id()?;
        server.connection.render_create_solid_fill(picture, colour(ink))?;
        self.inks.insert(ink, picture);
        Ok(picture)
    }

    fn pieces(&mut self, server: &Server, shape: Shape, fonts: &Fonts) -> Result<&[Piece], XError> {
        if !self.masks.contains_key(&shape) {
            let mask = shape.rasterise(fonts).trimmed();
            let advance = shape.advance(fonts);
            let width = (mask.bounds.width as usize).max(1);
            let stride = width.next_multiple_of(4);
            let mut pieces = Vec::with_capacity(1);
            let mut top = mask.bounds.y;
            for band in mask.alpha.chunks(width * (LARGEST_REQUEST / stride).max(1)) {
                let bounds = Rect { y: top, height: (band.len() / width) as i32, ..mask.bounds };
                let mut padded = vec![0; stride * bounds.height as usize];
                for (padded, row) in padded.chunks_mut(stride).zip(band.chunks(width)) {
                    padded[..width].copy_from_slice(row);
                }
                self.last_glyph += 1;
                let info = Glyphinfo {
                    width: bounds.width as u16,
                    height: bounds.height as u16,
                    x: -bounds.x as i16,
                    y: -bounds.y as i16,
                    x_off: advance as i16,
                    y_off: 0,
                };
                server.connection.render_add_glyphs(self.glyphs, &[self.last_glyph.into()], &[info], &padded)?;
                pieces.push(Piece { glyph: self.last_glyph, bounds, advance });
                top = bounds.bottom();
                self.kept_bytes += padded.len();
            }
            self.masks.insert(shape, pieces);
        }
        Ok(&self.masks[&shape])
    }
}

//! The pixels of a PNG or JPEG file.

use std::io::Cursor;
use std::ops::Range;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

const PNG_SIGNATURE: &[u8] = b"\x89PNG";
const JPEG_SIGNATURE: &[u8] = b"\xff\xd8\xff";
/// An 8K screen has a little less.
const MOST_PIXELS: u64 = 36_000_000;

/// Red, green and blue, from 0 to 255.
pub type Shade = [f32; 3];

/// The largest difference in any channel.
pub fn distance(one: Shade, other: Shade) -> f32 {
    (0..3).map(|channel| (one[channel] - other[channel]).abs()).fold(0.0, f32::max)
}

pub fn brightness([red, green, blue]: Shade) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

pub fn mean(shades: impl IntoIterator<Item = Shade>) -> Shade {
    let mut sum = [0.0; 3];
    let mut count = 0.0f32;
    for shade in shades {
        for channel in 0..3 {
            sum[channel] += shade[channel];
        }
        count += 1.0;
    }
    sum.map(|channel| channel / count.max(1.0))
}

/// Why a picture gives no position.
#[derive(Clone, Debug, PartialEq, Eq, displaydoc::Display)]
#[non_exhaustive]
pub enum PictureFault {
    /// the picture is damaged: {0}
    Damaged(String),
    /// the picture is {0}x{1}, and the limit is 36 million pixels
    TooLarge(u32, u32),
    /// no board of squares was found in the picture
    NoBoard,
}

impl std::error::Error for PictureFault {}

/// A picture, with at least one pixel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Photo {
    width: i32,
    height: i32,
    /// Row by row.
    pixels: Vec<[u8; 3]>,
}

/// One of the two directions of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bearing {
    Across,
    Down,
}

impl Bearing {
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    pub fn other(self) -> Self {
        if self == Self::Across { Self::Down } else { Self::Across }
    }
}

fn damaged(error: impl std::fmt::Display) -> PictureFault {
    PictureFault::Damaged(error.to_string().trim().into())
}

fn check_size(width: u32, height: u32) -> Result<(), PictureFault> {
    match u64::from(width) * u64::from(height) {
        0 => Err(PictureFault::NoBoard),
        1..=MOST_PIXELS => Ok(()),
        _ => Err(PictureFault::TooLarge(width, height)),
    }
}

impl Photo {
    /// Whether a file that starts so is a PNG or a JPEG.
    pub fn is_one(start: &[u8]) -> bool {
        start.starts_with(PNG_SIGNATURE) || start.starts_with(JPEG_SIGNATURE)
    }

    /// One that is too large is refused before it is decoded.
    pub fn decode(file: &[u8]) -> Result<Self, PictureFault> {
        if file.starts_with(PNG_SIGNATURE) { Self::of_png(file) } else { Self::of_jpeg(file) }
    }

    /// From red, green and blue, row by row. There must be one for each pixel.
    pub fn new(width: u32, height: u32, pixels: Vec<[u8; 3]>) -> Result<Self, PictureFault> {
        check_size(width, height)?;
        if pixels.len() != width as usize * height as usize {
            return Err(damaged("it has too few pixels"));
        }
        Ok(Self { width: width as i32, height: height as i32, pixels })
    }

    fn of_png(file: &[u8]) -> Result<Self, PictureFault> {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
        check_size(width, height)?;
        let mut reader = decoder.read_info().map_err(damaged)?;
        let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let samples = reader.next_frame(&mut bytes).map_err(damaged)?.color_type.samples();
        let colour = |pixel: &[u8]| if samples < 3 { [pixel[0]; 3] } else { [pixel[0], pixel[1], pixel[2]] };
        Self::new(width, height, bytes.chunks_exact(samples).map(colour).collect())
    }

    fn of_jpeg(file: &[u8]) -> Result<Self, PictureFault> {
        let longest = usize::from(u16::MAX);
        let options = DecoderOptions::default().set_max_width(longest).set_max_height(longest).set_strict_mode(true);
        let mut decoder =
            JpegDecoder::new_with_options(Cursor::new(file), options.jpeg_set_out_colorspace(ColorSpace::RGB));
        decoder.decode_headers().map_err(damaged)?;
        let header = decoder.info().ok_or(PictureFault::NoBoard)?;
        check_size(header.width.into(), header.height.into())?;
        Self::new(header.width.into(), header.height.into(), decoder.decode().map_err(damaged)?.as_chunks().0.to_vec())
    }

    /// In pixels.
    pub fn width(&self) -> u32 {
        self.width as u32
    }

    /// In pixels.
    pub fn height(&self) -> u32 {
        self.height as u32
    }

    pub(super) fn length(&self, bearing: Bearing) -> i32 {
        if bearing == Bearing::Across { self.width } else { self.height }
    }

    /// From the top down.
    pub fn rows(&self) -> impl Iterator<Item = &[[u8; 3]]> {
        self.pixels.chunks(self.width as usize)
    }

    /// Beyond the edge, the nearest.
    fn pixel(&self, x: i32, y: i32) -> [u8; 3] {
        let x = x.clamp(0, self.width - 1);
        let y = y.clamp(0, self.height - 1);
        self.pixels[(y * self.width + x) as usize]
    }

    /// How each channel changes over `step` pixels, at the line before the pixel `along`.
    pub(super) fn change(&self, bearing: Bearing, along: i32, beside: i32, step: i32) -> [i32; 3] {
        let at = |along| if bearing == Bearing::Across { self.pixel(along, beside) } else { self.pixel(beside, along) };
        let after = at(along + (step - 1) / 2);
        let before = at(along + (step - 1) / 2 - step);
        [0, 1, 2].map(|channel| i32::from(after[channel]) - i32::from(before[channel]))
    }

    /// Between pixels, whose middles are at a half.
    pub(super) fn shade(&self, x: f32, y: f32) -> Shade {
        let (left, across) = ((x + 0.5) as i32 - 1, (x + 0.5).fract());
        let (top, down) = ((y + 0.5) as i32 - 1, (y + 0.5).fract());
        let mut shade = [0.0; 3];
        for (x, across) in [(left, 1.0 - across), (left + 1, across)] {
            for (y, down) in [(top, 1.0 - down), (top + 1, down)] {
                for (sum, channel) in shade.iter_mut().zip(self.pixel(x, y)) {
                    *sum += across * down * f32::from(channel);
                }
            }
        }
        shade
    }

    pub(super) fn cropped(&self, columns: Range<i32>, rows: Range<i32>) -> Self {
        let row = |y| columns.clone().map(move |x| self.pixel(x, y));
        Self { width: columns.len() as i32, height: rows.len() as i32, pixels: rows.flat_map(row).collect() }
    }

    /// At another size, of at least one pixel.
    pub fn resized(&self, width: u16, height: u16) -> Self {
        let width = i32::from(width.max(1));
        let height = i32::from(height.max(1));
        let across = self.width as f32 / width as f32;
        let down = self.height as f32 / height as f32;
        // A pixel that stands for several takes some of each.
        let taps = (across.ceil() as i32).clamp(1, 4);
        let mut pixels = Vec::with_capacity(width as usize * height as usize);
        for y in 0..height {
            for x in 0..width {
                let part = |tap: i32| (tap as f32 + 0.5) / taps as f32;
                let shade =
                    |tap: i32| self.shade((x as f32 + part(tap % taps)) * across, (y as f32 + part(tap / taps)) * down);
                pixels.push(mean((0..taps * taps).map(shade)).map(|channel| (channel + 0.5) as u8));
            }
        }
        Self { width, height, pixels }
    }
}

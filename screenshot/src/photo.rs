//! The pixels of a picture's file.

use std::io::Cursor;
use std::ops::Range;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, ImageResult, Limits};

/// An 8K screen has a little less.
const MOST_PIXELS: u64 = 36_000_000;
const LONGEST_SIDE: u32 = 16_384;

/// Why a picture gives no position.
#[derive(Clone, Debug, PartialEq, Eq, displaydoc::Display)]
#[non_exhaustive]
pub enum PictureFault {
    /// the picture is damaged: {0}
    Damaged(String),
    /// the picture is too large: the limits are 36 million pixels, and 16384 each way
    TooLarge,
    /// no minesweeper was found in the picture
    NoBoard,
}

impl std::error::Error for PictureFault {}

/// A picture, with at least one pixel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Photo {
    width: i32,
    height: i32,
    /// Red, green and blue, row by row.
    channels: Vec<u8>,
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

/// How much each pixel of a run counts in one new pixel.
struct Taps {
    first: usize,
    weights: Vec<f32>,
}

impl Taps {
    /// A span of less than a pixel lies between two, and one beyond the edge takes the last.
    fn of(span: Range<f32>, length: i32) -> Self {
        let half = ((span.end - span.start) / 2.0).max(0.5).min(length as f32 / 2.0);
        let middle = ((span.start + span.end) / 2.0).clamp(half, length as f32 - half);
        let first = (middle - half) as usize;
        let mut weights = Vec::new();
        for place in first..((middle + half).ceil() as usize).min(length as usize) {
            let overlap = (place as f32 + 1.0).min(middle + half) - (place as f32).max(middle - half);
            weights.push(overlap / (2.0 * half));
        }
        Self { first, weights }
    }
}

/// Upright, as its EXIF says.
fn decoded(file: &[u8]) -> ImageResult<Option<DynamicImage>> {
    let mut limits = Limits::default();
    limits.max_image_width = Some(LONGEST_SIDE);
    limits.max_image_height = Some(LONGEST_SIDE);
    let mut reader = ImageReader::new(Cursor::new(file)).with_guessed_format()?;
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Ok(None);
    }
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(Some(image))
}

impl Photo {
    /// Whether a file that starts so is a PNG, JPEG, WebP, BMP or GIF.
    pub fn is_one(start: &[u8]) -> bool {
        // Some signatures are a few letters, which a text could start with too.
        start.contains(&0) && image::guess_format(start).is_ok_and(|format| format.reading_enabled())
    }

    /// One that is too large is refused before it is decoded.
    pub fn decode(file: &[u8]) -> Result<Self, PictureFault> {
        match decoded(file) {
            Ok(Some(image)) => Self::new(image.width(), image.height(), image.into_rgb8().into_raw()),
            Ok(None) | Err(ImageError::Limits(_)) => Err(PictureFault::TooLarge),
            Err(error) => Err(PictureFault::Damaged(error.to_string().trim().into())),
        }
    }

    /// From red, green and blue, row by row. There must be three for each pixel.
    pub fn new(width: u32, height: u32, channels: Vec<u8>) -> Result<Self, PictureFault> {
        let pixels = u64::from(width) * u64::from(height);
        if pixels > MOST_PIXELS || width.max(height) > LONGEST_SIDE {
            return Err(PictureFault::TooLarge);
        }
        if pixels == 0 || channels.len() as u64 != 3 * pixels {
            return Err(PictureFault::Damaged("it has too few pixels".into()));
        }
        Ok(Self { width: width as i32, height: height as i32, channels })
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
        self.channels.as_chunks().0.chunks(self.width as usize)
    }

    /// Beyond the edge, the nearest.
    fn pixel(&self, x: i32, y: i32) -> [u8; 3] {
        let x = x.clamp(0, self.width - 1);
        let y = y.clamp(0, self.height - 1);
        self.channels.as_chunks().0[(y * self.width + x) as usize]
    }

    /// How each channel changes over `step` pixels, at the line before the pixel `along`.
    pub(super) fn change(&self, bearing: Bearing, along: i32, beside: i32, step: i32) -> [i32; 3] {
        let at = |along| if bearing == Bearing::Across { self.pixel(along, beside) } else { self.pixel(beside, along) };
        let after = at(along + (step - 1) / 2);
        let before = at(along + (step - 1) / 2 - step);
        [0, 1, 2].map(|channel| i32::from(after[channel]) - i32::from(before[channel]))
    }

    /// A pixel for the space between each two of these lines, across and down. There are two at least each way.
    pub(super) fn resampled(&self, lines: [&[f32]; 2]) -> Self {
        let [columns, rows] = Bearing::BOTH.map(|bearing| {
            let spans = lines[bearing as usize].windows(2);
            Vec::from_iter(spans.map(|ends| Taps::of(ends[0]..ends[1], self.length(bearing))))
        });
        let left = columns.iter().map(|taps| taps.first).min().unwrap_or(0);
        let right = columns.iter().map(|taps| taps.first + taps.weights.len()).max().unwrap_or(0);
        let mut channels = Vec::with_capacity(3 * columns.len() * rows.len());
        let mut blend = vec![[0.0f32; 3]; right - left];
        for row in &rows {
            blend.fill([0.0; 3]);
            for (y, weight) in (row.first..).zip(&row.weights) {
                let own = &self.channels[3 * (y * self.width as usize + left)..];
                for (sum, &channel) in blend.as_flattened_mut().iter_mut().zip(own) {
                    *sum += weight * f32::from(channel);
                }
            }
            for column in &columns {
                let mut sum = [0.5; 3];
                for (pixel, weight) in blend[column.first - left..].iter().zip(&column.weights) {
                    sum = [0, 1, 2].map(|channel| sum[channel] + weight * pixel[channel]);
                }
                channels.extend(sum.map(|channel| channel as u8));
            }
        }
        Self { width: columns.len() as i32, height: rows.len() as i32, channels }
    }

    /// The part between these places, across and down, at a size of at least one pixel.
    pub fn part(&self, spans: [Range<f32>; 2], size: [u16; 2]) -> Self {
        let [across, down] = [0, 1].map(|bearing| {
            let Range { start, end } = spans[bearing];
            let pixels = size[bearing].max(1);
            Vec::from_iter((0..=pixels).map(|line| start + (end - start) * f32::from(line) / f32::from(pixels)))
        });
        self.resampled([&across, &down])
    }
}

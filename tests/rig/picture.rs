/// From the top left of the window.
pub type Pixel = (i16, i16);

/// The default colour of a covered cell.
pub const COVERED: u32 = 0x7f7f7f;

#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    /// Row by row, as 0xRRGGBB.
    pub pixels: Vec<u32>,
}

impl Picture {
    pub fn at(&self, (x, y): Pixel) -> u32 {
        self.pixels[y as usize * self.width + x as usize]
    }

    pub fn as_png(&self) -> Vec<u8> {
        let bytes: Vec<u8> = self.pixels.iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1)).collect();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(&bytes).unwrap();
        file
    }

    pub fn count(&self, colour: u32) -> usize {
        self.pixels.iter().filter(|&&pixel| pixel == colour).count()
    }

    /// Whether `colour` is there as more than the chance edge of something else.
    pub fn shows(&self, colour: u32) -> bool {
        self.count(colour) >= 20
    }

    /// The middle of each large patch of `colour`, in reading order on a board `columns` wide.
    pub fn cells(&self, colour: u32, columns: usize) -> Vec<Pixel> {
        let mut left: Vec<bool> = self.pixels.iter().map(|&pixel| pixel == colour).collect();
        let mut cells = Vec::new();
        for start in 0..left.len() {
            let mut patch = Vec::new();
            let mut pending = vec![start];
            while let Some(at) = pending.pop() {
                if left.get_mut(at).is_some_and(std::mem::take) {
                    patch.push(at);
                    pending.extend([at + 1, at.wrapping_sub(1), at + self.width, at.wrapping_sub(self.width)]);
                }
            }
            let mean = |axis: &dyn Fn(&usize) -> usize| (patch.iter().map(axis).sum::<usize>() / patch.len()) as i16;
            if patch.len() > 40 {
                cells.push((mean(&|at| at % self.width), mean(&|at| at / self.width)));
            }
        }
        for row in cells.chunks_mut(columns) {
            row.sort_unstable();
        }
        cells
    }

    /// The largest difference from `other` in any channel of any pixel.
    pub fn distance(&self, other: &Self) -> u8 {
        assert_eq!((self.width, self.height), (other.width, other.height));
        let channels = |picture: &Self| picture.pixels.iter().flat_map(|pixel| pixel.to_le_bytes()).collect::<Vec<_>>();
        channels(self).into_iter().zip(channels(other)).map(|(own, other)| own.abs_diff(other)).max().unwrap()
    }
}

//! What happens to a picture between the screen and the file: cropping, scaling and compression.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{ImageFormat, RgbImage};

use super::canvas::Area;
use super::chance::Chance;

pub struct Wear {
    /// On whole pixels.
    pub crop: Area,
    pub scale: f32,
}

impl Wear {
    fn size(&self) -> [u32; 2] {
        [self.crop.width, self.crop.height].map(|side| (side * self.scale).round() as u32)
    }

    /// Where `area` is afterwards.
    pub fn place(&self, area: Area) -> Area {
        let [width, height] = self.size();
        let across = width as f32 / self.crop.width;
        let down = height as f32 / self.crop.height;
        let own = area.moved(-self.crop.x, -self.crop.y);
        Area::new(own.x * across, own.y * down, own.width * across, own.height * down)
    }

    pub fn apply(&self, picture: &RgbImage, chance: &mut Chance) -> RgbImage {
        let Area { x, y, width, height } = self.crop;
        let mut picture = imageops::crop_imm(picture, x as u32, y as u32, width as u32, height as u32).to_image();
        if self.scale != 1.0 {
            let blocky = if self.scale > 1.0 { FilterType::Nearest } else { FilterType::Triangle };
            let [width, height] = self.size();
            let filter = chance.pick(&[blocky, FilterType::Triangle, FilterType::CatmullRom]);
            picture = imageops::resize(&picture, width, height, filter);
        }
        if !chance.happens(0.25) {
            return picture;
        }
        if chance.happens(0.6) {
            halve_colours(&mut picture);
        }
        let mut file = Cursor::new(Vec::new());
        JpegEncoder::new_with_quality(&mut file, chance.whole(65, 95) as u8).encode_image(&picture).unwrap();
        image::load_from_memory_with_format(file.get_ref(), ImageFormat::Jpeg).unwrap().into_rgb8()
    }
}

/// Most JPEG files keep one hue for every four pixels, which this encoder does not do by itself.
fn halve_colours(picture: &mut RgbImage) {
    let brightness = |[red, green, blue]: [f32; 3]| 0.3 * red + 0.59 * green + 0.11 * blue;
    for y in (1..picture.height()).step_by(2) {
        for x in (1..picture.width()).step_by(2) {
            let places = [(x - 1, y - 1), (x, y - 1), (x - 1, y), (x, y)];
            let pixels = places.map(|place| picture[place].0.map(f32::from));
            let mean = [0, 1, 2].map(|channel| pixels.iter().map(|pixel| pixel[channel]).sum::<f32>() / 4.0);
            for (place, pixel) in places.into_iter().zip(pixels) {
                picture[place].0 = mean.map(|channel| (channel + brightness(pixel) - brightness(mean)).round() as u8);
            }
        }
    }
}

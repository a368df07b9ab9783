use std::fmt;

const NAMES: &str = include_str!("../../resources/colour-names.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    pub const BLACK: Self = Self::hex(0);
    pub const WHITE: Self = Self::hex(0xffffff);
    /// The least contrast for text, by WCAG 2.
    pub const LEGIBLE: f32 = 4.5;
    /// The least contrast for a shape.
    pub const VISIBLE: f32 = 3.0;

    pub const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8])
    }

    /// Takes every form that X does, and those of common terminals. `reversed` swaps the X
    /// Toolkit's two default colours.
    pub fn parse(text: &str, reversed: bool) -> Option<Self> {
        let text: String = text.split('!').next()?.split_whitespace().collect::<String>().to_ascii_lowercase();
        let text = match text.strip_prefix('[') {
            Some(rest) => rest.split_once(']').filter(|(alpha, _)| alpha.parse::<u8>().is_ok())?.1,
            None => &text,
        };
        match text.split_once(':') {
            Some(("rgb", channels)) => Self::from_channels(channels, 3, scaled_hex),
            Some(("rgba", channels)) => Self::from_channels(channels, 4, scaled_hex),
            Some(("rgbi", channels)) => Self::from_channels(channels, 3, intensity),
            Some(_) => None,
            None if text == "xtdefaultforeground" => Some(if reversed { Self::WHITE } else { Self::BLACK }),
            None if text == "xtdefaultbackground" => Some(if reversed { Self::BLACK } else { Self::WHITE }),
            None => Self::from_digits(text.strip_prefix('#').or_else(|| digits_of_name(text))?),
        }
    }

    /// The digits are the high bits, so `#f00` is #f00000.
    fn from_digits(digits: &str) -> Option<Self> {
        let each = digits.len() / 3;
        if !digits.len().is_multiple_of(3) || !digits.is_ascii() {
            return None;
        }
        let channel = |index: usize| Some((hex(&digits[index * each..][..each])? << (16 - 4 * each) >> 8) as u8);
        Some(Self([channel(0)?, channel(1)?, channel(2)?]))
    }

    fn from_channels(text: &str, count: usize, channel: fn(&str) -> Option<u8>) -> Option<Self> {
        let channels: Vec<u8> = text.split('/').map(channel).collect::<Option<_>>()?;
        (channels.len() == count).then(|| Self([channels[0], channels[1], channels[2]]))
    }

    /// This colour, taken `amount` (0 to 1) of the way to `other`.
    pub fn mix(self, other: Self, amount: f32) -> Self {
        let channel = |i: usize| f32::from(self.0[i]) + (f32::from(other.0[i]) - f32::from(self.0[i])) * amount;
        Self(std::array::from_fn(|i| (channel(i) + 0.5) as u8))
    }

    fn luminance(self) -> f32 {
        let linear = |channel: u8| match f32::from(channel) / 255.0 {
            dark if dark <= 0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(self.0[0]) + 0.7152 * linear(self.0[1]) + 0.0722 * linear(self.0[2])
    }

    /// WCAG 2's ratio, from 1 to 21.
    pub fn contrast(self, other: Self) -> f32 {
        let own = self.luminance() + 0.05;
        let other = other.luminance() + 0.05;
        own.max(other) / own.min(other)
    }

    /// Black or white, whichever shows better on this colour. It always reaches `LEGIBLE`.
    pub fn opposite(self) -> Self {
        if self.contrast(Self::BLACK) >= self.contrast(Self::WHITE) { Self::BLACK } else { Self::WHITE }
    }

    /// This colour if it has the `least` contrast with `ground`, or else a lighter or darker shade
    /// of it that has that with room to spare.
    pub fn adapted(self, ground: Self, least: f32) -> Self {
        if self.contrast(ground) >= least {
            return self;
        }
        let pole = ground.opposite();
        let brightest = u32::from(self.0.into_iter().max().unwrap_or(0));
        // A dark hue is brightened before it is whitened, and black turns white, not grey.
        let start = match (pole, brightest) {
            (Self::BLACK, _) => self,
            (_, 0) => pole,
            _ => Self(self.0.map(|channel| (u32::from(channel) * 255 / brightest) as u8)),
        };
        let mut shades = (0..32u8).map(|step| start.mix(pole, f32::from(step) / 32.0));
        shades.find(|shade| shade.contrast(ground) >= least * 1.2).unwrap_or(pole)
    }
}

fn hex(digits: &str) -> Option<u32> {
    let sound = (1..=4).contains(&digits.len()) && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    if sound { u32::from_str_radix(digits, 16).ok() } else { None }
}

/// In `rgb:`, the digits are a fraction of their greatest value, so `f` is ff.
fn scaled_hex(digits: &str) -> Option<u8> {
    Some(((hex(digits)? * 0xffff / ((1 << (4 * digits.len())) - 1)) >> 8) as u8)
}

fn intensity(text: &str) -> Option<u8> {
    text.parse().ok().filter(|value| (0.0..=1.0).contains(value)).map(|value: f32| (value * 255.0 + 0.5) as u8)
}

fn digits_of_name(name: &str) -> Option<&'static str> {
    let key = format!("\n{name} ");
    NAMES.get(NAMES.find(&key)? + key.len()..)?.get(..6)
}

impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_colour_is_read() {
        for (text, rgb) in [
            ("Navy Blue", 0x000080),
            ("grey50", 0x7f7f7f),
            ("green", 0x00ff00),
            ("#f00", 0xf00000),
            ("#12A4b6", 0x12a4b6),
            ("#123456789", 0x124578),
            ("#1234a4ffb600", 0x12a4b6),
            ("rgb:f/80/1234", 0xff8012),
            ("RGBi:1/0/1.0", 0xff00ff),
            ("rgba:1200/a400/b600/8000", 0x12a4b6),
            ("[85]#12a4b6", 0x12a4b6),
            ("#12a4b6! teal", 0x12a4b6),
            ("XtDefaultBackground", 0xffffff),
        ] {
            assert_eq!(Colour::parse(text, false), Some(Colour::hex(rgb)), "{text}");
        }
        assert_eq!(Colour::parse("XtDefaultForeground", true), Some(Colour::WHITE));
    }

    #[test]
    fn nonsense_is_no_colour() {
        for text in ["", "#", "#12", "#+1+2+3", "#ééé", "#123456789012345", "rgb:1/2", "rgb://", "rgbi:2/0/0", "[x]red"]
        {
            assert_eq!(Colour::parse(text, false), None, "{text}");
        }
    }

    #[test]
    fn any_colour_adapts_to_any_ground() {
        let cube = || (0..216u32).map(|n| Colour([n / 36, n / 6 % 6, n % 6].map(|step| step as u8 * 51)));
        for (colour, ground) in cube().flat_map(|colour| cube().map(move |ground| (colour, ground))) {
            assert!(colour.adapted(ground, Colour::LEGIBLE).contrast(ground) >= Colour::LEGIBLE, "{colour} {ground}");
        }
    }
}

//! The desktop's settings, as its XSETTINGS manager publishes them.

const INTEGER: u8 = 0;
const STRING: u8 = 1;
/// The dpi comes in these parts.
const DPI_UNIT: f32 = 1024.0;
const USUAL_DPI: f32 = 96.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct XSettings {
    pub dpi: Option<f32>,
    /// Before the window scale. Only some desktops give it.
    pub unscaled_dpi: Option<f32>,
    /// 0 where it is not given.
    pub window_scale: u32,
    pub is_dark: bool,
    pub has_no_motion: bool,
}

struct SettingFields<'a> {
    rest: &'a [u8],
    is_big_endian: bool,
}

impl<'a> SettingFields<'a> {
    fn number(&mut self, length: usize) -> Option<u32> {
        let bytes = self.rest.split_off(..length)?.iter();
        let add = |number: u32, &byte: &u8| number << 8 | u32::from(byte);
        Some(if self.is_big_endian { bytes.fold(0, add) } else { bytes.rev().fold(0, add) })
    }

    /// Text is padded to four bytes.
    fn text(&mut self, length: u32) -> Option<&'a [u8]> {
        self.rest.split_off(..(length as usize).checked_next_multiple_of(4)?)?.get(..length as usize)
    }
}

impl XSettings {
    /// Whatever follows any damage is passed over.
    pub fn parse(property: &[u8]) -> Self {
        let mut settings = Self::default();
        // After the byte order come a serial number and a count.
        let mut fields =
            SettingFields { rest: property.get(12..).unwrap_or_default(), is_big_endian: property.first() == Some(&1) };
        while settings.take_one(&mut fields).is_some() {}
        settings
    }

    /// Some desktops count their window scale into the dpi, and some do not.
    pub fn scaled_dpi(self) -> Option<f32> {
        if self.window_scale <= 1 {
            return self.dpi;
        }
        let scaled = self.unscaled_dpi.unwrap_or(USUAL_DPI) * self.window_scale as f32;
        Some(scaled.max(self.dpi.unwrap_or(0.0)))
    }

    fn take_one(&mut self, fields: &mut SettingFields) -> Option<()> {
        let kind = fields.number(1)? as u8;
        let _padding = fields.number(1)?;
        let length = fields.number(2)?;
        let name = fields.text(length)?;
        let _serial = fields.number(4)?;
        let number = fields.number(4)?;
        match (kind, name) {
            (INTEGER, b"Xft/DPI") => self.dpi = Some(number as i32 as f32 / DPI_UNIT),
            (INTEGER, b"Gdk/UnscaledDPI") => self.unscaled_dpi = Some(number as i32 as f32 / DPI_UNIT),
            (INTEGER, b"Gdk/WindowScalingFactor") => self.window_scale = number,
            (INTEGER, b"Gtk/EnableAnimations") => self.has_no_motion = number == 0,
            (INTEGER, b"Gtk/ApplicationPreferDarkTheme") => self.is_dark |= number != 0,
            (INTEGER, _) => {}
            (STRING, _) => {
                let value = fields.text(number)?.to_ascii_lowercase();
                // A "darker" theme has only its title bars dark.
                let mut words = value.split(|byte| !byte.is_ascii_alphabetic());
                self.is_dark |=
                    name == b"Net/ThemeName" && words.any(|word| word.ends_with(b"dark") || word.ends_with(b"inverse"));
            }
            _ => _ = fields.number(4)?,
        }
        Some(())
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// Little-endian: a colour, Adwaita-dark, 192 dpi and no animations.
    pub const SAMPLE: &[u8] = b"\0\0\0\0\x01\0\0\0\x04\0\0\0\x02\0\x01\0C\0\0\0\0\0\0\0rrggbbaa\
        \x01\0\x0d\0Net/ThemeName\0\0\0\0\0\0\0\x0c\0\0\0Adwaita-dark\
        \0\0\x07\0Xft/DPI\0\0\0\0\0\0\0\x03\0\0\0\x14\0Gtk/EnableAnimations\0\0\0\0\0\0\0\0";

    #[test]
    fn both_byte_orders_are_read() {
        assert_eq!(
            XSettings::parse(SAMPLE),
            XSettings { dpi: Some(192.0), is_dark: true, has_no_motion: true, ..XSettings::default() }
        );
        let big_endian = b"\x01\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\x07Xft/DPI\0\0\0\0\0\0\x01\x80\0";
        assert_eq!(XSettings::parse(big_endian), XSettings { dpi: Some(96.0), ..XSettings::default() });
    }
}

//! Which face of a collection, and which weight of a variable font.

use ttf_parser::{Face, Tag};

#[derive(Clone, Debug, Default)]
pub struct Instance {
    /// As fontconfig gives it: the face in the low half, and a named instance, from 1, in the high.
    pub index: u32,
    /// As `wght=700,wdth=75`.
    pub variations: String,
}

impl Instance {
    pub fn of<'a>(&self, file: &'a [u8]) -> Option<Face<'a>> {
        let mut face = Face::parse(file, self.index & 0xffff).ok()?;
        let table = face.raw_face().table(Tag::from_bytes(b"fvar")).unwrap_or_default();
        for (axis, value) in self.values(table) {
            face.set_variation(axis, value);
        }
        Some(face)
    }

    /// `table` is the font's `fvar`.
    fn values(&self, table: &[u8]) -> Vec<(Tag, f32)> {
        let number = |at: usize| Some(usize::from(u16::from_be_bytes(*table.get(at..)?.first_chunk()?)));
        let named = |axis: usize| {
            let start = number(4)?;
            let axes = number(8)?;
            let axis_size = number(10)?;
            let instance_size = number(14)?;
            let instance = start + axes * axis_size + ((self.index >> 16).checked_sub(1)? as usize) * instance_size;
            let value = i32::from_be_bytes(*table.get(instance + 4 + 4 * axis..)?.first_chunk()?) as f32 / 65536.0;
            if axis < axes {
                Some((Tag::from_bytes(table.get(start + axis * axis_size..)?.first_chunk()?), value))
            } else {
                None
            }
        };
        let given = |setting: &str| {
            let (axis, value) = setting.split_once('=')?;
            Some((Tag::from_bytes_lossy(axis.trim().as_bytes()), value.trim().parse().ok()?))
        };
        (0..).map_while(named).chain(self.variations.split(',').filter_map(given)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_named_instance_and_given_values_reach_their_axes() {
        let heading = [0, 1, 0, 0, 0, 16, 0, 2, 0, 1, 0, 20, 0, 2, 0, 8];
        let table =
            [&heading[..], b"wght", &[0; 16], &[0, 0, 0, 0, 1, 144, 0, 0], &[0, 0, 0, 0, 2, 188, 0, 0]].concat();
        let values = |index, variations: &str| Instance { index, variations: variations.into() }.values(&table);
        let [weight, width] = [b"wght", b"wdth"].map(Tag::from_bytes);
        assert_eq!([values(2 << 16, ""), values(0, "wdth=75")], [[(weight, 700.0)], [(width, 75.0)]]);
    }
}

//! Reads the fields of a binary file in turn. Numbers are big-endian.

use super::fault::ReplayFault;

pub struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    pub fn take(&mut self, length: usize) -> Result<&'a [u8], ReplayFault> {
        self.0.split_off(..length).ok_or(ReplayFault::Cut)
    }

    pub fn skip(&mut self, length: usize) -> Result<(), ReplayFault> {
        self.take(length)?;
        Ok(())
    }

    pub fn array<const LENGTH: usize>(&mut self) -> Result<[u8; LENGTH], ReplayFault> {
        self.take(LENGTH)?.try_into().map_err(|_| ReplayFault::Cut)
    }

    pub fn u8(&mut self) -> Result<u8, ReplayFault> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, ReplayFault> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i16(&mut self) -> Result<i16, ReplayFault> {
        self.array().map(i16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32, ReplayFault> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self) -> Result<u32, ReplayFault> {
        self.array().map(u32::from_be_bytes)
    }

    /// The bytes before `end`, which is passed over too.
    pub fn until(&mut self, end: u8) -> Result<&'a [u8], ReplayFault> {
        let before = self.take(self.0.iter().position(|&byte| byte == end).ok_or(ReplayFault::Cut)?)?;
        self.take(1)?;
        Ok(before)
    }

    /// After one byte that gives its length.
    pub fn short_field(&mut self) -> Result<&'a [u8], ReplayFault> {
        let length = self.u8()?;
        self.take(length.into())
    }

    /// After two bytes that give its length.
    pub fn long_field(&mut self) -> Result<&'a [u8], ReplayFault> {
        let length = self.u16()?;
        self.take(length.into())
    }

    /// So many pairs of bytes.
    pub fn pairs(&mut self, count: u16) -> Result<Vec<(i32, i32)>, ReplayFault> {
        (0..count).map(|_| self.array().map(|[first, second]| (first.into(), second.into()))).collect()
    }
}

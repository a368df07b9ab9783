//! Our own replays, plain or in gzip.

use std::io::{ErrorKind, Read, Write};

use flate2::Compression;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;

use crate::formats::fault::{Misfit, ReplayFault};
use crate::formats::files::MEGABYTE;
use crate::formats::recording_text;
use crate::recording::{self, Recording};

/// In bytes, as plain text.
pub const LARGEST: usize = 48 * MEGABYTE;
const SIGNATURE: &[u8] = b"{\"version\":";

pub fn read(file: &[u8]) -> Result<Recording, ReplayFault> {
    let recording = recording_text::read_replay(file)?;
    if !recording::is_within_limit(&recording) {
        return Err(ReplayFault::ManyChanges);
    }
    Ok(recording)
}

/// Whatever this writes, `read` takes.
pub fn write(recording: &Recording) -> Result<Vec<u8>, Misfit> {
    let text = recording_text::write_replay(&recording::within_limit(recording));
    if text.len() > LARGEST {
        return Err(Misfit::Bytes);
    }
    Ok(text.into())
}

pub fn is_its_start(start: &[u8]) -> bool {
    start.trim_ascii_start().starts_with(SIGNATURE)
}

pub fn is_its_compressed_start(start: &[u8]) -> bool {
    let mut plain = [0; SIGNATURE.len()];
    MultiGzDecoder::new(start).read_exact(&mut plain).is_ok() && is_its_start(&plain)
}

fn unpacked(file: &[u8]) -> Result<Vec<u8>, ReplayFault> {
    let mut plain = Vec::new();
    match MultiGzDecoder::new(file).take(LARGEST as u64 + 1).read_to_end(&mut plain) {
        Ok(length) if length > LARGEST => Err(ReplayFault::ManyBytes),
        Ok(_) => Ok(plain),
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Err(ReplayFault::Cut),
        Err(_) => Err(ReplayFault::Packing),
    }
}

pub fn read_compressed(file: &[u8]) -> Result<Recording, ReplayFault> {
    read(&unpacked(file)?)
}

pub fn write_compressed(recording: &Recording) -> Result<Vec<u8>, Misfit> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    // Only a lack of memory can fail a write to memory.
    packer.write_all(&write(recording)?).map_err(|_| Misfit::Bytes)?;
    packer.finish().map_err(|_| Misfit::Bytes)
}

pub fn is_compressed_replay(file: &[u8]) -> bool {
    unpacked(file).is_ok_and(|plain| recording_text::is_replay(&plain))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::recording::samples::random_recording;

    #[test]
    fn a_gzip_file_of_several_members_is_read_to_its_end() {
        let recording = random_recording(1);
        let mut file = Vec::new();
        for part in write(&recording).unwrap().chunks(100) {
            let mut packer = GzEncoder::new(&mut file, Compression::default());
            packer.write_all(part).unwrap();
            packer.finish().unwrap();
        }
        assert_eq!(read_compressed(&file), Ok(recording));
    }
}

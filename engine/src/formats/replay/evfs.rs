//! EVFS, of Metasweeper: a series of EVF files in one.

use crate::formats::bytes::Bytes;
use crate::formats::fault::ReplayFault;

/// More than any session of play, and few enough that their layouts fit in memory.
const MOST_GAMES: usize = 5000;

/// The EVF file of each game.
pub fn split(file: &[u8]) -> Result<Vec<&[u8]>, ReplayFault> {
    let mut bytes = Bytes(file);
    let version = bytes.u8()?;
    if version != 0 {
        return Err(ReplayFault::UnknownVersion(version.into()));
    }
    let checksum_length = bytes.u16()?;
    let mut games = Vec::new();
    while !bytes.0.is_empty() {
        if games.len() == MOST_GAMES {
            return Err(ReplayFault::ManyGames);
        }
        let _name = bytes.until(0)?;
        let length = bytes.u32()?;
        games.push(bytes.take(length as usize)?);
        bytes.take(checksum_length.into())?;
    }
    if games.is_empty() {
        return Err(ReplayFault::NoGame);
    }
    Ok(games)
}

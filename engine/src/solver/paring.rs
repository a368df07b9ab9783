//! Pares a list down to what a test needs of it.

use super::budget::Unsolved;

/// Drops all that it can while `holds` stays true, the last first. Whole batches are tried before single items.
pub fn pared<T: Copy>(
    mut items: Vec<T>,
    mut holds: impl FnMut(&[T]) -> Result<bool, Unsolved>,
) -> Result<Vec<T>, Unsolved> {
    let mut batch = items.len();
    loop {
        batch = (batch / 4).max(1);
        let mut end = items.len();
        while end > 0 {
            let start = end.saturating_sub(batch);
            let fewer = [&items[..start], &items[end..]].concat();
            if holds(&fewer)? {
                items = fewer;
            }
            end = start;
        }
        if batch == 1 {
            return Ok(items);
        }
    }
}

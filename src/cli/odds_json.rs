//! The JSON of a position. Its odds are a long list in which few numbers differ, and serde would take
//! a fifth of the run to write each one anew.

use std::io::{self, Write};

use serde::Serialize;

use super::output::json_line;

/// Writes one object: `p`, which a fragment lacks, and then the fields of `advice`, of which there must be some.
pub fn write(out: &mut impl Write, p: Option<&[Option<f64>]>, advice: &impl Serialize) -> io::Result<()> {
    let mut rest = Vec::with_capacity(4096);
    json_line(&mut rest, advice)?;
    match p {
        Some(p) => {
            out.write_all(b"{\"p\":[")?;
            out.write_all(&list(p)?)?;
            out.write_all(b"],")?;
        }
        None => out.write_all(b"{\"p\":null,")?,
    }
    out.write_all(rest.strip_prefix(b"{").unwrap_or(&rest))
}

/// The numbers, with commas between them.
fn list(p: &[Option<f64>]) -> io::Result<Vec<u8>> {
    let mut list = Vec::with_capacity(16 * p.len());
    let mut last_fraction = None;
    let mut digits = Vec::new();
    for run in p.chunk_by(|a, b| a == b) {
        let start = list.len();
        match run[0] {
            None => list.extend_from_slice(b"null,"),
            Some(0.0) => list.extend_from_slice(b"0.0,"),
            Some(1.0) => list.extend_from_slice(b"1.0,"),
            fraction => {
                if last_fraction != fraction {
                    last_fraction = fraction;
                    digits.clear();
                    serde_json::to_writer(&mut digits, &fraction)?;
                    digits.push(b',');
                }
                list.extend_from_slice(&digits);
            }
        }
        // What the run has so far is doubled until it is whole.
        let end = start + run.len() * (list.len() - start);
        while list.len() < end {
            list.extend_from_within(start..list.len().min(start + end - list.len()));
        }
    }
    list.pop();
    Ok(list)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn the_bytes_are_those_of_serde_json() {
        let chances = [None, Some(1.0 / 3.0), Some(0.0), Some(1.0 / 3.0), Some(1e-20), Some(1.0), Some(0.5)];
        for longest_run in 1..12 {
            let runs = chances.iter().zip(0..).map(|(&chance, index)| vec![chance; 1 + index % longest_run]);
            let p: Vec<_> = runs.flatten().collect();
            for p in [Some(&p[..]), None] {
                let mut line = Vec::new();
                super::write(&mut line, p, &json!({"q": "é"})).unwrap();
                assert_eq!(String::from_utf8(line).unwrap(), format!("{}\n", json!({"p": p, "q": "é"})));
            }
        }
    }
}

//! Finds the blots of ink in a part of a picture, each of which may be a character. Nothing says how dark the ink
//! is, so the picture is parted at several levels.

use std::ops::Range;

use super::glimpse::Region;
use super::photo::Photo;

const LEVELS: [u8; 5] = [48, 88, 128, 168, 208];
/// In pixels. Smaller type cannot be read.
const SMALLEST_CHARACTER: i32 = 7;
/// A character is shown to the classifier as if it were this share of a cell's height.
const SHARE_OF_CELL: f32 = 0.55;

/// In pixels. The ends are not included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blot {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Blot {
    pub fn width(self) -> i32 {
        self.right - self.left
    }

    pub fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub fn joined(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// How far apart the two are, across and down. It is negative where they overlap.
    pub fn gaps(self, other: Self) -> [i32; 2] {
        let both = self.joined(other);
        [both.width() - self.width() - other.width(), both.height() - self.height() - other.height()]
    }

    /// The furthest that one of its edges is from the other's.
    pub fn misfit(self, other: Self) -> i32 {
        let edges =
            [self.left - other.left, self.top - other.top, self.right - other.right, self.bottom - other.bottom];
        edges.into_iter().map(i32::abs).max().unwrap_or(0)
    }

    /// Or an icon.
    pub fn may_be_character(self) -> bool {
        self.height() >= SMALLEST_CHARACTER
            && 3 * self.width() <= 4 * self.height()
            && 14 * self.width() >= self.height()
    }

    pub fn region(self) -> Region {
        Region {
            centre: [(self.left + self.right) as f32 / 2.0, (self.top + self.bottom) as f32 / 2.0],
            size: [self.height() as f32 / SHARE_OF_CELL; 2],
        }
    }
}

/// Joins runs of ink into blots, row by row.
struct Joiner {
    /// How many rows of no ink a blot may have. The segments of a digit do not touch.
    gap: usize,
    /// For each run, an earlier one of its blot, or itself.
    leaders: Vec<usize>,
    /// For each run. A leader's grows to hold its blot.
    runs: Vec<Blot>,
    /// Where each run of each row starts and ends, and its place.
    rows: Vec<Vec<(Range<i32>, usize)>>,
}

impl Joiner {
    fn leader(&mut self, mut run: usize) -> usize {
        while self.leaders[run] != run {
            self.leaders[run] = self.leaders[self.leaders[run]];
            run = self.leaders[run];
        }
        run
    }

    fn add_row(&mut self, y: i32, spans: Vec<Range<i32>>) {
        let mut row = Vec::new();
        for span in spans {
            let run = self.runs.len();
            self.leaders.push(run);
            self.runs.push(Blot { left: span.start, top: y, right: span.end, bottom: y + 1 });
            for earlier in self.rows.len().saturating_sub(self.gap + 1)..self.rows.len() {
                let mut next = self.rows[earlier].partition_point(|(other, _)| other.end < span.start);
                while let Some(&(_, other)) = self.rows[earlier].get(next).filter(|(other, _)| other.start <= span.end)
                {
                    let leaders = [self.leader(run), self.leader(other)];
                    let first = leaders[0].min(leaders[1]);
                    self.runs[first] = self.runs[leaders[0]].joined(self.runs[leaders[1]]);
                    self.leaders[leaders[0].max(leaders[1])] = first;
                    next += 1;
                }
            }
            row.push((span, run));
        }
        self.rows.push(row);
    }

    fn blots(self) -> impl Iterator<Item = Blot> {
        let all = self.runs.into_iter().zip(self.leaders).enumerate();
        all.filter(|&(run, (_, leader))| run == leader).map(|(_, (blot, _))| blot)
    }
}

/// The blots under `level`, and those from it up.
fn parted(plane: &[u8], zone: Blot, level: u8, gap: usize) -> [Joiner; 2] {
    let mut joiners = [0; 2].map(|_| Joiner { gap, leaders: Vec::new(), runs: Vec::new(), rows: Vec::new() });
    for (y, row) in (zone.top..).zip(plane.chunks(zone.width() as usize)) {
        let mut spans = [Vec::new(), Vec::new()];
        let mut start = 0;
        while start < row.len() {
            let is_high = row[start] >= level;
            let length = row[start..].iter().position(|&own| (own >= level) != is_high).unwrap_or(row.len() - start);
            spans[usize::from(is_high)].push(zone.left + start as i32..zone.left + (start + length) as i32);
            start += length;
        }
        for (joiner, spans) in joiners.iter_mut().zip(spans) {
            joiner.add_row(y, spans);
        }
    }
    joiners
}

/// For each way of parting ink from paper, the blots within `zone` that are clear of the `board`. `pitch` is the side
/// of its cells.
pub fn blots(photo: &Photo, zone: Blot, board: Blot, pitch: f32) -> Vec<Vec<Blot>> {
    let mut brightness = Vec::new();
    let mut vividness = Vec::new();
    for (y, row) in (0..).zip(photo.rows()).take(zone.bottom as usize).skip(zone.top as usize) {
        for (x, &[red, green, blue]) in (zone.left..).zip(&row[zone.left as usize..zone.right as usize]) {
            let is_clear = u8::from(!(board.top..board.bottom).contains(&y) || !(board.left..board.right).contains(&x));
            brightness.push(is_clear * (red / 4 + green / 2 + blue / 4));
            vividness.push(is_clear * (red.max(green).max(blue) - red.min(green).min(blue)));
        }
    }
    let is_wanted = |blot: &Blot| blot.height() as f32 <= 4.0 * pitch && blot.gaps(board).iter().any(|&gap| gap >= 0);
    let mut all = Vec::new();
    for (index, level) in LEVELS.into_iter().enumerate() {
        let gap = (pitch / [8.0, 24.0][index % 2]).round() as usize;
        let [dark, bright] = parted(&brightness, zone, level, gap);
        let [_, vivid] = parted(&vividness, zone, level, gap);
        for joiner in [dark, bright, vivid] {
            all.push(joiner.blots().filter(is_wanted).collect());
        }
    }
    all
}

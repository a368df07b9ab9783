//! One small game, written as each of the other programs would write it. The program's tests include this file too.

/// Milliseconds, RAWVF's word for the event, and the pixel.
pub type ScriptedEvent = (u32, &'static str, u16, u16);

/// The columns and rows of the bombs, on a board of 4x3.
const BOMBS: [u8; 4] = [3, 1, 1, 2];
/// A win in 5.5 seconds, with four left clicks, a mark and a chord.
const GAME: [ScriptedEvent; 19] = [
    (0, "lc", 8, 8),
    (0, "lr", 8, 8),
    (500, "mv", 56, 24),
    (600, "rc", 56, 24),
    (700, "rr", 56, 24),
    (900, "mv", 40, 8),
    (1000, "lc", 40, 8),
    (1100, "rc", 40, 8),
    (1200, "lr", 40, 8),
    (1300, "rr", 40, 8),
    (1500, "mv", 8, 40),
    (1600, "lc", 8, 40),
    (1700, "lr", 8, 40),
    (1900, "mv", 40, 40),
    (2000, "lc", 40, 40),
    (2100, "lr", 40, 40),
    (5300, "mv", 56, 40),
    (5400, "lc", 56, 40),
    (5500, "lr", 56, 40),
];

/// Each with its extension. The player is Ada.
pub fn all() -> [(&'static str, Vec<u8>); 8] {
    [
        ("avf", avf()),
        ("rmv", rmv(1)),
        ("rmv", rmv(2)),
        ("mvf", shuffled_mvf(b'5')),
        ("mvf", shuffled_mvf(b'7')),
        ("mvf", oldest_mvf()),
        ("evf", evf_3()),
        ("rawvf", rawvf("Time: 5.50\n", &GAME).into()),
    ]
}

/// The game's layout.
pub fn mbf() -> Vec<u8> {
    board_block(0)
}

/// A game on the same layout, with more lines in its header.
pub fn rawvf(header: &str, gestures: &[ScriptedEvent]) -> String {
    let line = |&(time, kind, x, y): &ScriptedEvent| {
        format!("{:.3} {kind} 1 1 ({x} {y})\r\npressed 1 1\r\n", f64::from(time) / 1000.0)
    };
    let events: String = gestures.iter().map(line).collect();
    format!("Player: Ada\nWIDTH: 4\nHeight: 3\nMines: 2\n{header}Board:\n0000\n000*\n0*00\nEvents:\n{events}")
}

fn board_block(origin: u8) -> Vec<u8> {
    [[4, 3, 0, 2], BOMBS.map(|place| place + origin)].concat()
}

fn code(kind: &str, codes: [u8; 5]) -> u8 {
    codes[["mv", "lc", "lr", "rc", "rr"].iter().position(|&own| own == kind).unwrap()]
}

fn numbered(kind: &str, time: u32) -> Vec<u8> {
    [&[code(kind, [1, 2, 3, 4, 5])], &time.to_be_bytes()[1..]].concat()
}

fn avf() -> Vec<u8> {
    let event = |&(time, kind, x, y): &ScriptedEvent| {
        [code(kind, [1, 3, 5, 9, 17]), 0, (time / 1000 + 1) as u8, x as u8, (time % 1000 / 10) as u8, 0, 0, y as u8]
    };
    let events: Vec<u8> = GAME.iter().flat_map(event).collect();
    let start: &[u8] = b"\x34....\x06\x03\x02\0\x02\x02\x04\x03\x02[.\x7f.[3|W4H3M2|9.3.2021.1:2:3:400|B5T6.50]....";
    [start, &events, &[0; 8], b"..cs=sum\rSkin: 1\rAda\rBanner"].concat()
}

fn rmv(version: u8) -> Vec<u8> {
    let (left, top) = if version == 1 { (12, 56) } else { (0, 0) };
    let event = |&(time, kind, x, y): &ScriptedEvent| {
        [&numbered(kind, time)[..], &[0], &(x + left).to_be_bytes(), &(y + top).to_be_bytes(), &[9, 0, 0]].concat()
    };
    let events: Vec<u8> = GAME[1..].iter().flat_map(event).chain([16, 0, 0, 0]).collect();
    let board = [vec![0; 4], board_block(0)].concat();
    let sections: [&[u8]; 6] = match version {
        1 => [b"NF:0", b"program", b"\0\x01\x03Ada", &board, b"", &[0, 0, 0, 3]],
        _ => [b"program", b"\0\x01\x03Ada", &board, b"", &[0, 0, 0, 3, 5, 0, 16], &[0, 0]],
    };
    let lengths: Vec<u8> = sections.iter().flat_map(|section| (section.len() as u16).to_be_bytes()).collect();
    let start: &[u8] = if version == 1 { b"*rmv\0\x01" } else { b"*rmv\0\x02\x01\x05" };
    let rest = [&lengths[..], &(events.len() as u32).to_be_bytes(), &[0, 0], &sections.concat(), &events].concat();
    [start, &((start.len() + 4 + rest.len()) as u32).to_be_bytes(), &rest].concat()
}

/// After each event: its time, whether the left and the right button are down, and the pixel.
fn mouse_states() -> impl Iterator<Item = [u64; 5]> {
    GAME.into_iter().scan([0, 0], |down, (time, kind, x, y)| {
        if kind != "mv" {
            down[usize::from(kind.starts_with('r'))] = kind.ends_with('c').into();
        }
        Some([time.into(), down[0], down[1], x.into(), y.into()])
    })
}

fn shuffled_mvf(release: u8) -> Vec<u8> {
    const KEY: u16 = 1234;
    /// Where that key puts each bit of six bytes. In five, the places from 40 on are left out.
    const PLACES: [usize; 48] = [
        6, 28, 42, 0, 15, 22, 41, 44, 13, 17, 35, 4, 7, 46, 12, 23, 31, 38, 1, 3, 8, 9, 19, 24, 32, 34, 39, 18, 20, 37,
        10, 16, 21, 25, 30, 11, 26, 27, 29, 33, 40, 43, 47, 2, 5, 14, 36, 45,
    ];
    let (banner, figures, length) = if release == b'5' { (74, 13, 5) } else { (71, 3, 6) };
    let mut file = vec![b' '; banner];
    file[..2].copy_from_slice(&[0x11, 0x4d]);
    file[27] = release;
    file.extend([&[3, 9, 7, 229, 1, 2, 3, 4, 1], &vec![0; figures + 1][..], &board_block(1), b"\x03Ada"].concat());
    file.extend([&KEY.to_be_bytes()[..], &[0, 0, GAME.len() as u8]].concat());
    for [time, left, right, x, y] in mouse_states() {
        let place = match release {
            b'5' => y << 3 | x << 12 | (time % 1000 / 10) << 21 | (time / 1000) << 28,
            _ => (y + 32) << 3 | (x + 32) << 14 | time << 25,
        };
        let plain = place | left << 2 | right;
        let shuffled: u64 = PLACES
            .iter()
            .filter(|&&place| place < 8 * length)
            .enumerate()
            .map(|(bit, to)| (plain >> bit & 1) << to)
            .sum();
        file.extend(&shuffled.to_le_bytes()[..length]);
    }
    file
}

fn oldest_mvf() -> Vec<u8> {
    let sample =
        |[time, left, right, x, y]: [u64; 5]| [time / 1000, time % 1000 / 10, left | right << 2, 0, x, 0, y, 0];
    let samples = mouse_states().flat_map(sample).map(|byte| byte as u8).collect();
    [board_block(0), vec![0, 0], samples, vec![0, 5, 50], format!("{:100}", "Ada").into(), vec![b'x'; 22]].concat()
}

fn evf_3() -> Vec<u8> {
    let event =
        |&(time, kind, x, y): &ScriptedEvent| [&numbered(kind, time)[..], &x.to_be_bytes(), &y.to_be_bytes()].concat();
    let start: &[u8] = b"\x03\x80\0\x03\x04\0\x02\x10\0\0\0\x05\0\x15\x7cprogram\0Ada\0\0\0\0\0\0\0\x01\x40";
    [start, &GAME.iter().flat_map(event).collect::<Vec<u8>>(), &[255]].concat()
}

//! Plays the real game on Xvfb, and writes the README's pictures to `docs`.

#[path = "../tests/rig/mod.rs"]
mod rig;

use rig::{GameWindow, Home, LEFT, Picture, Pixel, RIGHT, Xvfb};
use xkeysym::Keysym;

const SIZE: &str = "480x580";
const GAP: usize = 12;

/// An Easy game after its first click, with what only the dealer should know.
struct StagedGame<'a> {
    game: GameWindow<'a>,
    cells: Vec<Pixel>,
    layout: Vec<u8>,
    _home: Home,
}

impl<'a> StagedGame<'a> {
    /// It is resumed from a file, since a seed would show as unranked and the clock as 0.
    fn new(screen: &'a Xvfb, grid: &str, seed: u32, theme: &str) -> Self {
        let home = Home::new();
        let cells = GameWindow::start(screen, &mut home.xbomb(&format!("-{grid} -geometry {SIZE}"))).cells(8);
        let layout: Vec<u8> = home.deals(&format!("-deal 1 -{grid} -seed {seed} -first 2,2")).remove(0).into();
        let digit = |four: &[u8]| format!("{:x}", (0..4).map(|bit| u8::from(four[bit] == b'*') << bit).sum::<u8>());
        let saved = serde_json::json!({
            "version": 1,
            "game": {"grid": grid, "width": 8, "height": 8, "bombs": 10, "rules": "classic"},
            "layout": layout.chunks(4).map(digit).collect::<String>(),
            "milliseconds": 7000 + 1000 * (seed % 9),
            "clicks": 1,
            "unranked": null,
            "moves": [[0, "open", 18]],
        });
        home.write(Home::SAVED_GAME_V1, saved.to_string());
        let mut command = home.xbomb(&format!("-theme {theme} -xrm grid.hover:off -xrm *motion:off -geometry {SIZE}"));
        let game = GameWindow::start(screen, &mut command);
        game.type_text("p");
        Self { game, cells, layout, _home: home }
    }

    /// Marks the bombs among `cells`, and opens the rest.
    fn solve(self, cells: impl IntoIterator<Item = usize>) -> Self {
        for cell in cells {
            self.game.click(if self.layout[cell] == b'*' { RIGHT } else { LEFT }, self.cells[cell]);
        }
        self
    }

    fn explained(self) -> Picture {
        self.game.screen.park();
        self.game.type_text("?");
        self.game.settle();
        self.after_keys("?")
    }

    fn after_keys(self, keys: &str) -> Picture {
        self.game.screen.park();
        self.game.type_text(keys);
        self.game.picture()
    }
}

fn main() {
    if !rig::is_run_by_cargo_bench() {
        return;
    }
    let screen = Xvfb::new();
    let game = StagedGame::new(&screen, "hexagon", 1, "classic").solve(0..36).after_keys("");
    let explanation = StagedGame::new(&screen, "square", 106, "light").explained();
    let odds = StagedGame::new(&screen, "triangle", 1, "dark").after_keys("o");
    save("xbomb.png", &[explanation, review(&screen)]);

    let lessons = StagedGame::new(&screen, "hexagon", 1, "light").after_keys("l");
    save("grids.png", &[game, odds, lessons]);
}

/// A Medium game that is played at a human pace, outwards from its first click and with no thought.
fn review(screen: &Xvfb) -> Picture {
    const SIDE: usize = 16;
    let home = Home::new();
    let game = "-hexagon -2 -seed 4";
    let layout: Vec<u8> = home.deals(&format!("-deal 1 {game} -first 2,2")).remove(0).into();
    let game = GameWindow::start(screen, &mut home.xbomb(&format!("{game} -geometry 900x580 -xrm leftChord:off")));
    let cells = game.cells(SIDE);
    let mut order = Vec::from_iter(0..layout.len());
    order.sort_by_key(|cell| (cell % SIDE).abs_diff(2).pow(2) + (cell / SIDE).abs_diff(2).pow(2));
    for cell in order {
        // The pointer's light would hide the colour, so it is looked for from outside.
        screen.park();
        if game.cells(SIDE).contains(&cells[cell]) {
            game.click(if layout[cell] == b'*' { RIGHT } else { LEFT }, cells[cell]);
            std::thread::sleep(std::time::Duration::from_millis(150 + 60 * (cell as u64 % 7)));
        }
    }
    game.close().quiet();
    let game = GameWindow::start(screen, &mut home.xbomb("-replay last -theme dark -geometry 900x580"));
    game.keys(&[Keysym::Home, Keysym::Down, Keysym::Down]);
    game.picture()
}

/// Side by side, each with a thin frame, on a transparent ground.
fn save(name: &str, pictures: &[Picture]) {
    const FRAME: u32 = 0x8b939c;
    let mut rows = Vec::new();
    let height = pictures[0].height + 2;
    for y in 0..height {
        let row_of = |picture: &Picture| {
            let inside = y.checked_sub(1).and_then(|y| picture.pixels.chunks(picture.width).nth(y));
            let pixels = [&[FRAME], inside.unwrap_or(&vec![FRAME; picture.width]), &[FRAME]].concat();
            pixels.into_iter().flat_map(|pixel| (pixel << 8 | 0xff).to_be_bytes()).collect::<Vec<u8>>()
        };
        rows.extend(pictures.iter().map(row_of).collect::<Vec<_>>().join(&[0; 4 * GAP][..]));
    }
    let file = std::fs::File::create(format!("{}/docs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let mut encoder = png::Encoder::new(file, (rows.len() / height / 4) as u32, height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::High);
    encoder.write_header().unwrap().write_image_data(&rows).unwrap();
}

//! Plays the real game on Xvfb, and writes the README's pictures to `docs`.

#[path = "../tests/rig/mod.rs"]
mod rig;

use rig::{GameWindow, Home, LEFT, Picture, Pixel, RIGHT, Xvfb};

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
    save("xbomb.png", &[game, explanation, odds]);

    let loss = StagedGame::new(&screen, "square", 2, "dark").solve(0..24);
    let fatal = (24..64).find(|&cell| loss.layout[cell] == b'*').unwrap();
    loss.game.click(LEFT, loss.cells[fatal]);
    let loss = loss.after_keys("");
    let win = StagedGame::new(&screen, "hexagon", 2, "contrast").solve(0..64).after_keys("");
    let lessons = StagedGame::new(&screen, "hexagon", 1, "light").after_keys("l");
    save("endings.png", &[loss, win, lessons]);
}

/// Side by side, each with a thin frame, on a transparent ground.
fn save(name: &str, pictures: &[Picture]) {
    const FRAME: u32 = 0x8b939c;
    let (mut rows, height) = (Vec::new(), pictures[0].height + 2);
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

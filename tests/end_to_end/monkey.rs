use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use x11rb::protocol::res::ConnectionExt as _;
use xkeysym::Keysym;

use crate::rig::{GameWindow, Home, Xvfb};

/// Times XBOMB_SOAK, up to `MOST_EVENTS`.
const EVENTS: u32 = 2000;
const MOST_EVENTS: u32 = 100_000;

#[derive(Debug, Default)]
struct Peak {
    memory_kib: u64,
    server_resources: u32,
    server_pixmap_bytes: u32,
}

impl Peak {
    fn note(&mut self, game: &GameWindow) {
        game.settle();
        let resources = game.screen.x.res_query_client_resources(game.window).unwrap().reply().unwrap().types;
        let pixmaps = game.screen.x.res_query_client_pixmap_bytes(game.window).unwrap().reply().unwrap();
        self.memory_kib = self.memory_kib.max(game.process.figure("RssAnon"));
        self.server_resources = self.server_resources.max(resources.iter().map(|kind| kind.count).sum());
        self.server_pixmap_bytes = self.server_pixmap_bytes.max(pixmaps.bytes);
    }
}

#[test]
fn the_real_window_takes_a_monkey_with_no_x_error_and_no_growth() {
    let soak = std::env::var("XBOMB_SOAK").map_or(1, |factor| factor.parse().unwrap());
    let events = EVENTS.saturating_mul(soak).min(MOST_EVENTS);
    let screen = Xvfb::new();
    let home = Home::new();
    let mut command = home.xbomb("-seed 1 -geometry 600x600 -xrm motion:on");
    // Else glibc keeps what the solver's threads have freed, which would look like growth.
    command.env("MALLOC_ARENA_MAX", "1").env("MALLOC_MMAP_THRESHOLD_", "32768").env("MALLOC_TRIM_THRESHOLD_", "65536");
    let mut game = GameWindow::start(&screen, &mut command);
    // Nobody reads the tables that `h` prints.
    game.process.0.stdout = None;
    let named = [Keysym::Left, Keysym::Right, Keysym::Up, Keysym::Down, Keysym::Return, Keysym::Tab, Keysym::F1];
    let symbols = "   ff??ouurphhcsn123beHST+-0vvt[]lw".chars().map(Keysym::from_char).chain(named);
    let copy_and_paste =
        [Keysym::c, Keysym::v].map(|letter| [screen.keycodes(Keysym::Control_L), screen.keycodes(letter)].concat());
    let keys: Vec<Vec<u8>> = symbols.map(|symbol| screen.keycodes(symbol)).chain(copy_and_paste).collect();
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut below = |bound: u32| dice.next_u32() % bound;

    let mut halves = [Peak::default(), Peak::default()];
    for event in 0..events {
        match below(100) {
            0..30 => {
                let (width, height) = game.size();
                let x = below(width.into());
                let y = below(height.into());
                // The right end of the bar is Quit.
                screen.point(if y < 40 { x * 3 / 4 } else { x } as i16, y as i16);
            }
            30..55 => screen.click([1, 1, 1, 3, 4, 5][below(6) as usize]),
            55..70 => screen.button(1 + below(3) as u8, below(3) == 0),
            70..99 => screen.press(&keys[below(keys.len() as u32) as usize]),
            _ => {
                screen.point(0, 0);
                game.resize(1 + below(1500), 1 + below(1100));
            }
        }
        if event % 50 == 0 {
            halves[usize::from(event >= events / 2)].note(&game);
        }
    }
    println!("{events} events: {halves:?}");
    let ending = game.close();
    // The monkey may ask for an EVF file of any game.
    let complaints: Vec<&str> =
        ending.errors.lines().filter(|line| !line.contains("EVF cannot hold this game")).collect();
    assert_eq!((ending.status, complaints), (Some(0), Vec::new()));
    // The renderer's caches are bounded, and are emptied when they are full.
    let [early, late] = halves;
    assert!(late.memory_kib < early.memory_kib + 2000, "{early:?} {late:?}");
    assert!(late.server_resources < 3500 && late.server_pixmap_bytes < 20 << 20, "{late:?}");
}

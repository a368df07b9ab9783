//! Reading a picture of a whole screen.

use std::time::Instant;

use crate::rig::{GameWindow, Home, LEFT, Xvfb};
use crate::{Samples, print_table};

pub fn measure() {
    let screen = Xvfb::with("1920x1080x24", "");
    print_table(&["-1", "-3"].map(|level| {
        let home = Home::new();
        let game = GameWindow::start(
            &screen,
            &mut home.xbomb(&format!("{level} -seed 1 -geometry 1920x1080+0+0 -xrm *motion:off")),
        );
        game.click(LEFT, (960, 480));
        home.write("screen.png", game.picture().as_png());
        let mut samples = Samples::default();
        for _ in 0..9 {
            let began = Instant::now();
            home.run("-analyse screen.png -json").quiet();
            samples.add("A 1920x1080 screenshot, ms", 1000.0 * began.elapsed().as_secs_f64());
        }
        (level.to_owned(), samples)
    }));
}

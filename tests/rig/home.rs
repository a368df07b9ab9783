use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use super::Ending;

pub const XBOMB: &str = env!("CARGO_BIN_EXE_xbomb");

/// The empty home of a user called ada, on a machine whose app-defaults only turn motion off, so
/// that a picture is final.
pub struct Home(TempDir);

impl Home {
    pub const SCORES: &str = ".local/share/xbomb/scores.json";

    pub fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        home.write("app-defaults", "XBomb.motion: off\n");
        home
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn saved_game(number: u32) -> String {
        format!(".local/state/xbomb/game-{number}.xbomb")
    }

    pub const SAVED_GAME_V1: &str = ".local/state/xbomb/game-1.json";

    /// The text of every saved or live game, the oldest first.
    pub fn journals(&self) -> Vec<String> {
        (1..200).filter_map(|number| fs::read_to_string(self.path(&Self::saved_game(number))).ok()).collect()
    }

    /// Any program, started in this home.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env_clear().env("PATH", std::env::var_os("PATH").unwrap()).env("HOME", self.root());
        command.env("USER", "ada").env("TZ", "UTC").env("XFILESEARCHPATH", self.path("app-defaults"));
        command.current_dir(self.root()).stdin(Stdio::null());
        command
    }

    /// `line` is split at spaces.
    pub fn xbomb(&self, line: &str) -> Command {
        let mut command = self.command(XBOMB);
        command.args(line.split_whitespace());
        command
    }

    /// Runs `script` in a shell, where `$0` is xbomb.
    pub fn shell(&self, script: &str) -> Command {
        let mut command = self.command("sh");
        command.args(["-c", script, XBOMB]);
        command
    }

    pub fn run(&self, line: &str) -> Ending {
        Ending::of(&mut self.xbomb(line))
    }

    /// The entries of every score table.
    pub fn scores(&self) -> Vec<Value> {
        let all = self.run("-hiscore -json");
        assert_eq!(all.status, Some(0), "{all:?}");
        let all: Value = serde_json::from_str(&all.out).unwrap();
        all["tables"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|table| table["entries"].as_array().unwrap().clone())
            .collect()
    }

    /// The layouts that `-deal` prints for `line`, each as one string.
    pub fn deals(&self, line: &str) -> Vec<String> {
        let cells = |deal: &Value| deal["rows"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
        self.run(&format!("-json {line}")).json().iter().map(cells).collect()
    }

    /// Whether each cell of a saved game is a bomb.
    pub fn saved_bombs(&self, number: u32) -> Vec<bool> {
        let game: Value = serde_json::from_str(self.read(&Self::saved_game(number)).lines().next().unwrap()).unwrap();
        let digits = game["layout"].as_str().unwrap().chars().map(|digit| digit.to_digit(16).unwrap());
        digits.flat_map(|digit| (0..4).map(move |bit| digit >> bit & 1 == 1)).collect()
    }
}

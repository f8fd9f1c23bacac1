//! A folder with a small fight in it, and the commands that a GM runs there.

use std::fs;
use std::path::PathBuf;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;
use tempfile::TempDir;

use crate::support::{self, Ship};

pub const GAMES: [fn(&str) -> Ship; 2] = [support::starfinder, support::spelljammer];

/// Pike, of red, is two hexes south of Ox, of blue, and they face each other. Pike moves first.
pub fn pair(game: fn(&str) -> Ship) -> [Ship; 2] {
    [game("").named("Pike").at(0, 2), game("").named("Ox").side("blue").facing("south")]
}

pub struct Table(TempDir);

pub struct Said {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Table {
    pub fn new(keys: &str, ships: impl IntoIterator<Item = Ship>) -> Self {
        Self(support::scenario(keys, ships))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::write(self.path(name), text).unwrap();
    }

    /// A `;` ends a line of the input.
    pub fn run(&self, command: &str, input: &str) -> Said {
        let mut ramjam = cargo_bin_cmd!("ramjam");
        ramjam.current_dir(&self.0).args(command.split(' ')).write_stdin(input.replace(';', "\n"));
        let output = ramjam.output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Said { code: output.status.code(), out, err }
    }

    /// The fight after these orders, with no save.
    #[track_caller]
    pub fn after(&self, orders: &str) -> Value {
        self.run("play fight.toml --seed 1 --json", orders).json()
    }
}

impl Said {
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, Some(0), "{}", self.err);
        self.out
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    #[track_caller]
    pub fn refused(&self, reason: &str) {
        assert!(self.code == Some(2) && self.err.contains(reason), "not refused with {reason:?}:\n{}", self.err);
    }
}

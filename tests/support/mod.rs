//! Runs the binary on ships that a test describes in a line, and checks what it prints.
//!
//! Ships and expectations are both written as TOML keys: `"size = 'large', now.hp = 31"`.

// Each test crate uses its own part of this.
#![allow(dead_code)]

use std::fs;
use std::path::Path;
use std::process::Output;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value as Json;
use tempfile::TempDir;
use toml::{Table, Value};

/// A ship file, and the ship's entry in a scenario.
#[derive(Clone)]
pub struct Ship {
    file: Table,
    entry: Table,
}

/// Rams on a Piloting die of 11 (DC 21) and hits its twin on a gunnery die of 10. Its Critical Threshold is 40.
pub fn starfinder(overrides: &str) -> Ship {
    let base = "game = 'starfinder', tier = 4, size = 'medium', speed = 8, turn = 1, ac = 15, tl = 15, hp = 200,
        shields = { forward = 0, port = 0, starboard = 0, aft = 0 },
        crew = [{ role = 'pilot', piloting = 10, gunnery = 5 }, { role = 'gunner', gunnery = 5 }]";
    Ship::new(base).with(overrides)
}

/// Hits its twin on a die of 12, for 4 hull a point of relative SR. Its speed can change by 3 a turn.
pub fn spelljammer(overrides: &str) -> Ship {
    let base = "game = 'spelljammer', tons = 40, hull = 100, ac = 15, mc = 'D', ram = 'piercing', crew = 'average',
        helm = { kind = 'major', rating = 5, proficiency = 3 }";
    Ship::new(base).with(overrides)
}

impl Ship {
    fn new(base: &str) -> Self {
        Self { file: keys(base), entry: keys("hex = [0, 0], facing = 'north'") }.named("Ship").side("red")
    }

    pub fn with(mut self, overrides: &str) -> Self {
        merge(&mut self.file, keys(overrides));
        self
    }

    pub fn named(self, name: &str) -> Self {
        self.with(&format!("name = '{name}'"))
    }

    pub fn side(self, side: &str) -> Self {
        self.placed("side", side)
    }

    pub fn at(self, q: i32, r: i32) -> Self {
        self.placed("hex", vec![q, r])
    }

    pub fn facing(self, facing: &str) -> Self {
        self.placed("facing", facing)
    }

    /// A Spelljammer ship's speed when the scenario starts.
    /// One more key of its entry in a scenario: `"cloaked = true"`.
    pub fn starting(mut self, key: &str) -> Self {
        merge(&mut self.entry, keys(key));
        self
    }

    pub fn moving(self, speed: i32) -> Self {
        self.placed("speed", speed)
    }

    fn placed(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.entry.insert(key.into(), value.into());
        self
    }

    pub fn text(&self) -> String {
        self.file.to_string()
    }

    pub fn write(&self, path: &Path) {
        fs::write(path, self.text()).unwrap();
    }
}

/// `ramjam ram`. Among the flags a bare `name=N` is a roll, as in an order.
pub fn ram(attacker: Ship, target: Ship, flags: impl AsRef<str>) -> Run {
    duel("ram", attacker, target, flags)
}

/// A command that takes two ships and the flags of `ram`.
pub fn duel(command: &str, attacker: Ship, target: Ship, flags: impl AsRef<str>) -> Run {
    let dir = TempDir::new().unwrap();
    attacker.write(&dir.path().join("attacker.toml"));
    target.write(&dir.path().join("target.toml"));
    let mut args = vec![command, "attacker.toml", "target.toml"];
    for word in flags.as_ref().split_whitespace() {
        if !word.starts_with('-') && word.split_once('=').is_some_and(|(_, value)| value.parse::<i32>().is_ok()) {
            args.push("--roll");
        }
        args.push(word);
    }
    Run::of(&dir, &args)
}

/// `ramjam play`, with the ships moving in the order listed. A `;` ends an order.
pub fn play(ships: impl IntoIterator<Item = Ship>, orders: impl AsRef<str>) -> Run {
    play_with("", ships, orders)
}

/// The same, with more keys in the scenario: `"rulings.shear = 'passes'"`.
pub fn play_with(overrides: &str, ships: impl IntoIterator<Item = Ship>, orders: impl AsRef<str>) -> Run {
    play_in(&scenario(overrides, ships), orders.as_ref())
}

/// The same, where the ships roll for the order of moving.
pub fn play_rolling_for_order(overrides: &str, ships: impl IntoIterator<Item = Ship>, orders: impl AsRef<str>) -> Run {
    let dir = scenario(overrides, ships);
    let path = dir.path().join("fight.toml");
    let mut keys: Table = fs::read_to_string(&path).unwrap().parse().unwrap();
    keys.remove("order");
    fs::write(path, keys.to_string()).unwrap();
    play_in(&dir, orders.as_ref())
}

fn play_in(dir: &TempDir, orders: &str) -> Run {
    fs::write(dir.path().join("orders.txt"), orders.replace(';', "\n")).unwrap();
    Run::of(dir, &["play", "fight.toml", "--orders", "orders.txt"])
}

/// A folder that holds `fight.toml` and its ships.
pub fn scenario(overrides: &str, ships: impl IntoIterator<Item = Ship>) -> TempDir {
    let dir = TempDir::new().unwrap();
    let (mut order, mut entries) = (Vec::new(), Vec::new());
    for (number, ship) in ships.into_iter().enumerate() {
        let file = format!("{number}.toml");
        ship.write(&dir.path().join(&file));
        order.push(ship.file["name"].clone());
        entries.push(ship.placed("ship", file).entry);
    }
    let mut scenario = Table::from_iter([("order".into(), order.into()), ("ships".into(), entries.into())]);
    merge(&mut scenario, keys(overrides));
    fs::write(dir.path().join("fight.toml"), scenario.to_string()).unwrap();
    dir
}

/// A finished command.
#[must_use = "check it with `shows` or `refused`"]
pub struct Run(pub Output);

impl Run {
    pub fn of(dir: &TempDir, args: &[&str]) -> Self {
        Self(cargo_bin_cmd!("ramjam").current_dir(dir).args(args).args(["--json", "--seed", "1"]).output().unwrap())
    }

    /// What a successful command printed.
    #[track_caller]
    pub fn object(&self) -> Json {
        assert!(self.0.status.success(), "the command failed:\n{}", self.stderr());
        serde_json::from_slice(&self.0.stdout).unwrap()
    }

    /// The same, for a command that rolls dice. Every scripted roll must have been used.
    #[track_caller]
    pub fn json(&self) -> Json {
        let json = self.object();
        assert_eq!(json["unused_rolls"], Json::Array(Vec::new()), "rolls were left over:\n{}", story(&json));
        json
    }

    pub fn stderr(&self) -> String {
        String::from_utf8_lossy(&self.0.stderr).into_owned()
    }

    /// Checks these keys of the JSON. A ship in a fight goes by its name, and null is written `'null'`.
    #[track_caller]
    pub fn shows(&self, expected: impl AsRef<str>) {
        let mut json = self.json();
        for ship in json["ships"].as_array().cloned().unwrap_or_default() {
            json[ship["name"].as_str().unwrap()] = ship.clone();
        }
        let expected = serde_json::to_value(keys(expected.as_ref())).unwrap();
        let found = pick(&json, &expected);
        assert!(found == expected, "\nexpected {expected}\n   found {found}\n{}", story(&json));
    }

    /// Checks that the log has these words.
    #[track_caller]
    pub fn tells(&self, words: &str) {
        let story = story(&self.json());
        assert!(story.contains(words), "the log lacks {words:?}:\n{story}");
    }

    #[track_caller]
    pub fn lacks(&self, words: &str) {
        let story = story(&self.json());
        assert!(!story.contains(words), "the log has {words:?}:\n{story}");
    }

    /// Checks that the command was refused, and for the reason given.
    #[track_caller]
    pub fn refused(&self, reason: &str) {
        assert_eq!(self.0.status.code(), Some(2), "not refused:\n{}", String::from_utf8_lossy(&self.0.stdout));
        assert!(self.stderr().contains(reason), "refused, but not with {reason:?}:\n{}", self.stderr());
    }
}

fn keys(text: &str) -> Table {
    format!("{{ {text} }}").parse::<Value>().unwrap().try_into().unwrap()
}

fn merge(base: &mut Table, overrides: Table) {
    for (key, value) in overrides {
        match (base.get_mut(&key), value) {
            (Some(Value::Table(base)), Value::Table(overrides)) => merge(base, overrides),
            (_, value) => drop(base.insert(key, value)),
        }
    }
}

/// The parts of `json` that `shape` names. An empty table in `shape` stands for the whole value.
fn pick(json: &Json, shape: &Json) -> Json {
    match shape {
        Json::Object(shape) if !shape.is_empty() => {
            let part = |key, shape| json.get(key).map_or("(no such key)".into(), |json| pick(json, shape));
            shape.iter().map(|(key, shape)| (key.clone(), part(key, shape))).collect()
        }
        _ if json.is_null() => "null".into(),
        _ => json.clone(),
    }
}

/// The events' text, one a line.
pub fn story(json: &Json) -> String {
    let events = json["events"].as_array().into_iter().flatten();
    events.filter_map(|event| event["text"].as_str()).collect::<Vec<_>>().join("\n")
}

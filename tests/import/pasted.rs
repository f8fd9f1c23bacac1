//! Text given to `ramjam import -`, and what came of it.

use assert_cmd::cargo::cargo_bin_cmd;
use toml::{Table, Value};

pub struct Pasted {
    imported: bool,
    file: String,
    said: String,
}

pub fn import(text: &str, settings: &str) -> Pasted {
    let flags = ["--set", settings].into_iter().filter(|_| !settings.is_empty());
    let run = cargo_bin_cmd!("ramjam").args(["import", "-"]).args(flags).write_stdin(text).output().unwrap();
    assert!(matches!(run.status.code(), Some(0 | 2)), "{run:?}");
    let [file, said] = [run.stdout, run.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Pasted { imported: run.status.success(), file, said }
}

/// A table may have more keys than are expected, but a list has just the entries expected.
fn holds(found: &Value, expected: &Value) -> bool {
    match (found, expected) {
        (Value::Table(found), Value::Table(keys)) => {
            keys.iter().all(|(key, value)| found.get(key).is_some_and(|found| holds(found, value)))
        }
        (Value::Array(found), Value::Array(list)) => {
            found.len() == list.len() && found.iter().zip(list).all(|(found, value)| holds(found, value))
        }
        _ => found == expected,
    }
}

impl Pasted {
    pub fn keys(&self) -> Table {
        assert!(self.imported, "{}", self.said);
        self.file.parse().unwrap()
    }

    #[track_caller]
    pub fn has(&self, keys: &str) {
        assert!(holds(&self.keys().into(), &keys.parse::<Table>().unwrap().into()), "no {keys} in\n{}", self.file);
    }

    #[track_caller]
    pub fn says(&self, words: &str) {
        assert!(self.said.contains(words), "no {words:?} in\n{}", self.said);
    }

    #[track_caller]
    pub fn never_says(&self, words: &str) {
        assert!(!self.said.contains(words), "{words:?} in\n{}", self.said);
    }

    #[track_caller]
    pub fn is_refused(&self, reason: &str) {
        assert!(!self.imported, "{}", self.file);
        self.says(reason);
    }
}

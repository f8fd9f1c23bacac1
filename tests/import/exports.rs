//! Runs `ramjam import` on some texts, which are in files called 0, 1 and so on.

use std::process::Output;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;
use tempfile::TempDir;

fn run(texts: &[&str], args: &[&str]) -> Output {
    let dir = TempDir::new().unwrap();
    texts.iter().enumerate().for_each(|(at, text)| std::fs::write(dir.path().join(at.to_string()), text).unwrap());
    cargo_bin_cmd!("ramjam").current_dir(&dir).arg("import").args(args).output().unwrap()
}

/// The ship file, with its notes.
#[track_caller]
pub fn written(texts: &[&str], args: &[&str]) -> String {
    let run = run(texts, args);
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    String::from_utf8(run.stdout).unwrap()
}

#[track_caller]
pub fn import(texts: &[&str], args: &[&str]) -> toml::Table {
    written(texts, args).parse().unwrap()
}

#[track_caller]
pub fn refusal(texts: &[&str], args: &[&str]) -> String {
    let run = run(texts, args);
    assert_eq!(run.status.code(), Some(2));
    String::from_utf8(run.stderr).unwrap()
}

/// The JSON with some values changed, at any depth.
pub fn patched(json: &str, changes: Value) -> String {
    fn merge(into: &mut Value, changes: Value) {
        match changes {
            Value::Object(entries) => entries.into_iter().for_each(|(key, value)| merge(&mut into[key], value)),
            value => *into = value,
        }
    }
    let mut json = serde_json::from_str(json).unwrap();
    merge(&mut json, changes);
    json.to_string()
}

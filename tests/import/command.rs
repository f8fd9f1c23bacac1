//! `ramjam import` itself, whatever the format.

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;
use ramjam::Ship;
use tempfile::TempDir;

#[test]
fn a_file_that_is_no_ship_is_named_and_does_not_stop_the_rest() {
    let dir = TempDir::new().unwrap();
    fs::write(dir.path().join("soup.txt"), "Take two onions.").unwrap();
    let run = cargo_bin_cmd!("ramjam").current_dir(&dir).args(["import", "soup.txt", "wren", "--out", "out"]).output();
    let run = run.unwrap();
    assert_eq!(run.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&run.stderr).contains("soup.txt is not a ship"));
    assert_eq!(Ship::load(dir.path().join("out/wren.toml").to_str().unwrap()), Ship::load("wren"));
}

#[test]
fn converting_never_overwrites_another_file() {
    let dir = TempDir::new().unwrap();
    fs::write(dir.path().join("wren.toml"), "mine").unwrap();
    for _ in 0..2 {
        cargo_bin_cmd!("ramjam").args(["import", "wren", "--out"]).arg(dir.path()).assert().success();
    }
    assert_eq!(fs::read_to_string(dir.path().join("wren.toml")).unwrap(), "mine");
    assert_eq!(fs::read_dir(&dir).unwrap().count(), 2);
}

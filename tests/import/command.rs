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
    assert_eq!(Ship::load(dir.path().join("out/wren.toml")).unwrap(), Ship::load("wren").unwrap());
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

fn printed(args: &[&str]) -> String {
    String::from_utf8(cargo_bin_cmd!("ramjam").args(args).assert().success().get_output().stdout.clone()).unwrap()
}

#[test]
fn a_card_shows_what_the_ship_file_holds() {
    let card = printed(&["ships", "gannet", "--card", "--set", "hull=31"]);
    for line in
        ["Gannet: Medium explorer, tier 2", "HP 55; DT 0; CT 11", "coilgun (turret, 4d4, range 20)", "hull 31/55"]
    {
        assert!(card.contains(line), "no {line:?} in\n{card}");
    }
}

#[test]
fn the_schemas_give_the_keys_and_their_limits() {
    let [ship, scenario]: [serde_json::Value; 2] =
        ["ship", "scenario"].map(|kind| serde_json::from_str(&printed(&["schema", kind])).unwrap());
    assert_eq!(ship["definitions"]["StarfinderShip"]["properties"]["speed"]["maximum"], 40);
    assert_eq!(ship["definitions"]["SpelljammerShip"]["additionalProperties"], false);
    assert_eq!(scenario["required"], serde_json::json!(["ships"]));
}

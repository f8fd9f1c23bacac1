//! A fight's page, whatever has happened in it.

use std::fs;

use tempfile::TempDir;

use crate::client::{RAMJAM, Table, between};

/// The GM's link to an example that has been played to its end.
fn played(table: &Table, example: &str) -> String {
    let folder = TempDir::new().unwrap();
    let (orders, save) = (format!("examples/{example}.orders"), folder.path().join("save.jsonl"));
    let mut play = assert_cmd::Command::new(RAMJAM);
    play.args(["play", example, "--orders", &orders, "--seed", "1", "--save"]).arg(&save).assert().success();
    table.upload("/fights/import", &fs::read(save).unwrap()).header("location").into()
}

#[test]
fn every_step_of_each_example_is_drawn_for_the_gm_and_for_a_player_or_a_screen() {
    let table = Table::new();
    for example in ["toll-gate", "blockade", "ore-run", "patrol"] {
        let gm = played(&table, example);
        let links = table.links(&gm);
        for other in [&links[0], &links[3]].into_iter().cycle() {
            let [page, seen] = [&gm, other].map(|link| table.get(link).ok());
            assert_eq!(between(&page, "<h1>", "</h1>")[0], between(&seen, "<h1>", "</h1>")[0]);
            if page.contains("disabled>Undo") {
                break;
            }
            table.post(&format!("{gm}/order"), &[("line", "undo"), ("at", between(&page, "data-at=\"", "\"")[0])]).ok();
        }
    }
}

#[test]
fn only_the_gm_keeps_a_ship_and_one_that_is_grappled_is_kept_free() {
    let table = Table::new();
    let gm = played(&table, "ore-run");
    while !table.get(&gm).ok().contains("circle class=\"tie\"") {
        table.order(&gm, "undo").ok();
    }
    let keep = |link: &str| table.post(&format!("{link}/keep"), &[("ship", "1"), ("member", "0"), ("at", "0")]);
    keep(&table.links(&gm)[0]).refused(403, "Only the GM");
    keep(&gm).ok();
    let page = table.get("/ships/own:1").ok();
    assert!(page.contains("Patience") && !page.contains("grappled"));
}

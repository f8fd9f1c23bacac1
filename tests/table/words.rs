//! No page talks like a terminal, outside the line that is kept for experts.

use std::fs;

use tempfile::TempDir;

use crate::client::{RAMJAM, Table, between, unescaped};

/// All that a person can read on a page, in its text or in a tip, a label or a placeholder.
fn readable(page: &str) -> Vec<String> {
    let (before, expert) = page.split_once("<details class=\"expert").unwrap_or((page, "</details>"));
    let page = before.to_owned() + expert.split_once("</details>").unwrap().1;
    let attributes = [" title=\"", " aria-label=\"", " placeholder=\""].map(|name| between(&page, name, "\""));
    between(&page, ">", "<").into_iter().chain(attributes.concat()).map(unescaped).collect()
}

/// The kind of terminal syntax that a word is, if it is any.
fn syntax(word: &str) -> Option<&'static str> {
    const TYPED_NAMES: [&str; 8] =
        ["-dc", "-critical", "-damage", "-rolls", "reaction-fire", "free-attack", "science-officer", "best-range"];
    let letters: Vec<_> = word.chars().collect();
    let joins = |mark| letters.windows(3).any(|it| it[0].is_lowercase() && it[1] == mark && it[2].is_alphanumeric());
    let bare = word.trim_matches(|letter: char| !letter.is_alphanumeric());
    let kinds = [
        ("a flag", word.starts_with("--")),
        ("code", word.contains(['`', '{', '}'])),
        ("a coordinate or a file's table", word.contains(['[', ']'])),
        ("a key", joins('=') || joins('_') || joins('.')),
        // BR is the book's own short form of Boarding Resistance.
        ("a path", bare.len() > 1 && bare != "BR" && bare.chars().all(|letter| "FLRB".contains(letter))),
        ("a typed name", TYPED_NAMES.iter().any(|name| bare.to_lowercase().ends_with(name))),
    ];
    kinds.into_iter().find_map(|(kind, is)| is.then_some(kind))
}

fn slips(page: &str) -> Vec<String> {
    let texts = readable(page).into_iter();
    texts.filter_map(|text| Some(format!("{}: {text}", text.split_whitespace().find_map(syntax)?))).collect()
}

#[track_caller]
fn assert_plain(pages: impl IntoIterator<Item = String>) {
    let slips = std::collections::BTreeSet::from_iter(pages.into_iter().flat_map(|page| slips(&page)));
    assert!(slips.is_empty(), "{slips:#?}");
}

#[test]
fn each_kind_of_terminal_syntax_is_noticed_except_in_the_experts_line() {
    for text in ["flies FFLF and", "ends at [2, 1]", "add `x`", "terrain=stop", "Crew.3", "use --lan", "douse-dc"] {
        assert_eq!(slips(&format!("<p>{text}</p><button title=\"{text}\">Go</button>")).len(), 2, "{text}");
        assert_plain([format!("<details class=\"expert\"><p>{text}</p></details>")]);
    }
}

#[test]
fn no_fight_shows_terminal_syntax_to_the_gm_or_a_player_in_its_page_its_hints_or_its_log() {
    let table = Table::new();
    let mut pages = Vec::new();
    for (example, bot) in [
        ("toll-gate", "raiders=random"),
        ("blockade", "picket=random"),
        ("ore-run", "merchants=random"),
        ("patrol", "raiders=random"),
    ] {
        let folder = TempDir::new().unwrap();
        let save = folder.path().join("save.jsonl");
        let mut play = assert_cmd::Command::new(RAMJAM);
        play.args(["play", example, "--seed", "1", "--bot", bot, "--rounds", "6", "--bots", "--save"])
            .arg(&save)
            .assert()
            .success();
        let gm: String = table.upload("/fights/import", &fs::read(save).unwrap()).header("location").into();
        let player = table.links(&gm).remove(0);
        pages.extend([&gm, &player].map(|link| table.get(&format!("{link}/log")).ok()));
        for _ in 0..12 {
            table.order(&gm, "undo 3");
            let hint = table.post(&format!("{player}/hint"), &[("request", r#"{"auto":{"ship":0,"role":null}}"#)]);
            pages.extend([table.get(&gm).ok(), table.get(&player).ok(), hint.body]);
        }
    }
    assert_plain(pages);
}

#[test]
fn no_other_page_or_refusal_shows_terminal_syntax() {
    let table = Table::new();
    let setups = ["starfinder", "spelljammer"].map(|game| table.follow(&format!("/setups/new/{game}")));
    let fight = table.follow("/fights/examples/toll-gate");
    let paths = [
        "/",
        "/fights",
        "/ships",
        "/ships/fleet:gannet",
        "/ships/fleet:squid-ship",
        &setups[0],
        &setups[1],
        &format!("{fight}/share"),
    ];
    let refusals = [
        table.get("/t/nothing"),
        table.send("GET /", &[&table.host()], b""),
        table.send("GET /", &["Host: elsewhere.example"], b""),
        table.request(&fight, r#"{"set":{"ship":0,"key":"hull","value":"lots"}}"#),
        table.request(&fight, r#"{"damage":{"ship":0,"points":0}}"#),
    ];
    assert_plain(paths.map(|path| table.get(path).ok()).into_iter().chain(refusals.map(|answer| answer.body)));
}

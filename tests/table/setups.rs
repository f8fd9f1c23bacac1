//! Setting up a fight.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::Value;

use crate::client::{Answer, Table, between};

/// In an empty set-up the sides have the ids 1 and 2, and each thing that is added takes the next.
struct Setup(Table);

impl Setup {
    fn new(from: &str) -> Self {
        let table = Table::new();
        table.follow(&format!("/setups/new/{from}"));
        Self(table)
    }

    fn duel() -> Self {
        let setup = Self::new("starfinder");
        setup.add("1", "skua").ok();
        setup.add("2", "skua").ok();
        setup
    }

    fn add(&self, side: &str, ship: &str) -> Answer {
        self.0.post("/setups/1/add", &[("side", side), ("ship", &format!("fleet:{ship}"))])
    }

    fn edit(&self, what: &str, value: &str) -> Answer {
        self.0.post("/setups/1/edit", &[("what", what), ("value", value)])
    }

    fn press(&self, button: &str) -> Answer {
        self.0.post(&format!("/setups/1/{button}"), &[])
    }

    /// Adds a ship of the fleet to the first side, as one of the GM's own that is in this condition.
    fn add_kept(&self, file: &str, now: &str) {
        self.0.post("/ships/paste", &[("text", &format!("now = {{ {now} }}\n{file}"))]).ok();
        self.0.post("/setups/1/add", &[("side", "1"), ("ship", "own:1")]).ok();
    }

    /// Starts the fight, and gives each ship as it begins.
    fn started_ships(&self) -> Value {
        self.0.follow("/setups/1/start");
        let newest = between(&self.0.get("/fights").ok(), "<li id=\"fight-", "\"")[0].to_owned();
        opening(&self.0.get(&format!("/fights/{newest}/export")).ok())["step"]["state"]["ships"].take()
    }

    fn page(&self) -> String {
        self.0.get("/setups/1").ok()
    }
}

/// How a save's fight began.
fn opening(save: &str) -> Value {
    serde_json::from_str(save.lines().nth(1).unwrap()).unwrap()
}

#[test]
fn each_example_set_up_unchanged_begins_as_its_file_does() {
    let folder = tempfile::tempdir().unwrap();
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/examples")).unwrap();
    for path in files.map(|file| file.unwrap().path()).filter(|path| path.extension().is_some_and(|it| it == "toml")) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let Setup(table) = Setup::new(name);
        table.follow("/setups/1/start");
        let (ours, theirs) = (table.get("/fights/1/export").ok(), folder.path().join(name));
        let head: Value = serde_json::from_str(ours.lines().next().unwrap()).unwrap();
        let seed = head["seed"].to_string().trim_matches('"').parse().unwrap();
        ramjam::Fight::start(&path, seed).unwrap().save(&theirs).unwrap();
        assert_eq!(opening(&ours), opening(&std::fs::read_to_string(theirs).unwrap()), "{name}");
    }
}

#[test]
fn new_ships_face_each_other_across_the_middle_with_names_and_hexes_of_their_own() {
    let setup = Setup::duel();
    setup.edit("ship.3.copy", "").ok();
    assert_eq!(between(&setup.page(), "data-hex=\"", "\""), ["0,7", "0,-7", "-2,8"]);
    let places = [
        "Skua, 7 hexes south of the middle, facing north",
        "Skua 2, 7 hexes north of the middle, facing south",
        "Skua 3, 8 hexes south of the middle, facing north",
    ];
    assert_eq!(between(&setup.page(), "aria-describedby=\"keys\" aria-label=\"", "\""), places);
}

#[test]
fn a_refused_change_names_its_cause_and_changes_nothing() {
    let setup = Setup::duel();
    setup.edit("obstacle", "2, 2").ok();
    let before = setup.page();
    for (what, value, why) in [
        ("ship.3.hex", "0, -7", "nother ship starts in this hex"),
        ("ship.3.hex", "2 2", "cannot share a hex"),
        ("ship.3.hex", "north", "not a place on the map"),
        ("ship.3.name", "SKUA 2", "wo ships have this name"),
        ("ship.3.hull", "lots", "not a whole number"),
        ("ship.3.hull", "", "needs a number"),
        ("ship.3.max.hp", "9", "ship has no"),
        ("ship.9.remove", "", "taken out of the set-up"),
        ("side.1.name", "Enemy", "nother side has that name"),
        ("side.1.goal", "win", "goal"),
        ("ruling.no-such", "x", "ruling"),
        ("obstacle", "2, 2", "an asteroid in this hex"),
    ] {
        setup.edit(what, value).refused(422, why);
        assert!(setup.page() == before, "{what}");
    }
}

#[test]
fn a_ship_is_never_read_from_a_path() {
    let setup = Setup::new("starfinder");
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/fleet/skua.toml");
    for name in [path, "fleet/skua.toml"] {
        assert_eq!(setup.add("1", name).status, 422);
    }
    let scenario = format!("[[ships]]\nship = '{path}'\nside = 'a'\nhex = [0, 0]\nfacing = 'n'");
    setup.0.post("/ships/paste", &[("text", &scenario)]).refused(422, "is a scenario");
    assert_eq!(setup.0.post("/setups/new/examples%2Fpatrol.toml", &[]).status, 422);
}

#[test]
fn a_ship_of_the_other_game_is_refused() {
    Setup::duel().add("1", "wasp").refused(422, "this is a starfinder fight");
}

#[test]
fn a_side_with_no_ship_is_left_out_and_the_bots_stay_with_their_sides() {
    let setup = Setup::new("spelljammer");
    setup.edit("side", "").ok();
    setup.add("3", "wasp").ok();
    setup.add("2", "galleon").ok();
    setup.edit("side.3.bot", "charger").ok();
    let gm = setup.0.follow("/setups/1/start");
    assert_eq!(setup.0.links(&gm).len(), 4);
    let status = setup.0.get(&gm).ok();
    assert!(between(&status, "id=\"status\"", "class=\"stage")[0].contains("Galleon"), "the Wasp's bot never waits");
}

#[test]
fn undo_takes_back_one_change_at_a_time_and_redo_makes_it_again() {
    let setup = Setup::duel();
    let hexes = |page: Answer| between(&page.ok(), "data-hex=\"", "\"").join(" ");
    setup.edit("ship.3.hex", "1,1").ok();
    setup.edit("side.2.remove", "").ok();
    // Neither a refused change nor one that changes nothing is a step.
    assert_eq!(setup.edit("ship.3.hull", "lots").status, 422);
    setup.edit("ship.3.hex", "1,1").ok();
    assert_eq!(hexes(setup.press("undo")), "1,1 0,-7");
    assert_eq!(hexes(setup.press("undo")), "0,7 0,-7");
    assert_eq!(hexes(setup.press("redo")), "1,1 0,-7");
    assert_eq!(hexes(setup.0.get("/setups/1")), "1,1 0,-7");
    setup.edit("title", "Anew").ok();
    setup.press("redo").refused(422, "nothing to redo");
}

#[test]
fn a_late_edit_to_a_ship_that_was_undone_never_lands_on_the_next() {
    let setup = Setup::duel();
    setup.press("undo").ok();
    setup.add("2", "wren").ok();
    setup.edit("ship.4.remove", "").refused(422, "taken out of the set-up");
}

#[test]
fn a_fight_needs_two_sides_that_can_act() {
    let setup = Setup::new("starfinder");
    let refused = |why| ["start", "fairness"].map(|button| setup.press(button).refused(422, why));
    refused("Add a ship to each");
    setup.add("1", "skua").ok();
    refused("Add a ship to another side");
    setup.add("2", "wren").ok();
    setup.edit("ship.4.hull", "0").ok();
    refused("Wren is a wreck");
    setup.add("2", "skua").ok();
    assert_eq!(setup.press("start").status, 303);
}

#[test]
fn a_kept_ships_damage_is_shown_and_can_be_changed_or_repaired() {
    let setup = Setup::new("starfinder");
    let damage = "hp = 5, shields = { aft = 1 }, systems = { engines = 'wrecked' }";
    setup.add_kept(include_str!("../../fleet/skua.toml"), damage);
    let page = setup.add("2", "skua").ok();
    assert_eq!(between(&page, "data-edit=\"ship.3.aft\" value=\"", "\""), ["1"]);
    assert!(between(&page, "data-edit=\"ship.3.engines\"", "</select>")[0].contains("selected>Wrecked"));
    assert!(setup.edit("ship.3.engines", "glitching").ok().contains("selected>Glitching"));
    assert_eq!(page.matches(">damaged<").count(), 1);
    assert!(!setup.edit("ship.3.repair", "").ok().contains(">damaged<"));
    let ships = setup.started_ships();
    assert!(ships["0"]["now"].is_object());
    assert_eq!(ships["0"]["now"], ships["1"]["now"]);
}

#[test]
fn a_kept_spelljammer_keeps_its_damage_but_not_its_speed_its_spent_reaction_or_its_reloading() {
    let setup = Setup::new("spelljammer");
    let kept = "hull = 5, speed = 2, reaction = false, reloading = [7], thrown = true";
    setup.add_kept(include_str!("../../fleet/wasp.toml"), kept);
    setup.add("2", "wasp").ok();
    setup.edit("ship.4.hull", "5").ok();
    let ships = setup.started_ships();
    assert_eq!(ships["0"]["now"]["hull"], 5);
    assert_eq!(ships["0"], ships["1"]);
}

#[test]
fn a_repair_leaves_a_ships_starting_speed_and_its_loaded_weapons() {
    let setup = Setup::new("spelljammer");
    setup.add("1", "wasp").ok();
    for (key, value) in [("speed", "2"), ("loaded", "true"), ("hull", "5")] {
        setup.edit(&format!("ship.3.{key}"), value).ok();
    }
    let page = setup.edit("ship.3.repair", "").ok();
    assert!(page.contains("speed 2") && page.contains("ship.3.loaded\" checked") && !page.contains(">damaged<"));
}

#[test]
fn a_side_has_the_same_colour_in_the_set_up_as_in_its_fight() {
    let setup = Setup::new("starfinder");
    setup.edit("side", "").ok();
    setup.add("2", "skua").ok();
    let page = setup.add("3", "wren").ok();
    let fight = setup.0.get(&setup.0.follow("/setups/1/start")).ok();
    let colour = |page: &str, id: &str| between(page.split_once(id).unwrap().1, "data-side=\"", "\"")[0].to_owned();
    for (side, piece, ship) in [("side-2", "piece-4", "ship-0"), ("side-3", "piece-5", "ship-1")] {
        let [side, piece, ship] = [side, piece, ship].map(|id| format!("id=\"{id}\""));
        assert_eq!([colour(&page, &side), colour(&page, &piece)], [(); 2].map(|()| colour(&fight, &ship)));
    }
}

#[test]
fn how_fair_is_answered_in_charts_and_whole_sentences() {
    let setup = Setup::new("spelljammer");
    setup.add("1", "wasp").ok();
    setup.add("2", "wasp").ok();
    // One side starts beyond the other's reach and only wants to get away, so it wins every fight in the first round.
    for (what, value) in [("side.1.name", "Dr. No"), ("side.1.goal", "escape"), ("ship.3.hex", "0,90")] {
        setup.edit(what, value).ok();
    }
    let answer = setup.press("fairness").ok();
    assert!(answer.contains("this fight is easy: it wins 100% of the time.</b>"), "{answer}");
    let chart = |title: &str| between(&answer, title, "</figure>")[0].to_owned();
    assert_eq!(between(&chart("Who wins"), "<progress value=\"", "\""), ["1.0000", "0.0000", "0.0000"]);
    assert_eq!(between(&chart("How it is won"), "<span>", "<"), ["Dr. No, by getting away"]);
    assert_eq!(between(&chart("Ships lost"), "<b>", "<"), ["0.0/1", "0.0/1"]);
    assert!(
        answer.contains("Firing at a ship that is moving")
            && !answer.contains("reaction-fire")
            && !answer.contains("<pre")
    );
}

#[test]
fn an_offer_from_the_last_stage_of_a_search_becomes_a_set_up_with_a_bot_for_the_enemy() {
    let table = Table::new();
    let frail =
        "game = 'spelljammer'\nname = 'Reed'\ntons = 1\nhull = 1\nac = 1\nmc = 'F'\nram = 'none'\ncrew = 'average'
        helm = { kind = 'minor', rating = 1, proficiency = 2 }\nweapons = [{ name = 'light ballista', count = 3 }]";
    for name in ["Reed", "Rush"] {
        table.post("/ships/paste", &[("text", &frail.replace("Reed", name))]).ok();
    }
    let lineup = r#"[{"ship":0,"better":0,"count":2,"range":3,"reckless":false,"surrender_at":50}]"#;
    let asked = format!("party=own:1&difficulty=hard&seed=1&stage=6&lineups={}", URL_SAFE_NO_PAD.encode(lineup));
    let found = table.post(&format!("/build/stage?{asked}"), &[]).ok();
    assert!(found.contains("2 × Rush, with average crews"), "{found}");
    let value = |name| between(&found, &format!("name=\"{name}\" value=\""), "\"")[0];
    table.post(between(&found, "action=\"", "\"")[0], &["party", "enemy", "lineup"].map(|name| (name, value(name))));
    let page = table.get("/setups/1").ok();
    assert!(page.contains("Rush 2") && page.contains("value=\"captain\" selected"), "{page}");
    table.post("/build/stage?party=own:1&difficulty=hard&seed=1&stage=2&lineups=x", &[]).refused(422, "cannot be read");
}

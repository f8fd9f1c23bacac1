//! Setting up a fight.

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
    let places = ["Skua at 0, 7, facing north", "Skua 2 at 0, -7, facing south", "Skua 3 at -2, 8, facing north"];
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
        ("ship.3.hex", "north", "two numbers"),
        ("ship.3.name", "SKUA 2", "wo ships have this name"),
        ("ship.3.hull", "lots", "not a whole number"),
        ("ship.9.remove", "", "taken out of the set-up"),
        ("side.1.name", "Enemy", "nother side has that name"),
        ("side.1.goal", "win", "goal"),
        ("ruling.no-such", "x", "ruling"),
        ("obstacle", "2, 2", "an obstacle in this hex"),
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

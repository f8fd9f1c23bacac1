//! The GM's own ships.

use crate::client::{Table, between};

const PIKE: &str = "game = 'spelljammer'\nname = 'Pike'\ntons = 30\nhull = 30\nac = 14\nmc = 'C'\nram = 'blunt'
crew = 'green'\nhelm = { kind = 'minor', rating = 4, proficiency = 2 }\n";

fn added(page: &str) -> &str {
    between(page, "data-added=\"", "\"")[0]
}

#[test]
fn a_ship_is_the_same_pasted_dropped_or_downloaded_and_is_kept_once() {
    let table = Table::new();
    let pasted = table.post("/ships/paste", &[("text", PIKE)]).ok();
    let file = table.get(&format!("/ships/{}/file", added(&pasted)));
    assert_eq!(file.header("content-disposition"), "attachment; filename=\"pike.toml\"");
    for text in [file.ok(), format!("\u{feff}{}", PIKE.replace('\n', "\r\n"))] {
        assert_eq!(added(&table.upload("/ships/drop?file=pike.toml", text.as_bytes()).ok()), added(&pasted));
    }
}

#[test]
fn a_request_cannot_name_a_file() {
    let (table, path) = (Table::new(), concat!(env!("CARGO_MANIFEST_DIR"), "/examples/ships/second-wind.toml"));
    for key in [path.to_owned(), format!("fleet:{path}"), format!("own:{path}")] {
        table.get(&format!("/ships/{}/file", key.replace('/', "%2F"))).refused(422, "no such ship");
        assert!(!table.post("/ram", &[("attacker", &key)]).ok().contains("Second Wind"));
    }
    table.post("/ships/paste", &[("text", path)]).refused(422, "is not a ship");
}

#[test]
fn a_bad_file_or_form_is_refused_and_changes_nothing() {
    let table = Table::new();
    let page = format!("/ships/{}", added(&table.post("/ships/paste", &[("text", PIKE)]).ok()));
    let before = [table.get("/ships").ok(), table.get(&page).ok()];
    table.upload("/ships/drop?file=a.png", b"\x89PNG\xff").refused(422, "is not UTF-8");
    table.upload("/ships/drop", &vec![b' '; (4 << 20) + 1]).refused(422, "limit of 4 MB");
    table.post(&page, &[("game", "spelljammer"), ("name", "Pike")]).refused(422, "Tons: this value is missing");
    table.post(&page, &[("game", "spelljammer"), ("colour", "red")]).refused(422, "no field called colour");
    assert_eq!([table.get("/ships").ok(), table.get(&page).ok()], before);
}

#[test]
fn a_wrong_value_is_named_by_its_label_in_a_form_and_by_its_line_in_a_pasted_file() {
    let table = Table::new();
    table.post("/ships/new", &[("game", "spelljammer"), ("helm.rating", "99")]).refused(422, "Rating (SR): ");
    table.post("/ships/paste", &[("text", &PIKE.replace("ac = 14", "ac = 400"))]).refused(422, "Line 5 (“ac = 400”): ");
}

#[test]
fn the_notes_on_a_pasted_block_say_nothing_of_what_to_type() {
    let table = Table::new();
    let block = "Pike\nTonnage: 30 tons\nHull Points: 30\nManeuver Class: C\nArmor Class: 14\n";
    let answers = [("text", block), ("give.helm.rating", "4"), ("give.helm.proficiency", "2")];
    let pasted = table.post("/ships/paste", &answers).ok();
    for page in [table.get(&format!("/ships/{}", added(&pasted))).ok(), pasted] {
        let notes = between(&page, "<ul class=\"notes\">", "</ul>")[0];
        assert!(notes.contains("crew is taken to be average.") && !notes.contains(['=', '`']), "{notes}");
    }
}

#[test]
fn a_set_up_offers_each_own_ship_as_it_now_is() {
    let table = Table::new();
    let (setup, key) = (table.follow("/setups/new/spelljammer"), "own:1");
    let offered = || between(&table.get(&setup).ok(), &format!("value=\"{key}\""), "</option>").concat();
    table.post("/ships/paste", &[("text", PIKE)]).ok();
    assert!(offered().ends_with(">Pike"));
    let form = "game=spelljammer&name=Perch&tons=30&hull=30&ac=14&mc=C&ram=blunt&crew=green\
        &helm.kind=minor&helm.rating=4&helm.proficiency=2";
    table.upload(&format!("/ships/{key}"), form.as_bytes()).header("location");
    assert!(offered().ends_with(">Perch"));
    table.post(&format!("/ships/{key}/delete"), &[]).ok();
    assert_eq!(offered(), "");
}

const PIKE_FORM: &str = "game=spelljammer&name=Pike&tons=30&hull=30&ac=14&mc=C&ram=blunt&crew=green&helm.kind=minor&helm.rating=4&helm.proficiency=2";

/// The page that saving a form leads to.
fn save(table: &Table, address: &str, form: &str) -> String {
    table.get(table.upload(address, form.as_bytes()).header("location")).ok()
}

#[test]
fn each_copy_says_that_it_is_saved_and_has_a_name_of_its_own_but_a_double_click_makes_one() {
    let (table, form) = (Table::new(), PIKE_FORM.replace("Pike", "Galleon"));
    for (visit, name) in [(1, "Galleon (copy)"), (1, "Galleon (copy)"), (2, "Galleon (copy 2)")] {
        let page = save(&table, &format!("/ships/fleet:galleon?visit={visit}"), &form);
        assert!(page.contains("Saved among your ships") && page.contains(&format!("<h1>{name}</h1>")), "{name}");
    }
    assert!(!table.get("/ships/own:1").ok().contains("Saved"));
}

#[test]
fn the_notes_of_an_import_are_put_away_once_a_figure_is_changed() {
    let table = Table::new();
    let block = "Pike\nTonnage: 30 tons\nHull Points: 30\nManeuver Class: C\nArmor Class: 14\n";
    table.post("/ships/paste", &[("text", block), ("give.helm.rating", "4"), ("give.helm.proficiency", "2")]).ok();
    for form in [PIKE_FORM.to_owned(), PIKE_FORM.replace("green", "crack")] {
        let page = save(&table, "/ships/own:1", &form);
        let (shown, folded) = page.split_once("<details id=\"outdated\"").unwrap();
        assert!(!shown.contains("taken to be average") && folded.contains("taken to be average"));
    }
}

#[test]
fn a_ships_present_condition_is_entered_in_labelled_controls() {
    let table = Table::new();
    let page = save(&table, "/ships/new", &format!("{PIKE_FORM}&now.hull=12&now.sr_loss=3,+7&now.helm=empty"));
    assert!(page.contains("Hull left<input name=\"now.hull\" value=\"12\"") && page.contains("value=\"3, 7\""));
    assert!(table.get("/ships/own:1/file").ok().contains("hull = 12\nsr_loss = [3, 7]\nhelm = \"empty\""));
    for page in [page, table.get("/ships/fleet:gannet").ok()] {
        assert!(!page.contains(['{', '[']), "{page}");
    }
}

#[test]
fn a_fault_in_a_row_or_a_list_is_named_as_the_form_names_it() {
    let table = Table::new();
    let lark = "game=starfinder&name=Lark&tier=3&size=small&speed=8&turn=1&ac=15&tl=14&hp=40&shields.forward=1\
        &shields.port=1&shields.starboard=1&shields.aft=1&crew.0.role=pilot";
    for (form, more, says) in [
        (lark, "crew.4.role=gunner&crew.7.role=pilot", "Crew member 3, Role: "),
        (lark, "crew.0.ranks.piloting=99", "Crew member 1, Ranks: each must be a whole number"),
        (lark, "weapons.0.name=coilgun&weapons.0.arc=aft&weapons.5.name=+", "Weapon 2, Name: "),
        (lark, "now.hp=41", "Hull left: "),
        (lark, "now.shields.aft=9", "Shields: "),
        (PIKE_FORM, "weapons.0.name=thing&weapons.0.properties=!", "Weapon 1, Properties: "),
        (PIKE_FORM, "now.sr_loss=3,99", "Rounds left of each SR loss: "),
    ] {
        table.upload("/ships/new", format!("{form}&{more}").as_bytes()).refused(422, says);
    }
}

const BUILT: &str = include_str!("../import/fixtures/built.json");
const TEEL: &str = include_str!("../import/fixtures/character.json");

#[test]
fn a_ship_with_no_crew_is_kept_only_once_it_has_a_party() {
    let (table, stock) = (Table::new(), BUILT.replace("\"hasCrew\": true", "\"hasCrew\": false"));
    assert!(table.post("/ships/paste", &[("text", &stock)]).ok().contains("comes with no crew. Who is aboard?"));
    let mut form = vec![("text", stock.as_str()), ("crew.1.role", "gunner"), ("crew.2.role", "pilot")];
    table.post("/ships/party", &form).refused(422, "Nobody is aboard yet");
    form.extend([("crew.2.level", "2"), ("crew.2.piloting", "8")]);
    table.post("/ships/party", &form).refused(422, "Crew member 2, Name: ");
    assert!(!table.get("/ships").ok().contains("Damp Tern"));
    form.push(("crew.2.name", "Oru"));
    let file = table.get(&format!("/ships/{}/file", added(&table.post("/ships/party", &form).ok()))).ok();
    assert!(file.contains("ac = 15\ntl = 14\n"), "{file}");
}

#[test]
fn a_character_joins_the_player_characters_of_the_ship_that_is_chosen() {
    let table = Table::new();
    let ours = table.post("/ships/paste", &[("text", include_str!("../../examples/ships/second-wind.toml"))]).ok();
    assert!(table.post("/ships/paste", &[("text", TEEL)]).ok().contains("These characters need a ship."));
    let form = table.post("/ships/party", &[("pasted", TEEL), ("ship_of", added(&ours))]).ok();
    assert!(
        form.contains("name=\"crew.1.name\" value=\"Ilo\"") && form.contains("name=\"crew.5.name\" value=\"Teel\"")
    );
}

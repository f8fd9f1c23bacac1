//! `ramjam encounter`, the book's difficulty, and rebuilding a ship for another tier.

use super::*;

/// The book's rating of a fight between ships of these tiers.
fn book(party: &[&str], enemy: &[&str]) -> (String, u64) {
    let ships = [("party", party), ("enemy", enemy)]
        .into_iter()
        .flat_map(|(side, tiers)| tiers.iter().map(move |tier| (side, tier)));
    let ship =
        |(at, (side, tier))| gunboat().with(&format!("tier = '{tier}'")).named(&format!("S{at}")).side(side).at(at, 0);
    let dir = scenario("", (0..).zip(ships).map(ship));
    let book = &run(&dir, "sim", "fight.toml", "-n 1 --rounds 1").object()["book"];
    (book["difficulty"].as_str().unwrap().into(), number(&book["xp"]))
}

#[test]
fn an_enemy_one_tier_below_a_tier_10_party_is_challenging_and_earns_12800_xp() {
    assert_eq!(book(&["10"], &["9"]), ("challenging".into(), 12_800));
    assert_eq!(book(&["10"], &["7"]), ("easy".into(), 6_400));
    assert_eq!(book(&["10"], &["11"]), ("epic".into(), 25_600));
}

#[test]
fn a_party_of_six_earns_as_if_a_level_higher_and_one_of_three_as_if_a_level_lower() {
    let xp = |gunners: usize| {
        let crew = (0..gunners).map(|it| format!("{{ name = 'G{it}', role = 'gunner', gunnery = 5, level = 5 }}"));
        let crew = Vec::from_iter(crew).join(", ");
        let [party, enemy] = pair(gunboat(), 3);
        let dir = scenario("", [party.with(&format!("crew = [{crew}]")), enemy.with("tier = 3")]);
        number(&run(&dir, "sim", "fight.toml", "-n 1 --rounds 1").object()["book"]["xp"])
    };
    assert_eq!([3, 4, 6].map(xp), [1_600, 2_400, 3_200]);
}

#[test]
fn a_pair_of_enemies_counts_as_2_tiers_higher_and_a_trio_as_3() {
    assert_eq!(book(&["6"], &["4", "4"]).0, "hard");
    assert_eq!(book(&["6"], &["2", "2", "2"]).0, "challenging");
}

#[test]
fn three_ships_of_tier_1_with_one_of_tier_4_and_one_of_tier_7_count_as_tier_8() {
    assert_eq!(book(&["8"], &["1", "1", "1", "4", "7"]).0, "hard");
}

#[test]
fn each_party_ship_within_2_tiers_of_the_best_adds_1() {
    assert_eq!(book(&["6", "4", "5"], &["8"]).0, "hard");
    assert_eq!(book(&["6", "3", "3"], &["7"]).0, "hard");
}

#[test]
fn a_verdict_gives_the_partys_risks_and_says_when_the_book_disagrees() {
    let [party, enemy] = pair(gunboat(), 3);
    let dir = scenario("", [party.with("hp = 1000, ac = 40"), enemy.with("hp = 5")]);
    let json = run(&dir, "sim", "fight.toml", "-n 20").object();
    assert_eq!([&json["party"]["ship_lost"], &json["party"]["real_damage"]], [0.0; 2]);
    let text =
        assert_cmd::cargo::cargo_bin_cmd!("ramjam").current_dir(&dir).args(["sim", "fight.toml", "-n", "100"]).output();
    let text = String::from_utf8(text.unwrap().stdout).unwrap();
    assert!(
        text.contains("By the book it is hard") && text.contains("It plays easier than that: it is easy."),
        "{text}"
    );
}

/// A party and a kind of enemy that are so frail that a fight takes a round or two.
fn frail(enemy: &str) -> TempDir {
    let (dir, ship) = (TempDir::new().unwrap(), gunboat().with("hp = 4, speed = 2, ac = 8"));
    ship.clone().named("Ours").write(&dir.path().join("ours.toml"));
    ship.with(enemy).named("Theirs").write(&dir.path().join("theirs.toml"));
    dir
}

fn encounter(dir: &TempDir, flags: &str) -> Run {
    run(dir, "encounter", "ours.toml", &format!("--ships theirs.toml --no-fleet {flags}"))
}

#[test]
fn each_fight_that_is_built_plays_as_it_is_claimed_to_and_threads_change_nothing() {
    let dir =
        frail("hp = 1, ac = 1, tier = 1, weapons = [{ name = 'dart', arc = 'turret', damage = '1d3', range = 5 }]");
    let built = encounter(&dir, "--difficulty hard --out tonight --threads 3").object();
    assert_eq!(built["encounters"].as_array().unwrap().len(), 3);
    let alone = encounter(&dir, "--difficulty HARD --threads 1").object();
    for (offer, same) in built["encounters"].as_array().unwrap().iter().zip(alone["encounters"].as_array().unwrap()) {
        assert_eq!(offer["chance"], same["chance"]);
        let again = run(&dir, "sim", offer["scenario"].as_str().unwrap(), "-n 2000").object();
        let chances = [&again["sides"]["party"], offer].map(|it| it["chance"].as_f64().unwrap());
        // This is four standard errors of the difference between 1,100 fights and 2,000.
        assert!((chances[0] - chances[1]).abs() < 0.075, "{chances:?}");
        assert_eq!(again["book"], offer["book"]);
    }
    encounter(&dir, "--out tonight").refused("is there already");
}

#[test]
fn where_nothing_fits_the_nearest_is_offered_with_the_reason() {
    let dir = frail("ac = 1, hp = 1, weapons = [{ name = 'pea', arc = 'aft', damage = '0', range = 1 }]");
    let built = encounter(&dir, "--difficulty epic").object();
    assert!(built["encounters"][0]["shortfall"].as_str().unwrap().starts_with("It is easier than epic"), "{built}");
}

#[test]
fn an_unknown_difficulty_an_unarmed_party_and_a_ship_of_the_other_game_are_refused() {
    let dir = frail("");
    encounter(&dir, "--difficulty deadly").refused("difficulty");
    run(&dir, "encounter", "flitter", "").refused("no weapon or ram");
    run(&dir, "encounter", "ours.toml", "--ships galleon").refused("both must be from one game");
}

#[test]
fn a_role_card_has_the_ships_own_bonuses_and_dcs() {
    let sheets = assert_cmd::cargo::cargo_bin_cmd!("ramjam").args(["ships", "bighorn", "--sheet"]).output().unwrap();
    let sheets = String::from_utf8(sheets.stdout).unwrap();
    // It is tier 7, so each DC has 10 added. Its coilgun loses 2 for each 20 hexes after the first 20.
    for line in [
        "Engineering +14 against DC 20. ",
        "DC 20 if glitching, DC 25 if malfunctioning or DC 30 if wrecked",
        "Computers +16 against DC 5 + 1½ × the enemy's tier + its countermeasures",
        "4d4 damage. Against AC: +12 up to 20 hexes, +10 up to 40 hexes",
    ] {
        assert!(sheets.contains(line), "{line} is not in\n{sheets}");
    }
}

#[test]
fn the_admiral_gives_legal_orders_in_both_games_and_its_seed_repeats() {
    for ship in [gunboat().with("speed = 2"), spelljammer("helm.rating = 2")] {
        let dir = scenario("", pair(ship, 3));
        let [one, other] =
            [1, 2].map(|_| run(&dir, "play", "fight.toml", "--bots --bot red=admiral --rounds 1").object());
        assert_eq!(one, other);
    }
}

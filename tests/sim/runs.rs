use ramjam::{Fight, Simulation};

use super::*;

#[test]
fn a_seed_gives_the_same_report_on_any_number_of_threads_and_in_the_library() {
    for name in EXAMPLES {
        let mut simulation = Simulation::load(example(name)).unwrap();
        (simulation.fights, simulation.rounds) = (8, 20);
        let [one, three] = [1, 3].map(|threads| sim(name, &format!("-n 8 --rounds 20 --threads {threads}")).object());
        assert_eq!(one, three, "{name}");
        assert_eq!(one["wins"], simulation.run(1).unwrap().json()["wins"], "{name}");
    }
}

#[test]
fn replays_add_up_to_the_run() {
    for (name, bots) in EXAMPLES.into_iter().zip(["picket=charger", "pirates", "raiders=random", "party=random"]) {
        let mut simulation = Simulation::load(example(name)).unwrap();
        (simulation.fights, simulation.rounds, simulation.bots) = (3, 15, vec![bots.into()]);
        let run = simulation.run(5).unwrap().json().clone();
        let ends = [1, 2, 3].map(|nth| simulation.replay(5, nth).unwrap().report().json().clone());
        let list = |key| ends.iter().flat_map(move |end: &Value| end[key].as_array().unwrap());
        for (side, figures) in run["sides"].as_object().unwrap() {
            assert_eq!(run["wins"][side], ends.iter().filter(|end| end["winner"] == *side).count(), "{name}");
            let hulls = list("ships").filter(|ship| ship["side"] == *side).filter_map(|ship| ship["hull"].as_u64());
            assert_eq!(figures["hull_left"], hulls.sum::<u64>() as f64 / 3.0, "{name}");
        }
        let rounds: u64 = ends.iter().map(|end| number(&end["round"]).min(15)).sum();
        assert_eq!(run["rounds"]["mean"], rounds as f64 / 3.0, "{name}");
        if ["blockade", "toll-gate"].contains(&name) {
            assert_eq!(run["rams"]["tried"], list("events").filter(|event| event["kind"] == "attempt").count());
        }
    }
}

#[test]
fn a_replay_is_a_save_and_its_seed_plays_the_same_fight() {
    let (dir, scenario) = (TempDir::new().unwrap(), example("ore-run"));
    let replay = run(&dir, "sim", &scenario, "--replay 7 --rounds 12").object();
    assert_eq!(*Fight::read(dir.path().join("fight-7.jsonl")).unwrap().report().json(), replay);
    let flags = ["play", &scenario, "--bots", "--rounds", "12", "--json", "--seed", &replay["seed"].to_string()];
    let played = assert_cmd::cargo::cargo_bin_cmd!("ramjam").args(flags).output().unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&played.stdout).unwrap(), replay);
    run(&dir, "sim", &scenario, "--replay 7 --rounds 12").refused("fight-7.jsonl");
    run(&dir, "sim", "fight-7.jsonl", "").refused("this fight is over");
}

#[test]
fn a_save_is_fought_on_from_where_it_stands() {
    let dir = scenario("", pair(gunboat(), 6));
    play(&dir, "--save now.jsonl", "set Bee hull=1").shows("finished = false");
    let before = fs::read(dir.path().join("now.jsonl")).unwrap();
    assert_eq!(run(&dir, "sim", "now.jsonl", "-n 10").object()["wins"]["red"], 10);
    run(&dir, "sim", "now.jsonl", "--replay 1").shows("winner = 'red'");
    assert_eq!(fs::read(dir.path().join("now.jsonl")).unwrap(), before);
}

#[test]
fn ships_that_cannot_hurt_each_other_draw_at_the_round_limit() {
    let dir = scenario("", pair(starfinder("dt = 100"), 6));
    let json = run(&dir, "sim", "fight.toml", "-n 4 --rounds 3").object();
    assert_eq!([&json["draws"], &json["stalemates"], &json["rounds"]["histogram"]["3"]], [4, 4, 4]);
    assert!(json["verdict"].as_str().unwrap().starts_with("Undecided"));
    play(&dir, "--bots --rounds 3", "").shows("finished = true, winner = 'null'");
}

#[test]
fn unarmed_ships_lose_hull_only_in_rams_and_none_without_them() {
    let dir = scenario("", pair(starfinder(""), 4));
    let json = run(&dir, "sim", "fight.toml", "-n 5 --rounds 10 --no-rams --bot red=charger,blue=charger").object();
    assert_eq!(json["rams"]["damage_share"], 1.0);
    let without = &json["compared"][0];
    assert_eq!(without["with"]["rams"], false);
    assert_eq!([&without["rams"]["tried"], &without["draws"]], [0, 5]);
    assert_eq!(without["sides"]["red"]["hull_left"], 200.0);
}

#[test]
fn a_compared_ruling_gives_what_a_run_under_it_gives() {
    let compared = sim("toll-gate", "-n 6 --compare-ruling collision-dice").object();
    let (pooled, other) = (sim("toll-gate", "-n 6 --ruling collision-dice=pooled").object(), &compared["compared"][0]);
    assert_eq!(other["with"]["value"], "pooled");
    assert_eq!([&other["wins"], &other["rounds"]], [&pooled["wins"], &pooled["rounds"]]);
    let party = |json: &Value| json["sides"]["party"]["chance"].as_f64().unwrap();
    let change = other["sides"]["party"]["change"]["chance"].as_f64().unwrap();
    assert!((party(&compared) + change - party(&pooled)).abs() < 1e-9);
}

#[test]
fn the_verdict_names_only_the_house_defaults_that_can_matter() {
    let rests_on = |plan, key| {
        let dir = scenario(plan, pair(spelljammer(""), 6));
        run(&dir, "sim", "fight.toml", "-n 1 --rounds 1").object()["rests_on"].get(key).is_some()
    };
    assert!(rests_on("", "round limit") && rests_on("", "shock-dc"));
    assert!(!rests_on("", "escape") && !rests_on("", "captures") && !rests_on("", "terrain"));
    assert!(rests_on("sides.red.flee_at = 20", "escape") && rests_on("sides.red.goal = 'capture'", "captures"));
}

#[test]
fn a_sides_name_stays_text_in_the_picture() {
    let [ant, bee] = pair(gunboat(), 6);
    let dir = scenario("", [ant, bee.side("<b>the rest")]);
    Run::of(&dir, &["sim", "fight.toml", "-n2", "--bot", "<b>the rest=random", "--picture", "fair.svg"]).object();
    let svg = fs::read_to_string(dir.path().join("fair.svg")).unwrap();
    assert!(svg.contains("&lt;b&gt;the rest") && !svg.contains("<b>"));
}

#[test]
fn bad_flags_are_refused_by_name() {
    for (flags, reason) in [
        ("-n 0", "1 to 100000000"),
        ("-n 100000001", "1 to 100000000"),
        ("--rounds 0", "1 to 1000"),
        ("--threads 0", "--threads"),
        ("--bot raider=random", "did you mean \"raiders\""),
        ("--bot party=capten", "did you mean \"captain\""),
        ("--bot party=random --bot party=charger", "two bots"),
        ("--compare-ruling crash", "crash"),
        ("--replay 0", "numbered 1 to"),
        ("--replay 1 --no-rams", "cannot be used with"),
    ] {
        sim("toll-gate", flags).refused(reason);
    }
    run(&scenario("", [gunboat()]), "sim", "fight.toml", "").refused("nobody to fight");
}

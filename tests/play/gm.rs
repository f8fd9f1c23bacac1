//! The GM has the last word.

use serde_json::json;

use crate::support::{play, play_with, spelljammer, starfinder, story};
use crate::table::{GAMES, Table, pair};

#[test]
fn each_of_the_gms_orders_is_one_logged_step_that_can_be_undone() {
    for (game, built_in) in GAMES.into_iter().zip(["gannet", "wasp"]) {
        let (table, add) = (Table::new("", pair(game)), format!("add {built_in} side=red hex=[4,4] facing=n"));
        let start = table.after("");
        for (order, logged) in [
            ("set Ox ac=17", "ac: 15 → 17"),
            ("place Ox 3 -1 southwest", "to [3, -1], facing southwest"),
            ("modifier Ox attack-2 smoke", "smoke: -2 to attack"),
            ("ruling escape=10", "escape: 25 → 10"),
            ("obstacle add 5 5", "obstacle at [5, 5]"),
            (&add, "(red) at [4, 4], facing north"),
            ("side Ox grey", "from blue to grey"),
            ("remove Ox", "takes Ox out"),
            ("Ox flee", "Ox flees"),
            ("note it's \"dark", "it's \"dark"),
            ("end draw", "a draw"),
        ] {
            let after = table.after(order);
            assert!(after["steps"] == 1 && story(&after).contains(logged), "{order}:\n{}", story(&after));
            assert_eq!(table.after(&format!("{order}; undo")), start, "{order}");
        }
    }
}

#[test]
fn undo_and_redo_go_any_number_of_steps_and_a_new_step_forgets_the_undone() {
    for table in GAMES.map(|game| Table::new("", pair(game))) {
        let orders = "Pike fly F; set Ox hull=9; Ox fly; Pike fly";
        assert_eq!(table.after(&format!("{orders}; undo 3")), table.after("Pike fly F"));
        assert_eq!(table.after(&format!("{orders}; undo 4; redo; redo 3")), table.after(orders));
        table.run("play fight.toml", &format!("{orders}; undo 5")).refused("the most is 4");
        table.run("play fight.toml", &format!("{orders}; undo 2; note no; redo")).refused("nothing to redo");
    }
}

#[test]
fn an_undone_ram_meets_the_same_dice_again() {
    for table in GAMES.map(|game| Table::new("", pair(game))) {
        let ram = "Pike fly; Ox ram Pike FFF";
        assert_eq!(table.after(&format!("{ram}; undo 2; {ram}")), table.after(ram));
    }
}

#[test]
fn a_modifier_and_a_typed_roll_serve_the_next_attack() {
    // 10 + 3 proficiency misses AC 15, and 2 more hits, for 4 hull a point of relative SR 2.
    play(pair(spelljammer), "modifier Pike attack+2 bless; roll attack=10; Pike ram Ox FF").shows("Ox.hull = 92");
}

#[test]
fn the_last_side_left_wins_and_the_fight_is_summed_up() {
    for game in GAMES {
        for (order, fate) in [("Ox surrender", "surrendered"), ("remove Ox", "removed")] {
            let run = play(pair(game), order);
            run.shows(format!("finished = true, winner = 'red', Ox.status = '{fate}'"));
            let story = story(&run.json());
            assert!(story.contains("Rounds: 1") && story.ends_with(&format!("Ox (blue): {fate}")), "{story}");
        }
        play(pair(game), "end blue").shows("finished = true, winner = 'blue'");
        play(pair(game), "end blue; Pike fly").refused("The fight is over");
    }
}

#[test]
fn repairing_the_beaten_ship_opens_the_fight_again() {
    for game in GAMES {
        play(pair(game), "set Ox hull=0").shows("winner = 'red'");
        play(pair(game), "set Ox hull=0; set Ox hull=5; Pike fly F").shows("finished = false, Pike.hex = [0, 1]");
    }
}

#[test]
fn a_fleeing_ship_escapes_when_a_round_ends_with_it_25_hexes_from_every_enemy() {
    for game in GAMES {
        let table = Table::new("", pair(game));
        let fate = |r: i32| {
            let mut fight = ramjam::Fight::start(table.path("fight.toml"), 1).unwrap();
            for order in [&format!("place Ox 0 {r}"), "Ox flee", "Pike fly", "Ox fly"] {
                fight.order(order).unwrap();
            }
            while fight.report().json()["round"] == 1 && fight.order("next").is_ok() {}
            fight.report().json()["ships"][1]["status"].clone()
        };
        assert_eq!([fate(-22), fate(-23)], ["active", "fled"]);
    }
}

#[test]
fn no_ship_is_put_on_an_obstacle_and_starfinder_ships_never_share_a_hex() {
    for game in GAMES {
        play_with("obstacles = [[1, 1]]", pair(game), "place Ox 1 1")
            .refused("an obstacle in that hex. That hex is [1, 1]");
        play_with("obstacles = [[0, 0]]", pair(game), "").refused("an obstacle in this hex");
        play(pair(game), "obstacle add 0 0").refused("Ox is in that hex");
    }
    play(pair(starfinder), "place Ox 0 2").refused("two ships cannot stop in one hex");
    play(pair(spelljammer), "place Ox 0 2").shows("Ox.hex = [0, 2]");
}

#[test]
fn a_side_never_learns_of_an_enemy_that_is_changed_or_removed_before_it_arrives() {
    for (game, ship, change) in [(GAMES[0], "skua", "Ghost lift"), (GAMES[1], "wasp", "set Ghost hull=3")] {
        let table = Table::new("", pair(game));
        let orders = format!("add {ship} name=Ghost side=blue hex=[6,0] facing=n arrives=5; {change}; remove Ghost");
        table.run("play fight.toml --save s.jsonl", &orders).ok();
        let log = |side| table.run(&format!("log s.jsonl --json --view {side}"), "").ok();
        assert!(log("blue").contains("Ghost") && !log("red").contains("Ghost"), "{}", log("red"));
    }
}

#[test]
fn a_side_learns_nothing_of_an_enemy_until_it_arrives() {
    for game in GAMES {
        let table = Table::new("", pair(game).into_iter().chain([game("").named("Lurker").side("blue").at(5, 5)]));
        let scenario = table.read("fight.toml").replace("hex = [5, 5]", "hex = [5, 5]\narrives = 2");
        // With no fixed order, the ships roll for it.
        table.write("rolled.toml", scenario.lines().skip(1).map(|line| format!("{line}\n")).collect::<String>());
        table.write("fight.toml", scenario);
        let meddling = "set Lurker ac=3; place Lurker 6 6; modifier Lurker ac+1; undo";
        for (file, flags) in [("fight.toml", ""), ("fight.toml", " --json"), ("rolled.toml", "")] {
            let seen = |side| table.run(&format!("play {file} --view {side}{flags}"), meddling).ok();
            assert!(!seen("red").contains("Lurker") && seen("blue").contains("Lurker"), "{}", seen("red"));
        }
        let arrived = table.run("play fight.toml --view red --json", "Pike fly; Ox fly; Pike fly").json();
        assert_eq!([&arrived["ships"][2]["status"], &arrived["seed"]], [&json!("active"), &json!(null)]);
    }
}

#[test]
fn the_prompt_helps_survives_a_mistake_and_saves_the_steps_so_far() {
    let table = Table::new("title = 'The Narrows'", pair(spelljammer));
    let said = table.run("play fight.toml --ask", "help; plaec Ox 1 1; Pike fly F; save s.jsonl; Ox fly; quit");
    assert!(said.err.contains("did you mean \"place\""), "{}", said.err);
    let screen = said.ok();
    assert!(screen.starts_with("The Narrows\n") && screen.contains("undo [N]"), "{screen}");
    assert_eq!(table.run("log s.jsonl --json", "").json()["steps"], 2);
}

#[test]
fn a_waiting_modifier_is_shown_until_it_is_cleared() {
    for table in GAMES.map(|game| Table::new("", pair(game))) {
        let given = "modifier Ox attack+2 bless";
        let waiting = json!([{ "stat": "attack", "amount": 2, "label": "bless" }]);
        assert_eq!(table.after(given)["ships"][1]["modifiers"], waiting);
        assert!(table.run("play fight.toml", given).ok().contains("waiting: +2 to attack, bless"));
        assert_eq!(table.after(&format!("{given}; modifier Ox clear"))["ships"][1]["modifiers"], json!([]));
        table.run("play fight.toml", "modifier Ox clear").refused("no modifier waits on Ox");
    }
}

#[test]
fn a_change_is_logged_under_the_key_that_makes_it() {
    let story = story(&play(pair(spelljammer), "set Ox hull=20; set Ox hull=15 max.hull=90; set Ox hull=90").json());
    for row in ["\nhull: 100 → 20", "\nhull: 20 → 15", "\nmax.hull: 100 → 90", "\nhull: 15 → 90"] {
        assert!(story.contains(row), "{row} is not in:\n{story}");
    }
}

#[test]
fn the_prompt_prints_a_damaged_ship_as_a_file_but_not_for_its_enemy() {
    let table = Table::new("", pair(spelljammer));
    let screen = table.run("play fight.toml --ask", "set Ox hull=20; ship ox").ok();
    assert!(screen.contains("name = \"Ox\"") && screen.contains("[now]\nhull = 20"), "{screen}");
    let said = table.run("play fight.toml --ask --view red", "ship Ox");
    assert!(said.err.contains("only the GM and its own side") && !said.out.contains("tons ="), "{}", said.out);
}

#[test]
fn the_prompt_gives_help_on_one_word_lists_the_rulings_and_corrects_its_own_commands() {
    let table = Table::new("", pair(spelljammer));
    let said = table.run("play fight.toml --ask", "help flee; ruling escape=10; rulings; hlep");
    assert!(said.err.contains("did you mean \"help\""), "{}", said.err);
    let screen = said.ok();
    assert!(screen.contains("SHIP flee|stand") && !screen.contains("undo [N]"), "{screen}");
    assert!(screen.contains("it escapes at 10 hexes"), "{screen}");
}

#[test]
fn the_prompt_lists_how_far_to_undo_and_redo() {
    let table = Table::new("", pair(spelljammer));
    let screen = table.run("play fight.toml --ask", "note a; note b; note c; undo; steps").ok();
    let list = "  undo 2  round 1: note a\n  undo 1  round 1: note b\n  redo 1  round 1: note c\n";
    assert!(screen.contains(list), "{screen}");
}

#[test]
fn pasted_orders_are_taken_in_turn_until_one_is_refused() {
    let table = Table::new("", pair(spelljammer));
    let said = table.run("play fight.toml --ask --json", "note a\rnote b\rOx dance\rnote c");
    assert!(said.err.contains("Not tried: note c"), "{}", said.err);
    assert_eq!(said.json()["steps"], 2);
}

#[test]
fn rounds_go_by_until_a_ship_arrives_on_an_empty_map() {
    for table in GAMES.map(|game| Table::new("", pair(game))) {
        table.write("fight.toml", table.read("fight.toml").replace("hex = ", "arrives = 3\nhex = "));
        let start = table.after("");
        assert_eq!([&start["round"], &start["finished"]], [&json!(3), &json!(false)]);
    }
}

#[test]
fn a_ship_that_is_still_to_arrive_is_offered_no_reaction() {
    let table = Table::new("", pair(spelljammer));
    let lurker = "add hammership side=blue hex=[0,0] facing=south arrives=5";
    let after = table.after(&format!("{lurker}; Pike ram Ox FFF attack=2; Ox decline"));
    assert_eq!([&after["waiting_for"], &after["ships"][0]["hex"]], [&json!("Ox"), &json!([0, -1])]);
}

#[test]
fn a_spelljammer_modifier_serves_one_roll() {
    let after = play(pair(spelljammer), "modifier Pike attack+2 bless; Pike ram Ox FF attack=10");
    after.shows("Ox.hull = 92, Pike.modifiers = []");
}

#[test]
fn the_gm_can_add_to_a_number_or_take_from_it() {
    for game in GAMES {
        let hull = |orders: &str| play(pair(game), orders).json()["ships"][1]["hull"].clone();
        assert_eq!(hull("set Ox hull=50; set Ox hull-=5 hull -= 3; set Ox hull+=1"), 43);
        play(pair(game), "set Ox ac+=2").tells("ac: 15 → 17");
        play(pair(game), "set Ox hull+=1").refused("at most");
        play(pair(game), "set Ox hul-=1").refused("did you mean");
        play(pair(game), "set Ox name-=1").refused("name");
    }
}

#[test]
fn a_relative_change_starts_from_what_the_ships_file_leaves_unsaid() {
    play(pair(spelljammer), "set Ox hull-=5").shows("Ox.hull = 95");
    play(pair(spelljammer), "set Ox fires+=2").tells("fires: 0 → 2");
    // One thrower for each 5 of its 40 tons.
    play(pair(spelljammer), "set Ox throwers-=1").tells("throwers: now 7");
    let shielded = || pair(starfinder).map(|ship| ship.with("shields = { forward = 30, aft = 25 }"));
    play(shielded(), "set Ox hull-=5 aft-=4").shows("Ox = { hull = 195, shields = { forward = 30, aft = 21 } }");
    // Tier 4 has 4 / 5 + 3 Resolve Points.
    play(shielded(), "set Ox resolve-=1").tells("resolve: 3 → 2");
    play(shielded(), "set Ox crew.pilot.piloting+=2").tells("10 → 12");
}

#[test]
fn damage_from_the_gm_meets_shields_and_thresholds_and_causes_criticals() {
    let shielded = || pair(starfinder).map(|ship| ship.with("shields.aft = 10"));
    // 41 gets through, which passes the Critical Threshold of 40.
    let hit = play(shielded(), "Ox takes 51 aft target-critical=70");
    hit.shows("Ox = { hull = 159, shields.aft = 0 }");
    hit.tells("engines glitching");
    play(shielded(), "Ox takes 51").refused("quadrant");
    play(shielded(), "Ox takes 500 damage aft").shows("winner = 'red'");
    // Below half of 100 hull is a critical, and a 1 on it costs 5 more.
    play(pair(spelljammer), "Ox takes 50").shows("Ox.hull = 50");
    play(pair(spelljammer), "Ox takes 51 critical=1").shows("Ox.hull = 44");
    play(pair(spelljammer), "Ox takes 100").shows("winner = 'red'");
}

#[test]
fn the_gm_can_change_the_moving_order_but_no_ship_gains_or_loses_a_move() {
    for game in GAMES {
        let three = || pair(game).into_iter().chain([game("").named("Elk").side("blue").at(5, 5)]);
        play(three(), "order Elk").tells("Moving order: Elk, Pike, Ox");
        play(three(), "order Ox Elk; Ox fly; Elk fly; Pike fly").shows("round = 2, waiting_for = 'Ox'");
        play(three(), "Pike fly; order Elk; Elk fly; Ox fly").shows("round = 2, waiting_for = 'Pike'");
        play(three(), "Pike fly; order Elk Pike").refused("Pike has moved in this round");
        play(three(), "order Elk Elk").refused("named twice");
        play(three(), "order Elk; undo").shows("waiting_for = 'Pike'");
    }
}

#[test]
fn a_turn_that_is_put_off_brings_a_new_helmsman_no_nearer() {
    let orders = "Pike leave-helm; Ox fly; Pike take-helm take-helm=2; Ox fly; order Ox; Ox fly; Pike fly F";
    play(pair(spelljammer), orders).refused("no control for 1 round");
}

#[test]
fn a_fight_says_to_switch_a_ruling_with_an_order_and_not_a_flag() {
    let ram = "Pike fly; Ox ram Pike FFF piloting=11 gunnery=10";
    play(pair(starfinder), ram).tells("Switch with `ruling collision-dice=pooled`");
}

#[test]
fn a_ship_goes_by_its_letter_on_the_map_or_a_word_that_only_its_name_has() {
    for game in GAMES {
        let [pike, ox] = pair(game);
        let ships = || [pike.clone().named("Old Sea Pike"), ox.clone().named("Old Fly Ox")];
        play(ships(), "pike fly F; set b hull=9").shows("'Old Sea Pike'.hex = [0, 1], 'Old Fly Ox'.hull = 9");
        play(ships(), "old fly F").refused("unknown ship");
        // A verb is never taken for part of a name.
        play(ships(), "fly F").shows("'Old Sea Pike'.hex = [0, 1]");
    }
}

#[test]
fn a_word_that_a_weapon_and_a_ship_share_is_the_weapon() {
    let [pike, ox] = pair(starfinder);
    let guns = "weapons = [{ name = 'coilgun', arc = 'turret' }, { name = 'light laser cannon', arc = 'turret' }]";
    let run = play([pike.with(guns), ox.named("Laser Queen")], "Pike fly; queen fly; Pike shoot laser");
    run.tells("fires the light laser cannon at Laser Queen");
}

#[test]
fn the_prompt_explains_the_games_own_verbs() {
    for (game, word, meaning) in [(GAMES[0], "divert", "+2 speed"), (GAMES[1], "shear", "a step of MC")] {
        let table = Table::new("", pair(game).into_iter().take(1));
        let screen = table.run("play fight.toml --ask", &format!("help {word}")).ok();
        assert!(screen.contains(meaning) && !screen.contains("undo [N]"), "{screen}");
    }
}

#[test]
fn ten_hit_points_of_a_creatures_damage_are_one_hull_point() {
    let hit = play(pair(spelljammer), "Ox takes 39 hp");
    hit.shows("Ox.hull = 97");
    hit.tells("loses 3 = 39 hit points ÷ 10, rounded down");
    play(pair(spelljammer), "Ox takes 9 hit points").shows("Ox.hull = 100");
    play(pair(spelljammer), "Ox takes 510 hp damage critical=1").shows("Ox.hull = 44");
    play(pair(spelljammer), "Ox takes 39 hull").shows("Ox.hull = 61");
}

#[test]
fn a_ship_answers_to_the_start_of_its_name_if_no_other_begins_so() {
    for game in GAMES {
        let named = |names: [&str; 2]| {
            pair(game).into_iter().zip(names).map(|(ship, name)| ship.named(name)).collect::<Vec<_>>()
        };
        play(named(["Sledge-class Tug", "Ox"]), "Sledge fly F; set sled ac=17").tells("ac: 15 → 17");
        play(named(["Sledge-class Tug", "Sledgehammer"]), "Sledge fly F").refused("unknown ship");
        play(named(["Notebook", "Ox"]), "note fire below").tells("fire below");
    }
}

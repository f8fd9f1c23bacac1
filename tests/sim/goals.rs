use super::*;
use crate::support::play_with;

const RUNNER: &str = "sides.red.goal = 'escape'";

#[test]
fn a_side_that_gets_away_wins_only_if_that_was_its_goal() {
    let orders = "Ant flee; Ant fly; Bee fly";
    for ship in [starfinder(""), spelljammer("")] {
        play_with(RUNNER, pair(ship.clone(), 30), orders).shows("winner = 'red', Ant.status = 'fled'");
        play_with("", pair(ship, 30), orders).shows("winner = 'blue'");
    }
}

#[test]
fn an_escape_is_not_won_while_a_ship_of_that_side_can_still_act() {
    let ships = || pair(spelljammer(""), 30).into_iter().chain([spelljammer("").named("Cub").at(3, 0)]);
    let orders = "Ant flee; Ant fly; Bee fly; Cub fly";
    play_with(RUNNER, ships(), orders).shows("finished = false");
    play_with(RUNNER, ships(), format!("{orders}; set Cub hull=0")).shows("winner = 'red'");
}

#[test]
fn a_runner_that_is_destroyed_has_lost() {
    play_with(RUNNER, pair(spelljammer(""), 30), "set Ant hull=0").shows("winner = 'blue'");
}

#[test]
fn a_bot_runs_when_its_goal_is_to_escape() {
    let dir = scenario(RUNNER, pair(spelljammer(""), 40));
    assert_eq!(run(&dir, "sim", "fight.toml", "-n 3").object()["sides"]["red"]["won_by"]["escaped"], 3);
}

#[test]
fn a_bot_flees_at_its_sides_share_of_hull_and_not_before() {
    for (hull, fleeing) in [(26, false), (25, true)] {
        let run = play_with("sides.red.flee_at = 25", pair(spelljammer(""), 6), format!("set Ant hull={hull}; auto"));
        run.shows(format!("Ant.fleeing = {fleeing}"));
    }
}

#[test]
fn a_ship_that_joins_a_side_takes_its_plan() {
    let ships = || pair(spelljammer(""), 6).into_iter().chain([spelljammer("").named("Cub").side("blue").at(3, 0)]);
    play_with(RUNNER, ships(), "side Cub red; Ant fly; Bee fly; auto").shows("Cub.fleeing = true");
    play_with(RUNNER, ships(), "side Ant blue; side Cub grey; auto").shows("Ant.fleeing = false");
    let added = "add wasp side=red hex=[5,5] facing=north; Ant fly; Bee fly; Cub fly; auto";
    play_with(RUNNER, ships(), added).shows("Wasp.fleeing = true");
}

#[test]
fn a_mistake_in_a_plan_is_named() {
    for (plan, reason) in [
        ("sides.bleu.goal = 'escape'", "did you mean \"blue\""),
        ("sides.red.goal = 'escap'", "did you mean \"escape\""),
        ("sides.red.flee_at = 101", "100"),
        ("sides.red.fleeat = 10", "flee_at"),
        ("sides = { red = {}, Red = {} }", "twice"),
    ] {
        play_with(plan, pair(spelljammer(""), 6), "").refused(reason);
    }
}

#[test]
fn a_bot_surrenders_once_it_is_down_to_its_sides_share_of_its_hull() {
    let status = |hull| {
        let run =
            play_with("sides.red.surrender_at = 50", pair(spelljammer(""), 6), format!("set Ant hull={hull}; auto"));
        run.object()["ships"][0]["status"].clone()
    };
    assert_eq!([status(51), status(50)], ["active", "surrendered"]);
}

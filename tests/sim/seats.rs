use super::*;

fn duel() -> TempDir {
    scenario("", pair(gunboat(), 8))
}

fn count(run: &Run, kind: &str, start: &str) -> usize {
    let is = |event: &&Value| event["kind"] == kind && event["text"].as_str().unwrap().starts_with(start);
    run.json()["events"].as_array().unwrap().iter().filter(is).count()
}

#[test]
fn a_bot_answers_each_order_and_only_its_side_reads_why() {
    let dir = duel();
    let run = play(&dir, "--bot blue=captain", "Ant fly");
    run.shows("waiting_for = 'Ant'");
    assert!(count(&run, "reason", "Bee: ") > 0 && count(&run, "reason", "Ant: ") == 0);
    assert_eq!(count(&play(&dir, "--bot blue --view red", "Ant fly"), "reason", ""), 0);
}

#[test]
fn a_bot_that_moves_first_does_not_wait_for_an_order() {
    play(&scenario("", pair(spelljammer(""), 20)), "--bot red", "").shows("waiting_for = 'Bee'");
}

#[test]
fn an_order_passes_over_its_own_gunnery_but_not_a_bots() {
    let (dir, flags) = (scenario("", pair(gunboat(), 25)), "--bot blue=charger");
    let [skipped, passed] = ["Ant fly; Ant fly", "Ant fly; next; Ant fly"].map(|orders| play(&dir, flags, orders));
    skipped.tells("Bee's gunner fires");
    assert_eq!(skipped.json(), passed.json());
}

#[test]
fn undo_takes_back_the_bots_answer_too_and_redo_makes_it_again() {
    let dir = duel();
    let ships = |orders| play(&dir, "--bot blue", orders).json()["ships"].clone();
    assert_eq!(ships("Ant fly F; undo"), ships(""));
    assert_eq!(ships("Ant fly F; undo; redo"), ships("Ant fly F"));
}

#[test]
fn after_a_counted_undo_the_bot_waits_and_can_be_overruled() {
    let dir = scenario("", pair(spelljammer(""), 20));
    let steps = number(&play(&dir, "--bot blue", "Ant fly").json()["steps"]) - 1;
    let after = |more| play(&dir, "--bot blue", &format!("Ant fly; undo {steps}; {more}"));
    after("").shows("waiting_for = 'Bee'");
    after("Bee fly F").shows("Bee.hex = [0, -19]");
    after("next").shows("waiting_for = 'Ant'");
}

#[test]
fn bots_finish_a_fight_after_its_orders() {
    let run = play(&duel(), "--bots", "Ant fly; Bee fly; set Bee hull=1");
    run.shows("winner = 'red'");
}

#[test]
fn auto_plays_one_turn_or_one_station() {
    let dir = duel();
    play(&dir, "", "auto").shows("waiting_for = 'Bee', round = 1");
    play(&dir, "", "auto Ant pilot").shows("waiting_for = 'Bee'");
    play(&dir, "", "Ant fly; Bee fly; auto Bee gunner").tells("Bee's gunner fires");
    play(&dir, "", "auto gunner").refused("nothing for its gunner to do now");
    play(&dir, "", "auto Bee").refused("Ant");
    play(&dir, "", "auto Ant cook").refused("unknown role");
    play(&dir, "", "end draw; auto").refused("over");
}

#[test]
fn a_fight_on_deck_is_left_to_the_person_whose_ship_is_in_it() {
    let dir = scenario("", pair(spelljammer(""), 1));
    play(&dir, "--save held.jsonl", "Ant ram Bee F attack=20").shows("Ant.grappled = true");
    let orders = "Bee fly; Bee deck captured Ant";
    fs::write(dir.path().join("orders.txt"), orders.replace(';', "\n")).unwrap();
    run(&dir, "play", "held.jsonl", "--orders orders.txt --bot red").shows("winner = 'blue'");
}

#[test]
fn a_resumed_fight_keeps_its_bots_until_the_gm_takes_their_side_back() {
    let dir = scenario("", pair(spelljammer(""), 20));
    play(&dir, "--bot blue=charger --save s.jsonl", "Ant fly; undo").shows("waiting_for = 'Ant', steps = 0");
    fs::write(dir.path().join("orders.txt"), "Ant fly").unwrap();
    let resume = |flags: &str| run(&dir, "play", "s.jsonl", flags);
    let resumed = resume("--orders orders.txt");
    assert!(resumed.stderr().contains("The charger bot still flies blue; --bot blue=none"), "{}", resumed.stderr());
    assert_eq!(resumed.json(), play(&dir, "--bot blue=charger", "Ant fly").json());
    resume("--bot blue=none").shows("waiting_for = 'Ant'");
    resume("--orders orders.txt").shows("waiting_for = 'Bee'");
}

#[test]
fn bots_that_only_finish_a_fight_keep_no_seats() {
    let dir = duel();
    let steps = number(&play(&dir, "--bots --save s.jsonl", "").json()["steps"]);
    fs::write(dir.path().join("orders.txt"), format!("undo {steps}\nAnt fly")).unwrap();
    run(&dir, "play", "s.jsonl", "--orders orders.txt").shows("waiting_for = 'Bee'");
}

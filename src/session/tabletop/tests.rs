//! Turn-taking and own dice, with no server.

use super::*;
use crate::files::{Amendment, ShipAmendment};
use crate::rules::{MemberId, ShipId};
use crate::session::Fight;

pub(super) const PARTY: SideId = SideId(0);

pub(super) fn player(side: SideId, device: usize) -> Person {
    Person { access: Access::Side(side), device: format!("phone {device}") }
}

pub(super) fn gm() -> Person {
    Person { access: Access::Gm, device: "laptop".into() }
}

pub(super) fn open(example: &str, seed: u64) -> Tabletop {
    Tabletop::new(Fight::start(example, seed).unwrap().play, Vec::new(), Queue::default())
}

impl Tabletop {
    /// All that a server keeps of it, read back.
    pub(super) fn restarted(&self) -> Self {
        let fight = Fight::reopen(self.fight.records().unwrap().into_iter()).unwrap().play;
        Self::new(fight, self.claims.clone(), serde_json::from_value(serde_json::json!(self.queue)).unwrap())
    }

    pub(super) fn send(&mut self, person: &Person, command: Command) -> Result<()> {
        let (at, key) = (self.fight.revisions().now, format!("{command:?}"));
        self.order(person, Sent { command, line: None, key: &key, at })
    }

    pub(super) fn say(&mut self, person: &Person, line: &str) -> Result<()> {
        let command = self.read(person, line)?.unwrap();
        self.send(person, command)
    }

    /// Gives a role on the first ship to a new device.
    fn seat(&mut self, role: &str) -> (Person, Post) {
        let member = self.fight.stations(ShipId(0)).iter().position(|station| station.role == role).unwrap();
        let (person, post) = (player(PARTY, member), Post { ship: ShipId(0), member: MemberId(member) });
        self.claim(&person, post, |_| Ok(())).unwrap();
        (person, post)
    }

    fn let_pass(&mut self, person: &Person, post: Post) {
        self.pass(person, post, self.fight.revisions().now).unwrap();
    }

    fn told(&self, words: &str) -> bool {
        self.fight.lines(0..self.fight.steps_done(), GM).iter().any(|line| line.text.contains(words))
    }

    fn asks(&self, person: &Person, about: Matter) -> bool {
        self.questions().iter().any(|question| question.about == about && question.of.includes(person))
    }

    pub(super) fn give_die(&mut self, person: &Person, typed: &str) -> Result<()> {
        self.answer_die(person, self.wanted_die().unwrap().number, Some(typed))
    }
}

/// The party's ship against a Hulk that has no crew, and so no decision but its move, which comes first.
fn duel() -> Tabletop {
    let scenario = "order = ['Hulk', 'Gannet']
        ships = [
            { ship = 'gannet', side = 'party', hex = [0, 3], facing = 'north' },
            { ship = 'hulk', side = 'raiders', hex = [0, 0], facing = 'south' },
        ]";
    let mut table = Tabletop::new(Fight::parse(scenario, 1).unwrap().play, Vec::new(), Queue::default());
    table.say(&gm(), "Hulk pass").unwrap();
    table
}

#[test]
fn a_role_that_nobody_has_taken_is_offered_to_a_player_aboard() {
    let mut table = duel();
    let (pilot, _) = table.seat("pilot");
    let [Question { of, about: Matter::Station(post) }] = &table.questions()[..] else { panic!() };
    assert_eq!((of, table.fight.stations(post.ship)[post.member].role), (&Asked::Player(pilot), "engineer"));
}

#[test]
fn an_order_that_waits_for_the_captain_outlasts_done_a_restart_and_an_unrelated_undo() {
    let mut table = duel();
    let [(captain, bridge), (engineer, _)] = ["captain", "engineer"].map(|role| table.seat(role));
    // The captain is not asked about a check that cannot fail.
    table.say(&gm(), "modifier Gannet engineering-5 smoke").unwrap();
    for (person, line) in
        [(&engineer, "Gannet divert weapons"), (&engineer, "Gannet pass"), (&gm(), "note a"), (&gm(), "undo")]
    {
        table.say(person, line).unwrap();
    }
    let mut table = table.restarted();
    assert!(table.asks(&captain, Matter::StepIn(bridge)) && !table.told("diverts"));
    table.let_pass(&captain, bridge);
    assert!(table.told("diverts power to weapons"));
}

#[test]
fn a_captain_is_asked_once_in_a_round_in_which_nobody_rolls() {
    let mut table = duel();
    let [(captain, bridge), (pilot, _)] = ["captain", "pilot"].map(|role| table.seat(role));
    ["Hulk fly", "Hulk pass"].iter().for_each(|line| table.say(&gm(), line).unwrap());
    table.say(&pilot, "Gannet fly F").unwrap();
    assert!(table.asks(&captain, Matter::StepIn(bridge)));
    table.let_pass(&captain, bridge);
    assert!(table.told("Gannet flies"));
}

#[test]
fn a_die_once_given_stands_through_a_cancel_a_modifier_and_a_restart() {
    let mut table = duel();
    let (gunner, _) = table.seat("gunner");
    table.set_own_dice(&gunner, true);
    ["Hulk fly", "Gannet fly", "Hulk pass"].iter().for_each(|line| table.say(&gm(), line).unwrap());
    table.say(&gunner, "Gannet shoot coilgun at Hulk").unwrap();
    assert!(table.may_cancel_roll(&gunner));
    table.give_die(&gunner, "19").unwrap();
    assert_eq!(table.cancel_roll(&gunner, table.wanted_die().unwrap().number).unwrap_err().code(), ErrorCode::NotYours);
    table.say(&gm(), "modifier Gannet attack+1 luck").unwrap();

    let mut table = table.restarted();
    assert_eq!(table.wanted_die().unwrap().prompt.ask.name.word, "damage");
    table.give_die(&gunner, "9").unwrap();
    assert!(table.told("19 (d20)") && table.told("1 luck") && table.told("Gannet's gunnery roll of 19"));
}

#[test]
fn a_player_can_type_no_die_with_an_order_and_answer_for_nobody_else() {
    let mut table = duel();
    let [(engineer, _), (pilot, _)] = ["engineer", "pilot"].map(|role| table.seat(role));
    assert_eq!(table.say(&engineer, "Gannet divert weapons engineering=20").unwrap_err().code(), ErrorCode::NotYours);
    table.set_own_dice(&engineer, true);
    table.say(&engineer, "Gannet divert weapons").unwrap();
    for other in [pilot, player(SideId(1), 9)] {
        assert_eq!(table.give_die(&other, "1").unwrap_err().code(), ErrorCode::NotYours);
    }
}

#[test]
fn a_ship_that_has_yet_to_arrive_is_refused_as_one_that_is_not_there() {
    let mut table = duel();
    table.say(&gm(), "add skua name=Ghost side=raiders hex=[9,0] facing=n arrives=5").unwrap();
    let person = player(PARTY, 0);
    for line in ["NAME fly", "Gannet scan NAME", "auto NAME"] {
        let [hidden, absent] =
            ["Ghost", "Nobody"].map(|name| table.say(&person, &line.replace("NAME", name)).unwrap_err());
        assert_eq!(hidden.to_string(), absent.to_string());
    }
}

#[test]
fn bots_whose_steps_were_undone_wait_for_the_gm_even_after_a_restart() {
    let mut table = open("ore-run", 1);
    [PARTY, SideId(1)].into_iter().for_each(|side| table.seat_bot(side, Some(Bot::default())).unwrap());
    while table.bots_are_due() {
        table.settle();
    }
    table.send(&gm(), Command::Undo(Some(2))).unwrap();
    let again = table.restarted();
    assert_eq!(again.fight.steps_done(), table.fight.steps_done());
    assert!(again.asks(&gm(), Matter::Bots));
}

#[test]
fn the_gms_damage_to_another_ship_leaves_a_question_open_and_only_the_gm_ends_a_pause() {
    let scenario = "order = ['Squid Ship', 'Galleon', 'Wasp']
        ships = [
            { ship = 'squid-ship', side = 'party', hex = [0, 2], facing = 'north', speed = 2 },
            { ship = 'galleon', side = 'navy', hex = [0, 0], facing = 'south', set = { now.loaded = true } },
            { ship = 'wasp', side = 'navy', hex = [9, 0], facing = 'south' },
        ]";
    let mut table = Tabletop::new(Fight::parse(scenario, 1).unwrap().play, Vec::new(), Queue::default());
    ["Galleon guns ask", "Squid ram Galleon FF attack=20"].iter().for_each(|line| table.say(&gm(), line).unwrap());
    let asked = table.questions();
    table.say(&gm(), "Wasp takes 1").unwrap();
    assert_eq!((table.fight.waiting().unwrap().ship, table.questions()), (ShipId(1), asked));

    ["next", "Galleon fly", "Wasp fly"].iter().for_each(|line| table.say(&gm(), line).unwrap());
    assert!(table.asks(&gm(), Matter::Pause));
    assert_eq!(table.say(&player(PARTY, 0), "auto").unwrap_err().code(), ErrorCode::NotYours);
}

#[test]
fn a_wanted_die_says_what_it_decides_and_what_it_needs_unless_that_is_hidden() {
    let mut table = duel();
    let (engineer, _) = table.seat("engineer");
    table.set_own_dice(&engineer, true);
    ["set Gannet tier=2", "modifier Gannet check+1 luck"].iter().for_each(|line| table.say(&gm(), line).unwrap());
    table.say(&engineer, "Gannet divert weapons").unwrap();
    // A divert's DC is 10 + 1½ × the tier.
    let stakes = table.wanted_die().unwrap().prompt.stakes();
    assert!(stakes.contains("the engineer's work") && stakes.contains("1 luck, against DC 13"), "{stakes}");
    table.give_die(&engineer, "1").unwrap();

    ["Hulk fly", "Gannet fly", "Hulk pass"].iter().for_each(|line| table.say(&gm(), line).unwrap());
    table.say(&engineer, "Gannet shoot coilgun at Hulk").unwrap();
    assert!(table.wanted_die().unwrap().prompt.stakes().ends_with("against an unknown AC."));
}

#[test]
fn where_each_1_counts_as_2_a_total_that_counts_them_as_1_is_refused_and_not_dropped() {
    let mut table = duel();
    let (gunner, _) = table.seat("gunner");
    table.set_own_dice(&gunner, true);
    for line in ["Gannet divert weapons engineering=20", "Hulk fly", "Gannet fly", "Hulk pass"] {
        table.say(&gm(), line).unwrap();
    }
    table.say(&gunner, "Gannet shoot coilgun at Hulk").unwrap();
    table.give_die(&gunner, "19").unwrap();
    assert!(table.wanted_die().unwrap().prompt.stakes().ends_with("Count each 1 as a 2."));
    // The coilgun's 4d4 then show at least 8.
    assert_eq!(table.give_die(&gunner, "7").unwrap_err().code(), ErrorCode::OutOfRange);
    table.give_die(&gunner, "8").unwrap();
}

/// A gunner with their own dice, who has been asked for a shot's attack roll.
fn shooting() -> (Tabletop, Person, Post) {
    let mut table = duel();
    let (gunner, post) = table.seat("gunner");
    table.set_own_dice(&gunner, true);
    ["Hulk fly", "Gannet fly", "Hulk pass"].iter().for_each(|line| table.say(&gm(), line).unwrap());
    table.say(&gunner, "Gannet shoot coilgun at Hulk").unwrap();
    (table, gunner, post)
}

#[test]
fn a_step_that_cannot_be_stored_keeps_the_dice_that_were_given_for_it() {
    #[derive(Debug)]
    struct FullDisk;
    impl crate::files::save::Store for FullDisk {
        fn append(&mut self, _: &[String]) -> Result<()> {
            Err(Error::coded(ErrorCode::Io, "the disk is full"))
        }
    }
    let (mut table, gunner, _) = shooting();
    table.give_die(&gunner, "19").unwrap();
    table.fight.keep_in(Box::new(FullDisk));
    assert_eq!(table.give_die(&gunner, "9").unwrap_err().code(), ErrorCode::Io);
    let mut table = table.restarted();
    table.give_die(&gunner, "9").unwrap();
    assert!(table.told("19 (d20)") && table.told("9 (4d4)"));
}

#[test]
fn a_late_cancel_does_not_take_back_a_later_die() {
    let (mut table, gunner, _) = shooting();
    let seen = table.wanted_die().unwrap().number;
    table.give_die(&gunner, "19").unwrap();
    assert_eq!(table.cancel_roll(&gm(), seen).unwrap_err().code(), ErrorCode::Stale);
}

#[test]
fn a_player_whose_last_role_the_gm_frees_is_no_longer_asked_for_dice() {
    let (mut table, _, post) = shooting();
    table.claim(&gm(), post, |_| Ok(())).unwrap();
    assert!(table.wanted_die().is_none() && table.told("fires the coilgun"));
}

#[test]
fn a_ship_that_changes_sides_loses_its_players_and_their_waiting_orders() {
    let mut table = duel();
    table.say(&gm(), "add skua side=party hex=[5,5] facing=n").unwrap();
    let (pilot, _) = table.seat("pilot");
    table.say(&pilot, "Gannet fly F").unwrap();
    assert_eq!(table.queue.held.len(), 1);
    table.send(&gm(), Command::Amend(Amendment::Ship(ShipId(0), ShipAmendment::Side("raiders".into())))).unwrap();
    assert!(table.claims.is_empty() && table.queue.held.is_empty() && table.queue.mishaps.len() == 1);
}

#[test]
fn done_leaves_an_early_order_waiting() {
    let mut table = duel();
    let (pilot, _) = table.seat("pilot");
    ["Gannet fly F", "Gannet pass"].iter().for_each(|line| table.say(&pilot, line).unwrap());
    ["Hulk fly", "Hulk pass"].iter().for_each(|line| table.say(&gm(), line).unwrap());
    assert!(table.told("Gannet flies"));
}

#[test]
fn a_player_cannot_learn_what_the_gm_sent_by_sending_it_too() {
    let mut table = duel();
    let (at, key) = (table.fight.revisions().now, "the same request");
    let sent = || Sent { command: Command::Note("a secret".into()), line: None, key, at };
    table.order(&gm(), sent()).unwrap();
    assert_eq!(table.order(&player(PARTY, 0), sent()).unwrap_err().code(), ErrorCode::NotYours);
}

#[test]
fn an_undo_that_would_throw_away_a_typed_die_is_refused() {
    let (mut table, gunner, _) = shooting();
    table.give_die(&gunner, "19").unwrap();
    assert_eq!(table.send(&gm(), Command::Undo(Some(1))).unwrap_err().code(), ErrorCode::NotNow);
    table.give_die(&gunner, "9").unwrap();
    assert!(table.told("19 (d20)"));
}

#[test]
fn the_die_for_the_order_of_moving_is_the_pilots_whoever_ends_the_phase() {
    let mut table = open("toll-gate", 1);
    let [(pilot, _), (engineer, _)] = ["pilot", "engineer"].map(|role| table.seat(role));
    table.seat_bot(SideId(1), Some(Bot::default())).unwrap();
    table.set_own_dice(&pilot, true);
    table.say(&engineer, "Second divert engines").unwrap();
    let die = table.wanted_die().unwrap();
    assert_eq!((die.prompt.ask.name.word, &die.roller), ("helm-order", &pilot));
}

#[test]
fn a_gunner_cannot_pass_for_the_other_gunner_and_a_hint_is_for_the_role_that_is_asked() {
    let scenario = "order = ['Hulk', 'Skua']
        ships = [
            { ship = 'skua', side = 'party', hex = [0, 3], facing = 'north' },
            { ship = 'hulk', side = 'raiders', hex = [0, 0], facing = 'south' },
        ]";
    let mut table = Tabletop::new(Fight::parse(scenario, 1).unwrap().play, Vec::new(), Queue::default());
    ["Hulk fly", "Skua fly", "Hulk pass"].iter().for_each(|line| table.say(&gm(), line).unwrap());
    let [(pilot, _), (gunner, _)] = ["pilot", "gunner"].map(|role| table.seat(role));
    assert_eq!(table.say(&gunner, "Skua pass").unwrap_err().code(), ErrorCode::NotYours);

    let hint = table.hint(&pilot, &BotTask { ship: Some(ShipId(0)), role: Some("gunner".into()) }).unwrap();
    let Choice::Order(order) = hint.choice else { panic!("no order is hinted") };
    table.send(&pilot, order.into()).unwrap();
    assert!(table.told("gunner 2 fires"));
}

#[test]
fn an_order_that_the_chief_mate_could_prepare_for_waits_for_them() {
    let mut table = open("prize", 1);
    let [(mate, post), (engineer, _)] = ["chief-mate", "engineer"].map(|role| table.seat(role));
    table.say(&engineer, "Fair divert weapons").unwrap();
    assert!(table.asks(&mate, Matter::StepIn(post)) && !table.told("diverts"));
    table.let_pass(&mate, post);
    assert!(table.told("diverts power to weapons"));
}

#[test]
fn the_die_for_a_check_that_the_gm_calls_for_is_asked_of_that_characters_player() {
    let mut table = duel();
    let (gunner, _) = table.seat("gunner");
    table.set_own_dice(&gunner, true);
    table.say(&gm(), "Gannet check gunner gunnery dc 15").unwrap();
    assert!(table.asks(&gunner, Matter::Die(ShipId(0))));
}

#[test]
fn only_the_best_leader_is_asked_whether_they_lead_the_boarders() {
    let mut table = open("prize", 1);
    // The chief mate has the greatest key ability.
    let seated = ["chief-mate", "captain", "pilot"].map(|role| table.seat(role));
    let orders = include_str!("../../../examples/prize.orders");
    for line in orders.lines().take_while(|line| !line.contains(" lead")) {
        if let Some(command) = table.read(&gm(), line).unwrap() {
            table.send(&gm(), command).unwrap();
        }
    }
    assert!(table.may_pass(seated[0].1));
    assert_eq!(seated.map(|(person, post)| table.asks(&person, Matter::Station(post))), [true, false, false]);
}

use std::collections::BTreeSet;

use super::*;
use crate::dice::{Dice, Seeded};
use crate::hex::{Facing, Hex, Pose};
use crate::rules::spelljammer::{
    Attack, Condition, Crew, Design, Gun, Helm, HelmKind, Helmsman, Mc, Ram, Ship, Standing, Weapon,
};
use crate::rules::{Board, Ending, Piece, Plan, Referee, Rulings, ShipId, SideId, Status, Working};
use crate::tactics::bot::{Autopilot, one_of};
use crate::words::Words;

const QUICK: [Bot; 4] = [Bot::Captain, Bot::Charger, Bot::Random, Bot::Skirmisher];

fn weapon(attack: i32, damage: Dice, [least_range, range]: [i32; 2], every: u8, critical: i32) -> Weapon {
    let (crew_damage, critical_on) = (Dice::NONE, Some(critical));
    let gun = Gun { attack, damage, crew_damage, area: false, ignites: false, least_range, range, every, critical_on };
    Weapon { name: format!("range {range}"), gun: Some(gun), properties: Vec::new() }
}

/// 45 tons, with two ballistas and a catapult.
fn warship(ram: Ram) -> Design {
    let ballista = weapon(6, Dice::die(3), [0, 4], 3, 20);
    Design {
        name: "ship".into(),
        tons: 45,
        hull: 45,
        ac: 15,
        mc: Mc::D,
        ram,
        crew: Crew::Trained,
        helm: Helm { kind: HelmKind::Major, rating: 4, proficiency: 3, save: 0 },
        weapons: vec![ballista.clone(), ballista, weapon(4, Dice::new(2, 4), [1, 3], 3, 18)],
        throwers: 9,
        traits: Vec::new(),
    }
}

/// Bow to bow at speed 2, so many hexes apart.
fn duel(designs: [Design; 2], apart: i32) -> Fight {
    let piece = |side, r, facing| Piece::new(side, Pose { hex: Hex::new(0, r), facing });
    let pieces = vec![piece(SideId(0), apart, Facing::North), piece(SideId(1), 0, Facing::South)];
    let ships = designs.map(|design| {
        let now = Condition { speed: 2, ..Condition::whole(&design) };
        Ship::new(design, now)
    });
    Fight::new(Board::new(vec!["red".into(), "blue".into()], pieces, None, Rulings::default()), ships.into())
}

fn brief(bot: Bot) -> BotSettings<Station> {
    BotSettings { bot, rams: true, station: None, luck: 0 }
}

/// Plays for up to 100 rounds. `watch` sees each pick before it is carried out.
fn play(
    start: &Fight,
    briefs: [BotSettings<Station>; 2],
    seed: u64,
    pilot: &mut Autopilot<Fight>,
    mut watch: impl FnMut(&Fight, ShipId, BotSettings<Station>, &Pick<Fight>),
) -> Fight {
    let (mut fight, mut referee, mut luck) =
        (start.clone(), Referee::new(Seeded::new(seed), Working::Skipped), seed << 20);
    fight.begin(&mut referee);
    while let Some(decision) = fight.decision().filter(|_| fight.board.round <= 100) {
        luck += 1;
        assert!(luck - (seed << 20) < 20_000, "the fight does not move on");
        let ship = decision.ship;
        let brief = BotSettings { luck, ..briefs[fight.board.pieces[ship].side] };
        let pick = pilot.pick(&fight, ship, brief);
        watch(&fight, ship, brief, &pick);
        match pick.0 {
            Choice::Order(order) => {
                fight.obey(ship, &order, &mut referee).unwrap_or_else(|no| panic!("{pick:?}: {no:?}"))
            }
            Choice::Pass if decision.optional => fight.pass(&mut referee),
            Choice::Pass => panic!("{decision:?} needs an answer"),
            Choice::Flee => fight.board.pieces[ship].fleeing = true,
            Choice::Surrender => panic!("it has not been told to surrender"),
        }
    }
    fight
}

/// The first bot's wins, its losses and the draws, with sides swapped.
fn record(start: &Fight, bots: [Bot; 2], fights: u64) -> [u64; 3] {
    let (mut pilot, mut tally) = (Autopilot::default(), [0; 3]);
    for seed in 0..fights {
        let side = seed as usize % 2;
        match play(start, [bots[side], bots[1 - side]].map(brief), seed, &mut pilot, |_, _, _, _| {}).board.ending {
            Some(Ending::Won(winner)) => tally[usize::from(winner != SideId(side))] += 1,
            _ => tally[2] += 1,
        }
    }
    tally
}

/// The first ship's turn, so many hexes from the second.
fn my_turn(rams: [Ram; 2], apart: i32) -> Fight {
    let mut fight = duel(rams.map(warship), apart);
    fight.board.round = 1;
    fight.ships[0].stations.standing = Some(Standing::BestRange);
    fight
}

fn order(fight: &Fight, brief: BotSettings<Station>) -> Option<Order> {
    match Autopilot::default().pick(fight, ShipId(0), brief).0 {
        Choice::Order(order) => Some(order),
        Choice::Pass | Choice::Flee | Choice::Surrender => None,
    }
}

fn captain(fight: &Fight) -> Order {
    order(fight, brief(Bot::Captain)).unwrap()
}

fn is_attack(order: Order) -> bool {
    matches!(order, Order::Attack { .. } | Order::React)
}

/// Four ships of any kind, among rocks.
fn melee(luck: &mut Seeded) -> Fight {
    let mut fight = duel([Ram::Piercing, Ram::Blunt].map(warship), 7);
    for side in 0..2 {
        let helm = Helm { rating: 1 + luck.below(12) as i32, ..warship(Ram::None).helm };
        let (mc, ram) = (*one_of(luck, &Mc::ALL[1..]).unwrap(), *one_of(luck, Ram::ALL).unwrap());
        let design = Design { mc, helm, ..warship(ram) };
        let now = Condition { speed: helm.rating, fires: 1, ..Condition::whole(&design) };
        let pose = Pose { hex: Hex::new(3, 4 * side as i32), facing: *one_of(luck, Facing::ALL).unwrap() };
        fight.enlist(Ship::new(design, now), Piece::new(SideId(side), pose));
    }
    for piece in &mut fight.board.pieces {
        piece.plan = Plan {
            goal: Goal::ALL[luck.below(2) as usize],
            flee_at: 20,
            surrender_at: 0,
            reckless: luck.below(2) == 0,
        };
    }
    fight.board.set_obstacles([Hex::new(0, 3), Hex::new(2, 2), Hex::new(-2, 5)]);
    fight
}

#[test]
fn every_pick_is_accepted_and_keeps_to_its_brief() {
    let mut luck = Seeded::new(1);
    for seed in 0..12 {
        let briefs =
            [seed % 4, seed / 3 % 4].map(|bot| BotSettings { rams: seed % 4 != 0, ..brief(QUICK[bot as usize]) });
        play(&melee(&mut luck), briefs, seed, &mut Autopilot::default(), |fight, ship, brief, pick| {
            let Choice::Order(order) = pick.0 else { return };
            assert!(brief.rams || !is_attack(order));
            if let Order::Attack { target, .. } | Order::Grapple { target, .. } = order {
                assert!(fight.board.enemies(ship, target));
            }
        });
    }
}

#[test]
fn memory_changes_no_choice_and_a_known_choice_allocates_nothing() {
    let (start, mut pilot, mut used) =
        (duel([Ram::Piercing; 2].map(warship), 9), Autopilot::default(), Autopilot::default());
    for (seed, other) in (0..).zip(QUICK) {
        play(&start, [Bot::Captain, other].map(brief), seed, &mut pilot, |fight, ship, brief, pick| {
            assert_eq!(*pick, Autopilot::default().pick(fight, ship, brief));
            used.pick(fight, ship, brief);
            assert_eq!(allocation_counter::measure(|| _ = used.pick(fight, ship, brief)).count_total, 0);
        });
    }
}

#[test]
fn the_captain_beats_the_other_bots_and_finishes_its_own_fights() {
    let start = duel([Ram::Piercing; 2].map(warship), 12);
    assert!(record(&start, [Bot::Captain, Bot::Random], 40)[0] >= 36);
    assert!(record(&start, [Bot::Captain, Bot::Charger], 40)[0] >= 26);
    assert!(record(&start, [Bot::Captain; 2], 40)[2] <= 2);
}

#[test]
fn the_captain_fights_fires_then_fires_then_sets_its_guns_then_takes_the_helm() {
    let mut fight = my_turn([Ram::None; 2], 4);
    let ship = &mut fight.ships[0];
    (ship.now.fires, ship.now.helmsman, ship.stations.reloading[0], ship.stations.standing) =
        (1, Helmsman::Absent, 0, None);
    let fire = Order::Fire { target: Some(ShipId(1)), weapon: None };
    for expected in [Order::Douse, fire, Order::Guns(Standing::BestRange), Order::TakeHelm(None)] {
        assert_eq!(captain(&fight), expected);
        fight.obey(ShipId(0), &expected, &mut Referee::idle()).unwrap();
    }
}

#[test]
fn the_captain_rams_a_ship_that_shows_its_side() {
    let mut fight = my_turn([Ram::Piercing; 2], 2);
    fight.board.pieces[1].pose.facing = Facing::Southeast;
    assert!(matches!(captain(&fight), Order::Attack { attack: Attack::Ram, target: ShipId(1), .. }));
}

#[test]
fn only_a_charger_or_a_reckless_captain_crashes_into_a_ship_that_would_survive() {
    let mut fight = my_turn([Ram::None; 2], 2);
    (fight.ships[0].now.hull, fight.ships[1].now.speed, fight.ships[1].now.helmsman) = (30, 0, Helmsman::Absent);
    let crashes = |order| matches!(order, Order::Attack { attack: Attack::Ram, .. });
    assert!(!crashes(captain(&fight)));
    assert!(crashes(order(&fight, brief(Bot::Charger)).unwrap()));
    fight.board.pieces[0].plan.reckless = true;
    assert!(crashes(captain(&fight)));
}

#[test]
fn the_captain_ends_its_move_clear_of_rocks_and_out_of_reach_of_a_ram() {
    let mut fight = my_turn([Ram::None, Ram::Piercing], 6);
    fight.board.set_obstacles([Hex::new(0, 5)]);
    let order @ Order::Fly(path) = captain(&fight) else { panic!("it has only moves") };
    assert_eq!(fight.obstacle_on(ShipId(0), &path), None);
    fight.obey(ShipId(0), &order, &mut Referee::idle()).unwrap();
    assert!(fight.runs(ShipId(1)).is_empty());
}

#[test]
fn the_captain_comes_within_range_only_as_its_weapons_load() {
    let range_after = |reloading| {
        let mut fight = my_turn([Ram::None; 2], 7);
        fight.ships[0].stations.reloading.fill(reloading);
        fight.ships[1].stations.reloading.fill(1);
        let order = order(&fight, BotSettings { rams: false, ..brief(Bot::Captain) }).unwrap();
        fight.obey(ShipId(0), &order, &mut Referee::idle()).unwrap();
        fight.distance(ShipId(0), ShipId(1))
    };
    assert!(range_after(1) <= 4 && range_after(3) > 4);
}

#[test]
fn a_ship_whose_goal_is_to_escape_outruns_a_slower_one() {
    let slow = Design { helm: Helm { rating: 2, ..warship(Ram::None).helm }, ..warship(Ram::None) };
    let mut start = duel([warship(Ram::None), slow], 12);
    start.board.pieces[0].plan.goal = Goal::Escape;
    for bot in QUICK {
        let end = play(&start, [bot, Bot::Charger].map(brief), 0, &mut Autopilot::default(), |_, _, _, _| {});
        assert_eq!(end.status(ShipId(0)), Status::Fled);
    }
}

#[test]
fn a_captor_takes_a_weaker_ship_whole() {
    let prey = Design { hull: 20, weapons: Vec::new(), ..warship(Ram::None) };
    let mut start = duel([warship(Ram::Piercing), prey], 9);
    start.board.pieces[0].plan.goal = Goal::Capture;
    start.ships[1].now.helmsman = Helmsman::Taking(100);
    for seed in 0..5 {
        let end = play(&start, [brief(Bot::Captain); 2], seed, &mut Autopilot::default(), |_, _, _, _| {});
        assert_eq!(end.status(ShipId(1)), Status::Captured);
    }
}

#[test]
fn grappled_ships_that_cannot_harm_each_other_try_to_part() {
    let mut fight = duel([(); 2].map(|()| Design { weapons: Vec::new(), ..warship(Ram::Piercing) }), 0);
    fight.join(ShipId(0), ShipId(1), true);
    for bot in [Bot::Captain, Bot::Charger] {
        assert_eq!(order(&fight, brief(bot)), Some(Order::Release));
    }
}

#[test]
fn a_station_gives_only_its_own_orders() {
    let mut fight = my_turn([Ram::None; 2], 4);
    let at = |fight: &Fight, station| order(fight, BotSettings { station: Some(station), ..brief(Bot::Captain) });
    assert_eq!(at(&fight, Station::Guns), None);
    fight.ships[0].stations.reloading.fill(0);
    assert!(matches!(at(&fight, Station::Guns), Some(Order::Fire { .. })));
    assert!(at(&fight, Station::Helm).unwrap().is_for_helm());
}

#[test]
fn a_captain_does_not_fly_astern_for_long() {
    let (start, mut pilot) = (duel([Ram::Piercing; 2].map(warship), 9), Autopilot::default());
    for seed in 0..10 {
        let mut astern = BTreeSet::new();
        play(&start, [Bot::Captain; 2].map(brief), seed, &mut pilot, |fight, ship, _, _| {
            astern.extend((ship.0 == 0 && fight.ships[0].now.speed < 0).then_some(fight.board.round));
        });
        assert!(astern.iter().all(|round| (1..=3).any(|later| !astern.contains(&(round + later)))), "{astern:?}");
    }
}

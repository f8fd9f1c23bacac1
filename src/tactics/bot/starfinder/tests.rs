use super::super::{Autopilot, Bot, BotSettings, Choice};
use crate::dice::Seeded;
use crate::hex::{Facing, Hex, Pose};
use crate::rules::starfinder::{
    Design, Fight, Member, Mount, Move, Order, Property, Quadrants, Role, Route, Size, Tier, Weapon,
};
use crate::rules::{Away, Board, Ending, Game, MemberId, Piece, Referee, Rulings, ShipId, SideId, Working};
use crate::words::Words;

fn warship() -> Design {
    let crew = Role::ALL.iter().copied().map(Member::sample).collect();
    Design { crew, weapons: [Some(Property::Ramming), None].map(Weapon::sample).into(), ..Design::sample("ship") }
}

/// The second ship is so many hexes ahead of the first, and they face each other.
fn duel(ships: [Design; 2], apart: i32) -> Fight {
    Fight::new(Board::duel(apart, Rulings::default()), ships.map(Design::unhurt).into())
}

fn brief(bot: Bot, luck: u64) -> BotSettings<Role> {
    BotSettings { bot, rams: true, station: None, luck }
}

/// Each choice must be accepted, and be the one that a bot with no memory makes from the side's view alone.
fn winner(bots: [Bot; 2], seed: u64, pilot: &mut Autopilot<Fight>) -> Option<usize> {
    let (mut fight, mut referee) =
        (duel([warship(), warship()], 14), Referee::new(Seeded::new(seed), Working::Skipped));
    fight.begin(&mut referee);
    for luck in seed << 20.. {
        let Some(waiting) = fight.decision().filter(|_| fight.board.round < 100) else { break };
        let (ship, brief) = (waiting.ship, brief(bots[waiting.ship], luck));
        let choice = pilot.pick(&fight, ship, brief).0;
        if luck % 16 == 0 {
            assert_eq!(choice, Autopilot::default().pick(&fight, ship, brief).0);
        }
        match choice {
            Choice::Order(order) => fight.obey(ship, &order, &mut referee).unwrap(),
            _ if waiting.optional => fight.pass(&mut referee),
            _ => panic!("{choice:?} does not answer {waiting:?}"),
        }
    }
    if let Some(Ending::Won(side)) = fight.board.ending { Some(side.0) } else { None }
}

#[test]
fn the_captain_beats_the_other_bots_with_legal_orders_that_its_memory_does_not_change() {
    for (other, least) in [(Bot::Random, 18), (Bot::Charger, 13), (Bot::Skirmisher, 11)] {
        let pilot = &mut Autopilot::default();
        let wins = (0..20).filter(|&seed| winner([Bot::Captain, other], seed, pilot) == Some(0)).count();
        assert!(wins >= least, "{wins} of 20 against {other}");
    }
}

/// The first ship's move, once its crew has done all else, against a ship that has moved.
fn first_move(mut fight: Fight, bot: Bot) -> Move {
    (fight.ships[1].moved, fight.ships[1].round.done) = (true, true);
    match Autopilot::default().pick(&fight, ShipId(0), BotSettings { station: Some(Role::Pilot), ..brief(bot, 0) }).0 {
        Choice::Order(Order::Move(way, _)) => way,
        Choice::Order(maneuver) => {
            fight.obey(ShipId(0), &maneuver, &mut Referee::idle()).unwrap();
            first_move(fight, bot)
        }
        other => panic!("{other:?} is no move"),
    }
}

#[test]
fn the_captain_rams_when_it_pays_but_not_when_the_recoil_would_finish_it() {
    let heavy = || Design {
        size: Size::Huge,
        weapons: Vec::new(),
        hp: 200,
        ct: 40,
        shields: Quadrants::default(),
        ..warship()
    };
    let mut fight = duel([heavy(), heavy()], 3);
    assert!(matches!(first_move(fight.clone(), Bot::Captain), Move::Ram(..)));
    std::sync::Arc::make_mut(&mut fight.ships[0].design).hp = 12;
    fight.ships[0].now.hull = 2;
    fight.obey(ShipId(1), &Order::Reveal(SideId(0)), &mut Referee::idle()).unwrap();
    assert!(!matches!(first_move(fight.clone(), Bot::Captain), Move::Ram(..)));
    assert!(matches!(first_move(fight, Bot::Charger), Move::Ram(..)));
}

#[test]
fn a_bot_cannot_tell_two_unscanned_enemies_apart() {
    let feeble = Design { ac: 1, hp: 1, ct: 1, weapons: Vec::new(), speed: 1, ..warship() };
    let [one, other] = [warship(), feeble].map(|enemy| first_move(duel([warship(), enemy], 5), Bot::Captain));
    assert_eq!(one, other);
}

#[test]
fn a_fleeing_ship_ends_its_move_farther_off() {
    let mut fight = duel([warship(), warship()], 3);
    fight.board.pieces[0].fleeing = true;
    let Route::Path(path) = first_move(fight.clone(), Bot::Captain).route() else { panic!("it did not fly") };
    assert!(path.end(fight.board.pose(ShipId(0))).hex.distance(Hex::new(0, 0)) > 3);
}

#[test]
fn a_skirmisher_holds_the_far_end_of_its_guns_first_range_increment() {
    let sniper =
        Design { weapons: vec![Weapon { mount: Mount::Turret, range: 10, ..Weapon::sample(None) }], ..warship() };
    let fight = duel([sniper, warship()], 14);
    let path = fight.course(ShipId(0), first_move(fight.clone(), Bot::Skirmisher)).unwrap();
    assert_eq!(path.end(fight.board.pose(ShipId(0))).hex.distance(Hex::new(0, 0)), 10);
}

/// A ship with a short gun, against one with a long gun that it has scanned, 19 hexes away.
fn outranged() -> Fight {
    let armed = |range| Design {
        speed: 6,
        tier: Tier::Whole(6),
        weapons: vec![Weapon { mount: Mount::Turret, range, ..Weapon::sample(None) }],
        ..warship()
    };
    let mut fight = duel([armed(2), armed(20)], 19);
    fight.obey(ShipId(1), &Order::Reveal(SideId(0)), &mut Referee::idle()).unwrap();
    fight
}

#[test]
fn a_captain_who_is_outranged_closes_at_full_power() {
    let Move::FullPower(path) = first_move(outranged(), Bot::Captain) else { panic!("it did not use full power") };
    assert_eq!(path.hexes(), 9);
}

#[test]
fn a_captain_who_is_outranged_and_down_to_half_its_hull_flees() {
    let mut fight = outranged();
    fight.ships[0].now.hull /= 2;
    assert_eq!(Autopilot::default().pick(&fight, ShipId(0), brief(Bot::Captain, 0)).0, Choice::Flee);
}

#[test]
fn a_captain_fills_an_empty_post_at_the_guns() {
    let crew = [Role::Pilot, Role::ScienceOfficer].map(Member::sample).into();
    let fight = duel([Design { crew, ..warship() }, warship()], 5);
    let choice = Autopilot::default().pick(&fight, ShipId(0), brief(Bot::Captain, 0)).0;
    assert_eq!(choice, Choice::Order(Order::Role(MemberId(1), Role::Gunner)));
}

#[test]
fn a_captain_turns_about_by_a_stunt_when_it_cannot_by_flying() {
    let mut fight = duel([Design { turn: 4, speed: 4, ..warship() }, warship()], 3);
    fight.board.pieces[0].pose.facing = Facing::South;
    assert!(matches!(first_move(fight, Bot::Captain), Move::TurnInPlace(_) | Move::FlipAndBurn(_)));
}

#[test]
fn the_admiral_is_not_swayed_by_a_ship_that_has_yet_to_appear() {
    let [near, far] = [2, 40].map(|r| {
        let mut fight = duel([Design { speed: 2, ..warship() }, warship()], 5);
        let lurker = Piece {
            away: Some(Away::Until(1)),
            ..Piece::new(SideId(1), Pose { hex: Hex::new(1, r), facing: Facing::North })
        };
        fight.enlist(warship().unhurt(), lurker);
        first_move(fight, Bot::Admiral)
    });
    assert_eq!(near, far);
}

#[test]
fn the_admiral_is_not_swayed_by_what_the_enemy_has_scanned() {
    let [scanned, unscanned] = [true, false].map(|is_scanned| {
        let mut fight = duel([Design { speed: 2, ac: 1, ..warship() }, warship()], 5);
        if is_scanned {
            fight.obey(ShipId(0), &Order::Reveal(SideId(1)), &mut Referee::idle()).unwrap();
        }
        Autopilot::default().pick(
            &fight,
            ShipId(0),
            BotSettings { station: Some(Role::Pilot), ..brief(Bot::Admiral, 0) },
        )
    });
    assert_eq!(scanned, unscanned);
}

use super::*;
use crate::dice::{RollRequest, Roller};
use crate::files::{OrderSyntax, Sentence, ShipOrders};
use crate::hex::{Facing, Hex, Pose};
use crate::rules::spelljammer::{Attack, Condition, Crew, Design, Helm, HelmKind, Mc, Order, Ram, Ship};
use crate::rules::{Board, Piece, Referee, Rulings, ShipId, SideId, Step, Working};
use crate::show::layout;
use crate::show::offers::Offers;

struct Script(std::vec::IntoIter<i32>);

impl Roller for Script {
    fn roll(&mut self, ask: RollRequest) -> i32 {
        self.0.next().unwrap_or_else(|| panic!("no roll for {}", ask.name.word))
    }
}

/// Sea Pike, at speed 4, is two hexes from the bow of Ox, at speed 2.
fn bow_to_bow(ram: Ram) -> Fight {
    let ship = |name: &str, tons, ram, kind, speed| {
        let helm = Helm { kind, rating: 4, proficiency: 2, save: 0 };
        let design = Design {
            name: name.into(),
            tons,
            hull: tons,
            ac: 14,
            mc: Mc::D,
            ram,
            crew: Crew::Crack,
            helm,
            weapons: vec![],
            throwers: 8,
            traits: vec![],
        };
        let now = Condition { speed, ..Condition::whole(&design) };
        Ship::new(design, now)
    };
    let piece = |side, r, facing| Piece::new(side, Pose { hex: Hex::new(0, r), facing });
    let pieces = vec![piece(SideId(0), 2, Facing::North), piece(SideId(1), 0, Facing::South)];
    let board =
        Board::new(vec!["red".into(), "blue".into()], pieces, Some(vec![ShipId(0), ShipId(1)]), Rulings::default());
    Fight::new(
        board,
        vec![ship("Sea Pike", 35, ram, HelmKind::Major, 4), ship("Ox", 40, Ram::None, HelmKind::Minor, 2)],
    )
}

fn ram(fight: &mut Fight, rolls: Vec<i32>) -> String {
    let mut referee = Referee::new(Script(rolls.into_iter()), Working::Shown);
    let order =
        Order::Attack { attack: Attack::Ram, target: ShipId(1), path: [Step::Forward; 4].into_iter().collect() };
    fight.obey(ShipId(0), &order, &mut referee).unwrap();
    layout(&fight.lines(&referee.log, Audience::Terminal))
}

#[test]
fn a_piercing_ram_can_be_checked_line_by_line() {
    let mut fight = bow_to_bow(Ram::Piercing);
    let expected = "\
Sea Pike rams Ox head-on
  Relative SR  6 = 4 + 2
  Attack       14 = 10 (d20) + 2 proficiency + 2 crack crew, against AC 14: hit
  Ox           loses 24 = 4 (35 tons) × 6; hull 40 → 16
               shaken: anyone not seated or secured makes a DC 10 Dex save, or falls and loses the round
               holed: the GM places the hole
  Sea Pike     loses 6, a quarter of 24; hull 35 → 29
  Ox           below half hull: 1 (d20), 5 more hull lost; hull 16 → 11
Both stop, grappled. Only Sea Pike's helm can move the 75 tons: SR 2, MC F.
Sea Pike flies FF and ends at [0, 0], facing north.
";
    assert_eq!(ram(&mut fight, vec![10, 1]), expected);
    assert_eq!(fight.condition(ShipId(1)), "hull 11/40; speed 0, MC D, rating 4; grappled, towed by Sea Pike; 1 hole");
}

#[test]
fn a_reaction_that_would_be_a_crash_comes_with_a_warning() {
    let mut fight = bow_to_bow(Ram::Piercing);
    ram(&mut fight, vec![2]);
    let question = fight.question(fight.decision().unwrap(), Audience::Terminal);
    assert!(question.contains("Ox has no ram. A hit at relative SR 6 destroys Sea Pike and destroys Ox"), "{question}");
    assert!(question.contains("--ruling crash=formula"), "{question}");
}

#[test]
fn a_crash_at_no_speed_names_the_ruling_that_prevents_it() {
    let warning = crash_warning(&bow_to_bow(Ram::None), ShipId(0), ShipId(1), 0, Audience::Terminal).unwrap();
    assert!(warning.contains("costs Ox 35 of its 40 hull and costs Sea Pike 17 of its 35 hull"), "{warning}");
    assert!(warning.contains("--ruling zero-sr=no-ram") && !warning.contains("crash=formula"), "{warning}");
    assert_eq!(crash_warning(&bow_to_bow(Ram::Blunt), ShipId(0), ShipId(1), 5, Audience::Terminal), None);
}

#[test]
fn the_ram_on_offer_is_the_hardest_one_and_is_ready_to_type() {
    let options = bow_to_bow(Ram::Blunt).options();
    let offered = |line: &String| line.starts_with("ram Ox FFFF ") && line.contains("relative SR 6");
    assert!(options.iter().any(offered), "{options:#?}");
}

#[test]
fn the_preview_of_a_ram_works_out_what_a_hit_costs_each_ship() {
    let fight = bow_to_bow(Ram::Piercing);
    let attempt = fight.attempt(ShipId(0), ShipId(1), (Attack::Ram, Default::default()), Working::Shown).unwrap();
    let text = layout(&preview(&fight, [ShipId(0), ShipId(1)], &attempt).1);
    for working in ["Ox loses 24 = 4 (35 tons) × 6", "Ox is shaken and holed", "Sea Pike loses 6, a quarter of 24"] {
        assert!(text.contains(working), "{text}");
    }
}

#[test]
fn the_ram_on_offer_turns_away_from_an_obstacle_behind_its_target() {
    let mut fight = bow_to_bow(Ram::Blunt);
    fight.board.set_obstacles([Hex::new(0, -1)]);
    let options = fight.options();
    assert!(options.iter().any(|line| line.contains("ram Ox FFLF ") && line.contains("relative SR 6")), "{options:#?}");
}

#[test]
fn an_order_is_described_in_plain_words() {
    let fight = bow_to_bow(Ram::Piercing);
    for (typed, described) in [
        ("fly FFR", "fly 2 hexes with 1 turn to starboard"),
        ("shear Ox FF", "shear Ox, flying 2 hexes"),
        ("grapple Ox", "throw lines at Ox without moving"),
        ("fire Ox", "fire all that bears at Ox"),
        ("guns hold", "have the gunners hold fire until told"),
        ("deck captured Ox", "record that Ox is captured"),
    ] {
        let (ship, order, _) = fight.read_line(Sentence::split(&format!("Pike {typed}")).unwrap()).unwrap();
        assert_eq!(fight.describe(Fight::wrap(ship, order)), described);
    }
}

use super::*;
use crate::dice::{Dice, RollRequest, Roller};
use crate::files::{OrderSyntax, Sentence, ShipOrders};
use crate::hex::{Facing, Hex, Pose};
use crate::rules::starfinder::{Action, CrewAction, Design, Effect, Member, Move, Order, Property, Role, Ship, Weapon};
use crate::rules::{Board, MemberId, Piece, Referee, Rulings, ShipId, SideId, Step, Working};
use crate::show::layout;
use crate::show::offers::Offers;
use crate::words::Words;

struct Script(std::vec::IntoIter<i32>);

impl Roller for Script {
    fn roll(&mut self, ask: RollRequest) -> i32 {
        self.0.next().unwrap_or_else(|| panic!("no roll for {}", ask.name.word))
    }
}

/// Red Kite is two hexes behind Ox, which has moved.
fn stern_chase() -> Fight {
    let ship = |name: &str, moved| Ship { moved, ..Design::sample(name).unhurt() };
    let piece = |side, r| Piece::new(side, Pose { hex: Hex::new(0, r), facing: Facing::North });
    let board = Board::new(
        vec!["red".into(), "blue".into()],
        vec![piece(SideId(0), 2), piece(SideId(1), 0)],
        Some(vec![ShipId(0), ShipId(1)]),
        Rulings::default(),
    );
    Fight::new(board, vec![ship("Red Kite", false), ship("Ox", true)])
}

#[test]
fn a_ram_can_be_checked_line_by_line_and_its_rulings_come_last() {
    let (mut fight, mut referee) =
        (stern_chase(), Referee::new(Script(vec![9, 8, 3, 2, 70].into_iter()), Working::Shown));
    fight
        .obey(ShipId(0), &Move::Ram(ShipId(1), [Step::Forward; 3].into_iter().collect()).into(), &mut referee)
        .unwrap();
    let report = layout(&fight.lines(&referee.log, Audience::Terminal));
    let expected = "\
Red Kite rams Ox from astern
  Piloting   18 = 9 (d20) + 9 piloting, against DC 18 (15 + 3 for tier): success
  Gunnery    13 = 8 (d20) + 5 gunnery, against AC 13: hit
  Collision  18 = 3 (1d4) × 4 for half of speed 8 + 2 (1d4) × 3 for Medium size
  Ox         takes 18 collision
             18 damage: aft shields 5 → 0; 13 gets through; hull 50 → 37
             1 critical for total damage 0 → 13 against CT 10
             critical: 70 (d100), engines glitching
  Red Kite   takes half of the 18 collision damage
             9 damage: forward shields 5 → 0; 4 gets through; hull 50 → 46
  Boarding   Ox's hull is breached, so Red Kite may send boarders in this round's gunnery phase
Red Kite pushes Ox 1 hex, and stops in the hex that it left.
";
    assert!(report.starts_with(expected), "{report}");
    assert!(report.ends_with("Switch with `ruling collision-dice=pooled`\n"), "{report}");
    assert_eq!(
        fight.condition(ShipId(1)),
        "hull 37/50; shields forward 5, port 5, starboard 5, aft 0; engines glitching"
    );
}

#[test]
fn a_ram_is_offered_ready_to_type_only_once_the_target_has_moved() {
    let mut fight = stern_chase();
    assert!(fight.options().iter().any(|line| line.starts_with("ram Ox FFF ")), "{:#?}", fight.options());
    fight.ships[1].moved = false;
    assert_eq!(fight.options().last().unwrap(), "Not yet moved, so safe from a ram: Ox.");
}

/// The same chase, but Red Kite has someone in each role, a coilgun and an ECM module.
fn fully_crewed() -> Fight {
    let crew = Role::ALL.iter().map(|&role| Member::sample(role)).collect();
    let weapons = vec![
        Weapon { name: "coilgun".into(), ..Weapon::sample(None) },
        Weapon { damage: Dice::NONE, ..Weapon::sample(Some(Property::Hacking)) },
    ];
    let mut fight = stern_chase();
    fight.ships[0] = Design { crew, weapons, ..Design::sample("Red Kite") }.unhurt();
    fight
}

fn read(fight: &Fight, line: &str) -> Order {
    fight.read_line(Sentence::split(line).unwrap()).unwrap().1
}

#[test]
fn every_action_is_listed_in_forms_that_can_be_typed_and_described() {
    let (fight, ship) = (fully_crewed(), ShipId(0));
    for &action in Action::ALL {
        let mut orders = Vec::from_iter(fight.crew_actions(ship, action).into_iter().map(Order::from));
        orders.extend(fight.volleys(ship, action).into_iter().map(Order::from));
        let rams = fight.runs(ship).into_iter().map(|run| run.way()).filter(|way| way.action() == action);
        orders.extend(fight.ways_to(ship, action).into_iter().chain(rams).map(Order::from));
        assert!(!orders.is_empty(), "{action} is never listed");
        for order in orders {
            assert!(fight.is_well_formed(ship, &order), "{order:?}");
            assert_eq!(read(&fight, &fight.write_line(ship, &order)), order);
            let mut words = fight.describe(Fight::wrap(ship, order));
            if let Order::CrewAction(order, _) = order {
                words += &crew::fill(fight.narrator(Audience::Table), ship, order, action.row().narration);
            }
            assert!(!words.contains('?'), "{action} names an argument that it does not take: {words}");
        }
    }
}

#[test]
fn an_order_is_described_in_plain_words() {
    let fight = fully_crewed();
    for (typed, described) in [
        ("divert engines", "divert power to the engines"),
        ("divert shields aft 3 port 2", "divert power to the shields, restoring 2 port and 3 aft"),
        ("overpower engines science weapons", "overpower the engines, science equipment and weapons"),
        ("patch weapons_aft quickly", "patch the aft weapons quickly"),
        ("taunt helm", "taunt Ox for the helm phase"),
        ("balance aft forward 2", "balance the shields, moving 2 points from aft to forward"),
        ("scan with computer", "scan Ox, with the computer's help"),
        ("shoot coilgun at Ox", "fire the coilgun at Ox"),
        ("fire-at-will Ox", "fire at will, with the two best weapons at Ox"),
        ("fly", "stay where it is"),
        ("evade FFFLFFFF", "evade, flying 7 hexes with 1 turn to port"),
        ("glance Ox F", "aim a glancing blow at Ox, flying 1 hex"),
        ("slide port 2", "slide 2 hexes to port"),
        ("turn-in-place south", "turn in place to face south"),
    ] {
        assert_eq!(fight.describe(Fight::wrap(ShipId(0), read(&fight, &format!("Kite {typed}")))), described);
    }
}

#[test]
fn a_crew_action_names_its_arguments_in_json_and_must_have_exactly_those_of_its_row() {
    assert_eq!(serde_json::to_string(&Action::Scan.at(ShipId(1))).unwrap(), r#"{"action":"scan","target":1}"#);
    for json in [
        r#"{"action": "scan"}"#,
        r#"{"action": "scan", "target": 2}"#,
        r#"{"action": "scan", "target": 1, "system": "engines"}"#,
        r#"{"action": "demand", "helped": 9}"#,
        r#"{"action": "target-system", "target": 1, "target_system": "crew"}"#,
        r#"{"action": "fly"}"#,
    ] {
        let order: CrewAction = serde_json::from_str(json).unwrap();
        assert!(!fully_crewed().is_well_formed(ShipId(0), &order.into()), "{json}");
    }
}

#[test]
fn a_minor_action_is_listed_and_has_a_button_at_any_station_only_while_it_can_be_taken() {
    let offered = |fight: &Fight| {
        let button = |member| fight.offers(ShipId(0), Some(member)).iter().any(|offer| offer.name == "Quick rescan");
        let listed = fight.legal().contains(&Action::QuickRescan.at(ShipId(1)).into());
        (listed, MemberId::all(&fight.ships[0].design.crew).filter(|&member| button(member)).count())
    };
    let mut fight = fully_crewed();
    assert_eq!(offered(&fight), (false, 0));
    fight.ships[1].effects.add(Effect::Scanned(SideId(0), 1), None);
    assert_eq!(offered(&fight), (true, Role::ALL.len()));
}

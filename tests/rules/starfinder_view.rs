//! Starfinder: a side learns nothing of an enemy that it has not scanned.

use ramjam::Fight;

use crate::crewed::*;

/// Differs from the plain Foe in all that cannot be seen from outside.
const SECRETS: &str = "tier = 3, speed = 12, turn = 0, ac = 25, tl = 22, hp = 90, dt = 5, pcu = 300, bulkheads = 2,
    countermeasures = 1, spines = '3d4', shields = { forward = 9, port = 8, starboard = 7, aft = 6 },
    now = { hp = 50, systems.sensors = 'wrecked' }, weapons = [{ name = 'coilgun', arc = 'aft' }]";

/// All that blue can read after each order.
fn seen(of_foe: &str, orders: &[&str]) -> Vec<String> {
    let dir = crate::support::scenario("", pair("", of_foe));
    let mut fight = Fight::start(dir.path().join("fight.toml"), 1).unwrap();
    fight.view_as("blue").unwrap();
    let mut seen = Vec::new();
    for order in orders {
        seen.push(fight.order(order).unwrap());
        seen.extend([fight.report().to_string(), fight.report().json().to_string(), fight.markdown()]);
        seen.extend(fight.legal_orders());
        seen.push(fight.advise("Hero").unwrap().to_string());
    }
    seen
}

#[test]
fn an_unscanned_enemys_statistics_change_nothing_that_a_side_is_shown() {
    let orders = ["Hero divert engines engineering=6", "Foe fly F", "Hero fly F", "Hero shoot laser at Foe gunnery=2"];
    let (plain, secret) = (seen("", &orders), seen(SECRETS, &orders));
    plain.iter().zip(&secret).for_each(|(plain, secret)| assert_eq!(plain, secret));
    assert_eq!(plain.len(), secret.len());
}

#[test]
fn a_scan_shows_them() {
    let told = seen(SECRETS, &["Foe fly", "Hero scan computers=1"]);
    assert!(told.concat().contains("AC 25, TL 22, DT 5, hull 50/90"), "{told:?}");
}

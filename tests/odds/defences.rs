//! The odds against Starfinder's rarer defences, worked by hand.
//!
//! A ram hits with 0.5 × 0.55 = 0.275, and with a natural 20 with 0.5 × 0.05. The collision, 1d4 × 4 + 1d4 × 3, is
//! 7 to 28 and averages 17.5, of which the rammer takes 8.5.

use ramjam::Ram;

use crate::support::starfinder;
use crate::{PROW, assert_near, ram};

const HIT: f64 = 0.275;

fn head_on(attacker: &str, target: &str) -> Ram {
    let mut ram = ram(starfinder(attacker), starfinder(target));
    ram.side = Some("front".into());
    ram
}

#[test]
fn bulkheads_cancel_their_share_of_criticals() {
    // No hit passes the Critical Threshold of 40, so only a natural 20 is a critical.
    assert_near(head_on("", "bulkheads = 3").odds().unwrap().target().criticals()[1], 0.025 * 0.7);
}

#[test]
fn spines_hurt_the_rammer_only_after_a_hit() {
    let odds = head_on("", "spines = '3d4'").odds().unwrap();
    assert_near(odds.attacker().mean_hull_lost(), HIT * (8.5 + 0.55 * 7.5));
}

#[test]
fn a_deflector_counts_once_against_a_bare_hull_and_twice_against_a_prow() {
    let lost =
        |attacker| head_on(attacker, "deflector = true, shields.forward = 3").odds().unwrap().target().mean_hull_lost();
    assert_near(lost(""), HIT * (17.5 - 3.0));
    assert_near(lost(PROW), HIT * (17.5 + 5.0 - 6.0));
}

#[test]
fn a_force_prow_moves_the_forward_shields_into_the_hit() {
    let odds = head_on("shields.forward = 10, weapons = [{ name = 'heavy force ramming prow', arc = 'forward' }]", "")
        .odds()
        .unwrap();
    assert_near(odds.target().mean_hull_lost(), HIT * (17.5 + 7.5 + 10.0));
    assert_near(odds.attacker().mean_hull_lost(), HIT * 8.5);
}

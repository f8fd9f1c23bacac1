//! Odds and advice for Starfinder.

use super::odds::BranchHarm;
use super::walk::{Walk, unused, walk};
use super::{Advisor, AttemptKind, Impossible, Odds, RankedAttempt};
use crate::dice::TypedRoll;
use crate::rules::starfinder::{Attack, Attempt, Body, Event, Fight, Order, Run, Staffing, Verdict};
use crate::rules::{Game, Referee, ShipId, Status, Working};

/// The exact odds of an attempt. `bodies` are the rammer and its target. The dice are walked through once for each,
/// because each ship's damage depends on a different sum of them. Its `breach` takes no account of the rammer's fate.
pub fn odds(attempt: &Attempt, bodies: [Body; 2], given: &[TypedRoll]) -> Result<Odds, Impossible> {
    let mut odds = Odds::blank::<Verdict>();
    let (mut needed, mut breach) = (vec![false; given.len()], 0.0);
    for (watched, before) in bodies.iter().enumerate() {
        let (hull, shields) = (before.now.hull, before.now.shields.total());
        walk(
            given,
            &mut needed,
            Some(before.id),
            |referee| {
                let [mut rammer, mut target] = bodies;
                let outcome = attempt.resolve(&mut rammer, &mut target, referee);
                let Body { now, criticals, .. } = if watched == 0 { &rammer } else { &target };
                (
                    outcome,
                    BranchHarm {
                        hull: [hull, now.hull],
                        shields: [shields, now.shields.total()],
                        criticals: *criticals as usize,
                    },
                )
            },
            |(outcome, toll), chance| {
                odds.ships[watched].add(toll, chance);
                odds.results[outcome.verdict as usize].1 += if watched == 0 { chance } else { 0.0 };
                breach += if watched == 1 && outcome.breached { chance } else { 0.0 };
            },
        )?;
    }
    Ok(Odds { breach: Some(breach), unused: unused(given, &needed), ..odds })
}

/// The odds of an attempt, with what it opens up for boarders.
pub fn odds_with_boarding(
    fight: &Fight,
    attempt: &Attempt,
    [ship, target]: [ShipId; 2],
    given: &[TypedRoll],
) -> Result<Odds, Impossible> {
    let bodies = [ship, target].map(|it| fight.body(it));
    let (mut odds, mut needed) = (odds(attempt, bodies, given)?, vec![false; given.len()]);
    let mut breach = odds.breach.unwrap_or(0.0);
    // A rammer that is taken out sends nobody. Its fate and the breach rest on the same dice, so they are walked together.
    if breach > 0.0 && odds.attacker().out() > 0.0 {
        let may_board = |referee: &mut Referee<Walk, Event>| {
            let [mut rammer, mut target] = bodies;
            attempt.resolve(&mut rammer, &mut target, referee).breached && rammer.status() == Status::Active
        };
        breach = chance_of(given, &mut needed, may_board)?;
    }
    if let Some(force) = fight.first_force(ship, target) {
        let check = fight.boarding_check(&force, Working::Skipped);
        let success = chance_of(given, &mut needed, |referee| referee.check(&check, fight.board.rulings).success)?;
        odds.boarding = Some(breach * success);
        odds.unused.retain(|roll| unused(given, &needed).contains(roll));
    }
    Ok(Odds { breach: Some(breach), ..odds })
}

fn chance_of(
    given: &[TypedRoll],
    needed: &mut [bool],
    happens: impl Fn(&mut Referee<Walk, Event>) -> bool,
) -> Result<f64, Impossible> {
    let mut total = 0.0;
    walk(given, needed, None, happens, |happened, chance| total += if happened { chance } else { 0.0 })?;
    Ok(total)
}

pub fn openings(fight: &Fight, ship: ShipId, staffing: Staffing) -> Vec<RankedAttempt<Order>> {
    let opening = |run: &Run| {
        let attempt = fight.attempt(ship, run.target, run.approach, staffing, Working::Skipped).ok()?;
        Some(RankedAttempt {
            order: Order::Move(run.way(), staffing),
            target: run.target,
            kind: match run.approach.attack {
                Attack::Ram => AttemptKind::Ram,
                Attack::Glancing => AttemptKind::Glancing,
            },
            side: run.approach.side,
            speed: None,
            steps: run.path.len(),
            crosses: fight.enemies_crossed(ship, &run.path, run.target),
            odds: odds_with_boarding(fight, &attempt, [ship, run.target], &[]).ok()?,
        })
    };
    fight.runs(ship).iter().filter_map(opening).collect()
}

impl Advisor for Fight {
    fn openings(&self, ship: ShipId) -> Vec<RankedAttempt<Order>> {
        openings(self, ship, Staffing::default())
    }
}

//! A move on the map: its declared speed, the attempt on the way, and the reactions that can interrupt it.

use std::ops::RangeInclusive;

use super::collision::Aftermath;
use super::ram::{closing, react};
use super::{Attack, Event, Fight, Forbidden, Mc, Referee, Refusal, Tow, Verdict, rolls, rulings};
use crate::dice::Roller;
use crate::hex::Side;
use crate::rules::{Common, Game, Path, PathFault, ShipId, Status};

/// What a ship's helm can do on this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Allowance {
    pub mc: Mc,
    pub rating: i32,
    pub speed: i32,
    pub change: i32,
}

impl Allowance {
    /// The speeds that it may declare.
    pub fn speeds(self) -> RangeInclusive<i32> {
        (self.speed - self.change).max(-self.rating)..=(self.speed + self.change).min(self.rating)
    }

    /// The speed that a path declares.
    fn check(self, path: &Path) -> Result<i32, Forbidden> {
        match self.mc.handling().cost(path) {
            Err(PathFault::ForwardAndAstern) => Err(Forbidden::ForwardAndAstern),
            Err(PathFault::TurnTooSoon(step)) => Err(Forbidden::TurnTooSoon { step, mc: self.mc }),
            Ok(speed) if self.speeds().contains(&speed) => Ok(speed),
            Ok(speed) if speed.abs() > self.rating => Err(Forbidden::PastRating { speed, rating: self.rating }),
            Ok(speed) => Err(Forbidden::TooSharp { speed, from: self.speed, change: self.change }),
        }
    }
}

/// A move under way. The fight holds it while it waits for an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flight {
    pub path: Path,
    pub flown: usize,
    /// The attempt that is still to come.
    pub attempt: Option<(Attack, ShipId)>,
    /// The ship that it missed, which opens it to clause 18.
    pub missed: Option<ShipId>,
    /// The place in the initiative order of the next ship that may react in the hex just entered.
    pub next_to_react: usize,
    pub offer: Option<Offer>,
}

/// A reaction that a ship has been offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub ship: ShipId,
    pub attack: Attack,
    pub relative_sr: i32,
    pub side: Side,
}

impl Fight {
    /// What a ship's helm can do, or why it cannot move.
    pub fn allowance(&self, ship: ShipId) -> Result<Allowance, Forbidden> {
        let (design, now) = (&self.ships[ship].design, &self.ships[ship].now);
        let (mc, rating) = match self.tow(ship) {
            _ if !now.manned() => return Err(Forbidden::EmptyHelm(ship)),
            None => (design.mc(now), design.rating(now)),
            Some(Tow::By { ship: tug, rating, mc, .. }) if tug == ship => (mc, rating),
            Some(tow) => return Err(Forbidden::Held { ship, tow }),
        };
        Ok(Allowance { mc, rating, speed: now.speed.clamp(-rating, rating), change: mc.speed_change(design.helm.kind) })
    }

    /// Clause 2.
    pub fn check_target(&self, ship: ShipId, target: ShipId) -> Result<(), Refusal> {
        let any_ship = self.board.rulings.is_default(rulings::SHARED_START);
        match self.sharing(ship).find(|&with| any_ship || with == target) {
            _ if ship == target => Err(Forbidden::OwnHex.into()),
            _ if self.status(target) != Status::Active => Err(Refusal::Out(target)),
            Some(with) => Err(Forbidden::SharedStart { ship, with, target }.into()),
            None => Ok(()),
        }
    }

    /// The other ships in a ship's hex.
    pub(super) fn sharing(&self, ship: ShipId) -> impl Iterator<Item = ShipId> {
        let hex = self.board.pose(ship).hex;
        let there = move |&other: &ShipId| self.board.pose(other).hex == hex && self.status(other) == Status::Active;
        self.board.ids().filter(move |&other| other != ship).filter(there)
    }

    pub(super) fn take_off(
        &mut self,
        ship: ShipId,
        path: Path,
        attempt: Option<(Attack, ShipId)>,
        referee: &mut Referee<impl Roller>,
    ) -> Result<(), Refusal> {
        if let Some((attack, target)) = attempt {
            self.attempt(ship, target, (attack, Side::Rear), referee.working)?;
            self.check_target(ship, target)?;
        }
        let speed = match self.allowance(ship) {
            Err(_) if path.is_empty() => 0,
            allowance => allowance?.check(&path)?,
        };
        if let Some((_, target)) = attempt {
            let hex = self.board.pose(target).hex;
            if speed < 0 {
                return Err(Forbidden::NotForward.into());
            }
            if !path.poses(self.board.pose(ship)).any(|(step, pose)| !step.is_turn() && pose.hex == hex) {
                return Err(Forbidden::PathMissesTarget { target, hex }.into());
            }
            if self.sharing(ship).next().is_some() {
                self.board.rulings.mattered(rulings::SHARED_START, referee);
            }
        }
        self.ships[ship].now.speed = speed;
        let flight =
            Flight { path, flown: 0, attempt, missed: None, next_to_react: crate::rules::MOST_SHIPS, offer: None };
        self.fly_on(flight, referee);
        Ok(())
    }

    /// Flies until the path ends, a hit stops the ship, or another ship has a choice to make.
    fn fly_on(&mut self, mut flight: Flight, referee: &mut Referee<impl Roller>) {
        let ship = self.mover();
        loop {
            flight.offer = flight.offer.or_else(|| self.next_offer(&mut flight, referee));
            if flight.offer.is_some() {
                return self.flight = Some(flight);
            }
            let Some(&step) = flight.path.get(flight.flown) else { break };
            flight.flown += 1;
            let pose = step.from(self.board.pose(ship));
            self.board.pieces[ship].pose = pose;
            if let Some(towed) = self.partner(ship) {
                self.board.pieces[towed].pose.hex = pose.hex;
            }
            if step.is_turn() {
                continue;
            }
            if flight.missed.is_some() {
                flight.next_to_react = 0;
            }
            if let Some((attack, target)) =
                flight.attempt.take_if(|&mut (_, target)| self.board.pose(target).hex == pose.hex)
            {
                self.meet(&mut flight, attack, target, referee);
            }
        }
        referee.note(|| Common::Flew { ship, path: flight.path, to: self.board.pose(ship) }.into());
        if let Some(towed) = self.partner(ship).filter(|_| self.ships[ship].now.speed != 0) {
            referee.note(|| Event::Towed { ship: towed, by: ship });
        }
        self.end_turn(referee);
    }

    fn meet(&mut self, flight: &mut Flight, attack: Attack, target: ShipId, referee: &mut Referee<impl Roller>) {
        let ship = self.mover();
        let side = self.side_crossed(ship, target);
        let Ok(attempt) = self.attempt(ship, target, (attack, side), referee.working) else { return };
        let (mut attacker, mut struck) = (self.body(ship), self.body(target));
        let outcome = attempt.strike(&mut attacker, &mut struck, referee);
        (self.ships[ship].now, self.ships[target].now) = (attacker.now, struck.now);
        match outcome.verdict {
            Verdict::Hit => self.settle(flight, ship, target, outcome.aftermath),
            Verdict::Missed => {
                flight.missed = Some(target);
                flight.offer =
                    attempt.reply.map(|_| Offer { ship: target, attack, relative_sr: outcome.relative_sr, side });
            }
            Verdict::NoRam | Verdict::ReactionHit => {}
        }
    }

    fn side_crossed(&self, ship: ShipId, other: ShipId) -> Side {
        Side::crossed(self.board.pose(ship).facing, self.board.pose(other).facing)
    }

    /// Clause 18: the next enemy, in initiative order, whose front the mover has just flown into.
    fn next_offer(&self, flight: &mut Flight, referee: &mut Referee<impl Roller>) -> Option<Offer> {
        let (ship, missed) = (self.mover(), flight.missed?);
        while let Some(&other) = self.board.order.get(flight.next_to_react) {
            flight.next_to_react += 1;
            if other != missed
                && self.board.enemies(ship, other)
                && self.board.pose(other).hex == self.board.pose(ship).hex
                && self.side_crossed(ship, other) == Side::Front
                && self.can_react(other)
            {
                referee.note(|| Event::Exposed { ship, to: other });
                let speeds = [ship, other].map(|id| self.ships[id].now.speed);
                if let (relative_sr, true) = closing(Side::Front, speeds, self.board.rulings, referee) {
                    return Some(Offer { ship: other, attack: Attack::Ram, relative_sr, side: Side::Front });
                }
            }
        }
        None
    }

    /// Takes or declines the reaction on offer, and lets the move go on.
    pub(super) fn answer_offer(&mut self, reacts: bool, referee: &mut Referee<impl Roller>) {
        let Some(mut flight) = self.flight.take() else { return };
        if let Some(Offer { ship, attack, relative_sr, side }) = flight.offer.take() {
            let mover = self.mover();
            let reply = self.swing(rolls::REACTION, attack, ship, mover, referee.working);
            if reacts {
                let (mut reactor, mut struck) = (self.body(ship), self.body(mover));
                let hit = react(&reply, (relative_sr, side), (&mut reactor, &mut struck), self.board.rulings, referee);
                (self.ships[ship].now, self.ships[mover].now) = (reactor.now, struck.now);
                if let Some(aftermath) = hit {
                    self.settle(&mut flight, ship, mover, aftermath);
                }
            } else {
                referee.note(|| Event::Declined { ship, kind: reply.kind });
            }
        }
        self.fly_on(flight, referee);
    }

    /// Clause 20.
    fn settle(&mut self, flight: &mut Flight, striker: ShipId, struck: ShipId, aftermath: Aftermath) {
        flight.missed = None;
        if aftermath.stopped {
            flight.path = flight.path.cut(flight.flown);
            if let Some(third) = self.partner(struck) {
                self.ships[third].now.speed = 0;
            }
        }
        if aftermath.grappled {
            self.join(striker, struck);
        }
        if self.status(struck) == Status::Destroyed {
            self.part(struck);
        }
    }
}

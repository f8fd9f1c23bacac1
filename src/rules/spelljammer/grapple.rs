//! Grappled ships: who can tow, and breaking free.

use super::{Body, Event, Fight, Mc, Referee, rolls};
use crate::dice::Roller;
use crate::rules::{Bonus, ShipId};

/// One ship's end of a grapple.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grapple {
    pub with: ShipId,
    /// Whether this ship's ram made it, which gives advantage in a contest.
    pub rammed: bool,
}

/// Whether a grappled pair can move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tow {
    By { ship: ShipId, tons: i32, rating: i32, mc: Mc },
    Both { tons: i32 },
    Neither { tons: i32 },
}

impl Tow {
    pub fn ship(self) -> Option<ShipId> {
        match self {
            Self::By { ship, .. } => Some(ship),
            Self::Both { .. } | Self::Neither { .. } => None,
        }
    }
}

/// Clause 21.
pub fn towed_by(a: &Body, b: &Body) -> Tow {
    let tons = a.design.tons + b.design.tons;
    let able = |body: &Body| body.now.manned() && body.design.helm.kind.capacity() >= tons;
    let by =
        |body: &Body| Tow::By { ship: body.id, tons, rating: (body.design.rating(&body.now) / 2).max(1), mc: Mc::F };
    match (able(a), able(b)) {
        (true, true) => Tow::Both { tons },
        (true, false) => by(a),
        (false, true) => by(b),
        (false, false) => Tow::Neither { tons },
    }
}

impl Fight {
    pub fn partner(&self, ship: ShipId) -> Option<ShipId> {
        self.ships[ship].grapple.map(|grapple| grapple.with)
    }

    pub fn tow(&self, ship: ShipId) -> Option<Tow> {
        self.partner(ship).map(|other| towed_by(&self.body(ship), &self.body(other)))
    }

    pub fn join(&mut self, rammer: ShipId, struck: ShipId) {
        self.ships[rammer].grapple = Some(Grapple { with: struck, rammed: true });
        self.ships[struck].grapple = Some(Grapple { with: rammer, rammed: false });
    }

    pub(super) fn part(&mut self, ship: ShipId) {
        if let Some(grapple) = self.ships[ship].grapple.take() {
            self.ships[grapple.with].grapple = None;
        }
    }

    /// Clause 22.
    pub(super) fn break_free(
        &mut self,
        ship: ShipId,
        holder: ShipId,
        resisted: bool,
        referee: &mut Referee<impl Roller>,
    ) {
        let free = if resisted {
            let mut roll = |name, id: ShipId| {
                let bonus = Bonus::of(referee.working, self.ships[id].design.helm.proficiency, "proficiency");
                let advantage = self.ships[id].grapple.is_some_and(|grapple| grapple.rammed);
                referee.contest(name, id, bonus, 1 + usize::from(advantage))
            };
            roll(rolls::RELEASE, ship) > roll(rolls::HOLD, holder)
        } else {
            let check = self.helm_attack(rolls::RELEASE, ship, holder, referee.working);
            referee.check(&check, self.board.rulings).success
        };
        if free {
            self.part(ship);
        }
        referee.note(|| Event::Release { ship, holder, free });
    }
}

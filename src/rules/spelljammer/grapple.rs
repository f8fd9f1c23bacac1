//! Grappled ships: who can tow, and breaking free.

use serde::{Deserialize, Serialize};

use super::{Body, Event, Fight, Mc, Referee, rolls};
use crate::dice::Roller;
use crate::rules::{Bonus, Check, Game, ShipId, Stat, Status, Twice, Working};

/// One ship's end of a grapple.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grapple {
    pub with: ShipId,
    /// Whether this ship's ram made the grapple. If so, its helmsman has advantage when either ship resists the other's
    /// breaking free.
    pub rammed: bool,
}

/// Whether a grappled pair can move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Tow {
    /// Only this ship can move the pair's combined `tons`, so it tows the other at this rating and MC.
    By { ship: ShipId, tons: i32, rating: i32, mc: Mc },
    /// Both helms could move the pair, so they are deadlocked.
    Both { tons: i32 },
    /// Neither helm can move the pair.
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

/// Decides which of two grappled ships tows the other (clause 21). The pair moves only if exactly one helm is manned
/// and can carry their combined tonnage. That ship tows at MC F and half its rating, but at least 1.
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
    /// The ship that this one is grappled with.
    pub fn partner(&self, ship: ShipId) -> Option<ShipId> {
        self.ships[ship].grapple.map(|grapple| grapple.with)
    }

    pub fn tow(&self, ship: ShipId) -> Option<Tow> {
        self.partner(ship).map(|other| towed_by(&self.body(ship), &self.body(other)))
    }

    /// Grapples two ships together. `rammed` is true if the first ship's ram joins them, and false if grappling lines
    /// do.
    pub fn join(&mut self, ship: ShipId, other: ShipId, rammed: bool) {
        self.ships[ship].grapple = Some(Grapple { with: other, rammed });
        self.ships[other].grapple = Some(Grapple { with: ship, rammed: false });
    }

    /// Ends a ship's grapple. Boarders go back to their own ship, and so give up any helm that they held.
    pub(super) fn part(&mut self, ship: ShipId) {
        for ship in self.partner(ship).into_iter().flat_map(|other| [ship, other]) {
            self.ships[ship].grapple = None;
            self.ships[ship].now.free_helm();
        }
    }

    /// Ends a ship's grapple if the ship is out of the fight.
    pub(super) fn end_grapple_if_out(&mut self, ship: ShipId) {
        if self.status(ship) != Status::Active {
            self.part(ship);
        }
    }

    /// The roll to break free of a ship that does not resist.
    pub fn release(&self, ship: ShipId, holder: ShipId, working: Working) -> Check {
        self.helm_attack(rolls::RELEASE, ship, holder, working)
    }

    /// A helmsman's bonus when a release is resisted, and whether the roll has advantage.
    pub fn grip(&self, ship: ShipId, working: Working) -> (Bonus, bool) {
        let (modifiers, proficiency) = (&self.board.pieces[ship].modifiers, self.ships[ship].design.helm.proficiency);
        let bonus =
            modifiers.onto(Stat::Check, modifiers.onto(Stat::Piloting, Bonus::of(working, proficiency, "proficiency")));
        (bonus, self.ships[ship].grapple.is_some_and(|grapple| grapple.rammed))
    }

    /// Rolls a ship's try at breaking free (clause 22). If the holder resists, the two helmsmen roll against each other
    /// and the grapple holds on a tie. If not, it is an attack roll against the holder's AC.
    pub(super) fn break_free(
        &mut self,
        ship: ShipId,
        holder: ShipId,
        resisted: bool,
        referee: &mut Referee<impl Roller>,
    ) {
        let free = if resisted {
            let mut roll = |name, id: ShipId| {
                let (bonus, advantage) = self.grip(id, referee.working);
                for stat in [Stat::Check, Stat::Piloting] {
                    self.board.pieces[id].modifiers.spend(stat);
                }
                referee.contest(name, id, bonus, Twice::of(advantage, false))
            };
            roll(rolls::RELEASE, ship) > roll(rolls::HOLD, holder)
        } else {
            let check = self.release(ship, holder, referee.working);
            for stat in [Stat::Attack, Stat::Piloting] {
                self.board.pieces[ship].modifiers.spend(stat);
            }
            referee.check(&check, self.board.rulings).success
        };
        if free {
            self.part(ship);
        }
        referee.note(|| Event::Release { ship, holder, free });
    }
}

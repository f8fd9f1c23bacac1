//! A creature's jaws, which hold a ship, and its gullet, into which it swallows one.

use super::crew_action::Taken;
use super::damage::{Hit, HitKind};
use super::{Assignment, CrewAction, Effect, Event, Fight, Forbidden, Property, Quadrant, Referee, Size, rolls};
use crate::dice::{Dice, Roller};
use crate::rules::{Game, ShipId, Status, WeaponId};
use crate::words::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gullet {
    /// It holds one ship of this size, two of the next smaller, and so on.
    pub size: Size,
    /// What it deals to each ship inside, shared among the quadrants.
    pub damage: Dice,
    pub emp: bool,
    /// Whether it does so as each round begins. Otherwise that takes the action `crush`.
    pub digests: bool,
    /// The creature's defences from inside.
    pub ac: i32,
    pub tl: i32,
    pub dt: i32,
    /// The damage from inside that blows a hole in it.
    pub hole: i32,
    /// The DC to fly out through a hole. With none it is 5 more.
    pub escape: i32,
}

impl Fight {
    fn gullet(&self, ship: ShipId) -> Option<Gullet> {
        self.ships[ship].design.creature.as_ref()?.gullet
    }

    /// The creature that a ship is inside.
    #[inline]
    pub fn swallower(&self, ship: ShipId) -> Option<ShipId> {
        self.inside(ship).map(|(by, _)| by)
    }

    /// The same, with the damage that the ship has dealt there.
    #[inline]
    fn inside(&self, ship: ShipId) -> Option<(ShipId, i32)> {
        let inside = |effect| if let Effect::Swallowed { by, dealt } = effect { Some((by, dealt)) } else { None };
        self.ships[ship].effects.rare().find_map(inside).filter(|&(by, _)| self.status(by) == Status::Active)
    }

    /// The gullet that a ship is in, if `target` is the creature whose gullet that is.
    pub(super) fn interior(&self, ship: ShipId, target: ShipId) -> Option<Gullet> {
        self.gullet(target).filter(|_| self.swallower(ship) == Some(target))
    }

    fn swallowed_by(&self, ship: ShipId) -> Vec<ShipId> {
        self.board.ids().filter(|&other| self.swallower(other) == Some(ship) && self.status(other).on_map()).collect()
    }

    /// The DC of the jaws that hold a ship, if any do.
    pub(super) fn jaws_on(&self, ship: ShipId) -> Option<i32> {
        let mut holds = self.holds(ship);
        holds.find_map(|hold| self.ships[hold.by].design.weapons[hold.weapon].properties.value(Property::Jaws))
    }

    /// Whether a creature has a ship in its jaws, and has not swallowed it.
    #[inline]
    pub(super) fn is_biting(&self, ship: ShipId) -> bool {
        self.ships[ship].design.creature.is_some()
            && self.held_by(ship).any(|(held, _)| self.jaws_on(held).is_some() && self.swallower(held).is_none())
    }

    /// What being locked together takes off both ships' AC, TL and rolls for the order of moving.
    #[inline]
    pub(super) fn jaws_penalty(&self, ship: ShipId) -> i32 {
        if self.is_biting(ship) || self.jaws_on(ship).is_some() && self.swallower(ship).is_none() { -2 } else { 0 }
    }

    /// The DC to get out of a creature's jaws or gullet.
    pub(super) fn escape_dc(&self, ship: ShipId) -> Option<(ShipId, i32)> {
        match self.inside(ship) {
            Some((by, dealt)) => self.gullet(by).map(|it| (by, it.escape + if dealt >= it.hole { 0 } else { 5 })),
            None => self.tractor(ship).zip(self.jaws_on(ship)),
        }
    }

    /// What a creature's weapon does after a hit. It has `harmed` the target if any of its damage got through.
    pub(super) fn bite(
        &mut self,
        ship: ShipId,
        weapon: WeaponId,
        target: ShipId,
        harmed: bool,
        referee: &mut Referee<impl Roller>,
    ) {
        let (design, size) = (&self.ships[ship].design, self.ships[target].design.size);
        let (jaws, swallows) =
            (design.weapons[weapon].has(Property::Jaws), design.weapons[weapon].has(Property::Swallow));
        let is_held = self.holds(target).any(|hold| hold.by == ship && hold.weapon == weapon);
        let hold = Effect::Held { by: ship, weapon, tether: None };
        if swallows && size < design.size && if jaws { is_held } else { harmed } && self.has_room(ship, size) {
            if !is_held {
                self.ships[target].effects.add(hold, None);
            }
            self.gain(target, Effect::Swallowed { by: ship, dealt: 0 }, None, referee);
        } else if jaws && !is_held && size <= design.size && !self.is_biting(ship) {
            self.gain(target, hold, None, referee);
        }
    }

    fn has_room(&self, ship: ShipId, size: Size) -> bool {
        let bulk = |size: Size| 1 << size.value();
        let taken: i32 = self.swallowed_by(ship).iter().map(|&it| bulk(self.ships[it].design.size)).sum();
        self.gullet(ship).is_some_and(|gullet| taken + bulk(size) <= bulk(gullet.size))
    }

    /// A hit from inside goes towards a hole, and half of it comes back on the ship that fired.
    pub(super) fn blow_back(
        &mut self,
        ship: ShipId,
        arc: Quadrant,
        [damage, harm]: [i32; 2],
        referee: &mut Referee<impl Roller>,
    ) {
        self.ships[ship].effects.edit(|all| {
            for timed in all {
                if let Effect::Swallowed { dealt, .. } = &mut timed.effect {
                    *dealt = dealt.saturating_add(harm).min(100_000);
                }
            }
        });
        referee.note(|| Event::Blowback { ship, damage });
        self.strike(ship, Hit::new(damage / 2, arc, rolls::ATTACKER_CRITICAL), referee);
    }

    pub(super) fn check_crush(&self, by: Assignment, _: CrewAction) -> Result<(), Forbidden> {
        by.needs(self.gullet(by.ship).is_some_and(|it| !it.digests) && !self.swallowed_by(by.ship).is_empty())
    }

    pub(super) fn crush(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
        if taken.success {
            self.grind(taken.ship, referee);
        }
    }

    pub(super) fn digest(&mut self, ship: ShipId, referee: &mut Referee<impl Roller>) {
        if self.gullet(ship).is_some_and(|gullet| gullet.digests) {
            self.grind(ship, referee);
        }
    }

    /// The damage is shared out clockwise from the bow.
    fn grind(&mut self, ship: ShipId, referee: &mut Referee<impl Roller>) {
        use Quadrant::*;
        let Some(gullet) = self.gullet(ship) else { return };
        for target in self.swallowed_by(ship) {
            let damage = self.roll_lasting_damage(ship, target, Property::Swallow, gullet.damage, referee);
            for (quadrant, before) in [Forward, Starboard, Aft, Port].into_iter().zip(0..) {
                if self.status(target).on_map() {
                    self.strike(target, Hit::new((damage + 3 - before) / 4, quadrant, rolls::TARGET_CRITICAL), referee);
                }
            }
            let is_exposed = Quadrant::ALL.iter().any(|&it| self.ships[target].now.shields[it] == 0);
            if gullet.emp && is_exposed && self.status(target).on_map() {
                self.scramble(ship, target, 1, referee);
            }
        }
    }

    /// The map has one ship to a hex, so one that is inside a creature is shown beside it.
    pub(super) fn carry_swallowed(&mut self, ship: ShipId) {
        for inside in self.gullet(ship).map(|_| self.swallowed_by(ship)).unwrap_or_default() {
            self.board.pieces[inside].pose.hex = self.free_hex_beside(inside, self.board.pose(ship));
        }
    }
}

impl Gullet {
    /// The same hit, as it is when it comes from inside.
    pub(super) fn struck(self, hit: Hit) -> Hit {
        Hit { kind: HitKind::Inside, dt: Some(self.dt), ..hit }
    }
}

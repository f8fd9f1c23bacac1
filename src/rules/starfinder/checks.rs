//! The bonuses and DCs of a ship's checks, with everything that modifies them.

use super::ram::{Idle, Prow};
use super::shot::Shot;
use super::{
    Approach, Attack, Attempt, Fight, Forbidden, FreeAttack, Property, Quadrant, Skill, System, Weapon, Wear, rolls,
    rulings,
};
use crate::dice::RollName;
use crate::rules::{Bonus, Check, Naturals, ShipId, Stat, Status, Working};
use crate::words::Words;

impl Fight {
    /// Works out an attempt, or says what forbids it wherever the ships may be.
    pub fn attempt(
        &self,
        ship: ShipId,
        target: ShipId,
        approach: Approach,
        working: Working,
    ) -> Result<Attempt, Forbidden> {
        let engines = self.wear(ship, System::Engines);
        match approach.attack {
            Attack::Ram if !engines.allows_push() => {
                Err(Forbidden::NoPush { ship, system: System::Engines, wear: engines })
            }
            Attack::Glancing if !self.ships[ship].design.has_prow() => Err(Forbidden::NoProw(ship)),
            _ => self.aim(ship, target, approach, working),
        }
    }

    /// Works out an attempt that has already been allowed.
    pub(super) fn aim(
        &self,
        ship: ShipId,
        target: ShipId,
        approach: Approach,
        working: Working,
    ) -> Result<Attempt, Forbidden> {
        let (design, boosts) = (&self.ships[ship].design, &self.board.pieces[ship].boosts);
        let (engines, ramming) = (self.wear(ship, System::Engines), approach.attack == Attack::Ram);
        let pilot = design.pilot().ok_or(Forbidden::NoPilot(ship))?;
        let skill = |total: Option<i32>, skill| {
            let total = total.ok_or(Forbidden::Unskilled { ship, skill })?;
            Ok(self.strained(ship, Bonus::of(working, total, skill).with(engines.penalty(), "damaged engines")))
        };
        let piloting = ramming.then(|| skill(pilot.skills[Skill::Piloting], "piloting")).transpose()?.map(|bonus| {
            let dc = Bonus::of(working, 15, "DC").with(design.tier.and_a_half(), "for tier");
            Check::new(rolls::PILOTING, ship, boosts.onto(Stat::Piloting, bonus), dc)
        });
        Ok(Attempt {
            approach,
            piloting,
            gunnery: self.gunnery(
                rolls::GUNNERY,
                ship,
                skill(pilot.skills[Skill::Gunnery], "gunnery")?,
                target,
                working,
            ),
            speed: self.speed(ship),
            prow: self.prow(ship, target),
            extra: boosts.onto(Stat::Damage, Bonus::none(working)),
            free_attack: self.free_shot(target, ship, working),
            rulings: self.board.rulings,
        })
    }

    /// Clause 18: the best prow that can hurt this target, else any.
    fn prow(&self, ship: ShipId, target: ShipId) -> Option<Prow> {
        let (design, size) = (&self.ships[ship].design, self.ships[target].design.size);
        let fitting = design.best_weapon(|weapon| weapon.has(Property::Ramming) && weapon.can_target(size));
        let weapon = fitting.or_else(|| design.best_weapon(|weapon| weapon.has(Property::Ramming)))?;
        let wrecked = self.wear(ship, System::WeaponsForward) == Wear::Wrecked;
        let idle = if wrecked { Some(Idle::Wrecked) } else { fitting.is_none().then_some(Idle::TooLarge) };
        Some(Prow { weapon, idle })
    }

    /// What `ship` would fire at an enemy that crosses its hex.
    pub(super) fn free_shot(&self, ship: ShipId, mover: ShipId, working: Working) -> Option<Shot> {
        let (design, size) = (&self.ships[ship].design, self.ships[mover].design.size);
        let gunner = design.best_gunner().filter(|_| self.body(ship).status() == Status::Active)?;
        let usable = |weapon: &Weapon| {
            weapon.is_direct_fire() && weapon.can_target(size) && self.array_wear(ship, weapon) != Wear::Wrecked
        };
        let weapon = match self.ships[ship].free_attack {
            FreeAttack::Hold => return None,
            FreeAttack::With(weapon) if usable(&design.weapons[weapon]) => weapon,
            _ => design.best_weapon(usable)?,
        };
        let penalty = self.array_wear(ship, &design.weapons[weapon]).penalty();
        let bonus = self.strained(ship, Bonus::of(working, gunner, "gunnery").with(penalty, "damaged weapons"));
        let check = self.gunnery(rolls::FREE_ATTACK, ship, bonus, mover, working);
        Some(Shot { weapon, damage: design.weapons[weapon].damage, check })
    }

    /// The state of the best arc that a weapon can fire through.
    fn array_wear(&self, ship: ShipId, weapon: &Weapon) -> Wear {
        let arcs = Quadrant::ALL.iter().filter(|&&arc| weapon.mount.covers(arc));
        arcs.map(|&arc| self.wear(ship, System::weapons(arc))).min().unwrap_or_default()
    }

    fn gunnery(&self, name: &'static RollName, ship: ShipId, bonus: Bonus, target: ShipId, working: Working) -> Check {
        let automatic = !self.board.rulings.is_default(rulings::NATURAL_ROLLS);
        let bonus = self.board.pieces[ship].boosts.onto(Stat::Attack, bonus);
        Check {
            naturals: Some(Naturals { automatic, ruling: rulings::NATURAL_ROLLS }),
            critical_on: Some(20),
            ..Check::new(name, ship, bonus, self.armour_class(target, working))
        }
    }

    fn armour_class(&self, ship: ShipId, working: Working) -> Bonus {
        let design = &self.ships[ship].design;
        // Only ranks that the ship file states are taken off, since a printed AC does not say what is in it.
        let ranks = design
            .pilot()
            .and_then(|pilot| pilot.ranks[Skill::Piloting])
            .filter(|_| self.body(ship).status() != Status::Active);
        let ac = Bonus::of(working, design.ac, "AC").with(-ranks.unwrap_or(0), "with no pilot");
        self.board.pieces[ship].boosts.onto(Stat::Ac, ac)
    }

    fn strained(&self, ship: ShipId, bonus: Bonus) -> Bonus {
        bonus.with(self.wear(ship, System::PowerCore).core_penalty(), "damaged power core")
    }

    pub(super) fn wear(&self, ship: ShipId, system: System) -> Wear {
        self.ships[ship].now.systems[system]
    }
}

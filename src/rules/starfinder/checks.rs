//! The checks of a ram and of a free attack, and the AC or TL that any attack is made against.

use super::damage::HitKind;
use super::ram::{IdleProw, Prow};
use super::shot::Shot;
use super::{
    Action, Approach, Assignment, Attack, Attempt, Critical, Effect, Fight, Forbidden, FreeAttack, MemberId, Mount,
    Power, Property, Quadrant, Role, Skill, Staffing, Subject, System, SystemState, Weapon, rolls, rulings,
};
use crate::dice::{Dice, RollName};
use crate::rules::{Bonus, Check, Difficulty, Game, Naturals, ShipId, Stat, Status, Twice, WeaponId, Working};
use crate::words::Words;

impl Fight {
    /// Works out a ram or a glancing blow, or says what would forbid it wherever the two ships were.
    pub fn attempt(
        &self,
        ship: ShipId,
        target: ShipId,
        approach: Approach,
        staffing: Staffing,
        working: Working,
    ) -> Result<Attempt, Forbidden> {
        Ok(self.aim(self.assign_attempt(ship, approach.attack, staffing)?, target, approach, working))
    }

    /// Picks who makes a ram or a glancing blow.
    pub(super) fn assign_attempt(
        &self,
        ship: ShipId,
        attack: Attack,
        staffing: Staffing,
    ) -> Result<Assignment, Forbidden> {
        let design = &self.ships[ship].design;
        let assignment = match attack {
            Attack::Ram => self.assign_helm(ship, Action::Ram, staffing)?,
            Attack::Glancing if !design.has_prow() => return Err(Forbidden::NoProw(ship)),
            Attack::Glancing => {
                self.assign_helm(ship, Action::Fly, staffing)?;
                design.pilot_seat().map(|member| Assignment {
                    ship,
                    member,
                    action: Action::Fly,
                    computer: staffing.computer,
                })
            }
        };
        match assignment.ok_or(Forbidden::NobodyIs { ship, role: Role::Pilot })? {
            Assignment { member, .. } if design.crew[member].skills[Skill::Gunnery].is_none() => {
                Err(Forbidden::Unskilled { ship, member, skill: Skill::Gunnery })
            }
            assignment => Ok(assignment),
        }
    }

    /// Works out an attempt that has already been allowed. The crew's help goes to its first check.
    pub(super) fn aim(&self, assignment: Assignment, target: ShipId, approach: Approach, working: Working) -> Attempt {
        let (ship, ramming) = (assignment.ship, approach.attack == Attack::Ram);
        let bonus = self.skill(ship, assignment.member, Skill::Gunnery, working);
        let bonus = self.with_penalties(ship, assignment.action, assignment.action.row().system, bonus);
        let bonus = self.with_speech(ship, bonus);
        let bonus = if ramming {
            self.with_computer_bonus(assignment, 2, bonus)
        } else {
            self.with_computer_bonus(assignment, 1, self.with_help(assignment, bonus))
        };
        let against = self.defence(target, Quadrant::behind(approach.side), false, working);
        let gunnery = self.targeted(self.gunnery(rolls::GUNNERY, ship, bonus, target, against));
        Attempt {
            approach,
            assignment,
            piloting: self.piloting_check(assignment, None, working),
            gunnery: self.against_phasing(target, self.by_action(assignment, gunnery)),
            speed: self.speed(ship),
            prow: self.prow(ship, target),
            aimed: self.targeted_system(ship, target),
            extra: self.board.pieces[ship].modifiers.onto(Stat::Damage, Bonus::none(working)),
            free_attack: self.free_shot(target, ship, working),
            holds_fire: self.ships[target].free_attack == FreeAttack::Hold,
            spines: self.spine_shot(target, ship, working),
            rulings: self.board.rulings,
        }
    }

    /// Picks the best prow that can hurt this target. If none can, it gives the best that the ship has, with the reason
    /// why it adds nothing (clause 18).
    fn prow(&self, ship: ShipId, target: ShipId) -> Option<Prow> {
        let (design, size) = (&self.ships[ship].design, self.ships[target].design.size);
        let drained =
            |arm: &Weapon| arm.has(Property::ForceField) && self.ships[ship].now.shields[Quadrant::Forward] == 0;
        let fitting = design.best_weapon(|_, arm| arm.has(Property::Ramming) && arm.can_target(size) && !drained(arm));
        let weapon = fitting.or_else(|| design.best_weapon(|_, arm| arm.has(Property::Ramming)))?;
        let idle = match fitting {
            _ if self.system_state(ship, System::WeaponsForward) == SystemState::Wrecked => Some(IdleProw::Wrecked),
            Some(_) => None,
            None if drained(&design.weapons[weapon]) => Some(IdleProw::Drained),
            None => Some(IdleProw::TooLarge),
        };
        Some(Prow { weapon, dice: self.damage_dice(ship, weapon), idle })
    }

    pub fn damage_dice(&self, ship: ShipId, weapon: WeaponId) -> Dice {
        let dice = self.ships[ship].design.weapons[weapon].damage;
        match self.has(ship, Effect::Diverted(Power::Weapons)) {
            true if self.has(ship, Action::Divert.critical(Subject::Power(Power::Weapons))) => {
                dice.counting_ones_as(dice.sides)
            }
            true => dice.counting_ones_as(2),
            false => dice,
        }
    }

    /// What `ship` would fire at an enemy that crosses its hex. No crew action helps it.
    pub(super) fn free_shot(&self, ship: ShipId, mover: ShipId, working: Working) -> Option<Shot> {
        let (design, size) = (&self.ships[ship].design, self.ships[mover].design.size);
        let can_touch = !self.is_ghostly(ship) && !self.is_ghostly(mover) && self.swallower(ship).is_none();
        let gunner = self.best_gunner(ship).filter(|_| self.status(ship) == Status::Active && can_touch)?;
        let usable = |weapon, arm: &Weapon| {
            let sound = self.system_state(ship, self.array(ship, arm)) != SystemState::Wrecked;
            arm.is_direct_fire() && arm.can_target(size) && sound && self.cannot_fire(ship, weapon).is_none()
        };
        let weapon = match self.ships[ship].free_attack {
            FreeAttack::Hold => return None,
            FreeAttack::With(weapon) if usable(weapon, &design.weapons[weapon]) => weapon,
            _ => design.best_weapon(usable)?,
        };
        let arm = &design.weapons[weapon];
        let bonus = self.with_penalties(
            ship,
            Action::Shoot,
            Some(self.array(ship, arm)),
            Bonus::of(working, gunner, "gunnery"),
        );
        let against = self.defence(mover, Quadrant::Aft, false, working);
        let check = self.against_phasing(mover, self.gunnery(rolls::FREE_ATTACK, ship, bonus, mover, against));
        Some(Shot { weapon: Some(weapon), damage: arm.damage, kind: arm.properties.hit, check })
    }

    /// The attack that a ship's spines make on one that rams it. Whoever aboard has the best gunnery rolls it.
    pub(super) fn spine_shot(&self, ship: ShipId, rammer: ShipId, working: Working) -> Option<Shot> {
        let design = &self.ships[ship].design;
        let damage = design.spines.filter(|_| self.has_hands(ship))?;
        let aboard = MemberId::all(&design.crew).filter(|&member| self.is_at_post(ship, member));
        let gunnery = aboard.filter_map(|member| design.crew[member].skills[Skill::Gunnery]).max().unwrap_or(0);
        let against = self.defence(rammer, Quadrant::Forward, false, working);
        let bonus = self.with_penalties(ship, Action::Shoot, None, Bonus::of(working, gunnery, "gunnery"));
        let check = self.attack(rolls::SPINES, ship, bonus, rammer, against);
        Some(Shot { weapon: None, damage, kind: HitKind::Plain, check })
    }

    /// Of the weapons arrays that a weapon can fire through, the one that is least damaged.
    pub(super) fn array(&self, ship: ShipId, weapon: &Weapon) -> System {
        let arrays = Quadrant::ALL.iter().filter(|&&arc| weapon.mount.covers(arc)).map(|&arc| System::weapons(arc));
        let best = arrays.min_by_key(|&array| self.system_state(ship, array)).unwrap_or_default();
        self.array_for(ship, weapon, best)
    }

    /// The weapons array whose damage a weapon suffers when it fires through `array`. That is the same one, except for
    /// a turret under the ruling by which it suffers the worst.
    pub(super) fn array_for(&self, ship: ShipId, weapon: &Weapon, array: System) -> System {
        if weapon.mount != Mount::Turret || self.board.rulings.is_default(rulings::TURRET_DAMAGE) {
            return array;
        }
        let arrays = Quadrant::ALL.iter().map(|&arc| System::weapons(arc));
        arrays.max_by_key(|&array| self.system_state(ship, array)).unwrap_or(array)
    }

    /// An attack roll to which the GM's modifiers apply.
    pub(super) fn gunnery(
        &self,
        name: &'static RollName,
        ship: ShipId,
        bonus: Bonus,
        target: ShipId,
        against: Bonus,
    ) -> Check {
        self.attack(name, ship, self.board.pieces[ship].modifiers.onto(Stat::Attack, bonus), target, against)
    }

    pub(super) fn attack(
        &self,
        name: &'static RollName,
        ship: ShipId,
        bonus: Bonus,
        target: ShipId,
        against: Bonus,
    ) -> Check {
        let against = against.with(self.erratic(target, ship), "erratic maneuvering");
        let check = self.gunnery_check(name, ship, bonus, against);
        Check { difficulty: Difficulty::Ac, critical_on: Some(20), foe: Some(target), ..check }
    }

    /// What holds for every gunnery check, whatever it is made with and against.
    pub(super) fn gunnery_check(&self, name: &'static RollName, ship: ShipId, bonus: Bonus, against: Bonus) -> Check {
        let automatic = !self.board.rulings.is_default(rulings::NATURAL_ROLLS);
        let bonus = bonus.with(self.amount_if(ship, Effect::Disrupted, -2), "disrupted targeting");
        Check {
            naturals: Some(Naturals { automatic, ruling: rulings::NATURAL_ROLLS }),
            twice: Twice::of(false, self.has(ship, Effect::Jammed)),
            ..Check::new(name, ship, self.board.pieces[ship].modifiers.onto_roll(name, bonus), against)
        }
    }

    /// A gunnery check that is part of an action, and so may be rolled twice for the better as well as for the worse.
    pub(super) fn by_action(&self, assignment: Assignment, check: Check) -> Check {
        Check { twice: Twice::of(self.keeps_better(assignment), check.twice.is_some()), ..check }
    }

    /// An attack is critical on a 19 too if it is on a targeted system, or follows a natural 20 on locking on.
    pub(super) fn targeted(&self, check: Check) -> Check {
        let aimed = check.foe.and_then(|target| self.targeted_system(check.ship, target));
        let wider = aimed.is_some() || self.has(check.ship, Action::LockOn.critical(Subject::Whole));
        if wider { Check { critical_on: Some(19), ..check } } else { check }
    }

    pub(super) fn targeted_system(&self, ship: ShipId, target: ShipId) -> Option<Critical> {
        self.network(ship).find_map(|it| self.own_targeting(it, target))
    }

    pub(super) fn own_targeting(&self, ship: ShipId, target: ShipId) -> Option<Critical> {
        let aimed =
            |effect| if let Effect::Targeted(on, system) = effect { (on == target).then_some(system) } else { None };
        self.ships[ship].effects.iter().find_map(aimed)
    }

    /// A quadrant's AC, or against a tracking weapon its TL.
    pub fn defence(&self, ship: ShipId, quadrant: Quadrant, tracking: bool, working: Working) -> Bonus {
        let (it, design) = (&self.ships[ship], &self.ships[ship].design);
        let printed = if tracking { Bonus::of(working, design.tl, "TL") } else { Bonus::of(working, design.ac, "AC") };
        // Only ranks that the ship file states are taken off, since a printed AC does not say what is in it.
        let ranks = design.pilot().and_then(|pilot| pilot.ranks[Skill::Piloting]).filter(|_| !self.is_crewed(ship));
        let lapsed = if it.now.shields[quadrant] == 0 { design.deflection(quadrant)[usize::from(tracking)] } else { 0 };
        let defence = printed
            .with(-ranks.unwrap_or(0), "with no pilot")
            .with(-lapsed, "deflector down")
            .with(self.jaws_penalty(ship), "locked in jaws")
            .with(self.haze(ship, tracking), "mystic haze");
        let defence = it.effects.iter().fold(defence, |defence, effect| {
            if let Effect::DefenceChange(action, change) = effect {
                defence.with(change, action.word())
            } else {
                defence
            }
        });
        self.board.pieces[ship].modifiers.onto(Stat::Ac, defence)
    }
}

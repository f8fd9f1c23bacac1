//! The Ramming Speed stunt and the glancing blow, apart from the map.

use serde::{Deserialize, Serialize};

use super::damage::{Hit, HitKind};
use super::pilot::is_critical_stunt;
use super::shot::{Shot, free_attack, spines};
use super::{Assignment, Body, CollisionDice, Critical, Event, Quadrant, Referee, Tier, rolls, rulings};
use crate::dice::{DamagePart, Dice, RollRequest, Roller};
use crate::hex::Side;
use crate::rules::{Bonus, Check, CheckOutcome, Rammed, Rulings, Status, WeaponId};
use crate::words::words;

words! {
    Attack, "attack" {
        Ram = "ram",
        Glancing = "glancing" | "glance" | "glancing-blow",
    }
}

words! {
    Verdict, "result" {
        PilotingFailed = "piloting_failed",
        Missed = "missed",
        Hit = "hit",
    }
}

words! {
    Movement, "movement" {
        Pushed = "pushed",
        Blocked = "blocked",
        Bounced = "bounced",
        Passed = "passed",
        None = "none",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outcome {
    pub verdict: Verdict,
    pub movement: Movement,
    /// Whether it damaged the hull of a target that is still there to be boarded.
    #[serde(default)]
    pub breached: bool,
}

/// How the Piloting check went. A glancing blow needs none, and counts as a success.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Piloted {
    Failure,
    Success,
    Critical,
}

/// All that an attempt needs to know from the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Approach {
    pub attack: Attack,
    pub side: Side,
    /// Whether the hex behind the target is occupied.
    pub blocked: bool,
    /// Hexes flown, up to and including the target's.
    pub hexes: i32,
}

/// The ramming weapon that is brought to bear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prow {
    pub weapon: WeaponId,
    pub dice: Dice,
    /// Why it adds no damage, if it does not.
    pub idle: Option<IdleProw>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum IdleProw {
    Wrecked,
    TooLarge,
    /// A force prow with no forward shields.
    Drained,
}

/// An attempt with every bonus worked out, so that only the dice are left.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub approach: Approach,
    pub assignment: Assignment,
    /// A glancing blow has none.
    pub piloting: Option<Check>,
    pub gunnery: Check,
    pub speed: i32,
    pub prow: Option<Prow>,
    /// The system that a science officer has targeted.
    pub aimed: Option<Critical>,
    /// The GM's additions to the target's damage.
    pub extra: Bonus,
    /// What the target fires if the Piloting check fails.
    pub free_attack: Option<Shot>,
    /// Whether the target has been told to make no free attacks.
    pub holds_fire: bool,
    pub spines: Option<Shot>,
    pub rulings: Rulings,
}

impl Attempt {
    /// The whole attempt, where no other ship is in the way.
    pub fn resolve(&self, rammer: &mut Body, target: &mut Body, referee: &mut Referee<impl Roller>) -> Outcome {
        let piloted = self.declare(rammer, target, referee);
        self.meet(piloted, rammer, target, referee)
    }

    /// Announces the attempt and makes its Piloting check, before the ship moves (clause 4).
    pub(super) fn declare(&self, rammer: &Body, target: &Body, referee: &mut Referee<impl Roller>) -> Piloted {
        referee.note(|| Event::Attempt {
            ship: rammer.id,
            target: target.id,
            attack: self.approach.attack,
            side: self.approach.side,
        });
        referee.ram = Some(Rammed { ship: rammer.id, hull: None });
        match self.piloting.as_ref().map(|check| referee.check(check, self.rulings)) {
            Some(result) if !result.success => Piloted::Failure,
            Some(result) if is_critical_stunt(result, self.rulings, referee) => Piloted::Critical,
            _ => Piloted::Success,
        }
    }

    /// The attempt after a natural 20 on the stunt: +2 to hit, and the rammer's tier in damage.
    pub fn critical(&self, tier: Tier) -> Self {
        let gunnery =
            Check { bonus: self.gunnery.bonus.clone().with(2, "natural 20 on the stunt"), ..self.gunnery.clone() };
        Self { gunnery, extra: self.extra.clone().with(tier.whole(), "tier, for the natural 20"), ..self.clone() }
    }

    /// Resolves the attempt as the rammer reaches its target (clauses 5 to 7).
    pub(super) fn meet(
        &self,
        piloted: Piloted,
        rammer: &mut Body,
        target: &mut Body,
        referee: &mut Referee<impl Roller>,
    ) -> Outcome {
        if piloted == Piloted::Critical {
            return self.critical(rammer.design.tier).meet(Piloted::Success, rammer, target, referee);
        }
        let outcome = if piloted == Piloted::Success {
            let roll = referee.check(&self.gunnery, self.rulings);
            let force = self.working_prow().map_or(0, |prow| rammer.drain(prow.weapon, Quadrant::Forward, referee));
            if roll.success {
                let before = rammer.now.hull.max(0) + target.now.hull.max(0);
                let unhurt = target.now;
                let movement = self.collide(roll, force, rammer, target, referee);
                let breached = target.now.is_breached_since(&unhurt) && target.status() != Status::Destroyed;
                let lost = before - rammer.now.hull.max(0) - target.now.hull.max(0);
                referee.ram = Some(Rammed { ship: rammer.id, hull: Some(lost) });
                if let Some(shot) = self.spines.as_ref().filter(|_| rammer.status() != Status::Destroyed) {
                    spines(target.id, shot, rammer, Quadrant::Forward, self.rulings, referee);
                }
                if breached && rammer.status() == Status::Active {
                    referee.note(|| Event::Breached { ship: rammer.id, target: target.id });
                }
                Outcome { verdict: Verdict::Hit, movement, breached }
            } else {
                Outcome { verdict: Verdict::Missed, movement: self.miss(rammer, referee), breached: false }
            }
        } else {
            free_attack(target, self.free_attack.as_ref(), self.holds_fire, rammer, self.rulings, referee);
            Outcome { verdict: Verdict::PilotingFailed, movement: Movement::Passed, breached: false }
        };
        let status = [rammer.status(), target.status()];
        referee.note(|| Event::AttemptEnded {
            ship: rammer.id,
            target: target.id,
            attack: self.approach.attack,
            outcome,
            status,
        });
        outcome
    }

    pub fn working_prow(&self) -> Option<Prow> {
        self.prow.filter(|prow| prow.idle.is_none())
    }

    /// A ram that misses flies on, and a glancing blow that misses damages the attacker (clauses 7 and 17).
    fn miss(&self, rammer: &mut Body, referee: &mut Referee<impl Roller>) -> Movement {
        let (Attack::Glancing, Some(prow)) = (self.approach.attack, self.prow) else { return Movement::Passed };
        let dice = rammer.design.weapons[prow.weapon].damage;
        let damage = dice.least();
        referee.note(|| Event::Scraped { ship: rammer.id, dice, damage });
        rammer.strike(on_the_bow(damage), self.rulings, referee);
        Movement::None
    }

    /// Deals the damage of a ram or a glancing blow that hits, and says how the ships move (clauses 8 to 13).
    fn collide(
        &self,
        roll: CheckOutcome,
        force: i32,
        rammer: &mut Body,
        target: &mut Body,
        referee: &mut Referee<impl Roller>,
    ) -> Movement {
        let (design, ramming) = (rammer.design, self.approach.attack == Attack::Ram);
        let movement = match (design.size.value() >= target.design.size.value() - 1, self.approach.blocked) {
            (true, false) => Movement::Pushed,
            (true, true) => Movement::Blocked,
            (false, _) if ramming => Movement::Bounced,
            (false, _) => Movement::None,
        };
        let (flown, [speed_dice, size_dice]) =
            if ramming { self.collision_dice(design.size.value(), referee) } else { (0, [Dice::NONE; 2]) };
        let (prow_dice, kind) =
            self.working_prow().map_or((Dice::NONE, HitKind::Plain), |prow| (prow.dice, HitKind::Close));
        let part = |name, dice, also| DamagePart {
            ask: RollRequest { name, ship: rammer.id, dice },
            harms: [target.id, also],
        };
        let [speed, size, prow_total] = referee.dice.sum([
            part(rolls::SPEED, speed_dice, rammer.id),
            part(rolls::SIZE, size_dice, rammer.id),
            part(rolls::PROW, prow_dice, target.id),
        ]);
        let collision = speed.value + size.value;
        if ramming {
            let dice = CollisionDice {
                speed: flown,
                for_speed: (speed_dice, speed),
                size: design.size,
                for_size: (size_dice, size),
            };
            referee.note(|| Event::Collision { damage: collision, working: Some(dice) });
        }
        if let Some(Prow { weapon, idle, .. }) = self.prow {
            let weapon = || design.weapons[weapon].name.clone();
            referee.note(|| match idle {
                Some(idle) => Event::ProwIdle { ship: rammer.id, weapon: weapon(), idle },
                None => Event::ProwDamage { weapon: weapon(), dice: prow_dice, total: prow_total },
            });
        }
        let tier = if movement == Movement::Blocked { design.tier.whole() } else { 0 };
        let damage = self.extra.clone().after(prow_total.value, "prow").after(collision, "collision");
        let damage = damage.with(force, "force field").with(tier, "tier, for the blocked push");
        let quadrant = Quadrant::behind(self.approach.side);
        let hit = Hit::new(damage.total.max(0), quadrant, rolls::TARGET_CRITICAL);
        referee.note(|| Event::DamageTotal { ship: target.id, damage });
        target.strike(Hit { kind, aimed: self.aimed, ..hit.rolled(roll) }, self.rulings, referee);
        if ramming {
            referee.note(|| Event::Recoil { ship: rammer.id, collision });
            rammer.strike(on_the_bow(collision / 2), self.rulings, referee);
        }
        movement
    }

    /// Clause 8: the speed that counts, and the dice for speed and for size.
    pub fn collision_dice(&self, size: i32, referee: &mut Referee<impl Roller>) -> (i32, [Dice; 2]) {
        let speed = self.rulings.pick(rulings::COLLISION_SPEED, [self.speed, self.approach.hexes], referee);
        let multiplied = |times| if times == 0 { Dice::new(0, 4) } else { Dice::die(4).times(times) };
        let factors = [speed / 2, size];
        let readings = [factors.map(multiplied), factors.map(|count| Dice::new(count, 4))];
        (speed, self.rulings.pick(rulings::COLLISION_DICE, readings, referee))
    }
}

fn on_the_bow(damage: i32) -> Hit {
    Hit::new(damage, Quadrant::Forward, rolls::ATTACKER_CRITICAL)
}

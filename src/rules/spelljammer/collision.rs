//! What a ram, a crash or a shear does to the two ships when it hits. Nothing here depends on the map.

use tinyvec::ArrayVec;

use serde::{Deserialize, Serialize};

use super::{Attack, Cause, Condition, CrashCause, Critical, Design, Event, Ram, Referee, rulings};
use crate::dice::{Dice, RollName, Roller, Total};
use crate::rules::{Bonus, Modifiers, Rulings, ShipId, Stat, Status};
use crate::words::{Words, words};

words! {
    Kind, "kind" { Ram = "ram", Crash = "crash", Shear = "shear" }
}

impl Kind {
    /// What an attack turns out to be. A ram may become a crash (clause 14), but a shear never does (clause 23).
    pub fn of(attack: Attack, striker: &Design, struck: &Design) -> Self {
        match attack {
            Attack::Shear => Self::Shear,
            Attack::Ram if CrashCause::of(striker, struck).is_some() => Self::Crash,
            Attack::Ram => Self::Ram,
        }
    }
}

impl CrashCause {
    /// Why a ram by `striker` would be a crash, or `None` if it would not. It is a crash if the striker has no ram, or
    /// if the struck ship is over five times its tonnage (clause 14).
    pub fn of(striker: &Design, struck: &Design) -> Option<Self> {
        if striker.ram == Ram::None {
            return Some(Self::NoRam);
        }
        (struck.tons > 5 * striker.tons).then_some(Self::TooHeavy { tons: striker.tons, struck_tons: struck.tons })
    }
}

/// A working copy of one ship, which the rules of damage change in place of the fight. It has no position and is cheap
/// to copy, so the odds can use a fresh one for every outcome.
#[derive(Clone, Copy, Debug)]
pub struct Body<'a> {
    pub id: ShipId,
    pub design: &'a Design,
    pub now: Condition,
    pub modifiers: &'a Modifiers,
    /// The kinds of GM's modifier that it has used up.
    pub spent: SpentModifiers,
    /// The name under which its criticals are rolled.
    pub critical_roll: &'static RollName,
    /// The criticals that it has suffered in this collision: at most two automatic ones and two rolled ones.
    pub criticals: ArrayVec<[Critical; 4]>,
}

/// One flag for each [`Stat`].
type SpentModifiers = [bool; Stat::ALL.len()];

/// The changes to a [`Body`], which [`super::Fight::keep`] writes back to the fight. Unlike the body, it does not
/// borrow the fight.
#[derive(Clone, Copy, Debug)]
pub struct BodyChanges {
    pub(super) id: ShipId,
    pub(super) now: Condition,
    pub(super) spent: SpentModifiers,
}

/// How a ship's loss of hull was worked out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Loss {
    Rammed { tons: i32, factor: i32, relative_sr: i32, extra: Bonus },
    HeadOn { dealt: i32 },
    CrashedInto(Bonus),
    Crashed(Bonus),
    CrashedFast { relative_sr: i32 },
    Shot { dice: Dice, rolled: Total, extra: Bonus },
    Dealt,
    DealtInHitPoints { hit_points: i32, rate: i32 },
    Burnt { fires: i32, each: i32 },
}

/// A ram, crash or shear that has hit, and whose effects are still to be applied.
#[derive(Clone, Copy, Debug)]
pub(super) struct Blow<'a> {
    pub kind: Kind,
    pub relative_sr: i32,
    pub head_on: bool,
    /// The GM's modifiers to the damage that the struck ship takes.
    pub extra: &'a Bonus,
    /// Whether the blow can leave the ships grappled. It cannot if either of them is grappled already.
    pub may_grapple: bool,
    pub rulings: Rulings,
}

/// Whether a blow leaves the two ships stopped, and whether it leaves them grappled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aftermath {
    pub stopped: bool,
    pub grappled: bool,
}

impl Blow<'_> {
    pub fn land(self, striker: &mut Body, struck: &mut Body, referee: &mut Referee<impl Roller>) -> Aftermath {
        let hulls = [struck.now.hull, striker.now.hull];
        let mut stopped = true;
        match self.kind {
            Kind::Ram => self.ram(striker, struck, referee),
            Kind::Crash => self.crash(striker, struck, referee),
            Kind::Shear => {
                struck.shear(referee);
                stopped = self.rulings.pick(rulings::SHEAR, [true, false], referee);
            }
        }
        struck.check_half_hull(hulls[0], self.rulings, referee);
        striker.check_half_hull(hulls[1], self.rulings, referee);
        if stopped {
            (striker.now.speed, struck.now.speed) = (0, 0);
        }
        let both_survive = striker.now.status() == Status::Active && struck.now.status() == Status::Active;
        let grappled = self.kind == Kind::Ram
            && self.may_grapple
            && both_survive
            && (striker.design.ram != Ram::Blunt || self.rulings.pick(rulings::BLUNT_RAM, [false, true], referee));
        Aftermath { stopped, grappled }
    }

    /// Applies a ram (clauses 6 to 10). The damage is the relative SR times a tenth of the rammer's tonnage, with the
    /// tenth rounded up, and a head-on rammer takes a quarter of it too. A blunt ram shakes the target and causes a
    /// critical, a piercing ram shakes and holes it, and a grappling ram does no harm.
    fn ram(self, rammer: &mut Body, struck: &mut Body, referee: &mut Referee<impl Roller>) {
        let Design { tons, ram, .. } = *rammer.design;
        if ram == Ram::Grappling {
            return referee.note(|| Event::Seized { ship: rammer.id, target: struck.id });
        }
        rammer.spend(Stat::Damage);
        let (factor, relative_sr) = ((tons + 9) / 10, self.relative_sr);
        let damage = (factor * relative_sr + self.extra.total).max(0);
        struck.lose(damage, || Loss::Rammed { tons, factor, relative_sr, extra: self.extra.clone() }, referee);
        if ram == Ram::Blunt {
            struck.suffer_all(&[Critical::Shaken], referee);
            struck.roll_critical(Cause::BluntRam, damage, self.rulings, referee);
        } else {
            struck.suffer_all(&[Critical::Shaken, Critical::Holed], referee);
        }
        if self.head_on {
            rammer.lose(damage / 4, || Loss::HeadOn { dealt: damage }, referee);
        }
    }

    /// Applies a crash. The struck ship is shaken, and loses the crasher's present hull plus the relative SR (clause
    /// 15). Then the crasher takes its own damage (clause 16).
    fn crash(self, crasher: &mut Body, struck: &mut Body, referee: &mut Referee<impl Roller>) {
        let relative_sr = self.relative_sr;
        let dealt = self.extra.clone().after(crasher.now.hull, "crasher's hull").after(relative_sr, "relative SR");
        struck.lose(dealt.total.max(0), || Loss::CrashedInto(dealt), referee);
        struck.suffer_all(&[Critical::Shaken], referee);
        crasher.spend(Stat::Damage);
        crasher.crash(relative_sr, self.rulings, referee);
    }
}

impl Body<'_> {
    pub fn done(&self) -> BodyChanges {
        BodyChanges { id: self.id, now: self.now, spent: self.spent }
    }

    pub(super) fn spend(&mut self, stat: Stat) {
        self.spent[stat as usize] = true;
    }

    /// Damages a ship that has crashed into something (clause 16). It loses half its original hull plus the relative
    /// SR. Under the default `crash` ruling, a relative SR of 4 or more destroys it outright.
    pub(super) fn crash(&mut self, relative_sr: i32, rulings: Rulings, referee: &mut Referee<impl Roller>) {
        let taken = Bonus::of(referee.working, relative_sr, "relative SR");
        let taken = taken.with(self.design.hull / 2, "for half its original hull");
        let too_fast = relative_sr > 3 && taken.total < self.now.hull;
        if rulings.pick(rulings::CRASH, [too_fast, false], referee) {
            self.lose(self.now.hull, || Loss::CrashedFast { relative_sr }, referee);
        } else {
            self.lose(taken.total, || Loss::Crashed(taken), referee);
        }
        if relative_sr > 0 {
            referee.note(|| Event::CrewThrown { ship: self.id, relative_sr });
        }
    }

    /// Takes hull off, stopping at 0 (clause 13). Returns the hull before and after.
    pub(super) fn lose_hull(&mut self, amount: i32) -> [i32; 2] {
        let before = self.now.hull;
        self.now.hull = (before - amount).max(0);
        [before, self.now.hull]
    }

    pub(super) fn lose(&mut self, amount: i32, why: impl FnOnce() -> Loss, referee: &mut Referee<impl Roller>) {
        let hull = self.lose_hull(amount);
        referee.note(|| Event::Lost { ship: self.id, amount, why: why(), hull });
    }

    /// Rolls a critical if the ship had at least half its original hull `before`, and has less now (clause 11).
    pub(super) fn check_half_hull(&mut self, before: i32, rulings: Rulings, referee: &mut Referee<impl Roller>) {
        if 2 * before >= self.design.hull && 2 * self.now.hull < self.design.hull {
            self.roll_critical(Cause::BelowHalf, before - self.now.hull, rulings, referee);
        }
    }

    /// Makes the ship's MC one class worse (clause 23), unless it has already lost two classes to shears or they have
    /// taken it to F (clause 24).
    fn shear(&mut self, referee: &mut Referee<impl Roller>) {
        let before = self.design.mc(&self.now);
        let took = self.design.can_be_sheared(&self.now);
        self.now.sheared += i32::from(took);
        referee.note(|| Event::Sheared { ship: self.id, mc: [before, self.design.mc(&self.now)], took });
    }
}

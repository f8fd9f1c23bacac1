//! One hit on a starship: shields, Damage Threshold, armour, hull and the number of criticals.

use crate::words::Words;
use serde::{Deserialize, Serialize};

use super::{Condition, Critical, Design, Event, Property, Quadrant, Referee, rolls, rulings};
use crate::dice::{Dice, RollName, RollRequest, Roller};
use crate::rules::{CheckOutcome, Rulings, ShipId, Status, WeaponId};

/// The part of a ship that damage works on. It knows nothing of the map, and is cheap to copy, so that the odds can try
/// every roll on it.
#[derive(Clone, Copy, Debug)]
pub struct Body<'a> {
    pub id: ShipId,
    pub design: &'a Design,
    pub now: Condition,
    /// How many criticals it has suffered since it was copied out of the fight.
    pub criticals: i32,
}

/// How a hit meets shields. Where a weapon's properties give it several of these, the last in this list counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum HitKind {
    #[default]
    Plain,
    /// If it gets through a deflector, it lowers the Defense Value of every quadrant.
    Vortex,
    /// An array or a line. If it gets through a deflector, it lowers the Defense Value by 2 in place of 1.
    Wide,
    /// A prow or a melee weapon, against which a deflector counts double.
    Close,
    /// Any shields count double against it.
    Ripper,
    /// Half of it passes the shields, and the Damage Threshold counts half.
    Burrowing,
    /// It spills over into the neighbouring shields, and what is left is halved.
    Buster,
    /// It deals no more than its least to the hull.
    DeathField,
    /// It comes from within the shields.
    Inside,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Hit {
    pub damage: i32,
    pub quadrant: Quadrant,
    pub kind: HitKind,
    /// Whether the gunnery check earns a critical if the hull is damaged.
    pub critical: bool,
    /// Whether that came of a natural 20, which wears a deflector down further.
    pub natural_20: bool,
    /// The Damage Threshold that it meets, where that is not the ship's own.
    pub dt: Option<i32>,
    /// The least that its dice can show.
    pub least: i32,
    /// Whether it was fired with precise targeting, which earns a critical if the shields were down already.
    pub precise: bool,
    /// The system that a science officer has targeted, to which its first critical goes.
    pub aimed: Option<Critical>,
    pub critical_roll: &'static RollName,
}

impl Hit {
    pub fn new(damage: i32, quadrant: Quadrant, critical_roll: &'static RollName) -> Self {
        Self {
            damage,
            quadrant,
            kind: HitKind::Plain,
            critical: false,
            natural_20: false,
            dt: None,
            least: 0,
            precise: false,
            aimed: None,
            critical_roll,
        }
    }

    /// The same hit, as this gunnery check made it.
    pub fn rolled(self, roll: CheckOutcome) -> Self {
        Self { critical: roll.critical, natural_20: roll.is_critical_20(), ..self }
    }
}

/// What a hit did, with its working.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Struck {
    pub ship: ShipId,
    pub damage: i32,
    pub quadrant: Quadrant,
    pub kind: HitKind,
    pub deflector: bool,
    /// Each pair of figures is one before and after the hit.
    pub shields: [i32; 2],
    pub stopped: i32,
    /// What the shields on either side have stopped of a buster.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spilled: Option<i32>,
    pub past_shields: i32,
    pub ablative: [i32; 2],
    pub hull: [i32; 2],
    /// The hull that the ship has lost in all, which criticals are counted by.
    pub total_damage: [i32; 2],
    pub dt: i32,
    pub ct: i32,
    pub threshold_criticals: i32,
    pub natural_critical: bool,
    pub precise_critical: bool,
    pub status: [Status; 2],
}

/// What shields have made of a hit.
struct Shielded {
    stopped: i32,
    spilled: Option<i32>,
    past_shields: i32,
}

impl Body<'_> {
    pub fn status(&self) -> Status {
        self.design.status(self.now.hull)
    }

    /// Applies a hit (clauses 14 to 16). Gives `true` if the Damage Threshold stopped it.
    pub(super) fn strike(&mut self, hit: Hit, rulings: Rulings, referee: &mut Referee<impl Roller>) -> bool {
        let Design { hp, dt, ct, deflector, .. } = *self.design;
        let dt = hit.dt.unwrap_or(dt) >> i32::from(hit.kind == HitKind::Burrowing);
        let (before, quadrant) = (self.now, hit.quadrant);
        let Shielded { stopped, spilled, past_shields } = self.meet_shields(hit);
        // `slack` is 1 where a threshold must be exceeded, and 0 where reaching it is enough.
        let harm_and_criticals = |slack: i32| {
            let harm = if past_shields - slack >= dt { past_shields } else { 0 };
            let hull = before.hull - (harm - before.ablative[quadrant]).max(0);
            let passed = |hull: i32| (hp - hull - slack).max(0) / ct;
            let destroyed = self.design.status(hull) == Status::Destroyed;
            (harm, if destroyed { 0 } else { passed(hull) - passed(before.hull) })
        };
        let (harm, threshold_criticals) = rulings.pick(rulings::THRESHOLDS, [1, 0].map(harm_and_criticals), referee);
        let armour = harm.min(before.ablative[quadrant]);
        self.now.ablative[quadrant] -= armour;
        self.now.hull -= harm - armour;
        if harm > 0 && self.design.weapons.iter().any(|weapon| weapon.has(Property::Pod)) {
            self.now.breached |= 1 << quadrant as u8;
        }
        if deflector && (harm > 0 || matches!(hit.kind, HitKind::Buster | HitKind::DeathField)) {
            self.wear_deflector(hit, referee);
        }
        let whole = self.status() != Status::Destroyed;
        let natural_critical = hit.critical && harm > 0 && whole;
        let precise_critical = hit.precise && before.shields[quadrant] == 0 && whole;
        referee.note(|| {
            Event::Struck(Struck {
                ship: self.id,
                damage: hit.damage,
                quadrant,
                kind: hit.kind,
                deflector,
                stopped,
                spilled,
                shields: [before, self.now].map(|condition| condition.shields[quadrant]),
                past_shields,
                ablative: [before, self.now].map(|condition| condition.ablative[quadrant]),
                hull: [before.hull, self.now.hull],
                total_damage: [hp - before.hull, hp - self.now.hull],
                dt,
                ct,
                threshold_criticals,
                natural_critical,
                precise_critical,
                status: [self.design.status(before.hull), self.status()],
            })
        });
        let criticals = threshold_criticals + i32::from(natural_critical) + i32::from(precise_critical);
        if criticals > 0 {
            self.take_criticals(criticals, harm, hit, referee);
        }
        past_shields > 0 && harm == 0
    }

    /// Takes from the shields what they stop. A deflector is worn down later, by what gets through.
    #[inline]
    fn meet_shields(&mut self, Hit { damage, quadrant, kind, least, .. }: Hit) -> Shielded {
        let (deflector, shields) = (self.design.deflector, &mut self.now.shields);
        let doubled = i32::from(kind == HitKind::Ripper || deflector && kind == HitKind::Close);
        let stopped = match kind {
            HitKind::Inside => 0,
            HitKind::Burrowing if deflector => damage.min((shields[quadrant] + 1) / 2),
            HitKind::Burrowing => (damage - damage / 2).min(shields[quadrant]),
            _ => damage.min(shields[quadrant] << doubled),
        };
        let left = damage - stopped;
        shields[quadrant] -= if deflector { 0 } else { stopped >> doubled };
        let spilled = (kind == HitKind::Buster && !deflector).then(|| {
            let beside = Quadrant::ALL.iter().filter(|it| it.is_beam() != quadrant.is_beam());
            let stop = |(&side, share): (&Quadrant, i32)| {
                let taken = share.min(shields[side]);
                shields[side] -= taken;
                taken
            };
            beside.zip([left - left / 2, left / 2]).map(stop).sum()
        });
        let past_shields = match kind {
            HitKind::Buster => (left - spilled.unwrap_or(0)) / 2,
            HitKind::DeathField => left.min(least),
            _ => left,
        };
        Shielded { stopped, spilled, past_shields }
    }

    fn take_criticals(&mut self, count: i32, hull_lost: i32, hit: Hit, referee: &mut Referee<impl Roller>) {
        let count = self.past_bulkheads(count, referee);
        self.criticals += count;
        self.roll_criticals(count, hull_lost, hit, referee);
    }

    /// Criticals that come of something other than a hit's own damage. The first goes to the `aimed` system.
    pub(super) fn suffer_criticals(&mut self, count: i32, aimed: Option<Critical>, referee: &mut Referee<impl Roller>) {
        self.take_criticals(count, 0, Hit { aimed, ..Hit::new(0, Quadrant::Forward, rolls::TARGET_CRITICAL) }, referee);
    }

    /// A hit that gets through a deflector weakens it.
    fn wear_deflector(&mut self, hit: Hit, referee: &mut Referee<impl Roller>) {
        let lost = match hit.kind {
            HitKind::Vortex => {
                let lost = referee.dice.roll(RollRequest { name: rolls::DEFLECTOR, ship: self.id, dice: Dice::die(4) });
                referee.note(|| Event::DeflectorTorn { ship: self.id, lost });
                self.now.shields.0 = self.now.shields.0.map(|value| (value - lost).max(0));
                0
            }
            HitKind::Wide | HitKind::Buster | HitKind::DeathField => 2,
            HitKind::Plain | HitKind::Close | HitKind::Ripper | HitKind::Burrowing | HitKind::Inside => 1,
        };
        self.now.shields[hit.quadrant] = (self.now.shields[hit.quadrant] - lost - i32::from(hit.natural_20)).max(0);
    }

    /// Each mark of reinforced bulkheads is a 10% chance to cancel each critical.
    fn past_bulkheads(&self, criticals: i32, referee: &mut Referee<impl Roller>) -> i32 {
        let chance = 10 * self.design.bulkheads;
        if chance == 0 {
            return criticals;
        }
        let (ask, mut dice) = (RollRequest { name: rolls::BULKHEADS, ship: self.id, dice: Dice::die(100) }, Vec::new());
        let shown = referee.working == crate::rules::Working::Shown;
        let held = referee.dice.count_at_most(ask, criticals, chance, |die| dice.extend(shown.then_some(die)));
        referee.note(|| Event::Bulkheads { ship: self.id, dice, chance, held });
        criticals - held
    }

    /// Firing a force field weapon drains the shields behind it. Gives what it adds to the damage.
    pub(super) fn drain(&mut self, weapon: WeaponId, arc: Quadrant, referee: &mut Referee<impl Roller>) -> i32 {
        let Some(most) = self.design.weapons[weapon].properties.value(Property::ForceField) else { return 0 };
        let before = self.now.shields;
        self.now.shields[arc] = (before[arc] - most).max(0);
        referee.note(|| Event::ShieldsDrained { ship: self.id, arc, shields: [before[arc], self.now.shields[arc]] });
        before[arc].min(most)
    }
}

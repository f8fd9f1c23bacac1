//! The stored form of a Starfinder fight's state.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Map, Value};

use super::Storable;
use super::form::{Bounds, Count, Form, Number, PoseRecord, StoredShipId, StoredSideId, plain, record, variants};
use crate::files::values::{D20Bonus, Damage, Int, Word, is_default};
use crate::files::{Result, fail};
use crate::rules::starfinder::{
    Action, Condition, CrewAction, Critical, Degree, Design, Device, DeviceKind, Effect, Effects, Fight, FreeAttack,
    MOST_COMPLEMENT, MOST_DEVICES, Order, Party, Phase, Power, Projectile, Quadrant, Quadrants, Role, Round, Ship,
    Staffing, Stage, Subject, System, SystemState, Systems, TimedEffect,
};
use crate::rules::{Board, Game, MemberId, ShipId, WeaponId};

record!(Fight => FightRecord {
    phase: Word<Phase>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    projectiles: Vec<ProjectileRecord>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    parties: Vec<PartyRecord>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    devices: Vec<DeviceRecord>,
} besides { board: Board, ships: Vec<Ship> });
record!(Projectile => ProjectileRecord {
    ship: StoredShipId,
    weapon: WeaponId,
    arc: Word<Quadrant>,
    target: StoredShipId,
    pose: PoseRecord,
    gunnery: D20Bonus,
    reroll: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    boarders: Hands,
});
record!(Device => DeviceRecord {
    kind: Word<DeviceKind>,
    ship: StoredShipId,
    weapon: WeaponId,
    pose: PoseRecord,
    gunnery: D20Bonus,
    round: Count,
    hull: Count,
    attacks: Count,
});
record!(Party => PartyRecord {
    ship: StoredShipId,
    aboard: StoredShipId,
    pathogen: bool,
    sent: Hands,
    left: Hands,
    combined: bool,
    stage: Word<Stage>,
});
record!(Ship => ShipRecord {
    now: ConditionRecord,
    shots: Vec<Count>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    effects: Vec<TimedEffectRecord>,
    moved: bool,
    round: RoundRecord,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    routine: CrewActions,
    free_attack: FreeAttackRecord,
} besides { design: Arc<Design> });
record!(Condition => ConditionRecord {
    hull: Number,
    shields: Points,
    #[serde(default, skip_serializing_if = "is_default")]
    ablative: Points,
    systems: Damaged,
    patches: Vec<Int<0, 3>>,
    resolve: Count,
    #[serde(default, skip_serializing_if = "is_default")]
    sturdy: Int<0, 255>,
    #[serde(default, skip_serializing_if = "is_default")]
    breached: Int<0, 15>,
    #[serde(default, skip_serializing_if = "is_default")]
    dazed: Int<0, 3>,
    #[serde(default, skip_serializing_if = "is_default")]
    casualties: Hands,
    #[serde(default, skip_serializing_if = "is_default")]
    boarders_lost: Hands,
});
record!(Round => RoundRecord {
    acted: Vec<(MemberId, Word<Action>)>,
    #[serde(rename = "duties")]
    crew_actions: CrewActions,
    fired: u64,
    guarded: u64,
    nodes: Count,
    done: bool,
    again: bool,
    armed: Option<Damaged>,
    #[serde(default, skip_serializing_if = "is_default")]
    charged: Option<Points>,
});
record!(TimedEffect => TimedEffectRecord { effect: EffectRecord, until: Option<Count> });
variants!(Effect => EffectRecord {
    Demanded(member: MemberId),
    WasDemanded(member: MemberId),
    Encouraged(member: MemberId),
    Ordered(member: MemberId),
    Inspired(phase: Word<Phase>),
    Taunted(phase: Word<Phase>),
    TauntedBy(ship: StoredShipId),
    #[serde(rename = "cowed")]
    Intimidated(ship: StoredShipId),
    #[serde(rename = "dug_deep")]
    TemporaryResolveSpent(member: MemberId),
    Diverted(power: Word<Power>),
    HeldTogether(system: Word<System>),
    Patching(system: Word<System>),
    Emp(system: Word<System>),
    Vortex,
    #[serde(rename = "stance")]
    DefenceChange(action: Word<Action>, change: D20Bonus),
    Rolled,
    Flyby(ship: StoredShipId),
    LinedUp(ship: StoredShipId),
    Committed(ship: StoredShipId, arc: Word<Quadrant>),
    #[serde(rename = "nimble")]
    Maneuvered,
    Gambit,
    BrokeFree,
    #[serde(rename = "straining")]
    StrainingAtAnchor,
    Targeted(ship: StoredShipId, system: Word<Critical>),
    LockedOn(ship: StoredShipId),
    Jammed,
    Scanned(side: StoredSideId, items: Count),
    Held { by: StoredShipId, weapon: WeaponId, tether: Option<Count> },
    Hauled,
    FromAction { action: Word<Action>, degree: Word<Degree>, subject: SubjectRecord },
    Disrupted,
    Feigned,
    Fooled(ship: StoredShipId),
    Identified(side: StoredSideId, items: Count),
    MayBoard(ship: StoredShipId),
    Secured(ship: StoredShipId),
    Leading { member: MemberId, aboard: StoredShipId, system: Word<Critical> },
    Subduing { member: MemberId, against: Option<StoredShipId> },
    AntipersonnelEmpty,
    Fallen(member: MemberId),
    Busted,
    Suspended(quadrant: Word<Quadrant>, by: Int<0, 1000>),
    Bugged,
    Towed(ship: StoredShipId),
    GravityWell,
    Hacked { by: StoredShipId, penalty: D20Bonus, checks: Count },
    WeaponJammed(weapon: WeaponId),
    Scrambled(wholly: bool),
    Numbed(from: Count),
    Smoldering { by: StoredShipId, quadrant: Word<Quadrant>, dice: Damage },
    Spores(system: Word<System>),
    Vandals { by: StoredShipId, quadrant: Word<Quadrant>, dice: Damage },
    MayTeleport(ship: StoredShipId, hexes: Int<0, 1000>),
    Teleporting(ship: StoredShipId, hexes: Int<0, 1000>, action: Word<Action>),
    Countdown,
    Exploded,
    Swallowed { by: StoredShipId, dealt: Count },
    Accelerating(shields: Points),
    Sapped,
    Siphoning,
    MayDock(ship: StoredShipId, hexes: Count),
    FormerRole(member: MemberId, role: Word<Role>),
});
variants!(Subject => SubjectRecord {
    Whole,
    Member(member: MemberId),
    Weapon(weapon: WeaponId),
    Ship(ship: StoredShipId),
    Phase(phase: Word<Phase>),
    Power(power: Word<Power>),
});
record!(Staffing => StaffingRecord { by: Option<MemberId>, computer: bool });
variants!(FreeAttack => FreeAttackRecord { Best, With(weapon: WeaponId), Hold });

type Hands = Int<0, MOST_COMPLEMENT>;
type CrewActions = Vec<(Value, StaffingRecord)>;
type Points = [Count; 4];
plain!(Quadrants => Points, |points| points.0.map(Int), |record| Quadrants(record.map(|it| it.0)));

type Damaged = BTreeMap<Word<System>, Word<SystemState>>;
plain!(Systems => Damaged, |systems| systems.damaged().map(|(system, state)| (Word(system), Word(state))).collect(), |record| {
    Systems::each(|system| record.get(&Word(system)).map_or(SystemState::Working, |state| state.0))
});

/// A crew action is stored as its own JSON, so a new action needs nothing here. `is_consistent` checks its arguments.
impl Form<CrewAction> for Value {
    fn of(order: &CrewAction) -> Self {
        serde_json::json!(order)
    }

    fn load(self, _: Bounds, (): ()) -> Result<CrewAction> {
        let order = serde_json::from_value(from_version_1(&self).unwrap_or(self));
        order.or_else(|error| fail!("a crew action cannot be read: {error}"))
    }
}

/// Names the arguments of a crew action that version 1 stored, which gave them in order, as `{"patch": ["engines",
/// true]}`, `{"scan": 1}` or `"cut_free"`. Gives `None` for any other form.
fn from_version_1(stored: &Value) -> Option<Value> {
    let (verb, values) = match stored {
        Value::String(verb) => (verb, &[][..]),
        Value::Object(entries) if entries.len() == 1 => {
            let (verb, value) = entries.iter().next()?;
            (verb, value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice))
        }
        _ => return None,
    };
    let names: &[&str] = match verb.as_str() {
        "cut_free" | "maneuver" | "gambit" | "break_free" | "release" => &[],
        "demand" | "encourage" | "orders" => &["helped"],
        "taunt" => &["target", "phase", "second_phase"],
        "speech" => &["phase"],
        "divert" => &["power_to", "share"],
        "overpower" => &["power_to_all_but", "share"],
        "hold_together" | "quick_fix" => &["system"],
        "patch" => &["system", "quickly"],
        "balance" => &["shift"],
        "scan" | "lock_on" | "countermeasures" => &["target"],
        "target_system" => &["target", "target_system"],
        _ => return None,
    };
    let mut fields: Map<_, _> = names.iter().map(|&name| name.to_owned()).zip(values.iter().cloned()).collect();
    fields.insert("action".into(), verb.as_str().into());
    (names.len() == values.len()).then_some(fields.into())
}

impl Form<Effects> for Vec<TimedEffectRecord> {
    fn of(effects: &Effects) -> Self {
        Form::of(&effects.timed().to_vec())
    }

    fn load(self, bounds: Bounds, (): ()) -> Result<Effects> {
        Form::<Vec<TimedEffect>>::load(self, bounds, ()).map(Effects::from)
    }
}

impl Storable for Fight {
    type Design = Design;
    type ShipRecord = ShipRecord;
    type Record = FightRecord;

    fn design(ship: &Ship) -> &Arc<Design> {
        &ship.design
    }

    fn is_consistent(&self) -> bool {
        let armed = |ship: ShipId, weapon: WeaponId| weapon.0 < self.ships[ship].design.weapons.len();
        let sound = |(id, ship): (ShipId, &Ship)| {
            let mut crew_actions = ship.routine.iter().chain(&ship.round.crew_actions);
            let members = ship.effects.iter().filter_map(Effect::member);
            members.chain(ship.round.acted.iter().map(|&(member, _)| member)).all(|it| it.0 < ship.design.crew.len())
                && crew_actions.all(|&(order, staffing)| self.is_well_formed(id, &Order::CrewAction(order, staffing)))
                && ship.effects.iter().filter_map(Effect::weapon).all(|weapon| armed(id, weapon))
                && ship.shots.len() == ship.design.weapons.len()
                && !matches!(ship.free_attack, FreeAttack::With(weapon) if !armed(id, weapon))
                && !ship
                    .effects
                    .iter()
                    .any(|effect| matches!(effect, Effect::Held { by, weapon, .. } if !armed(by, weapon)))
        };
        self.devices.len() <= MOST_DEVICES
            && self.devices.iter().all(|it| armed(it.ship, it.weapon))
            && self.projectiles.iter().all(|it| armed(it.ship, it.weapon))
            && ShipId::enumerate(&self.ships).all(sound)
    }
}

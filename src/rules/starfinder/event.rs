//! What can happen in a Starfinder fight, with the working.
//!
//! An event holds every figure that is needed to tell of it, so that its words cannot give away anything more.

use serde::{Deserialize, Serialize};

use super::ram::IdleProw;
use super::{
    Action, Attack, BoardingResult, CrewAction, Critical, DeviceKind, Effect, Harm, Haul, MemberId, Outcome, Phase,
    Property, Quadrant, Quadrants, Radiation, Refusal, Role, ScanItem, Size, Struck, System, SystemState, Verdict,
};
use crate::dice::{Dice, Total};
use crate::hex::{Hex, Pose, Side};
use crate::rules::{Bonus, Common, GameEvent, Modifier, Part, ShipId, SideId, Status, Upshot};

/// Something that has happened. A weapon is given by its name, and a pair of figures is the value before and the value
/// after.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Event {
    Common(Common),

    // Rams.
    Attempt {
        ship: ShipId,
        target: ShipId,
        attack: Attack,
        side: Side,
    },
    /// The damage of a collision. The working is `None` for a side that may not know the rammer's speed.
    Collision {
        damage: i32,
        working: Option<CollisionDice>,
    },
    ProwDamage {
        weapon: String,
        dice: Dice,
        total: Total,
    },
    ProwIdle {
        ship: ShipId,
        weapon: String,
        idle: IdleProw,
    },
    /// The rammer takes half of the collision damage.
    Recoil {
        ship: ShipId,
        collision: i32,
    },
    /// A glancing blow that misses costs the least that its prow's dice can show.
    Scraped {
        ship: ShipId,
        dice: Dice,
        damage: i32,
    },
    /// How an attempt came out, and the status of the two ships after it.
    AttemptEnded {
        ship: ShipId,
        target: ShipId,
        attack: Attack,
        outcome: Outcome,
        status: [Status; 2],
    },
    Pushed {
        ship: ShipId,
        to: Pose,
    },
    Breached {
        ship: ShipId,
        target: ShipId,
    },
    /// A ship's spines attack one that has struck it.
    Spines {
        ship: ShipId,
        target: ShipId,
    },
    SpinesDamage {
        dice: Dice,
        total: Total,
    },

    // Damage.
    WeaponDamage {
        weapon: String,
        dice: Dice,
        total: Total,
    },
    /// The damage of one hit on a ship, with everything that was added to make it.
    DamageTotal {
        ship: ShipId,
        damage: Bonus,
    },
    Struck(Struck),
    /// What a side sees of a hit on a ship whose defences it does not know.
    SeenStruck {
        ship: ShipId,
        damage: i32,
        quadrant: Quadrant,
        harmed: bool,
        status: [Status; 2],
    },
    /// A critical. `row` is the row of the table that applied, which is further down than `rolled` if the rolled system
    /// could not get worse. There is no `die` if the system had been targeted.
    Critical {
        ship: ShipId,
        die: Option<i32>,
        rolled: Critical,
        row: Critical,
        worsened: Option<(System, SystemState)>,
        hull_lost: i32,
    },
    /// What a side sees of a critical on a ship whose defences it does not know.
    SeenCritical {
        ship: ShipId,
    },
    Bulkheads {
        ship: ShipId,
        dice: Vec<i32>,
        chance: i32,
        held: i32,
    },
    /// Firing a force field weapon costs shields.
    ShieldsDrained {
        ship: ShipId,
        arc: Quadrant,
        shields: [i32; 2],
    },
    /// A force field drains the shields before any hit of the phase lands, so these points never stopped an earlier one.
    ShieldsOverdrawn {
        ship: ShipId,
        arc: Quadrant,
        points: i32,
    },
    /// The d100 for whether a hit finds the weak spot that a scan has shown.
    WeaknessRoll {
        ship: ShipId,
        die: i32,
        chance: i32,
    },
    /// A vortex lowers every Defense Value of a deflector.
    DeflectorTorn {
        ship: ShipId,
        lost: i32,
    },

    // Moving.
    HelmPhase {},
    /// A move that is more than ordinary flying begins. `target` is the enemy that a flyby crosses.
    Stunt {
        ship: ShipId,
        member: MemberId,
        action: Action,
        target: Option<ShipId>,
    },
    /// A natural 20 lets a stunt go further than the move that was ordered, which is for the GM to place.
    StuntLeeway {
        ship: ShipId,
        action: Action,
    },
    /// A ship crosses an enemy's hex, and the enemy fires this weapon at it.
    FreeAttack {
        ship: ShipId,
        target: ShipId,
        weapon: String,
    },
    /// A ship crosses an enemy's hex, and the enemy does not fire. `held` says whether the enemy had been told to hold
    /// its free attacks, and is `None` for a side that may not know.
    NoFreeAttack {
        ship: ShipId,
        target: ShipId,
        held: Option<bool>,
    },
    Drifted {
        ship: ShipId,
        hexes: i32,
        to: Pose,
    },
    AsteroidEntered {
        ship: ShipId,
        hex: Hex,
    },
    HitAsteroid {
        ship: ShipId,
        damage: i32,
        quadrant: Quadrant,
        to_port: bool,
    },
    Hauled {
        ship: ShipId,
        target: ShipId,
        haul: Haul,
        to: Pose,
    },
    Freed {
        ship: ShipId,
        from: ShipId,
    },

    // The crew.
    CrewAction {
        ship: ShipId,
        member: MemberId,
        order: CrewAction,
    },
    /// A crew member changes role. `change` is what a new pilot's ranks do to the ship's AC and TL.
    RoleChanged {
        ship: ShipId,
        member: MemberId,
        was: Role,
        now: Role,
        change: i32,
    },
    /// An action succeeds on a natural 20, and the optional rule makes it do more.
    Natural20 {
        ship: ShipId,
        action: Action,
    },
    /// A ship that feigns disaster tries to fool one enemy.
    Deceiving {
        ship: ShipId,
        target: ShipId,
    },
    /// The GM calls for a check.
    GmCheck {
        ship: ShipId,
        member: MemberId,
        skill: String,
    },
    /// The GM's check has earned the ship a modifier.
    Rewarded {
        ship: ShipId,
        modifier: Modifier,
    },
    /// A Resolve Point is spent.
    ResolveSpent {
        ship: ShipId,
        member: MemberId,
        left: i32,
    },
    /// The crew repeat the actions of their last round.
    RoutineRepeated {
        ship: ShipId,
    },
    /// One of those actions cannot be repeated.
    ActionSkipped {
        ship: ShipId,
        action: Action,
        why: Refusal,
    },
    Passed {
        ship: ShipId,
        phase: Phase,
    },
    /// A ship that could still fire was given no order to.
    PassedOver {
        ship: ShipId,
    },
    /// A ship is told to hold its free attacks, or to make them with this weapon. With neither, it uses its best
    /// weapon.
    FreeAttackOrder {
        ship: ShipId,
        hold: bool,
        weapon: Option<String>,
    },
    /// The d4 for how long an effect lasts.
    DurationRoll {
        rounds: i32,
    },
    /// A ship gains an effect in this `round`. It lasts to the end of the round `until`, or with `None` until it is
    /// removed.
    EffectGained {
        ship: ShipId,
        effect: Effect,
        until: Option<u32>,
        round: u32,
    },
    /// The GM ends every passing effect on a ship.
    EffectsLifted {
        ship: ShipId,
    },
    /// The GM shows a ship to a side, as a full scan would.
    Revealed {
        ship: ShipId,
        side: SideId,
    },
    ShieldsChanged {
        ship: ShipId,
        before: Quadrants,
        after: Quadrants,
    },
    PatchProgress {
        ship: ShipId,
        system: System,
        done: i32,
        needed: i32,
    },
    Patched {
        ship: ShipId,
        system: System,
        state: SystemState,
    },
    /// What a side has newly learnt of a ship.
    Scanned {
        side: SideId,
        ship: ShipId,
        found: Vec<ScanItem>,
    },

    // Firing.
    Fired {
        ship: ShipId,
        member: MemberId,
        action: Action,
        weapon: String,
        target: ShipId,
        range: i32,
    },
    /// One of several ships that an array or a line attacks.
    AlsoTargeted {
        ship: ShipId,
        range: i32,
    },
    BeamStopped {
        ship: ShipId,
    },
    /// Shields stop a weapon that has this property.
    StoppedByShields {
        ship: ShipId,
        quadrant: Quadrant,
        property: Property,
    },
    /// The d100 for the system that an EMP finds.
    EmpRoll {
        die: i32,
    },
    Irradiated {
        ship: ShipId,
        level: Radiation,
        rounds: u32,
    },
    /// A weapon has hit, and the GM must apply these properties of it by hand.
    LeftToGm {
        weapon: String,
        properties: Vec<String>,
    },
    /// A projectile that was fired in an earlier round flies on. `there` is `false` if its target has left the map.
    ProjectileTracks {
        ship: ShipId,
        weapon: String,
        target: ShipId,
        there: bool,
    },
    QuantumReroll {},
    ProjectileFlies {
        to: Hex,
        speed: i32,
        left: i32,
    },
    ProjectileLost {},
    PointDefence {
        ship: ShipId,
        weapon: String,
    },
    ShotDown {},

    // Equipment.
    /// A critical on a living ship. `die` is `None` for one that was aimed.
    OrganStruck {
        ship: ShipId,
        die: Option<i32>,
        organ: String,
        harms: Harm,
        worsened: Option<(System, SystemState)>,
    },
    DazeRoll {
        ship: ShipId,
        die: i32,
        chance: i32,
    },
    /// A duration that was rolled on a d3.
    ShortDurationRoll {
        rounds: i32,
    },
    EffectEnded {
        ship: ShipId,
        effect: Effect,
    },
    /// A property deals dice of its own: with the hit, or as a deed of its own in a later phase.
    PropertyDamage {
        ship: ShipId,
        property: Property,
        dice: Dice,
        total: Total,
    },
    LastingDamage {
        ship: ShipId,
        property: Property,
    },
    /// What a death field deals to everyone living aboard.
    CrewHarmed {
        ship: ShipId,
        damage: i32,
    },
    /// Half of the `damage` of a shot from inside a creature comes back.
    Blowback {
        ship: ShipId,
        damage: i32,
    },
    PodExplodes {
        ship: ShipId,
        weapon: String,
        least: i32,
        shots: i32,
    },
    /// A self-destruct system goes off, and deals half of `hp` to each neighbour.
    Explodes {
        ship: ShipId,
        hp: i32,
    },
    /// A weapon fires with no gunner: by itself, or from a mine or a drone.
    FiresUnmanned {
        ship: ShipId,
        weapon: String,
        target: ShipId,
        from: Option<DeviceKind>,
    },
    DevicesPlaced {
        ship: ShipId,
        kind: DeviceKind,
        hexes: Vec<Hex>,
    },
    DeviceMoved {
        ship: ShipId,
        kind: DeviceKind,
        to: Hex,
    },
    DeviceTargeted {
        ship: ShipId,
        kind: DeviceKind,
        hex: Hex,
        weapon: String,
    },
    /// A mine or a drone has so much hull left, and is gone at 0.
    DeviceHurt {
        kind: DeviceKind,
        hex: Hex,
        hull: i32,
    },
    PhasedOut {
        ship: ShipId,
    },
    Teleported {
        ship: ShipId,
        to: Pose,
    },
    Accelerated {
        ship: ShipId,
    },
    Launched {
        ship: ShipId,
        carrier: ShipId,
        to: Pose,
    },
    Docked {
        ship: ShipId,
        carrier: ShipId,
    },
    /// A ship that is docked shares its carrier's fate.
    LostWithCarrier {
        ship: ShipId,
        carrier: ShipId,
    },
    /// A ship drops its cloak, or is `found` by that enemy.
    Decloaked {
        ship: ShipId,
        at: Pose,
        found: Option<ShipId>,
    },
    /// The names of what a ship has aboard that the GM must apply.
    Reminder {
        ship: ShipId,
        names: Vec<String>,
    },

    // Boarding. `ship` is where the boarders come from. A pathogen has no number of `boarders`.
    Boarded {
        ship: ShipId,
        aboard: ShipId,
        boarders: Option<i32>,
    },
    /// A ship that could send boarders was given no order to.
    BoardingPassedOver {
        ship: ShipId,
    },
    PodLaunched {
        ship: ShipId,
        boarders: i32,
    },
    /// A ship gives no complement, so its listed crew are taken to be everyone aboard.
    ListedCrew {
        ship: ShipId,
        crew: i32,
    },
    BoardingAttack {
        ship: ShipId,
        aboard: ShipId,
        boarders: Option<i32>,
        parties: usize,
    },
    /// The round pauses for a fight on deck. `ratings` are its CR for player characters who board, and for those who
    /// defend. Only the GM is told them.
    DeckFight {
        ship: ShipId,
        aboard: ShipId,
        ratings: Option<[i32; 2]>,
    },
    /// The GM records how that fight went.
    /// An officer falls with the party that they led.
    LeaderFell {
        ship: ShipId,
        member: MemberId,
    },
    DeckOutcome {
        result: BoardingResult,
        ship: ShipId,
        aboard: ShipId,
    },
    BoardingEnded {
        ship: ShipId,
        aboard: ShipId,
        result: BoardingResult,
        pathogen: bool,
    },
    /// Some of a ship's defenders are incapacitated.
    Casualties {
        ship: ShipId,
        lost: i32,
        left: i32,
        complement: i32,
    },
    BoardersLost {
        ship: ShipId,
        lost: i32,
        left: i32,
    },
    PathogenLeft {
        aboard: ShipId,
        thirds: i32,
    },
    /// A party has nobody left to fight. It is `lost` with the ship that it was aboard, or else goes back to its own.
    PartyEnded {
        ship: ShipId,
        aboard: ShipId,
        boarders: i32,
        lost: bool,
    },
    /// Boarders take a ship. It `joins` their side, or else leaves the fight.
    Captured {
        ship: ShipId,
        by: ShipId,
        joins: Option<SideId>,
    },
}

/// The two rolls that make up collision damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CollisionDice {
    pub speed: i32,
    pub for_speed: (Dice, Total),
    pub size: Size,
    pub for_size: (Dice, Total),
}

impl From<Common> for Event {
    fn from(event: Common) -> Self {
        Self::Common(event)
    }
}

impl GameEvent for Event {
    fn part(&self) -> Part {
        use Event::*;
        match *self {
            Common(ref event) => event.part(),
            Attempt { ship, target, .. }
            | Spines { ship, target }
            | FreeAttack { ship, target, .. }
            | NoFreeAttack { ship, target, .. }
            | Hauled { ship, target, .. }
            | Fired { ship, target, .. }
            | Deceiving { ship, target }
            | FiresUnmanned { ship, target, .. }
            | LostWithCarrier { ship, carrier: target }
            | BoardingAttack { ship, aboard: target, .. }
            | DeckFight { ship, aboard: target, .. }
            | DeckOutcome { ship, aboard: target, .. }
            | PartyEnded { ship, aboard: target, .. }
            | ProjectileTracks { ship, target, .. } => Part::deed(ship, target),
            Stunt { ship, target, .. } => Part::deed(ship, target),
            CrewAction { ship, order, .. } => Part::deed(ship, order.target),
            Drifted { ship, .. }
            | LastingDamage { ship, .. }
            | PodExplodes { ship, .. }
            | Explodes { ship, .. }
            | DevicesPlaced { ship, .. }
            | DeviceMoved { ship, .. }
            | Teleported { ship, .. }
            | Accelerated { ship }
            | Launched { ship, .. }
            | Decloaked { ship, .. }
            | Reminder { ship, .. }
            | AsteroidEntered { ship, .. }
            | RoleChanged { ship, .. }
            | RoutineRepeated { ship }
            | GmCheck { ship, .. }
            | ActionSkipped { ship, .. }
            | PassedOver { ship }
            | BoardingPassedOver { ship }
            | FreeAttackOrder { ship, .. } => Part::deed(ship, None),
            Freed { ship, from } => Part::deed(ship, from),
            EffectsLifted { ship } | Revealed { ship, .. } => Part::Deed { actor: None, target: Some(ship) },
            HelmPhase {} => Part::Interlude(None),
            Passed { ship, .. } => Part::Interlude(Some(ship)),
            Struck(super::Struck { ship, .. })
            | Breached { target: ship, .. }
            | AttemptEnded { target: ship, .. }
            | ProwIdle { ship, .. }
            | Recoil { ship, .. }
            | Scraped { ship, .. }
            | Pushed { ship, .. }
            | DamageTotal { ship, .. }
            | SeenStruck { ship, .. }
            | Critical { ship, .. }
            | SeenCritical { ship }
            | Bulkheads { ship, .. }
            | ShieldsDrained { ship, .. }
            | DeflectorTorn { ship, .. }
            | StuntLeeway { ship, .. }
            | HitAsteroid { ship, .. }
            | ResolveSpent { ship, .. }
            | EffectGained { ship, .. }
            | ShieldsChanged { ship, .. }
            | PatchProgress { ship, .. }
            | Patched { ship, .. }
            | Scanned { ship, .. }
            | AlsoTargeted { ship, .. }
            | BeamStopped { ship }
            | StoppedByShields { ship, .. }
            | Irradiated { ship, .. }
            | ShieldsOverdrawn { ship, .. }
            | WeaknessRoll { ship, .. }
            | Natural20 { ship, .. }
            | Rewarded { ship, .. }
            | Boarded { aboard: ship, .. }
            | PodLaunched { ship, .. }
            | ListedCrew { ship, .. }
            | BoardingEnded { aboard: ship, .. }
            | Casualties { ship, .. }
            | BoardersLost { ship, .. }
            | PathogenLeft { aboard: ship, .. }
            | LeaderFell { ship, .. }
            | OrganStruck { ship, .. }
            | DazeRoll { ship, .. }
            | EffectEnded { ship, .. }
            | PropertyDamage { ship, .. }
            | CrewHarmed { ship, .. }
            | Blowback { ship, .. }
            | DeviceTargeted { ship, .. }
            | PhasedOut { ship }
            | Docked { ship, .. }
            | Captured { ship, .. }
            | PointDefence { ship, .. } => Part::Result(Some(ship)),
            Collision { .. }
            | ProwDamage { .. }
            | SpinesDamage { .. }
            | WeaponDamage { .. }
            | DurationRoll { .. }
            | EmpRoll { .. }
            | DeviceHurt { .. }
            | ShortDurationRoll { .. }
            | LeftToGm { .. }
            | QuantumReroll {}
            | ProjectileFlies { .. }
            | ProjectileLost {}
            | ShotDown {} => Part::Result(None),
        }
    }

    fn common(&self) -> Option<&Common> {
        if let Self::Common(event) = self { Some(event) } else { None }
    }

    fn upshots(&self) -> Vec<Upshot> {
        let struck = |ship, points, hull, [was, now]: [Status; 2]| {
            let fall = (was != now).then_some(Upshot::Out(ship, now));
            [Upshot::Damage { ship, points, hull }].into_iter().chain(fall).collect()
        };
        match *self {
            Self::Struck(hit) => struck(hit.ship, hit.damage, Some(hit.hull), hit.status),
            Self::SeenStruck { ship, damage, status, .. } => struck(ship, damage, None, status),
            Self::Critical { ship, worsened: None, .. } | Self::OrganStruck { ship, harms: Harm::LeftToGm, .. } => {
                vec![Upshot::Critical(ship), Upshot::ForTheGm]
            }
            Self::Critical { ship, .. } | Self::SeenCritical { ship } | Self::OrganStruck { ship, .. } => {
                vec![Upshot::Critical(ship)]
            }
            Self::ProjectileFlies { left, .. } => vec![Upshot::InFlight(left)],
            Self::AttemptEnded { target, outcome: Outcome { verdict: Verdict::Hit, .. }, .. } => {
                vec![Upshot::Rammed(target)]
            }
            Self::ShotDown {} => vec![Upshot::ShotDown],
            Self::Boarded { boarders: Some(boarders), .. } => vec![Upshot::Boarded(boarders)],
            Self::Casualties { ship, lost, .. } | Self::BoardersLost { ship, lost, .. } => {
                vec![Upshot::Casualties(ship, lost)]
            }
            Self::Captured { ship, .. } => vec![Upshot::Out(ship, Status::Captured)],
            Self::Explodes { ship, .. } => vec![Upshot::Out(ship, Status::Destroyed)],
            Self::CrewHarmed { .. }
            | Self::Reminder { .. }
            | Self::DeckFight { .. }
            | Self::StuntLeeway { .. }
            | Self::Irradiated { .. }
            | Self::LeftToGm { .. } => {
                vec![Upshot::ForTheGm]
            }
            _ => Vec::new(),
        }
    }

    fn is_attempt(&self) -> bool {
        matches!(self, Self::Attempt { .. })
    }
}

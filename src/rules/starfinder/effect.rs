//! What lingers on a ship after an action or a hit.

use serde::{Deserialize, Serialize};

use super::{Action, Critical, Degree, MemberId, Phase, Power, Quadrant, Quadrants, Role, Subject, System};
use crate::dice::Dice;
use crate::rules::{ShipId, SideId, WeaponId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    /// The captain's demand gives this crew member +4 to their next check.
    Demanded(MemberId),
    /// The captain has tried a demand on this crew member, which can be done only once in a fight.
    WasDemanded(MemberId),
    /// The captain's encouragement gives this crew member +2 to their next check.
    Encouraged(MemberId),
    /// The captain's orders let this crew member take two actions.
    Ordered(MemberId),
    /// A moving speech lets the crew roll twice in this phase.
    Inspired(Phase),
    Taunted(Phase),
    /// That ship's captain has had their one try at taunting this ship.
    TauntedBy(ShipId),
    /// An intimidating weapon of the named ship has hit this one. The effect lasts to the end of the next round, and
    /// only in that next round does it help the named ship's captain to taunt.
    Intimidated(ShipId),
    /// This crew member has spent a temporary Resolve Point. The ship has this effect once for each point.
    TemporaryResolveSpent(MemberId),
    Diverted(Power),
    HeldTogether(System),
    /// An engineer has succeeded at one action towards a patch. The ship has this effect once for each success.
    Patching(System),
    Emp(System),
    Vortex,
    /// This stunt, or a glide, changes the ship's AC and TL by this much.
    DefenceChange(Action, i32),
    /// After a barrel roll, port and starboard have changed places.
    Rolled,
    /// After a flyby, one arc may fire on that ship as if from range 1.
    Flyby(ShipId),
    /// A natural 20 on a flyby gives +2 to the first shot at that ship from range 1.
    LinedUp(ShipId),
    /// Only this arc may fire on that ship for the rest of the round. The first shot settles it, when the ship lies on
    /// the border of two arcs or has been crossed in a flyby.
    Committed(ShipId, Quadrant),
    Maneuvered,
    Gambit,
    /// The ship has just broken free of an anchor, and may fly at half speed.
    BrokeFree,
    /// The ship has failed to break free of an anchor, and may only fly straight.
    StrainingAtAnchor,
    Targeted(ShipId, Critical),
    LockedOn(ShipId),
    /// An enemy's improved countermeasures make its gunners roll twice and keep the worse.
    Jammed,
    /// That side knows this many items of a scan of this ship. In the round of the side's first scan the ship also has
    /// this effect with 0 items, to record that the side knew nothing as the round began.
    Scanned(SideId, i32),
    /// Another ship's weapon holds this one. An anchor has a `tether`, which is its length in hexes; a tractor beam has
    /// none.
    Held {
        by: ShipId,
        weapon: WeaponId,
        tether: Option<i32>,
    },
    /// A tractor beam has moved the ship in this round, and cannot do so again.
    Hauled,
    /// What one of the ship's own crew actions has left behind. The action's row says what that is.
    FromAction {
        action: Action,
        degree: Degree,
        subject: Subject,
    },
    /// An enemy's natural 20 with its countermeasures or an ECM module gives this ship's gunners −2.
    Disrupted,
    /// The ship has feigned disaster, which it can do only once in a fight.
    Feigned,
    /// The ship's crew believe that the named ship is about to explode.
    Fooled(ShipId),
    /// That side has made out this many items of this ship by eye. They are counted as a scan's items are.
    Identified(SideId, i32),
    /// The ship's ram has breached that ship's hull, so it may send a party there.
    MayBoard(ShipId),
    /// The ship has made an anchored ship fast, so it may send a party there at no cost of an action.
    Secured(ShipId),
    /// This crew member leads the next attack of the ship's party aboard an enemy.
    Leading {
        member: MemberId,
        aboard: ShipId,
        system: Critical,
    },
    /// This crew member leads the defence: against the next attack by that ship's boarders, or with `None` against all.
    Subduing {
        member: MemberId,
        against: Option<ShipId>,
    },
    AntipersonnelEmpty,
    /// This officer fell with the party that they led.
    Fallen(MemberId),
    /// This crew member left that role while others were away or down. It still decides when they board or fall, so that
    /// a change of role brings nobody back.
    FormerRole(MemberId, Role),
    /// A buster's hit makes power to the shields harder.
    Busted,
    /// Restoring this quadrant's shields is so much harder.
    Suspended(Quadrant, i32),
    Bugged,
    /// The ship's gravity tether has struck that ship.
    Towed(ShipId),
    GravityWell,
    /// That ship has this one's computer, and puts a penalty on so many checks in each round.
    Hacked {
        by: ShipId,
        penalty: i32,
        checks: i32,
    },
    WeaponJammed(WeaponId),
    /// The pilot keeps the worse of two rolls for the order of moving, and if this is `true` for all Piloting.
    Scrambled(bool),
    /// The crew have −2 to their actions, from this round on.
    Numbed(u32),
    Smoldering {
        by: ShipId,
        quadrant: Quadrant,
        dice: Dice,
    },
    Spores(System),
    Vandals {
        by: ShipId,
        quadrant: Quadrant,
        dice: Dice,
    },
    /// The ship's weapon has hit that ship, and can teleport it so many hexes.
    MayTeleport(ShipId, i32),
    /// The crew have chosen how, by this action. It is done as the round ends.
    Teleporting(ShipId, i32, Action),
    /// A self-destruct system goes off as this effect's last round ends.
    Countdown,
    Exploded,
    /// The ship is inside that creature, and has dealt it so much damage from there.
    Swallowed {
        by: ShipId,
        dealt: i32,
    },
    /// The emergency accelerator has taken these shields.
    Accelerating(Quadrants),
    /// The ship has used its powersap, which it can do only once in a fight.
    Sapped,
    /// The power that the powersap has taken arrives as the next round begins.
    Siphoning,
    /// The ship has ended a move of so many hexes beside a carrier that has room for it.
    MayDock(ShipId, i32),
}

impl Effect {
    /// The crew member whom it names.
    pub fn member(self) -> Option<MemberId> {
        use Effect::*;
        match self {
            Demanded(member)
            | WasDemanded(member)
            | Encouraged(member)
            | Ordered(member)
            | TemporaryResolveSpent(member)
            | FromAction { subject: Subject::Member(member), .. }
            | Fallen(member)
            | FormerRole(member, _)
            | Leading { member, .. }
            | Subduing { member, .. } => Some(member),
            Inspired(_)
            | Taunted(_)
            | TauntedBy(_)
            | Intimidated(_)
            | Diverted(_)
            | HeldTogether(_)
            | Patching(_)
            | Emp(_)
            | Vortex
            | DefenceChange(..)
            | Rolled
            | Flyby(_)
            | LinedUp(_)
            | Committed(..)
            | Maneuvered
            | Gambit
            | BrokeFree
            | StrainingAtAnchor
            | Targeted(..)
            | LockedOn(_)
            | Jammed
            | Scanned(..)
            | Held { .. }
            | Hauled
            | FromAction { .. }
            | Disrupted
            | Feigned
            | Fooled(_)
            | Identified(..)
            | MayBoard(_)
            | Secured(_)
            | Busted
            | Suspended(..)
            | Bugged
            | Towed(_)
            | GravityWell
            | Hacked { .. }
            | WeaponJammed(_)
            | Scrambled(_)
            | Numbed(_)
            | Smoldering { .. }
            | Spores(_)
            | Vandals { .. }
            | MayTeleport(..)
            | Teleporting(..)
            | Countdown
            | Exploded
            | Swallowed { .. }
            | Accelerating(_)
            | Sapped
            | Siphoning
            | MayDock(..)
            | AntipersonnelEmpty => None,
        }
    }

    /// Whether it records what has happened in the fight, so that the GM's lifting of effects leaves it.
    pub(super) fn is_record(self) -> bool {
        use Effect::*;
        matches!(
            self,
            Scanned(..)
                | Identified(..)
                | TemporaryResolveSpent(_)
                | Fallen(_)
                | FormerRole(..)
                | Exploded
                | Accelerating(_)
        )
    }

    /// Whether an enemy has put it aboard, and a crew action can end it.
    pub fn is_affliction(self) -> bool {
        matches!(self, Self::Spores(_) | Self::Vandals { .. } | Self::Hacked { .. })
    }

    /// The weapon of its own ship that it names.
    pub fn weapon(self) -> Option<WeaponId> {
        match self {
            Self::FromAction { subject: Subject::Weapon(weapon), .. } | Self::WeaponJammed(weapon) => Some(weapon),
            _ => None,
        }
    }
}

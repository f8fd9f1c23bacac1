//! What each Starfinder refusal would give away.

use crate::rules::ShipId;
use crate::rules::starfinder::Forbidden;
use crate::secrets::Knowledge;

/// The ship that a refusal tells something of, and how well a side must know that ship to be told.
pub fn told_by(rule: Forbidden) -> Option<(ShipId, Knowledge)> {
    use Forbidden::*;
    match rule {
        // These tell of a ship's crew, systems or weapons.
        NobodyIs { ship, .. }
        | NotInRole { ship, .. }
        | HasActed { ship, .. }
        | Unskilled { ship, .. }
        | Inexperienced { ship, .. }
        | NoResolve { ship, .. }
        | Damaged { ship, .. }
        | Unmet { ship, .. }
        | NoCrew(ship)
        | OffPost { ship, .. }
        | Untrained { ship, .. }
        | NoKeyAbility { ship, .. }
        | NoBonus { ship, .. }
        | TooManyModifiers(ship)
        | PartyTooLarge { ship, .. }
        | NoNode(ship)
        | SeatTaken { ship, .. }
        | NoRoutine(ship)
        | DemandedAlready { ship, .. }
        | NoPower(ship)
        | NoSensors(ship)
        | NoProw(ship)
        | NotCloaked(ship)
        | CloakMustLieStill(ship)
        | NotDirectFire { ship, .. }
        | Weapon { ship, .. }
        | NoTarget(ship)
        | NothingBears { ship, .. } => Some((ship, Knowledge::Aboard)),

        // These name a ship, and say only what anyone can see of it.
        TauntedAlready(ship)
        | NotIntimidated(ship)
        | BeyondSensors { target: ship, .. }
        | ScannedAlready(ship)
        | Occupied { by: ship, .. }
        | InTractorBeam { by: ship }
        | Tethered { to: ship, .. }
        | NotHeld(ship)
        | NoWayAboard { target: ship, .. }
        | NoPathogen(ship)
        | NotHolding(ship)
        | HauledAlready(ship)
        | Biting(ship)
        | NotAnEnemy(ship)
        | NotYetMoved(ship)
        | AlreadyMoved(ship)
        | OutOfReach { target: ship, .. }
        | CannotTurn(ship)
        | PathMissesTarget { target: ship, .. }
        | EndsOnTarget(ship)
        | NotFacingTarget { target: ship, .. }
        | CannotStrike { target: ship, .. } => Some((ship, Knowledge::Outside)),

        // These tell only of the order, and of the ship that it was given to.
        BarredBy { .. }
        | RoundUnderWay
        | NoDeckFight
        | NotOneself
        | Undamaged(_)
        | PatchedAlready(_)
        | ShieldsFull
        | BadSplit { .. }
        | BadShift { .. }
        | OrderUnrolled
        | Astern
        | TooFar { .. }
        | TurnTooSoon { .. }
        | Asteroid(_)
        | TooBigToRoll => None,
    }
}

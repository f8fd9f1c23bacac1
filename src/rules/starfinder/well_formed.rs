//! Checks an order that has come from outside as data, before any rule trusts its ids and numbers.

use super::{Aim, CrewAction, Critical, Fight, FreeAttack, MemberId, Move, Order, ShieldShare, Staffing};
use crate::rules::{ShipId, WeaponId};

impl Fight {
    pub(super) fn has_sound_arguments(&self, ship: ShipId, order: &Order) -> bool {
        let design = &self.ships[ship].design;
        let aboard = |member: MemberId| member.0 < design.crew.len();
        let mounted = |weapon: WeaponId| weapon.0 < design.weapons.len();
        let staffed = |staffing: Staffing| staffing.by.is_none_or(aboard);
        let aimed = |aim: &Aim| self.board.has_ship(aim.target) && aim.weapon.is_none_or(mounted);
        order.target().is_none_or(|target| self.board.has_ship(target))
            && match *order {
                Order::Move(way, staffing) => staffed(staffing) && !matches!(way, Move::TurnInPlace(..0 | 6..)),
                Order::CrewAction(order, staffing) => {
                    staffed(staffing)
                        && order.matches_its_row()
                        && order.helped.is_none_or(aboard)
                        && order.weapon.is_none_or(mounted)
                        && order.boarders.is_none_or(|boarders| boarders > 0)
                        && is_in_range(order)
                }
                Order::Volley(volley, staffing) => staffed(staffing) && volley.aims().iter().all(aimed),
                Order::Role(member, _) => aboard(member),
                Order::FreeAttack(FreeAttack::With(weapon)) => mounted(weapon),
                Order::Reveal(side) => side.0 < self.board.sides.len(),
                Order::Takes(damage, _) => (1..=100_000).contains(&damage),
                Order::GmCheck(check) => aboard(check.member) && check.is_in_range(),
                Order::Deck(_)
                | Order::Decloak
                | Order::Creep(_)
                | Order::Fire(_)
                | Order::Again
                | Order::Pass
                | Order::Haul(..)
                | Order::FreeAttack(_)
                | Order::Lift => true,
            }
    }
}

/// Whether its Shield Points are few enough to add up safely, and any system that it targets is one that can be targeted.
fn is_in_range(order: CrewAction) -> bool {
    let sound = |points: i32| (0..=400_000).contains(&points);
    let split = if let ShieldShare::Split(split) = order.share { split.0 } else { [0; 4] };
    split.into_iter().chain(order.shift.and_then(|shift| shift.points)).all(sound)
        && order.target_system != Some(Critical::Crew)
}

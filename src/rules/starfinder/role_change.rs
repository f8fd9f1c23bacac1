//! A crew member's change of role, which can be made until the first ship of the round moves.

use std::sync::Arc;

use super::{Event, Fight, Forbidden, MemberId, Referee, Role, Whereabouts};
use crate::dice::Roller;
use crate::rules::ShipId;

impl Fight {
    /// A captain or a pilot can be replaced only if they are unable to act.
    pub fn check_role(&self, ship: ShipId, member: MemberId, role: Role) -> Result<(), Forbidden> {
        let (whereabouts, acted) = (self.whereabouts(ship, member), &self.ships[ship].round.acted);
        if whereabouts != Whereabouts::AtPost {
            Err(Forbidden::OffPost { ship, member, away: whereabouts == Whereabouts::Away })
        } else if acted.iter().any(|&(by, _)| by == member) {
            Err(Forbidden::HasActed { ship, member })
        } else if let Some(member) = self.seat_holder(ship, role).filter(|&holder| self.is_at_post(ship, holder)) {
            Err(Forbidden::SeatTaken { ship, member })
        } else {
            Ok(())
        }
    }

    fn seat_holder(&self, ship: ShipId, role: Role) -> Option<MemberId> {
        self.ships[ship].design.crew.iter().position(|other| other.role == role && role.has_one_seat()).map(MemberId)
    }

    /// One who is replaced takes the role that their replacement has left, so that no seat has two holders.
    pub(super) fn change_role(
        &mut self,
        ship: ShipId,
        member: MemberId,
        role: Role,
        referee: &mut Referee<impl Roller>,
    ) {
        let replaced = self.seat_holder(ship, role);
        replaced.into_iter().chain([member]).for_each(|it| self.remember_role(ship, it));
        let design = Arc::make_mut(&mut self.ships[ship].design);
        let (was, ranks) = (design.crew[member].role, design.piloting_ranks(design.pilot_seat()));
        design.crew[member].role = role;
        if let Some(replaced) = replaced {
            design.crew[replaced].role = was;
        }
        let change = design.piloting_ranks(design.pilot_seat()) - ranks;
        // Kept within what a ship file can hold.
        [design.ac, design.tl] = [design.ac, design.tl].map(|defence| (defence + change).clamp(-20, 100));
        referee.note(|| Event::RoleChanged { ship, member, was, now: role, change });
    }
}

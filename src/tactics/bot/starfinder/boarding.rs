//! Taking a ship by boarding, and keeping one's own.

use super::{Bridge, Plan, Reason};
use crate::rules::starfinder::{Action, Aim, CrewAction, Critical, Order, Role, Staffing, Volley, VolleyContext};
use crate::rules::{Goal, MemberId, ShipId, Working};

impl Bridge<'_> {
    pub fn wants_a_prize(&self) -> bool {
        let piece = &self.fight.board.pieces[self.ship];
        piece.plan.goal == Goal::Capture && !piece.fleeing
    }

    fn has_party_aboard(&self, target: ShipId) -> bool {
        self.fight
            .parties
            .iter()
            .any(|party| party.aboard == target && !self.fight.board.enemies(party.ship, self.ship))
    }

    /// A first party always goes. Another goes only if the officers can all stay at their posts.
    pub fn wants_to_board(&self, target: ShipId) -> bool {
        let (fight, ship) = (self.fight, self.ship);
        let is_affordable =
            || fight.present(ship) - fight.largest_party(ship) >= fight.ships[ship].design.crew.len() as i32;
        self.wants_a_prize() && fight.largest_party(ship) > 0 && (!self.has_party_aboard(target) || is_affordable())
    }

    /// A ship that is shot to pieces cannot be taken. So the guns spare one that has been boarded or is nearly out, for
    /// as long as their own ship can afford to.
    pub fn spares(&self, target: ShipId) -> bool {
        let [own, theirs] = [self.ship, target].map(|it| &self.fight.ships[it]);
        let is_frail = || 2 * theirs.now.hull < theirs.design.hp && self.wants_to_board(target) && self.brief.rams;
        self.wants_a_prize()
            && !self.presses()
            && 2 * own.now.hull > own.design.hp
            && (self.has_party_aboard(target) || is_frail())
    }

    /// The order, if the rules allow it now and the bot plays whoever would take it.
    fn open_action(&self, order: CrewAction, reason: Reason) -> Option<Plan> {
        let crew = &self.fight.ships[self.ship].design.crew;
        let by = self.brief.station.map(|role| crew.iter().position(|it| it.role == role).map(MemberId));
        let staffing = Staffing { by: by.flatten(), computer: false };
        let is_allowed = self.fight.is_time_for(self.ship, order)
            && self.fight.prepare(self.ship, order, staffing, Working::Skipped).is_ok();
        is_allowed.then_some((Order::CrewAction(order, staffing), reason))
    }

    /// Sends a party through a breach, or else opens a way with an anchor or a pod.
    pub fn board(&self) -> Option<Plan> {
        let (fight, ship) = (self.fight, self.ship);
        let mut targets = self.wants_a_prize().then(|| fight.foes(ship))?.filter(|&target| self.wants_to_board(target));
        targets.find_map(|target| {
            self.open_action(Action::Board.at(target), Reason::Boards(target)).or_else(|| self.make_way(target))
        })
    }

    /// A pod is launched only at a quadrant that is known to have no shields, and that it will reach at once.
    fn make_way(&self, target: ShipId) -> Option<Plan> {
        let (fight, ship) = (self.fight, self.ship);
        fight.assign(ship, Action::Shoot, Staffing::default()).ok().filter(|_| self.plays(Role::Gunner))?;
        let mut solutions = fight.firing_solutions(VolleyContext::of(ship, Action::Shoot), target);
        let solution = solutions.find(|it| {
            let speed = fight.ships[ship].design.weapons[it.weapon].speed;
            let gets_in = |speed| it.distance <= speed && fight.ships[target].now.shields[it.quadrant] == 0;
            fight.is_for_boarding(ship, it) && speed.is_none_or(gets_in)
        })?;
        Some((Volley::Shoot(Aim::with(&solution)).into(), Reason::Boards(target)))
    }

    /// Before the boarding attacks, an officer leads the defence, or else the ship's own party against the enemy's guns.
    pub fn lead(&self) -> Option<Plan> {
        let attack = |foe| self.open_action(Action::LeadBoarders.at_system(foe, Critical::Weapons), Reason::Leads(foe));
        self.open_action(Action::SubdueBoarders.alone(), Reason::Repels)
            .or_else(|| self.fight.foes(self.ship).find_map(attack))
    }

    /// Readies the ship for the next round's attack by those who are aboard.
    pub fn repel(&self) -> Option<Plan> {
        self.fight.parties.iter().find(|party| party.aboard == self.ship)?;
        [Action::WeakenPathogen, Action::Reload]
            .into_iter()
            .find_map(|action| self.open_action(action.alone(), Reason::Repels))
    }
}

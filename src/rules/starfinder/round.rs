//! The phases of a round, and whose decision comes next.

use super::{
    Action, CrewAction, Effect, Event, Fight, MemberId, Property, Quadrants, Referee, Role, Skill, Staffing, Stage,
    System, Systems, Timing, VolleyContext, rolls, rulings,
};
use crate::dice::Roller;
use crate::rules::{Bonus, Common, Game, MOST_SHIPS, ShipId, ShipSet, Status, Twice, Working, sort_ships};
use crate::words::{Words, words};

words! {
    Phase, "phase" { Engineering = "engineering", Helm = "helm", Gunnery = "gunnery" }
}

/// What a ship has done so far in this round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    pub acted: Vec<(MemberId, Action)>,
    /// What `again` will repeat in the next round.
    pub crew_actions: Vec<(CrewAction, Staffing)>,
    /// These have one bit for each weapon: whether it has fired, and whether it has tried to shoot a projectile down.
    pub fired: u64,
    pub guarded: u64,
    pub nodes: i32,
    /// Whether it has passed in this phase.
    pub done: bool,
    pub again: bool,
    /// The state of its systems as the gunnery phase began, if it could fire then. All ships fire at once, so it fires
    /// in that state even if it is damaged or destroyed before its turn.
    pub armed: Option<Systems>,
    /// Its shields as the gunnery phase began, less what its force fields have drained. Only a ship with one has this.
    pub charged: Option<Quadrants>,
}

impl Round {
    pub fn clear(&mut self) {
        self.copy(&Self::default());
    }

    /// Makes this a copy of another, and reuses the memory of its lists.
    pub(super) fn copy(&mut self, from: &Self) {
        let (mut acted, mut crew_actions) = (std::mem::take(&mut self.acted), std::mem::take(&mut self.crew_actions));
        acted.clone_from(&from.acted);
        crew_actions.clone_from(&from.crew_actions);
        *self = Self { acted, crew_actions, ..*from };
    }
}

impl Fight {
    /// Whether a ship's crew can act.
    pub fn is_crewed(&self, ship: ShipId) -> bool {
        self.status(ship) == Status::Active || self.ships[ship].round.armed.is_some()
    }

    /// Whether roles may still be changed, and tractor beams hauled.
    pub fn is_before_first_move(&self) -> bool {
        let waiting = |ship: ShipId| !self.ships[ship].moved || self.status(ship) != Status::Active;
        self.phase == Phase::Engineering || self.phase == Phase::Helm && self.board.ids().all(waiting)
    }

    /// Goes on to the next decision, past any phase in which no ship has anything to do, or ends the fight.
    pub(super) fn go_on(&mut self, referee: &mut Referee<impl Roller>) {
        self.settle_parties(referee);
        while self.board.ending.is_none() {
            if self.is_boarding_due() {
                let Some(ship) = self.make_boarding_attacks(referee) else { continue };
                return self.board.turn = self.board.order.iter().position(|&it| it == ship).unwrap_or(0);
            }
            match (self.next_turn(), self.phase) {
                (Some(turn), _) => return self.board.turn = turn,
                (None, Phase::Engineering) => self.start_helm(referee),
                (None, Phase::Helm) => self.start_gunnery(referee),
                (None, Phase::Gunnery) => self.end_round(referee),
            }
        }
    }

    /// The place in the order of the first ship that has not passed, and for which something is `due`.
    fn first_with(&self, due: impl Fn(ShipId) -> bool) -> Option<usize> {
        self.board.order.iter().position(|&ship| !self.ships[ship].round.done && self.is_crewed(ship) && due(ship))
    }

    fn next_turn(&self) -> Option<usize> {
        match self.phase {
            Phase::Engineering => {
                let is_lurking = |&ship: &ShipId| self.is_cloaked(ship) && !self.ships[ship].round.done;
                self.board
                    .order
                    .iter()
                    .position(is_lurking)
                    .or_else(|| self.first_with(|ship| self.has_engineering(ship)))
            }
            Phase::Helm => self
                .first_with(|ship| {
                    self.ships[ship].moved && (self.can(ship, Action::Balance) || self.berth(ship).is_some())
                })
                .or_else(|| self.first_with(|ship| !self.ships[ship].moved)),
            Phase::Gunnery => self.first_with(|ship| {
                self.has_shot(ship)
                    || self.has_ecm_target(ship)
                    || self.can_board(ship, None)
                    || self.has_rare_shot(ship)
            }),
        }
    }

    pub(super) fn can(&self, ship: ShipId, action: Action) -> bool {
        self.assign(ship, action, Staffing::default()).is_ok()
    }

    /// Whether the engineering phase stops for a ship. It does for player characters with no engineer, since one of
    /// them may take the role, until their chief mate or magic officer has acted.
    fn has_engineering(&self, ship: ShipId) -> bool {
        let crew = &self.ships[ship].design.crew;
        let unstaffed = crew.iter().all(|it| it.role != Role::Engineer) && crew.iter().any(|it| it.level.is_some());
        let hauls = || self.held_by(ship).any(|(held, _)| self.check_haul(ship, held).is_ok());
        let is_specialist = |member: MemberId| matches!(crew[member].role, Role::ChiefMate | Role::MagicOfficer);
        let has_work = |member: MemberId| is_specialist(member) && self.has_own_action(ship, member);
        self.can(ship, Action::Patch)
            || self.can(ship, Action::HoldTogether)
            || MemberId::all(crew).any(has_work)
            || unstaffed && !self.ships[ship].round.acted.iter().any(|&(by, _)| is_specialist(by))
            || self.ships[ship].design.is_carrier() && self.can_take(ship, Action::Launch, None)
            || self.hacker(ship).is_some() && self.can(ship, Action::PurgeHack)
            || hauls()
    }

    /// Whether a crew member can take any action of their role just now.
    pub(super) fn has_own_action(&self, ship: ShipId, member: MemberId) -> bool {
        let role = self.ships[ship].design.crew[member].role;
        let mut own = Action::ALL.iter().filter(|action| action.is_for(role) && self.is_time_for(ship, action.alone()));
        own.any(|&action| self.can_take(ship, action, Some(member)))
    }

    pub(super) fn can_board(&self, ship: ShipId, by: Option<MemberId>) -> bool {
        self.open_to_boarding(ship).next().is_some() && self.can_take(ship, Action::Board, by)
    }

    /// Whether a ship that has no ordinary shot still has something to do in the gunnery phase.
    fn has_rare_shot(&self, ship: ShipId) -> bool {
        let design = &self.ships[ship].design;
        self.teleportable(ship).next().is_some()
            || self.faces_devices(ship)
            || design.creature.is_some() && self.can_take(ship, Action::Crush, None)
            || design.weapons.iter().any(|it| it.has(Property::Deployed))
                && self.can_take(ship, Action::DeployDrone, None)
    }

    pub(super) fn has_ecm_target(&self, ship: ShipId) -> bool {
        self.ships[ship].design.has_ecm()
            && self.can(ship, Action::ActivateEcm)
            && self.bears(ship, Action::ActivateEcm)
    }

    fn bears(&self, ship: ShipId, action: Action) -> bool {
        self.foes(ship).any(|target| self.firing_solutions(VolleyContext::of(ship, action), target).next().is_some())
    }

    pub(super) fn has_shot(&self, ship: ShipId) -> bool {
        // Only a gunner whom the captain has ordered can follow one action with another.
        let second = || self.can(ship, Action::FireAtWill).then_some(Action::FireAtWill);
        self.shooter(ship)
            .map(|assignment| assignment.action)
            .or_else(second)
            .is_some_and(|action| self.bears(ship, action))
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.ships.iter_mut().for_each(|ship| ship.round.done = false);
    }

    pub(super) fn start_round(&mut self, referee: &mut Referee<impl Roller>) {
        let arrivals = self.board.next_round(referee);
        for ship in self.board.ids() {
            // A ship that arrives where there is no room comes in behind.
            while arrivals.has(ship)
                && self.status(ship).on_map()
                && self.check_stop(ship, self.board.pose(ship).hex).is_err()
            {
                self.board.pieces[ship].pose.hex = self.board.pose(ship).behind();
            }
            if self.status(ship) != Status::Active {
                self.release(ship, referee);
            }
            let it = &mut self.ships[ship];
            if !it.round.crew_actions.is_empty() && !it.round.again {
                std::mem::swap(&mut it.routine, &mut it.round.crew_actions);
            }
            it.round.clear();
            it.effects.lapse(self.board.round);
            (it.moved, it.now.dazed) = (false, it.now.dazed >> 1);
        }
        self.enter(Phase::Engineering);
        self.begin_equipment_round(referee);
        self.settle_parties(referee);
        self.parties.iter_mut().for_each(|party| party.stage = Stage::Due);
    }

    /// What equipment does by itself as a round begins.
    fn begin_equipment_round(&mut self, referee: &mut Referee<impl Roller>) {
        for ship in self.board.ids() {
            match self.status(ship) {
                Status::Active => {
                    self.siphon(ship, referee);
                    self.deploy_drones(ship, referee);
                    self.digest(ship, referee);
                }
                // Its crew can give no order, so the ships aboard it leave by themselves.
                Status::Disabled => self.launch_from(ship, None, referee),
                _ => {}
            }
            if self.board.round == 1 && referee.working == Working::Shown {
                let names = Vec::from_iter(self.ships[ship].design.left_to_gm().into_iter().map(|it| it.name));
                if !names.is_empty() {
                    referee.note(|| Event::Reminder { ship, names });
                }
            }
        }
    }

    /// What it does as one ends. Its own shots come while every ship is still armed, and what was delayed comes after.
    fn end_equipment_round(&mut self, referee: &mut Referee<impl Roller>) {
        self.board.ids().for_each(|ship| self.fire_automated(ship, referee));
        self.fire_drones(referee);
        self.ships.iter_mut().for_each(|ship| ship.round.armed = None);
        for ship in self.board.ids() {
            self.smolder(ship, referee);
            self.explode_pods(ship, referee);
            self.teleport_targets(ship, referee);
            self.accelerate(ship, referee);
            self.end_countdown(ship, referee);
        }
    }

    fn start_helm(&mut self, referee: &mut Referee<impl Roller>) {
        self.board.ids().for_each(|ship| self.grow_spores(ship, referee));
        self.enter(Phase::Helm);
        referee.note(|| Event::HelmPhase {});
        if !self.board.order_fixed {
            self.roll_helm_order(referee);
        }
        referee.note(|| Common::Order { ships: self.moving_order() }.into());
        for ship in self.board.ids() {
            self.ships[ship].moved = self.status(ship) != Status::Active;
            if self.status(ship) == Status::Disabled && self.tractor(ship).is_none() {
                self.drift(ship, referee);
            } else if self.ships[ship].round.again && self.status(ship) == Status::Active {
                self.repeat(ship, |action| action.is_for(Role::ChiefMate), referee);
            }
        }
    }

    /// The lowest Piloting check moves first, then fewer ranks, then the loser of another Piloting check.
    fn roll_helm_order(&mut self, referee: &mut Referee<impl Roller>) {
        let mut ranking = [(0, 0, 0); MOST_SHIPS];
        for ship in self.board.ids() {
            ranking[ship] = match self.pilot(ship) {
                // Ships that make no move of their own have no tie to break.
                _ if self.status(ship) != Status::Active => (i32::MIN, 0, ship.0),
                None => (0, 0, 0),
                pilot => {
                    let bonus = self.helm_bonus(ship, referee.working).with(self.precognition(ship), "precognition");
                    let modifiers = &mut self.board.pieces[ship].modifiers;
                    let bonus = modifiers.onto_roll(rolls::HELM_ORDER, bonus);
                    modifiers.spend_roll(rolls::HELM_ORDER);
                    let ranks = self.ships[ship].design.piloting_ranks(pilot);
                    (referee.contest(rolls::HELM_ORDER, ship, bonus, self.scrambling(ship)), ranks, 0)
                }
            };
        }
        let mut order = std::mem::take(&mut self.board.order);
        let roll_off = |ship| referee.contest(rolls::ROLL_OFF, ship, self.helm_bonus(ship, referee.working), None);
        sort_ships(&mut order, |ship| ranking[ship], roll_off);
        self.board.order = order;
    }

    /// What a ship adds to a Piloting check for the order of moving.
    fn helm_bonus(&self, ship: ShipId, working: Working) -> Bonus {
        let Some(pilot) = self.pilot(ship) else { return Bonus::none(working) };
        let mut bonus = self.skill(ship, pilot, Skill::Piloting, working);
        if !self.board.rulings.is_default(rulings::HELM_ORDER_DAMAGE) {
            bonus = self.with_damage(ship, Action::Fly, Some(System::Engines), bonus);
        }
        bonus
            .with(self.amount_if(ship, Effect::Taunted(Phase::Helm), -2), "taunted")
            .with(self.jaws_penalty(ship), "locked in jaws")
    }

    fn scrambling(&self, ship: ShipId) -> Option<Twice> {
        Twice::of(false, self.ships[ship].effects.iter().any(|effect| matches!(effect, Effect::Scrambled(_))))
    }

    fn start_gunnery(&mut self, referee: &mut Referee<impl Roller>) {
        self.move_devices(referee);
        self.enter(Phase::Gunnery);
        self.board.ids().for_each(|ship| self.arm(ship));
        self.board.ids().for_each(|ship| self.suffer_vandals(ship, referee));
        self.track(referee);
    }

    pub(super) fn arm(&mut self, ship: ShipId) {
        self.ships[ship].round.armed = None;
        let armed = self.phase == Phase::Gunnery && self.status(ship) == Status::Active;
        self.ships[ship].round.armed = armed.then(|| Systems::each(|system| self.system_state(ship, system)));
        let it = &mut self.ships[ship];
        let has_field = it.design.weapons.iter().any(|weapon| weapon.has(Property::ForceField));
        it.round.charged = (armed && has_field).then_some(it.now.shields);
    }

    fn end_round(&mut self, referee: &mut Referee<impl Roller>) {
        self.end_equipment_round(referee);
        self.check_ending(referee);
        if self.board.ending.is_none() {
            let ships = &self.ships;
            self.board.end_round(rulings::ESCAPE, |ship| ships[ship].status(), referee);
            self.check_ending(referee);
        }
        if self.board.ending.is_none() {
            self.start_round(referee);
        }
    }

    /// Settles all that follows from the ships' present places and hulls, and ends the fight if it is over.
    pub(super) fn check_ending(&mut self, referee: &mut Referee<impl Roller>) {
        self.autodestruct(referee);
        self.share_carriers_fates(referee);
        self.find_cloaked(referee);
        // A side whose boarders may yet take a ship is not beaten, whatever has become of their own.
        let mut boarding = ShipSet::default();
        for party in
            self.parties.iter().filter(|it| it.left > 0 && !it.pathogen && self.status(it.aboard) == Status::Active)
        {
            boarding.add(party.ship);
        }
        let ships = &self.ships;
        self.board.check_ending(|ship| if boarding.has(ship) { Status::Active } else { ships[ship].status() }, referee);
    }

    /// Ends a ship's move. If it was told to repeat its routine, its science officers do their part now.
    pub(super) fn end_move(&mut self, ship: ShipId, referee: &mut Referee<impl Roller>) {
        self.ships[ship].moved = true;
        self.check_ending(referee);
        if self.ships[ship].round.again && self.check_active(ship).is_ok() {
            self.repeat(ship, |action| action.row().timing == Timing::AroundMove, referee);
            self.ships[ship].round.done = true;
        }
    }
}

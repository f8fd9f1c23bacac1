//! Who may act in a fight of either game, and when. Turn-taking among several people is built on these questions.

use super::Viewer;
use super::history::{Play, Playable};
use super::step::Step;
use crate::files::{Result, ShipOrder};
use crate::rules::{Actor, MemberId, Referee, ShipId, Station};
use crate::secrets::Knowledge;

/// The ship that a fight waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waiting {
    pub ship: ShipId,
    /// Whether it may let the decision go by.
    pub optional: bool,
}

/// Each method is that of `rules::Stations`, where it has one of its name.
pub trait Turns {
    fn by_rounds(&self) -> bool;

    /// `None` once the fight is over.
    fn waiting(&self) -> Option<Waiting>;

    /// Whether the decision is a seated bot's.
    fn is_bots_turn(&self) -> bool;

    fn is_gms_decision(&self) -> bool;

    fn mid_move(&self) -> bool;

    fn can_redo(&self) -> bool;

    /// The step with which the present phase began. It stays the same through a restart, or an undo within the phase.
    fn phase_began(&self) -> usize;

    /// Whether an order fits the fight, and names only ships that the viewer knows of.
    fn is_in_sight(&self, order: ShipOrder, viewer: Viewer) -> bool;

    fn stations(&self, ship: ShipId) -> Vec<Station>;

    fn awaits(&self, ship: ShipId, station: MemberId) -> bool;

    fn helm_station(&self, ship: ShipId) -> Option<MemberId>;

    fn must_steer(&self, ship: ShipId, station: MemberId) -> bool;

    /// Whether a ship's move is still to come in this round.
    fn has_move(&self, ship: ShipId) -> bool;

    /// Fails if the order does not fit the fight.
    fn actor(&self, order: ShipOrder) -> Result<Actor>;

    fn may_prepare(&self, order: ShipOrder) -> Option<MemberId>;

    fn may_step_in(&self, order: ShipOrder) -> Option<MemberId>;

    fn rolling_station(&self, order: ShipOrder) -> Option<MemberId>;

    fn pass_order(&self, ship: ShipId) -> Option<ShipOrder>;

    fn by_station(&self, order: ShipOrder, station: MemberId) -> ShipOrder;

    fn with_computer(&self, order: ShipOrder) -> ShipOrder;

    /// Whether the rules would take an order now, with no decision passed over. It rolls none of the fight's dice.
    fn check_order(&self, order: ShipOrder, viewer: Viewer) -> Result<()>;
}

impl<G: Playable> Turns for Play<G> {
    fn by_rounds(&self) -> bool {
        G::BY_ROUNDS
    }

    fn waiting(&self) -> Option<Waiting> {
        self.fight.decision().map(|decision| Waiting { ship: decision.ship, optional: decision.optional })
    }

    fn is_bots_turn(&self) -> bool {
        self.seats.deciding(&self.fight).is_some()
    }

    fn is_gms_decision(&self) -> bool {
        self.fight.is_gms_decision()
    }

    fn mid_move(&self) -> bool {
        self.fight.mid_move()
    }

    fn can_redo(&self) -> bool {
        self.done < self.history.len()
    }

    fn phase_began(&self) -> usize {
        let is_earlier = |step: &Step<G>| {
            step.after.round() != self.fight.board().round || !self.fight.same_phase(&step.after.restore())
        };
        self.steps().iter().rposition(is_earlier).map_or(0, |last| last + 1)
    }

    fn is_in_sight(&self, order: ShipOrder, viewer: Viewer) -> bool {
        let is_known = |ship| self.sight(viewer).knows(ship, Knowledge::Outside);
        self.own_order(order).is_ok_and(|own| is_known(order.ship) && G::target(&own).is_none_or(is_known))
    }

    fn stations(&self, ship: ShipId) -> Vec<Station> {
        self.fight.stations(ship)
    }

    fn awaits(&self, ship: ShipId, station: MemberId) -> bool {
        self.fight.awaits(ship, station)
    }

    fn helm_station(&self, ship: ShipId) -> Option<MemberId> {
        self.fight.helm_station(ship)
    }

    fn must_steer(&self, ship: ShipId, station: MemberId) -> bool {
        self.fight.must_steer(ship, station)
    }

    fn has_move(&self, ship: ShipId) -> bool {
        self.fight.check_mover(ship).is_ok()
    }

    fn actor(&self, order: ShipOrder) -> Result<Actor> {
        Ok(self.fight.actor(order.ship, &self.own_order(order)?))
    }

    fn rolling_station(&self, order: ShipOrder) -> Option<MemberId> {
        G::rolling_station(&self.own_order(order).ok()?)
    }

    fn may_prepare(&self, order: ShipOrder) -> Option<MemberId> {
        self.fight.may_prepare(order.ship, &self.own_order(order).ok()?)
    }

    fn may_step_in(&self, order: ShipOrder) -> Option<MemberId> {
        self.fight.may_step_in(order.ship, &self.own_order(order).ok()?)
    }

    fn pass_order(&self, ship: ShipId) -> Option<ShipOrder> {
        self.fight.pass_order().map(|order| G::wrap(ship, order))
    }

    fn by_station(&self, order: ShipOrder, station: MemberId) -> ShipOrder {
        self.own_order(order).map_or(order, |own| G::wrap(order.ship, G::by_station(own, station)))
    }

    fn with_computer(&self, order: ShipOrder) -> ShipOrder {
        self.own_order(order).map_or(order, |own| G::wrap(order.ship, self.fight.with_computer(order.ship, own)))
    }

    fn check_order(&self, order: ShipOrder, viewer: Viewer) -> Result<()> {
        let obeyed = self.fight.clone().obey(order.ship, &self.own_order(order)?, &mut Referee::idle());
        obeyed.map_err(|refusal| self.refused(viewer, refusal))
    }
}

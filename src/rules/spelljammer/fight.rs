//! A Spelljammer fight: its ships, and whose decision it is.

use std::sync::Arc;

use super::collision::BodyChanges;
use super::{
    Boarding, Body, Condition, DeckCrew, Design, Event, Forbidden, Grapple, Kind, MoveInProgress, Order, Referee,
    Refusal, rolls, rulings,
};
use crate::dice::{RollName, Roller};
use crate::rules::{Board, Common, Decision, Game, GameName, Path, Piece, Ruling, ShipId, Stat, Status};
use crate::words::Words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ship {
    pub design: Arc<Design>,
    pub now: Condition,
    pub stations: DeckCrew,
    pub grapple: Option<Grapple>,
}

impl Ship {
    pub fn new(design: Design, now: Condition) -> Self {
        Self { stations: DeckCrew::unloaded(&design), design: Arc::new(design), now, grapple: None }
    }
}

/// How far the ship whose turn it is has got with breaking free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pull {
    Untried,
    Asked,
    Tried,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fight {
    pub board: Board,
    pub ships: Vec<Ship>,
    pub flight: Option<MoveInProgress>,
    pub pull: Pull,
    /// A ship that was in the mover's hex as its turn began.
    pub started_with: Option<ShipId>,
    /// While the round is paused for a fight on deck, this is the first of the two grappled ships.
    pub deck: Option<ShipId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Turn,
    React { on: ShipId, kind: Kind, relative_sr: i32 },
    Resist { against: ShipId },
    Fire { at: ShipId },
    Deck { with: ShipId },
}

impl Fight {
    pub fn new(board: Board, ships: Vec<Ship>) -> Self {
        Self { board, ships, flight: None, pull: Pull::Untried, started_with: None, deck: None }
    }

    /// The ship whose turn it is, which counts as the attacker.
    pub fn mover(&self) -> ShipId {
        self.board.order[self.board.turn]
    }

    pub fn body(&self, id: ShipId) -> Body<'_> {
        self.body_rolling(id, if id == self.mover() { rolls::ATTACKER_CRITICAL } else { rolls::TARGET_CRITICAL })
    }

    pub(super) fn body_rolling(&self, id: ShipId, critical_roll: &'static RollName) -> Body<'_> {
        let (Ship { design, now, .. }, modifiers) = (&self.ships[id], &self.board.pieces[id].modifiers);
        Body {
            id,
            design,
            now: *now,
            modifiers,
            spent: Default::default(),
            critical_roll,
            criticals: Default::default(),
        }
    }

    /// Puts the result of a ram, which was worked out on a copy of the ship, back into the fight.
    pub fn keep(&mut self, BodyChanges { id, now, spent }: BodyChanges) {
        self.ships[id].now = now;
        for &stat in Stat::ALL.iter().filter(|&&stat| spent[stat as usize]) {
            self.board.pieces[id].modifiers.spend(stat);
        }
    }
}

impl Game for Fight {
    type Ship = Ship;
    type Order = Order;
    type Question = Question;
    type Forbidden = Forbidden;
    type Event = Event;

    const NAME: GameName = GameName::Spelljammer;
    const ROLLS: &'static [&'static RollName] = rolls::ALL;
    const RULINGS: &'static [&'static Ruling] = rulings::ALL;
    const HOUSE_DEFAULTS: &'static [&'static Ruling] = rulings::HOUSE_DEFAULTS;

    fn board(&self) -> &Board {
        &self.board
    }

    fn board_mut(&mut self) -> &mut Board {
        &mut self.board
    }

    fn name(&self, ship: ShipId) -> &str {
        &self.ships[ship].design.name
    }

    fn ship(&self, ship: ShipId) -> &Ship {
        &self.ships[ship]
    }

    fn ships_mut(&mut self) -> &mut Vec<Ship> {
        &mut self.ships
    }

    fn refit(&mut self, ship: ShipId, from: Ship) {
        self.ships[ship] = Ship { grapple: self.ships[ship].grapple, ..from };
    }

    fn enlist(&mut self, ship: Ship, piece: Piece) {
        self.ships.push(ship);
        self.board.add(piece);
    }

    fn resettle(&mut self, referee: &mut Referee<impl Roller>) {
        self.board.ending = None;
        self.board.ids().for_each(|ship| self.end_grapple_if_out(ship));
        if self.deck.map_or(self.status(self.mover()) == Status::Active, |ship| self.boarding(ship).is_some()) {
            self.check_ending(referee);
        } else {
            self.flight = None;
            self.end_turn(referee);
        }
    }

    fn reorder(&mut self, first: &[ShipId], referee: &mut Referee<impl Roller>) -> Result<(), Refusal> {
        first.iter().try_for_each(|&ship| self.check_mover(ship))?;
        let (mover, moved) = (self.mover(), &self.board.order[..self.board.turn]);
        let order = self.board.order_with(first, |ship| self.deck.is_some() || moved.contains(&ship));
        self.board.order = order.map_err(Refusal::Moved)?;
        referee.note(|| Common::Order { ships: self.moving_order() }.into());
        if self.deck.is_none() && self.mover() != mover {
            self.put_off_turn(mover);
            self.start_turn(referee);
        }
        Ok(())
    }

    fn hull_status(&self, ship: ShipId) -> Status {
        self.ships[ship].now.status()
    }

    fn check_mover(&self, ship: ShipId) -> Result<(), Refusal> {
        self.check_active(ship)?;
        self.decision().filter(|_| self.mid_move()).map_or(Ok(()), |waiting| Err(Refusal::NotNow(waiting)))
    }

    fn why_no_ram(&self, ship: ShipId, target: ShipId) -> Refusal {
        self.explain_no_ram(ship, target).unwrap_or_else(|refusal| refusal)
    }

    fn begin(&mut self, referee: &mut Referee<impl Roller>) {
        self.board.next_round(referee);
        if !self.board.order_fixed {
            self.roll_initiative(referee);
        }
        referee.note(|| Common::Order { ships: self.moving_order() }.into());
        if self.status(self.mover()) == Status::Active { self.start_turn(referee) } else { self.end_turn(referee) }
    }

    fn decision(&self) -> Option<Decision<Question>> {
        let (mover, flight) = (self.mover(), self.flight.as_ref());
        let (ship, question, optional) = if self.board.ending.is_some() {
            return None;
        } else if let Some((ship, at)) = flight.and_then(|flight| flight.asking) {
            (ship, Question::Fire { at }, true)
        } else if let Some(offer) = flight.and_then(|flight| flight.offer) {
            let kind = Kind::of(offer.attack, &self.ships[offer.ship].design, &self.ships[mover].design);
            (offer.ship, Question::React { on: mover, kind, relative_sr: offer.relative_sr }, false)
        } else if let Some((ship, with)) = self.deck.and_then(|ship| Some((ship, self.partner(ship)?))) {
            (ship, Question::Deck { with }, true)
        } else if let Some(holder) = self.partner(mover).filter(|_| self.pull == Pull::Asked) {
            (holder, Question::Resist { against: mover }, false)
        } else {
            (mover, Question::Turn, self.allowance(mover).is_err())
        };
        Some(Decision { ship, question, optional })
    }

    fn also_asked(&self) -> Option<ShipId> {
        self.deck.and_then(|ship| self.partner(ship))
    }

    fn mid_move(&self) -> bool {
        self.flight.is_some() || self.pull == Pull::Asked
    }

    fn legal(&self) -> Vec<Order> {
        let Some(Decision { ship, question, .. }) = self.decision() else { return Vec::new() };
        match question {
            Question::Turn => self.legal_turn(ship),
            Question::React { .. } => vec![Order::React, Order::Decline],
            Question::Resist { .. } => vec![Order::Resist, Order::Decline],
            Question::Fire { .. } => self.fire_orders(ship).chain([Order::HoldFire]).collect(),
            Question::Deck { with } => {
                let aboard = |aboard| Boarding::ALL.iter().map(move |&outcome| Order::Deck { outcome, aboard });
                [with, ship].into_iter().flat_map(aboard).collect()
            }
        }
    }

    fn target(order: &Order) -> Option<ShipId> {
        match *order {
            Order::Attack { target, .. } | Order::Grapple { target, .. } | Order::Deck { aboard: target, .. } => {
                Some(target)
            }
            Order::Fire { target, .. } => target,
            Order::Fly(_)
            | Order::React
            | Order::Resist
            | Order::Decline
            | Order::Release
            | Order::LeaveHelm
            | Order::TakeHelm(_)
            | Order::HoldFire
            | Order::Guns(_)
            | Order::Hooks(_)
            | Order::Douse
            | Order::Takes(_)
            | Order::TakesHitPoints(_) => None,
        }
    }

    fn is_well_formed(&self, ship: ShipId, order: &Order) -> bool {
        Self::target(order).is_none_or(|target| self.board.has_ship(target))
            && match *order {
                Order::Fire { weapon, .. } => {
                    weapon.is_none_or(|weapon| weapon.0 < self.ships[ship].design.weapons.len())
                }
                Order::TakeHelm(caster) => caster.is_none_or(|caster| (1..=20).contains(&caster.level)),
                Order::Takes(damage) | Order::TakesHitPoints(damage) => (1..=100_000).contains(&damage),
                Order::Fly(_)
                | Order::Attack { .. }
                | Order::Grapple { .. }
                | Order::Deck { .. }
                | Order::React
                | Order::Resist
                | Order::Decline
                | Order::Release
                | Order::LeaveHelm
                | Order::HoldFire
                | Order::Guns(_)
                | Order::Hooks(_)
                | Order::Douse => true,
            }
    }

    fn obey(&mut self, ship: ShipId, order: &Order, referee: &mut Referee<impl Roller>) -> Result<(), Refusal> {
        let waiting = self.decision().ok_or(Refusal::Finished)?;
        self.check_active(ship)?;
        self.carry_out(ship, *order, waiting, referee)
    }

    fn pass(&mut self, referee: &mut Referee<impl Roller>) {
        if self.flight.is_some() {
            self.answer_guns(false, referee);
        } else if self.deck.is_some() {
            self.end_turn(referee);
        } else {
            self.fly_on(MoveInProgress::new(Path::default()), referee);
        }
    }
}

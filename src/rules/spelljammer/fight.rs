//! A Spelljammer fight: its ships, its rounds and whose decision it is.

use std::sync::Arc;

use super::grapple::Grapple;
use super::movement::Flight;
use super::{
    Attack, Body, Condition, Design, Event, Forbidden, Helmsman, Kind, Order, Referee, Refusal, rolls, rulings,
};
use crate::dice::{Ask, Dice, RollName, Roller};
use crate::rules::{Board, Bonus, Common, Decision, Game, GameName, MOST_SHIPS, Path, Piece, Ruling, ShipId, Status};
use crate::words::Words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ship {
    pub design: Arc<Design>,
    pub now: Condition,
    pub grapple: Option<Grapple>,
}

impl Ship {
    pub fn new(design: Design, now: Condition) -> Self {
        Self { design: Arc::new(design), now, grapple: None }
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
    pub flight: Option<Flight>,
    pub pull: Pull,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Turn,
    React { on: ShipId, kind: Kind, relative_sr: i32 },
    Resist { against: ShipId },
}

impl Fight {
    pub fn new(board: Board, ships: Vec<Ship>) -> Self {
        Self { board, ships, flight: None, pull: Pull::Untried }
    }

    /// The ship whose turn it is, which counts as the attacker.
    pub fn mover(&self) -> ShipId {
        self.board.order[self.board.turn]
    }

    pub fn body(&self, id: ShipId) -> Body<'_> {
        let critical_roll = if id == self.mover() { rolls::ATTACKER_CRITICAL } else { rolls::TARGET_CRITICAL };
        Body {
            id,
            design: &self.ships[id].design,
            now: self.ships[id].now,
            critical_roll,
            criticals: Default::default(),
        }
    }

    /// The highest roll moves first, then the better crew, the better MC and the winner of a roll-off.
    fn roll_initiative(&mut self, referee: &mut Referee<impl Roller>) {
        let mut totals = [0; MOST_SHIPS];
        for (ship, Ship { design, .. }) in self.ships.iter().enumerate() {
            let (crew, label) = design.crew.modifier();
            totals[ship] = referee.contest(rolls::INITIATIVE, ship, Bonus::none(referee.working).with(crew, label), 1);
        }
        let rank = |ship: ShipId| {
            let Ship { design, now, .. } = &self.ships[ship];
            (-totals[ship], -design.crew.modifier().0, design.mc(now))
        };
        self.board.sort_order(rank, |ship| -referee.roll_off(rolls::ROLL_OFF, ship));
    }

    pub(super) fn end_turn(&mut self, referee: &mut Referee<impl Roller>) {
        let ships = &self.ships;
        self.board.judge(|ship| ships[ship].now.status(), referee);
        while self.board.ending.is_none() {
            self.board.turn += 1;
            if self.board.turn == self.ships.len() {
                self.end_round(referee);
                if self.board.ending.is_some() {
                    return self.board.turn = 0;
                }
                self.board.next_round(referee);
            }
            if self.status(self.mover()) == Status::Active {
                return self.start_turn(referee);
            }
        }
    }

    fn end_round(&mut self, referee: &mut Referee<impl Roller>) {
        for (ship, Ship { design, now, .. }) in self.ships.iter_mut().enumerate() {
            if (now.mc_losses.tick() | now.sr_losses.tick()) && now.status() == Status::Active {
                referee.note(|| Event::Recovered { ship, mc: design.mc(now), rating: design.rating(now) });
            }
        }
        let by_hull = |ship: ShipId| self.ships[ship].now.status();
        self.board.end_round(rulings::ESCAPE, by_hull, referee);
        self.board.judge(by_hull, referee);
    }

    fn start_turn(&mut self, referee: &mut Referee<impl Roller>) {
        let ship = self.mover();
        self.pull = Pull::Untried;
        let now = &mut self.ships[ship].now;
        now.has_reaction = true;
        if let Helmsman::Taking(rounds) = now.helmsman {
            now.helmsman = if rounds > 1 { Helmsman::Taking(rounds - 1) } else { Helmsman::Seated };
            if now.manned() {
                referee.note(|| Event::HelmTaken { ship });
            }
        }
        let speed = self.allowance(ship).map_or(0, |allowance| allowance.speed);
        if std::mem::replace(&mut self.ships[ship].now.speed, speed) != speed {
            referee.note(|| Event::Slowed { ship, speed });
        }
    }

    fn take_turn(&mut self, ship: ShipId, order: Order, referee: &mut Referee<impl Roller>) -> Result<(), Refusal> {
        let now = self.ships[ship].now;
        match order {
            Order::Fly(path) => self.take_off(ship, path, None, referee)?,
            Order::Attack { attack, target, path } => self.take_off(ship, path, Some((attack, target)), referee)?,
            Order::Release | Order::LeaveHelm if !now.manned() => return Err(Forbidden::EmptyHelm(ship).into()),
            Order::Release if self.pull == Pull::Tried => return Err(Forbidden::AlreadyTried(ship).into()),
            Order::Release => {
                let holder = self.partner(ship).ok_or(Forbidden::NotGrappled(ship))?;
                referee.note(|| Event::Pulls { ship, holder });
                self.pull = Pull::Asked;
                if !self.ships[holder].now.manned() {
                    self.answer_pull(holder, false, referee);
                }
            }
            Order::LeaveHelm => {
                self.ships[ship].now.empty_helm();
                referee.note(|| Event::HelmEmptied { ship, by_shock: false });
                self.end_turn(referee);
            }
            Order::TakeHelm if now.helmsman != Helmsman::Absent => return Err(Forbidden::HelmNotEmpty(ship).into()),
            Order::TakeHelm => {
                let rounds = referee.dice.roll(Ask { name: rolls::TAKE_HELM, ship, dice: Dice::die(8) });
                self.ships[ship].now.helmsman = Helmsman::Taking(rounds);
                referee.note(|| Event::TakingHelm { ship, rounds });
                self.end_turn(referee);
            }
            Order::React | Order::Resist | Order::Decline => return Err(Forbidden::NothingToAnswer(ship).into()),
        }
        Ok(())
    }

    fn answer_pull(&mut self, holder: ShipId, resisted: bool, referee: &mut Referee<impl Roller>) {
        self.pull = Pull::Tried;
        self.break_free(self.mover(), holder, resisted, referee);
    }

    fn legal_turn(&self, ship: ShipId) -> Vec<Order> {
        let mut orders = match self.allowance(ship) {
            Ok(allowance) => {
                allowance.moves(self.board.pose(ship)).iter().map(|&(.., path)| Order::Fly(path)).collect()
            }
            Err(_) => vec![Order::Fly(Path::default())],
        };
        orders.extend(self.runs(ship).iter().flat_map(|run| Attack::ALL.iter().map(|&attack| run.order(attack))));
        match self.ships[ship].now.helmsman {
            Helmsman::Seated if self.partner(ship).is_some() && self.pull == Pull::Untried => {
                orders.extend([Order::Release, Order::LeaveHelm]);
            }
            Helmsman::Seated => orders.push(Order::LeaveHelm),
            Helmsman::Absent => orders.push(Order::TakeHelm),
            Helmsman::Taking(_) => {}
        }
        orders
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

    fn refit(&mut self, ship: ShipId, from: Ship) {
        (self.ships[ship].design, self.ships[ship].now) = (from.design, from.now);
    }

    fn enlist(&mut self, ship: Ship, piece: Piece) {
        self.ships.push(ship);
        self.board.add(piece);
    }

    fn resettle(&mut self, referee: &mut Referee<impl Roller>) {
        self.board.ending = None;
        for ship in self.board.ids() {
            if self.status(ship) != Status::Active {
                self.part(ship);
            }
        }
        if self.status(self.mover()) == Status::Active {
            self.board.judge(|ship| self.ships[ship].now.status(), referee);
        } else {
            self.flight = None;
            self.end_turn(referee);
        }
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
        referee.note(|| Common::Order(self.board.order.clone()).into());
        if self.status(self.mover()) == Status::Active { self.start_turn(referee) } else { self.end_turn(referee) }
    }

    fn decision(&self) -> Option<Decision<Question>> {
        let mover = self.mover();
        let (ship, question) = match (self.flight.and_then(|flight| flight.offer), self.partner(mover)) {
            _ if self.board.ending.is_some() => return None,
            (Some(offer), _) => {
                let kind = Kind::of(offer.attack, &self.ships[offer.ship].design, &self.ships[mover].design);
                (offer.ship, Question::React { on: mover, kind, relative_sr: offer.relative_sr })
            }
            (None, Some(holder)) if self.pull == Pull::Asked => (holder, Question::Resist { against: mover }),
            (None, _) => (mover, Question::Turn),
        };
        Some(Decision { ship, question, optional: question == Question::Turn && self.allowance(ship).is_err() })
    }

    fn mid_move(&self) -> bool {
        self.flight.is_some() || self.pull == Pull::Asked
    }

    fn legal(&self) -> Vec<Order> {
        match self.decision() {
            None => Vec::new(),
            Some(Decision { question: Question::React { .. }, .. }) => vec![Order::React, Order::Decline],
            Some(Decision { question: Question::Resist { .. }, .. }) => vec![Order::Resist, Order::Decline],
            Some(Decision { question: Question::Turn, ship, .. }) => self.legal_turn(ship),
        }
    }

    fn obey(&mut self, ship: ShipId, order: &Order, referee: &mut Referee<impl Roller>) -> Result<(), Refusal> {
        let waiting = self.decision().ok_or(Refusal::Finished)?;
        match (waiting.question, *order) {
            _ if self.status(ship) != Status::Active => return Err(Refusal::Out(ship)),
            (Question::Turn, Order::React | Order::Resist | Order::Decline) => {
                return Err(Forbidden::NothingToAnswer(ship).into());
            }
            _ if ship != waiting.ship => return Err(Refusal::NotNow(waiting)),
            (Question::Turn, order) => self.take_turn(ship, order, referee)?,
            (Question::React { .. }, Order::React | Order::Decline) => {
                self.answer_offer(*order == Order::React, referee)
            }
            (Question::Resist { .. }, Order::Resist | Order::Decline) => {
                self.answer_pull(ship, *order == Order::Resist, referee);
            }
            _ => return Err(Refusal::NotNow(waiting)),
        }
        Ok(())
    }

    fn pass(&mut self, referee: &mut Referee<impl Roller>) {
        self.end_turn(referee);
    }
}

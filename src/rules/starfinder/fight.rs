//! A Starfinder fight: its ships, its rounds and whose move it is.

use std::sync::Arc;

use super::{Body, Condition, Design, Event, Forbidden, FreeAttack, Order, Referee, Refusal, Skill, rolls, rulings};
use crate::dice::{RollName, Roller};
use crate::rules::{Board, Bonus, Common, Decision, Game, GameName, MOST_SHIPS, Piece, Ruling, ShipId, Status};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ship {
    pub design: Arc<Design>,
    pub now: Condition,
    /// Whether it has moved in this helm phase.
    pub moved: bool,
    pub free_attack: FreeAttack,
}

impl Ship {
    pub fn new(design: Design, now: Condition) -> Self {
        Self { design: Arc::new(design), now, moved: false, free_attack: FreeAttack::Best }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fight {
    pub board: Board,
    pub ships: Vec<Ship>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Move,
}

impl Fight {
    pub fn new(board: Board, ships: Vec<Ship>) -> Self {
        Self { board, ships }
    }

    pub fn body(&self, id: ShipId) -> Body<'_> {
        Body { id, design: &self.ships[id].design, now: self.ships[id].now, criticals: 0 }
    }

    fn start_round(&mut self, referee: &mut Referee<impl Roller>) {
        self.board.next_round(referee);
        if !self.board.order_fixed {
            self.roll_helm_order(referee);
        }
        let active = |&ship: &ShipId| self.status(ship) == Status::Active;
        referee.note(|| Common::Order(self.board.order.iter().copied().filter(active).collect()).into());
        for ship in self.board.ids() {
            self.ships[ship].moved = self.status(ship) != Status::Active;
            if self.status(ship) == Status::Disabled {
                self.drift(ship, referee);
            }
        }
    }

    /// The lowest Piloting check moves first, then fewer ranks, then the loser of a roll-off.
    fn roll_helm_order(&mut self, referee: &mut Referee<impl Roller>) {
        let mut ranking = [(0, 0, 0); MOST_SHIPS];
        for ship in self.board.ids() {
            let design = &self.ships[ship].design;
            ranking[ship] = match design.pilot() {
                // Ships that make no move of their own have no tie to break.
                _ if self.status(ship) != Status::Active => (i32::MIN, 0, ship),
                None => (0, 0, 0),
                Some(pilot) => {
                    let bonus = Bonus::of(referee.working, pilot.skills[Skill::Piloting].unwrap_or(0), "piloting");
                    (referee.contest(rolls::HELM_ORDER, ship, bonus, 1), design.ranks(pilot, Skill::Piloting), 0)
                }
            };
        }
        self.board.sort_order(|ship| ranking[ship], |ship| referee.roll_off(rolls::ROLL_OFF, ship));
    }

    /// Goes on to the next ship that has a move to make, or ends the fight.
    fn go_on(&mut self, referee: &mut Referee<impl Roller>) {
        while self.board.ending.is_none() {
            let to_move = |&ship: &ShipId| !self.ships[ship].moved && self.status(ship) == Status::Active;
            match self.board.order.iter().position(to_move) {
                Some(turn) => return self.board.turn = turn,
                None => self.end_round(referee),
            }
        }
    }

    fn end_round(&mut self, referee: &mut Referee<impl Roller>) {
        let ships = &self.ships;
        self.board.end_round(rulings::ESCAPE, |ship| ships[ship].design.status(ships[ship].now.hull), referee);
        self.judge(referee);
        if self.board.ending.is_none() {
            self.start_round(referee);
        }
    }

    fn judge(&mut self, referee: &mut Referee<impl Roller>) {
        let ships = &self.ships;
        self.board.judge(|ship| ships[ship].design.status(ships[ship].now.hull), referee);
    }

    pub fn set_free_attack(&mut self, ship: ShipId, free_attack: FreeAttack) -> Result<(), Forbidden> {
        match free_attack {
            FreeAttack::With(weapon) if !self.ships[ship].design.weapons[weapon].is_direct_fire() => {
                Err(Forbidden::NotDirectFire { ship, weapon })
            }
            _ => {
                self.ships[ship].free_attack = free_attack;
                Ok(())
            }
        }
    }
}

impl Game for Fight {
    type Ship = Ship;
    type Order = Order;
    type Question = Question;
    type Forbidden = Forbidden;
    type Event = Event;

    const NAME: GameName = GameName::Starfinder;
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
        self.judge(referee);
        self.go_on(referee);
    }

    fn hull_status(&self, ship: ShipId) -> Status {
        self.ships[ship].design.status(self.ships[ship].now.hull)
    }

    fn check_mover(&self, ship: ShipId) -> Result<(), Refusal> {
        self.check_active(ship)?;
        if self.ships[ship].moved { Err(Forbidden::AlreadyMoved(ship).into()) } else { Ok(()) }
    }

    fn why_no_ram(&self, ship: ShipId, target: ShipId) -> Refusal {
        self.ram_barred(ship, target).unwrap_or(Forbidden::CannotTurn(target).into())
    }

    fn begin(&mut self, referee: &mut Referee<impl Roller>) {
        self.start_round(referee);
        self.go_on(referee);
    }

    fn decision(&self) -> Option<Decision<Question>> {
        let ship = self.board.order[self.board.turn];
        self.board.ending.is_none().then_some(Decision { ship, question: Question::Move, optional: false })
    }

    fn mid_move(&self) -> bool {
        false
    }

    fn legal(&self) -> Vec<Order> {
        let Some(Decision { ship, .. }) = self.decision() else { return Vec::new() };
        let moves = self.moves(ship, self.allowance(ship)).into_iter().map(|(_, path)| Order::Fly(path));
        moves.chain(self.runs(ship).iter().map(|run| run.order())).collect()
    }

    fn obey(&mut self, ship: ShipId, order: &Order, referee: &mut Referee<impl Roller>) -> Result<(), Refusal> {
        let waiting = self.decision().ok_or(Refusal::Finished)?;
        match *order {
            _ if self.status(ship) != Status::Active => return Err(Refusal::Out(ship)),
            Order::FreeAttack(free_attack) => {
                self.set_free_attack(ship, free_attack)?;
                referee.note(|| Event::StandingOrder { ship, free_attack });
                return Ok(());
            }
            _ if ship != waiting.ship => return Err(Refusal::NotNow(waiting)),
            Order::Fly(path) => {
                self.allowance(ship).check(&path)?;
                self.check_end(ship, &path)?;
                self.fly(ship, path, referee);
            }
            Order::Ram { target, path } => self.ram(ship, target, path, referee)?,
            Order::Glance { target, path } => self.glance(ship, target, path, referee)?,
        }
        self.ships[ship].moved = true;
        self.judge(referee);
        self.go_on(referee);
        Ok(())
    }

    fn pass(&mut self, _: &mut Referee<impl Roller>) {}
}

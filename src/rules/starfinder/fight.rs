//! A Starfinder fight: its ships, and the orders that it takes.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::damage::Hit;
use super::{
    Action, Body, Condition, CrewAction, Critical, Design, Device, Effect, Effects, Event, Forbidden, FreeAttack,
    Order, Party, Phase, Projectile, Referee, Refusal, Round, Staffing, rolls, rulings,
};
use crate::dice::{RollName, Roller};
use crate::rules::{Board, Common, Decision, Game, GameName, Piece, Ruling, ShipId, Status, WeaponId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ship {
    pub design: Arc<Design>,
    pub now: Condition,
    /// How often each weapon has fired in this fight.
    pub shots: Vec<i32>,
    pub effects: Effects,
    /// Whether it has moved in this round.
    pub moved: bool,
    pub round: Round,
    /// What `again` repeats: the crew actions of the last round in which any were ordered one by one.
    pub routine: Vec<(CrewAction, Staffing)>,
    pub free_attack: FreeAttack,
}

impl Ship {
    pub fn new(design: Design, now: Condition) -> Self {
        Self {
            shots: vec![0; design.weapons.len()],
            design: Arc::new(design),
            now,
            effects: Effects::default(),
            moved: false,
            round: Round::default(),
            routine: Vec::new(),
            free_attack: FreeAttack::Best,
        }
    }

    /// Makes this a copy of another ship, and reuses the memory of its lists, as a derived `clone_from` would not.
    pub fn copy(&mut self, Self { design, now, shots, effects, moved, round, routine, free_attack }: &Self) {
        if !Arc::ptr_eq(&self.design, design) {
            self.design = design.clone();
        }
        (self.now, self.moved, self.free_attack) = (*now, *moved, *free_attack);
        self.shots.clone_from(shots);
        self.effects.copy(effects);
        self.routine.clone_from(routine);
        self.round.copy(round);
    }

    #[inline]
    pub fn status(&self) -> Status {
        self.design.status(self.now.hull)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fight {
    pub board: Board,
    pub ships: Vec<Ship>,
    pub phase: Phase,
    pub projectiles: Vec<Projectile>,
    pub parties: Vec<Party>,
    pub devices: Vec<Device>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Question {
    /// Boarders are about to attack, and one of the ship's officers may lead them or lead the defence.
    Boarding,
    /// The round is paused for a fight on the ship's deck, whose outcome the GM records.
    Deck,
    /// The ship is under a cloak, and may show itself.
    Cloaked,
    Engineering,
    Move,
    /// The ship has just moved, and its science officers may still act.
    Science,
    Gunnery,
}

impl Fight {
    pub fn new(board: Board, ships: Vec<Ship>) -> Self {
        Self { board, ships, phase: Phase::Helm, projectiles: Vec::new(), parties: Vec::new(), devices: Vec::new() }
    }

    pub fn body(&self, id: ShipId) -> Body<'_> {
        Body { id, design: &self.ships[id].design, now: self.ships[id].now, criticals: 0 }
    }

    pub(super) fn weapon_name(&self, ship: ShipId, weapon: WeaponId) -> String {
        self.ships[ship].design.weapons[weapon].name.clone()
    }

    /// Applies a hit to a ship. Gives `true` if the Damage Threshold stopped it.
    pub(super) fn strike(&mut self, ship: ShipId, hit: Hit, referee: &mut Referee<impl Roller>) -> bool {
        let mut body = self.body(ship);
        let stopped = body.strike(hit, self.board.rulings, referee);
        self.ships[ship].now = body.now;
        stopped
    }

    pub(super) fn deal_criticals(
        &mut self,
        ship: ShipId,
        count: i32,
        aimed: Option<Critical>,
        referee: &mut Referee<impl Roller>,
    ) {
        let mut body = self.body(ship);
        body.suffer_criticals(count, aimed, referee);
        self.ships[ship].now = body.now;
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

    /// Whether the round has reached the time for an order. In engineering and in gunnery, ships may act in any order.
    fn is_due(&self, ship: ShipId, order: &Order, waiting: Decision<Question>) -> bool {
        match *order {
            Order::Move(..) => waiting.ship == ship && waiting.question == Question::Move,
            Order::CrewAction(order, _) => self.is_time_for(ship, order),
            Order::Volley(..) | Order::Fire(_) => self.phase == Phase::Gunnery,
            Order::Decloak | Order::Creep(_) => {
                !self.is_cloaked(ship)
                    || self.phase == Phase::Engineering && !self.is_boarding_due() && !self.ships[ship].round.done
            }
            Order::Pass if self.is_boarding_due() => waiting.question == Question::Boarding,
            Order::Again | Order::Haul(..) if self.is_boarding_due() => false,
            Order::Again => self.phase != Phase::Gunnery && !self.ships[ship].moved,
            Order::Pass => self.phase != Phase::Helm || waiting.ship == ship && waiting.optional,
            Order::Role(..) | Order::Haul(..) => self.is_before_first_move(),
            // A fight on deck is recorded as the next round begins, so the order passes over what is left of this one.
            Order::Deck(_) => waiting.question == Question::Deck || !self.expects_deck_fight(),
            Order::FreeAttack(_) | Order::Reveal(_) | Order::Lift | Order::Takes(..) | Order::GmCheck(_) => true,
        }
    }

    fn carry_out(&mut self, ship: ShipId, order: &Order, referee: &mut Referee<impl Roller>) -> Result<(), Refusal> {
        match *order {
            Order::Move(way, staffing) => {
                self.make_move(ship, way, staffing, referee)?;
                self.end_move(ship, referee);
            }
            Order::CrewAction(order, staffing) => self.take_crew_action(ship, order, staffing, referee)?,
            Order::Volley(volley, staffing) => self.volley(ship, volley, staffing, referee)?,
            Order::Fire(target) => self.fire_all(ship, target, referee)?,
            Order::Again => self.again(ship, referee)?,
            Order::Decloak | Order::Creep(_) if !self.is_cloaked(ship) => {
                return Err(Forbidden::NotCloaked(ship).into());
            }
            Order::Decloak => self.decloak(ship, None, referee),
            Order::Creep(path) => self.creep(ship, path, referee)?,
            Order::Pass if self.is_boarding_due() => {
                self.ships[ship].round.done = true;
                referee.note(|| Common::Pass { ship: Some(ship) }.into());
            }
            Order::Pass => {
                self.ships[ship].round.done = true;
                referee.note(|| Event::Passed { ship, phase: self.phase });
            }
            Order::Role(member, role) => {
                self.check_role(ship, member, role)?;
                self.change_role(ship, member, role, referee);
            }
            Order::Haul(target, haul) => {
                self.check_haul(ship, target)?;
                self.haul(ship, target, haul, referee);
            }
            Order::FreeAttack(free_attack) => {
                self.set_free_attack(ship, free_attack)?;
                let weapon = if let FreeAttack::With(weapon) = free_attack {
                    Some(self.weapon_name(ship, weapon))
                } else {
                    None
                };
                referee.note(|| Event::FreeAttackOrder { ship, hold: free_attack == FreeAttack::Hold, weapon });
            }
            Order::Reveal(side) => {
                referee.note(|| Event::Revealed { ship, side });
                self.reveal(side, ship, i32::MAX, referee);
            }
            Order::Lift => {
                self.ships[ship].effects.remove(|effect| !effect.is_record());
                referee.note(|| Event::EffectsLifted { ship });
            }
            Order::Deck(result) => self.record_deck_fight(result, referee)?,
            Order::Takes(..) | Order::GmCheck(_) if !self.status(ship).on_map() => return Err(Refusal::Out(ship)),
            Order::GmCheck(check) => self.make_gm_check(ship, check, referee)?,
            Order::Takes(damage, quadrant) => {
                referee.note(|| Common::GmDamage { ship }.into());
                self.strike(ship, Hit::new(damage, quadrant, rolls::TARGET_CRITICAL), referee);
                self.resettle(referee);
            }
        }
        Ok(())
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

    fn ships_mut(&mut self) -> &mut Vec<Ship> {
        &mut self.ships
    }

    /// Crew members and weapons are known by their places in a list. If the GM has changed one of those lists,
    /// everything that refers to a place in it is dropped.
    fn refit(&mut self, ship: ShipId, from: Ship) {
        let it = &mut self.ships[ship];
        let was = std::mem::replace(&mut it.design, from.design);
        // A ship file cannot say that a patch is sturdy, so that is kept for as long as the patches are.
        let sturdy = if it.now.patches == from.now.patches { it.now.sturdy } else { 0 };
        (it.now, it.shots) =
            (Condition { sturdy, breached: it.now.breached, dazed: it.now.dazed, ..from.now }, from.shots);
        if was.crew.len() != it.design.crew.len() {
            it.effects.remove(|effect| effect.member().is_some());
            it.round.acted.clear();
            it.round.crew_actions.clear();
            it.routine.clear();
        }
        if was.weapons != it.design.weapons {
            it.free_attack = FreeAttack::Best;
        }
        if was.weapons.len() != it.design.weapons.len() {
            (it.round.fired, it.round.guarded) = (0, 0);
            it.effects.remove(|effect| effect.weapon().is_some());
            it.round.crew_actions.retain(|(order, _)| order.weapon.is_none());
            it.routine.retain(|(order, _)| order.weapon.is_none());
            self.projectiles.retain(|projectile| projectile.ship != ship);
            self.devices.retain(|device| device.ship != ship);
            for held in &mut self.ships {
                held.effects.remove(
                    |effect| matches!(effect, Effect::Held { by, .. } | Effect::Swallowed { by, .. } if by == ship),
                );
            }
        }
        // A weapon with a projectile or a mine out must count as having fired, even if the GM has reset its count, because
        // that is how other sides know of it.
        let fired = self
            .projectiles
            .iter()
            .map(|it| (it.ship, it.weapon))
            .chain(self.devices.iter().map(|it| (it.ship, it.weapon)));
        for (_, weapon) in fired.filter(|&(owner, _)| owner == ship) {
            let shots = &mut self.ships[ship].shots[weapon];
            *shots = 1.max(*shots);
        }
        self.arm(ship);
    }

    fn enlist(&mut self, ship: Ship, piece: Piece) {
        self.ships.push(Ship { moved: self.phase == Phase::Gunnery, ..ship });
        self.board.add(piece);
    }

    fn resettle(&mut self, referee: &mut Referee<impl Roller>) {
        self.board.ending = None;
        for ship in self.board.ids().filter(|&ship| self.board.pieces[ship].away.is_some()) {
            self.ships[ship].round.armed = None;
        }
        // A ship that was shot down in this phase has yet to fire back.
        if !self.board.ids().any(|ship| self.is_crewed(ship) && self.status(ship) != Status::Active) {
            self.check_ending(referee);
        }
        self.go_on(referee);
    }

    fn reorder(&mut self, first: &[ShipId], referee: &mut Referee<impl Roller>) -> Result<(), Refusal> {
        first.iter().try_for_each(|&ship| self.check_active(ship))?;
        if self.phase == Phase::Engineering && !self.board.order_fixed {
            return Err(Forbidden::OrderUnrolled.into());
        }
        self.board.order = self.board.order_with(first, |ship| self.ships[ship].moved).map_err(Refusal::Moved)?;
        referee.note(|| Common::Order { ships: self.moving_order() }.into());
        self.go_on(referee);
        Ok(())
    }

    #[inline]
    fn hull_status(&self, ship: ShipId) -> Status {
        self.ships[ship].status()
    }

    fn check_mover(&self, ship: ShipId) -> Result<(), Refusal> {
        self.check_active(ship)?;
        match self.decision() {
            Some(waiting) if self.phase == Phase::Engineering => Err(Refusal::NotNow(waiting)),
            _ if self.ships[ship].moved => Err(Forbidden::AlreadyMoved(ship).into()),
            _ => Ok(()),
        }
    }

    fn why_no_ram(&self, ship: ShipId, target: ShipId) -> Refusal {
        self.ram_barred(ship, target).unwrap_or(Forbidden::CannotTurn(target).into())
    }

    fn begin(&mut self, referee: &mut Referee<impl Roller>) {
        self.start_round(referee);
        self.check_ending(referee);
        self.go_on(referee);
    }

    fn decision(&self) -> Option<Decision<Question>> {
        let ship = *self.board.order.get(self.board.turn).filter(|_| self.board.ending.is_none())?;
        let question = match self.phase {
            Phase::Engineering if self.is_boarding_due() => self.boarding_question(),
            Phase::Engineering if self.is_cloaked(ship) => Question::Cloaked,
            Phase::Engineering => Question::Engineering,
            Phase::Helm if self.ships[ship].moved => Question::Science,
            Phase::Helm => Question::Move,
            Phase::Gunnery => Question::Gunnery,
        };
        Some(Decision { ship, question, optional: question != Question::Move })
    }

    fn also_asked(&self) -> Option<ShipId> {
        self.on_deck().map(|party| party.ship)
    }

    fn mid_move(&self) -> bool {
        false
    }

    fn keeps_typed_rolls(&self) -> bool {
        self.board.ending.is_none() && self.is_boarding_due()
    }

    fn legal(&self) -> Vec<Order> {
        self.decision().map(|waiting| self.answers(waiting.ship, waiting.question)).unwrap_or_default()
    }

    fn target(order: &Order) -> Option<ShipId> {
        order.target()
    }

    fn is_well_formed(&self, ship: ShipId, order: &Order) -> bool {
        self.has_sound_arguments(ship, order)
    }

    fn obey(&mut self, ship: ShipId, order: &Order, referee: &mut Referee<impl Roller>) -> Result<(), Refusal> {
        let waiting = self.decision().ok_or(Refusal::Finished)?;
        let is_unseen = self.is_cloaked(ship) && matches!(order, Order::Decloak | Order::Creep(_) | Order::Pass);
        if !self.is_crewed(ship) && !order.is_gms() && !is_unseen {
            return Err(Refusal::Out(ship));
        }
        if !self.is_due(ship, order, waiting) {
            // Waiting for the gunnery phase would not help, so this is said at once.
            if let Order::CrewAction(CrewAction { action: Action::Board, target: Some(target), .. }, _) = *order
                && self.open_to_boarding(ship).all(|open| open != target)
            {
                return Err(Forbidden::NoWayAboard { ship, target }.into());
            }
            let too_late = matches!(order, Order::Role(..) | Order::Haul(..)) && !waiting.optional;
            return Err(if too_late { Forbidden::RoundUnderWay.into() } else { Refusal::NotNow(waiting) });
        }
        self.carry_out(ship, order, referee)?;
        self.go_on(referee);
        Ok(())
    }

    fn pass(&mut self, referee: &mut Referee<impl Roller>) {
        if let Some(waiting) = self.decision().filter(|waiting| waiting.optional) {
            if waiting.question == Question::Deck {
                self.roll_deck_fight(referee);
            } else {
                self.ships[waiting.ship].round.done = true;
            }
            self.go_on(referee);
        }
    }

    /// Notes when a ship that could still fire or board is passed over, so that an order typed too soon does not cost it
    /// its chance unnoticed.
    fn pass_over(&mut self, referee: &mut Referee<impl Roller>) {
        if let Some(Decision { ship, question: Question::Gunnery, .. }) = self.decision() {
            if self.has_shot(ship) {
                referee.note(|| Event::PassedOver { ship });
            }
            if self.can_board(ship, None) {
                referee.note(|| Event::BoardingPassedOver { ship });
            }
        }
        self.pass(referee);
    }
}

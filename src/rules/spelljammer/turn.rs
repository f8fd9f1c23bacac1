//! Carries out orders, and lists those that a ship may give between moves.

use std::sync::Arc;

use super::movement::Aim;
use super::{
    Attack, Caster, Event, Fight, Forbidden, HIT_POINTS_A_HULL_POINT, Helmsman, Loss, Order, Pull, Question, Referee,
    Refusal, Standing, rolls,
};
use crate::dice::{Dice, RollRequest, Roller};
use crate::rules::{Decision, Game, Path, ShipId, Status, WeaponId, Working};
use crate::words::Words;

impl Fight {
    /// Carries out an order if it can be given while the fight waits for this decision.
    pub(super) fn carry_out(
        &mut self,
        ship: ShipId,
        order: Order,
        waiting: Decision<Question>,
        referee: &mut Referee<impl Roller>,
    ) -> Result<(), Refusal> {
        let (now, between_moves) = (self.ships[ship].now, waiting.question == Question::Turn);
        let asked = (ship == waiting.ship).then_some(waiting.question);
        if order.is_for_helm() && asked != Some(Question::Turn) {
            return Err(Refusal::NotNow(waiting));
        }
        match order {
            Order::Fly(path) => self.start_move(ship, path, None, referee)?,
            Order::Attack { attack, target, path } => {
                self.start_move(ship, path, Some((Aim::Attack(attack), target)), referee)?;
            }
            Order::Grapple { target, path } if !path.is_empty() => {
                self.start_move(ship, path, Some((Aim::Lines, target)), referee)?;
            }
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
                referee.note(|| Event::LeftHelm { ship });
                self.end_turn(referee);
            }
            Order::TakeHelm(_) if now.helmsman == Helmsman::Seized => return Err(Forbidden::EmptyHelm(ship).into()),
            Order::TakeHelm(_) if now.helmsman != Helmsman::Absent => return Err(Forbidden::HelmNotEmpty(ship).into()),
            Order::TakeHelm(caster) => self.take_helm(ship, caster, referee),

            // The crew's orders, which need not wait for the ship's own turn.
            Order::Fire { target, weapon } if between_moves => {
                self.check_fire(ship, target, weapon)?;
                self.volley(ship, target, weapon, referee);
                self.resettle(referee);
            }
            Order::Grapple { target, .. } if between_moves => {
                self.check_throw(ship, target)?;
                if self.distance(ship, target) > 0 {
                    return Err(Forbidden::NotAlongside(target).into());
                }
                self.throw_lines([ship, target], ship, referee);
            }
            Order::Douse if between_moves => self.douse(ship, referee)?,
            Order::Guns(standing) => {
                self.ships[ship].stations.standing = Some(standing);
                referee.note(|| Event::Standing { ship, standing });
            }
            Order::Hooks(ready) => {
                self.ships[ship].stations.hooks_ready = ready;
                referee.note(|| Event::Hooks { ship, ready });
            }

            // The answers to a question.
            Order::React | Order::Decline if matches!(asked, Some(Question::React { .. })) => {
                self.answer_offer(order == Order::React, referee);
            }
            Order::Resist | Order::Decline if matches!(asked, Some(Question::Resist { .. })) => {
                self.answer_pull(ship, order == Order::Resist, referee);
            }
            Order::Fire { target, weapon } => {
                let Some(Question::Fire { at }) = asked else { return Err(Refusal::NotNow(waiting)) };
                let target = target.or(Some(at));
                self.check_fire(ship, target, weapon)?;
                self.volley(ship, target, weapon, referee);
                self.answer_guns(weapon.is_some(), referee);
            }
            Order::HoldFire if matches!(asked, Some(Question::Fire { .. })) => self.pass(referee),
            Order::React | Order::Resist | Order::Decline | Order::HoldFire if between_moves => {
                return Err(Forbidden::NothingToAnswer(ship).into());
            }

            // The GM's orders.
            Order::Deck { outcome, aboard } => {
                self.check_deck(aboard)?;
                if !matches!(waiting.question, Question::Deck { with } if [waiting.ship, with].contains(&aboard)) {
                    return Err(Refusal::NotNow(waiting));
                }
                self.record_deck(outcome, aboard, referee);
                self.end_turn(referee);
            }
            Order::Takes(damage) => self.deal(ship, damage, Loss::Dealt, referee),
            Order::TakesHitPoints(hit_points) => {
                let why = Loss::DealtInHitPoints { hit_points, rate: HIT_POINTS_A_HULL_POINT };
                self.deal(ship, hit_points / HIT_POINTS_A_HULL_POINT, why, referee);
            }

            Order::Grapple { .. } | Order::Douse | Order::React | Order::Resist | Order::Decline | Order::HoldFire => {
                return Err(Refusal::NotNow(waiting));
            }
        }
        Ok(())
    }

    fn take_helm(&mut self, ship: ShipId, caster: Option<Caster>, referee: &mut Referee<impl Roller>) {
        let rounds =
            referee.dice.roll(RollRequest { name: rolls::TAKE_HELM, ship, dice: Dice::die(Helmsman::LONGEST_WAIT) });
        self.ships[ship].now.helmsman = Helmsman::Taking(rounds);
        referee.note(|| Event::TakingHelm { ship, rounds });
        if let Some(caster) = caster {
            let helm = &mut Arc::make_mut(&mut self.ships[ship].design).helm;
            *helm = helm.under(caster);
            referee.note(|| Event::NewHelmsman { ship, caster, helm: *helm });
        }
        self.end_turn(referee);
    }

    fn answer_pull(&mut self, holder: ShipId, resisted: bool, referee: &mut Referee<impl Roller>) {
        self.pull = Pull::Tried;
        self.break_free(self.mover(), holder, resisted, referee);
    }

    pub(super) fn legal_turn(&self, ship: ShipId) -> Vec<Order> {
        let mut orders = match self.allowance(ship) {
            Ok(allowance) => self.moves(ship, allowance).iter().map(|&(.., path)| Order::Fly(path)).collect(),
            Err(_) => vec![Order::Fly(Path::default())],
        };
        for target in self.board.ids().filter(|&other| other != ship && self.status(other) == Status::Active) {
            let (may_ram, may_throw) =
                (self.check_target(ship, target).is_ok(), self.check_throw(ship, target).is_ok());
            for run in self.runs_at(ship, target) {
                orders.extend(Attack::ALL.iter().filter(|_| may_ram).map(|&attack| run.order(attack)));
                orders.extend(may_throw.then_some(Order::Grapple { target, path: run.path }));
            }
        }
        orders.extend(self.helmsman_orders(ship).chain(self.crew_orders(ship)));
        orders
    }

    /// What the ship whose turn it is may do at its helm, besides moving.
    pub fn helmsman_orders(&self, ship: ShipId) -> impl Iterator<Item = Order> {
        let now = &self.ships[ship].now;
        let pulls = now.manned() && self.partner(ship).is_some() && self.pull == Pull::Untried;
        let empty = now.helmsman == Helmsman::Absent;
        let orders = [(pulls, Order::Release), (now.manned(), Order::LeaveHelm), (empty, Order::TakeHelm(None))];
        orders.into_iter().filter_map(|(open, order)| open.then_some(order))
    }

    /// Whether the ship whose turn it is has used its one attempt, and is still held.
    pub fn has_failed_to_break_free(&self, ship: ShipId) -> bool {
        self.pull == Pull::Tried && self.partner(ship).is_some()
    }

    /// What a ship's crew may do between moves, whoever's turn it is.
    pub fn crew_orders(&self, ship: ShipId) -> impl Iterator<Item = Order> {
        let alongside = self.sharing(ship).filter(move |&target| self.check_throw(ship, target).is_ok());
        let armed = self.guns(ship).next().is_some();
        let standings = Standing::ALL.iter().filter(move |&&standing| armed && standing != self.standing(ship));
        self.fire_orders(ship)
            .chain(alongside.map(|target| Order::Grapple { target, path: Path::default() }))
            .chain(self.douse_check(ship, Working::Skipped).is_ok().then_some(Order::Douse))
            .chain(standings.map(|&standing| Order::Guns(standing)))
            .chain([Order::Hooks(!self.ships[ship].stations.hooks_ready)])
    }

    /// For each enemy in range, the order to fire all that bears, and then an order for one weapon of each name.
    pub(super) fn fire_orders(&self, ship: ShipId) -> impl Iterator<Item = Order> {
        self.foes(ship).flat_map(move |foe| {
            let (target, bearing) = (Some(foe), self.bearing(ship, self.distance(ship, foe)).map(|(weapon, _)| weapon));
            let first =
                move |&weapon: &WeaponId| self.next_shot(ship, target, Some(weapon)).is_some_and(|it| it.0 == weapon);
            let all = bearing.clone().next().map(|_| None);
            all.into_iter().chain(bearing.filter(first).map(Some)).map(move |weapon| Order::Fire { target, weapon })
        })
    }
}

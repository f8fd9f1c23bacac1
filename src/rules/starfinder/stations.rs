//! A starship has a station for each of its crew.

use super::{Action, CrewAction, Fight, MemberId, Move, Order, Phase, Referee, Role, Staffing};
use crate::rules::{Actor, Game, ShipId, Station, Stations, Working};
use crate::words::Words;

impl Stations for Fight {
    const BY_ROUNDS: bool = true;

    fn same_phase(&self, earlier: &Self) -> bool {
        self.phase == earlier.phase && self.is_boarding_due() == earlier.is_boarding_due()
    }

    fn stations(&self, ship: ShipId) -> Vec<Station> {
        let stations = MemberId::enumerate(&self.ships[ship].design.crew).map(|(member, person)| Station {
            role: person.role.word(),
            is_captain: person.role == Role::Captain && !self.is_boarding_due(),
            resolve: person.level.map(|_| self.resolve(ship, member)),
        });
        stations.collect()
    }

    fn awaits(&self, ship: ShipId, member: MemberId) -> bool {
        let (it, staffing) = (&self.ships[ship], Staffing { by: Some(member), computer: false });
        let role = it.design.crew[member].role;
        let is_free = || {
            let mut own = Action::ALL.iter().filter(|action| action.is_for(role) && !action.is_minor());
            own.any(|&action| self.assign(ship, action, staffing).is_ok())
        };
        let can = |action| self.can_take(ship, action, Some(member));
        match role {
            _ if !self.is_crewed(ship) || self.board.ending.is_some() || self.on_deck().is_some() => false,
            // Any officer may lead, but the round waits only for the one who is best at it.
            _ if self.is_boarding_due() => {
                let is_best =
                    |action| self.assign(ship, action, Staffing::default()).is_ok_and(|it| it.member == member);
                !it.round.done
                    && [Action::LeadBoarders, Action::SubdueBoarders].into_iter().any(|it| is_best(it) && can(it))
            }
            Role::Pilot => self.phase == Phase::Helm && !it.moved,
            Role::Captain => is_free(),
            _ if it.round.done => false,
            _ if self.phase == Phase::Gunnery && self.can_board(ship, Some(member)) => true,
            Role::ScienceOfficer if self.phase == Phase::Engineering => {
                self.hacker(ship).is_some() && can(Action::PurgeHack)
            }
            Role::ScienceOfficer if self.phase == Phase::Gunnery => self.has_ecm_target(ship) && is_free(),
            Role::ChiefMate | Role::MagicOfficer => !it.moved && self.has_own_action(ship, member),
            Role::Engineer | Role::ScienceOfficer | Role::Gunner => role.phases().contains(&self.phase) && is_free(),
        }
    }

    fn is_gms_decision(&self) -> bool {
        self.board.ending.is_none() && self.on_deck().is_some()
    }

    fn actor(&self, ship: ShipId, order: &Order) -> Actor {
        let assignment = |action, staffing| {
            self.assign(ship, action, staffing).map(|assignment| assignment.member).ok().or(staffing.by)
        };
        let member = match *order {
            Order::Move(..) => self.helm_station(ship),
            Order::CrewAction(order, Staffing { by: None, .. }) if order.action.row().free => None,
            Order::CrewAction(order, staffing) => assignment(order.action, staffing),
            Order::Volley(volley, staffing) => assignment(volley.action(), staffing),
            Order::Role(member, _) => Some(member),
            Order::Reveal(_) | Order::Lift | Order::Takes(..) | Order::GmCheck(_) | Order::Deck(_) => return Actor::Gm,
            Order::Again => return Actor::Everyone,
            Order::Fire(_)
            | Order::Pass
            | Order::Haul(..)
            | Order::FreeAttack(_)
            | Order::Decloak
            | Order::Creep(_) => None,
        };
        member.map_or(Actor::Crew, Actor::Station)
    }

    fn helm_station(&self, ship: ShipId) -> Option<MemberId> {
        self.ships[ship].design.pilot_seat()
    }

    fn must_steer(&self, ship: ShipId, station: MemberId) -> bool {
        self.helm_station(ship) == Some(station) && !self.is_boarding_due()
    }

    fn may_prepare(&self, ship: ShipId, order: &Order) -> Option<MemberId> {
        let preparations: &[Action] = match *order {
            Order::Move(..) => &[Action::HardTurn, Action::MaximizeSpeed],
            Order::CrewAction(CrewAction { action: Action::Divert | Action::Overpower, .. }, _) => {
                &[Action::PanelAccess]
            }
            Order::CrewAction(CrewAction { action: Action::Scan, .. }, _) => &[Action::Realignment],
            _ => &[],
        };
        let mut open =
            preparations.iter().filter(|it| self.is_time_for(ship, it.alone()) && self.can_take(ship, **it, None));
        open.find_map(|&action| Some(self.assign(ship, action, Staffing::default()).ok()?.member))
    }

    fn rolling_station(order: &Order) -> Option<MemberId> {
        if let Order::GmCheck(check) = order { Some(check.member) } else { None }
    }

    fn may_step_in(&self, ship: ShipId, order: &Order) -> Option<MemberId> {
        let rolls = match *order {
            Order::Move(way, _) => way.action().has_check() || matches!(way, Move::Glance(..)),
            Order::CrewAction(order, staffing) => {
                // A scan shows more the higher it is, so help is of use even when it cannot fail.
                let check = self.prepare(ship, order, staffing, Working::Skipped).ok().and_then(|it| it.check);
                let is_sure = order.action != Action::Scan && check.is_some_and(|check| check.faces() == 20);
                order.action.has_check() && !order.action.is_for(Role::Captain) && !is_sure
            }
            Order::Volley(..) | Order::Fire(_) => true,
            Order::Again
            | Order::Decloak
            | Order::Creep(_)
            | Order::Pass
            | Order::Role(..)
            | Order::Haul(..)
            | Order::FreeAttack(_)
            | Order::Reveal(_)
            | Order::Lift
            | Order::Takes(..)
            | Order::GmCheck(_)
            | Order::Deck(_) => false,
        };
        let is_helped = |&member: &MemberId| [Actor::Station(member), Actor::Crew].contains(&self.actor(ship, order));
        let can_help = |action: Action| {
            MemberId::all(&self.ships[ship].design.crew).filter(is_helped).any(|member| {
                let help = Order::CrewAction(action.helping(member), Staffing::default());
                self.clone().obey(ship, &help, &mut Referee::idle()).is_ok()
            })
        };
        let captain = self.assign(ship, Action::Encourage, Staffing::default()).ok().filter(|_| rolls)?.member;
        [Action::Encourage, Action::Demand].into_iter().any(can_help).then_some(captain)
    }

    fn pass_order(&self) -> Option<Order> {
        self.on_deck().is_none().then_some(Order::Pass)
    }

    fn by_station(mut order: Order, station: MemberId) -> Order {
        if let Order::Move(_, staffing) | Order::CrewAction(_, staffing) | Order::Volley(_, staffing) = &mut order {
            staffing.by = Some(station);
        }
        order
    }

    fn with_computer(&self, ship: ShipId, mut order: Order) -> Order {
        if let Order::Move(_, staffing) | Order::CrewAction(_, staffing) | Order::Volley(_, staffing) = &mut order {
            staffing.computer |= self.nodes(ship) > 0;
        }
        order
    }
}

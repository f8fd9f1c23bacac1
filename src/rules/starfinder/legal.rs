//! The orders that answer a decision.

use tinyvec::ArrayVec;

use super::{
    Action, Aim, Beam, BoardingResult, CrewAction, CrewArguments, Critical, Fight, Form, Haul, Move, MoveArguments,
    Order, Phase, Power, Quadrant, Question, Role, ShieldShare, ShieldShift, Staffing, System, Volley, VolleyArguments,
    VolleyContext,
};
use crate::rules::{MemberId, ShipId, Step, WeaponId, Working};
use crate::words::Words;

impl Fight {
    pub(super) fn answers(&self, ship: ShipId, question: Question) -> Vec<Order> {
        if question == Question::Deck {
            return BoardingResult::ALL.iter().copied().map(Order::Deck).collect();
        }
        if question == Question::Cloaked {
            let creeps = self.creeping(ship).map(|limits| self.moves(ship, limits)).unwrap_or_default();
            let creeps = creeps.into_iter().filter(|(_, path)| !path.is_empty() && self.check_end(ship, path).is_ok());
            return creeps.map(|(_, path)| Order::Creep(path)).chain([Order::Decloak, Order::Pass]).collect();
        }
        let open = |&order: &CrewAction| {
            self.is_time_for(ship, order) && self.prepare(ship, order, Staffing::default(), Working::Skipped).is_ok()
        };
        let crew_actions = Action::ALL.iter().flat_map(|&action| self.crew_actions(ship, action));
        let mut orders: Vec<Order> = crew_actions.filter(open).map(Order::from).collect();
        match question {
            Question::Engineering => orders.extend(self.preparations(ship)),
            Question::Move => orders.extend(self.ways(ship).into_iter().map(Order::from)),
            Question::Science | Question::Boarding | Question::Deck | Question::Cloaked => {}
            Question::Gunnery => {
                let targets = [None].into_iter().chain(self.foes(ship).map(Some));
                orders.extend(targets.filter(|&target| self.next_shot(ship, target).is_some()).map(Order::Fire));
                let ready = |&volley: &Volley| self.ready(ship, volley, Staffing::default()).is_ok();
                let volleys = Action::ALL.iter().flat_map(|&action| self.volleys(ship, action));
                orders.extend(volleys.filter(ready).map(Order::from));
            }
        }
        orders.extend((question != Question::Move).then_some(Order::Pass));
        orders
    }

    /// Whether a crew action is allowed with any choice of its arguments, for this member or else for anybody.
    pub fn can_take(&self, ship: ShipId, action: Action, by: Option<MemberId>) -> bool {
        let staffing = Staffing { by, computer: false };
        let is_allowed = |order| self.prepare(ship, order, staffing, Working::Skipped).is_ok();
        self.assign(ship, action, staffing).is_ok() && self.crew_actions(ship, action).into_iter().any(is_allowed)
    }

    /// The enemies that are on the map.
    pub fn foes(&self, ship: ShipId) -> impl Iterator<Item = ShipId> {
        self.board.ids().filter(move |&target| self.check_enemy(ship, target).is_ok())
    }

    /// Every choice of arguments for a crew action, whether or not the rules allow it now. Shield Points can be shared
    /// out in too many ways to list, so only the usual ones are given. A move or a shot has none.
    pub fn crew_actions(&self, ship: ShipId, action: Action) -> Vec<CrewAction> {
        let Form::Crew(arguments) = action.row().form else { return Vec::new() };
        let (phases, powers) = (Phase::ALL.iter().copied(), Power::ALL.iter().copied());
        let (systems, quadrants) = (System::ALL.iter().copied(), Quadrant::ALL.iter().copied());
        match arguments {
            CrewArguments::Nothing => vec![action.alone()],
            CrewArguments::Member => {
                MemberId::all(&self.ships[ship].design.crew).map(|it| action.helping(it)).collect()
            }
            CrewArguments::Enemy | CrewArguments::EnemyAndBoarders => {
                self.foes(ship).map(|foe| action.at(foe)).collect()
            }
            CrewArguments::EnemyOrAll => {
                [action.alone()].into_iter().chain(self.foes(ship).map(|foe| action.at(foe))).collect()
            }
            CrewArguments::DockedOrAll => {
                [action.alone()].into_iter().chain(self.docked_in(ship).map(|it| action.at(it))).collect()
            }
            CrewArguments::Weapon => {
                WeaponId::all(&self.ships[ship].design.weapons).map(|it| action.with_weapon(it)).collect()
            }
            CrewArguments::EnemyAndPhases => {
                phases.flat_map(|phase| self.foes(ship).map(move |foe| action.at_in_phase(foe, phase))).collect()
            }
            CrewArguments::EnemyAndSystem => {
                self.foes(ship).flat_map(|foe| Critical::SYSTEMS.map(|system| action.at_system(foe, system))).collect()
            }
            CrewArguments::Phase => phases.map(|phase| action.in_phase(phase)).collect(),
            CrewArguments::Power if self.has_panel_access(ship) => {
                let pairs = powers
                    .flat_map(|first| Power::ALL.iter().filter(move |&&it| it > first).map(move |&it| (first, it)));
                let both = |(first, second)| CrewAction {
                    second_power: Some(second),
                    ..action.powering(first, ShieldShare::Weakest)
                };
                pairs.map(both).collect()
            }
            CrewArguments::Power => {
                let to_one_quadrant = quadrants.map(|to| action.powering(Power::Shields, ShieldShare::To(to)));
                powers.map(|power| action.powering(power, ShieldShare::Weakest)).chain(to_one_quadrant).collect()
            }
            CrewArguments::ThreePowers => powers.map(|it| action.powering_all_but(it, ShieldShare::Weakest)).collect(),
            CrewArguments::System => systems.map(|system| action.on(system)).collect(),
            CrewArguments::SystemAndHaste => {
                let choices =
                    systems.flat_map(|it| [false, true].map(|quickly| CrewAction { quickly, ..action.on(it) }));
                choices.filter(|it| !it.quickly || matches!(self.patch_actions(ship, it.system()), Ok(2..))).collect()
            }
            CrewArguments::Shift => {
                let shifts = quadrants
                    .flat_map(|to| Quadrant::ALL.iter().map(move |&from| ShieldShift { from, to, points: None }));
                shifts.filter(|it| it.from != it.to).map(Some).chain([None]).map(|it| action.shifting(it)).collect()
            }
        }
    }

    /// The orders that can be given only before any ship has moved.
    fn preparations(&self, ship: ShipId) -> Vec<Order> {
        let it = &self.ships[ship];
        let mut orders = Vec::from_iter(self.can_repeat(ship).then_some(Order::Again));
        for member in MemberId::all(&it.design.crew) {
            let open = Role::ALL.iter().filter(|&&role| self.check_role(ship, member, role).is_ok());
            orders.extend(
                open.filter(|&&role| role != it.design.crew[member].role).map(|&role| Order::Role(member, role)),
            );
        }
        for target in self.foes(ship).filter(|&target| self.check_haul(ship, target).is_ok()) {
            orders.extend(Haul::ALL.iter().map(|&haul| Order::Haul(target, haul)));
        }
        orders
    }

    /// Every way to make one of the pilot's moves, other than a ram or a glancing blow, whoever is at the helm.
    pub fn ways_to(&self, ship: ShipId, action: Action) -> Vec<Move> {
        let Form::Move(arguments, _) = action.row().form else { return Vec::new() };
        let allowance = if action == Action::Fly { self.allowance(ship) } else { self.allowance_for(ship, action) };
        let mut ways: Vec<_> = match arguments {
            MoveArguments::Path(way) => {
                self.moves(ship, self.with_tow(ship, allowance)).into_iter().map(|(_, path)| way(path)).collect()
            }
            MoveArguments::ShipAndPath(_) if action == Action::Ram => Vec::new(),
            MoveArguments::ShipAndPath(_) => self.foes(ship).flat_map(|target| self.flybys(ship, target)).collect(),
            // Going no hexes astern would do nothing at all, so it is not listed.
            MoveArguments::Hexes(step, way) => (i32::from(step == Step::Back)..=allowance.speed).map(way).collect(),
            MoveArguments::BeamAndHexes => Beam::ALL
                .iter()
                .flat_map(|&beam| (1..=allowance.speed).map(move |far| Move::Slide(beam, far)))
                .collect(),
            MoveArguments::Facing => (1..6).map(Move::TurnInPlace).collect(),
        };
        ways.retain(|&way| self.course(ship, way).is_ok());
        ways
    }

    /// Every move that the ship can make. Gliding is not listed, because `fly` glides whenever the ship must.
    fn ways(&self, ship: ShipId) -> Vec<Move> {
        let actions = Action::ALL.iter().filter(|action| action.is_move() && !action.is_minor());
        let open = actions.filter(|&&action| self.assign_helm(ship, action, Staffing::default()).is_ok());
        open.flat_map(|&action| self.ways_to(ship, action)).chain(self.runs(ship).iter().map(|run| run.way())).collect()
    }

    /// Every way to take a gunner's action against each enemy, whether or not a gunner is free to take it.
    pub fn volleys(&self, ship: ShipId, action: Action) -> Vec<Volley> {
        let aims = |target| self.firing_solutions(VolleyContext::of(ship, action), target).map(|it| Aim::with(&it));
        self.foes(ship).flat_map(|target| action.volleys(target, aims(target))).collect()
    }
}

impl Action {
    /// The ways to take a gunner's action against one enemy: with each of these aims if it fires one weapon, with the
    /// best pair if it fires two, or with each arc. Any other action has none.
    pub fn volleys(self, target: ShipId, aims: impl Iterator<Item = Aim>) -> Vec<Volley> {
        let Form::Volley(arguments, _) = self.row().form else { return Vec::new() };
        match arguments {
            VolleyArguments::OneWeapon(volley) => aims.map(volley).collect(),
            VolleyArguments::TwoWeapons(volley) => vec![volley([Aim::at(target); 2])],
            VolleyArguments::WholeArc => {
                Quadrant::ALL.iter().map(|&arc| Volley::Broadside(arc, target, ArrayVec::new())).collect()
            }
        }
    }
}

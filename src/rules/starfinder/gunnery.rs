//! The gunners' actions.

use super::damage::Hit;
use tinyvec::TinyVec;

use super::arcs::on_line;
use super::impact::Impact;
use super::{
    Action, Aim, Assignment, Effect, Event, Fight, FiringSolution, Property, Quadrant, Quadrants, Referee, Refusal,
    Skill, Staffing, Subject, System, Volley, VolleyContext, rolls,
};
use crate::dice::Roller;
use crate::rules::{Check, CheckOutcome, Game, ShipId, Stat, Status, WeaponId};

pub type FiringSolutions = TinyVec<[FiringSolution; 2]>;

impl Fight {
    /// Works out who would fire a volley and how each of its weapons bears, or says what forbids it.
    pub fn ready(
        &self,
        ship: ShipId,
        volley: Volley,
        staffing: Staffing,
    ) -> Result<(Assignment, FiringSolutions), Refusal> {
        let (assignment, mut already_aimed) =
            (self.assign(ship, volley.action(), staffing)?, FiringSolutions::default());
        let (aims, only) = (volley.aims(), if let Volley::Broadside(arc, ..) = volley { Some(arc) } else { None });
        let context = VolleyContext { only, ..VolleyContext::of(ship, assignment.action) };
        for &aim in aims {
            self.check_enemy(ship, aim.target)?;
            already_aimed.push(self.solution_for(VolleyContext { already_aimed: &already_aimed, ..context }, aim)?);
        }
        if let Volley::Broadside(arc, target, _) = volley {
            self.check_enemy(ship, target)?;
            self.check_system(ship, assignment.action, System::weapons(arc))?;
            for weapon in WeaponId::all(&self.ships[ship].design.weapons) {
                let solution =
                    self.firing_solution(VolleyContext { already_aimed: &already_aimed, ..context }, weapon, target);
                already_aimed.extend(solution.ok().filter(|it| !it.broad && !self.is_for_boarding(ship, it)));
            }
            if already_aimed.len() == aims.len() {
                return Err(self.nothing_bears(ship, Some(target)).into());
            }
        }
        Ok((assignment, already_aimed))
    }

    pub(super) fn volley(
        &mut self,
        ship: ShipId,
        volley: Volley,
        staffing: Staffing,
        referee: &mut Referee<impl Roller>,
    ) -> Result<(), Refusal> {
        let (assignment, solutions) = self.ready(ship, volley, staffing)?;
        self.fire_volley(assignment, &solutions, referee);
        Ok(())
    }

    /// The best shot that a free gunner has, or with no gunner the best snap shot. It never endangers an ally, and
    /// fires on a disabled ship only if that is the `target`.
    pub fn next_shot(&self, ship: ShipId, target: Option<ShipId>) -> Option<(Assignment, FiringSolution)> {
        let assignment = self.shooter(ship)?;
        let wanted = |&other: &ShipId| match target {
            Some(target) => other == target,
            None => self.board.enemies(ship, other) && self.status(other) == Status::Active,
        };
        let targets = self.board.ids().filter(wanted).filter(|&other| self.status(other).on_map());
        let solutions =
            targets.flat_map(|target| self.firing_solutions(VolleyContext::of(ship, assignment.action), target));
        let safe = solutions
            .filter(|solution| !self.is_for_boarding(ship, solution))
            .filter(|solution| self.also_targeted(ship, solution).all(|other| self.board.enemies(ship, other)));
        Some((assignment, safe.min_by_key(|solution| (-self.shot_rank(ship, solution), solution.distance))?))
    }

    /// Who can take a plain shot, or failing that a snap shot. They use the computer if a node is free.
    pub fn shooter(&self, ship: ShipId) -> Option<Assignment> {
        let staffing = Staffing { by: None, computer: self.nodes(ship) > 0 };
        // Anybody may take a snap shot, so it is quicker to ask first whether the ship may.
        let snap = || {
            self.barred_by(ship, Action::SnapShot)
                .is_none()
                .then(|| self.assign(ship, Action::SnapShot, staffing).ok())?
        };
        self.assign(ship, Action::Shoot, staffing).ok().or_else(snap)
    }

    pub(super) fn fire_all(
        &mut self,
        ship: ShipId,
        target: Option<ShipId>,
        referee: &mut Referee<impl Roller>,
    ) -> Result<(), Refusal> {
        target.map_or(Ok(()), |target| self.check_enemy(ship, target))?;
        if self.next_shot(ship, target).is_none() {
            self.shooter(ship).map_or_else(|| self.assign(ship, Action::Shoot, Staffing::default()), Ok)?;
            return Err(self.nothing_bears(ship, target).into());
        }
        while let Some((assignment, solution)) = self.next_shot(ship, target) {
            self.fire_volley(assignment, &[solution], referee);
        }
        Ok(())
    }

    /// The other ships that an array or a line would attack.
    pub fn also_targeted(&self, ship: ShipId, solution: &FiringSolution) -> impl Iterator<Item = ShipId> {
        let (arm, hex) = (&self.ships[ship].design.weapons[solution.weapon], |ship| self.board.pose(ship).hex);
        let (array, line) = (arm.has(Property::Array), arm.has(Property::Line));
        let others = self.board.ids().take(if array || line { usize::MAX } else { 0 }).filter(move |&it| it != ship);
        others.filter(move |&other| {
            let covered = match array {
                true => self.arcs(ship, other).contains(&solution.arc),
                false => on_line(hex(ship), hex(solution.target), hex(other)),
            };
            let exposed = self.status(other).on_map() && arm.can_target(self.ships[other].design.size);
            other != solution.target
                && covered
                && exposed
                && self.distance(ship, other) <= arm.reach_with(solution.extra_range)
        })
    }

    fn fire_volley(
        &mut self,
        assignment: Assignment,
        solutions: &[FiringSolution],
        referee: &mut Referee<impl Roller>,
    ) {
        let Assignment { ship, member, action, .. } = assignment;
        for (at, solution) in solutions.iter().enumerate() {
            // The weapon before may have destroyed it.
            if !self.status(solution.target).on_map() {
                continue;
            }
            referee.note(|| Event::Fired {
                ship,
                member,
                action,
                weapon: self.weapon_name(ship, solution.weapon),
                target: solution.target,
                range: solution.distance,
            });
            if at == 0 {
                self.act(assignment, referee);
                if self.falters(ship, referee) {
                    return;
                }
            }
            if self.would_secure(ship, solution.weapon, solution.target) {
                self.secure(assignment, solution, referee);
            } else {
                self.fire(assignment, *solution, referee);
            }
        }
    }

    /// Hauls an anchored ship fast. It does no damage, and spends no shot.
    fn secure(&mut self, assignment: Assignment, solution: &FiringSolution, referee: &mut Referee<impl Roller>) {
        let check = Check { critical_on: None, ..self.shot_check(assignment, solution, referee.working) };
        self.ships[assignment.ship].round.fired |= 1 << solution.weapon.0;
        if self.roll(assignment, &check, referee).success {
            self.gain_for_round(assignment.ship, Effect::Secured(solution.target), referee);
        }
    }

    /// Fires one weapon at each ship that it attacks, nearest first. One roll for damage serves for them all.
    fn fire(&mut self, assignment: Assignment, aimed: FiringSolution, referee: &mut Referee<impl Roller>) {
        let (ship, round) = (assignment.ship, Some(self.board.round));
        let arm = &self.ships[ship].design.weapons[aimed.weapon];
        let (line, tracking) = (arm.has(Property::Line), arm.speed.is_some());
        let mut solutions: FiringSolutions = [aimed].into_iter().collect();
        solutions.extend(self.also_targeted(ship, &aimed).map(|target| FiringSolution {
            target,
            distance: self.distance(ship, target),
            quadrant: self.best_quadrant(ship, target, false),
            flyby: false,
            ..aimed
        }));
        solutions.sort_by_key(|solution| solution.distance);

        self.ships[ship].round.fired |= 1 << aimed.weapon.0;
        self.ships[ship].shots[aimed.weapon] += 1;
        if aimed.commits {
            self.ships[ship].effects.add(Effect::Committed(aimed.target, aimed.arc), round);
        }
        let loaded = self.load(ship, aimed, referee);
        let (mut damage, mut beam): (_, Option<CheckOutcome>) = (None, None);
        for solution in &solutions {
            if solutions.len() > 1 {
                referee.note(|| Event::AlsoTargeted { ship: solution.target, range: solution.distance });
            }
            let check = self.shot_check(assignment, solution, referee.working);
            if solution.distance == 1 {
                self.ships[ship].effects.remove(|effect| effect == Effect::LinedUp(solution.target));
            }
            let result = match beam {
                Some(beam) => referee.check_ending(
                    &check,
                    CheckOutcome { dropped: beam.dropped, ..check.on(beam.die) },
                    self.board.rulings,
                ),
                None => referee.check(&check, self.board.rulings),
            };
            if line {
                beam = Some(result);
            } else {
                self.use_help(assignment, Stat::Attack);
            }
            let result = if tracking { result } else { self.past_phasing(solution.target, &check, result, referee) };
            let precise = assignment.action == Action::PreciseTargeting && solution.target == aimed.target;
            let impact =
                Impact { solution: *solution, roll: Some(result), margin: check.margin(result.die), precise, ..loaded };
            if assignment.action.is_ecm() && self.is_natural_20(ship, Action::ActivateEcm, result, referee) {
                self.gain_for_round(solution.target, Effect::Disrupted, referee);
            }
            if assignment.action == Action::Insidious && result.success {
                self.pry(ship, solution.target, referee);
            }
            if tracking {
                let gunnery = self.ships[ship].design.crew[assignment.member].skills[Skill::Gunnery].unwrap_or(0);
                self.launch(gunnery, impact, &check, result, &mut damage, referee);
            } else if result.success && self.impact(impact, &mut damage, referee) && line {
                referee.note(|| Event::BeamStopped { ship: solution.target });
                break;
            }
        }
        // A line makes one check for every ship that it attacks, so the help for that check is used up only now.
        if line {
            self.use_help(assignment, Stat::Attack);
        }
    }

    /// Uses up all that goes into one firing of a weapon, and gives what it will bring to a hit.
    fn load(&mut self, ship: ShipId, solution: FiringSolution, referee: &mut Referee<impl Roller>) -> Impact {
        let (weapon, eldritch) = (solution.weapon, Action::EldritchShot);
        self.use_up(ship, eldritch.success(Subject::Weapon(weapon)));
        Impact {
            force: self.drain(ship, weapon, solution.arc, referee),
            readied: self.use_readying(ship, weapon),
            eldritch: self.use_up(ship, eldritch.critical(Subject::Weapon(weapon))),
            boarders: self.pod_load(ship, weapon),
            ..Impact::plain(ship, solution)
        }
    }

    /// The shields that a force field can draw on. It drains them before any of the phase's hits land.
    pub(super) fn charge(&self, ship: ShipId) -> Quadrants {
        self.ships[ship].round.charged.unwrap_or(self.ships[ship].now.shields)
    }

    /// Gives what a force field adds to the damage. If an enemy's hit was resolved first, and used up shields that the
    /// field had already drained, the damage that they stopped goes through now.
    fn drain(&mut self, ship: ShipId, weapon: WeaponId, arc: Quadrant, referee: &mut Referee<impl Roller>) -> i32 {
        let Some(most) = self.ships[ship].design.weapons[weapon].properties.value(Property::ForceField) else {
            return 0;
        };
        let mut charge = self.charge(ship);
        let force = charge[arc].min(most);
        charge[arc] -= force;
        self.ships[ship].round.charged = Some(charge);
        let mut body = self.body(ship);
        let points = force - body.drain(weapon, arc, referee);
        self.ships[ship].now = body.now;
        if points > 0 && self.status(ship).on_map() {
            referee.note(|| Event::ShieldsOverdrawn { ship, arc, points });
            self.strike(ship, Hit::new(points, arc, rolls::ATTACKER_CRITICAL), referee);
        }
        force
    }
}

impl Aim {
    pub fn at(target: ShipId) -> Self {
        Self { weapon: None, target, into: None }
    }

    pub fn with(solution: &FiringSolution) -> Self {
        Self { weapon: Some(solution.weapon), ..Self::at(solution.target) }
    }
}

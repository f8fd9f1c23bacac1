//! The pilot's actions: which moves are open, how far each may go, and the stunts.

use std::iter::repeat_n;

use super::crew_action::Taken;
use super::row::Pace;
use super::{
    Action, Assignment, Beam, CrewAction, Degree, Effect, Event, Fight, Fitting, Forbidden, Move, MoveLimits, Power,
    Referee, Refusal, Role, Route, Size, Staffing, Subject, System, SystemState, rulings,
};
use crate::dice::Roller;
use crate::rules::{Check, CheckOutcome, Game, Path, Rulings, ShipId, Step, Working};

/// Whether a stunt's check earns the optional effect of a natural 20.
pub(super) fn is_critical_stunt(result: CheckOutcome, rulings: Rulings, referee: &mut Referee<impl Roller>) -> bool {
    if result.success && result.die == 20 {
        let is_wide = !rulings.is_default(rulings::CREW_CRITICALS);
        rulings.log_use(if is_wide { rulings::CREW_CRITICALS } else { rulings::STUNT_CRITICALS }, referee);
    }
    result.critical
}

impl Fight {
    /// The speed statistic as it is now.
    pub fn speed(&self, ship: ShipId) -> i32 {
        let (design, now) = (&self.ships[ship].design, &self.ships[ship].now);
        let is_primed = design.is_fitted(Fitting::Primer)
            && self.board.round <= 1
            && !self.has(ship, Effect::Diverted(Power::Engines));
        let is_roused = design.is_fitted(Fitting::Biomechanical) && now.systems.damaged().next().is_some();
        let (mut speed, mut maximized, mut halved) =
            (design.speed + 2 * (i32::from(is_primed) + i32::from(is_roused)), false, false);
        for effect in self.ships[ship].effects.iter() {
            match effect {
                Effect::Diverted(Power::Engines)
                | Effect::FromAction { action: Action::PsychicCurrents, degree: Degree::Critical, .. } => speed += 2,
                Effect::FromAction { action: Action::MaximizeSpeed, .. } => maximized = true,
                Effect::FromAction { action: Action::GhostDrive, .. } => speed -= 2,
                Effect::Vortex | Effect::GravityWell => halved = true,
                _ => {}
            }
        }
        (speed + if maximized { 2 } else { 0 }).max(0) >> i32::from(halved)
    }

    /// The crew can only glide if the engines are wrecked, or the pilot is missing or has taken an open action.
    pub fn must_glide(&self, ship: ShipId) -> bool {
        let it = &self.ships[ship];
        let is_busy = |pilot| {
            it.round.acted.iter().any(|&(by, action)| by == pilot && action.is_open())
                && !self.has(ship, Effect::Ordered(pilot))
        };
        self.pilot(ship).map_or(!it.design.crew.is_empty(), is_busy)
            || self.system_state(ship, System::Engines) == SystemState::Wrecked
    }

    /// How far the ship can go on an ordinary move, which is a glide if it can do no better.
    pub fn allowance(&self, ship: ShipId) -> MoveLimits {
        self.allowance_for(ship, if self.must_glide(ship) { Action::Glide } else { Action::Fly })
    }

    pub fn allowance_for(&self, ship: ShipId, action: Action) -> MoveLimits {
        self.allowance_with(ship, action, None)
    }

    /// What the allowance would be if the ship gained one more effect on its handling.
    pub fn allowance_with(&self, ship: ShipId, action: Action, gained: Option<Effect>) -> MoveLimits {
        let (speed, design) = (self.speed(ship), &self.ships[ship].design);
        let mut turn = design.turn + self.maneuverability(ship).turn() - design.maneuverability().turn();
        let (mut ordinary_speed, mut spins, mut straining) = (speed, false, false);
        for effect in self.ships[ship].effects.iter().chain(gained) {
            match effect {
                Effect::Maneuvered
                | Effect::FromAction { action: Action::PsychicCurrents, degree: Degree::Success, .. }
                | Effect::FromAction { subject: Subject::Power(Power::Engines), .. } => turn -= 1,
                Effect::FromAction { action: Action::GhostDrive, .. } => turn += 1,
                Effect::Gambit => (turn, spins) = (turn - 2, true),
                Effect::BrokeFree => ordinary_speed = speed / 2,
                Effect::StrainingAtAnchor => straining = true,
                _ => {}
            }
        }
        let turn = if straining { MoveLimits::NEVER } else { turn.max(0) };
        let (speed, turn) = match action.pace() {
            _ if self.tractor(ship).is_some() || self.is_biting(ship) => (0, turn),
            Pace::ORDINARY => (ordinary_speed, turn),
            Pace { half_speeds, extra_turn_distance } => (speed * half_speeds / 2, turn + extra_turn_distance),
        };
        MoveLimits { speed, turn, spins, tight: self.has_tight_turn(ship) }
    }

    /// The ships that this one's gravity tether struck in the round before.
    fn tows(&self, ship: ShipId) -> impl Iterator<Item = ShipId> {
        let struck = move |effect| {
            if let Effect::Towed(by) = effect { self.has_from_last_round(ship, effect).then_some(by) } else { None }
        };
        self.ships[ship].effects.rare().filter_map(struck)
    }

    /// An allowance with the 2 hexes that a gravity tether adds to a move that follows it.
    pub(super) fn with_tow(&self, ship: ShipId, allowance: MoveLimits) -> MoveLimits {
        let is_towed = allowance.speed > 0 && self.tows(ship).next().is_some();
        MoveLimits { speed: allowance.speed + if is_towed { 2 } else { 0 }, ..allowance }
    }

    fn is_towed_along(&self, ship: ShipId, path: &Path) -> bool {
        let (start, hexes) = (self.board.pose(ship), path.hexes());
        let nears = |by| self.distance(ship, by) - path.end(start).hex.distance(self.board.pose(by).hex) == hexes;
        self.tows(ship).any(nears)
    }

    /// Picks who makes a move. It is `None` if the move costs nobody an action: when the pilot has already maneuvered
    /// or the like in this round, or the ship lists no crew.
    pub fn assign_helm(
        &self,
        ship: ShipId,
        action: Action,
        staffing: Staffing,
    ) -> Result<Option<Assignment>, Forbidden> {
        let it = &self.ships[ship];
        let begun = it.round.acted.iter().any(|(_, earlier)| earlier.is_for(Role::Pilot) && !earlier.is_move());
        match (action, self.tractor(ship)) {
            (Action::Fly, _) if begun || it.design.crew.is_empty() => Ok(None),
            (Action::Fly, _) if self.must_glide(ship) => Ok(self.assign(ship, Action::Glide, staffing).ok()),
            (Action::Fly | Action::Glide, _) => self.assign(ship, action, staffing).map(Some),
            (_, None) if self.is_biting(ship) => Err(Forbidden::Biting(ship)),
            (_, None) => self.assign(ship, action, staffing).map(Some),
            (_, Some(by)) => Err(Forbidden::InTractorBeam { by }),
        }
    }

    /// The check for a move, if it has one. `foe` is the enemy that a flyby crosses.
    pub fn piloting_check(&self, assignment: Assignment, foe: Option<ShipId>, working: Working) -> Option<Check> {
        let action = assignment.action;
        let (&(skill, dc), order) = (action.row().checks.first()?, CrewAction { target: foe, ..action.alone() });
        self.crew_check(assignment, order, skill, dc, working).ok()
    }

    pub(super) fn check_no_tractor_beam(&self, pilot: Assignment, _: CrewAction) -> Result<(), Forbidden> {
        self.tractor(pilot.ship).map_or(Ok(()), |by| Err(Forbidden::InTractorBeam { by }))
    }

    pub(super) fn maneuver(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
        self.gain_on_success(taken, Effect::Maneuvered, referee);
        self.change_defences(taken.ship, Action::Maneuver, if taken.critical { 2 } else { 0 }, referee);
    }

    pub(super) fn gambit(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
        self.gain_on_success(taken, Effect::Gambit, referee);
        self.change_defences(taken.ship, Action::Gambit, if taken.critical { 4 } else { 0 }, referee);
    }

    /// Breaking free of an anchor is a stunt, so it needs engines that would allow one, such as evading.
    pub(super) fn check_break_free(&self, by: Assignment, _: CrewAction) -> Result<(), Forbidden> {
        if self.tractor(by.ship).is_some() {
            Ok(())
        } else {
            self.check_system(by.ship, Action::Evade, System::Engines)
        }
    }

    /// A struggle against a tractor beam takes the ship's whole move. After one against an anchor, it can still fly.
    pub(super) fn break_free(&mut self, Taken { ship, success, .. }: Taken, referee: &mut Referee<impl Roller>) {
        if let Some(by) = self.tractor(ship) {
            self.free(ship, |hold| success && hold.by == by, referee);
            self.ships[ship].moved = true;
        } else if success {
            self.free(ship, |_| true, referee);
            self.gain_for_round(ship, Effect::BrokeFree, referee);
        } else {
            self.gain_for_round(ship, Effect::StrainingAtAnchor, referee);
        }
    }

    /// The path that a move takes if its check succeeds, or what forbids the move. A slide is given as a turn, a
    /// straight run and a turn back.
    pub fn course(&self, ship: ShipId, way: Move) -> Result<Path, Refusal> {
        let action = if way.action() == Action::Fly && self.must_glide(ship) { Action::Glide } else { way.action() };
        let allowance = self.allowance_for(ship, action);
        let line = |step, hexes: i32| match (0..=allowance.speed).contains(&hexes) {
            true => Ok(repeat_n(step, hexes as usize)),
            false => Err(Forbidden::TooFar { hexes, speed: allowance.speed }),
        };
        if action == Action::BarrelRoll && self.ships[ship].design.size > Size::Large {
            return Err(Forbidden::TooBigToRoll.into());
        }
        let path: Path = match way.route() {
            Route::Path(path) if self.is_towed_along(ship, &path) => {
                self.with_tow(ship, allowance).check(&path).map(|()| path)?
            }
            Route::Path(path) => match (allowance.check(&path), self.tractor(ship)) {
                (Err(_), Some(by)) => return Err(Forbidden::InTractorBeam { by }.into()),
                (checked, _) => checked.map(|()| path)?,
            },
            Route::Astern(hexes) => line(Step::Back, hexes)?.collect(),
            Route::AheadAndAbout(hexes) => line(Step::Forward, hexes)?.chain([Step::Right; 3]).collect(),
            Route::Sideways(Beam::Port, hexes) => {
                [Step::Left].into_iter().chain(line(Step::Forward, hexes)?).chain([Step::Right]).collect()
            }
            Route::Sideways(Beam::Starboard, hexes) => {
                [Step::Right].into_iter().chain(line(Step::Forward, hexes)?).chain([Step::Left]).collect()
            }
            Route::Turn(sides @ ..=3) => repeat_n(Step::Right, sides as usize).collect(),
            Route::Turn(sides) => repeat_n(Step::Left, 6 - sides as usize).collect(),
        };
        if let Move::Flyby(target, _) = way {
            self.check_enemy(ship, target)?;
            self.crossing(ship, target, &path)?;
        }
        self.check_end(ship, &path)?;
        Ok(path)
    }

    pub(super) fn make_move(
        &mut self,
        ship: ShipId,
        way: Move,
        staffing: Staffing,
        referee: &mut Referee<impl Roller>,
    ) -> Result<(), Refusal> {
        if let Move::Ram(target, path) = way {
            return self.ram(ship, target, path, staffing, referee);
        }
        if let Move::Glance(target, path) = way {
            return self.glance(ship, target, path, staffing, referee);
        }
        let (assignment, path) = (self.assign_helm(ship, way.action(), staffing)?, self.course(ship, way)?);
        let foe = way.target();
        self.take_helm(assignment, foe, referee);
        let checked = assignment.and_then(|it| Some((it, self.piloting_check(it, foe, referee.working)?)));
        let (margin, critical) = checked.map_or((0, false), |(assignment, check)| {
            if self.falters(ship, referee) {
                return (-1, false);
            }
            let result = self.roll(assignment, &check, referee);
            (check.margin(result.die), is_critical_stunt(result, self.board.rulings, referee))
        });
        let path = self.stunt(ship, way, margin, critical, referee).unwrap_or(path);
        let mut flight = self.start_move(ship, path);
        foe.filter(|_| margin >= 0).inspect(|&target| flight.spare(target));
        self.fly_on(&mut flight, path.len(), referee);
        self.land(&flight, referee);
        Ok(())
    }

    /// Uses up the action of whoever makes a move. In a glide, their ranks in Piloting take the place of the pilot's in
    /// the ship's AC and TL.
    pub(super) fn take_helm(
        &mut self,
        assignment: Option<Assignment>,
        foe: Option<ShipId>,
        referee: &mut Referee<impl Roller>,
    ) {
        let Some(assignment @ Assignment { ship, member, action, .. }) = assignment else { return };
        if action != Action::Fly {
            referee.note(|| Event::Stunt { ship, member, action, target: foe });
        }
        self.act(assignment, referee);
        let design = &self.ships[ship].design;
        if action == Action::Glide {
            self.change_defences(
                ship,
                action,
                design.piloting_ranks(Some(member)) - design.piloting_ranks(design.pilot_seat()),
                referee,
            );
        }
    }

    /// Applies what a stunt does, given its check's total less its DC. If a failure changes where the ship goes, this
    /// gives the path that it flies instead.
    fn stunt(
        &mut self,
        ship: ShipId,
        way: Move,
        margin: i32,
        critical: bool,
        referee: &mut Referee<impl Roller>,
    ) -> Option<Path> {
        let (action, success, badly_failed) = (way.action(), margin >= 0, margin <= -5);
        let line = |step, hexes: i32| Some(repeat_n(step, hexes as usize).collect());
        let half_speed = self.speed(ship) / 2;
        if success && matches!(way, Move::BarrelRoll(_) | Move::FlipAndBurn(_) | Move::Flyby(..)) {
            self.shake_off_vandals(ship, referee);
        }
        let evasion = 2 + i32::from(self.ships[ship].design.is_fitted(Fitting::Biomechanical));
        match way {
            Move::Evade(_) if critical => self.change_defences(ship, action, evasion + 2, referee),
            Move::Evade(_) if success => self.change_defences(ship, action, evasion, referee),
            Move::Evade(_) if badly_failed => self.change_defences(ship, action, -2, referee),
            Move::BarrelRoll(_) if success => {
                self.change_defences(ship, action, if critical { 2 } else { 0 }, referee);
                self.gain_for_round(ship, Effect::Rolled, referee);
            }
            Move::BarrelRoll(path) => {
                self.change_defences(ship, action, if badly_failed { -4 } else { 0 }, referee);
                let onward = repeat_n(Step::Forward, (half_speed - path.hexes()).max(0) as usize);
                return Some(path.iter().copied().chain(onward).collect());
            }
            Move::Flyby(target, _) if success => {
                self.gain_for_round(ship, Effect::Flyby(target), referee);
                if critical {
                    self.gain_for_round(ship, Effect::LinedUp(target), referee);
                }
            }
            Move::TurnInPlace(_) => {
                self.change_defences(ship, action, self.maneuverability(ship).turn_in_place(), referee);
            }
            Move::BackOff(_) | Move::FlipAndBurn(_) | Move::Slide(..) if critical => {
                referee.note(|| Event::StuntLeeway { ship, action });
            }
            Move::BackOff(_) | Move::FlipAndBurn(_) | Move::Slide(..) if success => {}
            Move::BackOff(_) if badly_failed => {
                self.change_defences(ship, action, -4, referee);
                return Some(Path::default());
            }
            Move::BackOff(_) => return line(Step::Back, 1),
            Move::FlipAndBurn(_) => return line(Step::Forward, half_speed),
            Move::Slide(_, hexes) => return line(Step::Forward, hexes.min(half_speed)),
            Move::Evade(_) | Move::Flyby(..) => {}
            Move::Fly(_) | Move::Glide(_) | Move::FullPower(_) | Move::Ram(..) | Move::Glance(..) => {}
        }
        None
    }

    fn change_defences(&mut self, ship: ShipId, action: Action, change: i32, referee: &mut Referee<impl Roller>) {
        if change != 0 {
            self.gain_for_round(ship, Effect::DefenceChange(action, change), referee);
        }
    }
}

//! A ram or a glancing blow on the map: who may be struck, and where the ships end up.

use super::impact::Impact;
use super::ram::Piloted;
use super::{
    Action, Approach, Assignment, Attack, Attempt, Effect, Event, Fight, FiringSolution, Forbidden, Move, Movement,
    Outcome, Quadrant, Referee, Refusal, Staffing, Verdict, rolls, rulings,
};
use crate::dice::Roller;
use crate::hex::{Pose, Side};
use crate::rules::{Game, Path, ShipId, Stat, Status};

impl Fight {
    /// Only an enemy that has already moved in this round can be struck (clause 2).
    pub fn check_target(&self, ship: ShipId, target: ShipId) -> Result<(), Refusal> {
        self.check_enemy(ship, target)?;
        if self.ships[target].moved { Ok(()) } else { Err(Forbidden::NotYetMoved(target).into()) }
    }

    /// How many steps a path takes before it enters the target's hex, and the ship's pose as it enters.
    pub(super) fn crossing(&self, ship: ShipId, target: ShipId, path: &Path) -> Result<(usize, Pose), Forbidden> {
        let hex = self.board.pose(target).hex;
        let mut poses = path.poses(self.board.pose(ship)).map(|(_, pose)| pose).enumerate();
        poses.find(|(_, pose)| pose.hex == hex).ok_or(Forbidden::PathMissesTarget { target, hex })
    }

    /// Reads from the map how a ship meets its target, if it arrives posed as `heading` after so many hexes.
    pub fn approach(&self, attack: Attack, ship: ShipId, target: ShipId, heading: Pose, hexes: i32) -> Approach {
        let Pose { hex, facing } = self.board.pose(target);
        let blocked = self.check_stop(target, hex.step(heading.facing)).is_err_and(|rule| {
            !matches!(rule, Forbidden::Occupied { by, .. } if by == ship)
                && !matches!(rule, Forbidden::Tethered { to, .. } if to == ship)
        });
        Approach { attack, side: Side::crossed(heading.facing, facing), blocked, hexes }
    }

    /// Whether the rules allow a ram or a glancing blow.
    pub fn check_attempt(&self, ship: ShipId, way: Move) -> Result<(), Refusal> {
        if let Move::Ram(target, path) = way {
            self.plan_ram(ship, target, &path, Staffing::default())?;
        } else if let Move::Glance(target, path) = way {
            self.plan_glance(ship, target, path, Staffing::default())?;
        }
        Ok(())
    }

    /// Checks a ram. Gives who makes it, its approach, and how many steps of the path come before the target's hex.
    fn plan_ram(
        &self,
        ship: ShipId,
        target: ShipId,
        path: &Path,
        staffing: Staffing,
    ) -> Result<(Assignment, Approach, usize), Refusal> {
        self.check_target(ship, target)?;
        let (before, entry) = self.crossing(ship, target, path)?;
        let approach = self.approach(Attack::Ram, ship, target, entry, path.cut(before + 1).hexes());
        let assignment = self.assign_attempt(ship, Attack::Ram, staffing)?;
        self.allowance(ship).ramming().check(path)?;
        if path.end(self.board.pose(ship)).hex != entry.hex {
            self.check_end(ship, path)?;
        } else if self.board.rulings.is_default(rulings::RAM_PATH) {
            return Err(Forbidden::EndsOnTarget(target).into());
        }
        Ok((assignment, approach, before))
    }

    /// Checks a glancing blow. Gives who makes it, its approach, and where the move ends.
    fn plan_glance(
        &self,
        ship: ShipId,
        target: ShipId,
        path: Path,
        staffing: Staffing,
    ) -> Result<(Assignment, Approach, Pose), Refusal> {
        self.check_target(ship, target)?;
        let end = self.course(ship, Move::Glance(target, path))?.end(self.board.pose(ship));
        let approach = self.approach(Attack::Glancing, ship, target, end, path.hexes());
        let assignment = self.assign_attempt(ship, Attack::Glancing, staffing)?;
        if end.ahead() == self.board.pose(target).hex {
            Ok((assignment, approach, end))
        } else {
            Err(Forbidden::NotFacingTarget { target, hex: self.board.pose(target).hex }.into())
        }
    }

    pub(super) fn ram(
        &mut self,
        ship: ShipId,
        target: ShipId,
        path: Path,
        staffing: Staffing,
        referee: &mut Referee<impl Roller>,
    ) -> Result<(), Refusal> {
        let (assignment, approach, before) = self.plan_ram(ship, target, &path, staffing)?;
        let attempt = self.aim(assignment, target, approach, referee.working);
        if path.end(self.board.pose(ship)).hex == self.board.pose(target).hex {
            self.board.rulings.log_use(rulings::RAM_PATH, referee);
        }
        let piloted = attempt.declare(&self.body(ship), &self.body(target), referee);
        let piloted = if self.falters(ship, referee) { Piloted::Failure } else { piloted };
        let (mut flight, unhurt) = (self.start_move(ship, path), self.ships[ship].now);
        flight.spare(target);
        self.fly_on(&mut flight, before + 1, referee);
        // A ship that a free attack has disabled makes no ram, but a failed stunt still exposes it.
        let meets = match self.status(ship) {
            _ if flight.stopped => false,
            Status::Active => true,
            Status::Disabled => piloted == Piloted::Failure,
            _ => false,
        };
        // Criticals suffered on the way in change the gunnery check and the prow, but cannot call off the stunt.
        let attempt = if self.ships[ship].now == unhurt {
            attempt
        } else {
            self.aim(attempt.assignment, target, attempt.approach, referee.working)
        };
        self.act(attempt.assignment, referee);
        self.use_help(attempt.assignment, Stat::Piloting);
        let outcome = meets.then(|| self.meet(&attempt, piloted, ship, target, referee));
        match outcome.map(|outcome| outcome.movement) {
            Some(Movement::Pushed) => {}
            Some(Movement::Blocked | Movement::Bounced) => flight.repelled = true,
            _ => self.fly_on(&mut flight, path.len(), referee),
        }
        self.land(&flight, referee);
        Ok(())
    }

    /// Flies a path, and then makes a glancing blow if the ship got to its end (clause 17).
    pub(super) fn glance(
        &mut self,
        ship: ShipId,
        target: ShipId,
        path: Path,
        staffing: Staffing,
        referee: &mut Referee<impl Roller>,
    ) -> Result<(), Refusal> {
        let (assignment, approach, end) = self.plan_glance(ship, target, path, staffing)?;
        self.take_helm(self.assign_helm(ship, Action::Fly, staffing)?, None, referee);
        self.fly(ship, path, referee);
        if self.status(ship) == Status::Active && self.board.pose(ship) == end {
            let attempt = self.aim(assignment, target, approach, referee.working);
            attempt.declare(&self.body(ship), &self.body(target), referee);
            self.meet(&attempt, Piloted::Success, ship, target, referee);
        }
        Ok(())
    }

    fn meet(
        &mut self,
        attempt: &Attempt,
        piloted: Piloted,
        ship: ShipId,
        target: ShipId,
        referee: &mut Referee<impl Roller>,
    ) -> Outcome {
        let (mut rammer, mut struck) = (self.body(ship), self.body(target));
        let before = struck.now;
        let outcome = attempt.meet(piloted, &mut rammer, &mut struck, referee);
        (self.ships[ship].now, self.ships[target].now) = (rammer.now, struck.now);
        self.end_phasing(if outcome.verdict == Verdict::PilotingFailed { ship } else { target }, referee);
        match outcome.verdict {
            Verdict::PilotingFailed => self.spend_free_shot(target, attempt.free_attack.as_ref()),
            Verdict::Missed => self.use_help(attempt.assignment, Stat::Attack),
            Verdict::Hit => {
                self.use_help(attempt.assignment, Stat::Attack);
                self.board.pieces[ship].modifiers.spend(Stat::Damage);
                self.use_targeting(ship, target);
                if attempt.spines.is_some() {
                    self.board.pieces[target].modifiers.spend_roll(rolls::SPINES);
                }
                if outcome.breached {
                    self.ships[ship].effects.add(Effect::MayBoard(target), Some(self.board.round));
                    self.reach_inside(ship, attempt.working_prow().map(|prow| prow.weapon), target, referee);
                }
                if let Some(prow) = attempt.working_prow() {
                    self.ships[ship].shots[prow.weapon] += 1;
                    let solution = FiringSolution {
                        weapon: prow.weapon,
                        target,
                        quadrant: Quadrant::behind(attempt.approach.side),
                        distance: 1,
                        ..FiringSolution::default()
                    };
                    self.apply_lasting_properties(Impact::plain(ship, solution), &before, referee);
                }
            }
        }
        if outcome.movement == Movement::Pushed {
            let heading = self.board.pose(ship).facing;
            let to = &mut self.board.pieces[target].pose;
            to.hex = to.hex.step(heading);
            referee.note(|| Event::Pushed { ship: target, to: *to });
        }
        outcome
    }
}

//! Ships that begin a fight under a cloak. Such a ship is off the map, as far as the rules and its enemies can tell,
//! until it shows itself or is found.

use super::{Design, Effect, Event, Fight, Fitting, Forbidden, MoveLimits, Phase, Referee};
use crate::dice::Roller;
use crate::hex::Pose;
use crate::rules::{Away, Common, Game, Path, ShipId, Status};

/// The modifier of each grade of sensors, which is the best that a cloak of that grade can fool.
const GRADES: [(&str, i32); 4] = [("cut", -2), ("budget", 0), ("basic", 2), ("advanced", 4)];
const GRAY_SPEED: i32 = 10;

impl Design {
    /// The modifier of the best sensors that its cloak can fool. One that names no grade is taken as basic.
    pub fn cloak(&self) -> Option<i32> {
        let names = [Fitting::Cloak, Fitting::GrayCloak].into_iter().flat_map(|it| self.equipment.of_kind(it));
        names
            .map(|name| GRADES.iter().find(|(grade, _)| name.to_lowercase().contains(grade)).map_or(2, |it| it.1))
            .max()
    }
}

impl Fight {
    #[inline]
    pub fn is_cloaked(&self, ship: ShipId) -> bool {
        self.board.pieces[ship].away == Some(Away::Cloaked)
    }

    /// How far a cloaked ship can move unseen.
    pub fn creeping(&self, ship: ShipId) -> Result<MoveLimits, Forbidden> {
        let design = &self.ships[ship].design;
        let limits = MoveLimits { speed: design.speed.min(GRAY_SPEED), turn: design.turn, spins: false, tight: false };
        design.is_fitted(Fitting::GrayCloak).then_some(limits).ok_or(Forbidden::CloakMustLieStill(ship))
    }

    /// The unseen move that ends nearest to an enemy, if any gets nearer.
    pub fn creep_towards(&self, ship: ShipId, foe: ShipId) -> Option<Path> {
        let distance = |pose: Pose| pose.hex.distance(self.board.pose(foe).hex);
        let moves = self.moves(ship, self.creeping(ship).ok()?).into_iter();
        let nearer =
            moves.filter(|(to, path)| distance(*to) < self.distance(ship, foe) && self.check_end(ship, path).is_ok());
        nearer.min_by_key(|&(to, _)| distance(to)).map(|(_, path)| path)
    }

    pub(super) fn creep(
        &mut self,
        ship: ShipId,
        path: Path,
        referee: &mut Referee<impl Roller>,
    ) -> Result<(), Forbidden> {
        self.creeping(ship)?.check(&path)?;
        let (from, to) = (self.board.pose(ship), self.check_end(ship, &path)?);
        (self.board.pieces[ship].pose, self.ships[ship].round.done) = (to, true);
        referee.note(|| Common::Flew { ship, from, path, to }.into());
        self.find_cloaked(referee);
        Ok(())
    }

    /// A ship that shows itself as the round begins takes its full part in that round. One that is found later has no move.
    pub(super) fn decloak(&mut self, ship: ShipId, found: Option<ShipId>, referee: &mut Referee<impl Roller>) {
        let pose = self.board.pose(ship);
        if self.check_stop(ship, pose.hex).is_err() {
            self.board.pieces[ship].pose.hex = self.free_hex_beside(ship, pose);
        }
        (self.board.pieces[ship].away, self.ships[ship].moved) = (None, self.phase != Phase::Engineering);
        referee.note(|| Event::Decloaked { ship, at: self.board.pose(ship), found });
    }

    /// An enemy finds a cloaked ship if its sensors are better than the cloak and have it within one range increment, if
    /// it has stopped in the same hex, or if the ship is bugged.
    #[inline]
    pub(super) fn find_cloaked(&mut self, referee: &mut Referee<impl Roller>) {
        for ship in self.board.ids() {
            let finds = |&enemy: &ShipId| {
                let (sensors, distance) = (self.ships[enemy].design.sensors, self.distance(ship, enemy));
                let pierces = Some(sensors.modifier) > self.ships[ship].design.cloak() && distance <= sensors.range;
                self.status(enemy) == Status::Active && (pierces || distance == 0 || self.has(ship, Effect::Bugged))
            };
            if let Some(enemy) = self.is_cloaked(ship).then(|| self.foes(ship).find(finds)).flatten() {
                self.decloak(ship, Some(enemy), referee);
            }
        }
    }
}

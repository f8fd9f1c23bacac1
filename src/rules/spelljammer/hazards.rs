//! Harm that no enemy deals: fires aboard, crashing into terrain, and whatever the GM deals.

use super::{Event, Fight, Forbidden, Loss, Referee, rolls, rulings};
use crate::dice::Roller;
use crate::hex::Hex;
use crate::rules::{Bonus, Check, Common, Game, Path, ShipId, Stat, Working};

/// The 2nd edition's rate between a creature's damage and a ship's. The conversion's own could not be found.
pub const HIT_POINTS_A_HULL_POINT: i32 = 10;

impl Fight {
    /// The crew's check to put out one fire, or why they cannot try.
    pub fn douse_check(&self, ship: ShipId, working: Working) -> Result<Check, Forbidden> {
        if self.ships[ship].now.fires == 0 {
            return Err(Forbidden::NoFire(ship));
        }
        if self.ships[ship].stations.doused {
            return Err(Forbidden::AlreadyDoused(ship));
        }
        let (crew, label) = self.ships[ship].design.crew.modifier();
        let bonus = self.board.pieces[ship].modifiers.onto(Stat::Check, Bonus::none(working).with(crew, label));
        Ok(Check::new(
            rolls::DOUSE,
            ship,
            bonus,
            Bonus::of(working, self.board.rulings.number(rulings::DOUSE_DC), "DC"),
        ))
    }

    pub(super) fn douse(&mut self, ship: ShipId, referee: &mut Referee<impl Roller>) -> Result<(), Forbidden> {
        let check = self.douse_check(ship, referee.working)?;
        referee.note(|| Event::Douses { ship });
        self.board.rulings.log_use(rulings::DOUSE_DC, referee);
        self.ships[ship].stations.doused = true;
        self.board.pieces[ship].modifiers.spend(Stat::Check);
        if referee.check(&check, self.board.rulings).success {
            let now = &mut self.ships[ship].now;
            now.fires -= 1;
            now.new_fires = now.new_fires.min(now.fires);
            referee.note(|| Event::Doused { ship, fires: [now.fires + 1, now.fires] });
        }
        Ok(())
    }

    /// Deals the damage of a ship's fires at the end of a round. Fires that started in this round do none yet.
    pub(super) fn burn(&mut self, ship: ShipId, referee: &mut Referee<impl Roller>) {
        let now = &mut self.ships[ship].now;
        let fires = now.fires - std::mem::take(&mut now.new_fires);
        if fires > 0 {
            let each = self.board.rulings.number(rulings::FIRE_DAMAGE);
            referee.note(|| Event::Burns { ship });
            self.board.rulings.log_use(rulings::FIRE_DAMAGE, referee);
            self.harm(ship, fires * each, Loss::Burnt { fires, each }, referee);
            // This damage can cause a critical that starts another fire. The round is over, so that fire must not count
            // as new in the next one, at whose end it burns.
            self.ships[ship].now.new_fires = 0;
        }
    }

    /// Takes hull off a ship at the GM's word.
    pub(super) fn deal(&mut self, ship: ShipId, amount: i32, why: Loss, referee: &mut Referee<impl Roller>) {
        referee.note(|| Common::GmDamage { ship }.into());
        self.harm(ship, amount, why, referee);
        self.resettle(referee);
    }

    /// Takes hull off a ship, and rolls a critical if that takes it below half.
    pub(super) fn harm(&mut self, ship: ShipId, amount: i32, why: Loss, referee: &mut Referee<impl Roller>) {
        let mut body = self.body_rolling(ship, rolls::CRITICAL);
        body.lose(amount, || why, referee);
        body.check_half_hull(self.ships[ship].now.hull, self.board.rulings, referee);
        self.keep(body.done());
    }

    /// The first obstacle on a path, and how many steps come before it.
    pub fn obstacle_on(&self, ship: ShipId, path: &Path) -> Option<(usize, Hex)> {
        let mut poses = path.poses(self.board.pose(ship)).enumerate();
        let found = poses.find(|&(_, (step, pose))| !step.is_turn() && self.board.is_obstacle(pose.hex));
        found.map(|(steps, (_, pose))| (steps, pose.hex))
    }

    /// Stops a ship that has flown into an obstacle. Under the default `terrain` ruling it also crashes, with no attack
    /// roll and with its own speed as the relative SR.
    pub(super) fn run_aground(&mut self, ship: ShipId, hex: Hex, referee: &mut Referee<impl Roller>) {
        let (rulings, mut body) = (self.board.rulings, self.body(ship));
        let (hull, speed) = (body.now.hull, std::mem::take(&mut body.now.speed).abs());
        let crashes = rulings.pick(rulings::TERRAIN, [true, false], referee);
        referee.note(|| Event::Aground { ship, hex, speed, crashes });
        if crashes {
            body.crash(speed, rulings, referee);
            body.check_half_hull(hull, rulings, referee);
        }
        self.keep(body.done());
    }
}

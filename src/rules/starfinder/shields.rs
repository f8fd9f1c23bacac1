//! Restoring shields, and moving them between quadrants.

use super::{Design, Event, Fight, Forbidden, Quadrant, Quadrants, Referee, ShieldShare, ShieldShift};
use crate::dice::Roller;
use crate::rules::ShipId;
use crate::words::Words;

impl Design {
    /// What diverting power restores: 5% of the core's output, or a deflector's 2 and 1 more for each 150 PCU. A
    /// creature restores one and a half times its tier.
    pub fn recharge(&self) -> i32 {
        match self.creature {
            _ if self.deflector => 2 + self.pcu / 150,
            Some(_) => self.tier.and_a_half(),
            None => self.pcu / 20,
        }
    }

    /// A deflector gains 2 in one quadrant or 1 in each, and any more from its core in one. No quadrant passes its own
    /// maximum. Left to itself, it takes whichever way restores more.
    fn recharged_deflector(&self, now: Quadrants, share: ShieldShare, times: i32) -> Result<Quadrants, Forbidden> {
        let points = self.recharge() * times;
        let adding = |gains: Quadrants| {
            let mut after = now;
            for &quadrant in Quadrant::ALL {
                let room = (self.shields[quadrant] - now[quadrant]).min(self.shields.total() - after.total());
                after[quadrant] += gains[quadrant].min(room).max(0);
            }
            after
        };
        let favouring = |quadrant: Quadrant, each: i32| {
            let mut gains = Quadrants([each; 4]);
            gains[quadrant] += points - 2 * each;
            adding(gains)
        };
        let neediest = Quadrants(std::array::from_fn(|at| now.0[at] - self.shields.0[at])).weakest();
        let after = match share {
            ShieldShare::Weakest => {
                std::cmp::max_by_key(favouring(neediest, times), favouring(neediest, 0), |it| it.total())
            }
            ShieldShare::To(quadrant) => favouring(quadrant, 0),
            ShieldShare::Split(split) if split.total() <= points || split == Quadrants([1; 4]) => adding(split),
            ShieldShare::Split(_) => return Err(Forbidden::BadSplit { points }),
        };
        if after == now { Err(Forbidden::ShieldsFull) } else { Ok(after) }
    }

    /// What a deflector adds to AC and to TL in a quadrant that still has a Defense Value.
    pub fn deflection(&self, quadrant: Quadrant) -> [i32; 2] {
        match self.shields[quadrant] {
            _ if !self.deflector => [0, 0],
            ..=0 => [0, 0],
            1..=4 => [1, 1],
            5..=9 => [1, 2],
            10..=12 => [2, 2],
            13..=17 => [2, 3],
            18.. => [3, 3],
        }
    }
}

impl Quadrants {
    pub fn weakest(self) -> Quadrant {
        Quadrant::ALL.iter().copied().min_by_key(|&quadrant| self[quadrant]).unwrap_or_default()
    }

    /// Gives each point to the quadrant that has the fewest.
    fn topped_up(mut self, points: i32) -> Self {
        for _ in 0..points {
            let weakest = self.weakest();
            self[weakest] += 1;
        }
        self
    }
}

impl Fight {
    /// The shields after power is diverted to them, so many `times` over.
    pub fn recharged(&self, ship: ShipId, share: ShieldShare, times: i32) -> Result<Quadrants, Forbidden> {
        let (design, mut shields) = (&self.ships[ship].design, self.ships[ship].now.shields);
        let room = design.shields.total() - shields.total();
        let points = (design.recharge() * times).min(room);
        match share {
            _ if room <= 0 => return Err(Forbidden::ShieldsFull),
            _ if points == 0 => return Err(Forbidden::NoPower(ship)),
            ShieldShare::Split(split) if split.total() > points && !design.deflector => {
                return Err(Forbidden::BadSplit { points });
            }
            _ if design.deflector => return design.recharged_deflector(shields, share, times),
            ShieldShare::Weakest => shields = shields.topped_up(points),
            ShieldShare::To(quadrant) => shields[quadrant] += points,
            ShieldShare::Split(split) => shields = Quadrants(std::array::from_fn(|at| shields.0[at] + split.0[at])),
        }
        Ok(shields)
    }

    /// The shields after a natural 20 on balancing has found 5% of the PCU in them. A deflector gains what a divert gives.
    pub(super) fn with_latent_power(&self, ship: ShipId) -> Quadrants {
        self.recharged(ship, ShieldShare::Weakest, 1).unwrap_or(self.ships[ship].now.shields)
    }

    /// The shields after they are balanced.
    pub fn balanced(&self, ship: ShipId, shift: Option<ShieldShift>) -> Result<Quadrants, Forbidden> {
        let mut shields = self.ships[ship].now.shields;
        let total = shields.total();
        let Some(ShieldShift { from, to, points }) = shift else {
            let mut even = Quadrants([total / 4; 4]);
            even[Quadrant::Forward] += total % 4;
            return Ok(even);
        };
        let least = if self.ships[ship].design.deflector { 1 } else { total / 10 };
        let points = points.unwrap_or(shields[from] - least);
        shields[from] -= points;
        shields[to] += points;
        let sound = points > 0 && from != to && shields.0.iter().all(|&left| left >= least);
        if sound { Ok(shields) } else { Err(Forbidden::BadShift { least }) }
    }

    pub(super) fn set_shields(&mut self, ship: ShipId, after: Quadrants, referee: &mut Referee<impl Roller>) {
        let before = std::mem::replace(&mut self.ships[ship].now.shields, after);
        referee.note(|| Event::ShieldsChanged { ship, before, after });
    }
}

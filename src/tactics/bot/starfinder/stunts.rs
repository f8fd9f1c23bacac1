//! Whether anything that the pilot can do beats plain flying. Each `try_` method replaces `best` if it finds better.

use super::Bridge;
use super::helm::Course;
use super::outlook::Outlook;
use super::search::{Found, is_clear};
use crate::hex::{Facing, Hex, Pose};
use crate::rules::starfinder::{Action, Beam, Effect, Move, MoveLimits, Order};
use crate::words::Words;

impl Course {
    fn improve(&mut self, order: impl Into<Order>, end: Pose, score: f32, stunt: Option<(Action, f32)>) {
        if score > self.score {
            *self = Self { order: order.into(), end, score, stunt };
        }
    }
}

impl Bridge<'_> {
    /// Evading is worth trying at less than even odds, since only a failure by 5 or more costs anything.
    pub fn try_evading(&self, outlook: &Outlook, plain: &Found, best: &mut Course) {
        if let Some(chance) = self.chance_of_move(Action::Evade, None).filter(|&chance| chance > 0.4 && !self.presses())
        {
            let saved = self.weights.evasion * outlook.danger(plain.end);
            best.improve(Move::Evade(plain.path), plain.end, plain.score + chance * saved + 0.001, None);
        }
    }

    pub fn try_full_power(&mut self, outlook: &Outlook, limits: MoveLimits, best: &mut Course) {
        let is_far = outlook.at.hex.distance(Hex::default()) > limits.speed + outlook.guns.best_range;
        let is_wanted = is_far || outlook.is_outranged || self.fight.board.pieces[self.ship].fleeing;
        if is_wanted && self.chance_of_move(Action::FullPower, None).is_some() {
            let found = self.best_path(outlook, self.fight.allowance_for(self.ship, Action::FullPower));
            best.improve(Move::FullPower(found.path), found.end, found.score, None);
        }
    }

    pub fn try_stunts(&mut self, outlook: &Outlook, limits: MoveLimits, plain: &Found, best: &mut Course) {
        // A search costs as much as all the rest of a decision, so it is made only if much could come of it.
        const WORTH_A_SEARCH: f32 = 0.2;
        let least = WORTH_A_SEARCH * (1.0 + outlook.guns.peak);
        self.try_straight_stunts(outlook, limits, best);
        self.try_flyby(outlook, limits, best);
        if plain.ceiling - best.score > least {
            self.try_sharper_turns(outlook, limits, plain, best);
        }
        if plain.ceiling - best.score > least && outlook.lopsidedness() > least {
            self.try_barrel_roll(outlook, best);
        }
    }

    /// The stunts that need no path. One that fails is taken to leave the ship as well placed as it is now.
    fn try_straight_stunts(&self, outlook: &Outlook, limits: MoveLimits, best: &mut Course) {
        let along = |towards: Facing, hexes: i32, facing| {
            let Hex { q, r } = Hex::default().step(towards);
            Pose { hex: Hex::new(q * hexes, r * hexes), facing }
        };
        let (north, south, half) = (Facing::North, Facing::South, limits.speed / 2);
        let mut weigh = |way: fn(i32) -> Move, lengths: std::ops::RangeInclusive<i32>, end: &dyn Fn(i32) -> Pose| {
            let scored = lengths.map(|length| (outlook.score(end(length)), length)).filter(|it| it.0 > best.score);
            if let Some((score, length)) = scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
                self.try_move(outlook, way(length), end(length), score, best);
            }
        };
        weigh(Move::TurnInPlace, 1..=5, &|sides| along(north, 0, north.turned(sides)));
        weigh(Move::BackOff, 1..=half, &|hexes| along(south, hexes, north));
        weigh(Move::FlipAndBurn, 1..=half, &|hexes| along(north, hexes, south));
        // A ship that turns tightly can fly to wherever it could slide.
        if limits.turn > 1 {
            weigh(|hexes| Move::Slide(Beam::Port, hexes), 1..=limits.speed, &|hexes| {
                along(Facing::Northwest, hexes, north)
            });
            weigh(|hexes| Move::Slide(Beam::Starboard, hexes), 1..=limits.speed, &|hexes| {
                along(Facing::Northeast, hexes, north)
            });
        }
    }

    fn try_move(&self, outlook: &Outlook, way: Move, end: Pose, score: f32, best: &mut Course) {
        let (fight, action) = (self.fight, way.action());
        let Some(chance) = self.chance_of_move(action, None) else { return };
        let defence = if action == Action::TurnInPlace { fight.maneuverability(self.ship).turn_in_place() } else { 0 };
        let exposure = -defence as f32 / 2.0 * self.weights.evasion * outlook.danger(end);
        let expected = chance * score + (1.0 - chance) * outlook.score(Pose::default()) - exposure;
        if expected > best.score
            && fight.course(self.ship, way).is_ok_and(|path| is_clear(fight, self.ship, &path, None))
        {
            best.improve(way, end, expected, Some((action, chance)));
        }
    }

    fn try_flyby(&mut self, outlook: &Outlook, limits: MoveLimits, best: &mut Course) {
        let (target, (fire, loss), mut chance) = (outlook.target, outlook.flyby(), None);
        if !outlook.moved
            || outlook.at.hex.distance(Hex::default()) >= limits.speed
            || fire <= 1.1 * outlook.attack(best.end)
        {
            return;
        }
        for &facing in Facing::ALL {
            let end = Pose { hex: outlook.at.hex.step(facing), facing };
            let (gain, score) = (fire - outlook.attack(end), outlook.score(end));
            if score + gain <= best.score {
                continue;
            }
            let Some(chance) = *chance.get_or_insert_with(|| self.chance_of_move(Action::Flyby, Some(target))) else {
                return;
            };
            let expected = score + chance * gain - (1.0 - chance) * loss;
            if expected > best.score
                && let Some(path) = self.run_at(limits, outlook.at.hex, facing, 2)
                && self.fight.course(self.ship, Move::Flyby(target, path)).is_ok()
                && is_clear(self.fight, self.ship, &path, Some(target))
            {
                best.improve(Move::Flyby(target, path), end, expected, Some((Action::Flyby, chance)));
            }
        }
    }

    /// A maneuver or an audacious gambit comes before the move, so a failure leaves the best plain one.
    fn try_sharper_turns(&mut self, outlook: &Outlook, limits: MoveLimits, plain: &Found, best: &mut Course) {
        for (action, effect) in [(Action::Gambit, Effect::Gambit), (Action::Maneuver, Effect::Maneuvered)] {
            let sharper = self.fight.allowance_with(self.ship, Action::Fly, Some(effect));
            let Some(chance) = (sharper != limits).then(|| self.attempt(action.alone())).flatten() else { continue };
            if plain.score + chance * (plain.ceiling - plain.score) > best.score {
                let found = self.best_path(outlook, sharper);
                let expected = plain.score + chance * (found.score - plain.score);
                return best.improve(action.alone(), found.end, expected, Some((action, chance)));
            }
        }
    }

    fn try_barrel_roll(&mut self, outlook: &Outlook, best: &mut Course) {
        let Some(chance) = self.chance_of_move(Action::BarrelRoll, None) else { return };
        let mut rolled = outlook.clone();
        rolled.rolled = true;
        let found = self.best_path(&rolled, self.fight.allowance_for(self.ship, Action::BarrelRoll));
        let (way, expected) =
            (Move::BarrelRoll(found.path), chance * found.score + (1.0 - chance) * outlook.score(found.end));
        if expected > best.score && self.fight.course(self.ship, way).is_ok() {
            best.improve(way, found.end, expected, Some((Action::BarrelRoll, chance)));
        }
    }
}

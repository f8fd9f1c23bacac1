//! How the bots that do not play at random choose a ship's move.

use super::cache::Cache;
use super::evaluator::{Evaluator, SrCalculator};
use super::moves::{HexEntry, Move};
use super::stakes::{CAPTURE_WORTH, Candidate};
use super::{Context, Memory, Reason, because, would_capture};
use crate::hex::{Pose, Side};
use crate::rules::spelljammer::{Attack, Fight, Helmsman, Kind, MoveLimits, Order, Pull};
use crate::rules::{Game, Path, ShipId, Working};
use crate::tactics::bot::{Bot, Pick, chance};

/// The penalty for flying into an obstacle, which is large enough to outweigh everything else.
const OBSTACLE_PENALTY: f32 = 1e6;

/// The best of the moves that have been weighed.
struct Best {
    score: f32,
    /// The best score that any move would have had if enemy rams were ignored. If it is above `score`, the bot reports
    /// that it is dodging.
    score_if_safe: f32,
    end: Pose,
    path: Path,
}

impl Best {
    /// Starts a search that accepts only moves which score more than `score`.
    fn above(score: f32) -> Self {
        Self { score, score_if_safe: f32::MIN, end: Pose::default(), path: Path::default() }
    }

    /// Scores a move, and keeps it if it is the best so far. The penalties are slow to work out and can only lower the
    /// score, so each is skipped once the move cannot win.
    #[inline]
    fn weigh(&mut self, context: Context, it: Move, evaluator: &mut Evaluator, cache: &mut Cache) {
        let score_if_safe = evaluator.position_score(it.end, it.speed) + evaluator.ram_bonus(it.end, it.speed, cache);
        if score_if_safe <= self.score {
            return;
        }
        let after_rams = score_if_safe - evaluator.ram_penalty(it.end, it.speed, cache);
        if after_rams <= self.score {
            return self.score_if_safe = self.score_if_safe.max(score_if_safe);
        }
        let path = it.path();
        let obstacle_penalty = context.obstacle_penalty(&path, it.speed);
        self.score_if_safe = self.score_if_safe.max(score_if_safe - obstacle_penalty);
        if after_rams - obstacle_penalty > self.score {
            (self.score, self.end, self.path) = (after_rams - obstacle_penalty, it.end, path);
        }
    }
}

/// Something to do on entering a target's hex, and what it is worth.
#[derive(Clone, Copy)]
struct ScoredAim {
    /// `None` means throwing grappling lines.
    attack: Option<Attack>,
    worth: f32,
    /// The chance that it fails, so that the ship flies on.
    miss: f32,
    /// The chance that a ram misses and the target's reaction hits. A cautious captain waits for a safer opening.
    exposed: f32,
    reason: Reason,
}

/// The order to fly a path and attack the target, or to throw lines at it if `attack` is `None`.
pub fn order_at(target: ShipId, attack: Option<Attack>, path: Path) -> Order {
    attack.map_or(Order::Grapple { target, path }, |attack| Order::Attack { attack, target, path })
}

impl Context<'_> {
    pub(super) fn steer(self, memory: &mut Memory) -> Pick<Fight> {
        let Self { fight, ship, .. } = self;
        let now = &fight.ships[ship].now;
        if now.helmsman == Helmsman::Absent {
            return because(Order::TakeHelm(None), Reason::EmptyHelm);
        }
        let holder = fight.partner(ship).filter(|_| now.manned() && fight.pull == Pull::Untried);
        if let Some(holder) = holder.filter(|&holder| !self.likes_grapple(holder)) {
            return because(Order::Release, Reason::BreaksFree(holder));
        }
        let Ok(helm) = fight.allowance(ship) else { return because(Order::Fly(Path::default()), Reason::CannotMove) };
        let (mut evaluator, mut best) = (Evaluator::new(self, helm, memory), Best::above(f32::MIN));
        memory.move_tables.moves(helm, |it| best.weigh(self, it, &mut evaluator, &mut memory.cache));
        let free = !self.flees()
            && self.brief.bot != Bot::Skirmisher
            && fight.partner(ship).is_none()
            && evaluator.nearest().is_some();
        let attack = free.then(|| self.best_run(helm, best.score, &mut evaluator, memory)).flatten();
        attack.unwrap_or_else(|| {
            because(Order::Fly(best.path), evaluator.reason(best.end.hex, best.score_if_safe > best.score))
        })
    }

    /// The penalty for a path that meets an obstacle, or the smaller one for ending with an obstacle in the next hex.
    fn obstacle_penalty(self, path: &Path, speed: i32) -> f32 {
        let board = &self.fight.board;
        if board.obstacles.is_empty() {
            return 0.0;
        } else if self.fight.obstacle_on(self.ship, path).is_some() {
            return OBSTACLE_PENALTY + speed.abs() as f32 * 1e3;
        }
        let end = path.end(board.pose(self.ship));
        let next = if speed < 0 { end.behind() } else { end.ahead() };
        if board.is_obstacle(next) { 0.25 * speed.abs() as f32 } else { 0.0 }
    }

    /// The enemies within reach of this move, each with its pose in this ship's frame (see [`Pose::sees`]).
    pub(super) fn targets(self, helm: MoveLimits) -> impl Iterator<Item = (ShipId, Pose)> {
        let Self { fight, ship, .. } = self;
        let near = fight.foes(ship).filter(move |&foe| fight.distance(ship, foe) <= *helm.speeds().end());
        near.map(move |foe| (foe, fight.board.pose(ship).sees(fight.board.pose(foe))))
    }

    pub(super) fn is_clear(self, entry: &HexEntry) -> bool {
        self.fight.obstacle_on(self.ship, &entry.path).is_none()
    }

    /// The best ram, shear or throw of lines, if any is better than the best plain move, whose score is `to_beat`.
    fn best_run(
        self,
        helm: MoveLimits,
        to_beat: f32,
        evaluator: &mut Evaluator,
        memory: &mut Memory,
    ) -> Option<Pick<Fight>> {
        let (mut best, mut pick) = (0.0, None);
        for (target, pose) in self.targets(helm) {
            let (reach, mut closing) = (memory.move_tables.reach(helm), SrCalculator::new());
            for entry in reach.ways_into(pose.hex).iter().filter(|entry| self.is_clear(entry)) {
                let side = Side::crossed(entry.pose.facing, pose.facing);
                for speed in helm.speeds().filter(|&speed| speed >= entry.spent) {
                    let aim = self.aim(target, side, speed, &mut closing, &mut memory.cache);
                    let Some(aim) = aim.filter(|aim| aim.worth > 0.0) else { continue };
                    let mut after = Best::above(-OBSTACLE_PENALTY / 2.0);
                    memory
                        .move_tables
                        .moves_through(helm, entry, speed, |it| after.weigh(self, it, evaluator, &mut memory.cache));
                    let gain = match self.brief.bot {
                        // Attacking spares the ship any negative score of the best plain move. After a miss, though, it
                        // takes any negative score of the place where this path ends.
                        Bot::Captain | Bot::Admiral | Bot::Skirmisher => {
                            aim.worth - to_beat.min(0.0) + aim.miss * after.score.min(0.0)
                                - self.weights.exposure * evaluator.caution * aim.exposed
                        }
                        Bot::Charger | Bot::Random => aim.worth,
                    };
                    if gain > best && !after.path.is_empty() {
                        (best, pick) = (gain, Some(because(order_at(target, aim.attack, after.path), aim.reason)));
                    }
                }
            }
        }
        pick
    }

    /// The best thing to do on entering a target's hex through this side and at this speed.
    fn aim(
        self,
        target: ShipId,
        side: Side,
        speed: i32,
        closing: &mut SrCalculator,
        cache: &mut Cache,
    ) -> Option<ScoredAim> {
        let Self { fight, ship, brief, .. } = self;
        let relative_sr = closing.of(fight, side, [speed, fight.ships[target].now.speed]);
        let lines = (would_capture(fight, ship, target) && fight.check_throw(ship, target).is_ok()).then(|| {
            let hold = self.lines_hold(target, relative_sr.unwrap_or(0));
            ScoredAim {
                attack: None,
                worth: CAPTURE_WORTH * hold,
                miss: 1.0 - hold,
                exposed: 0.0,
                reason: Reason::Lines { target, hold },
            }
        });
        let Some(relative_sr) = relative_sr.filter(|_| brief.rams && fight.check_target(ship, target).is_ok()) else {
            return lines;
        };
        if brief.bot == Bot::Charger {
            let worth = 1.0 + relative_sr as f32;
            return lines.or(Some(ScoredAim {
                attack: Some(Attack::Ram),
                worth,
                miss: 0.0,
                exposed: 0.0,
                reason: Reason::CanRam(target),
            }));
        }
        let attempts = [Attack::Ram, Attack::Shear].map(|attack| {
            let head_on = side == Side::Front;
            let may_strike_back = fight.may_strike_back(target, attack, head_on);
            let candidate = Candidate { ship, target, attack, head_on, relative_sr, may_strike_back };
            let stakes = cache.stakes(fight, candidate);
            let kind = candidate.kind(fight);
            let exposed = if kind == Kind::Ram { stakes.struck_back } else { 0.0 };
            let reason = Reason::Pays { kind, target, hit: stakes.hit, wrecks: stakes.out[1] };
            ScoredAim {
                attack: Some(attack),
                worth: candidate.worth(fight, stakes, self.weights),
                miss: 1.0 - stakes.hit,
                exposed,
                reason,
            }
        });
        attempts.into_iter().chain(lines).max_by(|a, b| a.worth.total_cmp(&b.worth))
    }

    /// The chance that a throw of lines holds, which is the binomial chance that enough throwers hit.
    fn lines_hold(self, target: ShipId, relative_sr: i32) -> f32 {
        let throw = self.fight.throw(self.ship, target, relative_sr, Working::Skipped);
        let each = f64::from(chance(&throw.check)).clamp(1e-9, 1.0 - 1e-9);
        let (mut exactly, mut too_few) = ((1.0 - each).powi(throw.throwers), 0.0);
        for lines in 0..throw.needed {
            too_few += exactly;
            exactly *= f64::from(throw.throwers - lines) / f64::from(lines + 1) * each / (1.0 - each);
        }
        1.0 - too_few as f32
    }
}

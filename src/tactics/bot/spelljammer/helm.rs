//! What the captain and the charger tell the helm.

use super::ledger::Ledger;
use super::moves::{Entry, Move};
use super::outlook::{Closing, Outlook};
use super::stakes::{Blow, PRIZE};
use super::{Memory, Reason, Seat, because, would_capture};
use crate::hex::{Pose, Side};
use crate::rules::spelljammer::{Allowance, Attack, Fight, Helmsman, Kind, Order, Pull};
use crate::rules::{Game, Path, ShipId, Working};
use crate::tactics::bot::{Bot, Pick, chance};

/// What it costs to fly into an obstacle, which outweighs all else.
const AGROUND: f32 = 1e6;

/// The best of the moves that have been weighed.
struct Best {
    score: f32,
    /// The best score that there would have been with no rams to fear.
    promise: f32,
    end: Pose,
    path: Path,
}

impl Best {
    fn above(score: f32) -> Self {
        Self { score, promise: f32::MIN, end: Pose::default(), path: Path::default() }
    }

    /// The dearer terms are worked out only while the move can still win.
    #[inline]
    fn weigh(&mut self, seat: Seat, it: Move, outlook: &mut Outlook, ledger: &mut Ledger) {
        let promise = outlook.promise(it.end, it.speed) + outlook.prospect(it.end, it.speed, ledger);
        if promise <= self.score {
            return;
        }
        let safe = promise - outlook.danger(it.end, it.speed, ledger);
        if safe <= self.score {
            return self.promise = self.promise.max(promise);
        }
        let path = it.path();
        let terrain = seat.terrain(&path, it.speed);
        self.promise = self.promise.max(promise - terrain);
        if safe - terrain > self.score {
            (self.score, self.end, self.path) = (safe - terrain, it.end, path);
        }
    }
}

/// What to do on entering a target's hex. With no attack, it throws lines.
#[derive(Clone, Copy)]
struct Aim {
    attack: Option<Attack>,
    worth: f32,
    /// The chance that the ship flies on.
    miss: f32,
    /// The chance that a ram is answered by a hit. A patient captain waits for a better opening.
    exposed: f32,
    reason: Reason,
}

pub fn order_at(target: ShipId, attack: Option<Attack>, path: Path) -> Order {
    attack.map_or(Order::Grapple { target, path }, |attack| Order::Attack { attack, target, path })
}

impl Seat<'_> {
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
        let (mut outlook, mut best) = (Outlook::new(self, helm, memory), Best::above(f32::MIN));
        memory.charts.moves(helm, |it| best.weigh(self, it, &mut outlook, &mut memory.ledger));
        let free = !self.flees() && fight.partner(ship).is_none() && outlook.nearest().is_some();
        let attack = free.then(|| self.best_run(helm, best.score, &mut outlook, memory)).flatten();
        attack
            .unwrap_or_else(|| because(Order::Fly(best.path), outlook.reason(best.end.hex, best.promise > best.score)))
    }

    /// The cost of the obstacles on a path, and of one that it leaves dead ahead.
    fn terrain(self, path: &Path, speed: i32) -> f32 {
        let board = &self.fight.board;
        if board.obstacles.is_empty() {
            return 0.0;
        } else if self.fight.obstacle_on(self.ship, path).is_some() {
            return AGROUND + speed.abs() as f32 * 1e3;
        }
        let end = path.end(board.pose(self.ship));
        let next = if speed < 0 { end.behind() } else { end.ahead() };
        if board.is_obstacle(next) { 0.25 * speed.abs() as f32 } else { 0.0 }
    }

    /// The enemies within reach, each in the ship's own frame.
    pub(super) fn targets(self, helm: Allowance) -> impl Iterator<Item = (ShipId, Pose)> {
        let Self { fight, ship, .. } = self;
        let near = fight.foes(ship).filter(move |&foe| fight.distance(ship, foe) <= *helm.speeds().end());
        near.map(move |foe| (foe, fight.board.pose(ship).sees(fight.board.pose(foe))))
    }

    pub(super) fn is_clear(self, entry: &Entry) -> bool {
        self.fight.obstacle_on(self.ship, &entry.path).is_none()
    }

    /// The best attempt or throw of lines, if it beats a move that scores `to_beat`.
    fn best_run(
        self,
        helm: Allowance,
        to_beat: f32,
        outlook: &mut Outlook,
        memory: &mut Memory,
    ) -> Option<Pick<Fight>> {
        let (mut best, mut pick) = (0.0, None);
        for (target, pose) in self.targets(helm) {
            let (reach, mut closing) = (memory.charts.reach(helm), Closing::new());
            for entry in reach.ways_into(pose.hex).iter().filter(|entry| self.is_clear(entry)) {
                let side = Side::crossed(entry.pose.facing, pose.facing);
                for speed in helm.speeds().filter(|&speed| speed >= entry.spent) {
                    let aim = self.aim(target, side, speed, &mut closing, &mut memory.ledger);
                    let Some(aim) = aim.filter(|aim| aim.worth > 0.0) else { continue };
                    let mut after = Best::above(-AGROUND / 2.0);
                    memory.charts.runs_out(helm, entry, speed, |it| after.weigh(self, it, outlook, &mut memory.ledger));
                    let gain = match self.brief.bot {
                        // It escapes the danger of the best plain move, and a miss runs that of this one.
                        Bot::Captain => {
                            aim.worth - to_beat.min(0.0) + aim.miss * after.score.min(0.0)
                                - 2.0 * outlook.caution * aim.exposed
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
    fn aim(self, target: ShipId, side: Side, speed: i32, closing: &mut Closing, ledger: &mut Ledger) -> Option<Aim> {
        let Self { fight, ship, brief } = self;
        let relative_sr = closing.of(fight, side, [speed, fight.ships[target].now.speed]);
        let lines = (would_capture(fight, ship, target) && fight.check_throw(ship, target).is_ok()).then(|| {
            let hold = self.lines_hold(target, relative_sr.unwrap_or(0));
            Aim {
                attack: None,
                worth: PRIZE * hold,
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
            return lines.or(Some(Aim {
                attack: Some(Attack::Ram),
                worth,
                miss: 0.0,
                exposed: 0.0,
                reason: Reason::CanRam(target),
            }));
        }
        let attempts = [Attack::Ram, Attack::Shear].map(|attack| {
            let head_on = side == Side::Front;
            let answered = fight.may_answer(target, attack, head_on);
            let blow = Blow { ship, target, attack, head_on, relative_sr, answered };
            let stakes = ledger.stakes(fight, blow);
            let kind = blow.kind(fight);
            let exposed = if kind == Kind::Ram { stakes.struck_back } else { 0.0 };
            let reason = Reason::Pays { kind, target, hit: stakes.hit, wrecks: stakes.out[1] };
            Aim { attack: Some(attack), worth: blow.worth(fight, stakes), miss: 1.0 - stakes.hit, exposed, reason }
        });
        attempts.into_iter().chain(lines).max_by(|a, b| a.worth.total_cmp(&b.worth))
    }

    /// The chance that enough lines hold.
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

//! The search for the best end of a move.

use std::iter::repeat_n;

use super::Bridge;
use super::battery::{higher, most};
use super::memory::{Memory, make_room};
use super::outlook::Outlook;
use super::rings::{ArcPairs, MOST_RANGE, ring};
use crate::hex::{Facing, Hex, Pose};
use crate::rules::starfinder::{DeviceKind, Fight, MoveLimits};
use crate::rules::{Game, Path, ShipId, Status, Step};
use crate::tactics::bot::table::MoveTable;
use crate::words::Words;

/// The best end of a move that a search found.
#[derive(Clone, Copy)]
pub struct Found {
    pub path: Path,
    pub end: Pose,
    pub score: f32,
    /// What the best place within that distance would have scored, if the ship could turn as it liked.
    pub ceiling: f32,
}

/// Whether a path meets no asteroid and no enemy's mine, and provokes no free attack. Crossing `spared` does not count.
pub fn is_clear(fight: &Fight, ship: ShipId, path: &Path, spared: Option<ShipId>) -> bool {
    let is_hostile =
        |other| Some(other) != spared && fight.board.enemies(ship, other) && fight.status(other) == Status::Active;
    let (start, has_hazards) = (fight.board.pose(ship), !fight.board.obstacles.is_empty() || !fight.devices.is_empty());
    // A ship that is beside a mine already sets it off whichever way it goes.
    let mines = fight.devices.iter().filter(|it| it.kind == DeviceKind::Mine && fight.board.enemies(it.ship, ship));
    let is_mined =
        |hex: Hex| mines.clone().any(|it| it.pose.hex.distance(hex) <= 1.min(it.pose.hex.distance(start.hex) - 1));
    for (_, Pose { hex, .. }) in path.poses(start).filter(|(step, _)| !step.is_turn()) {
        let crosses =
            ShipId::enumerate(&fight.board.pieces).any(|(other, piece)| piece.pose.hex == hex && is_hostile(other));
        if crosses || has_hazards && (fight.board.is_obstacle(hex) || is_mined(hex)) {
            return false;
        }
    }
    true
}

/// Limits that are small enough to search. No published ship is faster, even at full power, and a table of moves grows
/// with the square of the speed.
pub fn searchable(limits: MoveLimits) -> MoveLimits {
    MoveLimits { speed: limits.speed.min(24), ..limits }
}

/// A path with turns on the spot added, until it ends with this facing.
fn spun(path: &Path, from: Facing, to: Facing) -> Path {
    let sides = (to as usize + 6 - from as usize) % 6;
    let turns = if sides > 3 { repeat_n(Step::Left, 6 - sides) } else { repeat_n(Step::Right, sides) };
    path.iter().copied().chain(turns).collect()
}

impl Bridge<'_> {
    /// The best move within some limits that is allowed and clear. It takes the range and the pair of arcs that score
    /// the most, and looks for a move that ends so. It goes on to the next best until none can beat what it has found.
    pub fn best_path(&mut self, outlook: &Outlook, limits: MoveLimits) -> Found {
        // Another enemy's fire lowers every score, so that among several ships the search must be cut short.
        const MOST_SUCCESSES: usize = 4;
        const MOST_REACHES: usize = 25_000;
        let limits = searchable(limits);
        let (fight, ship, Memory { tables, reaches, prospects, .. }) = (self.fight, self.ship, &mut *self.memory);
        let (table, distance) = (tables.get(limits.search()), outlook.at.hex.distance(Hex::default()));
        let ranges = 1.max(distance - limits.speed)..=MOST_RANGE.min(distance + limits.speed);
        let work_out = || ArcPairs::within_reach(table, outlook.at, limits.spins, ranges.clone());
        let open = make_room(reaches, MOST_REACHES).entry((limits, outlook.at)).or_insert_with(work_out);
        let mut unhindered = [f32::MIN; 4];
        prospects.clear();
        prospects.extend(ranges.clone().zip(open.iter()).map(|(range, &open)| {
            let [reached, best] = outlook.ceilings(range, open);
            unhindered = higher(unhindered, best);
            Prospect { range, open, score: most(reached) }
        }));

        let (search, still, mut successes) =
            (Search { fight, ship, outlook, table, spins: limits.spins }, Pose::default(), 0);
        let mut best =
            Found { path: Path::default(), end: still, score: outlook.score(still), ceiling: most(unhindered) };
        while successes < MOST_SUCCESSES
            && let Some(it) = prospects
                .iter_mut()
                .reduce(|a, b| if b.score > a.score { b } else { a })
                .filter(|it| it.score > best.score)
        {
            let (mut score, mut pair) = (f32::MIN, [0, 0]);
            for theirs in 0..4 {
                for (ours, worth) in outlook.by_arc(it.range, theirs).into_iter().enumerate() {
                    (score, pair) = if worth > score && it.open.has([ours, theirs]) {
                        (worth, [ours, theirs])
                    } else {
                        (score, pair)
                    };
                }
            }
            match search.look_for(it.range, pair, score, &mut best) {
                Reach::Open => successes += 1,
                Reach::Blocked => {}
                Reach::Never => open[(it.range - ranges.start()) as usize].remove(pair),
            }
            if best.score >= score {
                break;
            }
            it.open.remove(pair);
            it.score = most(outlook.ceilings(it.range, it.open)[0]);
        }
        best
    }
}

/// The pairs of arcs that are still to be looked for at one range, and what the best of them would score.
pub struct Prospect {
    range: i32,
    open: ArcPairs,
    score: f32,
}

/// Whether a move can end at a range with a pair of arcs facing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    /// Every way there crosses the target, which holds whenever the two ships lie so.
    Never,
    /// Other things are in the way just now.
    Blocked,
    Open,
}

struct Search<'a> {
    fight: &'a Fight,
    ship: ShipId,
    outlook: &'a Outlook,
    table: &'a MoveTable,
    /// Whether the ship may take any facing at the end.
    spins: bool,
}

impl Search<'_> {
    /// Improves on `best` if it can, with a move that ends at this range with these arcs facing. `score` is what that is
    /// worth if no other enemy fires there.
    fn look_for(&self, range: i32, [ours, theirs]: [usize; 2], score: f32, best: &mut Found) -> Reach {
        let Self { fight, ship, outlook, table, spins } = *self;
        let start = fight.board.pose(ship);
        let [to_us, to_map] = [outlook.at.facing, start.facing].map(|it| Facing::North.turned(-(it as i32)));
        let (mut reach, by_target) = (Reach::Never, range + outlook.at.hex.distance(Hex::default()));
        for spot in &ring(range)[theirs] {
            let hex = outlook.at.hex + spot.hex().relative_to(to_us);
            let bears = |facing: Facing| spot.arcs[(facing as usize + to_us as usize) % 6] as usize == ours;
            for way in table.ending_in(hex) {
                let (path, facing) = (&table.paths[way], table.ways[way].facing);
                let Some(end) = (if spins {
                    Facing::ALL.iter().copied().find(|&it| bears(it))
                } else {
                    bears(facing).then_some(facing)
                }) else {
                    continue;
                };
                let crosses = || path.poses(Pose::default()).any(|(_, pose)| pose.hex == outlook.at.hex);
                if table.ways[way].spent >= by_target && crosses() {
                    continue;
                }
                let (net, on_map) = (score - outlook.crossfire(hex), start.hex + hex.relative_to(to_map));
                let is_free = || on_map == start.hex || fight.check_stop(ship, on_map).is_ok();
                if net <= best.score {
                    reach = Reach::Open;
                } else if is_clear(fight, ship, path, None) && is_free() {
                    best.path = if spins { spun(path, facing, end) } else { *path };
                    (best.end, best.score, reach) = (Pose { hex, facing: end }, net, Reach::Open);
                    if net >= score {
                        return reach;
                    }
                } else {
                    reach = reach.max(Reach::Blocked);
                }
            }
        }
        reach
    }
}

//! One way to make up the enemy.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{EncounterSearch, Tried, log_odds};
use crate::files::Ship;
use crate::rules::starfinder::{self, Condition, Tier, enemy_tier};
use crate::rules::{GameName, Status, spelljammer};
use crate::tactics::sim::EVENING;
use crate::words::Words;

const MOST_SHIPS: u8 = 6;
/// How many tiers a starship may be rebuilt down and up. Further than that, it is no longer the same kind of ship.
const REBUILDS: std::ops::RangeInclusive<i8> = -2..=4;
const FARTHEST: u8 = 30;
const EARLIEST_SURRENDER: u8 = 75;

/// So many like ships, at a range from the party's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Lineup {
    /// Its place among the search's ships.
    pub ship: usize,
    /// How much better than its file says: in tiers for a starship, and in steps of its crew's status in Spelljammer.
    pub better: i8,
    pub count: u8,
    pub range: u8,
    pub reckless: bool,
    /// The percentage of its hull at which a ship surrenders. A tense fight to the last hull point seldom fits an evening.
    pub surrender_at: u8,
}

impl Lineup {
    /// Whether it differs from another only in how the fight starts and ends.
    pub fn has_the_ships_of(self, other: Self) -> bool {
        (self.ship, self.better, self.count) == (other.ship, other.better, other.count)
    }

    /// The name of its ships, with their number if there are several: "2 × Skua".
    pub fn numbered(self, name: &str) -> String {
        if self.count > 1 { format!("{} × {name}", self.count) } else { name.into() }
    }
}

pub fn can_fight(ship: &Ship) -> bool {
    match ship {
        Ship::Starfinder(it) => it.status() == Status::Active && !it.design.weapons.is_empty(),
        Ship::Spelljammer(it) => {
            let is_armed = it.design.weapons.iter().any(|weapon| weapon.gun.is_some());
            it.now.hull > 0 && (is_armed || it.design.ram != spelljammer::Ram::None)
        }
    }
}

/// The starting ranges that are tried, with the usual one first.
fn ranges(game: GameName) -> [u8; 3] {
    match game {
        GameName::Starfinder => [10, 5, 16],
        GameName::Spelljammer => [5, 3, 9],
    }
}

/// An undamaged ship, made so much better or worse.
fn improved(ship: &Ship, better: i8) -> Option<Ship> {
    Some(match ship {
        Ship::Starfinder(it) => {
            let rebuilt = || it.design.at_tier(Tier::at_step(it.design.tier.step() + i32::from(better)));
            let design =
                if better == 0 { (*it.design).clone() } else { REBUILDS.contains(&better).then(rebuilt)?? };
            let whole = Condition::whole(&design);
            Ship::Starfinder(starfinder::Ship::new(design, whole))
        }
        Ship::Spelljammer(it) => {
            let crew = *spelljammer::Crew::ALL.get((it.design.crew as usize).checked_add_signed(better.into())?)?;
            let design = spelljammer::Design { crew, ..Arc::unwrap_or_clone(it.design.clone()) };
            let whole = spelljammer::Condition::whole(&design);
            Ship::Spelljammer(spelljammer::Ship::new(design, whole))
        }
    })
}

impl EncounterSearch {
    pub(super) fn enemy(&self, lineup: Lineup) -> Option<Ship> {
        let is_sound = (1..=MOST_SHIPS).contains(&lineup.count)
            && (1..=FARTHEST).contains(&lineup.range)
            && lineup.surrender_at <= EARLIEST_SURRENDER;
        let ship = self.ships.get(lineup.ship).filter(|ship| is_sound && ship.game() == self.party.game())?;
        improved(ship, lineup.better).filter(can_fight)
    }

    /// The line-ups of one kind of ship that are near enough to the party's strength to be worth playing.
    pub(super) fn plausible(&self, ship: usize) -> Vec<Lineup> {
        let (range, harder) = (ranges(self.party.game())[0], self.challenge as i32);
        let of = |better, reckless| {
            [(1, 0), (1, 50), (2, 0), (2, 50), (3, 50), (4, 50)].map(|(count, surrender_at)| Lineup {
                ship,
                better,
                count,
                range,
                reckless,
                surrender_at,
            })
        };
        let lineups: Vec<_> = match (&self.party, &self.ships[ship]) {
            (Ship::Starfinder(party), Ship::Starfinder(it)) => {
                // Ships outdo their tiers or fall short of them, and one that surrenders is worth less than the book says.
                let by_the_book = party.design.tier.step() - 3 + harder;
                let is_near = |lineup: &Lineup| {
                    let step = it.design.tier.step() + i32::from(lineup.better);
                    let tier = enemy_tier(vec![step; lineup.count.into()]).unwrap_or(step);
                    (-3..=5).contains(&(tier - by_the_book.max(-2)))
                };
                REBUILDS.flat_map(|better| of(better, false)).filter(is_near).collect()
            }
            (Ship::Spelljammer(party), Ship::Spelljammer(it)) => {
                let is_near = |lineup: &Lineup| {
                    it.design.hull * i32::from(lineup.count) <= (4 + harder) * party.design.hull.max(15) / 2
                };
                [(0, false), (0, true), (2, true)]
                    .into_iter()
                    .flat_map(|(better, reckless)| of(better, reckless))
                    .filter(is_near)
                    .collect()
            }
            _ => Vec::new(),
        };
        lineups.into_iter().filter(|&lineup| self.enemy(lineup).is_some()).collect()
    }

    /// Line-ups that are a step nearer to the wanted difficulty, and one that is nearer to the wanted length.
    pub(super) fn variations(&self, tried: &Tried) -> impl Iterator<Item = Lineup> {
        let (it, [_, near, far]) = (tried.lineup, ranges(self.party.game()));
        let step: i8 = if tried.log_odds() > log_odds(self.challenge.aim()) { 1 } else { -1 };
        let sooner = Lineup { range: near, surrender_at: (it.surrender_at + 25).min(EARLIEST_SURRENDER), ..it };
        let paced = match tried.median_rounds() {
            ..EVENING if step > 0 && it.surrender_at > 0 => {
                Lineup { surrender_at: it.surrender_at.saturating_sub(25), ..it }
            }
            ..EVENING if step < 0 && it.surrender_at < EARLIEST_SURRENDER => Lineup { range: it.range, ..sooner },
            ..EVENING => Lineup { range: far, ..it },
            // An enemy that gives up sooner must be stronger, to be as great a threat.
            _ if step > 0 && self.enemy(Lineup { better: it.better + 1, ..it }).is_some() => {
                Lineup { better: it.better + 1, ..sooner }
            }
            _ if step > 0 => Lineup { count: it.count + 1, ..sooner },
            _ => sooner,
        };
        let varied = [
            Lineup { better: it.better + step, ..it },
            Lineup { count: it.count.saturating_add_signed(step), ..it },
            paced,
        ];
        varied.into_iter().filter(|&lineup| self.enemy(lineup).is_some())
    }
}

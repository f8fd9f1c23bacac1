//! The book's difficulty for a fight, and the experience that it earns. Open Game Content: see NOTICE.md.

use std::collections::BTreeMap;

use super::{Fight, Tier};
use crate::rules::{Challenge, Game, ShipId, SideId, Status};
use crate::words::Words;

/// The experience for each Challenge Rating, from 1/6 to 23.
const XP: [u32; 27] = [
    65, 100, 135, 200, 400, 600, 800, 1_200, 1_600, 2_400, 3_200, 4_800, 6_400, 9_600, 12_800, 19_200, 25_600, 38_400,
    51_200, 76_800, 102_400, 153_600, 204_800, 307_200, 409_600, 614_400, 819_200,
];

/// A fight as the book rates it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub challenge: Challenge,
    pub xp: u32,
    /// The tier that the party's ships count as, and the enemy's, each as a [`Tier::step`].
    pub tiers: [i32; 2],
    /// Whether the enemy's tier is beyond either end of the book's table.
    pub is_off_scale: bool,
}

impl Tier {
    /// Its place in the list of tiers: 1 is 1, 1/2 is 0, 1/3 is −1 and 1/4 is −2.
    pub fn step(self) -> i32 {
        match self {
            Self::Fraction(over) => 2 - over,
            Self::Whole(tier) => tier,
        }
    }

    pub fn at_step(step: i32) -> Self {
        if step < 1 { Self::Fraction(2 - step) } else { Self::Whole(step) }
    }
}

/// What ships of different tiers count as together.
fn mixed(mut steps: Vec<i32>) -> Option<i32> {
    steps.sort_unstable();
    let highest = steps.pop()?;
    let near = steps.iter().filter(|&&step| step >= highest - 2).count() as i32;
    let total: i32 = steps.iter().map(|&step| Tier::at_step(step).whole()).sum();
    Some(highest + if near > 0 { near } else { i32::from(!steps.is_empty() && total >= highest.max(1)) })
}

/// What enemy ships count as together. A pair of one tier counts as one ship 2 tiers higher, and a trio as 3 higher.
pub fn enemy_tier(steps: impl IntoIterator<Item = i32>) -> Option<i32> {
    let (mut alike, mut single) = (BTreeMap::new(), Vec::new());
    steps.into_iter().for_each(|step| *alike.entry(step).or_insert(0) += 1);
    while let Some((step, ships)) = alike.pop_first() {
        let pairs = if ships == 1 { 0 } else { [0, 2, 1][ships % 3] };
        for (higher, groups) in [(2, pairs), (3, (ships - 2 * pairs) / 3)].into_iter().filter(|it| it.1 > 0) {
            *alike.entry(step + higher).or_insert(0) += groups;
        }
        single.extend((ships == 1).then_some(step));
    }
    mixed(single)
}

impl Fight {
    /// Rates the fight for the party on this side. With no player characters aboard, their level is their ship's tier.
    pub fn rating(&self, party: SideId) -> Option<Rating> {
        let ships = |ours: bool| {
            let is_counted = move |&ship: &ShipId| {
                (self.board.pieces[ship].side == party) == ours && self.status(ship) != Status::Removed
            };
            self.board.ids().filter(is_counted).map(|ship| &self.ships[ship].design)
        };
        let steps = |ours| ships(ours).map(|design| design.tier.step());
        let tiers @ [own, enemy] = [mixed(steps(true).collect())?, enemy_tier(steps(false))?];
        let levels = Vec::from_iter(ships(true).flat_map(|design| &design.crew).filter_map(|member| member.level));
        let level = match levels.len() as i32 {
            0 => steps(true).max()?,
            // A party of six or more counts as a level higher, and one of fewer than four as a level lower.
            count => {
                (2 * levels.iter().sum::<i32>() + count) / (2 * count) + i32::from(count >= 6) - i32::from(count < 4)
            }
        };
        // Easy is 3 tiers below the party's ship, and earns what a Challenge Rating 1 below their level does.
        let harder = (enemy - own + 3).clamp(0, 4);
        let xp = XP[(level - 1 + harder + 3).clamp(0, XP.len() as i32 - 1) as usize];
        Some(Rating { challenge: Challenge::ALL[harder as usize], xp, tiers, is_off_scale: harder != enemy - own + 3 })
    }
}

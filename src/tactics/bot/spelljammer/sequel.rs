//! One turn ahead: the rams that a ship would have after an enemy had charged at it.

use super::ledger::Ledger;
use super::moves::Charts;
use super::outlook::{Closing, RANGES, charge};
use crate::hex::{Pose, Side};
use crate::rules::spelljammer::{Allowance, Fight};

/// Faster ships are not followed, since their tables are large.
pub const MOST_FORESEEN: i32 = 7;

/// One bit for each ram that a ship would have, by [`blow_index`].
pub type Sequel = u32;

/// Rams are told apart by relative SR, and by whether they are head-on.
pub fn blow_index(side: Side, relative_sr: i32) -> usize {
    usize::from(side == Side::Front) * RANGES + (relative_sr as usize).min(RANGES - 1)
}

impl Ledger {
    /// `helms` are the ship's and the enemy's, and `at` is the ship in the enemy's frame.
    #[inline]
    pub fn sequel(&mut self, fight: &Fight, helms: [Allowance; 2], at: Pose) -> Sequel {
        let pack = |bytes: [i32; 4]| u64::from(u32::from_le_bytes(bytes.map(|byte| byte as u8)));
        let [own, other] = helms.map(|helm| pack([helm.mc as i32, helm.rating, helm.speed, helm.change]));
        let key = [own << 32 | other, pack([at.hex.q, at.hex.r, at.facing as i32, 0])];
        self.sequels.get(key, || foresee(fight, helms, at, &mut self.charts))
    }
}

#[cold]
fn foresee(fight: &Fight, [own, other]: [Allowance; 2], at: Pose, charts: &mut Charts) -> Sequel {
    let mut best = (f32::MIN, Pose::default(), 0);
    charts.moves(other, |it| {
        let score = charge(it.end, it.speed, at.hex);
        if score > best.0 {
            best = (score, it.end, it.speed);
        }
    });
    let (_, end, its_speed) = best;
    let (foe, mut rams, mut closing) = (at.sees(end), 0, Closing::new());
    for entry in charts.reach(own).ways_into(foe.hex).iter().filter(|_| end.hex != at.hex) {
        let side = Side::crossed(entry.pose.facing, foe.facing);
        for speed in own.speeds().filter(|&speed| speed >= entry.spent) {
            rams |= closing.of(fight, side, [speed, its_speed]).map_or(0, |sr| 1 << blow_index(side, sr));
        }
    }
    rams
}

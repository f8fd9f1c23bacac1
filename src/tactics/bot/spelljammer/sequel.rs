//! One turn ahead: the rams that a ship would have after an enemy had charged at it.

use super::ledger::Ledger;
use super::moves::Charts;
use super::outlook::{Closing, RANGES, charge};
use crate::hex::{Facing, Hex, Pose, Side};
use crate::rules::spelljammer::{Allowance, Fight};
use crate::words::Words;

/// Faster ships are not followed, since their tables are large.
const MOST_FORESEEN: i32 = 7;

/// One bit for each ram that a ship would have, by [`blow_index`].
pub type Sequel = u32;

/// Rams are told apart by relative SR, and by whether they are head-on.
pub fn blow_index(side: Side, relative_sr: i32) -> usize {
    usize::from(side == Side::Front) * RANGES + (relative_sr as usize).min(RANGES - 1)
}

/// A ship's helm and its enemy's.
#[derive(Clone, Copy)]
pub struct Helms {
    pair: [Allowance; 2],
    key: u64,
}

fn pack(bytes: [i32; 4]) -> u64 {
    u32::from_le_bytes(bytes.map(|byte| byte as u8)).into()
}

impl Helms {
    /// `None` if either ship is too fast to follow.
    pub fn new(own: Allowance, other: Allowance) -> Option<Self> {
        let pair = [Allowance { speed: 0, ..own }, other];
        let [high, low] = pair.map(|helm| pack([helm.mc as i32, helm.rating, helm.speed, helm.change]));
        (own.rating.max(other.rating) <= MOST_FORESEEN).then_some(Self { pair, key: high << 32 | low })
    }
}

impl Ledger {
    /// `at` is the ship in the enemy's frame.
    #[inline]
    pub fn sequel(&mut self, fight: &Fight, helms: &Helms, at: Pose, speed: i32) -> Sequel {
        let [own, other] = &helms.pair;
        if at.hex.distance(Hex::default()) > own.rating + other.rating {
            return 0;
        }
        // The six facings share a slot, since they are asked for together.
        let key = [helms.key, pack([at.hex.q, at.hex.r, speed, 0])];
        let each_facing = || {
            let helms = [Allowance { speed, ..*own }, *other];
            foresee(fight, helms, at.hex, &mut self.charts)
        };
        self.sequels.get(key, each_facing)[at.facing as usize]
    }
}

#[cold]
fn foresee(fight: &Fight, [own, other]: [Allowance; 2], hex: Hex, charts: &mut Charts) -> [Sequel; 6] {
    let mut best = (f32::MIN, Pose::default(), 0);
    charts.moves(other, |it| {
        let score = charge(it.end, it.speed, hex);
        if score > best.0 {
            best = (score, it.end, it.speed);
        }
    });
    let ((_, end, its_speed), reach, mut closing) = (best, charts.reach(own), Closing::new());
    std::array::from_fn(|facing| {
        let (foe, mut rams) = (Pose { hex, facing: Facing::ALL[facing] }.sees(end), 0);
        for entry in reach.ways_into(foe.hex).iter().filter(|_| end.hex != hex) {
            let side = Side::crossed(entry.pose.facing, foe.facing);
            for speed in own.speeds().filter(|&speed| speed >= entry.spent) {
                rams |= closing.of(fight, side, [speed, its_speed]).map_or(0, |sr| 1 << blow_index(side, sr));
            }
        }
        rams
    })
}

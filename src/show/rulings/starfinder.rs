//! What each reading of a Starfinder ruling means.

use crate::rules::Ruling;
use crate::rules::starfinder::rulings;
use crate::show::common::ESCAPE_MEANINGS;

pub(super) fn meanings(ruling: &Ruling) -> &'static [&'static str] {
    match ruling {
        rulings::COLLISION_DICE => {
            &["one d4 is multiplied by half the speed, and another by the size", "that many d4s are rolled and added"]
        }
        rulings::COLLISION_SPEED => &[
            "collision damage uses the ship's speed statistic",
            "collision damage uses the hexes flown, the target's included",
        ],
        rulings::RAM_PATH => &[
            "a ram's path must go on past the target to a free hex",
            "a ram's path may end in the target's hex, and without a hit the ship stops short of it",
        ],
        rulings::THRESHOLDS => &[
            "damage must exceed the DT to get through, and a multiple of the CT to be a critical",
            "it is enough for damage to equal the DT, or a multiple of the CT",
        ],
        rulings::NATURAL_ROLLS => {
            &["only a gunnery check's total counts", "a natural 20 on a gunnery check hits, and a natural 1 misses"]
        }
        rulings::STUNT_CRITICALS => &[
            "a natural 20 on a stunt does no more than any success",
            "a stunt that succeeds on a natural 20 does more, by the optional rule",
        ],
        rulings::CREW_CRITICALS => &[
            "a natural 20 on a crew action does no more than any success",
            "any crew action or stunt that succeeds on a natural 20 does more, by the optional rule",
        ],
        rulings::BOARDING_RESISTANCE => &[
            "Boarding Resistance is tier, security and training, as printed, with no base of 10",
            "Boarding Resistance has a base of 10, as other defences do",
        ],
        rulings::CAPTURE => &[
            "a boarding attack that succeeds takes a ship that is disabled, or has lost over half its complement",
            "boarders take a ship only when nobody is left to defend it",
        ],
        rulings::PRIZE => &["a captured ship leaves the fight", "a captured ship fights on for its captors"],
        rulings::DECK_FIGHT => &[
            "one roll settles each boarding attack",
            "the round pauses before each boarding attack, so that the GM can run the fight on deck",
        ],
        rulings::FAILED_DEMAND => &[
            "a demand that fails uses up the one try for that person",
            "only a demand that succeeds counts as the one for that person",
        ],
        rulings::HELM_ORDER_DAMAGE => &[
            "damage to the engines or the core does not change the roll for the order of moving",
            "damage to the engines or the core lowers the roll for the order of moving",
        ],
        rulings::TURRET_DAMAGE => &[
            "a turret suffers the damage of the arc that it fires into",
            "a turret suffers the worst damage of any arc",
        ],
        rulings::ESCAPE => ESCAPE_MEANINGS,
        _ => &[],
    }
}

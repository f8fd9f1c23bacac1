//! What each ruling is about, for pages, which never show the name that is typed.

use crate::rules::Ruling;
use crate::rules::spelljammer::rulings as spelljammer;
use crate::rules::starfinder::rulings as starfinder;

pub fn ruling_title(ruling: &Ruling) -> &'static str {
    match ruling {
        starfinder::COLLISION_DICE => "The dice for a collision",
        starfinder::COLLISION_SPEED => "The speed of a collision",
        starfinder::RAM_PATH => "Where a ram ends",
        starfinder::THRESHOLDS => "Damage that equals a threshold",
        starfinder::STUNT_CRITICALS => "A natural 20 on a stunt",
        starfinder::CREW_CRITICALS => "A natural 20 on any crew action",
        starfinder::BOARDING_RESISTANCE => "Boarding Resistance",
        starfinder::CAPTURE => "When boarders take a ship",
        starfinder::PRIZE => "A captured ship",
        starfinder::FAILED_DEMAND => "A demand that fails",
        starfinder::HELM_ORDER_DAMAGE => "Damage and the order of moving",
        starfinder::TURRET_DAMAGE => "Damage to a turret",
        starfinder::NATURAL_ROLLS | spelljammer::NATURAL_ROLLS => "A natural 20 or 1 on an attack",
        starfinder::ESCAPE | spelljammer::ESCAPE => "Escaping",
        spelljammer::HALF_SR => "Halving the target's speed",
        spelljammer::ZERO_SR => "Ships that meet at the same speed",
        spelljammer::CRASH => "A fast crash",
        spelljammer::SHEAR => "After a shear",
        spelljammer::BLUNT_RAM => "After a blunt ram",
        spelljammer::SHARED_START => "Ramming from a shared hex",
        spelljammer::REACTION_FIRE => "Firing at a ship that is moving",
        spelljammer::GUNNERY => "The bonus of a shot",
        spelljammer::FIRE_DAMAGE => "Fires aboard",
        spelljammer::DOUSE_DC => "Putting out a fire",
        spelljammer::SHOCK_DC => "Shock at the helm",
        spelljammer::LOSS_DIE => "How long a loss lasts",
        spelljammer::TERRAIN => "Flying into an asteroid",
        starfinder::DECK_FIGHT | spelljammer::DECK_FIGHT => "The fight on deck",
        _ => "",
    }
}

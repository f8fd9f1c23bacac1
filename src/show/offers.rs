//! What each of a crew may do now, as choices for buttons.

use crate::files::ShipOrder;
use crate::rules::{Check, MemberId, ShipId, WeaponId};

/// One kind of action.
#[derive(Clone, Debug)]
pub struct Offer {
    pub name: String,
    pub meaning: String,
    /// Its choices, or why there are none.
    pub choices: Result<Vec<Choice>, String>,
    /// Whether it is so seldom the best thing to do that a station keeps it folded away.
    pub is_secondary: bool,
}

impl Offer {
    pub fn new(name: impl Into<String>, meaning: impl Into<String>, choices: Result<Vec<Choice>, String>) -> Self {
        Self { name: name.into(), meaning: meaning.into(), choices, is_secondary: false }
    }
}

/// One way to take an action.
#[derive(Clone, Debug)]
pub struct Choice {
    pub label: String,
    pub order: ShipOrder,
    pub check: Option<Check>,
    /// The weapon that it fires.
    pub weapon: Option<WeaponId>,
    /// What it would cost its own ship, if that is so much that it must be confirmed.
    pub ruin: Option<String>,
}

impl Choice {
    pub fn new(label: impl Into<String>, order: ShipOrder, check: Option<Check>) -> Self {
        Self { label: label.into(), order, check, weapon: None, ruin: None }
    }
}

pub trait Offers {
    /// A character's name, or else their role.
    fn station_name(&self, ship: ShipId, station: MemberId) -> String;

    /// What a station may do, moves apart. With no station, it is what the crew may do as a whole.
    fn offers(&self, ship: ShipId, station: Option<MemberId>) -> Vec<Offer>;

    /// Says a well-formed order in plain words, as a lower-case phrase that can follow "Waiting to" or "The bot would":
    /// "divert power to the engines". It has no path letters, coordinates or typed syntax.
    fn describe(&self, order: ShipOrder) -> String;

    /// What the GM may do to a ship in this game alone.
    fn gm_offers(&self, _ship: ShipId) -> Vec<Offer> {
        Vec::new()
    }

    /// What the GM is told while the round is paused for a fight on deck, and the words for going on without a result.
    fn pause(&self) -> [String; 2] {
        let advice = "The round is paused for the fight on deck. If that fight is decided, say how under Orders.";
        [advice.into(), "End the pause, with the fight on deck undecided".into()]
    }

    /// The parts of a ship that the GM can deal damage to, or else the units that it can be counted in.
    fn damage_places(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// The GM's order to deal damage to one of those parts.
    fn damage_order(&self, ship: ShipId, points: i32, place: usize) -> Option<ShipOrder>;
}

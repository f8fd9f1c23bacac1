//! The JSON that is the same in a ram and a fight.

use serde_json::{Map, Value, json};

use crate::rules::{Game, ShipId, spelljammer, starfinder};

use crate::words::Words;

pub trait ShipJson: Game {
    /// A ship's condition.
    fn ship_json(&self, ship: ShipId) -> Value;
}

impl ShipJson for starfinder::Fight {
    fn ship_json(&self, ship: ShipId) -> Value {
        let now = &self.ships[ship].now;
        let each = |points: starfinder::Quadrants| object(starfinder::Quadrant::ALL.iter().zip(points.0));
        json!({
            "id": ship, "name": self.name(ship),
            "hull": now.hull,
            "shields": each(now.shields),
            "ablative": each(now.ablative),
            "complement": self.fighting(ship),
            "boarders": self.boarders_aboard(ship),
            "systems": object(now.systems.damaged().map(|(system, wear)| (system, wear.word()))),
            "status": self.status(ship).word(),
        })
    }
}

impl ShipJson for spelljammer::Fight {
    fn ship_json(&self, ship: ShipId) -> Value {
        let spelljammer::Ship { design, now, grapple, .. } = &self.ships[ship];
        json!({
            "id": ship, "name": design.name,
            "hull": now.hull,
            "speed": now.speed,
            "mc": design.mc(now).word(),
            "rating": design.rating(now),
            "grappled": grapple.is_some(),
            "helm": match now.helmsman {
                spelljammer::Helmsman::Seated => "manned",
                spelljammer::Helmsman::Absent => "empty",
                spelljammer::Helmsman::Taking(_) => "taking",
                spelljammer::Helmsman::Seized => "seized",
            },
            "fires": now.fires,
            "holes": now.holes,
            "loaded": self.loaded(ship).map(|(weapon, _)| &design.weapons[weapon].name).collect::<Vec<_>>(),
            "guns": self.standing(ship).word(),
            "status": self.status(ship).word(),
        })
    }
}

pub fn object(pairs: impl IntoIterator<Item = (impl ToString, impl Into<Value>)>) -> Value {
    pairs.into_iter().map(|(key, value)| (key.to_string(), value.into())).collect::<Map<_, _>>().into()
}

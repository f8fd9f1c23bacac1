//! The scenario that a line-up stands for.

use serde_json::json;

use super::{EncounterSearch, Lineup};
use crate::files::{Encounter, Error, Result, Source, fail};
use crate::rules::GameName;

/// A fight as files: its scenario, and each ship's file with its name.
pub struct Written {
    pub scenario: String,
    pub ships: [(String, String); 2],
}

impl EncounterSearch {
    /// `names` are those of the party's file and the enemy's.
    pub fn write(&self, lineup: Lineup, names: [String; 2]) -> Result<Written> {
        let Some(enemy) = self.enemy(lineup) else {
            fail!("that enemy is no longer among the ships; build the fight again")
        };
        let entry = |file: &str, side: &str, hex: [i32; 2], facing: &str| {
            let mut keys = json!({ "ship": file, "side": side, "hex": hex, "facing": facing });
            if enemy.game() == GameName::Spelljammer {
                keys["speed"] = 1.into();
            }
            keys
        };
        let (ships, half) = (i32::from(lineup.count), i32::from(lineup.range) / 2);
        let abreast =
            (-(ships / 2)..ships - ships / 2).map(|place| [2 * place, half - i32::from(lineup.range) - place]);
        let enemies = abreast.map(|hex| entry(&names[1], "enemy", hex, "south"));
        let short = |name: &str| String::from_iter(name.chars().take(30));
        let mut keys = json!({
            "title": format!("{} against {}", short(self.party.name()), lineup.numbered(&short(enemy.name()))),
            "ships": Vec::from_iter([entry(&names[0], "party", [0, half], "north")].into_iter().chain(enemies)),
        });
        keys["sides"] = json!({ "enemy": { "reckless": lineup.reckless, "surrender_at": lineup.surrender_at } });
        let scenario = toml::to_string(&keys).map_err(|error| Error::new(error.to_string()))?;
        let [party_file, enemy_file] = names;
        Ok(Written { scenario, ships: [(party_file, self.party.write()), (enemy_file, enemy.write())] })
    }

    /// It is read from the files that would be written, so that the fight that is measured is the one that is played.
    pub fn encounter(&self, lineup: Lineup) -> Result<Encounter> {
        let Written { scenario, ships } = self.write(lineup, ["party".into(), "enemy".into()])?;
        let find = |name: &str| Source::new(name, &ships[usize::from(name != ships[0].0)].1);
        Encounter::read_with(&Source::new("the fight", &scenario)?, &find).map_err(Error::without_place)
    }
}

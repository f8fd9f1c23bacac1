//! What a spelljamming ship has aboard that the rules do not play for it.

use crate::rules::spelljammer::Design;
use crate::show::working::list;

/// A sentence for each thing aboard that can bear on a fight and is not automated.
pub fn left_to_gm(design: &Design) -> Vec<String> {
    let mut sentences = Vec::new();
    for weapon in &design.weapons {
        let (name, properties) = (&weapon.name, &weapon.properties);
        let mut said = Vec::new();
        match weapon.gun {
            None => said.push(format!("The GM fires its {name} by hand.")),
            Some(gun) if gun.crew_damage.most() > 0 => {
                said.push(format!("The GM deals the damage that its {name} does to a crew."));
            }
            Some(_) => {}
        }
        if !properties.is_empty() {
            said.push(format!("The GM applies this to a hit by its {name}: {}.", list(properties, "and")));
        }
        said.retain(|sentence| !sentences.contains(sentence));
        sentences.extend(said);
    }
    sentences.extend(design.traits.iter().map(|name| format!("The GM applies its trait \"{name}\".")));
    sentences
}

/// The names of those that could change how a fight between ships ends. Harm to the crew is not among them.
pub fn uncounted(design: &Design) -> Vec<String> {
    let by_hand = design.weapons.iter().filter(|it| it.gun.is_none() || !it.properties.is_empty()).map(|it| &it.name);
    let mut names = Vec::from_iter(by_hand.chain(&design.traits).cloned());
    names.dedup();
    names
}

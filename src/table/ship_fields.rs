//! The fields of each game's ship form. Each is named for its key in a ship file, which checks it.

use self::Kind::{Flag, List, Long, Number, Rare, Short, Weapon, Words};
use super::gauges::HELM_STATES;
use crate::rules::{GameName, spelljammer as sj, starfinder as sf};
use crate::show::working::{capital, spaced};

#[derive(Clone, Copy)]
pub enum Kind {
    Number,
    Short,
    Long,
    /// A name, with the catalogue's to choose from.
    Weapon,
    Words(fn() -> Vec<&'static str>),
    Flag,
    /// Names or numbers, with commas between them.
    List,
    /// A number that few need, such as a crew member's ranks in one skill. It is folded away in its row.
    Rare,
}

pub struct Field {
    pub key: &'static str,
    pub label: &'static str,
    pub kind: Kind,
    /// What it shows when it is left blank. `None` if it must be given.
    pub blank: Option<&'static str>,
}

pub enum Shape {
    Open,
    Folded,
    /// A row of the fields for each entry of a list.
    List {
        key: &'static str,
        each: &'static str,
    },
}

pub struct Part {
    pub title: &'static str,
    pub help: &'static str,
    pub shape: Shape,
    pub fields: &'static [Field],
}

const fn needed(key: &'static str, label: &'static str, kind: Kind) -> Field {
    Field { key, label, kind, blank: None }
}

const fn optional(key: &'static str, label: &'static str, kind: Kind, blank: &'static str) -> Field {
    Field { key, label, kind, blank: Some(blank) }
}

fn words<W: crate::words::Words>() -> Vec<&'static str> {
    W::ALL.iter().map(|it| it.word()).collect()
}

pub fn parts(game: GameName) -> &'static [Part] {
    match game {
        GameName::Starfinder => STARFINDER,
        GameName::Spelljammer => SPELLJAMMER,
    }
}

/// What either game's form calls a key of a ship file: "Weapon 2, Damage" for `weapons.2.damage`. A key that has no
/// control of its own is called after the nearest thing around it that has a name.
pub fn label_of_key(key: &str) -> Option<String> {
    let label = STARFINDER.iter().chain(SPELLJAMMER).find_map(|part| part.label_of(key));
    label.or_else(|| label_of_key(key.rsplit_once('.')?.0))
}

impl Part {
    fn label_of(&self, key: &str) -> Option<String> {
        let Shape::List { key: list, each } = self.shape else { return self.field_label(key) };
        let mut steps = key.splitn(3, '.');
        steps.next().filter(|&first| first == list)?;
        let Some(row) = steps.next() else { return Some(self.title.into()) };
        // A row is picked by its number, or else by its role or name.
        let row = capital(&if row.parse::<u32>().is_ok() { format!("{each} {row}") } else { spaced(row) });
        match steps.next() {
            Some(key) => Some(format!("{row}, {}", self.field_label(key)?)),
            None => Some(row),
        }
    }

    /// A key such as `shields`, which holds several fields, is called by its own last word.
    fn field_label(&self, key: &str) -> Option<String> {
        let holds = |field: &Field| field.key.strip_prefix(key).is_some_and(|rest| rest.starts_with('.'));
        match self.fields.iter().find(|field| field.key == key) {
            Some(field) => Some(field.label.into()),
            None if !self.fields.iter().any(holds) => None,
            None if key == "now" => Some(self.title.into()),
            None => key.rsplit('.').next().map(capital),
        }
    }
}

const SYSTEM_STATE: Kind = Words(words::<sf::SystemState>);

const STARFINDER: &[Part] = &[
    Part {
        title: "Ship",
        help: "",
        shape: Shape::Open,
        fields: &[
            needed("name", "Name", Long),
            needed("tier", "Tier", Short),
            needed("size", "Size", Words(words::<sf::Size>)),
            optional("frame", "Frame", Long, ""),
            needed("speed", "Speed", Number),
            needed("turn", "Turn", Number),
            optional("maneuverability", "Maneuverability", Words(words::<sf::Maneuverability>), "by its turn"),
        ],
    },
    Part {
        title: "Defences",
        help: "",
        shape: Shape::Open,
        fields: &[
            needed("ac", "AC", Number),
            needed("tl", "TL", Number),
            needed("hp", "Hull Points", Number),
            optional("dt", "DT", Number, "0"),
            optional("ct", "CT", Number, "usual"),
            needed("shields.forward", "Forward shield", Number),
            needed("shields.port", "Port shield", Number),
            needed("shields.starboard", "Starboard shield", Number),
            needed("shields.aft", "Aft shield", Number),
        ],
    },
    Part {
        title: "Systems",
        help: "",
        shape: Shape::Open,
        fields: &[
            optional("pcu", "PCU", Number, "0"),
            optional("computer.bonus", "Computer bonus", Number, "0"),
            optional("computer.nodes", "Nodes", Number, "0"),
            optional("sensors.range", "Sensor range", Number, "10"),
            optional("sensors.modifier", "Sensor modifier", Number, "0"),
            optional("countermeasures", "Defensive countermeasures", Number, "0"),
            optional("handling", "Piloting modifier", Number, "usual"),
        ],
    },
    Part {
        title: "Crew",
        help: "A player character has a name, a level and their own bonuses; the ship's are added for them. An NPC has no level, and the totals that a stat block prints.",
        shape: Shape::List { key: "crew", each: "crew member" },
        fields: &[
            needed("role", "Role", Words(words::<sf::Role>)),
            optional("name", "Name", Long, ""),
            optional("level", "Level", Number, "NPC"),
            optional("resolve", "Resolve", Number, ""),
            optional("piloting", "Piloting", Number, ""),
            optional("gunnery", "Gunnery", Number, ""),
            optional("engineering", "Engineering", Number, ""),
            optional("computers", "Computers", Number, ""),
            optional("diplomacy", "Diplomacy", Number, ""),
            optional("intimidate", "Intimidate", Number, ""),
            optional("bluff", "Bluff", Number, ""),
            optional("athletics", "Athletics", Number, ""),
            optional("acrobatics", "Acrobatics", Number, ""),
            optional("mysticism", "Mysticism", Number, ""),
            optional("key_ability", "Key ability modifier", Number, ""),
            optional("count", "How many", Number, "1"),
            optional("mystical_gunnery", "Gunnery with mystical weapons", Rare, ""),
            optional("perception", "Perception", Rare, ""),
            optional("life_science", "Life Science", Rare, ""),
            optional("physical_science", "Physical Science", Rare, ""),
            optional("ranks.piloting", "Piloting ranks", Rare, "usual"),
            optional("ranks.gunnery", "Gunnery ranks", Rare, "usual"),
            optional("ranks.engineering", "Engineering ranks", Rare, "usual"),
            optional("ranks.computers", "Computers ranks", Rare, "usual"),
            optional("ranks.diplomacy", "Diplomacy ranks", Rare, "usual"),
            optional("ranks.intimidate", "Intimidate ranks", Rare, "usual"),
            optional("ranks.bluff", "Bluff ranks", Rare, "usual"),
            optional("ranks.athletics", "Athletics ranks", Rare, "usual"),
            optional("ranks.acrobatics", "Acrobatics ranks", Rare, "usual"),
            optional("ranks.mysticism", "Mysticism ranks", Rare, "usual"),
            optional("ranks.perception", "Perception ranks", Rare, "usual"),
            optional("ranks.life_science", "Life Science ranks", Rare, "usual"),
            optional("ranks.physical_science", "Physical Science ranks", Rare, "usual"),
        ],
    },
    Part {
        title: "Weapons",
        help: "A weapon from the catalogue needs only its name and arc. So does a ramming prow.",
        shape: Shape::List { key: "weapons", each: "weapon" },
        fields: &[
            needed("name", "Name", Weapon),
            needed("arc", "Arc", Words(words::<sf::Mount>)),
            optional("class", "Class", Words(words::<sf::Class>), ""),
            optional("damage", "Damage", Short, ""),
            optional("range", "Range", Number, ""),
            optional("speed", "Tracking speed", Number, ""),
            optional("properties", "Properties", List, ""),
            optional("fired", "Shots fired", Number, "0"),
        ],
    },
    Part {
        title: "Boarding",
        help: "With no complement, the listed crew are everyone aboard. Biometric locks add 1 to security, and so does every third computer countermeasure, counting from the first. An antipersonnel weapon adds a third of its level, rounded up, and 2 more if it is heavy.",
        shape: Shape::Folded,
        fields: &[
            optional("complement", "Complement", Number, "crew"),
            optional("training", "Combat training", Words(words::<sf::Training>), "none"),
            optional("security", "Security modifier", Number, "0"),
            optional("antipersonnel", "Antipersonnel modifier", Number, "0"),
            optional("medical_bay", "Has a medical bay", Flag, ""),
        ],
    },
    Part {
        title: "Systems and bays",
        help: "List them with commas between, and put how many in brackets: hangar bay (2), self-destruct system, cargo hold. Any that ramjam does not know is left to the GM.",
        shape: Shape::Open,
        fields: &[optional("equipment", "Aboard", List, "")],
    },
    Part {
        title: "Special abilities",
        help: "",
        shape: Shape::List { key: "abilities", each: "ability" },
        fields: &[
            needed("name", "Name", Long),
            optional("text", "What it does", Long, ""),
            optional("applied", "Its figures already hold this", Flag, ""),
        ],
    },
    Part {
        title: "Living ship",
        help: "A living ship is destroyed at 0 hull, and restores one and a half times its tier in shields. One that swallows ships needs all the figures of its gullet, and a weapon with the property swallow starship.",
        shape: Shape::Folded,
        fields: &[
            optional("living", "It is alive", Flag, ""),
            optional("gullet.size", "Its gullet holds one ship of size", Words(words::<sf::Size>), ""),
            optional("gullet.damage", "Damage inside", Short, ""),
            optional("gullet.ac", "AC from inside", Number, ""),
            optional("gullet.tl", "TL from inside", Number, ""),
            optional("gullet.dt", "DT from inside", Number, ""),
            optional("gullet.hole", "Damage that makes a hole", Number, ""),
            optional("gullet.escape", "DC to fly out of a hole", Number, ""),
            optional("gullet.emp", "The damage is an EMP too", Flag, ""),
            optional("gullet.digests", "It deals that damage every round", Flag, ""),
        ],
    },
    Part {
        title: "A living ship's criticals",
        help: "With no organs listed, it uses the book's usual table.",
        shape: Shape::List { key: "anatomy", each: "organ" },
        fields: &[
            needed("name", "Name", Long),
            needed("up_to", "Highest d100 roll", Number),
            needed("harms", "Hampers", Words(words::<sf::Harm>)),
        ],
    },
    Part {
        title: "Rarer fittings",
        help: "",
        shape: Shape::Folded,
        fields: &[
            optional("ablative.forward", "Forward ablative", Number, "0"),
            optional("ablative.port", "Port ablative", Number, "0"),
            optional("ablative.starboard", "Starboard ablative", Number, "0"),
            optional("ablative.aft", "Aft ablative", Number, "0"),
            optional("bulkheads", "Bulkheads mk", Number, "0"),
            optional("spines", "Spines' damage", Short, ""),
            optional("deflector", "Shields are a deflector", Flag, ""),
            optional("sensors.separate", "NPCs add the sensors' modifier to their Computers", Flag, ""),
            optional("arcane_laboratory", "Has an arcane laboratory", Flag, ""),
        ],
    },
    Part {
        title: "Present condition",
        help: "Whatever is left blank is undamaged. Each patch makes a system count as one step better.",
        shape: Shape::Folded,
        fields: &[
            optional("now.hp", "Hull left", Number, "all"),
            optional("now.shields.forward", "Forward shield left", Number, "all"),
            optional("now.shields.port", "Port shield left", Number, "all"),
            optional("now.shields.starboard", "Starboard shield left", Number, "all"),
            optional("now.shields.aft", "Aft shield left", Number, "all"),
            optional("now.ablative.forward", "Forward ablative left", Number, "all"),
            optional("now.ablative.port", "Port ablative left", Number, "all"),
            optional("now.ablative.starboard", "Starboard ablative left", Number, "all"),
            optional("now.ablative.aft", "Aft ablative left", Number, "all"),
            optional("now.resolve", "NPC crew's Resolve left", Number, "all"),
            optional("now.casualties", "Defenders incapacitated", Number, "0"),
            optional("now.boarders_lost", "Boarders incapacitated", Number, "0"),
            optional("now.systems.life_support", "Life support", SYSTEM_STATE, ""),
            optional("now.systems.sensors", "Sensors", SYSTEM_STATE, ""),
            optional("now.systems.weapons_forward", "Weapons forward", SYSTEM_STATE, ""),
            optional("now.systems.weapons_port", "Weapons port", SYSTEM_STATE, ""),
            optional("now.systems.weapons_starboard", "Weapons starboard", SYSTEM_STATE, ""),
            optional("now.systems.weapons_aft", "Weapons aft", SYSTEM_STATE, ""),
            optional("now.systems.engines", "Engines", SYSTEM_STATE, ""),
            optional("now.systems.power_core", "Power core", SYSTEM_STATE, ""),
            optional("now.patches.life_support", "Patches on life support", Number, "0"),
            optional("now.patches.sensors", "Patches on sensors", Number, "0"),
            optional("now.patches.weapons_forward", "Patches on weapons forward", Number, "0"),
            optional("now.patches.weapons_port", "Patches on weapons port", Number, "0"),
            optional("now.patches.weapons_starboard", "Patches on weapons starboard", Number, "0"),
            optional("now.patches.weapons_aft", "Patches on weapons aft", Number, "0"),
            optional("now.patches.engines", "Patches on engines", Number, "0"),
            optional("now.patches.power_core", "Patches on power core", Number, "0"),
        ],
    },
];

const SPELLJAMMER: &[Part] = &[
    Part {
        title: "Ship",
        help: "",
        shape: Shape::Open,
        fields: &[
            needed("name", "Name", Long),
            needed("tons", "Tons", Number),
            needed("hull", "Hull", Number),
            needed("ac", "AC", Number),
            needed("mc", "MC", Words(words::<sj::Mc>)),
            needed("ram", "Ram", Words(words::<sj::Ram>)),
            optional("traits", "Traits that the GM applies", List, "none"),
        ],
    },
    Part {
        title: "Helm and crew",
        help: "The rating, proficiency and save are those of the character at the helm.",
        shape: Shape::Open,
        fields: &[
            needed("helm.kind", "Helm", Words(words::<sj::HelmKind>)),
            needed("helm.rating", "Rating (SR)", Number),
            needed("helm.proficiency", "Proficiency", Number),
            optional("helm.save", "Save against shock", Number, "0"),
            needed("crew", "Crew", Words(words::<sj::Crew>)),
            optional("throwers", "Line throwers", Number, "usual"),
        ],
    },
    Part {
        title: "Weapons",
        help: "A weapon from the catalogue needs only its name. Any figure that you give replaces the usual one.",
        shape: Shape::List { key: "weapons", each: "weapon" },
        fields: &[
            needed("name", "Name", Weapon),
            optional("count", "How many", Number, "1"),
            optional("attack", "Attack", Number, ""),
            optional("damage", "Hull damage", Short, ""),
            optional("crew_damage", "Crew damage", Short, ""),
            optional("least_range", "Least range", Number, ""),
            optional("range", "Range", Number, ""),
            optional("every", "Rounds a shot", Number, ""),
            optional("critical", "Critical on", Number, ""),
            optional("area", "Area", Flag, ""),
            optional("ignites", "Ignites", Flag, ""),
            optional("properties", "Properties", List, ""),
        ],
    },
    Part {
        title: "Present condition",
        help: "Whatever is left blank is undamaged. Spelljammer shock leaves the helm empty. For several losses or weapons, put commas between the numbers. Weapons are counted from the top of the list, one by one.",
        shape: Shape::Folded,
        fields: &[
            optional("now.hull", "Hull left", Number, "all"),
            optional("now.speed", "Present speed", Number, "0"),
            optional("now.sheared", "Times sheared", Number, "0"),
            optional("now.holes", "Holes", Number, "0"),
            optional("now.fires", "Fires", Number, "0"),
            optional("now.new_fires", "Fires begun this round", Number, "0"),
            optional("now.helm", "The helm is", Words(|| HELM_STATES.into()), ""),
            optional("now.taking_helm", "Rounds to take the helm", Number, ""),
            optional("now.sr_loss", "Rounds left of each SR loss", List, "none"),
            optional("now.mc_loss", "Rounds left of each MC loss", List, "none"),
            optional("now.damaged_weapons", "Damaged weapons, by number", List, "none"),
            optional("now.reloading", "Rounds until each weapon is loaded", List, "unloaded"),
            optional("now.guns", "Standing order to the guns", Words(words::<sj::Standing>), ""),
            optional("now.reaction", "Has its reaction", Flag, ""),
            optional("now.hooks_ready", "Hooks are ready", Flag, ""),
            optional("now.thrown", "Threw lines this round", Flag, ""),
            optional("now.doused", "Fought a fire this round", Flag, ""),
        ],
    },
];

//! The ship files of `fleet/`, compiled in so that the program needs no data folder.

use crate::words::same;

/// Each built-in ship's file stem and text: Starfinder by tier, then Spelljammer by tonnage.
pub const FLEET: &[(&str, &str)] = &[
    ("swift", include_str!("../../fleet/swift.toml")),
    ("wren", include_str!("../../fleet/wren.toml")),
    ("gannet", include_str!("../../fleet/gannet.toml")),
    ("hulk", include_str!("../../fleet/hulk.toml")),
    ("skua", include_str!("../../fleet/skua.toml")),
    ("osprey", include_str!("../../fleet/osprey.toml")),
    ("bighorn", include_str!("../../fleet/bighorn.toml")),
    ("narwhal", include_str!("../../fleet/narwhal.toml")),
    ("dray", include_str!("../../fleet/dray.toml")),
    ("aurochs", include_str!("../../fleet/aurochs.toml")),
    ("rookery", include_str!("../../fleet/rookery.toml")),
    ("mastodon", include_str!("../../fleet/mastodon.toml")),
    ("flitter", include_str!("../../fleet/flitter.toml")),
    ("mosquito", include_str!("../../fleet/mosquito.toml")),
    ("dragonfly", include_str!("../../fleet/dragonfly.toml")),
    ("damselfly", include_str!("../../fleet/damselfly.toml")),
    ("caravel", include_str!("../../fleet/caravel.toml")),
    ("shrikeship", include_str!("../../fleet/shrikeship.toml")),
    ("mindspider", include_str!("../../fleet/mindspider.toml")),
    ("living-ship", include_str!("../../fleet/living-ship.toml")),
    ("wasp", include_str!("../../fleet/wasp.toml")),
    ("lamprey", include_str!("../../fleet/lamprey.toml")),
    ("tyrant", include_str!("../../fleet/tyrant.toml")),
    ("tradesman", include_str!("../../fleet/tradesman.toml")),
    ("flying-fish", include_str!("../../fleet/flying-fish.toml")),
    ("scorpion", include_str!("../../fleet/scorpion.toml")),
    ("angelship", include_str!("../../fleet/angelship.toml")),
    ("nautiloid", include_str!("../../fleet/nautiloid.toml")),
    ("galleon", include_str!("../../fleet/galleon.toml")),
    ("turtle-ship", include_str!("../../fleet/turtle-ship.toml")),
    ("bombard", include_str!("../../fleet/bombard.toml")),
    ("squid-ship", include_str!("../../fleet/squid-ship.toml")),
    ("hammership", include_str!("../../fleet/hammership.toml")),
    ("man-o-war", include_str!("../../fleet/man-o-war.toml")),
    ("star-moth", include_str!("../../fleet/star-moth.toml")),
    ("deathspider", include_str!("../../fleet/deathspider.toml")),
    ("nightspider", include_str!("../../fleet/nightspider.toml")),
    ("dreadnought", include_str!("../../fleet/dreadnought.toml")),
    ("whaleship", include_str!("../../fleet/whaleship.toml")),
    ("armada", include_str!("../../fleet/armada.toml")),
];

/// The other names of Spelljammer's classes, most of them from 5e, and the file stem of each.
const OTHER_NAMES: &[(&str, &str)] = &[
    ("damselfly ship", "damselfly"),
    ("flying fish ship", "flying-fish"),
    ("great bombard", "bombard"),
    ("hammerhead", "hammership"),
    ("hammerhead ship", "hammership"),
    ("lamprey ship", "lamprey"),
    ("scorpion ship", "scorpion"),
    ("shrike", "shrikeship"),
    ("space galleon", "galleon"),
    ("squid", "squid-ship"),
    ("turtle", "turtle-ship"),
    ("tyrant ship", "tyrant"),
    ("wasp ship", "wasp"),
];

/// The file stem that a class's other name stands for. Any other text is left as it is.
pub fn fleet_stem(name: &str) -> &str {
    OTHER_NAMES.iter().find(|(other, _)| same(other, name)).map_or(name, |&(_, stem)| stem)
}

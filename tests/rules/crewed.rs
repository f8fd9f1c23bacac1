//! Two ships for the rules of a whole Starfinder round.
//!
//! Hero is three hexes astern of Foe, both face north, and Foe moves first. Each hits the other on a die of 10. On the
//! die Hero's crew need 6 for DC 10 + T, 11 for 15 + T, 16 for 20 + T, 8 for 15 + E and 4 for a scan.

pub use crate::support::{Ship, play, play_rolling_for_order, play_with, ram, starfinder};

pub const MOVES: &str = "Foe fly; Hero fly";
/// A shot whose die [`needs`] fills in.
pub const SHOOT: &str = "Hero shoot laser at Foe gunnery=?";
pub const SHOT_AT: &str = "Foe shoot laser at Hero gunnery=?";
pub const LASER: &str = "weapons = [{ name = 'laser', arc = 'turret', damage = '2d6', range = 5 }]";
pub const TWO_GUNS: &str = "weapons = [
    { name = 'laser', arc = 'turret', damage = '2d6', range = 5 },
    { name = 'cannon', arc = 'forward', damage = '3d6', range = 5 }]";

/// Tier 12, so T is 18 and the crew share 5 Resolve Points.
pub fn hero(overrides: &str) -> Ship {
    let crew = "tier = 12, pcu = 200, computer = { bonus = 3, nodes = 1 }, crew = [
        { role = 'captain', diplomacy = 22, intimidate = 22, engineering = 2, piloting = 22, gunnery = 1 },
        { role = 'engineer', engineering = 22 },
        { role = 'pilot', piloting = 22, gunnery = 5 },
        { role = 'science-officer', computers = 22 },
        { role = 'gunner', gunnery = 5 }]";
    starfinder(crew).with(LASER).with(overrides).named("Hero").side("blue").at(0, 3)
}

/// Hero's crew with a chief mate and a magic officer, who need the same dice as the rest.
pub const SEVEN: &str = "crew = [
    { role = 'captain', diplomacy = 22, intimidate = 22, engineering = 2, piloting = 22, gunnery = 1 },
    { role = 'engineer', engineering = 22 },
    { role = 'pilot', piloting = 22, gunnery = 5 },
    { role = 'science-officer', computers = 22 },
    { role = 'gunner', gunnery = 5 },
    { role = 'chief-mate', athletics = 22, acrobatics = 20 },
    { role = 'magic-officer', mysticism = 22 }]";

/// The pair, with all seven aboard Hero.
pub fn seven(of_hero: &str, of_foe: &str) -> [Ship; 2] {
    [foe(of_foe), hero(SEVEN).with(of_hero)]
}

/// Tier 10, so E is 15. It has a pilot and a gunner.
pub fn foe(overrides: &str) -> Ship {
    starfinder("tier = 10, countermeasures = 6").with(LASER).with(overrides).named("Foe")
}

pub fn pair(of_hero: &str, of_foe: &str) -> [Ship; 2] {
    [foe(of_foe), hero(of_hero)]
}

/// One weapon, called `gun`, in a turret unless `keys` says otherwise.
pub fn gun(keys: &str) -> String {
    let arc = if keys.contains("arc =") { "" } else { "arc = 'turret'," };
    format!("weapons = [{{ name = 'gun', damage = '2d6', range = 5, {arc} {keys} }}]")
}

/// Checks that `die`, put for the `?` in the orders, is the least with which the last check succeeds.
#[track_caller]
pub fn needs<const N: usize>(die: i32, ships: [Ship; N], orders: impl AsRef<str>) {
    for (rolled, succeeds) in [(die, true), (die - 1, false)] {
        let json = play(ships.clone(), orders.as_ref().replace('?', &rolled.to_string())).json();
        let check = json["events"].as_array().unwrap().iter().rfind(|event| event["kind"] == "check").unwrap();
        let verdict = check["text"].as_str().unwrap().rsplit(": ").next().unwrap();
        let succeeded = verdict.contains("success") || verdict.contains("hit");
        assert_eq!(succeeded, succeeds, "with a die of {rolled}:\n{}", crate::support::story(&json));
    }
}

//! A Spelljammer ship file.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::weapon::{MOST_ROUNDS, WeaponFile};
use crate::files::values::{D20Bonus, Int, Name, Points, Word, is_default, or, unless};
use crate::files::{Error, MOST_WEAPONS, require};
use crate::rules::spelljammer::{
    Condition, Crew, DeckCrew, Design, Helm, HelmKind, Helmsman, Losses, Mc, Ram, Ship, Standing,
};
use crate::rules::{GameName, WeaponId};
use crate::words::words;

pub const MOST_TRAITS: usize = 100;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "SpelljammerShip")]
pub struct ShipFile {
    #[schemars(extend("enum" = ["spelljammer"]))]
    game: Word<GameName>,
    name: Name,
    tons: Int<1, 100_000>,
    hull: Int<1, 100_000>,
    ac: Int<-20, 100>,
    mc: Word<Mc>,
    ram: Word<Ram>,
    crew: Word<Crew>,
    helm: HelmFile,
    throwers: Option<Int<0, 100>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    traits: Vec<Name>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    weapons: Vec<WeaponFile>,
    #[serde(default, skip_serializing_if = "is_default")]
    now: Now,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "{ kind = \"major\", rating = 5, proficiency = 3 }")]
struct HelmFile {
    kind: Word<HelmKind>,
    rating: Int<1, 30>,
    proficiency: Int<0, 20>,
    save: Option<D20Bonus>,
}

words! {
    Seat, "state of the helm" { HasStations = "manned", Empty = "empty", Seized = "seized" }
}

type Rounds = Int<0, { Losses::LONGEST as i32 }>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, expecting = "the keys of the ship's present condition")]
#[schemars(rename = "SpelljammerCondition")]
struct Now {
    hull: Option<Points>,
    speed: Option<Int<-30, 30>>,
    sheared: Option<Int<0, 2>>,
    #[serde(skip_serializing_if = "is_default")]
    mc_loss: Vec<Rounds>,
    #[serde(skip_serializing_if = "is_default")]
    sr_loss: Vec<Rounds>,
    helm: Option<Word<Seat>>,
    taking_helm: Option<Int<1, 8>>,
    reaction: Option<bool>,
    holes: Option<Points>,
    fires: Option<Points>,
    new_fires: Option<Points>,
    #[serde(skip_serializing_if = "is_default")]
    damaged_weapons: Vec<Int<1, { MOST_WEAPONS as i32 }>>,
    #[serde(skip_serializing_if = "is_default")]
    reloading: Vec<Int<0, MOST_ROUNDS>>,
    /// Overrides `reloading`, and is never written.
    loaded: Option<bool>,
    guns: Option<Word<Standing>>,
    hooks_ready: Option<bool>,
    thrown: Option<bool>,
    doused: Option<bool>,
}

impl ShipFile {
    pub const PRESENT_KEYS: &[&str] = &[
        "hull",
        "speed",
        "sheared",
        "mc_loss",
        "sr_loss",
        "helm",
        "taking_helm",
        "reaction",
        "holes",
        "fires",
        "new_fires",
        "damaged_weapons",
        "reloading",
        "loaded",
        "guns",
        "hooks_ready",
        "thrown",
        "doused",
    ];

    pub fn ship(&self) -> Result<Ship, Error> {
        let design = self.design()?;
        let now = self.condition(&design)?;
        Ok(Ship { stations: self.stations(&design)?, ..Ship::new(design, now) })
    }

    fn design(&self) -> Result<Design, Error> {
        let (tons, HelmFile { kind: Word(kind), rating, proficiency, save }) = (self.tons.0, self.helm);
        let (name, most) = (&self.name.0, kind.capacity());
        let remedy = if tons <= HelmKind::Major.capacity() { "it needs a major helm" } else { "no helm moves more" };
        require!(
            tons <= most,
            OutOfRange,
            "tons",
            "{name} is {tons} tons, and a {kind} helm moves at most {most}; {remedy}"
        );
        let count: usize = self.weapons.iter().map(WeaponFile::count).sum();
        require!(count <= MOST_WEAPONS, TooLarge, "weapons", "a ship has at most {MOST_WEAPONS} weapons");
        require!(self.traits.len() <= MOST_TRAITS, TooLarge, "traits", "a ship has at most {MOST_TRAITS} traits");
        let mut weapons = Vec::new();
        for (at, entry) in self.weapons.iter().enumerate() {
            let weapon = entry.weapon().map_err(|error| error.within("weapons", at))?;
            weapons.extend(std::iter::repeat_n(weapon, entry.count()));
        }
        Ok(Design {
            name: name.clone(),
            tons,
            hull: self.hull.0,
            ac: self.ac.0,
            mc: self.mc.0,
            ram: self.ram.0,
            crew: self.crew.0,
            helm: Helm { kind, rating: rating.0, proficiency: proficiency.0, save: or(save, 0) },
            weapons,
            throwers: or(self.throwers, Design::usual_throwers(tons)),
            traits: self.traits.iter().map(|it| it.0.clone()).collect(),
        })
    }

    fn condition(&self, design: &Design) -> Result<Condition, Error> {
        let (now, name, rating) = (&self.now, &design.name, design.helm.rating);
        let whole = Condition::whole(design);
        let (hull, speed) = (or(now.hull, whole.hull), or(now.speed, whole.speed));
        require!(hull <= design.hull, OutOfRange, "now.hull", "{name} has at most {} hull, not {hull}", design.hull);
        require!(
            speed.abs() <= rating,
            OutOfRange,
            "now.speed",
            "{name}'s helm has a rating of {rating}, so its speed cannot be {speed}"
        );
        let helmsman = match (now.helm, now.taking_helm) {
            (Some(Word(Seat::HasStations)), _) | (None, None) => Helmsman::Seated,
            (Some(Word(Seat::Seized)), _) => Helmsman::Seized,
            (_, Some(rounds)) => Helmsman::Taking(rounds.0),
            (Some(Word(Seat::Empty)), None) => Helmsman::Absent,
        };
        let mut damaged_weapons = 0;
        for &Int(number) in &now.damaged_weapons {
            require!(
                number as usize <= design.weapons.len(),
                OutOfRange,
                "now.damaged_weapons",
                "{name} has no weapon number {number}"
            );
            damaged_weapons |= 1 << (number - 1);
        }
        let losses = |each: &[Rounds]| each.iter().map(|rounds| rounds.0).collect();
        Ok(Condition {
            hull,
            speed: if helmsman == Helmsman::Seated { speed } else { 0 },
            sheared: or(now.sheared, whole.sheared),
            mc_losses: losses(&now.mc_loss),
            sr_losses: losses(&now.sr_loss),
            helmsman,
            has_reaction: now.reaction.unwrap_or(whole.has_reaction),
            holes: or(now.holes, whole.holes),
            fires: or(now.fires, 0),
            new_fires: or(now.new_fires, 0).min(or(now.fires, 0)),
            damaged_weapons,
        })
    }

    fn stations(&self, design: &Design) -> Result<DeckCrew, Error> {
        let (now, weapons) = (&self.now, design.weapons.len());
        let mut reloading = DeckCrew::unloaded(design).reloading;
        match now.loaded {
            Some(true) => reloading.fill(0),
            Some(false) => {}
            None => {
                require!(
                    now.reloading.len() <= weapons,
                    TooLarge,
                    "now.reloading",
                    "more weapons are listed as reloading than {}'s {weapons}; shorten the list, or say whether all are loaded",
                    design.name
                );
                reloading.iter_mut().zip(&now.reloading).for_each(|(rounds, given)| *rounds = given.0 as u8);
            }
        }
        let [hooks_ready, thrown, doused] = [now.hooks_ready, now.thrown, now.doused].map(|flag| flag == Some(true));
        Ok(DeckCrew { reloading, standing: now.guns.map(|it| it.0), hooks_ready, thrown, doused })
    }

    pub fn of(Ship { design, now, stations, .. }: &Ship) -> Self {
        let Helm { kind, rating, proficiency, save } = design.helm;
        let unloaded = DeckCrew::unloaded(design).reloading;
        let loading = (0..design.weapons.len()).rfind(|&weapon| stations.reloading[weapon] != unloaded[weapon]);
        let damaged = (1..=design.weapons.len() as i32).filter(|&number| now.is_damaged(WeaponId(number as usize - 1)));
        Self {
            game: Word(GameName::Spelljammer),
            name: Name(design.name.clone()),
            tons: Int(design.tons),
            hull: Int(design.hull),
            ac: Int(design.ac),
            mc: Word(design.mc),
            ram: Word(design.ram),
            crew: Word(design.crew),
            helm: HelmFile {
                kind: Word(kind),
                rating: Int(rating),
                proficiency: Int(proficiency),
                save: unless(save, 0),
            },
            weapons: design.weapons.chunk_by(|a, b| a == b).map(WeaponFile::of).collect(),
            throwers: unless(design.throwers, Design::usual_throwers(design.tons)),
            traits: design.traits.iter().cloned().map(Name).collect(),
            now: Now {
                hull: unless(now.hull, design.hull),
                speed: unless(now.speed, 0),
                sheared: unless(now.sheared, 0),
                mc_loss: now.mc_losses.rounds().map(Int).collect(),
                sr_loss: now.sr_losses.rounds().map(Int).collect(),
                helm: match now.helmsman {
                    Helmsman::Seated => None,
                    Helmsman::Absent | Helmsman::Taking(_) => Some(Word(Seat::Empty)),
                    Helmsman::Seized => Some(Word(Seat::Seized)),
                },
                taking_helm: if let Helmsman::Taking(rounds) = now.helmsman { Some(Int(rounds)) } else { None },
                reaction: (!now.has_reaction).then_some(false),
                holes: unless(now.holes, 0),
                fires: unless(now.fires, 0),
                new_fires: unless(now.new_fires, 0),
                damaged_weapons: damaged.map(Int).collect(),
                reloading: stations.reloading[..loading.map_or(0, |last| last + 1)]
                    .iter()
                    .map(|&it| Int(it.into()))
                    .collect(),
                loaded: None,
                guns: stations.standing.map(Word),
                hooks_ready: stations.hooks_ready.then_some(true),
                thrown: stations.thrown.then_some(true),
                doused: stations.doused.then_some(true),
            },
        }
    }

    /// The file's key for what a GM means in mid-fight by `hull` or `speed`.
    pub fn present_key(key: &str) -> Option<String> {
        Self::PRESENT_KEYS.contains(&key).then(|| format!("now.{key}"))
    }
}

#[cfg(test)]
mod tests {
    use crate::files::{FLEET, Ship, Source, built_in};

    #[test]
    fn every_key_of_a_ship_survives_being_written_and_read() {
        let text = "game = 'spelljammer'\nname = 'Pike'\ntons = 30\nhull = 30\nac = 14\nmc = 'C'\nram = 'blunt'
            crew = 'green'\nhelm = { kind = 'minor', rating = 4, proficiency = 2, save = 1 }\nthrowers = 9
            traits = ['folding mast']
            weapons = [
                { name = 'Heavy Catapult', count = 2, critical = 21, least_range = 0, damage = '0', attack = -1 },
                { name = 'sweeper', crew_damage = '1d4', area = true, ignites = true, range = 0, every = 5 },
                { name = 'gnomish thing', properties = ['explodes'] },
            ]
            now = { hull = 9, sheared = 1, mc_loss = [2], sr_loss = [0, 3], helm = 'seized', reaction = false, holes = 1,
                fires = 2, new_fires = 1, damaged_weapons = [2], reloading = [0, 3, 1], guns = 'ask',
                hooks_ready = true, thrown = true, doused = true }";
        let read = |text: &str| match Ship::read(&Source::read("a test", text.as_bytes()).unwrap()).unwrap() {
            Ship::Spelljammer(ship) => ship,
            other => panic!("{other:?}"),
        };
        let ship = read(text);
        assert_eq!(ship.stations.reloading[..4], [0, 3, 1, 0]);
        assert_eq!(read(&Ship::Spelljammer(ship.clone()).write()), ship);
    }

    #[test]
    fn every_built_in_ships_weapons_have_figures() {
        for (name, _) in FLEET {
            if let Ship::Spelljammer(ship) = Ship::read(&built_in(name).unwrap()).unwrap() {
                assert!(ship.design.weapons.iter().all(|weapon| weapon.gun.is_some()), "{name}");
            }
        }
    }
}

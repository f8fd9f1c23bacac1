//! A Starfinder ship file.

use super::creature::{self, GulletFile, OrganFile};
use super::equipment::{self, AbilityFile};
use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};

use super::crew::{self, MemberFile};
use super::weapon::WeaponFile;
use crate::files::values::{
    D20Bonus, Damage, Int, Name, Points, Scalar, Word, deserialize_scalar, is_default, or, unless,
};
use crate::files::{Error, MOST_WEAPONS, fail, require};
use crate::rules::GameName;
use crate::rules::starfinder::{
    Computer, Condition, Design, MOST_COMPLEMENT, Maneuverability, Property, Quadrant, Quadrants, Sensors, Ship, Size,
    System, SystemState, Systems, Tier, Training,
};
use crate::words::Words;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "StarfinderShip")]
pub struct ShipFile {
    #[schemars(extend("enum" = ["starfinder"]))]
    game: Word<GameName>,
    name: Name,
    tier: TierValue,
    size: Word<Size>,
    frame: Option<Name>,
    speed: Int<0, 40>,
    turn: Int<0, 20>,
    /// Left out, it goes by `turn`. It differs only where armour has lengthened the turn distance.
    maneuverability: Option<Word<Maneuverability>>,
    ac: Int<-20, 100>,
    tl: Int<-20, 100>,
    hp: Int<1, 100_000>,
    dt: Option<Points>,
    ct: Option<Int<1, 100_000>>,
    shields: ByQuadrant,
    #[serde(default, skip_serializing_if = "is_default")]
    deflector: bool,
    ablative: Option<ByQuadrant>,
    bulkheads: Option<Int<0, 5>>,
    /// The grade of a fortified hull, which raises the usual `ct`.
    fortified: Option<Int<1, 5>>,
    spines: Option<Damage>,
    handling: Option<D20Bonus>,
    pcu: Option<Int<0, 10_000>>,
    countermeasures: Option<Int<0, 30>>,
    computer: Option<ComputerFile>,
    sensors: Option<SensorsFile>,
    /// Everyone aboard. Left out, it is the listed crew.
    complement: Option<Int<1, MOST_COMPLEMENT>>,
    security: Option<Int<0, 50>>,
    /// What an antipersonnel weapon adds to `security` against the first boarding attack.
    antipersonnel: Option<Int<0, 20>>,
    training: Option<Word<Training>>,
    #[serde(default, skip_serializing_if = "is_default")]
    medical_bay: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    arcane_laboratory: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    living: bool,
    gullet: Option<GulletFile>,
    /// Its systems and bays, each by its printed name, as in "hangar bay (2)".
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    equipment: Vec<Name>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    crew: Vec<MemberFile>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    weapons: Vec<WeaponFile>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    abilities: Vec<AbilityFile>,
    /// A living ship's own table of criticals.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    anatomy: Vec<OrganFile>,
    #[serde(default, skip_serializing_if = "is_default")]
    now: Now,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "{ bonus = 1, nodes = 2 }")]
struct ComputerFile {
    bonus: Int<0, 20>,
    nodes: Int<0, 20>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "{ range = 10, modifier = 2 }")]
struct SensorsFile {
    range: Int<0, 100>,
    modifier: D20Bonus,
    /// Whether the NPC crew's Computers leaves the modifier out, so that it is added when they use the sensors.
    #[serde(default, skip_serializing_if = "is_default")]
    separate: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, expecting = "the keys of the ship's present condition")]
#[schemars(rename = "StarfinderCondition")]
struct Now {
    #[serde(alias = "hull")]
    hp: Option<Int<-1_000_000, 100_000>>,
    #[serde(skip_serializing_if = "is_default")]
    shields: ByQuadrant,
    #[serde(skip_serializing_if = "is_default")]
    ablative: ByQuadrant,
    #[serde(skip_serializing_if = "is_default")]
    systems: BTreeMap<Word<System>, Word<SystemState>>,
    #[serde(skip_serializing_if = "is_default")]
    patches: BTreeMap<Word<System>, Int<0, 3>>,
    resolve: Option<Int<0, 50>>,
    casualties: Option<Int<0, MOST_COMPLEMENT>>,
    boarders_lost: Option<Int<0, MOST_COMPLEMENT>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "{ forward = 10, port = 10, starboard = 10, aft = 10 }")]
struct ByQuadrant {
    #[serde(alias = "bow", alias = "front", alias = "fore")]
    forward: Option<Points>,
    port: Option<Points>,
    starboard: Option<Points>,
    #[serde(alias = "stern", alias = "rear")]
    aft: Option<Points>,
}

impl ByQuadrant {
    fn each(self) -> [Option<Points>; 4] {
        [self.forward, self.port, self.starboard, self.aft]
    }

    fn all(self, key: &str) -> Result<Quadrants, Error> {
        for (quadrant, points) in Quadrant::ALL.iter().zip(self.each()) {
            require!(
                points.is_some(),
                Missing,
                format!("{key}.{quadrant}"),
                "all four quadrants are needed, and {quadrant} is missing"
            );
        }
        Ok(self.over(Quadrants::default()))
    }

    fn over(self, full: Quadrants) -> Quadrants {
        Quadrants(std::array::from_fn(|at| or(self.each()[at], full.0[at])))
    }

    /// The quadrants that differ from `full`, or all of them.
    fn of(points: Quadrants, full: Option<Quadrants>) -> Self {
        let [forward, port, starboard, aft] =
            std::array::from_fn(|at| unless(points.0[at], full.map_or(-1, |full| full.0[at])));
        Self { forward, port, starboard, aft }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct TierValue(pub Tier);

impl Scalar for TierValue {
    const EXPECTED: &'static str = "a tier, such as 3 or \"1/2\"";

    fn read(text: &str) -> Result<Self, Error> {
        Ok(Self(match text.replace(' ', "").as_str() {
            "1/4" | "¼" | "0.25" => Tier::Fraction(4),
            "1/2" | "½" | "0.5" => Tier::Fraction(2),
            third if matches!(third, "1/3" | "⅓") || third.starts_with("0.33") => Tier::Fraction(3),
            whole => match whole.parse() {
                Ok(tier @ 1..=20) => Tier::Whole(tier),
                _ => fail!(OutOfRange: "\"{text}\" is not a tier; write \"1/4\", \"1/3\", \"1/2\", or 1 to 20"),
            },
        }))
    }
}
deserialize_scalar!(TierValue);

impl Serialize for TierValue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Tier::Whole(tier) => serializer.serialize_i32(tier),
            fraction => serializer.collect_str(&fraction),
        }
    }
}

impl ShipFile {
    pub fn ship(&self) -> Result<Ship, Error> {
        let design = self.design()?;
        let now = self.condition(&design)?;
        Ok(Ship { shots: self.weapons.iter().map(WeaponFile::fired).collect(), ..Ship::new(design, now) })
    }

    fn design(&self) -> Result<Design, Error> {
        let fortified = or(self.fortified, 0) * self.size.0.value();
        let (hp, ct) = (self.hp.0, or(self.ct, Design::usual_ct(self.hp.0) + fortified));
        require!(
            self.ct.is_none() || fortified == 0,
            Invalid,
            "fortified",
            "a printed CT counts a fortified hull already; give one of them"
        );
        require!(
            ct * 100 >= hp,
            OutOfRange,
            "ct",
            "the CT is under a hundredth of the Hull Points; it is usually a fifth, {}",
            hp / 5
        );
        require!(self.weapons.len() <= MOST_WEAPONS, TooLarge, "weapons", "a ship has at most {MOST_WEAPONS} weapons");
        let weapons = self.weapons.iter().enumerate();
        let weapons = weapons.map(|(at, weapon)| weapon.weapon().map_err(|error| error.within("weapons", at)));
        let weapons: Vec<_> = weapons.collect::<Result<_, _>>()?;
        let forced = self.deflector && weapons.iter().any(|weapon| weapon.has(Property::ForceField));
        require!(
            !forced,
            Invalid,
            "deflector",
            "a force field weapon needs ordinary shields, and this ship has a deflector"
        );
        Ok(Design {
            name: self.name.0.clone(),
            tier: self.tier.0,
            size: self.size.0,
            frame: self.frame.clone().map(|frame| frame.0),
            speed: self.speed.0,
            turn: self.turn.0,
            maneuverability: self
                .maneuverability
                .map(|it| it.0)
                .filter(|&it| it != Maneuverability::of_turn(self.turn.0)),
            ac: self.ac.0,
            tl: self.tl.0,
            hp,
            dt: or(self.dt, 0),
            ct,
            shields: self.shields.all("shields")?,
            deflector: self.deflector,
            ablative: self.ablative.map(|armour| armour.all("ablative")).transpose()?.unwrap_or_default(),
            bulkheads: or(self.bulkheads, 0),
            spines: self.spines.map(|spines| spines.0),
            piloting: self.handling.map(|modifier| modifier.0),
            pcu: or(self.pcu, 0),
            countermeasures: or(self.countermeasures, 0),
            computer: self.computer.map(|it| Computer { bonus: it.bonus.0, nodes: it.nodes.0 }).unwrap_or_default(),
            sensors: self
                .sensors
                .map(|it| Sensors { range: it.range.0, modifier: it.modifier.0, separate: it.separate })
                .unwrap_or_default(),
            complement: self.complement.map(|it| it.0),
            security: or(self.security, 0),
            antipersonnel: or(self.antipersonnel, 0),
            training: self.training.map(|it| it.0),
            medical_bay: self.medical_bay,
            arcane_laboratory: self.arcane_laboratory,
            creature: creature::read(self.living, &self.anatomy, self.gullet)?,
            equipment: equipment::read(&self.equipment, &self.abilities)?,
            crew: crew::read(&self.crew)?,
            weapons,
        })
    }

    fn condition(&self, design: &Design) -> Result<Condition, Error> {
        let (hull, shields) = (or(self.now.hp, design.hp), self.now.shields.over(design.shields));
        require!(hull <= design.hp, OutOfRange, "now.hp", "{} has at most {} hull, not {hull}", design.name, design.hp);
        let (total, most) = (shields.total(), design.shields.total());
        require!(
            total <= most,
            OutOfRange,
            "now.shields",
            "{} has at most {most} shield points in all, not {total}",
            design.name
        );
        let ablative = self.now.ablative.over(design.ablative);
        let fitted = Quadrant::ALL.iter().all(|&quadrant| ablative[quadrant] <= design.ablative[quadrant]);
        require!(
            fitted,
            OutOfRange,
            "now.ablative",
            "{} has less ablative armour than that when it is whole",
            design.name
        );
        let (casualties, boarders_lost) = (or(self.now.casualties, 0), or(self.now.boarders_lost, 0));
        let (out, all) = (casualties + boarders_lost, design.complement());
        require!(
            out <= all,
            OutOfRange,
            "now.casualties",
            "{} has only {all} aboard, so {out} cannot be out",
            design.name
        );
        Ok(Condition {
            sturdy: 0,
            breached: 0,
            dazed: 0,
            casualties,
            boarders_lost,
            hull,
            shields,
            ablative,
            systems: Systems::each(|system| {
                self.now.systems.get(&Word(system)).map_or(SystemState::Working, |wear| wear.0)
            }),
            patches: std::array::from_fn(|at| or(self.now.patches.get(&Word(System::ALL[at])).copied(), 0) as u8),
            resolve: or(self.now.resolve, Condition::whole(design).resolve),
        })
    }

    pub fn of(Ship { design, now, shots, .. }: &Ship) -> Self {
        let (Computer { bonus, nodes }, Sensors { range, modifier, separate }) = (design.computer, design.sensors);
        Self {
            game: Word(GameName::Starfinder),
            name: Name(design.name.clone()),
            tier: TierValue(design.tier),
            size: Word(design.size),
            frame: design.frame.clone().map(Name),
            speed: Int(design.speed),
            turn: Int(design.turn),
            maneuverability: design.maneuverability.map(Word),
            ac: Int(design.ac),
            tl: Int(design.tl),
            hp: Int(design.hp),
            dt: Some(Int(design.dt)),
            ct: Some(Int(design.ct)),
            shields: ByQuadrant::of(design.shields, None),
            deflector: design.deflector,
            ablative: (design.ablative.total() > 0).then(|| ByQuadrant::of(design.ablative, None)),
            bulkheads: unless(design.bulkheads, 0),
            fortified: None,
            spines: design.spines.map(Damage),
            handling: design.piloting.map(Int),
            pcu: unless(design.pcu, 0),
            countermeasures: unless(design.countermeasures, 0),
            computer: (!is_default(&design.computer)).then_some(ComputerFile { bonus: Int(bonus), nodes: Int(nodes) }),
            sensors: (!is_default(&design.sensors)).then_some(SensorsFile {
                range: Int(range),
                modifier: Int(modifier),
                separate,
            }),
            complement: design.complement.map(Int),
            security: unless(design.security, 0),
            antipersonnel: unless(design.antipersonnel, 0),
            training: design.training.map(Word),
            medical_bay: design.medical_bay,
            arcane_laboratory: design.arcane_laboratory,
            equipment: design.equipment.names().iter().cloned().map(Name).collect(),
            abilities: design.equipment.abilities().iter().map(AbilityFile::of).collect(),
            living: design.creature.is_some(),
            gullet: design.creature.as_ref().and_then(|it| it.gullet).map(GulletFile::of),
            anatomy: OrganFile::all(design.creature.as_ref()),
            crew: crew::write(&design.crew),
            weapons: design.weapons.iter().zip(shots).map(|(weapon, &fired)| WeaponFile::of(weapon, fired)).collect(),
            now: Now {
                hp: unless(now.hull, design.hp),
                shields: ByQuadrant::of(now.shields, Some(design.shields)),
                ablative: ByQuadrant::of(now.ablative, Some(design.ablative)),
                patches: System::ALL
                    .iter()
                    .filter_map(|&it| Some((Word(it), unless(now.patches[it as usize].into(), 0)?)))
                    .collect(),
                resolve: unless(now.resolve, Condition::whole(design).resolve),
                systems: now.systems.damaged().map(|(system, wear)| (Word(system), Word(wear))).collect(),
                casualties: unless(now.casualties, 0),
                boarders_lost: unless(now.boarders_lost, 0),
            },
        }
    }

    pub fn present_keys() -> Vec<&'static str> {
        ["hull", "resolve", "casualties", "boarders_lost"]
            .into_iter()
            .chain(System::ALL.iter().map(|system| system.word()))
            .collect()
    }

    /// The file's key for what a GM means in mid-fight by `hull`, `shields.aft`, `aft` or `engines`.
    pub fn present_key(key: &str) -> Option<String> {
        match (key.split('.').next()?, Quadrant::from_word(key.trim_start_matches("shields.")), System::from_word(key))
        {
            ("hp" | "hull", ..) => Some("now.hp".into()),
            (_, Some(quadrant), _) => Some(format!("now.shields.{quadrant}")),
            (.., Some(system)) => Some(format!("now.systems.{system}")),
            ("shields" | "systems" | "patches" | "resolve" | "ablative" | "casualties" | "boarders_lost", ..) => {
                Some(format!("now.{key}"))
            }
            _ => None,
        }
    }
}

//! The table of the systems, bays and abilities that ramjam knows by name, and of what it does with each.

use super::Phase;
use crate::words::{Words, letters, rows};

/// What a thing aboard comes to in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bearing {
    /// The rules apply it.
    Automated,
    /// The ship's own figures hold it, as its AC holds its armour.
    Counted,
    Idle,
    /// The GM must apply it. With no phase, it can matter at any time.
    LeftToGm(Option<Phase>),
}

pub struct FittingRow {
    pub bearing: Bearing,
    /// What it does, in words that can follow its name and a colon.
    pub meaning: &'static str,
}

const fn automated(meaning: &'static str) -> FittingRow {
    FittingRow { bearing: Bearing::Automated, meaning }
}

const fn for_gm(phase: Option<Phase>, meaning: &'static str) -> FittingRow {
    FittingRow { bearing: Bearing::LeftToGm(phase), meaning }
}

// A spelling is singular, and has none of the words that `GRADES` lists.
rows! {
    Fitting, "equipment", FittingRow {
        AntiHacking = "anti-hacking system" | "anti-hacking" =>
            automated("each adds 1 to TL against a hacking module, and to `purge-hack`"),
        Autodestruct = "autodestruct system" | "autodestruct" =>
            automated("the ship explodes at 0 Hull Points, and deals half its full hull to each ship beside it"),
        Biomechanical = "biomechanical" | "biomechanical ship" =>
            automated("+2 speed while it has critical damage, +3 for evading, and 1, 2 or 4 criticals from radiation"),
        Cloak = "cloaking device" | "cloaking" | "cloak" =>
            automated("it can begin a fight hidden from sensors of its grade or worse"),
        GrayCloak = "gray cloaking device" => automated("a cloak under which the ship can `creep` up to 10 hexes a round"),
        FleetMind = "fleet mind" => automated("what one ship of a side knows, they all know"),
        DataNet = "data net" | "data netpw" =>
            automated("allies that have one share lock on and the reach of their sensors, within 20 hexes"),
        Accelerator = "emergency accelerator" => automated("allows `emergency-accelerator`"),
        GhostDrive = "ghost drive" => automated("allows `ghost-drive`"),
        Hangar = "hangar bay" | "hanger bay" | "hangar" => automated("holds 8 Tiny ships"),
        LaunchTube = "launch tube" => automated("holds 1 Tiny ship"),
        ShuttleBay = "shuttle bay" => automated("holds 1 Tiny or Small ship"),
        LifeLab = "life science lab" | "science lab life" | "science lab life science" =>
            automated("+2 to Life Science"),
        ScienceLab = "science lab" => automated("+1 to Life Science"),
        Powersap = "powersap" | "powersnap" =>
            automated("its first melee hit deals a critical, and diverts power at random in the next round"),
        QuantumDefender = "quantum defender" => automated("allows `quantum-defender`"),
        SelfDestruct = "self-destruct system" | "self-destruct" => automated("allows `self-destruct`"),
        Primer = "thrusters primer" | "thruster primer" => automated("+2 speed in the first round"),

        Figures = "armor" | "armour" | "ablative armor" | "adamantine alloy armor" | "defense" | "defence"
            | "defensive countermeasure" | "computer" | "computer with network node" | "network node" | "sensor" | "thruster" | "horacalcum thruster"
            | "fortified hull" | "reinforced bulkhead" | "bulkhead" | "spine" | "starship spine" | "shield"
            | "extra weapon mount" | "upgraded weapon mount" | "upgraded forward weapon mount" | "power core housing"
            | "booster thruster housing" | "biometric lock" | "computer countermeasure" | "antipersonnel weapon"
            | "combat training facility" | "medical bay" | "arcane laboratory" | "arcane lab" | "breaching pod"
            | "living starship" => FittingRow { bearing: Bearing::Counted, meaning: "" },
        Amenity = "cargo hold" | "cargo bay" | "null-space cargo hold" | "crew quarter" | "guest quarter" | "escape pod"
            | "life boat" | "drop pod" | "tech workshop" | "brig" | "recreation suite" | "passenger seating"
            | "sealed environment chamber" | "sealed environmental chamber" | "sealed engironment chamber"
            | "sealed environment compartment" | "smuggler compartment" | "smugglers compartment" | "synthesis bay"
            | "hydroponic garden" | "physical science lab" | "science lab physical" | "science lab physical science"
            | "cultural preparation facility" | "conference and meeting room" | "conference room" | "recycling system"
            | "arcane mortuary" | "corpse recycler" | "habitat simulator" | "surveying sensor" | "sample acquisition bay"
            | "biological experimentation chamber" | "aeon comm" | "healing pod" | "garage" | "vault" | "cryo-chamber"
            | "drift engine" | "drift booster" | "drift stasis unit" | "drift shadow projector" | "drift shadow beacon"
            | "root system" | "hive joining" | "self-repair system" | "void adaptation" | "solar adaptation" | "no breath"
            | "spaceflight" => FittingRow { bearing: Bearing::Idle, meaning: "" },

        AlgalShielding = "algal shielding" => for_gm(Some(Phase::Gunnery), "the crew have +2 to saves against radiation"),
        Biocamouflage = "biocamouflage" =>
            for_gm(Some(Phase::Helm), "while it flies straight it passes for a rock, and is 5 harder to scan"),
        DockingCanopy = "docking canopy" => for_gm(Some(Phase::Helm), "four Tiny or two Small ships can ride outside it"),
        DroneTube = "drone tube" => for_gm(Some(Phase::Helm), "a science officer can launch two drones a round, and aid them"),
        HiveBay = "hive bay" =>
            for_gm(Some(Phase::Helm), "it can launch two pod ships, each at a cost of 15 hull and −2 to AC, TL and actions"),
        Mantle = "holographic mantle" =>
            for_gm(Some(Phase::Helm), "it can pass for another ship, which makes it 5 harder to scan"),
        Shrine = "imperial shrine" => for_gm(None, "once in a fight, the captain has +4 to an action for the crew"),
        QuickSkip = "quick-skip module" => for_gm(Some(Phase::Helm), "a science officer can skip it 1d3+2 hexes ahead"),
        Reconfiguration = "reconfiguration system" =>
            for_gm(Some(Phase::Helm), "it can pass for another ship, and the first item of a scan is then false"),
        SensorTank = "tactical sensor tank" => for_gm(Some(Phase::Helm), "it can link its allies' sensors"),
        Telelith = "telelith matrix" => for_gm(Some(Phase::Helm), "an audacious gambit teleports it up to its speed"),
        VirtualIntelligence = "virtual intelligence" =>
            for_gm(Some(Phase::Engineering), "it can act as a gunner, a pilot or a science officer"),
    }
}

/// Words that give the grade of a thing, and not its kind.
const GRADES: &str = "mk mark cut rate budget basic advanced ultra short mid medium long range light heavy superior general \
    mononode duonode trinode tetranode";

impl Fitting {
    /// The thing that a stat block calls "Hangar bays (2)", "mk 4 armor" or "Combat training facility, elite". Only a
    /// whole name is taken, since a near one could make something dangerous pass for something harmless.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let find = |text: &str| {
            let words = text.split(|c: char| !c.is_alphanumeric() && !matches!(c, '’' | '\''));
            let is_grade = |word: &str| word.contains(char::is_numeric) || GRADES.split(' ').any(|grade| grade == word);
            let kind: String =
                words.filter(|word| !is_grade(word)).flat_map(str::chars).filter(|c| c.is_alphabetic()).collect();
            let is = |kind: &str, it: &Self| it.spellings().iter().any(|word| letters(word).eq(kind.chars()));
            Self::ALL.iter().copied().find(|it| is(&kind, it) || kind.strip_suffix('s').is_some_and(|one| is(one, it)))
        };
        find(&name).or_else(|| find(name.split(['(', '[', ',']).next()?))
    }
}

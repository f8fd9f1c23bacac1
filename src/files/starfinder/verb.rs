//! The words that a Starfinder order can begin with.

use crate::rules::starfinder::{Action, CrewArguments, Form, MoveArguments, VolleyArguments};
use crate::words::{Words, rows};

pub struct OtherRow {
    /// What is typed after the verb.
    arguments: &'static str,
    meaning: &'static str,
}

const fn takes(arguments: &'static str, meaning: &'static str) -> OtherRow {
    OtherRow { arguments, meaning }
}

rows! {
    /// An order that is not one of the crew's actions.
    Other, "verb", OtherRow {
        Glance = "glance" | "glancing" =>
            takes("SHIP PATH", "ends next to an enemy that has moved, and strikes it with the prow"),
        Fire = "fire" => takes("[SHIP]", "each gunner takes their best shot, with the computer while a node is free"),
        Again = "again" | "as-last-round" => takes("", "everyone but the pilot and gunners does as they did before"),
        Pass = "pass" => takes("", "the ship is done with this phase"),
        Role = "role" => takes("MEMBER ROLE", "changes a role, before any ship has moved"),
        Haul = "haul" => takes("SHIP pull|push", "a tractor beam moves its ship 2 hexes, before any ship has moved"),
        Decloak = "decloak" | "uncloak" => takes("", "a cloaked ship shows itself, as a round begins"),
        Creep = "creep" => takes("PATH", "a ship under a gray cloak moves unseen, as a round begins"),
        FreeAttack = "free-attack" => takes("WEAPON|best|hold", "what the ship fires when it is given a free attack"),
        Reveal = "reveal" => takes("[to SIDE]", "the GM shows the ship as a full scan would"),
        Lift = "lift" => takes("", "the GM ends every passing effect on the ship"),
        Takes = "takes" => takes("POINTS QUADRANT", "the GM deals damage, as a hit would"),
        Check = "check" =>
            takes("MEMBER SKILL [+N] dc N [MODIFIER]", "the GM calls for a check, and a success earns the modifier"),
        Deck = "deck" => takes("OUTCOME", "the GM records how the fight on deck went"),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Action(Action),
    Other(Other),
}

impl Verb {
    /// How it is typed, as in `scan SHIP`.
    pub fn usage(self) -> String {
        let arguments = match self {
            Self::Action(action) => arguments(action.row().form),
            Self::Other(other) => other.row().arguments,
        };
        format!("{} {arguments}", self.word()).trim_end().into()
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Action(action) => action.row().meaning,
            Self::Other(other) => other.row().meaning,
        }
    }
}

fn arguments(form: Form) -> &'static str {
    match form {
        Form::Crew(CrewArguments::Nothing) => "",
        Form::Crew(CrewArguments::Member) => "MEMBER",
        Form::Crew(CrewArguments::Enemy) => "SHIP",
        Form::Crew(CrewArguments::EnemyOrAll | CrewArguments::DockedOrAll) => "[SHIP]",
        Form::Crew(CrewArguments::EnemyAndBoarders) => "SHIP [NUMBER]",
        Form::Crew(CrewArguments::Weapon) => "WEAPON",
        Form::Crew(CrewArguments::EnemyAndPhases) => "SHIP [PHASE]",
        Form::Crew(CrewArguments::EnemyAndSystem) => "SHIP SYSTEM",
        Form::Crew(CrewArguments::Phase) => "PHASE",
        Form::Crew(CrewArguments::Power) => "engines|science|weapons|shields",
        Form::Crew(CrewArguments::ThreePowers) => "engines weapons shields",
        Form::Crew(CrewArguments::System) => "[SYSTEM]",
        Form::Crew(CrewArguments::SystemAndHaste) => "[SYSTEM] [quickly]",
        Form::Crew(CrewArguments::Shift) => "[FROM TO [POINTS]]",
        Form::Move(MoveArguments::Path(_), _) => "PATH",
        Form::Move(MoveArguments::ShipAndPath(_), _) => "SHIP PATH",
        Form::Move(MoveArguments::Hexes(..), _) => "HEXES",
        Form::Move(MoveArguments::BeamAndHexes, _) => "port|starboard HEXES",
        Form::Move(MoveArguments::Facing, _) => "FACING",
        Form::Volley(VolleyArguments::OneWeapon(_) | VolleyArguments::TwoWeapons(_), _) => "[WEAPON] at SHIP",
        Form::Volley(VolleyArguments::WholeArc, _) => "ARC at SHIP",
    }
}

impl Words for Verb {
    const NOUN: &'static str = "verb";
    const ALL: &'static [Self] = &{
        let (mut all, mut at) = ([Self::Other(Other::Pass); Action::ALL.len() + Other::ALL.len()], 0);
        while at < all.len() {
            all[at] = match at.checked_sub(Action::ALL.len()) {
                None => Self::Action(Action::ALL[at]),
                Some(other) => Self::Other(Other::ALL[other]),
            };
            at += 1;
        }
        all
    };

    fn spellings(self) -> &'static [&'static str] {
        match self {
            Self::Action(action) => action.spellings(),
            Self::Other(other) => other.spellings(),
        }
    }
}

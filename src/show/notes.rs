//! What is worth saying beside the answer about a ram or a simulation, and each front end's words for it.

use std::fmt;

use super::working::spaced;
use super::{Audience, ruling_meanings};
use crate::files::flag;
use crate::rules::{Game, GameName, Ruling, ShipId};

/// An assumption, a ruling that mattered or a warning. It prints in the command line's words, with any flag to use.
///
/// ```
/// use ramjam::{NoteKind, RamAttempt, Ship};
///
/// let report = RamAttempt::new(Ship::load("gannet")?, Ship::load("hulk")?).resolve(1)?;
/// let note = report.typed_notes().iter().find(|note| note.field() == Some("speed")).unwrap();
/// assert_eq!(note.kind(), NoteKind::Assumption);
/// println!("{}", note.message());
/// # Ok::<(), ramjam::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Note(pub(crate) NoteData);

/// What kind of thing a [`Note`] says. Programs should decide by this, and never by its wording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoteKind {
    /// An option was not given, so its default was used.
    Assumption,
    /// Another reading of the rules would give something else.
    Ruling,
    /// An option or a roll was given, and changed nothing.
    Unused,
    /// The attempt would be a crash, which harms the ship that makes it.
    Crash,
    /// Anything else. A later version may give such a note a kind of its own.
    Other,
}

/// The facts of a note. An `option` is named as the field of a `RamAttempt` is.
#[derive(Clone, Debug)]
pub enum NoteData {
    AssumedFront,
    /// In Starfinder, where only the attacker has a speed.
    AssumedFullSpeed(i32),
    /// In Spelljammer, where both ships have one.
    AssumedSpeed {
        option: &'static str,
        ship: String,
        speed: i32,
    },
    AssumedHexes(i32),
    AssumedFreeHexBehind,
    AssumedReaction,
    HexesUnused,
    Crash(BothWordings),
    /// The reading in force, of a ruling that changed what happened.
    RulingMattered(BothWordings),
    /// Rolls that were given, each as `NAME=N`, which the attempt did not come to.
    RollsNotNeeded(Vec<String>),
    /// The same, for rolls that no outcome comes to.
    RollsNotInOdds(Vec<String>),
    /// One of the readings whose odds are compared.
    ReadingCompared {
        game: GameName,
        ruling: &'static Ruling,
        reading: usize,
    },
    /// An option that a comparison sets for itself.
    OverriddenByComparison(&'static str),
    SidesAllAlike,
    ReadingsAllAlike(&'static Ruling),
    /// Advice is asked for a ship, while the fight waits for the answer to this question.
    AdviceIsEarly(BothWordings),
    OddsEstimated,
    /// What a ship has aboard that the answer takes no account of.
    Uncounted {
        ship: String,
        things: Vec<String>,
    },
    /// What was noted in reading a scenario or a save.
    AboutInput(String),
    StoppedEarly {
        done: u64,
        asked: u64,
    },
}

/// A note that a fight gives too, in the fight's own words. They need the whole fight, which a note does not keep.
#[derive(Clone, Debug)]
pub struct BothWordings {
    pub terminal: String,
    pub table: String,
}

impl BothWordings {
    pub fn of(words: impl Fn(Audience) -> String) -> Self {
        Self { terminal: words(Audience::Terminal), table: words(Audience::Table) }
    }

    fn to(&self, audience: Audience) -> &str {
        match audience {
            Audience::Terminal => &self.terminal,
            Audience::Table => &self.table,
        }
    }
}

impl Note {
    /// What kind of thing it says.
    pub fn kind(&self) -> NoteKind {
        self.0.kind_and_option().0
    }

    /// The option that it is about, where there is one, named as in [`RamAttempt`](crate::RamAttempt).
    pub fn field(&self) -> Option<&str> {
        self.0.kind_and_option().1
    }

    /// Whole sentences, with nothing in them that belongs to the command line. The wording may change.
    pub fn message(&self) -> String {
        self.0.text(Audience::Table)
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.text(Audience::Terminal))
    }
}

impl NoteData {
    /// A note for each of these ships that has something aboard which `things` names.
    pub fn uncounted<G: Game>(
        fight: &G,
        ships: impl Iterator<Item = ShipId>,
        things: fn(&G, ShipId) -> Vec<String>,
    ) -> Vec<Self> {
        let ships = ships.map(|ship| (ship, things(fight, ship))).filter(|(_, things)| !things.is_empty());
        ships.map(|(ship, things)| Self::Uncounted { ship: fight.name(ship).into(), things }).collect()
    }

    pub fn kind_and_option(&self) -> (NoteKind, Option<&'static str>) {
        match *self {
            Self::AssumedFront => (NoteKind::Assumption, Some("side")),
            Self::AssumedFullSpeed(_) => (NoteKind::Assumption, Some("speed")),
            Self::AssumedSpeed { option, .. } => (NoteKind::Assumption, Some(option)),
            Self::AssumedHexes(_) => (NoteKind::Assumption, Some("hexes")),
            Self::AdviceIsEarly(_) | Self::OddsEstimated => (NoteKind::Assumption, None),
            Self::AssumedFreeHexBehind => (NoteKind::Assumption, Some("blocked")),
            Self::AssumedReaction => (NoteKind::Assumption, Some("reaction")),
            Self::HexesUnused => (NoteKind::Unused, Some("hexes")),
            Self::RollsNotNeeded(_) | Self::RollsNotInOdds(_) => (NoteKind::Unused, Some("rolls")),
            Self::OverriddenByComparison(option) => (NoteKind::Unused, Some(option)),
            Self::Crash(_) => (NoteKind::Crash, None),
            Self::RulingMattered(_) | Self::ReadingCompared { .. } => (NoteKind::Ruling, Some("rulings")),
            Self::Uncounted { .. }
            | Self::SidesAllAlike
            | Self::ReadingsAllAlike(_)
            | Self::AboutInput(_)
            | Self::StoppedEarly { .. } => (NoteKind::Other, None),
        }
    }

    pub fn text(&self, audience: Audience) -> String {
        let at_terminal = matches!(audience, Audience::Terminal);
        let assumed = |what: &str| match self.kind_and_option() {
            (_, Some(option)) if at_terminal => format!("Assumed: {what} ({}).", flag(option)),
            _ => format!("Assumed: {what}."),
        };
        match self {
            Self::AssumedFront => assumed("it comes in through the target's front"),
            Self::AssumedFullSpeed(speed) => assumed(&format!("speed {speed}, its statistic")),
            Self::AssumedSpeed { ship, speed, .. } => assumed(&format!("{ship} is at speed {speed}")),
            Self::AssumedHexes(hexes) => assumed(&format!("it flew all {hexes} hexes to reach the target")),
            Self::AssumedFreeHexBehind => assumed("the hex behind the target is free"),
            Self::AssumedReaction => assumed("after a miss the target strikes back, unless that would be a crash"),
            Self::HexesUnused if at_terminal => {
                "--hexes changes nothing without --ruling collision-speed=hexes-moved.".into()
            }
            Self::HexesUnused => {
                "The hexes flown change nothing unless the ruling on collision speed counts them.".into()
            }
            Self::Crash(words) | Self::RulingMattered(words) => words.to(audience).into(),
            Self::AdviceIsEarly(question) => {
                format!("{} This advice is for the ships as they stand.", question.to(audience))
            }
            Self::OddsEstimated => "Odds against a ship that has not been scanned are estimates.".into(),
            &Self::ReadingCompared { game, ruling, reading } => {
                let (value, meaning) = (ruling.values[reading], ruling_meanings(game, ruling)[reading]);
                match audience {
                    Audience::Terminal => format!("With --ruling {}={value}, {meaning}.", ruling.name),
                    Audience::Table => format!("With “{}”, {meaning}.", spaced(value)),
                }
            }
            Self::ReadingsAllAlike(ruling) => format!("{} changes nothing in these odds.", ruling.name),
            Self::RollsNotNeeded(rolls) => format!("These rolls were not needed: {}.", rolls.join(", ")),
            Self::RollsNotInOdds(rolls) => format!("These rolls do not enter the odds: {}.", rolls.join(", ")),
            Self::OverriddenByComparison(option) if at_terminal => {
                format!("--compare tries every {option}, so {} is not used.", flag(option))
            }
            Self::OverriddenByComparison(option) => {
                format!("Every {option} is compared, and not just the one that was chosen.")
            }
            Self::SidesAllAlike => "The side changes nothing in these odds.".into(),
            Self::Uncounted { ship, things } => {
                format!("This takes no account of these aboard {ship}, which the GM must apply: {}.", things.join("; "))
            }
            Self::AboutInput(text) => text.clone(),
            Self::StoppedEarly { done, asked } => format!("Stopped after {done} of {asked} fights."),
        }
    }
}

//! The events of one step, each linked to the deed that caused it.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Common, ShipId, Status};

/// The events of one game. They are stored in saves and given out as JSON, so a name that has been released stays.
pub trait GameEvent: From<Common> + Clone + Debug + PartialEq + Send + Sync + Serialize + DeserializeOwned {
    fn part(&self) -> Part;

    /// The event, if it is one of those that both games have.
    fn common(&self) -> Option<&Common>;

    /// What a headline should say of this result. Most results are only working, and give nothing.
    fn upshots(&self) -> Vec<Upshot>;

    /// Whether this is a ram, a glancing blow or a shear that a ship set out to make.
    fn is_attempt(&self) -> bool;
}

/// The part that an event plays in the story of a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Something that is done, such as a ram or a shot. It is the cause of the results that follow it. The GM's deeds
    /// have no actor, and nor has a fire.
    Deed { actor: Option<ShipId>, target: Option<ShipId> },
    /// Some of the working or the outcome of the latest deed, with the ship that it happens to.
    Result(Option<ShipId>),
    /// Something that marks the passing of time, such as a new round or a ship's pass. It ends the latest deed.
    Interlude(Option<ShipId>),
}

impl Part {
    pub fn deed(actor: ShipId, target: impl Into<Option<ShipId>>) -> Self {
        Self::Deed { actor: Some(actor), target: target.into() }
    }
}

/// A result that matters enough to be in a headline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upshot {
    /// A ship is struck. Its hull is given before and after, if the reader may know it.
    Damage {
        ship: ShipId,
        points: i32,
        hull: Option<[i32; 2]>,
    },
    /// A ram, a glancing blow, a crash or a shear lands on this ship.
    Rammed(ShipId),
    Critical(ShipId),
    Sheared(ShipId),
    /// Whether the ships end up grappled.
    Grappled(bool),
    /// A ship is disabled, destroyed or captured.
    Out(ShipId, Status),
    /// A projectile is still so many hexes from its target.
    InFlight(i32),
    ShotDown,
    /// So many boarders get aboard.
    Boarded(i32),
    /// So many of this ship's people are put out of the fight.
    Casualties(ShipId, i32),
    /// Something is left for the GM to apply by hand.
    ForTheGm,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LogEntry<E> {
    /// The place in the log of the deed that this is a result of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cause: Option<usize>,
    pub event: E,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Log<E>(Vec<LogEntry<E>>);

impl<E> Default for Log<E> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<E: GameEvent> Log<E> {
    pub fn of(events: impl IntoIterator<Item = Common>) -> Self {
        let mut log = Self::default();
        events.into_iter().for_each(|event| log.push(event.into(), None));
        log
    }

    pub fn push(&mut self, event: E, cause: Option<usize>) {
        self.0.push(LogEntry { cause, event });
    }

    pub fn entries(&self) -> &[LogEntry<E>] {
        &self.0
    }

    pub fn events(&self) -> impl DoubleEndedIterator<Item = &E> + Clone {
        self.0.iter().map(|entry| &entry.event)
    }

    /// The events that both games have.
    pub fn common(&self) -> impl DoubleEndedIterator<Item = &Common> + Clone {
        self.events().filter_map(E::common)
    }

    /// The results of the deed at this place in the log.
    pub fn results(&self, deed: usize) -> impl Iterator<Item = &E> + Clone {
        self.0.iter().filter(move |entry| entry.cause == Some(deed)).map(|entry| &entry.event)
    }

    /// The ship that acts in an entry, and the one that is acted on. A result has the actor of its cause.
    pub fn parties(&self, entry: &LogEntry<E>) -> [Option<ShipId>; 2] {
        match entry.event.part() {
            Part::Deed { actor, target } => [actor, target],
            Part::Interlude(ship) => [ship, None],
            Part::Result(ship) => {
                let [actor, target] = entry.cause.map_or([None; 2], |cause| self.parties(&self.0[cause]));
                [actor, ship.or(target)]
            }
        }
    }

    /// A log with each event replaced or left out. `change` is also told whether the event's cause was left out.
    pub fn filter_map(&self, mut change: impl FnMut(&LogEntry<E>, bool) -> Option<E>) -> Self {
        let (mut log, mut places) = (Self::default(), Vec::with_capacity(self.0.len()));
        for entry in &self.0 {
            let cause = entry.cause.and_then(|cause| places[cause]);
            let event = change(entry, entry.cause.is_some() && cause.is_none());
            places.push(event.is_some().then_some(log.0.len()));
            log.0.extend(event.map(|event| LogEntry { cause, event }));
        }
        log
    }

    /// Whether a log that has been read from a save names only so many ships, and only earlier deeds as causes.
    pub fn is_sound(&self, ships: usize) -> bool {
        let is_deed = |entry: &LogEntry<E>| matches!(entry.event.part(), Part::Deed { .. });
        self.0.iter().enumerate().all(|(place, entry)| {
            entry.cause.is_none_or(|cause| cause < place && is_deed(&self.0[cause]))
                && self.parties(entry).into_iter().flatten().all(|ship| ship.0 < ships)
        })
    }
}

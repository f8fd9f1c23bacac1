//! What each game does for a ram that has no map.

use serde_json::Value;

use super::RamAttempt;
use crate::dice::{Roller, TypedRoll};
use crate::files::{Result, ShipFiles};
use crate::rules::{Game, Log, Referee, Working};
use crate::secrets::Secrets;
use crate::session::json::ShipJson;
use crate::show::notes::NoteData;
use crate::show::{Line, Wording};
use crate::tactics::{Impossible, Odds};

/// An attempt whose options have been checked against one game's rules, so that it is ready to be rolled.
pub trait PreparedRam: Sized {
    type Fight: Wording + Secrets + ShipJson + ShipFiles;
    type Outcome: Copy;

    /// Adds a note for each thing that it assumes or warns of.
    fn new(ram: &RamAttempt, fight: Self::Fight, working: Working, notes: &mut Vec<NoteData>) -> Result<Self>;
    fn fight(&self) -> &Self::Fight;
    fn resolve(&self, referee: &mut Referee<impl Roller, Event<Self>>) -> (Self::Fight, Self::Outcome);
    /// Whether the attacker could go on to send boarders.
    fn may_board(_after: &Self::Fight, _outcome: Self::Outcome) -> bool {
        false
    }

    fn json(after: &Self::Fight, outcome: Self::Outcome, log: &Log<Event<Self>>) -> Value;
    fn picture(&self, after: &Self::Fight, outcome: Self::Outcome, lines: &[Line]) -> String;
    fn odds(&self, given: &[TypedRoll]) -> std::result::Result<Odds, Impossible>;
    /// The headline, and what will be rolled.
    fn preview(&self) -> (String, Vec<Line>);

    fn note_uncounted(&self, notes: &mut Vec<NoteData>) {
        notes.extend(NoteData::uncounted(self.fight(), self.fight().board().ids(), Wording::uncounted_in_a_ram));
    }

    /// The speeds that the attacker can choose between, where it has a choice.
    fn speeds(&self) -> Vec<i32> {
        Vec::new()
    }
}

type Event<P> = <<P as PreparedRam>::Fight as Game>::Event;

/// Prepares an attempt for its ships' game, and runs the same code on it whichever game that is.
macro_rules! with_prepared {
    ($ram:expr, $working:expr, $notes:expr, |$prepared:ident| $body:expr) => {
        match $ram.scenario()? {
            $crate::files::Scenario::Starfinder(fight) => {
                let $prepared = super::starfinder::StarfinderRam::new($ram, fight, $working, $notes)?;
                $prepared.note_uncounted($notes);
                $body
            }
            $crate::files::Scenario::Spelljammer(fight) => {
                let $prepared = super::spelljammer::SpelljammerRam::new($ram, fight, $working, $notes)?;
                $prepared.note_uncounted($notes);
                $body
            }
        }
    };
}
pub(super) use with_prepared;

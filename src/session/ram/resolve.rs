//! Rolling an attempt, and reporting what happened.

use super::attempt::{ATTACKER, RamAttempt, TARGET};
use super::prepared::{PreparedRam, with_prepared};
use crate::dice::Seeded;
use crate::files::{self, Error, Result, ShipFiles};
use crate::rules::{Common, Game, GameEvent, Working};
use crate::session::rolling::{Asker, with_dice, written};
use crate::session::{Event, Report, Viewer};
use crate::show::notes::{BothWordings, NoteData};
use crate::show::{Audience, Line, Wording, in_force, layout};

/// An attempt that has been rolled.
pub(crate) struct ResolvedRam {
    pub report: Report,
    /// The report's text, line by line.
    pub lines: Vec<Line>,
    /// The attacker and the target, as it left them.
    pub ships: [files::Ship; 2],
    /// Whether boarders could go through a breach, and have not been sent.
    pub may_board: bool,
}

impl RamAttempt {
    /// Makes the attempt. The same seed gives the same dice on every machine.
    pub fn resolve(&self, seed: u64) -> std::result::Result<Report, Error> {
        self.roll(seed, None, false, Audience::Terminal).map(|resolved| resolved.report)
    }

    /// The same, asking `asker` for each die that was not given. `draw` adds a picture to the report.
    pub(crate) fn roll(&self, seed: u64, asker: Asker, draw: bool, audience: Audience) -> Result<ResolvedRam> {
        let mut notes = Vec::new();
        with_prepared!(self, Working::Shown, &mut notes, |it| self
            .roll_prepared(&it, notes, seed, asker, draw, audience))
    }

    /// The first of the notes that `resolve` will give: those that can be said before any die is rolled.
    pub(crate) fn notes_beforehand(&self) -> Result<Vec<NoteData>> {
        let mut notes = Vec::new();
        with_prepared!(self, Working::Shown, &mut notes, |prepared| drop(prepared));
        Ok(notes)
    }

    fn roll_prepared<P: PreparedRam>(
        &self,
        prepared: &P,
        mut notes: Vec<NoteData>,
        seed: u64,
        asker: Asker,
        draw: bool,
        audience: Audience,
    ) -> Result<ResolvedRam> {
        let (given, seeded) = (self.checked_rolls::<P::Fight>()?, Seeded::new(seed));
        let ((after, outcome), referee) =
            with_dice(prepared.fight(), Viewer::gm(audience), given, &seeded, asker, |it| Ok(prepared.resolve(it)))?;
        let unused = written(&referee.dice.unused);
        let mut json = P::json(&after, outcome, &referee.log);
        json["seed"] = seed.into();
        json["unused_rolls"] = unused.clone().into();
        json["events"] = serde_json::json!(Event::all(&after, &referee.log));
        // The rulings that mattered are told as notes, and not among the working.
        let mut lines = Vec::new();
        for (place, line) in after.numbered_lines(&referee.log, audience) {
            match referee.log.entries()[place].event.common() {
                Some(Common::Ruled(reading)) => {
                    notes.push(NoteData::RulingMattered(BothWordings::of(|it| in_force(after.narrator(it), reading))));
                }
                _ => lines.push(line),
            }
        }
        notes.extend((!unused.is_empty()).then_some(NoteData::RollsNotNeeded(unused)));
        let picture = draw.then(|| prepared.picture(&after, outcome, &lines));
        lines.extend([ATTACKER, TARGET].map(|ship| Line::row("ship", after.name(ship), after.condition(ship))));
        let mut report = Report::new(layout(&lines), json);
        report.picture = picture;
        report.add_notes(notes);
        let may_board = !self.board && P::may_board(&after, outcome);
        Ok(ResolvedRam { report, lines, may_board, ships: [ATTACKER, TARGET].map(|ship| after.file(ship)) })
    }
}

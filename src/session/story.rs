//! A fight's steps as one viewer is told them. The words are made here, each time that they are wanted.

use std::borrow::Cow;
use std::ops::Range;

use serde_json::json;

use super::history::{News, Play, Playable};
use super::ship_report::{condition, label, ship_json};
use super::step::{BotReason, Step};
use super::{Event, Viewer};
use crate::files::one_line;
use crate::files::save::{Roll, StoredLine};
use crate::rules::{Away, Common, GameEvent, Log, ShipChange, ShipId, Status};
use crate::secrets::{Knowledge, Sight};
use crate::show::working::{list, spaced};
use crate::show::{Audience, Headline, Line, headlines};

/// One step, for a log in which each step can be opened.
pub struct StepStory {
    pub number: usize,
    /// The round that begins in it.
    pub round: Option<u32>,
    pub headlines: Vec<Headline>,
    /// Whether it settles who moves when.
    pub sets_order: bool,
    /// Whether it stops in the middle of a move, which the next step goes on with.
    pub stops_mid_move: bool,
    /// How many of its dice were typed in.
    pub own_dice: usize,
    pub lines: Vec<Line>,
}

pub trait Story {
    /// How many steps are done, counting the one that begins the fight.
    fn steps_done(&self) -> usize;

    /// The scenario's title.
    fn title(&self) -> Option<&str>;

    fn lines(&self, steps: Range<usize>, viewer: Viewer) -> Vec<Line>;

    /// The same lines, each with the facts behind it. Causes are counted from the first of these steps.
    fn events(&self, steps: Range<usize>, viewer: Viewer) -> Box<dyn Iterator<Item = Event> + '_>;

    fn step_story(&self, step: usize, viewer: Viewer) -> StepStory;

    /// How the fight ended, and each ship's fate.
    fn ending(&self, viewer: Viewer) -> Vec<Line>;

    /// What a viewer is told of a command that has just been carried out.
    fn tell(&self, news: &News, viewer: Viewer) -> Vec<Line>;

    /// The steps on each side of the present, with the undo or redo that passes each.
    fn recent_steps(&self, viewer: Viewer) -> Vec<Line>;
}

/// What a line tells of.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    /// The entry at this place in the log.
    Entry(usize),
    /// Why a bot took the step.
    Reason(ShipId),
    /// What became of a ship by the end of the fight.
    Fate(ShipId),
    /// A line that was stored as a sentence, with nothing behind it.
    Sentence,
}

/// One step, with only what a viewer may know of it.
struct SeenStep<'a, G: Playable> {
    step: &'a Step<G>,
    before: Option<&'a Step<G>>,
    /// The fight after it.
    fight: G,
    log: Cow<'a, Log<G::Event>>,
    viewer: Viewer,
}

impl<G: Playable> Play<G> {
    fn seen_step(&self, number: usize, viewer: Viewer) -> SeenStep<'_, G> {
        let (step, before) = (&self.history[number], self.history[..number].last());
        let fight = step.after.restore();
        SeenStep { log: Sight::new(&fight, viewer.side).log(&step.log), step, before, fight, viewer }
    }

    /// What a step is called in a list of steps. An order may give away what a side should not know.
    fn step_name(&self, number: usize, viewer: Viewer) -> String {
        match self.history[number].order.as_str() {
            _ if viewer.side.is_some() => "one step".into(),
            "" => self.step_story(number, viewer).headlines.into_iter().take(1).map(|it| it.text).collect(),
            order => order.into(),
        }
    }
}

impl<G: Playable> Story for Play<G> {
    fn steps_done(&self) -> usize {
        self.done
    }

    fn title(&self) -> Option<&str> {
        let Step { log, sentences, .. } = &self.history[0];
        let title = log.common().find_map(|event| if let Common::Title { text } = event { Some(text) } else { None });
        title.or(sentences.gm.iter().find(|it| it.kind == "title").map(|it| &it.text)).map(String::as_str)
    }

    fn lines(&self, steps: Range<usize>, viewer: Viewer) -> Vec<Line> {
        steps.flat_map(|step| self.seen_step(step, viewer).lines()).map(|(_, line)| line).collect()
    }

    fn events(&self, steps: Range<usize>, viewer: Viewer) -> Box<dyn Iterator<Item = Event> + '_> {
        let each_step = steps.scan(0, move |earlier, step| {
            let events = self.seen_step(step, viewer).events(*earlier);
            *earlier += events.len();
            Some(events)
        });
        Box::new(each_step.flatten())
    }

    fn step_story(&self, number: usize, viewer: Viewer) -> StepStory {
        let seen = self.seen_step(number, viewer);
        let round = seen.step.after.round();
        StepStory {
            number,
            round: seen.before.is_some_and(|before| before.after.round() != round).then_some(round),
            headlines: seen.headlines(),
            own_dice: seen.typed_rolls().count(),
            stops_mid_move: seen.fight.mid_move(),
            sets_order: seen.log.common().any(|event| matches!(event, Common::Order { .. })),
            lines: seen.lines().into_iter().map(|(_, line)| line).collect(),
        }
    }

    fn ending(&self, viewer: Viewer) -> Vec<Line> {
        let ends = |step: &Step<G>| {
            step.log.common().any(|event| matches!(event, Common::Ended { .. })) || step.sentences.count("ended") > 0
        };
        let last = self.steps().iter().rposition(ends).filter(|_| self.fight.board().ending.is_some());
        let mut lines = last.map(|step| self.lines(step..step + 1, viewer)).unwrap_or_default();
        lines.retain(|line| ["ended", "summary"].contains(&&*line.kind));
        lines
    }

    fn tell(&self, news: &News, viewer: Viewer) -> Vec<Line> {
        let named = |verb, step| Line::plain("history", format!("{verb}: {}", self.step_name(step, viewer)));
        match news.clone() {
            News::Taken(steps) => self.lines(steps, viewer),
            News::Undone(steps) => steps.rev().map(|step| named("Undone", step)).collect(),
            News::Redone(steps) => steps.map(|step| named("Redone", step)).collect(),
        }
    }

    fn recent_steps(&self, viewer: Viewer) -> Vec<Line> {
        const EACH_WAY: usize = 20;
        let row = |at: usize| {
            let (verb, count) = if at < self.done { ("undo", self.done - at) } else { ("redo", at + 1 - self.done) };
            let (round, name) = (self.history[at - 1].after.round(), self.step_name(at, viewer));
            Line::row("history", format!("{verb} {count}"), format!("round {round}: {name}"))
        };
        match self.history.len() {
            1 => vec![Line::plain("history", "There are no steps yet.")],
            steps => (self.done.saturating_sub(EACH_WAY).max(1)..steps.min(self.done + EACH_WAY)).map(row).collect(),
        }
    }
}

impl<G: Playable> SeenStep<'_, G> {
    fn sight(&self) -> Sight<'_, G> {
        Sight::new(&self.fight, self.viewer.side)
    }

    fn reason(&self) -> Option<BotReason<G::Reason>> {
        self.step.reason.filter(|reason| self.sight().knows(reason.ship, Knowledge::Aboard))
    }

    /// The sentences that version 1 stored for this viewer. A side reads nothing from before it was in the fight.
    fn sentences(&self) -> &[StoredLine] {
        match self.viewer.side {
            Some(side) if side.0 >= self.fight.board().sides.len() => &[],
            side => side.and_then(|side| self.step.sentences.sides.get(&side)).unwrap_or(&self.step.sentences.gm),
        }
    }

    fn lines(&self) -> Vec<(Source, Line)> {
        let stored = self.sentences().iter().map(|StoredLine { kind, label, text }| {
            (
                Source::Sentence,
                Line { kind: kind.clone().into(), label: label.as_deref().map(one_line), text: one_line(text) },
            )
        });
        let reason = self.reason().map(|BotReason { ship, why }| {
            let why = G::why(self.fight.narrator(self.viewer.audience), why);
            (Source::Reason(ship), Line::plain("reason", format!("{}: {why}", self.fight.name(ship))))
        });
        let mut lines: Vec<_> = stored.chain(reason).collect();
        for told in self.fight.numbered_lines(&self.log, self.viewer.audience).chunk_by(|a, b| a.0 == b.0) {
            let place = told[0].0;
            lines.extend(told.iter().map(|(_, line)| (Source::Entry(place), line.clone())));
            match self.log.entries()[place].event.common() {
                Some(Common::Summary { .. }) => lines.extend(self.sight().ships().map(|ship| self.fate(ship))),
                Some(&Common::GmShip { ship, change: ShipChange::Set { values: Some(_) }, .. }) => {
                    lines.extend(
                        self.condition_change(ship).into_iter().flatten().map(|line| (Source::Entry(place), line)),
                    );
                }
                _ => {}
            }
        }
        if self.viewer.audience == Audience::Table {
            lines.extend(self.typed_dice().map(|line| (Source::Sentence, line)));
        }
        lines
    }

    /// Which of the step's dice were typed in. A side that may not know a ship's bonuses is not told what its dice showed.
    fn typed_dice(&self) -> Option<Line> {
        let told = Vec::from_iter(self.typed_rolls().map(|(ship, roll, natural)| {
            let shown =
                if self.sight().knows(ship, Knowledge::Statistics) { format!(" of {natural}") } else { String::new() };
            format!("{}'s {} roll{shown}", self.fight.name(ship), spaced(roll))
        }));
        (!told.is_empty()).then(|| Line::row("typed", "Own dice", list(told, "and")))
    }

    fn typed_rolls(&self) -> impl Iterator<Item = (ShipId, &str, i32)> {
        let typed = self.step.rolled.iter().filter_map(Roll::typed);
        typed.filter(|&(ship, ..)| self.sight().knows(ship, Knowledge::Outside))
    }

    fn fate(&self, ship: ShipId) -> (Source, Line) {
        let text = match self.fight.status(ship) {
            Status::Active => format!("still flying; {}", condition(&self.fight, self.viewer, ship)),
            Status::Arriving => match self.fight.board().pieces[ship].away {
                Some(Away::Docked { carrier, .. }) => format!("still aboard {}", self.fight.name(carrier)),
                Some(Away::Cloaked) => "still cloaked".into(),
                _ => "never arrived".into(),
            },
            status => status.to_string(),
        };
        (Source::Fate(ship), Line::row("summary", label(&self.fight, ship), text))
    }

    /// A ship's condition before and after the GM changed its values, if that changed too.
    fn condition_change(&self, ship: ShipId) -> Option<[Line; 2]> {
        let before = self.before.filter(|before| before.after.piece(ship).is_some())?.after.restore();
        let [was, now] = [&before, &self.fight].map(|fight| fight.condition(ship));
        (was != now).then(|| [Line::row("gm", "Before", was), Line::row("gm", "After", now)])
    }

    fn headlines(&self) -> Vec<Headline> {
        let mut told = stored_headlines(self.sentences());
        told.extend(headlines(self.fight.narrator(self.viewer.audience), &self.log));
        told
    }

    /// `earlier` is how many events come before this step's.
    fn events(&self, earlier: usize) -> Vec<Event> {
        let lines = self.lines();
        let line_of = |entry| lines.iter().position(|&(source, _)| source == Source::Entry(entry));
        let event = |(source, line): &(Source, Line)| {
            let (kind, facts, parties) = match *source {
                Source::Entry(place) => {
                    let entry = &self.log.entries()[place];
                    return Event::of_entry(
                        &self.fight,
                        &self.log,
                        entry,
                        line,
                        entry.cause.and_then(line_of).map(|line| earlier + line),
                    );
                }
                Source::Reason(ship) => ("reason", json!(self.reason()), [Some(ship), None]),
                Source::Fate(ship) => ("fate", ship_json(&self.fight, self.viewer, ship), [None, Some(ship)]),
                Source::Sentence => ("sentence", json!({}), [None; 2]),
            };
            Event::new(&self.fight, line, kind, parties, None, facts)
        };
        lines.iter().map(event).collect()
    }
}

/// The headlines of a step of version 1: each of its sentences that is no row of working, with the rows that say how a check
/// or a blow came out. They are picked by their stored kinds and shown whole, since nothing may be read out of their words.
fn stored_headlines(sentences: &[StoredLine]) -> Vec<Headline> {
    const INTERLUDES: [&str; 7] = ["reason", "round", "phase", "pass", "ruling", "about", "title"];

    let deeds = sentences.chunk_by(|_, next| next.label.is_some()).filter(|told| !INTERLUDES.contains(&&*told[0].kind));
    let headline = |told: &[StoredLine]| {
        let mut outcome = Vec::from_iter(told.iter().filter(|row| ["damage", "struck"].contains(&&*row.kind)));
        if outcome.is_empty() {
            outcome.extend(told.iter().rfind(|row| row.kind == "check"));
        }
        let outcome =
            outcome.iter().map(|row| format!(" ({}: {})", row.label.as_deref().unwrap_or_default(), row.text));
        Headline {
            text: one_line(&(told[0].text.clone() + &outcome.collect::<String>())),
            critical: told.iter().any(|row| row.kind == "critical"),
            ..Headline::default()
        }
    };
    deeds.map(headline).collect()
}

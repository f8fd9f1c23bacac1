//! Works out the step that a command would be. Nothing here changes the fight.

use super::Viewer;
use super::amend::amend;
use super::history::{Change, Play, Playable};
use super::rolling::{Asker, named, with_dice};
use super::step::{BotReason, Sentences, Snapshot, Step};
use crate::dice::{Seeded, TableDice, TypedRoll};
use crate::files::save::Roll;
use crate::files::{Amendment, Command, Error, MOST_ROLLS, Result, ShipOrder, fail, one_line, read_rolls};
use crate::rules::{Common, EndedBy, Ending, GameEvent, Log, Referee, Refusal};
use crate::secrets::Sight;
use crate::show::Audience;
use crate::tactics::bot::BotPlayable;

/// What an order does about optional decisions that come before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    PassOver,
    /// It is refused, so that no player's order can skip another's.
    Wait,
}

/// How a command came to be given.
pub struct Origin<'a, G: BotPlayable> {
    /// The line that was typed, if one was.
    pub line: Option<&'a str>,
    /// Who is told of a refusal, and asked for dice.
    pub viewer: Viewer,
    pub pace: Pace,
    pub reason: Option<BotReason<G::Reason>>,
}

/// A step that has been worked out, and still lacks what every step ends with.
struct Draft<G: Playable> {
    fight: G,
    referee: Referee<TableDice, G::Event>,
    called: bool,
}

impl<G: Playable> Play<G> {
    /// `preface` opens the log.
    pub(super) fn begin(fight: G, preface: Vec<Common>, seed: u64, rolls: &str, asker: Asker) -> Result<Self> {
        let (typed, viewer) = (read_rolls::<G>(rolls)?, Viewer::gm(Audience::Terminal));
        let (fight, referee) = with_dice(&fight, viewer, typed, &Seeded::new(seed), asker, |referee| {
            preface.iter().for_each(|event| referee.note(|| event.clone().into()));
            let mut fight = fight.clone();
            // A replay may start from a fight that is under way.
            if fight.board().round == 0 {
                fight.begin(referee);
            }
            Ok(fight)
        })?;
        let (start, fight) = Draft { fight, referee, called: false }.lapse_rolls().finish(None);
        Ok(Self::new(seed, start, fight))
    }

    pub(super) fn dice(&self) -> Seeded {
        Seeded::at(self.seed, self.now().dice)
    }

    /// An order as this game's own, once it is known to name only what exists.
    pub(super) fn own_order(&self, ShipOrder { ship, order }: ShipOrder) -> Result<G::Order> {
        let fits = |order: &G::Order| self.fight.board().has_ship(ship) && self.fight.is_well_formed(ship, order);
        G::unwrap(order).filter(fits).ok_or_else(|| Error::new("That order does not fit this fight as it stands."))
    }

    /// A refusal in words, with nothing in it that the viewer may not know.
    pub(super) fn refused(&self, viewer: Viewer, refusal: Refusal<G::Forbidden, G::Question>) -> Error {
        self.fight.refusal(Sight::new(&self.fight, viewer.side).refusal(refusal))
    }

    /// Works out what a command would do.
    pub(super) fn prepare(&self, command: &Command, origin: Origin<G>, asker: Asker) -> Result<Change<G>> {
        let (fight, Origin { line, viewer, pace, reason }, mut written) = (&self.fight, origin, String::new());
        let refused = |refusal| self.refused(viewer, refusal);
        let draft = match *command {
            Command::Auto(_) => fail!("a bot's turn is several steps, and cannot be given here"),
            Command::Undo(steps) => return self.check(Change::Undo(steps.unwrap_or(1))),
            Command::Redo(steps) => return self.check(Change::Redo(steps.unwrap_or(1))),
            Command::Order(order @ ShipOrder { ship, .. }, ref rolls) => {
                let order = self.own_order(order)?;
                written = fight.write_line(ship, &order);
                let rules = |fight: &mut G, referee: &mut _| match pace {
                    Pace::PassOver => fight.after(ship, &order, referee).map(|after| *fight = after),
                    Pace::Wait => fight.obey(ship, &order, referee),
                };
                self.run(fight, viewer, rolls, asker, |fight, referee| rules(fight, referee).map_err(refused))?
                    .lapse_rolls()
            }
            Command::Next(ref rolls) => {
                written = "next".into();
                self.pass(viewer, rolls, asker)?.lapse_rolls()
            }
            Command::Reorder(ref first) => {
                let rules = |fight: &mut G, referee: &mut Referee<_, _>| {
                    referee.note(|| Common::GmReorder {}.into());
                    fight.reorder(first, referee).map_err(refused)
                };
                self.run(fight, viewer, &[], asker, rules)?.lapse_rolls()
            }
            Command::Amend(ref amendment) => self.amend(amendment, viewer, asker)?,
            Command::Note(ref text) => self.remark(Common::GmNote { text: text.clone() }),
            Command::Roll(ref rolls) if self.now().spare.len() + rolls.len() > MOST_ROLLS => {
                fail!("at most {MOST_ROLLS} rolls can wait to be used")
            }
            Command::Roll(ref rolls) => {
                let mut draft = self.remark(Common::RollsGiven { rolls: named(rolls) });
                draft.referee.dice.unused.extend(rolls);
                draft
            }
            Command::End(_) if self.now().called => fail!("the GM has ended the fight already; undo that to change it"),
            Command::End(Ending::Won(side)) if side.0 >= fight.board().sides.len() => fail!("there is no such side"),
            Command::End(ending) => self.call(ending, EndedBy::Gm),
        };
        let (step, fight) = draft.finish(Some(self));
        let order = line.map_or(written, |line| one_line(line.trim()));
        self.check(Change::Step((Step { order, reason, ..step }, fight).into()))
    }

    /// Ends a fight between bots that has outlasted the round limit.
    pub(super) fn prepare_draw(&self) -> Result<Change<G>> {
        let mut draft = self.call(Ending::Draw, EndedBy::RoundLimit);
        // The round after the limit has been announced, but is never played.
        draft.fight.board_mut().round -= 1;
        self.check(Change::Step(draft.finish(Some(self)).into()))
    }

    /// Runs some rules on a copy of a fight, with the rolls that still stand and then these.
    fn run(
        &self,
        fight: &G,
        viewer: Viewer,
        rolls: &[TypedRoll],
        asker: Asker,
        rules: impl Fn(&mut G, &mut Referee<TableDice, G::Event>) -> Result<()>,
    ) -> Result<Draft<G>> {
        let rolls = [&self.now().spare, rolls].concat();
        let (fight, referee) = with_dice(fight, viewer, rolls, &self.dice(), asker, |referee| {
            let mut fight = fight.clone();
            rules(&mut fight, referee).map(|()| fight)
        })?;
        Ok(Draft { fight, referee, called: false })
    }

    fn pass(&self, viewer: Viewer, rolls: &[TypedRoll], asker: Asker) -> Result<Draft<G>> {
        let ship = match self.fight.decision() {
            None => return Err(self.refused(viewer, Refusal::Finished)),
            Some(waiting) if !waiting.optional => {
                fail!("This cannot be passed. {}", self.fight.question(waiting, viewer.audience))
            }
            Some(waiting) => self.fight.also_asked().is_none().then_some(waiting.ship),
        };
        self.run(&self.fight, viewer, rolls, asker, |fight, referee| {
            referee.note(|| Common::Pass { ship }.into());
            fight.pass(referee);
            Ok(())
        })
    }

    fn amend(&self, amendment: &Amendment, viewer: Viewer, asker: Asker) -> Result<Draft<G>> {
        if self.now().called {
            fail!("the GM has ended the fight; undo that to change it");
        }
        let mut amended = self.fight.clone();
        let event = amend(&mut amended, amendment, self.folder.as_deref())?;
        let mut draft = self.run(&amended, viewer, &[], asker, |fight, referee| {
            referee.note(|| event.clone().into());
            fight.resettle(referee);
            Ok(())
        })?;
        // A change to a fight that is over judges it again, and need not say once more that it is over.
        if draft.fight.board().ending == self.fight.board().ending {
            draft.leave_out(|event| matches!(event, Common::Ended { .. }));
        }
        Ok(draft)
    }

    /// A step that says something and changes nothing.
    fn remark(&self, event: Common) -> Draft<G> {
        let dice = TableDice::new(self.now().spare.clone(), self.dice(), false);
        let referee = Referee { log: Log::of([event]), ..Referee::new(dice, Default::default()) };
        Draft { fight: self.fight.clone(), referee, called: self.now().called }
    }

    /// A step that ends the fight, where the rules have not.
    fn call(&self, ending: Ending, by: EndedBy) -> Draft<G> {
        let mut draft = self.remark(Common::Ended { ending, by });
        (draft.fight.board_mut().ending, draft.called) = (Some(ending), true);
        draft
    }
}

impl<G: Playable> Draft<G> {
    /// Typed rolls last until the move ends.
    fn lapse_rolls(mut self) -> Self {
        if !self.fight.keeps_typed_rolls() {
            let rolls = named(&std::mem::take(&mut self.referee.dice.unused));
            if !rolls.is_empty() {
                self.referee.note(|| Common::RollsUnused { rolls }.into());
            }
        }
        self
    }

    fn leave_out(&mut self, unwanted: impl Fn(&Common) -> bool) {
        let kept = |event: &G::Event| !event.common().is_some_and(&unwanted);
        self.referee.log = self.referee.log.filter_map(|entry, _| Some(entry.event.clone()).filter(kept));
    }

    /// Leaves out the rulings that the log has explained already, and sums up a fight that has just ended.
    fn finish(mut self, play: Option<&Play<G>>) -> (Step<G>, G) {
        self.leave_out(
            |event| matches!(event, Common::Ruled(reading) if play.is_some_and(|it| it.has_explained(reading))),
        );
        let Self { fight, referee: Referee { dice, mut log, .. }, called } = self;
        if log.common().any(|event| matches!(event, Common::Ended { .. })) {
            let attempts = |log: &Log<G::Event>| log.events().filter(|event| event.is_attempt()).count();
            let earlier = play.iter().flat_map(|play| play.steps());
            let earlier: usize = earlier.map(|step| attempts(&step.log) + step.sentences.count("attempt")).sum();
            log.push(Common::Summary { rounds: fight.board().round, rams: earlier + attempts(&log) }.into(), None);
        }
        let unused =
            log.common().flat_map(|event| if let Common::RollsUnused { rolls } = event { &rolls[..] } else { &[] });
        let step = Step {
            order: String::new(),
            reason: None,
            sentences: Sentences::default(),
            rolled: dice.rolled.iter().map(Roll::of).collect(),
            unused: unused.map(|it| format!("{}={}", it.roll, it.natural)).collect(),
            log,
            after: Snapshot::of(fight.clone(), play.map(|play| &play.now().after)),
            dice: dice.seeded.position(),
            spare: dice.unused,
            called,
        };
        (step, fight)
    }
}

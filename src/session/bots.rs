//! Carries out commands in a fight in which bots may have seats. Each order of a bot's is a step, with its reason.

use super::history::{Change, News, Play, Playable};
use super::play::{Origin, Pace};
use super::reports::Reports;
use super::step::BotReason;
use super::story::Story;
use super::{Asker, Prompt, Viewer};
use crate::files::{Amendment, BotTask, Command, Result, ShipAmendment, ShipOrder, fail, quoted, word};
use crate::rules::{Game, Morale, Referee, Refusal, ShipId, Working};
use crate::secrets::{Knowledge, Sight};
use crate::show::Audience;
use crate::tactics::bot::{Autopilot, Bot, BotSettings, Choice, Pick, carry_out};
use crate::tactics::sim::luck;
use crate::words::Words;

/// Who gives hints. The unit tests ask for thousands, which the admiral would take minutes over in a debug build, so its
/// hints are tested through the binary.
const ADVISER: Bot = if cfg!(test) { Bot::Captain } else { Bot::Admiral };

/// What a bot would do, and why.
#[derive(Clone, Debug)]
pub struct Hint {
    pub ship: ShipId,
    pub choice: Choice<ShipOrder>,
    /// The choice as it would be typed.
    pub line: String,
    pub reason: String,
}

/// Takes the steps that follow from one command: those of the bots that come before it, its own, and the bots' answers.
pub struct BotRunner<'a, 'b, G: Playable> {
    play: &'a mut Play<G>,
    viewer: Viewer,
    asker: Asker<'b>,
    /// What it has worked out holds only until a person takes a step, since the GM may change anything.
    pilot: Autopilot<G>,
    /// How many steps were done when it started.
    start: usize,
    /// The most steps that bots take in answer.
    most_answers: usize,
    /// The bot that plays a ship whose side has none.
    stand_in: Bot,
}

/// Whether a fight has come to what somebody wants to do.
type Due<'a, G> = &'a dyn Fn(&G) -> std::result::Result<(), Refusal<<G as Game>::Forbidden, <G as Game>::Question>>;

impl<'a, 'b, G: Playable> BotRunner<'a, 'b, G> {
    pub fn new(play: &'a mut Play<G>, viewer: Viewer, asker: Asker<'b>) -> Self {
        Self {
            start: play.done,
            play,
            viewer,
            asker,
            pilot: Autopilot::default(),
            most_answers: usize::MAX,
            stand_in: Bot::Captain,
        }
    }

    pub fn with_most_answers(self, most_answers: usize) -> Self {
        Self { most_answers, ..self }
    }

    /// Carries out a command. `line` is how it was typed, if it was.
    pub fn run(mut self, command: &Command, line: Option<&str>) -> Result<News> {
        if !command.ships().iter().all(|&ship| self.play.fight.board().has_ship(ship)) {
            fail!("there is no such ship");
        }
        match *command {
            // After an undo the bots wait, or they would only make their steps again.
            Command::Undo(steps) => {
                let of_bots = (1..self.start).rev().position(|at| !self.is_bots(at)).unwrap_or(0);
                self.commit(|play, _| play.check(Change::Undo(steps.unwrap_or(of_bots + 1))))?;
                return Ok(News::Undone(self.play.done..self.start));
            }
            Command::Redo(steps) => {
                let of_bots = (self.start + 1..self.play.history.len()).take_while(|&at| self.is_bots(at)).count();
                self.commit(|play, _| play.check(Change::Redo(steps.unwrap_or(of_bots + 1))))?;
                return Ok(News::Redone(self.start..self.play.done));
            }
            Command::Auto(ref task) => return self.auto(task).and_then(|()| self.answer()),
            Command::Next(_) if self.deciding_bot().is_some() => return self.answer(),
            Command::Order(order @ ShipOrder { ship, .. }, _) if self.play.seats.any() => {
                let order = self.play.own_order(order)?;
                let due = |fight: &G| fight.clone().obey(ship, &order, &mut Referee::idle());
                if self.rehearse(ship, &due)? {
                    self.lead_up(ship, &due)?;
                }
            }
            _ => {}
        }
        let origin = Origin { line, viewer: self.viewer, pace: Pace::PassOver, reason: None };
        self.commit(|play, asker| play.prepare(command, origin, asker))?;
        self.pilot = Autopilot::default();
        self.answer()
    }

    /// Bots play until the decision is somebody else's, or the fight is over.
    pub fn answer(mut self) -> Result<News> {
        for _ in 0..self.most_answers {
            if !self.step()? {
                break;
            }
        }
        Ok(News::Taken(self.start..self.play.done))
    }

    /// Takes one step, if the decision is a bot's.
    pub fn step(&mut self) -> Result<bool> {
        let Some(ship) = self.deciding_bot() else { return Ok(false) };
        if self.play.seats.out_of_time(&self.play.fight) {
            self.commit(|play, _| play.prepare_draw())?;
        } else {
            let pick = self.pick(ship, None);
            self.follow(ship, pick)?;
        }
        Ok(true)
    }

    /// A bot plays a ship until another decides, or does all that one station can do now.
    fn auto(&mut self, task: &BotTask) -> Result<()> {
        let (ship, station) = self.settle(task)?;
        if station.is_none() {
            let due = |fight: &G| decides(fight, ship);
            self.rehearse(ship, &due).and_then(|_| self.lead_up(ship, &due))?;
        }
        let (round, mut pick) = (self.play.fight.board().round, self.first_pick(ship, station)?);
        loop {
            self.follow(ship, pick)?;
            let fight = &self.play.fight;
            let is_over = fight.board().round != round || fight.is_gms_decision() && self.viewer.side.is_some();
            if is_over || !fight.decision().is_some_and(|it| it.ship == ship || station.is_some()) {
                return Ok(());
            }
            pick = self.pick(ship, station);
            if station.is_some() && matches!(pick.0, Choice::Pass) {
                return Ok(());
            }
        }
    }

    /// The first thing that the admiral, or the side's own bot, would do with this task now. A side is told only about its own ships.
    pub fn hint(mut self, task: &BotTask) -> Result<Hint> {
        self.stand_in = ADVISER;
        let (ship, station) = self.settle(task)?;
        if !Sight::new(&self.play.fight, self.viewer.side).knows(ship, Knowledge::Aboard) {
            fail!("that ship is on another side");
        }
        let ((choice, why), fight) = (self.first_pick(ship, station)?, &self.play.fight);
        let (line, reason) = (written(fight, ship, choice), G::why(fight.narrator(self.viewer.audience), why));
        Ok(Hint { ship, choice: choice.map(|order| G::wrap(ship, order)), line, reason })
    }

    /// The ship and the station that a task is for.
    fn settle(&self, task: &BotTask) -> Result<(ShipId, Option<G::Station>)> {
        let waiting = self.play.fight.decision().ok_or_else(|| self.play.refused(self.viewer, Refusal::Finished))?;
        let ship = task.ship.unwrap_or(waiting.ship);
        if !self.play.fight.board().has_ship(ship) {
            fail!("there is no such ship");
        }
        Ok((ship, task.role.as_deref().map(word).transpose()?))
    }

    fn first_pick(&mut self, ship: ShipId, station: Option<G::Station>) -> Result<Pick<G>> {
        if station.is_none() {
            decides(&self.play.fight, ship).map_err(|refusal| self.play.refused(self.viewer, refusal))?;
        }
        match (self.pick(ship, station), station) {
            ((Choice::Pass, _), Some(station)) => {
                let question = self.play.question(self.viewer.audience).unwrap_or_default();
                fail!("{} has nothing for its {} to do now. {question}", self.play.fight.name(ship), station.word())
            }
            (pick, _) => Ok(pick),
        }
    }

    fn deciding_bot(&self) -> Option<ShipId> {
        self.play.seats.deciding(&self.play.fight)
    }

    /// Whether a bot that has a seat took this step of the history.
    fn is_bots(&self, at: usize) -> bool {
        let (before, step) = (&self.play.history[at - 1], &self.play.history[at]);
        (step.reason.is_some() || step.sentences.count("reason") > 0)
            && self.play.seats.deciding(&before.after.restore()).is_some()
    }

    fn brief(&self, ship: ShipId, station: Option<G::Station>, steps_ahead: usize) -> BotSettings<G::Station> {
        let bot = self.play.seats.bot(&self.play.fight, ship).unwrap_or(self.stand_in);
        BotSettings { bot, rams: true, station, luck: luck(self.play.seed, self.play.done + steps_ahead) }
    }

    fn pick(&mut self, ship: ShipId, station: Option<G::Station>) -> Pick<G> {
        let brief = self.brief(ship, station, 0);
        self.pilot.pick(&self.play.fight, ship, brief)
    }

    fn follow(&mut self, ship: ShipId, (choice, why): Pick<G>) -> Result<()> {
        let command = command(ship, choice.map(|order| G::wrap(ship, order)));
        let line = written(&self.play.fight, ship, choice);
        let origin =
            Origin { line: Some(&line), viewer: self.viewer, pace: Pace::Wait, reason: Some(BotReason { ship, why }) };
        self.commit(|play, asker| play.prepare(&command, origin, asker))
    }

    /// Whether a bot answers a decision that stands before another ship's order. Its own side's are passed over.
    fn is_in_the_way(&self, fight: &G, ship: ShipId) -> bool {
        self.play.seats.deciding(fight).is_some_and(|bot| fight.board().enemies(bot, ship))
    }

    /// Tries [`Self::lead_up`] on a copy, so that a refusal changes nothing. Gives whether a bot has a part in it.
    fn rehearse(&mut self, ship: ShipId, due: Due<G>) -> Result<bool> {
        let (mut fight, mut referee) = (self.play.fight.clone(), Referee::new(self.play.dice(), Working::Skipped));
        let (last_round, mut bots_play) = (fight.board().round + 1, false);
        for steps in 0.. {
            let Err(refusal) = due(&fight) else { break };
            let went_on = match refusal {
                Refusal::NotNow(waiting) if fight.board().round <= last_round => {
                    let (brief, by_bot) = (self.brief(waiting.ship, None, steps), self.is_in_the_way(&fight, ship));
                    let choice = if by_bot { self.pilot.pick(&fight, waiting.ship, brief).0 } else { Choice::Pass };
                    bots_play |= by_bot;
                    carry_out(&mut fight, waiting, choice, &mut referee)
                }
                _ => false,
            };
            if !went_on {
                let error = self.play.refused(self.viewer, refusal);
                let hint = bots_play.then(|| "Type `next` to let the bots play first.".into());
                return Err(if bots_play {
                    error.about("Once the bots have played").with_terminal_hint(hint)
                } else {
                    error
                });
            }
        }
        Ok(bots_play)
    }

    /// Passes the optional decisions before a ship's order, but has bots play theirs.
    fn lead_up(&mut self, ship: ShipId, due: Due<G>) -> Result<()> {
        while let Err(Refusal::NotNow(_)) = due(&self.play.fight) {
            if self.is_in_the_way(&self.play.fight, ship) {
                self.step()?;
            } else {
                let origin = Origin { line: None, viewer: self.viewer, pace: Pace::Wait, reason: None };
                self.commit(|play, asker| play.prepare(&Command::Next(Vec::new()), origin, asker))?;
            }
        }
        Ok(())
    }

    /// Bots roll their own dice. A side at a terminal is asked only for its own, but a table can ask each side's players.
    /// Whoever is asked first hears of the steps so far.
    fn commit(&mut self, prepare: impl FnOnce(&Play<G>, Asker) -> Result<Change<G>>) -> Result<()> {
        let (play, viewer, start) = (&*self.play, self.viewer, self.start);
        let mut ask = self.asker.as_mut().map(|asker| {
            move |prompt: &Prompt| {
                let (fight, ship) = (&play.fight, prompt.ask.ship);
                let is_bots = fight.board().has_ship(ship) && play.seats.bot(fight, ship).is_some();
                let is_own = Sight::new(fight, viewer.side).knows(ship, Knowledge::Aboard);
                if is_bots || !is_own && viewer.audience == Audience::Terminal {
                    return Ok(None);
                }
                let so_far = [play.lines(start..play.done, viewer), prompt.so_far.clone()].concat();
                asker(&Prompt { so_far, step: play.done, ..prompt.clone() })
            }
        });
        let change = prepare(play, ask.as_mut().map(|ask| ask as _))?;
        self.play.commit(change)
    }
}

/// The command that carries out a bot's choice.
fn command(ship: ShipId, choice: Choice<ShipOrder>) -> Command {
    match choice {
        Choice::Order(order) => order.into(),
        Choice::Pass => Command::Next(Vec::new()),
        Choice::Flee => Command::Amend(Amendment::Ship(ship, ShipAmendment::Morale(Morale::Flee))),
        Choice::Surrender => Command::Amend(Amendment::Ship(ship, ShipAmendment::Morale(Morale::Surrender))),
    }
}

fn decides<G: Game>(fight: &G, ship: ShipId) -> std::result::Result<(), Refusal<G::Forbidden, G::Question>> {
    match fight.decision() {
        Some(waiting) if waiting.ship == ship => Ok(()),
        Some(waiting) => fight.check_active(ship).and(Err(Refusal::NotNow(waiting))),
        None => Err(Refusal::Finished),
    }
}

fn written<G: Playable>(fight: &G, ship: ShipId, choice: Choice<G::Order>) -> String {
    match choice {
        Choice::Order(order) => fight.write_line(ship, &order),
        Choice::Pass => "next".into(),
        Choice::Flee => format!("{} flee", quoted(fight.name(ship))),
        Choice::Surrender => format!("{} surrender", quoted(fight.name(ship))),
    }
}

//! The table's own dice. A die that is wanted is asked of somebody on the side that rolls it, whoever's step it falls in.
//!
//! A step is made only once it has all its dice. Until then it is an open roll, which is tried again after each answer.

use serde::{Deserialize, Serialize};

use super::{Access, GM, Person, Post, Tabletop, not_yours, stale};
use crate::files::{BotTask, Command, Error, ErrorCode, Result, ShipOrder};
use crate::rules::ShipId;
use crate::session::Prompt;

/// The most steps that bots take in one go, so that a long fight between them holds up no request.
const MOST_BOT_STEPS: usize = 50;

/// The most people who are remembered as rolling their own dice. The one who was last heard from longest ago is forgotten.
const MOST_ROLLERS: usize = 64;

/// Something that may need dice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Job {
    Order(ShipOrder),
    Next,
    Auto(BotTask),
    /// One of the three above, as an expert typed it.
    Line(String),
    /// The seated bots play.
    Bots,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenRoll {
    job: Job,
    /// `None` if the fight moved on by itself.
    sender: Option<Person>,
    answers: Vec<Answer>,
    /// The ship that was deciding, and the step that began the phase. The roll lapses if either changes.
    moment: (Option<ShipId>, usize),
    /// How many steps were done when the roll was last tried.
    steps: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Answer {
    ship: ShipId,
    roll: String,
    /// `None` has ramjam roll it.
    natural: Option<i32>,
}

/// The die that the fight waits for.
#[derive(Clone, Debug)]
pub struct WantedDie {
    /// Its `so_far` has only what the roller may know.
    pub prompt: Prompt,
    pub roller: Person,
    /// To be sent back with the answer.
    pub number: u64,
}

impl Tabletop {
    pub fn wanted_die(&self) -> Option<&WantedDie> {
        self.wanted.as_ref()
    }

    pub fn set_own_dice(&mut self, person: &Person, own: bool) {
        self.queue.own_dice.retain(|other| other != person);
        if own && !matches!(person.access, Access::Screen(_)) && !person.device.is_empty() {
            self.queue.own_dice.insert(0, person.clone());
            self.queue.own_dice.truncate(MOST_ROLLERS);
        }
    }

    /// The GM can answer for anybody, so that a player who has left the room stalls nothing.
    pub fn may_answer_die(&self, person: &Person) -> bool {
        self.wanted.as_ref().is_some_and(|die| person.is_gm() || die.roller == *person)
    }

    /// Takes what the dice show, or with `None` rolls them.
    pub fn answer_die(&mut self, person: &Person, number: u64, typed: Option<&str>) -> Result<()> {
        let Some(WantedDie { prompt, .. }) = self.wanted.as_ref().filter(|die| die.number == number) else {
            return if number < self.queue.dice_answered { Ok(()) } else { Err(stale()) };
        };
        if !self.may_answer_die(person) {
            return not_yours("Somebody else is asked for that die.");
        }
        let natural = match typed {
            Some(typed) => Some(prompt.read(typed)?.ok_or_else(|| Error::new("Type what the dice show."))?),
            None => None,
        };
        let answer = Answer { ship: prompt.ask.ship, roll: prompt.ask.name.word.into(), natural };
        let (unanswered, wanted) = (self.queue.roll.clone(), self.wanted.clone());
        self.queue.roll.iter_mut().for_each(|roll| roll.answers.push(answer.clone()));
        self.queue.dice_answered += 1;
        let stored = self.try_again();
        if stored.is_err() {
            (self.queue.roll, self.wanted, self.queue.dice_answered) = (unanswered, wanted, number);
        }
        self.settle();
        stored
    }

    /// A die once rolled stands, so a player can take an order back only before its first. The GM can at any time.
    pub fn may_cancel_roll(&self, person: &Person) -> bool {
        let (Some(roll), Some(die)) = (&self.queue.roll, &self.wanted) else { return false };
        let is_own_first = roll.sender.as_ref() == Some(person) && roll.answers.is_empty() && die.prompt.is_first;
        roll.sender.is_some() && (person.is_gm() || is_own_first)
    }

    /// `number` is that of the question that the person was looking at.
    pub fn cancel_roll(&mut self, person: &Person, number: u64) -> Result<()> {
        if self.wanted.as_ref().is_none_or(|die| die.number != number) {
            return Err(stale());
        }
        if !self.may_cancel_roll(person) {
            return not_yours("Dice have been rolled for that, so only the GM can take it back.");
        }
        self.drop_roll(Some(person), "The GM took your order back before its dice were all rolled.");
        self.settle();
        Ok(())
    }

    pub(super) fn is_rolling_for(&self, person: &Person, order: ShipOrder) -> bool {
        self.queue
            .roll
            .as_ref()
            .is_some_and(|roll| roll.job == Job::Order(order) && roll.sender.as_ref() == Some(person))
    }

    /// Carries a job out, or leaves it open until somebody has answered for a die.
    pub(super) fn start(&mut self, job: Job, sender: Option<&Person>) -> Result<()> {
        self.attempt(OpenRoll {
            job,
            sender: sender.cloned(),
            answers: Vec::new(),
            moment: Default::default(),
            steps: 0,
        })
    }

    /// Takes up the open roll after a restart. The queue is stored just after a step, so a server that was killed between
    /// the two has a roll whose step may have been made.
    pub(super) fn resume_roll(&mut self) {
        if self.queue.roll.as_ref().is_some_and(|roll| roll.steps != self.fight.steps_done()) {
            self.drop_roll(None, "The table stopped while you were rolling. The log shows whether that was done.");
        }
        self.retry_roll();
    }

    /// Tries the open roll again with the dice that it has, after something else has changed.
    pub(super) fn retry_roll(&mut self) {
        let sender = self.queue.roll.as_ref().and_then(|roll| roll.sender.clone());
        if let (Err(error), Some(sender)) = (self.try_again(), sender) {
            self.queue.tell(&sender, error.message().into());
        }
    }

    /// It fails only if the step cannot be stored. If the roll is no longer possible, its sender is told.
    fn try_again(&mut self) -> Result<()> {
        let Some(roll) = self.queue.roll.clone() else { return Ok(()) };
        if roll.moment != self.moment() {
            self.drop_roll(None, "The fight changed before your dice were all rolled, so that was not done.");
            return Ok(());
        }
        match (self.attempt(roll.clone()), roll.sender) {
            (Err(error), _) if error.code() == ErrorCode::Io => return Err(error),
            (Err(error), Some(sender)) => self.queue.tell(&sender, error.message().into()),
            _ => {}
        }
        Ok(())
    }

    /// Its sender is told why, unless they dropped it themselves.
    pub(super) fn drop_roll(&mut self, by: Option<&Person>, why: &str) {
        self.wanted = None;
        self.queue.dice_answered += 1;
        let sender = self.queue.roll.take().and_then(|roll| roll.sender).filter(|sender| Some(sender) != by);
        sender.inspect(|sender| self.queue.tell(sender, why.into()));
    }

    /// Whether dice have been given for the open roll, and its moment has gone.
    pub(super) fn would_lose_dice(&self) -> bool {
        self.queue.roll.as_ref().is_some_and(|roll| !roll.answers.is_empty() && roll.moment != self.moment())
    }

    fn moment(&self) -> (Option<ShipId>, usize) {
        (self.fight.waiting().map(|waiting| waiting.ship), self.fight.phase_began())
    }

    fn attempt(&mut self, mut roll: OpenRoll) -> Result<()> {
        (self.queue.roll, self.wanted) = (None, None);
        let (command, line) = match &roll.job {
            Job::Order(order) => (Some(Command::from(*order)), None),
            Job::Next => (Some(Command::Next(Vec::new())), None),
            Job::Auto(task) => (Some(Command::Auto(task.clone())), None),
            Job::Line(line) => (self.fight.read(line)?, Some(line.as_str())),
            Job::Bots => (None, None),
        };
        let [senders, helms] = [roll.sender.as_ref(), None].map(|sender| self.rollers(sender, command.as_ref()));
        // For each answer, the step that it was used in.
        let (mut used, mut wanted) = (vec![None; roll.answers.len()], None);
        let mut ask = |prompt: &Prompt| {
            let fits = |(answer, used): &(&Answer, &mut Option<usize>)| {
                let is_possible = answer.natural.is_none_or(|natural| prompt.ask.dice.can_show(natural));
                used.is_none() && answer.ship == prompt.ask.ship && answer.roll == prompt.ask.name.word && is_possible
            };
            if let Some((answer, used)) = roll.answers.iter().zip(&mut used).find(fits) {
                *used = Some(prompt.step);
                return Ok(answer.natural);
            }
            let rollers = if prompt.ask.name.starts_a_phase { &helms } else { &senders };
            let Some(roller) = rollers.get(prompt.ask.ship.0).cloned().flatten() else { return Ok(None) };
            wanted = Some((prompt.clone(), roller));
            Err(Error::new("a die is wanted"))
        };
        let viewer = roll.sender.as_ref().map_or(GM, Person::viewer);
        let before = self.fight.board().clone();
        let outcome = match &command {
            Some(command) => self.fight.run_alone(command, line, viewer, Some(&mut ask)),
            None => self.fight.play_bots(MOST_BOT_STEPS, viewer, Some(&mut ask)),
        };
        // Boarders can take a ship over to their own side.
        self.unseat_turncoats(&before);
        let Some((mut prompt, roller)) = wanted else { return outcome.map(drop) };

        // A job of several steps has spent the dice of those that it has made.
        let unspent =
            roll.answers.into_iter().zip(used).filter(|(_, used)| used.is_none_or(|step| step == prompt.step));
        roll.answers = unspent.map(|(answer, _)| answer).collect();
        (roll.moment, roll.steps) = (self.moment(), self.fight.steps_done());
        if roller.viewer().side != viewer.side {
            (prompt.so_far, prompt.needs) = (prompt.so_far_for_its_side.clone(), prompt.needs_for_its_side.clone());
        }
        (self.queue.roll, self.wanted) =
            (Some(roll), Some(WantedDie { prompt, roller, number: self.queue.dice_answered }));
        Ok(())
    }

    /// Who is asked for each ship's dice. Where it is nobody, ramjam rolls them.
    fn rollers(&self, sender: Option<&Person>, command: Option<&Command>) -> Vec<Option<Person>> {
        let ordered = command.and_then(|it| it.ships().first().copied().or(self.fight.waiting().map(|it| it.ship)));
        let rolls = |person: &&Person| self.queue.own_dice.contains(person);
        // The GM calls for a check, but the player whose character makes it rolls the die.
        let called = if let Some(&Command::Order(order, _)) = command {
            self.fight.rolling_station(order).and_then(|member| self.claimant(Post { ship: order.ship, member }))
        } else {
            None
        };
        let roller = |ship: ShipId| match sender.filter(|_| ordered == Some(ship)) {
            Some(_) if called.is_some() => {
                let access = Access::Side(self.fight.board().pieces[ship].side);
                called.map(|device| Person { access, device: device.into() }).filter(|person| rolls(&person))
            }
            Some(sender) if rolls(&sender) => Some(sender.clone()),
            // An answer in the middle of a move lets the move go on, and the dice of that are not the answerer's.
            Some(_) if !self.fight.mid_move() => None,
            _ => {
                let side = Access::Side(self.fight.board().pieces[ship].side);
                let crew =
                    self.crew_of(ship).into_iter().map(|claim| Person { access: side, device: claim.device.clone() });
                let mut crew = crew.peekable();
                if crew.peek().is_some() {
                    return crew.find(|person| rolls(&person));
                }
                let first_with = |access| self.queue.own_dice.iter().find(|person| person.access == access);
                first_with(side).or(first_with(Access::Gm)).cloned()
            }
        };
        self.fight.board().ids().map(roller).collect()
    }
}

//! Bots: they see only their side's view, and choose only among legal orders.

mod admiral;
mod spelljammer;
mod starfinder;
mod table;
mod weights;

use std::fmt::Debug;

use self::admiral::Foresight;
pub use self::spelljammer::Reason as SpelljammerReason;
pub use self::starfinder::Reason as StarfinderReason;
pub use self::weights::Weights;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::dice::Seeded;
use crate::rules::{Check, Decision, Game, Goal, Morale, Referee, ShipId, SideId, Twice};
use crate::secrets::Secrets;
use crate::words::{Words, words};

words! {
    #[derive(Default)]
    Bot, "bot" {
        #[default]
        Captain = "captain",
        Admiral = "admiral",
        Skirmisher = "skirmisher",
        Charger = "charger",
        Random = "random",
    }
}

/// What a bot is asked to do.
#[derive(Clone, Copy, Debug)]
pub struct BotSettings<S> {
    pub bot: Bot,
    /// Whether it may ram, glance or shear.
    pub rams: bool,
    /// The one part of the crew that it plays. With `None` it plays them all.
    pub station: Option<S>,
    /// The seed for the random bot's choice, and for the admiral's trials.
    pub luck: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice<O> {
    Order(O),
    /// Skips an optional decision. A bot that plays one station also passes whenever that station has nothing to do,
    /// even if the decision is not optional.
    Pass,
    /// The ship is to be marked as fleeing.
    Flee,
    Surrender,
}

impl<O> Choice<O> {
    pub fn map<T>(self, change: impl FnOnce(O) -> T) -> Choice<T> {
        match self {
            Self::Order(order) => Choice::Order(change(order)),
            Self::Pass => Choice::Pass,
            Self::Flee => Choice::Flee,
            Self::Surrender => Choice::Surrender,
        }
    }
}

/// The reason for a bot's choice.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Why<R> {
    /// It chose at random.
    Chance,
    /// It flees because its side's goal is to escape.
    Goal,
    /// It flees because it is down to this percentage of its hull.
    Hurt(i32),
    /// It surrenders for the same reason.
    Beaten(i32),
    /// A reason that belongs to one game.
    Because(R),
    /// The same, for an order that the admiral found to turn out better than the captain's.
    Foreseen(R),
    /// The admiral found that it turned out best, though no captain would have thought of it.
    Tried,
}

/// A bot's choice and its reason.
pub type Pick<G> = (Choice<<G as Game>::Order>, Why<<G as BotPlayable>::Reason>);

/// A game that bots can play.
pub trait BotPlayable: Secrets {
    type Station: Words + Debug + Send + Sync;
    type Reason: Copy + Debug + PartialEq + Send + Sync + Serialize + DeserializeOwned;
    /// A cache of move tables and odds. Its contents never change a choice, only how quickly it is made. It is valid
    /// only for fights of one scenario, and only while the GM has changed nothing.
    type Memory: Default + Send;
    type Weights: Weights;

    const FORESIGHT: Foresight;

    /// A ship's present hull points, and its maximum.
    fn hull(&self, ship: ShipId) -> [i32; 2];

    /// How much fight an active ship has left in it, where a whole hull counts for 1.
    fn strength(&self, ship: ShipId) -> f32;

    /// Whether the ship's next choice is one for which the admiral looks ahead.
    fn is_weighty(&self, ship: ShipId) -> bool;

    /// Whether the admiral may try a legal order in place of the one that a captain would give.
    fn is_worth_a_trial(
        &self,
        order: &Self::Order,
        usual: Choice<Self::Order>,
        brief: BotSettings<Self::Station>,
    ) -> bool;

    /// Removes from a view whatever the other sides have learnt, since a side does not know that.
    fn forget_what_others_know(&mut self, _: SideId) {}

    /// What the deciding ship can expect to take off its enemies' [`Self::strength`], if the decision is only what to fire.
    /// The admiral counts that in place of rolling, since the dice would drown the small differences that it looks for.
    fn expected_harm(&self, _: ShipId) -> Option<f32> {
        None
    }

    /// A number for the part of a round in which a question is asked.
    fn stage(question: Self::Question) -> u64;

    /// Gives the ships their own copies of the data that clones share through an `Arc`, so that threads do not contend
    /// for its reference count.
    fn unshare(&mut self);

    /// Returns the fight as a side knows it, the same as [`Secrets::view`] would. `seen` is a buffer in which the view
    /// may be built, and is reused between calls.
    fn look<'a>(&'a self, side: SideId, seen: &'a mut Option<Self>, memory: &mut Self::Memory) -> &'a Self;

    /// Chooses what a ship does next. `self` must be its side's view of the fight, from [`Self::look`].
    fn choose(
        &self,
        ship: ShipId,
        brief: BotSettings<Self::Station>,
        weights: &Self::Weights,
        memory: &mut Self::Memory,
    ) -> Pick<Self>;
}

/// Asks bots for orders, and keeps what they have worked out.
pub struct Autopilot<G: BotPlayable> {
    memory: G::Memory,
    /// For each side, the buffer that [`BotPlayable::look`] reuses.
    views: Vec<Option<G>>,
    /// For each side. They are the tuned ones, unless the tuner is trying others.
    pub weights: Vec<G::Weights>,
    /// What flies the ships in the admiral's trials.
    trials: Option<Box<Self>>,
}

impl<G: BotPlayable> Default for Autopilot<G> {
    fn default() -> Self {
        Self { memory: G::Memory::default(), views: Vec::new(), weights: Vec::new(), trials: None }
    }
}

impl<G: BotPlayable> Autopilot<G> {
    /// Chooses the next thing for a ship to do. `ship` must be the one that the fight is waiting for, unless the brief
    /// names a station.
    pub fn pick(&mut self, fight: &G, ship: ShipId, brief: BotSettings<G::Station>) -> Pick<G> {
        let (piece, [left, whole]) = (&fight.board().pieces[ship], fight.hull(ship));
        let is_free = left > 0 && piece.away.is_none() && brief.station.is_none() && !fight.mid_move();
        if is_free && left * 100 <= whole * piece.plan.surrender_at {
            return (Choice::Surrender, Why::Beaten(left * 100 / whole));
        } else if is_free && !piece.fleeing {
            if piece.plan.goal == Goal::Escape {
                return (Choice::Flee, Why::Goal);
            } else if left * 100 <= whole * piece.plan.flee_at {
                return (Choice::Flee, Why::Hurt(left * 100 / whole));
            }
        }
        if self.views.len() <= piece.side.0 {
            self.views.resize_with(piece.side.0 + 1, || None);
            self.weights.resize_with(self.weights.len().max(piece.side.0 + 1), G::Weights::default);
        }
        let view = fight.look(piece.side, &mut self.views[piece.side], &mut self.memory);
        match brief.bot {
            Bot::Admiral => admiral::choose(view, ship, brief, self.trials.get_or_insert_default()),
            _ => view.choose(ship, brief, &self.weights[piece.side], &mut self.memory),
        }
    }
}

/// Applies a bot's choice to the decision that the fight is waiting on. Returns whether the rules allowed it.
#[inline]
pub fn carry_out<G: BotPlayable>(
    fight: &mut G,
    waiting: Decision<G::Question>,
    choice: Choice<G::Order>,
    referee: &mut Referee<Seeded, G::Event>,
) -> bool {
    match choice {
        Choice::Order(order) => return fight.obey(waiting.ship, &order, referee).is_ok(),
        Choice::Pass if waiting.optional => fight.pass(referee),
        Choice::Pass => return false,
        Choice::Flee => fight.board_mut().pieces[waiting.ship].set_morale(Morale::Flee),
        Choice::Surrender => {
            fight.board_mut().pieces[waiting.ship].set_morale(Morale::Surrender);
            fight.resettle(referee);
        }
    }
    true
}

/// SplitMix64's `nth` output.
pub fn mix(seed: u64, nth: u64) -> u64 {
    let state = seed.wrapping_add(nth.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let state = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let state = (state ^ state >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    state ^ state >> 31
}

/// The chance that a check succeeds.
pub fn chance(check: &Check) -> f32 {
    let once = check.faces() as f32 / 20.0;
    match check.twice {
        None => once,
        Some(Twice::Better) => once * (2.0 - once),
        Some(Twice::Worse) => once * once,
    }
}

fn one_of<'a, T>(luck: &mut Seeded, choices: &'a [T]) -> Option<&'a T> {
    choices.get(luck.below(choices.len().max(1) as u32) as usize)
}

//! The admiral. It gathers the orders that captains of many tempers would give, plays the fight on from each through the
//! rules, and gives the one that turned out best.

use super::{Autopilot, Bot, BotPlayable, BotSettings, Choice, Pick, Weights, Why, carry_out, mix};
use crate::dice::Seeded;
use crate::rules::{Away, Ending, Plan, Referee, ShipId, SideId, Status, Working};

/// How many captains it asks, and by what factor at most each one's weights differ from the tuned ones.
const TEMPERS: usize = 48;
const VARIETY: f32 = 5.0;
/// How many other legal orders it adds, drawn at random.
const LONG_SHOTS: usize = 700;

/// The limits of a game's look-ahead.
#[derive(Clone, Copy, Debug)]
pub struct Foresight {
    /// How many rounds after the present one are played.
    pub rounds: u32,
    /// The work of one decision in a duel, in steps played. It is counted and not timed, so that a seed repeats.
    pub steps: usize,
}

struct Idea<G: BotPlayable> {
    pick: Pick<G>,
    /// The sum of the amounts by which it did better than the captain's order in each trial, and of their squares.
    lead: f32,
    spread: f32,
}

impl<G: BotPlayable> Idea<G> {
    fn new(pick: Pick<G>) -> Self {
        Self { pick, lead: 0.0, spread: 0.0 }
    }

    /// Its lead, less what luck could account for. Among hundreds of ideas, some are always lucky.
    fn merit(&self, trials: u64) -> f32 {
        self.lead - (self.spread - self.lead * self.lead / trials as f32).max(0.0).sqrt()
    }
}

/// `view` is the fight as the ship's side knows it. `captain` flies every ship in the trials.
pub fn choose<G: BotPlayable>(
    view: &G,
    ship: ShipId,
    settings: BotSettings<G::Station>,
    captain: &mut Autopilot<G>,
) -> Pick<G> {
    let mut ideas = ideas(view, ship, settings, captain);
    let usual = ideas.remove(0).pick;
    if ideas.is_empty() {
        return usual;
    }
    let known = without_secrets(view, view.board().pieces[ship].side);
    // A step costs more among more ships, so fewer are played.
    let budget = G::FORESIGHT.steps * 4 / (2 + view.board().pieces.len().max(2));
    let (stages, mut trials) = (ideas.len().ilog(3) as usize + 1, 0);
    // After each stage the worse two thirds of the ideas are dropped, so that most trials go to those that may win.
    for _ in 0..stages {
        let mut steps = 0;
        while steps < budget / stages {
            trials += 1;
            let trial = Trial { ship, rams: settings.rams, seed: mix(settings.luck, trials) };
            let par = trial.play(&known, usual.0, captain, &mut steps);
            for idea in &mut ideas {
                let lead = trial.play(&known, idea.pick.0, captain, &mut steps) - par;
                (idea.lead, idea.spread) = (idea.lead + lead, idea.spread + lead * lead);
            }
        }
        ideas.sort_by(|a, b| b.merit(trials).total_cmp(&a.merit(trials)));
        ideas.truncate(ideas.len().div_ceil(3));
    }
    match ideas[0].pick {
        _ if ideas[0].merit(trials) <= 0.0 => usual,
        (choice, Why::Because(reason)) => (choice, Why::Foreseen(reason)),
        pick => pick,
    }
}

/// A view still holds the enemy's plans, and the ships that have yet to appear, which a trial must not be swayed by.
fn without_secrets<G: BotPlayable>(view: &G, side: SideId) -> G {
    let mut known = view.clone();
    known.forget_what_others_know(side);
    for piece in known.board_mut().pieces.iter_mut().filter(|piece| piece.side != side) {
        piece.plan = Plan::default();
        if !piece.has_arrived() {
            piece.away = Some(Away::CalledOff);
        }
    }
    known
}

/// The different orders that the other bots would give, with the captain's first, and then some that none would.
fn ideas<G: BotPlayable>(
    view: &G,
    ship: ShipId,
    settings: BotSettings<G::Station>,
    captain: &mut Autopilot<G>,
) -> Vec<Idea<G>> {
    let (tuned, mut luck) = (G::Weights::default(), Seeded::new(settings.luck));
    let tempers = (0..TEMPERS).map(|_| (Bot::Captain, tuned.varied(&mut luck, VARIETY)));
    let others = [Bot::Captain, Bot::Skirmisher, Bot::Charger].map(|bot| (bot, tuned));
    let mut ideas = Vec::<Idea<G>>::new();
    for (bot, weights) in others.into_iter().chain(tempers) {
        let pick = view.choose(ship, BotSettings { bot, ..settings }, &weights, &mut captain.memory);
        // Whether to act at all, or to flee, is left to the captain.
        if ideas.is_empty() || matches!(pick.0, Choice::Order(_)) && ideas.iter().all(|it| it.pick.0 != pick.0) {
            ideas.push(Idea::new(pick));
        }
        if !matches!(ideas[0].pick.0, Choice::Order(_)) || !view.is_weighty(ship) {
            return ideas;
        }
    }
    let mut orders = view.legal();
    orders.retain(|order| view.is_worth_a_trial(order, ideas[0].pick.0, settings));
    for _ in 0..LONG_SHOTS.min(orders.len()).min(4000 / view.board().pieces.len().pow(2)) {
        let order = orders.swap_remove(luck.below(orders.len() as u32) as usize);
        ideas.push(Idea::new((Choice::Order(order), Why::Tried)));
    }
    ideas
}

struct Trial {
    ship: ShipId,
    rams: bool,
    seed: u64,
}

impl Trial {
    /// Plays on from one choice, and gives how well the ship's side then stands.
    fn play<G: BotPlayable>(
        &self,
        start: &G,
        first: Choice<G::Order>,
        captain: &mut Autopilot<G>,
        steps: &mut usize,
    ) -> f32 {
        const MOST_STEPS_A_SHIP: usize = 200;
        let (mut fight, mut referee) = (start.clone(), Referee::new(Seeded::new(self.seed), Working::Skipped));
        let (side, mut expected) = (start.board().pieces[self.ship].side, 0.0);
        let (last_round, mut turn) = (start.board().round + G::FORESIGHT.rounds, None);
        *steps += 1;
        let is_allowed = match first {
            Choice::Order(order) => fight.obey(self.ship, &order, &mut referee).is_ok(),
            Choice::Pass | Choice::Flee | Choice::Surrender => false,
        };
        if !is_allowed {
            return -100.0;
        }
        for _ in 0..MOST_STEPS_A_SHIP * start.board().pieces.len() {
            let Some(waiting) = fight.decision().filter(|_| fight.board().round <= last_round) else { break };
            // Each turn starts the dice afresh, so that all ideas meet the same luck however many dice they roll.
            let now = mix(mix(fight.board().round.into(), waiting.ship.0 as u64), G::stage(waiting.question));
            if turn.replace(now) != Some(now) {
                referee.dice = Seeded::new(mix(self.seed, now));
            }
            *steps += 1;
            if let Some(harm) = fight.expected_harm(waiting.ship) {
                expected += if fight.board().pieces[waiting.ship].side == side { harm } else { -harm };
                fight.pass(&mut referee);
                continue;
            }
            let settings = BotSettings { bot: Bot::Captain, rams: self.rams, station: None, luck: 0 };
            let (choice, _) = captain.pick(&fight, waiting.ship, settings);
            if !carry_out(&mut fight, waiting, choice, &mut referee) {
                break;
            }
        }
        standing(&fight, side) + expected
    }
}

/// The strength that a side has left, less that of its enemies.
fn standing<G: BotPlayable>(fight: &G, side: SideId) -> f32 {
    const STILL_FIGHTING: f32 = 0.25;
    let signed = |of: SideId, worth: f32| if of == side { worth } else { -worth };
    let fighting = fight.board().ids().filter(|&ship| matches!(fight.status(ship), Status::Active | Status::Arriving));
    let ships = fighting.map(|ship| signed(fight.board().pieces[ship].side, STILL_FIGHTING + fight.strength(ship)));
    let won = if let Some(Ending::Won(winner)) = fight.board().ending { signed(winner, STILL_FIGHTING) } else { 0.0 };
    ships.sum::<f32>() + won
}

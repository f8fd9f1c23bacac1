//! The shapes of the `--json` objects, which `session` builds key by key. `tests/npm/types.test.js` holds real results
//! to these, and fails on a key that either has and the other lacks.
//!
//! An `Option` may be null. A key that is skipped when `absent` may be left out.

#![allow(dead_code, reason = "only their schemas are wanted")]

use crate::rules::Challenge;
use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde_json::{Map, Value};

use super::vocabulary::{Keyed, Printed};
use crate::hex::Facing;
use crate::rules::{Goal, Stat, Status, spelljammer as sj, starfinder as sf};
use crate::tactics::bot::Bot;
use crate::tactics::sim::End;

/// The object of `ramjam odds --json`. A chance is from 0 to 1, and an outcome that cannot happen is left out.
#[derive(JsonSchema)]
pub struct Odds {
    results: Keyed<false, f64, sf::Verdict, sj::Verdict>,
    attacker: Harm,
    target: Harm,
    /// Spelljammer: the chance that the ships end grappled.
    #[schemars(skip_serializing_if = "absent")]
    grappled: f64,
    /// Starfinder: the chance that the attacker may send boarders.
    #[schemars(skip_serializing_if = "absent")]
    breach: f64,
    /// Starfinder: the chance that it may, and that their first attack succeeds.
    #[schemars(skip_serializing_if = "absent")]
    boarding: f64,
    unused_rolls: Vec<String>,
}

/// What an attempt may do to one ship.
#[derive(JsonSchema)]
struct Harm {
    /// The chance of losing each amount of hull.
    hull_lost: BTreeMap<String, f64>,
    /// The chance of each number of criticals.
    criticals: BTreeMap<String, f64>,
    /// The chance of ending disabled or destroyed.
    out: f64,
    mean_hull_lost: f64,
    /// Starfinder.
    #[schemars(skip_serializing_if = "absent")]
    mean_shields_lost: f64,
    /// Spelljammer: the chance of suffering each kind at least once.
    #[schemars(skip_serializing_if = "absent")]
    critical_kinds: Keyed<false, f64, sj::Critical>,
}

/// The object of `ramjam ram --json`.
#[derive(JsonSchema)]
pub struct RamResult {
    result: Printed<sf::Verdict, sj::Verdict>,
    /// Starfinder.
    #[schemars(skip_serializing_if = "absent")]
    movement: Printed<sf::Movement>,
    /// Starfinder: whether one was provoked.
    #[schemars(skip_serializing_if = "absent")]
    free_attack: bool,
    /// Starfinder: whether the attacker may send boarders.
    #[schemars(skip_serializing_if = "absent")]
    breached: bool,
    /// Starfinder: how the first boarding attack went, if one was made.
    #[schemars(skip_serializing_if = "absent")]
    boarding: Option<Printed<sf::BoardingResult>>,
    /// Spelljammer: of the blow that landed, else of the attempt.
    #[schemars(skip_serializing_if = "absent")]
    kind: Printed<sj::Kind>,
    /// Spelljammer.
    #[schemars(skip_serializing_if = "absent")]
    relative_sr: i32,
    /// Spelljammer.
    #[schemars(skip_serializing_if = "absent")]
    grappled: bool,
    /// Spelljammer: `attacker` or `target`, whichever has a helm that can move the grappled pair.
    #[schemars(skip_serializing_if = "absent")]
    towed_by: Option<String>,
    attacker: ShipAfterRam,
    target: ShipAfterRam,
    seed: u64,
    unused_rolls: Vec<String>,
    events: Vec<LogEvent>,
}

#[derive(JsonSchema)]
struct ShipAfterRam {
    hull: i32,
    /// Those of this attempt, in order.
    criticals: Vec<Printed<sf::Critical, sj::Critical>>,
    #[schemars(flatten)]
    condition: Condition,
}

#[derive(JsonSchema)]
struct Condition {
    /// The number by which an event's facts name it.
    id: usize,
    name: String,
    status: Printed<Status>,
    /// Starfinder.
    #[schemars(skip_serializing_if = "absent")]
    shields: Keyed<true, i32, sf::Quadrant>,
    /// Starfinder.
    #[schemars(skip_serializing_if = "absent")]
    ablative: Keyed<true, i32, sf::Quadrant>,
    /// Starfinder: how many of its people can still fight.
    #[schemars(skip_serializing_if = "absent")]
    complement: i32,
    /// Starfinder: how many enemies are aboard.
    #[schemars(skip_serializing_if = "absent")]
    boarders: i32,
    /// Starfinder: each damaged system.
    #[schemars(skip_serializing_if = "absent")]
    systems: Keyed<false, Printed<sf::SystemState>, sf::System>,
    /// Spelljammer.
    #[schemars(skip_serializing_if = "absent")]
    speed: i32,
    /// Spelljammer.
    #[schemars(skip_serializing_if = "absent")]
    mc: Printed<sj::Mc>,
    /// Spelljammer.
    #[schemars(skip_serializing_if = "absent")]
    rating: i32,
    /// Spelljammer.
    #[schemars(skip_serializing_if = "absent")]
    grappled: bool,
    /// Spelljammer: `manned`, `empty`, `taking` or `seized`.
    #[schemars(skip_serializing_if = "absent")]
    helm: String,
    /// Spelljammer.
    #[schemars(skip_serializing_if = "absent")]
    fires: i32,
    /// Spelljammer.
    #[schemars(skip_serializing_if = "absent")]
    holes: i32,
    /// Spelljammer: the names of its loaded weapons.
    #[schemars(skip_serializing_if = "absent")]
    loaded: Vec<String>,
    /// Spelljammer: its standing order.
    #[schemars(skip_serializing_if = "absent")]
    guns: Printed<sj::Standing>,
}

/// One line of a log, with the facts that it was made from. Pass over a kind or a type that you do not know.
#[derive(JsonSchema)]
pub struct LogEvent {
    kind: String,
    /// Its words, which may change from one version to the next.
    text: String,
    data: EventData,
}

#[derive(JsonSchema)]
#[schemars(inline)]
struct EventData {
    /// What happened, such as `flew`, `check` or `struck`.
    r#type: String,
    /// The name of the ship whose deed this is, or is a result of.
    actor: Option<String>,
    target: Option<String>,
    /// For a roll or a result, the place of the deed that led to it, in the list that this event came in.
    cause: Option<usize>,
    /// The working and the outcome, with keys that depend on the type.
    facts: Map<String, Value>,
}

/// The object of `ramjam play --json`.
#[derive(JsonSchema)]
pub struct View {
    finished: bool,
    /// A side's name. It is null in a draw, and until the fight is over.
    winner: Option<String>,
    round: u32,
    /// How many steps can be undone.
    steps: usize,
    /// The name of the ship whose decision it is.
    waiting_for: Option<String>,
    /// Only the GM is told it.
    seed: Option<u64>,
    obstacles: Vec<[i32; 2]>,
    ships: Vec<ShipInFight>,
    unused_rolls: Vec<String>,
    events: Vec<LogEvent>,
}

/// A ship on the map. Its hull and its game's figures are left out for a side that does not know them.
#[derive(JsonSchema)]
struct ShipInFight {
    side: String,
    /// Axial: north is [0, -1], northeast [1, -1] and southeast [1, 0].
    hex: [i32; 2],
    facing: Printed<Facing>,
    fleeing: bool,
    /// Those that the GM has given it, and that it has yet to use.
    modifiers: Vec<WaitingModifier>,
    #[schemars(skip_serializing_if = "absent")]
    hull: i32,
    #[schemars(flatten)]
    condition: Condition,
}

#[derive(JsonSchema)]
#[schemars(inline)]
struct WaitingModifier {
    stat: Printed<Stat>,
    amount: i32,
    label: String,
}

/// The object of `ramjam sim --json`.
#[derive(JsonSchema)]
pub struct SimulationResult {
    #[schemars(flatten)]
    figures: Figures,
    round_limit: u32,
    /// The result in words.
    verdict: String,
    /// What was assumed, in words.
    rests_on: BTreeMap<String, String>,
    /// What it means for the first side.
    party: PartyRisk,
    /// The book's difficulty for the first side. Spelljammer has none.
    book: Option<BookRating>,
    /// The same fights, with one thing changed.
    compared: Vec<ComparedRun>,
    seed: u64,
    complete: bool,
}

#[derive(JsonSchema)]
#[schemars(inline)]
struct PartyRisk {
    /// By its chance to win. It is null if that is too small even for epic.
    difficulty: Option<Printed<Challenge>>,
    /// The chances that its ship is lost, and that it loses half its hull. They are null unless it has just one.
    ship_lost: Option<f64>,
    real_damage: Option<f64>,
    /// The shares of the fights that were short, filled an evening, were long and were a slog.
    lengths: BTreeMap<String, f64>,
}

#[derive(JsonSchema)]
#[schemars(inline)]
struct BookRating {
    difficulty: Printed<Challenge>,
    xp: u32,
    off_scale: bool,
}

#[derive(JsonSchema)]
struct ComparedRun {
    #[schemars(flatten)]
    figures: Figures,
    with: Variation,
}

#[derive(JsonSchema)]
#[schemars(untagged, inline)]
enum Variation {
    Ruling { ruling: String, value: String },
    NoRams { rams: bool },
}

#[derive(JsonSchema)]
struct Figures {
    fights: u64,
    /// By the side's name.
    wins: BTreeMap<String, u64>,
    draws: u64,
    stalemates: u64,
    rounds: Rounds,
    rams: AllRams,
    sides: BTreeMap<String, SideFigures>,
}

#[derive(JsonSchema)]
#[schemars(inline)]
struct Rounds {
    mean: f64,
    median: u32,
    /// How many fights ended in each round.
    histogram: BTreeMap<String, u64>,
}

#[derive(JsonSchema)]
#[schemars(inline)]
struct Rams {
    tried: u64,
    landed: u64,
}

#[derive(JsonSchema)]
#[schemars(inline)]
struct AllRams {
    #[schemars(flatten)]
    rams: Rams,
    damage_share: f64,
}

/// How one side fared in a simulation.
#[derive(JsonSchema)]
struct SideFigures {
    bot: Printed<Bot>,
    goal: Printed<Goal>,
    /// The share of the fights that it won.
    chance: f64,
    /// The 95% confidence interval of that chance.
    interval: [f64; 2],
    won_by: Keyed<true, u64, End>,
    hull: i32,
    hull_left: f64,
    hull_left_in_wins: Option<f64>,
    ships: usize,
    ships_lost: f64,
    ships_fled: f64,
    rams: Rams,
    /// In a compared run, how its chance differs from the first run's.
    #[schemars(skip_serializing_if = "absent")]
    change: Swing,
}

#[derive(JsonSchema)]
#[schemars(inline)]
struct Swing {
    chance: f64,
    margin: f64,
}

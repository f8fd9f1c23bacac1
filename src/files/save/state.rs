//! The stored state of a fight after a step, as a difference from its state after the step before.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::form::{Bounds, Count, Form, Number, PoseRecord, StoredShipId, StoredSideId, record, variants};
use crate::files::values::{Int, Name, Word};
use crate::files::{Error, Result, ShipFiles, fail, set_ruling};
use crate::hex::Hex;
use crate::rules::{Away, Board, Ending, Goal, MOST_SHIPS, Modifier, Modifiers, Piece, Plan, Rulings, ShipId, Stat};

/// A game whose fights can be stored.
pub trait Storable: ShipFiles {
    type Design: Eq;
    /// The stored form of a ship, without its design.
    type ShipRecord: Form<Self::Ship, (Arc<Self::Design>,)> + Serialize + DeserializeOwned;
    /// The stored form of a fight, without its board and ships.
    type Record: Form<Self, (Board, Vec<Self::Ship>)> + Serialize + DeserializeOwned;

    fn design(ship: &Self::Ship) -> &Arc<Self::Design>;

    /// Whether the parts of a loaded fight are consistent with each other. For example, a weapon that has fired must be
    /// one that its ship has.
    fn is_consistent(&self) -> bool;
}

variants!(Away => AwayRecord { Until(round: Count), Fled, Surrendered, Captured, Removed, CalledOff,
    Docked { carrier: StoredShipId, seen: bool }, Cloaked });
variants!(Ending => EndingRecord { Won(side: StoredSideId), Draw });
record!(Modifier => ModifierRecord { stat: Word<Stat>, amount: Int<-1000, 1000>, label: Name });
record!(Piece => PieceRecord {
    side: StoredSideId,
    pose: PoseRecord,
    #[serde(rename = "boosts")]
    modifiers: Vec<ModifierRecord>,
    away: Option<AwayRecord>,
    fleeing: bool,
    #[serde(default)]
    plan: PlanRecord,
});
record!(Plan => PlanRecord {
    goal: Word<Goal>,
    flee_at: Int<0, 100>,
    #[serde(default, skip_serializing_if = "crate::files::values::is_default")]
    surrender_at: Int<0, 100>,
    reckless: bool,
});

impl Default for PlanRecord {
    fn default() -> Self {
        Form::of(&Plan::default())
    }
}
record!(Board => BoardRecord { round: Count, order_fixed: bool, turn: Count, ending: Option<EndingRecord> } besides {
    sides: Arc<[String]>,
    pieces: Vec<Piece>,
    obstacles: Arc<[Hex]>,
    rulings: Rulings,
    order: Vec<ShipId>,
});

impl Form<Modifiers> for Vec<ModifierRecord> {
    fn of(Modifiers(modifiers): &Modifiers) -> Self {
        Form::of(modifiers)
    }

    fn load(self, bounds: Bounds, (): ()) -> Result<Modifiers> {
        self.load(bounds, ()).map(Modifiers)
    }
}

/// A fight's state after one step. Any part that is left out has not changed since the step before.
#[derive(Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct State<G: Storable> {
    board: BoardRecord,
    fight: G::Record,
    #[serde(skip_serializing_if = "Option::is_none")]
    sides: Option<Vec<Name>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    obstacles: Option<Vec<[Number; 2]>>,
    /// Lists every ruling, even those at their default, so that a later change of default does not alter a saved fight.
    #[serde(skip_serializing_if = "Option::is_none")]
    rulings: Option<BTreeMap<String, String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    order: Option<Vec<StoredShipId>>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pieces: BTreeMap<ShipId, PieceRecord>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    ships: BTreeMap<ShipId, G::ShipRecord>,
    /// The designs that are new or changed, each with the same keys as a ship file. A ship that is here is in `ships`
    /// too.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    designs: BTreeMap<ShipId, toml::Table>,
}

/// Returns the stored form of a part, or `None` if it has not changed.
fn store_if_changed<T: PartialEq, F: Form<T, R>, R>(was: Option<&T>, is: &T) -> Option<F> {
    (was != Some(is)).then(|| F::of(is))
}

/// Loads a part from its stored form or, if it was left out, copies it from the step before.
fn load_or_keep<T: Clone, F: Form<T>>(form: Option<F>, was: Option<&T>, bounds: Bounds, part: &str) -> Result<T> {
    match form {
        Some(form) => form.load(bounds, ()),
        None => was.cloned().ok_or_else(|| missing(part)),
    }
}

fn missing(part: &str) -> Error {
    Error::new(format!("an entry of `{part}` is missing"))
}

impl<G: Storable> State<G> {
    pub fn of(fight: &G, before: Option<&G>) -> Result<Self> {
        let (board, was) = (fight.board(), before.map(G::board));
        let readings = G::RULINGS.iter().map(|it| (it.name.into(), it.values[board.rulings.reading(it)].into()));
        let mut state = Self {
            board: Form::of(board),
            fight: Form::of(fight),
            sides: store_if_changed(was.map(|was| &was.sides), &board.sides),
            obstacles: store_if_changed(was.map(|was| &was.obstacles), &board.obstacles),
            rulings: was.is_none_or(|was| was.rulings != board.rulings).then(|| readings.collect()),
            order: store_if_changed(was.map(|was| &was.order), &board.order),
            pieces: BTreeMap::new(),
            ships: BTreeMap::new(),
            designs: BTreeMap::new(),
        };
        for id in board.ids() {
            let before = before.filter(|before| before.board().has_ship(id));
            let piece = store_if_changed(before.map(|before| &before.board().pieces[id]), &board.pieces[id]);
            let was = before.map(|before| before.ship(id));
            state.pieces.extend(piece.map(|piece| (id, piece)));
            state.ships.extend(store_if_changed(was, fight.ship(id)).map(|ship| (id, ship)));
            if was.map(G::design) != Some(G::design(fight.ship(id))) {
                state.designs.insert(id, fight.file(id).design_keys()?);
            }
        }
        Ok(state)
    }

    pub fn load(mut self, before: Option<&G>) -> Result<G> {
        let was = before.map(G::board);
        let known = was.map_or(0, |was| was.pieces.len());
        let ships = known + self.pieces.range(ShipId(known)..).count();
        let sides = self.sides.as_ref().map(Vec::len).or(was.map(|was| was.sides.len())).unwrap_or(0);
        if !(1..=MOST_SHIPS).contains(&ships) || sides > MOST_SHIPS {
            fail!("a fight has 1 to {MOST_SHIPS} ships and sides");
        }
        let bounds = Bounds { ships, sides, rolls: G::ROLLS };
        let (mut pieces, mut fleet) = (Vec::with_capacity(ships), Vec::with_capacity(ships));
        for id in (0..ships).map(ShipId) {
            pieces.push(load_or_keep(
                self.pieces.remove(&id),
                was.and_then(|was| was.pieces.get(id.0)),
                bounds,
                "pieces",
            )?);
            let was = before.filter(|_| id.0 < known).map(|before| before.ship(id));
            fleet.push(match self.ships.remove(&id) {
                None => was.ok_or_else(|| missing("ships"))?.clone(),
                Some(ship) => {
                    let refitted = self.designs.remove(&id).map(|keys| crate::files::Ship::of_keys(G::NAME, keys));
                    let refitted = refitted.map(|ship| G::unfile(ship?)).transpose()?;
                    let design = G::design(refitted.as_ref().or(was).ok_or_else(|| missing("designs"))?);
                    ship.load(bounds, (design.clone(),))?
                }
            });
        }
        let mut rulings = was.map(|was| was.rulings).unwrap_or_default();
        for (name, reading) in self.rulings.iter().flatten() {
            set_ruling::<G>(&mut rulings, name, reading)?;
        }
        let sides = load_or_keep(self.sides, was.map(|was| &was.sides), bounds, "sides")?;
        let obstacles = load_or_keep(self.obstacles, was.map(|was| &was.obstacles), bounds, "obstacles")?;
        let order = load_or_keep(self.order, was.map(|was| &was.order), bounds, "order")?;
        let board = self.board.load(bounds, (sides, pieces, obstacles, rulings, order))?;
        let consistent = self.ships.is_empty() && self.designs.is_empty() && is_consistent(&board);
        match self.fight.load(bounds, (board, fleet))? {
            fight if consistent && fight.is_consistent() => Ok(fight),
            _ => fail!("the parts of its state do not agree"),
        }
    }
}

/// Whether the turn order lists each ship once, the turn is within it, and the obstacles are sorted.
fn is_consistent(board: &Board) -> bool {
    let mut order = board.order.clone();
    order.sort_unstable();
    order.into_iter().eq(board.ids()) && board.turn <= board.order.len() && board.obstacles.is_sorted()
}

//! Version 1 of a Spelljammer fight's state.

use std::sync::Arc;

use super::Saved;
use super::form::{Bounds, Count, Form, Number, ShipNo, plain, record, variants};
use crate::files::Result;
use crate::files::values::{Int, Word};
use crate::hex::Side;
use crate::rules::Board;
use crate::rules::spelljammer::{
    Attack, Condition, Design, Fight, Flight, Grapple, Helmsman, Losses, Offer, Pull, Ship,
};

record!(Fight => FightRecord { flight: Option<FlightRecord>, pull: PullRecord } besides { board: Board, ships: Vec<Ship> });
record!(Ship => ShipRecord { now: ConditionRecord, grapple: Option<GrappleRecord> } besides { design: Arc<Design> });
record!(Condition => ConditionRecord {
    hull: Count,
    speed: Int<-30, 30>,
    sheared: Int<0, 5>,
    mc_losses: RoundsLeft,
    sr_losses: RoundsLeft,
    helmsman: HelmsmanRecord,
    has_reaction: bool,
    holes: Count,
    fires: Count,
    damaged_weapons: u64,
});
record!(Grapple => GrappleRecord { with: ShipNo, rammed: bool });
record!(Flight => FlightRecord {
    path: String,
    flown: Count,
    attempt: Option<(Word<Attack>, ShipNo)>,
    missed: Option<ShipNo>,
    next_to_react: Count,
    offer: Option<OfferRecord>,
});
record!(Offer => OfferRecord { ship: ShipNo, attack: Word<Attack>, relative_sr: Number, side: Word<Side> });
variants!(Helmsman => HelmsmanRecord { Seated, Absent, Taking(rounds: Count) });
variants!(Pull => PullRecord { Untried, Asked, Tried });

type RoundsLeft = Vec<Int<0, { Losses::LONGEST as i32 }>>;
plain!(Losses => RoundsLeft, |losses| losses.rounds().map(Int).collect(), |each| each.iter().map(|it| it.0).collect());

impl Saved for Fight {
    type Design = Design;
    type ShipRecord = ShipRecord;
    type Record = FightRecord;

    fn design(ship: &Ship) -> &Arc<Design> {
        &ship.design
    }

    fn hangs_together(&self) -> bool {
        true
    }
}

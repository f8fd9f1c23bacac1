//! What a side sees of each Starfinder event.

use crate::rules::starfinder::{BASICS, Event, Fight};
use crate::secrets::Knowledge::{Aboard, Defences, Statistics};
use crate::secrets::{Circumstances, Sight, common};

pub fn seen(sight: Sight<Fight>, event: &Event, circumstances: Circumstances) -> Option<Event> {
    let whole_if = |seen: bool| seen.then(|| event.clone());
    let knows_actor = circumstances.actor.is_none_or(|actor| sight.knows(actor, Statistics));
    match *event {
        Event::Common(ref event) => common::seen(sight, event, circumstances).map(Event::from),

        // What goes on aboard a ship stays aboard it, unless it is meant to be noticed.
        Event::CrewAction { ship, order, .. } => whole_if(order.action.row().noticed || sight.knows(ship, Aboard)),
        Event::ResolveSpent { ship, .. }
        | Event::RoleChanged { ship, .. }
        | Event::RoutineRepeated { ship }
        | Event::ActionSkipped { ship, .. }
        | Event::PatchProgress { ship, .. }
        | Event::Patched { ship, .. }
        | Event::FreeAttackOrder { ship, .. }
        | Event::Bulkheads { ship, .. }
        | Event::Natural20 { ship, .. }
        | Event::GmCheck { ship, .. }
        | Event::Rewarded { ship, .. }
        | Event::BoardingPassedOver { ship }
        | Event::DazeRoll { ship, .. }
        | Event::Reminder { ship, .. }
        | Event::ProwIdle { ship, .. } => whole_if(sight.knows(ship, Aboard)),
        Event::EffectGained { ship, effect, .. } | Event::EffectEnded { ship, effect } => {
            whole_if(sight.knows(ship, Aboard) || sight.side.is_some_and(|side| effect.is_visible_to(side)))
        }
        Event::Scanned { side, .. } | Event::Revealed { side, .. } => whole_if(sight.side == Some(side)),
        Event::DurationRoll { .. } | Event::ShortDurationRoll { .. } => whole_if(!circumstances.deed_hidden),
        Event::NoFreeAttack { ship, target, held } => {
            Some(Event::NoFreeAttack { ship, target, held: held.filter(|_| sight.knows(ship, Aboard)) })
        }

        // What damage does to a ship shows only once its defences have been scanned.
        Event::ShieldsChanged { ship, .. }
        | Event::ShieldsOverdrawn { ship, .. }
        | Event::ShieldsDrained { ship, .. }
        | Event::PodExplodes { ship, .. }
        | Event::DeflectorTorn { ship, .. } => whole_if(sight.knows(ship, Defences)),
        Event::Critical { ship, .. } | Event::OrganStruck { ship, .. } => {
            whole_if(sight.knows(ship, Defences)).or(Some(Event::SeenCritical { ship }))
        }
        Event::Struck(hit) => whole_if(sight.knows(hit.ship, Defences)).or(Some(Event::SeenStruck {
            ship: hit.ship,
            damage: hit.damage,
            quadrant: hit.quadrant,
            harmed: hit.hull[0] != hit.hull[1] || hit.ablative[0] != hit.ablative[1],
            status: hit.status,
        })),

        Event::LeaderFell { ship, .. } => whole_if(sight.knows(ship, Aboard)),
        // A scan's first item shows how many are aboard, and so does boarding the ship.
        Event::Casualties { ship, .. } | Event::ListedCrew { ship, .. } => {
            whole_if(sight.side.is_none_or(|side| sight.fight.scanned(side, ship) >= BASICS))
        }
        // These tell of what the actor has found out, or of both ships' tiers.
        Event::WeaknessRoll { .. } => whole_if(circumstances.actor.is_none_or(|actor| sight.knows(actor, Aboard))),
        Event::DeckFight { ship, aboard, ratings } => {
            Some(Event::DeckFight { ship, aboard, ratings: ratings.filter(|_| sight.side.is_none()) })
        }

        // The working of this damage would give away the attacker's speed, tier or shields.
        Event::Collision { damage, working } => {
            Some(Event::Collision { damage, working: working.filter(|_| knows_actor) })
        }
        Event::DamageTotal { ship, ref damage } => {
            whole_if(knows_actor).or_else(|| Some(Event::DamageTotal { ship, damage: damage.bare() }))
        }

        // Anyone can watch the rest. A weapon is known from the moment that it is used.
        Event::Attempt { .. }
        | Event::ProwDamage { .. }
        | Event::Recoil { .. }
        | Event::Scraped { .. }
        | Event::AttemptEnded { .. }
        | Event::Pushed { .. }
        | Event::Breached { .. }
        | Event::Spines { .. }
        | Event::SpinesDamage { .. }
        | Event::WeaponDamage { .. }
        | Event::SeenStruck { .. }
        | Event::SeenCritical { .. }
        | Event::HelmPhase {}
        | Event::Stunt { .. }
        | Event::StuntLeeway { .. }
        | Event::FreeAttack { .. }
        | Event::Drifted { .. }
        | Event::AsteroidEntered { .. }
        | Event::HitAsteroid { .. }
        | Event::Hauled { .. }
        | Event::Freed { .. }
        | Event::Passed { .. }
        | Event::PassedOver { .. }
        | Event::EffectsLifted { .. }
        | Event::Fired { .. }
        | Event::AlsoTargeted { .. }
        | Event::BeamStopped { .. }
        | Event::StoppedByShields { .. }
        | Event::EmpRoll { .. }
        | Event::Irradiated { .. }
        | Event::LeftToGm { .. }
        | Event::ProjectileTracks { .. }
        | Event::QuantumReroll {}
        | Event::ProjectileFlies { .. }
        | Event::ProjectileLost {}
        | Event::PointDefence { .. }
        | Event::Deceiving { .. }
        | Event::Boarded { .. }
        | Event::PodLaunched { .. }
        | Event::BoardingAttack { .. }
        | Event::DeckOutcome { .. }
        | Event::BoardingEnded { .. }
        | Event::BoardersLost { .. }
        | Event::PathogenLeft { .. }
        | Event::PartyEnded { .. }
        | Event::Captured { .. }
        | Event::PropertyDamage { .. }
        | Event::LastingDamage { .. }
        | Event::CrewHarmed { .. }
        | Event::Blowback { .. }
        | Event::Explodes { .. }
        | Event::FiresUnmanned { .. }
        | Event::DevicesPlaced { .. }
        | Event::DeviceMoved { .. }
        | Event::DeviceTargeted { .. }
        | Event::DeviceHurt { .. }
        | Event::PhasedOut { .. }
        | Event::Teleported { .. }
        | Event::Accelerated { .. }
        | Event::Launched { .. }
        | Event::Docked { .. }
        | Event::LostWithCarrier { .. }
        | Event::Decloaked { .. }
        | Event::ShotDown {} => Some(event.clone()),
    }
}

//! The table of every action and stunt. `row.rs` explains its columns.
//!
//! Listing, reading and writing orders, help, buttons, saves and the manual's tables all follow from these rows. To add
//! a crew action, add its row here and the method that the row names as its `effect`.

use super::Skill::{
    Acrobatics, Athletics, Bluff, Computers, Diplomacy, Engineering, Gunnery, Intimidate, LifeScience, Mysticism,
    Perception, Piloting,
};
use super::crew_action::Taken;
use super::lingering::Lasts;
use super::row::CheckSkill::{Named, OfTheHelped};
use super::row::{ActionRow, CrewArguments, Dc, Form, Kind, MoveArguments, Needs, Pace, Timing, VolleyArguments};
use super::{Fight, Move, Phase, Referee, Role, System, Volley};
use crate::dice::Roller;
use crate::rules::Step;
use crate::words::rows;

/// Declares [`Action`] with its rows. An effect is generic over the dice, so it cannot be kept in a row as a pointer;
/// it is named beside the row, and this builds the `match` that calls it.
macro_rules! actions {
    ($($action:ident = $($word:literal)|+ => $row:expr $(, effect: $effect:path)?;)+) => {
        rows! { Action, "action", ActionRow { $($action = $($word)|+ => $row),+ } }

        $(const _: () = assert!(Action::$action.row().is_complete(!stringify!($($effect)?).is_empty()));)+

        impl Fight {
            /// Does what a crew action does once its check is made, whether or not that succeeded.
            pub(super) fn take_effect(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
                match taken.order.action {
                    $(Action::$action => { $($effect(self, taken, referee))? })+
                }
            }
        }
    };
}

const CAPTAIN: ActionRow = ActionRow::usual(Some(Role::Captain), Timing::InTimeToHelp, Some(System::LifeSupport));
const ENGINEER: ActionRow =
    ActionRow::usual(Some(Role::Engineer), Timing::During(Phase::Engineering), Some(System::PowerCore));
const PILOT: ActionRow = ActionRow::usual(Some(Role::Pilot), Timing::BeforeMove, Some(System::Engines));
const STUNT: ActionRow = ActionRow { kind: Kind::Stunt, ..PILOT };
const SCIENCE: ActionRow = ActionRow::usual(Some(Role::ScienceOfficer), Timing::AroundMove, Some(System::Sensors));
const GUNNER: ActionRow = ActionRow {
    checks: &[(Named(Gunnery), Dc::Defence)],
    ..ActionRow::usual(Some(Role::Gunner), Timing::During(Phase::Gunnery), None)
};
const MATE: ActionRow = ActionRow {
    checks: &[(Named(Athletics), Dc::OwnTier(10)), (Named(Acrobatics), Dc::OwnTier(10))],
    ..ActionRow::usual(Some(Role::ChiefMate), Timing::During(Phase::Engineering), None)
};
const MAGIC: ActionRow = ActionRow {
    modifiers: Fight::with_laboratory,
    ..ActionRow::usual(Some(Role::MagicOfficer), Timing::During(Phase::Engineering), None)
};
const OPEN: ActionRow = ActionRow { kind: Kind::Open(Needs::Rank), ..ActionRow::usual(None, Timing::RoundStart, None) };
const BOARDING: ActionRow =
    ActionRow { kind: Kind::Open(Needs::Nothing), timing: Timing::AnyPhase, noticed: true, ..OPEN };
const RARE_ENGINEER: ActionRow = ActionRow { rare: true, ..ENGINEER };
const RARE_SCIENCE: ActionRow = ActionRow { rare: true, checks: &[(Named(Computers), Dc::OwnTier(10))], ..SCIENCE };
const RARE_GUNNER: ActionRow = ActionRow { rare: true, noticed: true, checks: &[], ..GUNNER };
const ECM: ActionRow = ActionRow {
    timing: Timing::During(Phase::Gunnery),
    checks: &[(Named(Computers), Dc::Defence)],
    system: None,
    ..RARE_SCIENCE
};
const FREE: ActionRow =
    ActionRow { kind: Kind::Minor { stands_in: false }, free: true, rare: true, noticed: true, ..OPEN };
const TELEPORT: ActionRow = ActionRow {
    timing: Timing::During(Phase::Gunnery),
    form: Form::Crew(CrewArguments::Enemy),
    requires: Fight::check_teleport,
    unmet: "That needs a hit with a teleportation weapon in this round. To change places, the ships must be within 5 hexes.",
    ..FREE
};

actions! {
    // The captain's actions.
    Demand = "demand" => ActionRow {
        name: "demand",
        form: Form::Crew(CrewArguments::Member),
        checks: &[(Named(Intimidate), Dc::OwnTier(15))],
        requires: Fight::check_demand,
        meaning: "+4 to one of their checks; once for each person in a fight",
        natural_20: "may make one more demand of the same person in this fight",
        phrase: "make a demand of {helped}",
        narration: "makes a demand of {helped}",
        ..CAPTAIN
    }, effect: Fight::demand;
    Encourage = "encourage" => ActionRow {
        name: "encourage",
        form: Form::Crew(CrewArguments::Member),
        checks: &[(Named(Diplomacy), Dc::Flat(15)), (OfTheHelped, Dc::Flat(10))],
        requires: Fight::check_can_be_helped,
        meaning: "+2 to one of their checks",
        natural_20: "gives them +4 in place of +2",
        phrase: "encourage {helped}",
        narration: "encourages {helped}",
        ..CAPTAIN
    }, effect: Fight::encourage;
    Taunt = "taunt" => ActionRow {
        name: "taunt",
        timing: Timing::AnyPhase,
        kind: Kind::Push,
        form: Form::Crew(CrewArguments::EnemyAndPhases),
        checks: &[(Named(Intimidate), Dc::EnemyTier(15)), (Named(Bluff), Dc::EnemyTier(15))],
        requires: Fight::check_taunt,
        modifiers: Fight::with_intimidating_weapon,
        noticed: true,
        meaning: "−2 to its checks in one phase, −4 to push actions, for 1d4 rounds",
        details: "The phase is `gunnery` if it is left out, and the die is `rounds`. One try at each enemy",
        natural_20: "taunts the enemy for all three phases",
        phrase: "taunt {target} for the {phase} phase",
        narration: "taunts {target}",
        ..CAPTAIN
    }, effect: Fight::taunt;
    Orders = "orders" => ActionRow {
        name: "orders",
        kind: Kind::Push,
        form: Form::Crew(CrewArguments::Member),
        checks: &[(OfTheHelped, Dc::OwnTier(15))],
        experience: 6,
        costs_resolve: true,
        meaning: "they take two different actions",
        natural_20: "has one more action from its captain in this round",
        phrase: "give orders to {helped}",
        narration: "gives orders to {helped}",
        ..CAPTAIN
    }, effect: Fight::give_orders;
    Speech = "speech" | "moving-speech" => ActionRow {
        name: "moving speech",
        form: Form::Crew(CrewArguments::Phase),
        checks: &[(Named(Diplomacy), Dc::OwnTier(20))],
        experience: 12,
        costs_resolve: true,
        meaning: "the crew roll twice and keep the better in one phase",
        natural_20: "has +2 to its crew's checks in that phase",
        phrase: "give a moving speech for the {phase} phase",
        narration: "gives a moving speech",
        ..CAPTAIN
    }, effect: Fight::give_speech;

    // The engineers' actions.
    Divert = "divert" => ActionRow {
        name: "divert",
        form: Form::Crew(CrewArguments::Power),
        checks: &[(Named(Engineering), Dc::OwnTier(10))],
        barred_by: &[Action::Divert, Action::Overpower],
        requires: Fight::check_divert,
        unmet: "Power goes to two systems only after the chief mate's maintenance panel access.",
        meaning: "+2 speed, +2 to science, damage 1s count as 2, or Shield Points",
        details: "A boost lasts for the round. The shields get 5% of the PCU: the weakest quadrants do, unless the \
                  order ends with a SHARE such as `aft` or `aft 3 port 4`. After maintenance panel access, name two \
                  systems",
        natural_20: "turns 1 hex sooner, rolls science twice, counts damage 1s as the most, or restores twice the \
                     shields, by where the power went",
        phrase: "divert power to {the power}",
        narration: "diverts power to {power}",
        ..ENGINEER
    }, effect: Fight::divert;
    HoldTogether = "hold-together" | "hold-it-together" => ActionRow {
        name: "hold it together",
        form: Form::Crew(CrewArguments::System),
        checks: &[(Named(Engineering), Dc::OwnTier(15))],
        system: None,
        ignores_damage: true,
        barred_by: &[Action::HoldTogether],
        requires: Fight::check_damaged,
        meaning: "a system works two steps better for this round",
        details: "The default is the worst system",
        natural_20: "holds the system together for 1d4 rounds",
        phrase: "hold the {system} together",
        narration: "holds the {system} together",
        ..ENGINEER
    }, effect: Fight::hold_together;
    Patch = "patch" => ActionRow {
        name: "patch",
        form: Form::Crew(CrewArguments::SystemAndHaste),
        checks: &[(Named(Engineering), Dc::Patch)],
        system: None,
        ignores_damage: true,
        meaning: "a system works one step better until it is hit again",
        details: "It takes 1, 2 or 3 successes. `quickly` adds 5 to the DC and counts twice",
        natural_20: "has a patch that will take the next critical in place of the system",
        phrase: "patch the {system}",
        narration: "patches the {system}",
        ..ENGINEER
    }, effect: Fight::patch;
    Overpower = "overpower" => ActionRow {
        name: "overpower",
        kind: Kind::Push,
        form: Form::Crew(CrewArguments::ThreePowers),
        checks: &[(Named(Engineering), Dc::OwnTier(15))],
        experience: 6,
        costs_resolve: true,
        barred_by: &[Action::Divert, Action::Overpower],
        requires: Fight::check_divert,
        meaning: "diverts power to three systems, or to all four once the chief mate has opened the panels",
        details: "Any three of divert's choices, and then any SHARE",
        natural_20: "has divert's natural 20 for the weapons, or if they got no power for the engines",
        phrase: "overpower {the power}",
        narration: "overpowers {power}",
        ..ENGINEER
    }, effect: Fight::divert;
    QuickFix = "quick-fix" => ActionRow {
        name: "quick fix",
        form: Form::Crew(CrewArguments::System),
        checks: &[(Named(Engineering), Dc::OwnTier(20))],
        experience: 12,
        costs_resolve: true,
        barred_by: &[Action::QuickFix],
        requires: Fight::check_damaged,
        meaning: "a system works as new, and its next critical is its first",
        natural_20: "has a fix that lasts for a day, and not an hour",
        phrase: "make a quick fix of the {system}",
        narration: "makes a quick fix of the {system}",
        ..ENGINEER
    }, effect: Fight::quick_fix;
    CutFree = "cut-free" => ActionRow {
        name: "cut free",
        checks: &[(Named(Engineering), Dc::AnchorTier(15))],
        meaning: "frees the ship from an anchor",
        phrase: "cut the anchor free",
        narration: "tries to cut the anchor free",
        ..ENGINEER
    }, effect: Fight::cut_free;

    // The pilot's actions and stunts.
    Fly = "fly" | "move" => ActionRow {
        name: "fly",
        form: Form::Move(MoveArguments::Path(Move::Fly), Pace::ORDINARY),
        meaning: "an ordinary move",
        details: "With no pilot or wrecked engines it is a glide",
        phrase: "fly",
        narration: "flies",
        ..PILOT
    };
    Maneuver = "maneuver" | "manoeuvre" => ActionRow {
        name: "maneuver",
        checks: &[(Named(Piloting), Dc::OwnTier(15))],
        requires: Fight::check_no_tractor_beam,
        meaning: "turn distance −1, and then fly",
        natural_20: "has +2 AC and TL, as if it had evaded",
        phrase: "maneuver",
        narration: "maneuvers",
        ..PILOT
    }, effect: Fight::maneuver;
    FullPower = "full-power" => ActionRow {
        name: "full power",
        kind: Kind::Push,
        form: Form::Move(MoveArguments::Path(Move::FullPower), Pace { half_speeds: 3, extra_turn_distance: 2 }),
        experience: 6,
        costs_resolve: true,
        meaning: "half as fast again, turn distance +2",
        phrase: "go to full power",
        narration: "goes to full power",
        ..PILOT
    };
    Gambit = "gambit" | "audacious-gambit" => ActionRow {
        name: "audacious gambit",
        checks: &[(Named(Piloting), Dc::OwnTier(20))],
        experience: 12,
        costs_resolve: true,
        requires: Fight::check_no_tractor_beam,
        meaning: "turn distance −2, no free attacks and any facing, and then fly",
        natural_20: "has +4 AC and TL",
        phrase: "try an audacious gambit",
        narration: "tries an audacious gambit",
        ..PILOT
    }, effect: Fight::gambit;
    BackOff = "back-off" => ActionRow {
        name: "back off",
        form: Form::Move(MoveArguments::Hexes(Step::Back, Move::BackOff), Pace::HALF),
        checks: &[(Named(Piloting), Dc::OwnTier(10))],
        meaning: "up to half speed astern",
        details: "On a failure it goes 1 hex. Failed by 5 or more, it stays, with −4 AC and TL",
        natural_20: "may go up to its full speed astern, with turns",
        phrase: "back off",
        narration: "tries to back off",
        ..STUNT
    };
    BarrelRoll = "barrel-roll" => ActionRow {
        name: "barrel roll",
        form: Form::Move(MoveArguments::Path(Move::BarrelRoll), Pace::HALF),
        checks: &[(Named(Piloting), Dc::OwnTier(10))],
        meaning: "half speed; port and starboard change places for gunnery",
        details: "On a failure it goes on to its full half speed, and does not roll. Failed by 5 or more, −4 AC and TL",
        natural_20: "has +2 AC and TL",
        phrase: "make a barrel roll",
        narration: "tries a barrel roll",
        ..STUNT
    };
    Evade = "evade" => ActionRow {
        name: "evade",
        form: Form::Move(MoveArguments::Path(Move::Evade), Pace::ORDINARY),
        checks: &[(Named(Piloting), Dc::OwnTier(10))],
        meaning: "+2 AC and TL",
        details: "On a failure it only moves. Failed by 5 or more, −2 AC and TL",
        natural_20: "has +4 AC and TL in place of +2",
        phrase: "evade",
        narration: "tries to evade",
        ..STUNT
    };
    FlipAndBurn = "flip-and-burn" | "flip" => ActionRow {
        name: "flip and burn",
        form: Form::Move(MoveArguments::Hexes(Step::Forward, Move::FlipAndBurn), Pace::HALF),
        checks: &[(Named(Piloting), Dc::OwnTier(15))],
        meaning: "up to half speed ahead, then faces about",
        details: "On a failure it goes its full half speed, and does not turn",
        natural_20: "may go up to its full speed before it flips",
        phrase: "flip and burn",
        narration: "tries to flip and burn",
        ..STUNT
    };
    Flyby = "flyby" => ActionRow {
        name: "flyby",
        form: Form::Move(MoveArguments::ShipAndPath(Move::Flyby), Pace::ORDINARY),
        checks: &[(Named(Piloting), Dc::EnemyTier(15))],
        meaning: "crosses an enemy, and one arc fires on it at range 1 into any quadrant",
        details: "On a failure the enemy has a free attack",
        natural_20: "has +2 to its first shot at range 1",
        phrase: "make a flyby of {target}",
        narration: "tries a flyby of {target}",
        ..STUNT
    };
    Slide = "slide" => ActionRow {
        name: "slide",
        form: Form::Move(MoveArguments::BeamAndHexes, Pace::ORDINARY),
        checks: &[(Named(Piloting), Dc::OwnTier(10))],
        meaning: "moves through a forward side without turning",
        details: "On a failure it goes up to half speed ahead",
        natural_20: "may turn once at the end",
        phrase: "slide",
        narration: "tries to slide",
        ..STUNT
    };
    TurnInPlace = "turn-in-place" => ActionRow {
        name: "turn in place",
        form: Form::Move(MoveArguments::Facing, Pace::ORDINARY),
        meaning: "takes any facing without moving",
        details: "−2 AC and TL at poor maneuverability, and −4 at clumsy",
        phrase: "turn in place",
        narration: "turns in place",
        ..STUNT
    };
    Ram = "ram" => ActionRow {
        name: "Ramming Speed",
        form: Form::Move(MoveArguments::ShipAndPath(Move::Ram), Pace::ORDINARY),
        checks: &[(Named(Piloting), Dc::OwnTier(15))],
        meaning: "crosses an enemy that has moved, and collides with it",
        natural_20: "has +2 to its gunnery check, and adds its tier to the target's damage",
        phrase: "ram {target}",
        narration: "rams {target}",
        ..STUNT
    };
    BreakFree = "break-free" => ActionRow {
        name: "break free",
        checks: &[(Named(Piloting), Dc::HolderTier(15))],
        requires: Fight::check_break_free,
        meaning: "frees the ship from a tractor beam or an anchor",
        details: "From an anchor it may then `fly` at half speed, or on a failure only straight",
        phrase: "break free",
        narration: "tries to break free",
        ..PILOT
    }, effect: Fight::break_free;

    // The science officers' actions.
    Balance = "balance" => ActionRow {
        name: "balance",
        form: Form::Crew(CrewArguments::Shift),
        checks: &[(Named(Computers), Dc::OwnTier(10))],
        requires: Fight::check_balance,
        meaning: "moves shield points between quadrants",
        details: "Each quadrant keeps a tenth of the total. With no quadrants it evens the shields out",
        natural_20: "first restores Shield Points equal to 5% of its PCU",
        phrase: "balance the shields",
        narration: "balances the shields",
        ..SCIENCE
    }, effect: Fight::balance;
    Scan = "scan" => ActionRow {
        name: "scan",
        form: Form::Crew(CrewArguments::Enemy),
        checks: &[(Named(Computers), Dc::Countermeasures(5))],
        requires: Fight::check_aligned_scan,
        unmet: "The chief mate has knocked the sensors out of line, so there can be no scan in this round.",
        modifiers: Fight::with_sensors,
        meaning: "shows the enemy's statistics, an item for every 5 over the DC",
        details: "A bare success gives the next item",
        natural_20: "finds a weak spot: its next shot to damage that hull has a 25% chance of a critical",
        critical_lasts: Lasts::UntilUsed,
        phrase: "scan {target}",
        narration: "scans {target}",
        ..SCIENCE
    }, effect: Fight::scan;
    TargetSystem = "target-system" | "target" => ActionRow {
        name: "target system",
        kind: Kind::Push,
        form: Form::Crew(CrewArguments::EnemyAndSystem),
        checks: &[(Named(Computers), Dc::Countermeasures(5))],
        requires: Fight::check_sensors,
        modifiers: Fight::with_sensors,
        meaning: "the next hit is critical on 19 or 20, and its critical goes to that system",
        details: "A ram counts as a hit",
        natural_20: "keeps the system targeted for every hit of this round",
        phrase: "target {target}'s {system}",
        narration: "targets {target}'s {system}",
        ..SCIENCE
    }, effect: Fight::target_system;
    LockOn = "lock-on" => ActionRow {
        name: "lock on",
        kind: Kind::Push,
        form: Form::Crew(CrewArguments::Enemy),
        checks: &[(Named(Computers), Dc::Countermeasures(5))],
        experience: 6,
        costs_resolve: true,
        barred_by: &[Action::LockOn],
        meaning: "+2 to the gunners against it",
        natural_20: "scores a critical on 19 or 20 in this round",
        phrase: "lock on to {target}",
        narration: "locks on to {target}",
        ..SCIENCE
    }, effect: Fight::lock_on;
    Countermeasures = "countermeasures" | "improve-countermeasures" => ActionRow {
        name: "improve countermeasures",
        form: Form::Crew(CrewArguments::Enemy),
        checks: &[(Named(Computers), Dc::Countermeasures(5))],
        experience: 12,
        costs_resolve: true,
        meaning: "its gunners roll twice and keep the worse",
        natural_20: "gives the enemy's gunners −2 as well",
        phrase: "improve the countermeasures against {target}",
        narration: "improves the countermeasures against {target}",
        ..SCIENCE
    }, effect: Fight::improve_countermeasures;
    ActivateEcm = "activate-ecm-module" | "activate-ecm" | "ecm" => ActionRow {
        name: "activate ECM module",
        form: Form::Volley(VolleyArguments::OneWeapon(Volley::Ecm), 0),
        meaning: "turns an ECM module on an enemy",
        details: "The die is `gunnery`, with their gunnery bonus or else their ranks in Computers. It is against TL, +2 \
                  where there are shields, and is never a critical hit",
        natural_20: "gives the enemy's gunners −2 in this round",
        phrase: "activate",
        ..ECM
    };
    RapidJam = "rapid-jam" => ActionRow {
        name: "rapid jam",
        kind: Kind::Push,
        form: Form::Volley(VolleyArguments::TwoWeapons(Volley::RapidJam), -4),
        meaning: "activates two ECM modules, whatever their arcs, at −4",
        phrase: "jam rapidly, with",
        ..ECM
    };
    Insidious = "insidious-electronics" | "insidious" => ActionRow {
        name: "insidious electronics",
        kind: Kind::Push,
        form: Form::Volley(VolleyArguments::OneWeapon(Volley::Insidious), 0),
        experience: 6,
        costs_resolve: true,
        meaning: "activates an ECM module, whose hit also gives an item of a scan",
        details: "Once the enemy is fully scanned, the hit targets its weapons instead",
        phrase: "use insidious electronics, with",
        ..ECM
    };

    // The gunners' actions. Each phrase is followed by the weapons and their targets.
    Shoot = "shoot" => ActionRow {
        name: "shoot",
        form: Form::Volley(VolleyArguments::OneWeapon(Volley::Shoot), 0),
        meaning: "fires one weapon",
        phrase: "fire",
        ..GUNNER
    };
    FireAtWill = "fire-at-will" => ActionRow {
        name: "fire at will",
        kind: Kind::Push,
        form: Form::Volley(VolleyArguments::TwoWeapons(Volley::AtWill), -4),
        meaning: "fires two weapons, at −4",
        details: "End the order with `and [WEAPON] at SHIP` to aim the second",
        phrase: "fire at will, with",
        ..GUNNER
    };
    Broadside = "broadside" => ActionRow {
        name: "broadside",
        kind: Kind::Push,
        form: Form::Volley(VolleyArguments::WholeArc, -2),
        experience: 6,
        costs_resolve: true,
        meaning: "fires every weapon of an arc, at −2",
        details: "Up to four can be aimed one by one, each with `and [WEAPON] at SHIP`",
        phrase: "fire a broadside with",
        ..GUNNER
    };
    PreciseTargeting = "precise-targeting" | "precise" => ActionRow {
        name: "precise targeting",
        form: Form::Volley(VolleyArguments::OneWeapon(Volley::Precise), 0),
        experience: 12,
        costs_resolve: true,
        meaning: "a hit where the shields are down is a critical",
        details: "It fires one weapon",
        phrase: "make a precise shot with",
        ..GUNNER
    };

    // The chief mate's actions.
    HardTurn = "hard-turn" => ActionRow {
        name: "hard turn",
        timing: Timing::UntilMove,
        kind: Kind::Push,
        barred_by: &[Action::HardTurn],
        requires: Fight::check_hard_turn,
        unmet: "A hard turn does nothing for a ship whose maneuverability is perfect.",
        meaning: "one turn of the move may come 1 hex sooner",
        natural_20: "has a step better maneuverability for its whole move",
        fumble: "maneuverability is a step worse",
        phrase: "ready a hard turn",
        narration: "readies a hard turn",
        ..MATE
    }, effect: Fight::linger;
    PanelAccess = "maintenance-panel-access" | "panel-access" => ActionRow {
        name: "maintenance panel access",
        barred_by: &[Action::PanelAccess],
        requires: Fight::check_panel_access,
        unmet: "Opening the panels helps only an engineer who can still divert power in this round.",
        meaning: "the engineer diverts power to one more system",
        natural_20: "rolls its next check to divert power twice, and keeps the better",
        fumble: "−2 to the engineers",
        critical_lasts: Lasts::UntilUsed,
        phrase: "open the maintenance panels",
        narration: "opens the maintenance panels",
        ..MATE
    }, effect: Fight::linger;
    Realignment = "manual-realignment" | "realign" => ActionRow {
        name: "manual realignment",
        timing: Timing::During(Phase::Helm),
        barred_by: &[Action::Realignment],
        requires: Fight::check_realignment,
        unmet: "Realigning the sensors helps only a science officer who can still scan in this round.",
        meaning: "a successful scan shows one more item",
        natural_20: "rolls its next scan twice, and keeps the better",
        fumble: "there can be no scan",
        critical_lasts: Lasts::UntilUsed,
        phrase: "realign the sensors",
        narration: "realigns the sensors",
        ..MATE
    }, effect: Fight::linger;
    TargetingAid = "targeting-aid" => ActionRow {
        name: "targeting aid",
        kind: Kind::Push,
        form: Form::Crew(CrewArguments::Member),
        checks: &[(Named(Athletics), Dc::OwnTier(15)), (Named(Acrobatics), Dc::OwnTier(15))],
        experience: 6,
        costs_resolve: true,
        requires: Fight::check_targeting_aid,
        unmet: "A targeting aid is for a gunner, and each gunner can have only one in a round.",
        meaning: "a gunner fires at will or a broadside with no penalty",
        natural_20: "gives every gunner that aid against the nearest enemy",
        fumble: "−2 to that gunner",
        phrase: "aid the targeting of {helped}",
        narration: "aids the targeting of {helped}",
        ..MATE
    }, effect: Fight::aid_targeting;
    MaximizeSpeed = "maximize-speed" | "maximise-speed" => ActionRow {
        name: "maximize speed",
        timing: Timing::UntilMove,
        kind: Kind::Push,
        checks: &[(Named(Athletics), Dc::OwnTier(20)), (Named(Acrobatics), Dc::OwnTier(20))],
        experience: 12,
        costs_resolve: true,
        barred_by: &[Action::MaximizeSpeed],
        meaning: "+2 speed",
        natural_20: "keeps the +2 speed to the end of the next round",
        critical_lasts: Lasts::ToEndOfNextRound,
        phrase: "maximize the ship's speed",
        narration: "pushes the engines to their limit",
        ..MATE
    }, effect: Fight::linger;

    // The magic officer's actions.
    Precognition = "precognition" => ActionRow {
        name: "precognition",
        checks: &[(Named(Mysticism), Dc::OwnTier(10))],
        barred_by: &[Action::Precognition],
        requires: Fight::check_precognition,
        unmet: "Precognition helps a pilot's roll for the order of moving, and this ship makes no such roll.",
        meaning: "+2 to the roll for the order of moving",
        natural_20: "has +4 to that roll in place of +2",
        phrase: "foresee the enemy's moves",
        narration: "foresees the enemy's moves",
        ..MAGIC
    }, effect: Fight::linger;
    Scrying = "scrying" | "scry" => ActionRow {
        name: "scrying",
        form: Form::Crew(CrewArguments::Enemy),
        checks: &[(Named(Mysticism), Dc::Countermeasures(5))],
        barred_by: &[Action::Scrying],
        requires: Fight::check_scan,
        modifiers: Fight::with_scrying,
        meaning: "shows the enemy's statistics, as a scan does",
        natural_20: "finds a weak spot: its next shot to damage that hull has a 25% chance of a critical",
        critical_lasts: Lasts::UntilUsed,
        phrase: "scry on {target}",
        narration: "scries on {target}",
        ..MAGIC
    }, effect: Fight::scan;
    EldritchShot = "eldritch-shot" => ActionRow {
        name: "eldritch shot",
        kind: Kind::Push,
        form: Form::Crew(CrewArguments::Weapon),
        checks: &[(Named(Mysticism), Dc::OwnTier(10))],
        barred_by: &[Action::EldritchShot],
        requires: Fight::check_eldritch_shot,
        unmet: "An eldritch shot cannot lengthen the range of a point weapon, a melee weapon or a prow.",
        meaning: "a weapon's range is 5 hexes longer for its next attack",
        natural_20: "counts that attack's damage 1s as 2",
        lasts: Lasts::UntilUsed,
        critical_lasts: Lasts::UntilUsed,
        phrase: "charge the {weapon} with magic",
        narration: "charges the {weapon} with magic",
        ..MAGIC
    }, effect: Fight::linger;
    MysticHaze = "mystic-haze" => ActionRow {
        name: "mystic haze",
        kind: Kind::Push,
        checks: &[(Named(Mysticism), Dc::OwnTier(15))],
        experience: 6,
        costs_resolve: true,
        barred_by: &[Action::MysticHaze],
        noticed: true,
        meaning: "+1 AC, and enemies keep the worse of two rolls to scan it or lock on",
        details: "It lasts to the end of the next round",
        natural_20: "has +2 AC and TL in place of +1 AC",
        lasts: Lasts::ToEndOfNextRound,
        critical_lasts: Lasts::ToEndOfNextRound,
        phrase: "raise a mystic haze",
        narration: "raises a mystic haze",
        ..MAGIC
    }, effect: Fight::linger;
    PsychicCurrents = "psychic-currents" => ActionRow {
        name: "psychic currents",
        checks: &[(Named(Mysticism), Dc::OwnTier(20))],
        experience: 12,
        costs_resolve: true,
        barred_by: &[Action::PsychicCurrents],
        meaning: "turn distance −1",
        natural_20: "has +2 speed",
        phrase: "ride the psychic currents",
        narration: "rides the psychic currents",
        ..MAGIC
    }, effect: Fight::linger;

    // Open actions.
    RangeFinding = "range-finding" => ActionRow {
        name: "range finding",
        form: Form::Crew(CrewArguments::Member),
        requires: Fight::check_range_finding,
        unmet: "Range finding helps only a gunner, the pilot or a science officer.",
        meaning: "+1 to the next check of a gunner, the pilot or a science officer",
        phrase: "find the range for {helped}",
        narration: "finds the range for {helped}",
        ..OPEN
    }, effect: Fight::linger;
    Prioritize = "prioritize-calculation" | "prioritise-calculation" | "prioritize" => ActionRow {
        name: "prioritize calculation",
        form: Form::Crew(CrewArguments::Member),
        requires: Fight::check_prioritize,
        meaning: "the computer gives 1 more to one of their checks",
        phrase: "put the computer to work for {helped}",
        narration: "puts the computer to work for {helped}",
        ..OPEN
    }, effect: Fight::linger;
    ReadyWeapon = "ready-weapon-system" | "ready-weapon" => ActionRow {
        name: "ready weapon system",
        form: Form::Crew(CrewArguments::Weapon),
        requires: Fight::check_ready_weapon,
        unmet: "Only a weapon that is fired for damage can be readied.",
        meaning: "a weapon that rests for a round deals +1 damage in the next, or +2 from tier 6",
        lasts: Lasts::ToEndOfNextRound,
        phrase: "ready the {weapon}",
        narration: "readies the {weapon}",
        ..OPEN
    }, effect: Fight::ready_weapon;
    ErraticManeuvering = "erratic-maneuvering" | "erratic-manoeuvring" => ActionRow {
        name: "erratic maneuvering",
        meaning: "+1 AC and TL against an enemy that makes a flyby",
        phrase: "make the ship jink",
        narration: "makes the ship jink",
        ..OPEN
    }, effect: Fight::linger;
    FeignDisaster = "feign-disaster" => ActionRow {
        name: "feign disaster",
        requires: Fight::check_feign,
        unmet: "A ship can feign disaster only once in a fight.",
        noticed: true,
        meaning: "an enemy that is fooled has −2 to scan it, to lock on, and to Piloting beside it",
        details: "Each enemy rolls `computers` at 10 + T, and a failure lasts for the round. Once in a fight",
        phrase: "feign disaster",
        narration: "sends out distress calls, and vents debris",
        ..OPEN
    }, effect: Fight::feign_disaster;

    // The open and minor actions of boarding.
    Board = "board" => ActionRow {
        name: "board",
        timing: Timing::During(Phase::Gunnery),
        form: Form::Crew(CrewArguments::EnemyAndBoarders),
        requires: Fight::check_board,
        meaning: "sends a boarding party, which attacks as each round begins",
        details: "It is taken in the gunnery phase. With no number, the largest party goes",
        phrase: "send boarders into {target}",
        narration: "sends boarders into {target}",
        ..BOARDING
    }, effect: Fight::board;
    LeadBoarders = "lead-boarding-party" | "lead" => ActionRow {
        name: "lead boarding party",
        kind: Kind::Open(Needs::KeyAbility),
        form: Form::Crew(CrewArguments::EnemyAndSystem),
        requires: Fight::check_lead,
        unmet: "The ship has no party aboard that enemy that is still without a leader.",
        meaning: "spends their action to add their key ability to the party's next attack, and to choose the system that it \
                  damages. They fall if the whole party does",
        natural_20: "deals a second critical, to a random system",
        phrase: "lead the boarders against {target}'s {system}",
        narration: "leads the boarders against {target}'s {system}",
        ..BOARDING
    }, effect: Fight::lead_boarders;
    SubdueBoarders = "subdue-boarding-party" | "subdue" => ActionRow {
        name: "subdue boarding party",
        kind: Kind::Open(Needs::KeyAbility),
        form: Form::Crew(CrewArguments::EnemyOrAll),
        requires: Fight::check_subdue,
        unmet: "There are no such boarders aboard, or somebody leads the defence already.",
        meaning: "adds their key ability to the resistance against one attack, or half of it against all",
        details: "SHIP is where that one party came from",
        phrase: "lead the defence against the boarders",
        narration: "leads the defence against the boarders",
        ..BOARDING
    }, effect: Fight::subdue_boarders;
    WeakenPathogen = "weaken-pathogen" => ActionRow {
        name: "weaken pathogen",
        checks: &[(Named(LifeScience), Dc::PathogenTier(10))],
        meaning: "−4 to the next attack of every pathogen aboard",
        lasts: Lasts::ToEndOfNextRound,
        phrase: "turn the environmental controls on the pathogen",
        narration: "turns the environmental controls on the pathogen",
        ..BOARDING
    }, effect: Fight::linger;
    Reload = "reload-antipersonnel" | "reload" => ActionRow {
        name: "reload antipersonnel weapon",
        requires: Fight::check_reload,
        unmet: "The ship has no antipersonnel weapon that is empty.",
        noticed: false,
        meaning: "the weapon serves against one more boarding attack",
        phrase: "reload the antipersonnel weapon",
        narration: "reloads the antipersonnel weapon",
        ..BOARDING
    }, effect: Fight::reload_antipersonnel;
    CombineParties = "combine-parties" | "combine" => ActionRow {
        name: "combine parties",
        kind: Kind::Minor { stands_in: false },
        form: Form::Crew(CrewArguments::Enemy),
        requires: Fight::check_combine,
        unmet: "The side has no separate parties aboard that ship to combine.",
        meaning: "the side's parties aboard an enemy attack as one",
        phrase: "combine the parties aboard {target}",
        narration: "combines the parties aboard {target}",
        ..BOARDING
    }, effect: Fight::combine_parties;
    SplitParties = "split-parties" | "split" => ActionRow {
        name: "split parties",
        kind: Kind::Minor { stands_in: false },
        form: Form::Crew(CrewArguments::Enemy),
        requires: Fight::check_split,
        unmet: "The side has no combined parties aboard that ship.",
        meaning: "combined parties attack separately again",
        phrase: "split the parties aboard {target}",
        narration: "splits the parties aboard {target}",
        ..BOARDING
    }, effect: Fight::split_parties;

    // Actions that need equipment, or that answer an enemy's.
    ClearSpores = "clear-spores" => ActionRow {
        name: "clear spores",
        checks: &[(Named(Engineering), Dc::WholeTier(15, 1))],
        requires: Fight::check_spores,
        unmet: "The ship has no spores aboard.",
        meaning: "ends the spores, and mends a step of their damage",
        phrase: "clear the spores",
        narration: "tries to clear the spores",
        ..RARE_ENGINEER
    }, effect: Fight::clear_spores;
    RemoveDrones = "remove-drones" => ActionRow {
        name: "remove vandal drones",
        checks: &[(Named(Engineering), Dc::WholeTier(15, 2))],
        requires: Fight::check_vandals,
        unmet: "The ship has no vandal drones on it.",
        meaning: "rids the ship of vandal drones",
        phrase: "remove the vandal drones",
        narration: "tries to remove the vandal drones",
        ..RARE_ENGINEER
    }, effect: Fight::remove_vandals;
    Accelerate = "emergency-accelerator" => ActionRow {
        name: "emergency accelerator",
        requires: Fight::check_accelerator,
        unmet: "That needs an emergency accelerator, and a power core and engines with no critical damage.",
        meaning: "the ship has no shields or weapons for the round, and then escapes unless its core or engines are damaged",
        phrase: "charge the emergency accelerator",
        narration: "charges the emergency accelerator",
        ..RARE_ENGINEER
    }, effect: Fight::charge_accelerator;
    PurgeHack = "purge-hack" => ActionRow {
        name: "purge hack",
        timing: Timing::During(Phase::Engineering),
        checks: &[(Named(Computers), Dc::HackerTier(15))],
        requires: Fight::check_hacked,
        unmet: "The ship's computer has not been hacked.",
        modifiers: Fight::with_anti_hacking,
        meaning: "takes the computer back from a hacker",
        phrase: "purge the hack",
        narration: "tries to purge the hack",
        ..RARE_SCIENCE
    }, effect: Fight::purge_hack;
    QuantumDefender = "quantum-defender" => ActionRow {
        name: "quantum defender",
        requires: Fight::check_quantum_defender,
        unmet: "The ship has no quantum defender that is switched off.",
        meaning: "the first attack that would hit is rolled again",
        phrase: "switch on the quantum defender",
        narration: "switches on the quantum defender",
        ..RARE_SCIENCE
    }, effect: Fight::linger;
    GhostDrive = "ghost-drive" => ActionRow {
        name: "ghost drive",
        timing: Timing::BeforeMove,
        requires: Fight::check_ghost_drive,
        unmet: "The ship has no ghost drive that is switched off.",
        noticed: true,
        lasts: Lasts::UntilUsed,
        meaning: "−2 speed and +1 turn distance, and it neither makes nor provokes free attacks",
        phrase: "switch on the ghost drive",
        narration: "switches on the ghost drive",
        ..RARE_SCIENCE
    }, effect: Fight::linger;
    EndGhostDrive = "end-ghost-drive" => ActionRow {
        name: "end ghost drive",
        requires: Fight::check_ghost_drive,
        unmet: "The ship has no ghost drive that is switched on.",
        meaning: "makes the ship solid again",
        phrase: "switch off the ghost drive",
        narration: "switches off the ghost drive",
        ..FREE
    }, effect: Fight::end_ghost_drive;
    RecallBeacon = "recall-beacon" => ActionRow {
        name: "recall beacon",
        timing: Timing::BeforeMove,
        checks: &[(Named(Computers), Dc::OwnTier(15))],
        requires: Fight::check_recall,
        unmet: "The ship has no warp puck in a free hex.",
        noticed: true,
        meaning: "teleports the ship to its oldest warp puck within reach",
        phrase: "recall the ship to a warp puck",
        narration: "recalls the ship to a warp puck",
        ..RARE_SCIENCE
    }, effect: Fight::recall;
    LayMines = "lay-mines" => ActionRow {
        name: "lay mines",
        timing: Timing::UntilMove,
        form: Form::Crew(CrewArguments::Weapon),
        requires: Fight::check_mines,
        unmet: "That weapon has no mines ready to lay.",
        meaning: "drops mines in the last hexes of the coming move",
        phrase: "lay the {weapon}",
        narration: "lays the {weapon}",
        ..RARE_GUNNER
    }, effect: Fight::load_launcher;
    DeployDrone = "deploy-drone" => ActionRow {
        name: "deploy drone",
        form: Form::Crew(CrewArguments::Weapon),
        requires: Fight::check_drone,
        unmet: "That weapon has no drone ready to deploy.",
        lasts: Lasts::ToEndOfNextRound,
        meaning: "a drone appears beside the ship as the next round begins",
        phrase: "deploy a drone from the {weapon}",
        narration: "deploys a drone from the {weapon}",
        ..RARE_GUNNER
    }, effect: Fight::load_launcher;
    Sweep = "sweep" => ActionRow {
        name: "sweep",
        form: Form::Crew(CrewArguments::Weapon),
        requires: Fight::check_sweep,
        unmet: "That weapon cannot fire on any enemy mine or drone.",
        meaning: "fires at the nearest enemy mine or drone on which the weapon bears",
        phrase: "sweep with the {weapon}",
        narration: "sweeps with the {weapon}",
        ..RARE_GUNNER
    }, effect: Fight::sweep;
    Crush = "crush" => ActionRow {
        name: "crush",
        requires: Fight::check_crush,
        unmet: "That needs a creature that has swallowed a ship.",
        meaning: "deals its gullet's damage to each ship inside",
        phrase: "crush the ships inside it",
        narration: "crushes the ships inside it",
        ..RARE_GUNNER
    }, effect: Fight::crush;
    SelfDestruct = "self-destruct" => ActionRow {
        name: "self-destruct",
        kind: Kind::Open(Needs::Nothing),
        rare: true,
        requires: Fight::check_self_destruct,
        unmet: "The ship has no self-destruct system that is still to be set.",
        meaning: "as the next round ends the ship explodes, and deals half its full hull to each ship beside it",
        phrase: "set the self-destruct system",
        narration: "sets the self-destruct system",
        ..OPEN
    }, effect: Fight::start_countdown;
    StopCountdown = "stop-countdown" => ActionRow {
        name: "stop countdown",
        kind: Kind::Open(Needs::Nothing),
        rare: true,
        requires: Fight::check_countdown,
        unmet: "The ship's self-destruct system has not been set.",
        meaning: "switches the self-destruct system off",
        phrase: "stop the countdown",
        narration: "stops the countdown",
        ..OPEN
    }, effect: Fight::stop_countdown;
    Launch = "launch" => ActionRow {
        name: "launch",
        form: Form::Crew(CrewArguments::DockedOrAll),
        requires: Fight::check_launch,
        unmet: "No such ship is aboard.",
        noticed: false,
        meaning: "puts a ship that is aboard on the map beside its carrier, or all of them",
        phrase: "launch",
        narration: "gives the word to launch",
        ..FREE
    }, effect: Fight::launch_ships;
    Dock = "dock" => ActionRow {
        name: "dock",
        timing: Timing::AroundMove,
        checks: &[(Named(Piloting), Dc::Flat(10))],
        requires: Fight::check_dock,
        unmet: "A ship can dock only as it ends its move beside a carrier of its own side that has room.",
        modifiers: Fight::with_approach_speed,
        meaning: "goes aboard the carrier beside it, at −1 for each hex that it has flown",
        phrase: "dock",
        narration: "tries to dock",
        ..FREE
    }, effect: Fight::dock;
    TeleportAway = "teleport-away" => ActionRow {
        name: "teleport away",
        meaning: "as the round ends, moves the ship that was hit farther off",
        phrase: "teleport {target} away",
        narration: "sets {target} to be teleported away",
        ..TELEPORT
    }, effect: Fight::choose_teleport;
    TeleportCloser = "teleport-closer" => ActionRow {
        name: "teleport closer",
        meaning: "as the round ends, brings the ship that was hit nearer",
        phrase: "teleport {target} closer",
        narration: "sets {target} to be teleported closer",
        ..TELEPORT
    }, effect: Fight::choose_teleport;
    SwapPlaces = "swap-places" => ActionRow {
        name: "swap places",
        meaning: "as the round ends, changes places with the ship that was hit",
        phrase: "change places with {target}",
        narration: "sets the ship to change places with {target}",
        ..TELEPORT
    }, effect: Fight::choose_teleport;

    // Minor actions.
    Glide = "glide" => ActionRow {
        name: "glide",
        kind: Kind::Minor { stands_in: true },
        form: Form::Move(MoveArguments::Path(Move::Glide), Pace { half_speeds: 1, extra_turn_distance: 2 }),
        meaning: "half speed, turn distance +2",
        details: "Only where nobody acts as pilot",
        phrase: "glide",
        narration: "glides",
        ..PILOT
    };
    SnapShot = "snap-shot" => ActionRow {
        name: "snap shot",
        kind: Kind::Minor { stands_in: true },
        form: Form::Volley(VolleyArguments::OneWeapon(Volley::SnapShot), -2),
        meaning: "fires one weapon at −2, when no gunner does",
        phrase: "take a snap shot with",
        ..GUNNER
    };
    QuickRescan = "quick-rescan" => ActionRow {
        name: "quick rescan",
        timing: Timing::During(Phase::Helm),
        kind: Kind::Minor { stands_in: true },
        form: Form::Crew(CrewArguments::Enemy),
        checks: &[(Named(Computers), Dc::Countermeasures(5))],
        requires: Fight::check_quick_rescan,
        unmet: "A quick rescan needs a successful scan of that ship in an earlier round.",
        modifiers: Fight::with_sensors,
        meaning: "shows one more item of an enemy that was scanned in an earlier round",
        details: "It can be taken at any time in the helm phase, which never stops for it",
        phrase: "make a quick rescan of {target}",
        narration: "makes a quick rescan of {target}",
        ..SCIENCE
    }, effect: Fight::quick_rescan;
    VisualIdentification = "visual-identification" | "identify" => ActionRow {
        name: "visual identification",
        timing: Timing::During(Phase::Helm),
        kind: Kind::Minor { stands_in: true },
        form: Form::Crew(CrewArguments::Enemy),
        checks: &[
            (Named(Computers), Dc::EnemyTier(10)),
            (Named(Engineering), Dc::EnemyTier(10)),
            (Named(Perception), Dc::EnemyTier(10)),
        ],
        requires: Fight::check_identification,
        meaning: "shows an enemy's speed, then its full hull and shields, then one weapon at a time",
        details: "It needs no scan, and never shows AC, TL or damage",
        phrase: "take a close look at {target}",
        narration: "takes a close look at {target}",
        ..SCIENCE
    }, effect: Fight::identify;
    Release = "release" => ActionRow {
        name: "release",
        timing: Timing::AnyPhase,
        kind: Kind::Minor { stands_in: false },
        checks: &[],
        requires: Fight::check_holding,
        noticed: true,
        meaning: "lets go of every ship that this one holds",
        phrase: "let go of every ship that it holds",
        narration: "lets go",
        ..GUNNER
    }, effect: Fight::let_go;
}

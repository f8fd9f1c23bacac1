//! The table of the verbs that an order can have. Help, the buttons and the manual's table follow from its rows.

use super::rolls;
use crate::dice::RollName;
use crate::words::rows;

pub struct VerbRow {
    /// The heading of its buttons. Verbs with the same heading are shown together.
    pub name: &'static str,
    /// What is typed after the verb.
    pub arguments: &'static str,
    pub given_by: Giver,
    pub timing: Timing,
    pub meaning: &'static str,
    /// The dice that can be typed with it.
    pub rolls: &'static [&'static RollName],
}

/// Who gives an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Giver {
    Helm,
    Guns,
    Gm,
}

/// When an order can be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    OwnTurn,
    /// On any ship's turn, while no move is under way.
    BetweenMoves,
    /// As the answer to a question.
    Asked,
    AnyTime,
    /// While the round is paused for the fight on deck.
    OnDeck,
}

rows! {
    Verb, "verb", VerbRow {
        Fly = "fly" | "move" => VerbRow {
            name: "Fly",
            arguments: "PATH",
            given_by: Giver::Helm,
            timing: Timing::OwnTurn,
            meaning: "moves; the path's cost is the new speed",
            rolls: &[],
        },
        Ram = "ram" | "crash" => VerbRow {
            name: "Ram",
            arguments: "TARGET PATH",
            given_by: Giver::Helm,
            timing: Timing::OwnTurn,
            meaning: "rams on entering the target's hex; a ship with no ram crashes",
            rolls: &[rolls::ATTACK],
        },
        Shear = "shear" => VerbRow {
            name: "Shear",
            arguments: "TARGET PATH",
            given_by: Giver::Helm,
            timing: Timing::OwnTurn,
            meaning: "as a ram, but a hit costs the target a step of MC",
            rolls: &[rolls::ATTACK],
        },
        Grapple = "grapple" => VerbRow {
            name: "Throw lines",
            arguments: "TARGET [PATH]",
            given_by: Giver::Helm,
            timing: Timing::OwnTurn,
            meaning: "throws lines in the target's hex; with no path, between any two moves",
            rolls: &[rolls::HOOK],
        },
        Release = "release" => VerbRow {
            name: "Release",
            arguments: "",
            given_by: Giver::Helm,
            timing: Timing::OwnTurn,
            meaning: "tries to break free, once a turn, before moving",
            rolls: &[rolls::RELEASE, rolls::HOLD],
        },
        React = "react" => VerbRow {
            name: "Answer",
            arguments: "",
            given_by: Giver::Helm,
            timing: Timing::Asked,
            meaning: "rams a ship that has missed; one reaction a round",
            rolls: &[rolls::REACTION],
        },
        Resist = "resist" => VerbRow {
            name: "Answer",
            arguments: "",
            given_by: Giver::Helm,
            timing: Timing::Asked,
            meaning: "opposes a release with a check, which a tie holds",
            rolls: &[rolls::RELEASE, rolls::HOLD],
        },
        Decline = "decline" => VerbRow {
            name: "Answer",
            arguments: "",
            given_by: Giver::Helm,
            timing: Timing::Asked,
            meaning: "neither reacts to a miss nor resists a release",
            rolls: &[],
        },
        LeaveHelm = "leave-helm" => VerbRow {
            name: "Leave the helm",
            arguments: "",
            given_by: Giver::Helm,
            timing: Timing::OwnTurn,
            meaning: "stops the ship, and ends its turn",
            rolls: &[],
        },
        TakeHelm = "take-helm" => VerbRow {
            name: "Take the helm",
            arguments: "[LEVEL [half]]",
            given_by: Giver::Helm,
            timing: Timing::OwnTurn,
            meaning: "ends the turn; control comes in 1d8 rounds",
            rolls: &[rolls::TAKE_HELM],
        },
        Fire = "fire" | "shoot" => VerbRow {
            name: "Fire",
            arguments: "[TARGET] [WEAPON]",
            given_by: Giver::Guns,
            timing: Timing::BetweenMoves,
            meaning: "fires all that bears, or one weapon; also when the gunners ask",
            rolls: &[rolls::SHOT, rolls::SHOT_DAMAGE, rolls::CRITICAL],
        },
        HoldFire = "hold-fire" | "hold" => VerbRow {
            name: "Hold fire",
            arguments: "",
            given_by: Giver::Guns,
            timing: Timing::Asked,
            meaning: "lets the move go on",
            rolls: &[],
        },
        Guns = "guns" => VerbRow {
            name: "Standing order",
            arguments: "best-range|ask|hold",
            given_by: Giver::Guns,
            timing: Timing::AnyTime,
            meaning: "what the gunners do while ships move",
            rolls: &[],
        },
        Hooks = "hooks" => VerbRow {
            name: "Hooks",
            arguments: "ready|stow",
            given_by: Giver::Guns,
            timing: Timing::AnyTime,
            meaning: "ready hooks are thrown at an enemy that enters the hex",
            rolls: &[],
        },
        Douse = "douse" => VerbRow {
            name: "Douse",
            arguments: "",
            given_by: Giver::Guns,
            timing: Timing::BetweenMoves,
            meaning: "tries to put out one fire",
            rolls: &[rolls::DOUSE],
        },
        Deck = "deck" => VerbRow {
            name: "Fight on deck",
            arguments: "helm-taken|captured|repelled SHIP",
            given_by: Giver::Gm,
            timing: Timing::OnDeck,
            meaning: "records what became of a ship in the fight on deck",
            rolls: &[],
        },
        Takes = "takes" => VerbRow {
            name: "Damage",
            arguments: "POINTS [hp]",
            given_by: Giver::Gm,
            timing: Timing::BetweenMoves,
            meaning: "takes hull off; `hp` is a spell's or creature's damage, 10 to a hull point",
            rolls: &[],
        },
    }
}

impl Verb {
    /// How it is typed, as in `ram TARGET PATH`.
    pub fn usage(self) -> String {
        format!("{self} {}", self.row().arguments).trim_end().into()
    }
}

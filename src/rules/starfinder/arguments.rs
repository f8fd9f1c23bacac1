//! A crew action with its arguments.

use serde::{Deserialize, Serialize};

use super::{Action, CrewArguments, Critical, Form, MemberId, Phase, Quadrant, Quadrants, System};
use crate::rules::{ShipId, WeaponId};
use crate::words::{Words, words};

/// An action that neither moves the ship nor fires. It has the arguments that its row's [`CrewArguments`] call for and
/// no others, so in JSON it reads as `{"action": "scan", "target": 1}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CrewAction {
    pub action: Action,
    /// The crew member whom it helps.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub helped: Option<MemberId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<ShipId>,
    /// One of the target's systems.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target_system: Option<Critical>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phase: Option<Phase>,
    /// A taunt can cover a second phase after an intimidating weapon has hit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second_phase: Option<Phase>,
    /// The place that power goes to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub power_to: Option<Power>,
    /// A second place, which the chief mate's access to the panels allows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second_power: Option<Power>,
    /// The one place that power does not go to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub power_to_all_but: Option<Power>,
    #[serde(default, skip_serializing_if = "ShieldShare::is_weakest")]
    pub share: ShieldShare,
    /// One of the ship's own systems.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub system: Option<System>,
    /// Whether a patch takes 5 more on its DC in order to count twice.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub quickly: bool,
    /// The Shield Points to move. Without this, balancing evens the shields out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shift: Option<ShieldShift>,
    /// One of the ship's own weapons.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weapon: Option<WeaponId>,
    /// How many board. Without this, it is the largest party allowed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boarders: Option<i32>,
}

words! {
    /// A place to which an engineer can send power.
    Power, "system" {
        Engines = "engines" | "engine" | "speed",
        Science = "science" | "sensors",
        Weapons = "weapons",
        Shields = "shields" | "shield",
    }
}

/// Where restored Shield Points go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum ShieldShare {
    #[default]
    Weakest,
    To(Quadrant),
    Split(Quadrants),
}

impl ShieldShare {
    fn is_weakest(&self) -> bool {
        *self == Self::Weakest
    }
}

/// Shield Points that are moved from one quadrant to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShieldShift {
    pub from: Quadrant,
    pub to: Quadrant,
    /// With `None`, as many are moved as the rules allow.
    pub points: Option<i32>,
}

/// These make a crew action, as in `Action::Scan.at(enemy)`.
impl Action {
    pub fn alone(self) -> CrewAction {
        CrewAction {
            action: self,
            helped: None,
            target: None,
            target_system: None,
            phase: None,
            second_phase: None,
            power_to: None,
            power_to_all_but: None,
            share: ShieldShare::Weakest,
            system: None,
            quickly: false,
            shift: None,
            second_power: None,
            weapon: None,
            boarders: None,
        }
    }

    pub fn helping(self, member: MemberId) -> CrewAction {
        CrewAction { helped: Some(member), ..self.alone() }
    }

    pub fn at(self, target: ShipId) -> CrewAction {
        CrewAction { target: Some(target), ..self.alone() }
    }

    pub fn at_system(self, target: ShipId, system: Critical) -> CrewAction {
        CrewAction { target_system: Some(system), ..self.at(target) }
    }

    pub fn at_in_phase(self, target: ShipId, phase: Phase) -> CrewAction {
        CrewAction { phase: Some(phase), ..self.at(target) }
    }

    pub fn in_phase(self, phase: Phase) -> CrewAction {
        CrewAction { phase: Some(phase), ..self.alone() }
    }

    pub fn powering(self, power: Power, share: ShieldShare) -> CrewAction {
        CrewAction { power_to: Some(power), share, ..self.alone() }
    }

    pub fn powering_all_but(self, power: Power, share: ShieldShare) -> CrewAction {
        CrewAction { power_to_all_but: Some(power), share, ..self.alone() }
    }

    pub fn on(self, system: System) -> CrewAction {
        CrewAction { system: Some(system), ..self.alone() }
    }

    pub fn with_weapon(self, weapon: WeaponId) -> CrewAction {
        CrewAction { weapon: Some(weapon), ..self.alone() }
    }

    pub fn shifting(self, shift: Option<ShieldShift>) -> CrewAction {
        CrewAction { shift, ..self.alone() }
    }
}

const WELL_FORMED: &str = "the rules see only crew actions that have the arguments that their rows call for";

impl CrewAction {
    /// Whether it has all the arguments that its row calls for, and no others.
    pub(super) fn matches_its_row(self) -> bool {
        let Self { action, target, second_phase, share, quickly, boarders, .. } = self;
        let Form::Crew(arguments) = action.row().form else { return false };
        let rebuilt = || {
            Some(match arguments {
                CrewArguments::Nothing => action.alone(),
                CrewArguments::Member => action.helping(self.helped?),
                CrewArguments::Enemy => action.at(self.target?),
                CrewArguments::EnemyOrAll | CrewArguments::DockedOrAll => Self { target, ..action.alone() },
                CrewArguments::EnemyAndBoarders => Self { boarders, ..action.at(self.target?) },
                CrewArguments::Weapon => action.with_weapon(self.weapon?),
                CrewArguments::EnemyAndPhases => Self { second_phase, ..action.at_in_phase(self.target?, self.phase?) },
                CrewArguments::EnemyAndSystem => action.at_system(self.target?, self.target_system?),
                CrewArguments::Phase => action.in_phase(self.phase?),
                CrewArguments::Power => {
                    let second_power = self.second_power.filter(|&second| Some(second) != self.power_to);
                    Self { second_power, ..action.powering(self.power_to?, share) }
                }
                CrewArguments::ThreePowers => action.powering_all_but(self.power_to_all_but?, share),
                CrewArguments::System => action.on(self.system?),
                CrewArguments::SystemAndHaste => Self { quickly, ..action.on(self.system?) },
                CrewArguments::Shift => action.shifting(self.shift),
            })
        };
        rebuilt() == Some(self)
    }

    /// Every place that it sends power to.
    pub fn powered(self) -> impl Iterator<Item = Power> {
        let named = [self.power_to, self.second_power];
        let gets_power =
            move |&power: &Power| self.power_to_all_but.map_or(named.contains(&Some(power)), |it| it != power);
        Power::ALL.iter().copied().filter(gets_power)
    }

    pub(super) fn helped(self) -> MemberId {
        self.helped.expect(WELL_FORMED)
    }

    pub(super) fn target(self) -> ShipId {
        self.target.expect(WELL_FORMED)
    }

    pub(super) fn target_system(self) -> Critical {
        self.target_system.expect(WELL_FORMED)
    }

    pub(super) fn weapon(self) -> WeaponId {
        self.weapon.expect(WELL_FORMED)
    }

    pub(super) fn phase(self) -> Phase {
        self.phase.expect(WELL_FORMED)
    }

    pub(super) fn system(self) -> System {
        self.system.expect(WELL_FORMED)
    }
}

//! Writes Starfinder's orders as they are typed.

use crate::files::{OrderSyntax, quoted};
use crate::rules::starfinder::{
    Aim, CrewAction, CrewArguments, Fight, Form, FreeAttack, GmCheck, Order, Quadrant, Reward, Route, ShieldShare,
    ShieldShift, Staffing, Volley,
};
use crate::rules::{Game, MemberId, ShipId, WeaponId};
use crate::words::Words;

struct Writer<'a> {
    fight: &'a Fight,
    ship: ShipId,
}

pub fn order(fight: &Fight, ship: ShipId, order: &Order) -> String {
    let it = Writer { fight, ship };
    let target = word(order.target().map(|target| it.ship(target)));
    let words = match *order {
        Order::Move(way, staffing) => vec![target, it.route(way.route()), it.staffing(staffing)],
        Order::CrewAction(order, staffing) => vec![target, it.crew_action(order), it.staffing(staffing)],
        Order::Volley(volley, staffing) => vec![it.volley(volley), it.staffing(staffing)],
        Order::Fire(_) | Order::Again | Order::Pass | Order::Lift | Order::Decloak => vec![target],
        Order::Creep(path) => vec![path.to_string()],
        Order::Role(member, role) => vec![it.member(member), role.to_string()],
        Order::Haul(_, haul) => vec![target, haul.to_string()],
        Order::FreeAttack(FreeAttack::Best) => vec!["best".into()],
        Order::FreeAttack(FreeAttack::Hold) => vec!["hold".into()],
        Order::FreeAttack(FreeAttack::With(weapon)) => vec![it.weapon(weapon)],
        Order::Reveal(side) => vec!["to".into(), quoted(&fight.board.sides[side])],
        Order::Takes(damage, quadrant) => vec![damage.to_string(), quadrant.to_string()],
        Order::GmCheck(check) => vec![it.gm_check(check)],
        Order::Deck(result) => vec![result.to_string()],
    };
    joined([Fight::verb(order).word().into()].into_iter().chain(words))
}

/// Puts a space between words, and leaves out any that are empty.
fn joined(words: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(words.into_iter().filter(|word| !word.is_empty())).join(" ")
}

fn word(word: Option<impl ToString>) -> String {
    word.map(|word| word.to_string()).unwrap_or_default()
}

impl Writer<'_> {
    fn staffing(&self, Staffing { by, computer }: Staffing) -> String {
        joined([
            word(by.map(|member| format!("by {}", self.member(member)))),
            word(computer.then_some("with computer")),
        ])
    }

    fn ship(&self, ship: ShipId) -> String {
        quoted(self.fight.name(ship))
    }

    fn member(&self, member: MemberId) -> String {
        quoted(&self.fight.ships[self.ship].design.called(member))
    }

    fn weapon(&self, weapon: WeaponId) -> String {
        let weapons = &self.fight.ships[self.ship].design.weapons;
        let (arm, name) = (&weapons[weapon], quoted(&weapons[weapon].name));
        let shared = weapons.iter().any(|other| other.name == arm.name && other.mount != arm.mount);
        if shared { format!("{} {name}", arm.mount) } else { name }
    }

    fn route(&self, route: Route) -> String {
        match route {
            Route::Path(path) => path.to_string(),
            Route::Astern(hexes) | Route::AheadAndAbout(hexes) => hexes.to_string(),
            Route::Sideways(beam, hexes) => format!("{beam} {hexes}"),
            Route::Turn(sides) => self.fight.board.pose(self.ship).facing.turned(sides).to_string(),
        }
    }

    /// The arguments that follow a crew action's target. Each is empty unless the action has it.
    fn crew_action(&self, order: CrewAction) -> String {
        let CrewAction {
            action,
            helped,
            target: _,
            target_system,
            phase,
            second_phase,
            power_to: _,
            power_to_all_but: _,
            second_power: _,
            weapon,
            boarders,
            share,
            system,
            quickly,
            shift,
        } = order;
        let shift = match shift {
            Some(ShieldShift { from, to, points }) => joined([format!("{from} to {to}"), word(points)]),
            None => word(matches!(action.row().form, Form::Crew(CrewArguments::Shift)).then_some("even")),
        };
        joined([
            word(helped.map(|member| self.member(member))),
            word(weapon.map(|weapon| self.weapon(weapon))),
            word(boarders),
            word(target_system),
            word(phase),
            word(second_phase),
            joined(order.powered().map(|power| power.to_string())),
            shield_share(share),
            word(system),
            word(quickly.then_some("quickly")),
            shift,
        ])
    }

    fn gm_check(&self, GmCheck { member, skill, bonus, dc, reward }: GmCheck) -> String {
        let reward =
            reward.map(|Reward { stat, amount, label }| format!("{stat}{amount:+} {}", quoted(&label.to_string())));
        let bonus = bonus.map(|bonus| format!("{bonus:+}"));
        joined([self.member(member), quoted(&skill.to_string()), word(bonus), format!("dc {dc}"), word(reward)])
    }

    fn volley(&self, volley: Volley) -> String {
        match volley {
            Volley::Shoot(aim)
            | Volley::SnapShot(aim)
            | Volley::Precise(aim)
            | Volley::Ecm(aim)
            | Volley::Insidious(aim) => self.aim(aim),
            Volley::AtWill([first, second]) | Volley::RapidJam([first, second]) if second == Aim::at(first.target) => {
                self.aim(first)
            }
            Volley::AtWill(aims) | Volley::RapidJam(aims) => aims.map(|aim| self.aim(aim)).join(" and "),
            Volley::Broadside(arc, target, others) => {
                let others: String = others.iter().map(|&aim| format!(" and {}", self.aim(aim))).collect();
                format!("{arc} at {}{others}", self.ship(target))
            }
        }
    }

    fn aim(&self, Aim { weapon, target, into }: Aim) -> String {
        let weapon = weapon.map(|weapon| self.weapon(weapon) + " ").unwrap_or_default();
        format!(
            "{weapon}at {}{}",
            self.ship(target),
            into.map(|quadrant| format!(" into {quadrant}")).unwrap_or_default()
        )
    }
}

fn shield_share(share: ShieldShare) -> String {
    match share {
        ShieldShare::Weakest => String::new(),
        ShieldShare::To(quadrant) => quadrant.to_string(),
        ShieldShare::Split(split) => {
            let given = Quadrant::ALL.iter().filter(|&&quadrant| split[quadrant] > 0);
            joined(given.map(|&quadrant| format!("{quadrant} {}", split[quadrant])))
        }
    }
}

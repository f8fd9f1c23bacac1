//! What each of a starship's crew may do now, as choices for buttons.

use super::boarding;
use super::crew::meaning_and_cost;
use super::damage::system;
use super::equipment;
use super::orders::describe;
use crate::files::starfinder::{Other, Verb};
use crate::files::{ShipOrder, ShipOrders};
use crate::rules::starfinder::{
    Action, Aim, BoardingResult, CrewAction, CrewArguments, Fight, FiringSolution, Forbidden, Form, FreeAttack, Haul,
    MemberId, Needs, Order, Phase, Power, Quadrant, Refusal, Role, ShieldShare, Staffing, Timing, VolleyContext,
};
use crate::rules::{Game, ShipId, SideId, Stations, Working};
use crate::show::offers::{Choice, Offer, Offers};
use crate::show::working::{capital, list, spaced};
use crate::show::{Audience, Wording};
use crate::words::Words;

impl Offers for Fight {
    fn station_name(&self, ship: ShipId, member: MemberId) -> String {
        capital(&self.narrator(Audience::Table).member(ship, member))
    }

    fn describe(&self, order: ShipOrder) -> String {
        Self::unwrap(order.order).map(|it| describe(self, order.ship, it)).unwrap_or_default()
    }

    fn gm_offers(&self, ship: ShipId) -> Vec<Offer> {
        let sides = SideId::enumerate(&self.board.sides).filter(|&(side, _)| !self.knows_all(side, ship));
        let reveals = sides.map(|(side, name)| (format!("Reveal to {name}"), Order::Reveal(side)));
        let lift = [("Lift effects".to_owned(), Order::Lift)].into_iter();
        let offers = [
            plain(ship, "Reveal", "shows it to a side, as a full scan would", reveals),
            plain(ship, "Effects", "ends every passing effect on it", lift),
        ];
        offers.into_iter().flatten().collect()
    }

    fn pause(&self) -> [String; 2] {
        ["The round is paused for the fight on deck. Say how it went under Orders.", "Roll the boarding attack instead"]
            .map(Into::into)
    }

    fn damage_places(&self) -> Vec<&'static str> {
        Quadrant::ALL.iter().map(|quadrant| quadrant.word()).collect()
    }

    fn damage_order(&self, ship: ShipId, points: i32, place: usize) -> Option<ShipOrder> {
        Some(Self::wrap(ship, Order::Takes(points, *Quadrant::ALL.get(place)?)))
    }

    fn offers(&self, ship: ShipId, member: Option<MemberId>) -> Vec<Offer> {
        if let Some(party) = self.on_deck() {
            let outcomes = BoardingResult::ALL.iter().map(|&it| (boarding::on_deck(it).to_owned(), Order::Deck(it)));
            let challenge = self.deck_challenge().map(|it| format!(". {}", capital(&boarding::challenge(it))));
            let meaning = format!("say how it went, or move on to roll the attack{}", challenge.unwrap_or_default());
            let offer = plain(ship, "The fight on deck", &meaning, outcomes);
            return offer.filter(|_| member.is_none() && party.aboard == ship).into_iter().collect();
        }
        if self.is_cloaked(ship) {
            return cloak_offers(self, ship).filter(|_| member.is_none()).into_iter().collect();
        }
        let Some(member) = member.filter(|_| self.is_crewed(ship)) else { return crew_offers(self, ship) };
        let mut actions =
            Vec::from_iter(Action::ALL.iter().copied().filter(|&it| is_worth_showing(self, ship, member, it)));
        // The chance to board or to lead comes once, so it stands before the role's everyday actions.
        actions.sort_by_key(|&action| !action.is_open() || is_secondary(action));
        actions
            .into_iter()
            .filter_map(|action| offer(self, ship, Some(member), action))
            .chain(roles(self, ship, member))
            .collect()
    }
}

/// Whether a station shows an action now, be it as buttons or with the reason why it cannot be taken.
fn is_worth_showing(fight: &Fight, ship: ShipId, member: MemberId, action: Action) -> bool {
    let (it, row) = (&fight.ships[ship], action.row());
    let (person, due) = (&it.design.crew[member], fight.awaits(ship, member));
    let is_time = || fight.is_time_for(ship, action.alone());
    if !it.design.is_experienced(person, action) || action.is_escape() && fight.holds(ship).next().is_none() {
        return false;
    }
    match row.form {
        // Moves are chosen on the map.
        Form::Move(..) => false,
        Form::Volley(..) if action.is_minor() => {
            let is_free = fight.assign(ship, action, Staffing { by: Some(member), computer: false }).is_ok();
            is_time() && fight.best_gunner(ship).is_none() && !it.round.done && is_free
        }
        Form::Volley(..) if action.is_ecm() => it.design.has_ecm() && due && action.is_for(person.role) && is_time(),
        // The crew give these as one, and no station is the poorer for it.
        Form::Crew(_) if row.free => false,
        Form::Crew(_) if action == Action::LayMines => is_time() && action.is_for(person.role),
        Form::Crew(_) if action.is_open_to(Needs::KeyAbility) => fight.is_boarding_due() && !it.round.done,
        Form::Crew(_) if action == Action::Board => is_time() && !it.round.done,
        // Only a player character is offered an open action outside their own phase.
        Form::Crew(_) if action.is_open() => {
            is_time() && fight.is_before_first_move() && (due || person.level.is_some())
        }
        // One that is open all through the round would keep every station busy, so it waits for the member's own phase.
        Form::Crew(_) if action.is_minor() => is_time() && (due || row.timing != Timing::AnyPhase),
        Form::Crew(_) | Form::Volley(..) => {
            due && action.is_for(person.role)
                && (matches!(row.timing, Timing::AroundMove) && fight.phase == Phase::Helm || is_time())
        }
    }
}

/// The open and minor actions that can nearly always be taken, and seldom should be.
fn is_secondary(action: Action) -> bool {
    action.row().timing == Timing::RoundStart && action.is_open() || action == Action::VisualIdentification
}

/// An action's buttons, or the reason why it has none. An open or minor crew action is seldom of use, so it is not
/// offered at all unless it can be taken.
fn offer(fight: &Fight, ship: ShipId, by: Option<MemberId>, action: Action) -> Option<Offer> {
    let staffing = Staffing { by, computer: false };
    let tries: Vec<_> = match action.row().form {
        Form::Crew(arguments) => {
            let orders = fight.crew_actions(ship, action).into_iter();
            orders.filter_map(|order| crew_choice(fight, ship, order, arguments, staffing)).collect()
        }
        Form::Volley(..) => shots(fight, ship, action, staffing),
        Form::Move(..) => return None,
    };
    let refusal = tries.iter().find_map(|tried| tried.as_ref().err().copied());
    let choices: Vec<_> = tries.into_iter().flatten().collect();
    let choices = match refusal {
        _ if !choices.is_empty() => Ok(choices),
        _ if action.row().rare && action != Action::ActivateEcm => return None,
        _ if (action.is_minor() || action.is_open()) && matches!(action.row().form, Form::Crew(_)) => return None,
        Some(refusal) => Err(fight.refusal(refusal).message().to_owned()),
        None => Err("There is nothing to use it on.".into()),
    };
    Some(Offer {
        name: capital(action.row().name),
        meaning: meaning_and_cost(action),
        choices,
        is_secondary: is_secondary(action),
    })
}

type Tried = Result<Choice, Refusal>;

/// The button for one choice of a crew action's arguments. It is `None` for one that would only crowd the list.
fn crew_choice(
    fight: &Fight,
    ship: ShipId,
    order: CrewAction,
    arguments: CrewArguments,
    staffing: Staffing,
) -> Option<Tried> {
    let too_late = order.action.row().timing == Timing::InTimeToHelp && !fight.is_time_for(ship, order);
    let prepared = fight.prepare(ship, order, staffing, Working::Shown);
    let undamaged = matches!(prepared, Err(Refusal::Rule(Forbidden::Undamaged(_))));
    // A subdue that names nobody already stands against the only party.
    let has_no_choice = || fight.parties.iter().filter(|party| party.aboard == ship).count() < 2;
    let is_repeat = arguments == CrewArguments::EnemyOrAll && order.target.is_some() && has_no_choice();
    if too_late || undamaged || is_repeat || order.helped.is_some() && order.helped == staffing.by {
        return None;
    }
    let target = order.target.map(|target| fight.name(target));
    let label = match arguments {
        CrewArguments::Nothing => capital(order.action.row().name),
        CrewArguments::Member => fight.station_name(ship, order.helped?),
        CrewArguments::Enemy => target?.into(),
        CrewArguments::EnemyOrAll => {
            target.map_or("Against all aboard".into(), |from| format!("Against {from}'s party"))
        }
        CrewArguments::DockedOrAll => target.unwrap_or("All aboard").into(),
        CrewArguments::EnemyAndBoarders => super::boarding::sending(fight, ship, order.target?),
        CrewArguments::Weapon => {
            let weapon = &fight.ships[ship].design.weapons[order.weapon?];
            capital(&format!("{} ({})", weapon.name, weapon.mount))
        }
        CrewArguments::EnemyAndPhases => format!("{}, {}", target?, order.phase?),
        CrewArguments::EnemyAndSystem => format!("{}: {}", target?, spaced(order.target_system?)),
        CrewArguments::Phase => capital(order.phase?.word()),
        CrewArguments::Power => match order.share {
            ShieldShare::To(quadrant) => format!("Shields, {quadrant}"),
            ShieldShare::Weakest | ShieldShare::Split(_) => capital(&list(order.powered(), "and")),
        },
        CrewArguments::ThreePowers if fight.has_panel_access(ship) => {
            order.power_to_all_but.filter(|&left_out| left_out == Power::Science).map(|_| "All four".into())?
        }
        CrewArguments::ThreePowers => format!("All but {}", order.power_to_all_but?),
        CrewArguments::System | CrewArguments::SystemAndHaste => {
            capital(&system(order.system?)) + if order.quickly { ", quickly" } else { "" }
        }
        CrewArguments::Shift => match order.shift {
            None => "Even out".into(),
            // Points are offered to each quadrant only from the strongest of the others.
            Some(shift) => {
                let shields = fight.ships[ship].now.shields;
                let others = Quadrant::ALL.iter().filter(|&&quadrant| quadrant != shift.to);
                others.max_by_key(|&&quadrant| shields[quadrant]).filter(|&&strongest| strongest == shift.from)?;
                format!("{} to {}", capital(shift.from.word()), shift.to)
            }
        },
    };
    // Boarding needs no check of its own, so its button gives the odds of the party's first attack.
    let first_attack = || {
        let force = fight.first_force(ship, order.target.filter(|_| order.action == Action::Board)?)?;
        Some(fight.boarding_check(&force, Working::Shown))
    };
    let given = Fight::wrap(ship, Order::CrewAction(order, staffing));
    Some(prepared.map(|it| Choice::new(label, given, it.check.or_else(first_attack))))
}

fn shots(fight: &Fight, ship: ShipId, action: Action, staffing: Staffing) -> Vec<Tried> {
    let weapons = &fight.ships[ship].design.weapons;
    let each = |target| {
        let solutions = fight.firing_solutions(VolleyContext::of(ship, action), target);
        let mut aims: Vec<_> = solutions.map(|solution| Aim::with(&solution)).collect();
        aims.dedup_by_key(|aim| aim.weapon.map(|weapon| &weapons[weapon]));
        // Where nothing bears, a shot is still tried, so that its refusal can say why.
        aims.extend(aims.is_empty().then_some(Aim::at(target)));
        action.volleys(target, aims.into_iter())
    };
    let choice = |volley| {
        let (assignment, solutions) = fight.ready(ship, volley, staffing)?;
        let fired: Vec<_> =
            solutions.iter().map(|it| format!("{} {}", weapons[it.weapon].name, weapons[it.weapon].damage)).collect();
        let FiringSolution { weapon, target, .. } = solutions[0];
        let label = match fight.name(target) {
            name if fight.would_secure(ship, weapon, target) => format!("Secure {name} for boarding"),
            name if weapons[weapon].is_ecm() => format!("{} at {name}", capital(&weapons[weapon].name)),
            name => format!("{} at {name}", capital(&fired.join(" + "))),
        };
        let check = fight.shot_check(assignment, &solutions[0], Working::Shown);
        Ok(Choice {
            weapon: Some(weapon),
            ..Choice::new(label, Fight::wrap(ship, Order::Volley(volley, staffing)), Some(check))
        })
    };
    fight.foes(ship).flat_map(each).map(choice).collect()
}

fn plain(ship: ShipId, name: &str, meaning: &str, choices: impl Iterator<Item = (String, Order)>) -> Option<Offer> {
    let choices: Vec<_> = choices.map(|(label, order)| Choice::new(label, Fight::wrap(ship, order), None)).collect();
    (!choices.is_empty()).then(|| Offer::new(name, meaning, Ok(choices)))
}

/// Only player characters are offered other roles.
fn roles(fight: &Fight, ship: ShipId, member: MemberId) -> Option<Offer> {
    let person = &fight.ships[ship].design.crew[member];
    let young = person.level.is_some() && fight.is_before_first_move();
    let open =
        Role::ALL.iter().filter(|&&role| young && role != person.role && fight.check_role(ship, member, role).is_ok());
    let choices = open.map(|&role| (capital(&spaced(role)), Order::Role(member, role)));
    plain(ship, "Change role", "before any ship has moved", choices).map(|offer| Offer { is_secondary: true, ..offer })
}

fn crew_offers(fight: &Fight, ship: ShipId) -> Vec<Offer> {
    let it = &fight.ships[ship];
    if !fight.is_crewed(ship) {
        return Vec::new();
    }
    let repeats = fight.can_repeat(ship)
        && it.round.crew_actions.is_empty()
        && fight.is_before_first_move()
        && !fight.is_boarding_due();
    let routine = Vec::from_iter(it.routine.iter().map(|(order, _)| order.action.row().name)).join(", ");
    let fires = |&target: &ShipId| fight.phase == Phase::Gunnery && fight.next_shot(ship, Some(target)).is_some();
    let held =
        fight.held_by(ship).filter(|&(held, _)| fight.check_haul(ship, held).is_ok() && fight.is_before_first_move());
    let hauls = held.flat_map(|(held, _)| {
        Haul::ALL.iter().map(move |&haul| (format!("{haul} {}", fight.name(held)), Order::Haul(held, haul)))
    });
    let resumes = it.free_attack == FreeAttack::Hold;
    [
        plain(ship, "Routine", &routine, repeats.then(|| ("As last round".into(), Order::Again)).into_iter()),
        plain(
            ship,
            "Fire",
            Verb::Other(Other::Fire).meaning(),
            fight.foes(ship).filter(fires).map(|it| (format!("Fire at {}", fight.name(it)), Order::Fire(Some(it)))),
        ),
        plain(ship, "Tractor beam", "moves its ship 2 hexes", hauls),
        plain(
            ship,
            "Free attacks",
            "it is holding them",
            resumes.then(|| ("Take them".into(), Order::FreeAttack(FreeAttack::Best))).into_iter(),
        ),
    ]
    .into_iter()
    .flatten()
    .chain(free_actions(fight, ship))
    .chain(left_to_gm(fight, ship))
    .collect()
}

fn free_actions(fight: &Fight, ship: ShipId) -> impl Iterator<Item = Offer> {
    let due = Action::ALL.iter().filter(move |action| action.row().free && fight.is_time_for(ship, action.alone()));
    due.filter_map(move |&action| offer(fight, ship, None, action))
}

/// What the GM may have to apply while the fight waits for this ship. It has no buttons.
fn left_to_gm(fight: &Fight, ship: ShipId) -> impl Iterator<Item = Offer> {
    let is_its_turn = fight.decision().is_some_and(|waiting| waiting.ship == ship);
    let all = if is_its_turn { fight.ships[ship].design.left_to_gm() } else { Vec::new() };
    let due = all.into_iter().filter(|it| it.phase.is_none_or(|phase| phase == fight.phase));
    due.map(|it| {
        let explanation = format!("{}.", capital(equipment::explanation(&it)));
        Offer::new(equipment::title(&it), "left to the GM", Err(explanation))
    })
}

/// A gray cloak's moves are offered as the one that ends nearest to each enemy.
fn cloak_offers(fight: &Fight, ship: ShipId) -> Option<Offer> {
    fight.decision().filter(|waiting| waiting.ship == ship)?;
    let creeps = fight.foes(ship).filter_map(|foe| {
        Some((format!("Creep towards {}", fight.name(foe)), Order::Creep(fight.creep_towards(ship, foe)?)))
    });
    let choices = [("Drop the cloak".to_owned(), Order::Decloak), ("Stay hidden".to_owned(), Order::Pass)];
    plain(ship, "Cloak", "its enemies do not know that it is here", choices.into_iter().chain(creeps))
}

//! Who fought in a simulation, and what it assumed.

use crate::rules::starfinder::{Rating, rulings as starfinder};
use crate::rules::{Game, GameName, Goal, Plan, Ruling, ShipId, SideId, Status, spelljammer::rulings as spelljammer};
use crate::show::notes::NoteData;
use crate::show::{Audience, Wording, ruling_meanings, ruling_title};
use crate::tactics::bot::{Bot, BotPlayable};
use crate::tactics::sim::{SimSettings, Tally};

pub struct Setup {
    pub title: Option<String>,
    /// 0 for a fight that has not begun.
    pub round: u32,
    pub last_round: u32,
    pub sides: Vec<Side>,
    pub assumed: Vec<Assumption>,
    /// What the ships have aboard that the bots' fights leave out.
    pub uncounted: Vec<NoteData>,
    /// The book's difficulty for the first side, in a game that has one.
    pub rating: Option<Rating>,
}

pub struct Side {
    pub name: String,
    /// The name of its first ship.
    pub flagship: String,
    pub bot: Bot,
    pub plan: Plan,
    pub ships: usize,
    /// The hull points of all its ships when they are undamaged.
    pub hull: i32,
}

/// Something that the published rules do not settle, and on which a simulation's result therefore rests.
#[derive(Clone, Copy)]
pub enum Assumption {
    /// A ruling that fills a gap in the book, and the place of the reading in force.
    HouseRule(GameName, &'static Ruling, usize),
    /// How bots take a prize, since they fight no boarding action.
    Captures,
    RoundLimit(u32),
}

impl Assumption {
    pub fn name(self) -> &'static str {
        match self {
            Self::HouseRule(_, ruling, _) => ruling.name,
            Self::Captures => "captures",
            Self::RoundLimit(_) => "round limit",
        }
    }

    /// The name for a page.
    pub fn title(self) -> &'static str {
        match self {
            Self::HouseRule(_, ruling, _) => ruling_title(ruling),
            Self::Captures => "Captures",
            Self::RoundLimit(_) => "Long fights",
        }
    }

    pub fn text(self, audience: Audience) -> String {
        match (self, audience) {
            (Self::HouseRule(game, ruling, reading), Audience::Table) => ruling_meanings(game, ruling)[reading].into(),
            (Self::HouseRule(game, ruling, reading), Audience::Terminal) => {
                format!("{}: {}", ruling.values[reading], ruling_meanings(game, ruling)[reading])
            }
            (Self::Captures, _) => {
                "boarders take a grappled ship at the end of a round if their own has more hull left".into()
            }
            (Self::RoundLimit(last), Audience::Terminal) => format!("{last}: a longer fight is a draw (--rounds)"),
            (Self::RoundLimit(last), Audience::Table) => format!("a fight that outlasts round {last} is a draw"),
        }
    }
}

impl Setup {
    pub fn new<G: BotPlayable + Wording>(start: &G, terms: &SimSettings, title: Option<String>, tally: &Tally) -> Self {
        let (board, last_round) = (start.board(), terms.last_round);
        let sides = SideId::enumerate(&board.sides).zip(&terms.bots).map(|((side, name), &bot)| {
            let own = |&ship: &ShipId| board.pieces[ship].side == side && start.status(ship) != Status::Removed;
            let ships = board.ids().filter(own);
            let hull = ships.clone().map(|ship| start.hull(ship)[1]).sum();
            let flagship = ships.clone().next().map(|ship| start.name(ship).into()).unwrap_or_default();
            Side { name: name.clone(), flagship, bot, plan: board.plan(side), ships: ships.count(), hull }
        });
        let house = G::HOUSE_DEFAULTS.iter().filter(|ruling| can_matter(start, ruling, tally));
        let house = house.map(|ruling| Assumption::HouseRule(G::NAME, ruling, board.rulings.reading(ruling)));
        let captures = (G::NAME == GameName::Spelljammer && wants_a_prize(start)).then_some(Assumption::Captures);
        let assumed = house.chain(captures).chain([Assumption::RoundLimit(last_round)]).collect();
        let uncounted = NoteData::uncounted(start, board.ids(), G::uncounted);
        Self {
            title,
            round: board.round,
            last_round,
            sides: sides.collect(),
            assumed,
            uncounted,
            rating: start.book_rating(),
        }
    }
}

fn wants_a_prize(start: &impl Game) -> bool {
    start.board().pieces.iter().any(|piece| piece.plan.goal == Goal::Capture)
}

fn can_matter(start: &impl Game, ruling: &Ruling, tally: &Tally) -> bool {
    let board = start.board();
    match ruling.name {
        name if name == spelljammer::ESCAPE.name => {
            tally.total(|side| side.ships_fled) > 0
                || board.pieces.iter().any(|it| it.fleeing || it.plan.flee_at > 0 || it.plan.goal == Goal::Escape)
        }
        name if name == spelljammer::TERRAIN.name => !board.obstacles.is_empty(),
        name if [spelljammer::DECK_FIGHT, starfinder::CAPTURE, starfinder::PRIZE].iter().any(|it| it.name == name) => {
            wants_a_prize(start)
        }
        _ => true,
    }
}

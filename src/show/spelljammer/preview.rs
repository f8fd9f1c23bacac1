//! What an attempt will roll, before it is made.

use super::events::{attempt as headline, verb};
use crate::rules::spelljammer::{Attempt, Event, Fight, closing};
use crate::rules::{Referee, ShipId, Working};
use crate::show::working::needs;
use crate::show::{Line, Shown};

pub fn preview(fight: &Fight, ships: [ShipId; 2], attempt: &Attempt) -> (String, Vec<Line>) {
    let mut referee = Referee::<_, Event> { working: Working::Shown, ..Referee::idle() };
    closing(attempt.side, ships.map(|ship| fight.ships[ship].now.speed), attempt.rulings, &mut referee);
    let mut lines = fight.lines(&referee.events);
    lines.retain(|line| line.label.is_some());
    lines.push(Line::row("preview", "Attack", needs(&attempt.swing.check)));
    if let Some(reply) = &attempt.reply {
        lines.push(Line::row(
            "preview",
            "Reaction",
            format!("if it chooses to {} back: {}", verb(reply.kind), needs(&reply.check)),
        ));
    }
    (headline(fight, ships, attempt.swing.kind, attempt.side), lines)
}

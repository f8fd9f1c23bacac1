//! The parts that the GM's forms are made of. The script sends a form as a `Request`, with its controls as the fields.

use crate::rules::{GameName, Stat, spelljammer, starfinder};
use maud::{Markup, html};
use serde::Serialize;
use serde_json::json;

use crate::hex::Facing;
use crate::session::Scene;
use crate::show::working::capital;
use crate::words::Words;

/// A list of values, each with its label.
pub fn select<T: Serialize>(
    label: &str,
    name: &str,
    options: impl IntoIterator<Item = (T, impl AsRef<str>)>,
) -> Markup {
    html! {
        label { (label) select name=(name) { @for (value, text) in options { option value=(json!(value)) { (text.as_ref()) } } } }
    }
}

pub fn facings() -> impl Iterator<Item = (Facing, String)> {
    Facing::ALL.iter().map(|&facing| (facing, capital(facing.word())))
}

/// What a modifier can apply to in a game, each with its label.
pub fn stats(game: GameName) -> impl Iterator<Item = (Stat, &'static str)> {
    let is_in_game = move |&stat: &Stat| match game {
        GameName::Starfinder => stat.fits(starfinder::rolls::ALL),
        GameName::Spelljammer => stat.fits(spelljammer::rolls::ALL) && stat != Stat::Piloting,
    };
    Stat::ALL.iter().copied().filter(is_in_game).map(|stat| (stat, what_is_modified(stat)))
}

fn what_is_modified(stat: Stat) -> &'static str {
    match stat {
        Stat::Piloting => "Its next Piloting check",
        Stat::Attack => "Its next attack",
        Stat::Check => "Its next other check",
        Stat::Damage => "The next damage it deals",
        Stat::Ac => "Its AC, for this round",
        Stat::HelmOrder => "Its next roll for the order of moving",
        Stat::Captain => "Its captain's next check",
        Stat::Engineering => "Its next Engineering check",
        Stat::Computers => "Its next Computers check",
        Stat::Athletics => "Its next Athletics check",
        Stat::Acrobatics => "Its next Acrobatics check",
        Stat::Mysticism => "Its next Mysticism check",
        Stat::Perception => "Its next Perception check",
        Stat::LifeScience => "Its next Life Science check",
        Stat::Boarding => "Its next boarding attack",
        Stat::Tracking => "The next check of a projectile in flight",
        Stat::PointDefence => "Its next point defence",
        Stat::FreeAttack => "Its next free attack",
        Stat::Spines => "The next attack of its spines",
        Stat::Hazard => "Its next check to escape a hazard",
    }
}

/// One of the sides, or a new one.
pub fn side(label: &str, scene: &Scene) -> Markup {
    html! {
        (select(label, "side", scene.sides.iter().map(|name| (name, capital(name)))))
        label { "Or a new side, called" input name="new_side" autocomplete="off" data-used-once; }
    }
}

/// A place, which is picked on the map. The script says in words where it is.
pub fn hex(label: &str) -> Markup {
    html! {
        div.place data-keep role="group" aria-label=(label) {
            button type="button" name="hex" aria-pressed="false" { "Pick on the map" }
            output { "No place is picked." }
        }
    }
}

/// `request` is the kind of request that the form sends.
pub fn tool(request: &str, title: &str, button: &str, fields: Markup) -> Markup {
    html! {
        form.tool #{ "tool-" (request) } data-request=(json!({ request: {} })) aria-label=(title) {
            h3 { (title) }
            (fields)
            button { (button) }
        }
    }
}

pub fn group(id: &str, title: &str, open: bool, body: Markup) -> Markup {
    html! { details.card #{ "tools-" (id) } open[open] { summary { h2 { (title) } } div.stack { (body) } } }
}

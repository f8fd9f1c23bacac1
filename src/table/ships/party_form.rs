//! The party form. It holds all that has been entered so far, so nothing is stored until the party goes aboard.

use maud::{Markup, html};
use toml::Table;

use super::editor::controls;
use super::library::Choice;
use crate::files::{Import, Party, Source};
use crate::show::working::capital;
use crate::table::base::at;
use crate::table::icons::{CLOSE, icon};
use crate::table::ship_fields::Field;

/// The fields that most fights turn on. The others are folded away.
const FIRST: &[&str] = &[
    "name",
    "role",
    "level",
    "resolve",
    "piloting",
    "ranks.piloting",
    "gunnery",
    "engineering",
    "computers",
    "diplomacy",
];

/// The ship that a party is for.
pub enum Berth {
    /// It has yet to be given.
    Open,
    Brought(Source),
    /// The key of one of the GM's ships or of the fleet's.
    Kept(String),
}

pub struct PartyForm {
    pub berth: Berth,
    pub party: Party,
    /// What has been typed for the values that the ship lacks, by their keys.
    pub given: Vec<(String, String)>,
    /// Whether it has a page to itself, and so leads back to the ship's.
    pub is_alone: bool,
    /// How often it has been drawn. With that in its id it is built anew, so no box keeps the entry of a row that has gone.
    pub turn: u32,
}

impl PartyForm {
    /// `ship` is the berth's, and `ships` are the Starfinder ships that can be picked.
    pub fn draw(&self, ship: Option<&Import>, ships: &[Choice], fields: &'static [Field]) -> Markup {
        let hidden = |name: &str, value: &str| html! { input type="hidden" name=(name) value=(value); };
        let save = if self.is_alone { "Save the crew" } else { "Add ship" };
        html! {
            form #paste .stack method="post" action=(at("/ships/party")) data-live data-panel {
                div.party.stack id={ "party-" (self.turn) } data-asking data-shipless[ship.is_none()] {
                    // Enter presses a form's first button, which would otherwise take somebody out.
                    button.unseen tabindex="-1" aria-hidden="true" {}
                    (hidden("turn", &self.turn.to_string()))
                    @if self.is_alone { (hidden("alone", "yes")) }
                    @match &self.berth {
                        Berth::Open => {}
                        Berth::Brought(source) => { (hidden("text", &source.text)) (hidden("file", &source.name)) }
                        Berth::Kept(key) => { (hidden("ship", key)) }
                    }
                    @match ship {
                        Some(ship) => { (self.heading(ship)) (self.sources(ships)) }
                        None => (ask_for_ship(ships)),
                    }
                    p.muted {
                        "Give each one's own bonuses; the ship's are added for them. A player character has a name and a \
                         level. The pilot's ranks in Piloting, which are usually their level, go into AC and TL."
                    }
                    @for (member, number) in self.party.members.iter().zip(1..) { (row(number, member, fields)) }
                    div.row { button name="more" formnovalidate { "Add a crew member" } }
                    @if !self.party.notes.is_empty() {
                        ul.notes { @for (name, note) in &self.party.notes {
                            li { (note) (hidden(&format!("note.{name}"), note)) }
                        } }
                    }
                    div.row {
                        button.primary { (save) }
                        @match &self.berth {
                            Berth::Kept(key) if self.is_alone => a.button.quiet href={ (at("/ships/")) (key) } { "Back" },
                            _ => button.quiet name="cancel" formnovalidate { "Cancel" },
                        }
                    }
                }
            }
        }
    }

    fn heading(&self, ship: &Import) -> Markup {
        let given = |key: &str| self.given.iter().find(|(it, _)| it == key).map(|(_, value)| value);
        html! {
            @if !self.is_alone {
                p { strong { (ship.ship_name()) } @if ship.is_crewless() { " comes with no crew. Who is aboard?" } @else { " will have this crew." } }
            }
            @for wanted in ship.wanted() {
                label { (capital(&wanted.what)) input name={ "give." (wanted.key) } value=[given(&wanted.key)] required autocomplete="off"; }
            }
        }
    }

    /// The ways to fill the rows without typing.
    fn sources(&self, ships: &[Choice]) -> Markup {
        let is_other = |it: &&Choice| !matches!(&self.berth, Berth::Kept(key) if *key == it.key);
        html! {
            div.row.fields {
                label { "Take the crew of" (picker("crew_of", ships.iter().filter(is_other))) }
                button name="bring" formnovalidate { "Take them" }
            }
            (paste_box("Or bring characters from Foundry", "Paste their exports here, or drop the files"))
        }
    }
}

fn ask_for_ship(ships: &[Choice]) -> Markup {
    html! {
        p { strong { "These characters need a ship." } }
        div.row.fields {
            label { "Put them aboard" (picker("ship_of", ships.iter())) }
            button name="bring" formnovalidate { "Choose it" }
        }
        (paste_box("Or bring a ship, or more characters", "Paste one here, or drop the files"))
    }
}

fn picker<'a>(name: &str, ships: impl Iterator<Item = &'a Choice> + Clone) -> Markup {
    html! {
        select name=(name) {
            option value="" {}
            @for (own, group) in [(true, "Your ships"), (false, "The fleet")] {
                @if ships.clone().any(|it| it.own == own) {
                    optgroup label=(group) {
                        @for ship in ships.clone().filter(|it| it.own == own) { option value=(ship.key) { (ship.name) } }
                    }
                }
            }
        }
    }
}

fn paste_box(label: &str, placeholder: &str) -> Markup {
    html! {
        label { (label) textarea name="pasted" rows="2" spellcheck="false" placeholder=(placeholder) {} }
        div.row {
            button name="bring" formnovalidate { "Read it" }
            label.button { "Choose files" input.unseen type="file" multiple; }
        }
    }
}

fn row(number: usize, member: &Table, fields: &'static [Field]) -> Markup {
    let prefix = format!("crew.{number}.");
    let first = Vec::from_iter(FIRST.iter().filter_map(|&key| fields.iter().find(|field| field.key == key)));
    let others = Vec::from_iter(fields.iter().filter(|field| !FIRST.contains(&field.key)));
    html! {
        fieldset.entry aria-label={ "Crew member " (number) } {
            div.stack {
                (controls(&first, &prefix, member))
                details.ranks { summary { "Other skills and ranks" } (controls(&others, &prefix, member)) }
            }
            button.quiet.danger name="remove" value=(number) formnovalidate aria-label="Remove this crew member" { (icon(CLOSE)) }
        }
    }
}

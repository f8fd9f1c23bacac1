//! Checks that the manual's tables say what the rows of the actions, verbs and weapon properties do.
//!
//! Each table stands between the lines `<!-- rows: NAME -->` and `<!-- end -->`. To rewrite them all from the rows, run
//! `UPDATE_MANUAL=1 cargo test --lib manual`.

use std::{env, fs};

use super::working::{capital, list, spaced};
use crate::files::starfinder::{Other, Verb};
use crate::rules::spelljammer::{self, Giver};
use crate::rules::starfinder::{Action, Bearing, CheckSkill, Dc, Fitting, Property, PropertyValue, Role, Timing};
use crate::words::Words;

fn table<const N: usize>(heading: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let line = |cells: [String; N]| format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | "));
    line(heading.map(String::from)) + &"|---".repeat(N) + "|\n" + &rows.map(line).collect::<String>()
}

fn code(text: impl std::fmt::Display) -> String {
    format!("`{text}`")
}

fn check(&(skill, dc): &(CheckSkill, Dc)) -> String {
    let skill = match skill {
        CheckSkill::Named(skill) => skill.word().split('_').map(capital).collect::<Vec<_>>().join(" "),
        CheckSkill::OfTheHelped => "their skill".into(),
    };
    match dc {
        Dc::Flat(dc) => format!("{skill} {dc}"),
        Dc::OwnTier(base) => format!("{skill} {base} + T"),
        Dc::EnemyTier(base)
        | Dc::AnchorTier(base)
        | Dc::HolderTier(base)
        | Dc::PathogenTier(base)
        | Dc::HackerTier(base) => {
            format!("{skill} {base} + E")
        }
        Dc::Countermeasures(base) => format!("{skill} {base} + E + C"),
        Dc::WholeTier(base, 1) => format!("{skill} {base} + its tier"),
        Dc::WholeTier(base, times) => format!("{skill} {base} + {times} × its tier"),
        Dc::Patch => format!("{skill} 10, 15 or 20 + T"),
        Dc::Defence => format!("{skill} against AC or TL"),
    }
}

fn actions(heading: &str, wanted: impl Fn(Action) -> bool) -> String {
    let cells = |action: Action| {
        let row = action.row();
        let experience = (row.experience > 0).then(|| row.experience.to_string());
        let marks = [action.is_push().then(|| "P".into()), experience, row.costs_resolve.then(|| "R".into())];
        let marks: String = marks.into_iter().flatten().map(|mark| format!(" **{mark}**")).collect();
        let details = if row.details.is_empty() { String::new() } else { format!(". {}", row.details) };
        let details =
            if row.fumble.is_empty() { details } else { format!("{details}. Failed by 10 or more, {}", row.fumble) };
        let checks = capital(&list(row.checks.iter().map(check), "or"));
        [code(Verb::Action(action).usage()) + &marks, checks, capital(row.meaning) + &details]
    };
    table([heading, "Check", "What it does"], Action::ALL.iter().copied().filter(|&it| wanted(it)).map(cells))
}

fn starfinder_tables() -> Vec<(&'static str, String)> {
    let of_role = |role| {
        actions(&capital(&spaced(role)), |action| action.is_for(role) && !action.is_minor() && !action.row().rare)
    };
    let others = Other::ALL.iter().map(|&it| Verb::Other(it)).map(|verb| [code(verb.usage()), capital(verb.meaning())]);
    let criticals = Action::ALL.iter().filter(|action| !action.row().natural_20.is_empty());
    let criticals = criticals.map(|action| [code(action), capital(action.row().natural_20)]);
    let mut tables: Vec<_> = Role::ALL.iter().map(|&role| (role.word(), of_role(role))).collect();
    tables.extend([
        ("open", actions("Open action", |action| action.row().timing == Timing::RoundStart && !action.row().rare)),
        ("minor", actions("Minor action", |action| action.is_minor() && action.role().is_some())),
        ("other", table(["Other order", "What it does"], others)),
        ("natural-20", table(["Action", "The ship also"], criticals)),
    ]);
    tables
}

fn equipment_tables() -> Vec<(&'static str, String)> {
    let properties = Property::ALL.iter().map(|property| {
        let value = match property.row().value {
            PropertyValue::Nothing => "",
            PropertyValue::Number => " N",
            PropertyValue::Bonus => " +N",
            PropertyValue::Dice => " DICE",
            PropertyValue::Radiation => " LEVEL",
        };
        [code(format!("{property}{value}")), property.row().meaning.into()]
    });
    let fittings = |wanted: fn(Bearing) -> bool| {
        let rows = Fitting::ALL.iter().filter(|it| wanted(it.row().bearing));
        table(["Equipment", "What it does"], rows.map(|it| [code(it), capital(it.row().meaning)]))
    };
    vec![
        ("properties", table(["Property", "What it does"], properties)),
        ("automated", fittings(|it| it == Bearing::Automated)),
        ("for-gm", fittings(|it| matches!(it, Bearing::LeftToGm(_)))),
        ("actions", actions("Action", |action| action.row().rare)),
    ]
}

fn spelljammer_verbs() -> String {
    let cells = |verb: &spelljammer::Verb| {
        let row = verb.row();
        let by = match row.given_by {
            Giver::Helm => "Helm",
            Giver::Guns => "Guns",
            Giver::Gm => "GM",
        };
        let when = match row.timing {
            spelljammer::Timing::OwnTurn => "Its turn",
            spelljammer::Timing::BetweenMoves => "Between moves",
            spelljammer::Timing::Asked => "When asked",
            spelljammer::Timing::AnyTime => "Any time",
            spelljammer::Timing::OnDeck => "The pause on deck",
        };
        let rolls = Vec::from_iter(row.rolls.iter().map(|roll| code(roll.word))).join(", ");
        [code(verb.usage()), by.into(), when.into(), capital(row.meaning), rolls]
    };
    table(["Order", "By", "When", "What it does", "Rolls"], spelljammer::Verb::ALL.iter().map(cells))
}

fn compare(page: &str, tables: Vec<(&str, String)>) {
    let path = format!("{}/docs/{page}", env!("CARGO_MANIFEST_DIR"));
    let found = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let mut expected = found.clone();
    for (name, table) in tables {
        let mark = format!("<!-- rows: {name} -->\n");
        let start = expected.find(&mark).unwrap_or_else(|| panic!("{page} has no {mark}")) + mark.len();
        let end = start + expected[start..].find("<!-- end -->").expect("a table has an end");
        expected.replace_range(start..end, &format!("\n{table}\n"));
    }
    if env::var_os("UPDATE_MANUAL").is_some() {
        fs::write(path, expected).unwrap();
    } else {
        assert!(found == expected, "{page} differs from the rows; run `UPDATE_MANUAL=1 cargo test --lib manual`");
    }
}

#[test]
fn the_starfinder_tables_follow_from_the_rows() {
    compare("starfinder.md", starfinder_tables());
    let is_of_boarding =
        |action: Action| action.role().is_none() && action.row().timing != Timing::RoundStart && !action.row().rare;
    compare("equipment.md", equipment_tables());
    compare("boarding.md", vec![("actions", actions("Action", is_of_boarding))]);
}

#[test]
fn the_spelljammer_table_follows_from_the_rows() {
    compare("spelljammer.md", vec![("orders", spelljammer_verbs())]);
}

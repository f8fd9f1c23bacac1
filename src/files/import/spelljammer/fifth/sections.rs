//! A 5e stat block cut into what is the ship's own and what belongs to each weapon, component or trait.

use super::arms::{is_a_ram, listed};
use super::attack::Attack;
use super::prose::{bare, name_and_count, start};
use crate::files::import::Draft;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Ship,
    Weapon,
    Trait,
    /// Sails or oars, which give the ship its speed.
    Movement,
    /// The helm, or description.
    Unused,
}

#[derive(Debug)]
pub struct Section {
    pub kind: Kind,
    pub heading: String,
    pub text: String,
}

/// How a line of statistics starts.
const STATISTICS: &str = "armor class,armour class,ac,hit points,hp,damage threshold,dt,speed,cargo,crew,keel,beam,\
    cost,creature capacity,travel pace,dimensions,passengers";
/// How other lines start that name nothing aboard.
const LABELS: &str =
    "str,dex,con,int,wis,cha,damage,condition,senses,languages,challenge,source,hit,melee,ranged,range";
/// The headings that stand over other things, and what those things are.
const GROUPS: [(&str, Kind); 4] = [
    ("hull,statistics,stats", Kind::Ship),
    ("weapon,weapons,armament,standard armament,attacks", Kind::Weapon),
    ("actions,bonus actions,reactions,traits,features,special traits,special features,special abilities", Kind::Trait),
    ("description,history,notes,background,lore,deck plan,deck plans,example crew,control,helm", Kind::Unused),
];

/// A line without its markup.
fn unmarked(line: &str) -> String {
    let line = line.trim_start_matches(|c: char| !c.is_alphanumeric() && !"(+".contains(c));
    line.replace(['*', '_', '`', '#', '[', ']'], "").trim_end_matches([' ', '\t', '\n', '|']).into()
}

/// What follows the one of these labels that a line starts with.
fn past(labels: &str, line: &str) -> Option<String> {
    let line = unmarked(start(line, 200)).to_lowercase();
    let mut rests = labels.split(',').filter_map(|label| line.strip_prefix(label));
    rests.find(|rest| !rest.starts_with(char::is_alphabetic)).map(String::from)
}

/// A label with a figure, a colon or nothing after it, which "Speed Burst" and "Cargo Net" are not.
pub fn is_statistic(line: &str) -> bool {
    past(STATISTICS, line).is_some_and(|rest| {
        let first = rest.split_whitespace().next().unwrap_or_default();
        !first.starts_with(char::is_alphabetic) || ["fly", "capacity", "length"].contains(&first.trim_end_matches(':'))
    })
}

fn is_short(name: &str) -> bool {
    let name = name.split('(').next().unwrap_or_default();
    (1..=6).contains(&name.split_whitespace().count()) && name.len() <= 60 && name.contains(char::is_alphabetic)
}

/// The lines, with a break before each Armor Class that follows a component's name.
fn lines(text: &str) -> Vec<&str> {
    let halves = text.lines().flat_map(|line| {
        let at = start(line, 100).to_ascii_lowercase().find("armor class");
        let (name, rest) = line.split_at(at.filter(|&at| is_short(&line[..at]) && !is_statistic(line)).unwrap_or(0));
        if is_statistic(rest) { [name, rest] } else { ["", line] }
    });
    halves.filter(|line| line.contains(char::is_alphanumeric)).collect()
}

/// The name of "Name. Its rules", and the rules.
fn run_in<'a>(marked: &str, line: &'a str) -> Option<(&'a str, &'a str)> {
    let (name, rules) = line.split_once(". ").into_iter().chain(line.split_once(": ")).min_by_key(|it| it.0.len())?;
    let is_bold = marked.trim_start_matches(['>', ' ', '-']).starts_with("**");
    let is_title =
        name.split('(').next()?.split(' ').all(|word| word.len() <= 3 || !word.starts_with(char::is_lowercase));
    let attacks = past("melee,ranged", rules).is_some();
    let is_name = is_bold || attacks || is_title && name.starts_with(|c: char| !c.is_lowercase());
    let is_whole = name.matches('(').count() == name.matches(')').count();
    (is_name && is_whole && is_short(name) && past(LABELS, name).is_none_or(|rest| attacks && !rest.is_empty()))
        .then_some((name, rules))
}

/// "2 ballistae (+6, 3d10), a ram and a mangonel" has three.
fn items(list: &str) -> Vec<String> {
    let (mut items, mut depth) = (vec![String::new()], 0_usize);
    for word in list.split_whitespace() {
        depth = (depth + word.matches('(').count()).saturating_sub(word.matches(')').count());
        let is_joiner = depth == 0 && ["and", "a", "an", "none"].iter().any(|it| word.eq_ignore_ascii_case(it));
        if let Some(item) = items.last_mut().filter(|_| !is_joiner) {
            item.extend([word, " "]);
        }
        if is_joiner || depth == 0 && word.ends_with([',', ';']) {
            items.push(String::new());
        }
    }
    items.retain(|item| item.contains(char::is_alphabetic));
    items
}

struct Cutter {
    sections: Vec<Section>,
    /// What the latest heading over several things said that they are.
    group: Kind,
    /// Whether the last section has a heading of its own, so that an attack under it is its attack.
    is_component: bool,
}

impl Cutter {
    fn open(&mut self, kind: Kind, heading: &str, is_component: bool) {
        self.sections.push(Section { kind, heading: heading.into(), text: String::new() });
        self.is_component = is_component;
    }

    fn add(&mut self, line: &str) {
        if let Some(section) = self.sections.last_mut() {
            section.text.extend([line, "\n"]);
        }
    }

    /// Takes "Weapons", "Weapons: Ballistas (2)", "Control: Helm" and their like.
    fn takes_group(&mut self, line: &str) -> bool {
        let (label, rest) = line.split_once([':', '|']).unwrap_or((line, ""));
        let label = label.trim().to_lowercase();
        let group = GROUPS.iter().find(|(labels, _)| labels.split(',').any(|it| it == label)).map(|group| group.1);
        match group.or(label.ends_with("movement").then_some(Kind::Movement)) {
            None => return false,
            Some(kind @ (Kind::Weapon | Kind::Trait)) => {
                self.group = kind;
                self.open(Kind::Unused, "", false);
                items(rest).iter().for_each(|item| self.open(kind, item, true));
            }
            Some(kind) => {
                self.group = if kind == Kind::Ship { Kind::Trait } else { Kind::Unused };
                self.open(kind, "", false);
                self.add(rest);
            }
        }
        true
    }

    fn take(&mut self, marked: &str, next: &str) {
        let line = unmarked(marked);
        if is_statistic(marked) {
            // Only a weapon or a component has statistics of its own.
            if !self.is_component && self.sections.last().is_some_and(|it| it.kind == Kind::Trait) {
                self.open(Kind::Ship, "", false);
            }
            return self.add(&line);
        }
        if self.takes_group(&line) {
            return;
        }
        let is_crewed = bare(&line).contains("(crew");
        let has_statistics = is_crewed || past("armor class,armour class,ac", next).is_some();
        let is_label = past(LABELS, &line).is_some();
        let (name, _) = name_and_count(&line);
        let is_armament = is_a_ram(&name) || listed(&name, &Attack::default()).is_some();
        let is_marked = marked.trim_start_matches(['>', ' ']).starts_with('#');
        let is_listed = self.group == Kind::Weapon && marked.trim_start().starts_with(['-', '•', '+']);
        let is_heading = is_marked || !is_label && (has_statistics || is_armament || is_listed) && !line.ends_with('.');
        let kind = if is_crewed || self.group == Kind::Weapon { Kind::Weapon } else { Kind::Trait };
        match run_in(marked, &line) {
            Some((name, rules)) if !is_marked => self.take_run_in(kind, name, rules),
            _ if is_heading && is_short(&line) => self.open(kind, &line, true),
            _ => self.add(&line),
        }
    }

    fn take_run_in(&mut self, kind: Kind, name: &str, rules: &str) {
        let attacks = Attack::in_rules(rules).is_rolled;
        // "Bolt" under "Ballista" is that weapon's attack, but a second attack is another weapon's.
        let is_unarmed = |section: &Section| section.text.len() < 2000 && !Attack::in_rules(&section.text).is_rolled;
        let (bare_name, _) = name_and_count(name);
        let is_armament = is_a_ram(&bare_name) || listed(&bare_name, &Attack::default()).is_some();
        if attacks && !is_armament && self.is_component && self.sections.last().is_some_and(is_unarmed) {
            return self.add(rules);
        }
        // "Fire Ballistas" only says that the weapons below may be used.
        let is_order = past("fire", name).is_some() && rules.to_lowercase().contains("can fire");
        let is_unused = !attacks && (is_order || self.group == Kind::Unused);
        self.open(
            if is_unused {
                Kind::Unused
            } else if attacks || is_armament {
                kind
            } else {
                Kind::Trait
            },
            name,
            false,
        );
        self.add(rules);
    }
}

/// `text` starts at the ship's first statistic.
pub fn sections(text: &str, draft: &mut Draft) -> Vec<Section> {
    let mut cutter = Cutter { sections: Vec::new(), group: Kind::Trait, is_component: false };
    cutter.open(Kind::Ship, "", false);
    let (lines, mut has_cargo) = (lines(text), false);
    for (at, line) in lines.iter().enumerate() {
        // Only a ship has cargo, so a second one is another ship's, whose heading is the last section's.
        let is_cargo = is_statistic(line) && ["cargo:", "cargo capacity"].iter().any(|it| bare(line).contains(it));
        if is_cargo && has_cargo {
            let headings = cutter.sections.iter().rev().take_while(|it| it.kind == Kind::Trait);
            let others = headings.take_while(|it| !Attack::in_rules(&it.text).is_rolled).take(1).count();
            cutter.sections.truncate(cutter.sections.len() - others);
            draft.note("The text has more than one ship, and only the first is read.");
            break;
        }
        has_cargo |= is_cargo;
        cutter.take(line, lines.get(at + 1).copied().unwrap_or_default());
    }
    cutter.sections
}

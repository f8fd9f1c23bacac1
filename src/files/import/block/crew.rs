//! A stat block's crew.

use toml::{Table, Value};

use super::Draft;
use super::fields::{Fields, Label};
use super::systems::count;
use crate::files::import::scan::{
    after, after_any, bonus, find, has, number, number_before, one_of, start, tidy, words,
};
use crate::rules::starfinder::{MOST_CREW, Role, Skill};
use crate::words::{Words, letters};

const ROLES: &[(&str, Role)] = &[
    ("captain", Role::Captain),
    ("captains", Role::Captain),
    ("engineer", Role::Engineer),
    ("engineers", Role::Engineer),
    ("gunner", Role::Gunner),
    ("gunners", Role::Gunner),
    ("pilot", Role::Pilot),
    ("pilots", Role::Pilot),
    ("science", Role::ScienceOfficer),
    ("chief mate", Role::ChiefMate),
    ("chief mates", Role::ChiefMate),
    ("first mate", Role::ChiefMate),
    ("magic officer", Role::MagicOfficer),
    ("magic officers", Role::MagicOfficer),
];
/// The skill that shows that someone can fill a role.
const CALLINGS: [(Role, Skill); 5] = [
    (Role::Captain, Skill::Diplomacy),
    (Role::Engineer, Skill::Engineering),
    (Role::Gunner, Skill::Gunnery),
    (Role::Pilot, Skill::Piloting),
    (Role::ScienceOfficer, Skill::Computers),
];
/// Anything longer before a skill is the description.
const LONGEST_TITLE: usize = 120;
const OTHER_SKILLS: &[&str] = &["culture", "medicine", "stealth"];
const TWO_WORD_SKILLS: &[&str] = &["life science", "physical science", "sense motive", "sleight of hand"];

/// A line of the crew: "Gunners (2) gunnery +9 (4th level)".
#[derive(Clone, Default)]
struct CrewLine {
    title: String,
    /// Each with its bonus and ranks.
    skills: Vec<(Skill, i32, Option<i32>)>,
}

impl CrewLine {
    fn bonus(&self, skill: Skill) -> Option<i32> {
        self.skills.iter().find(|(it, ..)| *it == skill).map(|&(_, bonus, _)| bonus)
    }

    fn table(&self, role: Role, count: i32) -> Table {
        let mut table = Table::from_iter([("role".into(), role.word().into())]);
        table.extend((count > 1).then(|| ("count".into(), count.into())));
        table.extend(self.skills.iter().map(|&(skill, bonus, _)| (skill.word().into(), bonus.into())));
        let ranks = self.skills.iter().filter_map(|&(skill, _, ranks)| Some((skill.word().into(), ranks?.into())));
        let ranks: Table = ranks.collect();
        table.extend((!ranks.is_empty()).then(|| ("ranks".into(), Value::Table(ranks))));
        table
    }
}

/// `gunnery` is the bonus that an older living starship prints with its attacks.
pub fn read(fields: &Fields, gunnery: Option<i32>, draft: &mut Draft) {
    let crew = fields.value(Label::Crew).or(fields.value(Label::Skills)).unwrap_or_default();
    let mut entries = entries(after(crew, "actions").unwrap_or(crew), draft);
    if let (Some(gunnery), [entry]) = (gunnery, &mut entries[..])
        && entry.bonus(Skill::Gunnery).is_none()
    {
        entry.skills.push((Skill::Gunnery, gunnery, None));
    }
    let mut seated: Vec<(Role, i32, &CrewLine)> = Vec::new();
    for entry in &entries {
        for (role, count) in seats(entry, draft) {
            if role.has_one_seat() && seated.iter().any(|&(it, ..)| it == role) {
                draft.note(format!("left out \"{}\" as {role}: a ship has only one", entry.title));
            } else {
                seated.push((role, count, entry));
            }
        }
    }
    if !seated.iter().any(|&(role, ..)| role == Role::Pilot)
        && let Some(seat) = seated.iter_mut().max_by_key(|(.., entry)| entry.bonus(Skill::Piloting))
        && seat.2.bonus(Skill::Piloting).is_some()
    {
        draft.note(format!("the block has no pilot, so one {} takes the helm", seat.0));
        seat.1 -= 1;
        let entry = seat.2;
        seated.push((Role::Pilot, 1, entry));
    }
    // With no crew, a block is of a ship for players, and its AC and TL have no pilot's ranks in them.
    if seated.is_empty() {
        draft.without_ranks = vec!["ac", "tl"];
    }
    for (role, count, entry) in seated.into_iter().filter(|&(_, count, _)| count > 0) {
        draft.push("crew", entry.table(role, count));
    }
}

/// The roles that an entry fills, and how many officers it has in each.
fn seats(entry: &CrewLine, draft: &mut Draft) -> Vec<(Role, i32)> {
    let title = &entry.title;
    let (name, detail) = title.split_once('(').unwrap_or((title, ""));
    let Some((role, _)) = find(name, |rest| one_of(rest, ROLES)).filter(|_| !has(detail, &["automated"])) else {
        let roles = CALLINGS.iter().filter(|&&(_, skill)| entry.bonus(skill).is_some());
        let names: Vec<_> = roles.clone().map(|(role, _)| role.word()).collect();
        let who = if title.is_empty() { "the ship itself".into() } else { format!("\"{title}\"") };
        draft.note(match names.is_empty() {
            true => format!("left out {who}, which has no skill that a fight uses"),
            false => format!("{who} has no one role; assumed that it acts once as each of {}", names.join(", ")),
        });
        return roles.map(|&(role, _)| (role, 1)).collect();
    };
    let officers = count(name).or_else(|| count(detail)).filter(|(_, rest)| after(rest, "crew").is_none());
    let officers = officers.map_or(1, |(officers, _)| officers.max(1));
    if role.has_one_seat() && (officers > 1 || has(detail, &["plus"])) {
        draft.note(format!("\"{title}\" is one {role}, since only one can act"));
        return vec![(role, 1)];
    }
    vec![(role, officers)]
}

/// Each bonus belongs to the word before it, and any words before that start a new entry.
fn entries(text: &str, draft: &mut Draft) -> Vec<CrewLine> {
    let mut entries: Vec<CrewLine> = Vec::new();
    let mut unused: Vec<String> = Vec::new();
    let mut rest = text;
    loop {
        let Some((lead, bonus, more)) = next_bonus(rest) else {
            if has(start(rest, LONGEST_TITLE), &["rank)", "ranks)", "level)"]) {
                draft.note(format!("read no more of the crew from \"{}\" on", tidy(rest)));
            }
            break;
        };
        let lead = lead.trim_end_matches([' ', '\n', ':']).replace("-\n", "");
        let long = words(&lead).find(|(_, rest)| after_any(rest, TWO_WORD_SKILLS) == Some(""));
        let (at, name) = long.or(words(&lead).last()).unwrap_or_default();
        // In "Pilot (1 action) +18", the bonus is for the role's own skill.
        let role = find(&lead, |rest| one_of(rest, ROLES)).filter(|_| lead.ends_with(')') && skill(name).is_none());
        let own = role.and_then(|(role, _)| CALLINGS.iter().find(|(it, _)| *it == role)).map(|&(_, skill)| skill);
        let (title, skill) = if own.is_some() { (tidy(&lead), own) } else { (tidy(&lead[..at]), skill(name)) };
        let (detail, more) = bracket(more);
        let level = has(detail, &["level"]).then(|| find(detail, number)).flatten().map(|(level, _)| level);
        let ranks = number_before(detail, &["rank", "ranks"]).or(level);
        let is_skill = skill.is_some() || long.is_some() || after_any(name, OTHER_SKILLS).is_some();
        if at > LONGEST_TITLE || ranks.is_none() && (!is_skill || title.contains(". ")) {
            if at <= LONGEST_TITLE {
                draft.note(format!("read no more of the crew from \"{}\" on", tidy(&lead)));
            }
            break;
        }
        if title.contains(char::is_alphabetic) && after(&title, "and") != Some("") || entries.is_empty() {
            if entries.len() == MOST_CREW {
                draft.note(format!("left out the crew from \"{title}\" on"));
                break;
            }
            entries.push(CrewLine { title, skills: Vec::new() });
        }
        if ranks.is_none() && !detail.is_empty() {
            draft.note(format!("left to the GM: {name} {bonus:+} ({})", tidy(detail)));
            draft.add_ability(&format!("{name} {bonus:+}"), &tidy(detail), false);
        }
        match (skill, entries.last_mut()) {
            (Some(skill), Some(entry)) if entry.bonus(skill).is_none() => entry.skills.push((skill, bonus, ranks)),
            _ if unused.len() < 10 && !unused.contains(&tidy(name)) => unused.push(tidy(name)),
            _ => {}
        }
        rest = more;
    }
    if !unused.is_empty() {
        draft.note(format!("skills left out: {}", unused.join(", ")));
    }
    entries
}

/// The text before the next bonus, the bonus, and the text after. A skill's number may have lost its sign.
fn next_bonus(text: &str) -> Option<(&str, i32, &str)> {
    text.char_indices().take(200).find_map(|(at, _)| {
        let (lead, rest) = text.split_at(at);
        let skilled = || lead.ends_with(' ') && words(lead).last().is_some_and(|(_, name)| skill(name).is_some());
        let signed = bonus(rest).filter(|_| !lead.ends_with(|c: char| c.is_ascii_digit()));
        let (bonus, more) = signed.or_else(|| number(rest).filter(|_| skilled()))?;
        Some((lead, bonus, more))
    })
}

/// A skill, as it is often misspelt: "Computer", "Intimidation".
fn skill(name: &str) -> Option<Skill> {
    let name: String = letters(name).filter(|c| c.is_alphabetic()).collect();
    let name = if name == "intimidation" { "intimidate" } else { &name };
    let slip = |skill: &Skill| strsim::damerau_levenshtein(name, &String::from_iter(letters(skill.word()))) <= 1;
    Skill::ALL.iter().copied().find(slip).filter(|_| name != "gunner" && name != "gunners")
}

/// What is in the brackets that start the text, and what follows. Unclosed, they end at a comma or with the line.
fn bracket(text: &str) -> (&str, &str) {
    let Some(inside) = text.strip_prefix('(') else { return ("", text) };
    let closed = inside.find(['(', ')']).filter(|&at| inside[at..].starts_with(')'));
    match closed.or_else(|| inside.find([',', '\n'])) {
        Some(end) => (&inside[..end], &inside[end + 1..]),
        None => (inside, ""),
    }
}

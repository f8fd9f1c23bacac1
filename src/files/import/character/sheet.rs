//! A character's totals, added up as Foundry's sheet does it. An export holds only the choices that they come from.

use std::collections::BTreeMap;

use toml::Table;

use super::modifiers::Modifiers;
use crate::files::import::node::Node;
use crate::files::{Result, fail};
use crate::rules::starfinder::Skill;
use crate::words::same;

const ABILITIES: [&str; 6] = ["str", "dex", "con", "int", "wis", "cha"];

enum Use {
    Freely,
    Trained,
    /// Armour hinders it.
    Nimbly,
}

/// Each skill that a fight uses, Foundry's key for it, and its ability.
const SKILLS: &[(Skill, &str, &str, Use)] = &[
    (Skill::Piloting, "pil", "dex", Use::Freely),
    (Skill::Engineering, "eng", "int", Use::Trained),
    (Skill::Computers, "com", "int", Use::Trained),
    (Skill::Diplomacy, "dip", "cha", Use::Freely),
    (Skill::Intimidate, "int", "cha", Use::Freely),
    (Skill::Bluff, "blu", "cha", Use::Freely),
    (Skill::Athletics, "ath", "str", Use::Nimbly),
    (Skill::Acrobatics, "acr", "dex", Use::Nimbly),
    (Skill::Mysticism, "mys", "wis", Use::Trained),
    (Skill::Perception, "per", "wis", Use::Freely),
    (Skill::LifeScience, "lsc", "int", Use::Trained),
    (Skill::PhysicalScience, "phs", "int", Use::Trained),
];

pub struct Sheet<'a> {
    system: Node<'a>,
    /// The type and the figures of each item.
    items: Vec<(String, Node<'a>)>,
    /// What a formula can name, as far as it has been worked out.
    known: BTreeMap<String, i64>,
    /// The levels in each class.
    classes: Vec<(String, i64)>,
    pub modifiers: Modifiers,
}

impl<'a> Sheet<'a> {
    pub fn new(actor: &Node<'a>, items: &[Node<'a>]) -> Result<Self> {
        let (name, mut classes) = (actor.at("name").text(), Vec::new());
        for class in items.iter().filter(|item| item.at("type").is("class")) {
            let slug = Some(class.system().at("slug").text()).filter(|slug| !slug.is_empty());
            if let levels @ 1.. = class.system().count("levels")? {
                classes.push((slug.unwrap_or_else(|| class.at("name").text()), levels));
            }
        }
        let level = match classes.iter().map(|(_, levels)| levels).sum::<i64>() {
            0 => fail!(Missing: "{name} has no class, and so no level; add one in Foundry and export again"),
            level @ ..=20 => level,
            level => fail!(OutOfRange: "{name} has {level} levels, and the most is 20"),
        };
        let (modifiers, known) = (Modifiers::read(actor, items)?, [("details.level.value".into(), level)].into());
        let items = items.iter().map(|item| (item.at("type").text(), item.system())).collect();
        Ok(Self { system: actor.system(), items, known, classes, modifiers })
    }

    fn all(&self, kind: &'static str) -> impl Iterator<Item = &Node<'a>> {
        self.items.iter().filter(move |(it, _)| it == kind).map(|(_, system)| system)
    }

    fn bonus(&mut self, effects: &[(&str, &str)]) -> i64 {
        let named = |path: &str| match path.strip_prefix("classes.").and_then(|it| it.strip_suffix(".levels")) {
            Some(class) => Some(self.classes.iter().filter(|it| same(&it.0, class)).map(|it| it.1).sum()),
            None => self.known.get(path).copied(),
        };
        self.modifiers.total(effects, &named)
    }

    fn modifier(&self, ability: &str) -> Option<i64> {
        self.known.get(&format!("abilities.{ability}.mod")).copied()
    }

    /// The keys of a crew member, but for their name and role.
    pub fn member(&mut self) -> Result<Table> {
        let level = self.classes.iter().map(|(_, levels)| levels).sum::<i64>();
        ABILITIES.iter().try_for_each(|ability| self.add_ability(ability))?;
        let (mut member, mut all_ranks, attack) = (Table::new(), Table::new(), self.base_attack_bonus()?);
        for (skill, key, ability, how) in SKILLS {
            let granted = self.bonus(&[("skill-ranks", key)]);
            let ranks = self.system.at("skills").at(key).count("ranks")?.max(granted).clamp(0, level);
            self.known.insert(format!("skills.{key}.ranks"), ranks);
            if ranks > 0 || !matches!(how, Use::Trained) {
                let hindrance = if matches!(how, Use::Nimbly) { self.armour_check_penalty()? } else { 0 };
                member.insert(skill.to_string(), (self.skill(key, ability, ranks)? + hindrance).into());
                all_ranks.insert(skill.to_string(), ranks.into());
            }
        }
        let ranks = |key| self.known.get(&format!("skills.{key}.ranks")).copied().unwrap_or(0);
        let gunnery = attack.max(ranks("pil")) + self.modifier("dex").unwrap_or(0);
        let mystical = ranks("mys") + self.modifier("wis").unwrap_or(0);
        member.extend((ranks("mys") > 0 && mystical > gunnery).then(|| ("mystical_gunnery".into(), mystical.into())));
        // Of several classes' key abilities, the highest counts.
        let key = self.all("class").filter_map(|class| self.modifier(&class.at("kas").text())).max().unwrap_or(0);
        let resolve = ((level / 2).max(1) + key).max(1) + self.bonus(&[("resolve-points", "")]);
        let figures =
            [("level", level), ("resolve", resolve.max(0)), ("key_ability", key.max(0)), ("gunnery", gunnery)];
        member.extend(figures.map(|(key, figure)| (key.into(), figure.into())));
        member.insert("ranks".into(), all_ranks.into());
        Ok(member)
    }

    fn add_ability(&mut self, ability: &str) -> Result<()> {
        let stored = self.system.at("abilities").at(ability);
        let score = match (stored.at("base").number()?, stored.at("value").number()?) {
            // The oldest files hold the finished score.
            (None, Some(score)) => score,
            (base, _) => {
                let mut score = base.unwrap_or(10);
                for part in self.all("race").flat_map(|race| race.at("abilityMods.parts").list()) {
                    if let [amount, to] = &Vec::from_iter(part.list().take(2))[..] {
                        score += if to.is(ability) { amount.number()?.unwrap_or(0) } else { 0 };
                    }
                }
                for theme in self.all("theme").take(1).filter(|it| it.at("abilityMod.ability").is(ability)) {
                    score += theme.count("abilityMod.mod")?;
                }
                for _ in self.all("asi").filter(|it| it.at("abilities").at(ability).is_on()) {
                    score += if score <= 16 { 2 } else { 1 };
                }
                score - stored.count("drain")?.abs() + self.bonus(&[("ability-score", ability)])
            }
        };
        let modifier =
            (score - 10).div_euclid(2) + self.bonus(&[("ability-modifier", ability), ("ability-modifiers", "")]);
        self.known
            .extend([(format!("abilities.{ability}.value"), score), (format!("abilities.{ability}.mod"), modifier)]);
        Ok(())
    }

    fn base_attack_bonus(&mut self) -> Result<i64> {
        let mut bonus = self.bonus(&[("base-attack-bonus", "")]);
        for class in self.all("class") {
            let quarters = [("slow", 2), ("moderate", 3), ("full", 4)].into_iter().find(|it| class.at("bab").is(it.0));
            let Some((_, quarters)) = quarters else {
                fail!(Missing: "one of this character's classes has no base attack bonus; choose it in Foundry");
            };
            bonus += class.count("levels")?.max(0) * quarters / 4;
        }
        self.known.insert("attributes.baseAttackBonus.value".into(), bonus);
        Ok(bonus)
    }

    fn skill(&mut self, key: &str, usual_ability: &str, ranks: i64) -> Result<i64> {
        let stored = self.system.at("skills").at(key);
        let ability = ABILITIES.into_iter().find(|it| stored.at("ability").is(it)).unwrap_or(usual_ability);
        let of_class = self.all("class").any(|class| class.at("csk").at(key).is_on());
        // A theme makes its skill a class skill, or adds 1 if it is one already.
        let of_theme = self.all("theme").take(1).any(|theme| theme.at("skill").is(key));
        let is_trained = ranks > 0 && (of_class || of_theme || stored.count("value")? == 3);
        let bonus = self.bonus(&[("skill", key), ("all-skills", ""), ("ability-skills", ability)]);
        let own = ranks + 3 * i64::from(is_trained) + i64::from(of_class && of_theme) + stored.count("misc")?;
        Ok(own + self.modifier(ability).unwrap_or(0) + bonus)
    }

    fn armour_check_penalty(&mut self) -> Result<i64> {
        let mut penalty = 0;
        for armour in self.all("equipment").filter(|it| it.at("equipped").is_on()) {
            penalty = penalty.min(armour.count("armor.acp")?);
        }
        for shield in self.all("shield").filter(|it| it.at("equipped").is_on()) {
            penalty += shield.count("acp")?;
        }
        Ok((penalty + self.bonus(&[("acp", "")])).min(0))
    }
}

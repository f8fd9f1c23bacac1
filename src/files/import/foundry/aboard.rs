//! An actor's complement, systems, bays and special abilities. Foundry knows these only by their names and descriptions.

use super::{Actor, Draft, Item};
use crate::files::import::parts::{Antipersonnel, Fittings, listed};
use crate::files::{MOST_EQUIPMENT, MOST_WEAPONS, Result};
use crate::rules::starfinder::{Fitting, Training};
use crate::words::{Words, letters, same};

impl Item<'_> {
    fn is_named(&self, words: &str) -> bool {
        String::from_iter(letters(&self.name)).contains(&String::from_iter(letters(words)))
    }

    /// Its description, without the HTML and without the addresses of Foundry's links.
    fn description(&self) -> String {
        const LONGEST: usize = 20_000;
        let (mut text, mut closer) = (String::new(), None);
        for c in self.system.at("description.value").whole_text().chars().take(LONGEST) {
            match (c, closer) {
                (_, Some(end)) => closer = closer.filter(|_| c != end),
                ('<', _) => (closer, text) = (Some('>'), text + " "),
                ('@', _) => closer = Some(']'),
                ('{' | '}', _) => {}
                _ => text.push(c),
            }
        }
        let entities =
            [("&nbsp;", " "), ("&ndash;", "–"), ("&mdash;", "—"), ("&rsquo;", "’"), ("&times;", "×"), ("&amp;", "&")];
        let text = entities.into_iter().fold(text, |text, (entity, shown)| text.replace(entity, shown));
        Vec::from_iter(text.split_whitespace()).join(" ")
    }
}

pub fn read(actor: &Actor, draft: &mut Draft) -> Result<()> {
    if let complement @ 1.. = actor.system.count("attributes.complement.value")? {
        draft.set("complement", complement);
    }
    let parts = || actor.all("starshipSecuritySystem").chain(actor.all("starshipExpansionBay"));
    let named = |words| parts().filter(move |item| item.is_named(words));
    let training =
        |item: &Item| Training::ALL.iter().copied().find(|it| it.spellings().iter().any(|word| item.is_named(word)));
    let fittings = Fittings {
        biometric_locks: named("biometric lock").count() > 0,
        countermeasures: named("computer countermeasure").count() as i32,
        antipersonnel: named("antipersonnel")
            .next()
            .map(|item| Antipersonnel { heavy: item.is_named("heavy"), level: None }),
        training: named("combat training facility").filter_map(training).max(),
        medical_bay: named("medical bay").count() > 0,
        arcane_laboratory: named("arcane lab").count() > 0,
        breaching_pods: named("breaching pod").count() as i32,
    };
    for note in fittings.set(draft) {
        draft.note(format!("{}{}.", note[..1].to_uppercase(), &note[1..]));
    }
    keep_equipment(actor, draft);
    Ok(())
}

/// An item whose name ramjam knows needs no description. Any other is kept with its text, for the GM.
fn keep_equipment(actor: &Actor, draft: &mut Draft) {
    const KINDS: [&str; 4] =
        ["starshipExpansionBay", "starshipOtherSystem", "starshipSecuritySystem", "starshipSpecialAbility"];
    let (mut counted, mut abilities) = (Vec::<(&str, i32)>::new(), Vec::<(String, String)>::new());
    for item in actor.items.iter().filter(|item| KINDS.iter().any(|kind| item.is(kind)) || item.is("feat")) {
        let name = item.name.trim_end_matches("(Ex)").trim_end_matches("(Su)").trim();
        let is_known = Fitting::named(name).is_some() && !same(name, "living starship");
        let is_new = abilities.len() <= MOST_EQUIPMENT && abilities.iter().all(|(it, _)| it != name);
        match counted.iter().take(MOST_EQUIPMENT).position(|&(it, _)| it == name) {
            Some(at) => counted[at].1 += 1,
            None if is_known => counted.push((name, 1)),
            None if is_new => abilities.push((name.into(), item.description())),
            None => {}
        }
    }
    counted.into_iter().for_each(|(name, count)| draft.equip(name, count));
    for engine in actor.all("starshipDriftEngine") {
        draft.equip(&format!("drift engine ({})", engine.name), 1);
    }
    if actor.all("starshipFrame").any(|frame| frame.is_named("living starship")) {
        draft.equip("living starship", 1);
    }
    // A creature's own weapons have their rules in their descriptions.
    let is_living = abilities.iter().any(|(name, _)| same(name, "living starship"));
    let natural =
        actor.all("starshipWeapon").take(MOST_WEAPONS).filter(|item| is_living && listed(&item.name).is_none());
    for (name, text) in natural.map(|item| (item.name.clone(), item.description())) {
        if !text.is_empty() && abilities.iter().all(|(it, _)| *it != name) {
            abilities.insert(0, (name, text));
        }
    }
    draft.read_abilities(&abilities);
}

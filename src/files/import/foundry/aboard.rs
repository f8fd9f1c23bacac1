//! An actor's complement, security and expansion bays, which matter to boarders. Foundry knows these parts only by name.

use super::{Actor, Draft, Item};
use crate::files::Result;
use crate::files::import::parts::{Antipersonnel, Fittings};
use crate::rules::starfinder::Training;
use crate::words::{Words, letters};

impl Item<'_> {
    fn is_named(&self, words: &str) -> bool {
        String::from_iter(letters(&self.name)).contains(&String::from_iter(letters(words)))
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
    Ok(())
}

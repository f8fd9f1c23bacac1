//! A living ship's `[[anatomy]]` and `gullet`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::files::values::{Damage, Int, Name, Points, Word, is_default};
use crate::files::{Error, require};
use crate::rules::starfinder::{Creature, Gullet, Harm, Organ, Size};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "an organ's keys")]
pub struct OrganFile {
    name: Name,
    /// The highest roll of a d100 that strikes it.
    up_to: Int<1, 100>,
    harms: Word<Harm>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a gullet's keys")]
pub struct GulletFile {
    /// It holds one ship of this size, two of the next smaller, and so on.
    size: Word<Size>,
    damage: Damage,
    #[serde(default, skip_serializing_if = "is_default")]
    emp: bool,
    /// Whether it deals its damage as each round begins, and not by an action.
    #[serde(default, skip_serializing_if = "is_default")]
    digests: bool,
    ac: Int<-20, 100>,
    tl: Int<-20, 100>,
    dt: Points,
    /// The damage from inside that blows a hole in it.
    hole: Points,
    /// The DC to fly out through a hole.
    escape: Int<0, 100>,
}

pub fn read(living: bool, anatomy: &[OrganFile], gullet: Option<GulletFile>) -> Result<Option<Creature>, Error> {
    require!(
        living || anatomy.is_empty() && gullet.is_none(),
        Invalid,
        "living",
        "only a living ship has organs or a gullet"
    );
    let rises = anatomy.windows(2).all(|pair| pair[0].up_to.0 < pair[1].up_to.0);
    let is_whole = rises && anatomy.last().is_none_or(|last| last.up_to.0 == 100);
    require!(
        is_whole,
        Invalid,
        "anatomy",
        "each organ needs a higher roll than the one before, and the last needs 100"
    );
    let organs = anatomy.iter().map(|it| Organ { name: it.name.0.clone(), up_to: it.up_to.0, harms: it.harms.0 });
    let gullet = gullet.map(|GulletFile { size, damage, emp, digests, ac, tl, dt, hole, escape }| Gullet {
        size: size.0,
        damage: damage.0,
        emp,
        digests,
        ac: ac.0,
        tl: tl.0,
        dt: dt.0,
        hole: hole.0,
        escape: escape.0,
    });
    let anatomy = if anatomy.is_empty() { Creature::usual_anatomy() } else { organs.collect() };
    Ok(living.then_some(Creature { anatomy, gullet }))
}

impl OrganFile {
    /// The usual table is left out of a file.
    pub fn all(creature: Option<&Creature>) -> Vec<Self> {
        let organs = creature.map(|it| &it.anatomy).filter(|organs| **organs != Creature::usual_anatomy());
        let file = |it: &Organ| Self { name: Name(it.name.clone()), up_to: Int(it.up_to), harms: Word(it.harms) };
        organs.into_iter().flatten().map(file).collect()
    }
}

impl GulletFile {
    pub fn of(Gullet { size, damage, emp, digests, ac, tl, dt, hole, escape }: Gullet) -> Self {
        let (size, damage) = (Word(size), Damage(damage));
        Self { size, damage, emp, digests, ac: Int(ac), tl: Int(tl), dt: Int(dt), hole: Int(hole), escape: Int(escape) }
    }
}

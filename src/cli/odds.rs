//! `ramjam odds`.

use clap::Args;

use super::output;
use super::ram::AttemptArgs;
use crate::files::Result;

#[derive(Args)]
pub struct OddsArgs {
    /// Compare all six sides; in Spelljammer also each speed, and a ram against a shear
    #[arg(long, conflicts_with = "compare_ruling")]
    compare: bool,
    /// Show what a ruling changes
    #[arg(long, value_name = "NAME")]
    compare_ruling: Option<String>,
    /// Accepted as in `ram`, and unused: odds roll no dice
    #[arg(long, hide = true)]
    seed: Option<u64>,
    #[command(flatten)]
    attempt: AttemptArgs,
}

impl OddsArgs {
    pub fn run(&self) -> Result<()> {
        let (ram, picture) = (self.attempt.ram()?, self.attempt.picture.as_deref());
        let report = match &self.compare_ruling {
            Some(name) => ram.compare_ruling(name, picture.is_some())?,
            None if self.compare => ram.compare_approaches(picture.is_some())?,
            None => ram.odds_report(picture.is_some())?,
        };
        output::report(&report, self.attempt.json)?;
        output::picture(picture, &report)
    }
}

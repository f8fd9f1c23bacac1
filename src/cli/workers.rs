//! Long work on every core, with a progress bar, that Ctrl-C can stop.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use crate::files::{Error, Result};

/// Work that is over sooner shows no bar.
const TICK: Duration = Duration::from_millis(400);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// False once Ctrl-C has been pressed.
pub fn go_on() -> bool {
    !INTERRUPTED.load(Ordering::Relaxed)
}

#[derive(Args)]
pub struct ThreadArgs {
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl ThreadArgs {
    pub fn workers(&self) -> Result<Workers> {
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))
            .map_err(|error| Error::new(format!("cannot catch Ctrl-C: {error}")))?;
        Ok(Workers(self.threads.map_or_else(|| thread::available_parallelism().map_or(1, NonZero::get), usize::from)))
    }
}

pub struct Workers(usize);

impl Workers {
    /// Gives what `work` returned on each thread. The bar has this template, and goes by `progress` up to `length`.
    pub fn run<T: Send>(
        &self,
        template: &str,
        length: u64,
        progress: impl Fn() -> u64,
        work: impl Fn() -> T + Sync,
    ) -> Vec<T> {
        let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        let (bar, work) = (ProgressBar::new(length).with_style(style), &work);
        let ((finished, results), mut shares) = (mpsc::channel(), Vec::new());
        thread::scope(|scope| {
            for finished in vec![finished; self.0] {
                scope.spawn(move || finished.send(work()));
            }
            loop {
                match results.recv_timeout(TICK) {
                    Ok(share) => shares.push(share),
                    Err(RecvTimeoutError::Timeout) => bar.set_position(progress()),
                    Err(RecvTimeoutError::Disconnected) => break bar.finish_and_clear(),
                }
            }
        });
        shares
    }
}

//! Asking the person at the keyboard.

use std::io::IsTerminal;

use rustyline::DefaultEditor;
use rustyline::config::{Behavior, Config};
use rustyline::error::ReadlineError;

use super::output;
use crate::files::{Error, Result, fail};
use crate::session::{Asker, Prompt};
use crate::show::layout;

/// Prompts stay off standard output, which may be a file or another program.
pub struct Terminal {
    /// `None` where the answers are piped in.
    editor: Option<DefaultEditor>,
    /// Lines of the present step that have been shown before a prompt.
    shown: usize,
    explained: bool,
}

pub fn is_attended() -> bool {
    std::io::stdin().is_terminal()
}

fn unreadable(error: impl std::fmt::Display) -> Error {
    Error::new(format!("cannot read the terminal: {error}"))
}

impl Terminal {
    pub fn open() -> Result<Self> {
        let config = Config::builder().behavior(Behavior::PreferTerm).auto_add_history(true).build();
        let editor = is_attended().then(|| DefaultEditor::with_config(config)).transpose().map_err(unreadable)?;
        Ok(Self { editor, shown: 0, explained: false })
    }

    /// `None` at the end of the input, or on Ctrl-C.
    pub fn line(&mut self, prompt: &str) -> Result<Option<String>> {
        let Some(editor) = &mut self.editor else {
            output::note(prompt);
            return std::io::stdin().lines().next().transpose().map_err(unreadable);
        };
        match editor.readline(prompt) {
            Ok(line) => Ok(Some(line)),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(error) => Err(unreadable(error)),
        }
    }

    /// Runs one step, in which each die is asked for if `ask` is set.
    pub fn asking<T>(&mut self, ask: bool, step: impl FnOnce(Asker) -> T) -> T {
        self.shown = 0;
        let mut roll = |prompt: &Prompt| self.roll(prompt);
        step(if ask { Some(&mut roll) } else { None })
    }

    pub fn roll(&mut self, prompt: &Prompt) -> Result<Option<i32>> {
        if !std::mem::replace(&mut self.explained, true) {
            output::note(
                "Type what the dice show; or =N for a total with the bonus in it; or nothing, to have it rolled.",
            );
        }
        let news = prompt.so_far.get(self.shown..).unwrap_or_default();
        layout(news).lines().for_each(output::note);
        self.shown = prompt.so_far.len();
        loop {
            let Some(answer) = self.line(&format!("{}: ", prompt.question()))? else {
                fail!("no roll was given for {}, so nothing happened", prompt.question());
            };
            match prompt.read(&answer) {
                Err(error) if self.editor.is_some() => output::error(&error),
                roll => return roll,
            }
        }
    }
}

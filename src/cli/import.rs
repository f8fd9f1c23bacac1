//! `ramjam import`, and reading a SHIP for any command.

use std::collections::HashSet;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use super::output;
use super::terminal::{Terminal, is_attended};
use crate::files::{self, Error, Import, Imported, Party, Result, Setting, Source, fail};
use crate::session::Ship;

#[derive(Args)]
pub struct ImportArgs {
    /// Stat blocks or exports, or one ship and its Foundry characters; - reads standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<String>,
    /// Put these aboard in place of its crew: Foundry characters, or the crew of another ship
    #[arg(long, value_name = "FILE", num_args = 1..)]
    crew: Vec<String>,
    /// Give a value that the file lacks, or change one: tier=3, helm.rating=4
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// Write a ship file for each into this folder. No file there is overwritten
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

impl ImportArgs {
    pub fn run(&self) -> Result<()> {
        // Only a plain file can be looked into and then read again.
        let is_characters = |file: &&String| {
            Path::new(file).is_file() && Source::open(Path::new(file)).is_ok_and(|it| Party::is_characters(&it))
        };
        let (characters, files) = match self.files.iter().partition::<Vec<_>, _>(is_characters) {
            (characters, ships) if ships.len() == 1 => (characters, ships),
            // There is no telling which of several ships a character belongs to.
            _ => (Vec::new(), self.files.iter().collect()),
        };
        let party = party(self.crew.iter().chain(characters))?;
        let open = |file| open_with(file, party.clone(), &self.set, "--set");
        let Some(folder) = &self.out else {
            let [file] = files[..] else { fail!("several files need --out DIR, a folder to write them to") };
            return output::print(open(file)?);
        };
        std::fs::create_dir_all(folder).map_err(|error| output::unwritable(folder, &error))?;
        let (mut taken, mut failed) = (HashSet::new(), 0);
        for file in &files {
            match open(file).and_then(|ship| write(&ship, file, folder, &mut taken)) {
                Ok(path) => output::print(format_args!("{}\n", files::one_line(&path.to_string_lossy())))?,
                Err(error) => {
                    output::error(&error);
                    failed += 1;
                }
            }
        }
        if failed > 0 {
            fail!("{failed} of the {} files could not be converted", files.len());
        }
        Ok(())
    }
}

/// Names the file after its source, with a number if that name holds another ship.
fn write(ship: &Ship, source: &str, folder: &Path, taken: &mut HashSet<PathBuf>) -> Result<PathBuf> {
    let stem = Path::new(source).file_stem().filter(|_| source != "-").map_or("ship".into(), |it| it.to_string_lossy());
    let text = ship.to_string();
    for number in 1.. {
        let path = folder.join(if number == 1 { format!("{stem}.toml") } else { format!("{stem}-{number}.toml") });
        if !taken.insert(path.clone()) {
            continue;
        }
        match File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes())) {
            Err(error) if error.kind() != std::io::ErrorKind::AlreadyExists => {
                return Err(output::unwritable(&path, &error));
            }
            Err(_) if std::fs::read(&path).is_ok_and(|bytes| bytes != text.as_bytes()) => {}
            _ => return Ok(path),
        }
    }
    unreachable!("there is always another number")
}

fn find(name: &str) -> Result<Source> {
    match name {
        "-" => Source::read("standard input", std::io::stdin()),
        _ => files::find(name, Path::new("")),
    }
}

/// Everybody in these files, each of which holds characters or a ship.
fn party<'a>(files: impl Iterator<Item = &'a String>) -> Result<Option<Party>> {
    let mut party = Party::default();
    for file in files {
        let source = find(file)?;
        if Party::is_characters(&source) {
            party.add_characters(&source)?;
        } else {
            let advice = Some("--crew takes Foundry characters, or a ship that has its crew".into());
            let whole = Imported::read(&source, &[], str::to_owned).map_err(|error| error.with_terminal_hint(advice));
            party.add_crew(&whole?.ship)?;
        }
    }
    Ok(Some(party).filter(|party| !party.members.is_empty()))
}

/// Reads a SHIP, with the settings that `flag` gave. At a terminal it asks for what the file lacks.
pub fn open(name: &str, settings: &[String], flag: &str) -> Result<Ship> {
    open_with(name, None, settings, flag)
}

fn open_with(name: &str, party: Option<Party>, settings: &[String], flag: &str) -> Result<Ship> {
    let source = find(name)?;
    let (mut import, flagged) = (Import::read(&source)?, |error: Error| error.with_origin(flag));
    party.map(|party| import.board(party)).transpose()?;
    for text in settings.iter().flat_map(|list| each_setting(list)) {
        Setting::read(text).and_then(|setting| import.set(&setting)).map_err(flagged)?;
    }
    if is_attended() && !import.wanted().is_empty() {
        ask(&source.name, &mut import)?;
    }
    let whole = import.wanted().is_empty() && !settings.is_empty();
    let imported = import.finish(|key| format!("{flag} {key}=…"));
    let ship = Ship::imported(imported.map_err(|error| if whole { flagged(error) } else { error })?);
    ship.notes().iter().for_each(|note| output::note(&format!("{}: {note}", ship.name())));
    Ok(ship)
}

/// An empty answer stops the asking.
fn ask(file: &str, import: &mut Import) -> Result<()> {
    let mut terminal = Terminal::open()?;
    while let Some(wanted) = import.wanted().first().cloned() {
        output::note(&format!("{file} does not give {}.", wanted.what));
        match terminal.line(&format!("{} = ", wanted.key))? {
            Some(answer) if !answer.trim().is_empty() => import.set(&Setting::new(&wanted.key, &answer))?,
            _ => break,
        }
    }
    Ok(())
}

/// `a=1,b=2` is two settings. A comma in a list, a table or a name is part of its value.
fn each_setting(list: &str) -> Vec<&str> {
    let several = !list.contains(['[', '{', '"', '\'']) && list.split(',').all(|part| part.contains('='));
    if several { list.split(',').collect() } else { vec![list] }
}

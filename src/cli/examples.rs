//! `ramjam examples`.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use super::output;
use crate::files::{Result, examples, fail, one_line};
use crate::show::table::table;
use crate::words::Words;

#[derive(Args)]
pub struct ExamplesArgs {
    /// Write their scenarios, ships and orders into this folder. No file there is overwritten
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

impl ExamplesArgs {
    pub fn run(&self) -> Result<()> {
        self.out.as_deref().map_or_else(list, write)
    }
}

fn list() -> Result<()> {
    let row = |name: &str| {
        let example = examples::load(name)?;
        Ok(vec![name.into(), example.scenario.game().word().into(), example.title.unwrap_or_default()])
    };
    let rows: Vec<_> = examples::names().map(row).collect::<Result<_>>()?;
    output::print(table(&["Example", "Game", ""], rows))?;
    output::note("`ramjam play NAME` plays one, and `ramjam examples --out DIR` gives their files to start from.");
    Ok(())
}

fn write(folder: &Path) -> Result<()> {
    let files: Vec<_> = examples::FILES.iter().map(|(path, text)| (folder.join(path), text)).collect();
    if let Some((path, _)) = files.iter().find(|(path, _)| path.exists()) {
        fail!("{} is there already, so nothing was written; choose another folder", path.display());
    }
    for (path, text) in files {
        let written = fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| File::create_new(&path)?.write_all(text.as_bytes()));
        written.map_err(|error| output::unwritable(&path, &error))?;
        output::print(format_args!("{}\n", one_line(&path.to_string_lossy())))?;
    }
    Ok(())
}

//! The commands in the README and the docs are real, and print what the page shows.
#![cfg(unix)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const FROM_SOURCE: &str = "cargo run --release --";

fn pages() -> Vec<(PathBuf, String)> {
    let folders = ["docs", "docs/guide"].map(|folder| fs::read_dir(Path::new(ROOT).join(folder)).unwrap());
    let docs = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
    let paths = docs.chain([Path::new(ROOT).join("README.md")]).filter(|it| it.extension() == Some("md".as_ref()));
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

/// Whether it succeeds, and all that it prints, as a terminal would show it.
fn run(command: &str, folder: &Path) -> (bool, String) {
    let script = format!("ramjam() {{ \"$RAMJAM\" \"$@\"; }}; exec 2>&1; {}", command.replace(FROM_SOURCE, "ramjam"));
    let mut shell = Command::new("sh");
    let output = shell.args(["-c", &script]).env("RAMJAM", env!("CARGO_BIN_EXE_ramjam")).current_dir(folder).output();
    let output = output.unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap())
}

/// A line `…` stands for any lines.
fn shows(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        ["…", rest @ ..] => (0..=printed.len()).any(|skipped| shows(rest, &printed[skipped..])),
        [line, rest @ ..] => printed.first() == Some(line) && shows(rest, &printed[1..]),
    }
}

fn lines(text: &str) -> Vec<&str> {
    text.trim_end().lines().map(str::trim_end).collect()
}

#[test]
fn each_pages_transcripts_run_in_order_in_an_empty_folder() {
    let mut commands = 0;
    for (path, page) in pages() {
        let folder = TempDir::new().unwrap();
        for block in blocks(&page, "console") {
            for exchange in format!("\n{block}").split("\n$ ").skip(1) {
                let (command, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
                let (succeeded, printed) = run(command, folder.path());
                let same = shows(&lines(shown), &lines(&printed)) && succeeded != shown.contains("error: ");
                assert!(same, "{} shows\n$ {exchange}\nbut it prints\n{printed}", path.display());
                commands += 1;
            }
        }
    }
    assert!(commands > 0);
}

/// These name the reader's own files, or run until stopped, so only their flags are checked.
#[test]
fn each_command_without_output_has_flags_that_exist() {
    let (folder, mut commands) = (TempDir::new().unwrap(), 0);
    for (path, page) in pages() {
        let ours = |line: &&str| line.starts_with("ramjam ") || line.starts_with(FROM_SOURCE);
        for line in blocks(&page, "sh").flat_map(str::lines).filter(ours) {
            let command = line.split(['#', '>', '|']).next().unwrap();
            let (succeeded, printed) = run(&format!("{command} --help"), folder.path());
            assert!(succeeded, "{}: {line}\n{printed}", path.display());
            commands += 1;
        }
    }
    assert!(commands > 0);
}

#[test]
fn each_link_leads_to_a_file_and_a_heading_that_exist() {
    let anchor = |heading: &str| {
        let kept = heading.to_lowercase().replace(|c: char| !c.is_alphanumeric() && !" -".contains(c), "");
        kept.trim().replace(' ', "-")
    };
    for (path, page) in pages() {
        let links = page.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0);
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_heading = |text: String| text.lines().any(|it| it.starts_with('#') && anchor(it) == heading);
            let found = target.exists() && (heading.is_empty() || fs::read_to_string(target).is_ok_and(has_heading));
            assert!(found, "{}: {link}", path.display());
        }
    }
}

//! One line of a report, and how lines are set on the page.

use std::borrow::Cow;

/// A headline or a closing sentence, or, with a label, an indented row of working.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The kind of event that it tells of, in snake case.
    pub kind: Cow<'static, str>,
    pub label: Option<String>,
    pub text: String,
}

impl Line {
    pub fn plain(kind: &'static str, text: impl Into<String>) -> Self {
        Self { kind: kind.into(), label: None, text: text.into() }
    }

    pub fn row(kind: &'static str, label: impl Into<String>, text: impl Into<String>) -> Self {
        Self { kind: kind.into(), label: Some(label.into()), text: text.into() }
    }

    /// The line as it reads with no others around it.
    pub fn sentence(&self) -> String {
        match &self.label {
            Some(label) => format!("{label}: {}", self.text),
            None => self.text.clone(),
        }
    }
}

/// A step in one line: its headline, how its checks came out, and what changed. `None` if nothing happened.
pub fn gist(lines: &[Line]) -> Option<String> {
    const ASIDES: [&str; 7] = ["reason", "round", "phase", "pass", "ruling", "about", "title"];
    let first = || lines.iter().find(|line| line.label.is_none() && !ASIDES.contains(&&*line.kind));
    let headline = lines.iter().find(|line| line.kind == "attempt").or_else(first)?;
    let verdicts = lines.iter().filter(|line| line.kind == "check").filter_map(|line| line.text.rsplit(": ").next());
    let changes = lines.iter().filter_map(|line| {
        let told = |part: &&str| part.starts_with("hull ") || ["sheared", "gm"].contains(&&*line.kind);
        let change = line.text.split("; ").filter(told).find(|part| part.contains('→'));
        let change = change.or(line.text.split(':').next().filter(|_| line.kind == "struck"))?;
        Some(format!("{} {change}", line.label.as_ref()?))
    });
    let results: Vec<_> = verdicts.map(String::from).chain(changes).take(6).collect();
    let headline = headline.text.trim_end_matches('.');
    Some(if results.is_empty() { headline.into() } else { format!("{headline}: {}", results.join(", ")) })
}

/// Sets each run of rows in two columns. A label that repeats the one above it is left out.
pub fn layout(lines: &[Line]) -> String {
    let mut page = String::new();
    for run in lines.chunk_by(|a, b| a.label.is_some() && b.label.is_some()) {
        let width = run.iter().flat_map(|line| &line.label).map(|label| label.chars().count()).max().unwrap_or(0);
        let mut above = None;
        for line in run {
            if let Some(label) = &line.label {
                let shown = if above.replace(label) == Some(label) { "" } else { label };
                page += &format!("  {shown:width$}  ");
            }
            page += &line.text;
            page.push('\n');
        }
    }
    page
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_line_up_under_their_headline_and_a_repeated_label_is_shown_once() {
        let lines = [
            Line::plain("ram", "Pike rams Ox"),
            Line::row("check", "Attack", "hit"),
            Line::row("damage", "Ox", "loses 4"),
            Line::row("critical", "Ox", "fire"),
        ];
        assert_eq!(layout(&lines), "Pike rams Ox\n  Attack  hit\n  Ox      loses 4\n          fire\n");
        assert_eq!(lines[3].sentence(), "Ox: fire");
    }

    #[test]
    fn a_gist_says_what_a_shear_or_the_gm_changed() {
        let shear = [Line::plain("attempt", "Pike shears Ox"), Line::row("sheared", "Ox", "is sheared; MC C → D")];
        assert_eq!(gist(&shear).unwrap(), "Pike shears Ox: Ox MC C → D");
        let set = [Line::plain("gm", "The GM changes Ox."), Line::row("gm", "hull", "70 → 20")];
        assert_eq!(gist(&set).unwrap(), "The GM changes Ox: hull 70 → 20");
    }
}

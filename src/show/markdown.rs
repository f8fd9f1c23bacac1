//! A log as Markdown, in which nothing that a user typed is markup.

use super::Line;

pub fn markdown(lines: &[Line]) -> String {
    let mut page = String::new();
    for run in lines.chunk_by(|a, b| a.label.is_some() && b.label.is_some()) {
        if !page.is_empty() {
            page.push('\n');
        }
        // Rows under one label make one item.
        for rows in run.chunk_by(|a, b| a.label == b.label) {
            let Line { kind, label, .. } = &rows[0];
            let text = rows.iter().map(|row| row.text.as_str()).collect::<Vec<_>>().join("; ");
            let opening = match (label, &**kind) {
                (Some(label), _) => format!("- **{}:** ", escape(label)),
                (None, "title") => "# ".into(),
                (None, "round") => "## ".into(),
                (None, "gm_note") => "> ".into(),
                (None, _) => String::new(),
            };
            page.extend([&opening, &escape(&text), "\n"]);
        }
    }
    page
}

/// Escapes what CommonMark or GitHub would read as markup or make a link of, and leaves the rest readable.
fn escape(text: &str) -> String {
    let (text, mut escaped) = (text.trim(), String::new());
    let first_mark = text.find(|letter: char| !letter.is_ascii_digit());
    for (at, letter) in text.char_indices() {
        let joins = text[at + letter.len_utf8()..].starts_with(|next: char| !next.is_whitespace());
        let opens_a_block = Some(at) == first_mark && "-+=.)".contains(letter);
        if opens_a_block || "\\`*_[]<>&#|~$@".contains(letter) || joins && ":.".contains(letter) {
            escaped.push('\\');
        }
        escaped.push(letter);
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounds_are_headings_and_working_is_a_list() {
        let lines = [
            Line::plain("round", "Round 1"),
            Line::plain("attempt", "Pike rams Ox."),
            Line::row("check", "Attack", "19 = 15 (d20) + 4: hit"),
            Line::row("damage", "Ox", "loses 4"),
            Line::row("critical", "Ox", "fire"),
        ];
        let expected = "## Round 1\n\nPike rams Ox.\n\n- **Attack:** 19 = 15 (d20) + 4: hit\n- **Ox:** loses 4; fire\n";
        assert_eq!(markdown(&lines), expected);
    }

    #[test]
    fn markup_links_and_list_marks_in_a_name_stay_text() {
        for (typed, escaped) in [
            ("<b>*Ox*</b>", r"\<b\>\*Ox\*\</b\>"),
            ("![x](y)", r"!\[x\](y)"),
            ("https://a.example", r"https\://a\.example"),
            ("1. Ox", r"1\. Ox"),
            ("- Ox", r"\- Ox"),
            ("# Ox &amp;", r"\# Ox \&amp;"),
        ] {
            assert_eq!(escape(typed), escaped);
        }
    }
}

//! Takes the Markdown and the typography out of a stat block.

use super::fields::is_label;
use super::scan::{after, start};

/// The most bytes in a link or an HTML tag.
const LONGEST_MARK: usize = 300;

pub struct Plain {
    /// With single spaces and no empty lines. A heading keeps one `#`.
    pub text: String,
    front_matter: String,
}

impl Plain {
    pub fn of(text: &str) -> Self {
        let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let fenced = text.strip_prefix("---").and_then(|rest| rest.split_once("\n---"));
        // A block between two rules is no front matter.
        let (front_matter, body) =
            fenced.filter(|(front, _)| !super::fields::is_block(&lines(front))).unwrap_or(("", text));
        Self { text: lines(body), front_matter: lines(front_matter) }
    }

    pub fn front_matter(&self, key: &str) -> impl Iterator<Item = &str> {
        self.front_matter.lines().filter_map(move |line| Some(after(line, key)?.trim_matches(['"', '\''])))
    }
}

fn lines(text: &str) -> String {
    let mut plain = String::new();
    let mut columns: Vec<String> = Vec::new();
    for line in text.lines() {
        let line = line.trim_start_matches(|c: char| c.is_whitespace() || c == '>');
        let bare = unmarked(line.strip_prefix("- ").unwrap_or(line));
        if !bare.contains(char::is_alphanumeric) && !bare.contains(['(', ')']) && bare.trim() != "-" || is_art(line) {
            continue;
        }
        // A table with labels across its top gives each label the cell below it.
        let cells = || bare.trim().trim_matches('|').split('|').map(str::trim);
        if bare.contains('|') && cells().nth(1).is_some() && cells().all(is_label) {
            columns = cells().map(String::from).collect();
            continue;
        }
        let mut labels = std::mem::take(&mut columns).into_iter();
        if line.starts_with('#') {
            plain.push_str("# ");
        }
        for cell in cells() {
            for word in labels.next().iter().map(String::as_str).chain(cell.split_whitespace()) {
                plain.push_str(word);
                plain.push(' ');
            }
        }
        plain.pop();
        plain.push('\n');
    }
    plain
}

fn is_art(line: &str) -> bool {
    let picture = [".jpg", ".jpeg", ".png", ".webp"].iter().any(|ending| line.contains(ending));
    line.starts_with("[!") || line.starts_with("```") || picture && line.starts_with(['[', '!'])
}

fn unmarked(line: &str) -> String {
    let mut bare = String::new();
    let mut rest = line;
    while let Some(c) = rest.chars().next() {
        if let Some((shown, length)) = mark(c, rest) {
            shown.chars().for_each(|c| push(&mut bare, c));
            rest = &rest[length..];
            continue;
        }
        rest = &rest[c.len_utf8()..];
        let multiplies = c == '*' && start(rest, 4).trim_start().starts_with("10") && ends_in_dice(&bare);
        push(&mut bare, if multiplies { 'x' } else { c });
    }
    bare
}

fn ends_in_dice(text: &str) -> bool {
    let text = text[text.ceil_char_boundary(text.len().saturating_sub(5))..].trim_end();
    text.ends_with(|c: char| c.is_ascii_digit()) && text.contains(['d', 'D'])
}

/// What a link, tag, entity or colour code at the start of the text shows, and its length.
fn mark(first: char, text: &str) -> Option<(&str, usize)> {
    let near = start(text, LONGEST_MARK);
    match first {
        '[' if near.starts_with("[[") => {
            let end = near.find(']').filter(|&end| near[end..].starts_with("]]"))?;
            Some((near[2..end].rsplit(['|', '/', '#']).next()?, end + 2))
        }
        '[' => {
            let end = near.find(']').filter(|&end| near[end..].starts_with("]("))?;
            Some((&near[1..end], end + near[end..].find(')')? + 1))
        }
        '<' if near[1..].starts_with(|c: char| c == '/' || c.is_ascii_alphabetic()) => Some((" ", near.find('>')? + 1)),
        '\u{1b}' if near[1..].starts_with('[') => Some(("", start(near, 20).find('m')? + 1)),
        '&' => [("&nbsp;", " "), ("&amp;", "&"), ("&mdash;", "-"), ("&ndash;", "-"), ("&times;", "x")]
            .into_iter()
            .find_map(|(entity, shown)| near.starts_with(entity).then_some((shown, entity.len()))),
        _ => None,
    }
}

fn push(bare: &mut String, c: char) {
    match c {
        '*' | '_' | '`' | '\\' | '#' | '•' | '†' | '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' => {
        }
        '\u{2010}'..='\u{2015}' | '−' => bare.push('-'),
        '⁄' => bare.push('/'),
        'ﬁ' => bare.push_str("fi"),
        'ﬂ' => bare.push_str("fl"),
        'ﬀ' => bare.push_str("ff"),
        'ﬃ' => bare.push_str("ffi"),
        c if c.is_control() => bare.push(' '),
        c => bare.push(c),
    }
}

//! Takes the Markdown, the typography and the description out of a stat block.

use super::fields::{is_block, is_label, starts_field};
use super::heading::tells_of_ship;
use crate::files::import::scan::{after, has, start};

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
        let (front_matter, body) = fenced.filter(|(front, _)| !is_block(&lines(front))).unwrap_or(("", text));
        Self { text: lines(&uncommented(body)), front_matter: lines(front_matter) }
    }

    pub fn front_matter(&self, key: &str) -> impl Iterator<Item = &str> {
        self.front_matter.lines().filter_map(move |line| Some(after(line, key)?.trim_matches(['"', '\''])))
    }
}

/// Without what a note hides from its reader.
fn uncommented(text: &str) -> String {
    [("%%", "%%"), ("<!--", "-->")].into_iter().fold(text.into(), |text, (open, close)| {
        let (mut shown, mut rest) = (String::new(), text.as_str());
        while let Some((before, inside)) = rest.split_once(open)
            && let Some((_, after)) = inside.split_once(close)
        {
            shown.extend([before, " "]);
            rest = after;
        }
        shown + rest
    })
}

/// Whether a paragraph is only description, whose talk of speed and pilots must not be read as statistics.
fn is_prose(paragraph: &str) -> bool {
    const FEWEST_WORDS: usize = 6;
    let sentence = paragraph.trim_end().trim_end_matches(['"', '”']).strip_suffix(['.', '!', '?']);
    sentence.is_some_and(|sentence| sentence.ends_with(char::is_alphabetic))
        && paragraph.lines().next().is_some_and(|line| line.split(' ').count() >= FEWEST_WORDS)
        && !paragraph.lines().any(|line| starts_field(line) || tells_of_ship(line))
        && !has(paragraph, &["rank)", "ranks)"])
        && !is_block(paragraph)
}

/// Drops the paragraph that began at `start` if it is prose, and gives where the next begins. From the first special
/// ability on that is `None`, since their prose is needed.
fn end_paragraph(plain: &mut String, start: Option<usize>) -> Option<usize> {
    let start = start.filter(|&start| !has(&plain[start..], &["ex)", "su)"]))?;
    if !plain[start..].starts_with('#') && is_prose(&plain[start..]) {
        plain.truncate(start);
    }
    Some(plain.len())
}

fn lines(text: &str) -> String {
    let (mut plain, mut paragraph) = (String::new(), Some(0));
    let mut columns: Vec<String> = Vec::new();
    for line in text.lines() {
        let line = line.trim_start_matches(|c: char| c.is_whitespace() || c == '>');
        if line.is_empty() || line.starts_with('#') {
            paragraph = end_paragraph(&mut plain, paragraph);
        }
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
        if line.starts_with('#') {
            paragraph = end_paragraph(&mut plain, paragraph);
        }
    }
    end_paragraph(&mut plain, paragraph);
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

/// What a link, tag, entity, colour code or other mark at the start of the text shows, and its length.
fn mark(first: char, text: &str) -> Option<(&str, usize)> {
    let near = start(text, LONGEST_MARK);
    match first {
        '[' if near.starts_with("[[") => {
            let end = near.find(']').filter(|&end| near[end..].starts_with("]]"))?;
            Some((near[2..end].rsplit(['|', '/', '#']).next()?, end + 2))
        }
        '[' => {
            let end = near.find(']').filter(|&end| near[end..].starts_with("]("))?;
            // An address may have brackets of its own.
            let mut depth = 0;
            let closes = |c| {
                depth += i32::from(c == '(') - i32::from(c == ')');
                c == ')' && depth == 0
            };
            Some((&near[1..end], end + near[end..].find(closes)? + 1))
        }
        '~' if near.starts_with("~~") && !near.starts_with("~~~") => Some(("", near[2..].find("~~")? + 4)),
        '=' if near.starts_with("==") => Some(("", 2)),
        '`' if near.starts_with("`dice:") => Some(("", "`dice:".len())),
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

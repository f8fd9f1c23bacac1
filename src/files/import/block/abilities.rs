//! A stat block's special abilities, some of which say what a creature's natural weapons do.

use crate::files::import::scan::{after_any, tidy, words};
use crate::words::same;

/// Each ability's name and text.
pub struct Abilities<'a>(Vec<(String, &'a str)>);

impl<'a> Abilities<'a> {
    pub fn of(text: &'a str) -> Self {
        let marks = text.match_indices('(').filter(|&(at, _)| after_any(&text[at + 1..], &["ex)", "su)"]).is_some());
        let starts: Vec<_> =
            marks.map(|(at, _)| (text[..at].rfind(['\n', '.']).map_or(0, |end| end + 1), at)).take(20).collect();
        let ends = starts.iter().skip(1).map(|&(name, _)| name).chain([text.len()]);
        let each = starts.iter().zip(ends).map(|(&(name, at), end)| {
            (
                tidy(&text[text.ceil_char_boundary(at.saturating_sub(60)).max(name)..at]),
                text[at..end.max(at)].split("\n#").next().unwrap_or_default(),
            )
        });
        Self(each.collect())
    }

    pub fn about(&self, name: &str) -> Option<&'a str> {
        // In a block pasted on one line, the name may have the end of a table before it.
        self.0.iter().find(|(it, _)| words(it).any(|(_, end)| same(end, name))).map(|&(_, text)| text)
    }

    /// Each one's name, and its text without the "(Ex)" that begins it.
    pub fn all(&self) -> Vec<(String, String)> {
        let text = |text: &str| {
            text.split_once(')').map_or(text, |(_, rest)| rest).trim_start_matches([' ', '\n', ':']).into()
        };
        self.0.iter().map(|(name, all)| (name.clone(), text(all))).collect()
    }
}

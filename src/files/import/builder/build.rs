//! The choices that were made in the builder, each of which is the id of a part.

use crate::files::import::node::Node;
use crate::files::{Error, ErrorCode, Result, fail};

/// The most entries in any list of parts.
const MOST_PARTS: usize = 1000;

pub struct Build<'a>(pub Node<'a>);

/// `None` if the part is not fitted.
pub fn id(node: &Node) -> Option<String> {
    Some(node.text().to_lowercase()).filter(|id| !id.is_empty() && id != "none")
}

/// An id as it is printed: "cargo hold" for `cargo-hold`.
pub fn printed(id: &str) -> String {
    id.replace('-', " ")
}

/// Splits `basic-40` or `mk4` into its word and its number.
pub fn graded(id: &str) -> Option<(&str, i64)> {
    let word = id.trim_end_matches(|c: char| c.is_ascii_digit());
    Some((word.trim_end_matches('-'), id[word.len()..].parse::<u16>().ok()?.into()))
}

/// The figures of a part that may not be fitted. One that `figures` does not know is refused.
pub fn part<T>(node: &Node, kind: &str, figures: impl Fn(&str) -> Option<T>) -> Result<Option<T>> {
    let unknown = |id: &str| {
        let message = format!("the rules that ramjam knows have no {kind} called \"{}\"", printed(id));
        Error::coded(ErrorCode::Unknown, message + "; choose another in the builder, and change the figures afterwards")
    };
    id(node).map(|id| figures(&id).ok_or_else(|| unknown(&id))).transpose()
}

pub fn list<'a>(node: &Node<'a>) -> Result<Vec<Node<'a>>> {
    if node.list().count() > MOST_PARTS {
        fail!(TooLarge: "this ship has a list of more than the limit of {MOST_PARTS} parts");
    }
    Ok(node.list().collect())
}

impl<'a> Build<'a> {
    pub fn at(&self, path: &str) -> Node<'a> {
        self.0.at(path)
    }

    /// A part's mark, from 1 to `most`, or 0 if it is not fitted.
    pub fn mark(&self, key: &str, kind: &str, most: i64) -> Result<i64> {
        let mark =
            |id: &str| graded(id).filter(|&(word, mark)| word == "mk" && (1..=most).contains(&mark)).map(|it| it.1);
        Ok(part(&self.at(key), kind, mark)?.unwrap_or(0))
    }

    /// A material stays in the file, and does not count, after the book that has them is switched off.
    pub fn has_materials(&self) -> bool {
        self.at("sources.som").flag() != Some(false)
    }

    pub fn material(&self, key: &str) -> Option<String> {
        id(&self.at(key)).filter(|_| self.has_materials())
    }

    pub fn is_made_of(&self, key: &str, material: &str) -> bool {
        self.material(key).is_some_and(|it| it == material)
    }
}

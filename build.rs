//! Turns each page of the guide into HTML, so that neither the table nor the site has to carry a Markdown reader.

use std::path::PathBuf;
use std::{env, fs, io};

use pulldown_cmark::{Options, Parser, html};

/// In the order of the list under Help.
const PAGES: [&str; 7] = ["start", "ram", "ships", "prepare", "run", "play", "keep"];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=docs/guide");
    let mut pages = Vec::new();
    for name in PAGES {
        let text = fs::read_to_string(format!("docs/guide/{name}.md"))?;
        let (title, mut page) =
            (text.lines().next().unwrap_or_default().trim_start_matches("# ").to_owned(), String::new());
        html::push_html(&mut page, Parser::new_ext(&text.replace(".md)", ")"), Options::ENABLE_TABLES));
        pages.push([name.to_owned(), title, page]);
    }
    fs::write(PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("guide.rs"), format!("&{pages:?}"))
}

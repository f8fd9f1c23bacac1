//! Icons for buttons. They are SVG paths, because a device's fonts may lack the matching symbols.

use maud::{Markup, html};

pub const CLOSE: &str = "M3 3 13 13M13 3 3 13";
pub const FIT: &str = "M2 6V2H6M10 2H14V6M14 10V14H10M6 14H2V10";
pub const HELP: &str = "M5 5.5A3 3 0 1 1 9.5 8C8.5 8.6 8 9 8 10.2M8 13.4V13.5";
pub const SWAP: &str = "M2 5H14L11 2M14 11H2L5 14";
pub const THEME: &str = "M13.5 10A6 6 0 1 1 6 2.5 6 6 0 0 0 13.5 10Z";
pub const TO_PORT: &str = "M2 2V6H6M2.5 6A6 6 0 1 1 3 11.5";
pub const TO_STARBOARD: &str = "M14 2V6H10M13.5 6A6 6 0 1 0 13 11.5";

pub fn icon(path: &str) -> Markup {
    html! { svg.icon viewBox="0 0 16 16" aria-hidden="true" { path d=(path) {} } }
}

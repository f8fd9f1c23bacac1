//! The map on which ships and obstacles are placed. A hex's corners are 1 from its middle.

use maud::{Markup, html};

use super::draft::Draft;
use crate::hex::Hex;
use crate::show::svg::{self, Point};

/// The map always reaches this far from its middle, and grows by `MARGIN` beyond whatever is farther.
const REACH: [f32; 2] = [19.0, 19.0];
const MARGIN: f32 = 4.0;
const ROW: f32 = 1.732_050_8;

fn moved_to([q, r]: [i32; 2]) -> String {
    let Point(x, y) = Point::of(Hex::new(q, r), 1.0);
    format!("translate({x} {y})")
}

pub fn panel(draft: &Draft) -> Markup {
    let (mut low, mut high) = (REACH.map(|reach| -reach), REACH);
    for Point(x, y) in draft.taken().map(|hex| Point::of(hex, 1.0)) {
        low = [low[0].min(x - MARGIN), low[1].min(y - MARGIN)];
        high = [high[0].max(x + MARGIN), high[1].max(y + MARGIN)];
    }
    let ([x, y], width, height, half) = (low, high[0] - low[0], high[1] - low[1], ROW / 2.0);
    html! {
        svg #chart data-panel viewBox={ (x) " " (y) " " (width) " " (height) } role="group" aria-label="Map" {
            pattern #hexes width="3" height=(ROW) patternUnits="userSpaceOnUse" {
                path d={ "M0 " (half) "H.5L1 0H2L2.5 " (half) "H3M.5 " (half) "L1 " (ROW) "H2L2.5 " (half) } {}
            }
            rect x=(x - 2.0 * width) y=(y - 2.0 * height) width=(5.0 * width) height=(5.0 * height) fill="url(#hexes)" {}
            @for (id, hex) in &draft.obstacles {
                g.piece.rock id={ "piece-" (id) } data-piece={ "obstacle." (id) } data-hex={ (hex[0]) "," (hex[1]) }
                    transform=(moved_to(*hex)) tabindex="0" role="button" aria-describedby="keys"
                    aria-label={ "Asteroid at " (hex[0]) ", " (hex[1]) } {
                    circle.halo r="1.1" {}
                    path d="M-.7-.2-.3-.7.3-.65.75-.15.55.5 0 .72-.55.45Z" {}
                }
            }
            @for ship in &draft.ships {
                g.piece.late[ship.arrives > 1] id={ "piece-" (ship.id) } data-piece={ "ship." (ship.id) }
                    data-hex={ (ship.hex[0]) "," (ship.hex[1]) }
                    data-side=[draft.sides.iter().position(|side| side.id == ship.side)]
                    transform=(moved_to(ship.hex)) tabindex="0" role="button" aria-describedby="keys"
                    aria-label={ (ship.name) " at " (ship.hex[0]) ", " (ship.hex[1]) ", facing " (ship.facing.0) } {
                    circle.halo r="1.3" {}
                    g transform="scale(.04)" {
                        (svg::ship(draft.game.0, Point::default(), ship.facing.0, 50.0, "currentColor"))
                    }
                    text y=(if ship.hex[0].rem_euclid(4) < 2 { 2.3 } else { -1.5 }) { (ship.name) }
                }
            }
        }
    }
}

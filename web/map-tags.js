// Sizes the ships for the zoom, and puts each one's tag where it covers the least.

import { onScreen, zoom } from "./map-camera.js";
import { counters, part } from "./map-hex.js";

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

/** A ship is never drawn smaller than this, however small the hexes are. */
const LEAST_SIZE = 0.62;
/** Below this size there is no room for the shields' figures. */
const LEAST_FOR_FIGURES = 0.5;
const TAG_HEIGHT = 33;

/** @param {Box} a @param {Box} b */
function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(across, 0) * Math.max(down, 0);
}

/** Text is measured once after each update. @type {Map<Element, number>} */
const widths = new Map();

export const remeasure = () => widths.clear();

/** @param {SVGGElement} tag */
function measure(tag) {
  if (!widths.has(tag)) widths.set(tag, tag.getBBox().width);
  return widths.get(tag) ?? 0;
}

export function arrange() {
  const chart = part("chart");
  const size = Math.max(zoom(), Math.min(LEAST_SIZE, zoom() * 1.7));
  const frame = chart.getBoundingClientRect();
  const ships = counters().map((counter) => {
    const { e: x = 0, f: y = 0 } = counter.transform.baseVal.getItem(0).matrix;
    const tag = /** @type {SVGGElement} */ (counter.querySelector(".nameplate"));
    const figures = size >= LEAST_FOR_FIGURES && counter.querySelector(".points");
    return { tag, ...onScreen({ x, y }), width: measure(tag), radius: size * (figures ? 41 : 29) };
  });
  /** @type {Box[]} */
  const taken = ships.map(({ x, y, radius }) => ({
    x: x - radius,
    y: y - radius,
    width: 2 * radius,
    height: 2 * radius,
  }));
  for (const mark of part("marks").querySelectorAll("span.mark")) {
    const { x, y, width, height } = mark.getBoundingClientRect();
    taken.push({ x: x - frame.x, y: y - frame.y, width, height });
  }
  chart.style.setProperty("--token", String(size / zoom()));
  chart.classList.toggle("distant", size < LEAST_FOR_FIGURES);
  const whole = { x: 0, y: 0, width: frame.width, height: frame.height };
  for (const { tag, x, y, width, radius } of ships) {
    const places = [radius, radius + 30].flatMap((far) => [
      { dx: 0, dy: far },
      { dx: 0, dy: -far - TAG_HEIGHT },
      { dx: far + width / 2 + 2, dy: -TAG_HEIGHT / 2 },
      { dx: -far - width / 2 - 2, dy: -TAG_HEIGHT / 2 },
    ]);
    const tried = places.map(({ dx, dy }, nth) => {
      const box = { x: x + dx - width / 2, y: y + dy, width, height: TAG_HEIGHT };
      return { dx, dy, box, cost: taken.reduce((sum, it) => sum + overlap(it, box), 20 * nth - overlap(whole, box)) };
    });
    const best = tried.reduce((best, it) => (it.cost < best.cost ? it : best));
    taken.push(best.box);
    tag.setAttribute("transform", `scale(${1 / zoom()}) translate(${best.dx} ${best.dy})`);
  }
}

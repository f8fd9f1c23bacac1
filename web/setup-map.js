// Placing and turning pieces on the set-up's map, by pointer and by keyboard.

import { change, settled } from "./setup-changes.js";

const chart = /** @type {SVGSVGElement} */ (document.querySelector("svg#chart"));
const scatter = /** @type {HTMLInputElement} */ (document.getElementById("scatter"));
/** The id of the piece that the tools act on. */
let picked = "";
/** @type {{ piece: SVGElement, home: string, from: string } | null} */
let drag = null;

/** @param {EventTarget | null} target @returns {SVGElement | null} */
const pieceOf = (target) => (target instanceof Element ? target.closest(".piece") : null);

function showPick() {
  const piece = pieceOf(document.getElementById(picked));
  for (const other of chart.querySelectorAll(".piece")) other.setAttribute("aria-pressed", String(other === piece));
  for (const tool of document.querySelectorAll("[data-tool]")) {
    const turns = tool.getAttribute("data-tool") === "turn";
    tool.toggleAttribute("disabled", !piece || (turns && piece.classList.contains("rock")));
  }
}
document.addEventListener("patched", showPick);
document.addEventListener("focusin", ({ target }) => {
  const row = target instanceof Element ? target.closest("details.ship") : null;
  picked = pieceOf(target)?.id ?? row?.id.replace("ship", "piece") ?? picked;
  showPick();
});

/** @param {string} key @param {string} [value] */
function changePicked(key, value) {
  const piece = pieceOf(document.getElementById(picked));
  return piece ? change(`${piece.dataset.piece}.${key}`, value) : Promise.resolve(false);
}

/** @param {number} q @param {number} r */
const middle = (q, r) => ({ x: 1.5 * q, y: Math.sqrt(3) * (r + q / 2) });

/** The hex whose middle is nearest the pointer. @param {PointerEvent} event */
function hexAt({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(chart.getScreenCTM()?.inverse());
  const near = [Math.floor(x / 1.5), Math.ceil(x / 1.5)].map((q) => {
    const r = Math.round(y / Math.sqrt(3) - q / 2);
    const at = middle(q, r);
    return { hex: `${q},${r}`, place: `translate(${at.x} ${at.y})`, off: Math.hypot(at.x - x, at.y - y) };
  });
  return near.reduce((a, b) => (a.off <= b.off ? a : b));
}

chart.addEventListener("pointerdown", (event) => {
  const piece = pieceOf(event.target);
  if (!piece || event.button !== 0) return;
  drag = { piece, home: piece.getAttribute("transform") ?? "", from: hexAt(event).hex };
  piece.focus({ preventScroll: true });
  chart.setPointerCapture(event.pointerId);
});
chart.addEventListener("pointermove", (event) => {
  if (!drag) return;
  const { hex, place } = hexAt(event);
  drag.piece.setAttribute("transform", hex === drag.from ? drag.home : place);
});
chart.addEventListener("pointercancel", () => {
  drag?.piece.setAttribute("transform", drag.home);
  drag = null;
});
// Or a finger on a piece would scroll the page.
chart.addEventListener("touchstart", (event) => pieceOf(event.target) && event.preventDefault(), { passive: false });
chart.addEventListener("pointerup", async (event) => {
  if (event.button !== 0) return;
  const [{ hex }, held] = [hexAt(event), drag];
  drag = null;
  if (!held) await (scatter.checked ? change("obstacle", hex) : changePicked("hex", hex));
  else if (hex !== held.from) {
    if (!(await changePicked("hex", hex))) held.piece.setAttribute("transform", held.home);
  } else if (scatter.checked && held.piece.classList.contains("rock")) await changePicked("remove");
});

/** Left and right zigzag along a row. @type {Record<string, (q: number, r: number) => number[]>} */
const STEPS = {
  ArrowUp: (q, r) => [q, r - 1],
  ArrowDown: (q, r) => [q, r + 1],
  ArrowLeft: (q, r) => [q - 1, r + (q & 1)],
  ArrowRight: (q, r) => [q + 1, r - 1 + (q & 1)],
};
let keys = Promise.resolve();

chart.addEventListener("keydown", (event) => {
  const piece = pieceOf(event.target);
  if (!piece || event.ctrlKey || event.metaKey || event.altKey) return;
  const step = STEPS[event.key];
  const turn = piece.classList.contains("rock") ? undefined : { q: "-1", e: "1" }[event.key.toLowerCase()];
  const removes = ["Delete", "Backspace"].includes(event.key);
  if (!(step || turn || removes)) return;
  event.preventDefault();
  // A step starts from where the one before it ended.
  keys = keys.then(settled).then(async () => {
    const [q = 0, r = 0] = (piece.dataset.hex ?? "").split(",").map(Number);
    const [key, value] = step ? ["hex", step(q, r).join()] : turn ? ["turn", turn] : ["remove", ""];
    await change(`${piece.dataset.piece}.${key}`, value);
  });
});

document.getElementById("tools")?.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement && target.dataset.tool) void changePicked(target.dataset.tool, target.value);
});

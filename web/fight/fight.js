// The page of a fight: the controls that are not plain orders.

import { send } from "../shared/requests.js";
import "./die.js";
import "./live-updates.js";
import "./map/map.js";
import { choosing } from "./map/helm.js";
import "./orders.js";
import "./pressed-button.js";
import "./tools.js";

const prompt = /** @type {HTMLElement} */ (document.getElementById("prompt"));

document.addEventListener("click", ({ target, detail: clicks }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (!button || clicks > 1) return;
  const { post, ship = "", member = "0", hint, takeBack, dismiss } = button.dataset;
  const at = document.getElementById("status")?.dataset.at ?? "";
  if (post) void send(`${location.pathname}/${post}`, new URLSearchParams({ ship, member, at }));
  if (hint) void send(`${location.pathname}/hint`, new URLSearchParams({ request: hint }));
  if (takeBack) void send(`${location.pathname}/take-back`, new URLSearchParams({ request: takeBack }));
  if (dismiss !== undefined) prompt.replaceChildren();
});

prompt.addEventListener("patched", () => {
  prompt.firstElementChild?.scrollIntoView({ block: "nearest" });
  /** @type {HTMLElement | null} */ (prompt.querySelector("button"))?.focus();
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") prompt.replaceChildren();
  const typing =
    event.target instanceof Element && event.target.closest("input:not([type=radio], [type=checkbox]), select");
  if (typing || event.defaultPrevented || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  /** @type {HTMLElement | null} */ (document.querySelector(`#status [data-key="${CSS.escape(event.key)}"]`))?.click();
});

const dock = /** @type {HTMLElement} */ (document.querySelector(".dock"));
const status = /** @type {HTMLElement} */ (document.getElementById("status"));

/** @param {string} name */
function showTab(name) {
  const tab = dock.querySelector(/** @type {"input"} */ (`.tabs [value=${name}]`));
  if (tab) tab.checked = true;
  dock.scrollTop = 0;
}
dock.querySelector(".tabs")?.addEventListener("change", () => (dock.scrollTop = 0));

// The GM's tools stay in sight, since a click on a ship picks it for them.
document.addEventListener("ship", (event) => {
  if (choosing() || dock.querySelector(".tabs [value=gm]:checked")) return;
  showTab("ships");
  const ship = document.getElementById(`ship-${/** @type {CustomEvent} */ (event).detail.id}`);
  ship?.setAttribute("open", "");
  ship?.scrollIntoView({ block: "nearest" });
});

const title = document.title;
let wasYours = false;
let lastQuestion = "";

function callPlayer() {
  const yours = status.classList.contains("yours");
  document.title = yours ? `Your turn · ${title}` : title;
  const question = status.querySelector("h1")?.textContent ?? "";
  // The GM may be in the middle of a change.
  if (yours && !wasYours && !dock.querySelector(".tabs [value=gm]:checked")) showTab("orders");
  // A new question's buttons are at the top, however far down the last answer was.
  if (question !== lastQuestion && dock.querySelector(".tabs [value=orders]:checked")) dock.scrollTop = 0;
  lastQuestion = question;
  // A hint is for one decision.
  if (wasYours && !yours && prompt.querySelector("[data-at]")) prompt.replaceChildren();
  wasYours = yours;
}
status.addEventListener("patched", callPlayer);
callPlayer();

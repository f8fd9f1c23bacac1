// The page of a fight: live panels, and the controls that are not plain orders.

import { notice, patch, send } from "./base.js";
import "./map.js";
import { choosing } from "./map-helm.js";
import { order } from "./orders.js";
import "./tools.js";

/** @type {EventSource | undefined} */
let stream;

// A browser allows six connections to a site, so a tab that is out of sight gives its own up.
function listen() {
  stream?.close();
  if (document.hidden) return;
  const offline = /** @type {HTMLElement} */ (document.getElementById("offline"));
  const source = (stream = new EventSource(`${location.pathname}/events`));
  source.onmessage = ({ data }) => {
    offline.hidden = true;
    patch(data);
  };
  source.onerror = async () => {
    offline.hidden = false;
    if (source.readyState !== EventSource.CLOSED) return;
    // The browser gives up after an error page, which may be a proxy's.
    const page = await fetch(location.pathname).catch(() => undefined);
    if (page?.status === 404) notice("This link no longer opens the fight. Ask the GM for a new one.");
    else setTimeout(listen, 3000);
  };
}
document.addEventListener("visibilitychange", listen);
listen();

const prompt = /** @type {HTMLElement} */ (document.getElementById("prompt"));

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (!button) return;
  const { post, ship = "", member = "", hint, dismiss } = button.dataset;
  const at = document.getElementById("status")?.dataset.at ?? "";
  if (post) void send(`${location.pathname}/${post}`, new URLSearchParams({ ship, member, at }));
  if (hint) void send(`${location.pathname}/hint`, new URLSearchParams({ words: hint }));
  if (dismiss !== undefined) prompt.replaceChildren();
});

prompt.addEventListener("patched", () => {
  prompt.firstElementChild?.scrollIntoView({ block: "nearest" });
  /** @type {HTMLElement | null} */ (prompt.querySelector("input, button"))?.focus();
});

prompt.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const { line = "", at = "", dice = "" } = form.dataset;
  const die = String(new FormData(form).get("die")).replaceAll(";", "");
  void order(line, { at, ask: "true", computer: "false", dice: `${dice}${die};` });
});

document.addEventListener("keydown", (event) => {
  const typing = event.target instanceof Element && event.target.closest("input, select, textarea");
  if (typing || event.defaultPrevented || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  /** @type {HTMLElement | null} */ (document.querySelector(`#status [data-key="${CSS.escape(event.key)}"]`))?.click();
});

document.addEventListener("ship", (event) => {
  if (choosing()) return;
  document.getElementById("ships")?.setAttribute("open", "");
  document.getElementById(`ship-${/** @type {CustomEvent} */ (event).detail.id}`)?.focus();
});

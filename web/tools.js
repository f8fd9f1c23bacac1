// The GM's tools: each form puts its fields into a line of orders.

import { notice } from "./base.js";
import { order } from "./orders.js";

const tools = document.getElementById("tools");

tools?.addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.dataset.compose === undefined) return;
  event.preventDefault();
  const template = form.dataset.compose || (event.submitter?.getAttribute("value") ?? "");
  const line = template.replace(/\{(\w+)\}/g, (_, name) => {
    const field = /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
    return "signed" in field.dataset && Number(field.value) >= 0 ? `+${Number(field.value)}` : field.value;
  });
  if (await order(line, { computer: "false" })) {
    for (const field of form.querySelectorAll(".wide input")) /** @type {HTMLInputElement} */ (field).value = "";
  }
});

tools?.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement && target.dataset.ruling) {
    void order(`ruling ${target.dataset.ruling}=${target.value}`);
  }
});

/** @type {HTMLInputElement | undefined} */
let picking;

tools?.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement && "pick" in target.dataset)) return;
  picking = /** @type {HTMLInputElement} */ (target.form?.elements.namedItem("hex"));
  document.body.dataset.pick = "hex";
  notice("Click a hex on the map.", "news");
});

document.addEventListener("hex", (event) => {
  const { q, r } = /** @type {CustomEvent} */ (event).detail;
  if (picking) picking.value = `${q}, ${r}`;
  picking?.focus();
  delete document.body.dataset.pick;
});

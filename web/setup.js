// The set-up page's controls. Changes go to the server one at a time, in the order that they were made.

import { fields, notice, send } from "./base.js";
import { change, changes, post, settled } from "./setup-changes.js";
import "./setup-map.js";

document.addEventListener("change", async ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "file") {
    const file = target.files?.[0];
    if (file) await importFile(file);
    target.value = "";
  }
  const typed = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  if (!(typed || target instanceof HTMLSelectElement) || !target.dataset.edit) return;
  const ticked = target instanceof HTMLInputElement && target.type === "checkbox";
  const sent = target.value;
  const done = await change(target.dataset.edit, ticked ? String(target.checked) : sent);
  // A control shows what is stored, but a long text that was refused stays to be mended.
  const kept = !done && target instanceof HTMLTextAreaElement;
  target.setAttribute("aria-invalid", String(kept));
  if (typed && !ticked && !kept && target.value === sent) target.value = target.defaultValue;
});

// A text box that was once typed in no longer follows its markup.
document.addEventListener("patched", () => {
  for (const box of document.querySelectorAll("textarea")) {
    if (box.dataset.edit && box !== document.activeElement && box.ariaInvalid !== "true") box.value = box.defaultValue;
  }
});

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("paste"));
const pasting = /** @type {HTMLFormElement} */ (dialog.querySelector("form"));

/** @param {string} name @param {string} value */
function fill(name, value) {
  /** @type {HTMLInputElement} */ (pasting.elements.namedItem(name)).value = value;
}

/** @param {File} file */
async function importFile(file) {
  if (file.size > 4 << 20) return notice(`${file.name} is larger than the limit of 4 MB.`);
  try {
    fill("text", new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()));
  } catch {
    return notice(`${file.name} is not UTF-8 text.`);
  }
  document.getElementById("wanted")?.replaceChildren();
  if (!dialog.open) dialog.showModal();
}

document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  const side = event.target instanceof Element && event.target.closest(".side")?.querySelector("[data-paste]");
  if (side) fill("side", side.getAttribute("data-paste") ?? "");
  void importFile(file);
});

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement && form.dataset.to)) return;
  event.preventDefault();
  const done = await post(form.dataset.to, fields(form));
  if (form !== pasting) return;
  // A notice would lie behind the dialog.
  dialog.querySelector("[role=alert]")?.replaceChildren(...document.querySelectorAll("#notices .error"));
  if (done && !document.querySelector("#wanted input")) {
    fill("text", "");
    dialog.close();
  }
});

/** Runs a button's work, and ignores it meanwhile. @param {HTMLButtonElement} button @param {() => Promise<unknown>} work */
async function once(button, work) {
  if (button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  await work();
  button.ariaBusy = null;
}

async function weigh() {
  await settled();
  const asked = changes();
  document.getElementById("fairness")?.replaceChildren("Bots are fighting it out…");
  const done = await send(`${location.pathname}/fairness`, new URLSearchParams(), () => changes() === asked);
  if (done) document.getElementById("fairness")?.scrollIntoView({ block: "nearest" });
  else document.getElementById("fairness")?.replaceChildren();
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (!button) return;
  const { edit, paste, confirm: question } = button.dataset;
  if (edit && (!question || confirm(question))) void change(edit);
  if (paste) {
    fill("side", paste);
    dialog.showModal();
  }
  if (button.id === "cancel") dialog.close();
  if (button.id === "weigh") void once(button, weigh);
  if (button.id === "start") void once(button, () => post("start", new URLSearchParams()));
});

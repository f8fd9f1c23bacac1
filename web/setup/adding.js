// Adding ships to a set-up: from a side's list, by pasting, and by dropping files.

import { at } from "../shared/host.js";
import { showNotice } from "../shared/notices.js";
import { sendParty } from "../shared/paste-ship.js";
import { formFields, send } from "../shared/requests.js";
import { allChangesAnswered, failureCount, lastTrouble, queueChange } from "./changes.js";

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("pasting"));
/** The side that a pasted or dropped ship joins. */
const joins = /** @type {HTMLSelectElement} */ (document.getElementById("paste-side"));

document.addEventListener("submit", (event) => {
  if (!(event.target instanceof HTMLFormElement && event.target.matches(".adding"))) return;
  event.preventDefault();
  void queueChange("add", formFields(event.target));
});

document.addEventListener("click", ({ target }) => {
  const side = target instanceof Element && target.closest("[data-paste]")?.getAttribute("data-paste");
  if (!side) return;
  joins.value = side;
  dialog.showModal();
});

document.addEventListener("ship-added", (event) => {
  dialog.close();
  const ship = /** @type {CustomEvent<string>} */ (event).detail;
  void queueChange("add", new URLSearchParams({ side: joins.value, ship }));
});

/** The dialog is open while it asks for something that a file lacks. */
async function questionsAnswered() {
  while (dialog.open) await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
}

/**
 * @param {File} file
 * @returns {Promise<boolean>} false if it is not a ship, or cannot join this fight
 */
async function addFile(file) {
  const failures = failureCount();
  if (!(await send(at(`/ships/drop?${new URLSearchParams({ file: file.name })}`), file))) return false;
  await questionsAnswered();
  await allChangesAnswered();
  return failureCount() === failures;
}

/**
 * @param {File[]} files
 * @param {string} side
 */
async function addFiles(files, side) {
  const troubles = [];
  joins.value = side;
  const ships = await sendParty(files);
  if (ships.length < files.length) await questionsAnswered();
  for (const file of ships) {
    joins.value = side;
    if (!(await addFile(file))) troubles.push(`${file.name} was not added. ${lastTrouble()}`);
  }
  // Each file that is added takes away the notice about the one before it.
  if (troubles.length > 0) showNotice(troubles.join("\n"));
}

// This takes a drop before the paste form can, since each ship has to join its side before the next is read.
document.addEventListener(
  "drop",
  (event) => {
    const { target, dataTransfer } = event;
    if (!dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    const under = target instanceof Element ? target.closest("[data-joins]") : null;
    void addFiles([...dataTransfer.files], under?.getAttribute("data-joins") ?? joins.value);
  },
  { capture: true },
);

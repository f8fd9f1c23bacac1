// The form that adds a ship from pasted text or a file. Once the server has stored the ship, the form fires a bubbling
// `ship-added` event whose `detail` is the ship's key.

import { at } from "./host.js";
import { markWrong } from "./forms.js";
import { showNotice } from "./notices.js";
import { formFields, send } from "./requests.js";

/**
 * The files that have yet to be sent. They go one at a time, because the form may have to ask about each.
 * @type {File[]}
 */
const waitingFiles = [];
let uploading = false;

/** A larger file is not looked into, and the server refuses it. */
const LARGEST_FILE = 4 << 20;

/**
 * A file can be dropped while the form is out of sight, and the form may then have a question or notes to show.
 * @param {HTMLElement} form
 */
function reveal(form) {
  form.closest("details")?.setAttribute("open", "");
  if (form.closest("dialog")?.open === false) form.closest("dialog")?.showModal();
  form.querySelector(/** @type {"input"} */ ("input[required]"))?.focus();
  // The party form is built anew at each step, which would leave the keyboard at the top of the page.
  const blankName = [...form.querySelectorAll(/** @type {"input"} */ (".party [name$='.name']"))].find(
    (it) => !it.value,
  );
  if (!form.contains(document.activeElement))
    (blankName ?? form.querySelector(/** @type {"button"} */ (".party .primary")))?.focus({ preventScroll: true });
}

/** Whether the form has a question, about a ship's figures or its party, that is not yet answered. */
export const isAsking = () => document.querySelector("#paste [data-asking]") !== null;

/**
 * Sends the characters among some files to the party form, with the first of the ships unless the form has one.
 * @param {File[]} files
 * @returns {Promise<File[]>} the ships that have yet to be sent
 */
export async function sendParty(files) {
  const form = /** @type {HTMLFormElement} */ (document.getElementById("paste"));
  const party = form.querySelector(".party");
  if (isAsking() && !party) return files;
  const texts = await Promise.all(files.map((file) => (file.size > LARGEST_FILE ? "" : file.text())));
  const sent = files.filter((_, at) => /"type"\s*:\s*"character"/.test(texts[at]));
  const ships = files.filter((file) => !sent.includes(file));
  if (party ? party.hasAttribute("data-shipless") : sent.length > 0) sent.push(...ships.splice(0, 1));
  if (sent.length === 0) return ships;
  const fields = party ? formFields(form) : new URLSearchParams();
  for (const [place, file] of sent.entries()) {
    const number = String(place).padStart(3, "0");
    fields.set(`brought.${number}`, texts[files.indexOf(file)]);
    fields.set(`name.${number}`, file.name);
  }
  await send(at("/ships/party"), fields);
  return ships;
}

async function uploadWaitingFiles() {
  if (uploading) return;
  uploading = true;
  let total = 0;
  const refusals = [];
  waitingFiles.unshift(...(await sendParty(waitingFiles.splice(0))));
  let file;
  while (!isAsking() && (file = waitingFiles.shift())) {
    total += 1;
    if (await send(at(`/ships/drop?${new URLSearchParams({ file: file.name })}`), file)) continue;
    refusals.push(`${file.name} was not added. ${document.querySelector(".notice")?.textContent ?? ""}`);
  }
  uploading = false;
  // Each answer replaces the notice of the one before, so the files are reported together.
  if (total > 1 && refusals.length > 0) showNotice(refusals.join("\n"));
  else if (total > 1 && !isAsking()) showNotice(`${total} ships were added.`, "news");
}

/** @param {FileList | null | undefined} files */
function uploadShips(files) {
  waitingFiles.push(...(files ?? []));
  // The files wait behind a question that is unanswered, which may be out of sight.
  if (isAsking()) reveal(/** @type {HTMLElement} */ (document.getElementById("paste")));
  void uploadWaitingFiles();
}

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.matches("#paste [type=file]"))) return;
  uploadShips(target.files);
  // Choosing the same file again fires no event unless the input has been emptied.
  target.value = "";
});

/** @param {DragEvent} event */
const canDrop = (event) => event.dataTransfer?.types.includes("Files") && document.getElementById("paste");

document.addEventListener("dragover", (event) => canDrop(event) && event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!canDrop(event)) return;
  event.preventDefault();
  uploadShips(event.dataTransfer?.files);
});

document.addEventListener("patched", ({ target: form }) => {
  if (!(form instanceof HTMLFormElement && form.id === "paste")) return;
  reveal(form);
  const key = form.querySelector("[data-added]")?.getAttribute("data-added");
  if (key) {
    form.reset();
    form.dispatchEvent(new CustomEvent("ship-added", { bubbles: true, detail: key }));
  }
  if (!isAsking()) void uploadWaitingFiles();
});

// A `wrong-field` event does not bubble, so it has to be captured.
document.addEventListener(
  "wrong-field",
  (event) => {
    const name = CSS.escape(`give.${/** @type {CustomEvent<string>} */ (event).detail}`);
    const control = document.querySelector(/** @type {"input"} */ (`#paste [name="${name}"]`));
    if (control) markWrong(control);
  },
  { capture: true },
);

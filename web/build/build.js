// "Build me a fight". Each answer to a stage of the search says how to ask for the next.

import { formFields, send } from "../shared/requests.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("wanted"));
const found = /** @type {HTMLElement} */ (document.getElementById("found"));
const stopButton = /** @type {HTMLElement} */ (document.getElementById("stop"));

/** Counts the searches that have been started or stopped, so that only the latest goes on. */
let searches = 0;

function stop() {
  searches += 1;
  stopButton.hidden = true;
  found.replaceChildren();
}

async function search() {
  const mine = ++searches;
  const isStale = () => searches !== mine;
  const address = `${form.action}?${formFields(form)}&seed=${Math.floor(Math.random() * 1e9)}`;
  const label = Object.assign(document.createElement("p"), { textContent: "Bots are trying the first line-ups…" });
  found.replaceChildren(Object.assign(document.createElement("progress"), { value: 0.05 }), label);
  found.scrollIntoView({ block: "nearest" });
  stopButton.hidden = false;
  /** @type {string | undefined} */
  let next = "stage=0";
  while (next) {
    const isAnswered = await send(`${address}&${next}`, new URLSearchParams(), { isStale, isSlow: true });
    if (isStale()) return;
    if (!isAnswered) return stop();
    next = found.dataset.next;
  }
  stopButton.hidden = true;
  found.scrollIntoView({ block: "start", behavior: "smooth" });
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  void search();
});
// What was found for another ship or difficulty would mislead.
form.addEventListener("change", stop);
stopButton.addEventListener("click", stop);

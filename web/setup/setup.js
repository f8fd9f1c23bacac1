// The page on which a fight is set up, and its buttons. One with `data-edit` makes that change.

import { copyLink } from "../shared/links.js";
import { send } from "../shared/requests.js";
import "./adding.js";
import { changeCount, queueChange, queueEdit, queueStart } from "./changes.js";
import { finishTyping, storeEverything } from "./fields.js";
import "./map.js";

let starting = false;

async function start() {
  if (starting) return;
  starting = true;
  if (await storeEverything()) await queueStart();
  starting = false;
}

let timesAsked = 0;
/** The chief figures of the last answer, and how many changes had been made by then. */
let lastAnswer = { summary: "", changes: 0 };

/**
 * Has bots play the fight many times. That is slow, so it stays out of the queue, and changes can go on meanwhile.
 * Asking again replaces the earlier run.
 */
async function showFairness() {
  if (!(await storeEverything())) return;
  const [asking, countWhenAsked] = [++timesAsked, changeCount()];
  const isStale = () => timesAsked !== asking || changeCount() !== countWhenAsked;
  const panel = document.getElementById("fairness");
  panel?.replaceChildren("Bots are fighting it out…");
  panel?.scrollIntoView({ block: "nearest" });
  const before = lastAnswer.summary && lastAnswer.changes !== countWhenAsked ? `?${lastAnswer.summary}` : "";
  const done = await send(`${location.pathname}/fairness${before}`, new URLSearchParams(), { isStale, isSlow: true });
  if (done) {
    lastAnswer = { summary: panel?.querySelector("section")?.dataset.summary ?? "", changes: countWhenAsked };
    panel?.scrollIntoView({ block: "nearest" });
  } else if (timesAsked === asking) {
    panel?.replaceChildren();
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (!button) return;
  const { edit, confirm: question } = button.dataset;
  if (edit && (!question || confirm(question))) void queueEdit(edit);
  if (button.id === "weigh") void showFairness();
  if (button.id === "copy-link") void storeEverything().then((isStored) => isStored && copyLink());
  if (button.id === "start") void start();
  if (button.id === "undo" || button.id === "redo") {
    finishTyping();
    void queueChange(button.id);
  }
});

// In a field these keys undo the typing, as they do anywhere.
document.addEventListener("keydown", (event) => {
  const { target, key, ctrlKey, metaKey, shiftKey } = event;
  const isTyping = target instanceof Element && target.closest("input:not([type=checkbox]), textarea, dialog");
  if (isTyping || !(ctrlKey || metaKey) || key.toLowerCase() !== "z") return;
  event.preventDefault();
  document.getElementById(shiftKey ? "redo" : "undo")?.click();
});

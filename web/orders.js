// Sends a line of orders, with the step that it answers.

import { send } from "./base.js";

/**
 * @param {string} line
 * @param {Record<string, string>} [more] other fields
 */
export function order(line, more = {}) {
  const body = new URLSearchParams({ line, at: document.getElementById("status")?.dataset.at ?? "" });
  for (const box of document.querySelectorAll("input[data-with-orders]:checked")) {
    body.set(box.getAttribute("name") ?? "", "true");
  }
  for (const [name, value] of Object.entries(more)) body.set(name, value);
  return send(`${location.pathname}/order`, body);
}

// A button with `data-order` gives that order.
document.addEventListener("click", ({ target }) => {
  const line = target instanceof Element ? target.closest("[data-order]")?.getAttribute("data-order") : null;
  if (line) void order(line);
});

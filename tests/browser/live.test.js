// The stream of live updates.

import assert from "node:assert/strict";
import test from "node:test";
import { begin, DUEL, press } from "./fights.js";
import { openTable } from "./harness.js";

/** A browser that is driven by a test counts every tab as in sight. */
const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("eight tabs of a fight do not use up the browser's six connections, and one that comes back catches up", async (t) => {
  const first = await (await openTable(t)).desktop();
  await begin(first, DUEL);
  let front = first;
  for (let tabs = 1; tabs < 8; tabs++) {
    await setHidden(front, true);
    front = await first.context().newPage();
    await front.goto(first.url());
  }
  await press(front, "Move on");
  await setHidden(first, false);
  await first.getByRole("heading", { name: "Gannet's crew may act" }).waitFor();
});

test("a stream that falls silent is opened again", async (t) => {
  const gm = await (await openTable(t)).desktop();
  await gm.clock.install();
  let streams = 0;
  await gm.route("**/events", (route) => ++streams > 1 && route.continue());
  const asked = gm.waitForRequest("**/events");
  await begin(gm, DUEL);
  await asked;
  await gm.clock.fastForward(16000);
  await press(gm, "Move on");
  assert.equal(streams, 2);
});

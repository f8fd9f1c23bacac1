// The GM's own controls in a fight.

import assert from "node:assert/strict";
import test from "node:test";
import { begin, DUEL, HEAD_ON, litBox, press, showTab, step, story } from "./fights.js";
import { openTable, SERVER_ONLY } from "./harness.js";

async function open(t, orders) {
  const table = await openTable(t);
  const gm = await table.desktop();
  await begin(gm, DUEL, orders);
  return { table, gm };
}

test("the table's own dice are asked for one by one, also after a reload", async (t) => {
  const { gm } = await open(t, "Hulk fly\nGannet fly\nHulk pass");
  await Promise.all([gm.waitForResponse(/own-dice/), gm.getByLabel("Roll our own dice").check()]);
  await gm.reload();
  await gm
    .getByRole("group", { name: "Shoot" })
    .getByRole("button", { name: /^Coilgun/ })
    .click();
  await gm.getByLabel(/gunnery: roll 1d20/).fill("19");
  await gm.keyboard.press("Enter");
  await gm.getByLabel(/damage: roll 4d4/).fill("9");
  await step(gm, () => gm.keyboard.press("Enter"));
  assert.match(await story(gm), /aft shields 10 → 1;/);
});

test("a ship that is clicked shows its card, its hull is typed over and undone, and it is kept with its damage", async (t) => {
  const { gm } = await open(t);
  await gm.locator("#counter-1 .disc").click({ force: true });
  const hulk = gm.locator("#ship-1");
  await hulk.getByText("AC 14").waitFor();
  await hulk.getByLabel("Hull").fill("20");
  await step(gm, () => gm.keyboard.press("Enter"));
  await hulk.getByText("Hull 20/70").waitFor();
  await hulk.getByRole("button", { name: "Keep for the next fight" }).click();
  await gm.getByText("is now among").waitFor();
  await press(gm, "Undo");
  assert.equal(await hulk.getByLabel("Hull").inputValue(), "70");
  await gm.getByRole("link", { name: "Ships" }).click();
  await gm.locator("#own a").click();
  await gm.getByText("hull 20/70").waitFor();
});

test("the GM moves a ship to a hex that is clicked", async (t) => {
  const { gm } = await open(t, "Hulk fly\nHulk pass");
  const { x, y, width, height } = await litBox(gm, "0,2");
  await showTab(gm, "GM's tools");
  const place = gm.getByRole("group", { name: "New place" });
  await place.getByRole("button").click();
  await gm.mouse.click(x + width / 2, y + height / 2);
  assert.equal(await place.getByRole("status").innerText(), "It is 1 hex north of Gannet.");
  assert.equal(await gm.locator(".facing").count(), 0);
  await step(gm, () => gm.keyboard.press("Enter"));
  assert.equal(await gm.locator("#counter-0").getAttribute("data-pose"), "0,2,0");
});

test("a place is picked with the keys, and one that is refused is marked", async (t) => {
  const { table, gm } = await open(t);
  table.allow(/422/);
  await showTab(gm, "GM's tools");
  const picker = gm.getByRole("group", { name: "New place" }).getByRole("button");
  await picker.press("Enter");
  // The keys begin at Hulk, which is to move.
  for (const key of ["Enter", "Enter"]) await gm.keyboard.press(key);
  await gm.getByText("Hulk is in that hex").waitFor();
  assert.equal(await picker.getAttribute("aria-invalid"), "true");
});

test("any figure has a field, which goes back to what is stored if its entry is refused", async (t) => {
  const { table, gm } = await open(t);
  table.allow(/422/);
  await showTab(gm, "GM's tools");
  await gm.getByText("Change any figure").click();
  await gm.locator("#figures").getByText("Defences").click();
  const ac = gm.locator("#figures").getByLabel("AC", { exact: true });
  await ac.fill("19");
  await step(gm, () => ac.press("Tab"));
  await gm.locator("#ship-0").getByText("AC 19").waitFor({ state: "attached" });
  await ac.fill("999");
  await ac.press("Tab");
  await gm.getByText(/^AC: /).waitFor();
  assert.equal(await ac.inputValue(), "19");
  assert.equal(await ac.getAttribute("aria-invalid"), "true");
});

test("a slow double click passes one decision, not two", async (t) => {
  const { gm } = await open(t);
  const sent = [];
  gm.on("request", (it) => it.url().endsWith("/order") && sent.push(new URLSearchParams(it.postData()).get("request")));
  await press(gm, "Move on");
  await gm.mouse.down({ clickCount: 2 });
  await gm.mouse.up({ clickCount: 2 });
  await press(gm, "Undo");
  assert.deepEqual(sent, ['"next"', '"undo"']);
});

test("a hint that the fight has left behind is not carried out", async (t) => {
  const { table, gm } = await open(t, "Hulk fly\nHulk pass");
  table.allow(/409/);
  await gm.keyboard.press("h");
  await gm.getByText("The bot would").waitFor();
  const other = await table.desktop(gm.url());
  await press([other, gm], "Undo");
  await gm.getByRole("button", { name: "Do that" }).click();
  await gm.getByText("The fight had moved on").waitFor();
});

test("a slow answer to one typed order does not rub out the next", SERVER_ONLY, async (t) => {
  const { gm } = await open(t);
  await showTab(gm, "GM's tools");
  await gm.getByText("For experts").click();
  const line = gm.getByLabel("Any order, as at the prompt");
  await gm.route("**/order", (route) => line.fill("note second").then(() => route.continue()), { times: 1 });
  await line.fill("note first");
  const answered = gm.waitForEvent("requestfinished", (request) => request.url().endsWith("/order"));
  await step(gm, () => line.press("Enter"));
  await answered;
  assert.equal(await line.inputValue(), "note second");
});

test("the GM deals damage through a shield", async (t) => {
  const { gm } = await open(t);
  await showTab(gm, "GM's tools");
  await gm.getByLabel("Takes damage").fill("14");
  await press(gm, "Deal");
  assert.match(await story(gm), /forward shields 10 → 0; 4 gets through; hull 55 → 51/);
});

test("the GM deals a creature's damage to a spelljammer in hit points", async (t) => {
  const gm = await (await openTable(t)).desktop();
  await begin(gm, HEAD_ON);
  await showTab(gm, "GM's tools");
  await gm.getByLabel("Takes damage").fill("39");
  await gm.getByLabel("Counted in").selectOption({ index: 1 });
  await press(gm, "Deal");
  assert.match(await story(gm), /loses 3 = 39 hit points ÷ 10, rounded down/);
});

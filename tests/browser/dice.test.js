// Players who roll their own dice.

import assert from "node:assert/strict";
import test from "node:test";
import { begin, choose, DUEL, HEAD_ON, joinLink, seat, step, story } from "./fights.js";
import { openTable, SERVER_ONLY } from "./harness.js";

const ownDice = (page) => page.getByLabel("Roll our own dice");
const rollOwnDice = (page) => Promise.all([page.waitForResponse(/own-dice/), ownDice(page).check()]);
const seatBot = (gm, side) =>
  gm.evaluate(
    async (body) => void (await fetch(`${location.href}/bot`, { method: "POST", body: new URLSearchParams(body) })),
    `side=${side}&bot=captain`,
  );

async function giveDie(page, question, natural) {
  await page.locator("#die").getByLabel(question).fill(String(natural));
  await page.keyboard.press("Enter");
}

test("a player is asked for their own dice in a bot's fight, and a typed die outlasts a restart", async (t) => {
  const table = await openTable(t);
  table.allow(/Failed to load resource/);
  const gm = await table.desktop();
  await begin(gm, DUEL, "Hulk fly\nGannet fly\nHulk pass");
  await seatBot(gm, 1);
  const gunner = await seat(table, await joinLink(gm), /^Gunner/);
  await rollOwnDice(gunner);
  await choose(gunner, "Shoot", /^Coilgun/);
  await gm.getByText("waiting for a die from Gunner").waitFor();
  await giveDie(gunner, /gunnery: roll 1d20/, 19);
  await gunner.keyboard.press("Enter");
  await gunner.getByLabel(/damage: roll 4d4/).waitFor();
  assert.equal(await gunner.getByRole("button", { name: "Cancel the order" }).count(), 0);

  await table.restart();
  await gunner.reload();
  await step(gunner, () => giveDie(gunner, /damage: roll 4d4/, 9));
  assert.match(await story(gm), /gunnery roll of 19 and Gannet's damage roll of 9/);
  await gunner.locator("#news").getByText("fires the coilgun").waitFor();
  assert.equal(await gunner.locator(".dock :focus").count(), 1, "the focus stays among the orders");
});

test("a die that is wanted in the middle of a bot's move is used, and the bot goes on", async (t) => {
  const table = await openTable(t);
  const gm = await table.desktop();
  await begin(gm, HEAD_ON, "Galleon guns best-range");
  const navy = await table.phone(await joinLink(gm, 1));
  await rollOwnDice(navy);
  await seatBot(gm, 0);
  await giveDie(navy, /1d20/, 19);
  await step(navy, () => giveDie(navy, /1d4/, 3));
  assert.match(await story(gm), /shot roll of 19 and Galleon's damage roll of 3/);
  await navy.getByText("Your turn").waitFor();
  assert.match(await story(gm), /Squid ship (flies|rams|shears)/);
});

test(
  "a phone that rams is asked for its die after another phone has answered in the middle of the move",
  SERVER_ONLY,
  async (t) => {
    const table = await openTable(t);
    const gm = await table.desktop();
    await begin(gm, HEAD_ON, "Galleon guns ask");
    const [pirates, navy] = [await table.phone(await joinLink(gm, 0)), await table.phone(await joinLink(gm, 1))];
    await rollOwnDice(pirates);
    await step([pirates, navy], () => pirates.locator("#helm [data-full-ram]").first().tap());
    await navy.getByRole("button", { name: "Hold fire" }).tap();

    await navy.getByText("waiting for a die from the players of Squid ship").waitFor();
    assert.equal(await navy.locator("#die input").count(), 0);
    await step(pirates, () => giveDie(pirates, /1d20/, 1));
    assert.match(await story(gm), /Squid ship's attack roll of 1\b/);
  },
);

test("the box for own dice goes back to what is stored if the table cannot be reached", SERVER_ONLY, async (t) => {
  const table = await openTable(t);
  table.allow(/Failed to load resource/);
  const gm = await table.desktop();
  await begin(gm, DUEL);
  await gm.route("**/own-dice", (route) => route.abort());
  await ownDice(gm).click();
  await gm.getByText("The table cannot be reached").waitFor();
  assert.equal(await ownDice(gm).isChecked(), false);
});

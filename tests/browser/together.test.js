// Several people in one fight.

import assert from "node:assert/strict";
import test from "node:test";
import { begin, choose, DUEL, joinLink, press, seat, showTab, step, story } from "./fights.js";
import { openTable } from "./harness.js";

const duel = (enemy = "{}") => DUEL.replace('"raiders",', `"raiders", set = ${enemy},`);

// Only a check that can fail waits for the captain.
const IN_DOUBT = "modifier Gannet engineering-5 smoke\nHulk pass";

const post = async (page, line, at) =>
  (await page.request.post(`${page.url()}/order`, { form: { line, at } })).status();

test("four players act at once, and none is skipped or refused", async (t) => {
  const table = await openTable(t);
  const gm = await table.desktop();
  await begin(gm, duel(), IN_DOUBT);
  const link = await joinLink(gm);
  const players = [];
  for (const role of [/^Captain/, /^Engineer/, /^Science/, /^Pilot/]) players.push(await seat(table, link, role));
  const [captain, engineer, scientist, pilot] = players;

  // The last two are sent before their phase, and so are held for it.
  const at = await gm.locator("#status").getAttribute("data-at");
  const [, , ...early] = await Promise.all([
    choose(engineer, "Divert", /^Engines/),
    choose(captain, "Encourage", /^Engineer/),
    post(scientist, "Gannet scan Hulk", at),
    post(pilot, "Gannet fly F", at),
  ]);
  assert.deepEqual(early, [200, 200]);
  await gm.getByText("It is Hulk's move.").waitFor();
  await press(gm, "Auto");
  await pilot.getByRole("heading", { name: /gunnery phase/ }).waitFor();

  const log = await story(gm);
  for (const deed of ["encourages the engineer", "diverts power to engines", "scans Hulk", "Gannet flies 1 hex "]) {
    assert.ok(log.includes(deed), `no "${deed}" in ${log}`);
  }
  assert.ok(log.indexOf("encourages") < log.indexOf("diverts"), "the captain steps in before the roll");
  for (const page of players) assert.equal(await page.locator(".notice, .mishap").count(), 0);
});

test("a roll waits for the captain, who can let it go on", async (t) => {
  const table = await openTable(t);
  const gm = await table.desktop();
  await begin(gm, duel(), IN_DOUBT);
  const link = await joinLink(gm);
  const [captain, engineer] = [await seat(table, link, /^Captain/), await seat(table, link, /^Engineer/)];
  await choose(engineer, "Divert", /^Weapons/);
  await engineer.getByText("waits for the captain").waitFor();
  assert.ok(!(await story(gm)).includes("diverts"));
  await press(captain, "Let them roll");
  assert.ok((await story(gm)).includes("diverts power to weapons"));
});

test("a player commands only their own side and role, and no order is taken twice or late", async (t) => {
  const table = await openTable(t);
  const gm = await table.desktop();
  await begin(gm, duel());
  const link = await joinLink(gm);
  const [engineer, other] = [await seat(table, link, /^Engineer/), await table.phone(link)];
  const at = await gm.locator("#status").getAttribute("data-at");
  for (const line of [
    "Hulk pass",
    "set Hulk hull=1",
    "undo",
    "Gannet reveal",
    "Gannet divert weapons",
    "Gannet pass",
  ]) {
    assert.equal(await post(other, line, at), 403, line);
  }
  assert.equal(await post(engineer, "Gannet divert weapons", at), 200);
  assert.equal(await post(engineer, "Gannet divert weapons", at), 200);
  assert.equal((await story(gm)).match(/diverts/g).length, 1);
  assert.equal(await post(gm, "undo", at), 409);
});

test("two fights that differ only in hidden statistics give a player identical responses", async (t) => {
  const seen = [];
  for (const enemy of [
    "{}",
    `{ ac = 30, tl = 3, tier = 9, speed = 9, hull = 7, aft = 0, "crew.pilot.piloting" = 40 }`,
  ]) {
    const gm = await (await openTable(t)).desktop();
    await begin(gm, duel(enemy), "Hulk fly\nHulk pass");
    const link = await joinLink(gm);
    const player = await (await gm.context().browser().newContext({ reducedMotion: "reduce" })).newPage();
    // How often the moves are fetched, and in which order the answers come, is a matter of timing.
    const responses = [];
    player.on("requestfinished", (request) => {
      if (request.url().startsWith(link)) responses.push(request.response().then((it) => it.text()));
    });
    await player.goto(link);
    await player.locator("#helm [data-full-ram]").first().waitFor({ state: "attached" });
    const hinted = player.waitForEvent("requestfinished", (request) => request.url().endsWith("/hint"));
    await player.getByRole("button", { name: "Hint" }).first().click();
    await hinted;
    await player.getByText("The bot would").waitFor();
    const answers = [...new Set(await Promise.all(responses))].sort();
    const texts = [...answers, await story(player), await player.locator("main").textContent()];
    seen.push(texts.join("\n").replaceAll(link.split("/").at(-1), "TOKEN"));
  }
  assert.match(seen[0], /estimate/);
  assert.equal(seen[0], seen[1]);
});

test("a page catches up after the server is killed, and a ship named <script> stays text", async (t) => {
  const table = await openTable(t);
  table.allow(/Failed to load resource/);
  const gm = await table.desktop();
  await begin(gm, duel().replace('"Gannet"]', '"<script>"]').replace('"gannet",', '"gannet", name = "<script>",'));
  const player = await table.phone(await joinLink(gm));
  await table.restart();
  await press(gm, "Move on");
  await player.getByRole("heading", { name: "It is the engineering phase, and <script>'s crew may act." }).waitFor();
  assert.equal(await player.locator("main script").count(), 0);
});

test("an order for the whole crew waits for the captain too, and each is told whose turn it is", async (t) => {
  const table = await openTable(t);
  const gm = await table.desktop();
  await begin(gm, duel(), "Hulk fly\nGannet fly\nHulk pass");
  const link = await joinLink(gm);
  const [captain, gunner] = [await seat(table, link, /^Captain/), await seat(table, link, /^Gunner/)];
  assert.match(await gunner.title(), /^Your turn/);
  await captain.waitForFunction(() => !document.title.startsWith("Your turn"));
  await gunner.getByRole("button", { name: "Fire at Hulk" }).tap();
  await captain.getByText("Your turn").waitFor();
  assert.ok(!(await story(gm)).includes("fires"));
  await step(gm, () => choose(captain, "Encourage", /^Gunner/));
  assert.match(await story(gm), /encourages.*fires/s);
});

test("a player's list of ships has what their scans showed, and no more", async (t) => {
  const table = await openTable(t);
  const gm = await table.desktop();
  // 5 + 10 Computers is 5 over DC 10 (5, 4 for tier 3, 1 for countermeasures), for two items.
  await begin(
    gm,
    duel(),
    "set Gannet crew.science-officer.computers=10 sensors.range=10\nHulk fly\nGannet scan Hulk computers=5",
  );
  const player = await table.phone(await joinLink(gm));
  await showTab(player, "Ships");
  await player.locator("#ship-1 summary").tap();
  const known = await player.locator("#ship-1").innerText();
  assert.match(known, /AC 14/);
  assert.doesNotMatch(known, /laser|tier 3/);
});

test("no player spends another's action by repeating the last round, or by calling in the bot", async (t) => {
  const table = await openTable(t);
  const gm = await table.desktop();
  const round = "Gannet encourage gunner\nGannet divert weapons\nHulk fly\nGannet fly\nGannet pass\nGannet pass";
  await begin(gm, duel("{ crew = [], weapons = [] }"), round);
  const link = await joinLink(gm);
  const engineer = await seat(table, link, /^Engineer/);
  const again = engineer.getByRole("button", { name: "As last round" });
  await again.waitFor();
  await seat(table, link, /^Captain/);
  await again.waitFor({ state: "detached" });
  const at = await gm.locator("#status").getAttribute("data-at");
  for (const line of ["Gannet again", "auto Gannet"]) assert.equal(await post(engineer, line, at), 403, line);
});

test("a shared screen follows the fight, with its side's view and no orders", async (t) => {
  const table = await openTable(t);
  const gm = await table.desktop();
  await begin(gm, duel());
  const invites = await table.desktop(`${gm.url()}/share`);
  const screen = await table.desktop(await invites.getByRole("textbox", { name: "screen link of crew" }).inputValue());
  await press([gm, screen], "Move on");
  assert.match(await screen.locator("#ship-1").innerText(), /not known/);
  assert.equal(await screen.locator("[data-order], [data-post], [data-hint]").count(), 0);
});

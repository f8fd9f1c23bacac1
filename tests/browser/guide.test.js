// Follows the guide's examples. `npm run pictures` does so, and takes its pictures.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { importSave, joinLink, press, step, story } from "./fights.js";
import { BINARY, openTable } from "./harness.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const radio = (within, name) => within.getByRole("radio", { name, exact: true });
const shows = (page, selector, text) => page.locator(selector, { hasText: text }).waitFor();

/** They are WebP of modest quality, because the site carries them. */
async function picture(page, name) {
  if (!process.env.PICTURES) return;
  const session = await page.context().newCDPSession(page);
  const { width, height } = page.viewportSize();
  await page.evaluate(() => scrollTo(0, 0));
  const clip = { x: 0, y: 0, width, height, scale: width > 600 ? 0.75 : 1 };
  const { data } = await session.send("Page.captureScreenshot", { format: "webp", quality: 30, clip });
  writeFileSync(join(process.env.PICTURES, `${name}.webp`), data, "base64");
}

async function approach(page, attacker, target, side) {
  await radio(page.locator("#attacker"), attacker).click();
  await radio(page.locator("#target"), target).click();
  await radio(page, side).click();
}

async function ourDice(page, dice) {
  await button(page, "Our dice").click();
  for (const [roll, die] of Object.entries(dice)) {
    await shows(page, "#asked", roll);
    await page.keyboard.insertText(String(die));
    await page.keyboard.press("Enter");
  }
}

/** The table rolls fresh dice, so a known position comes from a save. */
async function resume(gm, example, orders) {
  const folder = mkdtempSync(join(tmpdir(), "ramjam-"));
  execFileSync(BINARY, ["play", example, "--seed", "1", "--save", "save.jsonl"], { cwd: folder, input: orders });
  const data = readFileSync(join(folder, "save.jsonl"));
  rmSync(folder, { recursive: true });
  await gm.goto(await gm.evaluate(importSave, String(data)));
}

async function ramOnTheMap(gm, name) {
  await gm.locator("#marks .mark").first().waitFor();
  await gm.locator("#counter-1 .disc").hover({ force: true });
  await picture(gm, name);
  await gm.locator("#counter-1 .disc").click({ force: true });
  await step(gm, () => gm.locator("#map-tip").getByRole("button").click());
}

test("the guide's Starfinder ram and fight", async (t) => {
  const table = await openTable(t);
  const gm = await table.desktop();
  await approach(gm, "Gannet", "Hulk", "Rear port");
  await shows(gm, "main", "42.3%");
  await ourDice(gm, { piloting: 18, gunnery: 17, speed: 2, size: 4, prow: 3 });
  await shows(gm, "#result", "takes 23");
  await picture(gm, "starfinder-ram");
  await button(gm, "Keep the damage").click();

  await gm.getByRole("link", { name: "Fights" }).click();
  await button(gm, "Set up The toll gate").click();
  await gm.getByRole("region", { name: "raiders" }).getByLabel("Played by").selectOption("captain");
  await button(gm, "Start the fight").click();
  await shows(gm, "#status", "Second Wind");
  const player = await table.phone(await joinLink(gm));
  await player
    .locator("#roles")
    .getByRole("button", { name: /engineer/i })
    .click();
  await player.getByRole("group", { name: "Divert" }).waitFor();
  await picture(player, "starfinder-phone");
  await press(player, /^Weapons/);

  await resume(gm, "toll-gate", "divert weapons\nSkua fly FFFFFFFLF\nnext");
  await ramOnTheMap(gm, "starfinder-move");
  assert.match(await story(gm), /Second Wind rams Skua/);
});

test("the guide's Spelljammer ram and fight", async (t) => {
  const gm = await (await openTable(t)).desktop();
  await approach(gm, "Squid ship", "Galleon", "Rear");
  await gm.getByLabel("Target's speed", { exact: true }).fill("2");
  await shows(gm, "main", /55%.*5\.5/s);
  await ourDice(gm, { attack: 15 });
  await shows(gm, "#result", "hull 40 → 30");

  await gm.getByRole("link", { name: "Fights" }).click();
  await button(gm, "Play The ore run").click();
  await press(gm, "Auto");
  await resume(gm, "ore-run", "Inkwell fly FFFF\nPatience fly FF");
  await ramOnTheMap(gm, "spelljammer-move");
  assert.match(await story(gm), /Inkwell rams Patience/);
});

test("Help opens the guide beside the page, and its links and pictures work", async (t) => {
  const page = await (await openTable(t)).phone();
  const [guide] = await Promise.all([page.waitForEvent("popup"), page.getByRole("link", { name: "Help" }).click()]);
  await guide.getByRole("article").getByRole("link", { name: "Play from your phone" }).click();
  await guide.getByRole("heading", { name: "Play from your phone" }).waitFor();
  await guide.locator("article img").evaluate((picture) => picture.decode());
  assert.ok(await guide.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

// Opens fights at a table, for the tests of playing.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BINARY } from "./harness.js";

export const DUEL = `order = ["Hulk", "Gannet"]
ships = [
  { ship = "gannet", side = "crew", hex = [0, 3], facing = "north" },
  { ship = "hulk", side = "raiders", hex = [0, 0], facing = "north" },
]`;

/** The save of a scenario, after any orders. */
export function saveOf(scenario, orders = "") {
  const folder = mkdtempSync(join(tmpdir(), "ramjam-"));
  writeFileSync(join(folder, "fight.toml"), scenario);
  execFileSync(BINARY, ["play", "fight.toml", "--seed", "1", "--save", "save.jsonl"], { cwd: folder, input: orders });
  const data = readFileSync(join(folder, "save.jsonl"), "utf8");
  rmSync(folder, { recursive: true });
  return data;
}

/** Runs in the GM's page, and gives the address of the new fight. */
export const importSave = async (body) =>
  (await fetch(`${document.querySelector(".bar nav a").href}fights/import`, { method: "POST", body })).url;

/** Begins a scenario, with any orders, and takes the GM's page to it. */
export async function begin(gm, scenario, orders = "") {
  await gm.goto(await gm.evaluate(importSave, saveOf(scenario, orders)));
}

/** The join link of the first side, or of another by its place. */
export async function joinLink(gm, side = 0) {
  const page = await gm.context().newPage();
  await page.goto(`${gm.url()}/share`);
  const link = await page
    .locator(`[data-side="${side}"] a[target]`)
    .first()
    .evaluate((it) => it.href);
  await page.close();
  return link;
}

/** A phone that has opened a join link and picked a role. */
export async function seat(table, link, role) {
  const page = await table.phone(link);
  await page.locator("#roles").getByRole("button", { name: role }).click();
  await page.locator(".station .yours").waitFor();
  return page;
}

/** Presses one of the choices of a crew action. */
export const choose = (page, action, choice) =>
  page.getByRole("group", { name: action, exact: true }).getByRole("button", { name: choice }).first().click();

/**
 * Does something, and waits until a page, or each of a list, shows that the fight has changed. List every page that
 * will act next, or its order may be refused as stale.
 */
export async function step(pages, act) {
  const all = [pages].flat();
  const before = await all[0].locator("#status").getAttribute("data-at");
  await act();
  for (const page of all) await page.locator(`#status:not([data-at="${before}"])`).waitFor();
}

/** Presses a button on the first page, as a step. */
export const press = (pages, name) =>
  step(pages, () => [pages].flat()[0].getByRole("button", { name }).first().click());

/** Sends a typed order from a page, and gives whether it was accepted. */
export const order = (page, line) =>
  page.evaluate(async (it) => (await import("/web/fight/orders.js")).order(it), JSON.stringify({ line: { line } }));

/** What the page itself gets from an address, since only its own requests reach the site's worker. */
export const textAt = (page, address) => page.evaluate(async (address) => (await fetch(address)).text(), address);

export const story = (page) => textAt(page, `${page.url()}/log.md`);

export const litBox = (page, hex) => page.locator(`.lit[data-hex="${hex}"]`).boundingBox();

export const showTab = (page, name) => page.locator(".tabs").getByText(name).click();

/** The squid ship moves first, and the galleon's one weapon is loaded and reaches wherever it goes. */
export const HEAD_ON = `order = ["Squid ship", "Galleon"]

[[ships]]
ship = "squid-ship"
side = "pirates"
hex = [0, 2]
facing = "north"
speed = 2
set = { weapons = [] }

[[ships]]
ship = "galleon"
side = "navy"
hex = [0, 0]
facing = "south"
set = { loaded = true, weapons = [{ name = "sweeper", damage = "1d4", range = 20 }] }`;

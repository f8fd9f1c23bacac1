import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { openTable } from "./harness.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const shows = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();

/** A stat block that does not give its tier. */
const block = (name) => `${name}
Medium explorer
Speed 8; Maneuverability good (turn 1)
AC 14; TL 12
HP 55; DT —; CT 11
Shields basic 40 (forward 10, port 10, starboard 10, aft 10)
Attack (Turret) coilgun (4d4)
CREW
Gunner gunnery +6
Pilot Piloting +10 (2 ranks), gunnery +5
`;

async function fill(within, fields) {
  for (const [name, value] of Object.entries(fields)) {
    const list = within.getByRole("combobox", { name, exact: true }).and(within.locator("select"));
    if (await list.count()) await list.selectOption(value);
    else await within.getByLabel(name, { exact: true }).first().fill(String(value));
  }
}

test("a pasted stat block is asked for what it lacks, shows its notes, and takes its place in the calculator", async (t) => {
  const page = await (await openTable(t)).desktop();
  await page.locator("#target").getByText("Paste or drop").click();
  await page.locator("#paste textarea").fill(block("Plover"));
  await button(page, "Add ship").click();
  await page.getByLabel("Its tier").fill("2");
  await button(page, "Add ship").click();
  await shows(page, "#paste .notes", "gives no PCU");
  await button(page, "Close").click();
  await shows(page, "#headline", "Gannet rams Plover");
});

test("a ship named <script> stays text", async (t) => {
  const name = `<script>alert("x")</script><img src=x>`;
  const table = await openTable(t);
  const page = await table.desktop();
  const file = await readFile(new URL("../../fleet/wasp.toml", import.meta.url), "utf8");
  const staysText = async (selector) => {
    await shows(page, selector, name);
    assert.equal(await page.locator("main script, main img").count(), 0);
  };
  await page.locator("#target").getByText("Paste or drop").click();
  await page.locator("#paste textarea").fill(file.replace('"Wasp"', `'${name}'`));
  await button(page, "Add ship").click();
  await staysText("#target h2");
  await button(page, "Roll").click();
  await staysText("#result");
  await page.getByRole("link", { name: "Ships", exact: true }).click();
  await staysText("#own");
  await page.locator("#own a").click();
  await staysText("h1");
});

test("dropped files all join the list, though one has to be asked about, and can be deleted", async (t) => {
  const table = await openTable(t);
  const page = await table.desktop();
  await page.goto(`${table.origin}/ships`);
  const dataTransfer = await page.evaluateHandle((texts) => {
    const transfer = new DataTransfer();
    for (const text of texts) transfer.items.add(new File([text], "ship.txt"));
    return transfer;
  }, ["Plover Tier 2", "Snipe", "Dunlin Tier 1"].map(block));
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await page.getByLabel("Its tier").fill("3");
  await button(page, "Add ship").click();
  for (const name of ["Plover", "Snipe", "Dunlin"]) await shows(page, "#own li", name);
  page.on("dialog", (dialog) => dialog.accept());
  await button(page, "Delete Plover").click();
  await shows(page, "#own:not(:has-text('Plover'))", "Snipe");
});

test("a party and its ship are entered on a phone from a blank form", async (t) => {
  const table = await openTable(t);
  const page = await table.phone();
  await page.goto(`${table.origin}/ships/new/starfinder`);
  await fill(page, { Name: "Lark", Tier: 3, Size: "small", Speed: 10, Turn: 1, AC: 15, TL: 14, "Hull Points": 40 });
  for (const quadrant of ["Forward", "Port", "Starboard", "Aft"]) await fill(page, { [`${quadrant} shield`]: 5 });
  await fill(page, { "Sensor modifier": 2 });
  const last = (name) => page.getByRole("group", { name }).last();
  await fill(last("Crew member"), { Name: "Ilo", Level: 3, Resolve: 4, Piloting: 9, Gunnery: 5 });
  await button(page, "Add a crew member").tap();
  await fill(last("Crew member"), { Role: "gunner", Name: "Okoro", Level: 3, Gunnery: 6 });
  await button(page, "Add a weapon").tap();
  await fill(last("Weapon"), { Name: "coilgun", Arc: "turret" });
  await page.evaluate(() => (document.documentElement.style.fontSize = "24px"));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  await button(page, "Save").tap();
  for (const line of [
    "HP 40; DT 0; CT 8",
    "coilgun (turret, 4d4, range 20)",
    "Ilo, level 3, 4 Resolve",
    "Okoro",
    "sensors +2, range 10",
  ]) {
    await shows(page, ".working", line);
  }
});

test("a copy of a built-in ship is edited, and a weapon from the catalogue brings its own figures", async (t) => {
  const table = await openTable(t);
  const page = await table.desktop();
  await page.goto(`${table.origin}/ships/fleet:gannet`);
  await fill(page.getByRole("group", { name: "Weapon" }).last(), { Name: "chain cannon" });
  await button(page, "Save a copy").click();
  await shows(page, ".working", "chain cannon (turret, 6d4");
  await shows(page, "#saved", "Saved");
  await fill(page, { "Hull Points": 100 });
  await button(page, "Save").click();
  await shows(page, ".working", "HP 100; DT 0; CT 20");
  await page.goto(`${table.origin}/ships`);
  assert.equal(await page.locator("#own li").count(), 1);
});

test("a refused form marks the field that is wrong in its row, until it is changed", async (t) => {
  const table = await openTable(t);
  table.allow(/422/);
  const page = await table.desktop();
  await page.goto(`${table.origin}/ships/fleet:gannet`);
  await button(page, "Remove this weapon").first().click();
  await fill(page.getByRole("group", { name: "Weapon" }).last(), { Damage: "lots" });
  await button(page, "Save a copy").click();
  await shows(page, ".notice", "lots");
  assert.equal(await page.locator("[aria-invalid]:focus").inputValue(), "lots");
  await page.keyboard.press("Backspace");
  assert.equal(await page.locator("[aria-invalid]").count(), 0);
});

test("removing a row is a change that is not left without a warning", async (t) => {
  const table = await openTable(t);
  const page = await table.desktop();
  await page.goto(`${table.origin}/ships/fleet:gannet`);
  await button(page, "Remove this weapon").first().click();
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => dialog.type()));
  await page.getByRole("link", { name: "Back" }).click({ noWaitAfter: true });
  assert.equal(await asked, "beforeunload");
});

test("characters dropped with a ship become its party, which can then move to another ship", async (t) => {
  const page = await (await openTable(t)).desktop();
  const fixture = (name) => new URL(`../import/fixtures/${name}.json`, import.meta.url).pathname;
  await page.getByRole("link", { name: "Ships", exact: true }).click();
  await page.waitForLoadState();
  await page.getByLabel("Choose a file").setInputFiles([fixture("character"), fixture("built")]);
  await button(page, "Add a crew member").click();
  await fill(page.getByRole("group", { name: "Crew member 2" }), { Name: "Oru", Level: 3, Gunnery: 6 });
  await button(page, "Add ship").click();
  await shows(page, "#paste .notes", "AC and TL include 5 for Teel's ranks");

  await page.getByLabel("Choose a file").setInputFiles(fixture("forged"));
  await page.getByLabel("Take the crew of").selectOption({ label: "Damp Tern" });
  await button(page, "Take them").click();
  await page.locator('[name="crew.2.name"][value="Oru"]').waitFor();
  await button(page, "Add ship").click();
  await page.locator("#own a", { hasText: "Dry Tern" }).click();
  await shows(page, "main", "AC 18");

  await page.getByRole("link", { name: "Change the crew" }).click();
  await fill(page.getByRole("group", { name: "Crew member 1" }), { "Piloting ranks": 2 });
  await button(page, "Save the crew").click();
  await shows(page, "main", "AC 15");
});

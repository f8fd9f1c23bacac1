import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { assertApart, openTable, SERVER_ONLY } from "./harness.js";

async function emptyMap(t, game) {
  const table = await openTable(t);
  const page = await table.desktop();
  await page.getByRole("link", { name: "Fights" }).click();
  await page.getByRole("button", { name: `Empty ${game} map` }).click();
  await page.waitForURL(/setups/);
  return { table, page };
}

const side = (page, name) => page.getByRole("region", { name, exact: true });
const piece = (page, name) => page.locator("#chart").getByRole("button", { name });
/** Waits until a piece stands in a hex. */
const stands = (page, name, hex) =>
  piece(page, name)
    .and(page.locator(`[data-hex="${hex}"]`))
    .waitFor();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function add(page, to, ship) {
  await side(page, to).getByLabel("Ship to add").selectOption(`fleet:${ship}`);
  await side(page, to).getByRole("button", { name: "Add", exact: true }).click();
}

async function type(box, text) {
  await box.fill(text);
  await box.blur();
}

/** Where a hex is on the screen. */
const spot = (page, q, r) =>
  page.locator("#chart").evaluate(
    (chart, [x, y]) => {
      const at = new DOMPoint(x, y).matrixTransform(chart.getScreenCTM());
      return [at.x, at.y];
    },
    [45 * q, 52 * (r + q / 2)],
  );

/** Starts the fight, and gives its first state from the exported save. */
async function start(page) {
  await page.getByRole("button", { name: "Start the fight" }).click();
  await page.waitForURL(/\/t\//);
  const save = await page.evaluate(async () => (await fetch("../fights/1/export")).text());
  return save.split("\n")[1];
}

test("a Starfinder fight is set up from an empty map, by pointer and by keyboard", async (t) => {
  const { table, page } = await emptyMap(t, "Starfinder");
  table.allow(/422/);
  await add(page, "party", "bighorn");
  await add(page, "enemy", "skua");
  await stands(page, /Skua.*facing south$/, "0,-7");

  await page.mouse.move(...(await spot(page, 0, 7)));
  await page.mouse.down();
  await page.mouse.move(...(await spot(page, 3, 1)), { steps: 3 });
  await page.mouse.up();
  await stands(page, /Bighorn.*facing north$/, "3,1");
  for (const key of ["ArrowUp", "ArrowUp", "ArrowLeft", "e"]) await page.keyboard.press(key);
  await stands(page, /Bighorn.*facing northeast$/, "2,-1");

  await piece(page, "Skua").locator(".halo").click({ force: true });
  await page.mouse.click(...(await spot(page, -1, -4)));
  await stands(page, "Skua", "-1,-4");
  await page.getByLabel("Draw asteroids").check();
  await page.mouse.click(...(await spot(page, -4, 2)));
  await stands(page, "Asteroid", "-4,2");

  const enemy = side(page, "enemy");
  await enemy.locator("summary").first().click();
  await press(enemy, "Place on the map");
  await page.mouse.click(...(await spot(page, -2, -4)));
  await stands(page, "Skua", "-2,-4");
  await type(enemy.getByLabel("Name", { exact: true }), "<script>");
  await piece(page, "<script>").waitFor();
  await enemy.getByRole("link", { name: "Edit all its numbers" }).click();
  await page.locator("[name=hp]").fill("77");
  await page.getByRole("button", { name: "Save" }).click();
  await enemy.getByText("hull 77").waitFor();

  await page.getByRole("button", { name: "How fair is this?" }).click();
  assert.match(await page.locator("#fairness .bars").first().textContent(), /Party.*%.*Enemy.*%/);
  await enemy.getByLabel("Played by").selectOption("charger");
  await page.locator("#fairness .card").waitFor({ state: "detached" });
  await page.getByRole("button", { name: "How fair is this?" }).click();
  assert.match(await page.locator("#change").textContent(), /BeforeNowWins for party.*%.*%/);

  await page.reload();
  await stands(page, "<script>", "-2,-4");
  const state = await start(page);
  for (const part of ['"<script>"', '"hp":77', "[-4,2]", "[2,-1]", '"northeast"'])
    assert.ok(state.includes(part), part);
});

test("a Spelljammer fight is set up with a ship from a file, a ruling and a goal", async (t) => {
  const { table, page } = await emptyMap(t, "Spelljammer");
  table.allow(/422/);
  await type(page.getByLabel("Title"), "Ambush");
  await add(page, "party", "galleon");
  await side(page, "enemy").getByRole("button", { name: "Paste…" }).click();
  await page.getByLabel("stat block").fill("a shopping list");
  await page.getByRole("button", { name: "Add ship" }).click();
  await page.getByRole("dialog").getByText("is not a ship").waitFor();
  const wasp = await readFile(new URL("../../fleet/wasp.toml", import.meta.url), "utf8");
  const file = { name: "wasp.toml", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${wasp}`) };
  await page.getByLabel("Choose a file").setInputFiles(file);
  await stands(page, "Wasp", "0,-7");
  assert.equal(await side(page, "party").getByLabel("Ship to add").inputValue(), "fleet:galleon");

  await side(page, "enemy").getByLabel("Goal").selectOption("capture");
  await page.getByText("Rulings").click();
  await page.getByLabel("Firing at a ship that is moving").selectOption("best-range");
  await page.getByText("1 changed").waitFor();
  const state = await start(page);
  for (const part of ['"Ambush"', '"capture"', '"best-range"']) assert.ok(state.includes(part), part);
});

test("what a pasted stat block lacks is asked for, and the import's notes are shown", async (t) => {
  const { page } = await emptyMap(t, "Starfinder");
  await side(page, "party").getByRole("button", { name: "Paste…" }).click();
  await page.getByLabel("stat block").fill(`Tin Whistle
Small shuttle
Speed 6; Maneuverability perfect (turn 0)
AC 13; TL 12
HP 35; DT —; CT 7
Shields basic 10 (forward 3, port 2, starboard 2, aft 3)
Attack (Forward) light laser cannon (2d4)
CREW
Pilot gunnery +5, Piloting +10 (1 rank)`);
  await page.getByRole("button", { name: "Add ship" }).click();
  await page.getByLabel("Its tier").fill("1");
  await page.getByRole("button", { name: "Add ship" }).click();
  await stands(page, "Tin Whistle", "0,7");
  await side(page, "party").getByText("Notes on reading it").waitFor();
});

test("the names of ships in a row do not cover one another, in a set-up or in its fight", async (t) => {
  const { table, page } = await emptyMap(t, "Starfinder");
  for (const ship of ["mastodon", "mastodon", "rookery", "narwhal"]) await add(page, "enemy", ship);
  await add(page, "party", "wren");
  await piece(page, "Wren").waitFor();
  await assertApart(page.locator(".piece text"));
  await start(page);
  await assertApart((await table.phone(page.url())).locator(".nameplate, .disc, .map-tools"));
});

test("a set-up shows what is stored or marks what is not, and loses nothing to a slip", SERVER_ONLY, async (t) => {
  const { table, page } = await emptyMap(t, "Starfinder");
  table.allow(/422|ERR_FAILED/);
  const [party, about] = [side(page, "party"), page.getByLabel("What everyone is told")];
  await add(page, "party", "bighorn");
  await add(page, "enemy", "skua");
  await stands(page, "Skua", "0,-7");

  // Backspace removes nothing, and a click that leaves a field moves nothing.
  await piece(page, "Bighorn").press("Backspace");
  await party.locator("summary").click();
  await about.fill("Hold fast.");
  await page.mouse.click(...(await spot(page, 3, 1)));
  await press(page, "Undo");
  await page.waitForFunction(() => document.getElementById("edit-about").value === "");
  await stands(page, "Bighorn", "0,7");

  await page.route("**/edit", (route) => route.abort());
  await party.getByLabel("Played by").selectOption("charger");
  await page.getByText("cannot be reached").waitFor();
  assert.equal(await party.getByLabel("Played by").inputValue(), "");
  await page.unroute("**/edit");

  const long = "word ".repeat(500);
  for (const [field, wrong, right] of [
    [party.getByLabel(/^Hull/), "9999", "7"],
    [about, long, "Hold fast."],
  ]) {
    await field.fill(wrong);
    await press(page, "Start the fight");
    await field.and(page.locator("[aria-invalid=true]:focus")).waitFor();
    assert.equal(await field.inputValue(), wrong);
    await field.fill(right);
  }
  const state = await start(page);
  for (const part of ['"hull":7,', "Hold fast."]) assert.ok(state.includes(part), part);
});

test("files that are dropped on a ship all join its side, and the page fits a phone with large text", async (t) => {
  const { table, page } = await emptyMap(t, "Starfinder");
  table.allow(/422/);
  await add(page, "enemy", "skua");
  const read = (name) => readFile(new URL(`../../fleet/${name}.toml`, import.meta.url), "utf8");
  const names = ["wren", "wasp", "narwhal", "bighorn"];
  const files = await Promise.all(names.map(async (name) => [name, await read(name)]));
  await piece(page, "Skua").evaluate((target, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files) dataTransfer.items.add(new File([text], `${name}.toml`));
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, files);
  await page.getByText("wasp.toml was not added").waitFor();
  const joined = await side(page, "enemy").locator("summary b").allTextContents();
  assert.deepEqual(joined, ["Skua", "Wren", "Narwhal", "Bighorn"]);

  await page.setViewportSize({ width: 360, height: 640 });
  const width = await page.evaluate(() => {
    document.documentElement.style.fontSize = "24px";
    for (const details of document.querySelectorAll("details")) details.open = true;
    return document.querySelector("main").scrollWidth;
  });
  assert.equal(width, 360);
});

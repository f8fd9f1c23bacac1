import assert from "node:assert/strict";
import { test } from "node:test";
import { openTable } from "./harness.js";

test("a search for a fight shows its progress and can be stopped", async (t) => {
  const table = await openTable(t);
  const page = await table.phone();
  await page.getByRole("link", { name: "Fights" }).click();
  await page.getByRole("link", { name: "Build me a fight" }).click();
  await page.getByRole("combobox", { name: "The party's ship" }).selectOption("fleet:wren");
  await page.getByLabel(/^Hard/).check();
  await page.getByRole("button", { name: "Find three fights" }).click();
  await page.getByRole("progressbar").waitFor();
  await page.getByRole("button", { name: "Stop" }).click();
  assert.equal(await page.locator("#found").textContent(), "");
});

test("a ship prints as a sheet and a card for each of its crew, without the page's controls", async (t) => {
  const table = await openTable(t);
  const page = await table.desktop();
  await page.goto(`${table.origin}/ships/fleet:bighorn`);
  await page.getByRole("link", { name: "Print" }).click();
  await page.getByText("Engineer of Bighorn").waitFor();
  await page.emulateMedia({ media: "print" });
  // The two gunners are alike, and share a card.
  assert.equal(await page.locator(".paper article:visible").count(), 6);
  assert.equal(await page.locator("button:visible, a:visible").count(), 0);
});

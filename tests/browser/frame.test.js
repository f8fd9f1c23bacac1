import assert from "node:assert/strict";
import { test } from "node:test";
import { openTable } from "./harness.js";

test("the GM's link opens the first page, and leaves no key in the address bar", async (t) => {
  const table = await openTable(t);
  const page = await table.desktop();
  assert.equal(page.url(), `${table.origin}/`);
  assert.equal(await page.locator("nav [aria-current]").textContent(), "Ram");
});

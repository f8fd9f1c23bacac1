import assert from "node:assert/strict";
import { test } from "node:test";
import { countEntries, openTable, SERVER_ONLY } from "./harness.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const radio = (within, name) => within.getByRole("radio", { name, exact: true });
const shows = (page, selector, text) => page.locator(selector, { hasText: text }).waitFor();

for (const [attacker, target] of [
  ["Bighorn", "Dray"],
  ["Hammership", "Tradesman"],
]) {
  test(`${attacker} rams ${target} from a chosen side in 4 clicks`, async (t) => {
    const page = await (await openTable(t)).desktop();
    const clicks = await countEntries(page);
    await radio(page.locator("#attacker"), attacker).click();
    await radio(page.locator("#target"), target).click();
    await radio(page, "Front port").click();
    await button(page, "Roll").click();
    await shows(page, "#result", `${attacker} rams ${target} on its front-port side`);
    assert.equal(await clicks(), 4);
  });
}

test(
  "on a phone, remembered ships with a changed hull, shield and modifier and the table's dice take 15 entries or fewer",
  SERVER_ONLY,
  async (t) => {
    const table = await openTable(t);
    const before = await table.desktop();
    await radio(before.locator("#target"), "Gannet").click();
    await shows(before, "#headline", "Gannet rams Gannet 2");
    await table.restart();

    const page = await table.phone();
    const entries = await countEntries(page);
    const type = async (field, text) => {
      await field.tap();
      await field.fill(text);
    };
    const target = page.locator("#target");
    await type(target.getByLabel("Hull"), "50");
    await type(target.getByLabel("Forward shield"), "4");
    await type(page.locator("#attacker").getByLabel("Piloting"), "4");
    await button(page, "Our dice").tap();
    // Piloting 4 + 10 + 4 meets DC 18 only with the modifier.
    for (const [roll, die] of Object.entries({ piloting: 4, gunnery: 12, speed: 1, size: 1, prow: 6, critical: 5 })) {
      await shows(page, "#asked", roll);
      await page.keyboard.insertText(String(die));
      await page.keyboard.press("Enter");
    }
    // 1 × 4 for speed 8, 1 × 3 for Medium size and 6 for the prow, less 4 shields.
    await shows(page, "#result", "hull 50 → 41");
    const count = await entries();
    t.diagnostic(`${count} entries`);
    assert.ok(count <= 15);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
    assert.equal(await page.locator(":focus").getAttribute("id"), "result");

    // The bar is fixed to the foot of the screen.
    await button(page.locator("#throw"), "Keep the damage").tap();
    await shows(page, "#target .damage", "life support glitching");
    assert.equal(await target.getByLabel("Hull").inputValue(), "41");
    assert.equal(await target.getByLabel("Forward shield").inputValue(), "0");
    await button(page, "Undo").tap();
    await shows(page, "#result", "hull 50 → 41");
    assert.equal(await target.getByLabel("Hull").inputValue(), "50");
  },
);

test("a die that cannot be rolled is refused, and the last one can be typed again", async (t) => {
  const table = await openTable(t);
  table.allow(/422/);
  const page = await table.desktop();
  const answer = async (die) => {
    await page.fill("#answer", die);
    await button(page, "Next").click();
  };
  await button(page, "Our dice").click();
  await answer("21");
  await shows(page, ".notice", "1 to 20");
  assert.equal(await page.locator("[aria-invalid]:focus").inputValue(), "21");
  await answer("20");
  await shows(page, "#asked", "gunnery");
  await button(page, "Retype the last die").click();
  await shows(page, "#asked", "piloting");
  await answer("1");
  await shows(page, "#asked", "free attack");
  await button(page, "Roll the rest").click();
  await shows(page, "#result", "11 = 1 (d20) + 10 piloting");
});

test(
  "dice that are typed while an answer is late are all kept, and a second Enter takes none",
  SERVER_ONLY,
  async (t) => {
    const page = await (await openTable(t)).desktop();
    await button(page, "Our dice").click();
    await page.locator("#answer:focus").waitFor();
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route("**/ram", (route) => released.then(() => route.continue()));
    await page.keyboard.type("12\n\n1");
    release();
    await shows(page, "#asked", "gunnery");
    await page.keyboard.type("8\n2\n2\n");
    await shows(page, "#asked", "prow");
    const dice = await page.locator(".dice li").allTextContents();
    assert.deepEqual(
      dice.map((die) => die.split(": ").at(-1)),
      [12, 18, 2, 2].map((die) => `you rolled ${die}`),
    );
  },
);

test("the odds and the roll are copied as text and as a picture", async (t) => {
  const page = await (await openTable(t)).desktop(undefined, { permissions: ["clipboard-read", "clipboard-write"] });
  const copied = async (name, type) => {
    await button(page, name).click();
    await page.locator(".notice.news").click();
    return page.evaluate(async (type) => (await (await navigator.clipboard.read())[0].getType(type)).text(), type);
  };
  assert.match(await copied("Copy text", "text/plain"), /^Gannet rams Hulk head-on: 42.3% to hit/);
  await button(page, "Roll").click();
  await page.locator("#result").waitFor();
  assert.match(await copied("Copy text", "text/plain"), /^Gannet rams Hulk head-on\n {2}Piloting/);
  assert.match(await copied("Copy picture", "image/png"), /^.PNG/);
});

for (const [change, act] of Object.entries({
  "the ships are swapped": (page) => button(page, "Swap ships").click(),
  "another attacker is picked": (page) => radio(page.locator("#attacker"), "Bighorn").click(),
})) {
  for (const answered of [true, false]) {
    const when = answered ? "after the server has seen them" : "before they have been sent";
    test(`a typed speed and modifier leave their boxes when ${change} ${when}`, async (t) => {
      const page = await (await openTable(t)).desktop();
      const speed = page.locator(".approach").getByLabel("Speed", { exact: true });
      const piloting = page.locator("#attacker").getByLabel("Piloting");
      // The form is sent after a pause in the typing, and with the clock stopped that pause never comes by itself.
      await page.clock.install();
      await page.clock.pauseAt(Date.now() + 60000);
      await speed.fill("3");
      await piloting.fill("4");
      if (answered) await Promise.all([page.waitForResponse("**/ram"), page.clock.runFor(1000)]);
      await page.locator("#ram:not([aria-busy])").waitFor();
      await act(page);
      await page.clock.runFor(1000);
      await page.locator("#attacker h2", { hasNotText: "Gannet" }).waitFor();
      assert.deepEqual([await speed.inputValue(), await piloting.inputValue()], ["", ""]);
    });
  }
}

test("a ram that breaches the hull goes on to the boarding attack", async (t) => {
  const page = await (await openTable(t)).desktop();
  await radio(page.locator("#attacker"), "Bighorn").click();
  await radio(page.locator("#target"), "Dray").click();
  await shows(page, "main", "Bighorn rams Dray");
  await page.locator("#target").getByLabel("Forward shield").fill("0");
  await button(page, "Our dice").click();
  for (const [roll, die] of Object.entries({ piloting: 19, gunnery: 19 })) {
    await shows(page, "#asked", roll);
    await page.keyboard.insertText(String(die));
    await page.keyboard.press("Enter");
  }
  await shows(page, "#asked", "speed");
  await button(page, "Roll the rest").click();
  await button(page, "Send boarders").click();
  await shows(page, "#result", "Boarding Resistance");
});

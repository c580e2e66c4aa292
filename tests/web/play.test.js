// Playing in the page, with each kind of input.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { LEVELS, startBrowser } from "./browser.js";
import { fingers, keysAndMouse, playSolution } from "./hands.js";

const site = await startBrowser();
after(site.close);

// The first six lessons, without the longer puzzles that lie between them.
const BY_TOUCH = LEVELS.filter((level) => /^0[1-6]-/.test(level));
const nameOf = (level) => /"name": *"(.*?)"/.exec(readFileSync(`assets/levels/${level}.json`, "utf8"))[1];
const wonLevels = async (game) => Object.keys(JSON.parse(await game.file("/saves/progress.json")).levels);

// The exit card ignores keys at first. The next level begins with no tick run.
async function goOn(game) {
  assert.match(await game.title(), /\(complete\)$/);
  await game.ticks(60);
  await game.press("Enter");
  assert.doesNotMatch(await game.title(), /\(complete\)$/);
}

test("three levels are won by keys and mouse, and a reload finds the progress", async (t) => {
  const game = await site.open(t);
  assert.doesNotMatch(await game.words(), /Quit/);
  await game.press("Enter");
  for (const level of LEVELS.slice(0, 3)) {
    await playSolution(game, level, keysAndMouse(game), () => game.picture(`keys-${level}`));
    await goOn(game);
  }
  await game.reload();
  assert.match(await game.words(), /Continue/);
  assert.deepEqual(
    await wonLevels(game),
    LEVELS.slice(0, 3).map((level) => `${level}.json`),
  );
  await game.press("Enter");
  assert.equal(await game.title(), `Throughline: ${nameOf(LEVELS[3])}`);
});

test("six levels are won by touch alone", async (t) => {
  const game = await site.open(t, { hasTouch: true, isMobile: true });
  await (await fingers(game)).tap(200, 255);
  await game.ticks(0);
  for (const level of BY_TOUCH) {
    const title = `Throughline: ${nameOf(level)}`;
    if ((await game.title()) !== title) {
      await game.ask(level);
      await game.untilTitle(title);
    }
    await playSolution(game, level, await fingers(game), () => game.picture(`touch-${level}`));
    await goOn(game);
  }
  assert.equal((await wonLevels(game)).length, 6);
});

test("a finger pauses, scrolls the list of levels and chooses one", async (t) => {
  const game = await site.open(t, { hasTouch: true, isMobile: true, fragment: "#level=01-first-steps" });
  const hand = await fingers(game);
  await hand.tap(1218, 58);
  await game.untilTitle("Throughline: First Steps (paused)");
  await hand.tap(200, 439);
  await game.ticks(0);
  await hand.drag(200, 660, 200);
  await game.ticks(0);
  // Both places were on the first level's card. One of them may now be on a chapter's heading.
  for (const y of [220, 280]) {
    if (/paused/.test(await game.title())) await hand.tap(140, y);
    await game.ticks(0);
  }
  await game.until(async () => /^Throughline: (?!First Steps)[^(]+$/.test(await game.title()));
});

// In the page: a PlayStation pad whose state the test sets.
function plugInPad() {
  const buttons = Array.from({ length: 17 }, () => ({ value: 0 }));
  window.pad = { id: "Wireless Controller (Vendor: 054c)", mapping: "standard", axes: [0, 0, 0, 0], buttons };
  navigator.getGamepads = () => [null, window.pad];
}

test("a gamepad starts the game, runs, jumps and pauses", async (t) => {
  const game = await site.open(t, { before: plugInPad });
  async function push(button) {
    for (const value of [1, 0]) {
      await game.page.evaluate(([i, value]) => (window.pad.buttons[i].value = value), [button, value]);
      await game.ticks(10);
    }
  }
  await push(0);
  assert.equal(await game.title(), "Throughline: First Steps");
  await game.page.evaluate(() => (window.pad.axes[0] = 1));
  await game.ticks(60);
  assert.match(await game.words(), /L2/); // having run, the player is told how to shoot
  await push(0);
  await push(9);
  assert.equal(await game.title(), "Throughline: First Steps (paused)");
  await game.press("ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "Enter", "Enter"); // entering a level saves what has been learned
  assert.deepEqual(JSON.parse(await game.file("/saves/progress.json")).learned, ["right", "jump"]);
});

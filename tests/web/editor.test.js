// Levels coming into the page and going out of it: files, the editor and links.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Game, native, startBrowser } from "./browser.js";

const site = await startBrowser();
after(site.close);

const LEVEL = readFileSync("assets/levels/01-first-steps.json", "utf8");
const SOLUTION = readFileSync("assets/levels/01-first-steps.solution.json", "utf8");
const MARKUP = '<img src=x onerror="alert(1)"> שלום';

// Places in the editor.
const NAME_FIELD = [1190, 88];
const SHARE = [1225, 652];
const DOWNLOAD_SOLUTION = [1110, 652];
const DOWNLOAD = [985, 652];
const CLOSE = [1245, 19];

const drop = (game, files) =>
  game.page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
    dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
  }, files);

async function rename(game, name) {
  await game.click(...NAME_FIELD);
  await game.page.keyboard.type(name);
  await game.press("Enter");
}

async function download(game, button) {
  const coming = game.page.waitForEvent("download");
  await game.click(...button);
  const file = await coming;
  return [file.suggestedFilename(), readFileSync(await file.path(), "utf8")];
}

async function editDropped(t, options) {
  const game = await site.open(t, options);
  await drop(game, { "mine.solution.json": SOLUTION, "mine.json": LEVEL });
  await game.untilTitle("Throughline: First Steps");
  await game.press("F2");
  return game;
}

const untilSaid = (game, pattern) => game.until(async () => pattern.test(await game.words()));
const renamed = (name) => LEVEL.replace('"First Steps"', JSON.stringify(name));

test("a dropped level is edited, survives a reload, is downloaded, and is shared with a fresh profile", async (t) => {
  const game = await editDropped(t);
  await rename(game, MARKUP);
  await game.reload();
  await untilSaid(game, /Recover unsaved work/);
  await game.press("Enter");
  assert.equal(await game.title(), `Throughline: ${MARKUP} (editing, unsaved)`);
  assert.deepEqual(await download(game, DOWNLOAD), ["mine.json", renamed(MARKUP)]);
  assert.deepEqual(await download(game, DOWNLOAD_SOLUTION), ["mine.solution.json", SOLUTION]);
  await game.click(...SHARE);
  await game.picture("editor");
  const link = await game.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${site.address}#shared=`));

  // The desktop makes the very same link.
  writeFileSync(join(site.scratch, "a.json"), renamed(MARKUP));
  writeFileSync(join(site.scratch, "a.solution.json"), SOLUTION);
  assert.equal(native("share", join(site.scratch, "a.json"), "--site", site.address), `${link}\n`);

  const friend = await site.open(t, { fragment: link.slice(site.address.length) });
  assert.equal(await friend.title(), `Throughline: ${MARKUP}`);
  await friend.press(..."hhhhhh"); // three hints, a portal, the offer and the solution
  await friend.ticks(1300);
  assert.equal(await friend.title(), `Throughline: ${MARKUP} (complete)`);
  assert.equal(await friend.page.locator("img").count(), 1); // the page's own icon
  await friend.reload();
  assert.equal((await friend.userLevels()).length, 2); // the level and its solution, once
});

test("a saved level is kept, and another of its name does not replace it", async (t) => {
  const game = await editDropped(t);
  await rename(game, "Changed");
  await drop(game, { "mine.json": LEVEL });
  await untilSaid(game, /unsaved changes/);
  await game.press("Control+s");
  await drop(game, { "mine.json": LEVEL });
  await game.untilTitle("Throughline: First Steps (editing)");
  await game.click(...CLOSE);
  await game.picture("your-levels");
  await game.reload();
  assert.equal(await game.title(), "Throughline");
  assert.equal(await game.file("/saves/levels/mine.json"), renamed("Changed"));
  assert.equal(await game.file("/saves/levels/mine-2.json"), LEVEL);
});

test("two tabs keep their unsaved work on one level apart", async (t) => {
  const game = await editDropped(t);
  await rename(game, "One");
  const other = new Game(await game.page.context().newPage());
  await other.page.goto(site.address);
  await other.started();
  await drop(other, { "mine.json": LEVEL });
  await other.untilTitle("Throughline: First Steps");
  await other.press("F2");
  await rename(other, "Two");
  const copies = await game.page.evaluate(() => Object.entries(localStorage).filter(([key]) => /unsaved-/.test(key)));
  const names = copies.map(([, copy]) => /"name": "(\w+)"/.exec(JSON.parse(copy).text)[1]);
  assert.deepEqual(names.sort(), ["One", "Two"]);
});

test("a file is chosen from the menu, in UTF-16 too, with a mesh of its own", async (t) => {
  const game = await site.open(t);
  const level = LEVEL.replace('"entities": [', '$& {"type": "prop", "position": [0, 3, 0], "mesh": "own.obj"},');
  const coming = game.page.waitForEvent("filechooser");
  await game.press("ArrowUp", "Enter", "ArrowDown", "Enter");
  await (
    await coming
  ).setFiles([
    { name: "own.obj", mimeType: "text/plain", buffer: readFileSync("assets/meshes/hump.obj") },
    { name: "wide one.json", mimeType: "text/plain", buffer: Buffer.from(`\uFEFF${level}`, "utf16le") },
  ]);
  await game.untilTitle("Throughline: First Steps");
  await game.press("Escape", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "Enter");
  await untilSaid(game, /no meshes, materials or music of its own/);
});

test("a level with errors opens in the editor, and other files are refused with their cause", async (t) => {
  const game = await site.open(t);
  await drop(game, { "bad.json": '{"version": 1,\n "name" "x"}' });
  await untilSaid(game, /bad\.json:2:9: expected/);
  await drop(game, { "a.solution.json": SOLUTION });
  await untilSaid(game, /That is a solution/);
  assert.deepEqual(await game.userLevels(), []);
  await drop(game, { "typo.json": LEVEL.replace('"name"', '"nmae"') });
  await untilSaid(game, /did you mean "name"/);
  assert.match(await game.title(), /\(editing\)/);
});

test("with the storage full, saving says so and the work can still be downloaded", async (t) => {
  const game = await editDropped(t);
  await game.page.evaluate(() => {
    for (let size = 1 << 22, i = 0; size >= 1; i++) {
      try {
        localStorage.setItem(`${i}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  const name = "A name that needs more room than is left";
  await rename(game, name);
  await game.press("Control+s");
  await untilSaid(game, /storage has no room for mine\.json/);
  assert.equal(await game.file("/saves/levels/mine.json"), LEVEL);
  assert.equal((await download(game, DOWNLOAD))[1], renamed(name));
});

test("a selection is copied to the system's clipboard, pasted from it, and kept as a snippet", async (t) => {
  const game = await editDropped(t);
  await game.press("Control+a", "Control+c");
  const copied = await game.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(JSON.parse(copied).entities.some((entity) => entity.type === "exit"));

  const light = '{"type": "light", "id": "pasted", "position": [0, 0, 0], "color": "#ff8040"}';
  await game.page.evaluate((text) => navigator.clipboard.writeText(text), light);
  await game.press("Control+v", "Control+d", "n");
  await game.page.keyboard.type("Lamp");
  await game.press("Enter", "Control+s");
  assert.match(await game.file("/saves/levels/mine.json"), /"id": "pasted",[^]*"id": "pasted1",/);
  await game.reload();
  assert.match(await game.file("/saves/snippets/Lamp.json"), /#ff8040/);
});

test("the editor's search finds a win", async (t) => {
  const game = await editDropped(t);
  await game.press("v");
  await untilSaid(game, /Won in .* with \d shots/);
  await game.picture("solved");
});

test("a damaged link gets a message, and the title screen", async (t) => {
  const link = native("share", "assets/levels/01-first-steps.json", "--site", "").trim();
  const game = await site.open(t, { fragment: link.slice(0, -40) });
  assert.match(await game.words(), /This link is cut short or damaged/);
  await game.picture("damaged-link");
  assert.equal(await game.title(), "Throughline");
  await game.page.evaluate((link) => (location.hash = link), link);
  await game.untilTitle("Throughline: First Steps");
});

test("a link opens a campaign level at a tick of its solution, in the X-ray view", async (t) => {
  const path = "assets/levels/09-periscope";
  const { tick } = JSON.parse(native("run", `${path}.json`, `${path}.solution.json`));
  const game = await site.open(t, { fragment: `#level=09-periscope&tick=${tick - 100}&xray` });
  assert.match(await game.words(), /The pick ray/);
  await game.ticks(99);
  await game.picture("xray-link");
  assert.equal(await game.title(), "Throughline: Periscope");
  await game.ticks(1);
  assert.equal(await game.title(), "Throughline: Periscope (complete)");
});

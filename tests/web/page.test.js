// The page as a page: its size, what it fetches, the window, sound, and browsers that lack something.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { SITE, startBrowser } from "./browser.js";

const site = await startBrowser();
after(site.close);

const FIRST = { fragment: "#level=01-first-steps" };
const statusOf = (game) => game.page.evaluate(() => document.getElementById("status").textContent);

test("it fetches only its own files, and under 3 MB of them", async (t) => {
  const game = await site.open(t);
  let bytes = 0;
  for (const url of new Set(game.requests)) {
    assert.ok(url.startsWith(site.address), url);
    bytes += gzipSync(readFileSync(join(SITE, url.slice(site.address.length) || "index.html"))).length;
  }
  t.diagnostic(`${bytes} bytes, gzipped`);
  assert.ok(bytes < 3e6);
  assert.equal(await game.page.evaluate(() => document.getElementById("progress").position), 1);
});

test("it fills the window, follows its size, and goes full screen", async (t) => {
  const game = await site.open(t, { deviceScaleFactor: 2, viewport: { width: 320, height: 180 } });
  const size = () => game.page.evaluate(() => [window.game.width, window.game.height].join());
  assert.equal(await size(), "640,360");
  await game.page.setViewportSize({ width: 400, height: 200 });
  await game.until(async () => (await size()) === "800,400");

  await game.press("ArrowDown", "ArrowDown", "Enter", "Enter", "Enter");
  await game.until(() => game.page.evaluate(() => Boolean(document.fullscreenElement)));
  await game.page.evaluate(() => document.exitFullscreen());
  await game.until(async () => JSON.parse(await game.file("/saves/settings.json")).full_screen === false);
});

// In the page: listens to what reaches the loudspeaker.
function listenIn() {
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.device = this;
      this.meter = new AnalyserNode(this);
      this.meter.connect(super.destination);
    }
    get destination() {
      return this.meter;
    }
  };
  window.loudness = () => {
    const samples = new Float32Array(2048);
    window.device.meter.getFloatTimeDomainData(samples);
    return Math.max(...samples);
  };
}

test("sound starts at the first key, and a hidden page is paused and silent", async (t) => {
  const game = await site.open(t, { ...FIRST, before: listenIn });
  assert.ok(await game.page.evaluate(() => !window.device));
  await game.press("d");
  await game.until(async () => {
    await game.ticks(10);
    return (await game.page.evaluate(() => window.loudness())) > 0.005;
  });
  await game.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await game.untilTitle("Throughline: First Steps (paused)");
  await game.until(() => game.page.evaluate(() => window.device.state === "suspended"));
});

test("a lost context pauses the game, and the same picture comes back", async (t) => {
  const game = await site.open(t, FIRST);
  await game.fetchAll();
  await game.ticks(60);
  await game.press("Escape");
  const bake = async () => {
    for (let i = 0; i < 150; i++) await game.ticks(0);
  };
  await bake();
  const before = await game.picture("before-the-loss");
  await game.press("Escape");
  await game.page.evaluate(() => {
    window.loser = window.game.getContext("webgl2").getExtension("WEBGL_lose_context");
    window.loser.loseContext();
  });
  await game.untilTitle("Throughline: First Steps (paused)");
  await game.until(async () => /graphics/.test(await statusOf(game)));
  await game.page.evaluate(() => window.loser.restoreContext());
  await game.started();
  await bake();
  assert.ok(before.equals(await game.picture("after-the-loss")));
  game.errors = game.errors.filter((error) => !/delete.*does not belong/.test(error)); // the old renderer, being freed
});

test("the browser's own keys are left alone", async (t) => {
  const game = await site.open(t, FIRST);
  const taken = (init) =>
    game.page.evaluate((init) => !dispatchEvent(new KeyboardEvent("keydown", { cancelable: true, ...init })), init);
  const ctrl = (key) => ({ key, code: `Key${key.toUpperCase()}`, ctrlKey: true });
  const ALWAYS = [
    ctrl("r"),
    ctrl("w"),
    ctrl("l"),
    { code: "ArrowLeft", altKey: true },
    { code: "F5" },
    { code: "F12" },
  ];
  for (const init of [...ALWAYS, ctrl("s"), { code: "Tab" }]) assert.ok(!(await taken(init)), JSON.stringify(init));
  await game.ticks(0);
  assert.equal(await game.title(), "Throughline: First Steps");
  assert.ok(await taken({ code: "Space", key: " " }));
  await game.press("F2");
  for (const init of ALWAYS) assert.ok(!(await taken(init)), JSON.stringify(init));
  assert.ok(await taken(ctrl("s")));
});

test("without WebGL 2 it says so", async (t) => {
  const game = await site.open(t, { wait: false, before: () => (HTMLCanvasElement.prototype.getContext = () => null) });
  assert.match(await statusOf(game), /needs WebGL 2/);
});

test("a download that fails is named", async (t) => {
  const before = () => (window.fetch = async () => new Response("", { status: 404 }));
  const game = await site.open(t, { wait: false, before });
  await game.until(async () => /throughline\.wasm could not be fetched \(404\)/.test(await statusOf(game)));
});

function blockStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("denied", "SecurityError");
    },
  });
}

test("without storage it says so, and plays", async (t) => {
  const game = await site.open(t, { before: blockStorage });
  assert.match(await game.page.evaluate(() => document.querySelector("dialog[open]").textContent), /not be kept/);
  await game.press("Enter", "Enter");
  assert.equal(await game.title(), "Throughline: First Steps");
});

// The program in the page, against the desktop's: the same ticks, and the same pictures.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { LEVELS, hideExtensions, native, startBrowser } from "./browser.js";

const site = await startBrowser();
after(site.close);

// In the page: runs a command in a program of its own, and gives the hash of its output.
async function runCommand(words) {
  const { loadGame } = await import("./game.js");
  const lines = [];
  const status = (await loadGame((line) => lines.push(`${line}\n`), console.error)).callMain(words);
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(lines.join("")));
  return { status, hash: [...new Uint8Array(hash)].map((byte) => byte.toString(16).padStart(2, "0")).join("") };
}

// In the page: the share of pixels that differ by more than a tenth in some channel.
async function compare(theirs) {
  const ours = (await import("./files.js")).read("/dropped/shot.png");
  const [a, b] = await Promise.all(
    [ours, Uint8Array.from(atob(theirs), (c) => c.charCodeAt(0))].map(async (bytes) => {
      const picture = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      context.drawImage(picture, 0, 0);
      return context.getImageData(0, 0, picture.width, picture.height).data;
    }),
  );
  let different = 0;
  for (let i = 0; i < a.length; i += 4) if ([0, 1, 2].some((c) => Math.abs(a[i + c] - b[i + c]) > 25)) different++;
  return different / (a.length / 4);
}

const inPage = (words) =>
  words.map((word) => word.replace(/^assets/, "/data/assets").replace(site.scratch, "/dropped"));

test("every solution gives the same trace as on the desktop", async (t) => {
  const game = await site.open(t);
  for (const path of [...LEVELS.map((name) => `assets/levels/${name}`), "assets/sandbox/sandbox"]) {
    const words = ["run", `${path}.json`, `${path}.solution.json`, "--trace"];
    const trace = native(...words);
    assert.match(trace.slice(-20000), /"won"/);
    const hash = createHash("sha256").update(trace).digest("hex");
    assert.deepEqual(await game.page.evaluate(runCommand, inPage(words)), { status: 0, hash }, path);
  }
});

// A coloured room with a pair of portals, and a cube that is half way through them.
const ROOM = {
  version: 1,
  player: { position: [0, 0, 0.86] },
  solids: [
    { min: [-2, -6, -1], max: [2, 6, 0], color: "#d04040" },
    { min: [-2, -6, 5], max: [2, 6, 6], color: "#d0d040" },
    { min: [-2, -7, 0], max: [2, -6, 5], color: "#40d040" },
    { min: [-2, 6, 0], max: [2, 7, 5], color: "#4040d0" },
    { min: [1.5, -6, 0], max: [2, 6, 5], color: "#d0d0d0" },
  ],
  entities: [
    { type: "portal", id: "p", link: "q", position: [0, 6, 1.3], normal: [0, -1, 0] },
    { type: "portal", id: "q", link: "p", position: [0, -6, 1.3], normal: [0, 1, 0] },
    { type: "cube", position: [0.3, 5.85, 0.41] },
  ],
};

const moment = (level, tick, ...more) => {
  const path = `assets/levels/${level}`;
  return [`${path}.json`, "--replay", `${path}.solution.json`, "--tick", `${tick}`, ...more];
};
const inRoom = (camera, view) => [join(site.scratch, "room.json"), "--camera", camera, "--view", view];

const PICTURES = [
  moment("01-first-steps", 430),
  moment("09-periscope", 500, "--view", "xray"),
  moment("13-hall-of-mirrors", 234),
  moment("18-throughline", 1200),
  inRoom("-1.4,3.5,1.5,-15,60,0,60", "lit"),
  // The eye is nearer to a portal than the near plane is.
  inRoom("-0.4,5.97,1.6,0,90,0,60", "flat"),
  inRoom("-0.4,5.995,1.6,-10,70,0,60", "flat"),
  inRoom("-0.4,5.999,1.6,-20,80,0,60", "lit"),
];

for (const [name, before] of [
  ["as the browser is", undefined],
  ["with no extensions", hideExtensions],
]) {
  test(`pictures match the desktop's, ${name}`, async (t) => {
    const game = await site.open(t, { before });
    await game.fetchAll();
    writeFileSync(join(site.scratch, "room.json"), JSON.stringify(ROOM));
    await game.page.evaluate(async (text) => {
      (await import("./files.js")).write("/dropped/room.json", new TextEncoder().encode(text));
    }, JSON.stringify(ROOM));
    for (const picture of PICTURES) {
      const words = ["shot", ...picture, "--size", "640x360", "-o", join(site.scratch, "shot.png")];
      native(...words);
      assert.equal((await game.page.evaluate(runCommand, inPage(words))).status, 0);
      const share = await game.page.evaluate(compare, readFileSync(join(site.scratch, "shot.png"), "base64"));
      t.diagnostic(`${(share * 100).toFixed(2)}% of pixels differ: ${picture.join(" ")}`);
      assert.ok(share < 0.02, picture.join(" ")); // edges and text are smoothed differently
    }
  });
}

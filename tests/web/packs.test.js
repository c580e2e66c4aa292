// A pack in the page: dropped as a zip, played through, and found again after a reload.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { startBrowser } from "./browser.js";

const site = await startBrowser();
after(site.close);

// In the page: notes the length of each piece of music that is decoded.
function noteMusic() {
  window.musicSeconds = [];
  const decode = AudioContext.prototype.decodeAudioData;
  AudioContext.prototype.decodeAudioData = async function (bytes) {
    const buffer = await decode.call(this, bytes);
    window.musicSeconds.push(Math.round(buffer.duration));
    return buffer;
  };
}

test("a dropped zip is played through with its music, and is still open and listed after a reload", async (t) => {
  const zip = join(site.scratch, "low-water.zip");
  execFileSync("python3", ["-m", "zipfile", "-c", zip, "examples/pack"]);
  const game = await site.open(t, { before: noteMusic });
  await game.page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "low-water.zip"));
      dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    },
    [...readFileSync(zip)],
  );
  await game.until(async () => /Low Water/.test(await game.words()));
  await game.press("Enter");
  await game.untilTitle("Throughline: The Quay");
  await game.until(() => game.page.evaluate(() => window.musicSeconds.includes(12)));
  await game.picture("pack");
  for (const next of [/The Slipway/, /The tide is coming in/]) {
    await game.press("h", "h", "h"); // a portal, the offer and the solution
    await game.until(async () => {
      await game.ticks(30);
      return next.test(await game.words());
    });
  }

  await game.reload();
  await game.until(async () => /Low Water/.test(await game.words()));
  await game.press("ArrowUp", "Enter");
  assert.match(await game.words(), /Low Water/);
});

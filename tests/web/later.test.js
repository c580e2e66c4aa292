// The assets that are left out of the first download.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { LEVELS, startBrowser } from "./browser.js";
import { readFileSync } from "node:fs";

const site = await startBrowser();
after(site.close);

// In the page: notes the length of each sound that is started from a file.
function noteSounds() {
  window.soundSeconds = [];
  const decode = AudioContext.prototype.decodeAudioData;
  AudioContext.prototype.decodeAudioData = async function (bytes) {
    const buffer = await decode.call(this, bytes);
    window.soundSeconds.push(buffer.duration);
    return buffer;
  };
}

const longSounds = (game) => game.page.evaluate(() => window.soundSeconds.filter((seconds) => seconds > 90));

test("the game plays while its music fails to come, and takes it up after a retry", async (t) => {
  const failures = [(r) => r.abort(), (r) => r.fulfill({ status: 503 }), (r) => r.fulfill({ body: "Please log in" })];
  const route = (r) => (/-\d\.ogg$/.test(r.request().url()) && failures.length ? failures.pop()(r) : r.continue());
  const game = await site.open(t, { fragment: `#level=${LEVELS[0]}`, before: noteSounds, route });
  await game.press("d");
  await game.until(async () => (await longSounds(game)).length === 3);
  assert.equal(failures.length, 0);
  for (const seconds of await longSounds(game)) assert.ok(Math.abs(seconds - 96) < 0.001, `${seconds} s`);
  assert.doesNotMatch(await game.words(), /cannot be used|Reloaded/);
});

const musicOf = (level) => {
  const theme = /"theme": *"(\w+)"/.exec(readFileSync(`assets/levels/${level}.json`, "utf8"))?.[1] ?? "day";
  return { day: "laboratory", foundry: "steelworks", night: "street" }[theme] ?? theme;
};

test("the next level's music is fetched ahead, and no other", async (t) => {
  const next = LEVELS.findIndex((level) => musicOf(level) !== musicOf(LEVELS[0]));
  const game = await site.open(t, { fragment: `#level=${LEVELS[next - 1]}` });
  const fetched = () => new Set(game.requests.flatMap((url) => /music\/(\w+)-1\.ogg/.exec(url)?.[1] ?? []));
  await game.ticks(130);
  await game.until(() => fetched().has(musicOf(LEVELS[next])));
  assert.deepEqual([...fetched()], [musicOf(LEVELS[0]), musicOf(LEVELS[next])]);
});

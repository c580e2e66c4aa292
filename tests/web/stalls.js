// Measures the longest frame as each level begins, in the page's own thread. It is a benchmark, not a test.
import { LEVELS, startBrowser } from "./browser.js";

const FRAMES_WATCHED = 60;

const site = await startBrowser();
const game = await site.open({ after() {} }, { viewport: { width: 1280, height: 720 } });
const timedFrame = () =>
  game.page.evaluate(() => {
    const start = performance.now();
    window.runFrame(1000 / 60);
    const milliseconds = performance.now() - start;
    // With no GPU, frames would otherwise queue up behind the drawing.
    const gl = window.game.getContext("webgl2");
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return milliseconds;
  });

let worst = 0;
for (const level of LEVELS) {
  await game.ask(level);
  const times = [];
  for (let i = 0; i < FRAMES_WATCHED; i++) times.push(await timedFrame());
  worst = Math.max(worst, ...times);
  const baking = times.findLastIndex((time) => time > 12);
  console.log(
    `${level}: first frame ${times[0].toFixed(0)} ms, longest ${Math.max(...times).toFixed(0)}, light baked by frame ${baking}`,
  );
}
console.log(`The longest frame took ${worst.toFixed(0)} ms. The target is 100.`);
await site.close();

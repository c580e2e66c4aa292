// Starts the game, or says why it cannot start.
import * as display from "./display.js";
import { cover, progress, tell } from "./elements.js";
import { hasStorage } from "./files.js";
import { loadGame } from "./game.js";
import * as keyboard from "./keyboard.js";
import * as locks from "./locks.js";
import * as opening from "./opening.js";
import * as pointer from "./pointer.js";
import * as speaker from "./speaker.js";

/** @param {string} words */
function stop(words) {
  progress.hidden = true;
  cover(words);
}

function hasWebGL2() {
  const trial = document.createElement("canvas").getContext("webgl2");
  trial?.getExtension("WEBGL_lose_context")?.loseContext();
  return trial !== null;
}

async function start() {
  cover("Loading…");
  const stopTiming = display.timeRefresh();
  let lastError = "";
  const game = await loadGame(console.log, (line) => {
    lastError = line;
    console.error(line);
  });
  await locks.refresh();
  stopTiming();
  for (const part of [display, keyboard, pointer, opening]) part.listen();
  addEventListener("focus", locks.refresh);
  for (const input of ["keydown", "mousedown", "touchend", "gamepadconnected"]) addEventListener(input, speaker.start);
  document.addEventListener("visibilitychange", () => speaker.setHidden(document.hidden));
  addEventListener("error", (event) => stop(`The game has stopped (${event.message}). Reload the page to go on.`));

  display.fit();
  if (game.callMain(["play"])) throw new Error(lastError);
  progress.hidden = true;
  cover(null);
  if (!hasStorage) {
    tell("This browser does not let the page store anything. You can play, but progress and levels will not be kept.");
  }
}

if (hasWebGL2()) {
  start().catch((error) => stop(`The game could not start: ${error.message}. Reload the page to try again.`));
} else {
  stop(
    "Throughline needs WebGL 2, which this browser lacks or has switched off. Try another browser, or turn on its graphics acceleration.",
  );
}

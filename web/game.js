// Downloads the program and its assets, and joins the program to the page. platform/web/calls.c calls what is in `page`.
import * as display from "./display.js";
import { cover, progress } from "./elements.js";
import { queue } from "./events.js";
import * as files from "./files.js";
import * as keyboard from "./keyboard.js";
import * as later from "./later.js";
import * as locks from "./locks.js";
import * as opening from "./opening.js";
import * as pads from "./pads.js";
import * as speaker from "./speaker.js";
import * as text from "./text.js";
import createProgram from "./throughline.js";

/** @type {ArrayLike<number>} */
let result = [];

/**
 * Keeps bytes until the program has made room for them.
 * @param {ArrayLike<number> | string | null | undefined} value
 * @returns {number} how many there are, or -1
 */
function give(value) {
  result = typeof value === "string" ? new TextEncoder().encode(value) : (value ?? []);
  return value === null || value === undefined ? -1 : result.length;
}

const takeResult = () => result;

const page = { cover, display, files, give, keyboard, later, locks, opening, pads, queue, speaker, takeResult, text };

/**
 * @param {string} name
 * @returns {Promise<Uint8Array>}
 */
async function fetchWithProgress(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${name} could not be fetched (${response.status})`);
  const counter = new TransformStream({
    transform(chunk, next) {
      progress.value += chunk.length;
      next.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}

/**
 * @param {(line: string) => void} print gets the program's standard output
 * @param {(line: string) => void} printErr and its standard error
 * @returns {Promise<{callMain(words: string[]): number}>} it takes the same commands as on the desktop
 */
export async function loadGame(print, printErr) {
  const [wasmBinary, assets] = await Promise.all(["throughline.wasm", "throughline.data"].map(fetchWithProgress));
  files.addAssets(assets);
  later.reservePlaces();
  await files.loadPacks();
  await text.loadFont(files.read("/data/font") ?? new Uint8Array());
  return createProgram({ wasmBinary, page, print, printErr });
}

// The canvas as the game's window: its size, full screen, focus, and the loss of its WebGL context.
import { canvas, cover } from "./elements.js";
import { queue } from "./events.js";

const MAX_PIXEL_RATIO = 2; // a phone's 3 would more than double the work, for detail that nobody sees

const MIN_TIMED_FRAMES = 8;
const SLOWEST_REFRESH = 1 / 30; // of a browser that is saving power

let contextLost = false;
let refresh = 1 / 60;

// A page is not told the display's rate. This times the frames until the returned function is called, so use it while
// nothing is being drawn. Some are held up by loading, so it goes by the quicker ones.
export function timeRefresh() {
  /** @type {number[]} */ const times = [];
  let timing = true;
  requestAnimationFrame(function note(time) {
    times.push(time);
    if (timing) requestAnimationFrame(note);
  });
  return () => {
    timing = false;
    const gaps = times.slice(1).map((time, i) => (time - times[i]) / 1000);
    const lowerQuartile = gaps.sort((a, b) => a - b)[Math.floor(gaps.length / 4)];
    if (gaps.length >= MIN_TIMED_FRAMES && lowerQuartile > 0) refresh = Math.min(lowerQuartile, SLOWEST_REFRESH);
  };
}

// Sizing a canvas clears it, so this is called as a frame begins, and the frame draws it again.
export function fit() {
  const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
  const width = Math.max(Math.round(canvas.clientWidth * ratio), 1);
  const height = Math.max(Math.round(canvas.clientHeight * ratio), 1);
  if (width === canvas.width && height === canvas.height) return;
  canvas.width = width;
  canvas.height = height;
  queue.push({ type: "exposed" });
}

export const width = () => canvas.width;
export const height = () => canvas.height;
export const refreshSeconds = () => refresh;
export const isHidden = () => document.hidden || contextLost;

/** @param {string} title */
export function setTitle(title) {
  document.title = title;
}

/** @param {boolean} shown */
export function showPointer(shown) {
  canvas.style.cursor = shown ? "default" : "none";
}

/**
 * A page may fill the screen only just after a click or a key.
 * @param {boolean} full
 */
export async function setFullScreen(full) {
  if (full === Boolean(document.fullscreenElement)) return;
  try {
    await (full ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    queue.push({ type: "left_full_screen" });
  }
}

export function listen() {
  addEventListener("blur", () => queue.push({ type: "focus_lost" }));
  addEventListener("focus", () => queue.push({ type: "focus_gained" }));
  document.addEventListener("visibilitychange", () => {
    queue.push({ type: document.hidden ? "focus_lost" : "focus_gained" });
  });
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) queue.push({ type: "left_full_screen" });
  });
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // this asks for it back
    contextLost = true;
    cover("The browser has taken the graphics away. The game is paused, and goes on when they come back.");
  });
  canvas.addEventListener("webglcontextrestored", () => {
    contextLost = false;
    queue.push({ type: "context_restored" });
    cover(null);
  });
}

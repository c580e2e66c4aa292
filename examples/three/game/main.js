// The page: keys, clicks and frames.
import { Vector2 } from "three";
import { Loop } from "../techniques/loop.js";
import { vec } from "../techniques/vectors.js";
import { Game } from "./game.js";
import { Renderer } from "./renderer.js";
import { VIEWPORT } from "./room.js";

const JUMP_BUFFER_TICKS = 12; // a press waits this long for the ground

export let game = new Game();
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const renderer = new Renderer(canvas, game);
const loop = new Loop();
const keys = new Set();
let jumpTicks = 0;

const isDown = (/** @type {string[]} */ ...codes) => Number(codes.some((code) => keys.has(code)));
const held = () =>
  vec(
    isDown("KeyW", "ArrowUp") - isDown("KeyS", "ArrowDown"),
    isDown("KeyD", "ArrowRight") - isDown("KeyA", "ArrowLeft"),
  );

/** @param {MouseEvent} event */
const pixelOf = (event) =>
  new Vector2(event.offsetX / canvas.clientWidth, event.offsetY / canvas.clientHeight).multiply(VIEWPORT);

addEventListener("keydown", ({ code, repeat }) => {
  keys.add(code);
  if (code === "Space" && !repeat) jumpTicks = JUMP_BUFFER_TICKS;
  if (code === "KeyR") game = new Game();
});
addEventListener("keyup", ({ code }) => keys.delete(code));
addEventListener("blur", () => keys.clear());
addEventListener("contextmenu", (event) => event.preventDefault());
canvas.addEventListener("mousedown", (event) =>
  game.open(event.button === 2 || event.shiftKey ? 1 : 0, pixelOf(event)),
);
canvas.addEventListener("mousemove", (event) => {
  canvas.style.cursor = game.aim(0, pixelOf(event)) || game.aim(1, pixelOf(event)) ? "crosshair" : "not-allowed";
});

/** @param {number} now @param {number} before In milliseconds. */
function frame(now, before) {
  for (let ticks = loop.advance((now - before) / 1000); ticks > 0; ticks--) {
    game.tick(held(), jumpTicks > 0);
    jumpTicks = Math.max(jumpTicks - 1, 0);
  }
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((size) => Math.ceil(size * devicePixelRatio));
  if (width !== canvas.width || height !== canvas.height) renderer.resize(width, height);
  renderer.draw(game, loop.alpha);
  requestAnimationFrame((next) => frame(next, now));
}
requestAnimationFrame((now) => frame(now, now));

// Plays a level's solution with real input: keys and a mouse, fingers, or a gamepad's buttons.
import { native, readJson } from "./browser.js";

// Where a point is on screen, from 0 to 1. One that is off it is brought to the edge.
function onScreen({ position, rotation, fov }, point) {
  const [pitch, yaw, roll] = rotation.map((degrees) => (degrees * Math.PI) / 180);
  const [x, y, z] = point.map((value, i) => value - position[i]);
  const level = x * Math.cos(yaw) + y * Math.sin(yaw);
  const right = y * Math.cos(yaw) - x * Math.sin(yaw);
  const ahead = level * Math.cos(pitch) + z * Math.sin(pitch);
  const up = z * Math.cos(pitch) - level * Math.sin(pitch);
  const half = ahead * Math.tan((fov * Math.PI) / 360);
  const across = (right * Math.cos(roll) - up * Math.sin(roll)) / half / (16 / 9);
  const above = (up * Math.cos(roll) + right * Math.sin(roll)) / half;
  return [0.5 + across / 2, 0.5 - above / 2].map((share) => Math.min(Math.max(share, 0.002), 0.998));
}

const heldIn = (step) =>
  [
    step.move > 0 && "right",
    step.move < 0 && "left",
    step.depth > 0 && "away",
    step.depth < 0 && "toward",
    step.jump && "jump",
    step.use && "use",
    step.look && "look",
  ].filter(Boolean);

export function keysAndMouse({ page }) {
  const KEYS = { right: "d", left: "a", away: "w", toward: "s", jump: "Space", use: "e", look: "Shift" };
  const { width, height } = page.viewportSize();
  let held = [];
  return {
    begin: () => page.mouse.move(width / 2, height / 2), // the camera leans toward the cursor
    async hold(wanted) {
      for (const name of held) if (!wanted.includes(name)) await page.keyboard.up(KEYS[name]);
      for (const name of wanted) if (!held.includes(name)) await page.keyboard.down(KEYS[name]);
      held = wanted;
    },
    shoot: (portal, [x, y]) => page.mouse.click(x * width, y * height, { button: portal === "a" ? "left" : "right" }),
  };
}

export async function fingers({ page }) {
  // As they are seen in a window of 1280 by 720.
  const BUTTONS = {
    left: [78, 580],
    right: [262, 580],
    away: [170, 494],
    toward: [170, 666],
    jump: [1184, 622],
    use: [1044, 654],
    look: [62, 58],
    a: [1110, 486],
    b: [1214, 470],
  };
  const NAMES = [...Object.keys(BUTTONS), "aim"];
  const screen = await page.context().newCDPSession(page);
  const scale = page.viewportSize().height / 720;
  const finger = (name, [x, y] = BUTTONS[name]) => ({ id: NAMES.indexOf(name), x: x * scale, y: y * scale });
  let held = [];
  const send = (type, touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  async function tap(point) {
    await send("touchStart", [...held.map((name) => finger(name)), point]);
    await send("touchEnd", [point]);
  }
  let chosen = "a";
  return {
    async hold(wanted) {
      for (const name of held) if (!wanted.includes(name)) await send("touchEnd", [finger(name)]);
      const arriving = wanted.some((name) => !held.includes(name));
      held = wanted;
      if (arriving) {
        await send(
          "touchStart",
          held.map((name) => finger(name)),
        );
      }
    },
    async shoot(portal, [x, y]) {
      if (portal !== chosen) await tap(finger(portal));
      chosen = portal;
      await tap(finger("aim", [x * 1280, y * 720]));
    },
    tap: (x, y) => tap(finger("aim", [x, y])),
    async drag(x, from, to) {
      await send("touchStart", [finger("aim", [x, from])]);
      for (let i = 1; i <= 8; i++) await send("touchMove", [finger("aim", [x, from + ((to - from) * i) / 8])]);
      await send("touchEnd", []);
    },
  };
}

/** The level must have just begun. `onShot` is called a moment after each shot. */
export async function playSolution(game, level, hands, onShot) {
  const path = `assets/levels/${level}`;
  const states = native("run", `${path}.json`, `${path}.solution.json`, "--trace").trim().split("\n");
  await hands.begin?.();
  let tick = 0;
  let previous = {};
  for (const step of readJson(`${path}.solution.json`).steps) {
    await hands.hold(heldIn(step));
    if (step.fire) await hands.shoot(step.fire, onScreen(JSON.parse(states[tick - 1]).camera, step.aim));
    await game.ticks(step.ticks);
    if (previous.fire) await onShot?.();
    tick += step.ticks;
    previous = step;
  }
  await game.ticks(30);
  await hands.hold([]);
}

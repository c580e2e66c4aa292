// The three.js port in examples/three, played with keys and a mouse. It needs no build of the game.
import assert from "node:assert/strict";
import { after, before, beforeEach, afterEach, test } from "node:test";
import { Game, launchChromium, takeOverFrames } from "./browser.js";

// The port's camera, worked out here by trigonometry: 13 m before the lane, 3.6 m up, and pitched 2 degrees down.
const [WIDTH, HEIGHT] = [640, 360];
const FOCAL_LENGTH = HEIGHT / 2 / Math.tan((22 * Math.PI) / 180);
const PITCH = (-2 * Math.PI) / 180;
const ROOM_DEPTH = 4;

function pixelOf([x, y, z]) {
  const depth = (x + 13) * Math.cos(PITCH) + (z - 3.6) * Math.sin(PITCH);
  const height = (z - 3.6) * Math.cos(PITCH) - (x + 13) * Math.sin(PITCH);
  return [WIDTH / 2 + (FOCAL_LENGTH * y) / depth, HEIGHT / 2 - (FOCAL_LENGTH * height) / depth];
}

let browser, game, page;

before(async () => {
  browser = await launchChromium();
  page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
  game = new Game(page);
  page.on("console", (message) => message.type() === "error" && game.errors.push(message.text()));
  // Every request is answered from the checkout, so the page fails if it needs anything else.
  await page.route("**", (route) => route.fulfill({ path: `.${new URL(route.request().url()).pathname}` }));
  await page.addInitScript(takeOverFrames);
  await page.goto("http://localhost/examples/three/index.html");
  await game.ticks(0);
});
after(() => browser.close());
beforeEach(async () => {
  await page.keyboard.press("r");
  await game.ticks(10);
});
afterEach(() => assert.deepEqual(game.errors, []));

const state = () =>
  page.evaluate(async () => {
    const { player, crate, portals } = (await import("./game/main.js")).game;
    const box = ({ position, velocity, straddled }) => ({
      ...position,
      velocity,
      straddled: portals.indexOf(straddled),
    });
    return { player: box(player), crate: box(crate), portals: portals.map(({ position }) => position.toArray()) };
  });

/** What is drawn where each point of the world would be: the red "player", the green "crate", or "other". */
async function seenAt(...points) {
  const colours = await page.evaluate((pixels) => {
    window.runFrame(0);
    const canvas = document.querySelector("canvas");
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    return pixels.map(([x, y]) => [...copy.getImageData(x, y, 1, 1).data]);
  }, points.map(pixelOf));
  return colours.map(([r, g, b]) =>
    r > 1.8 * Math.max(g, b) && g < 100 ? "player" : g > 1.5 * r && g > b ? "crate" : "other",
  );
}

const click = (point, button = "left") => page.mouse.click(...pixelOf(point), { button });

async function hold(key, ticks) {
  await page.keyboard.down(key);
  await game.ticks(ticks);
  await page.keyboard.up(key);
}

function assertNear(got, expected, within = 0.05) {
  assert.ok(
    expected.every((value, i) => Math.abs(got[i] - value) <= within),
    `${got} is not near ${expected}`,
  );
}

test("the player is seen through one portal, and through two", async () => {
  // The portals face each other, so each level shows the room again, one room's depth farther off.
  const { y } = (await state()).player;
  const images = [1, 2].map((level) => [level * ROOM_DEPTH, y + 0.2, 0.9]);
  assert.deepEqual(await seenAt(...images), ["player", "player"]);
  await game.picture("three");
  await hold("a", 60);
  assert.deepEqual(await seenAt(...images), ["other", "other"]);
});

test("the edge of the frame holds the player, where there is no wall", async () => {
  await hold("a", 30);
  await page.keyboard.down("d");
  await game.ticks(75);
  await page.keyboard.press("Space"); // over the crate
  await game.ticks(210);
  await page.keyboard.up("d");
  const { x, y, z } = (await state()).player;
  assertNear([pixelOf([x - 0.3, y + 0.3, z + 0.85])[0]], [WIDTH], 0.5);
  assert.deepEqual(await seenAt([x, y, z - 0.2]), ["player"]);
});

test("a click places a portal, but not on a dark wall", async () => {
  await click([2, -5, 4]);
  assertNear((await state()).portals[0], [2, -5, 4]);
  await click([2, 8.5, 5]);
  assertNear((await state()).portals[0], [2, -5, 4]);
});

test("a click through one portal places the other on a wall that the camera does not see", async () => {
  await click([2, -5, 4], "right");
  // The ray goes into the blue portal at Y -1, and comes out of the orange one toward the cutaway wall.
  await click([2, -1, 2], "right");
  const slope = [-1 / 15, (2 - 3.6) / 15];
  assertNear((await state()).portals[1], [-2, -5 - ROOM_DEPTH * slope[0], 4.7 + ROOM_DEPTH * slope[1]], 0.1);
});

test("the crate falls into the floor and out of a wall, and is drawn at both", async () => {
  await click([0, -7.5, 4], "right");
  await click([0, 2.5, 0]);
  await game.ticks(22);
  const sinking = (await state()).crate;
  assert.equal(sinking.straddled, 0);
  assertNear([sinking.z], [0.45 - 12 * (22 / 120) ** 2]);
  // It shows above the floor and outside the wall.
  assert.deepEqual(await seenAt([-0.45, 2.5, 0.42], [-0.45, -7.3, 4], [-0.45, -6.4, 4]), ["crate", "crate", "other"]);

  await game.ticks(12);
  const flying = (await state()).crate;
  assertNear([flying.velocity.y], [Math.sqrt(2 * 24 * 0.45)]);
  assert.deepEqual(await seenAt([-0.45, 2.5, 0.42], [flying.x, flying.y, flying.z]), ["other", "crate"]);
});

test("the player walks into the back wall and out of the cutaway, sliced at its plane", async () => {
  await hold("w", 53);
  // Only a sliver has come out so far. No wall is drawn there to hide the rest.
  assert.deepEqual(await seenAt([-2, -1.2, 0.5], [-2.23, -1.44, 0.5]), ["player", "other"]);
  await hold("w", 22);
  const { x, y } = (await state()).player;
  assertNear([x, y], [75 * (4 / 120) - ROOM_DEPTH, -1.2]);
});

test("a player who pushes the crate through follows it out, with the held key turned round", async () => {
  await click([0, -7.5, 1.3]);
  await click([0, -7.5, 5], "right");
  await page.evaluate(async () => (await import("./game/main.js")).game.crate.position.setY(-5));
  await page.keyboard.down("a");
  await game.ticks(220);
  const { player, crate } = await state();
  await page.keyboard.up("a");
  assert.ok(player.z > 2 && player.y > -7.5 && crate.y > -7.5, JSON.stringify({ player, crate }));
  assert.ok(player.velocity.y > 0);
});

// Answers `throughline conform -- node examples/three/conform.js`: one line of JSON in, and one line out.
// docs/guide/conformance.md lists the questions.
import { createInterface } from "node:readline";
import { Box2, Plane, Vector2, Vector3 } from "three";
import { Portal, crossingFraction, crossingTime, leastExitSpeed } from "./techniques/crossing.js";
import { listViews, obliqueViewToClip } from "./techniques/drawing.js";
import { Loop, TICKS_PER_SECOND } from "./techniques/loop.js";
import { Box, Mover } from "./techniques/mover.js";
import { pick, pickRay, shoot } from "./techniques/picking.js";
import { placePortal } from "./techniques/placement.js";
import { movePlatform } from "./techniques/platforms.js";
import { snapBox, snapPoint } from "./techniques/snap.js";
import { makeCamera, project } from "./techniques/spaces.js";
import { findStraddled, sweep } from "./techniques/sweep.js";
import { Solid, pointAt, trace } from "./techniques/traces.js";
import { minus, planeThrough, scaled, unit, vec } from "./techniques/vectors.js";
/** @typedef {Record<string, any>} Json */

const v2 = (/** @type {number[]} */ numbers) => new Vector2(...numbers);
const v3 = (/** @type {number[]} */ numbers) => new Vector3(...numbers);
const readPlane = (/** @type {number[]} */ [x, y, z, d]) => new Plane(vec(x, y, z), -d);
const readPath = (/** @type {Json} */ q) => ({
  from: v3(q.from),
  move: minus(v3(q.to), v3(q.from)),
  extent: v3(q.extent),
});

/** @param {Json} question */
const readCamera = ({ camera, viewport }) => makeCamera(v3(camera.position), camera.rotation, camera.fov, v2(viewport));

/** @param {Json} solid */
const readSolid = ({ min, max, planes, points, portalable, cutaway }) =>
  new Solid(v3(min), v3(max), { planes: planes?.map(readPlane), points: points?.map(v3), portalable, cutaway });

/** @param {Json} portal */
const readPortal = ({ position, normal, size, up }) =>
  new Portal(v3(position), v3(normal), size[0], size[1], up && v3(up));

/** @param {{ solids?: Json[], portals?: Json[] }} question */
function readRoom({ solids = [], portals = [] }) {
  const room = { solids: solids.map(readSolid), portals: portals.map(readPortal) };
  portals.forEach(({ link }, i) => (room.portals[i].link = room.portals[link]));
  return room;
}

/** -1 for none. @template T @param {T[]} list @param {T} [item] */
const indexIn = (list, item) => list.findIndex((other) => other === item);

/** Answers `move`, and with a platform `ride`. @param {Json} q */
function play(q) {
  const body = new Box(v3(q.position), v3(q.extent), v3(q.velocity));
  const platform = q.platform && new Box(v3(q.platform.position), v3(q.platform.extent));
  const world = { ...readRoom(q), gravity: q.gravity, boxes: platform ? [platform, body] : [body] };
  body.straddled = findStraddled(world.portals, body.position, body.extent);
  const states = [];
  for (const { ticks, run, jump } of q.steps) {
    if (jump !== undefined) body.setVelocity(body.velocity.clone().setZ(jump));
    for (let tick = 0; tick < ticks; tick++) {
      if (run) body.setVelocity(vec(run[0], run[1], body.velocity.z));
      body.beginTick();
      if (platform) movePlatform(world, platform, scaled(v3(q.platform.velocity), 1 / TICKS_PER_SECOND));
      new Mover(world, body).tick();
      const { position, velocity, ground } = body;
      const [straddled, entered] = [indexIn(world.portals, body.straddled), indexIn(world.portals, body.entered)];
      states.push({ position, velocity, grounded: !!ground, straddled, entered, platform: platform?.position });
    }
  }
  return { states };
}

/** @type {Record<string, (q: Json) => Json>} */
const TECHNIQUES = {
  project(q) {
    const camera = readCamera(q);
    return { in_view: camera.toLocal(v3(q.point)), pixel: project(camera, v2(q.viewport), v3(q.point)) };
  },

  loop(q) {
    const loop = new Loop();
    return { ticks: q.frames.map(loop.advance, loop), alpha: loop.alpha };
  },

  snap(q) {
    const { onScreen, point } = snapPoint(readCamera(q), v3(q.point));
    return { on_screen: onScreen, point };
  },

  snap_box: (q) => ({ move: snapBox(readCamera(q), v3(q.centre), v3(q.extent), q.hold) }),

  pick_ray: (q) => ({ direction: pickRay(readCamera(q), v2(q.viewport), v2(q.pixel)) }),

  trace(q) {
    const [{ solids }, path] = [readRoom(q), readPath(q)];
    const hit = trace(solids, path);
    if (!hit) return { hit: false, start_solid: false, t: 1 };
    const { startSolid, t, solid, normal } = hit;
    return { hit: true, start_solid: startSolid, t, solid: indexIn(solids, solid), position: pointAt(path, t), normal };
  },

  pick(q) {
    const room = readRoom(q);
    const { hit, position, crossings } = pick(room, readCamera(q), v2(q.viewport), v2(q.pixel));
    return { hit: !!hit, portals: crossings, solid: indexIn(room.solids, hit?.solid), position, normal: hit?.normal };
  },

  place(q) {
    const room = readRoom(q);
    const portal = placePortal(room, q.lanes, shoot(room, v3(q.from), v3(q.to)));
    return { placed: !!portal, position: portal?.position, normal: portal?.normal, up: portal?.up };
  },

  place_slanted: (q) => TECHNIQUES.place(q),

  transform(q) {
    const [entry, point] = [readPortal(q.entry), v3(q.point)];
    entry.link = readPortal(q.exit);
    const box = entry.carryBox(point, v3(q.extent));
    return { point: entry.carryPoint(point), direction: entry.carryDirection(v3(q.direction)), box };
  },

  cross(q) {
    const t = crossingFraction(readPortal(q.portal), v3(q.from), v3(q.to));
    return { crossed: t !== undefined, t };
  },

  arrival: (q) => ({
    time: crossingTime(readPortal(q.entry), v3(q.position), v3(q.velocity), v3(q.acceleration), q.seconds),
    least_speed: leastExitSpeed(readPortal(q.exit), v3(q.extent), q.gravity),
  }),

  oblique(q) {
    const plane = planeThrough(v3(q.point), unit(v3(q.normal)));
    const { elements } = obliqueViewToClip(readCamera(q), plane, new Box2(v2(q.min), v2(q.max))).transpose();
    return { rows: [0, 4, 8, 12].map((first) => elements.slice(first, first + 4)) };
  },

  views(q) {
    const { portals } = readRoom(q);
    const views = listViews(readCamera(q), portals, q.depth, q.capacity);
    return {
      views: views.slice(1).map(({ parent, entry, rect, camera, oblique }) => {
        return {
          parent: indexIn(views, parent),
          entry: indexIn(portals, entry),
          min: rect.min,
          max: rect.max,
          eye: camera.position,
          oblique,
        };
      }),
    };
  },

  sweep(q) {
    const room = readRoom(q);
    const { hit, t, position, crossings, straddled, beyond } = sweep(room, readPath(q));
    const met = { hit: !!hit, start_solid: !!hit?.startSolid, normal: hit?.normal, beyond: !!beyond };
    return { ...met, t, position, portals: crossings, straddled: indexIn(room.portals, straddled) };
  },

  move: play,
  ride: play,
};

for await (const line of createInterface({ input: process.stdin })) {
  const question = JSON.parse(line);
  const answer = TECHNIQUES[question.op]?.(question) ?? { implemented: false };
  console.log(JSON.stringify(answer, (_, value) => value?.toArray?.() ?? value));
}

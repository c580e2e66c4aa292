// Picking: docs/guide/picking.md.
import { COPLANAR, SKIN, pointAt, ray, trace } from "./traces.js";
import { minus, plus, scaled, unit, vec } from "./vectors.js";
/** @import { Vector2, Vector3 } from "three" */
/** @import { Portal } from "./crossing.js" */
/** @import { Camera } from "./spaces.js" */
/** @import { Hit, Path, Solid } from "./traces.js" */
/** @typedef {{ solids: Solid[], portals: Portal[] }} Room */

const PICK_RANGE = 16384;
const MAX_RAY_CROSSINGS = 8;
export const CORNER_ROUNDING = 0.6; // of a portal's smaller half size

/** Its forward part is exactly 1. @param {Camera} camera @param {Vector2} viewport @param {Vector2} pixel */
export function pickRay(camera, { width, height }, pixel) {
  const step = camera.halfHeight / (height / 2);
  return camera.directionToWorld(vec((pixel.x - width / 2) * step, (height / 2 - pixel.y) * step, 1));
}

/**
 * What is drawn at a pixel.
 * @param {Room} room @param {Camera} camera @param {Vector2} viewport @param {Vector2} pixel
 */
export function pick(room, camera, viewport, pixel) {
  const leg = ray(camera.position, scaled(pickRay(camera, viewport, pixel), PICK_RANGE));
  return follow(room, leg, (solid, hit) => Boolean(solid.cutaway || hit.startSolid));
}

/**
 * A shot goes a little past its target, or rounding could leave it short.
 * @param {Room} room @param {Vector3} from @param {Vector3} to
 */
export function shoot(room, from, to) {
  const move = minus(to, from);
  return follow(room, ray(from, plus(move, unit(move), SKIN)));
}

/**
 * Follows a ray through portals, one straight leg at a time.
 * @param {Room} room @param {Path} leg @param {(solid: Solid, hit: Hit) => boolean} [ignores] On the first leg only.
 */
function follow(room, leg, ignores) {
  for (let crossings = 0; ; crossings++) {
    const hit = trace(room.solids, leg, { ignores });
    const entered = crossings < MAX_RAY_CROSSINGS && nearestPortal(room.portals, leg, hit);
    if (!entered) return { hit, position: pointAt(leg, hit?.t ?? 1), crossings };
    const { portal, t } = entered;
    leg = ray(portal.carryPoint(pointAt(leg, t)), portal.carryDirection(scaled(leg.move, 1 - t)));
    ignores = (solid) => solid.isBehind(portal.exit.plane); // the leg starts on the exit's wall
  }
}

/**
 * A portal lies in its wall, so it wins a tie with the hit.
 * @param {Portal[]} portals @param {Path} leg @param {Hit} [hit]
 */
function nearestPortal(portals, leg, hit) {
  let nearest;
  for (const portal of portals) {
    const height = portal.plane.distanceToPoint(leg.from);
    const closing = -portal.normal.dot(leg.move);
    if (!portal.link || height < 0 || closing <= 0) continue;
    if (height - closing * (hit?.t ?? 1) > (hit ? COPLANAR : 0)) continue;
    const t = height / closing;
    if ((!nearest || t < nearest.t) && isInOutline(portal, pointAt(leg, t))) nearest = { portal, t };
  }
  return nearest;
}

/** Rays see a portal as it is drawn, with rounded corners. @param {Portal} portal @param {Vector3} point */
function isInOutline(portal, point) {
  const local = portal.toLocal(point);
  const radius = CORNER_ROUNDING * Math.min(portal.halfWidth, portal.halfLength);
  const a = Math.max(Math.abs(local.y) - (portal.halfWidth - radius), 0);
  const b = Math.max(Math.abs(local.z) - (portal.halfLength - radius), 0);
  return a * a + b * b <= radius * radius;
}

// The sweep through a portal: docs/guide/sweep.md. A box that is partly through a portal *straddles* it. It then passes
// the wall behind the opening, is held by the rim, and is stopped by whatever its *image* meets at the far end.
import { MathUtils } from "three";
import { CROSSING_DEPTH, crossingFraction } from "./crossing.js";
import { CONTACT, COPLANAR, SKIN, SLACK, gapTo, pointAt, trace } from "./traces.js";
import { minus, scaled } from "./vectors.js";
/** @import { Plane, Vector3 } from "three" */
/** @import { Portal } from "./crossing.js" */
/** @import { Room } from "./picking.js" */
/** @import { Hit, Path, Solid } from "./traces.js" */

const MAX_SWEEP_CROSSINGS = 64;
const LEVEL_TOP = 0.999; // the least Z in the normal of a level surface
const SHAFT_PARALLEL = 0.0001; // a face that leans over the shaft by less than this is parallel to it

/**
 * @typedef {object} Swept Where a leg ended: at a hit, with the centre on a portal's plane, or at the end of the move.
 * @property {number} t
 * @property {Vector3} position
 * @property {Hit} [hit]
 * @property {boolean} [beyond] The hit was the image's.
 * @property {Portal} [crosses]
 * @property {Portal} [straddled]
 */

/** The whole sweep, carried on through every portal that the centre reaches. @param {Room} room @param {Path} path */
export function sweep(room, path) {
  const { extent } = path;
  let straddled = findStraddled(room.portals, path.from, extent);
  let t = 0;
  for (let crossings = 0; ; crossings++) {
    const to = pointAt(path, 1);
    let swept = sweepLeg(room, path, straddled);
    t = MathUtils.lerp(t, 1, swept.t);
    if (straddled && swept.hit && !swept.straddled) {
      // To a leg that starts in one portal, any other is a wall. The box has come out of the first, so try again.
      swept = sweepLeg(room, { from: swept.position, move: minus(to, swept.position), extent });
      t = MathUtils.lerp(t, 1, swept.t);
    }
    const entry = swept.crosses;
    if (!entry) return { ...swept, t, crossings };
    if (crossings === MAX_SWEEP_CROSSINGS) {
      return { ...swept, t, crossings, hit: { enter: t, t, normal: entry.normal, gap: 0 } };
    }
    const move = entry.carryDirection(minus(to, swept.position));
    path = { from: entry.carryBox(swept.position, extent), move, extent };
    straddled = entry.exit;
  }
}

/**
 * For a box that was put somewhere, and not swept there.
 * @param {Portal[]} portals @param {Vector3} centre @param {Vector3} extent
 */
export function findStraddled(portals, centre, extent) {
  return portals.find((portal) => {
    const inFront = portal.plane.distanceToPoint(centre) >= -CROSSING_DEPTH;
    return portal.link && inFront && gapTo(portal.plane, centre, extent) < 0 && fits(portal, centre, extent);
  });
}

/**
 * A sweep as far as the first crossing.
 * @param {Room} room @param {Path} path @param {Portal} [straddled] @returns {Swept}
 */
export function sweepLeg(room, path, straddled) {
  const { entry, entryT, bars } = findEntry(room.portals, path, straddled);
  if (!entry) return endAt(path, stopAt(path, traceRoom(room, path), bars));

  const rise = entry.normal.dot(path.move);
  const leaveT = rise > 0 ? MathUtils.clamp((CONTACT - gapTo(entry.plane, path.from, path.extent)) / rise, 0, 1) : 1;
  const crossT = crossingFraction(entry, path.from, pointAt(path, 1));
  const rim = entry.rim.flatMap((side) => meetPlane(side, path) ?? []).filter((hit) => hit.enter <= leaveT);
  const own = traceRoom(room, path, (solid, hit) => hides(entry, solid, hit, entryT, leaveT));
  let swept = endAt(path, stopAt(path, own, [...bars, ...rim]));

  const endT = Math.min(swept.t, crossT ?? 1);
  if (endT >= entryT) {
    const beyond = traceImage(room, entry, path, entryT, Math.min(endT, leaveT));
    if (beyond) swept = { ...endAt(path, beyond), beyond: true };
    else if (crossT !== undefined && crossT < swept.t)
      swept = { t: crossT, position: pointAt(path, crossT), crosses: entry };
  }
  if (swept.hit) swept.hit = preferBoxUnderfoot(room, entry, path, swept.hit);

  const gap = gapTo(entry.plane, swept.position, path.extent);
  const stillIn = gap <= -SLACK || (gap < CONTACT && clearance(entry, swept.position, path.extent) > 0);
  return { ...swept, straddled: stillIn ? entry : undefined };
}

/** @param {Path} path @param {Hit} [hit] @returns {Swept} */
const endAt = (path, hit) => ({ t: hit?.t ?? 1, position: pointAt(path, hit?.t ?? 1), hit });

/**
 * The least distance from a box to the rim. It is negative if the box overhangs.
 * @param {Portal} portal @param {Vector3} centre @param {Vector3} extent
 */
const clearance = (portal, centre, extent) => Math.min(...portal.rim.map((side) => gapTo(side, centre, extent)));

/** @param {Portal} entry @param {Vector3} centre @param {Vector3} extent */
function fits(entry, centre, extent) {
  return clearance(entry, centre, extent) >= CONTACT && clearance(entry.exit, entry.exit.position, extent) >= SKIN;
}

/**
 * The portal that the box is in, or else the first that it can enter. Any other that it meets is a wall, or *bar*.
 * @param {Portal[]} portals @param {Path} path @param {Portal} [straddled]
 */
function findEntry(portals, path, straddled) {
  const { from, move, extent } = path;
  const linked = portals.filter((portal) => portal.link);
  const isThrough = (/** @type {Portal} */ portal) => gapTo(portal.plane, from, extent) <= -SLACK;
  // A box can come to a free-standing portal from behind or beside it. Turning inward, it is in the opening.
  straddled ??= linked.find((portal) => {
    const inward = portal.plane.distanceToPoint(from) >= 0 && portal.normal.dot(move) < 0;
    return isThrough(portal) && inward && fits(portal, from, extent);
  });

  const arrivals = linked.flatMap((portal) => {
    const hit = portal !== straddled && !isThrough(portal) && meetPlane(portal.plane, path);
    if (!hit) return [];
    const t = Math.max(hit.enter, 0);
    const overlaps = clearance(portal, pointAt(path, t), scaled(extent, -1)) > SLACK;
    return overlaps ? [{ portal, hit, t }] : [];
  });
  arrivals.sort((a, b) => a.t - b.t);
  const first = straddled ? undefined : arrivals.find(({ portal, t }) => fits(portal, pointAt(path, t), extent));
  const bars = arrivals.filter((arrival) => arrival !== first).map(({ hit }) => hit);
  return { entry: straddled ?? first?.portal, entryT: first?.t ?? 0, bars };
}

/**
 * A trace against one plane, which stops a box however far through it starts.
 * @param {Plane} plane @param {Path} path @returns {Hit | undefined}
 */
function meetPlane(plane, { from, move, extent }) {
  const gap = gapTo(plane, from, extent);
  const closing = -plane.normal.dot(move);
  if (closing <= 0 || gap - closing > CONTACT) return undefined;
  const t = MathUtils.clamp((gap - SKIN) / closing, 0, 1);
  return { enter: (gap - CONTACT) / closing, t, normal: plane.normal, gap: gap - closing * t };
}

/**
 * Where a solid stops the box at the same place as a bar or the rim, the solid wins.
 * @param {Path} path @param {Hit | undefined} best @param {Hit[]} others
 */
function stopAt(path, best, others) {
  for (const hit of others) {
    const lead = best ? (best.t - hit.t) * Math.abs(path.move.dot(hit.normal)) : Infinity;
    if (lead > (best && best.normal.dot(hit.normal) > 0.5 ? SLACK : 0)) best = hit;
  }
  return best;
}

/**
 * A box passes out of another that it starts inside.
 * @param {Room} room @param {Path} path @param {(solid: Solid, hit: Hit) => boolean} [isHidden]
 */
function traceRoom(room, path, isHidden) {
  return trace(room.solids, path, {
    ignores: (solid, hit) => Boolean((solid.owner && hit.startSolid) || isHidden?.(solid, hit)),
  });
}

/**
 * An opening hides what is wholly behind its plane. While the box is in it, from `fromT` to `toT`, it also hides what
 * stays out of the *shaft*, the space straight in front of it: the rim does that solid's work.
 * @param {Portal} portal @param {Solid} solid @param {Hit} hit @param {number} fromT @param {number} toT
 */
function hides(portal, solid, hit, fromT, toT) {
  const t = Math.max(hit.enter, 0);
  const clearsShaft = (/** @type {Plane} */ face) =>
    face.normal.dot(portal.normal) > -SHAFT_PARALLEL &&
    portal.corners.every((corner) => face.distanceToPoint(corner) > -COPLANAR);
  return solid.isBehind(portal.plane) || (t >= fromT && t <= toT && solid.faces.some(clearsShaft));
}

/**
 * An opening hides a lift that is level with the rim, but a box that comes down there must ride it.
 * @param {Room} room @param {Portal} entry @param {Path} path @param {Hit} hit
 */
function preferBoxUnderfoot(room, entry, path, hit) {
  if (hit.solid?.owner || hit.normal.z <= LEVEL_TOP) return hit;
  const lift = traceRoom(room, path, (solid) => !solid.owner || solid.isBehind(entry.plane));
  const isFlush = lift && lift.normal.z > LEVEL_TOP && Math.abs((lift.t - hit.t) * path.move.z) <= SLACK;
  return isFlush ? { ...lift, t: hit.t } : hit;
}

/**
 * What the image hits over a part of the path, brought back to the box's own side.
 * @param {Room} room @param {Portal} entry @param {Path} path @param {number} fromT @param {number} toT
 * @returns {Hit | undefined}
 */
function traceImage(room, entry, path, fromT, toT) {
  const [from, to] = [fromT, toT].map((t) => entry.carryBox(pointAt(path, t), path.extent));
  const image = { from, move: minus(to, from), extent: path.extent };
  const hit = trace(room.solids, image, { ignores: (solid, met) => hides(entry.exit, solid, met, 0, 1) });
  // An image with no room may still back out, or slide across the opening. It may not go deeper.
  if (!hit || (hit.startSolid && path.move.dot(entry.normal) >= 0)) return undefined;
  const normal = hit.startSolid ? entry.normal : entry.exit.carryDirection(hit.normal);
  return { ...hit, t: MathUtils.lerp(fromT, toT, hit.t), normal, gap: SKIN, startSolid: false };
}

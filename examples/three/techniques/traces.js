// Traces: docs/guide/traces.md. A plain loop over the solids stands in for the BSP, which changes no answer.
import { X, Y, Z, ZERO, planeThrough, plus, reach, scaled, vec } from "./vectors.js";
/** @import { Plane, Vector3 } from "three" */
/** @import { Box } from "./mover.js" */

export const SKIN = 1 / 256; // a box stops this far from a surface
export const CONTACT = SKIN / 2; // a hit counts only if the box would come this close
export const SLACK = SKIN / 8; // a shallower overlap is only touching
export const COPLANAR = 0.001; // planes this close are one
export const SAME_FACING = 0.9999; // and so are normals with this dot product

/**
 * @typedef {object} Path A ray, or with an extent an upright box, that moves in a straight line.
 * @property {Vector3} from
 * @property {Vector3} move
 * @property {Vector3} extent
 *
 * @typedef {object} Hit
 * @property {number} enter The fraction of the move at which it makes contact.
 * @property {number} t The fraction at which it stops, one skin short.
 * @property {Vector3} normal
 * @property {number} gap What is then left between the box and the surface.
 * @property {boolean} [startSolid]
 * @property {Solid} [solid] A portal's rim has none.
 */

/** A box, or the part of a box that is behind some more planes. */
export class Solid {
  /**
   * @param {Vector3} min @param {Vector3} max
   * @param {{ portalable?: boolean, cutaway?: boolean, planes?: Plane[], points?: Vector3[], owner?: Box }} more
   */
  constructor(min, max, { portalable = false, cutaway = false, planes = [], points, owner } = {}) {
    this.min = min;
    this.max = max;
    this.portalable = portalable;
    this.cutaway = cutaway;
    this.owner = owner; // the moving box that it stands for, if any
    const sides = [X, Y, Z].flatMap((axis) => [planeThrough(min, scaled(axis, -1)), planeThrough(max, axis)]);
    this.planes = [...sides, ...planes];
    this.points =
      points ?? [min, max].flatMap(({ x }) => [min, max].flatMap(({ y }) => [vec(x, y, min.z), vec(x, y, max.z)]));
    // The other planes are bevels, which touch it only at an edge or a corner.
    this.faces = this.planes.filter((plane) => this.heightsOver(plane).filter((h) => h > -COPLANAR / 10).length > 2);
  }

  /** @param {Plane} plane */
  heightsOver = (plane) => this.points.map((point) => plane.distanceToPoint(point));
  /** @param {Plane} plane */
  isBehind = (plane) => Math.max(...this.heightsOver(plane)) <= COPLANAR;
}

/** @param {Vector3} from @param {Vector3} move @returns {Path} */
export const ray = (from, move) => ({ from, move, extent: ZERO });

/** @param {Path} path @param {number} t */
export const pointAt = (path, t) => plus(path.from, path.move, t);

/**
 * From a box to a plane. It is negative once the box reaches through.
 * @param {Plane} plane @param {Vector3} centre @param {Vector3} extent
 */
export const gapTo = (plane, centre, extent) => plane.distanceToPoint(centre) - reach(extent, plane.normal);

/** @param {Solid} solid @param {Path} path @returns {Hit | undefined} */
export function traceSolid(solid, { from, move, extent }, skin = SKIN) {
  const isRay = extent.equals(ZERO);
  if (isRay) skin = 0;
  const contact = skin * (CONTACT / SKIN);
  const slack = isRay ? 0 : SLACK;
  let [enter, leave, stop, outside] = [-Infinity, Infinity, 0, false];
  let met = { normal: ZERO, gap: -Infinity, closing: 0 };
  for (const plane of isRay ? solid.faces : solid.planes) {
    const { normal } = plane;
    const gap = gapTo(plane, from, extent);
    const closing = -normal.dot(move);
    if (gap > -slack || (gap === 0 && closing !== 0)) {
      if (closing <= 0 || gap - closing > contact) return undefined;
      outside = true;
      stop = Math.max(stop, (gap - skin) / closing);
      if ((gap - contact) / closing > enter) {
        enter = (gap - contact) / closing;
        met = { normal, gap, closing };
      }
    } else {
      if (closing < 0) leave = Math.min(leave, (gap - contact) / closing);
      if (!outside && gap > met.gap) met = { normal, gap, closing };
    }
  }
  if (enter > leave) return undefined;
  const t = Math.min(stop, 1);
  return { solid, enter, t, normal: met.normal, gap: met.gap - met.closing * t, startSolid: !outside };
}

/**
 * The first hit. Where faces coincide, an ordinary solid beats a cutaway, and then the later beats the earlier.
 * @param {Solid[]} solids @param {Path} path
 * @param {{ skin?: number, ignores?: (solid: Solid, hit: Hit) => boolean }} options
 */
export function trace(solids, path, { skin, ignores } = {}) {
  /** @type {Hit | undefined} */
  let best;
  for (const solid of solids) {
    const hit = traceSolid(solid, path, skin);
    if (!hit || ignores?.(solid, hit)) continue;
    if (best && !solid.owner && coincide(hit, best, path.move))
      best = solid.cutaway && !best.solid?.cutaway ? best : hit;
    else if (!best || hit.enter < best.enter) best = hit;
  }
  return best;
}

/** @param {Hit} a @param {Hit} b @param {Vector3} move */
function coincide(a, b, move) {
  return a.normal.dot(b.normal) > SAME_FACING && Math.abs((a.enter - b.enter) * move.dot(a.normal)) < COPLANAR;
}

// Crossing: docs/guide/crossing.md.
import { MathUtils } from "three";
import { Frame } from "./spaces.js";
import { SKIN } from "./traces.js";
import { Y, Z, cross, planeThrough, plus, reach, scaled, unit, vec } from "./vectors.js";
/** @import { Vector3 } from "three" */

const LEVEL_NORMAL_Z = 0.9999; // a floor or ceiling with more than this is level
export const CROSSING_DEPTH = 0.0005; // so that a body that has just arrived on the plane is not sent back
const EXIT_CLEARANCE = 0.4; // how far a body's underside clears a portal that faces upward

/** @param {Vector3} local */
const halfTurn = (local) => vec(-local.x, -local.y, local.z);

/** Its local space is x out of its front, y along its width, and z along its length. */
export class Portal extends Frame {
  /** @type {Portal | undefined} */
  link;

  /**
   * @param {Vector3} position @param {Vector3} normal @param {number} width @param {number} length
   * @param {Vector3} [up]
   */
  constructor(position, normal, width, length, up) {
    normal = unit(normal);
    const right = unit(cross(up ?? (Math.abs(normal.z) > LEVEL_NORMAL_Z ? Y : Z), normal));
    up = cross(normal, right);
    super(position, normal, right, up);
    this.normal = normal;
    this.right = right;
    this.up = up;
    this.halfWidth = width / 2;
    this.halfLength = length / 2;
    this.plane = planeThrough(position, normal);
    /** Four planes that face into the opening. */
    this.rim = [-1, 1].flatMap((sign) => [
      planeThrough(plus(position, right, sign * this.halfWidth), scaled(right, -sign)),
      planeThrough(plus(position, this.up, sign * this.halfLength), scaled(this.up, -sign)),
    ]);
    this.corners = rectangle(this.halfWidth, this.halfLength).map(this.toWorld);
  }

  get exit() {
    if (!this.link) throw new Error("The portal is not linked");
    return this.link;
  }

  /** The guide's entry_to_exit. @param {Vector3} point */
  carryPoint = (point) => this.exit.toWorld(halfTurn(this.toLocal(point)));
  /** @param {Vector3} direction */
  carryDirection = (direction) => this.exit.directionToWorld(halfTurn(this.directionToLocal(direction)));

  /**
   * A box stays upright, so its centre is clamped to keep it off the exit's rim.
   * @param {Vector3} centre @param {Vector3} extent
   */
  carryBox(centre, extent) {
    const { exit } = this;
    const { x, y, z } = halfTurn(this.toLocal(centre));
    const maxY = Math.max(exit.halfWidth - reach(extent, exit.right) - SKIN, 0);
    const maxZ = Math.max(exit.halfLength - reach(extent, exit.up) - SKIN, 0);
    return exit.toWorld(vec(x, MathUtils.clamp(y, -maxY, maxY), MathUtils.clamp(z, -maxZ, maxZ)));
  }
}

/** Its corners in order, in a portal's local space. @param {number} y @param {number} z */
export const rectangle = (y, z) => [vec(0, -y, -z), vec(0, y, -z), vec(0, y, z), vec(0, -y, z)];

/**
 * The fraction of a move at which a centre crosses, if it does.
 * @param {Portal} portal @param {Vector3} from @param {Vector3} to
 */
export function crossingFraction(portal, from, to) {
  const [a, b] = [portal.toLocal(from), portal.toLocal(to)];
  if (a.x < -SKIN || b.x >= -CROSSING_DEPTH || b.x >= a.x) return undefined;
  const t = Math.max(a.x / (a.x - b.x), 0);
  const p = a.lerp(b, t);
  return Math.abs(p.y) <= portal.halfWidth && Math.abs(p.z) <= portal.halfLength ? t : undefined;
}

/**
 * When a body's curved path reaches a portal's plane, or `seconds` if that is sooner.
 * @param {Portal} portal @param {Vector3} position @param {Vector3} velocity @param {Vector3} acceleration
 * @param {number} seconds
 */
export function crossingTime(portal, position, velocity, acceleration, seconds) {
  const h = Math.max(portal.plane.distanceToPoint(position), 0);
  const v = -velocity.dot(portal.normal);
  const a = -acceleration.dot(portal.normal);
  const arrivalSpeed = Math.sqrt(Math.max(v * v + 2 * a * h, 0));
  if (v < 0) return a > 0 ? Math.min((arrivalSpeed - v) / a, seconds) : seconds;
  return v + arrivalSpeed > 0 ? Math.min((2 * h) / (v + arrivalSpeed), seconds) : 0;
}

/** The speed that lifts a box clear of an exit. @param {Portal} exit @param {Vector3} extent @param {number} gravity */
export function leastExitSpeed(exit, extent, gravity) {
  const pull = gravity * exit.normal.z;
  return pull > 0 ? Math.sqrt(2 * pull * (reach(extent, exit.normal) + EXIT_CLEARANCE)) : 0;
}

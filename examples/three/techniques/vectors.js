// three.js's vectors change in place. These helpers make new ones, and no function in this port changes a vector that
// it is given.
import { Plane, Vector3 } from "three";

export const vec = (x = 0, y = 0, z = 0) => new Vector3(x, y, z);

export const ZERO = vec(0, 0, 0);
export const X = vec(1, 0, 0);
export const Y = vec(0, 1, 0);
export const Z = vec(0, 0, 1);

/** a + b · times. @param {Vector3} a @param {Vector3} b */
export const plus = (a, b, times = 1) => a.clone().addScaledVector(b, times);

/** @param {Vector3} a @param {Vector3} b */
export const minus = (a, b) => a.clone().sub(b);

/** @param {Vector3} v @param {number} times */
export const scaled = (v, times) => v.clone().multiplyScalar(times);

/** @param {Vector3} a @param {Vector3} b */
export const cross = (a, b) => a.clone().cross(b);

/** @param {Vector3} v */
export const unit = (v) => v.clone().normalize();

/** @param {Vector3} v */
export const abs = (v) => vec(Math.abs(v.x), Math.abs(v.y), Math.abs(v.z));

/** How far a box sticks out from its centre along a unit normal. @param {Vector3} extent @param {Vector3} normal */
export const reach = (extent, normal) => extent.dot(abs(normal));

/** @param {Vector3} point @param {Vector3} normal */
export const planeThrough = (point, normal) => new Plane().setFromNormalAndCoplanarPoint(normal, point);

/** The part of a convex polygon that is in front of a plane. @param {Vector3[]} corners @param {Plane} plane */
export function clip(corners, plane) {
  return corners.flatMap((a, i) => {
    const b = corners[(i + 1) % corners.length];
    const [from, to] = [plane.distanceToPoint(a), plane.distanceToPoint(b)];
    const kept = from >= 0 ? [a] : [];
    return from * to < 0 ? [...kept, a.clone().lerp(b, from / (from - to))] : kept;
  });
}

// The snap: docs/guide/snap.md.
import { Box2, Vector2 } from "three";
import { minus, plus, reach, unit, vec } from "./vectors.js";
/** @import { Vector3 } from "three" */
/** @import { Camera } from "./spaces.js" */

const MIN_MIRRORED_DEPTH = 0.1;
const SNAP_PASSES = 6; // in a slanted frame, moving inside one edge can move a box outside the next
const MIN_LEVERAGE = 0.02; // an edge that is nearly parallel to the lane would ask for a huge move

export const WHOLE_SCREEN = new Box2(new Vector2(-1, -1), new Vector2(1, 1));

/** The nearest point that the camera sees, at the same depth. @param {Camera} camera @param {Vector3} point */
export function snapPoint(camera, point) {
  const inView = camera.toLocal(point);
  const behind = inView.z <= 0;
  if (behind) inView.z = Math.max(-inView.z, MIN_MIRRORED_DEPTH);
  const screen = camera.viewToScreen(inView);
  const most = Math.max(Math.abs(screen.x), Math.abs(screen.y));
  if (!behind && most <= 1) return { onScreen: true, point };

  if (behind && most === 0) screen.set(0, -1);
  else if (behind) screen.divideScalar(most);
  return { onScreen: false, point: camera.toWorld(camera.screenToView(screen.clampScalar(-1, 1), inView.z)) };
}

/** The inward normals of the frustum through a rectangle: left, right, bottom, top. @param {Camera} camera */
export function frustumNormals(camera, rect = WHOLE_SCREEN) {
  const [min, max] = [camera.screenToView(rect.min, 1), camera.screenToView(rect.max, 1)];
  const inView = [vec(1, 0, -min.x), vec(-1, 0, max.x), vec(0, 1, -min.y), vec(0, -1, max.y)];
  return inView.map((normal) => unit(camera.directionToWorld(normal)));
}

/**
 * The move, within its lane, that brings a whole box on screen.
 * @param {Camera} camera @param {Vector3} centre @param {Vector3} extent
 * @param {boolean} hold Whether the frame's lowest edge holds the box up.
 */
export function snapBox(camera, centre, extent, hold) {
  const normals = frustumNormals(camera);
  const move = vec();
  for (let pass = 0; pass < SNAP_PASSES; pass++) {
    for (const n of normals) {
      const outside = reach(extent, n) - n.dot(minus(plus(centre, move), camera.position));
      const axis = Math.abs(n.y) >= Math.abs(n.z) ? "y" : "z";
      const lowest = n.z > Math.abs(n.y);
      if (outside > 0 && Math.abs(n[axis]) > MIN_LEVERAGE && (hold || !lowest)) move[axis] += outside / n[axis];
    }
  }
  return move;
}

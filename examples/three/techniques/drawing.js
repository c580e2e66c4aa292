// Drawing portals: docs/guide/drawing.md and recursion.md. game/renderer.js draws the views that are listed here.
import { Box2, Matrix4, Vector2 } from "three";
import { WHOLE_SCREEN, frustumNormals } from "./snap.js";
import { Camera } from "./spaces.js";
import { COPLANAR } from "./traces.js";
import { clip, planeThrough, plus } from "./vectors.js";
/** @import { Plane } from "three" */
/** @import { Portal } from "./crossing.js" */

const NEAR_DISTANCE = 0.1;
const CUT_OVERLAP = 0.0005; // the cut is this far behind the exit, so that a floor that runs up to it leaves no crack
const MIN_OBLIQUE_DISTANCE = 0.25; // nearer to the cut than this, an oblique projection loses its depth precision

/**
 * @typedef {object} View
 * @property {Camera} camera
 * @property {Box2} rect The part of the screen that it covers.
 * @property {Plane} cut Nothing behind this is seen.
 * @property {boolean} oblique Whether `viewToClip` makes that cut. If not, a portal's view must make it in the shader.
 * @property {Matrix4} viewToClip
 * @property {number} depth
 * @property {View} [parent] The view that it is seen in.
 * @property {Portal} [entry] The portal that shows it.
 */

/**
 * A projection whose clip z is `n · p + d`.
 * @param {Camera} camera @param {{ x: number, y: number, z: number }} n @param {number} d
 */
function projection({ halfWidth, halfHeight }, n, d) {
  // prettier-ignore
  return new Matrix4(
    1 / halfWidth, 0,              0,   0,
    0,             1 / halfHeight, 0,   0,
    n.x,           n.y,            n.z, d,
    0,             0,              1,   0,
  );
}

/** @param {Camera} camera */
const ordinaryViewToClip = (camera) => projection(camera, { x: 0, y: 0, z: 1 }, -NEAR_DISTANCE);

/** A projection with `plane` as its near plane. @param {Camera} camera @param {Plane} plane @param {Box2} rect */
export function obliqueViewToClip(camera, plane, { min, max }) {
  const n = camera.directionToLocal(plane.normal);
  const d = plane.distanceToPoint(camera.position);
  const corner = camera.screenToView(new Vector2(n.x > 0 ? max.x : min.x, n.y > 0 ? max.y : min.y), 1);
  const k = 1 / n.dot(corner);
  return projection(camera, n.multiplyScalar(k), k * d);
}

/** A portal's rectangle on screen, if the view sees its front. @param {View} view @param {Portal} portal */
function portalRect({ camera, rect, cut }, portal) {
  if (portal.plane.distanceToPoint(camera.position) <= 0) return undefined;
  // Clip first: a corner behind the eye would project to the wrong side.
  const sides = frustumNormals(camera, rect).map((normal) => planeThrough(camera.position, normal));
  const corners = [...sides, cut].reduce(clip, portal.corners).map(camera.toLocal);
  if (!corners.length) return undefined;
  if (corners.some((corner) => corner.z < COPLANAR)) return rect; // too near the eye to project
  return new Box2().setFromPoints(corners.map(camera.viewToScreen));
}

/** @param {View} parent @param {Portal} entry @param {Box2} rect @returns {View} */
function viewThrough(parent, entry, rect) {
  const { position, forward, right, halfWidth, halfHeight } = parent.camera;
  const eye = entry.carryPoint(position);
  const camera = new Camera(eye, entry.carryDirection(forward), entry.carryDirection(right), halfWidth, halfHeight);
  const cut = planeThrough(plus(entry.exit.position, entry.exit.normal, -CUT_OVERLAP), entry.exit.normal);
  const oblique = -cut.distanceToPoint(eye) >= MIN_OBLIQUE_DISTANCE;
  const viewToClip = oblique ? obliqueViewToClip(camera, cut, rect) : ordinaryViewToClip(camera);
  return { camera, rect, cut, oblique, viewToClip, depth: parent.depth + 1, parent, entry };
}

/**
 * The main view and then the others, shallowest first. Draw them in the opposite order.
 * @param {Camera} camera @param {Portal[]} portals @param {number} maxDepth @param {number} capacity
 */
export function listViews(camera, portals, maxDepth, capacity) {
  const cut = planeThrough(camera.position, camera.forward);
  /** @type {View[]} */
  const views = [{ camera, rect: WHOLE_SCREEN, cut, oblique: false, viewToClip: ordinaryViewToClip(camera), depth: 0 }];
  // The loop goes on into the views that it adds.
  for (const parent of views) {
    for (const portal of portals) {
      const rect = portal.link && parent.depth < maxDepth && portalRect(parent, portal);
      if (rect && views.length < capacity) views.push(viewThrough(parent, portal, rect));
    }
  }
  return views;
}

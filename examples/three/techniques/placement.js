// Placement: docs/guide/placement.md. The map of a surface is a list of blocked patches, each a convex polygon in the
// local space of a portal at the hit.
import { Plane } from "three";
import { Portal, rectangle } from "./crossing.js";
import { COPLANAR, SKIN, pointAt, ray, trace } from "./traces.js";
import { X, Y, Z, abs, clip, minus, planeThrough, plus, reach, scaled, vec } from "./vectors.js";
/** @import { Vector3 } from "three" */
/** @import { Room } from "./picking.js" */
/** @import { Hit, Solid } from "./traces.js" */
/** @typedef {Vector3[]} Patch */

export const PORTAL_WIDTH = 1.8;
export const PORTAL_LENGTH = 2.6;
const LANE_NORMAL_X = 0.7; // lanes run across a surface whose normal has no more X than this
const FEELER = 0.02; // how far off the surface the rays that test a lane start
const OBSTACLE_DEPTH = 0.1; // what is this near to the surface stands against it
const THIN = 0.00075; // thinner overlaps and slivers come from rounding
const PARALLEL = 0.001; // a plane that slopes less than this against the map never meets it
const SLANT_STEP = 0.05; // between the shifts that are tried along a slanted edge
const UPRIGHT_NORMAL_Z = 0.01;
const LONGEST_DROP = 0.6;
const DROP_CLEARANCE = 0.002; // between the wall and the line that is dropped

const WHOLE_MAP = rectangle(PORTAL_WIDTH + 1, PORTAL_LENGTH + 1); // more than a portal can reach by moving

/** @param {Vector3} position @param {Vector3} normal */
const portalAt = (position, normal) => new Portal(position, normal, PORTAL_WIDTH, PORTAL_LENGTH);

/**
 * The portal that a shot opens, if any. Leave the one that it replaces out of the room.
 * @param {Room} room @param {number[]} lanes @param {{ hit?: Hit, position: Vector3 }} shot
 */
export function placePortal(room, lanes, { hit, position }) {
  if (!hit?.solid?.portalable || hit.startSolid) return undefined;
  const onLane = centreOnLane(room.solids, lanes, position, hit.normal);
  const frame = portalAt(onLane ?? position, hit.normal);
  const blocked = mapSurface(room, frame);
  const shift = nearestFit(blocked, frame, Boolean(onLane));
  if (!shift) return undefined;
  const dropped = dropToFloor(room.solids, frame, shift);
  return portalAt(frame.toWorld(dropped && fits(blocked, dropped) ? dropped : shift), hit.normal);
}

/** @param {Solid[]} solids @param {number[]} lanes @param {Vector3} position @param {Vector3} normal */
function centreOnLane(solids, lanes, position, normal) {
  if (Math.abs(normal.x) > LANE_NORMAL_X) return undefined;
  const across = X.clone().projectOnPlane(normal);
  const centres = lanes.map((x) => plus(position, across, (x - position.x) / across.x));
  centres.sort((a, b) => a.distanceTo(position) - b.distanceTo(position));
  return centres.find((centre) => {
    const feeler = ray(plus(centre, normal, FEELER), scaled(normal, -2 * FEELER));
    const hit = trace(solids, feeler);
    const stillThere = hit?.solid?.portalable && !hit.startSolid && pointAt(feeler, hit.t).distanceTo(centre) < SKIN;
    const skim = ray(plus(position, normal, FEELER), minus(centre, position));
    return stillThere && !trace(solids, skim, { ignores: (_, met) => Boolean(met.startSolid) });
  });
}

/** @param {Room} room @param {Portal} frame */
function mapSurface({ solids, portals }, frame) {
  let blocked = [WHOLE_MAP];
  const obstacles = [];
  for (const solid of solids) {
    const heights = solid.heightsOver(frame.plane);
    const [low, high] = [Math.min(...heights), Math.max(...heights)];
    if (solid.faces.some((face) => liesInMap(frame, face))) {
      const edges = edgesOnMap(frame, solid.faces, 0);
      blocked = solid.portalable
        ? blocked.flatMap((patch) => outside(patch, edges))
        : [...blocked, inside(WHOLE_MAP, edges)];
    } else if (high > COPLANAR && low <= OBSTACLE_DEPTH) {
      const lift = low > COPLANAR ? Math.min(OBSTACLE_DEPTH, (low + high) / 2) : Math.max(low, 0) + COPLANAR / 8;
      obstacles.push(inside(WHOLE_MAP, edgesOnMap(frame, solid.faces, lift)));
    }
  }
  const others = portals.filter((other) => liesInMap(frame, other.plane, OBSTACLE_DEPTH));
  const taken = others.map((other) => other.corners.map((corner) => frame.toLocal(corner).setX(0)));
  return [...blocked, ...obstacles, ...taken];
}

/** @param {Portal} frame @param {Plane} plane */
function liesInMap(frame, plane, within = COPLANAR) {
  return plane.normal.distanceTo(frame.normal) < PARALLEL && Math.abs(plane.distanceToPoint(frame.position)) <= within;
}

/**
 * The outline of a solid's cross-section, `lift` in front of the map.
 * @param {Portal} frame @param {Plane[]} faces @param {number} lift
 */
function edgesOnMap(frame, faces, lift) {
  const origin = plus(frame.position, frame.normal, lift);
  const edges = faces.map(
    (face) => new Plane(frame.directionToLocal(face.normal).setX(0), face.distanceToPoint(origin)),
  );
  return edges.filter((edge) => edge.normal.length() >= PARALLEL).map((edge) => edge.normalize());
}

/** The part of a patch that is in front of an edge, unless it is a sliver. @param {Patch} patch @param {Plane} edge */
function cut(patch, edge) {
  const heights = patch.map((corner) => edge.distanceToPoint(corner));
  if (Math.max(...heights) < THIN) return [];
  return Math.min(...heights) > -THIN ? patch : clip(patch, edge);
}

/** The part of a patch that is inside an outline. @param {Patch} patch @param {Plane[]} edges They face out. */
const inside = (patch, edges) => edges.reduce((rest, edge) => cut(rest, edge.clone().negate()), patch);

/** The pieces of a patch that are outside an outline. @param {Patch} patch @param {Plane[]} edges */
function outside(patch, edges) {
  if (!inside(patch, edges).length) return [patch];
  return edges.map((edge, i) => cut(inside(patch, edges.slice(0, i)), edge)).filter((piece) => piece.length);
}

/** @param {Patch[]} blocked @param {Vector3} shift */
function fits(blocked, shift) {
  const half = vec(0, PORTAL_WIDTH / 2 - THIN, PORTAL_LENGTH / 2 - THIN);
  const rim = [Y, Z].flatMap((axis) => [
    planeThrough(minus(shift, half), axis),
    planeThrough(plus(shift, half), axis).negate(),
  ]);
  return blocked.every((patch) => rim.reduce(clip, patch).length < 3);
}

/**
 * A portal that was centred on a lane stays there if it can.
 * @param {Patch[]} blocked @param {Portal} frame @param {boolean} onLane
 */
function nearestFit(blocked, frame, onLane) {
  const ups = shiftsAlong(blocked, "z", frame.halfLength);
  const shifts = shiftsAlong(blocked, "y", frame.halfWidth).flatMap((y) => ups.map((z) => vec(0, y, z)));
  shifts.sort((a, b) => a.lengthSq() - b.lengthSq());
  const depth = Math.abs(frame.right.x) > Math.abs(frame.up.x) ? "y" : "z";
  const inLane = onLane ? shifts.filter((shift) => shift[depth] === 0) : [];
  return [...inLane, ...shifts].find((shift) => fits(blocked, shift));
}

/** @param {Patch[]} blocked @param {"y" | "z"} axis @param {number} halfSize */
function shiftsAlong(blocked, axis, halfSize) {
  const shifts = [0, ...blocked.flat().flatMap((corner) => [corner[axis] - halfSize, corner[axis] + halfSize])];
  const edges = blocked.flatMap((patch) => patch.map((corner, i) => abs(minus(corner, patch[(i + 1) % patch.length]))));
  if (edges.some((edge) => edge.y > COPLANAR && edge.z > COPLANAR)) {
    for (let shift = SLANT_STEP; shift <= halfSize + COPLANAR; shift += SLANT_STEP) shifts.push(shift, -shift);
  }
  return [...new Set(shifts)].filter((shift) => Math.abs(shift) <= halfSize + COPLANAR);
}

/**
 * The shift that puts the portal's bottom edge on a floor, if one is near.
 * @param {Solid[]} solids @param {Portal} frame @param {Vector3} shift
 */
function dropToFloor(solids, frame, shift) {
  if (Math.abs(frame.normal.z) > UPRIGHT_NORMAL_Z) return undefined;
  const extent = scaled(abs(frame.right), frame.halfWidth - 2 * SKIN);
  const from = frame.toWorld(plus(shift, vec(reach(extent, frame.normal) + DROP_CLEARANCE, 0, -frame.halfLength)));
  const floor = trace(solids, { from, move: scaled(Z, -LONGEST_DROP), extent }, { skin: 0 });
  return floor && !floor.startSolid ? plus(shift, Z, -floor.t * LONGEST_DROP) : undefined;
}

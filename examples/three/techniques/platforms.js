// Platforms: docs/guide/mover.md. A platform goes where it is told, pushes what is in its way, and carries its riders.
import { MAX_SWEEPS, Mover } from "./mover.js";
import { SKIN, SLACK, traceSolid } from "./traces.js";
import { Z, ZERO, plus, scaled, vec } from "./vectors.js";
/** @import { Vector3 } from "three" */
/** @import { Box, World } from "./mover.js" */

const FEEL_FOR_BASE = 0.5; // more than a platform moves in a tick

/**
 * Call it before the bodies' ticks. It waits while a body has no room to give.
 * @param {World} world @param {Box} platform @param {Vector3} move
 */
export function movePlatform(world, platform, move) {
  const bodies = world.boxes.filter((box) => box !== platform);
  for (const body of bodies) shove(world, body, wayOut(platform, move, body, SKIN));
  if (bodies.some((body) => !wayOut(platform, move, body, SLACK).equals(ZERO))) return;

  platform.position = plus(platform.position, move);
  for (const rider of bodies.filter((body) => body.ground?.solid?.owner === platform)) {
    // A rider may stand on it with its image. A rising platform has lifted its riders already.
    const down = new Mover(world, rider).probe(rider, scaled(Z, -FEEL_FOR_BASE));
    const byImage = down.beyond && down.hit?.solid?.owner === platform;
    const carried = byImage && rider.straddled ? rider.straddled.exit.carryDirection(move) : move;
    shove(world, rider, vec(carried.x, carried.y, Math.min(carried.z, 0)));
  }
}

/**
 * What would leave a body `gap` clear of the platform after its move.
 * @param {Box} platform @param {Vector3} move @param {Box} body @param {number} gap
 */
function wayOut({ position, extent }, move, body, gap) {
  const [own, image = ZERO] = body.solids.map((solid) => {
    const hit = traceSolid(solid, { from: position, move, extent }, 2 * gap);
    if (!hit || hit.gap < -2 * SKIN || move.dot(hit.normal) >= 0) return ZERO;
    const gapAfter = hit.gap + (1 - hit.t) * move.dot(hit.normal);
    return scaled(hit.normal, Math.min(gapAfter - gap, 0));
  });
  return body.straddled && own.equals(ZERO) ? body.straddled.exit.carryDirection(image) : own;
}

/**
 * Moves a body for someone else, so a wall takes none of its velocity.
 * @param {World} world @param {Box} body @param {Vector3} move
 */
export function shove(world, body, move) {
  const mover = new Mover(world, body);
  if (body.ground && move.z === 0) {
    const { velocity } = body;
    move = scaled(move, mover.walk(move));
    const entry = mover.crossed && body.entered;
    if (entry) move = entry.carryDirection(move);
    else body.velocity = velocity;
  }
  for (let i = 0; i < MAX_SWEEPS && !move.equals(ZERO); i++) {
    const { t, hit, crosses } = mover.advance(move);
    move = scaled(move, 1 - t);
    if (crosses) {
      mover.cross(crosses);
      move = crosses.carryDirection(move);
    } else if (hit) {
      mover.addPlane(hit.normal);
      move = mover.slide(move);
    }
  }
  if (mover.crossed) body.ground = undefined;
}

// The rules: a player, a crate and two portals, moved by the techniques. Nothing here knows of the page.
import { MathUtils, Matrix4, Quaternion } from "three";
import { Portal } from "../techniques/crossing.js";
import { TICKS_PER_SECOND } from "../techniques/loop.js";
import { Box, Mover } from "../techniques/mover.js";
import { pick } from "../techniques/picking.js";
import { PORTAL_LENGTH, PORTAL_WIDTH, placePortal } from "../techniques/placement.js";
import { shove } from "../techniques/platforms.js";
import { snapBox } from "../techniques/snap.js";
import { SKIN, gapTo } from "../techniques/traces.js";
import { X, Y, Z, ZERO, scaled, vec } from "../techniques/vectors.js";
import { BACK, CAMERA, FRONT, LANE, SOLIDS, VIEWPORT } from "./room.js";
/** @import { Vector2, Vector3 } from "three" */

const TICK = 1 / TICKS_PER_SECOND;
const RUN_SPEED = 6.5; // m/s
const JUMP_SPEED = 8.2;
const PUSH_SPEED = 3;
const LANE_SPEED = 4;
const GROUND_ACCELERATION = 65; // m/s²
const AIR_ACCELERATION = 30;
const TURN_SPEED = 10; // radians a second, back to upright after a crossing
const ARMS_LENGTH = 2; // a crate that is bumped from farther than this was met through a portal

/** @param {number} value @param {number} goal @param {number} most */
const approach = (value, goal, most) => value + MathUtils.clamp(goal - value, -most, most);

/** The rotation in a portal's transform. @param {Portal} entry */
export function turnThrough(entry) {
  const [x, y, z] = [X, Y, Z].map(entry.carryDirection);
  return new Quaternion().setFromRotationMatrix(new Matrix4().makeBasis(x, y, z));
}

export class Game {
  gravity = 24;
  solids = SOLIDS;
  player = new Box(vec(LANE, -1.2, 0.86), vec(0.3, 0.3, 0.85));
  crate = new Box(vec(LANE, 2.5, 0.46), vec(0.45, 0.45, 0.45));
  boxes = [this.player, this.crate];
  // They start face to face, so that each shows the other.
  portals = [
    new Portal(vec(BACK, -1, PORTAL_LENGTH / 2), scaled(X, -1), PORTAL_WIDTH, PORTAL_LENGTH),
    new Portal(vec(FRONT, -1, PORTAL_LENGTH / 2), X, PORTAL_WIDTH, PORTAL_LENGTH),
  ];

  facing = Y;
  turn = new Quaternion(); // of the player's drawing. Its box never turns
  reversed = ZERO; // the held direction, if a crossing has turned it round

  constructor() {
    this.link();
  }

  link() {
    const [blue, orange] = this.portals;
    blue.link = orange;
    orange.link = blue;
  }

  /**
   * Where a click would put a portal. On that portal itself, it means the wall behind.
   * @param {number} which @param {Vector2} pixel
   */
  aim(which, pixel) {
    const room = { solids: this.solids, portals: [this.portals[which].exit] };
    return placePortal(room, [LANE], pick(room, CAMERA, VIEWPORT, pixel));
  }

  /**
   * Whatever is in either portal is pushed out first. If it cannot be, the portals stay.
   * @param {number} which @param {Vector2} pixel
   */
  open(which, pixel) {
    const portal = this.aim(which, pixel);
    if (!portal) return;
    for (const box of this.boxes) {
      const plane = box.straddled?.plane;
      if (plane) shove(this, box, scaled(plane.normal, SKIN - gapTo(plane, box.position, box.extent)));
    }
    if (this.boxes.some((box) => box.straddled)) return;
    this.portals[which] = portal;
    this.link();
  }

  /** @param {Vector3} held The direction of the keys, in X and Y. @param {boolean} jump */
  tick(held, jump) {
    const { player, crate } = this;
    for (const box of this.boxes) box.beginTick();
    if (!held.equals(this.reversed)) this.reversed = ZERO;
    const direction = held.equals(this.reversed) ? scaled(held, -1) : held;

    this.steer(player, direction);
    if (jump && player.ground) player.setVelocity(player.velocity.clone().setZ(JUMP_SPEED));
    new Mover(this, player).tick();
    this.snap(player);
    if (player.bumped === crate && !player.entered) this.push(direction.y);

    if (crate.ground) this.steer(crate, ZERO);
    new Mover(this, crate).tick();
    this.snap(crate);

    if (direction.lengthSq()) this.facing = direction;
    if (player.entered) this.cameThrough(player.entered, held, direction);
    const upright = new Quaternion().setFromAxisAngle(Z, Math.atan2(this.facing.y, this.facing.x));
    this.turn.rotateTowards(upright, TURN_SPEED * TICK);
  }

  /**
   * On the ground, a box eases back to the lane. In the air, a fling keeps its speed.
   * @param {Box} box @param {Vector3} direction
   */
  steer(box, direction) {
    let { x, y } = box.velocity;
    const flung = !box.ground && Math.abs(y) > RUN_SPEED && direction.y * y >= 0;
    if (!flung) y = approach(y, direction.y * RUN_SPEED, (box.ground ? GROUND_ACCELERATION : AIR_ACCELERATION) * TICK);
    if (direction.x && Math.abs(x) <= LANE_SPEED) x = direction.x * LANE_SPEED;
    else if (box.ground) x = approach(0, (LANE - box.position.x) / TICK, LANE_SPEED);
    box.setVelocity(vec(x, y, box.velocity.z));
  }

  /** The correction is a move like any other, so it cannot put a box into a wall. @param {Box} box */
  snap(box) {
    const move = snapBox(CAMERA, box.position, box.extent, false);
    shove(this, box, move);
    if (move.y * box.velocity.y < 0) box.setVelocity(box.velocity.clone().setY(0));
  }

  /** @param {number} sign Along Y. */
  push(sign) {
    const { player, crate } = this;
    const move = scaled(Y, sign * PUSH_SPEED * TICK);
    const between =
      player.position.distanceTo(crate.position) > ARMS_LENGTH && (player.straddled ?? crate.straddled?.exit);
    shove(this, crate, between ? between.carryDirection(move) : move);
    player.setVelocity(player.velocity.clone().setY(sign * PUSH_SPEED));
  }

  /**
   * A key that would lead straight back in is reversed until it is released.
   * @param {Portal} entry @param {Vector3} held @param {Vector3} direction
   */
  cameThrough(entry, held, direction) {
    if (direction.dot(entry.exit.normal) < 0) this.reversed = held.equals(this.reversed) ? ZERO : held;
    this.turn.premultiply(turnThrough(entry));
  }
}

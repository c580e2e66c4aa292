// The mover: docs/guide/mover.md. A body walks while it has ground under it, and flies when it does not. Either way it
// sweeps its box, and slides the rest of the move along every plane that it has met.
import { crossingTime, leastExitSpeed } from "./crossing.js";
import { TICKS_PER_SECOND } from "./loop.js";
import { sweepLeg } from "./sweep.js";
import { CONTACT, SKIN, SLACK, Solid } from "./traces.js";
import { X, Y, Z, ZERO, cross, minus, plus, reach, scaled, unit, vec } from "./vectors.js";
/** @import { Vector3 } from "three" */
/** @import { Portal } from "./crossing.js" */
/** @import { Room } from "./picking.js" */
/** @import { Swept } from "./sweep.js" */
/** @import { Hit } from "./traces.js" */
/** @typedef {Room & { boxes: Box[], gravity: number }} World */

const MAX_FALL_SPEED = 50;
const MAX_SPEED = 80;
const WALKABLE_NORMAL_Z = 0.6946; // cos 46°
const STEP_HEIGHT = 0.35;
const MIN_TREAD = 0.02; // how far onto a step a body must be able to get
const SUPPORT_SPEED = 1; // a body that falls faster than this after being lifted has lost its support
const WEDGE_Z = 0.01; // a steeper surface is no side of a wedge
const WEDGE_FACING = -0.9; // how squarely a wedge's two sides face each other
const SLIDE_ROUNDING = 0.0001;
const MAX_PARTS = 4; // of a tick, which is split at each landing and crossing
export const MAX_SWEEPS = 8; // in one part
const MAX_PLANES = 5;

/** An upright box: a body, or a platform. */
export class Box {
  /** @type {Portal | undefined} */ straddled;
  /** @type {Portal | undefined} The last portal that it crossed in this tick. */ entered;
  /** @type {Hit | undefined} What it stands on. */ ground;
  /** @type {Box | undefined} What it walked into in this tick. */ bumped;

  /** @param {Vector3} position @param {Vector3} extent */
  constructor(position, extent, velocity = ZERO) {
    this.position = position;
    this.previous = position; // where it was a tick ago, carried through any portal since
    this.extent = extent;
    this.velocity = ZERO;
    this.setVelocity(velocity);
  }

  /** For its owner to call. @param {Vector3} velocity */
  setVelocity(velocity) {
    this.velocity = velocity.clone().clampLength(0, MAX_SPEED);
  }

  beginTick() {
    this.previous = this.position;
    this.entered = undefined;
    this.bumped = undefined;
  }

  /** What others collide with: the box, or if it straddles, what sticks out of each end. */
  get solids() {
    const { position, extent, straddled } = this;
    if (!straddled) return [this.solidAt(position)];
    const image = straddled.carryBox(position, extent);
    const isOut = straddled.exit.plane.distanceToPoint(image) + reach(extent, straddled.exit.normal) > SKIN;
    return [this.solidAt(position, straddled), ...(isOut ? [this.solidAt(image, straddled.exit)] : [])];
  }

  /**
   * The part in front of a slanted portal is no box, so there all of it is kept.
   * @param {Vector3} centre @param {Portal} [portal]
   */
  solidAt(centre, portal) {
    const [min, max] = [minus(centre, this.extent), plus(centre, this.extent)];
    const onPlane = portal?.position.clone().clamp(min, max) ?? centre;
    [X, Y, Z].forEach((axis, i) => {
      if (portal?.normal.dot(axis) === 1) min.setComponent(i, onPlane.dot(axis));
      if (portal?.normal.dot(axis) === -1) max.setComponent(i, onPlane.dot(axis));
    });
    return new Solid(min, max, { owner: this });
  }
}

/** @param {Vector3} v */
const level = (v) => vec(v.x, v.y, 0);

/** @param {Vector3} normal */
const isWalkable = (normal) => normal.z >= WALKABLE_NORMAL_Z;

/** Sliding along a slope wears the skin away. This move restores it. @param {Hit} hit */
const restoreSkin = (hit) => (hit.gap < (SKIN + CONTACT) / 2 ? scaled(hit.normal, SKIN - hit.gap) : ZERO);

/** One move of one body, while it is being worked out. */
export class Mover {
  /** @type {Vector3[]} The normals of what it is sliding along. */ planes = [];
  crossed = false;

  /** @param {World} world @param {Box} body */
  constructor(world, body) {
    this.body = body;
    this.gravity = world.gravity;
    const others = world.boxes.filter((box) => box !== body).flatMap((box) => box.solids);
    this.room = { solids: [...world.solids, ...others], portals: world.portals }; // so a solid wins a tie with a box
  }

  tick() {
    const { body } = this;
    const lifted = body.position.z > body.previous.z + SLACK;
    let seconds = 1 / TICKS_PER_SECOND;
    if (this.accelerate(body.velocity, seconds).z > 0) body.ground = undefined;
    for (let part = 0; part < MAX_PARTS && seconds > 0; part++) {
      this.planes = [];
      seconds = body.ground ? this.walkFor(seconds) : this.fly(seconds);
    }
    if (lifted && !this.crossed && body.velocity.z < -SUPPORT_SPEED) body.velocity = level(body.velocity);
  }

  // ---- Flying

  /** @param {Vector3} velocity @param {number} seconds */
  accelerate(velocity, seconds) {
    const z = Math.max(velocity.z - this.gravity * seconds, -MAX_FALL_SPEED);
    return vec(velocity.x, velocity.y, z).clampLength(0, MAX_SPEED);
  }

  /** Returns the seconds that are left after a landing. @param {number} seconds */
  fly(seconds) {
    const { body } = this;
    const start = body.position;
    let repair = ZERO;
    for (let i = 0; i < MAX_SWEEPS && seconds > 0; i++) {
      const { position: from, velocity: before } = body;
      const after = this.slide(this.accelerate(before, seconds));
      const mean = this.slide(before.clone().lerp(after, 0.5));
      const swept = this.advance(plus(repair, mean, seconds));
      const acceleration = scaled(minus(after, before), 1 / seconds);
      const spent = swept.crosses
        ? crossingTime(swept.crosses, from, before, acceleration, seconds) / seconds
        : swept.t;
      body.velocity = before.clone().lerp(after, spent);
      seconds *= 1 - spent;

      body.ground = this.groundAt(swept);
      if (body.ground) {
        body.velocity = level(body.velocity);
        return seconds;
      } else if (swept.crosses) {
        this.cross(swept.crosses);
        repair = ZERO;
      } else if (swept.hit) {
        this.addPlane(swept.hit.normal);
        body.velocity = this.slide(body.velocity);
        repair = this.slide(restoreSkin(swept.hit));
      }
    }
    const jammed = seconds > 0 && body.position.distanceTo(start) < SLACK;
    if (jammed) body.velocity = ZERO;
    return 0;
  }

  // ---- Walking

  /** Returns the seconds that are left after a crossing. @param {number} seconds */
  walkFor(seconds) {
    const left = this.walk(scaled(this.body.velocity, seconds));
    if (this.body.velocity.z > 0) this.body.ground = undefined;
    else this.keepToGround();
    return seconds * left;
  }

  /** Returns the fraction of the move that is left after a crossing. @param {Vector3} move */
  walk(move) {
    const { body } = this;
    let [ground, repair, stepped, left] = [body.ground?.normal ?? Z, ZERO, false, 1];
    for (let i = 0; i < MAX_SWEEPS && !level(move).equals(ZERO); i++) {
      const alongGround = vec(move.x, move.y, -level(move).dot(ground) / ground.z); // as fast uphill as down
      const { t, hit, crosses } = this.advance(plus(alongGround, this.slide(repair)));
      left *= 1 - t;
      move = scaled(move, 1 - t);
      if (crosses) {
        this.cross(crosses);
        return left;
      }
      if (!hit) break;

      repair = restoreSkin(hit);
      if (isWalkable(hit.normal)) {
        ground = hit.normal;
      } else if (!stepped && this.stepUp(level(move))) {
        stepped = true;
        ground = Z;
      } else {
        // To a walker, whatever is too steep is an upright wall. A low ceiling over a slope is one that faces it.
        this.addPlane(unit(level(hit.normal).dot(move) < 0 ? level(hit.normal) : level(move).negate()));
        body.velocity = this.slide(body.velocity);
        body.bumped = hit.solid?.owner;
        move = this.slide(move);
      }
    }
    return 0;
  }

  /** Probes up, across and down. If that finds higher ground, it lifts the body level with it. @param {Vector3} move */
  stepUp(move) {
    const up = this.probe(this.body, scaled(Z, STEP_HEIGHT));
    if (up.crosses || move.equals(ZERO)) return false;
    const distance = Math.max(move.length(), MIN_TREAD);
    const across = this.probe(up, scaled(unit(move), distance));
    if (across.t * distance < MIN_TREAD / 2) return false;
    const down = this.probe(across, scaled(Z, -STEP_HEIGHT));
    const rise = down.position.z - this.body.position.z;
    if (!this.groundAt(down) || rise < SLACK) return false;
    this.advance(scaled(Z, rise));
    return true;
  }

  /** Follows the ground down a step or a slope, or finds that there is none. */
  keepToGround() {
    const { body } = this;
    const move = scaled(Z, -STEP_HEIGHT - 2 * SKIN);
    const ground = this.groundAt(this.probe(body, move));
    body.ground = ground;
    if (!ground) return;
    if (ground.t * STEP_HEIGHT > SLACK) this.advance(move);
    else if (ground.gap < SKIN - SLACK) this.advance(scaled(Z, (SKIN - ground.gap) / ground.normal.z));
    body.velocity = level(body.velocity);
  }

  /** The sweep's hit, if it can be stood on. A wedge between two steep slopes is level ground. @param {Swept} swept */
  groundAt(swept) {
    const { hit } = swept;
    if (!hit || hit.startSolid || hit.normal.z < WEDGE_Z) return undefined;
    if (isWalkable(hit.normal)) return hit;
    const downhill = Z.clone()
      .projectOnPlane(hit.normal)
      .setLength(-2 * SKIN);
    const other = this.probe(swept, downhill).hit?.normal;
    const wedged = other && !isWalkable(other) && unit(level(other)).dot(unit(level(hit.normal))) < WEDGE_FACING;
    return wedged ? { ...hit, normal: Z } : undefined;
  }

  // ---- The steps that both are made of

  /**
   * How far the body could go from some place.
   * @param {{ position: Vector3, straddled?: Portal }} start @param {Vector3} move
   */
  probe({ position, straddled }, move) {
    return sweepLeg(this.room, { from: position, move, extent: this.body.extent }, straddled);
  }

  /** Moves the body as far as it can go. @param {Vector3} move */
  advance(move) {
    const swept = this.probe(this.body, move);
    this.body.position = swept.position;
    this.body.straddled = swept.straddled;
    return swept;
  }

  /** Carries a body whose centre is on a portal's plane to the exit. @param {Portal} entry */
  cross(entry) {
    const { body } = this;
    const { exit } = entry;
    const velocity = entry.carryDirection(body.velocity);
    const shortfall = leastExitSpeed(exit, body.extent, this.gravity) - velocity.dot(exit.normal);
    velocity.addScaledVector(exit.normal, Math.max(shortfall, 0));
    body.velocity = velocity.setZ(Math.max(velocity.z, -MAX_FALL_SPEED));

    const travelled = entry.carryDirection(minus(body.position, body.previous));
    body.position = entry.carryBox(body.position, body.extent);
    body.previous = minus(body.position, travelled);
    body.straddled = exit;
    body.entered = entry;
    this.planes = [];
    this.crossed = true;
  }

  /** @param {Vector3} normal */
  addPlane(normal) {
    this.planes = [...this.planes.slice(0, MAX_PLANES - 1), normal];
  }

  /**
   * What is left of `v`: all of it, its part along one plane, its part along the crease of two, or nothing.
   * @param {Vector3} v
   */
  slide(v) {
    const { planes } = this;
    const alongOne = planes.filter((n) => v.dot(n) < 0).map((n) => v.clone().projectOnPlane(n));
    const creases = planes.flatMap((a, i) => planes.slice(0, i).map((b) => v.clone().projectOnVector(cross(a, b))));
    const clears = (/** @type {Vector3} */ w) => planes.every((n) => w.dot(n) >= -SLIDE_ROUNDING * w.manhattanLength());
    return [v, ...alongOne, ...creases.filter((w) => !w.equals(ZERO))].find(clears) ?? ZERO;
  }
}

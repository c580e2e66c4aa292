// Spaces: docs/guide/spaces.md. The port keeps the guide's axes, X forward, Y right and Z up, so its formulas are the
// guide's. Only the renderer converts to three.js's.
import { MathUtils, Matrix3, Matrix4, Vector2 } from "three";
import { cross, minus, plus, scaled, vec } from "./vectors.js";
/** @import { Vector3 } from "three" */

/** A position and three axes. A camera and a portal are each one. */
export class Frame {
  /** @param {Vector3} position @param {Vector3} x @param {Vector3} y @param {Vector3} z */
  constructor(position, x, y, z) {
    this.position = position;
    this.localToWorld = new Matrix3().setFromMatrix4(new Matrix4().makeBasis(x, y, z));
    this.worldToLocal = this.localToWorld.clone().transpose();
  }

  /** @param {Vector3} direction */
  directionToLocal = (direction) => direction.clone().applyMatrix3(this.worldToLocal);
  /** @param {Vector3} direction */
  directionToWorld = (direction) => direction.clone().applyMatrix3(this.localToWorld);
  /** @param {Vector3} point */
  toLocal = (point) => this.directionToLocal(minus(point, this.position));
  /** @param {Vector3} point */
  toWorld = (point) => this.directionToWorld(point).add(this.position);
}

/** Its local space is view space: x right, y up, z forward. */
export class Camera extends Frame {
  /**
   * @param {Vector3} eye @param {Vector3} forward @param {Vector3} right
   * @param {number} halfWidth @param {number} halfHeight Half the frame's size, one metre from the eye.
   */
  constructor(eye, forward, right, halfWidth, halfHeight) {
    super(eye, right, cross(forward, right), forward);
    this.forward = forward;
    this.right = right;
    this.halfWidth = halfWidth;
    this.halfHeight = halfHeight;
  }

  /** @param {Vector3} v */
  viewToScreen = (v) => new Vector2(v.x / (v.z * this.halfWidth), v.y / (v.z * this.halfHeight));
  /** @param {Vector2} screen @param {number} depth */
  screenToView = (screen, depth) => scaled(vec(screen.x * this.halfWidth, screen.y * this.halfHeight, 1), depth);
}

/** @param {Vector3} eye @param {number[]} rotation In degrees. @param {number} fov @param {Vector2} viewport */
export function makeCamera(eye, rotation, fov, viewport) {
  const { sin, cos, tan } = Math;
  const [pitch, yaw, roll] = rotation.map(MathUtils.degToRad);
  const forward = vec(cos(pitch) * cos(yaw), cos(pitch) * sin(yaw), sin(pitch));
  const levelRight = vec(-sin(yaw), cos(yaw), 0);
  const levelUp = cross(forward, levelRight);
  const right = plus(scaled(levelRight, cos(roll)), levelUp, -sin(roll));
  const halfHeight = tan(MathUtils.degToRad(fov) / 2);
  return new Camera(eye, forward, right, (halfHeight * viewport.width) / viewport.height, halfHeight);
}

/**
 * The pixel that shows a point in front of the eye.
 * @param {Camera} camera @param {Vector2} viewport @param {Vector3} point
 */
export function project(camera, viewport, point) {
  const screen = camera.viewToScreen(camera.toLocal(point));
  return new Vector2(((1 + screen.x) / 2) * viewport.width, ((1 - screen.y) / 2) * viewport.height);
}

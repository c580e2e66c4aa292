// The three.js column of the guide's table of engines, against three.js itself. It needs no browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as THREE from "three";

const rows = readFileSync(new URL("../../docs/guide/engines.md", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => line.startsWith("|"))
  .map((line) => line.split("|").map((cell) => cell.trim()));
const cell = (name) => rows.find((row) => row[1] === name)[rows[0].indexOf("three.js")];

// Evaluates a cell such as `y, z, -x` or `2z - w`.
function convert(name, values) {
  const formula = cell(name).split("`")[1];
  return new Function(...Object.keys(values), `return [${formula.replace(/(\d)([a-z])/g, "$1 * $2")}]`)(
    ...Object.values(values),
  );
}
const position = ([x, y, z]) => new THREE.Vector3(...convert("Position", { x, y, z }));

function assertNear(got, wanted) {
  wanted.forEach((value, i) => assert.ok(Math.abs(got[i] - value) < 1e-5, `${got} should be ${wanted}`));
}

// Our camera's right, up and forward, from the guide's page on spaces.
function ourAxes({ pitch, yaw, roll }) {
  const { cos, sin } = Math;
  const forward = new THREE.Vector3(cos(pitch) * cos(yaw), cos(pitch) * sin(yaw), sin(pitch));
  const levelRight = new THREE.Vector3(-sin(yaw), cos(yaw), 0);
  const levelUp = forward.clone().cross(levelRight);
  const right = levelRight.multiplyScalar(cos(roll)).addScaledVector(levelUp, -sin(roll));
  return [right, forward.clone().cross(right), forward];
}

const [FOV, ASPECT, NEAR] = [50, 1.6, 0.5];
const EYE = [-10, 3, 2];
const ROTATIONS = [
  { pitch: -0.4, yaw: 0.7, roll: 0 },
  { pitch: 0.9, yaw: -2.1, roll: 0.6 },
];

// A converted camera, and a converted point that our camera has at [x, y, z] in its view space.
function scene(rotation, [x, y, z], order = cell("Rotation").match(/'(\w+)'/)[1]) {
  const camera = new THREE.PerspectiveCamera(FOV, ASPECT, NEAR, 1e9);
  camera.position.copy(position(EYE));
  camera.rotation.set(...convert("Rotation", rotation), order);
  camera.updateMatrixWorld();
  const [right, up, forward] = ourAxes(rotation);
  const ours = new THREE.Vector3(...EYE).addScaledVector(right, x).addScaledVector(up, y).addScaledVector(forward, z);
  return { camera, point: position(ours.toArray()) };
}

test("a converted camera sees a converted point at the same place and depth, and picks it there", () => {
  const [x, y, z] = [2, -1, 8];
  const halfHeight = Math.tan(THREE.MathUtils.degToRad(FOV / 2));
  const screen = [x / (z * halfHeight * ASPECT), y / (z * halfHeight)];
  for (const rotation of ROTATIONS) {
    const { camera, point } = scene(rotation, [x, y, z]);
    assertNear(camera.worldToLocal(point.clone()).toArray(), convert("View space", { x, y, z }));
    assertNear(point.clone().project(camera).toArray(), [...screen, convert("Clip z", { z: z - NEAR, w: z })[0] / z]);

    const raycaster = new THREE.Raycaster();
    raycaster.setFromCamera(new THREE.Vector2(...screen), camera);
    assertNear([raycaster.ray.distanceToPoint(point)], [0]);

    camera.coordinateSystem = THREE.WebGPUCoordinateSystem;
    camera.updateProjectionMatrix();
    assertNear([point.clone().project(camera).z], [(z - NEAR) / z]);
  }
});

test("the default order of rotations misses what a camera with pitch and yaw looks at", () => {
  const { camera, point } = scene(ROTATIONS[0], [0, 0, 8], THREE.Euler.DEFAULT_ORDER);
  const local = camera.worldToLocal(point);
  assert.ok(Math.hypot(local.x, local.y) > 0.5);
});

test("a box of twice the converted extent ends at the converted corners", () => {
  const [x, y, z] = [0.25, 0.5, 2];
  const box = new THREE.BoxGeometry(...convert("Extent", { x, y, z }).map((half) => 2 * half));
  box.computeBoundingBox();
  assert.ok(box.boundingBox.equals(new THREE.Box3().setFromPoints([position([x, y, z]), position([-x, -y, -z])])));
});

test("the top left of a picture has the converted coordinates of ours", () => {
  const { position: corners, uv } = new THREE.PlaneGeometry(2, 2).attributes;
  assertNear([corners.getX(0), corners.getY(0)], [-1, 1]);
  assertNear([uv.getX(0), uv.getY(0)], convert("Texture coordinates", { u: 0, v: 0 }));
  assert.ok(new THREE.Texture().flipY);
});

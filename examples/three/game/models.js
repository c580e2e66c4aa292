// What things look like. Everything is built in the guide's axes.
import * as THREE from "three";
import { CORNER_ROUNDING } from "../techniques/picking.js";
import { PORTAL_LENGTH, PORTAL_WIDTH } from "../techniques/placement.js";
import { minus } from "../techniques/vectors.js";
import { FRONT } from "./room.js";
/** @import { Solid } from "../techniques/traces.js" */

export const BACKGROUND = 0x161a26;

/**
 * A piece of a body. It has an inside, which shows where it is sliced.
 * @param {THREE.BufferGeometry} geometry @param {THREE.MeshLambertMaterialParameters} look
 */
function part(geometry, look) {
  const mesh = new THREE.Mesh(
    geometry,
    new THREE.MeshLambertMaterial({ ...look, side: THREE.DoubleSide, clipShadows: true }),
  );
  mesh.castShadow = true;
  return mesh;
}

/** A white square with a border, which repeats. @param {number} border In texels, of 64. @param {number} grey */
function tile(border, grey) {
  const isBorder = (/** @type {number} */ i) => i < border || i >= 64 - border;
  const texels = new Uint8Array(64 * 64 * 4).map((_, i) => (isBorder((i >> 2) % 64) || isBorder(i >> 8) ? grey : 255));
  const texture = new THREE.DataTexture(texels, 64, 64);
  texture.wrapS = texture.wrapT = THREE.RepeatWrapping;
  texture.magFilter = THREE.LinearFilter;
  texture.minFilter = THREE.LinearMipmapLinearFilter;
  texture.anisotropy = 8;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}

/** @param {Solid} solid */
export function solidModel({ min, max, portalable, cutaway }) {
  const size = minus(max, min);
  const geometry = new THREE.BoxGeometry(size.x, size.y, size.z).translate(...min.clone().lerp(max, 0.5).toArray());
  const { position: p, normal: n, uv } = geometry.attributes;
  for (let i = 0; i < uv.count; i++) uv.setXY(i, n.getX(i) ? p.getY(i) : p.getX(i), n.getZ(i) ? p.getY(i) : p.getZ(i));

  const color = !portalable ? 0x46516b : cutaway ? 0xe4d0ff : 0xd5dde8;
  const surface = new THREE.MeshLambertMaterial({ color, map: tile(1, 185) });
  const cut = min.x === FRONT ? new THREE.MeshBasicMaterial({ color: BACKGROUND }) : surface;
  const mesh = new THREE.Mesh(geometry, [surface, cut, surface, surface, surface, surface]);
  mesh.receiveShadow = true;
  mesh.castShadow = size.z < 1;
  return mesh;
}

/** It faces +X. */
export const playerModel = () => [
  part(new THREE.CapsuleGeometry(0.29, 0.55, 6, 20).rotateX(Math.PI / 2).translate(0, 0, -0.28), { color: 0xe5484d }),
  part(new THREE.SphereGeometry(0.29).translate(0, 0, 0.55), { color: 0xffffff }),
  part(new THREE.SphereGeometry(0.2).scale(1, 1.2, 0.65).translate(0.12, 0, 0.57), { color: 0x151a26 }),
];

/** @param {THREE.Vector3} extent */
export const crateModel = ({ x, y, z }) => [
  part(new THREE.BoxGeometry(2 * x, 2 * y, 2 * z), { color: 0x3fd68a, map: tile(8, 60) }),
];

/** The outline that picking uses, in the XY plane. @param {number} margin */
function outline(margin) {
  const radius = (CORNER_ROUNDING * PORTAL_WIDTH) / 2;
  const [x, y] = [PORTAL_WIDTH / 2 - radius, PORTAL_LENGTH / 2 - radius];
  const shape = new THREE.Shape();
  for (let i = 0; i < 4; i++) {
    shape.absarc(i % 3 ? -x : x, i < 2 ? y : -y, radius + margin, (i * Math.PI) / 2, ((i + 1) * Math.PI) / 2);
  }
  return shape;
}

/** It faces +Z. The rim stands out from the wall, so that it shows edge-on too. @param {number} color */
export function portalModel(color) {
  const fill = new THREE.MeshBasicMaterial({ color });
  const ring = outline(0.08);
  ring.holes.push(outline(0));
  const rim = new THREE.Mesh(
    new THREE.ExtrudeGeometry(ring, { depth: 0.05, bevelEnabled: false }).translate(0, 0, -0.01),
    fill,
  );
  const opening = new THREE.Mesh(new THREE.ShapeGeometry(outline(0)).translate(0, 0, 0.002), fill);
  const glow = new THREE.PointLight(color, 3.5, 5).translateZ(0.9);
  return { group: new THREE.Group().add(rim, opening, glow), opening, fill };
}

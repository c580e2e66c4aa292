// Draws the views that techniques/drawing.js lists, each into a texture of its own, deepest first. This is the only
// file that knows three.js's axes and depth: docs/guide/engines.md has the conversions.
import * as THREE from "three";
import { listViews } from "../techniques/drawing.js";
import { cross, scaled } from "../techniques/vectors.js";
import { turnThrough } from "./game.js";
import { BACKGROUND, crateModel, playerModel, portalModel, solidModel } from "./models.js";
import { CAMERA } from "./room.js";
/** @import { View } from "../techniques/drawing.js" */
/** @import { Box } from "../techniques/mover.js" */
/** @import { Game } from "./game.js" */

const MAX_DEPTH = 8;
const MAX_VIEWS = 16;
const CUTAWAY_LAYER = 1;

// Our (x, y, z) is three.js's (y, z, -x). Its view space has -z forward, and its clip z is 2z - w.
const WORLD_TO_THREE = new THREE.Matrix4(0, 1, 0, 0, 0, 0, 1, 0, -1, 0, 0, 0, 0, 0, 0, 1);
const THREE_VIEW_TO_VIEW = new THREE.Matrix4().makeScale(1, 1, -1);
const CLIP_TO_THREE = new THREE.Matrix4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 2, -1, 0, 0, 0, 1);

/** Always one plane, since three.js compiles new shaders when their number changes. @param {THREE.Plane} [plane] */
const clippedAt = (plane) => [plane?.clone().applyMatrix4(WORLD_TO_THREE) ?? new THREE.Plane(undefined, 1e6)];

/** A texture to draw a view into, and a material that gives each pixel the texel at the same place on screen. */
function makeWindow() {
  const target = new THREE.WebGLRenderTarget(1, 1, { colorSpace: THREE.SRGBColorSpace });
  target.scissorTest = true;
  const material = new THREE.MeshBasicMaterial({ map: target.texture });
  material.onBeforeCompile = (shader) => {
    const fetch = "diffuseColor *= texelFetch(map, ivec2(gl_FragCoord.xy), 0);";
    shader.fragmentShader = shader.fragmentShader.replace("#include <map_fragment>", fetch);
  };
  return { target, material };
}

export class Renderer {
  scene = new THREE.Scene();
  camera = new THREE.Camera();
  windows = Array.from({ length: MAX_VIEWS }, makeWindow);
  portals = [0x1f9dff, 0xff8a1f].map(portalModel);

  /** @param {HTMLCanvasElement} canvas @param {Game} game */
  constructor(canvas, game) {
    this.gl = new THREE.WebGLRenderer({ canvas, antialias: true });
    this.gl.setClearColor(BACKGROUND);
    this.gl.localClippingEnabled = true;
    this.gl.shadowMap.enabled = true;
    this.gl.shadowMap.autoUpdate = false; // one map serves every view of a frame

    const sun = new THREE.DirectionalLight(0xfff0d8, 1.4);
    sun.position.set(-4, 2.5, 9);
    sun.castShadow = true;
    sun.shadow.mapSize.setScalar(1024);
    sun.shadow.normalBias = 0.03;
    sun.shadow.camera = new THREE.OrthographicCamera(-12, 12, 12, -12, -5, 25);
    const sky = new THREE.HemisphereLight(0xffffff, 0xb4bacb, 1.7);
    sky.position.set(0, 0, 1);

    const solids = game.solids.map(solidModel);
    solids.filter((_, i) => game.solids[i].cutaway).forEach((mesh) => mesh.layers.set(CUTAWAY_LAYER));
    // Two of each: one for each end of a portal.
    this.player = [playerModel(), playerModel()];
    this.crate = [crateModel(game.crate.extent), crateModel(game.crate.extent)];
    this.scene.add(
      sun,
      sky,
      ...solids,
      ...this.player.flat(),
      ...this.crate.flat(),
      ...this.portals.map(({ group }) => group),
    );
    this.scene.applyMatrix4(WORLD_TO_THREE);
    this.camera.matrixAutoUpdate = false;
  }

  /** @param {number} width @param {number} height In pixels. */
  resize(width, height) {
    this.gl.setSize(width, height, false);
    for (const { target } of this.windows) target.setSize(width, height);
  }

  /** @param {Game} game @param {number} alpha */
  draw(game, alpha) {
    pose(this.player, game.player, game.turn, alpha);
    pose(this.crate, game.crate, new THREE.Quaternion(), alpha);
    game.portals.forEach(({ position, right, up, normal }, i) => {
      this.portals[i].group.position.copy(position);
      this.portals[i].group.setRotationFromMatrix(new THREE.Matrix4().makeBasis(right, up, normal));
    });
    this.gl.shadowMap.needsUpdate = true;

    const views = listViews(CAMERA, game.portals, MAX_DEPTH, MAX_VIEWS);
    for (const [index, view] of [...views.entries()].reverse()) {
      this.portals.forEach(({ opening, fill }, i) => {
        const child = views.findIndex(({ parent, entry }) => parent === view && entry === game.portals[i]);
        opening.material = child < 0 ? fill : this.windows[child].material;
      });
      this.drawView(view, view.parent ? this.windows[index].target : null);
    }
  }

  /** @param {View} view @param {THREE.WebGLRenderTarget | null} target */
  drawView({ camera: { position, right, forward }, viewToClip, rect, cut, oblique }, target) {
    const { camera, gl } = this;
    camera.matrix.makeBasis(right, cross(forward, right), scaled(forward, -1)).setPosition(position);
    camera.matrix.premultiply(WORLD_TO_THREE);
    camera.updateMatrixWorld(true);
    camera.projectionMatrix.copy(CLIP_TO_THREE).multiply(viewToClip).multiply(THREE_VIEW_TO_VIEW);
    camera.layers.set(0);

    if (target) {
      camera.layers.enable(CUTAWAY_LAYER);
      // Only the portal's rectangle is drawn, with a pixel to spare.
      const half = new THREE.Vector2(target.width / 2, target.height / 2);
      const min = rect.min.clone().addScalar(1).multiply(half).floor().subScalar(1);
      const max = rect.max.clone().addScalar(1).multiply(half).ceil().addScalar(1);
      target.scissor.set(min.x, min.y, max.x - min.x, max.y - min.y);
    }
    gl.clippingPlanes = clippedAt(oblique ? undefined : cut);
    gl.setRenderTarget(target);
    gl.render(this.scene, camera);
  }
}

/**
 * A box that straddles a portal is drawn at both ends, each copy sliced at its portal's plane.
 * @param {ReturnType<typeof playerModel>[]} copies @param {Box} box @param {THREE.Quaternion} turn
 * @param {number} alpha
 */
function pose([own, image], { previous, position, extent, straddled }, turn, alpha) {
  const centre = previous.clone().lerp(position, alpha);
  for (const mesh of own) {
    mesh.position.copy(centre);
    mesh.quaternion.copy(turn);
    mesh.material.clippingPlanes = clippedAt(straddled?.plane);
  }
  for (const mesh of image) {
    mesh.visible = Boolean(straddled);
    if (!straddled) continue;
    mesh.position.copy(straddled.carryBox(centre, extent));
    mesh.quaternion.multiplyQuaternions(turnThrough(straddled), turn);
    mesh.material.clippingPlanes = clippedAt(straddled.exit.plane);
  }
}

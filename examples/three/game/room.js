// The one room. It runs on past the right of the frame, where only the snap holds things in.
import { Vector2 } from "three";
import { makeCamera } from "../techniques/spaces.js";
import { Solid } from "../techniques/traces.js";
import { vec } from "../techniques/vectors.js";

export const FRONT = -2; // the X at which the room is cut open
export const BACK = 2;
export const LANE = 0;

export const VIEWPORT = new Vector2(1280, 720); // the page scales it to the window
export const CAMERA = makeCamera(vec(-13, 0, 3.6), [-2, 0, 0], 44, VIEWPORT);

const portalable = true;

export const SOLIDS = [
  new Solid(vec(FRONT, -8.5, -1), vec(BACK, 7, 0), { portalable }), // the floor
  new Solid(vec(FRONT, -8.5, 7), vec(BACK, 7, 8), { portalable }), // the ceiling
  new Solid(vec(FRONT, -8.5, 0), vec(BACK, -7.5, 7), { portalable }), // the left wall
  new Solid(vec(BACK, -8.5, -1), vec(BACK + 1, 7, 8), { portalable }), // the back wall
  new Solid(vec(FRONT - 1, -8.5, -1), vec(FRONT, 7, 8), { portalable, cutaway: true }),
  new Solid(vec(FRONT, 4.5, 2.6), vec(BACK, 14, 3)), // a ledge, too high to jump to
  new Solid(vec(FRONT, 7, -1), vec(BACK, 14, 0.25)), // the dark end, which is a step up
  new Solid(vec(FRONT, 7, 7), vec(BACK, 14, 8)),
  new Solid(vec(BACK, 7, -1), vec(BACK + 1, 14, 8)),
  new Solid(vec(FRONT - 1, 7, -1), vec(FRONT, 14, 8), { cutaway: true }),
  new Solid(vec(FRONT - 1, 14, -1), vec(BACK + 1, 15, 8)),
];

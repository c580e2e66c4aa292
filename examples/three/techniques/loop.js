// The loop: docs/guide/loop.md.
import { MathUtils } from "three";

export const TICKS_PER_SECOND = 120;
const LONGEST_FRAME = 0.25; // seconds. The rest of a stall is dropped
const TICK_ROUNDING = 0.000001; // keeps a steady 60 Hz from stuttering

export class Loop {
  owed = 0; // time that has passed but has not been simulated, in ticks

  /** How many ticks to run for a frame. @param {number} seconds */
  advance(seconds) {
    this.owed += Math.min(seconds, LONGEST_FRAME) * TICKS_PER_SECOND;
    const ticks = Math.floor(this.owed + TICK_ROUNDING);
    this.owed -= ticks;
    return ticks;
  }

  /** How far between the last two ticks to draw. */
  get alpha() {
    return MathUtils.clamp(this.owed, 0, 1);
  }
}

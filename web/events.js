// The queue of events that wait for the game's next frame. platform/web/events.c reads them.

/**
 * @typedef {object} GameEvent
 * @property {"key_down" | "key_repeat" | "key_up" | "text" | "pointer_moved" | "finger_down" | "finger_moved"
 *   | "finger_up" | "exposed" | "focus_lost" | "focus_gained" | "left_full_screen" | "context_restored" | "open"
 *   | "paste" | "edit"} type
 * @property {number} [key] as in platform/keys.h
 * @property {number} [letter] its character code
 * @property {boolean} [control]
 * @property {boolean} [shift]
 * @property {number} [x] from 0 to 1 across the canvas
 * @property {number} [y]
 * @property {number} [finger]
 * @property {string} [text]
 */

/** @type {GameEvent[]} */
export const queue = [];

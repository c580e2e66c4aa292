// Turns the events of the mouse and of fingers into the game's.
import { canvas } from "./elements.js";
import { queue } from "./events.js";

// As in platform/keys.h.
const MOUSE_LEFT = 513;
const WHEEL_UP = 590;
const WHEEL_DOWN = 591;

const LAST_BUTTON = 2; // the ones after it go back and forward
const PIXELS_PER_NOTCH = 50; // a touch pad scrolls a few at a time

let scrolled = 0;

/** @param {{clientX: number, clientY: number}} event */
const placeOf = (event) => ({ x: event.clientX / canvas.clientWidth, y: event.clientY / canvas.clientHeight });

/** @param {WheelEvent} event */
function wheel(event) {
  if (event.ctrlKey) return; // the browser's zoom
  scrolled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * PIXELS_PER_NOTCH;
  if (Math.abs(scrolled) < PIXELS_PER_NOTCH) return;
  queue.push({ type: "key_down", key: scrolled < 0 ? WHEEL_UP : WHEEL_DOWN });
  scrolled = 0;
}

/** @type {(type: "key_down" | "key_up", event: MouseEvent) => void} */
function button(type, event) {
  const held = { control: event.ctrlKey || event.metaKey, shift: event.shiftKey };
  if (event.button <= LAST_BUTTON) queue.push({ type, key: MOUSE_LEFT + event.button, ...held, ...placeOf(event) });
}

/** @type {(type: "finger_down" | "finger_moved" | "finger_up", event: TouchEvent) => void} */
function fingers(type, event) {
  if (event.cancelable) event.preventDefault(); // or the browser would send a click too
  for (const touch of event.changedTouches) queue.push({ type, finger: touch.identifier, ...placeOf(touch) });
}

export function listen() {
  // A finger that was never down does nothing but bring up the on-screen controls.
  if (matchMedia("(pointer: coarse)").matches) queue.push({ type: "finger_up", finger: -1 });
  canvas.addEventListener("mousedown", (event) => {
    event.preventDefault(); // the middle button would start to scroll, and any would take the focus from a field
    window.focus();
    button("key_down", event);
  });
  addEventListener("mouseup", (event) => button("key_up", event));
  addEventListener("mousemove", (event) => queue.push({ type: "pointer_moved", ...placeOf(event) }));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", wheel, { passive: true });
  canvas.addEventListener("touchstart", (event) => fingers("finger_down", event), { passive: false });
  canvas.addEventListener("touchmove", (event) => fingers("finger_moved", event), { passive: false });
  canvas.addEventListener("touchend", (event) => fingers("finger_up", event));
  canvas.addEventListener("touchcancel", (event) => fingers("finger_up", event));
}

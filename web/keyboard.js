// Turns the keyboard's events into the game's, and leaves the browser's own keys to the browser.
import { dialog, typing } from "./elements.js";
import { queue } from "./events.js";
import { editedPath } from "./opening.js";

/** @type {(prefix: string, ends: Iterable<string | number>) => string[]} */
const named = (prefix, ends) => [...ends].map((end) => prefix + end);

// Runs of keys, each after the USB usage of its first. The game knows keys by those numbers.
/** @type {[number, string[]][]} */
const RUNS = [
  [4, [...named("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"), ...named("Digit", "1234567890")]],
  [40, ["Enter", "Escape", "Backspace", "Tab", "Space", "Minus", "Equal", "BracketLeft", "BracketRight", "Backslash"]],
  [51, ["Semicolon", "Quote", "Backquote", "Comma", "Period", "Slash", "CapsLock"]],
  [59, ["F2"]], // the other function keys are the browser's
  [73, ["Insert", "Home", "PageUp", "Delete", "End", "PageDown", ...named("Arrow", ["Right", "Left", "Down", "Up"])]],
  [84, named("Numpad", ["Divide", "Multiply", "Subtract", "Add", "Enter", ..."1234567890", "Decimal"])],
  [100, ["IntlBackslash"]],
  [225, ["ShiftLeft"]],
  [229, ["ShiftRight"]],
];
const USAGES = new Map(RUNS.flatMap(([first, codes]) => codes.map((code, i) => [code, first + i])));

// With Ctrl, the editor takes these from the browser, as other editors in a page do.
const EDITOR_SHORTCUTS = new Set("acdsxyz");

/** @type {Map<number, string>} what is printed on the keys that have been seen */
const labels = new Map();

/** @param {number} usage */
export function keyName(usage) {
  const code = [...USAGES].find(([, other]) => other === usage)?.[0] ?? "Unnamed key";
  const words = code.replace(/^(Key|Digit|Arrow)/, "").replace(/^Shift(.*)/, "$1Shift");
  return labels.get(usage) ?? words.replace(/([a-z])([A-Z0-9])/g, "$1 $2");
}

/** @type {(code: string, label: string) => void} */
function learnLabel(code, label) {
  const usage = USAGES.get(code);
  if (usage && /^\S$/u.test(label) && !code.startsWith("Numpad")) labels.set(usage, label.toUpperCase());
}

/**
 * In a layout with no Latin letters, shortcuts go by position.
 * @param {KeyboardEvent} event
 */
function letterOf(event) {
  if (/^[a-z]$/i.test(event.key)) return event.key.toLowerCase();
  return /^\P{ASCII}$/u.test(event.key) && event.code.startsWith("Key") ? event.code[3].toLowerCase() : "";
}

/** @param {KeyboardEvent} event */
function isTheBrowsers(event) {
  if (event.altKey || event.isComposing || dialog.open) return true;
  if (event.ctrlKey || event.metaKey) return !(editedPath() && EDITOR_SHORTCUTS.has(letterOf(event)));
  return event.code === "Tab" && !editedPath();
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  const key = USAGES.get(event.code);
  if (!key || isTheBrowsers(event)) return;
  const control = event.ctrlKey || event.metaKey;
  const typesText = document.activeElement === typing && !control && [...event.key].length === 1;
  if (!typesText && event.key !== "Dead") event.preventDefault();
  if (!event.shiftKey) learnLabel(event.code, event.key);
  const letter = letterOf(event).charCodeAt(0) || 0;
  queue.push({ type: event.repeat ? "key_repeat" : "key_down", key, letter, control, shift: event.shiftKey });
}

function takeTypedText() {
  for (const text of typing.value) queue.push({ type: "text", text });
  typing.value = "";
}

/** @param {boolean} wanted */
export function setTyping(wanted) {
  if (wanted) typing.focus();
  else typing.blur();
}

export function listen() {
  addEventListener("keydown", keyDown);
  addEventListener("keyup", (event) => queue.push({ type: "key_up", key: USAGES.get(event.code) }));
  typing.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) takeTypedText();
  });
  typing.addEventListener("compositionend", takeTypedText);
  // Only Chromium tells the layout before a key is pressed, and not inside a frame.
  const { keyboard } = /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */ (navigator);
  keyboard?.getLayoutMap().then(
    (layout) => layout.forEach((label, code) => learnLabel(code, label)),
    () => undefined,
  );
}

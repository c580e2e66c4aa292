// The files that the game sees, by path. There are no folders of their own: a folder is a prefix of some paths.
//
// The game's assets, under /data/, and files that have just been dropped, under /dropped/, are in memory. So are the
// player's packs, which are too large for localStorage and are also kept in IndexedDB. The rest are in localStorage, and
// are read from it each time, so that every tab sees what the others have saved.
import * as packs from "./packs.js";

const KEY_PREFIX = "throughline:";
const IN_MEMORY = /^\/(data|dropped)\//;
const PACKS = "/saves/packs/";
const TAR_BLOCK = 512;

/** @type {Map<string, Uint8Array>} */
const memory = new Map();
/** @type {Map<string, number>} for each file in memory, a number that changes when it does */
const editions = new Map();
let writes = 0;

/** @type {(path: string, bytes: Uint8Array) => void} */
function remember(path, bytes) {
  memory.set(path, bytes);
  editions.set(path, ++writes);
}

/**
 * Gives a file the bytes that it was always meant to have. It keeps its edition, or the game would reload the level.
 * @type {(path: string, bytes: Uint8Array) => void}
 */
export function fillIn(path, bytes) {
  memory.set(path, bytes);
}

/** @type {(path: string) => number} 0 for a file that is not in memory */
export const edition = (path) => editions.get(plain(path)) ?? 0;

/** @type {(path: string) => string} the path without any "folder/../" or "./" */
export const plain = (path) =>
  path.includes("/.") ? decodeURIComponent(new URL(escaped(path), "file:").pathname) : path;
/** @type {(path: string) => string} */
export const escaped = (path) => path.split("/").map(encodeURIComponent).join("/");

/** @returns {Storage | null} */
function openStorage() {
  try {
    localStorage.getItem(KEY_PREFIX);
    return localStorage;
  } catch {
    return null;
  }
}

const storage = openStorage();

// Without storage the game works as usual, but all of it is forgotten when the page closes.
export const hasStorage = storage !== null;

// localStorage and btoa take strings, so each byte is kept as one character.
/** @param {Uint8Array} bytes */
export const toCharacters = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
/** @param {string} stored */
export const fromCharacters = (stored) => Uint8Array.from(stored, (character) => character.charCodeAt(0));

/**
 * @param {string} path
 * @returns {Uint8Array | null}
 */
export function read(path) {
  const stored = storage?.getItem(KEY_PREFIX + plain(path));
  return memory.get(plain(path)) ?? (typeof stored === "string" ? fromCharacters(stored) : null);
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 * @returns {boolean} false if the storage is full, and then the old contents are whole
 */
export function write(path, bytes) {
  if (path.startsWith(PACKS)) packs.keep(path, bytes);
  if (!storage || IN_MEMORY.test(path) || path.startsWith(PACKS)) {
    remember(path, bytes);
    return true;
  }
  try {
    storage.setItem(KEY_PREFIX + path, toCharacters(bytes));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} path */
export function remove(path) {
  memory.delete(path);
  editions.delete(path);
  if (path.startsWith(PACKS)) packs.forget(path);
  storage?.removeItem(KEY_PREFIX + path);
}

/**
 * @param {string} folder with its last slash
 * @returns {string[]} the sorted names of the files in it
 */
export function list(folder) {
  const stored = Object.keys(storage ?? {}).filter((key) => key.startsWith(KEY_PREFIX));
  return [...memory.keys(), ...stored.map((key) => key.slice(KEY_PREFIX.length))]
    .filter((path) => path.startsWith(folder))
    .map((path) => path.slice(folder.length))
    .filter((name) => !name.includes("/"))
    .sort();
}

export async function loadPacks() {
  for (const [path, bytes] of await packs.all()) remember(path, bytes);
}

/**
 * Takes in the game's assets, from a plain tar archive.
 * @param {Uint8Array} archive
 */
export function addAssets(archive) {
  /** @type {(start: number, length: number) => string} */
  const field = (start, length) => new TextDecoder().decode(archive.subarray(start, start + length)).split("\0")[0];
  for (let header = 0; archive[header];) {
    const size = parseInt(field(header + 124, 12), 8);
    const start = header + TAR_BLOCK;
    remember(`/data/${field(header, 100)}`, archive.subarray(start, start + size));
    header = start + Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
}

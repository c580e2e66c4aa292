// The assets that are left out of the first download, and are fetched when a level needs them. Until one has come, an
// empty file keeps its place. packaging/write_site.cmake chooses them, and lists them in the file "later".
import * as files from "./files.js";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30000;

/** @typedef {{name: string, size: number, arrival?: Promise<void>}} Asset */
/** @type {Map<string, Asset>} those that have not come, by path */
const missing = new Map();
let arrived = 0;

/** How many have come so far. */
export const arrivals = () => arrived;

export function reservePlaces() {
  const list = new TextDecoder().decode(files.read("/data/later") ?? new Uint8Array());
  for (const [, size, name] of list.matchAll(/^(\d+) (.+)$/gm)) {
    if (files.read(`/data/${name}`)) continue;
    files.write(`/data/${name}`, new Uint8Array());
    missing.set(`/data/${name}`, { name, size: Number(size) });
  }
}

/**
 * A body of the wrong size is a failure too: it may be a hotel's login page, or a stale copy.
 * @param {Asset} asset
 * @param {RequestCache} cache
 * @returns {Promise<Uint8Array | null>}
 */
async function tryToFetch(asset, cache) {
  try {
    const response = await fetch(new URL(files.escaped(asset.name), import.meta.url), { cache });
    const bytes = new Uint8Array(await response.arrayBuffer());
    return response.ok && bytes.length === asset.size ? bytes : null;
  } catch {
    return null;
  }
}

/** @type {(path: string, asset: Asset) => Promise<void>} it never gives up */
async function download(path, asset) {
  let bytes = await tryToFetch(asset, "default");
  for (let wait = FIRST_RETRY_MS; !bytes; wait = Math.min(2 * wait, LONGEST_RETRY_MS)) {
    console.warn(`${asset.name} could not be fetched; trying again in ${wait / 1000} s`);
    await new Promise((resolve) => setTimeout(resolve, wait));
    bytes = await tryToFetch(asset, "reload");
  }
  files.fillIn(path, bytes);
  missing.delete(path);
  arrived++;
}

/** @type {(path: string) => boolean} false if the file has yet to come, and then it is on its way */
export function request(path) {
  const asset = missing.get(files.plain(path));
  if (asset) asset.arrival ??= download(files.plain(path), asset);
  return !asset;
}

/** A command such as `shot` cannot wait for a file, so call this before it. */
export async function fetchAll() {
  for (const path of missing.keys()) request(path);
  await Promise.all([...missing.values()].map((asset) => asset.arrival));
}

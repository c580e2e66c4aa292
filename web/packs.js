// Keeps the player's packs between visits, in IndexedDB.
import { tell } from "./elements.js";

const STORE = "packs";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransactionMode} mode */
async function openStore(mode) {
  const request = indexedDB.open("throughline");
  request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "path" });
  return (await answer(request)).transaction(STORE, mode).objectStore(STORE);
}

/** @returns {Promise<[string, Uint8Array][]>} each one's path and bytes */
export async function all() {
  try {
    return (await answer((await openStore("readonly")).getAll())).map((kept) => [kept.path, kept.bytes]);
  } catch {
    return [];
  }
}

/** @type {(path: string, bytes: Uint8Array) => Promise<void>} */
export async function keep(path, bytes) {
  const complain = () => tell("The browser has no room to keep this pack. You can play it until the page closes.");
  try {
    const store = await openStore("readwrite");
    store.transaction.onabort = complain;
    store.put({ path, bytes });
  } catch {
    complain();
  }
}

/** @param {string} path */
export function forget(path) {
  openStore("readwrite").then((store) => store.delete(path), console.error);
}
